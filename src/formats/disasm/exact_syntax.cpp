#include "formats/disasm/exact_syntax.h"

#include <algorithm>
#include <vector>

#include "formats/elf/elf_file.h"
#include "mc/asm/assembler.h"

namespace wavehone::formats::disasm {
namespace {

using Open = ExactPrinter::Open;

void set_literal(Bytes& code, Open open, std::uint64_t value) {
  if (open == Open::literal) store(code, code.size() - 4, static_cast<std::uint32_t>(value));
  if (open == Open::long_literal) store(code, code.size() - 8, value);
}

InstructionText print(const mc::Codec& codec, Bytes code, const mc::VgprHighBits& high_bits,
                      Open open) {
  // No other operand prints as this number.
  const std::uint64_t marker = open == Open::long_literal ? 0x7e5a3c19'7e5a3c19 : 0x7e5a3c19;
  const std::string marker_text = fmt::format("{:#x}", marker);
  set_literal(code, open, marker);

  InstructionText spelling{.text = codec.print(code, high_bits)};
  std::string& text = spelling.text;
  std::ranges::replace(text, '\n', ' ');
  if (open == Open::branch) {
    spelling.open_at = text.rfind(' ') + 1;
    text.resize(spelling.open_at);
  } else if (open != Open::none) {
    spelling.open_at = std::min(text.find(marker_text), text.size());
    text.erase(spelling.open_at, marker_text.size());
  }
  return spelling;
}

/// A placeholder of the kind that the listing will write, which the assembler encodes as 0.
std::string_view placeholder(Open open) {
  switch (open) {
    case Open::literal: return "undefined@abs32@lo";
    case Open::long_literal: return "undefined@rel64";
    case Open::branch: return "0";
    default: return "";
  }
}

}  // namespace

std::string InstructionText::with(std::string_view expression) const {
  return std::string(text).insert(open_at, expression);
}

const InstructionText& ExactPrinter::request(const mc::Codec& codec, ByteView code,
                                             mc::VgprHighBits high_bits, Open open) {
  Bytes key(code);
  set_literal(key, open, 0);
  if (open == Open::branch) store(key, 0, std::uint16_t{0});
  const auto [entry, is_new] = texts_.try_emplace({std::move(key), std::move(high_bits), open});
  if (is_new) entry->second = print(codec, entry->first.code, entry->first.high_bits, open);
  return entry->second;
}

void ExactPrinter::verify() {
  // The assembler reports only its first errors, so a batch with many is read again and again.
  constexpr std::size_t batch_size = 256;
  std::vector<Texts::value_type*> batch;
  for (auto& entry : texts_) {
    batch.push_back(&entry);
    if (batch.size() == batch_size) verify(std::exchange(batch, {}));
  }
  verify(std::move(batch));
}

void ExactPrinter::verify(std::vector<Texts::value_type*> batch) const {
  while (!batch.empty()) {
    std::string text;
    std::vector<std::size_t> line_ends;
    for (const auto* entry : batch) {
      text += entry->second.with(placeholder(entry->first.open)) + '\n';
      line_ends.push_back(text.size());
    }
    try {
      const mc::Assembled result = mc::assemble("listing", text, dialect_.options);
      const ElfFile object(result.object);
      for (const mc::Statement& statement : result.statements) {
        const auto line = std::ranges::upper_bound(line_ends, statement.position.offset);
        auto& [key, spelling] = *batch.at(static_cast<std::size_t>(line - line_ends.begin()));
        const ByteView code = object.sections.at(statement.section).contents;
        spelling.is_exact = code.substr(statement.offset, statement.size) == key.code;
      }
      return;
    } catch (const Error& error) {
      for (const Diagnostic& message : error.diagnostics()) {
        const std::size_t line = message.location.line;
        if (line >= 1 && line <= batch.size()) batch[line - 1] = nullptr;
      }
      if (std::erase(batch, nullptr) == 0) return;
    }
  }
}

}  // namespace wavehone::formats::disasm
