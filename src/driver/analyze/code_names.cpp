#include "driver/analyze/code_names.h"

#include <algorithm>

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/Regex.h>

#include "formats/elf/elf_file.h"
#include "ir/encoding/vgpr_msbs.h"

namespace wavehone::driver {
namespace {

/// The block that the instruction at `at` branches to, if it is a branch within the function.
std::optional<ir::BlockIndex> target_of(const ir::Function& function, ir::Position at) {
  const ir::Instruction& instruction = function[at];
  const isa::Control control = instruction.opcode->control;
  if (control != isa::Control::jump && control != isa::Control::conditional_jump) return {};
  for (const ir::BlockIndex next : function.blocks[at.block].successors) {
    const auto names_next = [&](const ir::Operand& operand) {
      return operand.is_opaque() && operand.number() == ir::block_identity(next);
    };
    if (function.is_mir() ? std::ranges::any_of(instruction.operands, names_next)
                          : control == isa::Control::jump || next != at.block + 1)
      return next;
  }
  return {};
}

/// The operand of a branch in assembly or MIR, unless it is a number or an expression. An assembler
/// keeps no symbol for a private label such as `.LBB0_2`, so only the text has its name.
std::optional<std::string> label_in(const std::string& branch) {
  static const llvm::Regex pattern(
      "s_c?branch[a-z0-9_]*[ \t]+%?([a-z_.$][a-z0-9_.$]+|[a-z_])[ \t]*($|[,;/])",
      llvm::Regex::IgnoreCase);
  SmallVector<llvm::StringRef, 3> groups;
  return pattern.match(branch, &groups) ? std::optional(groups[1].str()) : std::nullopt;
}

std::optional<std::string> symbol_at(const formats::ElfFile& file, formats::ElfPlace place) {
  const std::span<const std::size_t> symbols = file.symbols_in(place.section);
  const auto offset_of = [&](std::size_t index) { return file.symbols[index].place->offset; };
  for (const std::size_t index : std::ranges::equal_range(symbols, place.offset, {}, offset_of)) {
    const formats::ElfSymbol& symbol = file.symbols[index];
    if (!symbol.name.empty() && symbol.type != llvm::ELF::STT_SECTION)
      return std::string(symbol.name);
  }
  return {};
}

std::string name_by_address(const formats::Document& document, const ir::Function& function,
                            ir::BlockIndex block) {
  if (function.is_mir()) return fmt::format("block {}", block);
  const std::uint32_t start = function.blocks[block].source.offset;
  return symbol_at(*document.object(), {function.section, start})
      .value_or(
          fmt::format("{}+{:#x}", function.name, start - function.blocks.front().source.offset));
}

}  // namespace

std::string disassemble(const formats::Document& document, const ir::Function& function,
                        const ir::Instruction& instruction) {
  const ByteView section = document.object()->sections[function.section].contents;
  return function.isa->codec().print(
      section.substr(instruction.source.offset, instruction.source.size),
      ir::high_bits_of(instruction));
}

std::string label_of(const formats::Document& document, const ir::Function& function,
                     ir::BlockIndex block) {
  for (const ir::BlockIndex from : function.blocks[block].predecessors) {
    for (ir::Position at = function.end_of(from); at.index-- > 0;) {
      if (target_of(function, at) != block) continue;
      if (auto label = label_in(document.locate(function, function[at]).excerpt)) return *label;
    }
  }
  return name_by_address(document, function, block);
}

std::string listing_text(const formats::Document& document, const ir::Function& function,
                         ir::Position at) {
  if (function.is_mir()) return document.locate(function, function[at]).excerpt;
  std::string text = disassemble(document, function, function[at]);
  const std::optional<ir::BlockIndex> target = target_of(function, at);
  if (!target) return text;
  const auto label = label_in(document.locate(function, function[at]).excerpt);
  return text.substr(0, text.find(' ') + 1) +
         label.value_or(name_by_address(document, function, *target));
}

}  // namespace wavehone::driver
