// What the assembler makes of a text must not depend on what it has assembled before.
#include "mc/asm/assembler.h"

#include <sys/mman.h>

#include <gtest/gtest.h>

#include "support/limits.h"
#include "support/text.h"

namespace wavehone::mc {
namespace {

bool gives_word(const std::string& cpu, std::string_view text, std::uint32_t word) {
  const Assembled assembled = assemble("test.s", text, {{cpu, ""}, "amdgcn-amd-amdhsa"});
  return contains(assembled.object, ByteView(reinterpret_cast<const char*>(&word), sizeof word));
}

TEST(Assembler, EachProcessorHasItsOwnDepctrDefault) {
  constexpr std::string_view named = "s_waitcnt_depctr depctr_vm_vsrc(0)\n";
  EXPECT_TRUE(gives_word("gfx1030", named, 0xbfa3ff83));
  EXPECT_TRUE(gives_word("gfx1010", named, 0xbfa3ff03));
  EXPECT_TRUE(gives_word("gfx1030", "s_waitcnt_depctr depctr_hold_cnt(0)\n", 0xbfa3ff1f));
  EXPECT_TRUE(gives_word("gfx1010", "s_waitcnt_depctr 0xffe3 ; depctr_vm_vsrc(0)\n", 0xbfa3ffe3));
}

TEST(Assembler, ARefusalIsAnExceptionAndLeavesNoTrace) {
  EXPECT_THROW(gives_word("gfx942", ".rept 1 << 40\ns_nop 0\n.endr\n", 0), LimitError);
  EXPECT_THROW(gives_word("gfx942", ".space 1 << 40\n", 0), LimitError);
  EXPECT_TRUE(gives_word("gfx942", ".rept 2\ns_nop 5\n.endr\n", 0xbf800005));
}

TEST(Assembler, RefusesAVastSourceUnread) {
  const std::size_t size = limits::source_size.max + 1;
  void* unreadable = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ASSERT_NE(unreadable, MAP_FAILED);
  EXPECT_THROW(gives_word("gfx942", {static_cast<const char*>(unreadable), size}, 0), LimitError);
  munmap(unreadable, size);
}

}  // namespace
}  // namespace wavehone::mc
