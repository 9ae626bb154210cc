// Finds for each encoding a text that assembles to the same bytes.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/disasm/dialect.h"
#include "mc/codec.h"
#include "support/bytes.h"

namespace wavehone::formats::disasm {

struct InstructionText {
  /// The text with `expression` for its open operand.
  [[nodiscard]] std::string with(std::string_view expression) const;

  std::string text;
  std::size_t open_at = 0;  ///< where the open operand was cut out of `text`
  bool is_exact = false;    ///< if not, `text` is only good for a comment
};

class ExactPrinter {
 public:
  /// The operand that is left for an expression to fill.
  enum class Open : std::uint8_t { none, literal, long_literal, branch };

  explicit ExactPrinter(const Dialect& dialect) : dialect_(dialect) {}

  /// The result is complete after `verify`.
  const InstructionText& request(const mc::Codec& codec, ByteView code, mc::VgprHighBits high_bits,
                                 Open open);

  /// Assembles every text, to learn which texts reproduce their bytes.
  void verify();

 private:
  struct Key {
    friend auto operator<=>(const Key&, const Key&) = default;

    Bytes code;  ///< with 0 for the open operand
    mc::VgprHighBits high_bits;
    Open open;
  };
  using Texts = std::map<Key, InstructionText>;

  void verify(std::vector<Texts::value_type*> batch) const;

  const Dialect& dialect_;
  Texts texts_;
};

}  // namespace wavehone::formats::disasm
