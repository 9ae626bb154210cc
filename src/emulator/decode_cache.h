// Fetches instructions by address, and decodes each instruction to a handler only once.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

#include "emulator/handlers.h"
#include "emulator/profile/profiler.h"
#include "emulator/race/footprint.h"
#include "formats/object/loader.h"
#include "ir/encoding/codec.h"

namespace wavehone::emulator {

struct DecodedInstruction {
  std::uint64_t address = 0;
  formats::ElfPlace place{};
  ByteView bytes;
  Handler handler;                     ///< throws `Fault` if the instruction cannot be run
  DecodedInstruction* next = nullptr;  ///< the most recent successor, which saves most look-ups
  race::Footprint footprint;           ///< empty without race detection
};

class DecodeCache {
 public:
  DecodeCache(const formats::Image& image, const Memory& memory, const isa::Target& target,
              bool detects_races);

  /// Null if no code lies at `address`.
  DecodedInstruction* at(std::uint64_t address);

  /// Disassembles the instruction.
  [[nodiscard]] std::string text_of(const DecodedInstruction& decoded) const;

  /// If set, instruments each instruction that is decoded from then on.
  std::unique_ptr<Profiler> profiler;

 private:
  void add_footprint(DecodedInstruction& decoded, const ir::Instruction& instruction);

  const formats::Image& image_;
  const Memory& memory_;
  const isa::InstructionSet& set_;
  ir::Decoder decoder_;
  bool detects_races_;
  std::unordered_map<std::uint64_t, DecodedInstruction> by_address_;
};

}  // namespace wavehone::emulator
