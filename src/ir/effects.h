// What an instruction does to registers, lanes, counters and memory. The prover and the emulator
// must not use this description: each keeps its own, so that an error here is caught.
#pragma once

#include <optional>

#include "ir/instruction.h"
#include "isa/counters.h"
#include "isa/reg_unit.h"

namespace wavehone::ir {

/// Whether the instruction may read and write any register: a call, a trap or a relative move.
inline bool clobbers_all_registers(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.is_call || opcode.control == isa::Control::call ||
         opcode.control == isa::Control::indirect_call ||
         opcode.traits.has({isa::Trait::sees_all_registers, isa::Trait::relative_registers});
}

/// The `old` operand of a DPP instruction that writes every lane, and so does not read it; or else
/// null. MIR requires that operand to be defined unless it is marked `undef`.
const Operand* unread_old_value(const Instruction& instruction, bool is_mir);

/// Whether the instruction reads dword `element` of the vector register in `slot`.
bool reads_element(const Instruction& instruction, unsigned slot, unsigned element);

/// The part of the register in operand `index` that the hardware reads or writes. Nothing for an
/// operand that only LLVM's description has.
std::optional<Register> touched_part(const Instruction& instruction, unsigned index);

/// Calls `visit(first, end, is_write)` for each range of register units that the instruction
/// accesses, reads first. A write that keeps part of a dword is also a read.
template <typename Visit>
void for_each_access(const Instruction& instruction, bool is_mir, Visit visit) {
  if (clobbers_all_registers(instruction)) {
    for (const bool is_write : {false, true}) visit(0, isa::max_reg_units, is_write);
    return;
  }
  const auto add = [&](Register value, bool is_write) {
    const isa::RegUnit first = isa::unit_of(value);
    if (!value.is_virtual()) visit(first, first + value.dwords(), is_write);
  };
  const Operand* unread = unread_old_value(instruction, is_mir);
  for_each_read(instruction, [&](Register each) {
    // Skip the old value only once: another operand may name the same register.
    if (unread != nullptr && unread->is(each)) {
      unread = nullptr;
    } else {
      add(each, false);
    }
  });
  for_each_write(instruction, [&](Register each) {
    if (each.halves == 1) add(each, false);
  });
  for_each_write(instruction, [&](Register each) { add(each, true); });
}

/// Whether the instruction may read vector registers in inactive lanes.
bool reads_inactive_lanes(const Instruction& instruction);
/// Whether each active lane of a result is overwritten, or else read as the old value.
bool writes_every_active_lane(const Instruction& instruction);
/// Whether the instruction may write vector registers in inactive lanes.
bool ignores_exec(const Instruction& instruction);

/// The counters that the instruction increments.
isa::CounterEvents counter_events(const Instruction& instruction, const isa::Target& target);
/// The counts that the instruction waits for before it issues, if they are known.
std::optional<isa::Wait> wait_of(const Instruction& instruction, const isa::Target& target);

using isa::AccessKind;
using isa::AddressSpace;

struct MemAccess {
  EnumSet<AddressSpace> spaces;        ///< flat accesses and direct-to-LDS loads have two
  AccessKind kind = AccessKind::load;  ///< a direct-to-LDS load is a load, though it writes LDS
  bool has_scope = false;  ///< has scope or coherence bits, or goes to GDS; hints do not count
  unsigned bytes = 0;      ///< per lane; 0 if unknown
};

/// Nothing for exports, and for DS instructions that only move data between lanes.
std::optional<MemAccess> memory_access(const Instruction& instruction, const isa::Target& target);

/// Whether no memory access may cross the instruction: a barrier, an atomic, a cache operation, an
/// access with a scope, a message, a call, a sleep, a read of a clock, or a write to a hardware
/// register. Traps and inline assembly count as calls.
bool is_fence(const Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::ir
