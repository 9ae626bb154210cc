#include "driver/repeat_repairs.h"

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "ir/editor.h"
#include "ir/encoding/codec.h"

namespace wavehone::driver {
namespace {

using Instructions = std::span<const ir::Instruction>;

/// One expansion of a line of a body.
struct Copy {
  std::size_t function = 0;
  ir::Position at;
  std::vector<ir::Instruction> inserted;  ///< directly before it
};
using Copies = std::vector<Copy>;

/// By line and column of the input.
std::map<std::pair<unsigned, unsigned>, Copies> find_copies(const ir::Module& module,
                                                            const formats::Document& document) {
  std::map<std::pair<unsigned, unsigned>, Copies> copies;
  for (std::size_t index = 0; index < module.functions.size(); ++index) {
    const ir::Function& function = module.functions[index];
    function.for_each_position([&](ir::Position at) {
      if (function[at].is_synthetic() || document.is_movable(function, function[at])) return;
      const formats::Provenance source = document.provenance_of(function, function[at]);
      if (source.expansions.empty() || !source.lead || source.location.file != document.name())
        return;
      const Instructions before =
          Instructions(function.blocks[at.block].instructions).first(at.index);
      const auto first = std::find_if_not(before.rbegin(), before.rend(),
                                          std::mem_fn(&ir::Instruction::is_synthetic));
      copies[{source.location.line, source.location.column}].push_back(
          {index, at, {first.base(), before.end()}});
    });
  }
  return copies;
}

bool is_one_nop(Instructions inserted) {
  return inserted.size() == 1 && inserted[0].opcode->has(isa::Trait::is_nop);
}

/// Whether the instructions of `stronger` also repair what those of `weaker` do.
bool serves(const Copy& stronger, const Copy& weaker, const ir::Module& module) {
  if (weaker.inserted.empty()) return true;
  if (is_one_nop(stronger.inserted) && is_one_nop(weaker.inserted))
    return stronger.inserted[0].wait_states() >= weaker.inserted[0].wait_states();
  const auto bytes = [&](const ir::Instruction& each) {
    return ir::encode(each, *module.functions[stronger.function].isa);
  };
  return std::ranges::equal(stronger.inserted, weaker.inserted, {}, bytes, bytes);
}

bool only_waits(const Copy& copy) {
  return std::ranges::all_of(copy.inserted, [](const ir::Instruction& each) {
    return each.opcode->has(isa::Trait::is_nop) || is(each, isa::Kind::counter_wait);
  });
}

/// The copy whose repair all of them should get, or null.
const Copy* common_repair(const Copies& copies, const ir::Module& module) {
  const Copy* strongest = &copies.front();
  std::size_t repaired = 0;
  for (const Copy& copy : copies) {
    const ir::Function& function = module.functions[copy.function];
    if (!function.skip_reason.empty() || function.isa != module.functions[copies[0].function].isa)
      return nullptr;
    repaired += copy.inserted.empty() ? 0 : 1;
    if (serves(*strongest, copy, module)) continue;
    if (!serves(copy, *strongest, module)) return nullptr;
    strongest = &copy;
  }
  return 2 * repaired >= copies.size() && only_waits(*strongest) ? strongest : nullptr;
}

}  // namespace

void repeat_repairs(ir::Module& repaired, const formats::Document& document) {
  if (std::ranges::none_of(repaired.functions, &ir::Function::is_edited)) return;
  std::map<std::size_t, ir::Editor> editors;
  for (const auto& [line, copies] : find_copies(repaired, document)) {
    const Copy* common = common_repair(copies, repaired);
    for (const Copy& copy : common != nullptr ? std::span(copies) : std::span<const Copy>()) {
      if (serves(copy, *common, repaired)) continue;
      ir::Editor& editor =
          editors.try_emplace(copy.function, repaired.functions[copy.function]).first->second;
      if (copy.inserted.empty()) {
        for (const ir::Instruction& each : common->inserted) editor.insert(copy.at, each);
      } else {
        editor.overwrite({copy.at.block, copy.at.index - 1}, common->inserted[0]);
      }
    }
  }
  for (auto& [index, editor] : editors) editor.commit();
}

}  // namespace wavehone::driver
