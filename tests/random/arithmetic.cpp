// Vector instructions that read t, or the pair T, in any of their operands.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr isa::Architectures has_mad{gfx900, gfx906, gfx908, gfx90a, gfx10_1};

constexpr Rule rules[] = {
    {"use", all, "{use32}|{use32}|{use32}|{use16}"},
    {"use32", all, "{integer}{keep}|{integer}{keep}|{float}{keep}|{float}{keep}|{masked}"},
    {"use16", all, "{integer16}{keep}|{float16}{keep}|{float16}{keep}|{packed}{keep}"},
    {"use16", gfx9 | gfx10, "{sdwa}{keep}"},

    {"two", all, "{t}, {v}|{t}, {v}|{v}, {t}|{v}, {t}|{t}, {x}|{x}, {t}|{t}, {t}|{t}, {d}"},
    {"three", all, "{t}, {x}, {v}|{x}, {t}, {v}|{v}, {x}, {t}|{t}, {v}, {t}"},
    {"two_floats", all, "{two}|{ft}, {fx}|{fx}, {ft}"},
    {"three_floats", all,
     "{three}|{ft}, {fx}, {v}|{fx}, {ft}, {v}|{v}, {fx}, {ft}|{t}, {x}, {d}|{x}, {t}, {d}"},

    {"integer", all,
     "{integer2}{e} {d}, {two};|{integer2}{e} {d}, {two};|{integer2} {d}, {two};|"
     "{integer1}{e} {d}, {t};|{integer3} {d}, {three};|{long_integer2} {d}, {two};|"
     "{saturating}_e64 {d}, {two}{clamp};"},
    {"integer1", all,
     "v_mov_b32|v_not_b32|v_bfrev_b32|v_ffbh_u32|v_ffbl_b32|v_cvt_f32_i32|v_cvt_f32_u32|"
     "v_cvt_f32_ubyte1"},
    {"integer2", all,
     "v_and_b32|v_and_b32|v_or_b32|v_or_b32|v_xor_b32|v_xor_b32|v_lshlrev_b32|v_lshrrev_b32|"
     "v_ashrrev_i32|v_min_i32|v_max_i32|v_min_u32|v_max_u32|v_mul_u32_u24|v_mul_i32_i24|"
     "v_mul_hi_u32_u24|v_mul_hi_i32_i24|{saturating}|{saturating}|{saturating}|{saturating}"},
    {"integer2", cdna | gfx906 | gfx10_up, "v_xnor_b32"},
    {"saturating", all, "v_add{nc}_u32|v_sub{nc}_u32|v_subrev{nc}_u32"},
    {"long_integer2", all,
     "v_mul_lo_u32|v_mul_hi_u32|v_mul_hi_i32|v_bfm_b32|v_bcnt_u32_b32|v_mbcnt_lo_u32_b32|"
     "v_add{nc}_i32|v_sub{nc}_i32|v_ldexp_f32|v_cvt_pk_u16_u32"},
    {"integer3", all,
     "v_add3_u32|v_lshl_add_u32|v_add_lshl_u32|v_lshl_or_b32|v_and_or_b32|v_or3_b32|v_xad_u32|"
     "v_bfe_u32|v_bfe_i32|v_bfi_b32|v_alignbit_b32|v_perm_b32|v_mad_u32_u24|v_mad_i32_i24|"
     "v_min3_i32|v_max3_u32|v_med3_i32|v_sad_u32"},

    {"float", all,
     "{float2}{e} {d}, {two_floats}{output};|{float2}{e} {d}, {two_floats}{output};|"
     "{float2} {d}, {two};|{float1}{e} {d}, {ft};|{float3} {d}, {three_floats}{output};|"
     "{fused} {d}, {three_floats}{output};|{accumulating}{e} {d}, {two_floats};|"
     "{d={t}}{accumulating}{e} {d}, {x}, {v};{keep}|{with_literal};"},
    {"float1", all,
     "v_floor_f32|v_trunc_f32|v_rndne_f32|v_fract_f32|v_rcp_f32|v_sqrt_f32|v_cvt_i32_f32|"
     "v_cvt_u32_f32|v_frexp_mant_f32"},
    {"float2", all, "v_add_f32|v_sub_f32|v_subrev_f32|v_mul_f32|v_min_f32|v_max_f32"},
    {"float2", gfx10_up | gfx900 | gfx906 | gfx908, "v_mul_legacy_f32"},
    {"float3", all, "v_min3_f32|v_max3_f32|v_med3_f32|{fused}"},
    {"fused", all, "v_fma_f32"},
    {"fused", has_mad, "v_mad_f32"},
    {"accumulating", cdna | gfx906 | gfx10_up, "v_fmac_f32"},
    {"accumulating", has_mad, "v_mac_f32"},
    {"with_literal", has_mad,
     "v_madak_f32 {d}, {t}, {v}, {literal}|v_madmk_f32 {d}, {v}, {literal}, {t}"},
    {"with_literal", cdna3_up | gfx10_up,
     "v_fmaak_f32 {d}, {v}, {t}, {literal}|v_fmamk_f32 {d}, {t}, {literal}, {v}"},

    {"masked", all,
     "{m={mask}}{compare};{keep_mask}|{m={mask}}{compare};{keep_mask}|"
     "v_cndmask_b32_e64 {d}, {two_selected}, {mask};{keep}|"
     "v_cndmask_b32 {d}, {two_selected}, {vcc};{keep}|{m={mask}}{carry_out};{keep}{keep_mask}|"
     "{m={mask}}{carry_in}_e64 {d}, {m}, {two_selected}, {mask};{keep}{keep_mask}|"
     "{carry_in} {d}, {vcc}, {two_selected}, {vcc};{keep}"},
    {"two_selected", all, "{t}, {v}|{v}, {t}|{inline}, {t}|{t}, {inline}|{t}, {t}"},
    {"compare", all,
     "v_cmp_{order}_{integer_type}{e} {m}, {two}|v_cmp_{float_order}_f32{e} {m}, {two_floats}|"
     "v_cmp_{order}_{integer_type}_e64 {m}, {two}|{rare_compare}"},
    {"rare_compare", all,
     "v_cmp_class_f32{e} {m}, {two}|v_cmp_{float_order}_f16{e} {m}, {two_floats16}|"
     "v_cmp_{order}_{integer_type16}{e} {m}, {two16}"},
    {"order", all, "lt|le|gt|ge|lt|gt|eq|ne"},
    {"float_order", all, "lt|le|gt|ge|eq|lg|neq|nlt|nle|ngt|nge|nlg|o|u"},
    {"integer_type", all, "i32|u32"},
    {"integer_type16", all, "i16|u16"},
    {"carry_out", all, "{carrying}{e} {d}, {m}, {two}|{carrying}_e64 {d}, {m}, {two}{clamp}"},
    {"carrying", all, "v_add_co_u32|v_add_co_u32|v_sub_co_u32|v_subrev_co_u32"},
    {"carry_in", gfx9, "v_addc_co_u32|v_subb_co_u32|v_subbrev_co_u32"},
    {"carry_in", gfx10_up, "v_add_co_ci_u32|v_sub_co_ci_u32|v_subrev_co_ci_u32"},

    {"d16", all, "{d}{half}"},
    {"two16", all, "{t}{half}, {h}|{h}, {t}{half}|{t}{half}, {x16}|{x16}, {t}{half}"},
    {"two_floats16", all, "{two16}|{ft16}, {fx16}|{fx16}, {ft16}"},
    {"three16", all,
     "{t}{half}, {x16}, {h}|{x16}, {t}{half}, {h}|{h}, {x16}, {t}{half}|{t}{half}, {x16}, {d16}"},
    {"select_halves", gfx9 | gfx10, "|| op_sel:[{0..1},{0..1},{0..1},{0..1}]"},
    {"select_halves", gfx11_up, ""},
    {"integer16", all,
     "{integer16_2} {d16}, {two16};|{integer16_2} {d16}, {two16};|"
     "{integer16_3} {d16}, {three16}{select_halves};|v_cvt_f16_{integer_type16}{e} {d16}, "
     "{t}{half};"},
    {"integer16_2", all,
     "v_add{nc}_u16|v_sub{nc}_u16|v_mul_lo_u16|v_lshlrev_b16|v_lshrrev_b16|v_ashrrev_i16|"
     "v_min_u16|v_max_i16"},
    {"integer16_2", gfx9, "v_add_u16_e64|v_sub_u16_e64|v_subrev_u16_e64|v_max_u16_e64"},
    {"integer16_3", all, "v_mad_u16|v_mad_i16|v_min3_i16|v_max3_u16"},
    {"float16", all,
     "{float16_2}{e} {d16}, {two_floats16}{output};|{float16_2}{e} {d16}, {two_floats16};|"
     "v_fma_f16 {d16}, {three16}{select_halves}{clamp};|v_cvt_f32_f16{e} {d}, {ft16};|"
     "v_cvt_f16_f32{e} {d16}, {ft};|v_pack_b32_f16 {d}, {two_floats16};|"
     "v_ldexp_f16{e} {d16}, {two16};|v_floor_f16{e} {d16}, {ft16};"},
    {"float16", gfx9, "v_mad_f16 {d}, {three16}{select_halves};|v_mac_f16{e} {d}, {two16};"},
    {"float16", gfx10_up, "v_fmac_f16{e} {d16}, {two16};"},
    {"float16_2", all, "v_add_f16|v_sub_f16|v_subrev_f16|v_mul_f16|v_min_f16|v_max_f16"},

    {"packed", all,
     "{packed_integer} {d}, {two}{select2}{clamp};|{packed_integer} {d}, {two}{select2};|"
     "{packed_float} {d}, {two}{select2}{negate2}{clamp};|"
     "v_pk_fma_f16 {d}, {three}{select3}{negate3};|v_pk_mad_u16 {d}, {three}{select3};"},
    {"packed", cdna | gfx906 | gfx10_up, "{mixed_precision} {d}, {three}{select3}{clamp};"},
    {"packed", cdna | gfx906 | gfx10_3 | gfx11_up,
     "{dot} {d}, {three};|v_dot2_f32_f16 {d}, {t}, {v}, {x};"},
    {"packed_integer", all,
     "v_pk_add_u16|v_pk_sub_i16|v_pk_mul_lo_u16|v_pk_max_u16|v_pk_min_i16|v_pk_lshlrev_b16"},
    {"packed_float", all, "v_pk_add_f16|v_pk_mul_f16|v_pk_min_f16|v_pk_max_f16"},
    {"mixed_precision", all, "v_fma_mix_f32|v_fma_mixlo_f16|v_fma_mixhi_f16"},
    {"dot", all, "v_dot4_u32_u8|v_dot8_u32_u4"},

    {"sdwa", all,
     "{sdwa_operation}_sdwa {d}, {two_narrow} {placing} src0_sel:{field} src1_sel:{field};|"
     "v_mov_b32_sdwa {d}, {extended} {placing} src0_sel:{field};|"
     "{d={t}}v_mov_b32_sdwa {d}, {v} {placing} src0_sel:{field};{keep}"},
    {"sdwa_operation", all,
     "v_add{nc}_u32|v_and_b32|v_or_b32|v_lshlrev_b32|v_mul_u32_u24|v_add_f16|v_max_f16|v_mul_f32"},
    {"two_narrow", all, "{t}, {v}|{v}, {t}|{s}, {t}|{t}, {inline_integer}"},
    {"extended", all, "{t}|sext({t})"},
    {"placing", all, "dst_sel:{field} dst_unused:UNUSED_{unused}"},
    {"field", all, "BYTE_{0..3}|WORD_{0..1}|DWORD"},
    {"unused", all, "PAD|SEXT|PRESERVE"},

    {"use64", all,
     "{D={v2}}{wide};{keep_pair}|{D={v2}}{wide};{keep_pair}|{m={mask}}{wide_compare};{keep_mask}"},
    {"two64", all, "{T}, {x64}|{x64}, {T}"},
    {"two_pairs", all, "{T}, {any_pair}|{any_pair}, {T}"},
    {"two_floats64", all, "{two64}|{ft64}, {fx64}|{fx64}, {ft64}"},
    {"wide", all,
     "{float64_2} {D}, {two_floats64}{output}|{float64_2} {D}, {two_floats64}|"
     "v_fma_f64 {D}, {two_floats64}, {v2}|v_fma_f64 {D}, {two64}, {D}|"
     "v_fma_f64 {D}, {v2}, {x64}, {ft64}|v_lshlrev_b64 {D}, {x}, {T}|v_ashrrev_i64 {D}, {T.0}, "
     "{v2}|"
     "v_mad_u64_u32 {D}, {mask}, {v}, {x}, {T}|v_cvt_f32_f64{e} {D.0}, {ft64}|"
     "v_cvt_f64_f32{e} {D}, {T.1}"},
    {"wide", cdna2_up | gfx12_5,
     "v_pk_add_f32 {D}, {two_pairs}{select2}{negate2}|v_pk_mul_f32 {D}, {two_pairs}{select2}|"
     "v_pk_fma_f32 {D}, {two_pairs}, {v2}{select3}{negate3}|"
     "v_pk_mov_b32 {D}, {two_pairs} op_sel:{two_bits}|v_pk_mul_f32 {D}, {T}, {inline} "
     "op_sel_hi:[1,0]|"
     "v_fmac_f64{e} {D}, {two64}"},
    {"wide", cdna3_up | gfx12_5, "v_mov_b64{e} {D}, {T}|v_lshl_add_u64 {D}, {T}, {0..4}, {x64}"},
    {"float64_2", all, "v_add_f64|v_mul_f64|v_min_f64|v_max_f64"},
    {"wide_compare", all,
     "v_cmp_{float_order}_f64{e} {m}, {two_floats64}|v_cmp_{order}_u64{e} {m}, {two64}|"
     "v_cmp_{order}_i64{e} {m}, {two64}"},
};

}  // namespace

Rules arithmetic_rules() { return rules; }

}  // namespace wavehone::random
