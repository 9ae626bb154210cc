// Each source is assembled twice, with instructions of different lengths. The first build's debug
// data, once moved, must decode to what the assembler wrote for the second.
#include "formats/dwarf/debug_info.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "formats/dwarf/source_lines.h"
#include "support/text.h"
#include "toolchain.h"

namespace wavehone::formats {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using namespace wavehone::testing;

/// Makes each instruction `extra_words` longer, and puts it between a label and that label's end.
std::string stretch(std::string_view source, unsigned extra_words) {
  std::string result;
  unsigned count = 0;
  for (const std::string_view line : split(source, '\n')) {
    const std::string_view text = trim(line);
    if (text.starts_with("s_") || text.starts_with("v_") || text.starts_with("global_")) {
      result +=
          fmt::format("piece{0}:\n{1}\n.fill {2}, 4, 0xbf800000\n.size piece{0}, .-piece{0}\n",
                      count++, line, extra_words);
    } else {
      result += fmt::format("{}\n", line);
    }
  }
  return result;
}

/// The two builds list the same symbols in the same order.
Bytes move_like(const Bytes& before, const Bytes& after) {
  constexpr std::uint64_t symbol_value_field = 8;
  const ElfFile from(before);
  const ElfFile to(after);
  Bytes edited = before;
  SectionMoves moves;
  for (std::size_t index = 0; index < from.symbols.size(); ++index) {
    const ElfSymbol& old = from.symbols[index];
    const ElfSymbol& now = to.symbols.at(index);
    store(edited, old.file_offset + symbol_value_field, now.value);
    if (!old.name.starts_with("piece")) continue;
    moves[old.place->section].add({old.place->offset, old.size, now.place->offset, now.size});
  }
  return move_debug_addresses(from, edited, moves, Growth(from, {}));
}

Bytes move_text(const Bytes& object, const AddressMap::Piece& piece) {
  const ElfFile file(object);
  SectionMoves moves;
  moves[file.find_section(".text") - file.sections.data()].add(piece);
  return move_debug_addresses(file, object, moves, Growth(file, {}));
}

void expect_moves_like(const Bytes& before, const Bytes& after) {
  const std::string expected = decode(after);
  ASSERT_NE(decode(before), expected);
  EXPECT_EQ(decode(move_like(before, after)), expected);
}

/// From instructions `from` words longer to `to` words longer, relocatable and linked.
void expect_follows(std::string_view source, unsigned from, unsigned to,
                    std::string_view flags = {}) {
  SCOPED_TRACE(flags);
  const Bytes before = assemble(stretch(source, from), flags);
  const Bytes after = assemble(stretch(source, to), flags);
  expect_moves_like(before, after);
  expect_moves_like(link({before}), link({after}));
}

void expect_refusal(std::string_view source, std::string_view reason, unsigned extra_words = 1,
                    std::string_view flags = {}) {
  const Bytes before = assemble(stretch(source, 0), flags);
  const Bytes after = assemble(stretch(source, extra_words), flags);
  EXPECT_THAT([&] { move_like(before, after); }, ThrowsMessage<Error>(HasSubstr(reason)));
}

constexpr std::string_view kernels = R"(
  __attribute__((noinline)) float power(float a, int n) {
    float sum = a;
    for (int i = 0; i < n; ++i) { float square = sum * sum; sum = square + a; }
    return sum;
  }
  static float scale(float a) { float q = a * 3; return q > 1 ? power(q, 3) : q; }
  kernel void apply(global float* p, int n) {
    for (int i = 0; i < n; ++i) { float v = p[i]; p[i] = scale(v) + power(v, i); }
  })";

/// Two sections, and in the first a function that the padding before it holds in place.
constexpr std::string_view functions = R"(
  .file 1 "add.py"
  .text
first:
  .cfi_startproc
  .loc 1 1
  s_nop 1
  .cfi_def_cfa 64, 0
  .loc 1 2
  s_nop 2
  .cfi_offset 65, 4
  .loc 1 90
  s_nop 3
  .cfi_endproc
  .globl second
  .protected second
second:
  .cfi_startproc
  .loc 1 3
  s_nop 4
  .cfi_endproc
  .p2align 10
  .cfi_startproc
  .loc 1 4
  s_endpgm
  .cfi_endproc
  .section .other,"ax"
  .loc 1 5
  s_nop 5
  .loc 1 6
  s_endpgm
)";

