// Maps the offsets of one section from before an edit to after it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace wavehone {

/// Both look-ups are monotonic. They differ where padding now separates two adjacent pieces.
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

  /// Records a moved instruction, which `start` and `end` treat as erased and inserted again. Calls
  /// come in the order of the new offsets.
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
