#include "formats/compare/compare.h"

#include "formats/compare/code_layout.h"
#include "formats/compare/data.h"
#include "formats/compare/interface.h"
#include "formats/compare/mir_context.h"
#include "formats/compare/notes.h"

namespace wavehone::formats {

std::optional<std::string> difference_around_code(const Document& first, const Document& second) {
  if (first.object() == nullptr || second.object() == nullptr)
    return different_mir_context(first.bytes(), second.bytes());
  ObjectView original(*first.object(), first.module());
  ObjectView changed(*second.object(), second.module());
  for (const auto compare :
       {different_target, different_kernels, different_notes, different_data, different_tables,
        different_code_layout, different_symbols, different_sections}) {
    if (std::optional<std::string> difference = compare(original, changed)) return difference;
  }
  return {};
}

}  // namespace wavehone::formats
