// Records the steps of a `Trace` while LLVM reads a source.
#pragma once

#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCSymbol.h>

#include "mc/asm/forwarding_parser.h"
#include "mc/asm/source_manager.h"
#include "mc/asm/trace.h"

namespace wavehone::mc {

/// Must be the outermost decorator, as it has to see every statement that is assembled.
TargetParser with_trace(TargetParser inner, llvm::MCAsmParser& parser, Sources& sources,
                        Trace& trace);

/// Assignments reach the streamer and not the target's parser, so the streamer reports them.
void trace_assignment(const llvm::MCSymbol& symbol, const llvm::MCExpr& value, Trace& trace);

}  // namespace wavehone::mc
