// What a listing writes in place of plain bytes, gathered before any of it is written.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "formats/disasm/dialect.h"
#include "formats/disasm/sections.h"
#include "formats/disasm/symbols.h"
#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats::listing {

/// A few bytes whose value depends on where things lie.
struct Field {
  enum class Kind : std::uint8_t {
    value,       ///< `text` is an expression for them
    branch,      ///< `text` is the target
    relocation,  ///< they stay as they are; `text` is the type and the symbol for `.reloc`
  };

  Kind kind;
  unsigned size;
  std::string text;
};

/// Bytes that one block of directives makes.
struct Piece {
  std::uint64_t size;
  std::string text;
};

struct Plan {
  Plan(const ElfFile& original, const ir::Module& lifted)
      : file(original), module(lifted), dialect(file), sections(file), symbols(file, sections) {}

  const ElfFile& file;
  const ir::Module& module;
  Dialect dialect;
  Sections sections;
  Symbols symbols;

  std::string declarations;
  std::map<ElfPlace, Field> fields;
  std::map<ElfPlace, Piece> pieces;
  std::map<ElfPlace, std::uint64_t> alignments;
  std::map<ElfPlace, std::string> headings;  ///< whole lines of comment
  std::map<ElfPlace, std::string> remarks;   ///< comments for the end of a line
};

/// Adds the fields of relocations, branches, distances from `s_getpc_b64`, and unwind tables.
void plan_fields(Plan& plan);

/// Adds each kernel's descriptor. Call it once all fields are known.
void plan_descriptors(Plan& plan);

/// Adds the metadata notes.
void plan_notes(Plan& plan);

}  // namespace wavehone::formats::listing
