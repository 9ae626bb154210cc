#include "formats/elf/growth.h"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "formats/elf/segments.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

constexpr std::uint64_t page_size = 4096;

bool has_address(const ElfFile& file, const ElfSection& section) {
  return !file.is_relocatable && section.is_loaded();
}

/// Whether `section` lies behind `grown` in memory.
bool is_displaced(const ElfFile& file, const ElfSection& section, const ElfSection& grown) {
  return has_address(file, section) && has_address(file, grown) &&
         section.address >= grown.address + grown.size;
}

/// lld's section that fills the rest of the page which ends the data that is read-only once loaded.
const ElfSection* relro_padding(const ElfFile& file) {
  const ElfSection* padding = file.find_section(".relro_padding");
  const bool fills_page = padding != nullptr && padding->type == SHT_NOBITS &&
                          (padding->address + padding->size) % page_size == 0;
  return fills_page ? padding : nullptr;
}

/// Two segments must not come to share a page. Linkers usually leave a whole page between them;
/// where there is less, they move by whole pages.
std::uint64_t segment_alignment(const ElfFile& file, const ElfSection& grown) {
  const ElfSection* padding = relro_padding(file);
  std::uint64_t alignment = 1;
  std::uint64_t previous_end = 0;
  for (const Segment& segment : segments_of(file.bytes)) {
    if (segment.p_type != PT_LOAD) continue;
    if (segment.p_vaddr > grown.address && segment.p_vaddr < previous_end + segment.p_align)
      alignment = std::max(alignment, segment.p_align);
    previous_end = segment.p_vaddr + segment.p_memsz;
    if (padding != nullptr && previous_end == padding->address + padding->size)
      previous_end = padding->address;
  }
  return alignment;
}

/// What follows `grown` must move by a multiple of this.
std::uint64_t alignment_after(const ElfFile& file, const ElfSection& grown) {
  std::uint64_t alignment = alignof(Elf64_Shdr);
  if (has_address(file, grown)) alignment = std::max(alignment, segment_alignment(file, grown));
  for (const ElfSection& section : file.sections) {
    const bool moves_in_file = section.file_offset >= grown.file_offset + grown.size;
    const bool moves_in_memory = is_displaced(file, section, grown);
    if (has_address(file, section) && !section.contents.empty() && moves_in_file != moves_in_memory)
      fail("{} and {} have one order in the file and another in memory", grown.name, section.name);
    if (moves_in_file || moves_in_memory) alignment = std::max(alignment, section.alignment);
  }
  if (std::max(alignment, grown.alignment) > largest_kept_alignment)
    fail("a section is aligned to more than {} bytes", largest_kept_alignment);
  return std::bit_ceil(alignment);
}

/// Calls `change` with each entry of a table in `bytes`, and its index, and stores the entry again.
template <typename Entry, typename Change>
void change_each(Bytes& bytes, std::uint64_t table, std::size_t count, Change change) {
  for (std::size_t index = 0; index < count; ++index) {
    auto entry = load<Entry>(bytes, table + index * sizeof(Entry));
    change(entry, index);
    store(bytes, table + index * sizeof(Entry), entry);
  }
}

/// A section's growth, among file offsets or among addresses.
struct Insertion {
  [[nodiscard]] std::uint64_t moved(std::uint64_t start) const {
    return start >= end ? start + gap : start;
  }
  void move(std::uint64_t& start, std::uint64_t& size) const {
    if (start < end && start + size >= end) size += start + size == end ? growth : gap;
    start = moved(start);
  }

  std::uint64_t end;  ///< of the section, as it was
  std::uint64_t growth;
  std::uint64_t gap;  ///< `growth`, rounded up for what follows
};

