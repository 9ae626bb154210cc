// Scalar instructions with constants and copies, under an SCC that is live or dead.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"scalar", all,
     "{r={s}}{scalar_literal};{read_scc}{sum}|{r={s}}{scalar_literal};{read_scc}{sum}|"
     "{r={s}}s_cmp_{scalar_order}_{integer_type} {s}, {s};{scalar_literal};{read_scc}{sum}|"
     "{r={s}}{t={s}}s_mov_b32 {t}, {scalar_value};{gap}{scalar_use};{read_scc}{sum}{end_scalar}|"
     "{r={s}}{t={s}}s_mov_b32 {t}, {scalar_value};{scalar_use};{read_scc}{sum}{end_scalar}|"
     "{T={s2}}{D={s2}}{set_scalar_pair}{scalar_pair_use};{r={D.0}}{read_scc}{sum}{r={D.1}}{sum}"},
    {"scalar_value", all, "{constant}|{constant}|{neutral}|{s}|{s}|exec_lo"},
    {"end_scalar", all, "|s_not_b32 {t}, {s};"},
    {"edge", all,
     "0x100|0x7fff|0x8000|0xffff|0x10000|-32768|-32769|65|-17|-64|-65|-66|0xfffffeff|0x7fffffff|"
     "0x80000000|{literal}"},

    {"scalar_literal", all,
     "s_mov_b32 {r}, {edge}|s_cmov_b32 {r}, {edge}|{scalar2} {r}, {r}, {edge}|"
     "{scalar2} {r}, {r}, {edge}|{scalar2} {r}, {edge}, {r}|{scalar2} {r}, {s}, {edge}|"
     "{scalar_compare} {s}, {edge};{scc_reader}|{scalar_compare} {edge}, {s};{scc_reader}|"
     "s_movk_i32 {r}, {literal16}|s_mulk_i32 {r}, {literal16}|s_bitset{0..1}_b32 {r}, {0..33}"},
    {"scalar_use", all,
     "{scalar2} {r}, {t}, {s}|{scalar2} {r}, {s}, {t}|{scalar2} {r}, {r}, {t}|"
     "{scalar2} {r}, {t}, {constant}|{scalar2} {r}, {inline}, {t}|{scalar1} {r}, {t}|"
     "{scalar_compare} {t}, {s};{scc_reader}|s_cmov_b32 {t}, {s};s_mov_b32 {r}, {t}|"
     "s_addk_i32 {t}, {literal16};s_mov_b32 {r}, {t}|s_bitset1_b32 {t}, {s};s_mov_b32 {r}, {t}"},
    {"scalar_use", gfx12 | gfx11_5,
     "s_add_f32 {r}, {t}, {s}|s_mul_f16 {r}, {s}, {t}|s_fmac_f32 {r}, {t}, {s}"},
    {"scalar1", all,
     "s_mov_b32|s_not_b32|s_brev_b32|s_abs_i32|s_sext_i32_i16|s_bcnt1_i32_b32|s_cmov_b32"},
    {"scalar2", all,
     "s_add_i32|s_add_u32|s_sub_i32|s_sub_u32|s_mul_i32|s_and_b32|s_or_b32|s_xor_b32|"
     "s_add_i32|s_add_u32|s_and_b32|s_or_b32|{rare_scalar2}|{rare_scalar2}|{rare_scalar2}|"
     "{rare_scalar2}"},
    {"rare_scalar2", all,
     "s_addc_u32|s_subb_u32|s_andn2_b32|s_orn2_b32|s_xnor_b32|s_nand_b32|s_nor_b32|s_lshl_b32|"
     "s_lshr_b32|s_ashr_i32|s_min_i32|s_max_u32|s_cselect_b32|s_bfe_u32|s_bfm_b32|s_mul_hi_u32|"
     "s_pack_ll_b32_b16|s_lshl2_add_u32"},
    {"scalar_compare", all, "s_cmp_{scalar_order}_{integer_type}"},
    {"scalar_order", all, "eq|lg|lt|le|gt|ge"},
    {"scalar_pair_use", all,
     "{scalar_wide} {D}, {T}, {s2}|{scalar_wide} {D}, {constant}, {T}|s_mov_b64 {D}, {T}|"
     "s_not_b64 {D}, {T}|s_lshl_b64 {D}, {T}, {s}|s_ashr_i64 {D}, {T}, {0..63}|"
     "s_cmp_eq_u64 {T}, {s2}|{scalar2} {D.0}, {T.1}, {T.0}"},
    {"scalar_wide", all, "s_and_b64|s_or_b64|s_xor_b64|s_andn2_b64|s_cselect_b64"},

    {"read_scc", all,
     "|||{scc_reader};|{noise}{scc_reader};|"
     "{l={label}}s_cbranch_scc{0..1} {l};v_not_b32 v1, v1;{l}:;"},
    {"scc_reader", all, "s_cselect_b32 {r}, {r}, 7|s_addc_u32 {r}, {r}, {s}"},
};

}  // namespace

Rules scalar_rules() { return rules; }

}  // namespace wavehone::random
