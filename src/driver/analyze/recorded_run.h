// The JSON report of `run --profile`, read back for `analyze --profile`.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "analysis/loops.h"
#include "formats/document.h"
#include "timing/loop_path.h"

namespace wavehone::driver {

struct TripCounts {
  double per_wave = 0;
  double per_entry = 0;  ///< each time that the loop is entered
};

class RecordedRun {
 public:
  /// Throws `Error`, naming the file, if `text` is no such report.
  RecordedRun(std::string name, ByteView text);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& kernel() const { return kernel_; }

  [[nodiscard]] bool has_kernel_in(const formats::Document& document) const;
  /// Why the run was not one of this document's code, if it was not. The document has its kernel.
  [[nodiscard]] std::optional<std::string> difference_from(const formats::Document& document) const;

  /// Null if the function never ran.
  [[nodiscard]] const timing::Profile* profile_of(const ir::Function& function) const;
  /// `function` must have a profile.
  [[nodiscard]] TripCounts trips_of(const analysis::Loop& loop, const ir::Function& function) const;

 private:
  /// All by the instruction's offset from the start of its function.
  struct FunctionRecord {
    timing::Profile profile;
    std::map<std::uint32_t, std::string> texts;
    std::map<std::uint32_t, std::uint64_t> taken;
  };

  void read(ByteView text);

  std::string name_;
  std::string kernel_;
  std::string processor_;
  std::uint64_t wave_size_ = 0;
  std::uint64_t waves_ = 0;
  std::map<std::string, FunctionRecord> functions_;
};

}  // namespace wavehone::driver
