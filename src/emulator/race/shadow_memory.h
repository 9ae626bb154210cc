// Shadow memory: for each line of LDS or of global memory, the accesses that some wave is not yet
// ordered after. All of those accesses are kept, so a race shows in whichever order the waves run.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>

#include "emulator/race/happens_before.h"

namespace wavehone::emulator::race {

inline constexpr unsigned line_bytes = 64;
/// One bit for each byte of a line.
using ByteMask = std::uint64_t;

/// Calls `visit` with the number of each line that `run` touches, and the bytes there.
template <typename Visit>
void for_each_line(const ByteRun& run, Visit visit) {
  const std::uint64_t end = run.address + run.size;
  for (std::uint64_t at = run.address; at < end;) {
    const std::uint64_t size = std::min(end - at, line_bytes - at % line_bytes);
    visit(at / line_bytes, ~ByteMask{0} >> (line_bytes - size) << at % line_bytes);
    at += size;
  }
}

/// The part of an access that lies in one line.
struct AccessRecord {
  [[nodiscard]] Event event() const { return {time, wave, timeline}; }
  [[nodiscard]] unsigned lane_at(unsigned byte) const {
    return first_lane + (byte + phase - std::countr_zero(span)) / lane_bytes;
  }

  ByteMask bytes = 0;        ///< `span`, less the bytes for which a later record stands
  ByteMask overwritten = 0;  ///< of a write: bytes that have had another value since
  ByteMask span = 0;
  const Footprint* access = nullptr;
  Time time = 0;
  std::uint8_t wave = 0;
  Timeline timeline = 0;
  Ordering ordering = Ordering::plain;
  std::uint8_t first_lane = 0;
  std::uint8_t lane_bytes = 1;
  std::uint8_t phase = 0;  ///< how many bytes of the first lane lie in the previous line
};

struct Race {
  std::uint64_t address = 0;
  unsigned lane = 0;
  AccessRecord earlier;
  bool earlier_writes = false;
  bool is_replicated = false;  ///< the writing wave has made the same read, of the same byte
};

class ShadowMemory {
 public:
  explicit ShadowMemory(Space space) : space_(space) {}

  /// Forgets all accesses.
  void reset(HappensBefore& order);
  /// Lets each line drop its retired accesses when it is next touched.
  void start_epoch() { ++epoch_; }

  /// Checks the runs against the recorded accesses, then records them if `is_recorded`. `model`
  /// describes the access.
  std::optional<Race> access(const Transfer& transfer, const AccessRecord& model, bool is_recorded);

 private:
  using Records = llvm::SmallVector<AccessRecord, 1>;

  struct Line {
    ByteMask read = 0;  ///< the union of `reads`
    ByteMask written = 0;
    std::uint64_t epoch = 0;
    Records reads;
    Records writes;
  };

  static constexpr unsigned page_lines = 64;
  using Page = std::array<Line, page_lines>;

  Line& line_at(std::uint64_t number);
  Page& page_at(std::uint64_t number);
  void drop_retired(Line& line) const;

  void synchronise(const Line& line, const AccessRecord& access, bool is_write);
  [[nodiscard]] bool is_unordered(const AccessRecord& earlier, const AccessRecord& access) const;
  [[nodiscard]] std::optional<Race> check_read(const Line& line, const AccessRecord& read) const;
  std::optional<Race> check_write(Line& line, const AccessRecord& write, ByteMask changed) const;

  Space space_;
  HappensBefore* order_ = nullptr;
  llvm::DenseMap<std::uint64_t, Page*> pages_;
  std::vector<std::unique_ptr<Page>> pool_;  ///< the pages in use come first
  std::uint64_t last_number_ = 0;
  Page* last_page_ = nullptr;
  std::uint64_t epoch_ = 0;
  std::uint64_t first_epoch_ = 0;  ///< of this workgroup
};

}  // namespace wavehone::emulator::race
