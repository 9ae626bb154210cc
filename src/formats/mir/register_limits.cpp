#include "formats/mir/register_limits.h"

#include <algorithm>

#include "isa/reg_unit.h"
#include "support/bytes.h"

namespace wavehone::formats::mir {

isa::RegisterCounts register_limits(const RegisterAttributes& attributes,
                                    const isa::Target& target) {
  constexpr unsigned bank_size = isa::vector_bank_size;
  constexpr unsigned simds = 4;
  constexpr unsigned largest_group = 1024;
  const isa::RegisterFile& file = target.chip->registers;
  // A work group must fit on one compute unit.
  const unsigned threads = simds * target.wave_size;
  const unsigned group = attributes.max_threads.value_or(largest_group);
  const unsigned waves =
      std::max((group + threads - 1) / threads, attributes.min_waves.value_or(1));
  unsigned total = file.total / std::clamp(waves, 1U, file.max_waves) / file.granule * file.granule;
  if (attributes.vgprs) total = std::min(total, 2 * *attributes.vgprs);

  if (!attributes.min_agprs) return {.vgprs = total / 2, .agprs = total / 2};
  const unsigned reserved =
      std::min({static_cast<unsigned>(align_up(*attributes.min_agprs, 4)), bank_size, total});
  const unsigned vgprs = std::min(total - reserved, bank_size);
  const unsigned allowed = std::max(reserved, attributes.max_agprs.value_or(bank_size));
  return {.vgprs = vgprs, .agprs = std::min(total - vgprs, allowed)};
}

}  // namespace wavehone::formats::mir
