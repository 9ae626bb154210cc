// One scan splits each unit's live range into segments. Segments belong to one web if a value flows
// from one to the other, or if an operand names both.
#include "regalloc/live_ranges.h"

#include <algorithm>
#include <unordered_map>

#include <llvm/ADT/IntEqClasses.h>

#include "analysis/liveness.h"
#include "ir/encoding/select.h"
#include "isa/motion.h"
#include "mc/register_classes.h"
#include "regalloc/hazard_padding.h"
#include "waits/pending_registers.h"

namespace wavehone::regalloc {
namespace {

using ir::Instruction;
using ir::Position;
using mc::Register;

constexpr isa::RegSet vectors = isa::RegSet::range(isa::first_vector_unit, isa::max_reg_units);

using SegmentIndex = std::uint32_t;

struct UnitSegment {
  Segment segment;
  isa::RegUnit unit = 0;
  bool is_pinned = false;
};

struct SegmentRef {
  Position at;
  unsigned slot = 0;
  SegmentIndex segment = 0;
};

bool names_vectors(const ir::Operand& operand) {
  return operand.is_register() && operand.reg().is_vector();
}

/// Whether the operand names a half of a register, or its slot takes only the lower registers.
bool is_narrow(const Instruction& instruction, unsigned slot) {
  const Register value = instruction.operands[slot].reg();
  const std::optional<mc::ClassId> allowed = instruction.opcode->slots[slot].registers;
  return value.halves == 1 ||
         (value.halves == 2 && allowed &&
          !mc::contains(*allowed, Register::of(value.bank, isa::vector_bank_size - 2)));
}

/// Such an operand keeps its register: the instruction's bytes must stay, or it has rules for
/// alignment, banks or range that a web does not describe.
bool is_immovable(const Instruction& instruction, unsigned slot, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  return instruction.is_pinned || opcode.is_image() || opcode.is(isa::Flag::gws) ||
         (target.has(isa::Feature::true16) &&
          (isa::is_dual_issue(opcode) || is_narrow(instruction, slot)));
}

/// An accumulator stays in place: the next MFMA of a chain then needs no wait states.
std::optional<unsigned> tied_destination(const Instruction& instruction, unsigned slot) {
  const mc::OperandInfo& shape = instruction.opcode->slots[slot];
  if (shape.tied_to) return *shape.tied_to;
  const bool accumulates = instruction.opcode->matrix && shape.role == mc::Role::src2 &&
                           instruction.operands[slot].same_value(instruction.operands[0]);
  return accumulates ? std::optional(0U) : std::nullopt;
}

class SegmentBuilder {
 public:
  explicit SegmentBuilder(const analysis::DefUse& def_use)
      : function_(def_use.function()),
        liveness_(def_use),
        pending_(waits::find_pending_registers(function_)),
        boundaries_(function_.blocks.size()),
        current_(function_.target()) {
    for (ir::BlockIndex block = 0; block < boundaries_.size(); ++block) scan(block);
    for (ir::BlockIndex block = 0; block < boundaries_.size(); ++block) {
      for (const ir::BlockIndex next : function_.blocks[block].successors) connect(block, next);
    }
  }

  std::vector<UnitSegment> segments;
  std::vector<SegmentRef> refs;
  llvm::IntEqClasses joined;

 private:
  /// The segments that are live at a block's two ends, sorted by unit.
  struct BlockBoundary {
    std::vector<SegmentIndex> entering;
    std::vector<SegmentIndex> leaving;
  };

  SegmentIndex open(isa::RegUnit unit, Segment segment) {
    segments.push_back({segment, unit});
    joined.grow(segments.size());
    return current_[unit] = static_cast<SegmentIndex>(segments.size() - 1);
  }

  void extend(isa::RegUnit unit, SlotIndex end) {
    Segment& segment = segments[current_[unit]].segment;
    segment.end = std::max(segment.end, end);
  }

  void scan(ir::BlockIndex block) {
    const ir::Block& code = function_.blocks[block];
    in_flight_ = pending_[block].on_entry;
    ((liveness_.live_in(block) & vectors) | in_flight_).for_each([&](isa::RegUnit unit) {
      boundaries_[block].entering.push_back(open(unit, {slot_index_, slot_index_, next_value_++}));
      segments.back().is_pinned = code.is_entry || code.predecessors.empty();
    });
    std::span<const waits::PendingRegisters::Change> changes = pending_[block].changes;
    for (Position at{block}; at.index < code.instructions.size(); ++at.index, slot_index_ += 2) {
      scan(at);
      if (changes.empty() || changes.front().index != at.index) continue;
      (in_flight_ - changes.front().units).for_each([&](unsigned each) {
        extend(each, slot_index_ + 1);
      });
      in_flight_ = changes.front().units;
      changes = changes.subspan(1);
    }
    ((liveness_.live_out(block) & vectors) | in_flight_).for_each([&](isa::RegUnit unit) {
      extend(unit, slot_index_);
      boundaries_[block].leaving.push_back(current_[unit]);
    });
  }

