#include "emulator/wave.h"

#include <algorithm>

#include "emulator/fault.h"

namespace wavehone::emulator {
namespace {

namespace named = mc::named;

constexpr unsigned bank_size = 256;

bool is_storage(Register scalar) {
  return scalar.end_index() <= named::mode.end_index() || named::flat_scratch.covers(scalar) ||
         named::xnack_mask.covers(scalar);
}

}  // namespace

Wave::Wave(const isa::Target& target, VectorAllocation allocation, Memory& global,
           Workgroup& workgroup)
    : memory(global), group(workgroup), target_(target), allocation_(allocation) {
  Lanes unset;
  unset.fill(poison_bits);
  // gfx908 has a second file of the same size for its AGPRs.
  const bool has_two_files = target.is(isa::Architecture::gfx908);
  if (has_two_files) allocation_.first_agpr = allocation.total;
  vectors_.assign(has_two_files ? 2 * allocation.total : allocation.total, unset);
  std::fill_n(scalars_.begin(), named::vcc.end_index(), poison_bits);
}

std::uint64_t Wave::scalar(Register source) const {
  if (!is_storage(source)) return read_only_scalar(source);
  if (const auto missing = missing_arguments_.lower_bound(source.index());
      missing != missing_arguments_.end() && missing->first < source.end_index()) {
    fault("uses {}, which holds offset {} of the kernarg segment, where no argument was given",
          mc::to_string(Register::of(Bank::sgpr, missing->first)), missing->second);
  }
  const std::uint64_t high = source.dwords() > 1 ? scalars_[source.index() + 1] : 0;
  return high << 32U | scalars_[source.index()];
}

std::uint64_t Wave::read_only_scalar(Register source) const {
  if (named::null.overlaps(source)) return 0;
  if (source == named::src_vccz) return vcc() == 0 ? 1 : 0;
  if (source == named::src_execz) return exec() == 0 ? 1 : 0;
  if (source == named::src_scc) return scc() ? 1 : 0;
  const std::string name = mc::llvm_name_of(source);
  if (!name.starts_with("src_shared") && !name.starts_with("src_private"))
    fault("reads {}, which is not modelled", name);
  const std::uint64_t high =
      name.starts_with("src_shared") ? Memory::shared_aperture : Memory::private_aperture;
  const std::uint64_t address = high << 32U | (name.find("limit") != name.npos ? ~0U : 0U);
  return source.dwords() > 1 ? address : static_cast<std::uint32_t>(address);
}

void Wave::set_scalar(Register destination, std::uint64_t value) {
  if (named::null.overlaps(destination)) return;
  if (!is_storage(destination))
    fault("writes {}, which is not modelled", mc::llvm_name_of(destination));
  scalars_[destination.index()] = static_cast<std::uint32_t>(value);
  if (destination.dwords() > 1)
    scalars_[destination.index() + 1] = static_cast<std::uint32_t>(value >> 32U);
  missing_arguments_.erase(destination.index());
  if (destination.dwords() > 1) missing_arguments_.erase(destination.index() + 1);
  if (written != nullptr) written->push_back(destination);
}

void Wave::set_missing_argument(Register destination, std::uint32_t offset) {
  missing_arguments_[destination.index()] = offset;
}

std::size_t Wave::index_of(Register tuple, unsigned element) const {
  const bool is_agpr = tuple.bank == Bank::agpr;
  const unsigned number = tuple.index() + element;
  const std::size_t position = number + (is_agpr ? allocation_.first_agpr : 0);
  const bool is_outside = number >= bank_size || position >= vectors_.size() ||
                          (!is_agpr && number >= allocation_.total);
  if (is_outside) {
    fault("uses {}{}, but the descriptor sets aside {} vector registers", is_agpr ? 'a' : 'v',
          number, allocation_.total);
  }
  return position;
}

const Lanes& Wave::vector(Register tuple, unsigned element) const {
  return vectors_[index_of(tuple, element)];
}

Lanes& Wave::vector_to_write(Register tuple, unsigned element) {
  Lanes& contents = vectors_[index_of(tuple, element)];
  if (written != nullptr) written->push_back(tuple.element(element));
  return contents;
}

FloatRules Wave::float_rules(unsigned bits) const {
  const unsigned shift = bits == 32 ? 0 : 2;
  const auto bit = [&](unsigned number) { return (mode() >> number & 1U) != 0; };
  // gfx12 has dropped the two switches, and acts as if both were on.
  const bool is_fixed = target_.is(isa::Architecture::gfx12_0);
  return {.rounding = static_cast<Rounding>(mode() >> shift & 3U),
          .keeps_denormal_sources = bit(4 + shift),
          .keeps_denormal_results = bit(5 + shift),
          .is_ieee = is_fixed || bit(9),
          .clamps_nan = is_fixed || bit(8),
          .saturates_float16 = bit(23)};
}

}  // namespace wavehone::emulator
