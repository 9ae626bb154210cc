// Calls to functions in the same file, with hazards and loads in flight across call and return.
//
// A callee follows no calling convention: it works on its caller's registers. s[6:7] holds its
// address, and each depth of nesting has its own pair for the return address.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"call", all,
     "{link={link_{depth}}}{d={v}}{t={v}}{a={v}}{r={s}}{f={callee}}{transfer}{consumer}"},
    {"link_0", all, "s[30:31]"},
    {"link_1", all, "s[28:29]"},
    {"transfer", all, "s_getpc_b64 s[6:7];{add_distance}{producer}s_swappc_b64 {link}, s[6:7];"},
    // `fix` refuses a call whose offset comes out as 0x3f on gfx10.1, and adds no wait inside the
    // computation of an address.
    {"transfer", gfx9 | gfx10_3 | gfx11_up, "{producer}s_call_b64 {link}, {f};"},
    {"add_distance", gfx9 | gfx10 | gfx11,
     "s_add_u32 s6, s6, {f}@rel32@lo+4;s_addc_u32 s7, s7, {f}@rel32@hi+12;"},
    {"add_distance", gfx12,
     "s_wait_alu depctr_sa_sdst(0);s_add_u32 s6, s6, {f}@rel32@lo+8;"
     "s_wait_alu depctr_sa_sdst(0);s_addc_u32 s7, s7, {f}@rel32@hi+20;"},
    {"function", all,
     ".p2align 2;.type {f},@function;{f}:;{consumer}{callee_body}{producer}s_setpc_b64 {link};"
     ".size {f}, .-{f};"},
    {"callee_body", all, "|{nested}|{nested}"},

    // The producer writes t, r, VCC or EXEC. What follows it can be optimised away, which brings
    // it closer to the consumer on the other side.
    {"producer", all, "{hazard_source}{spacer}|{hazard_source}{spacer}{spacer}|{hazard_source}"},
    {"hazard_source", all,
     "global_load_dword {t}, v0, s[2:3] offset:{input};|ds_read_b32 {t}, v2;|"
     "s_load_dword {r}, s[2:3], {input};|global_store_dwordx4 v0, {v4}, s[2:3] offset:{slot};|"
     "v_not_b32 {t}, {v};|v_rcp_f32 {t}, {v};|v_readlane_b32 {r}, {v}, 0;|"
     "v_cmp_lt_i32 {vcc}, {v}, {v};|"
     "{w={scratch_mask}}s_mov_{B} {w}, {exec};{compare_into_exec};s_mov_{B} {exec}, {w};"},
    {"spacer", all,
     "v_mov_b32 {d}, {inline};v_add{nc}_u32 {d}, {d}, v1;|v_mov_b32 {d}, {v};v_not_b32 {d}, {a};|"
     "s_mov_b32 s4, 1;s_mov_b32 s4, 2;|{noise}"},
    {"consumer", all,
     "|{r={t}}{sum}|{sum}|global_store_dword v0, {t}, s[2:3] offset:{slot};|"
     "v_mov_b32_dpp {d}, {t} row_shr:1;{keep}|v_div_fmas_f32 {d}, {t}, {v}, {v};{keep}|"
     "v_writelane_b32 {d}, 1, {r};{keep}|v_readlane_b32 {r}, {t}, 0;{sum}|v_not_b32 {t}, {v};"},
};

}  // namespace

Rules call_rules() { return rules; }

}  // namespace wavehone::random
