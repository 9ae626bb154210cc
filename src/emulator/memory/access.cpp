#include "emulator/memory/access.h"

#include <llvm/ADT/StringExtras.h>

#include "emulator/bit_fields.h"
#include "emulator/operands.h"

namespace wavehone::emulator::transfers {
namespace {

using ir::Flag;
using ir::Role;
using Kind = Transfer::Kind;

/// The words of a name that tell the memory, the form of the address, or where the result goes.
constexpr auto addressing_words = std::to_array<std::string_view>(
    {"S",     "DS",  "FLAT", "GLOBAL", "SCRATCH", "BUFFER", "TBUFFER", "VBUFFER", "IMM", "SGPR",
     "SADDR", "SVS", "ST",   "OFFSET", "OFFEN",   "IDXEN",  "BOTHEN",  "ADDTID",  "LDS", "RTN"});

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

std::optional<Transfer> sized(Kind kind, std::string_view type) {
  const std::string_view width = type.substr(0, type.find('_'));
  const std::string_view suffix = type.substr(width.size());
  Half half = Half::both;
  if (suffix == "_D16") half = Half::low;
  if (suffix == "_D16_HI") half = Half::high;
  if (half == Half::both && !suffix.empty()) return {};
  for (const Width& row : widths) {
    if (row.name == width || row.typed_name == width)
      return Transfer{kind, row.bytes, row.is_signed, half};
  }
  return {};
}

std::optional<Transfer> without_registers(llvm::StringRef name, bool is_lds) {
  if (name.consume_front(is_lds ? "READ_" : "LOAD_")) return sized(Kind::load, name);
  if (name.consume_front(is_lds ? "WRITE_" : "STORE_")) return sized(Kind::store, name);
  if (!is_lds && !name.consume_front("ATOMIC_")) return {};
  const Atomic* const atomic = is_lds ? find_lds_atomic(name) : find_memory_atomic(name);
  if (atomic == nullptr) return {};
  const unsigned bytes = name.ends_with("64") || name.ends_with("_X2") ? 8 : 4;
  return Transfer{.kind = Kind::atomic,
                  .bytes = bytes,
                  .atomic = atomic,
                  .floats = {name.ends_with("F16") ? 16 : 8 * bytes, name.contains("ADD")}};
}

std::uint64_t joined(const Dwords& data) { return std::uint64_t{data[1]} << 32U | data[0]; }
Dwords split(std::uint64_t value) {
  return {static_cast<std::uint32_t>(value), static_cast<std::uint32_t>(value >> 32U)};
}

Dwords loaded(const Transfer& transfer, const Places& places, unsigned lane) {
  Dwords data{};
  places.read(lane, transfer.bytes, data);
  data[0] = transfer.extended(data[0]);
  return data;
}

/// A lane's place in LDS is a dword wide, or four dwords for the wide loads.
void load_to_lds(const Transfer& transfer, const Places& places, Wave& wave, unsigned lane) {
  const unsigned base_bits = wave.target().is(isa::on::gfx950) ? 18 : 16;
  const std::uint32_t address = static_cast<std::uint32_t>(wave.m0() & low_ones(base_bits)) +
                                transfer.lds_offset + lane * (transfer.bytes > 4 ? 16 : 4);
  const Dwords data = loaded(transfer, places, lane);
  const std::span<char> place = lds_at(wave, lane, address, 4 * transfer.dwords(), Access::write);
  std::memcpy(place.data(), data.data(), place.size());
}

/// Gives what the lane's result registers get.
Dwords run_lane(const Transfer& transfer, const Places& places, Wave& wave, unsigned lane) {
  const auto source = [&](std::optional<Register> tuple) {
    return tuple ? lane_of(wave, *tuple, transfer.dwords(), lane) : Dwords{};
  };
  switch (transfer.kind) {
    case Kind::load: {
      Dwords data = loaded(transfer, places, lane);
      if (transfer.half != Half::both)
        data[0] = with_half(wave, source(transfer.result)[0], transfer.half, data[0]);
      return data;
    }
    case Kind::store: {
      Dwords data = source(transfer.data);
      if (transfer.half == Half::high) data[0] >>= 16U;
      places.write(lane, transfer.bytes, data);
      break;
    }
    case Kind::atomic:
      return split(run_atomic(transfer, places, lane, joined(source(transfer.data)),
                              joined(source(transfer.second))));
    case Kind::load_to_lds: load_to_lds(transfer, places, wave, lane); break;
  }
  return {};
}

}  // namespace

Name::Name(const ir::Instruction& instruction) : whole_(operation_name(instruction)) {
  for (const std::string_view word : llvm::split(whole_, '_')) {
    if (llvm::is_contained(addressing_words, word)) continue;
    operation_.append(operation_.empty() ? "" : "_").append(word);
  }
}

bool Name::has(std::string_view word) const {
  return llvm::is_contained(llvm::split(whole_, '_'), llvm::StringRef(word));
}

std::uint32_t Transfer::extended(std::uint32_t loaded) const {
  return is_signed ? static_cast<std::uint32_t>(signed_field(loaded, 8 * bytes)) : loaded;
}

std::optional<Register> register_in(const ir::Instruction& instruction, Role role) {
  const ir::Operand* const operand = instruction.find(role);
  if (operand == nullptr || !operand->is_register()) return {};
  return operand->reg();
}

std::optional<Transfer> transfer_of(const ir::Instruction& instruction, const Name& name) {
  const bool is_lds = instruction.opcode->is(Flag::ds);
  std::optional<Transfer> transfer = without_registers(name.operation(), is_lds);
  if (!transfer || instruction.opcode->is(Flag::smem)) return transfer;

  if (name.has("LDS")) {
    if (transfer->kind != Kind::load) return {};
    transfer->kind = Kind::load_to_lds;
  }
  if (instruction.operands[0].is_definition()) transfer->result = instruction.operands[0].reg();
  transfer->data = register_in(instruction, is_lds ? Role::data0 : Role::vdata);
  if (transfer->atomic != nullptr && transfer->atomic->sources == 2 && transfer->data) {
    transfer->second = is_lds ? register_in(instruction, Role::data1)
                              : transfer->data->element(transfer->dwords());
  }
  return transfer;
}

LaneData results_of(const Transfer& transfer, const Places& places, Wave& wave) {
  LaneData results;  // NOLINT(*-member-init): only the lanes in EXEC are set and read
  for_each_lane(wave.exec(),
                [&](unsigned lane) { results[lane] = run_lane(transfer, places, wave, lane); });
  return results;
}

void run(const Transfer& transfer, const Places& places, Wave& wave) {
  const LaneData results = results_of(transfer, places, wave);
  if (transfer.result) write_lanes(wave, *transfer.result, transfer.dwords(), results);
}

std::uint64_t run_atomic(const Transfer& transfer, const Places& places, unsigned lane,
                         std::uint64_t data, std::uint64_t second) {
  Dwords found{};
  if (!places.read(lane, transfer.bytes, found)) return 0;
  const AtomicSources sources{joined(found), data, second, 8 * transfer.bytes,
                              places.atomic_rules(lane, transfer.floats)};
  places.write(lane, transfer.bytes, split(transfer.atomic->compute(sources)));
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

}  // namespace wavehone::emulator::transfers
