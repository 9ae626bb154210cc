// The rules of gfx1250. Its VALU runs beside a WMMA or a transcendental instruction of the same
// wave, with no interlock. Only VALU instructions fill those windows.
#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "hazards/backward_search.h"
#include "hazards/rules/coexecution.h"
#include "hazards/rules/errata.h"
#include "hazards/rules/matchers.h"
#include "hazards/rules/table.h"
#include "ir/effects.h"
#include "ir/hints.h"
#include "isa/hardware_register.h"
#include "mc/register_classes.h"

namespace wavehone::hazards {
namespace {

using enum Kind;
using ir::Instruction;
using isa::AluCounter;
using isa::on::gfx12_5;

unsigned valu_distance(const Pair& pair) { return coexecution_slots(*pair.producer.opcode); }

unsigned wmma_distance(const Pair& pair) {
  return coexecution_slots(*pair.consumer.opcode) == 0 ? 1 : valu_distance(pair) + 1;
}

/// The scales are read as the instruction issues.
unsigned factor_distance(const Pair& pair) {
  const auto is_in = [&](mc::Role role) {
    const ir::Operand* operand = pair.producer.find(role);
    return operand != nullptr && operand->is(pair.produced);
  };
  const bool is_index = pair.producer.opcode->is(isa::Flag::swmmac) && is_in(mc::Role::src2);
  return is_in(mc::Role::src0) || is_in(mc::Role::src1) || is_index ? valu_distance(pair) : 0;
}

/// Where the addend is the result too, `wmma-to-valu` has the finding.
unsigned addend_distance(const Pair& pair) {
  return pair.producer.operands[0].overlaps(pair.consumed) ? 0 : valu_distance(pair);
}

bool names_mode(const Instruction& setreg) {
  return isa::HardwareField::of(setreg.hardware_field()).overlaps(isa::mode_field);
}
bool follows_mode_write(const Pair& pair) { return names_mode(pair.producer); }
bool precedes_mode_write(const Pair& pair) { return names_mode(pair.consumer); }

bool copies_tensor(const isa::Opcode& opcode) { return opcode.is(isa::Flag::tensor_counter); }

bool is_double_dual(const isa::Opcode& opcode) {
  return opcode.is(isa::Flag::vopd3) && mc::describe(*opcode.slots[0].registers).halves == 4;
}

bool sets_vgpr_msbs(const isa::Opcode& opcode) { return opcode.has(isa::Trait::sets_vgpr_msbs); }

bool arrives_asynchronously(const isa::Opcode& opcode) {
  return opcode.is(isa::Flag::async_counter);
}

/// Whether the nearest instruction before `at` satisfies `test` on every path.
template <typename Test>
bool always_follows(const CodeView& code, ir::Position at, Test test) {
  bool is_found = false;
  bool is_missed = false;
  walk_back(code, at, 0, [&](int /*state*/, ir::Position before) {
    if (code[before].wait_states() == 0 || ir::is_prefix_hint(code[before])) return true;
    (test(code[before]) ? is_found : is_missed) = true;
    return false;
  });
  return is_found && !is_missed;
}

std::optional<Finding> find_busy_getreg(const CodeView& code, ir::Position at) {
  constexpr std::array changing{2U, 4U, 17U, 18U};  // STATUS, STATE_PRIV and the exception flags
  const auto is_idle_after = [](const Instruction& each) {
    return each.opcode->has(isa::Trait::waits_for_idle) ||
           (is(each, alu_wait) && each.operands[0].number() == 0);
  };
  if (std::ranges::count(changing, isa::HardwareField::of(code[at].hardware_field()).id) == 0 ||
      always_follows(code, at, is_idle_after))
    return {};
  return Finding{.inserted = {ir::make_alu_wait(*code.function().isa, ~std::int64_t{0})},
                 .problem = "reads state that earlier instructions may still be changing"};
}

bool frees_sources(const Instruction& each) { return drains(each, AluCounter::memory_sources); }

Finding missing_guard(const CodeView& code, bool is_after) {
  return {
      .inserted = {ir::make_alu_wait(*code.function().isa, bits_of(AluCounter::memory_sources))},
      .inserts_after = is_after,
      .problem =
          fmt::format("needs a wait for vm_vsrc directly {} it", is_after ? "after" : "before")};
}

std::optional<Finding> find_no_guard_before(const CodeView& code, ir::Position at) {
  if (always_follows(code, at, frees_sources)) return {};
  return missing_guard(code, false);
}

std::optional<Finding> find_no_guard_after(const CodeView& code, ir::Position at) {
  ir::Position next{at.block, at.index + 1};
  if (next == code.end_of(at.block) && !code.function().blocks[at.block].successors.empty())
    next = {at.block + 1, 0};
  if (next != code.end_of(next.block) && frees_sources(code[next])) return {};
  return missing_guard(code, true);
}

/// The nearest write of `alias` that the hardware may still forward.
std::optional<ir::Position> find_forwarded_write(const CodeView& code, ir::Position from,
                                                 mc::Register alias, std::int64_t counters) {
  constexpr unsigned window = 10;  // in ALU instructions that write a scalar register
  std::optional<ir::Position> found;
  const auto step = [&](unsigned& count, ir::Position at) {
    const Instruction& each = code[at];
    if (is(each, alu_wait) && (each.operands[0].number() & counters) == 0) return false;
    if (each.writes(alias)) found = at;
    if (is(each, {salu, valu}) && !each.writes(mc::named::mode) &&
        !registers_of(each, writes(any, Bank::sgpr)).empty())
      ++count;
    return !found && count < window;
  };
  search_back(code, from, {"scratch base", {&alias, 1}}, 0U, step, found);
  return found;
}

// The hardware forwards a fresh s102 or s103 in place of a half of the scratch base.
std::optional<Finding> find_forwarded_scratch_base(const CodeView& code, ir::Position at) {
  constexpr unsigned first_alias = 102;
  constexpr unsigned first_hardware_register = 20;
  constexpr std::int64_t counters =
      bits_of(AluCounter::scalar_results) | bits_of(AluCounter::vector_scalar_results);
  const Instruction& reader = code[at];
  for (unsigned half = 0; half < 2; ++half) {
    const bool is_read =
        is(reader, get_register)
            ? isa::HardwareField::of(reader.hardware_field()).id == first_hardware_register + half
            : reader.reads(mc::named::flat_scratch_base.element(half));
    const mc::Register alias = mc::Register::of(Bank::sgpr, first_alias + half);
    const auto write = is_read ? find_forwarded_write(code, at, alias, counters) : std::nullopt;
    if (!write) continue;
    return Finding{
        .producer = write,
        .inserted = {ir::make_alu_wait(*code.function().isa, counters)},
        .problem = fmt::format("may read {} in place of the scratch base", to_string(alias))};
  }
  return {};
}

// The distance to the earlier copy does not matter, so the finding has no producer.
std::optional<Finding> find_unbounded_tensor_queue(const CodeView& code, ir::Position at) {
  constexpr unsigned limit = 10;
  if (code.function().is_mir()) return {};
  bool follows_copy = false;
  const auto step = [&](unsigned /*state*/, ir::Position before) {
    follows_copy = follows_copy || copies_tensor(*code[before].opcode);
    const std::optional<isa::Wait> wait = ir::wait_of(code[before], code.target());
    return !follows_copy && (!wait || (*wait)[isa::Counter::tensor] > limit);
  };
  search_back(code, at, {"tensor queue"}, 0U, step, follows_copy);
  if (!follows_copy) return {};
  isa::Wait remedy;
  remedy.tighten(isa::Counter::tensor, limit);
  return Finding{.inserted = ir::make_waits(*code.function().isa, remedy),
                 .problem = "follows another tensor copy with no wait that bounds tensorcnt"};
}

/// The VGPRs that the second operation of a VOPD instruction reads.
Registers second_sources_of(const Instruction& dual) {
  Registers sources;
  unsigned operation = 0;
  for (unsigned slot = 0; slot < dual.opcode->slots.size(); ++slot) {
    operation += dual.opcode->slots[slot].role == mc::Role::dual_src0 ? 1 : 0;
    const ir::Operand& operand = dual.operands[slot];
    if (operation == 2 && operand.is_use() && operand.reg().is_vector())
      sources.push_back(operand.reg());
  }
  return sources;
}

std::optional<Finding> find_dual_overlap(const CodeView& code, ir::Position at) {
  for (const mc::Register source : second_sources_of(code[at])) {
    if (!code[at].operands[0].overlaps(source)) continue;
    return Finding{.shared = source,
                   .problem = fmt::format(
                       "overwrites {} before its second operation reads it; use another result",
                       to_string(source))};
  }
  return {};
}

std::optional<Finding> find_dual_last_register(const CodeView& code, ir::Position at) {
  for (const mc::Register source : second_sources_of(code[at])) {
    if (!may_be_last_vgpr(code, source)) continue;
    return Finding{
        .shared = source,
        .problem = fmt::format("may misread {}, the last register that the wave has; use another",
                               to_string(source))};
  }
  return {};
}

constexpr std::string_view wmma_source =
    "CDNA5 ISA, 7.12.1; llvm-project pulls 149865, 183573 and 186269";
constexpr std::string_view wmma_evidence =
    "a warning if the gap suits the B0 stepping, or holds another WMMA, which ends the window for "
    "hipBLASLt (llvm-project pull 213201); most of AITER's shortfalls are such";
constexpr std::string_view trans_evidence =
    "the manual and LLVM ask for the wait; nearly every AITER kernel omits it, and hipBLASLt's "
    "generator leaves it to the hardware";

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "wmma-to-wmma", .summary = "a WMMA takes the result of one that is still running as A, B or index",
     .targets = gfx12_5, .pedantic = Pedantic::if_downgraded, .producer = uses(wmma, OperandClass::results), .consumer = uses(wmma, OperandClass::factors),
     .valu_window = max_coexecution_slots + 1, .distance = wmma_distance, .downgrade_if = may_have_left_matrix_unit, .remedy = Remedy::vector_nop, .source = wmma_source, .evidence = wmma_evidence},
    {.name = "wmma-to-valu", .summary = "a VALU instruction reads or overwrites the result of a WMMA that is still running",
     .targets = gfx12_5, .pedantic = Pedantic::if_downgraded, .producer = uses(wmma, OperandClass::results), .consumer = but_not(wmma, uses(valu, OperandClass::operands, Bank::vgpr)),
     .valu_window = max_coexecution_slots, .distance = valu_distance, .downgrade_if = may_have_left_matrix_unit, .remedy = Remedy::vector_nop, .source = wmma_source, .evidence = wmma_evidence},
    {.name = "wmma-factor-overwrite", .summary = "a VALU instruction overwrites A, B or the index of a WMMA that is still running",
     .targets = gfx12_5, .pedantic = Pedantic::if_downgraded, .producer = uses(wmma, OperandClass::factors, Bank::vgpr), .consumer = but_not(wmma, writes(valu, Bank::vgpr)),
     .valu_window = max_coexecution_slots, .distance = factor_distance, .downgrade_if = may_have_left_matrix_unit, .remedy = Remedy::vector_nop, .source = wmma_source, .evidence = wmma_evidence},
    {.name = "wmma-addend-overwrite", .summary = "a VALU instruction overwrites C of a WMMA that is still running; LLVM 22 omits the wait",
     .targets = gfx12_5, .severity = Severity::warning, .producer = uses(wmma, OperandClass::accumulator, Bank::vgpr), .consumer = but_not(wmma, writes(valu, Bank::vgpr)),
     .valu_window = max_coexecution_slots, .distance = addend_distance, .remedy = Remedy::vector_nop, .source = "llvm-project issue 222932"},

