// What only gfx1250 has: VGPRs above v255, 64-bit literals, VOPD3 and its own operations.
//
// v0, v1, v2 and the pool have twins 256 registers higher, so a snippet runs under any setting of
// the high bits that is made of 0 and 1. `msbs` says whether a gap may change the setting: paths
// that meet must agree on it.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"load_high_registers", gfx9 | rdna, ""},
    {"load_high_registers", gfx12_5,
     "s_set_vgpr_msb 0x40;v_mov_b32 v0, v0;v_not_b32 v1, v1;v_mov_b32 v2, v2;"
     "global_load_b128 {V.0+4}, v0, s[2:3] offset:48;global_load_b128 {V.4+4}, v0, s[2:3];"
     "global_load_b128 {V.8+4}, v0, s[2:3] offset:16;s_set_vgpr_msb 0;"},
    {"high_results", gfx9 | rdna, ""},
    {"high_results", gfx12_5,
     "s_set_vgpr_msb 4;{V*maybe_store}global_store_dword v0, v1, s[2:3] offset:{slot};"
     "s_set_vgpr_msb 0;"},

    {"snippet_or_region", gfx12_5, "{own_snippet}|{own_snippet}|{high_snippet}|{high_snippet}"},
    // A write of MODE or a call would leave the high bits unknown.
    {"high_snippet", all,
     "{banks=any}{msbs=free}{mode_change=}{region=}{set_msbs}{high_topic}s_set_vgpr_msb 0;"},
    {"high_topic", all, "{fold}|{fold}|{dpp}|{shrink}|{simplify}|{own_snippet}"},
    {"set_msbs", all, "s_set_vgpr_msb 0x55;|s_set_vgpr_msb {0..1}*64+{0..1}*16+{0..1}*4+{0..1};"},
    {"gap", gfx12_5, "{gap_if_{msbs}}|{gap_if_{msbs}}|{gap_if_{msbs}}"},
    {"gap_if_fixed", all, ""},
    {"gap_if_free", all, "{set_msbs}"},

    {"own_snippet", all,
     "{T={v2}}{D={v2}}{t={T.?}}{set_pair}{gap}{own_wide};{keep_pair}{end_pair}|"
     "{T={s2}}{D={v2}}{set_scalar_pair}{own_wide};{keep_pair}|"
     "v_mov_b32 {t}, {constant16};{gap}{bfloat};{keep}{end_t}|"
     "v_mov_b32 {t}, {x};{gap}{own_narrow}{end_t}|"
     "{bfloat_result};v_pk_max_num_bf16 {d}, {t}, {t} clamp;{keep}{end_t}|{long_branch}"},

    {"long_literal", all,
     "0x100000000|0x123456789|0xffffffff|0x80000000|0xffffffff00000000|0xffffffff7fffffff|"
     "0x3ff0000000000000|0x4026000000000000|0x4026000000000001|0x8000000000000000|lit64(1)"},
    {"set_pair", gfx12_5, "v_mov_b64 {T}, {long_literal};|v_mov_b64 {T}, {long_literal};"},
    {"set_scalar_pair", gfx12_5, "s_mov_b64 {T}, {long_literal};|s_mov_b64 {T}, {long_literal};"},
    {"scalar_pair_use", gfx12_5, "s_add_nc_u64 {D}, {T}, {long_literal}|s_mul_u64 {D}, {s2}, {T}"},
    {"own_wide", all,
     "{integer64}{e} {D}, {two64}|{integer64} {D}, {two_pairs}|v_min_i64 {D}, {two64}|"
     "v_max_u64 {D}, {two64}|v_mad_nc_u64_u32 {D}, {v}, {x}, {T}|v_mad_nc_i64_i32 {D}, {v}, {x}, "
     "{T}|"
     "v_fmaak_f64 {D}, {T}, {v2}, {long_literal}|v_fmamk_f64 {D}, {T}, {long_literal}, {v2}|"
     "{float64_2} {D}, {long_literal}, {v2}|{wide}|{wide}"},
    {"integer64", all, "v_add_nc_u64|v_sub_nc_u64|v_mul_u64"},

    {"bfloat", all,
     "v_pk_add_bf16 {d}, {two_vectors}{select2}{negate2}|v_pk_mul_bf16 {d}, {two_vectors}{select2}|"
     "v_pk_fma_bf16 {d}, {v}, {two_vectors}{select3}|v_rcp_bf16{e} {d16}, {t}{half}|"
     "v_cvt_f32_bf16{e} {d}, {t}{half}|v_fma_mix_f32_bf16 {d}, {v}, {two_vectors}{select3}|"
     "v_fma_mixlo_bf16 {d}, {two_vectors}, {v}{select3}|v_cvt_pk_bf16_f32 {d}, {two}"},
    {"bfloat_result", all, "v_pk_add_bf16 {t}, {v}, {v}|v_cvt_pk_bf16_f32 {t}, {v}, {v}"},
    {"two_vectors", all, "{t}, {v}|{v}, {t}"},

    {"own_narrow", all,
     "{own_ternary} {d}, {three};{keep}|v_tanh_f32{e} {d}, {ft};{keep}|"
     "v_bitop3_b32 {d}, {three} bitop3:{0..255};{keep}|v_pk_max3_i16 {d}, {three}{select3};{keep}|"
     "{d={V.1}}{vopd3_half} {V.4}, {t}, {V.0} :: {other_vopd3_half};{keep}{d={V.4}}{keep}|"
     "v_and_b32 {a}, 15, {t};{scaled_load}{keep}"},
    {"own_ternary", all, "v_mad_u32|v_add_min_i32|v_add_max_u32"},
    {"vopd3_half", all, "v_dual_add_nc_u32|v_dual_sub_nc_u32|v_dual_max_i32|v_dual_lshrrev_b32"},
    {"other_vopd3_half", all,
     "v_dual_fma_f32 {d}, -{V.3}, {V.5}, {v}|v_dual_cndmask_b32 {d}, {s}, {V.3}, {mask}|"
     "v_dual_bitop2_b32 {d}, {inline_integer}, {V.5} bitop3:{0..255}|v_dual_mov_b32 {d}, {s}"},
    // The index must be in the register that the address field names.
    {"scaled_load", all, "{scaled_load_if_{banks}}"},
    {"scaled_load_if_low", all, "global_load_b32 {d}, {a}, s[2:3] scale_offset;"},
    {"scaled_load_if_any", all, ""},

    {"long_branch", all,
     "{msbs=fixed}{l={label}}{end={label}}{from={label}}{uniform_branch} {l};"
     "s_add_pc_i64 {end}-{from};{from}:;{l}:;{use}{end}:;"},
};

}  // namespace

Rules gfx1250_rules() { return rules; }

}  // namespace wavehone::random
