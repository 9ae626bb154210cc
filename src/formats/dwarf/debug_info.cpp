#include "formats/dwarf/debug_info.h"

#include <algorithm>
#include <set>

#include "formats/dwarf/section_updates.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using namespace dwarf;

/// These sections are read from end to end, so a file may have several with one name.
constexpr std::string_view walked_sections =
    ".debug_info .debug_types .debug_aranges .debug_frame .eh_frame .eh_frame_hdr";

/// These sections are found by name, through offsets in other sections.
constexpr std::string_view referenced_sections =
    ".debug_abbrev .debug_addr .debug_line .debug_loc .debug_loclists .debug_macro .debug_ranges "
    ".debug_rnglists";

constexpr std::string_view sections_without_addresses =
    ".debug_str .debug_str_offsets .debug_line_str .debug_macinfo .debug_names .debug_pubnames "
    ".debug_pubtypes .debug_gnu_pubnames .debug_gnu_pubtypes .debug_gdb_scripts";

void move_section(Editor& editor, const ElfSection& section, const AddressMap& line_offsets) {
  const ElfFile& file = editor.original();
  if (section.name == ".debug_info" || section.name == ".debug_types") {
    move_entries(editor, {file, section}, line_offsets);
  } else if (section.name == ".debug_aranges") {
    move_address_ranges(editor, {file, section});
  } else if (section.name == ".debug_frame" || section.name == ".eh_frame") {
    move_frames(editor, {file, section});
  } else if (section.name == ".eh_frame_hdr") {
    move_frame_index(editor, {file, section});
  }
}

}  // namespace

bool is_debug_section(const ElfSection& section) {
  return section.name.starts_with(".debug_") || section.name.starts_with(".zdebug_") ||
         has_word(".eh_frame .eh_frame_hdr .gdb_index .gnu_debuglink", section.name);
}

void refuse_unknown_debug_sections(const ElfFile& file) {
  std::set<std::string_view> seen;
  for (const ElfSection& section : file.sections) {
    const std::string_view name = section.name;
    if (!is_debug_section(section)) continue;
    if (name.starts_with(".zdebug_")) fail("{} is compressed", name);
    if (name.ends_with(".dwo") || name == ".gnu_debuglink") {
      fail("the debug data is split ({}), and cannot be updated", name);
    }
    if (has_word(referenced_sections, name)) {
      if (!seen.insert(name).second) fail("there is more than one {} section", name);
    } else if (!has_word(walked_sections, name) && !has_word(sections_without_addresses, name)) {
      fail("the debug section {} is not supported", name);
    }
  }
}

Bytes move_debug_addresses(const ElfFile& original, Bytes edited, const SectionMoves& moves,
                           const Growth& growth) {
  const auto stays = [](const auto& move) { return move.second.is_identity(); };
  if (std::ranges::all_of(moves, stays) && !growth.displaces_any()) return edited;
  refuse_unknown_debug_sections(original);
  Editor editor(original, edited, moves, growth);

  // Entries point into the line tables, so those are laid out first.
  const ElfSection* line_section = original.find_section(".debug_line");
  const RewrittenLines lines =
      line_section != nullptr ? rewrite_lines(editor, *line_section) : RewrittenLines{};
  for (const ElfSection& section : original.sections) move_section(editor, section, lines.offsets);
  editor.refuse_overflows();

  // Only the DIE or list that uses an address knows whether it is a start or an end, so unused
  // addresses are moved last.
  if (const ElfSection* pool = original.find_section(".debug_addr")) {
    move_address_pool(editor, {original, *pool});
  }
  editor.move_unclaimed_relocations();

  if (line_section != nullptr) editor.replace(*line_section, lines.contents, lines.offsets);
  return edited;
}

}  // namespace wavehone::formats
