#include "emulator/vector/execute.h"

#include <algorithm>
#include <cmath>

#include "emulator/bit_fields.h"
#include "emulator/fault.h"

namespace wavehone::emulator::vector {
namespace {

using Bits = std::uint64_t;
using Column = std::array<Bits, max_lanes>;
using Kind = Type::Kind;

struct Outcome {
  LaneMask written;
  LaneMask flags;
  Column values;
};

/// Applies `v_movrel`'s index or gfx9's.
Register locate(const Wave& wave, Quirks quirks, Register plain, unsigned index_bit) {
  const bool is_destination = index_bit == destination_index_bit;
  if (!quirks.has(is_destination ? Quirk::relative_destination : Quirk::relative_source))
    return indexed(wave, plain, index_bit);
  if (!quirks.has(Quirk::split_index)) return moved(plain, wave.m0());
  return moved(plain, wave.m0() >> (is_destination ? 16U : 0U) & 0x3ffU);
}

Column read(const Wave& wave, Quirks quirks, const Source& source) {
  Column column;
  if (!source.from || source.from->is_scalar()) {
    column.fill(source.from ? wave.scalar(*source.from) : source.constant);
    return column;
  }
  const Register from = locate(wave, quirks, *source.from, source.index_bit);
  std::ranges::copy(wave.vector(from), column.begin());
  if (from.dwords() > 1) {
    const Lanes& high = wave.vector(from, 1);
    for (unsigned lane = 0; lane < max_lanes; ++lane) column[lane] |= Bits{high[lane]} << 32U;
  }
  return column;
}

Column routed(const Column& column, const Routing& routing, LaneMask exec) {
  Column result{};
  for_each_lane(routing.served(exec),
                [&](unsigned lane) { result[lane] = column[routing.from[lane]]; });
  return result;
}

Bits modified(Bits whole, const Source& source) {
  Bits value = whole >> source.part.shift & low_ones(source.part.bits);
  if (source.extends_sign) value = static_cast<Bits>(signed_field(value, source.part.bits));
  if (source.upper_shift) value |= whole >> *source.upper_shift << 16U;
  return ((value & ~source.cleared) ^ source.flipped) & low_ones(source.type.bits);
}

FloatRules rules_for(const Wave& wave, Type type, Quirks quirks) {
  FloatRules rules = wave.float_rules(type.bits);
  if (quirks.has(Quirk::flushes) || (type.bits == 32 && quirks.has(Quirk::flushes_float32)))
    rules.keeps_denormal_sources = rules.keeps_denormal_results = false;
  rules.keeps_denormal_sources |= quirks.has(Quirk::keeps_denormal_sources);
  rules.keeps_denormal_results |= quirks.has(Quirk::keeps_denormal_results);
  return rules;
}

/// Before gfx12, hardware ignores OMOD in IEEE mode and where denormal results are kept.
bool heeds_output_factor(const Wave& wave, Type type) {
  const FloatRules mode = wave.float_rules(type.bits);
  return wave.target().is(isa::Architecture::gfx12_0) ||
         (!mode.is_ieee && !mode.keeps_denormal_results);
}

Bits finish_float(double value, const Computation& computation, const Lane& in) {
  FloatRules rules = in.rules;
  if (computation.output_factor != 1 &&
      heeds_output_factor(in.wave, computation.operation.signature.result)) {
    rules.keeps_denormal_results = false;
    const auto round = [&](double exact) {
      return decode_float(encode_float(exact, in.format, rules), in.format);
    };
    value = round(in.product(round(value), computation.output_factor));
    if (value == 0) value = 0;  // drops the sign
  }
  if (computation.clamps && (rules.clamps_nan || !std::isnan(value)))
    value = value > 0 ? std::min(value, 1.0) : 0;
  return encode_float(value, in.format, rules);
}

Bits compute(const Computation& computation, Lane& in) {
  const Operation& operation = computation.operation;
  const Type type = operation.signature.result;
  if (operation.test != nullptr) {
    in.flag = operation.test(in);
    return 0;
  }
  if (type.is(Kind::real)) return finish_float(operation.real(in), computation, in);
  Integer value =
      operation.real != nullptr ? truncate(operation.real(in), type) : operation.integer(in);
  if (computation.clamps) value = saturate(value, type);
  return static_cast<Bits>(value) & low_ones(type.bits);
}

/// One source in every lane.
struct Fetched {
  void deliver(unsigned lane, Integer& integer, double& real) const {
    const Bits bits = modified(column[lane], *source);
    const Type type = source->type;
    integer = type.is(Kind::integer) ? Integer{signed_field(bits, type.bits)} : Integer{bits};
    if (type.is(Kind::real)) real = decode_float(bits, type.format(), rules);
  }

