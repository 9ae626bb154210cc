#include "emulator/race/polling.h"

#include <optional>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

#include "emulator/bit_fields.h"
#include "emulator/operands.h"

namespace wavehone::emulator::race {
namespace {

using ir::Flag;
using ir::Instruction;
using ir::Role;

constexpr std::uint64_t max_loop_bytes = 128;

bool can_be_in_spin_loop(const Instruction* instruction) {
  if (instruction == nullptr || operation_name(*instruction).starts_with("S_BARRIER")) return false;
  const isa::Opcode& opcode = *instruction->opcode;
  const bool is_access = opcode.is(Flag::ds) || opcode.is_vector_memory();
  const bool stores =
      is_access && opcode.may_store && (opcode.slots.empty() || !opcode.slots[0].is_definition);
  return !stores || opcode.slots.size() < 2;  // cache control has at most one operand
}

/// A constant or a copied SGPR, which a compiler may rematerialise in the loop, changes no address.
bool advances_address(const Instruction& instruction, const Instruction& access) {
  if (operation_name(instruction).starts_with("V_MOV_B")) {
    const ir::Operand* source = instruction.find(Role::src0);
    if (source == nullptr || !source->is_register() || source->reg().is_scalar()) return false;
  }
  constexpr std::array roles{Role::vaddr, Role::saddr, Role::addr,
                             Role::srsrc, Role::sbase, Role::soffset};
  return llvm::any_of(roles, [&](Role role) {
    const ir::Operand* part = access.find(role);
    return part != nullptr && part->is_register() && instruction.writes(part->reg());
  });
}

bool spins(std::uint64_t head, std::uint64_t end, const Instruction& access, const Fetch& fetch) {
  bool sleeps = false;
  bool advances = false;
  for (std::uint64_t at = head; at < end; at += fetch(at)->size) {
    const Instruction* instruction = fetch(at);
    if (!can_be_in_spin_loop(instruction)) return false;
    sleeps = sleeps || operation_name(*instruction).starts_with("S_SLEEP");
    advances = advances || advances_address(*instruction, access);
  }
  return sleeps || !advances;
}

}  // namespace

bool is_polling(std::uint64_t address, const Fetch& fetch) {
  const Instruction& access = *fetch(address);
  llvm::SmallVector<std::uint64_t> copies;
  for (std::uint64_t at = address; at < address + max_loop_bytes;) {
    const Instruction* instruction = fetch(at);
    if (!can_be_in_spin_loop(instruction)) return false;
    if (instruction->opcode == access.opcode &&
        instruction->field(Role::offset) == access.field(Role::offset))
      copies.push_back(at);
    at += instruction->size;
    const std::string_view name = operation_name(*instruction);
    if (name != "S_BRANCH" && !name.starts_with("S_CBRANCH_")) continue;
    const std::uint64_t head = at + 4 * signed_field(instruction->field(Role::simm16), 16);
    const auto copy = llvm::lower_bound(copies, head);
    if (copy != copies.end() && at - head <= max_loop_bytes &&
        spins(head, at, *fetch(*copy), fetch))
      return true;
  }
  return false;
}

}  // namespace wavehone::emulator::race
