// Scalar loads, stores and atomics.
#include <algorithm>

#include "emulator/bit_fields.h"
#include "emulator/memory/access.h"
#include "emulator/memory/buffer_resource.h"

namespace wavehone::emulator::memory {
namespace {

using ir::Role;

struct Addressing {
  Register base;  ///< an address, or a buffer resource
  bool is_buffer = false;
  std::optional<Register> scalar_offset;
  std::int64_t offset = 0;
  unsigned alignment = 4;
  bool is_load = false;
  std::uint64_t scale = 1;  ///< of `scalar_offset`
};

class ScalarAddresses final : public LaneAddresses {
 public:
  ScalarAddresses(const Addressing& addressing, Wave& wave)
      : LaneAddresses(wave), is_load_(addressing.is_load) {
    // The hardware drops the low bits of each part of an address before it adds them.
    const auto aligned = [&](std::uint64_t part) { return part - part % addressing.alignment; };
    const std::uint64_t constant = addressing.offset;
    const std::uint64_t variable =
        addressing.scalar_offset
            ? static_cast<std::uint32_t>(wave.scalar(*addressing.scalar_offset)) * addressing.scale
            : 0;
    if (!addressing.is_buffer) {
      address_ = aligned(wave.scalar(addressing.base)) + aligned(constant) + aligned(variable);
      return;
    }
    const BufferResource resource = BufferResource::read(wave, addressing.base);
    std::uint64_t size = std::uint64_t{std::max(resource.stride, 1U)} * resource.records;
    // Before gfx12, the two offsets in a buffer count as one part.
    std::uint64_t offset = aligned(constant + variable);
    if (wave.target().is(isa::on::gfx12)) {
      size = aligned(size);
      offset = aligned(constant) + aligned(variable);
    }
    address_ = aligned(resource.base) + offset;
    bytes_in_range_ = size - std::min(size, offset);
  }

  [[nodiscard]] FloatRules atomic_rules(unsigned /*lane*/, FloatAtomic /*atomic*/) const override {
    return {};
  }

  /// The kernarg offset of the dword at byte `start` of the access, if its argument is missing.
  [[nodiscard]] std::optional<std::uint32_t> missing_argument(unsigned start) const {
    return is_in_range(start) ? wave_.memory.missing_argument(address_ + start, 1) : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_in_range(unsigned start) const {
    return !bytes_in_range_ || start < *bytes_in_range_;
  }

  [[nodiscard]] Place at(unsigned /*lane*/, unsigned start, unsigned size,
                         Access access) const override {
    if (!is_in_range(start) || (is_load_ && missing_argument(start))) return {};
    const bool is_by_dword =
        bytes_in_range_ || wave_.memory.missing_argument(address_ + start, size);
    return memory_at(wave_, {}, address_ + start, is_by_dword ? std::min(size, 4U) : size, access);
  }

  bool is_load_;
  std::uint64_t address_ = 0;
  std::optional<std::uint64_t> bytes_in_range_;
};

void run_scalar(const MemoryOp& op, const ScalarAddresses& addresses, Register tuple, Wave& wave) {
  const unsigned dwords = op.dwords();
  Dwords data{};
  if (op.kind == MemoryOp::Kind::atomic) {
    const auto source = [&](unsigned number) {
      if (number >= op.atomic->sources) return std::uint64_t{0};
      return wave.scalar(tuple.element(number * dwords, dwords));
    };
    const std::uint64_t found = run_atomic(op, addresses, 0, source(0), source(1));
    if (op.result) wave.set_scalar(tuple.element(0, dwords), found);
  } else if (op.kind == MemoryOp::Kind::store) {
    for (unsigned dword = 0; dword < dwords; ++dword)
      data[dword] = static_cast<std::uint32_t>(wave.scalar(tuple.element(dword)));
    addresses.write(0, op.bytes, data);
  } else {
    addresses.read(0, op.bytes, data);
    data[0] = op.extended(data[0]);
    if (mc::named::null.overlaps(tuple)) return;
    for (unsigned dword = 0; dword < dwords; ++dword) {
      if (const std::optional<std::uint32_t> offset = addresses.missing_argument(4 * dword)) {
        wave.set_missing_argument(tuple.element(dword), *offset);
      } else {
        wave.set_scalar(tuple.element(dword), data[dword]);
      }
    }
  }
}

}  // namespace

Handler prepare_scalar_memory(const ir::Instruction& instruction, const isa::Target& target) {
  const OpcodeName name(instruction);
  std::optional<MemoryOp> op = decode_memory_op(instruction, name);
  const std::optional<Register> base = register_in(instruction, Role::sbase);
  if (!op || !base || name.has("SCRATCH")) return {};
  op->result = register_in(instruction, Role::sdst);

  const unsigned offset_bits = target.is(isa::on::gfx12) ? 24 : 21;
  const Addressing addressing{*base,
                              name.has("BUFFER"),
                              register_in(instruction, Role::soffset),
                              signed_field(instruction.field(Role::offset), offset_bits),
                              std::min(op->bytes, 4U),
                              op->kind == MemoryOp::Kind::load,
                              scales_offset(instruction) ? op->bytes : 1};
  if (addressing.is_buffer && scales_offset(instruction))
    fault("scales its offset, which only a load without a buffer can");
  if (addressing.is_buffer && addressing.offset < 0 && target.is(isa::on::gfx11_up))
    fault("has a negative offset, which is a memory violation");
  return [addressing, op = *op, tuple = instruction.operands[0].reg()](Wave& wave) {
    run_scalar(op, ScalarAddresses(addressing, wave), tuple, wave);
  };
}

}  // namespace wavehone::emulator::memory
