// LLVM's AMDGPU target, for the files of this folder alone.
#pragma once

#include <memory>
#include <optional>

#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>

#include "mc/codec.h"

// LLVM does not install the target's headers, but its libraries export these functions.
// tests/unit/mc/llvm_drift_test.cpp fails if one of them changes its meaning.
// NOLINTBEGIN(readability-identifier-naming)
namespace llvm {
class MCTargetExpr;
}
namespace llvm::AMDGPU {
enum class OpName : std::uint8_t;
int getMCOpcode(std::uint16_t pseudo, unsigned family);
OpName getOperandIdxName(std::uint16_t opcode, std::int16_t operand);
MCRegister getMCReg(MCRegister generic, const MCSubtargetInfo& subtarget);
MCRegister mc2PseudoReg(MCRegister of_subtarget);
/// AMDGPUMCExpr::createLit. A `modifier` of 1 is `lit(value)`, and 2 `lit64(value)`. Neither ever
/// becomes inline.
/// The result is no `MCExpr*` until it is converted: that base lies behind a vtable pointer.
const MCTargetExpr* createLit(int modifier, std::int64_t value, MCContext& context) __asm__(
    "_ZN4llvm12AMDGPUMCExpr9createLitENS_11LitModifierElRNS_9MCContextE");
}  // namespace llvm::AMDGPU
// NOLINTEND(readability-identifier-naming)

namespace wavehone::mc {

/// The tables that all processors share. Safe to use from any thread.
struct LlvmTarget {
  static const LlvmTarget& get();

  [[nodiscard]] std::unique_ptr<llvm::MCSubtargetInfo> subtarget(const Processor& processor,
                                                                 const llvm::Triple& of) const;

  llvm::Triple triple;
  const llvm::Target* target = nullptr;
  llvm::MCTargetOptions options;
  std::unique_ptr<llvm::MCInstrInfo> instructions;
  std::unique_ptr<llvm::MCRegisterInfo> registers;
  std::unique_ptr<llvm::MCAsmInfo> syntax;
};

std::optional<Register> from_llvm(llvm::MCRegister value);

/// The register as LLVM's classes hold it, or no register if LLVM has no such tuple.
llvm::MCRegister to_llvm(Register physical);

InstrDesc describe(OpcodeId opcode, const llvm::MCSubtargetInfo& subtarget);

}  // namespace wavehone::mc
