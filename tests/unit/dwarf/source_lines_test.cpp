#include "formats/dwarf/source_lines.h"

#include <gtest/gtest.h>

#include "toolchain.h"

namespace wavehone::formats {
namespace {

using testing::assemble;
using testing::link;

constexpr std::string_view source = R"(
  .file 1 "kernels" "add.py"
  .file 2 "/usr/include/math.h"
  .text
  s_nop 0
  .loc 1 10 3
  v_add_f32_e64 v0, v0, v0
  .loc 1 0 0
  s_nop 0
  .loc 1 11 1
  .loc 2 7 9
  s_endpgm
  .section .other,"ax"
  .loc 1 20 5
  s_endpgm
)";

ElfPlace place(const ElfFile& file, std::string_view section, std::uint64_t offset) {
  return {static_cast<std::uint32_t>(file.find_section(section) - file.sections.data()), offset};
}

void expect_lines(const Bytes& bytes) {
  const ElfFile file(bytes);
  const SourceLines lines(file);
  EXPECT_EQ(lines.at(place(file, ".text", 0)), std::nullopt);
  EXPECT_EQ(lines.at(place(file, ".text", 4)), (SourceLine{"kernels/add.py", 10, 3}));
  EXPECT_EQ(lines.at(place(file, ".text", 8)), (SourceLine{"kernels/add.py", 10, 3}));
  EXPECT_EQ(lines.at(place(file, ".text", 12)), std::nullopt);
  EXPECT_EQ(lines.at(place(file, ".text", 16)), (SourceLine{"/usr/include/math.h", 7, 9}));
  EXPECT_EQ(lines.at(place(file, ".text", 20)), std::nullopt);
  EXPECT_EQ(lines.at(place(file, ".other", 0)), (SourceLine{"kernels/add.py", 20, 5}));
}

TEST(SourceLines, FindsTheRowThatCoversAPlace) {
  for (const std::string_view flags : {"-dwarf-version=4", "-dwarf-version=5"}) {
    SCOPED_TRACE(flags);
    const Bytes object = assemble(source, flags);
    expect_lines(object);
    expect_lines(link({object}));
  }
}

TEST(SourceLines, GivesNothingWithoutASoundTable) {
  for (const std::string_view text : {"s_endpgm", "s_endpgm\n.section .debug_line\n.long 99"}) {
    const Bytes object = assemble(text);
    const ElfFile file(object);
    EXPECT_EQ(SourceLines(file).at(place(file, ".text", 0)), std::nullopt);
  }
}

}  // namespace
}  // namespace wavehone::formats
