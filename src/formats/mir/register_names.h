// Numbers the virtual registers of one MIR function, and learns their classes.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "formats/mir/lifter.h"
#include "formats/mir/parser.h"
#include "support/index_table.h"

namespace wavehone::formats::mir {

/// `llc` declares many that no instruction names any more. Those get no id. Throws `SyntaxError`.
class RegisterReader {
 public:
  RegisterReader(std::span<const DeclaredRegister> declared, ir::Function& function, Names& names);

  /// Returns the id of the virtual register that `operand` names.
  std::uint32_t read(const OperandSyntax& operand);

 private:
  struct Entry {
    std::string_view name;
    const DeclaredRegister* declared = nullptr;
    std::uint32_t id = 0;
  };

  Entry& entry_for(std::string_view name);
  void set_class(std::uint32_t id, std::string_view name);

  ir::Function& function_;
  Names& names_;
  IndexTable table_;
  std::vector<Entry> entries_{1};  ///< the table has no index 0
};

}  // namespace wavehone::formats::mir
