// Decodes the entries of .debug_frame and .eh_frame.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "formats/dwarf/reader.h"

namespace wavehone::formats::dwarf {

/// A common information entry (CIE), which several FDEs share.
struct Cie {
  Reader instructions;  ///< the initial ones
  unsigned address_size = 8;
  std::uint64_t code_alignment = 1;
  std::uint8_t pointer_encoding = 0;  ///< DW_EH_PE_absptr
  bool has_augmentation_data = false;
};

/// A frame description entry (FDE).
struct Fde {
  Cie cie;
  Field start;
  Field length;
  Reader instructions;
};

struct FrameInstruction {
  std::uint8_t opcode = 0;                 ///< every advance is DW_CFA_advance_loc
  Field location;                          ///< of an advance or DW_CFA_set_loc
  std::array<std::uint64_t, 2> numbers{};  ///< the first two operands
  ByteView expression;
};

void for_each_fde(Reader section, const std::function<void(const Fde&)>& visit);

FrameInstruction read_frame_instruction(Reader& program, const Cie& cie);

/// A number in one of the DW_EH_PE encodings.
Field read_number(Reader& reader, std::uint8_t encoding, unsigned address_size);
/// The same, as an address.
Field read_pointer(Reader& reader, std::uint8_t encoding, unsigned address_size);

}  // namespace wavehone::formats::dwarf
