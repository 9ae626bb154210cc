// The comments with which LLVM shows the whole number of a VGPR above v255: `v2 /*v258*/`. They
// belong to their operand, so an edit replaces them, while it keeps every other comment.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wavehone::formats {

/// The length of the annotation at the start of `text`, or 0.
std::size_t vgpr_annotation_length(std::string_view text);

/// Also drops the blank before each annotation.
std::string without_vgpr_annotations(std::string_view text);

bool has_vgpr_annotation(std::string_view text);

}  // namespace wavehone::formats
