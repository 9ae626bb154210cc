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
  unsigned vgpr_msbs = 0;  ///< under which the operands were decoded
  formats::ElfPlace place{};
  ByteView bytes;
  Handler handler;                     ///< throws `Fault` if the instruction cannot be run
  DecodedInstruction* next = nullptr;  ///< the most recent successor, which saves most look-ups
  race::Footprint footprint;           ///< empty without race detection
  std::unique_ptr<ir::Instruction> resolved;  ///< with full VGPR numbers, unless `vgpr_msbs` is 0
};

class DecodeCache {
 public:
  DecodeCache(const formats::Image& image, const Memory& memory, const isa::Target& target,
              bool detects_races);

  /// Null if no code lies at `address`. An instruction is decoded once for each value of
  /// `Wave::vgpr_msbs` that it runs under, so that no handler needs to know of those bits.
  DecodedInstruction* at(std::uint64_t address, unsigned vgpr_msbs = 0);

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
  std::unordered_map<std::uint64_t, DecodedInstruction> decoded_;  ///< by address and MSBs
};

}  // namespace wavehone::emulator
