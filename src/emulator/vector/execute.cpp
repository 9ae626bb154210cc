#include "emulator/vector/execute.h"

#include <algorithm>
#include <cmath>

#include "emulator/bit_fields.h"
#include "emulator/fault.h"

namespace wavehone::emulator::vector {
namespace {

using Bits = std::uint64_t;
using LaneValues = std::array<Bits, max_lanes>;
using Kind = Type::Kind;

struct LaneResults {
  LaneMask written;
  LaneMask flags;
  LaneValues values;
};

/// Applies the M0 index of `v_movrel` or of gfx9's GPR indexing.
Register locate(const Wave& wave, Quirks quirks, Register plain, unsigned index_bit) {
  const bool is_destination = index_bit == destination_index_bit;
  if (!quirks.has(is_destination ? Quirk::relative_destination : Quirk::relative_source))
    return gpr_indexed(wave, plain, index_bit);
  if (!quirks.has(Quirk::split_index)) return offset_register(wave, plain, wave.m0());
  return offset_register(wave, plain, wave.m0() >> (is_destination ? 16U : 0U) & 0x3ffU);
}

LaneValues read(const Wave& wave, Quirks quirks, const Source& source) {
  LaneValues values;
  if (!source.from || source.from->is_scalar()) {
    values.fill(source.from ? wave.scalar(*source.from) : source.constant);
    return values;
  }
  const Register from = locate(wave, quirks, *source.from, source.index_bit);
  std::ranges::copy(wave.vector(from), values.begin());
  if (from.dwords() > 1) {
    const Lanes& high = wave.vector(from, 1);
    for (unsigned lane = 0; lane < max_lanes; ++lane) values[lane] |= Bits{high[lane]} << 32U;
  }
  return values;
}

LaneValues permuted(const LaneValues& values, const DppPattern& dpp, LaneMask exec) {
  LaneValues result{};
  for_each_lane(dpp.valid_lanes(exec),
                [&](unsigned lane) { result[lane] = values[dpp.from[lane]]; });
  return result;
}

Bits modified(Bits whole, const Source& source) {
  Bits value = whole >> source.part.shift & low_ones(source.part.bits);
  if (source.extends_sign) value = static_cast<Bits>(signed_field(value, source.part.bits));
  if (source.upper_shift) value |= whole >> *source.upper_shift << 16U;
  return ((value & ~source.cleared) ^ source.flipped) & low_ones(source.type.bits);
}

FloatRules rules_for(const Wave& wave, Type type, Quirks quirks) {
  // Of MODE, bfloat16 arithmetic heeds only FP16_OVFL.
  if (type.is_bfloat) return conversion_rules(wave, bfloat16);
  FloatRules rules = wave.float_rules(type.bits);
  if (quirks.has(Quirk::flushes) || (type.bits == 32 && quirks.has(Quirk::flushes_float32)))
    rules.keeps_denormal_sources = rules.keeps_denormal_results = false;
  rules.keeps_denormal_sources |= quirks.has(Quirk::keeps_denormal_sources);
  rules.keeps_denormal_results |= quirks.has(Quirk::keeps_denormal_results);
  return rules;
}

/// Before gfx12, hardware ignores OMOD in IEEE mode and where denormal results are kept.
bool applies_omod(const Wave& wave, Type type) {
  const FloatRules mode = wave.float_rules(type.bits);
  return wave.target().is(isa::on::gfx12) || (!mode.is_ieee && !mode.keeps_denormal_results);
}

Bits finish_float(double value, const DecodedOp& op, const Lane& in) {
  FloatRules rules = in.rules;
  if (op.output_factor != 1 && applies_omod(in.wave, op.operation.signature.result)) {
    rules.keeps_denormal_results = false;
    const auto round = [&](double exact) {
      return decode_float(encode_float(exact, in.format, rules), in.format);
    };
    value = round(in.product(round(value), op.output_factor));
    if (value == 0) value = 0;  // drops the sign
  }
  if (op.clamps && (rules.clamps_nan || !std::isnan(value)))
    value = value > 0 ? std::min(value, 1.0) : 0;
  return encode_float(value, in.format, rules);
}

Bits compute(const DecodedOp& op, Lane& in) {
  const Operation& operation = op.operation;
  const Type type = operation.signature.result;
  if (operation.test != nullptr) {
    in.flag = operation.test(in);
    return 0;
  }
  if (type.is(Kind::floating)) return finish_float(operation.floating(in), op, in);
  Integer value = operation.floating != nullptr ? truncate(operation.floating(in), type)
                                                : operation.integer(in);
  if (op.clamps) value = saturate(value, type);
  if (op.clamps && operation.quirks.has(Quirk::clamps_at_zero)) value = std::max<Integer>(value, 0);
  return static_cast<Bits>(value) & low_ones(type.bits);
}

/// One source operand's value in every lane.
struct SourceValues {
  void deliver(unsigned lane, Integer& integer, double& floating) const {
    const Bits bits = modified(values[lane], *source);
    const Type type = source->type;
    integer = type.is(Kind::signed_int) ? Integer{signed_field(bits, type.bits)} : Integer{bits};
    if (type.is(Kind::floating)) floating = decode_float(bits, type.format(), rules);
  }

