#include "formats/dwarf/frames.h"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/Support/MathExtras.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

// A pointer's encoding is a format in its low half and what it counts from in its high half.
constexpr std::uint8_t format_bits = 0x0f;
// Three instructions keep an operand in the low bits of their opcode.
constexpr std::uint8_t operand_bits = 0x3f;

/// What a common information entry (CIE) says about the descriptions (FDEs) that share it.
struct CommonInformation {
  unsigned address_size = 8;
  std::uint64_t code_alignment = 1;
  std::uint8_t pointer_encoding = DW_EH_PE_absptr;
  bool has_augmentation_data = false;
};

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

  CommonInformation common;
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
  return common;
}

/// For an instruction that names no address: `u`nsigned and `s`igned numbers, and `b`locks.
std::optional<std::string_view> operands_of(std::uint8_t opcode) {
  switch (opcode > operand_bits ? opcode & ~operand_bits : opcode) {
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

class DescriptionMover {
 public:
  DescriptionMover(Editor& editor, const Reader& entry, const CommonInformation& common)
      : editor_(editor), entry_(entry), common_(common) {}

  void run() {
    const Field start = pointer();
    editor_.move_extent(start, read_number(entry_, common_.pointer_encoding, common_.address_size));
    start_ = location_ = start.address;
    if (common_.has_augmentation_data) entry_.bytes(entry_.leb128().value());
    while (!entry_.at_end()) move_instruction();
  }

 private:
  void move_instruction() {
    Field opcode = entry_.fixed(1);
    if ((opcode.stored & ~std::uint64_t{operand_bits}) == DW_CFA_advance_loc) {
      opcode.encoding = Encoding::low_six_bits;
      opcode.stored &= operand_bits;
      return move_advance(opcode);
    }
    switch (opcode.stored) {
      case DW_CFA_advance_loc1: return move_advance(entry_.fixed(1));
      case DW_CFA_advance_loc2: return move_advance(entry_.fixed(2));
      case DW_CFA_advance_loc4: return move_advance(entry_.fixed(4));
      case DW_CFA_set_loc: return move_location(pointer());
      default: return skip_operands(opcode.stored);
    }
  }

  void move_advance(const Field& advance) {
    if (advance.relocation != nullptr) entry_.malformed("an advance is relocated");
    const Shift before = location_shift();
    location_.value += advance.stored * common_.code_alignment;
    const Shift growth = location_shift() - before;
    const auto alignment = static_cast<Shift>(common_.code_alignment);
    if (growth % alignment != 0) {
      fail("{} counts in steps of {} bytes, and cannot follow a move by {}", entry_.section().name,
           alignment, growth);
    }
    editor_.adjust(advance, growth / alignment);
  }

  void move_location(const Field& location) {
    location_ = location.address;
    editor_.adjust(location, location_shift());
  }

  /// A rule holds from the end of the instruction that brings it about, so it covers what is
  /// inserted after that.
  [[nodiscard]] Shift location_shift() const { return editor_.shift_of(start_, location_).end; }

  void skip_operands(std::uint8_t opcode) {
    const std::optional<std::string_view> operands = operands_of(opcode);
    if (!operands) entry_.unsupported("instruction", opcode);
    for (const char operand : *operands) {
      if (operand == 'u') entry_.leb128();
      if (operand == 's') entry_.signed_leb128();
      if (operand == 'b') entry_.bytes(entry_.leb128().value());
    }
  }

  Field pointer() { return read_pointer(entry_, common_.pointer_encoding, common_.address_size); }

  Editor& editor_;
  Reader entry_;
  CommonInformation common_;
  Address start_;
  Address location_;
};

}  // namespace

void move_frames(Editor& editor, Reader section) {
  const Reader whole = section;
  while (!section.at_end()) {
    Reader entry = section.unit();
    if (entry.at_end()) continue;  // a terminator
    if (const std::optional<std::uint64_t> offset = read_common_offset(entry)) {
      DescriptionMover(editor, entry, read_common_information(whole, *offset)).run();
    }
  }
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
