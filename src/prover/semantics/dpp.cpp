// What a DPP control does to src0, and to the lanes that are written.
#include <algorithm>
#include <array>

#include "prover/semantics/sources.h"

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

}  // namespace

Mask apply_dpp(SymbolicState& state, Source& source) {
  Terms& terms = state.terms;
  const ir::Instruction& instruction = state.instruction();
  const std::int64_t code = instruction.field(Role::dpp_ctrl);
  const Mask offered = instruction.field(Role::fetch_inactive) != 0 ? Mask::all : state.exec();
  const Term route = terms.operation(
      Name::readable, {terms.constant(static_cast<std::uint32_t>(code)),
                       terms.word_of_lanes(offered, 0), terms.word_of_lanes(offered, 1)});
  const bool is_total =
      offered == Mask::all && std::ranges::any_of(total_controls, [&](auto range) {
        return code >= range.first && code <= range.second;
      });
  const Mask readable =
      is_total ? Mask::all : terms.lanes_of(terms.part(route, 0, true), terms.part(route, 1, true));
  for (Term& word : source.words) {
    const Term permuted = terms.operation(Name::permuted, {terms.restrict(word, offered), route});
    word = terms.select(readable, permuted, Term::zero);
  }
  const Mask enabled = terms.bdd.intersect(
      state.exec(),
      enabled_lanes(terms, instruction.field(Role::row_mask), instruction.field(Role::bank_mask)));
  return instruction.field(Role::bound_ctrl) != 0 ? enabled
                                                  : terms.bdd.intersect(enabled, readable);
}

SmallVector<Mask, 4> partition_by_dpp(Terms& terms, Mask lanes, std::span<const Source> sources) {
  constexpr std::size_t max_parts = 16;
  SmallVector<Mask, 4> parts{lanes};
  for (const Source& source : sources) {
    const Term word = terms.restrict(source.words[0], lanes);
    if (terms[word].kind != Terms::Kind::select || !has_permuted_piece(terms, word)) continue;
    for (const Terms::Piece& piece : terms.pieces(word, lanes)) {
      if (!terms.is(piece.value, Name::permuted)) continue;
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