void grow_section(const ElfFile& file, std::uint32_t index, ByteView contents, std::uint64_t gap,
                  Bytes& bytes) {
  auto header = load<Elf64_Ehdr>(bytes, 0);
  const auto old = load<Elf64_Shdr>(bytes, header.e_shoff + index * sizeof(Elf64_Shdr));
  const Insertion in_file{old.sh_offset + old.sh_size, contents.size() - old.sh_size, gap};
  const Insertion in_memory = has_address(file, file.sections[index])
                                  ? Insertion{old.sh_addr + old.sh_size, in_file.growth, gap}
                                  : Insertion{};
  slice(bytes, old.sh_offset, old.sh_size, "a section");
  bytes.insert(in_file.end, gap, '\0');
  bytes.replace(old.sh_offset, contents.size(), contents);
  header.e_shoff = in_file.moved(header.e_shoff);
  header.e_phoff = in_file.moved(header.e_phoff);
  store(bytes, 0, header);
  change_each<Elf64_Shdr>(bytes, header.e_shoff, file.sections.size(),
                          [&](Elf64_Shdr& section, std::size_t number) {
                            if (number == index) section.sh_size = contents.size();
                            if (has_address(file, file.sections[number]))
                              section.sh_addr = in_memory.moved(section.sh_addr);
                            section.sh_offset = in_file.moved(section.sh_offset);
                          });
  change_each<Segment>(bytes, header.e_phoff, header.e_phnum, [&](Segment& segment, std::size_t) {
    const std::uint64_t old_address = segment.p_vaddr;
    in_file.move(segment.p_offset, segment.p_filesz);
    in_memory.move(segment.p_vaddr, segment.p_memsz);
    segment.p_paddr += segment.p_vaddr - old_address;
  });
}

/// Lets `padding`, which has moved by `displacement`, end with its page again.
void refit(const ElfFile& file, const ElfSection& padding, std::uint64_t displacement,
           Bytes& bytes) {
  const auto header = load<Elf64_Ehdr>(bytes, 0);
  const std::uint64_t start = padding.address + displacement;
  const std::uint64_t end = align_up(start, page_size);
  const auto index = static_cast<std::uint64_t>(&padding - file.sections.data());
  store(bytes, header.e_shoff + index * sizeof(Elf64_Shdr) + offsetof(Elf64_Shdr, sh_size),
        end - start);
  change_each<Segment>(bytes, header.e_phoff, header.e_phnum, [&](Segment& segment, std::size_t) {
    if (segment.p_vaddr <= start && segment.p_vaddr + segment.p_memsz == start + padding.size)
      segment.p_memsz = end - segment.p_vaddr;
  });
}

}  // namespace

Growth::Growth(const ElfFile& file, const GrownSections& grown) : file_(file) {
  for (const auto& [index, contents] : grown) {
    if (!file.is_relocatable && load<Elf64_Ehdr>(file.bytes, 0).e_type != ET_DYN)
      fail("the file is linked for fixed addresses");
    const ElfSection& section = file.sections[index];
    gaps_.push_back(
        {index, align_up(contents.size() - section.size, alignment_after(file, section))});
  }
}

std::uint64_t Growth::displacement_at(std::uint64_t address) const {
  if (file_.is_relocatable) return 0;
  std::uint64_t distance = 0;
  for (const auto& [index, size] : gaps_) {
    const ElfSection& grown = file_.sections[index];
    if (grown.is_loaded() && address >= grown.address + grown.size) distance += size;
  }
  return distance;
}

std::uint64_t Growth::displacement_of(std::uint32_t section) const {
  const ElfSection& found = file_.sections[section];
  return found.is_loaded() ? displacement_at(found.address) : 0;
}

void Growth::apply(const GrownSections& grown, Bytes& bytes) const {
  if (gaps_.empty()) return;
  for (const DynamicPointer& pointer : dynamic_pointers(file_))
    store(bytes, pointer.file_offset, pointer.address + displacement_at(pointer.address));
  for (const auto& [index, size] : gaps_) grow_section(file_, index, grown.at(index), size, bytes);
  if (const ElfSection* padding = relro_padding(file_))
    refit(file_, *padding, displacement_at(padding->address), bytes);
}

}  // namespace wavehone::formats
