// Compares how two linked code objects are loaded. A loader reads the program headers and the
// dynamic section, whereas every other comparison goes by the section headers.
#include "formats/elf/segments.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/compare/differences.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

/// Whether `segment` gives the section's addresses the section's bytes.
bool maps(const Segment& segment, const ElfSection& section, std::uint64_t file_size) {
  const std::uint64_t offset = section.address - segment.p_vaddr;
  const auto holds = [&](std::uint64_t size) {
    return offset <= size && section.size <= size - offset;
  };
  if (!holds(segment.p_memsz) || segment.p_filesz > segment.p_memsz ||
      segment.p_filesz > file_size - std::min(segment.p_offset, file_size))
    return false;
  if (section.type == SHT_NOBITS) return offset >= segment.p_filesz;
  return holds(segment.p_filesz) && section.file_offset == segment.p_offset + offset;
}

bool overlaps(const Segment& segment, const ElfSection& section) {
  return section.address - segment.p_vaddr < segment.p_memsz ||
         (segment.p_memsz != 0 && segment.p_vaddr - section.address < section.size);
}

std::string describe(const Segment& segment, const ElfSection& section) {
  if (segment.p_type != PT_LOAD) return segment.p_type == PT_NOTE ? "PT_NOTE" : "PT_DYNAMIC";
  const auto flag = [&](unsigned bit, char letter) {
    return (segment.p_flags & bit) != 0 ? letter : '-';
  };
  const bool is_aligned =
      segment.p_align <= 1 || (segment.p_vaddr - segment.p_offset) % segment.p_align == 0;
  return fmt::format("PT_LOAD {}{}{}{}", flag(PF_R, 'r'), flag(PF_W, 'w'), flag(PF_X, 'x'),
                     is_aligned && std::max<std::uint64_t>(segment.p_align, 1) >= section.alignment
                         ? ""
                         : " misaligned");
}

std::string mapping_of(const ElfSection& section, std::span<const Segment> segments,
                       std::uint64_t file_size) {
  std::multiset<std::string> found;
  for (const Segment& segment : segments) {
    const bool is_read =
        segment.p_type == PT_LOAD || segment.p_type == PT_NOTE || segment.p_type == PT_DYNAMIC;
    if (!is_read || !overlaps(segment, section)) continue;
    found.insert(describe(segment, section) +
                 (maps(segment, section, file_size) ? "" : " of other bytes"));
  }
  return found.empty() ? "absent" : fmt::to_string(fmt::join(found, ", "));
}

Properties mapping_properties(const ObjectView& object) {
  const ElfFile& file = object.file;
  const std::vector<Segment> segments = segments_of(file.bytes);
  std::vector<std::string> mappings(file.sections.size());
  Properties properties;
  for (std::uint32_t index = 0; index < file.sections.size(); ++index) {
    const ElfSection& section = file.sections[index];
    if (!section.is_loaded() || section.size == 0) continue;
    properties["the segment of " + object.section_name(index)] = mappings[index] =
        mapping_of(section, segments, file.bytes.size());
  }
  // Code and descriptors may be in sections of other names.
  for (const ir::Function& function : object.module.functions)
    properties[fmt::format("the segment of '{}'", object.function_name(function))] =
        mappings[function.section];
  for (const KernelSymbol& kernel : object.kernels)
    properties[fmt::format("the segment of '{}.kd'", kernel.name)] = mappings[kernel.place.section];
  return properties;
}

Properties dynamic_properties(ObjectView& object) {
  Properties properties;
  for (const DynamicPointer& pointer : dynamic_pointers(object.file)) {
    const std::optional<ElfPlace> place = object.file.place_of(pointer.address);
    // A linker writes either kind of hash table, or both.
    const bool is_hash_table = place && pointer.tag.ends_with("_HASH") &&
                               object.file.sections[place->section].type ==
                                   (pointer.tag == "DT_HASH" ? SHT_HASH : SHT_GNU_HASH) &&
                               place->offset == 0;
    if (is_hash_table) {
      properties["a hash table for its symbols"];
    } else {
      properties[fmt::format("the target of {}", pointer.tag)] +=
          place ? object.name_of(*place) : "outside the sections";
    }
  }
  return properties;
}

}  // namespace

Difference different_segments(ObjectView& first, ObjectView& second) {
  if (first.file.is_relocatable || second.file.is_relocatable) return {};
  if (auto found =
          first_difference(mapping_properties(first), mapping_properties(second), Required::none))
    return found;
  return first_difference(dynamic_properties(first), dynamic_properties(second));
}

}  // namespace wavehone::formats
