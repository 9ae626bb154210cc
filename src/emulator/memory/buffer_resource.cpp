#include "emulator/memory/buffer_resource.h"

#include "emulator/bit_fields.h"
#include "emulator/fault.h"

namespace wavehone::emulator::memory {
namespace {

constexpr std::array stride_scales{1U, 4U, 8U, 32U};

/// gfx1250 gives the bits of formats and selectors to a longer address and size.
BufferResource without_format(std::uint64_t low, std::uint64_t high) {
  if (bit_field(high, 60, 1) != 0) fault("uses a swizzled buffer, which is not modelled");
  if (bit_field(high, 62, 2) != 0) fault("uses a resource that is not a buffer");
  return {.base = bit_field(low, 0, 57),
          .stride = static_cast<std::uint32_t>(bit_field(high, 44, 14)),
          .stride_scale = stride_scales.at(bit_field(high, 58, 2)),
          .records = bit_field(high, 0, 38) << 7U | low >> 57U,
          .has_format = true,
          .range_check = bit_field(high, 61, 1) != 0 ? RangeCheck::total_offset_and_stride
                                                     : RangeCheck::total_offset};
}

}  // namespace

BufferResource BufferResource::read(const Wave& wave, Register tuple) {
  const std::uint64_t low = wave.scalar(tuple.element(0, 2));
  const std::uint64_t high = wave.scalar(tuple.element(2, 2));
  if (wave.target().is(isa::on::gfx12_5)) return without_format(low, high);
  const auto field = [&](unsigned first, unsigned count) {
    return static_cast<std::uint32_t>(bit_field(first < 64 ? low : high, first % 64, count));
  };
  BufferResource resource{.base = bit_field(low, 0, 48),
                          .stride = field(48, 14),
                          .records = field(64, 32),
                          .selectors = field(96, 12),
                          .format = field(108, 7),
                          .element_size = 4 * field(63, 1),
                          .index_stride = 8U << field(117, 2),
                          .adds_lane = field(119, 1) != 0,
                          .range_check = static_cast<RangeCheck>(field(124, 2))};
  if (wave.target().is(isa::on::gfx11_up)) {
    resource.format = field(108, 6);
    resource.element_size = field(62, 2) == 0 ? 0 : 2U << field(62, 2);
  }
  resource.has_format = resource.format != 0;
  if (wave.target().is(isa::on::gfx9)) {
    resource.format = field(108, 3) << 4U | field(111, 4);
    resource.has_format = field(111, 4) != 0;
    resource.range_check = RangeCheck::by_instruction;
  }
  if (wave.target().is(isa::on::gfx12_0)) resource.stride_scale = stride_scales.at(field(114, 2));
  return resource;
}

}  // namespace wavehone::emulator::memory
