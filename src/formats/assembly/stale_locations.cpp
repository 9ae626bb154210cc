// The assembler records which statement made which bytes only for code. For debug data, the source
// is assembled once more with a label on either side of each data directive.
#include "formats/assembly/stale_locations.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/assembly/regions.h"
#include "formats/object/stale_locations.h"
#include "mc/asm/lexical.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

constexpr std::string_view start_label = "wavehone.start.";
constexpr std::string_view end_label = "wavehone.end.";

/// A data directive, and the bytes that it makes.
struct Datum {
  const mc::Step* step = nullptr;
  dwarf::Extent extent;
};
using Data = std::map<ElfPlace, Datum>;  ///< by end

Data debug_data_of(const Source& source) {
  const std::vector<mc::Step>& steps = source.trace().steps;
  const std::vector<bool> is_debug = debug_steps(source);
  Patches labels;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const std::string_view text = source.text_of(steps[index]);
    if (!is_debug[index] ||
        !has_word(".byte .short .long .quad .ascii .uleb128 .sleb128", mc::first_name(text)))
      continue;
    labels[steps[index].position].statements = {fmt::format("{}{}:", start_label, index),
                                                std::string(text),
                                                fmt::format("{}{}:", end_label, index)};
  }
  const mc::Assembled labelled = mc::assemble(
      source.name(), patch(labels, {}, source.buffers()).text, source.dialect().assembler);
  const ElfFile object(labelled.object);
  std::map<std::string_view, ElfPlace> places;
  for (const ElfSymbol& symbol : object.symbols) {
    if (symbol.place) places[symbol.name] = *symbol.place;
  }
  Data data;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const auto start = places.find(fmt::format("{}{}", start_label, index));
    const auto end = places.find(fmt::format("{}{}", end_label, index));
    if (start == places.end() || end == places.end() || start->second == end->second) continue;
    data[end->second] = {&steps[index], {start->second, end->second.offset - start->second.offset}};
  }
  return data;
}

/// Whether the directive's value may follow a label, so that numbers cannot replace it.
bool names_symbol(std::string_view directive) {
  unsigned names = 0;
  mc::for_each_name(directive, [&](std::string_view /*name*/) { ++names; });
  return names > 1;
}

/// Blanks `stale` in `changed`, the new bytes of directives. False if directives do not cover it.
bool blank(const dwarf::Extent& stale, const Source& source, const Data& data,
           std::map<mc::SourcePosition, Bytes>& changed) {
  const std::uint64_t end = stale.start.offset + stale.size;
  for (ElfPlace at = stale.start; at.offset < end;) {
    const auto found = data.upper_bound(at);
    if (found == data.end() || found->second.extent.start > at) return false;
    const auto& [step, extent] = found->second;
    const std::uint64_t count = std::min(end, found->first.offset) - at.offset;
    if (count != extent.size && names_symbol(source.text_of(*step))) return false;
    const ByteView old =
        slice(source.object().sections[at.section].contents, extent.start.offset, extent.size);
    changed.try_emplace(step->position, old)
        .first->second.replace(at.offset - extent.start.offset, count, count,
                               static_cast<char>(dwarf::no_operation));
    at.offset += count;
  }
  return true;
}

}  // namespace

Patches drop_stale_locations(const Source& source, const ir::Module& edited,
                             ir::WriteErrors& errors) {
  const std::vector<StaleLocation> stale = find_stale_locations(source.object(), edited, errors);
  if (stale.empty()) return {};
  const Data data = debug_data_of(source);
  std::map<mc::SourcePosition, Bytes> changed;
  for (const auto& [expression, function] : stale) {
    if (!blank(expression, source, data, changed))
      errors.push_back({function, "a stale location in its debug data cannot be dropped"});
  }
  Patches patches;
  for (const auto& [position, bytes] : changed) {
    const std::vector<std::uint8_t> values(bytes.begin(), bytes.end());
    patches[position] = {.statements = {fmt::format(".byte {:#04x}", fmt::join(values, ", "))},
                         .drops_comment = true};
  }
  return patches;
}

}  // namespace wavehone::formats
