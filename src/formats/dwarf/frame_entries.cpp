#include "formats/dwarf/frame_entries.h"

#include <cstddef>
#include <string_view>

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/Support/MathExtras.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

// A pointer's encoding is a format in its low half and what it counts from in its high half.
constexpr std::uint8_t format_bits = 0x0f;
// Three instructions keep an operand in the low bits of their opcode.
constexpr std::uint8_t operand_bits = 0x3f;

void read_augmentation(Reader& entry, std::string_view augmentation, CommonInformation& common) {
  // The string that announces LLVM's extensions for GPUs adds no data.
  if (augmentation.empty() || augmentation.starts_with("[llvm:")) return;
  // Any other letter brings exception tables, which hold code offsets of their own.
  if (!augmentation.starts_with('z') ||
      augmentation.find_first_not_of("RS", 1) != std::string_view::npos) {
    fail("{} has the augmentation '{}', which is not supported", entry.section().name,
         augmentation);
  }
  common.has_augmentation_data = true;
  Reader data = entry.block(entry.leb128().value());
  if (augmentation.find('R') != std::string_view::npos) common.pointer_encoding = data.byte();
}

/// Reads the field after an entry's length: the offset of its CIE, or nothing if it is one.
std::optional<std::uint64_t> read_common_offset(Reader& entry) {
  if (entry.section().name == ".eh_frame") {
    const Field distance = entry.fixed(4);
    if (distance.is_null()) return {};
    return distance.place.offset - distance.value();
  }
  const std::uint64_t offset = entry.section_offset().value();
  if (offset == llvm::maxUIntN(entry.offset_size() * 8)) return {};
  return offset;
}

CommonInformation read_common_information(Reader section, std::uint64_t offset) {
  section.bytes(offset);
  Reader entry = section.unit();
  if (read_common_offset(entry)) entry.malformed("a frame description has no CIE");
  const std::uint8_t version = entry.byte();
  if (version != 1 && version != 3 && version != 4) entry.unsupported("version", version);
  const std::string_view augmentation = entry.string();

  CommonInformation common{entry};
  if (version == 4) {
    common.address_size = entry.address_size();
    const std::uint8_t selector_size = entry.byte();
    if (selector_size != 0) entry.unsupported("segment selectors of size", selector_size);
  }
  common.code_alignment = entry.leb128().value();
  if (common.code_alignment == 0 || common.code_alignment > UINT8_MAX) {
    entry.unsupported("code alignment", common.code_alignment);
  }
  entry.signed_leb128();                           // data alignment
  version == 1 ? entry.fixed(1) : entry.leb128();  // return address register
  read_augmentation(entry, augmentation, common);
  common.instructions = entry;
  return common;
}

/// For an instruction that names no address: `u`nsigned and `s`igned numbers, and `b`locks.
std::optional<std::string_view> operands_of(std::uint8_t opcode) {
  switch (opcode) {
    case DW_CFA_nop:
    case DW_CFA_restore:
    case DW_CFA_remember_state:
    case DW_CFA_restore_state: return "";
    case DW_CFA_offset:
    case DW_CFA_restore_extended:
    case DW_CFA_undefined:
    case DW_CFA_same_value:
    case DW_CFA_def_cfa_register:
    case DW_CFA_def_cfa_offset:
    case DW_CFA_GNU_args_size: return "u";
    case DW_CFA_def_cfa_offset_sf: return "s";
    case DW_CFA_def_cfa_expression: return "b";
    case DW_CFA_offset_extended:
    case DW_CFA_register:
    case DW_CFA_def_cfa:
    case DW_CFA_val_offset: return "uu";
    case DW_CFA_offset_extended_sf:
    case DW_CFA_def_cfa_sf:
    case DW_CFA_val_offset_sf: return "us";
    case DW_CFA_expression:
    case DW_CFA_val_expression: return "ub";
    case DW_CFA_LLVM_def_aspace_cfa: return "uuu";
    case DW_CFA_LLVM_def_aspace_cfa_sf: return "usu";
    default: return {};
  }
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

void for_each_description(Reader section, const std::function<void(const Description&)>& visit) {
  const Reader whole = section;
  while (!section.at_end()) {
    Reader entry = section.unit();
    if (entry.at_end()) continue;  // a terminator
    const std::optional<std::uint64_t> offset = read_common_offset(entry);
    if (!offset) continue;
    const CommonInformation common = read_common_information(whole, *offset);
    const Field start = read_pointer(entry, common.pointer_encoding, common.address_size);
    const Field length = read_number(entry, common.pointer_encoding, common.address_size);
    if (common.has_augmentation_data) entry.bytes(entry.leb128().value());
    visit({common, start, length, entry});
  }
}

FrameInstruction read_frame_instruction(Reader& program, const CommonInformation& common) {
  Field first = program.fixed(1);
  FrameInstruction instruction{static_cast<std::uint8_t>(first.stored)};
  std::size_t count = 0;
  if (instruction.opcode > operand_bits) {
    instruction.opcode &= ~operand_bits;
    first.encoding = Encoding::low_six_bits;
    first.stored &= operand_bits;
    instruction.numbers[count++] = first.stored;
  }
  switch (instruction.opcode) {
    case DW_CFA_advance_loc: return advance_by(first, program);
    case DW_CFA_advance_loc1: return advance_by(program.fixed(1), program);
    case DW_CFA_advance_loc2: return advance_by(program.fixed(2), program);
    case DW_CFA_advance_loc4: return advance_by(program.fixed(4), program);
    case DW_CFA_set_loc:
      return {DW_CFA_set_loc, read_pointer(program, common.pointer_encoding, common.address_size)};
    default: break;
  }
  const std::optional<std::string_view> operands = operands_of(instruction.opcode);
  if (!operands) program.unsupported("instruction", instruction.opcode);
  for (const char operand : *operands) {
    if (operand == 's') program.signed_leb128();
    if (operand == 'b') instruction.expression = program.block(program.leb128().value());
    if (operand != 'u') continue;
    const std::uint64_t number = program.leb128().value();
    if (count < instruction.numbers.size()) instruction.numbers[count++] = number;
  }
  return instruction;
}

}  // namespace wavehone::formats::dwarf
