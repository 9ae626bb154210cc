#include "mc/llvm_target.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <vector>

#include <llvm/ADT/DenseMap.h>

#include "mc/target_name.h"
#include "support/text.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void LLVMInitializeAMDGPUTargetInfo();
void LLVMInitializeAMDGPUTargetMC();
void LLVMInitializeAMDGPUAsmParser();
void LLVMInitializeAMDGPUDisassembler();
}
// NOLINTEND(readability-identifier-naming)

namespace wavehone::mc {
namespace {

LlvmTarget load_target() {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUDisassembler();

  LlvmTarget llvm{.triple = llvm::Triple("amdgcn-amd-amdhsa")};
  std::string error;
  llvm.target = llvm::TargetRegistry::lookupTarget(llvm.triple, error);
  if (llvm.target == nullptr) fail("LLVM has no AMDGPU target: {}", error);
  llvm.instructions.reset(llvm.target->createMCInstrInfo());
  llvm.registers.reset(llvm.target->createMCRegInfo(llvm.triple));
  llvm.syntax.reset(llvm.target->createMCAsmInfo(*llvm.registers, llvm.triple, llvm.options));
  return llvm;
}

/// LLVM ignores an unknown feature, with only a warning on stderr.
void check_features(const Processor& processor, const llvm::MCSubtargetInfo& plain) {
  for (const std::string_view feature : split(processor.features, ',')) {
    const auto matches = [&](const auto& known) { return feature.substr(1) == known.Key; };
    if ((feature[0] != '+' && feature[0] != '-') ||
        std::ranges::none_of(plain.getAllProcessorFeatures(), matches)) {
      fail("unknown feature '{}' in --mattr; features look like +wavefrontsize64 or -xnack",
           feature);
    }
  }
}

/// Of a tuple's name, such as "VGPR4_VGPR5_VGPR6", only the first and the last number are read.
std::optional<Register> register_named(std::string_view name) {
  unsigned first = 0;
  unsigned last = 0;
  if (!name.substr(1).starts_with("GPR") ||
      std::from_chars(name.begin() + 4, name.end(), first).ec != std::errc() ||
      std::from_chars(name.begin() + name.rfind('R') + 1, name.end(), last).ptr != name.end())
    return parse_register(name);
  const Bank bank = name[0] == 'S' ? Bank::sgpr : name[0] == 'V' ? Bank::vgpr : Bank::agpr;
  if (bank == Bank::sgpr && last >= named::sgpr_count) return {};
  return Register::of(bank, first, last - first + 1);
}

/// The map between LLVM's register numbers and our registers, in both directions.
struct RegisterMap {
  static const RegisterMap& get() {
    static const RegisterMap& map = *new RegisterMap(*LlvmTarget::get().registers);
    return map;
  }

  explicit RegisterMap(const llvm::MCRegisterInfo& info) : ours(info.getNumRegs()) {
    for (unsigned id = 1; id < ours.size(); ++id) {
      const llvm::MCRegister generic = llvm::AMDGPU::mc2PseudoReg(id);
      ours[id] = register_named(info.getName(generic));
      if (ours[id]) theirs.try_emplace(std::bit_cast<std::uint64_t>(*ours[id]), generic);
    }
  }

  std::vector<std::optional<Register>> ours;
  llvm::DenseMap<std::uint64_t, llvm::MCRegister> theirs;
};

}  // namespace

const LlvmTarget& LlvmTarget::get() {
  // Never destroyed: a host's threads may still be at work when the process ends.
  static const LlvmTarget& llvm = *new LlvmTarget(load_target());
  return llvm;
}

std::unique_ptr<llvm::MCSubtargetInfo> LlvmTarget::subtarget(const Processor& processor,
                                                             const llvm::Triple& of) const {
  const std::string_view cpu = llvm_processor_for(processor.cpu);
  std::unique_ptr<llvm::MCSubtargetInfo> info(target->createMCSubtargetInfo(of, cpu, ""));
  check_features(processor, *info);
  info.reset(target->createMCSubtargetInfo(of, cpu, processor.features));
  return info;
}

std::optional<Register> from_llvm(llvm::MCRegister value) {
  return RegisterMap::get().ours.at(value.id());
}

llvm::MCRegister to_llvm(Register physical) {
  return RegisterMap::get().theirs.lookup(std::bit_cast<std::uint64_t>(physical));
}

}  // namespace wavehone::mc
