#include "mc/opcode_table.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <tuple>
#include <vector>

#include <llvm/CodeGen/TargetOpcodes.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>

#include "mc/llvm_target.h"
#include "support/lazy.h"
#include "support/text.h"

namespace wavehone::mc {
namespace {

const llvm::MCInstrInfo& instructions() { return *LlvmTarget::get().instructions; }

unsigned number_of(OpcodeId opcode) { return static_cast<unsigned>(opcode); }

/// LLVM renumbers operand names in each release, so each role is learnt from an example.
struct RoleExample {
  Role role;
  std::string_view opcode;
  std::int16_t operand;
};

constexpr std::string_view dual_fma = "V_DUAL_FMA_F32_e64_X_FMA_F32_e64_e96_gfx1250";

constexpr std::array examples = std::to_array<RoleExample>({
    {Role::vdst, "V_FMA_F32_e64", 0},
    {Role::src0_modifiers, "V_FMA_F32_e64", 1},
    {Role::src0, "V_FMA_F32_e64", 2},
    {Role::src1_modifiers, "V_FMA_F32_e64", 3},
    {Role::src1, "V_FMA_F32_e64", 4},
    {Role::src2_modifiers, "V_FMA_F32_e64", 5},
    {Role::src2, "V_FMA_F32_e64", 6},
    {Role::clamp, "V_FMA_F32_e64", 7},
    {Role::omod, "V_FMA_F32_e64", 8},
    {Role::op_sel, "V_PK_ADD_F16", 6},
    {Role::op_sel_hi, "V_PK_ADD_F16", 7},
    {Role::neg_lo, "V_PK_ADD_F16", 8},
    {Role::neg_hi, "V_PK_ADD_F16", 9},
    {Role::vdst_in, "V_WRITELANE_B32", 3},
    {Role::literal, "V_MADAK_F32", 3},
    {Role::old, "V_MOV_B32_dpp_gfx10", 1},
    {Role::dpp_ctrl, "V_MOV_B32_dpp_gfx10", 3},
    {Role::row_mask, "V_MOV_B32_dpp_gfx10", 4},
    {Role::bank_mask, "V_MOV_B32_dpp_gfx10", 5},
    {Role::bound_ctrl, "V_MOV_B32_dpp_gfx10", 6},
    {Role::fetch_inactive, "V_MOV_B32_dpp_gfx10", 7},
    {Role::dst_sel, "V_ADD_F32_sdwa", 7},
    {Role::dst_unused, "V_ADD_F32_sdwa", 8},
    {Role::cbsz, "V_MFMA_F32_4X4X1F32_e64", 4},
    {Role::abid, "V_MFMA_F32_4X4X1F32_e64", 5},
    {Role::blgp, "V_MFMA_F32_4X4X1F32_e64", 6},
    {Role::sparse_index, "V_SMFMAC_F32_16X16X32_F16_e64", 3},
    {Role::index_key, "V_SWMMAC_F32_16X16X32_F16_w32_twoaddr", 7},
    {Role::index_key, "V_SWMMAC_F32_16X16X32_F16_w64_twoaddr", 7},
    {Role::scale_src0, "V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_e64", 6},
    {Role::scale_src1, "V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_e64", 7},
    {Role::matrix_reuse, "V_WMMA_F32_16X16X32_F16_w32_twoaddr", 7},
    {Role::matrix_reuse, "V_WMMA_F32_16X16X32_F16_w32_twoaddr", 8},
    {Role::dual_vdst, dual_fma, 0},
    {Role::dual_vdst, dual_fma, 1},
    {Role::dual_src0, dual_fma, 3},
    {Role::dual_src1, dual_fma, 5},
    {Role::dual_src2, dual_fma, 7},
    {Role::dual_src0, dual_fma, 9},
    {Role::dual_src1, dual_fma, 11},
    {Role::dual_src2, dual_fma, 13},
    {Role::valu_wait, "DS_DIRECT_LOAD", 1},
    {Role::memory_wait, "DS_DIRECT_LOAD", 2},
    {Role::sdst, "S_MOVK_I32", 0},
    {Role::simm16, "S_MOVK_I32", 1},
    {Role::sdst_in, "S_BITSET0_B32", 2},
    {Role::sbase, "S_LOAD_DWORD_IMM", 1},
    {Role::vdata, "BUFFER_STORE_DWORD_OFFEN", 0},
    {Role::vaddr, "BUFFER_STORE_DWORD_OFFEN", 1},
    {Role::srsrc, "BUFFER_STORE_DWORD_OFFEN", 2},
    {Role::soffset, "BUFFER_STORE_DWORD_OFFEN", 3},
    {Role::offset, "BUFFER_STORE_DWORD_OFFEN", 4},
    {Role::cache_policy, "BUFFER_STORE_DWORD_OFFEN", 5},
    {Role::saddr, "GLOBAL_LOAD_DWORD_SADDR", 1},
    {Role::addr, "DS_WRITE2_B32", 0},
    {Role::data0, "DS_WRITE2_B32", 1},
    {Role::data1, "DS_WRITE2_B32", 2},
    {Role::gds, "DS_WRITE2_B32", 5},
    {Role::vaddr0, "IMAGE_SAMPLE_V4_V2_gfx10", 1},
    {Role::dmask, "IMAGE_SAMPLE_V4_V2_gfx10", 4},
});

std::uint8_t operand_name(OpcodeId opcode, std::int16_t operand) {
  return static_cast<std::uint8_t>(
      llvm::AMDGPU::getOperandIdxName(static_cast<std::uint16_t>(opcode), operand));
}

Role role_of(std::uint8_t name) {
  static const auto roles = [] {
    std::array<Role, 256> table{};
    for (const auto& [role, opcode, operand] : examples) {
      table.at(operand_name(find_opcode(opcode).value(), operand)) = role;
    }
    return table;
  }();
  return roles.at(name);
}

struct SourceKind {
  ValueType type;
  bool takes_inline;
  bool takes_literal;
};

/// LLVM's operand types from `OPERAND_FIRST_TARGET` on.
constexpr std::array source_kinds = std::to_array<SourceKind>({
    {ValueType::int32, true, true},
    {ValueType::int64, true, true},
    {ValueType::int16, true, true},
    {ValueType::float32, true, true},
    {ValueType::float64, true, true},
    {ValueType::bfloat16, true, true},
    {ValueType::float16, true, true},
    {ValueType::packed_bfloat16, true, true},
    {ValueType::packed_float16, true, true},
    {ValueType::splat_float16, true, true},
    {ValueType::packed_int16, true, true},
    {ValueType::packed_float16, false, true},
    {ValueType::packed_32, true, true},
    {ValueType::packed_32, true, true},
    // Inline constants only.
    {ValueType::int16, true, false},
    {ValueType::int32, true, false},
    {ValueType::int64, true, false},
    {ValueType::bfloat16, true, false},
    {ValueType::float16, true, false},
    {ValueType::float32, true, false},
    {ValueType::float64, true, false},
    {ValueType::packed_int16, true, false},
    {ValueType::packed_bfloat16, true, false},
    {ValueType::packed_float16, true, false},
    {ValueType::int32, true, false},  // a barrier's number
    // The K of the AK and MK forms.
    {ValueType::float32, false, true},
    {ValueType::float16, false, true},
    {ValueType::float64, false, true},
    // An MFMA's srcC in AGPRs.
    {ValueType::int32, true, false},
    {ValueType::float32, true, false},
    {ValueType::float64, true, false},
});

OperandInfo describe_slot(OpcodeId opcode, unsigned index, const llvm::MCSubtargetInfo& subtarget) {
  const llvm::MCInstrDesc& whole = instructions().get(number_of(opcode));
  const llvm::MCOperandInfo& info = whole.operands()[index];
  OperandInfo slot{
      .name = operand_name(opcode, static_cast<std::int16_t>(index)),
      .is_definition = index < whole.getNumDefs(),
      .is_early_clobber = whole.getOperandConstraint(index, llvm::MCOI::EARLY_CLOBBER) >= 0,
      .is_branch_offset = info.OperandType == llvm::MCOI::OPERAND_PCREL};
  slot.role = role_of(slot.name);
  if (const unsigned kind = info.OperandType - unsigned{llvm::MCOI::OPERAND_FIRST_TARGET};
      kind < source_kinds.size()) {
    slot.type = source_kinds.at(kind).type;
    slot.takes_inline = source_kinds.at(kind).takes_inline;
    slot.takes_literal = source_kinds.at(kind).takes_literal;
  }
  if (const int tied = whole.getOperandConstraint(index, llvm::MCOI::TIED_TO); tied >= 0) {
    slot.tied_to = static_cast<std::uint8_t>(tied);
  }
  const unsigned mode = subtarget.getHwMode(llvm::MCSubtargetInfo::HwMode_RegInfo);
  if (const int id = instructions().getOpRegClassID(info, mode); id >= 0) {
    slot.registers = static_cast<ClassId>(id);
  }
  return slot;
}

std::vector<Register> known_registers(llvm::ArrayRef<llvm::MCPhysReg> registers) {
  std::vector<Register> ours;
  for (const llvm::MCPhysReg each : registers) {
    if (const auto known = from_llvm(each)) ours.push_back(*known);
  }
  return ours;
}

/// LLVM's size counts the literal of an AK or MK form, and leaves out the separate addresses of an
/// image instruction, which follow it at four to a dword.
unsigned size_of(const InstrDesc& opcode, unsigned llvm_size) {
  const auto k = std::ranges::find_if(opcode.slots, &OperandInfo::is_implied_literal);
  if (llvm_size > 4 && k != opcode.slots.end())
    return llvm_size - (k->type == ValueType::float64 ? 8 : 4);
  const auto first = std::ranges::find(opcode.slots, Role::vaddr0, &OperandInfo::role);
  const auto end = std::ranges::find(opcode.slots, Role::srsrc, &OperandInfo::role);
  if (!opcode.flags.has(Flag::mimg) || first >= end) return llvm_size;
  return llvm_size + static_cast<unsigned>(align_up(end - first - 1, 4));
}

/// Several pseudo opcodes may share a real opcode, as the `_exact` and `_VBUFFER` forms do with the
/// plain buffer load. The lowest rank wins: the pseudo opcode that the real opcode is named after,
/// or else the shortest name. A real WMMA is named after its `_twoaddr` form, but has separate
/// fields for addend and destination.
std::tuple<bool, bool, std::size_t> mismatch_rank(OpcodeId pseudo, OpcodeId real) {
  const std::string_view name = name_of(pseudo);
  return {contains(name, "_twoaddr"), !name_of(real).starts_with(name), name.size()};
}

constexpr std::string_view lower_case = "abcdefghijklmnopqrstuvwxyz";

using IndexRange = std::ranges::iota_view<unsigned, unsigned>;

std::string_view name_at(unsigned number) { return instructions().getName(number); }

/// LLVM numbers the target-independent opcodes first, then the target's pseudo opcodes, then its
/// real opcodes. The last two ranges are each sorted by name.
struct OpcodeRanges {
  static const OpcodeRanges& get() {
    static const OpcodeRanges ranges;
    return ranges;
  }

