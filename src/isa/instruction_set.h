// The opcode rows of one target.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "isa/forms.h"
#include "isa/opcode.h"
#include "isa/target.h"
#include "mc/codec.h"
#include "support/lazy.h"

namespace wavehone::isa {

/// LLVM has tens of thousands of opcodes and a program uses a few hundred, so a row is filled when
/// it is first asked for. All threads share the sets, which live as long as the process.
class InstructionSet {
 public:
  static const InstructionSet& of(const Target& target);

  [[nodiscard]] const Target& target() const { return target_; }
  [[nodiscard]] const mc::Codec& codec() const { return codec_; }

  /// The row of a pseudo opcode, or of the pseudo opcode that a real one encodes.
  [[nodiscard]] const Opcode& row(mc::OpcodeId id) const;

  /// By LLVM's name, whether or not the target has it. Null if LLVM has no such opcode.
  [[nodiscard]] const Opcode* find(std::string_view name) const;

  [[nodiscard]] const Forms& forms(const Opcode& opcode) const;

  /// As assembly spells it, or "" if the target lacks the opcode.
  [[nodiscard]] const std::string& mnemonic(const Opcode& opcode) const;
  [[nodiscard]] bool is_available(const Opcode& opcode) const;

  /// The bytes of some instruction with this opcode, if the target has it. They may decode to
  /// another variant of the operation: the real form of a MIR-only one, or other image widths.
  [[nodiscard]] std::optional<Bytes> example(const Opcode& opcode) const;

  /// Every pseudo opcode, and every real opcode without one, that the target has.
  [[nodiscard]] std::vector<const Opcode*> all() const;

 private:
  explicit InstructionSet(const Target& target);

  [[nodiscard]] Opcode make_row(mc::OpcodeId id) const;
  [[nodiscard]] std::optional<mc::OpcodeId> real_opcode(const mc::InstrDesc& opcode) const;

  Target target_;
  mc::Codec codec_;
  LazyTable<mc::OpcodeId, Opcode> rows_;
  LazyTable<mc::OpcodeId, const Opcode*> rows_by_any_id_;
  LazyTable<mc::OpcodeId, Forms> forms_;
  LazyTable<mc::OpcodeId, bool> available_;
  LazyTable<mc::OpcodeId, std::string> mnemonics_;
};

/// Which of `opcode`'s slots is the operand `index` of `real`, a real opcode that encodes it.
std::optional<unsigned> matching_slot(const Opcode& opcode, const mc::InstrDesc& real,
                                      unsigned index);

}  // namespace wavehone::isa