    {.name = "trans-to-next-valu", .summary = "the next VALU instruction after a transcendental one reads its result",
     .targets = gfx12_5, .severity = Severity::warning, .producer = uses(transcendental, OperandClass::results), .consumer = but_not(transcendental, uses(valu, OperandClass::sources)),
     .valu_window = 1, .remedy = Remedy::vector_nop, .source = "CDNA5 ISA, 5.7.2", .evidence = trans_evidence},
    {.name = "trans-source-overwrite", .summary = "the next VALU instruction after a transcendental one overwrites its source",
     .targets = gfx12_5, .severity = Severity::warning, .producer = uses(transcendental, OperandClass::sources), .consumer = but_not(transcendental, uses(valu, OperandClass::results)),
     .valu_window = 1, .remedy = Remedy::vector_nop, .source = "CDNA5 ISA, 5.7.2", .evidence = trans_evidence},
    {.name = "trans-to-trans", .summary = "a transcendental instruction reads the result of the one just before it; LLVM omits the wait",
     .targets = gfx12_5, .severity = Severity::warning, .pedantic = Pedantic::always, .producer = uses(transcendental, OperandClass::results), .consumer = uses(transcendental, OperandClass::sources),
     .valu_window = 1, .remedy = Remedy::vector_nop, .source = "CDNA5 ISA, 5.7.2; ROCm/rocm-libraries pull 9998",
     .evidence = "hipBLASLt's generator waits, but LLVM exempts a transcendental consumer on purpose"},

