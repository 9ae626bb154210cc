// The addresses and range checks of buffer instructions.
#include <algorithm>

#include "emulator/memory/access.h"
#include "emulator/memory/buffer_formats.h"
#include "emulator/memory/buffer_resource.h"
#include "emulator/operands.h"

namespace wavehone::emulator::memory {
namespace {

using ir::Role;

struct Addressing {
  Register resource;
  std::optional<Register> index;
  std::optional<Register> vector_offset;
  std::optional<Register> scalar_offset;
  std::uint32_t scalar_constant = 0;  ///< in place of `scalar_offset`
  std::uint32_t offset = 0;
  bool is_formatted = false;
  bool is_typed = false;                   ///< the instruction has a format of its own
  std::uint64_t offset_mask = UINT32_MAX;  ///< before gfx1250, the sum of the offsets wraps
};

class BufferAddresses final : public LaneAddresses {
 public:
  BufferAddresses(const Addressing& addressing, Wave& wave)
      : LaneAddresses(wave),
        addressing_(addressing),
        resource_(BufferResource::read(wave, addressing.resource)),
        scalar_offset_(addressing.scalar_offset
                           ? static_cast<std::uint32_t>(wave.scalar(*addressing.scalar_offset))
                           : addressing.scalar_constant) {
    if (addressing.index) indices_ = &wave.vector(*addressing.index);
    if (addressing.vector_offset) offsets_ = &wave.vector(*addressing.vector_offset);
    resource_.stride *= resource_.stride_scale;
    // On gfx9, a scratch buffer has a longer stride in place of a data format.
    if (wave.target().is(isa::on::gfx9) && resource_.adds_lane && !addressing.is_formatted)
      resource_.stride |= (resource_.format & 0xfU) << 14U;
  }

  [[nodiscard]] const BufferResource& resource() const { return resource_; }
  [[nodiscard]] FloatRules atomic_rules(unsigned /*lane*/, FloatAtomic atomic) const override {
    return global_atomic_rules(wave_, atomic);
  }

  bool linearise(unsigned size, LinearAddresses& linear) const override {
    if (resource_.element_size != 0) return false;
    bool is_whole = true;
    for_each_lane(linear.lanes, [&](unsigned lane) {
      const std::uint64_t index = index_of(lane);
      const std::uint64_t offset = offset_of(lane);
      linear.addresses[lane] = resource_.base + scalar_offset_ + index * resource_.stride + offset;
      if (is_in_range(index, offset, size)) return;
      linear.lanes &= ~(LaneMask{1} << lane);
      is_whole = is_whole && !is_in_range(index, offset, std::min(size, 4U));
    });
    return is_whole;
  }

 private:
  [[nodiscard]] std::uint64_t index_of(unsigned lane) const {
    return (indices_ != nullptr ? (*indices_)[lane] : 0) + (resource_.adds_lane ? lane : 0);
  }
  [[nodiscard]] std::uint64_t offset_of(unsigned lane) const {
    const std::uint64_t own = offsets_ != nullptr ? (*offsets_)[lane] : 0;
    return (own + addressing_.offset) & addressing_.offset_mask;
  }

  [[nodiscard]] bool is_in_range(std::uint64_t index, std::uint64_t offset, unsigned size) const {
    // A resource without a format is unbound.
    if (!resource_.has_format && !resource_.adds_lane && !addressing_.is_typed) return false;
    const bool has_record = index < resource_.records;
    const bool is_in_record = has_record && offset + size <= resource_.stride;
    // gfx9's manuals leave the scalar offset out, but gfx950 counts it (ROCm/rocm-systems pull
    // 10928).
    const bool is_in_bytes = scalar_offset_ + offset + size <= resource_.records;
    switch (resource_.range_check) {
      case RangeCheck::index_and_offset: return is_in_record;
      case RangeCheck::index: return has_record;
      case RangeCheck::only_if_empty: return resource_.records != 0;
      case RangeCheck::raw:
        if (resource_.element_size != 0 && resource_.stride != 0) return is_in_record;
        return is_in_bytes;
      case RangeCheck::total_offset_and_stride:
        if (scalar_offset_ + offset + size > resource_.stride) return false;
        [[fallthrough]];
      case RangeCheck::total_offset:
        return index * resource_.stride + scalar_offset_ + offset + size <= resource_.records;
      case RangeCheck::by_instruction: break;
    }
    if (resource_.adds_lane && !addressing_.index) return true;
    if (addressing_.index && resource_.stride != 0) return has_record;
    return is_in_bytes;
  }

