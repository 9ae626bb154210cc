// Between instructions and their bytes.
#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>

#include "ir/instruction.h"
#include "isa/instruction_set.h"
#include "support/bytes.h"

namespace wavehone::ir {

/// Decodes each distinct encoding once: a kernel repeats few of them many times.
class Decoder {
 public:
  explicit Decoder(const isa::InstructionSet& set) : set_(set) {}

  /// The instruction at the start of `code`, or null. `code` must outlive the decoder.
  const Instruction* decode(ByteView code);

 private:
  const isa::InstructionSet& set_;
  std::unordered_map<ByteView, Instruction> known_;
};

/// Nothing unless the bytes decode to the same instruction again.
std::optional<Bytes> encode(const Instruction& instruction, const isa::InstructionSet& set);

}  // namespace wavehone::ir
