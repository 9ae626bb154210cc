#include "reference.h"

#include <algorithm>
#include <map>
#include <set>

#include "mc/llvm_target.h"

// NOLINTBEGIN(readability-identifier-naming)
namespace llvm {
struct AMDGPUSubtarget {
  enum Generation { GFX9 = 8, GFX10 = 9 };
};
}  // namespace llvm

namespace llvm::AMDGPU {
int getVOPe32(std::uint16_t opcode);
int getVOPe64(std::uint16_t opcode);
int getDPPOp32(std::uint16_t opcode);
int getDPPOp64(std::uint16_t opcode);
int getCommuteRev(std::uint16_t opcode);
int getCommuteOrig(std::uint16_t opcode);
int getSOPKOp(std::uint16_t opcode);
int getMFMASrcCVDstAGPROp(std::uint16_t opcode);
int getMFMAEarlyClobberOp(std::uint16_t opcode);
bool getMAIIsDGEMM(unsigned opcode);
bool getMAIIsGFX940XDL(unsigned opcode);
bool getWMMAIsXDL(unsigned opcode);
bool isDPMACCInstruction(unsigned opcode);
/// The names of src0, src1, src2 and the destination, and for VOPD those of its second half.
std::pair<const OpName*, const OpName*> getVGPRLoweringOperandTables(const MCInstrDesc& opcode);

namespace IsaInfo {
unsigned getMaxWavesPerEU(const MCSubtargetInfo* subtarget);
unsigned getNumWavesPerEUWithNumVGPRs(const MCSubtargetInfo* subtarget, unsigned count,
                                      unsigned dynamic_block_size);
unsigned getOccupancyWithNumSGPRs(unsigned count, unsigned max_waves,
                                  AMDGPUSubtarget::Generation generation);
}  // namespace IsaInfo
}  // namespace llvm::AMDGPU
// NOLINTEND(readability-identifier-naming)

namespace wavehone::reference {
namespace {

using namespace llvm::AMDGPU;

const llvm::MCSubtargetInfo& subtarget_of(const isa::Target& target) {
  static std::map<isa::Target, std::unique_ptr<llvm::MCSubtargetInfo>> known;
  auto& subtarget = known[target];
  if (!subtarget) {
    const mc::LlvmTarget& llvm = mc::LlvmTarget::get();
    subtarget = llvm.subtarget(
        {std::string(target.chip->name), fmt::format("+wavefrontsize{}", target.wave_size)},
        llvm.triple);
  }
  return *subtarget;
}

int commuted(std::uint16_t opcode) {
  if (!mc::LlvmTarget::get().instructions->get(opcode).isCommutable()) return -1;
  const int reversed = std::max(getCommuteRev(opcode), getCommuteOrig(opcode));
  return reversed < 0 ? opcode : reversed;
}

int look_up(std::uint16_t opcode, Relation relation) {
  switch (relation) {
    case Relation::short_form: return getVOPe32(opcode);
    case Relation::long_form: return getVOPe64(opcode);
    case Relation::short_dpp: return getDPPOp32(opcode);
    case Relation::long_dpp: return getDPPOp64(opcode);
    case Relation::commuted: return commuted(opcode);
    case Relation::immediate_form: return getSOPKOp(opcode);
    case Relation::agpr_form: return getMFMASrcCVDstAGPROp(opcode);
    case Relation::untied_form: break;
  }
  return getMFMAEarlyClobberOp(opcode);
}

}  // namespace

std::vector<isa::Target> targets() {
  std::vector<isa::Target> found;
  std::set<isa::Architecture> seen;
  for (const isa::Chip& chip : isa::chips()) {
    const bool is_first = seen.insert(chip.architecture).second;
    if (!is_first && !chip.name.ends_with("-generic")) continue;
    found.push_back(isa::Target::of(chip));
    if (is_first && found.back().has(isa::Feature::both_wave_sizes))
      found.push_back(isa::Target::of(chip, "+wavefrontsize64"));
  }
  return found;
}

std::string name_of(const isa::Target& target) {
  std::string name(target.chip->name);
  std::ranges::replace(name, '-', '_');
  return target == isa::Target::of(*target.chip) ? name : name + "_wave64";
}

std::optional<mc::OpcodeId> related(mc::OpcodeId opcode, Relation relation) {
  const int found = look_up(static_cast<std::uint16_t>(opcode), relation);
  if (found < 0 || found == UINT16_MAX) return {};  // a row with this column empty
  return static_cast<mc::OpcodeId>(found);
}

isa::MatrixClass matrix_class(mc::OpcodeId opcode, const isa::Target& target) {
  const auto number = static_cast<unsigned>(opcode);
  if (getMAIIsDGEMM(number)) return isa::MatrixClass::dgemm;
  const bool is_xdl = !target.is(isa::on::cdna3_up) || getMAIIsGFX940XDL(number);
  return is_xdl ? isa::MatrixClass::xdl : isa::MatrixClass::other;
}

std::optional<unsigned> latency(mc::OpcodeId opcode, const isa::Target& target) {
  const llvm::MCSubtargetInfo& subtarget = subtarget_of(target);
  const llvm::MCSchedClassDesc& kind = *subtarget.getSchedModel().getSchedClassDesc(
      mc::LlvmTarget::get().instructions->get(static_cast<unsigned>(opcode)).getSchedClass());
  if (!kind.isValid() || kind.isVariant()) return {};
  return static_cast<unsigned>(llvm::MCSchedModel::computeInstrLatency(subtarget, kind));
}

bool is_xdl_wmma(mc::OpcodeId opcode) { return getWMMAIsXDL(static_cast<unsigned>(opcode)); }

bool is_double_precision(mc::OpcodeId opcode) {
  return isDPMACCInstruction(static_cast<unsigned>(opcode));
}

std::optional<unsigned> msb_shift(mc::OpcodeId opcode, const mc::OperandInfo& slot) {
  const auto [first, second] = getVGPRLoweringOperandTables(
      mc::LlvmTarget::get().instructions->get(static_cast<unsigned>(opcode)));
  for (const OpName* names : {first, second}) {
    for (unsigned index = 0; names != nullptr && index < 4; ++index) {
      if (names[index] == static_cast<OpName>(slot.name)) return 2 * index;
    }
  }
  return {};
}

unsigned waves_with_vgprs(unsigned count, const isa::Target& target) {
  return IsaInfo::getNumWavesPerEUWithNumVGPRs(&subtarget_of(target), count, 0);
}

unsigned waves_with_sgprs(unsigned count, const isa::Target& target) {
  const unsigned most = IsaInfo::getMaxWavesPerEU(&subtarget_of(target));
  const auto generation =
      target.is(isa::on::gfx9) ? llvm::AMDGPUSubtarget::GFX9 : llvm::AMDGPUSubtarget::GFX10;
  return std::min(most, IsaInfo::getOccupancyWithNumSGPRs(count, most, generation));
}

}  // namespace wavehone::reference
