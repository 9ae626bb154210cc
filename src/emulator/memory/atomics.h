// What the atomic instructions of every memory compute.
#pragma once

#include <cstdint>
#include <string_view>

#include "emulator/wave.h"

namespace wavehone::emulator::memory {

struct AtomicSources {
  std::uint64_t old = 0;
  std::uint64_t data = 0;
  std::uint64_t second = 0;
  unsigned bits = 32;
  FloatRules rules;
};

struct Atomic {
  std::string_view name;      ///< as global, buffer and scalar instructions of 32 bits spell it
  std::string_view lds_name;  ///< "#" stands for both "32" and "64"
  /// The value to store.
  std::uint64_t (*compute)(const AtomicSources&) = nullptr;
  unsigned sources = 1;
};

const Atomic* find_memory_atomic(std::string_view name);
const Atomic* find_lds_atomic(std::string_view name);

}  // namespace wavehone::emulator::memory