  unsigned first_pseudo = llvm::TargetOpcode::GENERIC_OP_END + 1;
  unsigned first_real = *std::ranges::partition_point(
      IndexRange(first_pseudo, opcode_count()),
      [](unsigned number) { return instructions().get(number).isPseudo(); });
  IndexRange shared{0U, first_pseudo};
  IndexRange pseudos{first_pseudo, first_real};
  IndexRange reals{first_real, opcode_count()};
};

/// The opcodes of `sorted` whose names start with `prefix`.
IndexRange starting_with(std::string_view prefix, IndexRange sorted) {
  const auto found = std::ranges::equal_range(sorted, prefix, {}, [&](unsigned number) {
    return name_at(number).substr(0, prefix.size());
  });
  return {*found.begin(), *found.end()};
}

/// Suffixes of real opcodes' names that identify one encoding family. The first match counts.
constexpr std::array family_suffixes = std::to_array<std::pair<std::string_view, Family>>({
    {"_e32_gfx9", Family::gfx9},
    {"_e64_gfx9", Family::gfx9},
    {"_sdwa_gfx10", Family::gfx10_sdwa},
    {"_gfx10", Family::gfx10},
    {"_gfx11", Family::gfx11},
    {"_gfx12", Family::gfx12},
    {"_gfx1250", Family::gfx1250},
});

/// The encoding families that a real opcode may belong to.
IndexRange families_of(std::string_view real) {
  for (const auto& [suffix, family] : family_suffixes) {
    const auto number = static_cast<unsigned>(family);
    if (real.ends_with(suffix)) return {number, number + 1};
  }
  return {static_cast<unsigned>(Family::gfx8), static_cast<unsigned>(Family::gfx1250) + 1};
}

/// Calls `visit` with each of `pseudos` and each real opcode that encodes it in `families`.
template <typename Visit>
void for_each_encoding(IndexRange pseudos, IndexRange families, Visit visit) {
  for (const unsigned number : pseudos) {
    const auto pseudo = static_cast<OpcodeId>(number);
    for (const unsigned family : families) {
      if (const auto real = real_opcode(pseudo, static_cast<Family>(family))) visit(pseudo, *real);
    }
  }
}

void keep_best(std::optional<OpcodeId>& best, OpcodeId pseudo, OpcodeId real) {
  if (!best || mismatch_rank(pseudo, real) < mismatch_rank(*best, real)) best = pseudo;
}

}  // namespace

unsigned opcode_count() { return instructions().getNumOpcodes(); }

std::string_view name_of(OpcodeId opcode) { return instructions().getName(number_of(opcode)); }

std::string_view mnemonic_of(OpcodeId real) {
  const LlvmTarget& llvm = LlvmTarget::get();
  static const std::unique_ptr<llvm::MCInstPrinter> printer(llvm.target->createMCInstPrinter(
      llvm.triple, 0, *llvm.syntax, *llvm.instructions, *llvm.registers));
  llvm::MCInst instruction;
  instruction.setOpcode(number_of(real));
  const char* const start = printer->getMnemonic(instruction).first;
  const std::string_view text = start == nullptr ? "" : start;
  return text.substr(0, text.find_first_of(" \t"));
}

std::optional<OpcodeId> find_opcode(std::string_view name) {
  const OpcodeRanges& ranges = OpcodeRanges::get();
  for (const IndexRange sorted : {ranges.pseudos, ranges.reals}) {
    const auto found = std::ranges::lower_bound(sorted, name, {}, name_at);
    if (found != sorted.end() && name_at(*found) == name) return static_cast<OpcodeId>(*found);
  }
  const auto found = std::ranges::find(ranges.shared, name, name_at);
  return found == ranges.shared.end() ? std::nullopt : std::optional(static_cast<OpcodeId>(*found));
}

std::optional<OpcodeId> real_opcode(OpcodeId pseudo, Family family) {
  const int real =
      llvm::AMDGPU::getMCOpcode(static_cast<std::uint16_t>(pseudo), static_cast<unsigned>(family));
  if (real < 0 || static_cast<unsigned>(real) >= opcode_count()) return {};
  return static_cast<OpcodeId>(real);
}

// Inverting LLVM's whole map takes longer than most jobs, so the pseudo opcodes with the same
// operation name are tried first. An opcode that a later target renamed usually keeps its first two
// words, as V_ADD_NC_U32 does.
std::optional<OpcodeId> pseudo_opcode(OpcodeId real) {
  const OpcodeRanges& ranges = OpcodeRanges::get();
  if (number_of(real) < ranges.first_real) return {};
  const std::string_view name = name_of(real);
  const std::string_view operation =
      name.substr(0, name.rfind('_', name.find_first_of(lower_case)));
  const std::string_view first_words = name.substr(0, name.find('_', name.find('_') + 1));
  if (first_words == "V_DUAL") return {};  // VOPD has no pseudo opcodes
  const IndexRange families = families_of(name);
  for (const std::string_view prefix : {operation, first_words}) {
    std::optional<OpcodeId> best;
    for_each_encoding(starting_with(prefix, ranges.pseudos), families,
                      [&](OpcodeId pseudo, OpcodeId found) {
                        if (found == real) keep_best(best, pseudo, real);
                      });
    if (best) return best;
  }

  using Inverse = std::vector<std::optional<OpcodeId>>;
  // Never destroyed: a host's threads may still be at work when the process ends. No suffix stands
  // for gfx8, so that key is free for all families together.
  static const auto& by_first_family = *new LazyTable<std::uint16_t, Inverse>;
  const Inverse& pseudos = by_first_family.get(families.front(), [&] {
    Inverse of_real(opcode_count());
    for_each_encoding(ranges.pseudos, families, [&](OpcodeId pseudo, OpcodeId found) {
      keep_best(of_real[number_of(found)], pseudo, found);
    });
    return of_real;
  });
  return pseudos[number_of(real)];
}

InstrDesc describe(OpcodeId opcode, const llvm::MCSubtargetInfo& subtarget) {
  const llvm::MCInstrDesc& whole = instructions().get(number_of(opcode));
  InstrDesc description{.id = opcode,
                        .name = name_of(opcode),
                        .flags = std::bit_cast<Flags>(whole.TSFlags),
                        .is_pseudo = whole.isPseudo(),
                        .is_meta = whole.isMetaInstruction(),
                        .is_call = whole.isCall(),
                        .is_terminator = whole.isTerminator(),
                        .ends_flow = whole.isBarrier(),
                        .may_load = whole.mayLoad(),
                        .may_store = whole.mayStore(),
                        .has_side_effects = whole.hasUnmodeledSideEffects(),
                        .implicit_uses = known_registers(whole.implicit_uses()),
                        .implicit_definitions = known_registers(whole.implicit_defs())};
  for (unsigned index = 0; index < whole.getNumOperands(); ++index) {
    description.slots.push_back(describe_slot(opcode, index, subtarget));
  }
  description.size = size_of(description, whole.getSize());
  return description;
}

}  // namespace wavehone::mc
