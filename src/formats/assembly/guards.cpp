#include "formats/assembly/guards.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/ELF.h>

#include "formats/assembly/symbol_uses.h"
#include "mc/asm/lexical.h"
#include "mc/target_name.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using Lines = std::vector<std::string>;

std::string message(std::string_view configuration) {
  return fmt::format("wavehone changed this file for {} only", configuration);
}

void add_guard(Lines& lines, std::string_view condition, std::string_view configuration) {
  lines.push_back(fmt::format("{}{}", condition, guard_mark));
  lines.push_back(fmt::format("  .error \"{}\"", message(configuration)));
  lines.emplace_back(".endif");
}

std::string quoted_if_needed(std::string_view symbol) {
  return mc::first_name(symbol) == symbol ? std::string(symbol) : fmt::format("\"{}\"", symbol);
}

//   .if TILE != 256 || SCALE != 0 ; wavehone guard
//     .error "wavehone changed this file for TILE = 256, SCALE = 0 only"
//   .endif
Lines symbol_guards(std::span<const Assumption> assumptions) {
  constexpr std::size_t full_line = 60;
  Lines lines;
  std::string condition;
  std::string values;
  const auto flush = [&] {
    if (!condition.empty())
      add_guard(lines, std::exchange(condition, {}), std::exchange(values, {}));
  };
  for (const auto& [position, symbol, value] : assumptions) {
    if (!value) {
      add_guard(lines, ".ifdef " + quoted_if_needed(symbol),
                fmt::format("an undefined {}", symbol));
      continue;
    }
    condition += fmt::format("{}{} != {}", condition.empty() ? ".if " : " || ",
                             quoted_if_needed(symbol), *value);
    values += fmt::format("{}{} = {}", values.empty() ? "" : ", ", symbol, *value);
    if (condition.size() >= full_line) flush();
  }
  flush();
  return lines;
}

/// The parts of the configuration that the source fixes itself, so that flags cannot change them.
struct StatedConfig {
  bool target = false;
  bool wave_size = false;
};

StatedConfig stated_by(const Source& source) {
  StatedConfig stated;
  bool has_default_wave_size = false;
  for (const mc::Step& step : source.trace().steps) {
    const std::string_view text = source.text_from(step.position);
    if (!text.starts_with(".amd")) continue;
    const std::string_view directive = mc::first_name(text);
    stated.target |= has_word(".amdgcn_target .amd_amdgpu_isa", directive);
    if (directive != ".amdhsa_kernel") continue;
    bool has_field = false;
    mc::for_each_name(source.text_of(step), [&](std::string_view name) {
      has_field |= name == ".amdhsa_wavefront_size32";
    });
    (has_field ? stated.wave_size : has_default_wave_size) = true;
  }
  stated.wave_size &= !has_default_wave_size;
  return stated;
}

/// The assembler's symbols for the parts of a processor's version.
using VersionSymbols = std::array<std::string_view, 3>;
constexpr VersionSymbols hsa_version{".amdgcn.gfx_generation_number",
                                     ".amdgcn.gfx_generation_minor",
                                     ".amdgcn.gfx_generation_stepping"};
constexpr VersionSymbols other_version{".option.machine_version_major",
                                       ".option.machine_version_minor",
                                       ".option.machine_version_stepping"};

/// From gfx10 on, the steppings of a version share one architecture, and so its rules.
std::string other_architecture(const isa::Target& target, const VersionSymbols& symbols) {
  const auto [major, minor, stepping] = mc::version_of(target.chip->name);
  std::string condition = fmt::format("{} != {} || {} != {}", symbols[0], major, symbols[1], minor);
  if (target.is(isa::on::gfx9)) condition += fmt::format(" || {} != {}", symbols[2], stepping);
  return condition;
}

/// No symbol shows that XNACK replay is off, but the assembler checks `.amdgcn_target`.
std::optional<std::string> target_without_replay(const Source& source) {
  using namespace llvm::ELF;
  const ElfFile& object = source.object();
  if (object.os_abi != ELFOSABI_AMDGPU_HSA ||
      (object.flags & EF_AMDGPU_FEATURE_XNACK_V4) != EF_AMDGPU_FEATURE_XNACK_OFF_V4) {
    return {};
  }
  const std::uint32_t sramecc = object.flags & EF_AMDGPU_FEATURE_SRAMECC_V4;
  std::string id(source.dialect().target.chip->name);
  if (sramecc == EF_AMDGPU_FEATURE_SRAMECC_ON_V4) id += ":sramecc+";
  if (sramecc == EF_AMDGPU_FEATURE_SRAMECC_OFF_V4) id += ":sramecc-";
  return mc::TargetName{source.dialect().assembler.triple, id + ":xnack-"}.to_string();
}

/// A source that exports nothing is a fragment, which cannot be built into a program by itself.
bool exports_symbols(const Source& source) {
  return std::ranges::any_of(source.object().symbols, [](const ElfSymbol& symbol) {
    return symbol.place && symbol.binding != llvm::ELF::STB_LOCAL;
  });
}

Lines target_guard(const Source& source) {
  if (const std::optional<std::string> name = target_without_replay(source))
    return {fmt::format(".amdgcn_target \"{}\"{}", *name, guard_mark)};
  const isa::Target& target = source.dialect().target;
  const std::string condition = ".if " + other_architecture(target, hsa_version);
  if (contains(source.buffers()[0].text, condition + std::string(guard_mark))) return {};
  Lines lines{fmt::format(".ifdef {}{}", hsa_version[0], guard_mark)};
  add_guard(lines, condition, target.chip->name);
  add_guard(lines, ".elseif " + other_architecture(target, other_version), target.chip->name);
  return lines;
}

/// No symbol shows the wave size either. This instruction assembles in one size only, and the
/// assembler's error quotes its comment. The linker drops the section.
Lines wave_size_guard(const isa::Target& target) {
  return {
      ".pushsection .wavehone.guard, \"e\"",
      fmt::format("  v_cmp_eq_u32_e32 {}, 0, v0 ; {}", target.wave_size == 32 ? "vcc_lo" : "vcc",
                  message(fmt::format("wave{}", target.wave_size))),
      ".popsection"};
}

}  // namespace

PatchResult patch_with_guards(const Patches& patches, const Source& source) {
  std::map<mc::SourcePosition, std::vector<Assumption>> assumptions;
  for (const Assumption& each : unguarded_assumptions(source))
    assumptions[each.position].push_back(each);
  Insertions guards;
  for (const auto& [position, group] : assumptions) guards[position] = symbol_guards(group);

  const StatedConfig stated = stated_by(source);
  const bool needs_target = !stated.target && exports_symbols(source);
  if (const Lines lines = needs_target ? target_guard(source) : Lines(); !lines.empty())
    llvm::append_range(guards[end_of_input(source)], lines);

  PatchResult patched = patch(patches, guards, source.buffers());
  const Dialect& dialect = source.dialect();
  if (stated.wave_size || !dialect.target.has(isa::Feature::both_wave_sizes) ||
      !assembles_in_other_wave_size(patched.text, dialect)) {
    return patched;
  }
  llvm::append_range(guards[end_of_input(source)], wave_size_guard(dialect.target));
  return patch(patches, guards, source.buffers());
}

}  // namespace wavehone::formats
