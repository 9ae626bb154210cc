// What the passes on one function share.
#pragma once

#include "analysis/facts_cache.h"
#include "passes/remarks.h"

namespace wavehone::passes {

struct Context {
  Remarks remarks;
  analysis::FactsCache facts;
};

}  // namespace wavehone::passes
