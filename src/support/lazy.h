// Thread-safe lazy initialisation.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace wavehone {

/// Lock-free: racing threads may each call `make`, and the first result wins. So `make` may use
/// other lazy values.
template <typename T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete value_.load(); }

  template <typename Make>
  [[nodiscard]] const T& get(Make make) const {
    const T* known = value_.load(std::memory_order_acquire);
    return known != nullptr ? *known : fill(make);
  }

 private:
  template <typename Make>
  [[nodiscard, gnu::noinline]] const T& fill(Make make) const {
    std::unique_ptr<const T> made(new T(make()));
    const T* earlier = nullptr;
    return value_.compare_exchange_strong(earlier, made.get()) ? *made.release() : *earlier;
  }

  mutable std::atomic<const T*> value_ = nullptr;
};

/// A `Lazy` for each value of a 16-bit key, allocated in pages on first use.
template <typename Key, typename T>
  requires(sizeof(Key) == sizeof(std::uint16_t))
class LazyTable {
 public:
  template <typename Make>
  [[nodiscard]] const T& get(Key key, Make make) const {
    const auto index = static_cast<std::size_t>(key);
    return pages_[index / page_size].get([] { return Page(); })[index % page_size].get(make);
  }

 private:
  static constexpr std::size_t page_size = 256;
  using Page = std::array<Lazy<T>, page_size>;

  std::array<Lazy<Page>, page_size> pages_;
};

}  // namespace wavehone
