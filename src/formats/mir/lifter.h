// From the body of a MIR function to the IR.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "formats/mir/yaml_reader.h"
#include "ir/module.h"

namespace wavehone::formats::mir {

struct RegisterName {
  std::string_view name;  ///< with its "%"
  std::string_view class_name;
  std::string_view type;     ///< such as "(s32)", which some keep from instruction selection
  bool is_declared = false;  ///< in the function's list of registers
};

/// `DBG_VALUE` or another `DBG_` instruction. The IR leaves them out.
struct DebugInstruction {
  std::string_view text;
  ir::BlockIndex block = 0;
  std::uint32_t next = 0;  ///< the index of the next instruction, or the block's end
  bool is_phi = false;
  bool is_bundled = false;
  std::vector<std::pair<std::string_view, mc::Register>> registers;  ///< with their text
};

/// The source text that printing a function needs, and that the IR does not hold.
struct Names {
  std::vector<std::string_view> instructions;      ///< by source index
  std::vector<RegisterName> registers{1};          ///< by virtual id
  std::vector<std::int64_t> blocks;                ///< their numbers, by index
  std::vector<std::string_view> opaque{"$noreg"};  ///< by identity
  /// Wherever the class of a virtual register is written, with its id.
  std::vector<std::pair<std::uint32_t, std::string_view>> class_places;
  std::vector<DebugInstruction> debug_instructions;
  std::int64_t next_number = 0;  ///< no register has this name, or a later one
};

/// Fills the blocks and the virtual registers of `function`. Throws `SyntaxError`.
Names read_body(const FunctionDocument& document, ir::Function& function);

}  // namespace wavehone::formats::mir
