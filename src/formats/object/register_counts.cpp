#include "formats/object/register_counts.h"

#include <algorithm>
#include <bit>
#include <map>
#include <string_view>

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/MathExtras.h>

#include "formats/object/descriptor.h"
#include "formats/object/metadata.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

/// A number in MessagePack that is to get a new value.
struct NumberPatch {
  PackedNumber old;
  unsigned value = 0;
  std::size_t size = 0;
};

std::size_t packed_size(unsigned value) { return value < 0x80 ? 1 : value < 0x100 ? 2 : 3; }

Bytes packed(unsigned value, std::size_t size) {
  Bytes bytes(size, '\0');
  bytes.back() = static_cast<char>(value);
  if (size > 1) bytes.front() = static_cast<char>(0xcc + std::countr_zero(size - 1));
  if (size > 2) bytes[size - 2] = static_cast<char>(value >> 8U);
  return bytes;
}

std::vector<NumberPatch> replacements_for(const KernelMetadata& entry, const ir::Function& kernel) {
  std::vector<NumberPatch> all;
  if (entry.vgpr_count)
    all.push_back({*entry.vgpr_count, total_to_state(kernel, entry.vgpr_count->value)});
  if (entry.agpr_count)
    all.push_back({*entry.agpr_count, kernel.kernel->new_register_counts->agprs});
  std::erase_if(all, [](const NumberPatch& each) { return each.value == each.old.value; });
  return all;
}

/// Sets the size of each replacement and updates `note_size`. A note that grows moves the sections
/// after it, and none may shrink, so a number may stay longer than it need be.
void choose_sizes(std::span<NumberPatch> replacements, std::size_t& note_size) {
  const std::size_t old_size = note_size;
  for (const bool may_shorten : {true, false}) {
    note_size = old_size;
    for (NumberPatch& each : replacements) {
      each.size = std::max(packed_size(each.value), may_shorten ? 0 : each.old.size);
      note_size += each.size - each.old.size;
    }
    if (align_up(note_size, 4) == align_up(old_size, 4)) return;
  }
}

class ResourceWriter {
 public:
  ResourceWriter(const ElfFile& file, std::span<const ir::Function> functions, Bytes& bytes,
                 ir::WriteErrors& errors)
      : file_(file), functions_(functions), bytes_(bytes), errors_(errors) {}

  GrownSections run() && {
    for (std::size_t index = 0; index < functions_.size(); ++index) {
      const ir::Function& function = functions_[index];
      if (!function.kernel) continue;
      if (function.kernel->new_register_counts) with_new_counts_[function.name] = index;
      if (function.kernel->new_register_counts || shortened_prefetch(function))
        store_descriptor(index);
    }
    if (!with_new_counts_.empty()) {
      for (std::uint32_t index = 0; index < file_.sections.size(); ++index) store_notes(index);
      for (const ElfSymbol& symbol : file_.symbols) store_symbol(symbol);
    }
    return std::move(grown_);
  }

 private:
  void store_descriptor(std::size_t index) {
    if (kernels_.empty()) {
      kernels_ = find_kernels(file_);
      for (const KernelSymbol& kernel : kernels_) by_name_.emplace(kernel.name, &kernel);
    }
    const ir::Function& function = functions_[index];
    const auto [named, end] = by_name_.equal_range(function.name);
    if (named == end || std::next(named) != end)
      return errors_.push_back({index, "its name does not identify its descriptor"});
    const KernelSymbol& own = *named->second;
    if (function.kernel->new_register_counts &&
        std::ranges::equal_range(kernels_, own.entry, {}, &KernelSymbol::entry).size() != 1)
      return errors_.push_back({index, "a descriptor under another name starts it"});

    const isa::Target& target = function.target();
    KernelDescriptor descriptor = own.descriptor;
    if (function.kernel->new_register_counts) {
      descriptor.set("vgpr_blocks", vgpr_blocks(function), target);
      descriptor.set("accum_blocks", llvm::divideCeil(function.kernel->registers.vgprs, 4) - 1,
                     target);
    }
    // Shared VGPRs are numbered from the end of a wave's own.
    if (descriptor.rsrc1 != own.descriptor.rsrc1 &&
        descriptor.get("shared_vgpr_count", target) != 0)
      return errors_.push_back({index, "it has shared VGPRs, whose numbers would change"});
    const std::optional<unsigned> lines = shortened_prefetch(function);
    if (lines && *lines < descriptor.get("inst_pref_size", target))
      descriptor.set("inst_pref_size", *lines, target);
    store(bytes_, file_.sections[own.place.section].file_offset + own.place.offset, descriptor);
  }

  void store_notes(std::uint32_t index) {
    const ElfSection& section = file_.sections[index];
    const std::vector<ElfNote> notes = metadata_notes(section);
    if (notes.empty()) return;
    Bytes contents;
    std::size_t copied = 0;
    for (const ElfNote& note : notes) {
      contents += section.contents.substr(copied, note.offset - copied);
      contents += with_new_counts(note);
      copied = note.offset + note.whole.size();
    }
    contents += section.contents.substr(copied);
    if (contents.size() == section.size) {
      bytes_.replace(section.file_offset, contents.size(), contents);
    } else {
      grown_[index] = std::move(contents);
    }
  }