/// Four instructions between labels, and a unit with one entry whose attributes are given.
std::string with_unit(unsigned version, std::string_view forms, std::string_view values) {
  return fmt::format(R"(
    .text
    s_nop 0
    .globl a
    .protected a
a:  ; a global, so that relocations name a symbol that moves
.La:
    s_nop 1
.Lb:
    s_nop 2
.Lc:
    .p2align 8
.Ld:
    s_endpgm
.Le:
    .section .debug_abbrev
    .uleb128 1, 0x11, 0, {}, 0, 0, 0
    .section .debug_info
    .long 2f - 1f
1:  .short {}
    {}
    .byte 1
    {}
2:
)",
                     forms, version, version >= 5 ? ".byte 1, 8\n.long 0" : ".long 0\n.byte 8",
                     values);
}

TEST(DebugInfo, FollowsCompiledCode) {
  for (const std::string_view flags :
       {"-gdwarf-2", "-gdwarf-4 -gdwarf-aranges", "-gdwarf-5", "-gdwarf-5 -ffunction-sections"}) {
    SCOPED_TRACE(flags);
    // The last sequence ends with the section, whose padding no piece would account for.
    const std::string compiled = compile(kernels, flags);
    const std::string source = replace_first(compiled, ".p2alignl", ";").value_or(compiled);
    expect_follows(source, 1, 0, fmt::format("-dwarf-version={}", flags[sizeof "-gdwarf"]));
  }
}

TEST(DebugInfo, FollowsLinesAndFramesBothWays) {
  for (const std::string_view flags : {"-dwarf-version=3", "-dwarf-version=5 -dwarf64"}) {
    const std::string source = fmt::format(".cfi_sections .debug_frame\n{}", functions);
    expect_follows(source, 20, 0, flags);
    expect_follows(source, 0, 20, flags);
  }
}

TEST(DebugInfo, FollowsAddendsThatAreKeptInPlace) {
  // DW_AT_low_pc and DW_AT_high_pc as addresses, and a line table that grows.
  const std::string source = with_unit(4, "0x11, 1, 0x12, 1", ".quad a, a + (.Lc - .La)");
  for (const std::string_view text : {std::string_view(source), functions}) {
    constexpr std::string_view without_rela = "-triple=amdgcn-amd-amdpal";
    const Bytes before = assemble(stretch(text, 0), without_rela);
    ASSERT_FALSE(ElfFile(before).relocations.front().has_addend_field);
    expect_moves_like(before, assemble(stretch(text, 20), without_rela));
  }
}

TEST(DebugInfo, KeepsTheFrameIndexTrue) {
  constexpr std::string_view flags = "--eh-frame-hdr --section-start=.eh_frame_hdr=0x30000";
  const Bytes before = link({assemble(stretch(functions, 2))}, flags);
  const Bytes after = link({assemble(stretch(functions, 0))}, flags);
  const Bytes moved = move_like(before, after);
  for (const std::string_view name : {".eh_frame", ".eh_frame_hdr"}) {
    const auto contents = [&](ByteView file) { return ElfFile(file).find_section(name)->contents; };
    EXPECT_NE(contents(before), contents(after));
    EXPECT_EQ(contents(moved), contents(after));
  }
}

TEST(DebugInfo, FindsLineTablesAfterOneThatGrew) {
  const auto build = [](unsigned extra_words, std::string_view flags) {
    const auto unit = [&](std::string_view name) {
      const std::string source = fmt::format(
          "{}\n.text\n.file 1 \"{}\"\n.loc 1 1\ns_nop 0\n.loc 1 2\ns_nop 0\n"
          ".section .debug_line\n.Ltable:",
          *replace_first(with_unit(4, "0x10, 0x17, 0x3a, 0x0b", ".long .Ltable\n.byte 1"),
                         ".globl a\n    .protected a", ""),
          name);
      return assemble(stretch(source, extra_words));
    };
    return link({unit("one.py"), unit("two.py")}, flags);
  };
  for (const std::string_view flags : {"", "--emit-relocs"}) {
    const Bytes before = build(0, flags);
    const Bytes after = build(20, flags);
    expect_moves_like(before, after);
    EXPECT_GT(move_like(before, after).size(), before.size());
  }
}

TEST(DebugInfo, TellsEndsFromStartsAndFollowsMovedSymbols) {
  // DW_AT_low_pc, DW_AT_high_pc, DW_AT_entry_pc as an offset, and DW_OP_addr in DW_AT_location.
  expect_follows(with_unit(4, "0x11, 1, 0x12, 1, 0x52, 5, 2, 0x18",
                           ".quad a, .Lc\n.short .Lb - .La\n.byte 9, 3\n.quad .Ld"),
                 1, 0);
}

