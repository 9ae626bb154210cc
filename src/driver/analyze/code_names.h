// What a report calls an instruction or a block.
#pragma once

#include <cstdint>
#include <string>

#include "formats/document.h"

namespace wavehone::driver {

inline std::uint32_t offset_in(const ir::Function& function, const ir::Instruction& instruction) {
  return instruction.source.offset - function.blocks.front().source.offset;
}

/// `document` must have a code object.
std::string disassemble(const formats::Document& document, const ir::Function& function,
                        const ir::Instruction& instruction);

/// The name by which the input branches to the block, or else a symbol at its address, or else a
/// place such as "kernel+0x40".
std::string label_of(const formats::Document& document, const ir::Function& function,
                     ir::BlockIndex block);

/// MIR as it is written. Machine code is disassembled, with a label as a branch's operand.
std::string listing_text(const formats::Document& document, const ir::Function& function,
                         ir::Position at);

}  // namespace wavehone::driver
