// Compares the constants and variables of two code objects.
#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include <fmt/core.h>
#include <llvm/BinaryFormat/ELF.h>

#include "formats/compare/differences.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

/// The data sections of one file.
struct Data {
  Properties layout;
  std::map<std::string, Bytes> contents;  ///< by section, with zeros for addresses and descriptors
  Properties addresses;
};

Data data_of(ObjectView& object) {
  constexpr std::uint64_t descriptor_size = sizeof(KernelDescriptor);
  std::map<std::uint32_t, std::map<std::uint64_t, std::string_view>> descriptors_by_section;
  for (const KernelSymbol& kernel : object.kernels)
    descriptors_by_section[kernel.place.section][kernel.place.offset] = kernel.name;
  std::set<std::uint32_t> pointed_at;
  for (const Pointer& pointer : object.pointers) pointed_at.insert(pointer.target.section);

  Data data;
  for (std::uint32_t index = 0; index < object.file.sections.size(); ++index) {
    const ElfSection& section = object.file.sections[index];
    if (!is_program_data(section)) continue;
    const auto& descriptors = descriptors_by_section[index];
    // The order of descriptors is free where no address depends on it.
    if (descriptors.size() * descriptor_size == section.size && !pointed_at.contains(index))
      continue;

    const std::string& name = object.section_name(index);
    data.layout["the section " + name] =
        fmt::format("{} {}bytes aligned to {}", section.size,
                    (section.flags & SHF_WRITE) != 0 ? "writable " : "", section.alignment);
    Bytes& contents = data.contents[name] = object.unrelocated_bytes({index, 0}, section.size);
    for (const auto& [offset, kernel] : descriptors) {
      contents.replace(offset, descriptor_size, descriptor_size, '\0');
      if (pointed_at.contains(index))
        data.addresses[fmt::format("the descriptor at {}+{:#x}", name, offset)] = kernel;
    }
    for (const ElfRelocation& relocation : object.relocations_in({index, 0}, section.size)) {
      const std::uint64_t offset = relocation.place.offset;
      if (!descriptors.contains(offset - offsetof(KernelDescriptor, entry_distance)))
        data.addresses[fmt::format("the address at {}+{:#x}", name, offset)] +=
            object.value_of(relocation);
    }
  }
  return data;
}

bool is_all_filler(ByteView bytes) {
  while (is_filler(bytes, 0)) bytes.remove_prefix(4);
  return bytes.find_first_not_of('\0') == ByteView::npos;
}

/// A table in one file.
struct TableContents {
  TableContents(ObjectView& object, const ir::Function& function, const Table& where)
      : table(where),
        filler(object.file.sections[function.section].contents.substr(
            table.filler_start, table.start - table.filler_start)),
        bytes(object.unrelocated_bytes({function.section, table.start}, table.end - table.start)) {
    for (const ElfRelocation& relocation : object.relocations_in(
             {function.section, table.filler_start}, table.end - table.filler_start)) {
      addresses += fmt::format("{} {}\n", relocation.place.offset - table.start,
                               object.value_of(relocation));
    }
  }

  Table table;
  ByteView filler;
  Bytes bytes;
  std::string addresses;
};

/// Whether alignment can explain `count` more bytes before one offset than before the other. It
/// cannot if the table has not moved.
bool is_alignment(std::size_t count, std::uint32_t first, std::uint32_t second) {
  return count < std::uint64_t{1} << static_cast<unsigned>(std::countr_zero(first | second));
}

// The float -1.0 has the bits of `s_nop 0`, so a word that looks like filler is data too. Only the
// amount of filler may differ, at either end of a table, and no more than alignment explains.
bool are_equal(const TableContents& first, const TableContents& second, bool ends_block) {
  const auto by_size = [](ByteView left, ByteView right) { return left.size() < right.size(); };
  const auto [less_filler, more_filler] = std::minmax({first.filler, second.filler}, by_size);
  const auto [shorter, longer] = std::minmax<ByteView>({first.bytes, second.bytes}, by_size);
  if (!more_filler.ends_with(less_filler) || !longer.starts_with(shorter) ||
      !is_all_filler(longer.substr(shorter.size())) || first.addresses != second.addresses) {
    return false;
  }
  // Filler may always grow where the first program has code.
  const bool keeps_start = second.filler.size() >= first.filler.size() ||
                           is_alignment(first.filler.size() - second.filler.size(),
                                        first.table.start, second.table.start);
  return keeps_start &&
         ((ends_block && second.bytes.size() >= first.bytes.size()) ||
          is_alignment(longer.size() - shorter.size(), first.table.end, second.table.end));
}

}  // namespace

Difference different_data(ObjectView& first, ObjectView& second) {
  const Data original = data_of(first);
  const Data changed = data_of(second);
  if (auto found = first_difference(original.layout, changed.layout)) return found;
  for (const auto& [name, contents] : original.contents) {
    const Bytes& other = changed.contents.at(name);
    if (contents == other) continue;
    return fmt::format("their data differs at {}+{:#x}", name,
                       std::ranges::mismatch(contents, other).in1 - contents.begin());
  }
  return first_difference(original.addresses, changed.addresses);
}

Difference different_tables(ObjectView& first, ObjectView& second) {
  std::map<std::string_view, const ir::Function*> partners;
  for (const ir::Function& function : second.module.functions)
    partners[second.function_name(function)] = &function;
  for (const ir::Function& function : first.module.functions) {
    const auto partner = partners.find(first.function_name(function));
    const std::vector<Table>& tables = first.tables_of(function);
    const std::span<const Table> others =
        partner != partners.end() ? second.tables_of(*partner->second) : std::span<const Table>();
    bool is_equal = tables.size() == others.size();
    for (std::size_t index = 0; is_equal && index < tables.size(); ++index) {
      const bool ends_block =
          index + 1 == tables.size() || tables[index + 1].filler_start != tables[index].end;
      is_equal = are_equal({first, function, tables[index]},
                           {second, *partner->second, others[index]}, ends_block);
    }
    if (!is_equal) return fmt::format("the data among the code of '{}' differs", function.name);
  }
  return {};
}

}  // namespace wavehone::formats
