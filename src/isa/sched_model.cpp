// docs/timing.md lists the sources that the rows name.
#include "isa/sched_model.h"

#include <algorithm>
#include <array>

#include "isa/names.h"

namespace wavehone::isa {
namespace {

using enum SchedClass;

constexpr std::array by_name = std::to_array<NameRow<SchedClass>>({
    {lane_swap, "V_PERMLANE16_SWAP_B32 V_PERMLANE32_SWAP_B32"},
    {integer_multiply, "V_MUL_LO_U32 V_MUL_HI_U32 V_MUL_HI_I32 V_MAD_U64_U32 V_MAD_I64_I32"},
});

struct ClassRow {
  SchedClass kind;
  Architectures targets;
  ClassTiming timing;
};

constexpr Architectures before_gfx90a{on::gfx900, on::gfx906, on::gfx908};

/// The first row that matches counts.
// clang-format off
constexpr std::array class_rows = std::to_array<ClassRow>({
    // class           targets         unit                   issue busy latency   source
    {salu,             on::gfx9,      {Unit::scalar,          4,  4}},      // traces
    {smem,             on::gfx9,      {Unit::scalar,          4,  4}},      // traces
    {branch,           on::gfx9,      {Unit::none,            4}},          // traces
    {wait,             on::gfx9,      {Unit::none,            4}},          // traces
    {barrier,          on::gfx9,      {Unit::none,            4}},          // traces
    {control,          on::gfx9,      {Unit::none,            4}},          // traces
    {valu,             on::gfx9,      {Unit::valu,            4,  4}},      // traces
    {packed_f32,       on::gfx9,      {Unit::valu,            4,  4}},      // traces
    {lane_swap,        on::gfx9,      {Unit::valu,            8,  8}},      // traces
    {integer_multiply, before_gfx90a, {Unit::valu,           16, 16}},      // LLVM
    {integer_multiply, on::gfx9,      {Unit::valu,            4,  4}},      // LLVM
    {double_precision, before_gfx90a, {Unit::valu,           32, 32}},      // LLVM
    {double_precision, on::gfx9,      {Unit::valu,            4,  4}},      // LLVM
    {transcendental,   on::gfx950,    {Unit::valu,            8,  8}},      // traces
    {transcendental,   on::gfx9,      {Unit::valu,           16, 16}},      // traces, pyhip
    {transcendental64, before_gfx90a, {Unit::valu,           64, 64}},      // LLVM
    {transcendental64, on::gfx9,      {Unit::valu,           16, 16}},      // LLVM
    {matrix,           on::gfx9,      {Unit::matrix,          4}},          // traces
    {lds_read,         on::gfx9,      {Unit::lds,             4}},          // traces
    {lds_write,        on::gfx9,      {Unit::lds,             4}},          // traces
    {vmem,             on::gfx9,      {Unit::vmem,            4}},          // traces

    {salu,             on::gfx10_up,  {Unit::scalar,          1,  1,  2}},  // tinygrad
    {smem,             on::gfx10_up,  {Unit::scalar,          1,  1}},      // tinygrad
    {branch,           on::gfx10_up,  {Unit::none,            3}},          // tinygrad
    {wait,             on::gfx10_up,  {Unit::none,            4}},          // tinygrad
    {barrier,          on::gfx10_up,  {Unit::none,            1}},          // tinygrad
    {control,          on::gfx10_up,  {Unit::none,            1}},          // tinygrad
    {valu,             on::gfx10_up,  {Unit::valu,            1,  1,  5}},  // tinygrad
    {integer_multiply, on::gfx10_up,  {Unit::valu,            1,  4,  8}},  // LLVM
    {double_precision, on::gfx10,     {Unit::valu,            1, 16, 22}},  // LLVM
    {double_precision, on::gfx11_up,  {Unit::valu,            1, 32, 38}},  // LLVM
    {transcendental,   on::gfx10_up,  {Unit::transcendental,  1,  4, 10}},  // tinygrad
    {transcendental64, on::gfx10,     {Unit::valu,            1, 16, 24}},  // LLVM
    {transcendental64, on::gfx11_up,  {Unit::valu,            1, 32, 40}},  // LLVM
    {matrix,           on::gfx11_up,  {Unit::matrix,          1, 34, 34}},  // tinygrad
    {lds_read,         on::gfx10_up,  {Unit::lds,             1}},          // tinygrad
    {lds_write,        on::gfx10_up,  {Unit::lds,             1}},          // tinygrad
    {vmem,             on::gfx10_up,  {Unit::vmem,            1}},          // tinygrad
});
// clang-format on

/// The gaps come from the traces, the LDS rate from the Gluon tutorials, and its latency from
/// pyhip. The skew, the queues and the vector-memory path were fitted to the traces, in which most
/// loads hit the L2 cache. That path's rate lies between pyhip's 32 bytes and the tutorials' 64.
constexpr SchedModel cdna3{
    .targets = on::gfx942,
    .is_validated = true,
    .slot = 4,
    .simds = 4,
    .taken_branch = 20,
    .barrier = 8,
    .barrier_skew = 20,
    .after_salu = {.branch = 8, .vmem = 8},
    .after_valu = {.lds = 12, .vmem = 12},
    .after_scalar_result = {.salu = 20, .branch = 24},
    .matrix_to_vector = 4,
    .matrix_to_packed = 8,
    .lds = {.bytes_per_cycle = 128, .min_cycles = 2, .queue = 2, .latency = 48},
    .vmem = {.bytes_per_cycle = 40, .min_cycles = 4, .queue = 4, .latency = 300},
    .smem_latency = 40,
};

/// The same sources, and LLVM's co-execution scheduler for `matrix_to_vector`.
constexpr SchedModel cdna4 = [] {
  SchedModel model = cdna3;
  model.targets = on::gfx950;
  model.matrix_to_vector = 8;
  model.matrix_to_packed = 12;
  model.lds.bytes_per_cycle = 256;
  model.lds.latency = 44;
  return model;
}();

/// No traces of these targets are public. They share CDNA3's issue logic and LDS width.
constexpr SchedModel older_gfx9 = [] {
  SchedModel model = cdna3;
  model.targets = before_gfx90a | on::gfx90a;
  model.is_validated = false;
  return model;
}();

/// From tinygrad's model of RDNA3, which also stands in for the other generations.
constexpr SchedModel rdna{
    .targets = on::rdna,
    .is_validated = false,
    .slot = 1,
    .simds = 2,
    .taken_branch = 20,
    .barrier = 12,
    .lds = {.bytes_per_cycle = 128, .min_cycles = 1, .queue = 8, .latency = 28},
    .vmem = {.bytes_per_cycle = 64, .min_cycles = 2, .queue = 8, .latency = 785},
    .smem_latency = 880,
};

constexpr SchedModel cdna5 = [] {
  SchedModel model = rdna;
  model.targets = on::gfx12_5;
  model.has_source = false;
  model.simds = 4;
  return model;
}();

constexpr std::array models{cdna3, cdna4, older_gfx9, rdna, cdna5};

static_assert(
    [] {
      Architectures covered;
      for (const SchedModel& row : models) covered = covered | row.targets;
      return covered == on::all;
    }(),
    "each architecture needs a model");

SchedClass vector_class_of(const Opcode& opcode) {
  if (opcode.kinds.has({Kind::mfma, Kind::wmma})) return matrix;
  const bool is_double = std::ranges::any_of(opcode.slots, [](const mc::OperandInfo& slot) {
    return slot.type == mc::ValueType::float64;
  });
  if (opcode.kinds.has(Kind::transcendental)) return is_double ? transcendental64 : transcendental;
  if (is_double && !opcode.has(Trait::is_move)) return double_precision;
  if (opcode.has(Trait::is_packed_f32)) return packed_f32;
  const bool may_be_listed = opcode.is(Flag::vop3) || opcode.kinds.has(Kind::permlane);
  const SchedClass listed = may_be_listed ? look_up(by_name, opcode.operation) : SchedClass{};
  return listed == SchedClass{} ? valu : listed;
}

}  // namespace

SchedClass sched_class_of(const Opcode& opcode) {
  if (opcode.is_vector_memory()) return vmem;
  if (opcode.is({Flag::ds, Flag::ldsdir})) return opcode.may_store ? lds_write : lds_read;
  if (opcode.is(Flag::valu)) return vector_class_of(opcode);
  if (opcode.is(Flag::smem)) return smem;
  if (opcode.kinds.has({Kind::counter_wait, Kind::alu_wait})) return wait;
  if (opcode.has(Trait::is_nop)) return nop;
  if (opcode.has(Trait::is_barrier)) return barrier;
  if (opcode.traits.has({Trait::delays, Trait::starts_clause, Trait::sets_vgpr_msbs})) return hint;
  if (opcode.control != Control::none && opcode.control != Control::read_pc) return branch;
  return opcode.is(Flag::salu) && !opcode.is(Flag::sopp) ? salu : control;
}

const SchedModel& sched_model(const Target& target) {
  return *std::ranges::find_if(models,
                               [&](const SchedModel& row) { return target.is(row.targets); });
}

ClassTiming class_timing(SchedClass kind, const Target& target) {
  const auto* row = std::ranges::find_if(class_rows, [&](const ClassRow& each) {
    return each.kind == kind && target.is(each.targets);
  });
  return row == class_rows.end() ? ClassTiming{} : row->timing;
}

}  // namespace wavehone::isa
