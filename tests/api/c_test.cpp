// What the C++ layer never does: null pointers, unknown flags and overlapping buffers.
#include <array>
#include <memory>
#include <wavehone/wavehone.h>

#include <gmock/gmock.h>

#include "programs.h"

namespace {

using testing::HasSubstr;

template <auto destroy, typename Handle>
auto own(Handle* handle) {
  return std::unique_ptr<Handle, decltype(destroy)>(handle, destroy);
}

std::string refusal(wavehone_result* handle) {
  const auto result = own<wavehone_result_destroy>(handle);
  EXPECT_EQ(wavehone_result_status(handle), WAVEHONE_BAD_INPUT);
  EXPECT_THAT(wavehone_result_json(handle), HasSubstr("\"messages\""));
  EXPECT_EQ(wavehone_result_size(handle), 0U);
  return wavehone_result_text(handle);
}

TEST(C, NameAndOptionsMayBeNull) {
  const auto result =
      own<wavehone_result_destroy>(wavehone_stats(nullptr, scale.data(), scale.size(), nullptr));
  EXPECT_EQ(wavehone_result_status(result.get()), WAVEHONE_OK);
  EXPECT_THAT(wavehone_result_text(result.get()), HasSubstr("<input>: gfx942"));
  EXPECT_EQ(wavehone_result_finding(result.get(), 0), nullptr);
}

TEST(C, OtherNullPointersAreRefused) {
  EXPECT_THAT(refusal(wavehone_optimize("k.s", nullptr, 4, nullptr)),
              HasSubstr("the program is a null pointer"));
  EXPECT_THAT(refusal(wavehone_run("k.s", scale.data(), scale.size(), nullptr, nullptr)),
              HasSubstr("the launch is a null pointer"));
  EXPECT_THAT(refusal(wavehone_analyze_change("a.s", scale.data(), scale.size(), "b.s", nullptr, 4,
                                              nullptr)),
              HasSubstr("the program is a null pointer"));
  EXPECT_THAT(refusal(wavehone_check("k.s", nullptr, 0, nullptr)), HasSubstr("--mcpu"));
}

TEST(C, NullHandlesReadAsEmpty) {
  wavehone_options_set_cpu(nullptr, "gfx942");
  wavehone_launch_add_null(nullptr);
  wavehone_result_destroy(nullptr);
  EXPECT_EQ(wavehone_result_status(nullptr), WAVEHONE_BAD_INPUT);
  EXPECT_STREQ(wavehone_result_text(nullptr), "");
  EXPECT_STREQ(wavehone_finding_rule(nullptr), "");
  EXPECT_EQ(wavehone_site_line(wavehone_finding_producer(nullptr)), 0U);
}

TEST(C, TheFirstFailedSetterFailsTheJob) {
  const auto options = own<wavehone_options_destroy>(wavehone_options_create());
  // NOLINTNEXTLINE: a later version's flag
  wavehone_options_set_flag(options.get(), static_cast<wavehone_flag>(99), true);
  wavehone_options_set_cpu(options.get(), nullptr);
  EXPECT_THAT(refusal(wavehone_optimize("k.s", scale.data(), scale.size(), options.get())),
              HasSubstr("has no flag 99"));
}

TEST(C, APointerMustLeadIntoTheLaunchsMemory) {
  std::array<float, 4> values{1, 1, 1, 1};
  const float factor = 3;
  const auto launch = own<wavehone_launch_destroy>(wavehone_launch_create());
  const auto run = [&] {
    return wavehone_run("k.s", scale.data(), scale.size(), launch.get(), nullptr);
  };
  wavehone_launch_add_pointer(launch.get(), &values[2]);
  wavehone_launch_add_value(launch.get(), &factor, sizeof factor);
  EXPECT_THAT(refusal(run()), HasSubstr("argument 1 has a pointer to memory that the launch"));
  wavehone_launch_add_memory(launch.get(), "values", values.data(), sizeof values, true);
  wavehone_result_destroy(run());
  EXPECT_EQ(values, (std::array<float, 4>{1, 1, 3, 1}));
  wavehone_launch_mark_pointer(launch.get(), 9);
  EXPECT_THAT(refusal(run()), HasSubstr("a pointer at offset 9 does not fit in 16 bytes"));
}

TEST(C, ALaunchReadsItsBuffersAtEachRun) {
  float value = 1;
  const float factor = 3;
  const auto launch = own<wavehone_launch_destroy>(wavehone_launch_create());
  wavehone_launch_add_inout(launch.get(), &value, sizeof value);
  wavehone_launch_add_value(launch.get(), &factor, sizeof factor);
  for (const float expected : {3.0F, 9.0F}) {
    wavehone_result_destroy(wavehone_run("k.s", scale.data(), scale.size(), launch.get(), nullptr));
    EXPECT_EQ(value, expected);
  }
}

}  // namespace
