#include "isa/counters.h"

#include <span>

#include "support/text.h"

namespace wavehone::isa {
namespace {

struct Bits {
  [[nodiscard]] constexpr unsigned mask() const { return (1U << width) - 1; }

  unsigned shift = 0;
  unsigned width = 0;
};

/// Where a wait instruction keeps one counter's limit. All ones mean no limit.
struct Field {
  [[nodiscard]] constexpr unsigned largest() const { return (1U << (low.width + high.width)) - 1; }
  [[nodiscard]] constexpr unsigned read(unsigned word) const {
    return (word >> low.shift & low.mask()) | (word >> high.shift & high.mask()) << low.width;
  }
  [[nodiscard]] constexpr unsigned placed(unsigned limit) const {
    return (limit & low.mask()) << low.shift | (limit >> low.width) << high.shift;
  }

  Counter counter = Counter::load;
  Bits low;
  Bits high;
};

struct WaitForm {
  [[nodiscard]] constexpr std::span<const Field> fields() const {
    return {slots.begin(), std::ranges::find(slots, 0U, &Field::largest)};
  }

  std::string_view opcode;
  Architectures targets;
  std::array<Field, 3> slots;
};

constexpr Architectures gfx10_and_11 = on::gfx10 | on::gfx11;

/// Where two forms would do, the earlier form is emitted.
constexpr std::array wait_forms = std::to_array<WaitForm>({
    {"S_WAITCNT",
     on::gfx9,
     {{{Counter::load, {0, 4}, {14, 2}}, {Counter::exports, {4, 3}}, {Counter::lds, {8, 4}}}}},
    {"S_WAITCNT",
     on::gfx10,
     {{{Counter::load, {0, 4}, {14, 2}}, {Counter::exports, {4, 3}}, {Counter::lds, {8, 6}}}}},
    {"S_WAITCNT",
     on::gfx11,
     {{{Counter::exports, {0, 3}}, {Counter::lds, {4, 6}}, {Counter::load, {10, 6}}}}},
    {"S_WAITCNT_VSCNT", gfx10_and_11, {{{Counter::store, {0, 6}}}}},
    {"S_WAITCNT_VMCNT", gfx10_and_11, {{{Counter::load, {0, 6}}}}},
    {"S_WAITCNT_LGKMCNT", gfx10_and_11, {{{Counter::lds, {0, 6}}}}},
    {"S_WAITCNT_EXPCNT", gfx10_and_11, {{{Counter::exports, {0, 3}}}}},
    {"S_WAIT_LOADCNT", on::gfx12, {{{Counter::load, {0, 6}}}}},
    {"S_WAIT_STORECNT", on::gfx12, {{{Counter::store, {0, 6}}}}},
    {"S_WAIT_SAMPLECNT", on::gfx12_0, {{{Counter::sample, {0, 6}}}}},
    {"S_WAIT_BVHCNT", on::gfx12_0, {{{Counter::bvh, {0, 3}}}}},
    {"S_WAIT_DSCNT", on::gfx12, {{{Counter::lds, {0, 6}}}}},
    {"S_WAIT_KMCNT", on::gfx12, {{{Counter::scalar, {0, 5}}}}},
    {"S_WAIT_EXPCNT", on::gfx12_0, {{{Counter::exports, {0, 3}}}}},
    {"S_WAIT_LOADCNT_DSCNT", on::gfx12, {{{Counter::lds, {0, 6}}, {Counter::load, {8, 6}}}}},
    {"S_WAIT_STORECNT_DSCNT", on::gfx12, {{{Counter::lds, {0, 6}}, {Counter::store, {8, 6}}}}},
    {"S_WAIT_ASYNCCNT", on::gfx12_5, {{{Counter::async, {0, 6}}}}},
    {"S_WAIT_TENSORCNT", on::gfx12_5, {{{Counter::tensor, {0, 6}}}}},
    {"S_WAIT_XCNT", on::gfx12_5, {{{Counter::translation, {0, 6}}}}},
});

constexpr WaitForm interpolation_form{"", on::rdna3_up, {{{Counter::exports, {0, 3}}}}};

/// A counter that some targets lack, and the counter that they use in its place.
struct Substitute {
  Counter missing;
  Architectures targets;
  Counter instead;
};

constexpr std::array substitutes = std::to_array<Substitute>({
    {Counter::store, on::gfx9, Counter::load},
    {Counter::sample, on::gfx9 | gfx10_and_11, Counter::load},
    {Counter::bvh, on::gfx9 | gfx10_and_11, Counter::load},
    {Counter::scalar, on::gfx9 | gfx10_and_11, Counter::lds},
});

constexpr Architectures flat_counts_in_order = on::gfx10_up;
constexpr Architectures samples_overtake_loads = on::gfx10_up;
constexpr Architectures loads_write_in_any_order = on::gfx12;
constexpr Architectures waitcnt_waits_for_everything = on::gfx12;

Counter counter_on(const Target& target, Counter counter) {
  for (const Substitute& row : substitutes) {
    if (row.missing == counter && target.is(row.targets)) return row.instead;
  }
  return counter;
}

/// The counter that gfx12 would use.
Counter vector_memory_counter(const Opcode& opcode, OperandTraits operands) {
  if (opcode.is_image()) {
    if (opcode.name.starts_with("IMAGE_BVH")) return Counter::bvh;
    for (const std::string_view sampled : {"SAMPLE", "GATHER", "GET_LOD", "MSAA_LOAD"}) {
      if (contains(opcode.name, sampled)) return Counter::sample;
    }
  }
  if (operands.has_result || contains(opcode.name, "_LOAD_")) return Counter::load;
  return opcode.may_store || opcode.name.starts_with("GLOBAL_WB") ? Counter::store : Counter::load;
}

ReturnPath vector_memory_path(Counter counter, const Target& target) {
  if (target.is(loads_write_in_any_order)) return ReturnPath::unordered;
  if (!target.is(samples_overtake_loads)) return ReturnPath::memory;
  if (counter == Counter::sample) return ReturnPath::sampler;
  return counter == Counter::bvh ? ReturnPath::bvh : ReturnPath::memory;
}

CounterEvents vector_memory_events(const Opcode& opcode, OperandTraits operands,
                                   const Target& target) {
  const Counter kind = vector_memory_counter(opcode, operands);
  const Counter counter = counter_on(target, kind);
  // LLVM does not count on a buffer cache operation to have a place in the queue.
  if (opcode.is(Flag::mubuf) && opcode.memory.kind == AccessKind::cache_op) return {{counter}};
  if (!opcode.is(Flag::flat) || opcode.is({Flag::global, Flag::scratch})) {
    return {{counter, OrderingClass::memory, vector_memory_path(kind, target)}};
  }
  // Each lane of a flat instruction goes either to memory or to LDS.
  if (!target.is(flat_counts_in_order)) return {{counter}, {Counter::lds}};
  return {{counter, OrderingClass::memory}, {Counter::lds, OrderingClass::lds}};
}

OrderingClass export_ordering(unsigned export_target) {
  constexpr unsigned first_position = 12;
  constexpr unsigned last_position = 16;
  constexpr unsigned first_parameter = 32;
  if (export_target >= first_parameter) return OrderingClass::parameter_export;
  const bool is_position = export_target >= first_position && export_target <= last_position;
  return is_position ? OrderingClass::position_export : OrderingClass::colour_export;
}

Wait read(const WaitForm& form, std::int64_t word) {
  Wait wait;
  for (const Field& field : form.fields()) {
    const unsigned limit = field.read(static_cast<unsigned>(word));
    if (limit != field.largest()) wait.tighten(field.counter, limit);
  }
  return wait;
}

}  // namespace

bool may_be_counted(const Opcode& opcode) {
  if (opcode.is(Flag::sop1)) return opcode.has_side_effects;
  return opcode.is({Flag::vm_counter, Flag::lgkm_counter, Flag::export_counter, Flag::async_counter,
                    Flag::tensor_counter});
}

CounterEvents counter_events(const Opcode& opcode, OperandTraits operands, const Target& target) {
  if (opcode.is(Flag::tensor_counter)) return {{Counter::tensor, OrderingClass::memory}};
  if (opcode.is(Flag::async_counter)) {
    // Copies into LDS complete in one order, and copies out of LDS in another.
    const bool is_store = opcode.memory.kind == AccessKind::store;
    return {{Counter::async, is_store ? OrderingClass::lds : OrderingClass::memory}};
  }
  if (opcode.is_vector_memory()) return vector_memory_events(opcode, operands, target);
  if (opcode.is(Flag::ldsdir)) {
    return {{Counter::exports, OrderingClass::lds_direct, ReturnPath::lds_direct}};
  }
  if (opcode.is(Flag::exp)) {
    return {{.counter = Counter::exports,
             .queue = export_ordering(operands.export_target),
             .guards_sources = true}};
  }
  if (opcode.is(Flag::ds)) {
    if (!operands.is_gds && !opcode.has(Trait::always_gds))
      return {{Counter::lds, OrderingClass::lds, ReturnPath::lds}};
    return {{Counter::lds, OrderingClass::gds, ReturnPath::gds},
            {.counter = Counter::exports, .queue = OrderingClass::gds, .guards_sources = true}};
  }
  const Counter scalar = counter_on(target, Counter::scalar);
  if (opcode.name.starts_with("S_SENDMSG_RTN")) return {{scalar, OrderingClass::message}};
  if (opcode.is(Flag::smem) || opcode.name.starts_with("S_GET_BARRIER_STATE") ||
      opcode.name.starts_with("S_BARRIER_SIGNAL_ISFIRST")) {
    return {{scalar}};
  }
  return {};
}

unsigned capacity_of(Counter counter, const Target& target) {
  for (const WaitForm& form : wait_forms) {
    if (!target.is(form.targets)) continue;
    for (const Field& field : form.fields()) {
      if (field.counter == counter) return field.largest();
    }
  }
  return 0;
}

bool keeps_halves_apart(const Target& target) { return target.is(on::gfx12_0); }

bool d16_loads_write_whole_register(const Target& target) {
  return target.is(on::cdna2_up | on::gfx12_5);
}

EnumSet<Counter> wait_counters_of(const Opcode& opcode) {
  EnumSet<Counter> counters;
  if (const auto* form = std::ranges::find(wait_forms, opcode.name, &WaitForm::opcode);
      form != wait_forms.end()) {
    for (const Field& field : form->fields()) counters.add(field.counter);
  }
  return counters;
}

std::optional<Wait> decode_wait(const Opcode& opcode, std::int64_t field, const Target& target) {
  if (opcode.is(Flag::vinterp)) return read(interpolation_form, field);
  for (const WaitForm& form : wait_forms) {
    if (target.is(form.targets) && form.opcode == opcode.name) return read(form, field);
  }
  if (opcode.has(Trait::waits_for_idle) ||
      (opcode.name == "S_WAITCNT" && target.is(waitcnt_waits_for_everything))) {
    return Wait::for_everything();
  }
  return {};
}

std::vector<EncodedWait> encode_wait(Wait wait, const Target& target) {
  EnumSet<Counter> written;
  const auto is_wanted = [&](const Field& field) {
    return wait[field.counter] < field.largest() && !written.has(field.counter);
  };
  const auto worth = [&](const WaitForm& form) {
    return target.is(form.targets) ? std::ranges::count_if(form.fields(), is_wanted) : 0;
  };
  std::vector<EncodedWait> encoded;
  while (true) {
    const WaitForm& best = *std::ranges::max_element(wait_forms, {}, worth);
    if (worth(best) == 0) return encoded;
    unsigned word = 0;
    for (const Field& field : best.fields()) {
      word |= field.placed(std::min(wait[field.counter], field.largest()));
      written.add(field.counter);
    }
    encoded.push_back({best.opcode, word});
  }
}

}  // namespace wavehone::isa
