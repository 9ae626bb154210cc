// Where the bytes of one section went.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace wavehone {

/// Maps offsets in a section before an edit to offsets after it. Order is kept, so both lookups are
/// monotonic. They differ where padding now parts two pieces that used to touch.
class AddressMap {
 public:
  struct Piece {
    std::uint64_t old_start;
    std::uint64_t old_size;
    std::uint64_t new_start;
    std::uint64_t new_size;
  };

  /// Pieces come in ascending order. Bytes between two pieces follow the earlier one.
  void add(const Piece& piece);

  /// The new offset of what began at `offset`: a label, a line table row, the start of a range.
  [[nodiscard]] std::uint64_t start(std::uint64_t offset) const;

  /// The new end of what ended at `offset`. A range that was empty must use `start` for both ends.
  [[nodiscard]] std::uint64_t end(std::uint64_t offset) const;

  /// An instruction that has left the order. To `start` and `end` it was erased at its old place
  /// and inserted at its new one. These come in the order of their new places.
  void add_moved(const Piece& piece) {
    moved_.push_back(piece);
    identity_ = false;
  }
  [[nodiscard]] std::span<const Piece> moved() const { return moved_; }

  [[nodiscard]] bool is_identity() const { return identity_; }

 private:
  std::vector<Piece> pieces_;
  std::vector<Piece> moved_;
  bool identity_ = true;
};

}  // namespace wavehone
