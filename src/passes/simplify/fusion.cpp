// Rewrites that merge an instruction into its only reader.
#include <algorithm>
#include <bit>

#include "analysis/known_bits.h"
#include "passes/simplify/rewrites.h"

namespace wavehone::passes {
namespace {

using analysis::constant_of;
using analysis::known_bits;
using analysis::possible_bits;
using ir::BitField;
using ir::Instruction;
using ir::IntegerAlu;
using ir::IntegerOp;
using ir::IntegerSource;
using ir::Position;

/// The instruction at `at`, without the fields that cut off only bits which are known to be 0.
std::optional<IntegerAlu> widened_alu_at(const Sweep& sweep, Position at) {
  std::optional<IntegerAlu> alu = sweep.alu_at(at);
  if (!alu || !alu->has_fields()) return alu;
  const auto fits = [](const llvm::KnownBits& known, BitField field) {
    return known.countMaxActiveBits() <= field.width;
  };
  for (IntegerSource& source : alu->sources) {
    if (!source.field.is_whole() && source.field.offset == 0 &&
        fits(known_bits(sweep.def_use, {source.value}, at), source.field)) {
      source.field = {};
    }
  }
  if (!alu->result.is_whole() && fits(analysis::known_result(sweep.def_use, *alu, at), alu->result))
    alu->result.width = 32 - alu->result.offset;
  return alu;
}

/// An instruction, and the one that computes one of its operands.
class Pair {
 public:
  Pair(Sweep& sweep, Position producer, Position reader, unsigned slot)
      : sweep_(sweep), producer_(producer), reader_(reader), slot_(slot) {}

  bool fuse() {
    const std::optional<IntegerAlu> inner = widened_alu_at(sweep_, producer_);
    if (!inner || inner->is(IntegerOp::select) || inner->is(IntegerOp::permute)) return false;
    if (const std::optional<IntegerAlu> outer = widened_alu_at(sweep_, reader_);
        outer && !outer->has_fields() && outer->function.outer == IntegerOp::none) {
      const std::size_t index = outer->sources[0].slot == slot_ ? 0 : 1;
      if (outer->sources.size() == 2 && (index == 0 || isa::commutes(outer->function.inner))) {
        const Outer rest{outer->function.inner, outer->destination, outer->sources[1 - index]};
        if (add_constants(*inner, rest) || extract_field(*inner, rest) || chain(*inner, rest) ||
            defer_placement(*inner, rest)) {
          return true;
        }
      }
    }
    return select_field(*inner);
  }

 private:
  /// The reader as a function of the producer's result and of one more source.
  struct Outer {
    IntegerOp op;
    ir::Operand destination;
    IntegerSource source;
  };

  [[nodiscard]] std::optional<std::uint32_t> constant(const IntegerSource& source,
                                                      Position at) const {
    return constant_of(sweep_.def_use, source, at);
  }

  [[nodiscard]] bool is_no_larger(unsigned bytes) const {
    const ir::Function& function = sweep_.function;
    return function.is_mir() || bytes <= function[producer_].size + function[reader_].size;
  }

  /// Puts `merged` in the reader's place, and erases the producer.
  bool merge(std::optional<Instruction> merged, const IntegerAlu& inner) {
    if (!merged || !is_no_larger(merged->size)) return false;
    for (const IntegerSource& source : inner.sources) {
      if (sweep_.reaches(source.value, producer_, reader_)) continue;
      sweep_.miss(producer_, "not fused: its source changes before its reader", reader_);
      return false;
    }
    if (!sweep_.claim({producer_, reader_})) return false;
    sweep_.replace(reader_, std::move(*merged));
    sweep_.erase(producer_);
    return true;
  }

  [[nodiscard]] std::optional<Instruction> encode(isa::IntegerFunction function, const Outer& outer,
                                                  SmallVector<IntegerSource, 3> sources) const {
    return ir::encode({function, outer.destination, std::move(sources)}, sweep_.function);
  }

  // v_add_u32 t, 0x100, a      =>   v_add_u32 d, 0x300, a
  // v_add_u32 d, 0x200, t
  bool add_constants(const IntegerAlu& inner, const Outer& outer) {
    if (!inner.is(IntegerOp::add) || inner.has_fields() || outer.op != IntegerOp::add) return false;
    const std::optional<std::uint32_t> second = constant(outer.source, reader_);
    for (std::size_t index = 0; second && index < 2; ++index) {
      const std::optional<std::uint32_t> first = constant(inner.sources[index], producer_);
      if (!first) continue;
      const IntegerSource sum = ir::integer_constant(*first + *second);
      return merge(encode({IntegerOp::add}, outer, {sum, inner.sources[1 - index]}), inner);
    }
    return false;
  }

