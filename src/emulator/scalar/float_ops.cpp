// The scalar float operations of gfx11.5 and gfx12. Each computes what its VALU namesake computes
// in one lane, but always follows MODE.
#include <cmath>

#include "emulator/scalar/operations.h"
#include "emulator/vector/operation.h"
#include "support/text.h"

namespace wavehone::emulator::scalar {
namespace {

using vector::Type;

std::uint64_t compute(const vector::Operation& operation, const Sources& in) {
  const Type result = operation.signature.result;
  const Type source = operation.signature.sources[0];
  const auto decode = [&](std::uint64_t bits) {
    return decode_float(bits, source.format(), in.wave.float_rules(source.bits));
  };
  const Type leading = result.is(Type::Kind::floating) ? result : source;
  const bool is_signed = source.is(Type::Kind::signed_int);
  vector::Lane lane{.wave = in.wave,
                    .format = leading.format(),
                    .rules = in.wave.float_rules(leading.bits),
                    .has_floats = true,
                    .a = is_signed ? vector::Integer{in.signed_a()} : vector::Integer{in.a},
                    .x = decode(in.a),
                    .y = decode(in.b),
                    .z = decode(in.c)};
  if (operation.test != nullptr) return operation.test(lane) ? 1 : 0;
  if (operation.integer != nullptr) return static_cast<std::uint64_t>(operation.integer(lane));
  double value = operation.floating(lane);
  if (!result.is(Type::Kind::floating))
    return static_cast<std::uint64_t>(vector::truncate(value, result));
  // A NaN comes from the sources as they were read: `s_sub` does not negate it.
  if (std::isnan(value)) value = nan_from({lane.x, lane.y, lane.z});
  return encode_float(value, lane.format, lane.rules);
}

}  // namespace

Compute find_float_operation(std::string_view name) {
  if (!contains(name, "_F16") && !contains(name, "_F32")) return {};
  const bool reads_high_half = name == "CVT_HI_F32_F16";
  const auto operation = vector::find_operation(reads_high_half ? "CVT_F32_F16" : name);
  if (!operation) return {};
  return [operation = *operation, reads_high_half](Sources in) {
    if (reads_high_half) in.a >>= 16U;
    return compute(operation, in);
  };
}

}  // namespace wavehone::emulator::scalar
