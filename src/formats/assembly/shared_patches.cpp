#include "formats/assembly/shared_patches.h"

#include <algorithm>

#include "formats/assembly/expansion_map.h"
#include "formats/assembly/source_text.h"

namespace wavehone::formats {
namespace {

using mc::SourcePosition;

std::string_view statement_at(const Source& source, SourcePosition position) {
  const std::string_view text = source.text_from(position);
  return text.substr(0, statement_end(text, 0));
}

/// Whether the patch only adds lines around `statement`.
bool keeps(const Patch& patch, std::string_view statement) {
  return !patch.statements.empty() && patch.statements.back() == statement;
}

/// `patch` of the statement at `from`, for its counterpart at `to`. Nothing if it replaces a
/// statement whose text depends on a macro's arguments.
std::optional<Patch> transferred(Patch patch, SourcePosition from, SourcePosition to,
                                 const Source& source) {
  if (keeps(patch, statement_at(source, from))) {
    patch.statements.back() = statement_at(source, to);
  } else if (statement_at(source, from) != statement_at(source, to)) {
    return {};
  }
  patch.is_shared = true;
  return patch;
}

void edit_bodies(Patches& patches, const Source& source, const ExpansionMap& map) {
  std::map<SourcePosition, std::vector<SourcePosition>> copies;  // by statement of a body
  for (const auto& [position, patch] : patches) {
    const SourcePosition body = map.as_written(position);
    if (position.buffer != 0 && body.buffer == 0 && !patch.is_shared) copies.try_emplace(body);
  }
  for (const mc::Step& step : source.trace().steps) {
    const auto found = copies.find(map.as_written(step.position));
    if (found != copies.end()) found->second.push_back(step.position);
  }
  for (const auto& [body, positions] : copies) {
    const auto for_body = [&](SourcePosition copy) {
      const auto found = patches.find(copy);
      return found == patches.end() ? std::nullopt : transferred(found->second, copy, body, source);
    };
    const std::optional<Patch> shared = positions.empty() ? std::nullopt : for_body(positions[0]);
    if (!shared ||
        !std::ranges::all_of(positions, [&](auto copy) { return for_body(copy) == shared; })) {
      continue;
    }
    // Another patch may yet have a copy expanded, or a macro that holds the body.
    for (const SourcePosition copy : positions) {
      for (std::optional<SourcePosition> at = copy; at; at = map.in_body(*at))
        patches[*at] = transferred(*shared, body, *at, source).value_or(*shared);
    }
  }
}

/// Moves insertions out by one level. Returns whether there were any.
bool insert_before_calls(Patches& patches, const Source& source, const ExpansionMap& map) {
  Patches moved;
  std::erase_if(patches, [&](const auto& entry) {
    const auto& [position, patch] = entry;
    const std::optional<SourcePosition> call = map.opener_of(position);
    if (!call || patches.contains(*call) || patch.is_shared || !patch.appended.empty() ||
        !keeps(patch, statement_at(source, position))) {
      return false;
    }
    (moved[*call] = patch).statements.back() = statement_at(source, *call);
    return true;
  });
  patches.insert(moved.begin(), moved.end());
  return !moved.empty();
}

bool reaches_into_expansions(const Patches& patches) {
  return !patches.empty() && patches.rbegin()->first.buffer != 0;
}

}  // namespace

void move_out_of_expansions(Patches& patches, const Source& source, Expansions expansions) {
  if (!reaches_into_expansions(patches)) return;
  const ExpansionMap map(source);
  for (bool has_moved = true; has_moved; has_moved = insert_before_calls(patches, source, map)) {
    if (expansions == Expansions::edit_bodies) edit_bodies(patches, source, map);
  }
}

}  // namespace wavehone::formats
