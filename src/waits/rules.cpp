#include "waits/rules.h"

#include <algorithm>
#include <tuple>

#include "ir/builder.h"
#include "waits/missing_waits.h"

namespace wavehone::waits {
namespace {

using isa::Kind;

constexpr isa::Kinds loads{Kind::vmem, Kind::smem, Kind::lds, Kind::lds_direct_load};
constexpr isa::Kinds writers = loads | isa::Kinds{Kind::salu, Kind::valu};
constexpr isa::Architectures loads_to_lds = isa::on::gfx9 | isa::on::gfx10 | isa::on::gfx12_5;
constexpr std::string_view manuals = "CDNA4 ISA, 4.4; RDNA3 ISA, 5.6; RDNA4 ISA, 5.7";

constexpr std::array rules = std::to_array<Rule>({
    {.name = "load-to-read",
     .summary = "a register is read before a wait covers the load that writes it",
     .targets = isa::on::all,
     .producer = {.kinds = loads, .part = hazards::OperandClass::results},
     .consumer = {.kinds = writers | Kind::exp, .part = hazards::OperandClass::reads},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = manuals,
     .evidence = "nothing but a wait orders the two; AITER kernels that omit it rely on the time "
                 "between them"},
    {.name = "load-to-overwrite",
     .summary = "a register is written while an earlier load may still land in it",
     .targets = isa::on::all,
     .producer = {.kinds = loads, .part = hazards::OperandClass::results},
     .consumer = {.kinds = writers, .part = hazards::OperandClass::writes},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = manuals,
     .evidence = "nothing but a wait orders the two; it is rare in AITER"},
    {.name = "export-to-overwrite",
     .summary = "a VGPR or EXEC is written before an export or a GDS instruction has read it",
     .targets = isa::on::gfx9 | isa::on::rdna,
     .producer = {.kinds = {Kind::exp, Kind::lds}, .part = hazards::OperandClass::reads},
     .consumer = {.kinds = writers, .part = hazards::OperandClass::writes},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "RDNA4 ISA, 5.7.1.5"},
    {.name = "lds-load-to-access",
     .summary = "LDS is accessed where a direct-to-LDS load may still be filling it",
     .targets = loads_to_lds,
     .producer = {.kinds = Kind::load_to_lds},
     .consumer = {.kinds = Kind::lds},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "CDNA4 ISA, 4.4 and 9.1.9",
     .evidence = "only vmcnt tells when the bytes arrive; AITER kernels that omit the wait rely on "
                 "the time between the two"},
    {.name = "lds-load-never-awaited",
     .summary = "a kernel reads LDS when all that it has put there is still in flight",
     .targets = loads_to_lds,
     .severity = Severity::warning,
     .producer = {.kinds = Kind::load_to_lds},
     .consumer = {.kinds = Kind::lds},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "CDNA4 ISA, 4.4 and 9.1.9"},
    {.name = "load-to-return",
     .summary = "a function returns with a load in flight, for which a compiled caller never waits",
     .targets = isa::on::all,
     .severity = Severity::warning,
     .producer = {.kinds = loads, .part = hazards::OperandClass::results},
     .consumer = {.kinds = Kind::branch},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "LLVM's calling convention"},
    {.name = "scratch-store-to-dealloc",
     .summary =
         "a wave frees its VGPRs, and with them its scratch, while a store to it is in flight",
     .targets = isa::on::gfx11_up,
     .producer = {.kinds = Kind::vmem, .provided = may_store_to_scratch},
     .consumer = {.kinds = Kind::message},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "llvm-project pull 77439"},
});

const Rule& rule_for(Cause cause) { return rules[static_cast<std::size_t>(cause)]; }

bool is_repeat(const ir::Instruction& first, const ir::Instruction& second) {
  return first.opcode == second.opcode &&
         std::ranges::equal(first.operands, second.operands, &mc::Operand::same_value);
}

std::string problem_of(const Conflict& conflict, const ir::Function& function) {
  const std::string& owner = function.isa->mnemonic(*function[conflict.access.owner].opcode);
  const std::string shared =
      conflict.access.on == PendingAccess::On::registers ? mc::to_string(conflict.shared) : "";
  switch (conflict.cause) {
    case Cause::read:
      return fmt::format("reads {} while {} may still be loading it", shared, owner);
    case Cause::overwrite:
      return fmt::format("writes {} while {} may still be loading it", shared, owner);
    case Cause::source_overwrite:
      return fmt::format("writes {} while {} may still be reading it", shared, owner);
    case Cause::lds_overlap:
      return fmt::format("accesses LDS at {:#x} while {} may still be filling it",
                         conflict.lds_address, owner);
    case Cause::lds_unfilled:
      return fmt::format("reads LDS before any wait for {}, and nothing else has filled it", owner);
    case Cause::early_return:
      return fmt::format("returns while {} may still be loading {}", owner, shared);
    case Cause::early_release:
      return fmt::format("frees the wave's scratch while {} may still be storing", owner);
  }
  return {};
}

std::string_view caveat_for(Downgrade downgrade) {
  switch (downgrade) {
    case Downgrade::none: break;
    case Downgrade::unknown_address: return ", though perhaps not to scratch";
    case Downgrade::same_value: return ", though perhaps with the same value";
  }
  return "";
}

}  // namespace

std::span<const Rule> counter_rules() { return rules; }

bool awaits_load(const Rule& rule) {
  return std::ranges::any_of(std::array{Cause::read, Cause::overwrite, Cause::lds_overlap},
                             [&](Cause cause) { return &rule_for(cause) == &rule; });
}

Severity Conflict::severity() const {
  return downgrade == Downgrade::none ? rule_for(cause).severity : Severity::warning;
}

bool Conflict::outranks(const Conflict& other) const {
  if (severity() != other.severity()) return severity() > other.severity();
  return std::tie(cause, access.younger) < std::tie(other.cause, other.access.younger);
}

Downgrade downgrade_for(const Conflict& conflict, const ir::Function& function) {
  if (conflict.access.on == PendingAccess::On::possibly_scratch) return Downgrade::unknown_address;
  const ir::Instruction& owner = function[conflict.access.owner];
  const bool is_reload = conflict.cause == Cause::overwrite && owner.opcode->is(isa::Flag::smem) &&
                         is_repeat(owner, function[conflict.at]);
  return is_reload ? Downgrade::same_value : Downgrade::none;
}

Finding bare_finding_for(const Conflict& conflict) {
  const bool has_register = conflict.access.on == PendingAccess::On::registers;
  return {.rule = &rule_for(conflict.cause),
          .severity = conflict.severity(),
          .consumer = conflict.at,
          .producer = conflict.access.owner,
          .shared = has_register ? std::optional(conflict.shared) : std::nullopt};
}

Finding finding_for(const Conflict& conflict, const isa::Wait& remedy,
                    const ir::Function& function) {
  Finding finding = bare_finding_for(conflict);
  finding.inserted = ir::make_waits(*function.isa, remedy);
  // LLVM keeps an s_nop directly before this message.
  if (conflict.cause == Cause::early_release)
    finding.inserted.push_back(ir::make_nop(*function.isa, 1));
  finding.problem = problem_of(conflict, function).append(caveat_for(conflict.downgrade));
  return finding;
}

}  // namespace wavehone::waits