  Bytes with_new_counts(const ElfNote& note) {
    std::vector<KernelMetadata> entries;
    try {
      entries = kernels_in(note);
    } catch (const Error& error) {
      for (const auto& [name, index] : with_new_counts_) errors_.push_back({index, error.what()});
    }
    std::size_t size = note.body.size();
    std::map<std::size_t, NumberPatch> by_offset;
    for (const KernelMetadata& entry : entries) {
      const auto found = with_new_counts_.find(entry.name);
      if (found == with_new_counts_.end()) continue;
      std::vector<NumberPatch> replacements = replacements_for(entry, functions_[found->second]);
      choose_sizes(replacements, size);
      for (const NumberPatch& each : replacements) by_offset[each.old.offset] = each;
    }
    if (by_offset.empty()) return Bytes(note.whole);

    Bytes body;
    std::size_t copied = 0;
    for (const auto& [offset, each] : by_offset) {
      body += note.body.substr(copied, offset - copied);
      body += packed(each.value, each.size);
      copied = offset + each.old.size;
    }
    body += note.body.substr(copied);
    body.resize(align_up(size, 4));
    Bytes head(note.whole.substr(0, note.whole.size() - align_up(note.body.size(), 4)));
    store(head, offsetof(Elf64_Nhdr, n_descsz), static_cast<std::uint32_t>(size));
    return head + body;
  }

  /// NAME.num_vgpr and NAME.num_agpr, which llc defines.
  void store_symbol(const ElfSymbol& symbol) {
    const bool is_vgprs = symbol.name.ends_with(".num_vgpr");
    if (!symbol.is_absolute || (!is_vgprs && !symbol.name.ends_with(".num_agpr"))) return;
    const auto found = with_new_counts_.find(symbol.name.substr(0, symbol.name.rfind('.')));
    if (found == with_new_counts_.end()) return;
    const isa::RegisterCounts counts = *functions_[found->second].kernel->new_register_counts;
    const std::uint64_t value = is_vgprs ? counts.vgprs : counts.agprs;
    store(bytes_, symbol.file_offset + offsetof(Elf64_Sym, st_value), value);
  }

  const ElfFile& file_;
  std::span<const ir::Function> functions_;
  Bytes& bytes_;
  ir::WriteErrors& errors_;
  std::vector<KernelSymbol> kernels_;  ///< found on need
  std::multimap<std::string_view, const KernelSymbol*> by_name_;
  std::map<std::string_view, std::size_t> with_new_counts_;  ///< indices of functions, by name
  GrownSections grown_;
};

}  // namespace

unsigned total_to_state(const ir::Function& kernel, unsigned old) {
  const isa::Target& target = kernel.target();
  const unsigned granule = isa::descriptor_granule(target);
  const unsigned needed = isa::vector_total(target, kernel.kernel->new_register_counts.value());
  const unsigned allocated = isa::vector_total(target, kernel.kernel->registers);
  const bool has_spare = align_up(needed, granule) < allocated;
  return has_spare && align_up(old, granule) == allocated ? old : needed;
}

unsigned total_to_allocate(const ir::Function& kernel, unsigned old) {
  const isa::Target& target = kernel.target();
  const isa::RegisterCounts registers = kernel.kernel->registers;
  const unsigned granule = isa::descriptor_granule(target);
  const unsigned allocated = isa::vector_total(target, registers);
  const unsigned stated = total_to_state(kernel, old);
  // The assembler refuses an `accum_offset` past the total.
  const bool reaches_agprs =
      !target.has(isa::Feature::unified_register_file) || align_up(stated, 4) >= registers.vgprs;
  return reaches_agprs && align_up(stated, granule) >= allocated ? stated : allocated;
}

unsigned vgpr_blocks(const ir::Function& kernel) {
  const isa::Target& target = kernel.target();
  return llvm::divideCeil(isa::vector_total(target, kernel.kernel->registers),
                          isa::descriptor_granule(target)) -
         1;
}

std::optional<unsigned> shortened_prefetch(const ir::Function& kernel) {
  constexpr unsigned line_bytes = 128;
  if (!kernel.kernel || kernel.kernel->prefetch_lines == 0 || !kernel.is_edited()) return {};
  const auto lines_for = [](std::uint64_t bytes) {
    return align_up(bytes, line_bytes) / line_bytes;
  };
  const auto last = std::ranges::find(kernel.blocks.rbegin(), kernel.blocks.rend(),
                                      ir::Block::Kind::code, &ir::Block::kind);
  const std::uint64_t old_size = last->source.end() - kernel.blocks.front().source.offset;
  const std::uint64_t lines = lines_for(kernel.code_size());
  if (lines >= lines_for(old_size) || lines >= kernel.kernel->prefetch_lines) return {};
  return static_cast<unsigned>(lines);
}

GrownSections store_resources(const ElfFile& file, std::span<const ir::Function> functions,
                              Bytes& bytes, ir::WriteErrors& errors) {
  return ResourceWriter(file, functions, bytes, errors).run();
}

bool states_resources(const ElfFile& file, const ir::Function& kernel) {
  Bytes bytes(file.bytes);
  ir::WriteErrors errors;
  return store_resources(file, {&kernel, 1}, bytes, errors).empty() && errors.empty() &&
         bytes == file.bytes;
}

}  // namespace wavehone::formats
