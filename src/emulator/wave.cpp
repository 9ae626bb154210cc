#include "emulator/wave.h"

#include <algorithm>

#include "emulator/fault.h"

namespace wavehone::emulator {
namespace {

namespace named = mc::named;

bool is_storage(Register scalar) {
  return scalar.end_index() <= named::mode.end_index() || named::flat_scratch.covers(scalar) ||
         named::xnack_mask.covers(scalar);
}

}  // namespace

Wave::Wave(const isa::Target& target, VectorAllocation allocation, Memory& global,
           Workgroup& workgroup)
    : memory(global),
      group(workgroup),
      target_(target),
      allocation_(allocation),
      bank_size_(target.addressable_vgprs()),
      msb_mask_(target.is(isa::on::gfx12_5) ? 0xff : 0) {
  Lanes unset;
  unset.fill(poison_bits);
  // gfx908 has a second file of the same size for its AGPRs.
  const bool has_two_files = target.is(isa::Architecture::gfx908);
  if (has_two_files) allocation_.first_agpr = allocation.total;
  vectors_.assign(has_two_files ? 2 * allocation.total : allocation.total, unset);
  std::fill_n(scalars_.begin(), named::vcc.end_index(), poison_bits);
  scalars_[cluster_position.index()] = poison_bits;
}

void Wave::fill_registers(const std::function<std::uint32_t()>& next) {
  for (Lanes& lanes : vectors_) std::ranges::generate(lanes, std::cref(next));
  std::generate_n(scalars_.begin(), named::vcc.end_index(), std::cref(next));
  scalars_[named::m0.index()] = next();
  scalars_[named::scc.index()] = next() != 0 ? 1 : 0;
  scalars_[cluster_position.index()] = next();
}

std::uint64_t Wave::checked_scalar(Register source) const {
  if (!is_storage(source)) return read_only_scalar(source);
  if (const auto missing = missing_arguments_.lower_bound(source.index());
      missing != missing_arguments_.end() && missing->first < source.end_index()) {
    fault("uses {}, which holds offset {} of the kernarg segment, where no argument was given",
          mc::to_string(Register::of(Bank::sgpr, missing->first)), missing->second);
  }
  return stored_scalar(source);
}

std::uint64_t Wave::read_only_scalar(Register source) const {
  if (named::null.overlaps(source)) return 0;
  if (source == named::src_vccz) return vcc() == 0 ? 1 : 0;
  if (source == named::src_execz) return exec() == 0 ? 1 : 0;
  if (source == named::src_scc) return scc() ? 1 : 0;
  if (named::flat_scratch_base.overlaps(source)) {
    // The low half's name also stands for all 64 bits.
    const std::uint64_t base = Memory::shared_scratch_aperture | scratch_address >> 7U << 2U;
    return source.index() == named::flat_scratch_base.index() ? base : base >> 32U;
  }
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
  if (!missing_arguments_.empty()) {
    missing_arguments_.erase(destination.index());
    if (destination.dwords() > 1) missing_arguments_.erase(destination.index() + 1);
  }
  if (written != nullptr) written->push_back(destination);
}

void Wave::set_missing_argument(Register destination, std::uint32_t offset) {
  missing_arguments_[destination.index()] = offset;
}

void Wave::fault_outside_allocation(bool is_agpr, unsigned number) const {
  fault("uses {}{}, but the descriptor sets aside {} vector registers", is_agpr ? 'a' : 'v', number,
        allocation_.total);
}

FloatRules Wave::float_rules(unsigned bits) const {
  const unsigned shift = bits == 32 ? 0 : 2;
  const auto bit = [&](unsigned number) { return (mode() >> number & 1U) != 0; };
  // gfx12 has dropped the two switches, and acts as if both were on.
  const bool is_fixed = target_.is(isa::on::gfx12);
  return {.rounding = static_cast<Rounding>(mode() >> shift & 3U),
          .keeps_denormal_sources = bit(4 + shift),
          .keeps_denormal_results = bit(5 + shift),
          .is_ieee = is_fixed || bit(9),
          .clamps_nan = is_fixed || bit(8),
          .saturates_float16 = bit(23)};
}

}  // namespace wavehone::emulator
