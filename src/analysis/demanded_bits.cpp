#include "analysis/demanded_bits.h"

#include <algorithm>
#include <bit>

#include "analysis/known_bits.h"

namespace wavehone::analysis {
namespace {

using ir::BitField;
using ir::IntegerAlu;
using ir::IntegerOp;
using ir::Position;

constexpr std::uint32_t all_bits = ~0U;
constexpr unsigned max_depth = 2;

/// Selectors 0 to 3 pick the bytes of `v_perm_b32`'s second source, 4 to 7 those of its first, and
/// 8 to 11 their signs.
std::uint32_t bytes_picked(std::uint32_t selectors, std::size_t source) {
  std::uint32_t bits = 0;
  for (unsigned byte = 0; byte < 4; ++byte) {
    const unsigned selector = selectors >> (8 * byte) & 0xffU;
    if (selector / 4 == 2) return all_bits;
    if (selector / 4 == 1 - source) bits |= BitField{8 * (selector % 4), 8}.mask();
  }
  return bits;
}

class DemandSearch {
 public:
  DemandSearch(const DefUse& def_use, std::vector<Position>& readers)
      : def_use_(def_use), function_(def_use.function()), readers_(readers) {}

  std::uint32_t of_result(Position at, unsigned depth) {
    const mc::Register value = function_[at].operands[0].reg();
    const auto uses = depth < max_depth ? def_use_.uses(at, value) : std::nullopt;
    if (!uses) return all_bits;
    std::uint32_t bits = 0;
    for (const Position reader : *uses) {
      readers_.push_back(reader);
      const std::optional<std::uint32_t> read = of_reader(reader, value, depth);
      if (!read) continue;
      bits |= *read;
      if (bits == all_bits || def_use_.definition(value, reader) != at) return all_bits;
    }
    return bits;
  }

 private:
  /// Nothing if the reader names `value` only as the unselected half of a packed source.
  std::optional<std::uint32_t> of_reader(Position at, mc::Register value, unsigned depth) {
    const ir::Instruction& reader = function_[at];
    if (keeps_bits_of(reader, value)) return all_bits;
    const std::optional<IntegerAlu> alu = IntegerAlu::of(reader, function_);
    std::optional<std::uint32_t> bits;
    for (unsigned slot = 0; slot < reader.operands.size(); ++slot) {
      const ir::Operand& operand = reader.operands[slot];
      if (!operand.is_use() || !operand.overlaps(value)) continue;
      if (reader.opcode->has(isa::Trait::is_packed_f32) &&
          !ir::reads_element(reader, slot, value.index() - operand.reg().index())) {
        continue;
      }
      if (!operand.is(value) || slot >= reader.opcode->slots.size()) return all_bits;
      bits = bits.value_or(0) | (alu ? of_slot(*alu, slot, at, depth)
                                     : ir::field_read_by(reader, slot, function_).mask());
    }
    return bits;
  }

  std::uint32_t of_slot(const IntegerAlu& alu, unsigned slot, Position at, unsigned depth) {
    const auto* source = std::ranges::find(alu.sources, slot, &ir::IntegerSource::slot);
    if (source == alu.sources.end()) return all_bits;
    if (!source->field.is_whole()) return source->field.mask();
    if (!alu.result.is_whole() || alu.destination.reg().is_scalar()) return all_bits;

    const auto index = static_cast<std::size_t>(source - alu.sources.begin());
    const auto constant = [&](std::size_t other) {
      return constant_of(def_use_, alu.sources[other], at);
    };
    if (alu.is(IntegerOp::select) && (constant(0) || constant(1))) return of_result(at, depth + 1);
    if (alu.is(IntegerOp::permute) && index < 2) {
      if (const auto selectors = constant(2)) return bytes_picked(*selectors, index);
    }
    if (alu.is(IntegerOp::bit_and)) {
      if (const auto mask = constant(1 - index); mask && std::has_single_bit(*mask + 1))
        return *mask;
    }
    if (alu.function.inner == IntegerOp::shift_right && index == 0) {
      const auto amount = constant(1);
      const auto width = alu.sources.size() == 3 ? constant(2) : std::nullopt;
      if (amount) return BitField{*amount % 32, width ? *width % 32 : 32}.mask();
    }
    return all_bits;
  }

  const DefUse& def_use_;
  const ir::Function& function_;
  std::vector<Position>& readers_;
};

}  // namespace

bool keeps_bits_of(const ir::Instruction& instruction, mc::Register value) {
  return std::ranges::any_of(instruction.operands, [&](const ir::Operand& each) {
    return each.is_definition() && each.overlaps(value) &&
           (each.reg().halves == 1 || instruction.keeps_part_of_result());
  });
}

Demand demanded_bits(const DefUse& def_use, Position at) {
  Demand demand;
  demand.bits = DemandSearch(def_use, demand.readers).of_result(at, 0);
  return demand;
}

}  // namespace wavehone::analysis
