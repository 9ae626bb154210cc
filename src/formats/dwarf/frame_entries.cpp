#include "formats/dwarf/frame_entries.h"

#include <string_view>

#include <llvm/DebugInfo/DWARF/LowLevel/DWARFCFIProgram.h>
#include <llvm/Support/MathExtras.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

// A pointer encoding has the format in its low four bits and the base in its high four bits.
constexpr std::uint8_t format_bits = 0x0f;
// Three instructions keep an operand in the low bits of their opcode.
constexpr std::uint8_t operand_bits = 0x3f;

void read_augmentation(Reader& entry, std::string_view augmentation, Cie& cie) {
  // The string that announces LLVM's extensions for GPUs adds no data.
  if (augmentation.empty() || augmentation.starts_with("[llvm:")) return;
  // Any other letter brings exception tables, which hold code offsets of their own.
  if (!augmentation.starts_with('z') ||
      augmentation.find_first_not_of("RS", 1) != std::string_view::npos) {
    fail("{} has the augmentation '{}', which is not supported", entry.section().name,
         augmentation);
  }
  cie.has_augmentation_data = true;
  Reader data = entry.block(entry.leb128().value());
  if (augmentation.find('R') != std::string_view::npos) cie.pointer_encoding = data.byte();
}

/// Reads the field after an entry's length: the offset of its CIE, or nothing if it is one.
std::optional<std::uint64_t> read_cie_offset(Reader& entry) {
  if (entry.section().name == ".eh_frame") {
    const Field distance = entry.fixed(4);
    if (distance.is_null()) return {};
    return distance.place.offset - distance.value();
  }
  const std::uint64_t offset = entry.section_offset().value();
  if (offset == llvm::maxUIntN(entry.offset_size() * 8)) return {};
  return offset;
}

Cie read_cie(Reader section, std::uint64_t offset) {
  section.bytes(offset);
  Reader entry = section.unit();
  if (read_cie_offset(entry)) entry.malformed("a frame description has no CIE");
  const std::uint8_t version = entry.byte();
  if (version != 1 && version != 3 && version != 4) entry.unsupported("version", version);
  const std::string_view augmentation = entry.string();

  Cie cie{entry};
  if (version == 4) {
    cie.address_size = entry.address_size();
    const std::uint8_t selector_size = entry.byte();
    if (selector_size != 0) entry.unsupported("segment selectors of size", selector_size);
  }
  cie.code_alignment = entry.leb128().value();
  if (cie.code_alignment == 0 || cie.code_alignment > UINT8_MAX) {
    entry.unsupported("code alignment", cie.code_alignment);
  }
  entry.signed_leb128();                           // data alignment
  version == 1 ? entry.fixed(1) : entry.leb128();  // return address register
  read_augmentation(entry, augmentation, cie);
  cie.instructions = entry;
  return cie;
}

/// For an instruction that holds no address, and so is never patched.
FrameInstruction read_rule(Reader& program) {
  CFIProgram parsed(/*CodeAlignmentFactor=*/1, /*DataAlignmentFactor=*/1, llvm::Triple::amdgcn);
  llvm::DWARFDataExtractorSimple data(program.rest(), /*IsLittleEndian=*/true, /*AddressSize=*/8);
  std::uint64_t size = 0;
  if (llvm::Error error = parsed.parse(data, &size, /*EndOffset=*/1))
    program.malformed(llvm::toString(std::move(error)));
  program.bytes(size);
  const auto& [opcode, operands, expression] = *parsed.begin();
  FrameInstruction instruction{opcode};
  std::ranges::copy(llvm::ArrayRef(operands).take_front(2), instruction.numbers.begin());
  if (expression) instruction.expression = expression->getData();
  return instruction;
}

FrameInstruction advance_by(const Field& distance, const Reader& program) {
  if (distance.relocation != nullptr) program.malformed("an advance is relocated");
  return {DW_CFA_advance_loc, distance};
}

}  // namespace

Field read_number(Reader& reader, std::uint8_t encoding, unsigned address_size) {
  switch (encoding & format_bits) {
    case DW_EH_PE_absptr: return reader.fixed(address_size);
    case DW_EH_PE_uleb128: return reader.leb128();
    case DW_EH_PE_udata2: return reader.fixed(2);
    case DW_EH_PE_udata4: return reader.fixed(4);
    case DW_EH_PE_udata8: return reader.fixed(8);
    case DW_EH_PE_sdata2: return reader.signed_fixed(2);
    case DW_EH_PE_sdata4: return reader.signed_fixed(4);
    case DW_EH_PE_sdata8: return reader.signed_fixed(8);
    default: reader.unsupported("pointer encoding", encoding);
  }
}

Field read_pointer(Reader& reader, std::uint8_t encoding, unsigned address_size) {
  Field pointer = read_number(reader, encoding, address_size);
  const int origin = encoding & ~format_bits;
  pointer.is_relative = origin != DW_EH_PE_absptr;
  // A relocation names its target, whatever the field will count from.
  if (origin == DW_EH_PE_absptr || pointer.relocation != nullptr) return pointer;
  if (origin == DW_EH_PE_pcrel) {
    pointer.address.value += reader.section().address + pointer.place.offset;
  } else if (origin == DW_EH_PE_datarel && reader.section().name == ".eh_frame_hdr") {
    pointer.address.value += reader.section().address;
  } else {
    reader.unsupported("pointer encoding", encoding);
  }
  return pointer;
}

void for_each_fde(Reader section, const std::function<void(const Fde&)>& visit) {
  const Reader whole = section;
  while (!section.at_end()) {
    Reader entry = section.unit();
    if (entry.at_end()) continue;  // a terminator
    const std::optional<std::uint64_t> offset = read_cie_offset(entry);
    if (!offset) continue;
    const Cie cie = read_cie(whole, *offset);
    const Field start = read_pointer(entry, cie.pointer_encoding, cie.address_size);
    const Field length = read_number(entry, cie.pointer_encoding, cie.address_size);
    if (cie.has_augmentation_data) entry.bytes(entry.leb128().value());
    visit({cie, start, length, entry});
  }
}

FrameInstruction read_frame_instruction(Reader& program, const Cie& cie) {
  const Reader start = program;
  Field first = program.fixed(1);
  if ((first.stored & ~operand_bits) == DW_CFA_advance_loc) {
    first.encoding = Encoding::low_six_bits;
    first.stored &= operand_bits;
    return advance_by(first, program);
  }
  switch (first.stored) {
    case DW_CFA_advance_loc1: return advance_by(program.fixed(1), program);
    case DW_CFA_advance_loc2: return advance_by(program.fixed(2), program);
    case DW_CFA_advance_loc4: return advance_by(program.fixed(4), program);
    case DW_CFA_set_loc:
      return {DW_CFA_set_loc, read_pointer(program, cie.pointer_encoding, cie.address_size)};
    // LLVM knows these two, which are for other processors.
    case DW_CFA_GNU_window_save:
    case DW_CFA_AARCH64_negate_ra_state_with_pc: program.unsupported("instruction", first.stored);
    default: return read_rule(program = start);
  }
}

}  // namespace wavehone::formats::dwarf
