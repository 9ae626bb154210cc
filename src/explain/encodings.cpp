#include "explain/encodings.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "ir/encoding/codec.h"
#include "ir/encoding/select.h"
#include "mc/inline_constants.h"
#include "mc/register_classes.h"
#include "support/text.h"

namespace wavehone::explain {
namespace {

using isa::Flag;
using isa::Role;
using mc::Bank;
using mc::ValueType;

template <typename Key>
struct Name {
  Key key;
  std::string_view text;
};

/// An opcode may have several of these flags, so the most specific come first.
constexpr std::array format_names = std::to_array<Name<Flag>>({
    {Flag::sop1, "SOP1"},       {Flag::sop2, "SOP2"},     {Flag::sopc, "SOPC"},
    {Flag::sopk, "SOPK"},       {Flag::sopp, "SOPP"},     {Flag::smem, "SMEM"},
    {Flag::mubuf, "MUBUF"},     {Flag::mtbuf, "MTBUF"},   {Flag::vsample, "VSAMPLE"},
    {Flag::vimage, "VIMAGE"},   {Flag::mimg, "MIMG"},     {Flag::global, "GLOBAL"},
    {Flag::scratch, "SCRATCH"}, {Flag::flat, "FLAT"},     {Flag::ds, "DS"},
    {Flag::exp, "EXP"},         {Flag::ldsdir, "LDSDIR"}, {Flag::vinterp, "VINTERP"},
    {Flag::vop3p, "VOP3P"},     {Flag::mai, "VOP3P"},     {Flag::vop3, "VOP3"},
    {Flag::vintrp, "VINTRP"},   {Flag::sdwa, "SDWA"},     {Flag::dpp, "DPP"},
    {Flag::vop1, "VOP1"},       {Flag::vop2, "VOP2"},     {Flag::vopc, "VOPC"},
});

constexpr std::array operand_names = std::to_array<Name<Role>>({
    {Role::vdst, "vdst"},
    {Role::sdst, "sdst"},
    {Role::src0, "src0"},
    {Role::src1, "src1"},
    {Role::src2, "src2"},
    {Role::literal, "K"},
    {Role::simm16, "simm16"},
    {Role::vdata, "vdata"},
    {Role::vaddr, "vaddr"},
    {Role::vaddr0, "vaddr"},
    {Role::saddr, "saddr"},
    {Role::addr, "addr"},
    {Role::data0, "data0"},
    {Role::data1, "data1"},
    {Role::srsrc, "srsrc"},
    {Role::sbase, "sbase"},
    {Role::soffset, "soffset"},
});

constexpr std::array modifier_names = std::to_array<Name<Role>>({
    {Role::clamp, "clamp"},
    {Role::omod, "omod"},
    {Role::op_sel, "op_sel"},
    {Role::op_sel_hi, "op_sel_hi"},
    {Role::neg_lo, "neg_lo"},
    {Role::neg_hi, "neg_hi"},
    {Role::dpp_ctrl, "dpp_ctrl"},
    {Role::row_mask, "row_mask"},
    {Role::bank_mask, "bank_mask"},
    {Role::bound_ctrl, "bound_ctrl"},
    {Role::fetch_inactive, "fi"},
    {Role::dst_sel, "dst_sel"},
    {Role::dst_unused, "dst_unused"},
    {Role::offset, "offset"},
    {Role::dmask, "dmask"},
    {Role::cbsz, "cbsz"},
    {Role::blgp, "blgp"},
});

constexpr std::array type_names = std::to_array<Name<ValueType>>({
    {ValueType::int16, "16-bit integer"},
    {ValueType::int32, "32-bit integer"},
    {ValueType::int64, "64-bit integer"},
    {ValueType::float16, "f16"},
    {ValueType::bfloat16, "bf16"},
    {ValueType::float32, "f32"},
    {ValueType::float64, "f64"},
    {ValueType::packed_int16, "two 16-bit integers"},
    {ValueType::packed_float16, "two f16"},
    {ValueType::splat_float16, "two f16"},
    {ValueType::packed_bfloat16, "two bf16"},
    {ValueType::packed_32, "two 32-bit values"},
});

constexpr std::array bank_names =
    std::to_array<Name<Bank>>({{Bank::vgpr, "VGPR"}, {Bank::agpr, "AGPR"}, {Bank::sgpr, "SGPR"}});

template <typename Key, std::size_t Size>
std::string_view look_up(const std::array<Name<Key>, Size>& names, Key key) {
  const auto found = std::ranges::find(names, key, &Name<Key>::key);
  return found == names.end() ? std::string_view() : found->text;
}

/// "a", "a or b", "a, b or c".
std::string join_with_or(llvm::ArrayRef<std::string> choices) {
  if (choices.size() < 2) return choices.empty() ? "" : choices.front();
  return fmt::format("{} or {}", llvm::join(choices.drop_back(), ", "), choices.back());
}

std::string format_of(const isa::Opcode& opcode) {
  if (opcode.name.starts_with("V_DUAL_")) return "VOPD";
  // LLVM's flags for v_readlane and v_writelane date from when they had a short encoding.
  if (opcode.is(Flag::vop2) && opcode.size == 8 && !opcode.is({Flag::dpp, Flag::sdwa}))
    return "VOP3";
  const auto is_set = [&](const Name<Flag>& name) { return opcode.is(name.key); };
  const auto found = std::ranges::find_if(format_names, is_set);
  const std::string_view format = found == format_names.end() ? "other" : found->text;
  if (contains(opcode.name, "_nsa_")) return fmt::format("{} with separate addresses", format);
  if (!contains(opcode.name, "_dpp")) return std::string(format);
  const std::string_view dpp = contains(opcode.name, "_dpp8") ? "DPP8" : "DPP";
  return opcode.is_long() ? fmt::format("{} with {}", format, dpp) : std::string(dpp);
}

/// What one operand may be, apart from its width.
struct OperandChoices {
  std::string name;
  std::string access;
  EnumSet<Bank> banks;
  std::vector<std::string> others;
  std::vector<std::string> notes;

