#include "formats/object/writer.h"

#include <algorithm>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/dwarf/debug_info.h"
#include "formats/object/register_counts.h"
#include "formats/object/relocations.h"
#include "formats/object/stale_locations.h"
#include "ir/encoding/layout.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

class Writer {
 public:
  Writer(const ElfFile& file, const ir::Module& module) : file_(file), module_(module) {}

  Bytes write(ir::WriteErrors& errors) && {
    for (const ir::Section& section : module_.sections) {
      ir::Layout layout = ir::lay_out(module_, section, errors);
      if (!errors.empty()) return {};
      bytes_.replace(file_.sections[section.index].file_offset, layout.contents.size(),
                     layout.contents);
      if (!layout.moves.is_identity()) moves_[section.index] = std::move(layout.moves);
    }
    store_resources(file_, module_.functions, bytes_, errors);
    for (const auto& [stale, function] : find_stale_locations(file_, module_, errors)) {
      bytes_.replace(file_.sections[stale.start.section].file_offset + stale.start.offset,
                     stale.size, stale.size, static_cast<char>(dwarf::no_operation));
    }
    if (moves_.empty() || !errors.empty()) return std::move(bytes_);
    for (const ElfSymbol& symbol : file_.symbols) move(symbol);
    for (const ElfRelocation& relocation : file_.relocations) {
      if (!is_debug_section(file_.sections[relocation.place.section])) move(relocation);
    }
    try {
      return move_debug_addresses(file_, std::move(bytes_), moves_);
    } catch (const ListOverflow& overflow) {
      for (const ElfPlace place : overflow.code) refuse_at(place, reason_for(overflow), errors);
    } catch (const Error& error) {
      ir::refuse_edited(module_, reason_for(error), errors);
    }
    return {};
  }

 private:
  static std::string reason_for(const Error& in_debug_data) {
    return fmt::format("its debug data cannot follow: {}", in_debug_data.what());
  }

  void refuse_at(ElfPlace place, const std::string& reason, ir::WriteErrors& errors) const {
    const auto section =
        std::ranges::lower_bound(module_.sections, place.section, {}, &ir::Section::index);
    if (section == module_.sections.end() || section->index != place.section)
      return ir::refuse_edited(module_, reason, errors);
    const auto offset = static_cast<std::int64_t>(place.offset);
    ir::refuse_between(module_, *section, {offset, offset}, reason, errors);
  }

  /// How far the byte at `place` moved, modulo 2^64.
  [[nodiscard]] std::uint64_t shift(ElfPlace place) const {
    const auto found = moves_.find(place.section);
    if (found == moves_.end() || place.offset > file_.sections[place.section].size) return 0;
    return found->second.start(place.offset) - place.offset;
  }

  void move(const ElfSymbol& symbol) {
    if (!symbol.place || !moves_.contains(symbol.place->section)) return;
    auto entry = load<Elf64_Sym>(bytes_, symbol.file_offset);
    entry.st_value += shift(*symbol.place);
    const auto [section, start] = *symbol.place;
    const std::uint64_t size = file_.sections[section].size;
    if (symbol.size != 0 && start <= size && symbol.size <= size - start) {
      const AddressMap& moves = moves_.at(section);
      entry.st_size =
          std::max(moves.end(start + symbol.size), moves.start(start)) - moves.start(start);
    }
    store(bytes_, symbol.file_offset, entry);
  }

  /// What must be added to the relocation's addend for it to mean the same place.
  [[nodiscard]] std::uint64_t addend_change(const ElfRelocation& relocation) const {
    std::uint64_t change = 0;
    std::optional<ElfPlace> target = file_.target_of(relocation);
    // Such an addend also makes up for the field's distance from the s_getpc_b64.
    if (const ir::Fixup* pointer = pointer_at(module_, relocation.place)) {
      if (target) target->offset -= relocation.place.offset - pointer->base;
      change = shift(relocation.place) - shift({relocation.place.section, pointer->base - 4});
    } else if (target && relocation.type == R_AMDGPU_REL64) {
      // A descriptor's entry counts from 16 bytes before the field, and its function stays put.
      return 0;
    }
    if (target) change += shift(*target);
    if (target && relocation.symbol) change -= shift(*file_.symbols[*relocation.symbol].place);
    return change;
  }

  void move(const ElfRelocation& relocation) {
    auto entry = load<Elf64_Rel>(bytes_, relocation.file_offset);
    entry.r_offset += shift(relocation.place);
    store(bytes_, relocation.file_offset, entry);

    const std::uint64_t change = addend_change(relocation);
    if (change == 0) return;
    const std::uint64_t addend = static_cast<std::uint64_t>(relocation.addend) + change;
    if (relocation.has_addend_field) {
      store(bytes_, relocation.file_offset + offsetof(Elf64_Rela, r_addend), addend);
      return;
    }
    Bytes field;
    append(field, addend);
    const unsigned size = relocated_bytes(relocation.type);
    bytes_.replace(file_.sections[relocation.place.section].file_offset + relocation.place.offset +
                       shift(relocation.place),
                   size, field, 0, size);
  }

  const ElfFile& file_;
  const ir::Module& module_;
  Bytes bytes_{file_.bytes};
  SectionMoves moves_;
};

}  // namespace

Bytes write_code_object(const ElfFile& file, const ir::Module& edited, ir::WriteErrors& errors) {
  return Writer(file, edited).write(errors);
}

}  // namespace wavehone::formats
