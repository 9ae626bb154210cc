// The incremental recognizer must ask for the wait states that `fix` inserts.
#include "hazards/recognizer.h"

#include <gtest/gtest.h>

#include "checks/repair.h"
#include "formats/assembly/assembly.h"
#include "ir/builder.h"

namespace wavehone {
namespace {

constexpr std::string_view code = R"(
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], v[0:3]
  s_mov_b32 s9, 1
  v_add_f32 v8, v0, v1
  v_mov_b32_dpp v9, v8 row_shr:1
  v_readfirstlane_b32 s4, v9
  buffer_store_dwordx4 v[0:3], v10, s[12:15], s4 offen
  v_mov_b32 v2, 0
  s_endpgm
)";

TEST(HazardRecognizer, AgreesWithRepair) {
  for (const char* cpu : {"gfx90a", "gfx942", "gfx950"}) {
    std::string text(code);
    if (cpu == std::string_view("gfx90a")) text.replace(text.find("16_f16"), 6, "16f16");
    const auto input = formats::open_assembly("k.s", text, {.cpu = cpu});
    ir::Function repaired = input->module().functions.front();
    checks::repair(repaired);

    hazards::HazardRecognizer recognizer(repaired);
    unsigned inserted = 0;
    unsigned total = 0;
    for (const ir::Instruction& each : repaired.blocks.front().instructions) {
      if (each.is_synthetic()) {
        inserted += each.wait_states();
        continue;
      }
      EXPECT_EQ(recognizer.wait_states_before(each), inserted) << cpu << ' ' << each.opcode->name;
      if (inserted != 0) recognizer.issue(ir::make_nop(*repaired.isa, inserted));
      EXPECT_EQ(recognizer.wait_states_before(each), 0U);
      recognizer.issue(each);
      total += std::exchange(inserted, 0);
    }
    EXPECT_GT(total, 10U);

    recognizer.reset();
    EXPECT_EQ(recognizer.wait_states_before(repaired.blocks.front().instructions[3]), 0U);
  }
}

}  // namespace
}  // namespace wavehone
