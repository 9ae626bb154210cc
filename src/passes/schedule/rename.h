// Gives a region's temporaries registers with which it can run in another order.
#pragma once

#include "passes/schedule/pressure.h"
#include "passes/schedule/region.h"

namespace wavehone::passes::scheduling {

/// An order, and a naming with which the region is right in that order.
struct Arrangement {
  Order order;
  Naming naming;
};

/// `wanted` respects the true dependences. If no naming within `limits` serves it, the result
/// keeps the present order, with a naming that has fewer false dependences against `wanted`.
Arrangement rename_for(const Region& region, const Arrangement& present, const Order& wanted,
                       BankCounts limits);

}  // namespace wavehone::passes::scheduling
