// Program flow, barriers, hardware registers, and the instructions that change no value.
#include <algorithm>
#include <bit>

#include "emulator/bit_fields.h"
#include "emulator/handlers.h"
#include "emulator/operands.h"

namespace wavehone::emulator {
namespace {

namespace named = mc::named;
namespace on = isa::on;
using ir::Role;
using Inst = const ir::Instruction&;

// Memory is coherent here and every instruction completes at once, so these have nothing to do.
// clang-format off
constexpr auto without_effect = std::to_array<std::string_view>({
    // Waits.
    "S_NOP", "DS_NOP", "S_DELAY_ALU", "S_WAITCNT", "S_WAITCNT_DEPCTR", "S_WAITCNT_EXPCNT",
    "S_WAITCNT_LGKMCNT", "S_WAITCNT_VMCNT", "S_WAITCNT_VSCNT", "S_WAIT_BVHCNT", "S_WAIT_DSCNT",
    "S_WAIT_EXPCNT", "S_WAIT_IDLE", "S_WAIT_KMCNT", "S_WAIT_LOADCNT", "S_WAIT_LOADCNT_DSCNT",
    "S_WAIT_SAMPLECNT", "S_WAIT_STORECNT", "S_WAIT_STORECNT_DSCNT", "S_WAIT_ASYNCCNT",
    "S_WAIT_TENSORCNT", "S_WAIT_XCNT",
    // Hints to the scheduler and to profilers.
    "S_CLAUSE", "S_SETPRIO", "S_WAKEUP", "S_VERSION", "S_INCPERFLEVEL", "S_DECPERFLEVEL",
    "S_TTRACEDATA", "S_TTRACEDATA_IMM", "S_SETPRIO_INC_WG",
    // Cache control.
    "S_ICACHE_INV", "S_DCACHE_INV", "S_DCACHE_INV_VOL", "S_DCACHE_WB", "S_DCACHE_WB_VOL",
    "S_GL1_INV", "BUFFER_GL0_INV", "BUFFER_GL1_INV", "BUFFER_INV", "BUFFER_INVL2",
    "BUFFER_WBINVL1", "BUFFER_WBINVL1_VOL", "BUFFER_WBL2", "GLOBAL_INV", "GLOBAL_WB",
    "GLOBAL_WBINV",
    // Prefetches.
    "S_INST_PREFETCH", "S_PREFETCH_INST", "S_PREFETCH_INST_PC_REL", "S_PREFETCH_DATA",
    "S_PREFETCH_DATA_PC_REL", "S_BUFFER_PREFETCH_DATA", "FLAT_PREFETCH_B8",
    "FLAT_PREFETCH_B8_SADDR", "GLOBAL_PREFETCH_B8", "GLOBAL_PREFETCH_B8_SADDR",
});
// clang-format on

std::uint64_t immediate(Inst inst) { return static_cast<std::uint16_t>(inst.field(Role::simm16)); }

void write_result(Wave& wave, Inst inst, std::uint64_t value) {
  wave.set_scalar(inst.operands[0].reg(), value);
}

void set_field(Wave& wave, Register where, unsigned first, unsigned count, std::uint64_t value) {
  wave.set_scalar(where, with_bit_field(wave.scalar(where), first, count, value));
}

void branch_if(bool is_taken, Wave& wave, Inst inst) {
  if (is_taken) wave.pc += 4 * signed_field(immediate(inst), 16);
}

void call(Wave& wave, Inst inst) {
  write_result(wave, inst, wave.pc);
  branch_if(true, wave, inst);
}

void swap_pc(Wave& wave, Inst inst) {
  const std::uint64_t callee = uniform_value(wave, inst, 1);
  write_result(wave, inst, wave.pc);
  wave.pc = callee;
}

void add_to_pc(Wave& wave, Inst inst) {
  const ir::Operand& distance = inst.operands[0];
  wave.pc += distance.is_constant() ? signed_constant_bits(distance) : uniform_value(wave, inst, 0);
}

/// False for the barrier of a cluster, which does nothing in a launch without clusters.
bool is_workgroup_barrier(const Wave& wave, std::uint64_t field) {
  constexpr std::int64_t of_workgroup = -1;
  constexpr std::int64_t of_cluster = -3;
  const std::int64_t number = signed_field(field, 16);
  if (number != of_workgroup && (number != of_cluster || !wave.target().is(on::gfx12_5)))
    fault("uses barrier {}, which is not modelled", number);
  return number == of_workgroup;
}

void signal_barrier(Wave& wave, Inst inst) {
  if (is_workgroup_barrier(wave, uniform_value(wave, inst, 0)))
    wave.has_signalled = wave.group.is_barrier_signalled = true;
}

/// A workgroup of one wave has no barrier, and then SCC keeps its value.
void signal_barrier_is_first(Wave& wave, Inst inst) {
  if (is_workgroup_barrier(wave, uniform_value(wave, inst, 0)) && wave.group.waves > 1)
    wave.set_scc(!wave.group.is_barrier_signalled);
  signal_barrier(wave, inst);
}

void wait_at_barrier(Wave& wave, Inst inst) {
  if (is_workgroup_barrier(wave, immediate(inst))) wave.state = Wave::State::at_barrier;
}

void signal_and_wait(Wave& wave, Inst /*text*/) {
  wave.has_signalled = true;
  wave.state = Wave::State::at_barrier;
}

void yield(Wave& wave, Inst /*text*/) { wave.state = Wave::State::yielding; }
void read_clock(Wave& wave, Inst inst) { write_result(wave, inst, wave.steps); }

void send_message(Wave& wave, Inst inst) {
  constexpr std::uint64_t deallocate_vgprs = 3;
  if (!wave.target().is(on::gfx11_up) || immediate(inst) != deallocate_vgprs)
    fault("sends message {}, which is not modelled", immediate(inst));
}

void ask_by_message(Wave& wave, Inst inst) {
  constexpr std::uint64_t get_real_time = 131;
  const std::uint64_t message = uniform_value(wave, inst, 1);
  if (message != get_real_time) fault("sends message {}, which is not modelled", message);
  read_clock(wave, inst);
}

struct HardwareRegister {
  unsigned id = 0;
  isa::Architectures targets;
  std::optional<Register> storage;
  std::uint64_t (*read)(const Wave&) = nullptr;   ///< if it has no storage
  void (*write)(Wave&, std::uint64_t) = nullptr;  ///< likewise; null if read-only
};

constexpr auto hardware_registers = std::to_array<HardwareRegister>({
    {1, on::all, named::mode},
    {20, on::rdna, named::flat_scratch.element(0)},
    {21, on::rdna, named::flat_scratch.element(1)},
    {20, on::gfx12_5, {}, [](const Wave& wave) { return wave.scratch_address; }},
    {21, on::gfx12_5, {}, [](const Wave& wave) { return wave.scratch_address >> 32U; }},
    // IB_STS2 has the number of the wave's cluster, and 0 stands for none.
    {28, on::gfx12_5, {}, [](const Wave&) -> std::uint64_t { return 0; }},
    // SH_MEM_BASES holds the top 16 bits of each aperture.
    {15,
     on::gfx9 | on::gfx10 | on::gfx11,
     {},
     [](const Wave&) -> std::uint64_t {
       return Memory::shared_aperture | Memory::private_aperture >> 16U;
     }},
    // SCHED_MODE turns interlocks off, which matters only where instructions overlap.
    {26,
     on::gfx12,
     {},
     [](const Wave& wave) -> std::uint64_t { return wave.scheduling_mode; },
     [](Wave& wave, std::uint64_t value) {
       wave.scheduling_mode = static_cast<std::uint32_t>(value);
     }},
    // SHADER_CYCLES has 20 bits, and from gfx12 on two registers.
    {29, on::gfx11 | on::gfx10_3, {}, [](const Wave& wave) { return wave.steps & low_ones(20); }},
    {29, on::gfx12, {}, [](const Wave& wave) { return wave.steps; }},
    {30, on::gfx12, {}, [](const Wave& wave) { return wave.steps >> 32U; }},
});

struct HardwareField {
  const HardwareRegister& whole;
  unsigned first = 0;
  unsigned count = 0;
};

HardwareField hardware_field(const Wave& wave, Inst inst) {
  const auto part = [&](unsigned first, unsigned count) {
    return static_cast<unsigned>(bit_field(immediate(inst), first, count));
  };
  for (const HardwareRegister& row : hardware_registers) {
    if (row.id == part(0, 6) && wave.target().is(row.targets))
      return {row, part(6, 5), std::min(part(11, 5) + 1, 32 - part(6, 5))};
  }
  fault("uses hardware register {}, which is not modelled", part(0, 6));
}

constexpr std::uint64_t msb_bits = 0xffU << Wave::first_msb_bit;

/// The manual lets `s_setreg_imm32_b32` change only the field that it names. LLVM holds that any
/// write of MODE also takes the VGPR MSBs from their place in the literal.
void settle_msbs(Wave& wave, Inst inst, std::uint64_t value, std::uint64_t written_bits) {
  if ((written_bits & msb_bits) == msb_bits) wave.has_unsettled_msbs = false;
  if (!inst.operands[0].is_register() && ((value ^ wave.mode()) & msb_bits) != 0)
    wave.has_unsettled_msbs = true;
}

/// The instruction has the destination's two bits last, and MODE has them first.
void set_vgpr_msbs(Wave& wave, Inst inst) {
  const auto field = static_cast<std::uint8_t>(immediate(inst));
  set_field(wave, named::mode, Wave::first_msb_bit, 8, std::rotl(field, 2));
  wave.has_unsettled_msbs = false;
}

void get_register(Wave& wave, Inst inst) {
  const auto [whole, first, count] = hardware_field(wave, inst);
  const bool reads_msbs =
      whole.storage == named::mode && (low_ones(count) << first & msb_bits) != 0;
  if (reads_msbs && wave.has_unsettled_msbs)
    fault("reads the VGPR MSBs after an s_setreg_imm32_b32 that may have changed them");
  const std::uint64_t value = whole.storage ? wave.scalar(*whole.storage) : whole.read(wave);
  write_result(wave, inst, bit_field(value, first, count));
}

void set_register(Wave& wave, Inst inst) {
  const auto [whole, first, count] = hardware_field(wave, inst);
  const std::uint64_t value = uniform_value(wave, inst, 0);
  if (whole.storage) {
    set_field(wave, *whole.storage, first, count, value);
    if (whole.storage == named::mode && wave.target().is(on::gfx12_5))
      settle_msbs(wave, inst, value, low_ones(count) << first);
    return;
  }
  if (whole.write == nullptr)
    fault("writes hardware register {}, which may only be read", whole.id);
  whole.write(wave, with_bit_field(whole.read(wave), first, count, value));
}

constexpr unsigned vector_skip_bit = 28;

void set_vector_skip(Wave& wave, Inst inst) {
  const std::uint64_t bit = uniform_value(wave, inst, 0) >> uniform_value(wave, inst, 1) % 32;
  set_field(wave, named::mode, vector_skip_bit, 1, bit);
}

// VGPR indexing is switched on in MODE. M0 holds the index, and which operands it is added to.
void switch_indexing(Wave& wave, bool is_on) { set_field(wave, named::mode, 27, 1, is_on ? 1 : 0); }
void set_index(Wave& wave, Inst inst) {
  set_field(wave, named::m0, 0, 8, uniform_value(wave, inst, 0));
}
void set_indexed_operands(Wave& wave, std::uint64_t set) { set_field(wave, named::m0, 12, 4, set); }

void start_indexing(Wave& wave, Inst inst) {
  set_index(wave, inst);
  set_indexed_operands(wave, uniform_value(wave, inst, 1));
  switch_indexing(wave, true);
}

struct Row {
  std::string_view name;
  void (*run)(Wave&, Inst);
};

// clang-format off
constexpr auto rows = std::to_array<Row>({
    {"S_BRANCH",         [](Wave& wave, Inst inst) { branch_if(true, wave, inst); }},
    {"S_CBRANCH_SCC0",   [](Wave& wave, Inst inst) { branch_if(!wave.scc(), wave, inst); }},
    {"S_CBRANCH_SCC1",   [](Wave& wave, Inst inst) { branch_if(wave.scc(), wave, inst); }},
    {"S_CBRANCH_VCCZ",   [](Wave& wave, Inst inst) { branch_if(wave.vcc() == 0, wave, inst); }},
    {"S_CBRANCH_VCCNZ",  [](Wave& wave, Inst inst) { branch_if(wave.vcc() != 0, wave, inst); }},
    {"S_CBRANCH_EXECZ",  [](Wave& wave, Inst inst) { branch_if(wave.exec() == 0, wave, inst); }},
    {"S_CBRANCH_EXECNZ", [](Wave& wave, Inst inst) { branch_if(wave.exec() != 0, wave, inst); }},
    {"S_CALL_B64",   call},
    {"S_SWAPPC_B64", swap_pc},
    {"S_ADD_PC_I64", add_to_pc},
    {"S_GETPC_B64",  [](Wave& wave, Inst inst) { write_result(wave, inst, wave.pc); }},
    {"S_SETPC_B64",  [](Wave& wave, Inst inst) { wave.pc = uniform_value(wave, inst, 0); }},
    {"S_ENDPGM",     [](Wave& wave, Inst) { wave.state = Wave::State::ended; }},
    {"S_TRAP",       [](Wave&, Inst inst) { fault("raises trap {}", immediate(inst) & 0xffU); }},

    {"S_BARRIER",            signal_and_wait},
    {"S_BARRIER_SIGNAL_IMM", signal_barrier},
    {"S_BARRIER_SIGNAL_ISFIRST_IMM", signal_barrier_is_first},
    {"S_BARRIER_WAIT",       wait_at_barrier},
    {"S_SLEEP",              yield},
    {"S_SLEEP_VAR",          yield},
    {"S_MONITOR_SLEEP",      yield},

    {"S_SENDMSG",         send_message},
    {"S_SENDMSG_RTN_B32", ask_by_message},
    {"S_SENDMSG_RTN_B64", ask_by_message},
    {"S_MEMTIME",         read_clock},
    {"S_MEMREALTIME",     read_clock},
    {"S_GET_SHADER_CYCLES_U64", read_clock},

    {"S_GETREG_B32",       get_register},
    {"S_SETREG_B32",       set_register},
    {"S_SETREG_IMM32_B32", set_register},
    {"S_SETVSKIP",         set_vector_skip},
    {"S_SET_VGPR_MSB",     set_vgpr_msbs},
    {"S_ROUND_MODE",
     [](Wave& wave, Inst inst) { set_field(wave, named::mode, 0, 4, immediate(inst)); }},
    {"S_DENORM_MODE",
     [](Wave& wave, Inst inst) { set_field(wave, named::mode, 4, 4, immediate(inst)); }},
    {"S_SET_GPR_IDX_ON",  start_indexing},
    {"S_SET_GPR_IDX_IDX", set_index},
    {"S_SET_GPR_IDX_OFF", [](Wave& wave, Inst) { switch_indexing(wave, false); }},
    {"S_SET_GPR_IDX_MODE",
     [](Wave& wave, Inst inst) { set_indexed_operands(wave, immediate(inst)); }},
});
// clang-format on

}  // namespace

Handler prepare_control(const ir::Instruction& instruction, const isa::Target& /*target*/) {
  const std::string_view name = operation_name(instruction);
  if (std::ranges::find(without_effect, name) != without_effect.end()) return [](Wave&) {};
  const auto* const row = std::ranges::find(rows, name, &Row::name);
  if (row == rows.end()) return {};
  return [run = row->run, instruction](Wave& wave) { run(wave, instruction); };
}

Handler skippable(Handler handler, const ir::Instruction& instruction, const isa::Target& target) {
  if (!target.is(on::gfx9) || instruction.opcode->is({ir::Flag::salu, ir::Flag::smem}))
    return handler;
  return [handler = std::move(handler)](Wave& wave) {
    if (bit_field(wave.mode(), vector_skip_bit, 1) == 0) handler(wave);
  };
}

}  // namespace wavehone::emulator
