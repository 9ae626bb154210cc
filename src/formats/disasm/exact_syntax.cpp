#include "formats/disasm/exact_syntax.h"

#include <algorithm>
#include <vector>

#include "formats/elf/elf_file.h"
#include "mc/asm/assembler.h"

namespace wavehone::formats::listing {
namespace {

using Open = ExactPrinter::Open;

Spelling print(const mc::Codec& machine, Bytes code, Open open) {
  // No other operand prints as this number.
  constexpr std::uint32_t marker = 0x7e5a3c19;
  constexpr std::string_view marker_text = "0x7e5a3c19";
  if (open == Open::literal) store(code, code.size() - 4, marker);

  Spelling spelling{.text = machine.print(code)};
  std::string& text = spelling.text;
  std::ranges::replace(text, '\n', ' ');
  if (open == Open::branch) {
    spelling.open_at = text.rfind(' ') + 1;
    text.resize(spelling.open_at);
  } else if (open == Open::literal) {
    spelling.open_at = std::min(text.find(marker_text), text.size());
    text.erase(spelling.open_at, marker_text.size());
  }
  return spelling;
}

/// An operand of the kind that the listing will write, for which the assembler leaves 0.
std::string_view stand_in(Open open) {
  switch (open) {
    case Open::literal: return "undefined@abs32@lo";
    case Open::branch: return "0";
    default: return "";
  }
}

}  // namespace

std::string Spelling::with(std::string_view expression) const {
  return std::string(text).insert(open_at, expression);
}

const Spelling& ExactPrinter::request(const mc::Codec& machine, ByteView code, Open open) {
  Bytes key(code);
  if (open == Open::literal) store(key, key.size() - 4, std::uint32_t{0});
  if (open == Open::branch) store(key, 0, std::uint16_t{0});
  const auto [entry, is_new] = spellings_.try_emplace({std::move(key), open});
  if (is_new) entry->second = print(machine, entry->first.first, open);
  return entry->second;
}

void ExactPrinter::settle() {
  // The assembler reports only its first errors, so a batch with many is read again and again.
  constexpr std::size_t batch_size = 256;
  std::vector<Spellings::value_type*> batch;
  for (auto& entry : spellings_) {
    batch.push_back(&entry);
    if (batch.size() == batch_size) settle(std::exchange(batch, {}));
  }
  settle(std::move(batch));
}

void ExactPrinter::settle(std::vector<Spellings::value_type*> batch) const {
  while (!batch.empty()) {
    std::string text;
    std::vector<std::size_t> line_ends;
    for (const auto* entry : batch) {
      text += entry->second.with(stand_in(entry->first.second)) + '\n';
      line_ends.push_back(text.size());
    }
    try {
      const mc::Assembled result = mc::assemble("listing", text, dialect_.options);
      const ElfFile object(result.object);
      for (const mc::Statement& statement : result.statements) {
        const auto line = std::ranges::upper_bound(line_ends, statement.position.offset);
        auto& [key, spelling] = *batch.at(static_cast<std::size_t>(line - line_ends.begin()));
        const ByteView code = object.sections.at(statement.section).contents;
        spelling.is_exact = code.substr(statement.offset, statement.size) == key.first;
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

}  // namespace wavehone::formats::listing
