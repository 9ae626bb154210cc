#include "isa/wave_state.h"

#include <algorithm>
#include <array>

#include "isa/names.h"

namespace wavehone::isa {
namespace {

using namespace on;
using enum Access;

constexpr Architectures before_gfx12 = gfx9 | gfx10 | gfx11;
constexpr EnumSet<Access> neither;
constexpr EnumSet<Access> both{read, write};

// Source: the table of hardware registers beside s_getreg_b32 in each ISA manual.
// clang-format off
constexpr std::array registers = std::to_array<HardwareRegister>({
    {"MODE",             1,  all,                   both},
    // These show SCC, whether VCC is zero, the exceptions that any float instruction has raised,
    // the register counts, and the accesses in flight. A rewrite may change each of them.
    {"STATUS",           2,  all,                   neither},
    {"STATE_PRIV",       4,  gfx12,                 neither},
    {"TRAPSTS",          3,  before_gfx12,          neither},
    {"EXCP_FLAG_PRIV",   17, gfx12,                 neither},
    {"EXCP_FLAG_USER",   18, gfx12,                 neither},
    {"GPR_ALLOC",        5,  all,                   neither},
    {"IB_STS",           7,  all,                   neither},
    // Where the wave runs, and when.
    {"HW_ID",            4,  gfx9 | gfx10,          read},
    {"HW_ID1",           23, gfx10_up,              read},
    {"HW_ID2",           24, gfx10_up,              read},
    {"XCC_ID",           20, cdna3_up,              read},
    {"IB_STS2",          28, gfx12_5,               read},
    {"LDS_ALLOC",        6,  all,                   read},
    {"SH_MEM_BASES",     15, before_gfx12,          read},
    {"SHADER_CYCLES",    29, gfx11_up | gfx10_3,    read, true},
    {"SHADER_CYCLES_HI", 30, gfx12,                 read, true},
    // Only memory instructions depend on these, and they keep their order.
    {"FLAT_SCR_LO",      20, gfx10_up,              both},
    {"FLAT_SCR_HI",      21, gfx10_up,              both},
    // The rules for waits follow it.
    {"SCHED_MODE",       26, gfx12,                 both},
});
// clang-format on

constexpr std::array effects = std::to_array<NameRow<std::optional<std::string_view>>>({
    {"s_alloc_vgpr changes which VGPRs exist", "S_ALLOC_VGPR"},
    {"s_subvector_loop_begin lets the halves of a wave share VGPRs", "S_SUBVECTOR_LOOP_BEGIN"},
});

}  // namespace

const HardwareRegister* find_hardware_register(unsigned id, const Target& target) {
  const auto* row = std::ranges::find_if(registers, [&](const HardwareRegister& each) {
    return each.id == id && target.is(each.targets);
  });
  return row == registers.end() ? nullptr : row;
}

std::optional<std::string_view> unmodelled_effect_of(const Opcode& opcode) {
  return look_up(effects, opcode.name);
}

}  // namespace wavehone::isa
