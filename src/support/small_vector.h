// A vector that keeps its first few elements in place.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <vector>

namespace wavehone {

/// Allocates only beyond `Capacity` elements, which most instructions' operands never reach.
template <typename T, std::size_t Capacity>
  requires std::is_trivially_copyable_v<T>
class SmallVector {
 public:
  SmallVector() = default;
  SmallVector(std::initializer_list<T> elements) {
    for (const T& element : elements) push_back(element);
  }

  [[nodiscard]] std::size_t size() const { return spilled_.empty() ? size_ : spilled_.size(); }
  [[nodiscard]] bool empty() const { return size() == 0; }

  T* begin() { return spilled_.empty() ? in_place_.data() : spilled_.data(); }
  T* end() { return begin() + size(); }
  [[nodiscard]] const T* begin() const {
    return spilled_.empty() ? in_place_.data() : spilled_.data();
  }
  [[nodiscard]] const T* end() const { return begin() + size(); }

  T& operator[](std::size_t index) {
    assert(index < size());
    return begin()[index];
  }
  const T& operator[](std::size_t index) const {
    assert(index < size());
    return begin()[index];
  }
  T& back() { return (*this)[size() - 1]; }
  [[nodiscard]] const T& back() const { return (*this)[size() - 1]; }

  void push_back(T element) {
    if (spilled_.empty() && size_ < Capacity) {
      in_place_[size_++] = element;
      return;
    }
    if (spilled_.empty()) spilled_.assign(in_place_.begin(), in_place_.end());
    spilled_.push_back(element);
  }

  friend bool operator==(const SmallVector& left, const SmallVector& right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end());
  }

 private:
  std::array<T, Capacity> in_place_{};
  std::uint32_t size_ = 0;
  std::vector<T> spilled_;
};

}  // namespace wavehone
