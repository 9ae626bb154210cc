// One loop's timing, in terms of the input and of the source that the input was compiled from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "driver/analyze/pressure.h"
#include "driver/analyze/recorded_run.h"
#include "driver/analyze/source_files.h"
#include "formats/dwarf/source_lines.h"
#include "timing/loop_analysis.h"

namespace wavehone::driver {

using timing::Cycle;
using timing::Stall;

struct FileLine {
  std::string file;
  unsigned line = 0;  ///< 0 if unknown

  friend auto operator<=>(const FileLine&, const FileLine&) = default;
};

struct ListedInstruction {
  timing::Step step;
  std::optional<std::uint32_t> offset;  ///< from the function's start; MIR has none
  FileLine input;
  FileLine source;  ///< by the line table or, if that has no line of the loop, the same as `input`
  std::string text;
  isa::Unit unit = isa::Unit::none;
  std::optional<std::size_t> waits_for;  ///< an index into the listing
  std::optional<isa::RegisterCounts> live;
  std::optional<timing::Observed> observed;
};

/// The sums over the instructions of one source line.
struct LineTotal {
  FileLine source;
  std::string text;  ///< empty if the file was not found
  std::size_t instructions = 0;
  Cycle issue = 0;
  Cycle stall = 0;
  Stall cause = Stall::none;                ///< of the largest part of `stall`
  std::optional<isa::RegisterCounts> live;  ///< the peak of each bank
};

struct LoopProfile {
  TripCounts trips;
  std::uint64_t lds_cycles = 0;  ///< of the listed instructions, over the whole run
  std::uint64_t lds_conflicts = 0;
};

struct LoopReport {
  /// Largest first, and without the causes that lose nothing.
  [[nodiscard]] std::vector<std::pair<Stall, Cycle>> losses() const;
  /// The unit that is saturated, or for which a wave loses most to other waves.
  [[nodiscard]] std::optional<isa::Unit> bounding_unit() const;
  /// What bounds a loop that has no such unit: its largest cause of loss or, if a wave spends
  /// most of a trip issuing, `Stall::none`.
  [[nodiscard]] Stall bounding_cause() const;
  [[nodiscard]] isa::Unit busiest_unit() const;
  [[nodiscard]] Cycle cycles() const { return static_cast<Cycle>(analysis.estimate.cycles); }
  /// `part` as a fraction of a trip.
  [[nodiscard]] double share(Cycle part) const;

  std::string label;
  FileLine input;                 ///< of its first instruction
  FileLine source;                ///< of its back edge, by the line table
  timing::LoopAnalysis analysis;  ///< its steps are in `listing`
  std::size_t instructions = 0;   ///< in one trip
  std::optional<isa::RegisterCounts> peak_live;
  std::optional<LoopProfile> profile;
  std::vector<ListedInstruction> longest_stalls;
  std::vector<ListedInstruction> listing;
  std::vector<LineTotal> lines;  ///< by file and line; empty if no instruction has a line
};

/// Not for several threads, as `Document::locate` is not.
class LoopReporter {
 public:
  /// `document` must outlive it.
  LoopReporter(const formats::Document& document, SourceFiles files);

  /// `profile` may be null. Leaves `LoopReport::profile` without trip counts.
  LoopReport report(const ir::Function& function, timing::LoopAnalysis analysis,
                    const RegisterPressure& pressure, const timing::Profile* profile);

 private:
  [[nodiscard]] ListedInstruction locate(const ir::Function& function,
                                         const timing::Step& step) const;
  std::vector<LineTotal> totals_by_line(const ir::Function& function, const LoopReport& loop);

  const formats::Document& document_;
  std::optional<formats::SourceLines> line_table_;
  SourceFiles files_;
};

}  // namespace wavehone::driver
