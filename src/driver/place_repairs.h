// Places new waits so that the macros and repetitions of a source need not be written out.
#pragma once

#include "checks/findings.h"
#include "formats/document.h"

namespace wavehone::driver {

/// `repaired` is a repaired copy of the document's module. From the innermost expansions outwards:
///
/// - Where most copies of a body's line got the same wait, all get it, so that it can go into the
///   body. Of several `s_nop`, all get the longest. Unequal counter waits are not made equal, since
///   the strictest would stall a software pipeline.
/// - Any other wait moves up to the start of its expansion, so that it can go before the call.
///
/// A placement that leaves a violation which `repaired` lacks is not used.
void place_repairs(ir::Module& repaired, const formats::Document& document,
                   checks::Selection selection);

}  // namespace wavehone::driver
