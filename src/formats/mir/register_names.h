// Numbers the virtual registers of one MIR function, and learns their classes.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <llvm/ADT/DenseMap.h>

#include "formats/mir/lifter.h"
#include "formats/mir/parser.h"

namespace wavehone::formats::mir {

/// `llc` declares many registers that no instruction names; they get no id. Throws `SyntaxError`.
class RegisterReader {
 public:
  RegisterReader(std::span<const DeclaredRegister> declared, ir::Function& function, Names& names);

  /// Returns the id of the virtual register that `operand` names.
  std::uint32_t read(const OperandSyntax& operand);

 private:
  struct Entry {
    const DeclaredRegister* declared = nullptr;
    std::uint32_t id = 0;
  };

  Entry& entry_for(std::string_view name);
  void set_class(std::uint32_t id, std::string_view name);

  ir::Function& function_;
  Names& names_;
  llvm::DenseMap<llvm::StringRef, Entry> entries_;  ///< by name
};

}  // namespace wavehone::formats::mir