TEST(DebugInfo, FollowsEveryKindOfListEntryOnce) {
  // DW_AT_addr_base, then DW_AT_ranges and DW_AT_start_scope with one list between them.
  expect_follows(
      with_unit(5, "0x73, 0x17, 0x55, 0x17, 0x2c, 0x17", ".long .Lpool, .Llist, .Llist") +
          R"(
    .section .debug_addr
    .long 28, 0x80005
.Lpool:
    .quad .La, .Lc, .Lb
    .section .debug_rnglists
    .long 2f - 1f
1:  .long 0x80005, 0
.Llist:
    .uleb128 1, 0,  4, .Lb - .La, .Lc - .La,  2, 0, 1,  3, 0, .Lb - .La,  5
    .quad .Ld
    .uleb128 4, 0, .Le - .Ld,  6
    .quad .Lb, .Lc
    .byte 7
    .quad .Ld
    .uleb128 .Le - .Ld, 0
2:)",
      0, 3);
}

TEST(DebugInfo, KeepsAnEmptiedRangeFromEndingItsList) {
  const Bytes object = assemble(with_unit(4, "0x11, 1, 0x55, 0x17", ".quad .La\n.long 0") +
                                ".section .debug_ranges\n.quad 0, 4, 4, 8, 0, 0");
  const AddressMap::Piece piece{.old_start = 4, .old_size = 4, .new_start = 4, .new_size = 0};
  EXPECT_THAT(decode(move_text(object, piece)),
              HasSubstr("[0x0000000000000004, 0x0000000000000008)"));
}

TEST(DebugInfo, RefusesAFieldThatNoLongerFits) {
  expect_refusal(with_unit(4, "0x11, 1, 0x12, 0x0f", ".quad .La\n.uleb128 .Lc - .La"),
                 "no longer fits", 20);
  expect_refusal(functions, "no longer fits", 70);
}

TEST(DebugInfo, RefusesAnAddressThatIsBothStartAndEnd) {
  // One element of .debug_addr serves DW_AT_call_pc and DW_AT_call_return_pc.
  const Bytes object =
      assemble(with_unit(5, "0x73, 0x17, 0x81, 0x1b, 0x7d, 0x1b", ".long 8\n.byte 0, 0") +
               ".section .debug_addr\n.long 12, 0x80005\n.quad .Lb");
  const AddressMap::Piece piece{.old_start = 8, .old_size = 4, .new_start = 12, .new_size = 4};
  EXPECT_THAT([&] { move_text(object, piece); }, ThrowsMessage<Error>(HasSubstr("moved apart")));
}

TEST(DebugInfo, RefusesWhatItCannotRead) {
  expect_refusal(with_unit(4, "3, 0x7f", ""), "form 0x7f");
  expect_refusal(with_unit(6, "3, 0x19", ""), "version 0x6");
  expect_refusal(with_unit(4, "0x3fff, 0x17", ".long 0"), "attribute 0x3fff");
  expect_refusal(with_unit(4, "0x2130, 8", ".asciz \"a.dwo\""), "split");
  expect_refusal(with_unit(4, "0x11, 1", ".long 0"), "ends too soon");
  expect_refusal(with_unit(4, "0x55, 0x17", ".long 0"), ".debug_ranges, which is missing");
  expect_refusal("s_nop 0\n.section .debug_novel\n.byte 0", ".debug_novel is not supported");
  expect_refusal("s_nop 0\n.section .debug_info\n.fill 999", "compressed", 1,
                 "-compress-debug-sections=zlib");
}

TEST(DebugInfo, LeavesUnmovedCodeAlone) {
  const Bytes object = assemble(stretch("s_nop 0\n.section .debug_info\n.byte 1", 0));
  EXPECT_EQ(move_like(object, object), object);
}

TEST(DebugInfo, SurvivesDamageToAnyByte) {
  const std::string source = compile(kernels, "-gdwarf-5 -gdwarf-aranges");
  const Bytes before = assemble(stretch(source, 1), "-dwarf-version=5");
  const Bytes after = assemble(stretch(source, 0), "-dwarf-version=5");
  unsigned refusals = 0;
  for (const ElfSection& section : ElfFile(before).sections) {
    for (std::uint64_t at = 0; is_debug_section(section) && at < section.size; ++at) {
      Bytes damaged = before;
      damaged[section.file_offset + at] = at % 2 == 0 ? '\xff' : '\0';
      const SourceLines lines{ElfFile(damaged)};
      try {
        move_like(damaged, after);
      } catch (const Error&) {
        ++refusals;
      }
    }
  }
  EXPECT_GT(refusals, 0U);
}

}  // namespace
}  // namespace wavehone::formats
