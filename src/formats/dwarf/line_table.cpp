#include "formats/dwarf/line_table.h"

#include <utility>

#include <llvm/BinaryFormat/Dwarf.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;
using Kind = LineStep::Kind;

struct PathEntry {
  std::string_view path;
  std::uint64_t directory = 0;
};

struct PathTables {
  std::vector<PathEntry> directories;
  std::vector<PathEntry> files;
};

/// Before DWARF 5 both tables count from 1 and end at an empty name.
PathTables read_terminated_tables(Reader& header) {
  PathTables tables{.directories = {{}}, .files = {{}}};
  for (auto path = header.string(); !path.empty(); path = header.string()) {
    tables.directories.push_back({path});
  }
  for (auto path = header.string(); !path.empty(); path = header.string()) {
    tables.files.push_back({path, header.leb128().value()});
    header.leb128();  // time of modification
    header.leb128();  // size
  }
  return tables;
}

std::string_view string_of(FormValue value, const Reader& header) {
  const std::uint64_t offset = value.field.value();
  switch (value.form) {
    case DW_FORM_string: return value.block->string();
    case DW_FORM_strp: return Reader(header.file(), ".debug_str", offset).string();
    case DW_FORM_line_strp: return Reader(header.file(), ".debug_line_str", offset).string();
    default: header.unsupported("a path of form", value.form);
  }
}

/// A DWARF 5 table begins with the meaning and the form of each of its columns.
std::vector<PathEntry> read_described_table(Reader& header, const Format& format) {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> columns(header.byte());
  for (auto& [content, form] : columns) {
    content = header.leb128().value();
    form = header.leb128().value();
  }
  const std::uint64_t count = header.leb128().value();
  if (count > header.remaining()) header.malformed("a table is longer than its header");
  std::vector<PathEntry> entries(count);
  for (PathEntry& entry : entries) {
    for (const auto& [content, form] : columns) {
      const FormValue value = read_form(header, form, format);
      if (content == DW_LNCT_path) entry.path = string_of(value, header);
      if (content == DW_LNCT_directory_index) entry.directory = value.field.value();
    }
  }
  return entries;
}

PathTables read_path_tables(Reader header, const Format& format) {
  if (format.version < 5) return read_terminated_tables(header);
  return {read_described_table(header, format), read_described_table(header, format)};
}

}  // namespace

LineTable::LineTable(std::uint64_t offset, Reader& section)
    : start(offset), program_(section.unit()), header_(program_) {
  format = read_version(program_);
  if (format.version >= 5) {
    format.address_size = program_.address_size();
    program_.byte();  // size of a segment selector
  }
  header_ = program_.block(program_.section_offset().value());
  program_start = program_.offset();
  read_parameters();
}

void LineTable::read_parameters() {
  instruction_length = header_.byte();
  const std::uint8_t operations = format.version >= 4 ? header_.byte() : 1;
  if (operations > 1) header_.unsupported("VLIW bundles of size", operations);
  header_.byte();  // whether rows begin as statements
  line_base_ = static_cast<std::int8_t>(header_.byte());
  line_range = header_.byte();
  opcode_base = header_.byte();
  if (instruction_length == 0 || line_range == 0) header_.malformed("a unit of advance is zero");
  if (opcode_base <= DW_LNS_fixed_advance_pc) header_.unsupported("opcode base", opcode_base);
  operand_counts_ = header_.bytes(opcode_base - 1);
}

std::vector<LineStep> LineTable::read_sequence() {
  std::vector<LineStep> steps;
  LineStep step;
  while (!at_end() && step.kind != Kind::end_sequence) {
    step = {.offset = program_.offset(), .state = step.state};
    step.opcode = program_.byte();
    if (step.opcode >= opcode_base) {
      run_special(step);
    } else if (step.opcode == DW_LNS_extended_op) {
      run_extended(step);
    } else {
      run_standard(step);
    }
    step.size = program_.offset() - step.offset;
    steps.push_back(step);
  }
  return steps;
}

void LineTable::run_special(LineStep& step) const {
  step.kind = Kind::special;
  step.state.address.value += advance_of(step.opcode) * instruction_length;
  step.state.line += line_base_ + ((step.opcode - opcode_base) % line_range);
}

void LineTable::run_standard(LineStep& step) {
  const auto advance = [&](std::uint64_t bytes) {
    step.kind = Kind::advance;
    step.state.address.value += bytes;
  };
  switch (step.opcode) {
    case DW_LNS_copy: step.kind = Kind::copy; break;
    case DW_LNS_advance_pc: advance(program_.leb128().value() * instruction_length); break;
    case DW_LNS_const_add_pc: advance(constant_advance() * instruction_length); break;
    case DW_LNS_fixed_advance_pc: {
      const Field distance = program_.fixed(2);
      if (distance.relocation != nullptr) program_.malformed("an advance is relocated");
      advance(distance.value());
      break;
    }
    case DW_LNS_advance_line: step.state.line += program_.signed_leb128(); break;
    case DW_LNS_set_file: step.state.file = program_.leb128().value(); break;
    case DW_LNS_set_column: step.state.column = program_.leb128().value(); break;
    default:
      for (auto left = load<std::uint8_t>(operand_counts_, step.opcode - 1); left != 0; --left) {
        program_.leb128();
      }
  }
}

void LineTable::run_extended(LineStep& step) {
  Reader operands = program_.block(program_.leb128().value());
  const std::uint8_t opcode = operands.byte();
  if (opcode == DW_LNE_end_sequence) step.kind = Kind::end_sequence;
  if (opcode != DW_LNE_set_address) return;

  const std::uint64_t size = operands.remaining();
  if (size != 4 && size != 8) operands.unsupported("address size", size);
  step.kind = Kind::set_address;
  step.operand = operands.fixed(size);
  step.state.address = step.operand.address;
}

std::map<std::uint64_t, std::string> LineTable::file_paths() const {
  const auto [directories, files] = read_path_tables(header_, format);
  std::map<std::uint64_t, std::string> paths;
  for (std::size_t number = 0; number < files.size(); ++number) {
    const auto& [path, directory] = files[number];
    if (path.empty()) continue;
    if (directory == 0 || path.starts_with('/')) {
      paths[number] = path;
    } else if (directory < directories.size()) {
      paths[number] = fmt::format("{}/{}", directories[directory].path, path);
    }
  }
  return paths;
}

}  // namespace wavehone::formats::dwarf
