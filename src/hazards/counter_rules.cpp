#include "hazards/counter_rules.h"

#include <algorithm>
#include <tuple>

#include "hazards/counter_operands.h"
#include "hazards/rules.h"
#include "ir/editing.h"

namespace wavehone::hazards {
namespace {

using isa::Kind;

constexpr isa::Kinds loads{Kind::vmem, Kind::smem, Kind::lds, Kind::lds_direct_load};
constexpr isa::Kinds writers = loads | isa::Kinds{Kind::salu, Kind::valu};
constexpr isa::Architectures loads_to_lds = isa::on::gfx9 | isa::on::gfx10;
constexpr std::string_view manuals = "CDNA4 ISA, 4.4; RDNA3 ISA, 5.6; RDNA4 ISA, 5.7";

constexpr std::array rules = std::to_array<Rule>({
    {.name = "load-to-read",
     .summary = "a register is read before a wait covers the load that writes it",
     .targets = isa::on::all,
     .first = {.kinds = loads, .part = Part::results},
     .then = {.kinds = writers | Kind::exp, .part = Part::reads},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = manuals},
    {.name = "load-to-overwrite",
     .summary = "a register is written while an earlier load may still land in it",
     .targets = isa::on::all,
     .first = {.kinds = loads, .part = Part::results},
     .then = {.kinds = writers, .part = Part::writes},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = manuals},
    {.name = "export-to-overwrite",
     .summary = "a VGPR or EXEC is written before an export or a GDS instruction has read it",
     .targets = isa::on::all,
     .first = {.kinds = {Kind::exp, Kind::lds}, .part = Part::reads},
     .then = {.kinds = writers, .part = Part::writes},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "RDNA4 ISA, 5.7.1.5"},
    {.name = "lds-load-to-access",
     .summary = "LDS is accessed where a direct-to-LDS load may still be filling it",
     .targets = loads_to_lds,
     .first = {.kinds = Kind::load_to_lds},
     .then = {.kinds = Kind::lds},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "CDNA4 ISA, 4.4 and 9.1.9"},
    {.name = "lds-load-never-awaited",
     .summary = "a kernel reads LDS when all that it has put there is still in flight",
     .targets = loads_to_lds,
     .severity = Severity::warning,
     .first = {.kinds = Kind::load_to_lds},
     .then = {.kinds = Kind::lds},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "CDNA4 ISA, 4.4 and 9.1.9"},
    {.name = "load-to-return",
     .summary = "a function returns with a load in flight, for which a compiled caller never waits",
     .targets = isa::on::all,
     .severity = Severity::warning,
     .first = {.kinds = loads, .part = Part::results},
     .then = {.kinds = Kind::branch},
     .remedy = Remedy::own,
     .is_dataflow = true,
     .source = "LLVM's calling convention"},
    {.name = "scratch-store-to-dealloc",
     .summary =
         "a wave frees its VGPRs, and with them its scratch, while a store to it is in flight",
     .targets = isa::on::gfx11_up,
     .first = {.kinds = Kind::vmem, .provided = may_store_to_scratch},
     .then = {.kinds = Kind::message},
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
  const std::string& owner = function.isa->mnemonic(*function[conflict.claim.owner].opcode);
  const std::string shared =
      conflict.claim.on == Claim::On::registers ? mc::to_string(conflict.shared) : "";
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

std::string_view reservation_for(Doubt doubt) {
  switch (doubt) {
    case Doubt::none: break;
    case Doubt::unknown_address: return ", though perhaps not to scratch";
    case Doubt::same_value: return ", though perhaps with the same value";
  }
  return "";
}

}  // namespace

std::span<const Rule> counter_rules() { return rules; }

Severity Conflict::severity() const {
  return doubt == Doubt::none ? rule_for(cause).severity : Severity::warning;
}

bool Conflict::outranks(const Conflict& other) const {
  if (severity() != other.severity()) return severity() > other.severity();
  return std::tie(cause, claim.followers) < std::tie(other.cause, other.claim.followers);
}

Doubt doubt_about(const Conflict& conflict, const ir::Function& function) {
  if (conflict.claim.on == Claim::On::possibly_scratch) return Doubt::unknown_address;
  const ir::Instruction& owner = function[conflict.claim.owner];
  const bool is_reload = conflict.cause == Cause::overwrite && owner.opcode->is(isa::Flag::smem) &&
                         is_repeat(owner, function[conflict.at]);
  return is_reload ? Doubt::same_value : Doubt::none;
}

Finding outline_of(const Conflict& conflict) {
  const bool has_register = conflict.claim.on == Claim::On::registers;
  return {.rule = &rule_for(conflict.cause),
          .severity = conflict.severity(),
          .consumer = conflict.at,
          .producer = conflict.claim.owner,
          .shared = has_register ? std::optional(conflict.shared) : std::nullopt};
}

Finding finding_for(const Conflict& conflict, const isa::Wait& remedy,
                    const ir::Function& function) {
  Finding finding = outline_of(conflict);
  finding.inserted = make_waits(remedy, *function.isa);
  // LLVM keeps an s_nop directly before this message.
  if (conflict.cause == Cause::early_release)
    finding.inserted.push_back(ir::make_nop(*function.isa, 1));
  finding.problem = problem_of(conflict, function).append(reservation_for(conflict.doubt));
  return finding;
}

}  // namespace wavehone::hazards