  void scan(Position at) {
    const Instruction& instruction = function_[at];
    const std::span<const ir::Operand> operands = instruction.explicit_operands();
    if (std::ranges::none_of(operands, names_vectors)) return;
    attached_.assign(operands.size(), std::nullopt);
    for (unsigned slot = 0; slot < operands.size(); ++slot) {
      if (names_vectors(operands[slot]) && operands[slot].is_use()) read(instruction, slot);
    }
    for (unsigned slot = 0; slot < operands.size(); ++slot) {
      if (names_vectors(operands[slot]) && operands[slot].is_definition()) write(at, slot);
    }
    for (unsigned slot = 0; slot < operands.size(); ++slot) {
      if (!names_vectors(operands[slot])) continue;
      // The decoder gives a DPP instruction's destination as its old value.
      const bool is_old = instruction.opcode->slots[slot].role == mc::Role::old;
      const std::optional<unsigned> tied = is_old ? 0 : tied_destination(instruction, slot);
      if (tied && attached_[*tied]) attach(slot, *attached_[*tied]);
      refs.push_back({at, slot, attached_[slot].value()});
      if (is_immovable(instruction, slot, function_.target()))
        segments[*attached_[slot]].is_pinned = true;
    }
  }

  void attach(unsigned slot, SegmentIndex segment) {
    joined.join(attached_[slot].value_or(segment), segment);
    attached_[slot] = segment;
  }

  void read(const Instruction& instruction, unsigned slot) {
    const Register source = instruction.operands[slot].reg();
    for (unsigned element = 0; element < source.dwords(); ++element) {
      if (!ir::reads_element(instruction, slot, element)) continue;
      const isa::RegUnit unit = isa::unit_of(source) + element;
      extend(unit, slot_index_ + 1);
      attach(slot, current_[unit]);
      // The result of a read without its wait depends on timing, so the register must stay.
      if (in_flight_.contains(unit)) segments[current_[unit]].is_pinned = true;
    }
  }

  void write(Position at, unsigned slot) {
    const Instruction& instruction = function_[at];
    const Register destination = instruction.operands[slot].reg();
    const bool is_early = instruction.opcode->slots[slot].is_early_clobber;
    for (unsigned element = 0; element < destination.dwords(); ++element) {
      const isa::RegUnit unit = isa::unit_of(destination) + element;
      const bool continues = in_flight_.contains(unit) || liveness_.keeps_old_value(at, unit);
      const bool copies = is_vector_copy(instruction, *function_.isa);
      const bool copies_race =
          copies && in_flight_.contains(isa::unit_of(instruction.operands[1].reg()));
      const bool is_copy = copies && !continues && !copies_race;
      const std::uint32_t value = is_copy ? segments[*attached_[1]].segment.value : next_value_++;
      if (continues) {
        extend(unit, slot_index_ + 1);
        attach(slot, current_[unit]);
      }
      const bool starts_early =
          is_early && !continues && !instruction.reads(destination.element(element));
      attach(slot, open(unit, {starts_early ? slot_index_ : slot_index_ + 1, slot_index_ + 2, value,
                               true}));
      const bool is_race = in_flight_.contains(unit) && !instruction.opcode->may_load;
      segments.back().is_pinned = is_race || copies_race;
    }
  }

  void connect(ir::BlockIndex from, ir::BlockIndex to) {
    const std::vector<SegmentIndex>& entering = boundaries_[to].entering;
    auto next = entering.begin();
    for (const SegmentIndex segment : boundaries_[from].leaving) {
      const isa::RegUnit unit = segments[segment].unit;
      while (next != entering.end() && segments[*next].unit < unit) ++next;
      if (next != entering.end() && segments[*next].unit == unit) joined.join(segment, *next);
    }
  }

  const ir::Function& function_;
  analysis::Liveness liveness_;
  std::vector<waits::PendingRegisters> pending_;
  std::vector<BlockBoundary> boundaries_;
  isa::RegMap<SegmentIndex> current_;
  isa::RegSet in_flight_;
  std::vector<std::optional<SegmentIndex>> attached_;  ///< by slot of the current instruction
  SlotIndex slot_index_ = 0;
  std::uint32_t next_value_ = 0;
};

/// Asks the selector once for each slot of an opcode.
class RegisterRuleCache {
 public:
  explicit RegisterRuleCache(const ir::Function& function) : function_(function) {}

  ir::RegisterRule of(const Instruction& instruction, unsigned slot) {
    if (&instruction != last_) {
      last_ = &instruction;
      row_ = depends_on_operands(instruction) ? nullptr : &rows_[instruction.opcode];
      if (row_ != nullptr) row_->resize(instruction.opcode->slots.size());
    }
    if (row_ == nullptr) return ir::register_rule(instruction, slot, function_);
    std::optional<ir::RegisterRule>& rule = (*row_)[slot];
    if (!rule) rule = ir::register_rule(instruction, slot, function_);
    return *rule;
  }

 private:
  using Row = std::vector<std::optional<ir::RegisterRule>>;

