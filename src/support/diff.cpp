#include "support/diff.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <fmt/core.h>

#include "support/text.h"

namespace wavehone {
namespace {

using Lines = std::vector<std::string_view>;

/// Each line includes its line break.
Lines lines_of(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

struct LinePair {
  std::size_t old_line = 0;
  std::size_t new_line = 0;
};

struct Change {
  LinePair start;
  LinePair end;
};

/// The nearest place after `from` at which both texts have the same line.
LinePair next_match(const Lines& before, const Lines& after, LinePair from) {
  std::unordered_map<std::string_view, std::size_t> in_before;
  std::unordered_map<std::string_view, std::size_t> in_after;
  for (auto [left, right] = from; left < before.size() || right < after.size(); ++left, ++right) {
    if (left < before.size()) in_before.try_emplace(before[left], left);
    if (right < after.size()) in_after.try_emplace(after[right], right);
    if (left < before.size() && in_after.contains(before[left]))
      return {left, in_after[before[left]]};
    if (right < after.size() && in_before.contains(after[right]))
      return {in_before[after[right]], right};
  }
  return {before.size(), after.size()};
}

std::vector<Change> changes_between(const Lines& before, const Lines& after) {
  std::vector<Change> changes;
  for (LinePair at; at.old_line < before.size() || at.new_line < after.size();) {
    if (at.old_line < before.size() && at.new_line < after.size() &&
        before[at.old_line] == after[at.new_line]) {
      at = {at.old_line + 1, at.new_line + 1};
    } else {
      changes.push_back({at, next_match(before, after, at)});
      at = changes.back().end;
    }
  }
  return changes;
}

void add_lines(std::string& text, char sign, const Lines& lines, std::size_t start,
               std::size_t end) {
  for (std::size_t index = start; index < end; ++index) {
    (text += sign) += lines[index];
    if (!lines[index].ends_with('\n')) text += "\n\\ No newline at end of file\n";
  }
}

std::string range(std::size_t start, std::size_t end) {
  return fmt::format("{},{}", start == end ? start : start + 1, end - start);
}

}  // namespace

std::string unified_diff(std::string_view name, std::string_view before, std::string_view after) {
  constexpr std::size_t context = 3;
  const Lines old_lines = lines_of(before);
  const Lines new_lines = lines_of(after);
  const std::vector<Change> changes = changes_between(old_lines, new_lines);
  std::string text = changes.empty() ? "" : fmt::format("--- {0}\n+++ {0}\n", printable(name));
  for (auto first = changes.begin(); first != changes.end();) {
    auto last = first;
    while (last + 1 != changes.end() && last[1].start.old_line - last->end.old_line <= 2 * context)
      ++last;
    const std::size_t lead = std::min(context, first->start.old_line);
    const std::size_t trail = std::min(context, old_lines.size() - last->end.old_line);
    std::size_t copied = first->start.old_line - lead;
    text += fmt::format("@@ -{} +{} @@\n", range(copied, last->end.old_line + trail),
                        range(first->start.new_line - lead, last->end.new_line + trail));
    for (; first <= last; ++first) {
      add_lines(text, ' ', old_lines, copied, first->start.old_line);
      add_lines(text, '-', old_lines, first->start.old_line, first->end.old_line);
      add_lines(text, '+', new_lines, first->start.new_line, first->end.new_line);
      copied = first->end.old_line;
    }
    add_lines(text, ' ', old_lines, copied, copied + trail);
  }
  return text;
}

}  // namespace wavehone
