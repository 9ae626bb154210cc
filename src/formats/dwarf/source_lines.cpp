#include "formats/dwarf/source_lines.h"

#include <algorithm>
#include <map>

#include "formats/dwarf/line_table.h"

namespace wavehone::formats {
namespace {

using namespace dwarf;

std::optional<ElfPlace> place_of(const ElfFile& file, const Address& address) {
  if (address.section) return ElfPlace{*address.section, address.value};
  return file.is_relocatable ? std::nullopt : file.place_of(address.value);
}

/// The rows of the table's next sequence, unless it describes no code. A linker leaves the
/// sequences of the functions that it drops, at an address outside the code.
std::vector<LineStep> read_rows(const ElfFile& file, LineTable& table) {
  std::vector<LineStep> rows = table.read_sequence();
  std::erase_if(rows, [](const LineStep& step) { return !step.adds_row(); });
  const auto start = rows.empty() ? std::nullopt : place_of(file, rows.front().state.address);
  if (!start || !file.sections[start->section].is_code()) return {};
  return rows;
}

}  // namespace

SourceLines::SourceLines(const ElfFile& file) {
  try {
    if (const ElfSection* section = file.find_section(".debug_line")) read_tables(file, *section);
  } catch (const Error&) {
    spans_.clear();
  }
  std::ranges::sort(spans_, {}, &Span::start);
}

void SourceLines::read_tables(const ElfFile& file, const ElfSection& section) {
  for (Reader reader(file, section); !reader.at_end();) {
    LineTable table(reader);
    std::map<std::uint64_t, std::size_t> path_of_file;
    for (auto& [number, path] : table.file_paths()) {
      path_of_file[number] = paths_.size();
      paths_.push_back(std::move(path));
    }
    while (!table.at_end()) {
      const std::vector<LineStep> rows = read_rows(file, table);
      for (std::size_t index = 1; index < rows.size(); ++index) {
        const LineState& row = rows[index - 1].state;
        const Address& end = rows[index].state.address;
        const std::optional<ElfPlace> start = place_of(file, row.address);
        if (!start || end.value <= row.address.value) continue;
        if (row.line == 0 || !path_of_file.contains(row.file)) continue;  // the compiler's own code
        spans_.push_back({*start, end.value - row.address.value, path_of_file[row.file],
                          static_cast<unsigned>(row.line), static_cast<unsigned>(row.column)});
      }
    }
  }
}

std::optional<SourceLine> SourceLines::at(ElfPlace place) const {
  const auto after = std::ranges::upper_bound(spans_, place, {}, &Span::start);
  if (after == spans_.begin()) return {};
  const Span& span = *std::prev(after);
  if (span.start.section != place.section || place.offset - span.start.offset >= span.size) {
    return {};
  }
  return SourceLine{paths_[span.path], span.line, span.column};
}

}  // namespace wavehone::formats
