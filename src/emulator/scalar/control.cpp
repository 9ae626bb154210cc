// Program flow, barriers, hardware registers, and the instructions that change no value.
#include <algorithm>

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
    "S_WAIT_SAMPLECNT", "S_WAIT_STORECNT", "S_WAIT_STORECNT_DSCNT",
    // Hints to the scheduler and to profilers.
    "S_CLAUSE", "S_SETPRIO", "S_WAKEUP", "S_VERSION", "S_INCPERFLEVEL", "S_DECPERFLEVEL",
    "S_TTRACEDATA", "S_TTRACEDATA_IMM",
    // Cache control.
    "S_ICACHE_INV", "S_DCACHE_INV", "S_DCACHE_INV_VOL", "S_DCACHE_WB", "S_DCACHE_WB_VOL",
    "S_GL1_INV", "BUFFER_GL0_INV", "BUFFER_GL1_INV", "BUFFER_INV", "BUFFER_INVL2",
    "BUFFER_WBINVL1", "BUFFER_WBINVL1_VOL", "BUFFER_WBL2", "GLOBAL_INV", "GLOBAL_WB",
    "GLOBAL_WBINV",
    // Prefetches.
    "S_INST_PREFETCH", "S_PREFETCH_INST", "S_PREFETCH_INST_PC_REL", "S_PREFETCH_DATA",
    "S_PREFETCH_DATA_PC_REL", "S_BUFFER_PREFETCH_DATA",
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

/// The workgroup's own barrier has the number -1.
void require_workgroup_barrier(std::uint64_t number) {
  if (signed_field(number, 16) != -1)
    fault("uses barrier {}, which is not modelled", signed_field(number, 16));
}

void signal_barrier(Wave& wave, Inst inst) {
  require_workgroup_barrier(uniform_value(wave, inst, 0));
  wave.has_signalled = wave.group.is_barrier_signalled = true;
}

/// A workgroup of one wave has no barrier, and then SCC keeps its value.
void signal_barrier_is_first(Wave& wave, Inst inst) {
  if (wave.group.waves > 1) wave.set_scc(!wave.group.is_barrier_signalled);
  signal_barrier(wave, inst);
}

void wait_at_barrier(Wave& wave, Inst inst) {
  require_workgroup_barrier(immediate(inst));
  wave.state = Wave::State::at_barrier;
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
    {20, on::gfx10_up, named::flat_scratch.element(0)},
    {21, on::gfx10_up, named::flat_scratch.element(1)},
    // SH_MEM_BASES holds the top 16 bits of each aperture.
    {15,
     on::gfx9 | on::gfx10 | on::gfx11,
     {},
     [](const Wave&) -> std::uint64_t {
       return Memory::shared_aperture | Memory::private_aperture >> 16U;
     }},
    // SCHED_MODE turns interlocks off, which matters only where instructions overlap.
    {26,
     on::gfx12_0,
     {},
     [](const Wave& wave) -> std::uint64_t { return wave.scheduling_mode; },
     [](Wave& wave, std::uint64_t value) {
       wave.scheduling_mode = static_cast<std::uint32_t>(value);
     }},
    // SHADER_CYCLES has 20 bits, and from gfx12 on two registers.
    {29, on::gfx11 | on::gfx10_3, {}, [](const Wave& wave) { return wave.steps & low_ones(20); }},
    {29, on::gfx12_0, {}, [](const Wave& wave) { return wave.steps; }},
    {30, on::gfx12_0, {}, [](const Wave& wave) { return wave.steps >> 32U; }},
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

void get_register(Wave& wave, Inst inst) {
  const auto [whole, first, count] = hardware_field(wave, inst);
  const std::uint64_t value = whole.storage ? wave.scalar(*whole.storage) : whole.read(wave);
  write_result(wave, inst, bit_field(value, first, count));
}

void set_register(Wave& wave, Inst inst) {
  const auto [whole, first, count] = hardware_field(wave, inst);
  const std::uint64_t value = uniform_value(wave, inst, 0);
  if (whole.storage) return set_field(wave, *whole.storage, first, count, value);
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

    {"S_SENDMSG",         send_message},
    {"S_SENDMSG_RTN_B32", ask_by_message},
    {"S_SENDMSG_RTN_B64", ask_by_message},
    {"S_MEMTIME",         read_clock},
    {"S_MEMREALTIME",     read_clock},

    {"S_GETREG_B32",       get_register},
    {"S_SETREG_B32",       set_register},
    {"S_SETREG_IMM32_B32", set_register},
    {"S_SETVSKIP",         set_vector_skip},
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
