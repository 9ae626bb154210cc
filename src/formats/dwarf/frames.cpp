#include "formats/dwarf/frames.h"

#include <llvm/BinaryFormat/Dwarf.h>

#include "formats/dwarf/frame_entries.h"

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

void move_description(Editor& editor, const Description& description) {
  editor.move_extent(description.start, description.length);
  const auto alignment = static_cast<Shift>(description.common.code_alignment);
  Address location = description.start.address;
  // A rule holds from the end of the instruction that brings it about, so it covers what is
  // inserted after that.
  const auto shift = [&] { return editor.shift_of(description.start.address, location).end; };
  for (Reader program = description.instructions; !program.at_end();) {
    const FrameInstruction instruction = read_frame_instruction(program, description.common);
    if (instruction.opcode == DW_CFA_set_loc) {
      location = instruction.location.address;
      editor.adjust(instruction.location, shift());
    } else if (instruction.opcode == DW_CFA_advance_loc) {
      const Shift before = shift();
      location.value += instruction.location.stored * description.common.code_alignment;
      const Shift growth = shift() - before;
      if (growth % alignment != 0) {
        fail("{} counts in steps of {} bytes, and cannot follow a move by {}",
             program.section().name, alignment, growth);
      }
      editor.adjust(instruction.location, growth / alignment);
    }
  }
}

}  // namespace

void move_frames(Editor& editor, Reader section) {
  for_each_description(section, [&](const Description& each) { move_description(editor, each); });
}

void move_frame_index(Editor& editor, Reader section) {
  constexpr unsigned address_size = 8;
  const std::uint8_t version = section.byte();
  if (version != 1) section.unsupported("version", version);
  const std::uint8_t frames_encoding = section.byte();
  const std::uint8_t count_encoding = section.byte();
  const std::uint8_t table_encoding = section.byte();
  if (count_encoding == DW_EH_PE_omit || table_encoding == DW_EH_PE_omit) return;

  read_number(section, frames_encoding, address_size);
  for (auto left = read_number(section, count_encoding, address_size).value(); left != 0; --left) {
    editor.move_address(read_pointer(section, table_encoding, address_size), Edge::start);
    read_number(section, table_encoding, address_size);  // the function's description
  }
}

}  // namespace wavehone::formats::dwarf
