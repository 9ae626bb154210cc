#include "support/address_map.h"

#include <algorithm>
#include <cassert>

namespace wavehone {
namespace {

std::uint64_t map_through(const AddressMap::Piece& piece, std::uint64_t offset) {
  const std::uint64_t inside = offset - piece.old_start;
  if (inside < piece.old_size) return piece.new_start + std::min(inside, piece.new_size);
  return piece.new_start + piece.new_size + (inside - piece.old_size);
}

}  // namespace

void AddressMap::add(const Piece& piece) {
  identity_ = identity_ && piece.old_start == piece.new_start && piece.old_size == piece.new_size;
  if (!pieces_.empty()) {
    Piece& last = pieces_.back();
    assert(piece.old_start >= last.old_start + last.old_size);
    if (last.old_size == last.new_size && piece.old_size == piece.new_size &&
        piece.old_start == last.old_start + last.old_size &&
        piece.new_start == last.new_start + last.new_size) {
      last.old_size += piece.old_size;
      last.new_size += piece.new_size;
      return;
    }
  }
  pieces_.push_back(piece);
}

std::uint64_t AddressMap::start(std::uint64_t offset) const {
  const auto after = std::ranges::upper_bound(pieces_, offset, {}, &Piece::old_start);
  return after == pieces_.begin() ? offset : map_through(*std::prev(after), offset);
}

std::uint64_t AddressMap::end(std::uint64_t offset) const {
  const auto after = std::ranges::lower_bound(pieces_, offset, {}, &Piece::old_start);
  return after == pieces_.begin() ? offset : map_through(*std::prev(after), offset);
}

}  // namespace wavehone