  [[nodiscard]] Place at(unsigned lane, unsigned start, unsigned size,
                         Access access) const override {
    const std::uint64_t index = index_of(lane);
    const std::uint64_t offset = offset_of(lane) + start;
    // Each dword is checked by itself.
    size = std::min(size, 4 - start % 4);
    if (!is_in_range(index, offset, size)) return {};

    std::uint64_t address = index * resource_.stride + offset;
    if (const unsigned element = resource_.element_size; element != 0) {
      const unsigned group = resource_.index_stride;
      const auto in_element = static_cast<unsigned>(offset % element);
      address = (index / group * resource_.stride + offset - in_element) * group +
                index % group * element + in_element;
      size = std::min(size, element - in_element);
    }
    return memory_at(wave_, lane, resource_.base + scalar_offset_ + address, size, access);
  }

  const Addressing& addressing_;
  BufferResource resource_;
  std::uint32_t scalar_offset_;
  const Lanes* indices_ = nullptr;
  const Lanes* offsets_ = nullptr;
};

Addressing addressing_of(const ir::Instruction& instruction, const OpcodeName& name,
                         Register resource) {
  Addressing addressing{.resource = resource,
                        .scalar_offset = register_in(instruction, Role::soffset),
                        .offset = static_cast<std::uint32_t>(instruction.field(Role::offset)),
                        .is_formatted = name.has("FORMAT"),
                        .is_typed = instruction.opcode->is(ir::Flag::mtbuf)};
  if (const ir::Operand* const scalar = instruction.find(Role::soffset); scalar->is_constant()) {
    addressing.scalar_constant =
        static_cast<std::uint32_t>(constant_bits(*scalar, mc::ValueType::int32));
  }
  if (const std::optional<Register> tuple = register_in(instruction, Role::vaddr)) {
    if (!name.has("OFFEN")) addressing.index = tuple->element(0);
    if (!name.has("IDXEN")) addressing.vector_offset = tuple->element(tuple->dwords() - 1);
  }
  return addressing;
}

Handler prepare_formatted(const ir::Instruction& instruction, const OpcodeName& name,
                          const Addressing& addressing) {
  const std::optional<Register> data = register_in(instruction, Role::vdata);
  const std::optional<FormatOp> access =
      data ? decode_format_op(name.operation(), *data) : std::nullopt;
  if (!access) return {};
  if (!addressing.is_typed) {
    return [addressing, access = *access](Wave& wave) {
      const BufferAddresses addresses(addressing, wave);
      run(access, addresses.resource().format, addresses.resource().selectors, addresses, wave);
    };
  }
  // A typed instruction's format follows its offset.
  const unsigned slot = instruction.opcode->slot_of(Role::offset).value() + 1;
  const auto format = static_cast<unsigned>(instruction.operands[slot].number());
  return [addressing, access = *access, format](Wave& wave) {
    run(access, format, identity_selectors, BufferAddresses(addressing, wave), wave);
  };
}

}  // namespace

Handler prepare_buffer(const ir::Instruction& instruction, const isa::Target& target) {
  const std::optional<Register> resource = register_in(instruction, Role::srsrc);
  if (!resource) return {};
  const OpcodeName name(instruction);
  Addressing addressing = addressing_of(instruction, name, *resource);
  if (target.is(isa::on::gfx12_5)) addressing.offset_mask = UINT64_MAX;
  if (addressing.is_formatted) return prepare_formatted(instruction, name, addressing);
  std::optional<MemoryOp> op = decode_memory_op(instruction, name);
  if (!op) return {};
  op->lds_offset = addressing.offset;
  return [addressing, op = *op](Wave& wave) { run(op, BufferAddresses(addressing, wave), wave); };
}

}  // namespace wavehone::emulator::memory
