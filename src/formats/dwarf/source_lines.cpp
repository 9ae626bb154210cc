#include "formats/dwarf/source_lines.h"

#include <algorithm>
#include <map>

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ELFObjectFile.h>

#include "mc/crash_recovery.h"

namespace wavehone::formats {

using PathKind = llvm::DILineInfoSpecifier::FileLineInfoKind;

SourceLines::SourceLines(const ElfFile& file) {
  // LLVM would allocate whatever size a compressed section claims.
  const auto is_compressed = [](const ElfSection& section) {
    return (section.flags & llvm::ELF::SHF_COMPRESSED) != 0;
  };
  if (file.find_section(".debug_line") == nullptr ||
      std::ranges::any_of(file.sections, is_compressed))
    return;
  bool is_valid = false;
  mc::run_guarded([&] { is_valid = read_tables(file); });
  if (!is_valid) spans_.clear();
  std::ranges::sort(spans_, {}, &Span::start);
}

bool SourceLines::read_tables(const ElfFile& file) {
  const auto object =
      llvm::expectedToOptional(llvm::object::ELF64LEObjectFile::create({file.bytes, ""}));
  if (!object) return false;
  bool is_valid = true;
  const auto on_error = [&](llvm::Error error) {
    is_valid &= !llvm::errorToBool(std::move(error));
  };
  const auto context =
      llvm::DWARFContext::create(*object, llvm::DWARFContext::ProcessDebugRelocations::Process,
                                 nullptr, "", llvm::consumeError, llvm::consumeError);
  llvm::DWARFDataExtractor data(context->getDWARFObj(), context->getDWARFObj().getLineSection(),
                                /*IsLittleEndian=*/true, /*AddressSize=*/0);
  const auto code_at = [&](llvm::object::SectionedAddress at) -> std::optional<ElfPlace> {
    std::optional<ElfPlace> place = file.is_relocatable ? std::nullopt : file.place_of(at.Address);
    if (at.SectionIndex < file.sections.size())
      place = {static_cast<std::uint32_t>(at.SectionIndex), at.Address};
    return place && file.sections[place->section].is_code() ? place : std::nullopt;
  };
  for (llvm::DWARFDebugLine::SectionParser parser(data, *context, context->normal_units());
       is_valid && !parser.done();) {
    const llvm::DWARFDebugLine::LineTable table = parser.parseNext(llvm::consumeError, on_error);
    std::map<std::uint64_t, std::size_t> path_of_file;
    for (const llvm::DWARFDebugLine::Sequence& sequence : table.Sequences) {
      // A linker leaves the sequence of a function that it drops, at an address outside the code.
      if (!code_at(table.Rows[sequence.FirstRowIndex].Address)) continue;
      for (unsigned index = sequence.FirstRowIndex; index + 1 < sequence.LastRowIndex; ++index) {
        const llvm::DWARFDebugLine::Row& row = table.Rows[index];
        const std::uint64_t end = table.Rows[index + 1].Address.Address;
        const std::optional<ElfPlace> start = code_at(row.Address);
        // Line 0 is compiler-generated code.
        if (!start || end <= row.Address.Address || row.Line == 0) continue;
        const auto [path, is_new] = path_of_file.try_emplace(row.File, paths_.size());
        if (is_new)
          table.getFileNameByIndex(row.File, "", PathKind::RelativeFilePath, paths_.emplace_back());
        if (!paths_[path->second].empty())
          spans_.push_back({*start, end - row.Address.Address, path->second, row.Line, row.Column});
      }
    }
  }
  return is_valid;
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
