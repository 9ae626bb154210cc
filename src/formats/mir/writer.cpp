// Writes an edited function back into its MIR text. Untouched lines keep their bytes.
#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "formats/assembly/source_text.h"
#include "formats/mir/debug_values.h"
#include "formats/mir/parser.h"
#include "formats/mir/printer.h"
#include "mc/register_classes.h"
#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

/// Copies a text from front to back, with changes on the way.
class Splicer {
 public:
  Splicer(std::string_view text, std::string_view line_break)
      : text_(text), line_break_(line_break) {
    result_.reserve(text.size());
  }

  void replace(std::string_view part, std::string_view replacement) {
    copy_to(offset_of(part));
    result_ += replacement;
    copied_ += part.size();
  }

  /// Takes effect when the copy reaches `word`, unless its whole line is replaced.
  void replace_later(std::string_view word, std::string replacement) {
    words_[offset_of(word)] = {word.size(), std::move(replacement)};
  }

  void insert_before(std::string_view part, std::string_view line) {
    copy_to(offset_of(part));
    result_ += fmt::format("{}{}{}", line, line_break_, indentation_at(text_, offset_of(part)));
  }

  void insert_after(std::string_view part, std::string_view line) {
    copy_to(std::max(copied_, line_end(text_, offset_of(part))));
    result_ += fmt::format("{}{}{}", line_break_, indentation_at(text_, offset_of(part)), line);
  }

  /// A comment on the line stays.
  void erase(std::string_view part) {
    const std::size_t start = line_start(text_, offset_of(part));
    const std::size_t end = std::min(text_.find('\n', start), text_.size() - 1) + 1;
    const std::string_view line = text_.substr(start, end - start);
    replace(trim(line) == part && copied_ <= start ? line : part, "");
  }

  /// What follows `part` on its line.
  [[nodiscard]] std::string_view comment_after(std::string_view part) const {
    const std::size_t end = offset_of(part) + part.size();
    return text_.substr(end, line_end(text_, end) - end);
  }

  std::string finish() && {
    copy_to(text_.size());
    return std::move(result_);
  }

 private:
  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }
  void copy_to(std::size_t offset) {
    for (auto word = words_.lower_bound(copied_); word != words_.end() && word->first < offset;
         ++word) {
      if (word->first < copied_) continue;  // inside a longer one
      result_ += text_.substr(copied_, word->first - copied_);
      result_ += word->second.second;
      copied_ = word->first + word->second.first;
    }
    result_ += text_.substr(copied_, offset - copied_);
    copied_ = offset;
  }

  std::string_view text_;
  std::string_view line_break_;
  std::map<std::size_t, std::pair<std::size_t, std::string>> words_;  ///< by offset: length, text
  std::string result_;
  std::size_t copied_ = 0;
};

/// The offset of a symbol after `s_getpc_b64` counts the bytes up to its own instruction.
std::string with_symbols_moved(std::string_view line, std::int64_t bytes) {
  std::string text;
  const char* copied = line.data();
  for (const OperandSyntax& operand : parse_instruction(Line(line)).operands) {
    if (!operand.value.starts_with("target-flags(")) continue;
    const std::size_t sign = std::min(operand.value.rfind(" + "), operand.value.rfind(" - "));
    std::int64_t offset = bytes;
    if (sign != std::string_view::npos) {
      offset += parse_integer(operand.value.substr(sign + 3)).value_or(0) *
                (operand.value[sign + 1] == '-' ? -1 : 1);
    }
    text.append(copied, operand.value.substr(0, sign).end());
    if (offset != 0) text += fmt::format(" {} {}", offset < 0 ? '-' : '+', std::abs(offset));
    copied = operand.value.end();
  }
  return text.append(copied, line.end());
}

std::string without_number(std::string line) {
  constexpr std::string_view keyword = " debug-instr-number ";
  std::size_t start = line.find(keyword);
  if (start == std::string::npos) return line;
  std::size_t end = std::min(line.find_first_of(", ", start + keyword.size()), line.size());
  if (line[start - 1] == ',') {
    --start;
  } else if (end < line.size() && line[end] == ',') {
    ++end;
  }
  return line.erase(start, end - start);
}

/// The first of the debug instructions that directly precede the instruction `next` of `block`.
const DebugInstruction* debug_before(const Names& names, ir::BlockIndex block, std::uint32_t next) {
  const auto place = [](const auto& each) { return std::pair(each.block, each.next); };
  const auto here =
      std::ranges::equal_range(names.debug_instructions, std::pair(block, next), {}, place);
  const auto found = std::ranges::find(here, false, &DebugInstruction::is_bundled);
  return found == here.end() ? nullptr : &*found;
}

