// What `dpp` looks for: DPP moves with every control, mask and old value, and their users.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"dpp", all,
     "{old}{dpp_move}{gap}{dpp_uses}|{old}{gap}{dpp_move}{dpp_uses}|"
     "v_mov_b32_dpp {t}, {a} {permutation} bound_ctrl:1{fetch};{gap}{dpp_uses}|"
     "{reduction}|{reduction}|{dpp_rarity}"},
    {"dpp_rarity", all,
     "{in_all_lanes}|{old}{dpp_move}{region}{dpp_uses}|{t={a}}{dpp_move}{dpp_uses}|"
     "{old}{dpp_move}v_xor_b32 {a}, {v}, v1;{dpp_uses}"},
    {"dpp_rarity", cdna3_up,
     "{T={v2}}{t={T.?}}{set_pair}v_mov_b64_dpp {T}, {v2} row_newbcast:{0..15}{masks}{bound};"
     "{gap}{pair_user}{end_pair}"},
    {"dpp_rarity", gfx10_up,
     "v_mov_b32_dpp {t}, {a} dpp8:[{0..7},{0..7},{0..7},{0..7},3,2,1,0]{fetch};{dpp_uses}"},
    {"dpp_rarity", gfx11_up, "{dpp_into_dual_{wave}}|{dpp_into_dual_{wave}}"},
    {"dpp_into_dual_64", all, "{reduction}"},
    {"dpp_into_dual_32", all, "{t={V.2}}{d={V.1}}{old}{dpp_move}{dual_use}"},
    {"pair_user", all,
     "{use64}|{use32}|{D={v2}}v_fmac_f64 {D}, {T}, {v2};{keep_pair}|"
     "{D={v2}}v_floor_f64 {D}, {T};{keep_pair}"},
    {"in_all_lanes", all,
     "{w={scratch_mask}}s_or_saveexec_{B} {w}, {defined_lanes};{old}{dpp_move}{short_user}"
     "{end_t}s_mov_{B} {exec}, {w};{keep}"},

    {"old", all, "|v_mov_b32 {t}, 0;|v_mov_b32 {t}, 0;|v_mov_b32 {t}, {old_value};"},
    {"old_value", all, "0|-1|1|0x7fffffff|0x80000000|1.0|0xffff|{v}"},
    {"dpp_move", all, "v_mov_b32_dpp {t}, {a} {dpp_control};"},
    {"dpp_uses", all,
     "{short_user}{keep}{end_t}|{short_user}{keep}{end_t}|{d={t}}{short_user}{keep}|{uses}|{uses}|"
     "{short_user}{keep}{d={v}}{short_user}{keep}{end_t}"},
    {"short_user", all,
     "{integer2}{e} {d}, {two_vectors};|{float2}{e} {d}, {two_vectors};|{integer1} {d}, {t};|"
     "{float2}_e64 {d}, {ft}, {v};|{accumulating} {d}, {two_vectors};"},
    {"two_vectors", all, "{t}, {v}|{v}, {t}|{t}, {d}|{d}, {t}"},

    // An operation beside its identity, or beside a value that only looks like one.
    {"reduction", all,
     "{k=0}{o=v_add{nc}_u32}{step}|{k=0}{o=v_or_b32}{step}|{k=0}{o=v_xor_b32}{step}|"
     "{k=0}{o=v_max_u32}{step}|{k=-1}{o=v_and_b32}{step}|{k=-1}{o=v_min_u32}{step}|"
     "{k=0x7fffffff}{o=v_min_i32}{step}|{k=0x80000000}{o=v_max_i32}{step}|"
     "{k=0}{o={saturating}}{step}|{k=1}{o=v_mul_u32_u24}{step}|{k={old_value}}{o={float2}}{step}|"
     "{k={old_value}}{o={integer2}}{step}|"
     "v_mov_b32 {t}, 0;{dpp_move}{m={mask}}{carrying} {d}, {m}, "
     "{two_vectors};{keep}{keep_mask}{end_t}"},
    {"step", all,
     "v_mov_b32 {t}, {k};{dpp_move}{gap}{o}{e} {d}, {two_vectors};{keep}{end_t}|"
     "v_mov_b32 {t}, {k};{dpp_move}{o} {a}, {a}, {t};{d={a}}{keep}{end_t}|"
     "v_mov_b32 {t}, {k};{gap}{dpp_move}{o} {t}, {t}, {v};{d={t}}{keep}"},

    {"dpp_control", all, "{permutation}{masks}{bound}{fetch}"},
    {"permutation", all,
     "quad_perm:[{0..3},{0..3},{0..3},{0..3}]|quad_perm:[{0..3},{0..3},{0..3},{0..3}]|"
     "row_shl:{1..15}|row_shr:{1..15}|row_shr:1|row_ror:{1..15}|row_mirror|row_half_mirror"},
    {"permutation", gfx9, "wave_shl:1|wave_shr:1|wave_rol:1|wave_ror:1|row_bcast:15|row_bcast:31"},
    {"permutation", cdna2_up, "row_newbcast:{0..15}"},
    {"permutation", gfx10_up, "row_share:{0..15}|row_xmask:{0..15}"},
    {"masks", all, "||| row_mask:{0..15}| bank_mask:{0..15}| row_mask:{0..15} bank_mask:{0..15}"},
    {"bound", all, "| bound_ctrl:1"},
};

}  // namespace

Rules dpp_rules() { return rules; }

}  // namespace wavehone::random
