// What `fold` and `dce` look for: constants, copies, identities, clamps and uniform values.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"fold", all,
     "{constant_use}|{constant_use}|{copy_use}|{copy_use}|{pair_use}|{identity}|{clamping}|"
     "{fold_rarity}"},
    {"fold_rarity", all, "{uniform_read}|{half_write}|{across_lanes}|{widened_write}"},
    {"fold_rarity", gfx11_up, "{dual_{wave}}"},

    {"constant_use", all,
     "v_mov_b32{e} {t}, {inline};{gap}{uses}|v_mov_b32 {t}, {constant};{gap}{uses}|"
     "v_mov_b32 {t}, {constant16};{gap}{use16}{end_t}|"
     "v_mov_b32 {t}, {constant16};{gap}{packed}{keep}{end_t}|"
     "{t={s}}s_mov_b32 {t}, {constant};{gap}{scalar_source_use}"},
    {"scalar_source_use", all,
     "{integer2} {d}, {t}, {v};{keep}|{float2}{e} {d}, {two_floats};{keep}|{packed}{keep}|"
     "{fused} {d}, {three_floats};{keep}"},
    {"copy_use", all,
     "v_mov_b32{e} {t}, {a};{gap}{uses}|{a={s}}v_mov_b32 {t}, {a};{gap}{uses}|"
     "{u={v}}v_mov_b32 {u}, {x};{gap}v_mov_b32 {t}, {u};{gap}{uses}|"
     "v_mov_b32 {t}, {x};{region}{uses}|v_mov_b32 {t}, {x};{around_use}{end_t}"},
    {"uses", all, "{use}{end_t}|{use}{end_t}|{use}{gap}{d={v}}{use}{end_t}|{d={t}}{use}"},
    {"end_t", all, "|v_xor_b32 {t}, {v}, v1;|v_xor_b32 {t}, {v}, v1;"},

    {"pair_use", all,
     "{T={v2}}{t={T.?}}{set_pair}{gap}{use64}{end_pair}|{T={s2}}{set_scalar_pair}{use64}"},
    {"set_pair", all,
     "v_mov_b32 {T.0}, {low_dword};v_mov_b32 {T.1}, {high_dword};|"
     "v_mov_b32 {T.0}, {low_dword};v_mov_b32 {T.1}, {high_dword};|"
     "{k={constant}}v_mov_b32 {T.0}, {k};v_mov_b32 {T.1}, {k};|"
     "{A={any_pair}}v_mov_b32 {T.0}, {A.0};v_mov_b32 {T.1}, {A.1};|"
     "{A={any_pair}}v_mov_b32 {T.0}, {A.?};v_mov_b32 {T.1}, {A.?};"},
    {"set_pair", cdna2_up, "{A={any_pair}}v_pk_mov_b32 {T}, {A}, {A} op_sel:{two_bits};"},
    {"set_pair", cdna3_up | gfx12_5,
     "v_mov_b64 {T}, {any_pair};|v_mov_b64 {T}, {inline};|v_mov_b64 {T}, {literal};"},
    {"set_scalar_pair", all,
     "s_mov_b64 {T}, {constant};|s_mov_b64 {T}, {inline};|s_mov_b64 {T}, {s2};|"
     "s_mov_b32 {T.0}, {low_dword};s_mov_b32 {T.1}, {high_dword};"},
    {"any_pair", all, "{v2}|{s2}"},
    {"end_pair", all, "|v_lshlrev_b64 {T}, 1, {v2};|v_lshlrev_b64 {T}, 1, {v2};"},

    {"identity", all,
     "{bitwise} {t}, {neutral}, {a};{gap}{uses}|"
     "v_mov_b32 {t}, {neutral};{gap}{bitwise}{e} {d}, {two};{keep}|"
     "v_mov_b32 {t}, {constant};{gap}{integer2} {d}, {constant}, {t};{keep}|"
     "v_mov_b32 {t}, {constant};{integer1} {d}, {t};{keep}|"
     "v_mov_b32 {t}, {inline};v_mov_b32 {a}, {inline_integer};"
     "v_cndmask_b32_e64 {d}, {ft}, {a}, {mask};{keep}|"
     "{narrow_result}{gap}v_and_b32 {d}, {low_mask}, {t};{keep}"},
    {"bitwise", all, "v_and_b32|v_or_b32|v_xor_b32"},
    {"neutral", all, "0|0|-1|-1|1|0xffff"},
    {"low_mask", all, "0xffff|0xffff|0xffff|0x7fff|0x1ffff|0xffff0000"},
    {"narrow_result", all, "{d={t}}{t={v}}{float16}|{d={t}}{t={v}}{integer16}"},

    {"clamping", all,
     "{float_result}{gap}v_max_f32_e64 {d}, {t}, {t} clamp;{keep}{end_t}|"
     "{float_result}v_max_f32_e64 {t}, {t}, {t} clamp;{d={t}}{keep}|"
     "{float_result}{near_clamp};{keep}{end_t}|"
     "{narrow_result}{gap}{y={t}{half}}v_max_f16_e64 {d16}, {y}, {y} clamp;{keep}{end_t}|"
     "{packed_float} {t}, {v}, {x};v_pk_max_f16 {d}, {t}, {t}{select2} clamp;{keep}{end_t}|"
     "{T={v2}}{D={v2}}{float64_2} {T}, {v2}, {x64}{output};{gap}v_max_f64 {D}, {T}, {T} clamp;"
     "{keep_pair}{end_pair}"},
    {"float_result", all, "{d={t}}{t={a}}{float}|{float2} {t}, {x}, {a};|{d={t}}{t={a}}{packed}"},
    {"near_clamp", all,
     "v_max_f32_e64 {d}, {ft}, {ft} clamp|v_min_f32_e64 {d}, {t}, {t} clamp|"
     "v_max_f32_e64 {d}, {t}, {t}{output}|v_mul_f32 {d}, {inline_float}, {t}|v_add_f32 {d}, {t}, "
     "{t}"},

    {"uniform_read", all,
     "{msbs=fixed}{l={label}}{r={s}}s_cbranch_execz {l};v_mov_b32 {t}, {uniform};{gap}"
     "v_readfirstlane_b32 {r}, {t};{l}:;{sum}|"
     "{r={s}}v_mov_b32 {t}, {uniform};{gap}v_readfirstlane_b32 {r}, {t};{sum}|"
     "{r={s}}v_mov_b32 {t}, {uniform};{gap}v_readlane_b32 {r}, {t}, {lane};{sum}"},
    {"uniform", all, "{s}|{s}|{constant}|{v}"},
    {"half_write", all,
     "v_mov_b32 {d}, {constant};{gap}{float16}{keep}|v_mov_b32 {d}, {x};{gap}{use16}|"
     "v_mov_b32 {t}, {constant};{narrow_result}{uses}"},
    {"half_write", gfx11_up, "v_mov_b16{e} {t}{half}, {x16};{gap}{uses}"},
    {"across_lanes", all,
     "v_mov_b32 {t}, {x};{gap}{lane_crossing};{keep}{end_t}|"
     "v_mov_b32 {d}, {x};{gap}v_writelane_b32 {d}, {s}, {0..31};{keep}|"
     "v_writelane_b32 {t}, {s}, {0..31};{gap}v_mov_b32 {t}, {x};{r={s}}"
     "v_readlane_b32 {r}, {t}, {lane};{sum}"},
    {"lane_crossing", all,
     "ds_swizzle_b32 {d}, {t} offset:{0..32767}|ds_bpermute_b32 {d}, {v}, {t}|"
     "v_add_f32_dpp {d}, {t}, {v} {dpp_control}|v_or_b32_dpp {d}, {v}, {t} {dpp_control}"},
    {"lane_crossing", gfx10_up,
     "v_permlane16_b32 {d}, {t}, {s}, {s} op_sel:[{fetch_bit},{0..1}]|"
     "v_permlanex16_b32 {d}, {t}, {s}, {s} op_sel:[{fetch_bit},{0..1}]"},
    {"lane_crossing", gfx950, "v_permlane32_swap_b32 {d}, {t}|v_permlane16_swap_b32 {t}, {d}"},

    // The two halves of a VOPD word need registers in different banks.
    {"dual_64", all, "{copy_use}"},
    {"dual_32", all,
     "{t={V.0}}{d={V.1}}v_dual_mov_b32 {t}, {dual_source} :: {second_half};{keep}{d={v}}{uses}|"
     "{t={V.2}}{d={V.1}}v_mov_b32 {t}, {x};{gap}{dual_use}"},
    {"dual_use", all,
     "{dual_float} {V.4}, {dual_pair} :: {second_half};{keep}{d={V.4}}{keep}{end_t}"},
    {"dual_pair", all, "{t}, {V.0}|{V.0}, {t}|{t}, {V.6}"},
    {"dual_source", all, "{V.2}|{V.4}|{s}|{constant}"},
    {"dual_float", all,
     "v_dual_add_f32|v_dual_sub_f32|v_dual_mul_f32|v_dual_max_f32|v_dual_fmac_f32"},
    {"second_half", all,
     "v_dual_mov_b32 {d}, {odd_source}|{dual_float} {d}, {odd_source}, {V.3}|"
     "v_dual_add_nc_u32 {d}, {odd_source}, {V.5}|v_dual_and_b32 {d}, {odd_source}, {V.1}|"
     "v_dual_cndmask_b32 {d}, {V.3}, {V.5}"},
    {"odd_source", all, "{V.1}|{V.3}|{V.5}|{inline}|{V.4}"},
};

}  // namespace

Rules fold_rules() { return rules; }

}  // namespace wavehone::random
