#include "mc/asm/output_limits.h"

#include <algorithm>

#include <llvm/MC/MCAssembler.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCSection.h>
#include <llvm/Support/MathExtras.h>

namespace wavehone::mc {

void LimitedStreamer::Totals::add(std::uint64_t size, const llvm::MCSection& section,
                                  bool is_filler) {
  bytes = llvm::SaturatingAdd(bytes, size);
  if (is_filler) filler = llvm::SaturatingAdd(filler, size);
  if (section.isText()) data_in_code = llvm::SaturatingAdd(data_in_code, size);
}

void LimitedStreamer::check_layout() {
  using llvm::MCFragment;
  Totals totals = stored_;
  for (const llvm::MCSection& section : getAssembler()) {
    if (section.isBssSection()) continue;
    for (const MCFragment& fragment : section) {
      const MCFragment::FragmentType kind = fragment.getKind();
      if (kind != MCFragment::FT_Align && kind != MCFragment::FT_Fill && kind != MCFragment::FT_Org)
        continue;
      totals.add(getAssembler().computeFragmentSize(fragment) - fragment.getFixedSize(), section,
                 true);
    }
  }
  limits::data_in_code.require(totals.data_in_code);
  limits::filler_size.require(totals.filler);
}

void LimitedStreamer::emitBytes(llvm::StringRef data) {
  if (!is_filling_) count(data.size(), Source::literal);
  MCELFStreamer::emitBytes(data);
}

void LimitedStreamer::emitValueImpl(const llvm::MCExpr* value, unsigned size, llvm::SMLoc place) {
  count(size, Source::literal);
  MCELFStreamer::emitValueImpl(value, size, place);
}

void LimitedStreamer::emitFill(const llvm::MCExpr& size, std::uint64_t value, llvm::SMLoc place) {
  if (!getCurrentSectionOnly()->isBssSection()) count(known_amount(size), Source::deferred_fill);
  MCELFStreamer::emitFill(size, value, place);
}

void LimitedStreamer::emitFill(const llvm::MCExpr& copies, std::int64_t size, std::int64_t value,
                               llvm::SMLoc place) {
  if (size <= 0) return;
  const auto bytes = llvm::SaturatingMultiply<std::uint64_t>(known_amount(copies), size);
  count(bytes, Source::stored_fill);
  is_filling_ = true;
  MCELFStreamer::emitFill(copies, size, value, place);
  is_filling_ = false;
}

void LimitedStreamer::emitValueToAlignment(llvm::Align alignment, std::int64_t fill,
                                           std::uint8_t fill_size, unsigned max_bytes) {
  // Each section is padded to its largest alignment, in the file and in LLVM's memory.
  const std::uint64_t so_far = getCurrentSectionOnly()->getAlign().value();
  count(std::max(alignment.value(), so_far) - so_far, Source::deferred_fill);
  MCELFStreamer::emitValueToAlignment(alignment, fill, fill_size, max_bytes);
}

void LimitedStreamer::changeSection(llvm::MCSection* section, std::uint32_t subsection) {
  require(limits::subsection_number, subsection);  // LLVM searches them linearly
  MCELFStreamer::changeSection(section, subsection);
}

llvm::Expected<unsigned> LimitedStreamer::tryEmitDwarfFileDirective(
    unsigned number, llvm::StringRef folder, llvm::StringRef name,
    std::optional<llvm::MD5::MD5Result> checksum, std::optional<llvm::StringRef> source,
    unsigned unit) {
  require(limits::file_number, number);
  return MCELFStreamer::tryEmitDwarfFileDirective(number, folder, name, checksum, source, unit);
}

bool LimitedStreamer::emitCVFileDirective(unsigned number, llvm::StringRef name,
                                          llvm::ArrayRef<std::uint8_t> checksum, unsigned kind) {
  require(limits::codeview_number, std::uint64_t{number - 1} + 1);  // 2^32 arrives as 0
  return MCELFStreamer::emitCVFileDirective(number, name, checksum, kind);
}

bool LimitedStreamer::emitCVFuncIdDirective(unsigned number) {
  require(limits::codeview_number, number);
  return MCELFStreamer::emitCVFuncIdDirective(number);
}

bool LimitedStreamer::emitCVInlineSiteIdDirective(unsigned number, unsigned caller, unsigned file,
                                                  unsigned line, unsigned column,
                                                  llvm::SMLoc place) {
  require(limits::codeview_number, number);
  return MCELFStreamer::emitCVInlineSiteIdDirective(number, caller, file, line, column, place);
}

std::uint64_t LimitedStreamer::known_amount(const llvm::MCExpr& amount) {
  std::int64_t value = 0;
  const bool is_known = amount.evaluateAsAbsolute(value, getAssemblerPtr());
  return is_known && value > 0 ? static_cast<std::uint64_t>(value) : 0;
}

void LimitedStreamer::require(const Limit& limit, std::uint64_t amount) const {
  if (sources_ != nullptr) sources_->require(limit, amount);
}

void LimitedStreamer::count(std::uint64_t size, Source source) {
  const llvm::MCSection& section = *getCurrentSectionOnly();
  known_.add(size, section, source != Source::literal);
  if (source != Source::deferred_fill) stored_.add(size, section, source != Source::literal);
  require(limits::data_in_code, known_.data_in_code);
  require(limits::filler_size, known_.filler);
  require(limits::object_size, known_.bytes);
}

}  // namespace wavehone::mc
