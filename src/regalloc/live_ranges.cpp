// One walk cuts each register's life into segments. Segments fall into one web where a value flows
// from one to the next, or an operand names both.
#include "regalloc/live_ranges.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include <llvm/ADT/IntEqClasses.h>

#include "analysis/vector_liveness.h"
#include "ir/encoding/select.h"
#include "regalloc/hazard_padding.h"
#include "waits/pending_registers.h"

namespace wavehone::regalloc {
namespace {

using ir::Instruction;
using ir::Position;
using mc::Register;
using mc::VectorSet;

using PieceIndex = std::uint32_t;

struct Piece {
  Segment segment;
  unsigned number = 0;  ///< of its register in a `VectorSet`
  bool is_pinned = false;
};

struct SegmentRef {
  Position at;
  unsigned slot = 0;
  PieceIndex piece = 0;
};

bool names_vectors(const ir::Operand& operand) {
  return operand.is_register() && operand.reg().is_vector();
}

/// These keep their registers: the bytes must stay, or alignment rules lie outside the operands.
bool is_immovable(const Instruction& instruction) {
  return instruction.is_pinned || instruction.opcode->is_image() ||
         instruction.opcode->is(isa::Flag::gws);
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
  explicit SegmentBuilder(const ir::Function& function)
      : function_(function),
        liveness_(function),
        pending_(waits::find_pending_registers(function)),
        borders_(function.blocks.size()) {
    for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) cut(block);
    for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
      for (const ir::BlockIndex next : function.blocks[block].successors) connect(block, next);
    }
  }

  std::vector<Piece> pieces;
  std::vector<SegmentRef> namings;
  llvm::IntEqClasses joined;

 private:
  /// The pieces that reach a block's two ends, by their registers' numbers.
  struct Border {
    std::vector<PieceIndex> entering;
    std::vector<PieceIndex> leaving;
  };

  PieceIndex open(unsigned number, Segment segment) {
    pieces.push_back({segment, number});
    joined.grow(pieces.size());
    return current_[number] = static_cast<PieceIndex>(pieces.size() - 1);
  }

  void extend(unsigned number, SlotIndex end) {
    Segment& segment = pieces[current_[number]].segment;
    segment.end = std::max(segment.end, end);
  }

  void cut(ir::BlockIndex block) {
    const ir::Block& code = function_.blocks[block];
    in_flight_ = pending_[block].on_entry;
    (liveness_.on_entry(block) | in_flight_).for_each([&](unsigned number) {
      borders_[block].entering.push_back(open(number, {point_, point_, next_value_++}));
      pieces.back().is_pinned = code.is_entry || code.predecessors.empty();
    });
    std::span<const waits::PendingRegisters::Change> changes = pending_[block].changes;
    for (Position at{block}; at.index < code.instructions.size(); ++at.index, point_ += 2) {
      cut(at);
      if (changes.empty() || changes.front().index != at.index) continue;
      (in_flight_ - changes.front().owned).for_each([&](unsigned each) {
        extend(each, point_ + 1);
      });
      in_flight_ = changes.front().owned;
      changes = changes.subspan(1);
    }
    (liveness_.on_exit(block) | in_flight_).for_each([&](unsigned number) {
      extend(number, point_);
      borders_[block].leaving.push_back(current_[number]);
    });
  }

  void cut(Position at) {
    const Instruction& instruction = function_[at];
    const std::span<const ir::Operand> operands = instruction.explicit_operands();
    if (std::ranges::none_of(operands, names_vectors)) return;
    named_.assign(operands.size(), std::nullopt);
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
      if (tied && named_[*tied]) name(slot, *named_[*tied]);
      namings.push_back({at, slot, named_[slot].value()});
      if (is_immovable(instruction)) pieces[*named_[slot]].is_pinned = true;
    }
  }

  void name(unsigned slot, PieceIndex piece) {
    joined.join(named_[slot].value_or(piece), piece);
    named_[slot] = piece;
  }

  void read(const Instruction& instruction, unsigned slot) {
    const Register source = instruction.operands[slot].reg();
    for (unsigned element = 0; element < source.dwords(); ++element) {
      if (!analysis::reads_element(instruction, slot, element)) continue;
      const unsigned number = VectorSet::number_of(source) + element;
      extend(number, point_ + 1);
      name(slot, current_[number]);
      // What a read without its wait gets depends on timing, which is not ours to change.
      if (in_flight_.has(number)) pieces[current_[number]].is_pinned = true;
    }
  }

  void write(Position at, unsigned slot) {
    const Instruction& instruction = function_[at];
    const Register destination = instruction.operands[slot].reg();
    const bool is_early = instruction.opcode->slots[slot].is_early_clobber;
    for (unsigned element = 0; element < destination.dwords(); ++element) {
      const unsigned number = VectorSet::number_of(destination) + element;
      const bool continues = in_flight_.has(number) || liveness_.keeps_old_value(at, number);
      const bool copies = is_vector_copy(instruction, *function_.isa);
      const bool copies_race =
          copies && in_flight_.has(VectorSet::number_of(instruction.operands[1].reg()));
      const bool is_copy = copies && !continues && !copies_race;
      const std::uint32_t value = is_copy ? pieces[*named_[1]].segment.value : next_value_++;
      if (continues) {
        extend(number, point_ + 1);
        name(slot, current_[number]);
      }
      const bool starts_early =
          is_early && !continues && !instruction.reads(destination.element(element));
      name(slot, open(number, {starts_early ? point_ : point_ + 1, point_ + 2, value, true}));
      const bool is_race = in_flight_.has(number) && !instruction.opcode->may_load;
      pieces.back().is_pinned = is_race || copies_race;
    }
  }

  void connect(ir::BlockIndex from, ir::BlockIndex to) {
    const std::vector<PieceIndex>& entering = borders_[to].entering;
    auto next = entering.begin();
    for (const PieceIndex piece : borders_[from].leaving) {
      const unsigned number = pieces[piece].number;
      while (next != entering.end() && pieces[*next].number < number) ++next;
      if (next != entering.end() && pieces[*next].number == number) joined.join(piece, *next);
    }
  }

  const ir::Function& function_;
  analysis::VectorLiveness liveness_;
  std::vector<waits::PendingRegisters> pending_;
  std::vector<Border> borders_;
  std::array<PieceIndex, VectorSet::capacity> current_{};
  VectorSet in_flight_;
  std::vector<std::optional<PieceIndex>> named_;  ///< by slot of the current instruction
  SlotIndex point_ = 0;
  std::uint32_t next_value_ = 0;
};

