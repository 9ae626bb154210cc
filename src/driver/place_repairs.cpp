#include "driver/place_repairs.h"

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include <llvm/ADT/STLExtras.h>

#include "checks/diagnose.h"
#include "ir/editor.h"
#include "ir/effects.h"

namespace wavehone::driver {
namespace {

using Waits = std::vector<ir::Instruction>;

/// A statement, by its line and column. Line 0 stands for any that is not in the input itself.
using Statement = std::pair<unsigned, unsigned>;

/// An instruction of the input, and the new waits before it.
struct Slot {
  std::size_t function = 0;
  ir::Position at;
  std::vector<Statement> chain;  ///< the calls that made it, from the outermost, then its own line
  std::size_t continued = 0;     ///< how many of those expansions the previous slot is in too
  std::uint32_t old_waits = 0;   ///< how many new waits it had at first
  Waits loose;                   ///< may still move
  Waits placed;
  bool is_changed = false;
};

bool is_nop(const ir::Instruction& each) { return each.opcode->has(isa::Trait::is_nop); }

std::vector<Statement> chain_of(const ir::Function& function, const ir::Instruction& instruction,
                                const formats::Document& document) {
  if (document.is_movable(function, instruction)) return {};
  const formats::Provenance source = document.provenance_of(function, instruction);
  const auto statement = [&](const Location& at) {
    return at.file == document.name() ? Statement(at.line, at.column) : Statement();
  };
  std::vector<Statement> chain;
  for (const formats::Expansion& each : llvm::reverse(source.expansions))
    chain.push_back(statement(each.location));
  chain.push_back(source.lead ? statement(source.location) : Statement());
  return chain;
}

/// The instructions that come from an expansion, in program order.
std::vector<Slot> find_slots(const ir::Module& module, const formats::Document& document) {
  std::vector<Slot> slots;
  for (std::size_t index = 0; index < module.functions.size(); ++index) {
    const ir::Function& function = module.functions[index];
    std::vector<Statement> calls;  // of the previous instruction
    Waits waits;
    function.for_each_position([&](ir::Position at) {
      const ir::Instruction& each = function[at];
      if (at.index == 0) waits.clear();
      if (each.is_synthetic()) {
        const bool is_wait = is_nop(each) || ir::wait_of(each, function.target());
        is_wait ? waits.push_back(each) : waits.clear();
        return;
      }
      Slot slot{.function = index, .at = at, .chain = chain_of(function, each, document)};
      slot.loose = std::exchange(waits, {});
      slot.old_waits = static_cast<std::uint32_t>(slot.loose.size());
      if (slot.chain.size() < 2) return calls.clear();
      const std::span own_calls = std::span(slot.chain).first(slot.chain.size() - 1);
      slot.continued =
          static_cast<std::size_t>(std::ranges::mismatch(calls, own_calls).in1 - calls.begin());
      calls.assign(own_calls.begin(), own_calls.end());
      slots.push_back(std::move(slot));
    });
  }
  return slots;
}

class Placer {
 public:
  Placer(ir::Module& module, std::vector<Slot> slots, bool moves_nops)
      : module_(module), slots_(std::move(slots)), moves_nops_(moves_nops) {}

  void run() {
    for (const Copies& copies : innermost_first()) {
      if (share(copies)) continue;
      for (const Copy& copy : copies) move_to_start(copy);
    }
    write_back();
  }

 private:
  /// One expansion of a statement of a body: the slot with which its code starts.
  struct Copy {
    std::size_t slot = 0;
    std::size_t depth = 0;  ///< of the statement in the slot's chain
  };
  using Copies = std::vector<Copy>;

  [[nodiscard]] std::vector<Copies> innermost_first() const {
    std::map<Statement, Copies> by_statement;
    for (std::size_t index = 0; index < slots_.size(); ++index) {
      const Slot& slot = slots_[index];
      for (std::size_t depth = std::max<std::size_t>(slot.continued, 1); depth < slot.chain.size();
           ++depth) {
        by_statement[slot.chain[depth]].push_back({index, depth});
      }
    }
    std::vector<Copies> all;
    for (auto& [statement, copies] : by_statement) {
      if (statement != Statement()) {
        all.push_back(std::move(copies));
      } else {
        for (const Copy& copy : copies) all.push_back({copy});  // its body cannot be edited
      }
    }
    std::ranges::sort(all, {}, [](const Copies& copies) {
      const std::size_t depth = std::ranges::max(copies, {}, &Copy::depth).depth;
      return std::pair(-static_cast<std::ptrdiff_t>(depth), copies.front().slot);
    });
    return all;
  }

  [[nodiscard]] const ir::Function& function_of(const Slot& slot) const {
    return module_.functions[slot.function];
  }

