// Strips the bulk of a MIR file before LLVM's YAML parser reads it: bodies, register lists and
// settings, recognised line by line in the form that `llc` prints. Parsing them as YAML would make
// a job without the proof more than half as long again.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/mir/yaml_reader.h"

namespace wavehone::formats::mir {

/// Text in any other form stays, and so does the first line of each block scalar.
class YamlPrefilter {
 public:
  /// `wanted_keys` names the settings that must stay, with spaces between them.
  YamlPrefilter(std::string_view file, std::string_view wanted_keys);

  [[nodiscard]] std::string_view text() const { return text_; }

  /// Maps a part of the filtered text to the file, including what was removed inside or after it.
  [[nodiscard]] std::string_view in_file(std::string_view part) const;

  /// The register declarations that were removed after `key`, a part of the file.
  std::vector<DeclaredRegister> take_registers_after(std::string_view key);

 private:
  struct Cut {
    std::size_t at = 0;       ///< in the filtered text
    std::size_t skipped = 0;  ///< the bytes removed by this cut and all earlier cuts
  };

  std::size_t skip_block(std::size_t start);
  std::size_t skip_registers(std::string_view key, std::size_t start);
  std::size_t skip_settings(std::string_view first, std::size_t start,
                            std::string_view wanted_keys);
  void leave_out(std::size_t start, std::size_t end);

  std::string_view file_;
  std::string text_;
  std::size_t copied_ = 0;
  std::vector<Cut> cuts_{1};
  std::map<const char*, std::vector<DeclaredRegister>> registers_;
};

}  // namespace wavehone::formats::mir
