// The rules of gfx1250. Its VALU runs beside a WMMA or a transcendental instruction of the same
// wave, with no interlock. Only VALU instructions fill those windows.
#include <algorithm>
#include <array>

#include "hazards/backward_search.h"
#include "hazards/rules/matchers.h"
#include "hazards/rules/table.h"
#include "ir/hints.h"
#include "isa/hardware_register.h"
#include "support/text.h"

namespace wavehone::hazards {
namespace {

using enum Kind;
using ir::Instruction;
using isa::AluCounter;
using isa::on::gfx12_5;

/// For how many VALU instructions the matrix unit goes on with a WMMA whose name has `part`.
struct Coexecution {
  std::string_view part;
  unsigned dense;
  unsigned sparse;
};

/// The first row that matches counts. Source: LLVM's GCNHazardRecognizer; CDNA5 ISA, 7.12.1.
constexpr std::array coexecutions = std::to_array<Coexecution>({
    {"X4_F32", 0, 0},  // runs on the VALU itself
    {"_IU8", 8, 4},
    {"_f8", 8, 4},  // F8F6F4 with a factor of 8 bits
    {"", 4, 2},
});
constexpr unsigned longest = 8;

unsigned slots_of(const isa::Opcode& product) {
  const Coexecution& row = *std::ranges::find_if(
      coexecutions, [&](const Coexecution& each) { return contains(product.name, each.part); });
  return product.is(isa::Flag::swmmac) ? row.sparse : row.dense;
}

unsigned valu_distance(const Pair& pair) { return slots_of(*pair.producer.opcode); }

unsigned wmma_distance(const Pair& pair) {
  return slots_of(*pair.consumer.opcode) == 0 ? 1 : valu_distance(pair) + 1;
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

bool is_mode_write(const Pair& pair) {
  return isa::HardwareField::of(pair.producer.hardware_field()).overlaps(isa::mode_field);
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

std::optional<Finding> find_unguarded_arrival(const CodeView& code, ir::Position at) {
  const auto frees_sources = [](const Instruction& each) {
    return drains(each, AluCounter::memory_sources);
  };
  const ir::Position next{at.block, at.index + 1};
  const bool is_guarded_before = always_follows(code, at, frees_sources);
  if (is_guarded_before && next != code.end_of(at.block) && frees_sources(code[next])) return {};
  return Finding{
      .inserted = {ir::make_alu_wait(*code.function().isa, bits_of(AluCounter::memory_sources))},
      .inserts_after = is_guarded_before,
      .problem = "needs a wait for vm_vsrc directly before it and directly after it"};
}

// The hardware forwards a fresh s102 or s103 in place of a half of the scratch base.
std::optional<Finding> find_forwarded_scratch_base(const CodeView& code, ir::Position at) {
  constexpr unsigned window = 10;  // in instructions that write an SGPR
  constexpr unsigned first_alias = 102;
  const Registers sources = registers_of(code[at], reads(any, mc::named::flat_scratch_base));
  if (sources.empty()) return {};
  const mc::Register alias = mc::Register::of(
      Bank::sgpr, first_alias + sources[0].index() - mc::named::flat_scratch_base.index(),
      sources[0].dwords());
  constexpr std::int64_t results =
      bits_of(AluCounter::scalar_results) | bits_of(AluCounter::vector_scalar_results);
  std::optional<Finding> finding;
  const auto step = [&](unsigned& writes, ir::Position before) {
    const Instruction& each = code[before];
    if (is(each, alu_wait) && (each.operands[0].number() & results) == 0) return false;
    if (!is(each, {salu, valu})) return true;
    if (each.writes(alias)) finding = {.producer = before};
    writes += registers_of(each, uses(any, OperandClass::results, Bank::sgpr)).empty() ? 0 : 1;
    return !finding && writes < window;
  };
  search_back(code, at, {"scratch base", {&alias, 1}}, 0U, step, finding);
  if (!finding) return {};
  finding->inserted = {ir::make_alu_wait(*code.function().isa, results)};
  finding->problem = fmt::format("may read {} in place of the scratch base", to_string(alias));
  return finding;
}

constexpr std::string_view wmma_source = "CDNA5 ISA, 7.12.1; llvm-project pull 149865";

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "wmma-to-wmma", .summary = "a WMMA takes the result of one that is still running as A, B or index",
     .targets = gfx12_5, .producer = uses(wmma, OperandClass::results), .consumer = uses(wmma, OperandClass::factors),
     .valu_window = longest + 1, .distance = wmma_distance, .remedy = Remedy::vector_nop, .source = wmma_source},
    {.name = "wmma-to-valu", .summary = "a VALU instruction reads or overwrites the result of a WMMA that is still running",
     .targets = gfx12_5, .producer = uses(wmma, OperandClass::results), .consumer = but_not(wmma, uses(valu, OperandClass::operands, Bank::vgpr)),
     .valu_window = longest, .distance = valu_distance, .remedy = Remedy::vector_nop, .source = wmma_source},
    {.name = "wmma-factor-overwrite", .summary = "a VALU instruction overwrites A, B or the index of a WMMA that is still running",
     .targets = gfx12_5, .producer = uses(wmma, OperandClass::factors, Bank::vgpr), .consumer = but_not(wmma, writes(valu, Bank::vgpr)),
     .valu_window = longest, .distance = factor_distance, .remedy = Remedy::vector_nop, .source = wmma_source},
    {.name = "wmma-addend-overwrite", .summary = "a VALU instruction overwrites C of a WMMA that is still running; LLVM 22 omits the wait",
     .targets = gfx12_5, .severity = Severity::warning, .producer = uses(wmma, OperandClass::accumulator, Bank::vgpr), .consumer = but_not(wmma, writes(valu, Bank::vgpr)),
     .valu_window = longest, .distance = addend_distance, .remedy = Remedy::vector_nop, .source = "llvm-project issue 222932"},
    {.name = "trans-to-next-valu", .summary = "the next VALU instruction after a transcendental one reads its result",
     .targets = gfx12_5, .producer = uses(transcendental, OperandClass::results), .consumer = but_not(transcendental, uses(valu, OperandClass::sources)),
     .valu_window = 1, .remedy = Remedy::vector_nop, .source = "CDNA5 ISA, 5.7.2"},
    {.name = "trans-source-overwrite", .summary = "the next VALU instruction after a transcendental one overwrites its source",
     .targets = gfx12_5, .producer = uses(transcendental, OperandClass::sources), .consumer = but_not(transcendental, uses(valu, OperandClass::results)),
     .valu_window = 1, .remedy = Remedy::vector_nop, .source = "CDNA5 ISA, 5.7.2"},
    {.name = "setreg-to-vgpr-msb", .summary = "s_set_vgpr_msb directly follows a write of MODE, and is dropped",
     .targets = gfx12_5, .producer = any_of(set_register), .consumer = provided(sets_vgpr_msbs, any_of(salu)),
     .when = is_mode_write, .wait_states = 1, .source = "CDNA5 ISA, 5.7.2; llvm-project pull 184904"},
    {.name = "busy-getreg", .summary = "s_getreg reads the wave's status or exception flags without a wait for all ALU work",
     .targets = gfx12_5, .consumer = any_of(get_register), .remedy = Remedy::own, .find = find_busy_getreg, .source = "CDNA5 ISA, 5.7.2"},
    {.name = "async-barrier-arrive", .summary = "ds_atomic_async_barrier_arrive_b64 does not stand between two waits for vm_vsrc",
     .targets = gfx12_5, .severity = Severity::warning, .consumer = provided(arrives_asynchronously, any_of(lds)),
     .remedy = Remedy::own, .find = find_unguarded_arrival, .source = llvm_recognizer},
    {.name = "scratch-base-forwarding", .summary = "the flat scratch base is read within 10 SGPR writes after a write of s102 or s103",
     .targets = gfx12_5, .consumer = any_of({salu, valu}), .remedy = Remedy::own, .find = find_forwarded_scratch_base, .source = llvm_recognizer},
});
// clang-format on

}  // namespace

std::span<const Rule> cdna5_rules() { return table; }

}  // namespace wavehone::hazards
