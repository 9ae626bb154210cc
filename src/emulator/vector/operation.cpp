#include "emulator/vector/operation.h"

#include <algorithm>
#include <cmath>

#include <llvm/ADT/StringMap.h>

#include "support/text.h"

namespace wavehone::emulator::vector {
namespace {

using Index = llvm::StringMap<const Operation*>;

Index index_of(std::initializer_list<std::span<const Operation>> tables) {
  Index index;
  for (const std::span<const Operation> table : tables) {
    for (const Operation& row : table) {
      for (const std::string_view name : split(row.names, ' ')) index.try_emplace(name, &row);
    }
  }
  return index;
}

/// The type that a suffix such as "F32" names.
Type type_named(std::string_view suffix) {
  using enum Type::Kind;
  if (suffix == "BF16") return types::bf16;
  const char letter = suffix.front();
  const Type::Kind kind = letter == 'F'   ? floating
                          : letter == 'I' ? signed_int
                          : letter == 'U' ? unsigned_int
                                          : raw;
  return {kind, suffix.ends_with("16") ? 16U : suffix.ends_with("32") ? 32U : 64U};
}

}  // namespace

std::optional<Operation> find_operation(std::string_view name) {
  static const Index conditions = index_of({comparisons()});
  static const Index scaled = index_of({scaled_conversions()});
  static const Index others =
      index_of({integer_operations(), bit_operations(), float_operations(), min_max_operations(),
                division_operations(), conversion_operations(), dot_operations()});
  constexpr std::string_view scaling = "CVT_SCALEF32_";
  const Operation* row = name.starts_with("CMP")     ? conditions.lookup(split(name, '_').at(1))
                         : name.starts_with(scaling) ? scaled.lookup(name.substr(scaling.size()))
                                                     : others.lookup(name);
  if (row == nullptr) return {};

  Operation operation = *row;
  const auto fill = [&](Type& type) {
    if (type.is(Type::Kind::named)) type = type_named(name.substr(name.rfind('_') + 1));
  };
  fill(operation.signature.result);
  std::ranges::for_each(operation.signature.sources, fill);
  return operation;
}

Integer saturate(Integer value, Type type) {
  if (type.is(Type::Kind::unsigned_int)) return std::clamp<Integer>(value, 0, ones(type.bits));
  if (!type.is(Type::Kind::signed_int)) return value;
  return std::clamp(value, ~ones(type.bits - 1), ones(type.bits - 1));
}

Integer truncate(double value, Type type) {
  if (std::isnan(value)) return 0;
  return saturate(static_cast<std::int64_t>(std::clamp(value, -0x1p62, 0x1p62)), type);
}

}  // namespace wavehone::emulator::vector