  const Source* source;
  FloatRules rules;
  LaneValues values;
};

void evaluate(const DecodedOp& op, const Wave& wave, LaneResults& results) {
  const auto& [result, source_types] = op.operation.signature;
  const Quirks quirks = op.operation.quirks;
  const bool is_scalar = op.destination && op.destination->to.is_scalar();
  const LaneMask exec = is_scalar ? 1 : wave.exec();

  const std::size_t count = op.sources.size();
  std::array<SourceValues, max_sources> fetched;
  for (std::size_t index = 0; index < count; ++index) {
    const Source& source = op.sources[index];
    // A bfloat16 is widened first, and may then be a denormal f32.
    const Type type = quirks.has(Quirk::mixes_bfloats) ? types::f32 : source.type;
    fetched[index] = {&source, rules_for(wave, type, quirks), read(wave, quirks, source)};
  }
  if (op.dpp) fetched[0].values = permuted(fetched[0].values, *op.dpp, exec);
  const LaneMask flags = op.mask_source ? wave.scalar(*op.mask_source) : 0;

  const Type leading = result.is(Kind::floating) ? result : source_types[0];
  Lane in{.wave = wave,
          .format = leading.format(),
          .rules = rules_for(wave, leading, quirks),
          .has_floats = leading.is(Kind::floating),
          .bits = result.bits,
          .field = op.field};
  results.written = op.dpp ? op.dpp->written_lanes(exec) : exec;
  results.flags = 0;
  for_each_lane(results.written, [&](unsigned lane) {
    in.index = lane;
    in.flag = has_lane(flags, lane);
    fetched[0].deliver(lane, in.a, in.x);
    if (count > 1) fetched[1].deliver(lane, in.b, in.y);
    if (count > 2) fetched[2].deliver(lane, in.c, in.z);
    results.values[lane] = compute(op, in);
    results.flags |= LaneMask{in.flag} << lane;
  });
}

void write_vector(const DecodedOp& op, const LaneResults& results, Wave& wave) {
  const Destination& destination = *op.destination;
  const BitRange part = destination.part;
  const Register to = locate(wave, op.operation.quirks, destination.to, destination_index_bit);
  const Bits changed = low_ones(part.bits) << part.shift;
  const Bits kept = destination.rest == Destination::Rest::kept ? ~changed : 0;
  const bool extends = destination.rest == Destination::Rest::sign_extended;
  for (unsigned dword = 0; dword < to.dwords(); ++dword) {
    Lanes& lanes = wave.vector_to_write(to, dword);
    for_each_lane(results.written, [&](unsigned lane) {
      const Bits value = results.values[lane];
      const Bits filled =
          extends ? static_cast<Bits>(signed_field(value, part.bits)) : value & low_ones(part.bits);
      lanes[lane] =
          static_cast<std::uint32_t>((lanes[lane] & kept) | filled << part.shift >> (32 * dword));
    });
  }
}

void write(const DecodedOp& op, const LaneResults& results, Wave& wave) {
  const std::optional<Destination>& destination = op.destination;
  if (destination && destination->to.is_scalar()) {
    wave.set_scalar(destination->to, results.values[0]);
  } else if (destination) {
    write_vector(op, results, wave);
  }
  for (const Register mask : op.mask_destinations) wave.set_scalar(mask, results.flags);
}

}  // namespace

Register offset_register(const Wave& wave, Register plain, std::uint32_t offset) {
  if (std::uint64_t{plain.index()} + offset >= wave.target().addressable_vgprs())
    fault("adds the index {} to {}, which is past the last VGPR", offset, mc::to_string(plain));
  return plain.element(offset, plain.dwords());
}

Register gpr_indexed(const Wave& wave, Register plain, unsigned index_bit) {
  const bool is_on =
      bit_field(wave.mode(), 27, 1) != 0 && bit_field(wave.m0(), 12 + index_bit, 1) != 0;
  if (!is_on || !wave.target().is(isa::on::gfx9)) return plain;
  if (plain.bank == Bank::agpr) fault("indexes an AGPR, which is not modelled");
  return offset_register(wave, plain, wave.m0() & 0xffU);
}

void run(std::span<const DecodedOp> ops, Wave& wave) {
  std::array<LaneResults, 2> results;
  for (std::size_t index = 0; index < ops.size(); ++index)
    evaluate(ops[index], wave, results.at(index));
  for (std::size_t index = 0; index < ops.size(); ++index) write(ops[index], results[index], wave);
}

}  // namespace wavehone::emulator::vector