  const Source* source;
  FloatRules rules;
  Column column;
};

void evaluate(const Computation& computation, const Wave& wave, Outcome& outcome) {
  const auto& [result, source_types] = computation.operation.signature;
  const Quirks quirks = computation.operation.quirks;
  const bool is_scalar = computation.destination && computation.destination->to.is_scalar();
  const LaneMask exec = is_scalar ? 1 : wave.exec();

  const std::size_t count = computation.sources.size();
  std::array<Fetched, max_sources> fetched;
  for (std::size_t index = 0; index < count; ++index) {
    const Source& source = computation.sources[index];
    fetched[index] = {&source, rules_for(wave, source.type, quirks), read(wave, quirks, source)};
  }
  if (computation.routing)
    fetched[0].column = routed(fetched[0].column, *computation.routing, exec);
  const LaneMask flags = computation.mask_source ? wave.scalar(*computation.mask_source) : 0;

  const Type leading = result.is(Kind::real) ? result : source_types[0];
  Lane in{.wave = wave,
          .format = leading.format(),
          .rules = rules_for(wave, leading, quirks),
          .has_floats = leading.is(Kind::real),
          .bits = result.bits,
          .field = computation.field};
  outcome.written = computation.routing ? computation.routing->written(exec) : exec;
  outcome.flags = 0;
  for_each_lane(outcome.written, [&](unsigned lane) {
    in.index = lane;
    in.flag = has_lane(flags, lane);
    fetched[0].deliver(lane, in.a, in.x);
    if (count > 1) fetched[1].deliver(lane, in.b, in.y);
    if (count > 2) fetched[2].deliver(lane, in.c, in.z);
    outcome.values[lane] = compute(computation, in);
    outcome.flags |= LaneMask{in.flag} << lane;
  });
}

void write_vector(const Computation& computation, const Outcome& outcome, Wave& wave) {
  const Destination& destination = *computation.destination;
  const Part part = destination.part;
  const Register to =
      locate(wave, computation.operation.quirks, destination.to, destination_index_bit);
  const Bits changed = low_ones(part.bits) << part.shift;
  const Bits kept = destination.rest == Destination::Rest::kept ? ~changed : 0;
  const bool extends = destination.rest == Destination::Rest::sign_extended;
  for (unsigned dword = 0; dword < to.dwords(); ++dword) {
    Lanes& lanes = wave.vector_to_write(to, dword);
    for_each_lane(outcome.written, [&](unsigned lane) {
      const Bits value = outcome.values[lane];
      const Bits filled =
          extends ? static_cast<Bits>(signed_field(value, part.bits)) : value & low_ones(part.bits);
      lanes[lane] =
          static_cast<std::uint32_t>((lanes[lane] & kept) | filled << part.shift >> (32 * dword));
    });
  }
}

void write(const Computation& computation, const Outcome& outcome, Wave& wave) {
  const std::optional<Destination>& destination = computation.destination;
  if (destination && destination->to.is_scalar()) {
    wave.set_scalar(destination->to, outcome.values[0]);
  } else if (destination) {
    write_vector(computation, outcome, wave);
  }
  for (const Register mask : computation.mask_destinations) wave.set_scalar(mask, outcome.flags);
}

}  // namespace

Register moved(Register plain, std::uint32_t offset) {
  if (std::uint64_t{plain.index()} + offset > 255)
    fault("adds the index {} to {}, which is past the last VGPR", offset, mc::to_string(plain));
  return plain.element(offset, plain.dwords());
}

Register indexed(const Wave& wave, Register plain, unsigned index_bit) {
  const bool is_on =
      bit_field(wave.mode(), 27, 1) != 0 && bit_field(wave.m0(), 12 + index_bit, 1) != 0;
  if (!is_on || !wave.target().is(isa::on::gfx9)) return plain;
  if (plain.bank == Bank::agpr) fault("indexes an AGPR, which is not modelled");
  return moved(plain, wave.m0() & 0xffU);
}

void run(std::span<const Computation> computations, Wave& wave) {
  std::array<Outcome, 2> outcomes;
  for (std::size_t index = 0; index < computations.size(); ++index)
    evaluate(computations[index], wave, outcomes.at(index));
  for (std::size_t index = 0; index < computations.size(); ++index)
    write(computations[index], outcomes[index], wave);
}

}  // namespace wavehone::emulator::vector
