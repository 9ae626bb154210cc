#include "formats/object/stale_locations.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include "formats/dwarf/debug_info.h"
#include "formats/object/changed_registers.h"

namespace wavehone::formats {
namespace {

using mc::Bank;
using mc::Register;

/// A run of DWARF register numbers, from "Register Identifier" in LLVM's AMDGPU user guide.
struct Numbering {
  std::uint64_t first_number;
  unsigned count;
  Register first;
};

constexpr std::array numberings = std::to_array<Numbering>({
    {1, 1, mc::named::exec.element(0)},
    {17, 1, mc::named::exec},
    {32, 64, Register::of(Bank::sgpr, 0)},
    {512, 1, mc::named::vcc.element(0)},
    {768, 1, mc::named::vcc},
    {1088, 42, Register::of(Bank::sgpr, 64)},
    {1536, 256, Register::of(Bank::vgpr, 0)},  // in wave32
    {2048, 256, Register::of(Bank::agpr, 0)},
    {2560, 256, Register::of(Bank::vgpr, 0)},  // in wave64
    {3072, 256, Register::of(Bank::agpr, 0)},
    {3584, 768, Register::of(Bank::vgpr, 256)},
});

/// Nothing for the program counter, and for a number that is reserved.
std::optional<Register> register_numbered(std::uint64_t number) {
  for (const auto& [first_number, count, first] : numberings) {
    if (number - first_number < count)
      return first.element(static_cast<unsigned>(number - first_number), first.dwords());
  }
  return {};
}

class StaleFinder {
 public:
  explicit StaleFinder(const ir::Module& module) : module_(module) {
    for (std::size_t index = 0; index < module.functions.size(); ++index) {
      if (module.functions[index].is_edited()) edited_.push_back(index);
    }
  }

  /// The functions in which `use` names a register that may have changed.
  std::set<std::size_t> functions_against(const dwarf::RegisterUse& use) {
    std::set<std::size_t> found;
    for (const dwarf::Extent& code : use.code) {
      const ElfPlace end{code.start.section, code.start.offset + code.size};
      auto each = std::ranges::upper_bound(edited_, code.start, {},
                                           [&](std::size_t index) { return end_of(index); });
      for (; each != edited_.end() && start_of(*each) < end; ++each) {
        if (is_stale(use.registers, changes_in(*each), code.start.offset, end.offset))
          found.insert(*each);
      }
    }
    return found;
  }

  std::set<std::size_t> functions_with_changes() {
    std::set<std::size_t> found;
    for (const std::size_t index : edited_) {
      if (changes_in(index).any_may_differ(start_of(index).offset, end_of(index).offset))
        found.insert(index);
    }
    return found;
  }

 private:
  static bool is_stale(const dwarf::NamedRegisters& registers, const ChangedRegisters& changes,
                       std::uint64_t start, std::uint64_t end) {
    if (registers.may_be_any) return changes.any_may_differ(start, end);
    return std::ranges::any_of(registers.numbers, [&](std::uint64_t number) {
      const std::optional<Register> value = register_numbered(number);
      return value && changes.may_differ(*value, start, end);
    });
  }

  [[nodiscard]] ElfPlace start_of(std::size_t index) const {
    return {module_.functions[index].section,
            module_.functions[index].blocks.front().source.offset};
  }
  [[nodiscard]] ElfPlace end_of(std::size_t index) const {
    const ir::Block& last = module_.functions[index].blocks.back();
    return {module_.functions[index].section, last.source.end()};
  }

  const ChangedRegisters& changes_in(std::size_t index) {
    return changes_.try_emplace(index, module_.functions[index], module_).first->second;
  }

  const ir::Module& module_;
  std::vector<std::size_t> edited_;
  std::map<std::size_t, ChangedRegisters> changes_;  ///< by function, made on need
};

}  // namespace

std::vector<StaleLocation> find_stale_locations(const ElfFile& file, const ir::Module& edited,
                                                ir::WriteErrors& errors) {
  if (std::ranges::none_of(file.sections, is_debug_section)) return {};
  StaleFinder finder(edited);
  std::set<StaleLocation> stale;
  std::set<std::size_t> refused;
  std::string reason = "its call frame information names a register whose value would change";
  try {
    refuse_unknown_debug_sections(file);
    dwarf::visit_frame_rules(file, [&](const dwarf::RegisterUse& rule) {
      refused.merge(finder.functions_against(rule));
    });
    dwarf::visit_locations(file, [&](const dwarf::RegisterUse& location) {
      for (const std::size_t index : finder.functions_against(location))
        stale.insert({location.expression, index});
    });
  } catch (const Error& error) {
    reason = fmt::format("its debug data cannot follow: {}", error.what());
    refused = finder.functions_with_changes();
  }
  for (const std::size_t index : refused) errors.push_back({index, reason});
  return {stale.begin(), stale.end()};
}

}  // namespace wavehone::formats