bool defines_virtual(const ir::Instruction& instruction) {
  return std::ranges::any_of(instruction.operands, [](const ir::Operand& each) {
    return each.is_definition() && each.reg().is_virtual();
  });
}

/// Writes one block. Returns false if an inserted instruction has no old line to stand next to.
bool splice(ir::BlockIndex index, const ir::Function& function, const Names& names,
            const DebugUpdate& debug, const std::set<std::uint32_t>& moved, Splicer& text) {
  const ir::Block& block = function.blocks[index];
  std::uint32_t next = block.source.offset;
  std::vector<std::string> inserted;
  std::optional<std::int64_t> added_since_pc;
  const auto erase_up_to = [&](std::uint32_t end) {
    for (; next < end; ++next) {
      const std::string_view old = names.instructions[next];
      const std::size_t comment = moved.contains(next) ? text.comment_after(old).size() : 0;
      text.erase(trim({old.data(), old.size() + comment}));
    }
  };
  for (const ir::Instruction& instruction : block.instructions) {
    if (!instruction.is_in_place()) {
      inserted.push_back(print(instruction, function, names));
      if (instruction.is_moved)
        inserted.back() += text.comment_after(names.instructions[instruction.source.offset]);
      // A debug instruction may name its result.
      const auto* user = defines_virtual(instruction) ? debug_before(names, index, next) : nullptr;
      if (user != nullptr) {
        for (const std::string& line : std::exchange(inserted, {}))
          text.insert_before(user->text, line);
      }
      if (added_since_pc) *added_since_pc += instruction.size;
      continue;
    }
    erase_up_to(instruction.source.offset);
    const std::string_view old = names.instructions[next++];
    for (const std::string& line : std::exchange(inserted, {})) text.insert_before(old, line);
    if (!instruction.is_pinned || instruction.opcode->name == "BUNDLE") added_since_pc.reset();
    const bool loses_number =
        debug.unnumbered.contains(instruction.source.offset) && contains(old, "debug-instr-number");
    if (instruction.is_edited || loses_number || added_since_pc > 0) {
      std::string line = print(instruction, function, names);
      if (added_since_pc > 0) line = with_symbols_moved(line, *added_since_pc);
      text.replace(old, loses_number ? without_number(line) : line);
    }
    if (instruction.opcode->control == isa::Control::read_pc) added_since_pc = 0;
  }
  if (next > block.source.offset) {
    for (const std::string& line : std::exchange(inserted, {}))
      text.insert_after(names.instructions[next - 1], line);
  }
  if (next < block.source.end()) {
    for (const std::string& line : std::exchange(inserted, {}))
      text.insert_before(names.instructions[next], line);
  }
  erase_up_to(block.source.end());
  return inserted.empty();
}

/// Adds the new virtual registers and changed classes of `edited` to `names`. Returns the storage
/// of the new strings, which `names` points into.
std::deque<std::string> rename(Names& names, const ir::Function& original,
                               const ir::Function& edited, Splicer& text) {
  std::deque<std::string> words;
  for (std::size_t id = 1; id < edited.virtual_classes.size(); ++id) {
    if (id >= original.virtual_classes.size()) {
      names.registers.push_back({words.emplace_back(fmt::format("%{}", names.next_number++))});
    } else if (edited.virtual_classes[id] == original.virtual_classes[id]) {
      continue;
    }
    names.registers[id].class_name =
        words.emplace_back(to_lower(mc::describe(*edited.virtual_classes[id]).name));
  }
  for (const auto& [id, place] : names.class_places) {
    if (edited.virtual_classes[id] != original.virtual_classes[id])
      text.replace_later(place, std::string(names.registers[id].class_name));
  }
  return words;
}

}  // namespace

std::optional<std::string> write_function(std::string_view source, std::string_view line_break,
                                          Names names, const ir::Function& original,
                                          const ir::Function& edited) {
  Splicer text(source, line_break);
  const std::deque<std::string> words = rename(names, original, edited, text);
  const DebugUpdate debug = update_debug_values(original, edited, names);
  for (const auto& [part, replacement] : debug.replacements) text.replace_later(part, replacement);
  std::set<std::uint32_t> moved;
  edited.for_each_position([&](ir::Position at) {
    if (edited[at].is_moved) moved.insert(edited[at].source.offset);
  });
  for (ir::BlockIndex block = 0; block < edited.blocks.size(); ++block) {
    if (!splice(block, edited, names, debug, moved, text)) return {};
  }
  return std::move(text).finish();
}

}  // namespace wavehone::formats::mir
