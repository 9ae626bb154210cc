// Between instructions and their bytes.
#pragma once

#include <memory>
#include <optional>

#include "ir/instruction.h"
#include "isa/instruction_set.h"
#include "support/bytes.h"

namespace wavehone::ir {

/// Caches each distinct encoding, because kernels repeat a few encodings many times. The decoders
/// of one thread share the cache, so a decoder must stay on the thread that made it.
class Decoder {
 public:
  explicit Decoder(const isa::InstructionSet& set);

  /// The instruction at the start of `code`, or null. It lives as long as the decoder.
  const Instruction* decode(ByteView code);

 private:
  struct Known;

  const isa::InstructionSet& set_;
  std::shared_ptr<Known> known_;
};

/// Returns nothing unless the bytes decode to the same instruction again, but for the high bits of
/// VGPR numbers, which no encoding holds.
std::optional<Bytes> encode(const Instruction& instruction, const isa::InstructionSet& set);

}  // namespace wavehone::ir
