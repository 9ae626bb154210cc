// Software-pipelined loops, as a GEMM or attention kernel has them: long blocks in which waves load
// a tile, pass it through LDS and multiply it, with accesses in flight around the back edge.
//
// No program has a race. A wave writes only its own part of a tile, and a lane reads the part of
// the mirrored lane, with a barrier between. `fix` adds the waits that guard registers.
//
//   F  factors, read from a tile       v5   where the lane writes the tile   s[32:35]  a resource
//   K  the next tile, from memory      v6   where it reads the tile          s36  the wave's part
//   R  accumulators                    v7   v0 + s39                         s37  trips left
//   A  the lane's row, in 64 bits      v38  the mirrored lane's row          s39  the next factors
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr isa::Architectures before_gfx12 = gfx9 | gfx10 | gfx11;

constexpr Rule rules[] = {
    {"program_pipelined", all,
     "{F=v[20:27]}{K=v[28:35]}{A=v[36:37]}{bank={accumulator_bank}}{R={accumulators_in_{bank}}}"
     "{tiles={1..2}}{route={route_to_lds}}{atomics={uses_atomics}}{set_addresses}{set_tiles}"
     "{begin_body}{barrier}{pipelined_loop}{tasks}{store_sums_in_{bank}}{results}"},
    {"accumulator_bank", cdna2_up | gfx10_up | gfx900 | gfx906, "vgprs|vgprs"},
    {"accumulator_bank", cdna, "agprs"},
    {"accumulators_in_vgprs", all, "v[40:55]"},
    {"accumulators_in_agprs", all, "a[0:15]"},
    {"route_to_lds", all, "staged|staged"},
    {"route_to_lds", gfx9 | gfx10 | gfx12_5, "direct"},
    // An atomic is a fence, and rules out some reordering in its whole function.
    {"uses_atomics", all, "no|no|no|yes"},

    // The tiles are at 0x1000 and 0x2000. With two, the waves write one while they read the other.
    {"set_addresses", all,
     "v_sub{nc}_u32 v6, {last_thread}*16, v2;v_max_i32 v6, 0, v6;v_lshlrev_b32 v38, 6, v6;"
     "v_add{nc}_u32 v6, 0x1000, v6;v_add{nc}_u32 v5, {tiles}*0x1000, v2;v_add{nc}_u32 v7, 64, v0;"
     "v_add{nc}_u32 {A.0}, s2, v0;v_mov_b32 {A.1}, s3;s_lshl_b32 s36, s4, 4;"
     "s_add_u32 s36, s36, {tiles}*0x1000;s_mov_b32 s39, 64;"
     "s_mov_b64 s[32:33], s[2:3];s_mov_b32 s34, 0x40000;s_mov_b32 s35, {raw_format};"},
    {"raw_format", gfx9, "0x27000"},
    {"raw_format", rdna, "0x31016000"},
    {"raw_format", gfx12_5, "0"},
    {"set_tiles", all,
     "{load_factors}{G={K.0+4}}{load_four}{G={K.4+4}}{load_four}"
     "ds_write_b128 v2, {F.0+4} offset:0x1000;"
     "ds_write_b128 v2, {F.4+4} offset:0x2000;{C={R}}{start_in_{bank}}"},
    {"start_in_vgprs", all, "{n=16}{load_vgprs}"},
    {"start_in_agprs", all, "{C*zero}"},
    {"store_sums_in_vgprs", all, "{n=16}{C={R}}{store_tuple}"},
    {"store_sums_in_agprs", all, "{n=16}{C={R}}{U=v[40:55]}{C*read}{C={U}}{store_tuple}"},

    {"pipelined_loop", all,
     "{l={label}}{c=s37}s_mov_b32 {c}, {2..3};{l}:;{{route}_{tiles}}{maybe_mail}{next_factors}"
     "{count_down}"},
    {"next_factors", all, "v_add{nc}_u32 v7, 16, v7;s_add_u32 s39, s39, 16;"},
    {"staged_1", all,
     "{load_tile}{tasks}{after_writes}{use_tile}{after_reads}{write_tile}{tasks}|"
     "{write_tile}{tasks}{load_tile}{after_writes}{use_tile}{after_reads}"},
    {"staged_2", all,
     "{load_tile}{use_tile}{write_tile}{tasks}{after_writes}{swap_tiles}|"
     "{write_tile}{load_tile}{use_tile}{after_writes}{swap_tiles}|"
     "{after_writes}{swap_tiles}{use_tile}{write_tile}{load_tile}{tasks}"},
    {"direct_1", all, "{fill_tile}{tasks}{await_fill}{bare_barrier}{use_tile}{barrier}"},
    {"direct_2", all,
     "{fill_tile}{use_tile}{await_fill}{barrier}{swap_tiles}|"
     "{await_fill}{barrier}{swap_tiles}{fill_tile}{use_tile}"},
    {"swap_tiles", all,
     "v_xor_b32 v5, 0x3000, v5;v_xor_b32 v6, 0x3000, v6;s_xor_b32 s36, s36, 0x3000;"},

    {"load_tile", all, "{G={K.0+4}}{load_part}{G={K.4+4}}{maybe_task}{load_part}"},
    {"load_part", all,
     "global_load_dwordx4 {G}, v7, s[2:3] offset:{in_factors};|"
     "buffer_load_dwordx4 {G}, v0, s[32:35], s39 offen offset:{in_factors};|"
     "global_load_dwordx2 {G.0+2}, v7, s[2:3] offset:{in_factors};"
     "global_load_dwordx2 {G.2+2}, {A}, off offset:{modest};"},
    {"in_factors", all, "0|16|32|48|64|80|96"},
    {"write_tile", all,
     "ds_write_b64 v5, {K.0+2};{maybe_task}ds_write_b64 v5, {K.6+2} offset:8;|"
     "ds_write2_b32 v5, {K.1}, {K.4} offset1:1;ds_write_b64 v5, {K.2+2} offset:8;|"
     "ds_write_b128 v5, {K.0+4};{maybe_task}ds_write_b32 v5, {K.5} offset:{in_lds};|"
     "v_xor_b32 {K.0}, 1, {K.7};ds_write_b128 v5, {K.0+4};"},

    {"fill_tile", all, "{direct_load}|{direct_load}{maybe_task}{direct_load}"},
    {"direct_load", gfx12_5,
     "s_wait_asynccnt 0;global_load_async_to_lds_b{async_bits} v5, v7, s[2:3];"},
    {"async_bits", all, "32|64|128"},
    {"direct_load", before_gfx12,
     "{set_m0}buffer_load_dword v7, s[32:35], 0 offen lds;|"
     "{set_m0}buffer_load_dword v0, s[32:35], s39 offen lds;"},
    {"direct_load", cdna3_up, "{set_m0}global_load_lds_dword v7, s[2:3];"},
    {"direct_load", gfx950, "s_mov_b32 m0, s36;buffer_load_dwordx4 v7, s[32:35], 0 offen lds;"},
    {"set_m0", all, "s_add_u32 m0, s36, {0..3}*{wave}*4;"},
    {"await_fill", gfx12_5, "s_wait_asynccnt 0;"},
    {"await_fill", before_gfx12,
     "s_waitcnt vmcnt(0);|{later_load}s_waitcnt vmcnt(1);|"
     "{later_load}{later_load}s_waitcnt vmcnt(2);"},
    {"later_load", all, "global_load_dword {v}, v0, s[2:3] offset:{input};"},

    {"after_writes", all, "{barrier}|{barrier}|ds_read_b32 {v}, v2;{all_but_one}{bare_barrier}"},
    {"all_but_one", before_gfx12, "s_waitcnt lgkmcnt(1);"},
    {"all_but_one", gfx12, "s_wait_dscnt 1;"},
    {"after_reads", all, "{barrier}|{bare_barrier}"},
    {"bare_barrier", before_gfx12, "s_barrier;"},
    {"bare_barrier", gfx12, "s_barrier_signal -1;s_barrier_wait -1;"},

    // Compilers often reuse the registers of one read for the next, which only renaming can hoist.
    {"use_tile", all, "{tile_step}{tile_step}|{tile_step}{tile_step}{tile_step}"},
    {"tile_step", all,
     "{read_tile}{product}{tasks}|{read_tile}{read_tile}{maybe_task}{product}{product}|"
     "{read_tile}{tasks}{product}{product}{product}{beside_product}"},
    {"read_tile", all,
     "ds_read_b128 {F.0+4}, v6;|ds_read_b128 {F.4+4}, v6;|ds_read_b64 {F.0+2}, v6 offset:8;|"
     "ds_read2_b32 {F.2+2}, v6 offset0:3 offset1:1;|ds_read_b32 {F.?}, v6 offset:{in_lds};|"
     "{w={scratch_mask}}{narrow}ds_read_b64 {F.2+2}, v6;{restore}"},

    {"product", cdna,
     "{n=4}{C={four_sums}}{Z={C}}{mfma}|{n=4}{C={four_sums}}{Z={C}}{mfma}|"
     "{n=4}{C={four_sums}}{Z={four_sums}}{mfma}|{n=16}{C={R}}{Z={C}}{mfma}"},
    {"product", gfx11_up, "{wmma_in_{lanes}}"},
    {"product", gfx10 | gfx900 | gfx906, "{packed_product}"},
    {"four_sums", all, "{R.0+4}|{R.4+4}|{R.8+4}|{R.12+4}"},
    {"packed_product", all, "{r={R.?}}v_pk_fma_f16 {r}, {F.?}, {F.?}, {r};"},
    {"wmma_in_entry", all, "{packed_product}"},
    {"wmma_in_all", all, "{C={wmma_sums_{wave}}}{wmma} {C}, {wmma_factors}, {C};"},
    {"wmma", rdna3_up, "v_wmma_f32_16x16x16_f16"},
    {"wmma", gfx12_5, "v_wmma_f32_16x16x32_f16|v_wmma_f32_16x16x32_bf16"},
    {"wmma_sums_32", all, "{R.0+8}|{R.8+8}"},
    {"wmma_sums_64", all, "{four_sums}"},
    {"wmma_factors", gfx11 | gfx12_5, "{F}, {F}|{F}, {K}"},
    {"wmma_factors", gfx12_0, "{wmma_factors_{wave}}"},
    {"wmma_factors_32", all, "{F.0+4}, {F.4+4}"},
    {"wmma_factors_64", all, "{F.0+2}, {F.2+2}|{F.2+2}, {F.6+2}"},

    {"maybe_task", all, "||{task}"},
    {"tasks", all, "|{task}|{task}{task}|{task}{task}{task}"},
    {"task", all,
     "{d={v}}{t={v}}{a={v}}{plain_task}|{d={v}}{t={v}}{a={v}}{plain_task}|{beside_product}"},
    {"plain_task", all,
     "{plain_use}|{plain_use}|{load}|{load}{plain_use}|{store}|{mixed}|{own_memory}|"
     "{atomic_{atomics}}|{w={scratch_mask}}{narrow}{in_some_lanes}{in_some_lanes}{restore}|{rare_"
     "task}"},
    {"in_some_lanes", all,
     "{load}|{store}|v_not_b32 {v}, {v};|v_add_f32 {v}, {F.?}, {v};|{r={v}}{sum}"},
    {"rare_task", all,
     "{region}|{wait_for_loads}|flat_load_dword {d}, {A};{keep}|s_setprio {0..1};|"
     "ds_swizzle_b32 {d}, {v} offset:swizzle(SWAP,1);{keep}|"
     "{r={s}}s_load_dword {r}, s[2:3], s39;{plain_use}{sum}"},
    {"own_memory", all,
     "{o={slot}}global_store_dword v0, {t}, s[2:3] offset:{o};{noise}"
     "global_load_dword {d}, v0, s[2:3] offset:{o};{keep}|"
     "{o={slot}}global_load_dword {d}, v0, s[2:3] offset:{o};"
     "buffer_store_dword {t}, v0, s[32:35], 0 offen offset:{o};{keep}|"
     "ds_write_b32 v2, {t} offset:{in_lds};{noise}ds_read_b64 {v2}, v2;"},

    {"beside_product", all, "{on_sums_in_{bank}}"},
    {"on_sums_in_agprs", all,
     "{p={R.?}}{t={v}}v_accvgpr_read_b32 {t}, {p};v_mul_f32 {t}, 0.5, {t};"
     "v_accvgpr_write_b32 {p}, {t};"},
    {"on_sums_in_vgprs", all,
     "{r={R.?}}v_mul_f32 {r}, {F.?}, {r};|{r={R.?}}{sum}|"
     "{t={v}}v_exp_f32 {t}, -abs({R.?});v_cvt_pkrtz_f16_f32 {F.?}, {t}, {t};"},
    {"beside_product", cdna2_up | gfx12_5, "{packed_f32}|{packed_f32}{packed_f32}"},
    {"packed_f32", all,
     "{D={pair_in_{bank}}}v_pk_mul_f32 {D}, {D}, {float_pair}{select2};|"
     "{D={pair_in_{bank}}}v_pk_add_f32 {D}, {float_pair}, {D}{select2}{negate2};|"
     "{D={pair_in_{bank}}}v_pk_fma_f32 {D}, {float_pair}, {F.0+2}, {D}{select3}{negate3};"},
    {"pair_in_vgprs", all, "{R.0+2}|{R.2+2}|{R.6+2}|{R.12+2}|{v2}"},
    {"pair_in_agprs", all, "{v2}"},
    {"float_pair", all, "{D}|{F.0+2}|{F.6+2}|{s2}"},

    // All waves add to one counter, and the order of the sums does not show.
    {"atomic_no", all, "{plain_use}"},
    {"atomic_yes", all,
     "v_mov_b32 {t}, 0;global_atomic_add {t}, {v}, s[2:3] offset:{counter};|"
     "global_atomic_add {d}, v0, {v}, s[2:3] offset:{slot} {returns};{keep}"},
    {"returns", gfx10 | gfx11 | gfx900 | gfx906 | gfx908 | gfx90a, "glc"},
    {"returns", cdna3_up, "sc0"},
    {"returns", gfx12, "th:TH_ATOMIC_RETURN"},

    // Waves pass a value through global memory.
    {"maybe_mail", all,
     "|||||{d={v}}global_store_dword v0, {v}, s[2:3] offset:{mailbox};{wait_for_stores}"
     "{bare_barrier}{read_mail}{wait_for_loads}{bare_barrier}"},
    {"read_mail", all,
     "global_load_dword {d}, v38, s[2:3] offset:{mailbox};{r={d}}{sum}|"
     "{r={s}}s_load_dword {r}, s[2:3], {mailbox};{sum}"},
    {"wait_for_stores", gfx9, "s_waitcnt vmcnt(0);"},
    {"wait_for_stores", gfx10 | gfx11, "s_waitcnt_vscnt null, 0;"},
    {"wait_for_stores", gfx12, "s_wait_storecnt 0;"},
    {"wait_for_loads", before_gfx12, "s_waitcnt vmcnt(0) lgkmcnt(0);"},
    {"wait_for_loads", gfx12, "s_wait_loadcnt_dscnt 0;s_wait_kmcnt 0;"},
    {"counter", all, "224"},  // past the last `modest` offset
    {"mailbox", all, "240"},

    {"pipelined", all, "{mixed}|{memory}"},
};

}  // namespace

Rules pipelined_rules() { return rules; }

}  // namespace wavehone::random
