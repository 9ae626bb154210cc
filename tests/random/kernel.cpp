// The frame of a random kernel: it sets every register, runs snippets, and stores some registers.
//
// Snippets draw their operands from the few registers in V and S, so that values interfere. They
// leave these alone: v0 and s[2:3] address the lane's row, v1 sums up results, v2 is an address in
// LDS, control.cpp has v3, v4, s5 and s16 to s25, and calls.cpp has s4, s6, s7 and s28 to s31.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"kernel", all,
     "{V={vector_pool}}{S=s[8:15]}{spread={spreads}}{depth=0}{banks=low}{msbs=fixed}{entry={lanes_"
     "at_entry}}"
     "{scheduling}s_load_dwordx2 s[2:3], s[0:1], 0;v_readfirstlane_b32 s4, v0;{set_up_{launch}}"
     "{program_{family}}s_endpgm;.size k, .-k;{callees}"},
    {"vector_pool", all, "v[8:19]|v[8:19]|v[8:19]"},
    {"vector_pool", gfx11_up, "v[124:135]"},  // a short encoding names halves up to v127
    {"spreads", all, "dense|loose|loose"},

    {"scheduling", all, ""},
    {"scheduling", gfx12, "{set_scheduling_mode}, 2;|{set_scheduling_mode}, 2;"},

    // A kernel with a partial wave sets its registers in all lanes, or only in those that are on.
    {"set_up_whole", all, "{save_entry}{load_registers}|{load_registers}{save_entry}"},
    {"set_up_whole", all, "{set_up_widened}"},
    {"set_up_widened", all, "{save_entry}s_mov_{B} {exec}, -1;{load_registers}"},
    {"set_up_partial", all, "{save_entry}{load_registers}"},
    {"begin_body", all, "{end_set_up_{launch}}.Lbody:;"},
    {"end_set_up_whole", all, ""},
    {"end_set_up_widened", all, "s_mov_{B} {exec}, {entry};"},
    {"end_set_up_partial", all, ""},
    {"save_entry", all, "s_mov_{B} {entry}, {exec};"},
    {"lanes_at_entry", all, "{P=s[16:17]}{mask_in_P_{wave}}"},
    {"load_registers", all,
     "v_mbcnt_lo_u32_b32 v1, -1, s4;v_mbcnt_hi_u32_b32 v1, -1, v1;"
     "v_lshlrev_b32 v0, 10, v1;v_lshlrev_b32 v2, 4, v1;v_mov_b32 v3, 0;v_mov_b32 v4, 0;"
     "global_load_dwordx4 {V.0+4}, v0, s[2:3];"
     "global_load_dwordx4 {V.4+4}, v0, s[2:3] offset:16;"
     "global_load_dwordx4 {V.8+4}, v0, s[2:3] offset:32;"
     "s_load_dwordx8 {S}, s[2:3], 0x400;s_mov_b64 vcc, {s2};s_cmp_lt_i32 {s}, 0;"
     "ds_write_b128 v2, {V.8+4};{load_high_registers}"},

    {"program_mixed", all, "{plain_program}"},
    {"program_fold", all, "{plain_program}"},
    {"program_dpp", all, "{plain_program}"},
    {"program_shrink", all, "{plain_program}"},
    {"program_scalar", all, "{plain_program}"},
    {"plain_program", all, "{body}{results}"},
    {"body", all, "{begin_body}{few_snippets}{few_snippets}{few_snippets}{few_snippets}"},
    {"few_snippets", all, "{snippet}|{snippet}{snippet}|{snippet}{snippet}{snippet}"},

    // By custom d is a result, t a value on its way, and a its source. Capitals are tuples.
    {"snippet", all, "{d={v}}{t={v}}{a={v}}{snippet_or_region}"},
    {"snippet_or_region", all, "{{family}}|{{family}}|{{family}}|{mixed}|{region}"},
    {"mixed", all, "{fold}|{fold}|{dpp}|{dpp}|{shrink}|{shrink}|{scalar}|{memory}|{use}"},

    {"results", all,
     "{some_lanes}{V*maybe_store}{S*maybe_sum}{maybe_vcc}{last_lanes}{V*maybe_store}"
     "global_store_dword v0, v1, s[2:3] offset:{slot};{high_results}"},
    {"some_lanes", all, "||s_and_{B} {exec}, {exec}, {mask};"},
    {"last_lanes", all, "s_mov_{B} {exec}, {defined_lanes};|s_mov_{B} {exec}, {entry};"},
    {"maybe_store", all, "|||||global_store_dword v0, {V.{i}}, s[2:3] offset:{slot};"},
    {"maybe_sum", all, "|||||{r={S.{i}}}{sum}"},
    {"maybe_vcc", all, "||||{r=vcc_lo}{sum}|{r=vcc_hi}{sum}"},

    // Most results are kept, or else dce would leave little to compare.
    {"keep", all, "|{r={d}}{sum}|{r={d}}{sum}|global_store_dword v0, {d}, s[2:3] offset:{slot};"},
    {"keep_pair", all,
     "|{r={D.?}}{sum}|global_store_dwordx2 v0, {D}, s[2:3] offset:{slot};|"
     "global_store_dwordx2 v0, {D}, s[2:3] offset:{slot};"},
    {"keep_mask", all, "|v_cndmask_b32_e64 {d}, {v}, {v}, {m};{keep}"},
    {"sum", all, "v_xor_b32 v1, {r}, v1;|v_add{nc}_u32 v1, {r}, v1;"},
};

}  // namespace

Rules kernel_rules() { return rules; }

}  // namespace wavehone::random
