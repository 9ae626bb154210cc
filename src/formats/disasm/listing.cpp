#include "formats/disasm/listing.h"

#include "formats/disasm/stages.h"

namespace wavehone::formats {
namespace {

/// The directives cannot set the processor, its features or its wave size: the command must.
std::string opening_comment(const disasm::Listing& listing) {
  std::string text = "; To build the code object again:\n";
  text += fmt::format(";   llvm-mc {} -filetype=obj FILE.s -o FILE.o\n", listing.dialect.flags());
  if (!listing.file.is_relocatable) text += ";   ld.lld -shared FILE.o -o FILE.hsaco\n";
  if (!listing.sections.left_out.empty()) {
    text += "; Left out:";
    for (const std::string_view name : listing.sections.left_out) {
      text += ' ' + (disasm::is_identifier(name) ? std::string(name) : disasm::in_quotes(name));
    }
    text += '\n';
  }
  return text + '\n';
}

}  // namespace

std::string emit_assembly(const ElfFile& file, const ir::Module& module) {
  disasm::Listing listing(file, module);
  annotate_fields(listing);
  annotate_descriptors(listing);
  annotate_notes(listing);

  std::string text = opening_comment(listing) + listing.dialect.preamble + listing.declarations +
                     listing.symbols.declarations();
  text += write_sections(listing);
  require_round_trip(text, listing);
  return text;
}

}  // namespace wavehone::formats
