#include "mc/llvm_target.h"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include <llvm/ADT/DenseMap.h>

#include "support/name_cache.h"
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

/// LLVM stops at an unknown feature with a warning on stderr, and goes on.
void check_features(const Processor& processor, const llvm::MCSubtargetInfo& plain) {
  for (const std::string_view feature : split(processor.features, ',')) {
    const auto is_it = [&](const auto& known) { return feature.substr(1) == known.Key; };
    if ((feature[0] != '+' && feature[0] != '-') ||
        std::ranges::none_of(plain.getAllProcessorFeatures(), is_it)) {
      fail("unknown feature '{}' in --mattr; features look like +wavefrontsize64 or -xnack",
           feature);
    }
  }
}

/// A tuple's name lists its elements, of which only the first and the last need reading.
std::optional<Register> register_named(std::string_view name) {
  const std::size_t first_end = name.find('_');
  const bool is_tuple = first_end != std::string_view::npos && name.substr(1).starts_with("GPR") &&
                        name.substr(first_end + 2).starts_with("GPR");
  if (!is_tuple) return parse_register(name);
  const std::optional<Register> first = parse_register(name.substr(0, first_end));
  const bool has_last = parse_register(name.substr(name.rfind('_') + 1)).has_value();
  if (!first || !has_last) return {};
  return first->element(0, static_cast<unsigned>(std::ranges::count(name, '_')) + 1);
}

/// The class that lists each numbered register of this bank and width, in order.
std::string class_name_for(Register physical) {
  const char bank = physical.is_scalar() ? 'S' : physical.bank == Bank::vgpr ? 'V' : 'A';
  const bool is_vector_tuple = !physical.is_scalar() && physical.dwords() > 1;
  return fmt::format("{}{}_{}", bank, is_vector_tuple ? "Reg" : "GPR", 16 * physical.halves);
}

llvm::MCRegister find_in_class(Register physical) {
  const llvm::MCRegisterInfo& info = *LlvmTarget::get().registers;
  thread_local NameCache<std::span<const llvm::MCPhysReg>> classes;
  const std::string name = class_name_for(physical);
  const std::span<const llvm::MCPhysReg> members = classes.get(name, [&] {
    for (const llvm::MCRegisterClass& each : info.regclasses()) {
      if (name == info.getRegClassName(&each)) return std::span(each.begin(), each.end());
    }
    return std::span<const llvm::MCPhysReg>();
  });
  // A vector tuple may start anywhere, which spares the search.
  if (physical.index() < members.size() && from_llvm(members[physical.index()]) == physical)
    return members[physical.index()];
  const auto found = std::ranges::partition_point(members, [&](llvm::MCPhysReg member) {
    const std::optional<Register> ours = from_llvm(member);
    return ours && ours->first_half < physical.first_half;
  });
  return found != members.end() && from_llvm(*found) == physical ? *found : 0;
}

/// To read the names of all of LLVM's registers takes longer than most files do. So a numbered one
/// is looked up in its class, and for another the names are read only as far as need be.
class RegisterIndex {
 public:
  llvm::MCRegister find(Register physical) {
    const auto key = std::bit_cast<std::uint64_t>(physical);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    if (!physical.is_scalar() || physical.end_index() <= named::sgpr_count) {
      if (const llvm::MCRegister member = find_in_class(physical)) return known_[key] = member;
    }
    const llvm::MCRegisterInfo& info = *LlvmTarget::get().registers;
    for (; unread_ < info.getNumRegs() && !known_.contains(key); ++unread_) {
      if (const auto ours = register_named(info.getName(unread_)))
        known_.try_emplace(std::bit_cast<std::uint64_t>(*ours), unread_);
    }
    return known_[key];
  }

 private:
  llvm::DenseMap<std::uint64_t, llvm::MCRegister> known_;
  unsigned unread_ = 1;
};

}  // namespace

const LlvmTarget& LlvmTarget::get() {
  // Never destroyed: a host's threads may still be at work when the process ends.
  static const LlvmTarget& llvm = *new LlvmTarget(load_target());
  return llvm;
}

std::unique_ptr<llvm::MCSubtargetInfo> LlvmTarget::subtarget(const Processor& processor,
                                                             const llvm::Triple& of) const {
  std::unique_ptr<llvm::MCSubtargetInfo> info(target->createMCSubtargetInfo(of, processor.cpu, ""));
  check_features(processor, *info);
  info.reset(target->createMCSubtargetInfo(of, processor.cpu, processor.features));
  return info;
}

std::optional<Register> from_llvm(llvm::MCRegister value) {
  const llvm::MCRegisterInfo& info = *LlvmTarget::get().registers;
  thread_local std::vector<Register> known(info.getNumRegs());
  Register& ours = known.at(value.id());
  if (ours.halves == 0) {
    ours = register_named(info.getName(llvm::AMDGPU::mc2PseudoReg(value))).value_or(Register{});
  }
  return ours.halves == 0 ? std::nullopt : std::optional(ours);
}

llvm::MCRegister to_llvm(Register physical) {
  thread_local RegisterIndex index;
  return index.find(physical);
}

}  // namespace wavehone::mc
