#include "isa/instruction_set.h"

#include <algorithm>
#include <map>

#include "isa/matrix.h"
#include "isa/names.h"
#include "isa/traits.h"
#include "mc/catalogue.h"
#include "mc/inline_constants.h"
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
bool has_names(const mc::Description& real) {
  return std::ranges::any_of(real.slots, [](const auto& slot) { return slot.role != Role::other; });
}

mc::Operand example_operand(const mc::Slot& slot) {
  if (slot.registers) {
    if (const auto example = mc::example_of(*slot.registers)) return mc::Operand::of(*example);
  }
  if (slot.takes_literal) return mc::Operand::literal(0x1234);
  if (slot.takes_inline) return mc::Operand::inline_constant(mc::inline_codes().front());
  constexpr std::int64_t row_broadcast = 0x150;  // the only control that 64-bit DPP has
  return mc::Operand::field(slot.role == Role::dpp_ctrl ? row_broadcast + 1 : 0);
}

}  // namespace

const InstructionSet& InstructionSet::of(const Target& target) {
  thread_local std::map<Target, InstructionSet> sets;
  return sets.try_emplace(target, target).first->second;
}

InstructionSet::InstructionSet(const Target& target)
    : target_(target), machine_(processor_for(target)) {}

std::optional<mc::OpcodeId> InstructionSet::real_opcode(const mc::Description& opcode) const {
  if (!opcode.is_pseudo) return opcode.id;
  // The mac form of an MFMA differs only in what it tells the register allocator.
  const auto untied =
      opcode.flags.has(Flag::mai) ? replace_first(opcode.name, "_mac_", "_") : std::nullopt;
  const mc::OpcodeId pseudo = untied ? mc::find_opcode(*untied).value() : opcode.id;
  for (const mc::Family family : target_.families()) {
    if (const auto real = mc::real_opcode(pseudo, family)) return real;
  }
  return {};
}

Opcode InstructionSet::make_row(mc::OpcodeId id) const {
  Opcode row{machine_.describe(id)};
  row.stem = stem_of(row.name);
  row.mir_slots = row.slots.size();
  row.real = real_opcode(row);
  row.control = control_of(row);
  row.traits = traits_of(row);
  row.other_half = other_half_of(row, target_);
  row.matrix = matrix_of(row, target_);
  if (row.real) {
    const mc::Description& real = machine_.describe(*row.real);
    row.size = real.size;
    for (unsigned index = 0; index < real.slots.size(); ++index) {
      if (!matching_slot(row, real, index)) row.slots.push_back(real.slots[index]);
    }
  }
  for (auto* registers : {&row.implicit_uses, &row.implicit_definitions}) {
    std::ranges::replace(*registers, mc::named::vcc, target_.lane_mask(mc::named::vcc));
  }
  return row;
}

const Opcode& InstructionSet::row(mc::OpcodeId id) const {
  if (!machine_.describe(id).is_pseudo) id = mc::pseudo_opcode(id).value_or(id);
  const auto known = rows_.find(id);
  return known != rows_.end() ? known->second : rows_.emplace(id, make_row(id)).first->second;
}

const Opcode* InstructionSet::find(std::string_view name) const {
  const std::optional<mc::OpcodeId> id = mc::find_opcode(name);
  return id ? &row(*id) : nullptr;
}

const Forms& InstructionSet::forms(const Opcode& opcode) const {
  const auto known = forms_.find(opcode.id);
  if (known != forms_.end()) return known->second;
  return forms_.emplace(opcode.id, find_forms(opcode, *this)).first->second;
}

// An encoding family spans several processors. The decoder knows which of them has an opcode, so we
// encode an example and see whether the same operation comes back.
std::optional<Bytes> InstructionSet::example(const Opcode& opcode) const {
  if (!opcode.real || machine_.describe(*opcode.real).is_pseudo) return {};
  mc::Instruction instruction{*opcode.real};
  for (const mc::Slot& slot : machine_.describe(*opcode.real).slots) {
    instruction.operands.push_back(example_operand(slot));
  }
  std::optional<Bytes> code = machine_.encode(instruction);
  const std::optional<mc::Decoded> decoded = code ? machine_.decode(*code) : std::nullopt;
  if (!decoded || decoded->size != code->size()) return {};
  const Opcode& found = row(decoded->instruction.opcode);
  if (operation_of(found.name) != operation_of(opcode.name)) return {};
  if (!opcode.is_pseudo && found.id != opcode.id) return {};
  return code;
}

const std::string& InstructionSet::mnemonic(const Opcode& opcode) const {
  const auto [entry, is_new] = mnemonics_.try_emplace(opcode.id);
  if (is_new) {
    const std::string text = machine_.print(example(opcode).value_or(""));
    entry->second = text.substr(0, text.find(' '));
  }
  return entry->second;
}

std::vector<const Opcode*> InstructionSet::all() const {
  std::vector<const Opcode*> available;
  for (unsigned number = 0; number < mc::opcode_count(); ++number) {
    const auto id = static_cast<mc::OpcodeId>(number);
    if (!mc::pseudo_opcode(id) && is_available(row(id))) available.push_back(&row(id));
  }
  return available;
}

std::optional<unsigned> matching_slot(const Opcode& opcode, const mc::Description& real,
                                      unsigned index) {
  if (real.id == opcode.id || !has_names(real)) {
    return index < opcode.slots.size() ? std::optional(index) : std::nullopt;
  }
  const auto found = std::ranges::find(opcode.slots, real.slots[index].name, &mc::Slot::name);
  if (found == opcode.slots.end()) return {};
  return static_cast<unsigned>(found - opcode.slots.begin());
}

}  // namespace wavehone::isa
