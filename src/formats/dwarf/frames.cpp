// Updates call frame information: .debug_frame, .eh_frame and its index, .eh_frame_hdr.
#include <llvm/BinaryFormat/Dwarf.h>

#include "formats/dwarf/frame_entries.h"
#include "formats/dwarf/section_updates.h"

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

void move_fde(Editor& editor, const Fde& fde) {
  editor.move_extent(fde.start, fde.length);
  const auto alignment = static_cast<Shift>(fde.cie.code_alignment);
  Address location = fde.start.address;
  // A rule holds from the end of the instruction that causes it, so the rule also covers code that
  // is inserted after that instruction.
  const auto shift = [&] { return editor.shift_of(fde.start.address, location).end; };
  for (Reader program = fde.instructions; !program.at_end();) {
    const FrameInstruction instruction = read_frame_instruction(program, fde.cie);
    if (instruction.opcode == DW_CFA_set_loc) {
      location = instruction.location.address;
      editor.adjust(instruction.location, shift());
    } else if (instruction.opcode == DW_CFA_advance_loc) {
      const Shift before = shift();
      location.value += instruction.location.stored * fde.cie.code_alignment;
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
  for_each_fde(section, [&](const Fde& each) { move_fde(editor, each); });
}

void move_frame_index(Editor& editor, Reader section) {
  constexpr unsigned address_size = 8;
  const std::uint8_t version = section.byte();
  if (version != 1) section.unsupported("version", version);
  const std::uint8_t frames_encoding = section.byte();
  const std::uint8_t count_encoding = section.byte();
  const std::uint8_t table_encoding = section.byte();
  const auto move_pointer = [&](std::uint8_t encoding) {
    editor.move_address(read_pointer(section, encoding, address_size), Edge::start);
  };
  if (frames_encoding != DW_EH_PE_omit) move_pointer(frames_encoding);
  if (count_encoding == DW_EH_PE_omit || table_encoding == DW_EH_PE_omit) return;

  for (auto left = read_number(section, count_encoding, address_size).value(); left != 0; --left) {
    move_pointer(table_encoding);  // the function
    move_pointer(table_encoding);  // its description
  }
}

}  // namespace wavehone::formats::dwarf
