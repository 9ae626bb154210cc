#include "support/limits.h"

namespace wavehone {

void Limit::refuse(Location location) const {
  const std::string amount = unit == Unit::count   ? std::to_string(max)
                             : max >= limits::gibi ? fmt::format("{} GiB", max / limits::gibi)
                                                   : fmt::format("{} MiB", max / limits::mebi);
  throw LimitError(std::move(location), fmt::format("{} is past the limit of {}", subject, amount));
}

}  // namespace wavehone
