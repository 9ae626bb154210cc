#include "formats/assembly/expansion_map.h"

#include <algorithm>
#include <map>

#include "formats/assembly/source_text.h"
#include "mc/asm/lexical.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using mc::SourcePosition;

constexpr CharSet is_space(" \t");

bool is_repetition(std::string_view text) {
  return has_word(".rept .rep .irp .irpc", to_lower(mc::first_name(text)));
}

/// Whether a statement leaves the address alone and gives it no name.
bool is_transparent(std::string_view text) {
  const std::string_view name = mc::first_name(text);
  const std::string word = to_lower(name);
  return mc::opens_conditional(word) || has_word(".else .elseif .endif .set .equ", word) ||
         (name != "." && trim(text.substr(name.size(), 80)).starts_with('='));
}

/// The start of the line that follows the statement at `start`.
std::uint32_t next_line(std::string_view text, std::size_t start) {
  const std::size_t end = std::min(text.find('\n', statement_end(text, start)), text.size() - 1);
  return static_cast<std::uint32_t>(end + 1);
}

}  // namespace

ExpansionMap::ExpansionMap(const Source& source)
    : source_(source), bodies_(source.buffers().size()), openings_(source.buffers().size()) {
  if (source.buffers().size() == 1) return;
  std::map<SourcePosition, std::uint32_t> expansion_at;
  for (std::uint32_t index = 0; index < source.buffers().size(); ++index) {
    if (source.buffers()[index].kind == mc::SourceBuffer::Kind::expansion)
      expansion_at[source.buffers()[index].parent] = index;
  }
  std::map<std::string_view, Body> macros;  // as defined at the current step
  std::vector<std::optional<SourcePosition>> last_steps(source.buffers().size());
  std::vector<bool> has_started(source.buffers().size());
  for (const mc::Step& step : source.trace().steps) {
    const auto [buffer, offset] = step.position;
    const std::string_view text = source.text_from(step.position);
    const std::string_view name = mc::first_name(text);
    if (llvm::StringRef(name).equals_insensitive(".macro")) {
      macros[mc::first_name(trim(text.substr(name.size())))] = {
          {buffer, next_line(source.buffers()[buffer].text, offset)}};
    } else if (const auto found = expansion_at.find(step.position); found != expansion_at.end()) {
      if (is_repetition(text)) {
        bodies_[found->second] = body_of_repetition(found->second);
      } else if (const auto macro = macros.find(name); macro != macros.end()) {
        bodies_[found->second] = macro->second;
      }
    }
    last_steps[buffer] = step.position;
    if (buffer == 0 || has_started[buffer] || is_transparent(text)) continue;
    has_started[buffer] = true;
    if (const auto opener = last_steps[source.buffers()[buffer].parent.buffer])
      openings_[buffer] = {step.position, *opener};
  }
}

std::optional<ExpansionMap::Body> ExpansionMap::body_of_repetition(std::uint32_t expansion) const {
  const auto [buffer, header] = source_.buffers()[expansion].parent;
  const std::string_view text = source_.buffers()[buffer].text;
  // The assembler's copy starts at the first token, which a block comment is not.
  std::size_t start = next_line(text, header);
  while (text.substr(start += is_space.span(text.substr(start))).starts_with("/*"))
    start += mc::comment_or_string_length(text.substr(start));
  const SourcePosition first{buffer, static_cast<std::uint32_t>(start)};
  const SourcePosition end{buffer, static_cast<std::uint32_t>(construct_end(text, header))};
  if (end < first) return {};
  const std::uint32_t lines = source_.line_index(end) - source_.line_index(first);
  // The copies are followed by a line of the assembler's own.
  const auto copied = std::ranges::count(source_.buffers()[expansion].text, '\n') - 1;
  if (lines == 0 || copied % lines != 0) return {};
  return Body{first, lines};
}

std::optional<SourcePosition> ExpansionMap::in_body(SourcePosition position) const {
  const std::optional<Body>& body = bodies_[position.buffer];
  if (!body) return {};
  std::uint32_t line = source_.line_index(position);
  // The last line is the directive with which the assembler closes the expansion.
  if (line + 2 >= source_.line_starts(position.buffer).size()) return {};
  if (body->lines != 0) line %= body->lines;
  const std::vector<std::uint32_t>& starts = source_.line_starts(body->start.buffer);
  line += source_.line_index(body->start);
  if (line >= starts.size()) return {};
  SourcePosition found{body->start.buffer, std::max(starts[line], body->start.offset)};
  found.offset += static_cast<std::uint32_t>(is_space.span(source_.text_from(found)));

  // A label or a comment before the statement is passed, unless an argument has changed it.
  std::string_view lead = source_.lead_of(position);
  lead.remove_prefix(is_space.span(lead));
  if (source_.text_from(found).starts_with(lead))
    found.offset += static_cast<std::uint32_t>(lead.size());
  return found;
}

SourcePosition ExpansionMap::as_written(SourcePosition position) const {
  while (const std::optional<SourcePosition> next = in_body(position)) position = *next;
  return position;
}

std::optional<SourcePosition> ExpansionMap::opener_of(SourcePosition position) const {
  const std::optional<Opening>& opening = openings_[position.buffer];
  return opening && opening->first == position ? std::optional(opening->opener) : std::nullopt;
}

SourcePosition ExpansionMap::outermost_start(SourcePosition position) const {
  while (const std::optional<SourcePosition> next = opener_of(position)) position = *next;
  return position;
}

}  // namespace wavehone::formats
