#include "isa/instruction_set.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "isa/alu_ops.h"
#include "isa/counters.h"
#include "isa/dpp_forms.h"
#include "isa/matrix.h"
#include "isa/names.h"
#include "isa/traits.h"
#include "mc/inline_constants.h"
#include "mc/opcode_table.h"
#include "mc/register_classes.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

/// The hardware reads register halves whichever syntax the author used, so we always decode them.
mc::Processor processor_for(const Target& target) {
  return {std::string(target.chip->name),
          fmt::format("+wavefrontsize{}{}", target.wave_size,
                      target.has(Feature::true16) ? ",+real-true16" : "")};
}

/// Real scalar opcodes have no operand names, and keep their pseudo opcode's order.
bool has_names(const mc::InstrDesc& real) {
  return std::ranges::any_of(real.slots, [](const auto& slot) { return slot.role != Role::other; });
}

/// The opcodes of an F8F6F4 MFMA differ in the formats of A and B, which their names give in this
/// order, and which `cbsz` and `blgp` encode.
std::int64_t matrix_format(std::string_view name, Role role) {
  constexpr std::string_view marker = "F8F6F4";
  const std::size_t at = name.find(marker);
  if (at == std::string_view::npos) return 0;
  const std::string_view format =
      split(name.substr(at + marker.size()), '_').at(role == Role::cbsz ? 0 : 1);
  return '8' - format.back();  // 0 for f8, 2 for f6, 4 for f4
}

bool is_wide_dpp(const Opcode& opcode) {
  return opcode.is(Flag::dpp) && std::ranges::any_of(opcode.slots, [](const mc::OperandInfo& slot) {
           if (!slot.registers) return false;
           const mc::RegisterClass registers = mc::describe(*slot.registers);
           return registers.banks.has(mc::Bank::vgpr) && registers.halves > 2;
         });
}

bool needs_agpr_data(const Opcode& opcode) {
  if (!opcode.is_vector_memory() && !opcode.is(Flag::ds)) return false;
  return std::ranges::any_of(opcode.slots, [](const mc::OperandInfo& slot) {
    return slot.registers && mc::describe(*slot.registers).banks == mc::Bank::agpr;
  });
}

std::int64_t example_field(const Opcode& opcode, Role role) {
  constexpr std::int64_t row_broadcast_1 = 0x151;  // the only kind of control that 64-bit DPP has
  switch (role) {
    case Role::cbsz:
    case Role::blgp: return matrix_format(opcode.name, role);
    case Role::dpp_ctrl: return is_wide_dpp(opcode) ? row_broadcast_1 : 0;
    case Role::fetch_inactive: return contains(opcode.name, "_dpp8") ? dpp8_marker : 0;
    case Role::offset: return opcode.is(Flag::smem) ? 4 : 0;  // with 0 it is another opcode
    default: return 0;
  }
}

mc::Operand example_operand(const Opcode& opcode, const mc::OperandInfo& slot) {
  if (slot.registers) {
    if (const auto example = mc::example_of(*slot.registers)) return mc::Operand::of(*example);
  }
  if (slot.takes_literal) return mc::Operand::literal(0x1234);
  if (slot.takes_inline) return mc::Operand::inline_constant(mc::inline_codes().front());
  return mc::Operand::field(example_field(opcode, slot.role));
}

/// An image opcode's operation and encoding family: "IMAGE_LOAD" and "gfx10" of
/// "IMAGE_LOAD_V4_V2_nsa_gfx10". Its widths are not encoded, but follow from other fields.
std::pair<std::string_view, std::string_view> image_operation(std::string_view name) {
  const std::string_view operation = operation_of(name);
  const std::size_t family = name.find("gfx");
  return {operation.substr(0, operation.find("_V")),
          family == std::string_view::npos ? "" : name.substr(family)};
}

/// Whether the decoder's `found` is `meant`, or a variant that differs only in MIR.
bool is_same_operation(const Opcode& meant, const Opcode& found) {
  if (meant.is_image()) return image_operation(meant.name) == image_operation(found.name);
  if (!meant.is_pseudo) {
    return meant.id == found.id || replace_first(meant.name, "_fake16", "_t16") == found.name;
  }
  // gfx11 gave the name v_interp_p2_f32 to a new instruction.
  return meant.operation == found.operation && meant.is(Flag::vinterp) == found.is(Flag::vinterp);
}

/// gfx9's decoder gives gfx8's LDS opcodes, which read M0. LLVM has twins of them that do not.
mc::OpcodeId row_of_real(mc::OpcodeId real) {
  const mc::OpcodeId pseudo = mc::pseudo_opcode(real).value_or(real);
  if (!mc::name_of(pseudo).starts_with("DS_")) return pseudo;
  const auto twin = mc::find_opcode(fmt::format("{}_gfx9", mc::name_of(pseudo)));
  return twin && mc::real_opcode(*twin, mc::Family::gfx8) ? *twin : pseudo;
}

/// The pseudo opcodes, and the real ones that have none.
std::vector<mc::OpcodeId> opcodes_with_rows() {
  std::vector<mc::OpcodeId> ids;
  for (unsigned number = 0; number < mc::opcode_count(); ++number) {
    const auto id = static_cast<mc::OpcodeId>(number);
    if (!mc::pseudo_opcode(id)) ids.push_back(id);
  }
  return ids;
}

void index_roles(Opcode& row) {
  for (std::size_t index = row.slots.size(); index-- > 0;) {
    row.slots_by_role.at(static_cast<std::size_t>(row.slots[index].role)) =
        static_cast<std::uint8_t>(index);
  }
}

}  // namespace

