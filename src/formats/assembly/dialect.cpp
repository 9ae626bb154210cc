#include "formats/assembly/dialect.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <vector>

#include "mc/asm/preprocessor.h"
#include "mc/target_name.h"
#include "support/limits.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

constexpr std::string_view hsa_triple = "amdgcn-amd-amdhsa";
constexpr std::string_view pal_triple = "amdgcn-amd-amdpal";
constexpr std::string_view bare_triple = "amdgcn--";

/// What follows `directive` on each line that starts with it.
std::vector<std::string_view> arguments_of(std::string_view text, std::string_view directive) {
  std::vector<std::string_view> found;
  for (auto at = text.find(directive); at != std::string_view::npos;
       at = text.find(directive, at + 1)) {
    const std::size_t line = text.find_last_of("\r\n", at) + 1;
    if (!trim(text.substr(line, at - line)).empty()) continue;
    const std::string_view rest = text.substr(at + directive.size());
    found.push_back(trim(rest.substr(0, rest.find_first_of("\r\n"))));
  }
  return found;
}

struct StatedTarget {
  std::string triple;
  isa::TargetId id;
};

/// From directives such as `.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"`.
std::vector<StatedTarget> stated_targets(std::string_view text) {
  std::vector<StatedTarget> stated;
  for (const std::string_view directive : {".amdgcn_target", ".amd_amdgpu_isa"}) {
    for (std::string_view argument : arguments_of(text, directive)) {
      if (!argument.starts_with('"')) continue;
      argument = argument.substr(1, argument.find('"', 1) - 1);
      if (contains(argument, "\\")) continue;  // a macro's parameter
      if (const std::optional<mc::TargetName> name = mc::TargetName::parse(argument))
        stated.push_back({name->triple, isa::TargetId::parse(name->id)});
    }
  }
  return stated;
}

/// Conditional assembly may state several targets. `--mcpu` then picks one.
StatedTarget choose_target(std::string_view text, const InputOptions& options) {
  const std::vector<StatedTarget> stated = stated_targets(text);
  const isa::TargetId asked = isa::TargetId::parse(options.cpu);
  if (asked.processor.empty()) {
    if (stated.empty()) fail("this source does not name its target; give one, as --mcpu=gfx942");
    for (const StatedTarget& other : stated) {
      if (other.id.processor == stated[0].id.processor) continue;
      fail("this source names both {} and {}; choose one with --mcpu", stated[0].id.processor,
           other.id.processor);
    }
    return stated[0];
  }
  for (const StatedTarget& each : stated) {
    if (each.id.processor != asked.processor) continue;
    return {each.triple, asked.features.empty() ? each.id : asked};
  }
  return {stated.empty() ? "" : stated[0].triple, asked};
}

std::vector<std::string> triples_to_try(std::string_view text, const StatedTarget& stated) {
  if (!stated.triple.empty()) return {stated.triple};
  if (contains(text, "pal_metadata")) return {std::string(pal_triple)};
  if (contains(text, ".amd_kernel_code_t"))
    return {std::string(hsa_triple), std::string(bare_triple)};
  return {std::string(hsa_triple)};
}

/// The last entry enables both sizes, for a file with wave32 and wave64 kernels.
std::vector<std::string> wave_sizes_to_try(std::string_view text, const isa::Target& target,
                                           std::string_view features) {
  if (!target.has(isa::Feature::both_wave_sizes) || contains(features, "+wavefrontsize"))
    return {""};
  const auto stated = arguments_of(text, ".amdhsa_wavefront_size32");
  if (!stated.empty() && stated[0].starts_with('0')) {
    return {"+wavefrontsize64", "+wavefrontsize32", "+wavefrontsize32,+wavefrontsize64"};
  }
  return {"+wavefrontsize32", "+wavefrontsize64", "+wavefrontsize64,+wavefrontsize32"};
}

std::vector<bool> half_syntaxes_to_try(std::string_view text, const isa::Target& target,
                                       std::string_view features) {
  if (!target.has(isa::Feature::true16) || contains(features, "-real-true16")) return {false};
  if (contains(features, "+real-true16")) return {true};
  const bool has_half_names = contains(text, ".l,") || contains(text, ".h,");
  return {has_half_names, !has_half_names};
}

std::string joined(std::initializer_list<std::string_view> lists) {
  std::string all;
  for (const std::string_view list : lists) {
    if (!list.empty()) all += fmt::format("{}{}", all.empty() ? "" : ",", list);
  }
  return all;
}

std::vector<Dialect> dialects_to_try(const std::string& name, std::string_view text,
                                     const InputOptions& options) {
  const StatedTarget stated = choose_target(text, options);
  const isa::Chip& chip = isa::require_chip(stated.id.processor);
  const std::string given = joined({stated.id.features, options.features});
  const isa::Target plain = isa::Target::of(chip, given);

  std::vector<std::string> folders = options.include_folders;
  if (const auto home = std::filesystem::path(name).parent_path(); !home.empty()) {
    folders.push_back(home.string());
  }
  std::vector<Dialect> dialects;
  for (const std::string& triple : triples_to_try(text, stated)) {
    for (const std::string& wave_size : wave_sizes_to_try(text, plain, given)) {
      for (const bool halves : half_syntaxes_to_try(text, plain, given)) {
        const std::string_view syntax = halves ? "+real-true16" : "-real-true16";
        const std::string features =
            joined({given, wave_size, plain.has(isa::Feature::true16) ? syntax : ""});
        dialects.push_back(
            {isa::Target::of(chip, features),
             halves,
             {{std::string(chip.name), features}, triple, folders, options.symbols}});
      }
    }
  }
  return dialects;
}

}  // namespace

bool assembles_in_other_wave_size(std::string_view text, const Dialect& dialect) {
  mc::AssemblerOptions options = dialect.assembler;
  options.processor.features =
      dialect.target.wave_size == 32 ? "+wavefrontsize64" : "+wavefrontsize32";
  for (const std::string_view feature : split(dialect.assembler.processor.features, ',')) {
    if (!contains(feature, "wavefrontsize"))
      options.processor.features = joined({options.processor.features, feature});
  }
  try {
    mc::assemble("", text, options);
    return true;
  } catch (const Error&) {
    return false;
  }
}

DetectedAssembly assemble_in_any_dialect(const std::string& name, std::string_view text,
                                         const InputOptions& options) {
  mc::require_preprocessed(name, text);
  const auto progress = [](const Diagnostics& errors) {
    const auto count = std::ranges::count(errors, Severity::error, &Diagnostic::severity);
    return std::pair(-count, errors.front().location.line);
  };
  Diagnostics furthest;
  for (Dialect& dialect : dialects_to_try(name, text, options)) {
    try {
      mc::Assembled assembled = mc::assemble(name, text, dialect.assembler);
      return {std::move(dialect), std::move(assembled)};
    } catch (const LimitError&) {
      throw;
    } catch (const Error& error) {
      if (furthest.empty() || progress(error.diagnostics()) > progress(furthest)) {
        furthest = error.diagnostics();
      }
    }
  }
  throw Error(std::move(furthest));
}

}  // namespace wavehone::formats
