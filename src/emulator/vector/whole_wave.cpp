#include "emulator/vector/whole_wave.h"

#include <algorithm>

#include <llvm/ADT/SmallVector.h>

#include "emulator/bit_fields.h"
#include "emulator/float_bits.h"
#include "emulator/vector/wave_loops.h"

namespace wavehone::emulator::vector {
namespace {

using Kind = Type::Kind;
using U32 = std::uint32_t;

// The fields of MODE.
constexpr U32 rounding_modes = 0x0f;
constexpr U32 float32_denormals = 0x30;
constexpr U32 float16_denormals = 0xc0;
constexpr U32 float16_overflow = 1U << 23U;
constexpr U32 gpr_indexing = 1U << 27U;

constexpr bool is_float(Type type, unsigned bits) {
  return type.is(Kind::floating) && type.bits == bits;
}

U32 dword_mask(unsigned bits) { return static_cast<U32>(low_ones(bits)); }

/// A `Source`, with its modifiers reduced to shifts and masks of one dword.
struct Fetch {
  explicit Fetch(const Source& source)
      : from(source.from),
        constant(source.constant),
        dword(source.part.shift / 32),
        shift(source.part.shift % 32),
        part_mask(dword_mask(source.part.bits)),
        part_sign(source.extends_sign ? part_mask / 2 + 1 : 0),
        kept(dword_mask(source.type.bits) & ~static_cast<U32>(source.cleared)),
        flipped(static_cast<U32>(source.flipped)),
        type_sign(source.type.is(Kind::signed_int) ? dword_mask(source.type.bits) / 2 + 1 : 0),
        is_wide(source.type.bits == 64),
        is_half(is_float(source.type, 16)),
        is_single(is_float(source.type, 32)),
        is_modified((part_mask & kept) != ~0U || flipped != 0 || shift != 0) {}

  [[nodiscard]] U32 modified(U32 bits) const {
    const U32 part = ((bits >> shift & part_mask) ^ part_sign) - part_sign;
    return ((part & kept) ^ flipped ^ type_sign) - type_sign;
  }

