// A MIR file without its bulk. LLVM's YAML parser takes longer over bodies, lists of registers
// and settings than all our passes take, and as `llc` prints them they can be told by their lines.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/mir/yaml_reader.h"

namespace wavehone::formats::mir {

/// Whatever is written in another way stays in, and so does the first line of each block of text.
class Digest {
 public:
  /// `wanted_keys` names the settings that must stay, with spaces between them.
  Digest(std::string_view file, std::string_view wanted_keys);

  [[nodiscard]] std::string_view text() const { return text_; }

  /// The same part of the file, with what was left out of it or after it.
  [[nodiscard]] std::string_view in_file(std::string_view part) const;

  /// Those that were left out after `key`, a part of the file.
  std::vector<DeclaredRegister> take_registers_after(std::string_view key);

 private:
  struct Cut {
    std::size_t at = 0;       ///< in the digest
    std::size_t skipped = 0;  ///< by this one and all before it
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
