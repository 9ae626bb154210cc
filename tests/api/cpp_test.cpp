// Each job, through the C++ layer.
#include <wavehone/wavehone.hpp>

#include <gmock/gmock.h>

#include "programs.h"

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using wavehone::Argument;

TEST(Cpp, OptimizesAndVerifies) {
  const wavehone::Result small = wavehone::optimize({scale}, {.remarks = true, .diff = true});
  EXPECT_THAT(small.bytes, HasSubstr("v_mul_f32_e32 v1, s4, v1"));
  EXPECT_THAT(small.text, HasSubstr("-  v_mul_f32_e64"));
  EXPECT_THAT(small.json, HasSubstr("\"remarks\""));
  EXPECT_EQ(wavehone::optimize({scale}, {.passes = "none"}).bytes, scale);
  EXPECT_TRUE(wavehone::verify({scale}, {small.bytes}).ok);

  std::string wrong = scale;
  wrong.replace(wrong.find("v_mul"), 5, "v_add");
  const wavehone::Result doubt = wavehone::verify({scale, "a.s"}, {wrong, "b.s"});
  EXPECT_FALSE(doubt.ok);
  EXPECT_THAT(doubt.text, HasSubstr("b.s: error: scale is not proved"));
}

TEST(Cpp, OptimizesForALaunch) {
  const wavehone::Options launch{
      .dynamic_lds = 32768, .block = 512, .max_occupancy = 4, .effort = 0};
  EXPECT_THAT(wavehone::optimize({scale}, launch).json, HasSubstr("\"occupancy\": 4"));
  EXPECT_THAT([] { return wavehone::optimize({scale}, {.effort = 1001}); },
              ThrowsMessage<wavehone::Error>(HasSubstr("--effort takes a number from 0 to 1000")));
}

TEST(Cpp, Analyzes) {
  const char* slow = "k: global_load_dword v0, v1, s[0:1]\ns_waitcnt vmcnt(0)\ns_branch k\n";
  const char* fast = "k: global_load_dword v0, v1, s[0:1]\ns_waitcnt vmcnt(1)\ns_branch k\n";
  const wavehone::Options gfx942{.cpu = "gfx942"};
  const wavehone::Result plain = wavehone::analyze({slow}, {.waves = 1}, gfx942);
  EXPECT_THAT(plain.json, HasSubstr("\"cycles_per_trip\": 334"));
  EXPECT_THAT(plain.text, HasSubstr("longest stalls"));
  EXPECT_EQ(plain.bytes, "");

  const wavehone::Result change = wavehone::analyze_change(
      {slow}, {fast}, {.waves = 1, .memory_latency = 966, .listing = true, .html = true},
      {.cpu = "gfx942", .dynamic_lds = 4096, .block = 512});
  EXPECT_THAT(change.text, HasSubstr("4096 bytes of LDS, workgroups of 512"));
  EXPECT_THAT(change.text, HasSubstr("waits for"));
  EXPECT_THAT(change.text, HasSubstr("1000 -> 500"));
  EXPECT_THAT(change.bytes, testing::StartsWith("<!DOCTYPE html>"));

  EXPECT_THAT([&] { (void)wavehone::analyze({slow}, {.kernel = "other"}, gfx942); },
              ThrowsMessage<wavehone::Error>(HasSubstr("no function 'other'")));
  EXPECT_THAT(
      [&] { (void)wavehone::analyze({slow}, {.profiles = {"{}"}}, gfx942); },
      ThrowsMessage<wavehone::Error>(HasSubstr("<profile 1>: error: this is not a report")));
}

