// Instructions with rules of their own for the constants, copies and clamps that `fold` gives them.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"fold", all, "{special_user}"},
    {"special_user", all,
     "v_mov_b32 {t}, {x};{gap}v_div_scale_f32 {d}, {vcc}, {scaled_sources};{keep}{end_t}|"
     "v_mov_b32 {t}, {swizzled};{packed}{keep}{end_t}|"
     "{selecting_float};{gap}v_max_f32_e64 {d}, {t}, {t} clamp;{keep}{end_t}|"
     "{packed_float} {t}, {v}, {v};v_pk_max_f16 {d}, {t}, {t} clamp;{keep}{end_t}"},
    {"special_user", gfx9,
     "{legacy_half} {t}, {v}, {v}, {v};v_and_b32 {d}, {low_mask}, {t};{keep}{end_t}"},
    {"special_user", cdna2_up | gfx906 | gfx908 | gfx11_up,
     "v_mov_b32 {t}, {inline};{dot_with_addend} {d}, {v}, {v}, {t};{keep}{end_t}"},

    {"scaled_sources", all, "{t}, {v}, {t}|{t}, {t}, {v}|{a}, {a}, {t}|{a}, {t}, {a}"},
    {"swizzled", all, "0x3c000000|0xc0000000|0x50000|0xfff0ffff|0x40004000|0x3f803f80|0x3f80"},
    {"selecting_float", all,
     "v_max_f32 {t}, {x}, {v}|v_min_f32 {t}, {x}, {v}|v_med3_f32 {t}, {fx}, {v}, {v}|"
     "v_max3_f32 {t}, {fx}, {v}, {v}|v_cvt_f32_i32 {t}, {x}|v_cvt_f32_ubyte{0..3} {t}, {v}|"
     "v_cvt_f32_f16_e64 {t}, {h}|v_cvt_f32_f64 {t}, {v2}"},
    {"selecting_float", cdna2_up | gfx906 | gfx908 | gfx10_up,
     "v_fma_mix_f32 {t}, {v}, {v}, {v} op_sel_hi:{three_bits}"},
    {"legacy_half", all,
     "v_mad_legacy_f16|v_mad_legacy_u16|v_mad_legacy_i16|v_fma_legacy_f16|v_fma_f16|v_mad_u16"},
    {"dot_with_addend", all, "v_dot4_u32_u8|v_dot8_u32_u4|v_dot2_f32_f16"},
};

}  // namespace

Rules fold_user_rules() { return rules; }

}  // namespace wavehone::random
