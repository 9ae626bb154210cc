#include "formats/mir/debug_values.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <tuple>

#include "formats/mir/parser.h"
#include "isa/dpp.h"

namespace wavehone::formats::mir {
namespace {

using ir::Instruction;
using mc::Register;

/// One dword. A virtual register keeps its key when it changes banks.
using Dword = std::tuple<std::uint32_t, mc::Bank, unsigned>;

Dword dword_of(Register value, unsigned dword) {
  return {value.virtual_id, value.is_virtual() ? mc::Bank::unknown : value.bank,
          value.index() + dword};
}

bool is_same(Register left, Register right) {
  return dword_of(left, 0) == dword_of(right, 0) && left.halves == right.halves;
}

bool defines(const Instruction& instruction, Register value) {
  return std::ranges::any_of(instruction.operands, [&](const ir::Operand& each) {
    return each.is_definition() && is_same(each.reg(), value);
  });
}

/// An edited instruction computes the same value, except the replacement of a combined DPP move, a
/// tuple that lost such a move's result, and a producer that absorbed an output modifier.
bool computes_the_same(const Instruction& before, const Instruction& after) {
  if (before.opcode->generic == isa::Generic::reg_sequence)
    return before.operands.size() == after.operands.size();
  return (!isa::is_dpp_move(*before.opcode) || isa::is_dpp_move(*after.opcode)) &&
         before.field(mc::Role::clamp) == after.field(mc::Role::clamp) &&
         before.field(mc::Role::omod) == after.field(mc::Role::omod);
}

/// `DBG_INSTR_REF` names a result by its operand's index.
bool keeps_results_in_place(const Instruction& before, const Instruction& after) {
  for (std::size_t index = 0; index < before.operands.size(); ++index) {
    const ir::Operand& result = before.operands[index];
    if (!result.is_definition()) continue;
    if (result.flags.has_all({ir::OperandFlag::implicit, ir::OperandFlag::dead})) continue;
    if (index >= after.operands.size() || !after.operands[index].is_definition() ||
        !is_same(result.reg(), after.operands[index].reg()))
      return false;
  }
  return true;
}

/// Calls `visit` with each instruction of either version of a block, in order, and with its other
/// version or null.
template <typename Visit>
void for_each_pair(const ir::Block& original, const ir::Block& edited, Visit visit) {
  auto before = original.instructions.begin();
  for (const Instruction& after : edited.instructions) {
    if (!after.is_in_place()) {
      visit(nullptr, &after);
      continue;
    }
    for (; before->source.offset < after.source.offset; ++before) visit(&*before, nullptr);
    visit(&*before++, &after);
  }
  for (; before != original.instructions.end(); ++before) visit(&*before, nullptr);
}

class Updater {
 public:
  Updater(const ir::Function& original, const ir::Function& edited, const Names& names)
      : original_(original),
        edited_(edited),
        names_(names),
        virtuals_(edited.virtual_classes.size()),
        pending_(names.debug_instructions) {}

  DebugUpdate run() && {
    for (std::size_t block = 0; block < original_.blocks.size(); ++block) {
      for_each_pair(original_.blocks[block], edited_.blocks[block],
                    [&](const Instruction* before, const Instruction* after) {
                      if (before != nullptr) note_old_definitions(*before);
                      if (after != nullptr) note_new_definitions(before, *after);
                    });
    }
    // The first walk learns what may be stale where a block begins.
    for (ir::BlockIndex block = 0; block < original_.blocks.size(); ++block) walk(block, false);
    for (ir::BlockIndex block = 0; block < original_.blocks.size(); ++block) walk(block, true);
    return std::move(update_);
  }

 private:
  struct Virtual {
    unsigned definitions = 0;                 ///< in the original
    const Instruction* definition = nullptr;  ///< the last definition
    bool is_defined = false;                  ///< after the edit
    bool has_other_value = false;
  };

  [[nodiscard]] bool is_ssa(Register value) const {
    return value.is_virtual() && virtuals_[value.virtual_id].definitions <= 1;
  }

  void note_old_definitions(const Instruction& before) {
    ir::for_each_write(before, [&](Register result) {
      if (!result.is_virtual()) return;
      ++virtuals_[result.virtual_id].definitions;
      virtuals_[result.virtual_id].definition = &before;
    });
  }

  /// A tuple that takes in a changed value is changed too.
  void note_new_definitions(const Instruction* before, const Instruction& after) {
    bool reads_other_value = false;
    ir::for_each_read(after, [&](Register source) {
      reads_other_value |= source.is_virtual() && virtuals_[source.virtual_id].has_other_value;
    });
    reads_other_value &= after.opcode->traits.has({isa::Trait::is_copy_like, isa::Trait::is_move});
    const bool is_changed = before != nullptr && !computes_the_same(*before, after);
    ir::for_each_write(after, [&](Register result) {
      if (!result.is_virtual()) return;
      Virtual& known = virtuals_[result.virtual_id];
      known.is_defined = true;
      known.has_other_value |=
          reads_other_value || after.is_moved || (is_changed && defines(*before, result));
    });
    if (before != nullptr &&
        (is_changed || reads_other_value || !keeps_results_in_place(*before, after)))
      update_.unnumbered.insert(after.source.offset);
  }