TEST(Cpp, FindsAndFixes) {
  const wavehone::Result checked = wavehone::check({hazard, "k.s"}, {.cpu = "gfx942"});
  EXPECT_FALSE(checked.ok);
  ASSERT_EQ(checked.findings.size(), 1U);
  const wavehone::Finding& finding = checked.findings[0];
  EXPECT_EQ(finding.rule, "valu-to-dpp");
  EXPECT_EQ(finding.severity, wavehone::Severity::error);
  EXPECT_THAT(finding.message, HasSubstr("gfx942 needs 2"));
  EXPECT_THAT(finding.remedy, HasSubstr("s_nop"));
  EXPECT_EQ(std::tie(finding.function, finding.target, finding.register_name),
            std::tuple("k", "gfx942", "v1"));
  EXPECT_EQ(std::pair(finding.wait_states_found, finding.wait_states_needed), std::pair(1U, 2U));
  EXPECT_TRUE(finding.is_fixable);
  const wavehone::Site& consumer = finding.consumer;
  EXPECT_EQ(std::tie(consumer.file, consumer.line, consumer.column), std::tuple("k.s", 4U, 3U));
  EXPECT_EQ(consumer.excerpt, "v_mov_b32_dpp v2, v1 row_shr:1");
  EXPECT_EQ(finding.producer.value().mnemonic, "v_mov_b32");
  EXPECT_EQ(finding.producer.value().line, 2U);

  EXPECT_TRUE(wavehone::check({hazard}, {.cpu = "gfx942", .allowed_rules = {"valu-to-dpp"}}).ok);
  const wavehone::Result fixed = wavehone::fix({hazard}, {.cpu = "gfx942"});
  EXPECT_TRUE(fixed.ok);
  EXPECT_TRUE(wavehone::check({fixed.bytes}, {.cpu = "gfx942"}).ok);
}

TEST(Cpp, UnreadCodeFailsUnlessAllowed) {
  const wavehone::Input input{"k:\n  s_mov_b32 s0, 0\n  .long 0xffffffff\n", "k.s"};
  for (const auto job : {wavehone::check, wavehone::fix}) {
    const wavehone::Result result = job(input, {.cpu = "gfx942"});
    EXPECT_FALSE(result.ok);
    EXPECT_THAT(result.text, HasSubstr("k.s:2:3: error: k was not fully checked"));
    EXPECT_TRUE(job(input, {.cpu = "gfx942", .allow_unread = true}).ok);
  }
}

TEST(Cpp, ThrowsForBadInput) {
  EXPECT_THAT([] { return wavehone::stats({"v_nothing", "k.s"}, {.cpu = "gfx942"}); },
              ThrowsMessage<wavehone::Error>(HasSubstr("k.s:1:1: error: invalid instruction")));
  EXPECT_THAT([] { return wavehone::check({scale}, {.allowed_rules = {"valu-to-dp"}}); },
              ThrowsMessage<wavehone::Error>(HasSubstr("valu-to-dpp")));
}

TEST(Cpp, RunsAndWritesBackOnlyAtTheEnd) {
  std::vector<float> values{1, 2, 3};
  wavehone::Launch launch{.block = {3},
                          .arguments = {Argument::inout(values), Argument::value(2.0F)}};
  EXPECT_TRUE(wavehone::run({scale}, launch).ok);
  EXPECT_THAT(values, ElementsAre(2, 4, 6));

  launch.max_steps = 8;  // past the store
  EXPECT_FALSE(wavehone::run({scale}, launch).ok);
  launch.max_steps = {};
  launch.arguments[0] = Argument::input(values);
  EXPECT_THAT(wavehone::run({scale}, launch).text, HasSubstr("global_store_dword writes"));
  EXPECT_THAT(values, ElementsAre(2, 4, 6));
}

TEST(Cpp, TranslatesAPointerInAStructAndComparesRuns) {
  struct Parameters {
    float* values;
    float factor;
  };
  std::vector<float> values{1, 2, 3};
  const wavehone::Launch launch{
      .grid = {4},
      .block = {2},
      .arguments = {Argument::memory(values),
                    Argument::value(Parameters{&values[1], 2}).with_pointers(0)},
      .workgroups = {{3, 3}}};
  EXPECT_TRUE(wavehone::run({scale}, launch).ok);
  EXPECT_THAT(values, ElementsAre(1, 4, 6));

  std::string sum = scale;
  sum.replace(sum.find("v_mul"), 5, "v_add");
  EXPECT_THAT(wavehone::compare_runs({scale}, {sum}, launch).text, HasSubstr("element 1 is 8"));
  EXPECT_TRUE(wavehone::compare_runs({scale}, {sum}, launch, {{.absolute = 4}}).ok);
}

}  // namespace
