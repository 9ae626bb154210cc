// Waves that exchange data through LDS, with global loads in flight across their barriers.
//
// Each lane owns the 16 bytes of LDS at v2, which other snippets use freely. An exchange touches
// the bytes of the previous wave, which is never partial, and only between two barriers.
#include "grammar.h"

namespace wavehone::random {
namespace {

using namespace isa::on;

constexpr Rule rules[] = {
    {"program_waves", all, "{begin_body}{phase}{phase}{few_snippets}{results}"},
    {"phase", all,
     "{snippet}{exchange}|{few_snippets}{exchange}|"
     "{l={label}}{c=s5}s_mov_b32 {c}, 2;{l}:;{exchange}{count_down}"},
    {"waves", all, "{mixed}|{memory}"},

    {"exchange", all,
     "{d={v}}{t={v}}{in_flight}ds_write_b32 v2, {v} offset:{in_lds};{barrier}{in_flight}"
     "v_max_u32 {t}, {wave}*16, v2;v_add{nc}_u32 {t}, -{wave}*16, {t};{shared_access}"
     "{in_flight}{barrier}{keep}"},
    {"shared_access", all,
     "ds_read_b32 {d}, {t} offset:{in_lds};|ds_read_b64 {v2}, {t} offset:8;|"
     "ds_read2_b32 {v2}, {t} offset0:3 offset1:1;|ds_add_u32 {t}, {v} offset:{in_lds};"},
    {"in_flight", all,
     "|global_load_dword {v}, v0, s[2:3] offset:{input};|"
     "global_load_dwordx2 {v2}, v0, s[2:3] offset:48;|v_mov_b32 {v}, {x};"},
    {"barrier", gfx9 | gfx10 | gfx11, "s_waitcnt lgkmcnt(0);s_barrier;"},
    {"barrier", gfx12, "s_wait_dscnt 0;s_barrier_signal -1;{in_flight}s_barrier_wait -1;"},
};

}  // namespace

Rules wave_rules() { return rules; }

}  // namespace wavehone::random
