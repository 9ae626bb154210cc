// What each pass did to a document, and what it nearly did.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/document.h"
#include "passes/remarks.h"

namespace wavehone::driver {

struct Remark {
  std::string pass;
  bool is_applied = false;
  Location location;
  std::string message;
};

class RemarkLog {
 public:
  explicit RemarkLog(const formats::Document& input) : input_(input) {}

  /// Notes each instruction that `pass` changed, added or removed on its way from `before` to
  /// `after`.
  void add_rewrites(std::string_view pass, const ir::Module& before, const ir::Module& after);
  /// Leaves out those at an instruction that `result` no longer has.
  void add_near_misses(const passes::Remarks& remarks, const ir::Module& result);

  /// In program order.
  [[nodiscard]] std::vector<Remark> finish() const;

 private:
  struct Entry {
    std::size_t function;
    std::uint32_t origin;
    std::size_t sequence;
    Remark remark;
  };

  void add(std::size_t function, std::uint32_t origin, std::string_view pass, bool is_applied,
           std::string message);
  void add_rewrites(std::string_view pass, std::size_t function, const ir::Block& before,
                    const ir::Block& after);
  [[nodiscard]] Location locate(std::size_t function, std::uint32_t origin) const;

  const formats::Document& input_;
  std::vector<Entry> entries_;
};

}  // namespace wavehone::driver
