// What `simplify` looks for: identities, masks, chains of integer operations, packed bytes and
// halves, dead high halves, pairs of moves, and induction variables. Each has its near misses.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"program_simplify", all, "{plain_program}"},
    {"mixed", all, "{simplify}|{simplify}"},
    {"simplify", all,
     "{u={v}}{simplification}|{t={V.0}}{u={V.1}}{a={V.2}}{d={V.3}}{simplification}"},
    {"simplification", all,
     "{trivial}|{integer_chain}|{integer_chain}|{extraction}|{extraction}|{bf16_pair}|{bf16_pair}|{"
     "byte_pack}|"
     "{f16_pair}|{dead_half}|{move_pair}|{induction}|{induction}|{repeated_scc}"},
    {"kill_t", all, "|v_not_b32 {t}, v1;|v_not_b32 {t}, v1;|v_not_b32 {t}, v1;"},
    {"kill_u", all, "|v_not_b32 {u}, v1;|v_not_b32 {u}, v1;|v_not_b32 {u}, v1;"},
    {"short_gap", all, "|||{gap}"},

    {"trivial", all,
     "{two_sources} {t}, {zero_or_one}, {a};{gap}{uses}|"
     "{three_sources} {d}, {small_or_v}, {small_or_v}, {small_or_v};{keep}|"
     "v_mul_lo_u32 {d}, {a}, {zero_or_one};{keep}|"
     "{r={s}}{scalar2} {r}, {s}, {zero_or_one};{read_scc}{sum}"},
    {"zero_or_one", all, "0|0|0|1|32"},
    {"small_or_v", all, "{v}|{v}|{zero_or_one}|{1..5}"},
    {"two_sources", all,
     "v_add{nc}_u32|v_add{nc}_u32|v_and_b32|v_or_b32|v_xor_b32|v_lshlrev_b32|v_lshlrev_b32|"
     "v_lshrrev_b32|v_mul_u32_u24|v_subrev{nc}_u32|v_ashrrev_i32"},
    {"three_sources", all,
     "v_add3_u32|v_add_lshl_u32|v_lshl_add_u32|v_lshl_or_b32|v_bfe_u32|v_and_or_b32|v_or3_b32|"
     "v_xad_u32|v_mad_u32_u24"},

    {"integer_chain", all,
     "{two_sources} {t}, {any_first}, {a};{short_gap}{two_sources} {d}, {any_first}, {t};{keep}"
     "{kill_t}|"
     "{two_sources} {t}, {any_first}, {t};{short_gap}{two_sources} {t}, {t}, {v};{d={t}}{keep}"},
    {"any_first", all, "{v}|{v}|{s}|{1..31}|{field_mask}|{literal}"},
    {"field_mask", all, "15|15|0xff|0xff|0xffff|0xffff|0xffffff|0xff00|0x7fff|0xffff0000|4"},

    {"extraction", all,
     "{extract}{short_gap}{field_reader};{keep}{kill_t}|"
     "{known_small}{a={u}}{extract}{short_gap}{field_reader};{keep}{kill_t}"},
    {"extract", all,
     "v_lshrrev_b32 {t}, {byte_shift}, {a};|v_and_b32 {t}, {field_mask}, {a};|"
     "v_bfe_u32 {t}, {a}, {byte_shift}, {byte_shift};"},
    {"extract", gfx9,
     "v_and_b32 {u}, {field_mask}, {v};v_lshrrev_b16_sdwa {t}, {u}, {a} {selectors};|"
     "v_lshlrev_b16 {t}, {byte_shift}, {a};"},
    {"byte_shift", all, "8|8|16|16|24|4"},
    {"known_small", all,
     "ds_read_u8 {u}, v2 offset:{0..15};|global_load_ushort {u}, v0, s[2:3] offset:{input};|"
     "ds_read_i8 {u}, v2;|v_and_b32 {u}, {field_mask}, {v};|v_lshrrev_b32 {u}, {byte_shift}, {v};"},
    {"field_reader", all,
     "{two_sources} {d}, {v}, {t}|{two_sources} {d}, {t}, {v}|v_and_b32 {d}, {field_mask}, {t}|"
     "v_cvt_f32_ubyte{0..3} {d}, {t}|v_cvt_f32_u32 {d}, {t}|v_cvt_f32_f16 {d}, {t}{half}|"
     "global_store_short v0, {t}, s[2:3] offset:{slot}|"
     "global_store_byte_d16_hi v0, {t}, s[2:3] offset:{slot}|"
     "{k={s}}s_mov_b32 {k}, {byte_selector};v_perm_b32 {d}, {v}, {t}, {k};s_mov_b32 {k}, 1"},
    {"field_reader", gfx9 | gfx10, "{two_sources}_sdwa {d}, {v}, {t} {selectors}"},
    {"selectors", all, "dst_sel:{placed} dst_unused:{padding} src0_sel:{part} src1_sel:{part}"},
    {"placed", all, "DWORD|DWORD|DWORD|WORD_1|{part}"},
    {"padding", all, "UNUSED_PAD|UNUSED_PAD|UNUSED_PAD|UNUSED_PAD|UNUSED_SEXT|UNUSED_PRESERVE"},
    {"part", all, "DWORD|DWORD|DWORD|BYTE_0|BYTE_{0..3}|WORD_{0..1}"},

    {"bf16_pair", all,
     "{k={s}}{n={V.{4..6}}}v_mov_b32 {n}, {nan};s_mov_b32 {k}, {byte_selector};{bf16_body}"
     "{other_selector_use}{kill_t}{kill_u}{end_constants}"},
    {"bf16_body", all,
     "{to_bf16}{to_bf16}|{to_bf16}|"
     "{msbs=fixed}{l={label}}{c=s5}s_mov_b32 {c}, 2;{l}:;{to_bf16}{kill_t}{kill_u}{count_down}"},
    {"to_bf16", all,
     "{h={t}}{high_half}{h={u}}{high_half}{short_gap}v_perm_b32 {d}, {t}, {u}, {k};{keep}"},
    {"high_half", all,
     "v_lshrrev_b32 {h}, 16, {v};{nan_test}v_cndmask_b32 {h}, {n}, {h}, {vcc};|"
     "v_lshrrev_b32 {h}, 16, {h};{nan_test}v_cndmask_b32 {h}, {n}, {h}, {vcc};|"
     "v_lshrrev_b32 {h}, {byte_shift}, {v};v_cndmask_b32_e64 {h}, {h}, {n}, {mask};|"
     "v_lshrrev_b32 {h}, {byte_shift}, {v};"},
    {"high_half", gfx9,
     "v_cndmask_b32_sdwa {h}, {n}, {v}, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD "
     "src1_sel:WORD_1;"},
    {"high_half", gfx10_up, "v_lshrrev_b32 {h}, 16, {v};v_cndmask_b32 {h}, {nan}, {h}, {vcc};"},
    {"nan_test", all, "v_cmp_lt_i32 {vcc}, {v}, {v};{short_gap}"},
    {"nan", all, "0x7fff|0x7fff|0x7fff|0|0x12347fc0|5"},
    {"byte_selector", all,
     "0x5040100|0x5040100|0x5040100|0x1000504|0xc0c0400|0x6050100|0x5040900|0x7060302|0xd040100"},
    {"other_selector_use", all,
     "||v_perm_b32 {d}, {v}, {v}, {k};{keep}|{r={n}}{sum}|"
     "global_store_short v0, {n}, s[2:3] offset:{slot};"},
    {"end_constants", all, "|v_not_b32 {n}, v1;s_not_b32 {k}, {s};|v_not_b32 {n}, v1;"},

    {"byte_pack", all, "{integer_chain}"},
    {"byte_pack", gfx9,
     "{b={V.4}}{known_small}{h={u}}{u={t}}{known_small}{u={a}}{known_small}{u={b}}{known_small}"
     "v_lshlrev_b16 {t}, 8, {t};v_lshlrev_b16 {b}, 8, {b};v_or_b32 {t}, {h}, {t};"
     "v_or_b32_sdwa {b}, {a}, {b} dst_sel:WORD_1 dst_unused:UNUSED_PAD;"
     "v_or_b32_sdwa {d}, {t}, {b} dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0;{keep}"
     "{kill_t}v_not_b32 {b}, v1;"},

    {"f16_pair", all, "{integer_chain}"},
    {"f16_pair", gfx9,
     "v_cvt_f16_f32 {t}, {v};{short_gap}v_cvt_f16_f32{e} {u}, {v};{short_gap}{d={pack_place}}"
     "v_pack_b32_f16 {d}, {t}, {u};{keep}{kill_t}{kill_u}"},
    {"pack_place", all, "{t}|{u}|{v}"},

    {"dead_half", all,
     "{T={v2}}{t={T.1}}{wide_operation};{short_gap}{kill_t}{r={T.0}}{sum}|"
     "{T={s2}}s_lshl_b64 {T}, {s2}, {0..40};{r={T.0}}{read_scc}{sum}s_mov_b32 {T.1}, 3;"},
    {"wide_operation", all,
     "v_lshlrev_b64 {T}, {0..40}, {v2}|v_mad_u64_u32 {T}, {scratch_mask}, {v}, {v}, 0|"
     "v_mad_i64_i32 {T}, {mask}, {v}, {zero_or_one}, {v2}"},
    {"wide_operation", cdna3_up | gfx12_5,
     "v_lshl_add_u64 {T}, {v2}, {0..4}, {x64}|v_lshl_add_u64 {T}, {x64}, 0, {v2}"},

    {"move_pair", all,
     "{D={v2}}{A={any_pair}}v_mov_b32 {D.0}, {A.0};{gap}v_mov_b32 {D.1}, {A.1};{keep_pair}|"
     "{D={v2}}{A={v2}}v_mov_b32 {D.1}, {A.?};{gap}v_mov_b32 {D.0}, {A.?};{keep_pair}|"
     "{D={v2}}v_mov_b32 {D.0}, {low_dword};{gap}v_mov_b32 {D.1}, {high_dword};{keep_pair}|"
     "{D={v2}}v_mov_b32 {D.0}, {inline};v_mov_b32 {D.1}, {D.0};{keep_pair}"},

    {"induction", all,
     "{msbs=fixed}{l={label}}{c=s5}s_mov_b32 {c}, "
     "3;{short_gap}{l}:;{induction_body}{count_down}{kill_t}"
     "{kill_u}"},
    {"induction_body", all,
     "{base_sum}{short_gap}{plain_use}{increment}|{base_sum}{increment}{short_gap}{plain_use}|"
     "{increment}{base_sum}{gap}{plain_use}|{base_sum}{r={t}}{sum}{increment}{sum}"},
    {"base_sum", all, "v_add{nc}_u32 {t}, {a}, {u};|v_add{nc}_u32 {t}, {any_first}, {u};"},
    {"increment", all, "v_add{nc}_u32 {u}, {any_first}, {u};"},

    {"repeated_scc", all,
     "{r={s}}{scalar2} {r}, {s}, {s};{short_gap}{zero_test};{scc_reader};{sum}|"
     "{T={s2}}{D={s2}}{r={s}}{scalar_pair_use};s_cmp_lg_u64 {D}, 0;{scc_reader};{sum}|"
     "{T={s2}}{D={s2}}{r={D.?}}{scalar_pair_use};{zero_test};{scc_reader};{sum}|"
     "{r={s}}{scalar1} {r}, {s};{zero_test};{scc_reader};{sum}"},
    {"zero_test", all,
     "s_cmp_lg_u32 {r}, 0|s_cmp_lg_i32 0, {r}|s_cmp_eq_u32 {r}, 0|s_cmp_lg_u32 {s}, {zero_or_one}"},
};

}  // namespace

Rules simplify_rules() { return rules; }

}  // namespace wavehone::random
