// `memory_access` and `is_fence` on assembled samples.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "ir/effects.h"
#include "lift.h"

namespace wavehone::ir {
namespace {

/// The spaces, the kind, the bytes, and then "scope" and "fence" where they hold.
std::string describe(const Instruction& instruction, const isa::Target& target) {
  std::string text;
  if (const std::optional<MemAccess> access = memory_access(instruction, target)) {
    if (access->spaces.has(AddressSpace::lds)) text += "lds ";
    if (access->spaces.has(AddressSpace::vector)) text += "vector ";
    if (access->spaces.has(AddressSpace::scalar)) text += "scalar ";
    constexpr std::array kinds{"load", "store", "atomic", "cache_op"};
    text += fmt::format("{} {} {}", kinds.at(static_cast<unsigned>(access->kind)), access->bytes,
                        access->has_scope ? "scope " : "");
  }
  if (is_fence(instruction, target)) text += "fence ";
  return text.substr(0, text.size() - 1);
}

void expect(const std::string& cpu,
            std::initializer_list<std::pair<const char*, const char*>> samples) {
  for (const auto& [code, expected] : samples) {
    const Function function = lift(cpu, code);
    EXPECT_EQ(describe(function.blocks[0].instructions.at(0), function.target()), expected)
        << cpu << ": " << code;
  }
}

TEST(MemoryAccess, OnEveryTarget) {
  for (const char* cpu : {"gfx90a", "gfx942", "gfx1100", "gfx1201"}) {
    expect(cpu, {
                    {"global_load_dwordx4 v[0:3], v[4:5], off", "vector load 16"},
                    {"global_store_short v[4:5], v0, off", "vector store 2"},
                    {"scratch_load_ubyte v0, v1, off", "vector load 1"},
                    {"flat_load_dwordx3 v[0:2], v[4:5]", "lds vector load 12"},
                    {"flat_store_dword v[4:5], v0", "lds vector store 4"},
                    {"buffer_load_dwordx2 v[0:1], off, s[0:3], s4", "vector load 8"},
                    {"buffer_store_format_xy v[0:1], off, s[0:3], s4", "vector store 0"},
                    {"global_atomic_add v[4:5], v0, off", "vector atomic 4 fence"},
                    {"flat_atomic_cmpswap_x2 v[4:5], v[0:3]", "lds vector atomic 8 fence"},
                    {"s_load_dwordx16 s[16:31], s[0:1], 0", "scalar load 64"},
                    {"s_dcache_inv", "scalar cache_op 0 fence"},
                    {"s_icache_inv", "scalar cache_op 0 fence"},
                    {"ds_read_b128 v[0:3], v4", "lds load 16"},
                    {"ds_write_b8 v4, v0", "lds store 1"},
                    {"ds_write_b32 v4, v0", "lds store 4"},
                    {"ds_read2st64_b64 v[0:3], v4 offset1:1", "lds load 16"},
                    {"ds_add_u32 v4, v0", "lds atomic 4 fence"},
                    {"ds_append v0", "lds atomic 4 fence"},
                    {"ds_bpermute_b32 v0, v1, v2", ""},
                    {"ds_swizzle_b32 v0, v1", ""},
                    {"ds_nop", ""},
                    {"s_sendmsg 1", "fence"},
                    {"s_sleep 1", "fence"},
                    {"s_trap 2", "fence"},
                    {"s_swappc_b64 s[30:31], s[4:5]", "fence"},
                    {"s_call_b64 s[30:31], 0", "fence"},
                    {"s_setreg_b32 hwreg(1), s0", "fence"},
                    {"s_setreg_imm32_b32 hwreg(1, 0, 2), 1", "fence"},
                    {"s_getreg_b32 s0, hwreg(1)", ""},
                    {"s_movrels_b32 s0, s1", ""},
                    {"s_and_saveexec_b64 s[0:1], s[2:3]", ""},
                    {"s_setprio 1", ""},
                    {"s_waitcnt 0", ""},
                    {"s_nop 1", ""},
                    {"v_add_f32 v0, v1, v2", ""},
                });
  }
}

TEST(MemoryAccess, OnGfx90a) {
  expect("gfx90a", {
                       {"global_load_dword v0, v[4:5], off glc", "vector load 4 scope fence"},
                       {"global_load_dword v0, v[4:5], off slc", "vector load 4"},
                       {"global_atomic_add v0, v[4:5], v0, off glc", "vector atomic 4 fence"},
                       {"s_load_dword s0, s[0:1], 0 glc", "scalar load 4 scope fence"},
                       {"s_store_dwordx2 s[2:3], s[0:1], 0", "scalar store 8"},
                       {"s_atomic_add s2, s[0:1], 0", "scalar atomic 4 fence"},
                       {"buffer_load_dword off, s[0:3], s4 lds", "lds vector load 4"},
                       {"buffer_store_lds_dword s[0:3], s4 lds", "lds vector store 4"},
                       {"image_load v0, v2, s[0:7] dmask:1", "vector load 0"},
                       {"image_store v0, v2, s[0:7] dmask:1 glc", "vector store 0 scope fence"},
                       {"buffer_wbinvl1_vol", "vector cache_op 0 fence"},
                       {"buffer_wbl2", "vector cache_op 0 fence"},
                       {"ds_gws_barrier v0 gds", "lds atomic 0 scope fence"},
                       {"s_memtime s[0:1]", "fence"},
                       {"s_memrealtime s[0:1]", "fence"},
                       {"s_barrier", "fence"},
                       {"v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]", ""},
                   });
}

TEST(MemoryAccess, OnGfx942) {
  expect("gfx942",
         {
             {"global_load_dword v0, v[4:5], off sc0", "vector load 4 scope fence"},
             {"global_store_dword v[4:5], v0, off sc1", "vector store 4 scope fence"},
             {"global_load_dword v0, v[4:5], off nt", "vector load 4"},
             {"buffer_load_dword v0, off, s[0:3], s4 sc1 nt", "vector load 4 scope fence"},
             {"global_atomic_add v0, v[4:5], v0, off sc0", "vector atomic 4 fence"},
             {"global_atomic_pk_add_f16 v[4:5], v0, off sc1", "vector atomic 4 scope fence"},
             {"global_load_lds_dword v[4:5], off", "lds vector load 4"},
             {"buffer_inv sc1", "vector cache_op 0 scope fence"},
             {"buffer_wbl2", "vector cache_op 0 fence"},
             {"s_dcache_wb", "scalar cache_op 0 fence"},
             {"s_barrier", "fence"},
         });
}

TEST(MemoryAccess, OnGfx1100) {
  expect(
      "gfx1100",
      {
          {"global_load_b32 v0, v[4:5], off glc", "vector load 4 scope fence"},
          {"global_load_b32 v0, v[4:5], off slc dlc", "vector load 4"},
          {"global_load_d16_hi_b16 v0, v[4:5], off", "vector load 2"},
          {"ds_store_b32 v4, v0 gds", "lds store 4 scope fence"},
          {"lds_param_load v0, attr0.x", "lds load 0"},
          {"image_sample v0, v2, s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_1D", "vector load 0"},
          {"image_atomic_add v0, v2, s[0:7] dmask:1 dim:SQ_RSRC_IMG_1D", "vector atomic 0 fence"},
          {"image_get_resinfo v0, v2, s[0:7] dmask:1 dim:SQ_RSRC_IMG_1D", ""},
          {"buffer_gl0_inv", "vector cache_op 0 fence"},
          {"s_gl1_inv", "scalar cache_op 0 fence"},
          {"s_getreg_b32 s0, hwreg(HW_REG_SHADER_CYCLES)", "fence"},
          {"s_sendmsg_rtn_b64 s[0:1], sendmsg(MSG_RTN_GET_REALTIME)", "fence"},
          {"s_denorm_mode 0", "fence"},
          {"s_round_mode 0", "fence"},
          {"s_barrier", "fence"},
          {"s_waitcnt_vscnt null, 0", ""},
          {"exp mrt0 v0, v0, v0, v0", ""},
      });
}

TEST(MemoryAccess, OnGfx1201) {
  expect("gfx1201",
         {
             {"global_load_b32 v0, v[4:5], off scope:SCOPE_SE", "vector load 4 scope fence"},
             {"global_store_b64 v[4:5], v[0:1], off scope:SCOPE_DEV", "vector store 8 scope fence"},
             {"global_load_b32 v0, v[4:5], off th:TH_LOAD_NT", "vector load 4"},
             {"global_load_b32 v0, v[4:5], off th:TH_LOAD_NT_HT", "vector load 4"},
             {"buffer_load_b32 v0, off, s[0:3], s4 scope:SCOPE_SYS", "vector load 4 scope fence"},
             {"s_load_b32 s0, s[0:1], 0 scope:SCOPE_DEV", "scalar load 4 scope fence"},
             {"s_load_u16 s0, s[0:1], 0", "scalar load 2"},
             {"image_load v0, v2, s[0:7] dmask:1 dim:SQ_RSRC_IMG_1D scope:SCOPE_DEV",
              "vector load 0 scope fence"},
             {"global_inv scope:SCOPE_DEV", "vector cache_op 0 scope fence"},
             {"global_wb", "vector cache_op 0 fence"},
             {"s_prefetch_data s[0:1], 0, s2, 0", "scalar cache_op 0 fence"},
             {"s_barrier_signal -1", "fence"},
             {"s_barrier_wait -1", "fence"},
             {"s_sleep_var s0", "fence"},
             {"s_getreg_b32 s0, hwreg(HW_REG_SHADER_CYCLES_HI)", "fence"},
             {"s_wait_loadcnt 0", ""},
         });
}

}  // namespace
}  // namespace wavehone::ir
