// Which lanes a snippet may turn on or read.
//
// Registers hold undefined values in lanes that are off at entry, and no result may depend on
// those. `lanes` names the lanes in which the set-up has defined every register: `all`, or those on
// at `entry`. `last_lane` is the highest lane that is on at entry in every wave.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"defined_lanes", all, "{mask_of_{lanes}}"},
    {"mask_of_all", all, "-1"},
    {"mask_of_entry", all, "{entry}"},
    {"invert_exec", all, "{invert_in_{lanes}}"},
    {"invert_in_all", all, "s_not_{B} {exec}, {exec};"},
    {"invert_in_entry", all, "s_andn2_{B} {exec}, {entry}, {exec};"},
    {"any_exec", all, "{any_exec_in_{lanes}}"},
    {"any_exec_in_all", all, "s_mov_b32 exec_lo, {scalar_value};"},
    {"any_exec_in_entry", all, "s_and_b32 exec_lo, s16, {scalar_value};"},

    {"lane", all, "{lane_in_{lanes}}"},
    {"lane_in_all", all, "{0..31}|{0..63}|{s}"},
    {"lane_in_entry", all, "{0..{last_lane}}"},
    // Whether a permutation reads inactive lanes.
    {"fetch_bit", all, "{fetch_bit_in_{lanes}}"},
    {"fetch_bit_in_all", all, "0|1"},
    {"fetch_bit_in_entry", all, "0"},
    {"fetch", gfx9, ""},
    {"fetch", gfx10_up, "| fi:{fetch_bit}| fi:{fetch_bit}"},

    // t is defined in all lanes and then overwritten in the active ones, so any lane may be read.
    {"widened_write", all,
     "{w={scratch_mask}}s_or_saveexec_{B} {w}, -1;v_mov_b32 {t}, {constant};s_mov_{B} {exec}, {w};"
     "v_add{nc}_u32 {t}, {inline_integer}, v1;{inactive_read}{end_t}"},
    {"inactive_read", all,
     "{r={s}}v_readlane_b32 {r}, {t}, {0..63};{sum}|"
     "s_mov_{B} {exec}, -1;v_mov_b32_dpp {t}, {t} {permutation};s_mov_{B} {exec}, "
     "{w};{r={t}}{sum}"},
    {"inactive_read", gfx10_up, "v_mov_b32_dpp {d}, {t} {permutation} fi:1;{keep}"},

    // An MFMA reads all lanes, so a partial wave branches around it. A 4x4 block is four adjacent
    // lanes, though, and a matrix kernel's waves end between blocks.
    {"mfma_in_all", all, "{{width}_mfma_{n}};"},
    {"mfma_in_entry", all, "{guarded_mfma}|{block_mfma_{n}}|{block_mfma_{n}}"},
    {"guarded_mfma", all,
     "{l={label}}s_cmp_eq_u64 {entry}, -1;s_cbranch_scc0 {l};{mfma_in_all}{l}:;"},
    {"block_mfma_4", all,
     "v_mfma_f32_4x4x1f32 {singles};|v_mfma_f32_4x4x4f16 {pairs};|v_mfma_i32_4x4x4i8 {singles};"},
    {"block_mfma_16", all, "{guarded_mfma}"},
};

}  // namespace

Rules lane_rules() { return rules; }

}  // namespace wavehone::random