  /// A move's other form may not take its constant or its SGPR.
  [[nodiscard]] bool depends_on_operands(const Instruction& instruction) const {
    const auto is_plain = [](const ir::Operand& each) {
      return each.is_field() || names_vectors(each);
    };
    return !std::ranges::all_of(instruction.explicit_operands(), is_plain) &&
           !function_.isa->forms(*instruction.opcode).bank_forms.empty();
  }

  const ir::Function& function_;
  std::unordered_map<const isa::Opcode*, Row> rows_;
  const Instruction* last_ = nullptr;
  Row* row_ = nullptr;
};

/// Turns the joined segments into webs.
class WebBuilder {
 public:
  explicit WebBuilder(const analysis::DefUse& def_use)
      : function_(def_use.function()), builder_(def_use), rules_(function_) {}

  Webs build() && {
    for (const ir::Block& block : function_.blocks) {
      result_.block_starts.push_back(result_.end);
      result_.end += 2 * static_cast<SlotIndex>(block.instructions.size());
    }
    webs_.reserve(builder_.segments.size());
    result_.operand_refs.reserve(builder_.refs.size());
    for (SegmentIndex segment = 0; segment < builder_.segments.size(); ++segment) {
      const SegmentIndex first = builder_.joined.findLeader(segment);
      const Register reg = isa::register_of(builder_.segments[segment].unit);
      webs_.push_back(first == segment ? add_web(reg) : webs_[first]);
      cover(webs_[segment], reg);
    }
    for (const SegmentRef& each : builder_.refs)
      cover(webs_[each.segment], function_[each.at].operands[each.slot].reg());
    fill_columns();
    llvm::IntEqClasses bank_classes(result_.webs.size());
    for (const SegmentRef& each : builder_.refs) add_operand_ref(each, bank_classes);
    for (WebIndex web = 0; web < result_.webs.size(); ++web)
      result_.webs[web].bank_class = bank_classes.findLeader(web);
    add_hazard_padding(result_, function_);
    return std::move(result_);
  }

 private:
  WebIndex add_web(Register reg) {
    result_.webs.push_back(
        {.original = {reg.bank, reg.index()}, .banks = {mc::Bank::vgpr, mc::Bank::agpr}});
    ends_.push_back(0);
    return static_cast<WebIndex>(result_.webs.size() - 1);
  }

  void cover(WebIndex web, Register reg) {
    PhysReg& original = result_.webs[web].original;
    original.index = std::min(original.index, reg.index());
    ends_[web] = std::max(ends_[web], reg.end_index());
  }

  void fill_columns() {
    for (WebIndex web = 0; web < result_.webs.size(); ++web)
      result_.webs[web].tuple.columns.resize(ends_[web] - result_.webs[web].original.index);
    for (SegmentIndex index = 0; index < builder_.segments.size(); ++index) {
      const UnitSegment& each = builder_.segments[index];
      Web& web = result_.webs[webs_[index]];
      web.is_pinned = web.is_pinned || each.is_pinned;
      if (each.segment.start == each.segment.end) continue;  // in a block without instructions
      const unsigned column = isa::register_of(each.unit).index() - web.original.index;
      web.tuple.columns[column].push_back(each.segment);
    }
  }

  void add_operand_ref(const SegmentRef& use, llvm::IntEqClasses& bank_classes) {
    const Instruction& instruction = function_[use.at];
    Web& web = result_.webs[webs_[use.segment]];
    const OperandRef ref{use.at, use.slot, webs_[use.segment],
                         instruction.operands[use.slot].reg().index() - web.original.index};
    const ir::RegisterRule rule = rules_.of(instruction, use.slot);
    web.banks = web.banks & rule.banks;
    if (rule.is_even) web.tuple.parity = web.original.index % 2;

    const auto is_data = [&](const OperandRef& each) {
      return ir::is_data_slot(*instruction.opcode, each.slot);
    };
    for (auto earlier = result_.operand_refs.rbegin();
         earlier != result_.operand_refs.rend() && earlier->at == ref.at; ++earlier) {
      if (is_data(*earlier) && is_data(ref)) bank_classes.join(earlier->web, ref.web);
      if (is_vector_copy(instruction, *function_.isa)) result_.copies.push_back({*earlier, ref});
    }
    result_.operand_refs.push_back(ref);
  }

  const ir::Function& function_;
  SegmentBuilder builder_;
  RegisterRuleCache rules_;
  Webs result_;
  std::vector<WebIndex> webs_;  ///< by segment
  std::vector<unsigned> ends_;  ///< by web: just past its last register
};

}  // namespace

bool is_vector_copy(const Instruction& instruction, const isa::InstructionSet& set) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.has(isa::Trait::is_move) && !opcode.has(isa::Trait::copies_accumulator)) return false;
  // A move of a register to itself is there for a hazard.
  return !set.forms(opcode).bank_forms.empty() && !instruction.is_pinned &&
         names_vectors(instruction.operands[1]) &&
         !instruction.operands[1].same_value(instruction.operands[0]);
}

Webs find_webs(const analysis::DefUse& def_use) { return WebBuilder(def_use).build(); }

}  // namespace wavehone::regalloc