  /// Whether `stronger` is a counter wait for all that `weaker` is one for.
  static bool implies(const ir::Instruction& stronger, const ir::Instruction& weaker,
                      const isa::Target& target) {
    const std::optional<isa::Wait> first = ir::wait_of(stronger, target);
    const std::optional<isa::Wait> second = ir::wait_of(weaker, target);
    if (!first || !second) return false;
    for (unsigned index = 0; index < isa::counter_count; ++index) {
      const auto counter = static_cast<isa::Counter>(index);
      if ((*first)[counter] > (*second)[counter]) return false;
    }
    return true;
  }

  /// Whether the loose waits of `slot` can stand for those of `other`.
  [[nodiscard]] bool serves(const Slot& slot, const Slot& other) const {
    const isa::Target& target = function_of(slot).target();
    const auto matches = [&](const ir::Instruction& first, const ir::Instruction& second) {
      if (is_nop(first) && is_nop(second)) return first.wait_states() >= second.wait_states();
      return implies(first, second, target) && implies(second, first, target);
    };
    return other.loose.empty() || std::ranges::equal(slot.loose, other.loose, matches);
  }

  /// Gives all copies one set of waits, if there is one that most of them need.
  bool share(const Copies& copies) {
    const Slot* strongest = &slots_[copies.front().slot];
    if (strongest->chain[copies.front().depth] == Statement()) return false;
    std::size_t needy = 0;
    for (const Copy& copy : copies) {
      const Slot& slot = slots_[copy.slot];
      const ir::Function& function = function_of(slot);
      if (!function.skip_reason.empty() || function.isa != function_of(*strongest).isa)
        return false;
      needy += slot.loose.empty() ? 0 : 1;
      if (serves(*strongest, slot)) continue;
      if (!serves(slot, *strongest)) return false;
      strongest = &slot;
    }
    if (2 * needy < copies.size()) return false;
    const Waits shared = strongest->loose;
    for (const Copy& copy : copies) {
      Slot& slot = slots_[copy.slot];
      slot.is_changed |= !serves(slot, {.loose = shared});
      slot.placed.insert(slot.placed.begin(), shared.begin(), shared.end());
      slot.loose.clear();
    }
    return true;
  }

  /// A counter wait counts the memory operations before it, so it passes none.
  [[nodiscard]] bool may_pass(const Waits& waits, const Slot& slot) const {
    const isa::Opcode& opcode = *function_of(slot)[slot.at].opcode;
    if (opcode.control != isa::Control::none) return false;
    return std::ranges::all_of(waits, [&](const ir::Instruction& each) {
      return is_nop(each) ? moves_nops_ : !opcode.may_load && !opcode.may_store;
    });
  }

  void move_to_start(const Copy& copy) {
    Slot& from = slots_[copy.slot];
    if (from.loose.empty()) return;
    std::size_t start = copy.slot;
    for (; slots_[start].continued >= copy.depth; --start) {
      const Slot& previous = slots_[start - 1];
      if (previous.at.block != from.at.block || !may_pass(from.loose, previous)) return;
    }
    if (start == copy.slot) return;
    Slot& to = slots_[start];
    const isa::Target& target = function_of(to).target();
    for (const ir::Instruction& wait : std::exchange(from.loose, {})) {
      if (llvm::any_of(to.loose, [&](const auto& each) { return implies(each, wait, target); }))
        continue;
      std::erase_if(to.loose, [&](const auto& each) { return implies(wait, each, target); });
      to.loose.push_back(wait);
    }
    from.is_changed = to.is_changed = true;
  }

  void write_back() {
    std::map<std::size_t, ir::Editor> editors;
    for (const Slot& slot : slots_) {
      if (!slot.is_changed) continue;
      ir::Editor& editor =
          editors.try_emplace(slot.function, module_.functions[slot.function]).first->second;
      for (std::uint32_t back = slot.old_waits; back > 0; --back)
        editor.erase({slot.at.block, slot.at.index - back});
      for (const ir::Instruction& wait : slot.loose) editor.insert(slot.at, wait);
      for (const ir::Instruction& wait : slot.placed) editor.insert(slot.at, wait);
    }
    for (auto& [index, editor] : editors) editor.commit();
  }

  ir::Module& module_;
  std::vector<Slot> slots_;
  bool moves_nops_;
};

}  // namespace

void place_repairs(ir::Module& repaired, const formats::Document& document,
                   checks::Selection selection) {
  if (std::ranges::none_of(repaired.functions, &ir::Function::is_edited)) return;
  const std::vector<Slot> slots = find_slots(repaired, document);
  if (std::ranges::all_of(slots, [](const Slot& slot) { return slot.loose.empty(); })) return;
  const auto is_as_good = [&](const ir::Function& placed, const ir::Function& plain) {
    return placed.revision == plain.revision ||
           checks::find_violations(placed, selection).size() <=
               checks::find_violations(plain, selection).size();
  };
  // An `s_nop` is of no use above its producer, and only the check tells where that is.
  for (const bool moves_nops : {true, false}) {
    ir::Module trial = repaired;
    Placer(trial, slots, moves_nops).run();
    if (!std::ranges::equal(trial.functions, repaired.functions, is_as_good)) continue;
    repaired = std::move(trial);
    return;
  }
}

}  // namespace wavehone::driver