  // v_lshrrev_b32 t, n, a      =>   v_bfe_u32 d, a, n, 4
  // v_and_b32     d, 15, t
  // The shift may read the low byte or half of `a`, if the field lies within that.
  bool extract_field(const IntegerAlu& inner, const Outer& outer) {
    if (!inner.is(IntegerOp::shift_right) || !inner.result.is_whole() ||
        outer.op != IntegerOp::bit_and) {
      return false;
    }
    const std::optional<std::uint32_t> mask = constant(outer.source, reader_);
    if (!mask || !std::has_single_bit(*mask + 1)) return false;
    const auto width = static_cast<unsigned>(std::popcount(*mask));
    const auto& [value, field, slot] = inner.sources[0];
    const IntegerSource& amount = inner.sources[1];
    if (!field.is_whole()) {
      const std::uint32_t farthest = possible_bits(known_bits(sweep_.def_use, amount, producer_));
      if (field.offset != 0 || width > field.width || farthest > field.width - width) return false;
    }
    return merge(encode({IntegerOp::shift_right, IntegerOp::keep_low_bits}, outer,
                        {{value}, amount, ir::integer_constant(width)}),
                 inner);
  }

  // v_lshlrev_b32 t, n, a      =>   v_lshl_add_u32 d, a, n, b
  // v_add_u32     d, t, b
  bool chain(const IntegerAlu& inner, const Outer& outer) {
    if (inner.sources.size() != 2 || inner.has_fields()) return false;
    return merge(encode({inner.function.inner, outer.op}, outer,
                        {inner.sources[0], inner.sources[1], outer.source}),
                 inner);
  }

  // v_or_b32_sdwa t, a, b dst_sel:WORD_1      =>   v_or_b32      t, a, b
  // v_or_b32      d, t, c                          v_lshl_or_b32 d, t, 16, c
  // The first instruction can then take in a producer of its own.
  bool defer_placement(IntegerAlu inner, const Outer& outer) {
    const BitField placed = std::exchange(inner.result, {});
    if (placed.offset == 0 || placed.offset + placed.width != 32) return false;
    const IntegerSource value{ir::Operand::of(inner.destination.reg())};
    std::optional<Instruction> first = ir::encode(inner, sweep_.function);
    std::optional<Instruction> second =
        encode({IntegerOp::shift_left, outer.op}, outer,
               {value, ir::integer_constant(placed.offset), outer.source});
    if (!first || !second || !is_no_larger(first->size + second->size) ||
        !sweep_.claim({producer_, reader_})) {
      return false;
    }
    sweep_.replace(producer_, std::move(*first));
    sweep_.replace(reader_, std::move(*second));
    return true;
  }

  /// The field of a register that `alu` extracts, if that is all that it does.
  [[nodiscard]] std::optional<IntegerSource> as_extraction(const IntegerAlu& alu) const {
    if (alu.has_fields() || alu.sources.size() < 2) return {};
    if (alu.function.inner == IntegerOp::shift_right) {
      const auto offset = constant(alu.sources[1], producer_);
      const auto width = alu.sources.size() == 3 ? constant(alu.sources[2], producer_) : 31;
      if (!offset || !width || *offset - 1 >= 31 || *width > 31) return {};
      return IntegerSource{alu.sources[0].value, {*offset, std::min(*width, 32 - *offset)}};
    }
    for (std::size_t index = 0; alu.is(IntegerOp::bit_and) && index < 2; ++index) {
      const std::optional<std::uint32_t> mask = constant(alu.sources[index], producer_);
      if (!mask || !std::has_single_bit(*mask + 1)) continue;
      const auto width = static_cast<unsigned>(std::popcount(*mask));
      return IntegerSource{alu.sources[1 - index].value, {0, width}};
    }
    return {};
  }

  // v_lshrrev_b32    t, 16, a      =>   v_add_u32_sdwa d, a, b src0_sel:WORD_1
  // v_add_u32        d, t, b
  //
  // v_lshrrev_b32    t, 8, a       =>   v_cvt_f32_ubyte1 d, a
  // v_cvt_f32_ubyte0 d, t
  bool select_field(const IntegerAlu& inner) {
    const ir::Function& function = sweep_.function;
    const std::optional<IntegerSource> extracted = as_extraction(inner);
    if (!extracted || !extracted->value.is_register() || function.is_mir()) return false;
    const BitField read = ir::field_read_by(function[reader_], slot_, function);
    const BitField field = extracted->field;
    if (read.offset != 0 && read.offset + read.width > field.width) return false;
    const BitField both{field.offset + read.offset, std::min(read.width, field.width)};
    return merge(ir::with_field(function[reader_], slot_, extracted->value, both, function), inner);
  }

  Sweep& sweep_;
  Position producer_;
  Position reader_;
  unsigned slot_;
};

}  // namespace

void fuse_operations(Sweep& sweep) {
  const ir::Function& function = sweep.function;
  function.for_each_position([&](Position at) {
    const isa::Opcode& opcode = *function[at].opcode;
    if (!opcode.is_vector_alu() || !isa::can_read_field(opcode)) return;
    for (const mc::Role role : {mc::Role::src0, mc::Role::src1}) {
      const std::optional<unsigned> slot = opcode.slot_of(role);
      const auto producer =
          slot ? sweep.private_definition(function[at].operands[*slot], at) : std::nullopt;
      if (producer && !sweep.reads_dpp_move(*producer) && !sweep.reads_dpp_move(at) &&
          Pair(sweep, *producer, at, *slot).fuse())
        return;
    }
  });
}

}  // namespace wavehone::passes
