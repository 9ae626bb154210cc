// The tables in isa/ list opcodes as words in strings, so a misspelt word silently matches nothing.
// This test reads those strings from the sources, and so covers new tables too.
#include <filesystem>
#include <fstream>
#include <set>
#include <string>

#include <gtest/gtest.h>
#include <llvm/ADT/StringExtras.h>

#include "isa/names.h"
#include "mc/opcode_table.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

/// LLVM's opcodes. MIR for any target may name any of them.
class Names {
 public:
  Names() {
    for (unsigned number = 0; number < mc::opcode_count(); ++number) {
      const std::string_view name = mc::name_of(static_cast<mc::OpcodeId>(number));
      whole_.insert({name, stem_of(name), operation_of(name)});
      units_.insert(name.substr(0, name.find('_') + 1));
      text_.append(name).append(" ");
    }
  }

  /// A word that starts as opcodes do must be a whole name, unless the code uses it as a part. Any
  /// other word, such as the type "F32", must be a part of a name.
  [[nodiscard]] bool matches(std::string_view word, bool is_part) const {
    if (whole_.contains(word)) return true;
    const std::string_view unit = word.substr(0, word.find('_') + 1);
    return (is_part || unit.empty() || !units_.contains(unit)) && contains(text_, word);
  }

 private:
  std::set<std::string_view> whole_;
  std::set<std::string_view> units_;  ///< "V_", "DS_" and so on
  std::string text_;
};

/// The upper-case words in the string literals of one line of C++.
std::vector<std::string_view> words_in(std::string_view line) {
  std::vector<std::string_view> words;
  const std::vector<std::string_view> pieces = split(line.substr(0, line.find("//")), '"');
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    const auto quotes = std::count(line.begin(), pieces[index].begin(), '"');
    if (quotes % 2 == 0 || contains(pieces[index], "{}")) continue;
    const std::vector<std::string_view> own = split(pieces[index], ' ');
    const auto is_name = [](std::string_view word) {
      return llvm::isUpper(word[word.size() > 1 && word[0] == '_' ? 1 : 0]);
    };
    if (std::ranges::all_of(own, is_name)) words.insert(words.end(), own.begin(), own.end());
  }
  return words;
}

TEST(NameLists, EveryWordNamesAnOpcode) {
  const Names names;
  EXPECT_FALSE(names.matches("V_ADD_F3", false));
  EXPECT_FALSE(names.matches("DWORDX5", false));
  unsigned count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(ISA_SOURCE_DIR)) {
    std::ifstream file(entry.path());
    // These strings are the names of hardware registers and of classes of MFMAs.
    bool is_other_table = false;
    for (std::string line; std::getline(file, line);) {
      is_other_table = contains(line, "<HardwareRegister>") || (is_other_table && line != "});");
      if (is_other_table || contains(line, "case ")) continue;
      const bool is_part = contains(line, "_with(") || contains(line, "contains(") ||
                           contains(line, "prefix") || contains(line, "\"}) {");
      for (const std::string_view word : words_in(line)) {
        EXPECT_TRUE(names.matches(word, is_part)) << entry.path().filename() << ": " << word;
        ++count;
      }
    }
  }
  EXPECT_GT(count, 700U);
}

}  // namespace
}  // namespace wavehone::isa
