// The stages of a listing: annotate bytes with symbolic text, write the sections, check the result.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "formats/disasm/dialect.h"
#include "formats/disasm/sections.h"
#include "formats/disasm/symbols.h"
#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats::disasm {

/// A field whose value depends on addresses.
struct SymbolicField {
  enum class Kind : std::uint8_t {
    value,       ///< `text` is an expression for the field
    branch,      ///< `text` is the target
    relocation,  ///< the bytes stay; `text` is the type and the symbol for `.reloc`
  };

  Kind kind;
  unsigned size;
  std::string text;
};

/// Bytes that one block of directives makes.
struct DirectiveBlock {
  std::uint64_t size;
  std::string text;
};

struct Listing {
  Listing(const ElfFile& original, const ir::Module& lifted)
      : file(original), module(lifted), dialect(file), sections(file), symbols(file, sections) {}

  const ElfFile& file;
  const ir::Module& module;
  Dialect dialect;
  Sections sections;
  Symbols symbols;

  std::string declarations;
  std::map<ElfPlace, SymbolicField> fields;
  std::map<ElfPlace, DirectiveBlock> blocks;
  std::map<ElfPlace, std::uint64_t> alignments;
  std::map<ElfPlace, std::string> headings;  ///< whole lines of comment
  std::map<ElfPlace, std::string> comments;  ///< comments for the end of a line
};

/// Adds the fields of relocations, branches, offsets from `s_getpc_b64`, and unwind tables.
void annotate_fields(Listing& listing);

/// Adds each kernel's descriptor. Call it once all fields are known.
void annotate_descriptors(Listing& listing);

/// Adds the metadata notes.
void annotate_notes(Listing& listing);

/// Every listed section, from its directive to its last byte.
std::string write_sections(const Listing& listing);

/// Assembles `text`, and links it at the file's addresses if that is linked. Throws `Error`
/// unless it then has the bytes, relocations and global symbols of the listed sections.
void require_round_trip(const std::string& text, const Listing& listing);

}  // namespace wavehone::formats::disasm