/// Asks the selector once for each slot of an opcode.
class Rules {
 public:
  explicit Rules(const ir::Function& function) : function_(function) {}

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

/// Turns sets of pieces into webs.
class WebBuilder {
 public:
  explicit WebBuilder(const ir::Function& function)
      : function_(function), cut_(function), rules_(function) {}

  Webs weave() && {
    for (const ir::Block& block : function_.blocks) {
      result_.block_starts.push_back(result_.end);
      result_.end += 2 * static_cast<SlotIndex>(block.instructions.size());
    }
    webs_.reserve(cut_.pieces.size());
    result_.operand_refs.reserve(cut_.namings.size());
    for (PieceIndex piece = 0; piece < cut_.pieces.size(); ++piece) {
      const PieceIndex first = cut_.joined.findLeader(piece);
      const Register reg = VectorSet::register_of(cut_.pieces[piece].number);
      webs_.push_back(first == piece ? add_web(reg) : webs_[first]);
      cover(webs_[piece], reg);
    }
    for (const SegmentRef& each : cut_.namings)
      cover(webs_[each.piece], function_[each.at].operands[each.slot].reg());
    fill_columns();
    llvm::IntEqClasses families(result_.webs.size());
    for (const SegmentRef& each : cut_.namings) add_mention(each, families);
    for (WebIndex web = 0; web < result_.webs.size(); ++web)
      result_.webs[web].bank_class = families.findLeader(web);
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
    Place& original = result_.webs[web].original;
    original.index = std::min(original.index, reg.index());
    ends_[web] = std::max(ends_[web], reg.end_index());
  }

  void fill_columns() {
    for (WebIndex web = 0; web < result_.webs.size(); ++web)
      result_.webs[web].tuple.columns.resize(ends_[web] - result_.webs[web].original.index);
    for (PieceIndex index = 0; index < cut_.pieces.size(); ++index) {
      const Piece& piece = cut_.pieces[index];
      Web& web = result_.webs[webs_[index]];
      web.is_pinned = web.is_pinned || piece.is_pinned;
      if (piece.segment.start == piece.segment.end) continue;  // in a block without instructions
      const unsigned column = VectorSet::register_of(piece.number).index() - web.original.index;
      web.tuple.columns[column].push_back(piece.segment);
    }
  }

  void add_mention(const SegmentRef& naming, llvm::IntEqClasses& families) {
    const Instruction& instruction = function_[naming.at];
    Web& web = result_.webs[webs_[naming.piece]];
    const OperandRef ref{naming.at, naming.slot, webs_[naming.piece],
                         instruction.operands[naming.slot].reg().index() - web.original.index};
    const ir::RegisterRule rule = rules_.of(instruction, naming.slot);
    web.banks = web.banks & rule.banks;
    if (rule.is_even) web.tuple.parity = web.original.index % 2;

    const auto is_data = [&](const OperandRef& each) {
      return ir::is_data_slot(*instruction.opcode, each.slot);
    };
    for (auto earlier = result_.operand_refs.rbegin();
         earlier != result_.operand_refs.rend() && earlier->at == ref.at; ++earlier) {
      if (is_data(*earlier) && is_data(ref)) families.join(earlier->web, ref.web);
      if (is_vector_copy(instruction, *function_.isa)) result_.copies.push_back({*earlier, ref});
    }
    result_.operand_refs.push_back(ref);
  }

  const ir::Function& function_;
  SegmentBuilder cut_;
  Rules rules_;
  Webs result_;
  std::vector<WebIndex> webs_;  ///< by piece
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

Webs find_webs(const ir::Function& function) { return WebBuilder(function).weave(); }

}  // namespace wavehone::regalloc
