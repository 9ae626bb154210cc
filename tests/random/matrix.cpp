// MFMA chains with copies between VGPRs and AGPRs, as compilers leave them and worse.
//
// A kernel has accumulators of one width: P, Q and R in AGPRs, W and X in VGPRs. F holds factors
// that are modest numbers, since one NaN would spread over a whole row and hide what else differs.
// The AGPRs in L are spill slots, and the VGPRs in H only raise the pressure.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"program_matrix", all, "{F=v[20:27]}{accumulators}{results}"},
    {"accumulators", all, "{four}|{four}|{four}|{four}|{sixteen}|{sixteen}"},
    {"four", all,
     "{n=4}{P=a[0:3]}{Q=a[4:7]}{R=a[8:11]}{L=a[12:15]}{W=v[28:31]}{X=v[32:35]}{pressure}"},
    {"sixteen", all,
     "{n=16}{P=a[0:15]}{Q=a[16:31]}{R={Q}}{L=a[32:35]}{W=v[28:43]}{X=v[44:59]}{pressure}"},
    {"pressure", all, "{chains}|{chains}|{chains}|{chains}|{chains}|{chains}|{chains}|{crowded}"},
    {"crowded", all, "{H=v[60:{crowd_end}]}{H*fill}{chains}{H*drain}"},
    {"crowd_end", all, "{60..127}|{220..251}"},
    {"fill", all, "v_add_u32 {H.{i}}, {i}, v1;"},
    {"drain", all, "v_xor_b32 v1, {H.{i}}, v1;"},

    {"chains", all,
     "{load_factors}{C={W}}{load_vgprs}{C={X}}{load_vgprs}{C={P}}{start}{C={Q}}{start}"
     "{C={R}}{start}{C={L}}{C*zero}{begin_body}{few_snippets}{main_loop}{few_snippets}"
     "{C={P}}{finish}{C={Q}}{finish}{C={R}}{maybe_finish}{C={W}}{maybe_store_tuple}"},
    {"load_factors", all,
     "global_load_dwordx4 {F.0+4}, v0, s[2:3] offset:{modest};"
     "global_load_dwordx4 {F.4+4}, v0, s[2:3] offset:{modest};"},
    {"modest", all, "64|80|96|112|128|144|160|176|192|208"},
    {"load_vgprs", all, "{o=load_four}{by_fours_{n}}"},
    {"by_fours_4", all, "{G={C}}{{o}}"},
    {"by_fours_16", all, "{G={C.0+4}}{{o}}{G={C.4+4}}{{o}}{G={C.8+4}}{{o}}{G={C.12+4}}{{o}}"},
    {"load_four", all, "global_load_dwordx4 {G}, v0, s[2:3] offset:{modest};"},
    {"store_four", all, "global_store_dwordx4 v0, {G}, s[2:3] offset:{slot};"},
    {"store_tuple", all, "{o=store_four}{by_fours_{n}}"},
    {"maybe_store_tuple", all, "||{store_tuple}"},
    {"main_loop", all,
     "{l={label}}{c=s20}{uniform_loop}|{l={label}}{c=s20}{uniform_loop}|{region}"},

    {"start", all,
     "{C*zero}|{k={inline_float}}{C*splat}|v_mov_b32 {V.0}, {inline};{k={V.0}}{C*splat}|"
     "{U={work}}{C*write}"},
    {"start", cdna2_up, "{load_vgprs}|v_accvgpr_write_b32 {C.0}, 0;{C*spread_first}"},
    {"finish", all, "{U={work}}{C*read}{C={U}}{store_tuple}"},
    {"finish", cdna2_up, "{store_tuple}"},
    {"maybe_finish", all, "|{finish}"},

    {"matrix", all, "{C={accumulator}}{U={work}}{matrix_step}"},
    {"accumulator", all, "{P}|{P}|{Q}|{R}"},
    {"work", all, "{W}|{X}"},
    {"matrix_step", all,
     "{chain}|{chain}|{chain}{chain}|{C*read}{U*scale}{C*write}{chain}|{C*read}{U*scale}{C*write}|"
     "{C*round_trip}|{C*write}{chain}{C*read}|{chain}{C*read}{r={U.?}}{sum}|{rearrange}|{spill}|"
     "{spill}|{start}{chain}|{load_factors}|{Z={accumulator}}{mfma}"},
    {"matrix_step", cdna2_up,
     "{C={U}}{chain}|{C*read}{C={U}}{chain}{r={U.?}}{sum}|{from_agprs}|{store_tuple}|"
     "{k={inline_float}}{U*splat_vgpr}{Z={U}}{C={work}}{mfma}"},
    {"chain", all, "{Z={C}}{mfma}|{Z={C}}{mfma}|{Z={C}}{gap}{mfma}"},
    {"chain", cdna2_up, "{Z={inline_float}}{mfma}"},
    {"from_agprs", all,
     "{G={L}}{load_four}{F={L}}{Z={C}}{narrow_mfma}|"
     "{C={L}}{U={F}}{C*write}{F={L}}{C={accumulator}}{Z={C}}{narrow_mfma}"},
    {"rearrange", all,
     "{C*read}{C={accumulator}}{C*write_shuffled}|{C*read}{C={accumulator}}{C*write}|"
     "{Z={work}}{U*copy_vgpr}|v_accvgpr_read_b32 {t}, {C.?};v_accvgpr_write_b32 {C.?}, {t};"},
    {"rearrange", cdna2_up, "{Z={accumulator}}{C*move}|{Z={accumulator}}{C*move_shuffled}"},
    {"spill", all,
     "{p={L.?}}v_accvgpr_write_b32 {p}, {a};{gap}v_not_b32 {a}, {v};"
     "v_accvgpr_read_b32 {t}, {p};{use32}|"
     "{p={L.?}}v_accvgpr_write_b32 {p}, {a};{region}v_accvgpr_read_b32 {d}, {p};{keep}|"
     "{p={L.?}}{w={scratch_mask}}{other_lanes}v_accvgpr_write_b32 {p}, {a};s_mov_{B} {exec}, {w};"
     "v_accvgpr_read_b32 {d}, {p};{keep}|"
     "{w={scratch_mask}}{other_lanes}v_accvgpr_read_b32 {d}, {L.?};s_mov_{B} {exec}, {w};{keep}"},

    {"zero", all, "v_accvgpr_write_b32 {C.{i}}, 0;"},
    {"splat", all, "v_accvgpr_write_b32 {C.{i}}, {k};"},
    {"splat_vgpr", all, "v_mov_b32 {U.{i}}, {k};"},
    {"spread_first", all, "v_accvgpr_mov_b32 {C.{i}}, {C.0};"},
    {"read", all, "v_accvgpr_read_b32 {U.{i}}, {C.{i}};"},
    {"write", all, "v_accvgpr_write_b32 {C.{i}}, {U.{i}};"},
    {"write_shuffled", all, "v_accvgpr_write_b32 {C.{i}}, {U.{j}};"},
    {"move", all, "v_accvgpr_mov_b32 {C.{i}}, {Z.{i}};"},
    {"move_shuffled", all, "v_accvgpr_mov_b32 {C.{i}}, {Z.{j}};"},
    {"copy_vgpr", all, "v_mov_b32 {U.{i}}, {Z.{j}};"},
    {"scale", all,
     "v_mul_f32 {U.{i}}, 0.5, {U.{i}};|v_add_f32 {U.{i}}, {F.?}, {U.{i}};|"
     "v_sub_f32 {U.{i}}, {U.{j}}, {U.{i}};|"},
    {"round_trip", all,
     "v_accvgpr_read_b32 {t}, {C.{i}};v_mul_f32 {t}, {F.0}, {t};v_accvgpr_write_b32 {C.{i}}, {t};"},

    // C = factors + Z
    {"mfma", all, "{narrow_mfma}"},
    {"mfma", gfx950, "{width=wide}{mfma_in_{lanes}}"},
    {"narrow_mfma", all, "{width=narrow}{mfma_in_{lanes}}"},
    {"quads", all, "{C}, {F.0+4}, {F.4+4}, {Z}"},
    {"singles", all, "{C}, {F.?}, {F.?}, {Z}"},
    {"pairs", all, "{C}, {F.0+2}, {F.2+2}, {Z}|{C}, {F.2+2}, {F.0+2}, {Z}"},
    {"narrow_mfma_4", all,
     "v_mfma_f32_16x16x4f32 {singles}|v_mfma_f32_4x4x1f32 {singles}|v_mfma_f32_4x4x4f16 {pairs}|"
     "v_mfma_f32_16x16x16f16 {pairs}|v_mfma_i32_4x4x4i8 {singles}"},
    {"narrow_mfma_4", {gfx908, gfx90a}, "v_mfma_i32_16x16x16i8 {singles}"},
    {"narrow_mfma_4", cdna2_up, "v_mfma_f32_16x16x16bf16_1k {pairs}"},
    {"narrow_mfma_4", cdna3_up, "v_mfma_i32_16x16x32_i8 {pairs}"},
    {"narrow_mfma_16", all,
     "v_mfma_f32_32x32x2f32 {singles}|v_mfma_f32_16x16x1f32 {singles}|"
     "v_mfma_f32_32x32x8f16 {pairs}|v_mfma_i32_16x16x4i8 {singles}"},
    {"wide_mfma_4", all, "v_mfma_f32_16x16x32_f16 {quads}"},
    {"wide_mfma_16", all, "v_mfma_f32_32x32x16_f16 {quads}"},
};

}  // namespace

Rules matrix_rules() { return rules; }

}  // namespace wavehone::random
