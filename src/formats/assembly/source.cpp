#include "formats/assembly/source.h"

#include <algorithm>
#include <numeric>

#include "formats/assembly/source_text.h"
#include "support/text.h"

namespace wavehone::formats {

Source::Source(std::string name, Dialect dialect, mc::Assembled assembled)
    : name_(std::move(name)),
      dialect_(std::move(dialect)),
      assembled_(std::move(assembled)),
      object_(assembled_.object),
      by_place_(assembled_.statements.size()),
      line_starts_(assembled_.buffers.size()) {
  std::iota(by_place_.begin(), by_place_.end(), 0);
  std::ranges::sort(by_place_, {}, [&](std::uint32_t index) {
    const mc::Statement& statement = statements()[index];
    return std::tuple(statement.section, statement.offset, statement.size, index);
  });
}

std::optional<std::uint32_t> Source::statement_at(ElfPlace place) const {
  const auto after = std::ranges::upper_bound(by_place_, place, {}, [&](std::uint32_t index) {
    return ElfPlace{statements()[index].section, statements()[index].offset};
  });
  if (after == by_place_.begin()) return {};
  const mc::Statement& statement = statements()[*std::prev(after)];
  if (statement.section != place.section || place.offset >= statement.offset + statement.size) {
    return {};
  }
  return *std::prev(after);
}

ByteView Source::bytes_of(const mc::Statement& statement) const {
  return slice(object_.sections[statement.section].contents, statement.offset, statement.size);
}

std::string_view Source::text_of(const mc::Statement& statement) const {
  const std::string_view text = buffers()[statement.position.buffer].text;
  const std::size_t start = statement.position.offset;
  return text.substr(start, statement_end(text, start) - start);
}

std::string_view Source::text_from(mc::SourcePosition position) const {
  return std::string_view(buffers()[position.buffer].text).substr(position.offset);
}

std::string_view Source::text_of(const mc::Step& step) const {
  const std::string_view text = buffers()[step.position.buffer].text;
  const std::size_t start = step.position.offset;
  return text.substr(start,
                     statement_end(text, std::max<std::size_t>(start, step.last_term)) - start);
}

std::string_view Source::lead_of(mc::SourcePosition position) const {
  const std::string_view text = buffers()[position.buffer].text;
  const std::size_t start = line_start(text, position.offset);
  return text.substr(start, position.offset - start);
}

const std::vector<std::uint32_t>& Source::line_starts(std::uint32_t buffer) const {
  return line_starts_[buffer].get([&] {
    const std::string_view text = buffers()[buffer].text;
    std::vector<std::uint32_t> starts{0};
    for (std::uint32_t at = 0; at < text.size(); ++at) {
      if (text[at] == '\n') starts.push_back(at + 1);
    }
    return starts;
  });
}

std::uint32_t Source::line_index(mc::SourcePosition position) const {
  const std::vector<std::uint32_t>& starts = line_starts(position.buffer);
  const auto next = std::ranges::upper_bound(starts, position.offset);
  return static_cast<std::uint32_t>(next - starts.begin() - 1);
}

Location Source::locate(mc::SourcePosition position) const {
  const std::string_view inner = buffers()[position.buffer].text;
  const std::size_t start = line_start(inner, position.offset);
  const std::string_view excerpt = trim(inner.substr(start, line_end(inner, start) - start));

  while (buffers()[position.buffer].kind == mc::SourceBuffer::Kind::expansion) {
    position = buffers()[position.buffer].parent;
  }
  return {.file = buffers()[position.buffer].name,
          .line = line_index(position) + 1,
          .column = static_cast<unsigned>(lead_of(position).size() + 1),
          .excerpt = std::string(excerpt)};
}

}  // namespace wavehone::formats
