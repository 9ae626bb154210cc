// Branches, loops and changes of EXEC, and what may come between a value and its reader.
//
// Each depth of nesting has its own registers for a saved EXEC and for counting trips.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"region", all, "{msbs=fixed}{c=s2{depth}}{w={saved_mask}}{l={label}}{shape}"},
    {"saved_mask", all, "{P={saved_pair_{depth}}}{mask_in_P_{wave}}"},
    {"saved_pair_0", all, "s[22:23]"},
    {"saved_pair_1", all, "s[24:25]"},
    {"scratch_mask", all, "{P=s[18:19]}{mask_in_P_{wave}}"},
    {"shape", all,
     "{if}|{if}|{if_else}|{uniform_if}|{uniform_loop}|{uniform_loop}|{divergent_loop}|{widened}|"
     "{{call_or_loop}}"},

    {"condition", all,
     "v_cmp_{order}_i32_e64 {m}, {v}, {v};|v_cmp_lt_u32_e64 {m}, {v}, v1;|"
     "v_cmp_gt_u32_e64 {m}, {0..64}, v1;|"},
    {"narrow", all,
     "{m={mask}}{condition}s_and_saveexec_{B} {w}, {m};|"
     "{m={mask}}{condition}s_and_saveexec_{B} {w}, {m};|"
     "{m={mask}}{condition}s_mov_{B} {w}, {exec};s_andn2_{B} {exec}, {exec}, {m};|"
     "s_mov_{B} {w}, {exec};{compare_into_exec};"},
    {"compare_into_exec", gfx9, "v_cmpx_{order}_i32{e} vcc, {x}, {v}"},
    {"compare_into_exec", gfx10_up, "v_cmpx_{order}_i32{e} {x}, {v}"},
    {"restore", all, "s_or_{B} {exec}, {exec}, {w};|s_mov_{B} {exec}, {w};"},
    {"skip", all, "|s_cbranch_execz {l};"},

    {"if", all, "{narrow}{skip}{nested}{l}:;{restore}"},
    {"if_else", all,
     "{narrow}s_xor_{B} {w}, {exec}, {w};{skip}{nested}{l}:;{l={label}}"
     "s_or_saveexec_{B} {w}, {w};s_xor_{B} {exec}, {exec}, {w};{skip}{nested}{l}:;"
     "s_or_{B} {exec}, {exec}, {w};|"
     "{narrow}{nested}s_andn2_{B} {exec}, {w}, {exec};{skip}{nested}{l}:;{restore}"},
    {"uniform_if", all,
     "{uniform_branch} {l};{nested}{l}:;|"
     "{end={label}}{uniform_branch} {l};{nested}s_branch {end};{l}:;{nested}{end}:;"},
    {"uniform_branch", all,
     "s_cmp_lt_i32 {s}, {s};s_cbranch_scc{0..1}|s_bitcmp1_b32 {s}, {0..31};s_cbranch_scc1|"
     "s_cbranch_vccz"},
    {"uniform_loop", all, "s_mov_b32 {c}, {2..3};{l}:;{nested}{count_down}"},
    {"count_down", all, "s_sub_u32 {c}, {c}, 1;s_cmp_lg_u32 {c}, 0;s_cbranch_scc1 {l};"},
    {"divergent_loop", all,
     "{m={mask}}{trips={trips_{depth}}}v_and_b32 {trips}, 3, {v};s_mov_{B} {w}, "
     "0;{l}:;{nested}{leave}"
     "s_or_{B} {w}, {m}, {w};s_andn2_{B} {exec}, {exec}, {w};s_cbranch_execnz {l};"
     "s_or_{B} {exec}, {exec}, {w};|"
     "s_mov_{B} {w}, {exec};s_mov_b32 {c}, 3;{l}:;{nested}"
     "s_and_{B} {exec}, {exec}, {mask};{count_down}{restore}"},
    {"leave", all, "v_add{nc}_u32 {trips}, -1, {trips};v_cmp_gt_i32_e64 {m}, 0, {trips};"},
    {"trips_0", all, "v3"},
    {"trips_1", all, "v4"},
    {"widened", all,
     "s_or_saveexec_{B} {w}, {defined_lanes};{nested}s_mov_{B} {exec}, {w};|"
     "s_mov_{B} {w}, {exec};{invert_exec}{nested}s_mov_{B} {exec}, {w};|"
     "s_mov_{B} {w}, {exec};{any_exec}{nested}s_mov_{B} {exec}, {w};"},

    // A reader of t in other lanes than its writer, or in a loop that changes t or its source.
    {"around_use", all,
     "{w={scratch_mask}}{other_lanes}{plain_use}s_mov_{B} {exec}, {w};|"
     "{msbs=fixed}{l={label}}{c=s5}s_mov_b32 {c}, 2;{l}:;{plain_use}{gap}{count_down}"},
    {"plain_use", all, "{integer}{keep}|{float}{keep}"},
    {"other_lanes", all,
     "{narrow}|{narrow}|s_or_saveexec_{B} {w}, {defined_lanes};|"
     "s_mov_{B} {w}, {exec};{invert_exec}"},

    {"gap", all, "||||||{noise}|{noise}|{noise}{noise}|{obstacle}"},
    {"noise", all,
     "{integer2}{e} {v}, {x}, {v};|{float2} {v}, {x}, {v};|v_mov_b32 {v}, {x};|"
     "s_mov_b32 {s}, {constant};|{rare_noise}"},
    {"rare_noise", all,
     "s_nop {0..2};|{scalar2} {s}, {s}, {s};|v_cmp_lt_i32 {vcc}, {v}, {v};|{load}|{store}"},
    {"rare_noise", gfx11_up, "s_delay_alu instid0(VALU_DEP_{1..3});|s_delay_alu 0x121;"},
    {"obstacle", all,
     "{w={scratch_mask}}{other_lanes}{disturbance}s_mov_{B} {exec}, {w};|"
     "{w={scratch_mask}}{other_lanes}{disturbance}s_mov_{B} {exec}, {w};|{disturbance}|"
     "{l={label}}{uniform_branch} {l};{disturbance}{l}:;|{mode_change}"},
    {"disturbance", all,
     "v_mov_b32 {t}, {x};|v_not_b32 {a}, {v};|v_not_b32 {d}, {v};|{r={t}}{sum}|{noise}"},
    {"mode_change", all, "{noise}|{noise}|s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 4), {0..15};"},
    {"mode_change", gfx10_up, "s_denorm_mode {0..15};"},
    {"mode_change", gfx12, "{set_scheduling_mode}, 0;|{set_scheduling_mode}, 2;"},
    {"set_scheduling_mode", all, "s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2)"},
};

}  // namespace

Rules control_rules() { return rules; }

}  // namespace wavehone::random
