#include "emulator/memory/access.h"

#include <llvm/ADT/StringExtras.h>

#include "emulator/bit_fields.h"
#include "emulator/memory/whole_wave.h"
#include "emulator/operands.h"

namespace wavehone::emulator::memory {
namespace {

using ir::Flag;
using ir::Role;
using Kind = MemoryOp::Kind;

/// The words of an opcode name that give the address space, the addressing mode or the destination.
constexpr auto addressing_words = std::to_array<std::string_view>(
    {"S",    "DS",    "FLAT",    "GLOBAL",  "SCRATCH", "BUFFER", "TBUFFER", "VBUFFER", "IMM",
     "SGPR", "SADDR", "SVS",     "ST",      "OFFSET",  "OFFEN",  "IDXEN",   "BOTHEN",  "ADDTID",
     "LDS",  "RTN",   "CLUSTER", "MONITOR", "ASYNC",   "TO",     "FROM"});

struct Width {
  std::string_view name;
  std::string_view typed_name;  ///< as LDS instructions and gfx12's scalar loads spell it
  unsigned bytes = 0;
  bool is_signed = false;
};

constexpr auto widths = std::to_array<Width>({
    {"BYTE", "B8", 1},
    {"UBYTE", "U8", 1},
    {"SBYTE", "I8", 1, true},
    {"SHORT", "B16", 2},
    {"USHORT", "U16", 2},
    {"SSHORT", "I16", 2, true},
    {"DWORD", "B32", 4},
    {"DWORDX2", "B64", 8},
    {"DWORDX3", "B96", 12},
    {"DWORDX4", "B128", 16},
    {"DWORDX8", "B256", 32},
    {"DWORDX16", "B512", 64},
});

std::optional<MemoryOp> parse_width(Kind kind, std::string_view type) {
  const std::string_view width = type.substr(0, type.find('_'));
  const std::string_view suffix = type.substr(width.size());
  Half half = Half::both;
  if (suffix == "_D16") half = Half::low;
  if (suffix == "_D16_HI") half = Half::high;
  if (half == Half::both && !suffix.empty()) return {};
  for (const Width& row : widths) {
    if (row.name == width || row.typed_name == width)
      return MemoryOp{kind, row.bytes, row.is_signed, half};
  }
  return {};
}

std::optional<MemoryOp> parse_operation(llvm::StringRef name, bool is_lds) {
  if (name.consume_front(is_lds ? "READ_" : "LOAD_")) return parse_width(Kind::load, name);
  if (name.consume_front(is_lds ? "WRITE_" : "STORE_")) return parse_width(Kind::store, name);
  if (!is_lds && !name.consume_front("ATOMIC_")) return {};
  const Atomic* const atomic = is_lds ? find_lds_atomic(name) : find_memory_atomic(name);
  if (atomic == nullptr) return {};
  const unsigned bytes = name.ends_with("64") || name.ends_with("_X2") ? 8 : 4;
  return MemoryOp{.kind = Kind::atomic,
                  .bytes = bytes,
                  .atomic = atomic,
                  .floats = {name.ends_with("F16") ? 16 : 8 * bytes, name.contains("ADD")}};
}

std::uint64_t joined(const Dwords& data) { return std::uint64_t{data[1]} << 32U | data[0]; }
Dwords split(std::uint64_t value) {
  return {static_cast<std::uint32_t>(value), static_cast<std::uint32_t>(value >> 32U)};
}

Dwords loaded(const MemoryOp& op, const LaneAddresses& addresses, unsigned lane) {
  Dwords data{};
  addresses.read(lane, op.bytes, data);
  data[0] = op.extended(data[0]);
  return data;
}

void load_to_lds(const MemoryOp& op, const LaneAddresses& addresses, Wave& wave, unsigned lane) {
  const auto data = std::bit_cast<std::array<char, sizeof(Dwords)>>(loaded(op, addresses, lane));
  const Place slot =
      lds_at(wave, lane, lds_destination(op, wave, lane), 4 * op.dwords(), Access::write);
  notify(wave, slot, lane, data.data());
  std::memcpy(slot.bytes.data(), data.data(), slot.bytes.size());
}

/// Executes one lane and returns the value for its destination registers.
Dwords run_lane(const MemoryOp& op, const LaneAddresses& addresses, Wave& wave, unsigned lane) {
  const auto source = [&](std::optional<Register> tuple) {
    return tuple ? lane_of(wave, *tuple, op.dwords(), lane) : Dwords{};
  };
  switch (op.kind) {
    case Kind::load: {
      Dwords data = loaded(op, addresses, lane);
      if (op.half != Half::both) data[0] = with_half(wave, source(op.result)[0], op.half, data[0]);
      return data;
    }
    case Kind::store: {
      Dwords data = source(op.data);
      if (op.half == Half::high) data[0] >>= 16U;
      addresses.write(lane, op.bytes, data);
      break;
    }
    case Kind::atomic:
      return split(
          run_atomic(op, addresses, lane, joined(source(op.data)), joined(source(op.second))));
    case Kind::load_to_lds: load_to_lds(op, addresses, wave, lane); break;
  }
  return {};
}

}  // namespace

OpcodeName::OpcodeName(const ir::Instruction& instruction) : whole_(operation_name(instruction)) {
  for (const std::string_view word : llvm::split(whole_, '_')) {
    if (llvm::is_contained(addressing_words, word)) continue;
    operation_.append(operation_.empty() ? "" : "_").append(word);
  }
}

bool OpcodeName::has(std::string_view word) const {
  return llvm::is_contained(llvm::split(whole_, '_'), llvm::StringRef(word));
}

std::uint32_t MemoryOp::extended(std::uint32_t loaded) const {
  return is_signed ? static_cast<std::uint32_t>(signed_field(loaded, 8 * bytes)) : loaded;
}

std::optional<Register> register_in(const ir::Instruction& instruction, Role role) {
  const ir::Operand* const operand = instruction.find(role);
  if (operand == nullptr || !operand->is_register()) return {};
  return operand->reg();
}

bool scales_offset(const ir::Instruction& instruction) {
  constexpr std::int64_t scale_offset = 1 << 11;  // LLVM keeps it among the cache policy's bits
  return (instruction.field(Role::cache_policy) & scale_offset) != 0;
}

std::optional<MemoryOp> decode_memory_op(const ir::Instruction& instruction,
                                         const OpcodeName& name) {
  const bool is_lds = instruction.opcode->is(Flag::ds);
  std::optional<MemoryOp> op = parse_operation(name.operation(), is_lds);
  if (!op || instruction.opcode->is(Flag::smem)) return op;

  if (name.has("LDS") && !name.has("ASYNC")) {
    if (op->kind != Kind::load) return {};
    op->kind = Kind::load_to_lds;
  }
  if (instruction.operands[0].is_definition()) op->result = instruction.operands[0].reg();
  op->data = register_in(instruction, is_lds ? Role::data0 : Role::vdata);
  if (op->atomic != nullptr && op->atomic->sources == 2 && op->data) {
    op->second = is_lds ? register_in(instruction, Role::data1) : op->data->element(op->dwords());
  }
  return op;
}

std::uint32_t lds_destination(const MemoryOp& op, const Wave& wave, unsigned lane) {
  const unsigned base_bits = wave.target().may_run_on(isa::on::gfx950) ? 18 : 16;
  return static_cast<std::uint32_t>(wave.m0() & low_ones(base_bits)) + op.lds_offset +
         lane * (op.bytes > 4 ? 16 : 4);
}

LaneData results_of(const MemoryOp& op, const LaneAddresses& addresses, Wave& wave) {
  LaneData results;  // NOLINT(*-member-init): only the active lanes are set and read
  for_each_lane(wave.exec(),
                [&](unsigned lane) { results[lane] = run_lane(op, addresses, wave, lane); });
  return results;
}

void run(const MemoryOp& op, const LaneAddresses& addresses, Wave& wave) {
  if (WaveAccess whole(op, addresses, wave); whole.is_resolved()) return whole.run();
  const LaneData results = results_of(op, addresses, wave);
  if (op.result) write_lanes(wave, *op.result, op.dwords(), results);
}

std::uint64_t run_atomic(const MemoryOp& op, const LaneAddresses& addresses, unsigned lane,
                         std::uint64_t data, std::uint64_t second) {
  Dwords found{};
  if (!addresses.read(lane, op.bytes, found, true)) return 0;
  const AtomicSources sources{joined(found), data, second, 8 * op.bytes,
                              addresses.atomic_rules(lane, op.floats)};
  addresses.write(lane, op.bytes, split(op.atomic->compute(sources)), true);
  return sources.old;
}

Dwords lane_of(const Wave& wave, Register tuple, unsigned dwords, unsigned lane) {
  Dwords data{};
  for (unsigned dword = 0; dword < dwords; ++dword) data[dword] = wave.vector(tuple, dword)[lane];
  return data;
}

void write_lanes(Wave& wave, Register tuple, unsigned dwords, const LaneData& data) {
  const LaneMask exec = wave.exec();
  for (unsigned dword = 0; dword < dwords; ++dword) {
    Lanes& lanes = wave.vector_to_write(tuple, dword);
    for_each_lane(exec, [&](unsigned lane) { lanes[lane] = data[lane][dword]; });
  }
}

std::uint32_t with_half(const Wave& wave, std::uint32_t old, Half half, std::uint32_t value) {
  // A register file with ECC takes only whole dwords, so a load zeroes the other half.
  const std::uint32_t kept = wave.has_sram_ecc ? 0 : old;
  return static_cast<std::uint32_t>(with_bit_field(kept, half == Half::high ? 16 : 0, 16, value));
}

}  // namespace wavehone::emulator::memory