const InstructionSet& InstructionSet::of(const Target& target) {
  // Never destroyed: a host's threads may still be at work when the process ends.
  static auto& sets = *new std::map<Target, Lazy<InstructionSet>>;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  return sets[target].get([&] { return InstructionSet(target); });
}

InstructionSet::InstructionSet(const Target& target)
    : target_(target), codec_(processor_for(target)) {}

std::optional<mc::OpcodeId> InstructionSet::real_opcode(const mc::InstrDesc& opcode) const {
  if (!opcode.is_pseudo) return opcode.id;
  // The mac form of an MFMA differs only in what it tells the register allocator.
  const auto untied =
      opcode.flags.has(Flag::mai) ? replace_first(opcode.name, "_mac_", "_") : std::nullopt;
  const mc::OpcodeId pseudo = untied ? mc::find_opcode(*untied).value() : opcode.id;
  for (const mc::Family family : target_.families()) {
    // gfx9 has a second encoding of an SGPR offset, which assemblers never choose.
    const std::optional<mc::OpcodeId> real = mc::real_opcode(pseudo, family);
    if (real && !mc::name_of(*real).ends_with("_alt_gfx9")) return real;
  }
  return {};
}

Opcode InstructionSet::make_row(mc::OpcodeId id) const {
  Opcode row{codec_.describe(id)};
  index_roles(row);
  row.operation = operation_of(row.name);
  row.stem = stem_of(row.name);
  row.mir_slots = row.slots.size();
  row.real = real_opcode(row);
  fill_traits(row, target_);
  row.matrix = matrix_of(row, target_);
  row.kinds = kinds_of(row);
  row.alu_op = alu_op_of(row);
  row.wait_counters = wait_counters_of(row);
  if (row.real) {
    const mc::InstrDesc& real = codec_.describe(*row.real);
    row.size = real.size;
    for (unsigned index = 0; index < real.slots.size(); ++index) {
      if (!matching_slot(row, real, index)) row.slots.push_back(real.slots[index]);
      row.real_slots.push_back(matching_slot(row, real, index).value());
    }
    index_roles(row);
  }
  row.memory = memory_op_of(row);
  for (auto* registers : {&row.implicit_uses, &row.implicit_definitions}) {
    std::ranges::replace(*registers, mc::named::vcc, target_.lane_mask(mc::named::vcc));
  }
  return row;
}

const Opcode& InstructionSet::row(mc::OpcodeId id) const {
  return *rows_by_any_id_.get(id, [&] {
    const mc::OpcodeId own = codec_.describe(id).is_pseudo ? id : row_of_real(id);
    return &rows_.get(own, [&] { return make_row(own); });
  });
}

const Opcode* InstructionSet::find(std::string_view name) const {
  const std::optional<mc::OpcodeId> id = mc::find_opcode(name);
  return id ? &row(*id) : nullptr;
}

const Forms& InstructionSet::forms(const Opcode& opcode) const {
  return forms_.get(opcode.id, [&] { return find_forms(opcode, *this); });
}

// An encoding family spans several processors. The decoder knows which of them has an opcode, so we
// encode an example and see whether the same operation comes back.
std::optional<Bytes> InstructionSet::example(const Opcode& opcode) const {
  if (!opcode.real || codec_.describe(*opcode.real).is_pseudo) return {};
  // The decoder accepts these forms on any target of a family.
  if ((is_wide_dpp(opcode) || needs_agpr_data(opcode)) && !target_.is(on::cdna2_up)) return {};
  mc::Instruction instruction{*opcode.real};
  for (const mc::OperandInfo& slot : codec_.describe(*opcode.real).slots) {
    instruction.operands.push_back(example_operand(opcode, slot));
  }
  const std::optional<Bytes> code = codec_.encode(instruction);
  const std::optional<mc::Decoded> decoded = code ? codec_.decode(*code) : std::nullopt;
  if (!decoded || decoded->size != code->size()) return {};
  if (!is_same_operation(opcode, row(decoded->instruction.opcode))) return {};
  // The example's fields may call for fewer addresses than it has.
  return opcode.is_image() ? codec_.encode(decoded->instruction) : code;
}

bool InstructionSet::is_available(const Opcode& opcode) const {
  return available_.get(opcode.id, [&] { return example(opcode).has_value(); });
}

const std::string& InstructionSet::mnemonic(const Opcode& opcode) const {
  return mnemonics_.get(opcode.id, [&] {
    const std::string text = codec_.print(example(opcode).value_or(""));
    return text.substr(0, text.find(' '));
  });
}

std::vector<const Opcode*> InstructionSet::all() const {
  // The same on every target, and slow to find. Never destroyed, like the sets.
  static const auto& ids = *new std::vector(opcodes_with_rows());
  std::vector<const Opcode*> available;
  for (const mc::OpcodeId id : ids) {
    const Opcode& opcode = rows_.get(id, [&] { return make_row(id); });
    if (is_available(opcode)) available.push_back(&opcode);
  }
  return available;
}

std::optional<unsigned> matching_slot(const Opcode& opcode, const mc::InstrDesc& real,
                                      unsigned index) {
  if (real.id == opcode.id || !has_names(real)) {
    return index < opcode.slots.size() ? std::optional(index) : std::nullopt;
  }
  const auto found =
      std::ranges::find(opcode.slots, real.slots[index].name, &mc::OperandInfo::name);
  if (found == opcode.slots.end()) return {};
  return static_cast<unsigned>(found - opcode.slots.begin());
}

}  // namespace wavehone::isa
