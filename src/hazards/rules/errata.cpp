#include "hazards/rules/errata.h"

#include <algorithm>
#include <array>

#include "hazards/backward_search.h"
#include "hazards/checker.h"
#include "hazards/rules/matchers.h"

namespace wavehone::hazards {
namespace {

using enum Kind;
using ir::Instruction;
using ir::Operand;
using ir::Position;
using isa::AluCounter;
using mc::Register;
using mc::Role;

/// The clause that ends with `consumer`, if it has an earlier load. Extends the memoised clause
/// where that is a prefix.
const Clause* clause_with_load(const CodeView& code, Position consumer) {
  if (code.target().xnack == isa::Xnack::off) return nullptr;
  Clause& clause = code.memo().clause;
  if (clause.last() != consumer) {
    const Kind kind = is(code[consumer], smem) ? smem : vmem;
    SmallVector<Position, 4> members{consumer};
    bool lengthens = false;
    walk_back(code, consumer, 0, [&](int /*state*/, Position at) {
      if (code[at].wait_states() == 0) return true;
      if (!is(code[at], kind) || at >= consumer) return false;
      if (at == clause.last()) {
        lengthens = true;
        return false;
      }
      members.push_back(at);
      return true;
    });
    if (!lengthens && members.size() == 1) return nullptr;
    if (!lengthens) clause.clear();
    for (std::size_t index = members.size(); index-- > 0;)
      clause.append(members[index], code[members[index]]);
  }
  return clause.earlier_load() ? &clause : nullptr;
}

unsigned vgprs_named_in(const CodeView& code) {
  std::optional<unsigned>& count = code.memo().vgprs;
  if (count) return *count;
  count = 0;
  code.for_each_position([&](Position at) {
    for (const Register each :
         registers_of(code[at], uses(any, OperandClass::operands, Bank::vgpr)))
      count = std::max(*count, each.end_index());
  });
  return *count;
}

/// 0 without a descriptor.
unsigned vgprs_allocated_to(const CodeView& code) {
  const std::optional<ir::Kernel>& kernel = code.function().kernel;
  return kernel ? kernel->registers.vgprs + kernel->registers.agprs : 0;
}

/// Without `xnack+` we cannot tell whether anything is ever replayed.
Finding clause_finding(const CodeView& code, Position producer, std::string problem) {
  const bool is_certain = code.target().xnack == isa::Xnack::on;
  return {.severity = is_certain ? Severity::error : Severity::warning,
          .producer = producer,
          .problem = std::move(problem)};
}

bool touches(const Instruction& instruction, Register value) {
  return std::ranges::any_of(instruction.operands,
                             [&](const Operand& each) { return each.overlaps(value); });
}

bool waits_for_stores(const Instruction& instruction) {
  return instruction.opcode->wait_counters == isa::Counter::store &&
         instruction.operands[0].overlaps(mc::named::null) && instruction.operands[1].number() == 0;
}

Instruction with_field(Instruction instruction, Role role, std::int64_t value) {
  instruction.operands.set(*instruction.opcode->slot_of(role), Operand::field(value));
  return instruction;
}

/// Follows one path back from a reader of Va and Vb, in search of:
///   VALU writes Va;  SALU writes EXEC;  VALU writes Vb;  the reader
/// with at most 2 other VALU instructions in the first two gaps together, and 4 in the last.
struct ForwardingPath {
  static constexpr int none = 99;

  [[nodiscard]] bool is_hazard() const {
    if (exec == none) return false;
    int before = none;
    int after = none;
    for (const int write : writes) {
      int& nearest = write >= exec ? before : after;
      nearest = std::min(nearest, write);
    }
    return before != none && after <= 4 && before - after - 1 <= 2;
  }

  auto operator<=>(const ForwardingPath&) const = default;