  std::optional<Register> from;
  std::uint64_t constant;
  unsigned dword, shift;
  U32 part_mask, part_sign, kept, flipped, type_sign;
  bool is_wide, is_half, is_single, is_modified;
};

struct Step {
  WaveLoop loop;
  llvm::SmallVector<Fetch, max_sources> sources;
  Type result;
  std::optional<Destination> destination;
  std::optional<Register> mask_source;
  llvm::SmallVector<Register, 2> mask_destinations;
  std::optional<DppPattern> dpp;
};

struct Plan {
  llvm::SmallVector<Step, 1> steps;
  bool has_floats = false;
};

/// Holds a source that no register holds as it is.
struct Temporary {
  alignas(64) Lanes low;
  alignas(64) Lanes high;
};

alignas(64) constexpr Lanes zeros{};

[[gnu::always_inline]] inline void fetch_uniform(const Fetch& fetch, const Wave& wave,
                                                 Temporary& temporary) {
  const std::uint64_t whole = fetch.from ? wave.scalar(*fetch.from) : fetch.constant;
  const U32 value = fetch.modified(static_cast<U32>(whole >> 32 * fetch.dword));
  temporary.low.fill(fetch.is_half ? float_bits::widen_half(value) : value);
  if (fetch.is_wide) temporary.high.fill(static_cast<U32>(whole >> 32U));
}

[[gnu::always_inline]] inline void permute(const Lanes& values, const DppPattern& dpp,
                                           LaneMask exec, Lanes& __restrict result) {
  const LaneMask readable = dpp.fetches_inactive ? ~LaneMask{0} : exec;
  for (unsigned lane = 0; lane < max_lanes; ++lane) {
    const unsigned from = dpp.from[lane];
    result[lane] = from != DppPattern::no_lane && has_lane(readable, from) ? values[from] : 0;
  }
}

[[gnu::always_inline]] inline void modify(const Fetch& fetch, const Lanes& values,
                                          Lanes& __restrict result) {
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < max_lanes; ++lane) result[lane] = fetch.modified(values[lane]);
  if (!fetch.is_half) return;
  for (U32& value : result) value = float_bits::widen_half(value);
}

[[gnu::always_inline]] inline bool has_denormal(const Lanes& values) {
  U32 found = 0;
  for (const U32 value : values) found |= U32{float_bits::is_denormal(value)};
  return found != 0;
}

/// Returns false if the per-lane code must run.
[[gnu::always_inline]] inline bool evaluate(const Step& step, const Wave& wave, LaneMask exec,
                                            bool flushes, LoopResults& results) {
  std::array<Temporary, max_sources> temporaries;
  LoopSources sources{.low = {&zeros, &zeros, &zeros},
                      .high = {&zeros, &zeros, &zeros},
                      .field = step.loop.field,
                      .lanes = wave.lanes()};
  Lanes permuted;
  for (std::size_t index = 0; index < step.sources.size(); ++index) {
    const Fetch& fetch = step.sources[index];
    Temporary& temporary = temporaries[index];
    const Lanes* values = &temporary.low;
    if (!fetch.from || fetch.from->is_scalar()) {
      fetch_uniform(fetch, wave, temporary);
      if (fetch.is_wide) sources.high[index] = &temporary.high;
    } else {
      values = &wave.vector(*fetch.from, fetch.dword);
      if (fetch.is_wide) sources.high[index] = &wave.vector(*fetch.from, 1);
      if (index == 0 && step.dpp) {
        permute(*values, *step.dpp, exec, permuted);
        values = &permuted;
      }
      if (fetch.is_modified) {
        modify(fetch, *values, temporary.low);
        values = &temporary.low;
      }
    }
    if (flushes && fetch.is_single && has_denormal(*values)) return false;
    sources.low[index] = values;
  }
  if (step.mask_source) sources.flags = wave.scalar(*step.mask_source);

  // Later loops over the results read all 64 lanes.
  if (sources.lanes < max_lanes) results.low = results.high = zeros;
  step.loop.run(sources, results);
  if ((results.declined & exec) != 0) return false;
  if (is_float(step.result, 16)) {
    for (U32& value : results.low) value = float_bits::narrow_to_half(value);
  }
  return !flushes || !is_float(step.result, 32) || !has_denormal(results.low);
}

[[gnu::always_inline]] inline void write_dword(const Step& step, const Lanes& values,
                                               LaneMask written, Lanes& __restrict lanes) {
  const BitRange part = step.destination->part;
  const U32 value_mask = dword_mask(std::min(part.bits, step.result.bits));
  if (written == ~LaneMask{0} && value_mask == ~0U) {
    lanes = values;
    return;
  }
  const bool keeps = step.destination->rest == Destination::Rest::kept;
  const U32 kept = keeps ? ~(dword_mask(part.bits) << part.shift) : 0;
  for (std::size_t first = 0; first < max_lanes; first += 32) {
    const auto mask = static_cast<U32>(written >> first);
    for (U32 offset = 0; offset < 32; ++offset) {
      const U32 old = lanes[first + offset];
      const U32 merged = (old & kept) | (values[first + offset] & value_mask) << part.shift;
      lanes[first + offset] = old ^ ((old ^ merged) & (0U - (mask >> offset & 1U)));
    }
  }
}

[[gnu::always_inline]] inline void write(const Step& step, const LoopResults& results,
                                         LaneMask exec, Wave& wave) {
  const LaneMask written = step.dpp ? step.dpp->written_lanes(exec) : exec;
  if (step.destination) {
    const Register to = step.destination->to;
    write_dword(step, results.low, written, wave.vector_to_write(to));
    if (to.dwords() > 1) write_dword(step, results.high, written, wave.vector_to_write(to, 1));
  }
  for (const Register mask : step.mask_destinations) wave.set_scalar(mask, results.flags & written);
}

[[gnu::always_inline]] inline bool execute(const Plan& plan, Wave& wave) {
  const U32 mode = wave.mode();
  if ((mode & gpr_indexing) != 0) return false;
  const U32 float_mode = mode & (rounding_modes | float16_denormals | float16_overflow);
  if (plan.has_floats && float_mode != float16_denormals) return false;
  const bool flushes = (mode & float32_denormals) != float32_denormals;

  const LaneMask exec = wave.exec();
  std::array<LoopResults, 2> results;
  for (std::size_t index = 0; index < plan.steps.size(); ++index) {
    if (!evaluate(plan.steps[index], wave, exec, flushes, results[index])) return false;
  }
  for (std::size_t index = 0; index < plan.steps.size(); ++index)
    write(plan.steps[index], results[index], exec, wave);
  return true;
}

bool has_rare_modifier(const DecodedOp& op) {
  if (op.clamps || op.output_factor != 1) return true;
  if (op.destination &&
      (op.destination->to.is_scalar() || op.destination->rest == Destination::Rest::sign_extended))
    return true;
  if (op.dpp) {
    const Source& first = op.sources.front();
    if (!first.from || first.from->is_scalar() || first.type.bits == 64) return true;
  }
  return std::ranges::any_of(op.sources, [](const Source& source) {
    return source.type.bits == 64 && (source.cleared | source.flipped | source.part.shift) != 0;
  });
}

}  // namespace

FastPath prepare_whole_wave(std::span<const DecodedOp> ops, HostSimd level) {
  Plan plan;
  for (const DecodedOp& op : ops) {
    const std::optional<WaveLoop> loop = find_wave_loop(op, level);
    if (!loop || has_rare_modifier(op)) return {};
    Step step{.loop = *loop,
              .result = op.operation.signature.result,
              .destination = op.destination,
              .mask_source = op.mask_source,
              .mask_destinations = {op.mask_destinations.begin(), op.mask_destinations.end()},
              .dpp = op.dpp};
    plan.has_floats |= step.result.is(Kind::floating);
    for (const Source& source : op.sources) {
      step.sources.emplace_back(source);
      plan.has_floats |= source.type.is(Kind::floating);
    }
    plan.steps.push_back(std::move(step));
  }
  return [plan = std::move(plan), run = Multiversioned<&execute>::select(level)](Wave& wave) {
    return run(plan, wave);
  };
}

}  // namespace wavehone::emulator::vector
