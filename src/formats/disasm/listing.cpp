#include "formats/disasm/listing.h"

#include "formats/disasm/annotations.h"
#include "formats/disasm/body.h"
#include "formats/disasm/round_trip.h"

namespace wavehone::formats {
namespace {

/// The directives cannot set the processor, its features or its wave size: the command must.
std::string opening_comment(const listing::Plan& plan) {
  std::string text = "; To build the code object again:\n";
  text += fmt::format(";   llvm-mc {} -filetype=obj FILE.s -o FILE.o\n", plan.dialect.flags());
  if (!plan.file.is_relocatable) text += ";   ld.lld -shared FILE.o -o FILE.hsaco\n";
  if (!plan.sections.left_out.empty()) {
    text += "; Left out:";
    for (const std::string_view name : plan.sections.left_out) {
      text += ' ' + (listing::is_identifier(name) ? std::string(name) : listing::in_quotes(name));
    }
    text += '\n';
  }
  return text + '\n';
}

}  // namespace

std::string emit_assembly(const ElfFile& file, const ir::Module& module) {
  listing::Plan plan(file, module);
  plan_fields(plan);
  plan_descriptors(plan);
  plan_notes(plan);

  std::string text = opening_comment(plan) + plan.dialect.preamble + plan.declarations +
                     plan.symbols.declarations();
  text += write_sections(plan);
  require_round_trip(text, file, plan.sections, plan.dialect);
  return text;
}

}  // namespace wavehone::formats
