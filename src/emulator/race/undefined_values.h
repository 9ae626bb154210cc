// Taint tracking for values that were never set, with a lane mask for each register.
//
// The taint is coarse: it ignores that an AND or a shift may discard the unset bits. A tainted use
// is therefore only a suspect. The launch confirms a suspect by running again with other initial
// contents of registers and memory, and finding that the used value differs.
#pragma once

#include <span>
#include <vector>

#include "emulator/race/footprint.h"

namespace wavehone::emulator::race {

/// The first instruction that read an unset value.
struct Origin {
  enum class Source : std::uint8_t { a_register, lds, scratch, racing_load };

  const Footprint* reader = nullptr;  ///< null while the register holds its initial contents
  RegisterId id = 0;
  Source source = Source::a_register;
};

struct Taint {
  LaneMask lanes = 0;
  Origin origin;
};

class RegisterTaint {
 public:
  /// All registers are unset, but for those that the launch has written.
  RegisterTaint(const Wave& wave, std::span<const Register> initialised);

  /// All lanes or none, for a scalar register.
  [[nodiscard]] LaneMask lanes(RegisterId id) const { return lanes_[id]; }
  /// The union over `ids`, within `among`, as `reader` sees it.
  [[nodiscard]] Taint of(const Footprint& reader, std::span<const RegisterId> ids,
                         LaneMask among) const;

  /// Replaces the taint of the `written` lanes.
  void set(std::span<const RegisterId> ids, LaneMask written, const Taint& taint);
  /// Taints the results from the sources. Must be called before the instruction runs.
  void propagate(const Footprint& instruction, const Wave& wave);

 private:
  [[nodiscard]] Taint selected(const Footprint& select, const Wave& wave) const;

  std::vector<LaneMask> lanes_;  ///< by register
  std::vector<Origin> origins_;
};

/// The bytes of LDS, or of a wave's scratch, that hold set values.
class MemoryTaint {
 public:
  void reset(std::size_t bytes);

  [[nodiscard]] LaneMask tainted_lanes(const ByteRun& run) const;
  void write(const ByteRun& run, LaneMask tainted);

 private:
  [[nodiscard]] bool is_set(const ByteRun& run) const;
  void mark(const ByteRun& run, bool is_set);

  std::vector<std::uint64_t> is_set_;  ///< a bit for each byte
};

}  // namespace wavehone::emulator::race
