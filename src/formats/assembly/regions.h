// Divides a source into regions: runs of statements among which instructions may change places.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/assembly/source.h"

namespace wavehone::formats {

/// Every directive and label ends a region, except for those that only feed debug data (`.loc`,
/// `.file`, and temporary labels that only debug sections use) and those that expand text.
class Regions {
 public:
  explicit Regions(const Source& source);

  /// Regions are numbered in the order in which the assembler reads them.
  [[nodiscard]] std::uint32_t region_of(std::uint32_t statement) const {
    return regions_[statement];
  }

 private:
  std::vector<std::uint32_t> regions_;  ///< by statement
};

/// By step of the source's trace: whether it is assembled into a debug section.
std::vector<bool> debug_steps(const Source& source);

}  // namespace wavehone::formats
