#include "formats/mir/mir.h"

#include <algorithm>
#include <deque>
#include <iterator>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "formats/assembly/source_text.h"
#include "formats/mir/debug_values.h"
#include "formats/mir/lifter.h"
#include "formats/mir/parser.h"
#include "formats/mir/printer.h"
#include "mc/register_classes.h"
#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::formats {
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

  /// Takes effect when the copy gets there, unless its whole line is replaced.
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
  for (const mir::OperandSyntax& operand : mir::parse_instruction(mir::Line(line)).operands) {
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

/// The first debug instruction of those that stand just before the instruction `next` of `block`.
const mir::DebugInstruction* debug_before(const mir::Names& names, ir::BlockIndex block,
                                          std::uint32_t next) {
  const auto place = [](const auto& each) { return std::pair(each.block, each.next); };
  const auto here =
      std::ranges::equal_range(names.debug_instructions, std::pair(block, next), {}, place);
  const auto found = std::ranges::find(here, false, &mir::DebugInstruction::is_bundled);
  return found == here.end() ? nullptr : &*found;
}

bool defines_virtual(const ir::Instruction& instruction) {
  return std::ranges::any_of(instruction.operands, [](const ir::Operand& each) {
    return each.is_definition() && each.reg().is_virtual();
  });
}

/// Returns whether every new instruction has an old one to stand next to.
bool splice(ir::BlockIndex index, const ir::Function& function, const mir::Names& names,
            const mir::DebugUpdate& debug, const std::set<std::uint32_t>& moved, Splicer& text) {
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
      inserted.push_back(mir::print(instruction, function, names));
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
      std::string line = mir::print(instruction, function, names);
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

/// Gives `names` the virtual registers that `edited` has added, and the classes that it has
/// changed. Returns the new words, at which `names` points.
std::deque<std::string> rename(mir::Names& names, const ir::Function& original,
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

/// A result that nothing has to look at, with the module that it was printed from.
class PrintedMir final : public Document {
 public:
  PrintedMir(std::string name, Bytes text, ir::Module module)
      : Document(std::move(name), std::move(text)) {
    set_module(std::move(module));
  }

  [[nodiscard]] Location locate(const ir::Function& function,
                                const ir::Instruction& /*instruction*/) const override {
    return {.file = name(), .place = function.name};
  }

  [[nodiscard]] WriteResult write(ir::Module /*edited*/, Reread /*reread*/) const override {
    throw std::logic_error("a result must be read before it is edited");
  }
};

class Mir final : public Document {
 public:
  Mir(std::string name, Contents text, InputOptions options)
      : Document(std::move(name), std::move(text)), options_(std::move(options)) {
    ir::Module module;
    try {
      std::vector<mir::FunctionOutline> outlines = mir::read_outline(text_body());
      for (const mir::FunctionOutline& outline : outlines) starts_.push_back(outline.place.data());
      module.functions.resize(outlines.size());
      names_ = parallel_map(outlines.size(), [&](std::size_t index) {
        const mir::FunctionOutline outline = std::move(outlines[index]);
        ir::Function& function = module.functions[index] = start_function(outline);
        function.section = static_cast<std::uint32_t>(index);
        return mir::read_body(outline, function);
      });
    } catch (const mir::SyntaxError& error) {
      throw Error(mir::locate(text_body(), error.place), error.message);
    }
    set_module(std::move(module));
  }
  ~Mir() override { parallel_clear(names_); }

  [[nodiscard]] Location locate(const ir::Function& function,
                                const ir::Instruction& instruction) const override {
    const std::string_view text = text_body();
    std::call_once(has_line_starts_, [&] {
      for (std::string_view rest = text; !rest.empty(); take_line(rest))
        line_starts_.push_back(rest.data());
    });
    const std::string_view part = names_[function.section].instructions[instruction.source.offset];
    const auto line = std::prev(std::ranges::upper_bound(line_starts_, part.data()));
    Location location = mir::locate({*line, text.data() + text.size()}, part);
    location.line += static_cast<unsigned>(line - line_starts_.begin());
    location.file = name();
    return location;
  }

  [[nodiscard]] WriteResult write(ir::Module edited, Reread reread) const override {
    WriteResult written;
    Bytes text;
    text.reserve(bytes().size());
    const auto respell_function = [&](std::size_t index) {
      std::optional<std::string> piece = respell(index, edited.functions[index]);
      if (reread == Reread::always) edited.functions[index] = {};
      return piece;
    };
    const auto append = [&](std::size_t index, const std::optional<std::string>& piece) {
      if (index == 0) text += bytes().substr(0, starts_[0] - bytes().data());
      if (piece) {
        text += *piece;
      } else {
        written.refusals.push_back({index, "a new instruction has no line to stand before"});
      }
    };
    parallel_stream(edited.functions.size(), respell_function, append);
    if (!written.refusals.empty()) return written;
    if (reread == Reread::always) {
      written.result = std::make_unique<Mir>(name(), std::move(text), options_);
    } else {
      written.result = std::make_unique<PrintedMir>(name(), std::move(text), std::move(edited));
    }
    return written;
  }

 private:
  /// The part of the file that holds a function. Together they are all from the first on.
  [[nodiscard]] std::string_view piece_of(std::size_t index) const {
    return {starts_[index],
            index + 1 < starts_.size() ? starts_[index + 1] : bytes().data() + bytes().size()};
  }

  /// The function's piece after its edits, if they can be written.
  [[nodiscard]] std::optional<std::string> respell(std::size_t index,
                                                   const ir::Function& edited) const {
    if (!edited.is_edited()) return std::string(piece_of(index));
    Splicer text(piece_of(index), line_break_of(bytes()));
    mir::Names names = names_[index];
    const std::deque<std::string> words = rename(names, module().functions[index], edited, text);
    const mir::DebugUpdate debug =
        mir::update_debug_values(module().functions[index], edited, names);
    for (const auto& [part, replacement] : debug.replacements)
      text.replace_later(part, replacement);
    std::set<std::uint32_t> moved;
    edited.for_each_position([&](ir::Position at) {
      if (edited[at].is_moved) moved.insert(edited[at].source.offset);
    });
    for (ir::BlockIndex block = 0; block < edited.blocks.size(); ++block) {
      if (!splice(block, edited, names, debug, moved, text)) return {};
    }
    return std::move(text).finish();
  }

  [[nodiscard]] std::string_view text_body() const { return without_byte_order_mark(bytes()); }

  /// As in `llc`, what the file says comes before `--mcpu`, and `--mattr` after both.
  [[nodiscard]] ir::Function start_function(const mir::FunctionOutline& outline) const {
    ir::Function function{.name = outline.name, .stage = ir::Stage::allocated_mir};
    function.float_mode = outline.float_mode;
    if (outline.is_kernel) function.kernel.emplace();
    const isa::TargetId given = isa::TargetId::parse(options_.cpu);
    std::string_view cpu = outline.cpu.empty() ? given.processor : outline.cpu;
    if (cpu.empty())
      fail("the function '{}' does not name its target; give one, as --mcpu=gfx942", outline.name);
    if (isa::find_chip(cpu) == nullptr && !given.processor.empty()) {
      function.skip_reason = fmt::format("its target {} is not supported", cpu);
      cpu = given.processor;
    }
    const std::string features =
        fmt::format("{},{},{}", outline.features, given.features, options_.features);
    function.isa = &isa::InstructionSet::of(isa::Target::of(isa::require_chip(cpu), features));
    function.register_limits = mir::register_limits(outline.register_attributes, function.target());
    return function;
  }

  InputOptions options_;
  std::vector<mir::Names> names_;    ///< by function, whose `section` is its index here
  std::vector<const char*> starts_;  ///< likewise
  mutable std::once_flag has_line_starts_;
  mutable std::vector<const char*> line_starts_;
};

}  // namespace

std::unique_ptr<Document> open_mir(std::string name, ByteView text, const InputOptions& options) {
  return std::make_unique<Mir>(std::move(name), text, options);
}

}  // namespace wavehone::formats
