// Lets one edit of a macro's or a repetition's body stand for the repairs of all its expansions.
#pragma once

#include "formats/document.h"

namespace wavehone::driver {

/// `repaired` is a repaired copy of the document's module. Where most copies of a line of a body
/// got the same wait, gives it to the other copies too. Of several `s_nop`, all get the longest.
/// Unequal counter waits stay apart, since the strictest would stall a software pipeline.
void repeat_repairs(ir::Module& repaired, const formats::Document& document);

}  // namespace wavehone::driver
