// What a DPP control does to src0, and to the lanes that are written.
#include "prover/semantics/dpp.h"

#include <algorithm>
#include <array>

#include "prover/semantics/sources.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Role;

/// The DPP controls under which every lane has a valid source lane.
constexpr std::array total_controls = std::to_array<std::pair<std::int64_t, std::int64_t>>({
    {0x000, 0x0ff},  // quad_perm
    {0x121, 0x12f},  // row_ror
    {0x134, 0x134},  // wave_rol
    {0x13c, 0x13c},  // wave_ror
    {0x140, 0x141},  // row_mirror, row_half_mirror
    {0x150, 0x16f},  // row_share or row_newbcast, row_xmask
});

/// A row has 16 lanes, and a bank is four lanes of each row.
Mask enabled_lanes(Terms& terms, std::int64_t rows, std::int64_t banks) {
  std::array<std::uint32_t, 2> words{};
  for (unsigned lane = 0; lane < 64; ++lane) {
    const auto is_on =
        static_cast<std::uint32_t>(rows >> (lane / 16) & banks >> (lane / 4 % 4) & 1);
    words[lane / 32] |= is_on << lane % 32;
  }
  return terms.lanes_of(terms.constant(words[0]), terms.constant(words[1]));
}

/// `word` is a result of `restrict`, so it is a chain of selects.
bool has_permuted_piece(const Terms& terms, Term word) {
  for (; terms[word].kind == Terms::Kind::select; word = terms.argument(word, 1)) {
    if (terms.is(terms.argument(word, 0), Name::permuted)) return true;
  }
  return terms.is(word, Name::permuted);
}

/// A DPP16 or DPP8 control.
struct Control {
  std::uint32_t code = 0;  ///< equal only for controls that give each lane the same source
  bool is_total = false;
  bool fetches_inactive = false;
  bool fills_with_zero = false;
  Mask enabled = Mask::all;
};

Control dpp16_control(Terms& terms, const ir::Instruction& instruction) {
  const std::int64_t code = instruction.field(Role::dpp_ctrl);
  const auto has_code = [&](auto range) { return code >= range.first && code <= range.second; };
  return {.code = static_cast<std::uint32_t>(code),
          .is_total = std::ranges::any_of(total_controls, has_code),
          .fetches_inactive = instruction.field(Role::fetch_inactive) != 0,
          .fills_with_zero = instruction.field(Role::bound_ctrl) != 0,
          .enabled = enabled_lanes(terms, instruction.field(Role::row_mask),
                                   instruction.field(Role::bank_mask))};
}

/// DPP8 writes every active lane, and reads 0 from an inactive one unless it has FI.
Control dpp8_control(const ir::Instruction& instruction) {
  constexpr std::uint32_t beyond_dpp16 = 1U << 24U;
  constexpr std::int64_t marker_with_fi = 0xea;
  const unsigned marker = instruction.opcode->slot_of(Role::fetch_inactive).value();
  const ir::Operand& selectors = instruction.operands[marker - 1];
  if (!selectors.is_field()) throw ProofFailure({.reason = "DPP8's selectors are not a number"});
  return {.code = beyond_dpp16 | static_cast<std::uint32_t>(selectors.number()),
          .is_total = true,
          .fetches_inactive = instruction.field(Role::fetch_inactive) == marker_with_fi,
          .fills_with_zero = true};
}

}  // namespace

bool is_dpp8(const isa::Opcode& opcode) { return contains(opcode.name, "_dpp8"); }

bool holds_dpp8_selectors(const isa::Opcode& opcode, unsigned slot) {
  return is_dpp8(opcode) && opcode.slot_of(Role::fetch_inactive) == slot + 1;
}

const isa::Opcode* dpp16_sibling(const isa::Opcode& opcode, const isa::InstructionSet& set) {
  const auto name = replace_first(opcode.name, "_dpp8_", "_dpp_");
  const isa::Opcode* sibling = name ? set.find(*name) : nullptr;
  const bool agrees = sibling != nullptr && sibling->is_pseudo && opcode.is(isa::Flag::dpp) &&
                      sibling->other_half == opcode.other_half &&
                      sibling->implicit_definitions == opcode.implicit_definitions &&
                      std::ranges::is_permutation(sibling->implicit_uses, opcode.implicit_uses);
  return agrees ? sibling : nullptr;
}

bool fills_unsourced_lanes(const isa::Opcode& opcode, unsigned slot) {
  return opcode.slot_of(Role::vdst_in) == slot &&
         has_word("V_PERMLANE16_B32 V_PERMLANEX16_B32 V_PERMLANE16_VAR_B32 V_PERMLANEX16_VAR_B32",
                  opcode.operation);
}

Mask apply_dpp(SymbolicState& state, Source& source) {
  Terms& terms = state.terms;
  const ir::Instruction& instruction = state.instruction();
  const Control control =
      is_dpp8(*instruction.opcode) ? dpp8_control(instruction) : dpp16_control(terms, instruction);
  const Mask offered = control.fetches_inactive ? Mask::all : state.exec();
  const Term route = terms.operation(Name::readable,
                                     {terms.constant(control.code), terms.word_of_lanes(offered, 0),
                                      terms.word_of_lanes(offered, 1)});
  const Mask readable =
      offered == Mask::all && control.is_total
          ? Mask::all
          : terms.lanes_of(terms.part(route, 0, true), terms.part(route, 1, true));
  for (Term& word : source.words) {
    const Term permuted = terms.operation(Name::permuted, {terms.restrict(word, offered), route});
    word = terms.select(readable, permuted, Term::zero);
  }
  const Mask enabled = terms.bdd.intersect(state.exec(), control.enabled);
  return control.fills_with_zero ? enabled : terms.bdd.intersect(enabled, readable);
}

SmallVector<Mask, 4> partition_by_dpp(Terms& terms, Mask lanes, std::span<const Source> sources,
                                      bool only_clamps) {
  constexpr std::size_t max_parts = 16;
  SmallVector<Mask, 4> parts{lanes};
  for (const Source& source : sources) {
    const Term word = terms.restrict(source.words[0], lanes);
    if (terms[word].kind != Terms::Kind::select) continue;
    if (!only_clamps && !has_permuted_piece(terms, word)) continue;
    for (const Terms::Piece& piece : terms.pieces(word, lanes)) {
      if (!only_clamps && !terms.is(piece.value, Name::permuted)) continue;
      for (std::size_t index = parts.size(); index-- != 0;) {
        const Mask inside = terms.bdd.intersect(parts[index], piece.lanes);
        if (inside == Mask::none || inside == parts[index]) continue;
        parts.push_back(terms.bdd.subtract(std::exchange(parts[index], inside), inside));
      }
      if (parts.size() > max_parts) return {lanes};
    }
  }
  return parts;
}

}  // namespace wavehone::prover
