#include "formats/foreign.h"

#include "support/diagnostic.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

bool is_llvm_ir(std::string_view line) {
  return line.starts_with("target triple = \"") || line.starts_with("target datalayout = \"") ||
         (line.starts_with("define ") && contains(line, " @"));
}

}  // namespace

void refuse_foreign_format(ByteView file) {
  if (file.starts_with("PK\3\4"))
    fail("this is a ZIP archive, such as NumPy's .npz; extract its files");
  if (file.starts_with("\x93NUMPY"))
    fail("this is a NumPy array, not a program; `run` takes the program first, then its arrays");
  if (file.starts_with("BC\xc0\xde"))
    fail("this is LLVM bitcode; compile it with llc or clang, and give wavehone the result");
  if (contains(file, std::string_view("\0", 1))) return;
  for (std::string_view rest = file; !rest.empty();) {
    const std::string_view line = trim(take_line(rest));
    if (line.starts_with("Disassembly of section ")) {
      fail(
          "this is a disassembler's listing, which cannot be assembled; give wavehone the code "
          "object itself, which `wavehone opt --emit=asm` turns into assembly");
    }
    if (line.starts_with(".hsa_code_object_version"))
      fail(
          "this source is for code object version 2, which LLVM no longer assembles; port it to "
          ".amdhsa_kernel, or exclude it in wavehone.toml");
    if (is_llvm_ir(line))
      fail("this is LLVM IR; compile it with llc or clang, and give wavehone the result");
  }
}

}  // namespace wavehone::formats