  /// Outside SSA form, a register is stale from a write that only one version has, up to the next
  /// write that both have.
  void walk(ir::BlockIndex block, bool updates) {
    is_stale_.clear();
    const auto update_before = [&](std::uint32_t origin) {
      for (;
           updates && !pending_.empty() && pending_[0].block == block && pending_[0].next <= origin;
           pending_ = pending_.subspan(1)) {
        update(pending_[0]);
      }
    };
    const auto note_writes = [&](const Instruction& writer, const Instruction* other, bool agree) {
      ir::for_each_write(writer, [&](Register result) {
        for (unsigned dword = 0; !is_ssa(result) && dword < result.dwords(); ++dword)
          is_stale_[dword_of(result, dword)] = !agree || !defines(*other, result);
      });
    };
    const ir::Block& original = original_.blocks[block];
    for_each_pair(original, edited_.blocks[block],
                  [&](const Instruction* before, const Instruction* after) {
                    const bool agree =
                        before != nullptr && after != nullptr && computes_the_same(*before, *after);
                    if (before != nullptr) update_before(before->source.offset);
                    if (before != nullptr) note_writes(*before, after, agree);
                    if (after != nullptr) note_writes(*after, before, agree);
                  });
    update_before(original.source.end());
    for (const auto& [unit, is_stale] : is_stale_) {
      if (is_stale) stale_on_entry_.insert(unit);
    }
  }

  [[nodiscard]] bool is_stale(Register value) const {
    if (value.is_virtual()) {
      const Virtual& known = virtuals_[value.virtual_id];
      if (!known.is_defined || known.has_other_value) return true;
    }
    for (unsigned dword = 0; !is_ssa(value) && dword < value.dwords(); ++dword) {
      const auto found = is_stale_.find(dword_of(value, dword));
      if (found != is_stale_.end() ? found->second
                                   : stale_on_entry_.contains(dword_of(value, dword)))
        return true;
    }
    return false;
  }

  /// The register that `value` was a copy of. A lane keeps its copy of an SGPR when it leaves a
  /// loop, so a scalar does not stand for a vector.
  [[nodiscard]] std::optional<Register> source_of(Register value) const {
    const Instruction* copy = is_ssa(value) ? virtuals_[value.virtual_id].definition : nullptr;
    if (copy == nullptr || copy->opcode->generic != isa::Generic::copy ||
        !copy->operands[1].is_register())
      return {};
    Register source = copy->operands[1].reg();
    const Register whole = original_.virtual_register(value.virtual_id);
    if (!is_ssa(source) || !copy->operands[0].is(whole) || source.halves != whole.halves ||
        source.is_scalar() != whole.is_scalar())
      return {};
    source.first_half += value.first_half;
    source.halves = value.halves;
    return source;
  }

  [[nodiscard]] std::string replacement_for(Register value) const {
    constexpr unsigned max_chain = 16;
    std::optional<Register> source = source_of(value);
    for (unsigned step = 0; source && step < max_chain; ++step, source = source_of(*source)) {
      if (is_stale(*source)) continue;
      const RegisterName& known = names_.registers[source->virtual_id];
      std::string text(known.name);
      if (*source != original_.virtual_register(source->virtual_id))
        text += "." + name_of_subregister(*source);
      return text.append(known.type);
    }
    return "$noreg";
  }

  void update(const DebugInstruction& debug) {
    for (const auto& [text, value] : debug.registers) {
      if (!is_stale(value)) continue;
      if (debug.is_phi) {  // a reference to a number that nothing has is optimised out
        update_.replacements.emplace_back(debug.text, "");
        return;
      }
      update_.replacements.emplace_back(text, replacement_for(value));
    }
  }

  const ir::Function& original_;
  const ir::Function& edited_;
  const Names& names_;
  std::vector<Virtual> virtuals_;  ///< by id
  std::span<const DebugInstruction> pending_;
  std::map<Dword, bool> is_stale_;  ///< for the dwords that the current block has written
  std::set<Dword> stale_on_entry_;  ///< what any block leaves stale
  DebugUpdate update_;
};

}  // namespace

DebugUpdate update_debug_values(const ir::Function& original, const ir::Function& edited,
                                const Names& names) {
  if (names.debug_instructions.empty()) return {};
  return Updater(original, edited, names).run();
}

}  // namespace wavehone::formats::mir
