// Call frame information: .debug_frame, .eh_frame and the index to it, .eh_frame_hdr.
#pragma once

#include "formats/dwarf/editor.h"
#include "formats/dwarf/reader.h"

namespace wavehone::formats::dwarf {

void move_frames(Editor& editor, Reader section);

/// Code keeps its order, so the index stays sorted.
void move_frame_index(Editor& editor, Reader section);

}  // namespace wavehone::formats::dwarf
