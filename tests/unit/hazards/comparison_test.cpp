// `worsened_rule` on two programs that were written apart.
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "checks/repair.h"
#include "formats/assembly/assembly.h"

namespace wavehone {
namespace {

std::string_view worsened(const std::string& before, const std::string& after,
                          const formats::InputOptions& options = {.cpu = "gfx942"}) {
  const auto first = formats::open_assembly("a.s", "k:\n" + before + "s_endpgm\n", options);
  const auto second = formats::open_assembly("b.s", "k:\n" + after + "s_endpgm\n", options);
  const hazards::Rule* rule =
      checks::worsened_rule(first->module().functions.front(), second->module().functions.front());
  return rule == nullptr ? "" : rule->name;
}

/// A transcendental instruction and its reader, which need one wait state between them.
std::string pair(int vgpr, bool waits) {
  const std::string name = "v" + std::to_string(vgpr);
  return "v_rcp_f32 " + name + ", v0\n" + (waits ? "s_nop 0\n" : "") + "v_add_f32 " + name + ", " +
         name + ", v0\n";
}

TEST(Comparison, AcceptsTheSameHazard) {
  const std::string original = pair(1, false) + pair(2, true);
  EXPECT_EQ(worsened(original, original), "");
  EXPECT_EQ(worsened(original, pair(2, true) + pair(1, false)), "");
  EXPECT_EQ(worsened(original, pair(7, false) + pair(5, true)), "");
  EXPECT_EQ(worsened(original, pair(1, true) + pair(2, true)), "");
}

TEST(Comparison, RefusesANewHazardBesideACuredOne) {
  const std::string original = pair(1, false) + pair(2, true);
  EXPECT_EQ(worsened(original, pair(1, true) + pair(2, false)), "trans-to-valu");
  EXPECT_EQ(worsened(original, pair(2, false) + pair(1, true)), "trans-to-valu");
  EXPECT_EQ(worsened(original, pair(7, true) + pair(5, false)), "trans-to-valu");
}

TEST(Comparison, SeesPastTheWorstProducer) {
  const std::string first = "v_readfirstlane_b32 s0, v0\n";
  const std::string rest = "v_readfirstlane_b32 s1, v1\nglobal_store_dword v0, v1, s[0:1]\n";
  const std::string other = "v_readfirstlane_b32 s8, v0\n";
  const std::string second = "v_readfirstlane_b32 s4, v1\nbuffer_store_dword v1, off, s[0:3], s4\n";
  EXPECT_EQ(worsened(first + "s_nop 3\n" + second, first + second), "valu-to-vmem");
  EXPECT_EQ(worsened(first + "s_nop 1\n" + rest, first + other + rest), "valu-to-vmem");
}

TEST(Comparison, KeepsAReaderAsFarFromItsLoad) {
  const auto reader_after = [](int count) {
    return "ds_read_b32 v1, v0\ns_cbranch_scc0 1f\n1:\n.rept " + std::to_string(count) +
           "\ns_nop 0\n.endr\nv_add_u32 v2, v1, v0\n";
  };
  EXPECT_EQ(worsened(reader_after(100), reader_after(101)), "");
  EXPECT_EQ(worsened(reader_after(100), reader_after(99)), "load-to-read");
}

TEST(Comparison, CountsOnNoWaitThatIsMissing) {
  const std::string start =
      "ds_read_b32 v1, v0\nds_read_b32 v2, v0 offset:4\nv_add_u32 v3, v2, v0\n";
  const std::string end = "v_sub_u32 v4, v1, v0\n";
  EXPECT_EQ(worsened(start + "s_waitcnt lgkmcnt(1)\n" + end, start + "s_nop 0\n" + end),
            "load-to-read");

  const std::string mask = "v_cndmask_b32 v0, v1, v2, s[0:1]\ns_mov_b64 s[0:1], 0\n";
  const std::string write = "s_not_b64 s[0:1], s[0:1]\n";
  EXPECT_EQ(worsened(mask + write + "s_waitcnt_depctr 0xfffe\n", mask + write,
                     {.cpu = "gfx1100", .features = "+wavefrontsize64"}),
            "mask-write");
}

}  // namespace
}  // namespace wavehone
