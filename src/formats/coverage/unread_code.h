// Finds the GPU code that is in a binary file but is no document: bitcode, SPIR-V, and code objects
// in places other than a bundle. `check` must name it, as it cannot vouch for it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/bundle/stored_bundle.h"

namespace wavehone::formats {

struct UnreadCode {
  std::string member;     ///< such as "bundle 1, gfx942"; empty if it is the whole file
  std::string processor;  ///< empty if unknown
  std::string reason;
};

/// Whether a file that starts with `head` is a compiler's or a linker's output, for any processor.
bool is_compiled(ByteView head);

bool is_bitcode(ByteView file);

/// The entries for AMD GPUs that are not code objects.
std::vector<UnreadCode> unread_code_in(const StoredBundle& stored);

/// What `file` holds outside the bundles that `visit_bundles` finds. It is no code object itself.
std::vector<UnreadCode> unread_code_outside_bundles(ByteView file);

/// Whether `processor` is a generic target whose code `chip` runs, or is unknown and so may be.
bool is_fallback_for(std::string_view processor, std::string_view chip);

}  // namespace wavehone::formats