    {.name = "dual-f64-overlap", .summary = "the 64-bit operation of a VOPD3 instruction overwrites a source of the other operation",
     .targets = gfx12_5, .consumer = provided(is_double_dual, any_of(valu)), .remedy = Remedy::none, .find = find_dual_overlap, .source = "CDNA5 ISA, 7.8"},
    {.name = "dual-f64-last-register", .summary = "beside a 64-bit operation, a VOPD3 instruction reads the wave's last VGPR; LLVM 22 emits this form",
     .targets = gfx12_5, .severity = Severity::warning, .consumer = provided(is_double_dual, any_of(valu)), .remedy = Remedy::none, .find = find_dual_last_register, .source = "llvm-project pull 224741"},

    {.name = "valu-to-setreg", .summary = "MODE is written without two v_nop after a VALU instruction; LLVM 22 mostly omits them",
     .targets = gfx12_5, .severity = Severity::warning, .pedantic = Pedantic::always, .producer = but_not(vector_nop, any_of(valu)), .consumer = any_of(set_register),
     .when = precedes_mode_write, .valu_window = 2, .remedy = Remedy::vector_nop, .source = "ROCm/rocm-systems pull 10208",
     .evidence = "an erratum of the A0 stepping that the manual lacks"},
    {.name = "setreg-to-vgpr-msb", .summary = "s_set_vgpr_msb directly follows a write of MODE, and is dropped",
     .targets = gfx12_5, .producer = any_of(set_register), .consumer = provided(sets_vgpr_msbs, any_of(salu)),
     .when = follows_mode_write, .wait_states = 1, .source = "CDNA5 ISA, 5.7.2; llvm-project pull 184904"},
    {.name = "busy-getreg", .summary = "s_getreg reads the wave's status or exception flags without a wait for all ALU work",
     .targets = gfx12_5, .consumer = any_of(get_register), .remedy = Remedy::own, .find = find_busy_getreg, .source = "CDNA5 ISA, 5.7.2"},
    {.name = "scratch-base-forwarding", .summary = "the flat scratch base is read within 10 scalar writes after a write of s102 or s103",
     .targets = gfx12_5, .consumer = any_of({salu, valu}), .remedy = Remedy::own, .find = find_forwarded_scratch_base, .source = llvm_recognizer},
    {.name = "wait-before-async-arrive", .summary = "ds_atomic_async_barrier_arrive_b64 does not directly follow a wait for vm_vsrc",
     .targets = gfx12_5, .severity = Severity::warning, .consumer = provided(arrives_asynchronously, any_of(lds)),
     .remedy = Remedy::own, .find = find_no_guard_before, .source = llvm_recognizer},
    {.name = "wait-after-async-arrive", .summary = "no wait for vm_vsrc directly follows ds_atomic_async_barrier_arrive_b64",
     .targets = gfx12_5, .severity = Severity::warning, .consumer = provided(arrives_asynchronously, any_of(lds)),
     .remedy = Remedy::own, .find = find_no_guard_after, .source = llvm_recognizer},
    {.name = "tensor-queue", .summary = "no wait for a tensorcnt of 10 or less stands between two tensor copies; only LLVM after 22 asks for one",
     .targets = gfx12_5, .severity = Severity::warning, .pedantic = Pedantic::always, .consumer = provided(copies_tensor, any_of(vmem)),
     .remedy = Remedy::own, .find = find_unbounded_tensor_queue, .source = "llvm-project pull 214885"},
});
// clang-format on

}  // namespace

std::span<const Rule> cdna5_rules() { return table; }

}  // namespace wavehone::hazards
