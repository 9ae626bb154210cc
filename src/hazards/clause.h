// Adjacent memory instructions of one kind, which an XNACK replay repeats together.
#pragma once

#include <optional>
#include <vector>

#include "ir/module.h"

namespace wavehone::hazards {

/// Keeps only the latest reader and writer of each register, so its size is bounded.
class Clause {
 public:
  struct Write {
    mc::Register written;
    ir::Position writer;
    std::optional<ir::Position> reader;
  };

  void clear();
  void append(ir::Position at, const ir::Instruction& member);

  [[nodiscard]] std::optional<ir::Position> last() const { return last_; }
  [[nodiscard]] std::optional<ir::Position> last_but_one() const { return last_but_one_; }
  /// The latest member that writes a register, not counting the last member.
  [[nodiscard]] std::optional<ir::Position> earlier_load() const { return earlier_load_; }
  /// The latest write of a register that some member reads, or null.
  [[nodiscard]] const Write* latest_overlap() const;

 private:
  struct Read {
    mc::Register read;
    ir::Position reader;
  };

  void add_read(mc::Register read, ir::Position reader);
  void add_write(mc::Register written, ir::Position writer);

  // The latest come last.
  std::vector<Read> reads_;
  std::vector<Write> writes_;
  std::optional<ir::Position> last_;
  std::optional<ir::Position> last_but_one_;
  std::optional<ir::Position> earlier_load_;
  bool ends_with_load_ = false;
};

}  // namespace wavehone::hazards
