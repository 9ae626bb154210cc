#include "mc/target_name.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/format.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/ADT/Twine.h>
#include <llvm/TargetParser/TargetParser.h>

namespace wavehone::mc {
namespace {

constexpr std::array retired_processors = std::to_array<RetiredProcessor>({
    {"gfx940", "gfx942", 0, 0x40},
    {"gfx941", "gfx942", 1, 0x4b},
});

/// The subarchitecture "9.42" is gfx942 alone. "9.4" and "9" are families, which default to their
/// generic processor. Returns `stated` or that default, or nothing if `stated` is not a member.
std::optional<std::string> processor_of(llvm::StringRef subarchitecture, llvm::StringRef stated) {
  const auto [major, minor] = subarchitecture.split('.');
  const std::string prefix = ("gfx" + major + minor).str();
  const bool is_family = minor.size() < 2;
  if (stated.empty()) {
    if (major.empty()) return {};
    return is_family ? ("gfx" + major + (minor.empty() ? "" : "-") + minor + "-generic").str()
                     : prefix;
  }
  const bool is_member =
      is_family ? stated.starts_with(prefix) || stated.ends_with("-generic") : stated == prefix;
  return is_member ? std::optional(stated.str()) : std::nullopt;
}

}  // namespace

std::optional<TargetName> TargetName::parse(std::string_view text) {
  enum Field : std::uint8_t { architecture, vendor, system, environment, target_id };
  llvm::SmallVector<llvm::StringRef, target_id + 1> fields;
  llvm::StringRef(text).split(fields, '-', target_id);
  if (fields.size() <= target_id) return {};
  llvm::StringRef subarchitecture = fields[architecture];
  if (!subarchitecture.consume_front("amdgcn") && !subarchitecture.consume_front("amdgpu"))
    return {};

  const llvm::StringRef stated = fields[target_id].split(':').first;
  const std::optional<std::string> processor = processor_of(subarchitecture, stated);
  if (!processor) return {};
  std::string triple = ("amdgcn-" + fields[vendor] + "-" + fields[system]).str();
  if (!fields[environment].empty() && fields[environment] != "unknown")
    triple += ("-" + fields[environment]).str();
  return TargetName{std::move(triple), *processor + fields[target_id].substr(stated.size()).str()};
}

std::string TargetName::to_string() const {
  const bool has_environment = std::ranges::count(triple, '-') == 3;
  return fmt::format("{}{}{}", triple, has_environment ? "-" : "--", id);
}

const RetiredProcessor* find_retired(std::string_view cpu) {
  const auto* row = std::ranges::find(retired_processors, cpu, &RetiredProcessor::name);
  return row == retired_processors.end() ? nullptr : row;
}

std::string_view llvm_processor_for(std::string_view cpu) {
  const RetiredProcessor* retired = find_retired(cpu);
  return retired != nullptr ? retired->successor : cpu;
}

std::array<unsigned, 3> version_of(std::string_view cpu) {
  const llvm::AMDGPU::IsaVersion version = llvm::AMDGPU::getIsaVersion(llvm_processor_for(cpu));
  const RetiredProcessor* retired = find_retired(cpu);
  return {version.Major, version.Minor, retired != nullptr ? retired->stepping : version.Stepping};
}

}  // namespace wavehone::mc
