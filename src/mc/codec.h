// Decodes, encodes and prints single instructions of one processor.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mc/instr_desc.h"
#include "mc/operand.h"
#include "support/bytes.h"
#include "support/llvm.h"

namespace wavehone::mc {

struct Processor {
  std::string cpu;
  std::string features;  ///< as `--mattr` takes them
};

/// A real opcode with its operands in LLVM's order.
struct Instruction {
  OpcodeId opcode{};
  SmallVector<Operand, 16> operands;
};

/// For each operand of an instruction, the high bits of its VGPR's number, which no encoding holds.
/// Empty if they are all 0.
using VgprHighBits = std::vector<std::uint8_t>;

struct Decoded {
  Instruction instruction;
  unsigned size = 0;
};

/// Safe to share between threads.
class Codec {
 public:
  /// Throws `Error` for a feature that LLVM does not know.
  explicit Codec(const Processor& processor);
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  ~Codec();

  [[nodiscard]] const InstrDesc& describe(OpcodeId opcode) const;

  /// The instruction at the start of `code`.
  [[nodiscard]] std::optional<Decoded> decode(ByteView code) const;

  /// LLVM's encoder checks nothing: ask `ir::encodings` for what is legal.
  [[nodiscard]] std::optional<Bytes> encode(const Instruction& instruction) const;

  /// The instruction at the start of `code` as assembly, or "" if there is none. A VGPR with high
  /// bits is annotated with its whole number, as in `v2 /*v258*/`.
  [[nodiscard]] std::string print(ByteView code, const VgprHighBits& high_bits = {}) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace wavehone::mc
