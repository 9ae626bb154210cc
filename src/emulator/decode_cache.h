// Fetches instructions by address, and hands each to its unit once.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "emulator/handlers.h"
#include "formats/object/loader.h"
#include "ir/encoding/codec.h"

namespace wavehone::emulator {

struct Step {
  std::uint64_t address = 0;
  formats::ElfPlace place{};
  ByteView bytes;
  Action action;         ///< throws `Fault` if the instruction cannot be run
  Step* next = nullptr;  ///< the last to have followed it, which saves most look-ups
};

class Code {
 public:
  Code(const formats::Image& image, const Memory& memory, const isa::Target& target);

  /// Null if no code lies at `address`.
  Step* at(std::uint64_t address);

  /// As assembly.
  [[nodiscard]] std::string text_of(const Step& step) const;

 private:
  const formats::Image& image_;
  const Memory& memory_;
  const isa::InstructionSet& set_;
  ir::Decoder decoder_;
  std::unordered_map<std::uint64_t, Step> steps_;
};

}  // namespace wavehone::emulator
