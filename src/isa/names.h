// The parts of LLVM's opcode names, by which the tables find their rows.
#pragma once

#include <array>
#include <initializer_list>
#include <string_view>

#include "support/text.h"

namespace wavehone::isa {

constexpr std::string_view without_suffixes(std::string_view name,
                                            std::initializer_list<std::string_view> suffixes) {
  for (const std::string_view suffix : suffixes) {
    if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
  }
  return name;
}

/// "V_ADD_F16_t16_e64_dpp" has the stem "V_ADD_F16_t16".
constexpr std::string_view stem_of(std::string_view name) {
  return without_suffixes(name, {"_sdwa", "_dpp", "_e32", "_e64"});
}

/// ... and the operation "V_ADD_F16": LLVM writes variants in lower case.
constexpr std::string_view operation_of(std::string_view name) {
  for (std::size_t at = 0; at + 1 < name.size(); ++at) {
    if (name[at] == '_' && name[at + 1] >= 'a' && name[at + 1] <= 'z') return name.substr(0, at);
  }
  return name;
}

/// A table row: the value of a column for the operations in a list, which spaces separate.
template <typename Value>
struct NameRow {
  Value value;
  std::string_view operations;
};

/// The value of the first row that lists `operation`, or else the default value.
template <typename Value, std::size_t Size>
Value look_up(const std::array<NameRow<Value>, Size>& table, std::string_view operation) {
  for (const auto& [value, operations] : table) {
    if (has_word(operations, operation)) return value;
  }
  return {};
}

}  // namespace wavehone::isa