  bool operator==(const OperandChoices&) const = default;
};

/// Asks the encoding selector what an operand may be, by putting values into an example.
class OperandProber {
 public:
  OperandProber(ir::Instruction example, const isa::InstructionSet& set)
      : example_(std::move(example)), function_{.isa = &set} {
    // The example has every operand in the first register, which some destinations may not share.
    const std::vector<mc::OperandInfo>& slots = example_.opcode->slots;
    if (!slots.empty() && slots[0].is_early_clobber && example_.operands[0].reg().is_vector()) {
      mc::Register apart = example_.operands[0].reg();
      apart.first_half += 128;
      example_ = with(0, mc::Operand::of(apart));
    }
  }

  [[nodiscard]] OperandChoices choices(unsigned index) const {
    const mc::OperandInfo& slot = example_.opcode->slots[index];
    OperandChoices found;
    if (slot.registers) add_registers(index, found);
    const bool is_source = !slot.is_definition;
    if (is_source && slot.takes_inline &&
        allows(index, mc::Operand::inline_constant(mc::inline_codes()[0]))) {
      found.others.emplace_back("inline constant");
    }
    if (is_source && slot.takes_literal && allows(index, literal()))
      found.others.emplace_back("literal");
    if (!found.others.empty() && !example_.opcode->matrix) {
      found.notes.emplace_back(look_up(type_names, slot.type));
    }
    if (slot.is_branch_offset) found.others.emplace_back("label");
    if (found.banks.empty() && found.others.empty()) found.others.emplace_back("number");
    if (slot.is_early_clobber) {
      const bool accumulates = example_.opcode->is({Flag::mai, Flag::wmma, Flag::swmmac});
      found.notes.emplace_back(accumulates ? "overlaps no source, unless it is all of src2"
                                           : "overlaps no source");
    }
    return found;
  }

 private:
  /// Reuses the example's literal, if any, because an instruction has room for only one literal.
  [[nodiscard]] mc::Operand literal() const {
    const auto found = std::ranges::find_if(example_.operands, &ir::Operand::is_literal);
    return found == example_.operands.end() ? mc::Operand::literal(0x1234) : mc::Operand(*found);
  }

  [[nodiscard]] ir::Instruction with(unsigned index, mc::Operand value) const {
    ir::Instruction changed = example_;
    for (unsigned other = 0; other < changed.opcode->slots.size(); ++other) {
      if (other != index && changed.opcode->slots[other].tied_to != index) continue;
      changed.operands.set(other, {value, changed.operands[other].flags});
    }
    return changed;
  }

  [[nodiscard]] bool allows(unsigned index, mc::Operand value) const {
    return !ir::is_legal(example_, function_) || ir::is_legal(with(index, value), function_);
  }

  void add_registers(unsigned index, OperandChoices& found) const {
    const isa::Opcode& opcode = *example_.opcode;
    const mc::ClassId id = *opcode.slots[index].registers;
    const mc::RegisterClass registers = mc::describe(id);
    const auto at = [&](Bank bank, unsigned first) {
      mc::Register value = mc::Register::of(bank, first);
      // A 16-bit source names a whole SGPR.
      const unsigned least = bank == Bank::sgpr ? 2 : 1;
      value.halves = static_cast<std::uint8_t>(std::max(registers.halves, least));
      return value;
    };
    found.banks = registers.banks;
    if (!ir::has_bank(Bank::agpr, opcode, function_.target())) found.banks.remove(Bank::agpr);
    if (found.banks.has_all({Bank::vgpr, Bank::sgpr}) &&
        !allows(index, mc::Operand::of(at(Bank::sgpr, 0)))) {
      found.banks.remove(Bank::sgpr);
    }
    const Bank vector = found.banks.has(Bank::vgpr) ? Bank::vgpr : Bank::agpr;
    if (!found.banks.has(vector)) return;
    if (!mc::contains(id, at(vector, 1))) found.notes.emplace_back("starts at an even register");
    if (!mc::contains(id, at(vector, 128))) found.notes.emplace_back("below v128");
  }

