// Copies the caller's memory into the emulator's buffers, and the results back.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "driver/run/compare_runs.h"
#include "emulator/launch.h"

namespace wavehone::api {

/// An argument, or memory that pointers reach, in terms of the caller's addresses.
struct HostArgument {
  emulator::Argument meaning;  ///< without a buffer's bytes, or the target of an alias
  ByteView buffer;             ///< for an alias, empty and at the address that it points to
  char* writable = nullptr;    ///< the buffer again, if it is `inout`
  formats::ElementType element;
  std::vector<std::size_t> pointers;  ///< the offsets at which its bytes hold addresses
};

/// A snapshot of the caller's memory. Writable buffers that overlap become one emulator buffer.
class HostMemory {
 public:
  /// Throws `Error` for a pointer that lies in no buffer.
  explicit HostMemory(const std::vector<HostArgument>& given);

  [[nodiscard]] const std::vector<emulator::Argument>& arguments() const { return arguments_; }
  [[nodiscard]] std::vector<driver::Output> outputs() const;
  /// Throws `Error`, and writes nothing, if the kernel changed shared memory that is only input.
  void write_back(emulator::LaunchResult outcome) const;

 private:
  struct Place {
    std::uint32_t buffer = 0;
    std::uint64_t offset = 0;
  };

  void place_buffers();
  void place_overlapping(std::span<const std::uint32_t> group, std::uintptr_t end);
  [[nodiscard]] Place translate(std::uintptr_t address, std::size_t holder) const;
  void translate_pointers(std::uint32_t index);
  [[nodiscard]] std::string title_of(std::size_t index) const;

  std::vector<HostArgument> given_;
  std::vector<emulator::Argument> arguments_;  ///< one for each of `given_`, then merged buffers
  std::vector<Place> places_;                  ///< where the bytes of each of `given_` lie
};

}  // namespace wavehone::api
