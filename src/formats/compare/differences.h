// The comparisons behind `difference_around_code`. Each returns a sentence on the first difference.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/compare/object_view.h"

namespace wavehone::formats {

using Difference = std::optional<std::string>;

/// Values of one file, by a subject that reads well in a message, such as "the symbol 'k'".
using Properties = std::map<std::string, std::string>;
/// Which properties must be present in both files.
enum class Required : std::uint8_t { all, all_of_first, none };
Difference first_difference(const Properties& first, const Properties& second,
                            Required required = Required::all);

/// The processor, its features and the ABI, as the ELF header states them.
Difference different_target(ObjectView& first, ObjectView& second);
/// Which descriptors there are, their settings, and the code that each descriptor starts.
Difference different_kernels(ObjectView& first, ObjectView& second);
/// The flags of the sections that are loaded, and the padding after the last instruction.
Difference different_sections(ObjectView& first, ObjectView& second);
/// Of two linked files: the segments that load each section, and the addresses in the dynamic
/// section.
Difference different_segments(ObjectView& first, ObjectView& second);
/// The symbols that a loader can find, or for two relocatable objects, a linker.
Difference different_symbols(ObjectView& first, ObjectView& second);
/// AMD's notes. The metadata may differ in the order of kernels, in their register counts, and in
/// the entries that only describe the source.
Difference different_notes(ObjectView& first, ObjectView& second);
/// Data sections, except for kernel descriptors. A relocated field is compared by its target.
Difference different_data(ObjectView& first, ObjectView& second);
/// Data among the code.
Difference different_tables(ObjectView& first, ObjectView& second);
/// The code that each function falls through into, the pointers that a function's symbolic operands
/// cannot tell apart, and the sections whose jumps cannot be followed.
Difference different_code_layout(ObjectView& first, ObjectView& second);
/// Of two MIR files: the globals of the embedded IR, and the sizes of stack objects and LDS. `llc`
/// fills in what a file leaves out, so only values that both files state are compared.
Difference different_mir_context(std::string_view first, std::string_view second);

}  // namespace wavehone::formats