  ir::Instruction example_;
  ir::Function function_;
};

/// Opcodes of one encoding that differ only in their operands' widths.
struct EncodingGroup {
  EncodingRow row;
  std::vector<OperandChoices> operands;
  std::vector<std::set<unsigned>> halves;  ///< each operand's widths, in 16-bit units
  std::vector<std::string> opcodes;
};

std::string name_of_operand(const isa::Opcode& opcode, const mc::OperandInfo& slot) {
  const std::string_view name = look_up(operand_names, slot.role);
  if (!name.empty()) return std::string(name);
  if (slot.is_definition) return "result";
  if (!opcode.is_image() || !slot.registers) return "source";
  return mc::describe(*slot.registers).banks.has(Bank::sgpr) ? "ssamp" : "vaddr";
}

std::string_view access_of(const isa::Opcode& opcode, unsigned index) {
  if (!opcode.slots[index].is_definition) return "reads";
  const auto is_tied_source = [&](const mc::OperandInfo& slot) {
    return slot.tied_to == index && slot.role != Role::old;
  };
  return opcode.has(isa::Trait::reads_destination) ||
                 std::ranges::any_of(opcode.slots, is_tied_source)
             ? "updates"
             : "writes";
}

EncodingGroup encoding_of(const isa::Opcode& opcode, const isa::InstructionSet& set) {
  const Bytes code = set.example(opcode).value();
  ir::Decoder decoder(set);
  const ir::Instruction& example = *decoder.decode(code);
  assert(example.opcode == &opcode);
  const OperandProber prober(example, set);
  const auto name_of = [](mc::Register each) { return mc::to_string(each); };

  EncodingGroup encoding{
      {.format = format_of(opcode),
       .size = opcode.size + (example.has_literal() ? 4 : 0),
       .implicit_reads = llvm::map_to_vector(opcode.implicit_uses, name_of),
       .implicit_writes = llvm::map_to_vector(opcode.implicit_definitions, name_of)}};
  for (unsigned index = 0; index < opcode.slots.size(); ++index) {
    const mc::OperandInfo& slot = opcode.slots[index];
    if (slot.role == Role::src0_modifiers) encoding.row.modifiers.emplace_back("source modifiers");
    if (const auto name = look_up(modifier_names, slot.role); !name.empty()) {
      encoding.row.modifiers.emplace_back(name);
    }
    const bool is_operand = slot.registers || slot.type != ValueType::none ||
                            slot.role == Role::simm16 || slot.role == Role::literal;
    if (!is_operand || slot.tied_to) continue;
    OperandChoices choices = prober.choices(index);
    choices.name = name_of_operand(opcode, slot);
    choices.access = access_of(opcode, index);
    encoding.operands.push_back(std::move(choices));
    encoding.halves.push_back({slot.registers ? mc::describe(*slot.registers).halves : 0});
  }
  return encoding;
}

/// "VGPR", "VGPR half", "2 or 4 VGPRs".
std::string registers_of(std::string_view bank, const std::set<unsigned>& halves) {
  if (halves == std::set{1U}) return fmt::format("{}{}", bank, bank == "SGPR" ? "" : " half");
  if (halves == std::set{2U}) return std::string(bank);
  const auto dwords = [](unsigned count) { return std::to_string((count + 1) / 2); };
  return fmt::format("{} {}s", join_with_or(llvm::map_to_vector(halves, dwords)), bank);
}

EncodingRow to_row(EncodingGroup encoding, bool has_fixed_widths) {
  for (std::size_t index = 0; index < encoding.operands.size(); ++index) {
    const OperandChoices& operand = encoding.operands[index];
    std::vector<std::string> accepted;
    for (const auto& [bank, name] : bank_names) {
      if (!operand.banks.has(bank)) continue;
      accepted.push_back(has_fixed_widths || bank == Bank::sgpr
                             ? registers_of(name, encoding.halves[index])
                             : fmt::format("{}s", name));
    }
    accepted.insert(accepted.end(), operand.others.begin(), operand.others.end());
    encoding.row.operands.push_back(
        {operand.name, operand.access, join_with_or(accepted), llvm::join(operand.notes, "; ")});
  }
  encoding.row.opcodes = std::move(encoding.opcodes);
  return std::move(encoding.row);
}

}  // namespace

std::vector<EncodingRow> describe_encodings(std::span<const isa::Opcode* const> opcodes,
                                            const isa::InstructionSet& set) {
  std::multimap<unsigned, EncodingGroup> by_size;
  for (const isa::Opcode* opcode : opcodes) {
    EncodingGroup encoding = encoding_of(*opcode, set);
    auto same = std::ranges::find_if(by_size, [&](const auto& other) {
      return other.second.row == encoding.row && other.second.operands == encoding.operands;
    });
    if (same == by_size.end()) same = by_size.emplace(encoding.row.size, encoding);
    EncodingGroup& group = same->second;
    group.opcodes.emplace_back(opcode->name);
    for (auto&& [all, own] : llvm::zip(group.halves, encoding.halves)) all.merge(own);
  }
  std::vector<EncodingRow> rows;
  rows.reserve(by_size.size());
  for (auto& [size, group] : by_size)
    rows.push_back(to_row(std::move(group), !opcodes.front()->is_image()));
  return rows;
}

}  // namespace wavehone::explain