  // Counted in VALU instructions back from the reader.
  int valus = 0;
  int exec = none;
  std::array<int, 6> writes{none, none, none, none, none, none};
};

AluCounter counter_of_write(const Instruction& write, Register written) {
  if (is(write, salu)) return AluCounter::scalar_results;
  return written.overlaps(mc::named::vcc) ? AluCounter::vcc_results
                                          : AluCounter::vector_scalar_results;
}

/// Whether a wait for the SGPRs that `write` wrote comes before anything can read them. Nothing if
/// neither comes within `reach` instructions.
std::optional<bool> is_awaited(const CodeView& code, Position write, Register written,
                               std::size_t reach) {
  const AluCounter counter = counter_of_write(code[write], written);
  for (Position at{write.block, write.index + 1}; reach-- > 0; ++at.index) {
    while (at == code.end_of(at.block)) {
      const ir::Block& block = code.function().blocks[at.block];
      if (block.successors != std::vector{at.block + 1} || block.is_exit) return false;
      at = {at.block + 1, 0};
    }
    if (drains(code[at], counter)) return true;
    if (is(code[at], any) && code[at].reads(written)) return false;
  }
  return {};
}

/// An instruction that may have read a part of `written` as a lane mask before `write`. An earlier
/// write hides such a read, but only if that write is waited for.
std::optional<Position> find_mask_reader(const CodeView& code, Position write, Register written) {
  // Beyond these bounds the earlier write hides the read anyway, and has the finding itself.
  constexpr unsigned max_writes = 4;
  constexpr std::size_t reach = 64;
  std::optional<Position> reader;
  const auto step = [&](std::array<unsigned, 2>& state, Position at) {
    auto& [exposed, writes] = state;
    const Instruction& each = code[at];
    if (is(each, takes_lane_mask)) {
      for (const Register mask : registers_of(each, uses(valu, OperandClass::lane_mask))) {
        if (mask.overlaps(written)) reader = at;
      }
    }
    if (!is(each, any) || !each.writes(written)) return !reader;
    writes = std::min(writes + 1, max_writes);
    const bool hides = writes == max_writes || !is(each, {salu, valu}) ||
                       is_awaited(code, at, written, reach).value_or(true);
    for (unsigned index = 0; hides && index < written.dwords(); ++index) {
      if (each.writes(written.element(index))) exposed &= ~(1U << index);
    }
    return !reader && exposed != 0;
  };
  search_back(code, write, {"mask", {&written, 1}}, std::array{(1U << written.dwords()) - 1, 0U},
              step, reader);
  return reader;
}

}  // namespace

// A replay starts the whole clause again, so no member may have overwritten what any member reads.
std::optional<Finding> find_clause_overlap(const CodeView& code, Position consumer) {
  const Clause* clause = clause_with_load(code, consumer);
  const Clause::Write* overlap = clause != nullptr ? clause->latest_overlap() : nullptr;
  if (overlap == nullptr) return {};
  const auto [written, writer, reader] = *overlap;
  const Position other = writer != consumer   ? writer
                         : reader != consumer ? *reader
                                              : *clause->last_but_one();
  return clause_finding(code, other,
                        fmt::format("joins a clause that both reads and writes {}, which an "
                                    "XNACK replay would read again",
                                    to_string(written)));
}

std::optional<Finding> find_clause_store(const CodeView& code, Position consumer) {
  if (!code[consumer].opcode->may_store) return {};
  const Clause* clause = clause_with_load(code, consumer);
  if (clause == nullptr) return {};
  return clause_finding(
      code, *clause->earlier_load(),
      "stores in one clause with a load, which an XNACK replay would repeat after it");
}

// `s_clause N` covers the next N + 1 instructions. The first of them sets the clause's type.
std::optional<Finding> find_mixed_clause(const CodeView& code, Position consumer) {
  const std::int64_t length = (code[consumer].operands[0].number() & 0x3f) + 1;
  std::optional<Kind> type;
  Position at = consumer;
  for (std::int64_t members = 0; members < length;) {
    for (++at.index; at == code.end_of(at.block); at = {at.block + 1, 0}) {
      if (at.block + 1 == code.function().blocks.size()) return {};
    }
    const isa::Opcode& member = *code[at].opcode;
    if (member.is_meta) continue;
    ++members;
    for (const Kind each : {smem, valu, lds, vmem}) {
      if (members == 1 && member.kinds.has(each)) type = each;
    }
    using enum isa::Trait;
    if (type && (member.kinds.has(*type) || member.traits.has({is_nop, delays, sets_vgpr_msbs})))
      continue;
    return Finding{.problem =
                       fmt::format("covers {} instructions, but only {} can be in the clause",
                                   length, members - 1)};
  }
  return {};
}

// The shift also reads the register after its amount, and computes a wrong value if that is not
// allocated.
bool may_be_last_vgpr(const CodeView& code, Register value) {
  return value.bank == Bank::vgpr && !value.is_virtual() &&
         value.end_index() % code.target().chip->registers.granule == 0 &&
         value.end_index() >= std::max(vgprs_allocated_to(code), vgprs_named_in(code));
}

std::optional<Finding> find_last_register_shift(const CodeView& code, Position consumer) {
  const Operand& amount = *code[consumer].find(Role::src0);
  if (!amount.is_register() || !may_be_last_vgpr(code, amount.reg())) return {};
  return Finding{.severity = vgprs_allocated_to(code) != 0 ? Severity::error : Severity::warning,
                 .shared = amount.reg(),
                 .problem = fmt::format(
                     "takes its amount from {}, the last register that the wave has; use another",
                     to_string(amount.reg()))};
}

// LDS access; branch; vector memory access, or the other way round.
std::optional<Finding> find_lds_branch_vmem(const CodeView& code, Position consumer) {
  const auto unit_of = [](const Instruction& each) -> std::optional<Kind> {
    if (is(each, {lds, load_to_lds})) return lds;
    return is(each, vmem) ? std::optional(vmem) : std::nullopt;
  };
  std::optional<Finding> finding;
  const auto step = [&](bool& has_branched, Position at) {
    const std::optional<Kind> unit = unit_of(code[at]);
    if (unit && has_branched && unit != unit_of(code[consumer])) finding = {.producer = at};
    has_branched = has_branched || is(code[at], branch);
    return !unit && !finding && !waits_for_stores(code[at]);
  };
  const bool is_lds = unit_of(code[consumer]) == lds;
  search_back(code, consumer, {is_lds ? "vmem, branch" : "lds, branch"}, false, step, finding);
  if (!finding) return {};
  finding->problem = "may overtake an access to the other kind of memory from before a branch";
  isa::Wait stores;
  stores.tighten(isa::Counter::store, 0);
  Instruction wait = ir::make_waits(*code.function().isa, stores).front();
  wait.operands.set(0, {wait.operands[0], ir::OperandFlag::undef});  // MIR never defines null
  finding->inserted.push_back(std::move(wait));
  return finding;
}

std::pair<unsigned, std::optional<Position>> valu_limit_of(const CodeView& code, Position load) {
  constexpr unsigned no_limit = 15;
  const Register destination = code[load].operands[0].reg();
  std::pair<unsigned, std::optional<Position>> limit{no_limit, std::nullopt};
  walk_back(code, load, std::pair(0U, false), [&](std::pair<unsigned, bool>& state, Position at) {
    auto& [count, has_transcendental] = state;
    const Instruction& instruction = code[at];
    if (!is(instruction, valu)) return !drains_valu(instruction, code.target());
    // Transcendental instructions complete out of order, so a count proves nothing.
    has_transcendental = has_transcendental || is(instruction, transcendental);
    if (!touches(instruction, destination)) return ++count < no_limit;
    const unsigned allowed = has_transcendental ? 0 : count;
    if (allowed < limit.first) limit = {allowed, at};
    return false;
  });
  return limit;
}

std::optional<Finding> find_valu_before_lds_direct(const CodeView& code, Position consumer) {
  const auto [limit, producer] = valu_limit_of(code, consumer);
  const Instruction& load = code[consumer];
  if (load.field(Role::valu_wait) <= limit) return {};
  return Finding{.producer = producer,
                 .shared = load.operands[0].reg(),
                 .replacement = with_field(load, Role::valu_wait, limit)};
}

bool drains_valu(const Instruction& instruction, const isa::Target& /*target*/) {
  return is(instruction, {vmem, lds, exp}) || drains(instruction, AluCounter::vector_results);
}

bool frees_memory_sources(const Instruction& instruction, const isa::Target& /*target*/) {
  return is(instruction, valu) || drains(instruction, AluCounter::memory_sources) ||
         (instruction.opcode->wait_counters.has_all({isa::Counter::load, isa::Counter::exports}) &&
          instruction.operands[0].number() == 0);
}

std::optional<Finding> find_vmem_before_lds_direct(const CodeView& code, Position consumer) {
  const Instruction& load = code[consumer];
  const auto waits_itself = [](const Instruction& each) {
    return each.opcode->slot_of(Role::memory_wait) && each.field(Role::memory_wait) == 0;
  };
  if (waits_itself(load)) return {};
  const Register destination = load.operands[0].reg();
  std::optional<Finding> finding;
  const auto step = [&](int /*state*/, Position at) {
    const Instruction& each = code[at];
    if (is(each, {vmem, lds}) && touches(each, destination))
      finding = {.producer = at, .shared = destination};
    return !finding && !frees_memory_sources(each, code.target()) && !is(each, exp) &&
           !waits_itself(each);
  };
  search_back(code, consumer, {"memory source", {&destination, 1}}, 0, step, finding);
  if (!finding) return {};
  if (load.opcode->slot_of(Role::memory_wait)) {
    finding->replacement = with_field(load, Role::memory_wait, 0);
  } else {
    finding->inserted.push_back(
        ir::make_alu_wait(*code.function().isa, bits_of(AluCounter::memory_sources)));
  }
  return finding;
}

// The result is safe after 6 VALU instructions, or 2 transcendental ones.
std::optional<Finding> find_transcendental_use(const CodeView& code, Position consumer) {
  const Registers sources = registers_of(code[consumer], reads(valu, Bank::vgpr));
  std::optional<Finding> finding;
  const auto step = [&](std::array<int, 2>& state, Position at) {
    auto& [valus, transcendentals] = state;
    const Instruction& each = code[at];
    for (const Register source : sources) {
      if (is(each, transcendental) && each.writes(source))
        finding = {.producer = at, .shared = source};
    }
    valus += is(each, valu) ? 1 : 0;
    transcendentals += is(each, transcendental) ? 1 : 0;
    return !finding && !drains_valu(each, code.target()) && valus <= 5 && transcendentals <= 1;
  };
  search_back(code, consumer, {"transcendental", sources}, std::array{0, 0}, step, finding);
  return finding;
}

std::optional<Finding> find_partial_forwarding(const CodeView& code, Position consumer) {
  Registers sources;
  for (const Register each : registers_of(code[consumer], reads(valu, Bank::vgpr))) {
    if (std::ranges::count(sources, each) == 0 && sources.size() < ForwardingPath().writes.size())
      sources.push_back(each);
  }
  if (sources.size() < 2) return {};
  std::optional<Finding> finding;
  const auto step = [&](ForwardingPath& path, Position at) {
    const Instruction& each = code[at];
    if (drains_valu(each, code.target())) return false;
    const bool has_write = std::ranges::min(path.writes) != ForwardingPath::none;
    if (is(each, salu) && has_write && each.writes(mc::named::exec))
      path.exec = std::min(path.exec, path.valus);
    if (!is(each, valu)) return true;
    for (std::size_t index = 0; index < sources.size(); ++index) {
      if (each.writes(sources[index]))
        path.writes.at(index) = std::min(path.writes.at(index), path.valus);
    }
    if (path.is_hazard()) {
      finding = {
          .producer = at,
          .problem =
              "reads two fresh VGPRs, one written before a scalar write of EXEC and one after it"};
    }
    return !finding && ++path.valus <= 8;
  };
  search_back(code, consumer, {"forwarding", sources}, ForwardingPath{}, step, finding);
  return finding;
}

bool is_tracked_scalar(const Instruction& instruction, const Operand& operand) {
  if (!operand.is_register() || !operand.reg().is_scalar() || operand.reg().is_virtual() ||
      operand.reg().index() >= mc::named::m0.index()) {
    return false;
  }
  if (!operand.flags.has(ir::OperandFlag::implicit)) return true;
  const auto& own = operand.is_definition() ? instruction.opcode->implicit_definitions
                                            : instruction.opcode->implicit_uses;
  return std::ranges::any_of(
      own, [&](Register each) { return each.overlaps(mc::named::vcc) && operand.overlaps(each); });
}

// A VALU instruction reads an SGPR pair as a lane mask; then something writes it. The next reader
// may get the old value, unless the write is waited for.
std::optional<Finding> find_mask_write(const CodeView& code, Position consumer) {
  const Instruction& write = code[consumer];
  const auto* result = std::ranges::find_if(write.operands, [&](const Operand& each) {
    return each.is_definition() && is_tracked_scalar(write, each);
  });
  if (result == write.operands.end()) return {};
  const Register written = result->reg();
  // The quick test comes first, as compilers wait directly after the write.
  if (is_awaited(code, consumer, written, 1).value_or(false)) return {};
  const std::optional<Position> reader = find_mask_reader(code, consumer, written);
  if (!reader || *is_awaited(code, consumer, written, ~std::size_t{0})) return {};
  return Finding{.producer = reader,
                 .shared = written,
                 .inserted = {ir::make_alu_wait(*code.function().isa,
                                                bits_of(counter_of_write(write, written)))},
                 .inserts_after = true};
}

}  // namespace wavehone::hazards
