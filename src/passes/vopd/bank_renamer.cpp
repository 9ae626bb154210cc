#include "passes/vopd/bank_renamer.h"

#include <algorithm>

#include "analysis/register_usage.h"
#include "regalloc/register_file.h"

namespace wavehone::passes {

using ir::Position;
using regalloc::LiveRegMatrix;
using regalloc::OperandRef;

BankRenamer::BankRenamer(ir::Editor& editor, const formats::Document& document)
    : editor_(editor),
      webs_(regalloc::find_webs(analysis::DefUse(editor.function()))),
      refs_(webs_.webs.size()),
      matrix_(webs_.end) {
  const ir::Function& function = editor.function();
  limit_ = regalloc::budget_of(function, analysis::registers_named(function)).vgprs;
  for (const OperandRef& ref : webs_.operand_refs) {
    refs_[ref.web].push_back(ref);
    webs_.webs[ref.web].is_pinned |= !document.is_movable(function, function[ref.at]);
  }
  for (regalloc::WebIndex web = 0; web < webs_.webs.size(); ++web)
    matrix_.take(masks_of(web, false), webs_.webs[web].original.unit());
}

std::span<const OperandRef> BankRenamer::refs_at(Position at) const {
  return std::ranges::equal_range(webs_.operand_refs, at, {}, &OperandRef::at);
}

/// Widened to whole instructions, a web shares no register with another operand of its own.
BankRenamer::Masks BankRenamer::masks_of(regalloc::WebIndex web, bool is_widened) const {
  const regalloc::SlotIndex odd = is_widened ? 1 : 0;
  const regalloc::Tuple& tuple = webs_.webs[web].tuple;
  Masks masks;
  for (unsigned column = 0; column < tuple.width(); ++column) {
    for (const regalloc::Segment& each : tuple.columns[column])
      LiveRegMatrix::add_masks(column, each.start & ~odd, (each.end + odd) & ~odd, masks, 0);
  }
  return masks;
}

std::optional<BankRenamer::Move> BankRenamer::find(Position at, unsigned slot, unsigned other,
                                                   unsigned banks, Position first,
                                                   std::span<const Move> others) const {
  const std::span<const OperandRef> refs = refs_at(at);
  const auto ref = std::ranges::find(refs, slot, &OperandRef::slot);
  if (ref == refs.end() || std::ranges::count(others, ref->web, &Move::web) != 0) return {};
  const regalloc::Web& web = webs_.webs[ref->web];
  if (web.is_pinned || web.tuple.width() != 1 || web.tuple.parity) return {};
  Masks masks = masks_of(ref->web, true);
  LiveRegMatrix::add_masks(0, slot_of(first), slot_of(at) + 2, masks, masks.size());
  const unsigned last = isa::first_vector_unit + limit_ - 1;
  for (auto unit = matrix_.first_free(masks, isa::first_vector_unit, last, 1); unit;
       unit = matrix_.first_free(masks, *unit + 1, last, 1)) {
    const unsigned index = *unit - isa::first_vector_unit;
    if (index % banks != other % banks && std::ranges::count(others, index, &Move::index) == 0)
      return Move{ref->web, index};
  }
  return {};
}

bool BankRenamer::concerns(const Move& move, Position at, unsigned slot) const {
  return std::ranges::any_of(refs_at(at), [&](const OperandRef& each) {
    return each.slot == slot && each.web == move.web;
  });
}

void BankRenamer::apply(const Move& move) {
  regalloc::PhysReg& place = webs_.webs[move.web].original;
  const Masks masks = masks_of(move.web, false);
  matrix_.release(masks, place.unit());
  place.index = move.index;
  matrix_.take(masks, place.unit());
  for (const OperandRef& ref : refs_[move.web]) {
    editor_.set_operand(ref.at, ref.slot,
                        {ir::Operand::of(mc::Register::of(mc::Bank::vgpr, move.index)),
                         editor_[ref.at].operands[ref.slot].flags});
  }
}

void BankRenamer::lock(Position first, Position second) {
  Masks masks;
  LiveRegMatrix::add_masks(0, slot_of(first), slot_of(second) + 2, masks, 0);
  for (const Position at : {first, second}) {
    for (const OperandRef& ref : refs_at(at)) {
      regalloc::Web& web = webs_.webs[ref.web];
      web.is_pinned = true;
      if (at == second) matrix_.take(masks, web.original.unit() + ref.column);
    }
  }
}

}  // namespace wavehone::passes
