#include "emulator/memory/buffer_formats.h"

#include <algorithm>
#include <cmath>

#include "emulator/bit_fields.h"
#include "emulator/float_formats.h"

namespace wavehone::emulator::memory {
namespace {

/// The numeric formats, with gfx9's NFMT values.
enum class Kind : std::uint8_t { unorm, snorm, uscaled, sscaled, uint, sint, floating = 7 };

struct Format {
  unsigned components = 0;
  unsigned bits = 0;  ///< of each component
  Kind kind = Kind::unorm;

  [[nodiscard]] unsigned bytes() const { return components * bits / 8; }
  [[nodiscard]] bool is_integer() const { return kind == Kind::uint || kind == Kind::sint; }
  [[nodiscard]] bool is_normalised() const { return kind == Kind::unorm || kind == Kind::snorm; }
  [[nodiscard]] bool is_signed() const {
    return kind == Kind::snorm || kind == Kind::sscaled || kind == Kind::sint;
  }
  [[nodiscard]] double max_value() const {
    return static_cast<double>(low_ones(is_signed() ? bits - 1 : bits));
  }
};

/// gfx9 encodes the data format (DFMT) and the numeric format (NFMT) separately. Later targets
/// number all pairs in one list, in which each data format's pairs are consecutive.
struct Layout {
  unsigned components;
  unsigned bits;
  unsigned on_gfx9;
  unsigned first_on_gfx10;
  unsigned first_on_gfx11;
};

constexpr auto layouts = std::to_array<Layout>({
    {1, 8, 1, 1, 1},
    {1, 16, 2, 7, 7},
    {2, 8, 3, 14, 14},
    {1, 32, 4, 20, 20},
    {2, 16, 5, 23, 23},
    {4, 8, 10, 56, 42},
    {2, 32, 11, 62, 48},
    {4, 16, 12, 65, 51},
    {3, 32, 13, 72, 58},
    {4, 32, 14, 75, 61},
});

std::span<const Kind> kinds_of(const Layout& layout) {
  using enum Kind;
  static constexpr std::array all{unorm, snorm, uscaled, sscaled, uint, sint, floating};
  if (layout.bits == 8) return std::span(all).first(6);
  return layout.bits == 32 ? std::span(all).last(3) : std::span<const Kind>(all);
}

Format format_of(unsigned number, const isa::Target& target) {
  for (const Layout& layout : layouts) {
    unsigned listed = target.is(isa::on::gfx10) ? layout.first_on_gfx10 : layout.first_on_gfx11;
    for (const Kind kind : kinds_of(layout)) {
      const unsigned paired = static_cast<unsigned>(kind) << 4U | layout.on_gfx9;
      if (number == (target.is(isa::on::gfx9) ? paired : listed))
        return {layout.components, layout.bits, kind};
      ++listed;
    }
  }
  fault("uses buffer format {}, which is not modelled", number);
}

FloatFormat floats_of(unsigned bits) { return bits == 16 ? float16 : float32; }

std::uint64_t converted(std::uint64_t value, unsigned from_bits, unsigned to_bits) {
  if (from_bits == to_bits) return value;
  return encode_float(decode_float(value, floats_of(from_bits)), floats_of(to_bits));
}

/// Converts a stored component to a register component of `width` bits.
std::uint64_t unpacked(std::uint64_t stored, const Format& format, unsigned width) {
  if (format.kind == Kind::floating) return converted(stored, format.bits, width);
  const std::int64_t whole =
      format.is_signed() ? signed_field(stored, format.bits) : static_cast<std::int64_t>(stored);
  if (format.is_integer()) return whole;
  const auto value = static_cast<double>(whole);
  return encode_float(format.is_normalised() ? std::max(value / format.max_value(), -1.0) : value,
                      floats_of(width));
}

std::uint64_t packed(std::uint64_t held, const Format& format, unsigned width) {
  if (format.kind == Kind::floating) return converted(held, width, format.bits);
  double value = format.is_signed() ? static_cast<double>(signed_field(held, width))
                                    : static_cast<double>(held);
  if (!format.is_integer()) value = decode_float(held, floats_of(width));
  if (format.is_normalised()) value = std::clamp(value, -1.0, 1.0) * format.max_value();
  if (std::isnan(value)) return 0;
  const double min_value = format.is_signed() ? -format.max_value() - 1 : 0;
  return std::llrint(std::clamp(value, min_value, format.max_value()));
}

std::uint64_t component(const Dwords& data, unsigned index, unsigned bits) {
  return bit_field(data.at(index * bits / 32), index * bits % 32, bits);
}

void set_component(Dwords& data, unsigned index, unsigned bits, std::uint64_t value) {
  std::uint32_t& dword = data.at(index * bits / 32);
  dword = static_cast<std::uint32_t>(with_bit_field(dword, index * bits % 32, bits, value));
}

Dwords load_lane(const FormatOp& access, const Format& format, unsigned selectors,
                 const LaneAddresses& addresses, const Wave& wave, unsigned lane) {
  const unsigned width = access.component_bits();
  Dwords stored{};
  const bool is_in_range = addresses.read(lane, format.bytes(), stored);
  Dwords result{};
  // A half that no component fills is treated as by any other 16-bit load.
  const unsigned last = access.data.dwords() - 1;
  if (width == 16)
    result.at(last) = with_half(wave, wave.vector(access.data, last)[lane], access.half, 0);
  for (unsigned index = 0; index < access.components; ++index) {
    // The selectors 0 and 1 give those numbers, and 4 to 7 give the components in memory.
    const auto selector = static_cast<unsigned>(bit_field(selectors, 3 * index, 3));
    std::uint64_t value = 0;
    if (selector == 1) value = format.is_integer() ? 1 : encode_float(1, floats_of(width));
    if (is_in_range && selector >= 4 && selector - 4 < format.components)
      value = unpacked(component(stored, selector - 4, format.bits), format, width);
    set_component(result, access.first_slot() + index, width, value);
  }
  return result;
}

void store_lane(const FormatOp& access, const Format& format, const LaneAddresses& addresses,
                const Wave& wave, unsigned lane) {
  const unsigned width = access.component_bits();
  Dwords stored{};
  // The range check takes all of the components, or none.
  if (!addresses.read(lane, format.bytes(), stored)) return;
  const Dwords held = lane_of(wave, access.data, access.data.dwords(), lane);
  for (unsigned index = 0; index < format.components; ++index) {
    set_component(stored, index, format.bits,
                  packed(component(held, access.first_slot() + index, width), format, width));
  }
  addresses.write(lane, format.bytes(), stored);
}

}  // namespace

std::optional<FormatOp> decode_format_op(std::string_view operation, Register data) {
  const std::string_view components = operation.substr(operation.rfind('_') + 1);
  if (operation.find("_FORMAT_") == operation.npos || !components.starts_with('X')) return {};
  Half half = operation.find("_D16_") != operation.npos ? Half::low : Half::both;
  if (operation.find("_HI_") != operation.npos) half = Half::high;
  return FormatOp{operation.starts_with("STORE"), static_cast<unsigned>(components.size()), half,
                  data};
}

void run(const FormatOp& access, unsigned format_number, unsigned selectors,
         const LaneAddresses& addresses, Wave& wave) {
  const Format format = format_of(format_number, wave.target());
  if (access.is_store) {
    const bool is_in_order =
        ((selectors ^ identity_selectors) & low_ones(3 * format.components)) == 0;
    if (access.components < format.components || !is_in_order)
      fault("stores only some of a format's components, or reorders them, which is not modelled");
    for_each_lane(wave.exec(),
                  [&](unsigned lane) { store_lane(access, format, addresses, wave, lane); });
    return;
  }
  LaneData results{};
  for_each_lane(wave.exec(), [&](unsigned lane) {
    results[lane] = load_lane(access, format, selectors, addresses, wave, lane);
  });
  write_lanes(wave, access.data, access.data.dwords(), results);
}

}  // namespace wavehone::emulator::memory
