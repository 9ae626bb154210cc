// The rarer shapes that `dpp` combines: DPP8, pairs of moves, users in other blocks, byte selects.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"dpp", all, "{dpp_form}|{dpp_form}"},
    {"dpp_form", all, "{msbs=fixed}{l={label}}{old}{filling_move}{across_blocks}{end_t}"},
    {"dpp_form", cdna2_up,
     "{T={v2}}{t={T.?}}{A={v2}}{k={pair_control}}{pair_old}{pair_moves}{gap}{pair_user}{end_pair}"},
    {"dpp_form", gfx10_up,
     "{dpp8_move}{gap}{dpp_uses}|{dpp8_move}{dpp_uses}|{dpp8_move}{short_user}{keep}{dpp8_move}"
     "{dpp_uses}|{before_permlane}"},
    {"dpp_form", gfx12, "{old}{filling_move}{byte_user};{keep}{end_t}"},

    {"filling_move", all,
     "{dpp_move}|v_mov_b32_dpp {t}, {a} {permutation} bound_ctrl:1{fetch};|"
     "v_mov_b32_dpp {t}, {a} {permutation} bound_ctrl:1;"},
    {"filling_move", gfx10_up, "{dpp8_move}"},
    {"dpp8_move", all,
     "v_mov_b32_dpp {t}, {a} dpp8:[{0..7},{0..7},{0..7},{0..7},{0..7},2,1,{0..7}]{fetch};"},

    // The user is under a branch, after a join, in a loop, or under another EXEC.
    {"across_blocks", all,
     "s_nop 0;{uniform_branch} {l};{gap}{short_user}{keep}{l}:;|"
     "{short_user}{keep}{uniform_branch} {l};{d={v}}{short_user}{keep}{l}:;|"
     "{uniform_branch} {l};{disturbance}{l}:;{short_user}{keep}|"
     "{w={scratch_mask}}{narrow}{skip}{disturbance}{l}:;{restore}{short_user}{keep}|"
     "{w={scratch_mask}}{narrow}{skip}{short_user}{keep}{l}:;{restore}|"
     "{c=s5}s_mov_b32 {c}, 2;{l}:;{short_user}{keep}{gap}{count_down}"},

    {"pair_control", all,
     "row_newbcast:{0..15} bound_ctrl:1|row_newbcast:{0..15} bound_ctrl:1|"
     "row_newbcast:{0..15}{masks}{bound}|{dpp_control}"},
    {"pair_old", all, "||v_mov_b32 {T.0}, 0;v_mov_b32 {T.1}, 0;|v_mov_b32 {T.?}, 0;"},
    {"pair_moves", all,
     "v_mov_b32_dpp {T.0}, {A.0} {k};{gap}v_mov_b32_dpp {T.1}, {A.1} {k};|"
     "v_mov_b32_dpp {T.1}, {A.1} {k};{a={A.?}}{gap}v_mov_b32_dpp {T.0}, {A.0} {k};|"
     "v_mov_b32_dpp {T.0}, {A.?} {k};v_mov_b32_dpp {T.1}, {A.?} {k};|"
     "v_mov_b32_dpp {T.0}, {A.0} {k};v_mov_b32_dpp {T.1}, {A.1} {pair_control};"},

    // The permutation keeps the move's result in the lanes whose source is inactive.
    {"before_permlane", all,
     "{old}{filling_move}{short_user}{permlane_into_t}{keep}{d={t}}{keep}|"
     "{w={scratch_mask}}s_or_saveexec_{B} {w}, {defined_lanes};{old}{filling_move}{short_user}"
     "{permlane_into_t}s_mov_{B} {exec}, {w};{keep}{d={t}}{keep}"},
    {"permlane_into_t", all,
     "v_permlane16_b32 {t}, {v}, {s}, {s};|v_permlanex16_b32 {t}, {v}, {s}, {s};"},

    {"byte_user", all,
     "v_cvt_f32_{float8}_e64 {d}, {t} byte_sel:{0..3}|v_cvt_f32_{float8}_e64 {t}, {t} byte_sel:1|"
     "v_cvt_pk_{float8}_f32 {d}, {ft}, {v}"},
    {"float8", all, "fp8|bf8"},
};

}  // namespace

Rules dpp_form_rules() { return rules; }

}  // namespace wavehone::random
