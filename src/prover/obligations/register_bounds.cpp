// Checks the registers that code names against the registers that a descriptor allocates.
#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include <fmt/core.h>

#include "isa/hardware_register.h"
#include "prover/obligations/obligations.h"

namespace wavehone::prover {
namespace {

using mc::Bank;

constexpr std::array banks{Bank::sgpr, Bank::vgpr, Bank::agpr};
constexpr std::array<std::string_view, 3> bank_names{"SGPRs", "VGPRs", "AGPRs"};

struct BankDemand {
  unsigned count = 0;
  ir::Position at;  ///< where the highest register is first named
};

/// The registers that some code needs.
struct RegisterDemand {
  RegisterDemand() = default;
  explicit RegisterDemand(const ir::Function& function) : is_open(!function.skip_reason.empty()) {
    function.for_each_position([&](ir::Position at) { add(function, at); });
  }

  void add(const RegisterDemand& other) {
    for (std::size_t index = 0; index < named.size(); ++index)
      named[index].count = std::max(named[index].count, other.named[index].count);
    allocates_vcc = allocates_vcc || other.allocates_vcc;
    is_open = is_open || other.is_open;
  }

  BankDemand operator[](Bank bank) const {
    BankDemand demand = named[static_cast<std::size_t>(bank)];
    if (bank == Bank::sgpr && allocates_vcc) demand.count += mc::named::vcc.dwords();
    return demand;
  }

  std::array<BankDemand, banks.size()> named;  ///< by bank
  bool allocates_vcc = false;
  /// The code may use more than it names: it indexes registers, or calls code that may be anywhere.
  bool is_open = false;

