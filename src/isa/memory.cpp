#include "isa/memory.h"

#include "isa/names.h"
#include "isa/opcode.h"

namespace wavehone::isa {
namespace {

using enum AddressSpace;

/// The first part of an opcode's name that is listed here gives the bytes of one element.
constexpr std::array widths = std::to_array<NameRow<unsigned>>({
    {1, "BYTE UBYTE SBYTE B8 I8 U8"},
    {2, "SHORT USHORT SSHORT B16 I16 U16"},
    {4, "DWORD B32 I32 U32 F32"},
    {8, "DWORDX2 X2 B64 I64 U64 F64"},
    {12, "DWORDX3 B96"},
    {16, "DWORDX4 B128"},
    {32, "DWORDX8"},
    {64, "DWORDX16"},
});

EnumSet<AddressSpace> spaces_of(const Opcode& opcode) {
  if (opcode.is(Flag::smem) || opcode.operation == "S_ICACHE_INV") return scalar;
  if (opcode.is({Flag::ds, Flag::ldsdir})) return lds;
  if (!opcode.is_vector_memory()) return {};
  const bool is_flat = opcode.is(Flag::flat) && !opcode.is({Flag::global, Flag::scratch});
  return is_flat || opcode.kinds.has(Kind::load_to_lds) ? EnumSet{lds, vector} : vector;
}

/// LLVM lists direct-to-LDS loads, prefetches and samples without a result as loading and storing.
std::optional<AccessKind> kind_of(const Opcode& opcode) {
  using enum AccessKind;
  if (contains(opcode.name, "_PREFETCH_")) return cache_op;
  if (opcode.kinds.has(Kind::load_to_lds)) return contains(opcode.name, "_LOAD_") ? load : store;
  if (opcode.may_load && opcode.may_store)
    return !opcode.is_image() || opcode.is({Flag::atomic_return, Flag::atomic_no_return}) ? atomic
                                                                                          : load;
  if (opcode.may_load || opcode.may_store) return opcode.may_load ? load : store;
  // What remains either maintains a cache, or returns something that is not in memory.
  const bool has_result = !opcode.slots.empty() && opcode.slots[0].is_definition;
  return has_result || opcode.is(Flag::ds) ? std::nullopt : std::optional(cache_op);
}

unsigned element_bytes(const Opcode& opcode, AccessKind kind) {
  const bool is_special = opcode.is(Flag::ds) && opcode.has_side_effects;  // GWS and BVH stacks
  if (kind == AccessKind::cache_op || opcode.is_image() || opcode.is(Flag::tensor_counter) ||
      is_special)
    return 0;
  for (const std::string_view part : split(opcode.operation, '_')) {
    if (const unsigned bytes = look_up(widths, part)) return bytes;
  }
  return kind == AccessKind::atomic ? 4 : 0;
}

}  // namespace

MemoryOp memory_op_of(const Opcode& opcode) {
  const EnumSet<AddressSpace> spaces = spaces_of(opcode);
  const std::optional<AccessKind> kind = spaces.empty() ? std::nullopt : kind_of(opcode);
  if (!kind) return {};
  MemoryOp memory{spaces, *kind, element_bytes(opcode, *kind)};
  if (opcode.is(Flag::ds) && !opcode.slot_of(Role::offset)) {
    memory.pair_stride = memory.bytes * (contains(opcode.name, "ST64") ? 64 : 1);
    memory.bytes *= 2;
  }
  // A d16 load that keeps the other half of its destination has a tied operand for that half.
  const auto is_tied = [](const mc::OperandInfo& slot) { return slot.tied_to.has_value(); };
  const bool is_narrow =
      opcode.may_store
          ? !opcode.may_load && (memory.bytes == 1 || memory.bytes == 2)
          : contains(opcode.name, "_D16") && std::ranges::any_of(opcode.slots, is_tied);
  if (is_narrow) memory.half = Half::low;
  if (contains(opcode.name, "_D16_HI")) memory.half = Half::high;
  return memory;
}

// Source: the cache policy bits in each ISA manual. The other bits are temporal hints: slc, nt, th,
// and gfx11's dlc. In an atomic, glc (which gfx942 calls sc0) asks for the old value.
unsigned scope_bits(const Opcode& opcode, const Target& target) {
  constexpr unsigned dlc = 0x4;
  constexpr unsigned scc = 0x10;  // sc1 from gfx942 on
  constexpr unsigned scope = 0x18;
  if (target.is(on::gfx12)) return scope;
  const unsigned glc = opcode.memory.kind == AccessKind::atomic ? 0 : 0x1;
  return glc | (target.is(on::gfx10) ? dlc : 0) | (target.is(on::cdna2_up) ? scc : 0);
}

}  // namespace wavehone::isa
