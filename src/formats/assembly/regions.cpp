#include "formats/assembly/regions.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringRef.h>

#include "mc/asm/lexical.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using Names = llvm::DenseSet<llvm::StringRef>;

std::uint64_t key_of(mc::SourcePosition position) {
  return std::uint64_t{position.buffer} << 32U | position.offset;
}

/// The name that `text` defines, if it starts with a label that the assembler keeps to itself.
std::string_view temporary_label(std::string_view text) {
  const std::string_view name = mc::first_name(text);
  return text.starts_with(".L") && text.substr(name.size()).starts_with(':') ? name : "";
}

/// The temporary symbols that are read outside the debug sections.
Names temporaries_in_use(const Source& source) {
  const std::vector<mc::Step>& steps = source.trace().steps;
  const std::vector<bool> is_debug = debug_steps(source);
  Names used;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const mc::Step& step = steps[index];
    if (is_debug[index] || !temporary_label(source.text_from(step.position)).empty()) continue;
    mc::for_each_name(source.text_of(step), [&](std::string_view name) {
      if (name.starts_with(".L")) used.insert(name);
    });
  }
  return used;
}

/// For a step that makes no code and calls no macro.
bool ends_region(std::string_view text, const Names& used) {
  if (const std::string_view label = temporary_label(text); !label.empty())
    return used.contains(label);
  return !has_word(".loc .file .include .rept .rep .irp .irpc .endr .endm .endmacro",
                   to_lower(mc::first_name(text)));
}

}  // namespace

Regions::Regions(const Source& source) {
  constexpr std::uint32_t unread = 0;
  llvm::DenseMap<std::uint64_t, std::uint32_t> by_position;
  for (const mc::Statement& statement : source.statements()) {
    if (statement.kind != mc::Statement::Kind::alignment)
      by_position[key_of(statement.position)] = unread;
  }
  llvm::DenseSet<std::uint64_t> calls;
  for (const mc::SourceBuffer& buffer : source.buffers()) {
    if (buffer.kind == mc::SourceBuffer::Kind::expansion) calls.insert(key_of(buffer.parent));
  }
  const Names used = temporaries_in_use(source);
  std::uint32_t region = unread + 1;
  for (const mc::Step& step : source.trace().steps) {
    const std::uint64_t key = key_of(step.position);
    const bool makes_code = by_position.contains(key);
    if (!makes_code && !calls.contains(key) && ends_region(source.text_from(step.position), used))
      ++region;
    by_position[key] = region;
  }
  regions_.reserve(source.statements().size());
  for (const mc::Statement& statement : source.statements()) {
    const std::uint32_t previous = regions_.empty() ? unread : regions_.back();
    regions_.push_back(std::max(previous, by_position.lookup(key_of(statement.position))));
  }
}

std::vector<bool> debug_steps(const Source& source) {
  struct SectionState {
    bool is_debug = false;
    bool was_debug = false;  ///< for `.previous`
  };
  std::vector<SectionState> stack(1);
  std::vector<bool> is_debug;
  for (const mc::Step& step : source.trace().steps) {
    const std::string_view text = source.text_from(step.position);
    const std::string word = text.starts_with('.') ? to_lower(mc::first_name(text)) : "";
    if (word == ".pushsection") stack.push_back(stack.back());
    if (word == ".popsection" && stack.size() > 1) stack.pop_back();
    SectionState& state = stack.back();
    if (word == ".previous") std::swap(state.is_debug, state.was_debug);
    if (!word.empty() && has_word(".section .pushsection .text .data .rodata .bss", word)) {
      const std::string_view name = mc::first_name(trim(source.text_of(step).substr(word.size())));
      state = {name.starts_with(".debug_"), state.is_debug};
    }
    is_debug.push_back(state.is_debug);
  }
  return is_debug;
}

}  // namespace wavehone::formats