 private:
  void add(const ir::Function& function, ir::Position at) {
    const ir::Instruction& instruction = function[at];
    const isa::Opcode& opcode = *instruction.opcode;
    is_open =
        is_open || opcode.control == isa::Control::indirect_call ||
        opcode.traits.has({isa::Trait::relative_registers, isa::Trait::starts_indexing}) ||
        (opcode.kinds.has(isa::Kind::set_register) &&
         isa::HardwareField::of(instruction.hardware_field()).overlaps(isa::index_enable_field)) ||
        (opcode.control == isa::Control::indirect_jump && function.kernel &&
         function.blocks[at.block].is_exit);
    for (const ir::Operand& operand : instruction.operands) {
      if (!operand.is_register()) continue;
      const mc::Register reg = operand.reg();
      BankDemand& demand = named.at(static_cast<std::size_t>(reg.bank));
      if (reg.is_scalar() && reg.index() >= mc::named::sgpr_count) {
        allocates_vcc = allocates_vcc || (reg.overlaps(mc::named::vcc) &&
                                          function.target().has(isa::Feature::allocated_vcc));
      } else if (reg.end_index() > demand.count) {
        demand = {reg.end_index(), at};
      }
    }
  }
};

std::string_view name_of(Bank bank) { return bank_names[static_cast<std::size_t>(bank)]; }

/// With two files, a wave gets as many AGPRs as VGPRs.
unsigned allocated(const ir::Function& kernel, Bank bank) {
  const isa::RegisterCounts registers = kernel.kernel->registers;
  if (bank == Bank::sgpr) return registers.sgprs;
  const bool is_unified = kernel.target().has(isa::Feature::unified_register_file);
  return bank == Bank::agpr && is_unified ? registers.agprs : registers.vgprs;
}

/// On gfx9 VCC, the XNACK mask and FLAT_SCRATCH take the highest of a wave's SGPRs, in this order.
unsigned reserved_sgprs(const ir::Function& kernel) {
  const isa::Target& target = kernel.target();
  if (!target.has(isa::Feature::allocated_vcc)) return 0;
  bool has_flat_scratch = target.is(isa::on::cdna3_up);
  kernel.for_each_position([&](ir::Position at) {
    has_flat_scratch = has_flat_scratch || kernel[at].writes(mc::named::flat_scratch);
  });
  if (has_flat_scratch) return 6;
  return target.xnack == isa::Xnack::on ? 4 : 0;
}

Mismatch fewer_for_unknown_code(Bank bank) {
  return {.reason =
              fmt::format("its descriptor sets aside fewer {}, and it may use more than it names",
                          name_of(bank))};
}

/// A kernel that calls or jumps to other code must keep the registers that `callees` need.
std::optional<Mismatch> lost_registers(Functions kernel, const RegisterDemand& callees) {
  for (const Bank bank : banks) {
    const unsigned before = allocated(*kernel.original, bank);
    const unsigned limit = allocated(*kernel.changed, bank);
    if (limit == before) continue;
    RegisterDemand demands(*kernel.changed);
    demands.add(callees);
    if (limit < before && demands.is_open) return fewer_for_unknown_code(bank);
    // A VGPR past the limit aliases an AGPR, whose number depends on the limit.
    const bool may_alias =
        bank == Bank::vgpr && kernel.changed->target().has(isa::Feature::unified_register_file);
    const unsigned needed = limit < before ? demands[bank].count : 0;
    if (needed > limit || (may_alias && callees[bank].count > before)) {
      return Mismatch{.reason =
                          fmt::format("the code that it may call needs {} {}, but its "
                                      "descriptor sets aside {}",
                                      demands[bank].count, name_of(bank), std::min(limit, before))};
    }
  }
  return {};
}

}  // namespace

std::optional<Mismatch> new_overrun(const ir::Function& original, const ir::Function& changed) {
  if (!changed.kernel || changed.is_mir()) return {};
  const RegisterDemand demands(changed);
  for (const Bank bank : banks) {
    auto [count, at] = demands[bank];
    const unsigned limit = allocated(changed, bank);
    if (bank == Bank::sgpr && limit < allocated(original, bank))
      count = std::max(count, demands.named.front().count + reserved_sgprs(changed));
    if (count <= limit) {
      if (demands.is_open && limit < allocated(original, bank)) return fewer_for_unknown_code(bank);
      continue;
    }
    if (limit == allocated(original, bank) && count <= RegisterDemand(original)[bank].count)
      continue;
    return Mismatch{.second = at,
                    .reason = fmt::format("it needs {} {}, but its descriptor sets aside {}", count,
                                          name_of(bank), limit)};
  }
  return {};
}

std::optional<ProgramMismatch> new_overrun_in_callees(std::span<const Functions> pairs) {
  std::vector<std::size_t> callers;
  std::array<unsigned, banks.size()> least{};  // by bank: what every caller has
  least.fill(std::numeric_limits<unsigned>::max());
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const ir::Function& function = *pairs[index].changed;
    if (!function.kernel || std::ranges::none_of(function.blocks, &ir::Block::is_exit)) continue;
    callers.push_back(index);
    for (std::size_t bank = 0; bank < banks.size(); ++bank)
      least[bank] = std::min(least[bank], allocated(function, banks[bank]));
  }
  if (callers.empty()) return {};

  RegisterDemand callees;
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const auto [original, changed] = pairs[index];
    if (changed->kernel && !changed->is_shared) continue;
    const RegisterDemand demands(*changed);
    callees.add(demands);
    for (const Bank bank : banks) {
      const auto [count, at] = demands[bank];
      const unsigned limit = least[static_cast<std::size_t>(bank)];
      if (count <= limit || count <= RegisterDemand(*original)[bank].count) continue;
      return ProgramMismatch{
          index,
          {.second = at,
           .reason = fmt::format("it needs {} {}, but a kernel that may call it has {}", count,
                                 name_of(bank), limit)}};
    }
  }
  for (const std::size_t index : callers) {
    if (std::optional<Mismatch> loss = lost_registers(pairs[index], callees))
      return ProgramMismatch{index, std::move(*loss)};
  }
  return {};
}

}  // namespace wavehone::prover
