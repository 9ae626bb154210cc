// Enforces the limits on what a source emits. A few bytes of text can ask for gigabytes.
#pragma once

#include <cstdint>
#include <optional>

#include <llvm/MC/MCELFStreamer.h>

#include "mc/asm/source_manager.h"

namespace wavehone::mc {

/// Throws `LimitError` at a directive whose size is known while parsing, or else after layout.
class LimitedStreamer : public llvm::MCELFStreamer {
 public:
  using MCELFStreamer::MCELFStreamer;

  /// Nothing is limited before this call.
  void attach(SourceManager& sources) { sources_ = &sources; }

  /// Call between layout and writing. Only layout knows the size of alignment, of `.org` and of
  /// `.space end - start`.
  void check_layout();

  void emitBytes(llvm::StringRef data) override;
  void emitValueImpl(const llvm::MCExpr* value, unsigned size, llvm::SMLoc place) override;
  using MCELFStreamer::emitFill;
  void emitFill(const llvm::MCExpr& size, std::uint64_t value, llvm::SMLoc place) override;
  void emitFill(const llvm::MCExpr& copies, std::int64_t size, std::int64_t value,
                llvm::SMLoc place) override;
  void emitValueToAlignment(llvm::Align alignment, std::int64_t fill, std::uint8_t fill_size,
                            unsigned max_bytes) override;
  void changeSection(llvm::MCSection* section, std::uint32_t subsection) override;

  // LLVM keeps files and functions in arrays that are indexed by these numbers.
  llvm::Expected<unsigned> tryEmitDwarfFileDirective(unsigned number, llvm::StringRef folder,
                                                     llvm::StringRef name,
                                                     std::optional<llvm::MD5::MD5Result> checksum,
                                                     std::optional<llvm::StringRef> source,
                                                     unsigned unit) override;
  bool emitCVFileDirective(unsigned number, llvm::StringRef name,
                           llvm::ArrayRef<std::uint8_t> checksum, unsigned kind) override;
  bool emitCVFuncIdDirective(unsigned number) override;
  bool emitCVInlineSiteIdDirective(unsigned number, unsigned caller, unsigned file, unsigned line,
                                   unsigned column, llvm::SMLoc place) override;

 protected:
  [[nodiscard]] SourceManager* sources() const { return sources_; }

  /// 0 if it is negative, or depends on the layout.
  std::uint64_t known_amount(const llvm::MCExpr& amount);

 private:
  /// LLVM stores the bytes of `.fill` at once, and leaves those of `.space` to layout.
  enum class Source : std::uint8_t { literal, stored_fill, deferred_fill };

  struct Totals {
    void add(std::uint64_t size, const llvm::MCSection& section, bool is_filler);

    std::uint64_t bytes = 0;
    std::uint64_t filler = 0;
    std::uint64_t data_in_code = 0;
  };

  void require(const Limit& limit, std::uint64_t amount) const;
  /// Adds `size` bytes of the current section to the totals, and checks the totals' limits.
  void count(std::uint64_t size, Source source);

  SourceManager* sources_ = nullptr;
  Totals stored_;
  Totals known_;  ///< `stored_`, and the deferred fills whose size is known
  bool is_filling_ = false;
};

}  // namespace wavehone::mc
