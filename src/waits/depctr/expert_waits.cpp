#include "waits/depctr/expert_waits.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "analysis/dataflow.h"
#include "hazards/code_view.h"
#include "hazards/rules/matchers.h"
#include "ir/builder.h"
#include "ir/effects.h"
#include "ir/entry.h"
#include "ir/scheduling_mode.h"
#include "isa/names.h"
#include "waits/depctr/expert_scoreboard.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;
using ir::Position;
using isa::AluCounter;
using mc::Register;
using Pending = ExpertScoreboard::Pending;

constexpr isa::Kinds memory{Kind::vmem, Kind::lds};

/// In pieces, as a `Register` has a limited size.
SmallVector<Register, 16> all_vgprs(const isa::Target& target) {
  constexpr unsigned piece = 64;
  SmallVector<Register, 16> pieces;
  for (unsigned first = 0; first < target.addressable_vgprs(); first += piece)
    pieces.push_back(Register::of(mc::Bank::vgpr, first, piece));
  return pieces;
}

/// The first rows of the table.
enum class Dependence : std::uint8_t { valu_result, memory_source, valu_source };

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "expert-valu-to-memory", .summary = "in scheduling mode 2, a memory or export instruction uses a VGPR that a VALU instruction may still be writing",
     .targets = isa::on::gfx12,
     .producer = hazards::writes(Kind::valu, mc::Bank::vgpr), .consumer = uses(memory | Kind::exp, hazards::OperandClass::operands, mc::Bank::vgpr),
     .remedy = Remedy::own, .is_dataflow = true, .source = "LLVM's SIInsertWaitcnts"},
    {.name = "expert-memory-source", .summary = "in scheduling mode 2, a VGPR is overwritten while a memory instruction may still read it",
     .targets = isa::on::gfx12,
     .producer = hazards::reads(memory, mc::Bank::vgpr), .consumer = hazards::writes(memory | Kind::valu, mc::Bank::vgpr),
     .remedy = Remedy::own, .is_dataflow = true, .source = "LLVM's SIInsertWaitcnts"},
    {.name = "expert-valu-source", .summary = "in scheduling mode 2, a load overwrites a VGPR that a VALU instruction may still read; LLVM 22 omits the wait",
     .targets = isa::on::gfx12, .severity = Severity::warning,
     .producer = hazards::reads(Kind::valu, mc::Bank::vgpr), .consumer = hazards::writes(memory, mc::Bank::vgpr),
     .remedy = Remedy::own, .is_dataflow = true, .source = "llvm-project pull 201619"},
    {.name = "expert-covered-by-time", .summary = "in scheduling mode 2, one of those three waits is missing, but the earlier instruction is probably done with the VGPR",
     .targets = isa::on::gfx12_5, .severity = Severity::warning, .pedantic = hazards::Pedantic::always,
     .producer = uses(memory | Kind::valu, hazards::OperandClass::operands, mc::Bank::vgpr), .consumer = uses(memory | Kind::valu, hazards::OperandClass::operands, mc::Bank::vgpr),
     .remedy = Remedy::own, .is_dataflow = true, .source = "LLVM's SIInsertWaitcnts",
     .evidence = "AITER's kernels omit such waits by the thousand"},
});
// clang-format on

Dependence dependence_on(ExpertScoreboard::Use use) {
  if (counter_of(use.pipeline) == AluCounter::memory_sources) return Dependence::memory_source;
  return use.is_write ? Dependence::valu_result : Dependence::valu_source;
}

constexpr const Rule& covered_by_time = table.back();

/// The wait states after which a gfx1250 instruction is probably done with a VGPR. They are
/// inferred from AITER's kernels and from LLVM's latencies, not measured.
unsigned likely_duration_of(ExpertScoreboard::Use use) {
  switch (use.pipeline) {
    case Pipeline::lds: return 0;
    case Pipeline::main: return 8;
    case Pipeline::transcendental: return 16;
    case Pipeline::matrix: return use.is_write ? 32 : 0;
    case Pipeline::flat:
    case Pipeline::texture: return 32;
    case Pipeline::double_precision: break;
  }
  return 64;
}

/// An instruction's use of a register that an earlier instruction may still be using.
struct Conflict {
  Pending pending;
  Register shared;
  bool is_write = false;
};

/// The transfer function of one block.
class BlockWalk {
 public:
  BlockWalk(const CodeView& code, const Tolerance& tolerated, ForeignCode foreign,
            ExpertScoreboard& scoreboard)
      : code_(code), tolerated_(tolerated), foreign_(foreign), scoreboard_(scoreboard) {}

  Findings through(ir::BlockIndex index, bool is_expert) && {
    const ir::Block& block = code_.function().blocks[index];
    is_expert_ = is_expert;
    if (block.is_entry && !ir::is_launch_entry(code_.function(), index)) assume_foreign_uses();
    for (at_ = {index, 0}; at_.index < block.instructions.size(); ++at_.index) {
      const Instruction& instruction = code_[at_];
      apply_waits(instruction);
      const bool leaves = block.is_exit && at_.index + 1 == block.instructions.size() &&
                          instruction.opcode->control != isa::Control::none;
      resolve(leaves ? conflicts_with_foreign_code() : conflicts_of(instruction));
      issue(instruction);
      is_expert_ = ir::is_expert_after(instruction, is_expert_);
      if (ir::is_call(instruction)) {
        scoreboard_.clear();
        assume_foreign_uses();
      }
    }
    if (block.is_exit && block.instructions.back().opcode->control == isa::Control::none) {
      --at_.index;  // control runs on into the next function
      resolve(conflicts_with_foreign_code());
    }
    return std::move(findings_);
  }

 private:
  void assume_foreign_uses() {
    if (foreign_ == ForeignCode::harmless) return;
    for (unsigned number = 0; number < pipeline_count; ++number) {
      const auto pipeline = static_cast<Pipeline>(number);
      for (const Register vgprs : all_vgprs(code_.target())) {
        scoreboard_.add(vgprs, {.pipeline = pipeline}, std::nullopt);
        if (counter_of(pipeline) == AluCounter::vector_results)
          scoreboard_.add(vgprs, {.is_write = true, .pipeline = pipeline}, std::nullopt);
      }
    }
  }

  [[nodiscard]] std::vector<Conflict> conflicts_with_foreign_code() const {
    std::vector<Conflict> conflicts;
    if (!is_expert_ || foreign_ == ForeignCode::harmless) return conflicts;
    for (const Register vgprs : all_vgprs(code_.target())) {
      scoreboard_.for_each_pending(vgprs, [&](const Pending& each) {
        if (each.owner) conflicts.push_back({each, vgprs});
      });
    }
    return conflicts;
  }

  void apply_waits(const Instruction& instruction) {
    if (is(instruction, Kind::alu_wait)) {
      for (const AluCounter each : {AluCounter::vector_results, AluCounter::memory_sources})
        scoreboard_.wait(each, isa::limit_in(instruction.operands[0].number(), each));
    } else if (is(instruction, Kind::lds_direct_load)) {
      scoreboard_.wait(AluCounter::vector_results,
                       static_cast<unsigned>(instruction.field(mc::Role::valu_wait)));
      if (instruction.field(mc::Role::memory_wait) == 0)
        scoreboard_.wait(AluCounter::memory_sources, 0);
    } else if (instruction.opcode->has(isa::Trait::waits_for_idle)) {
      scoreboard_.clear();
    } else if (is(instruction, Kind::counter_wait)) {
      if (const auto wait = ir::wait_of(instruction, code_.target())) scoreboard_.wait(*wait);
    }
  }

  /// Calls `visit(part, is_write)` for each VGPR operand.
  template <typename Visit>
  void for_each_vgpr(const Instruction& instruction, Visit visit) const {
    for (unsigned index = 0; index < instruction.opcode->slots.size(); ++index) {
      const ir::Operand& operand = instruction.operands[index];
      if (!operand.is_register() || operand.reg().bank != mc::Bank::vgpr) continue;
      if (const auto part = ir::touched_part(instruction, index))
        visit(*part, operand.is_definition());
    }
  }

  /// The hardware still orders VALU instructions among themselves. LDS-direct loads have rules of
  /// their own, which hold in every mode.
  [[nodiscard]] std::vector<Conflict> conflicts_of(const Instruction& instruction) const {
    std::vector<Conflict> conflicts;
    if (!is(instruction, memory | isa::Kinds{Kind::valu, Kind::exp})) return conflicts;
    const bool is_valu = is(instruction, Kind::valu);
    for_each_vgpr(instruction, [&](Register part, bool is_write) {
      if (is_valu && !is_write) return;
      scoreboard_.for_each_pending(part, [&](const Pending& each) {
        const bool is_ordered = is_valu && dependence_on(each.use) != Dependence::memory_source;
        if (!is_ordered && (is_write || each.use.is_write))
          conflicts.push_back({each, part, is_write});
      });
    });
    return conflicts;
  }

  /// Makes at most one finding for each rule, with the wait that ends all of its conflicts. With
  /// the mode off, the hardware does that waiting.
  void resolve(std::vector<Conflict> conflicts) {
    std::ranges::sort(conflicts, {}, [](const Conflict& each) {
      return std::pair(dependence_on(each.pending.use), each.pending.younger);
    });
    unsigned results_limit = isa::no_limit_of(AluCounter::vector_results);
    unsigned sources_limit = isa::no_limit_of(AluCounter::memory_sources);
    for (const Conflict& conflict : conflicts) {
      const AluCounter counter = counter_of(conflict.pending.use.pipeline);
      unsigned& limit = counter == AluCounter::vector_results ? results_limit : sources_limit;
      if (conflict.pending.younger >= limit) continue;
      if (is_expert_) {
        Finding finding = finding_for(conflict);
        if (tolerated_ && tolerated_(code_, finding) != 0) continue;
        finding.problem = problem_of(conflict, finding);
        const std::int64_t field =
            isa::with_limit(~std::int64_t{0}, counter, conflict.pending.younger);
        finding.inserted = {ir::make_alu_wait(*code_.function().isa, ~field)};
        findings_.push_back(std::move(finding));
      }
      limit = conflict.pending.younger;
      scoreboard_.wait(counter, limit);
    }
  }

  /// LLVM 22 drops a wait for `vm_vsrc` that would stand beside a wait for any memory counter, even
  /// one that does not count the instruction.
  [[nodiscard]] bool follows_counter_wait() const {
    for (Position at = at_; at.index-- > 0;) {
      if (!code_[at].opcode->is(isa::Flag::sopp) && !is(code_[at], Kind::vector_nop)) break;
      if (is(code_[at], Kind::counter_wait) &&
          code_[at].opcode->wait_counters != isa::Counter::scalar)
        return true;
    }
    return false;
  }

  [[nodiscard]] Finding finding_for(const Conflict& conflict) const {
    const Pending& pending = conflict.pending;
    const Dependence dependence = dependence_on(pending.use);
    const bool is_old = code_.target().is(covered_by_time.targets) && pending.owner &&
                        pending.age >= likely_duration_of(pending.use);
    const Rule& rule = is_old ? covered_by_time : table.at(static_cast<std::size_t>(dependence));
    const bool is_downgraded = dependence == Dependence::memory_source && follows_counter_wait();
    return {.rule = &rule,
            .severity = is_downgraded ? Severity::warning : rule.severity,
            .consumer = at_,
            .producer = conflict.pending.owner,
            .shared = conflict.shared,
            .distance = conflict.pending.age};
  }

  [[nodiscard]] std::string problem_of(const Conflict& conflict, const Finding& finding) const {
    const std::optional<Position> owner = conflict.pending.owner;
    return fmt::format(
        "{} {} in scheduling mode 2 while {} may still be {} it{}",
        conflict.is_write ? "overwrites" : "reads", to_string(conflict.shared),
        owner ? isa::stem_of(code_.function().isa->mnemonic(*code_[*owner].opcode)) : "other code",
        conflict.pending.use.is_write ? "writing" : "reading",
        finding.severity < finding.rule->severity
            ? ", though LLVM 22 takes the wait for another counter to cover that"
            : "");
  }

  void issue(const Instruction& instruction) {
    const isa::Opcode& opcode = *instruction.opcode;
    scoreboard_.advance(instruction.wait_states());
    const std::optional<Pipeline> pipeline = pipeline_of(opcode);
    if (!pipeline) return;
    scoreboard_.count(*pipeline);
    // A WMMA with scales issues as two instructions (llvm-project pull 196353).
    if (opcode.slot_of(mc::Role::scale_src0)) scoreboard_.count(*pipeline);
    const bool is_valu = is(instruction, Kind::valu);
    std::optional<isa::Counter> completion;
    for (const isa::CounterEvent each :
         is_valu ? isa::CounterEvents() : ir::counter_events(instruction, code_.target())) {
      scoreboard_.count(each.counter);
      if (!completion) completion = each.counter;
    }
    for_each_vgpr(instruction, [&](Register part, bool is_write) {
      if (is_valu || !is_write) scoreboard_.add(part, {is_write, *pipeline, completion}, at_);
    });
  }

  const CodeView& code_;
  const Tolerance& tolerated_;
  ForeignCode foreign_;
  ExpertScoreboard& scoreboard_;
  bool is_expert_ = false;
  Position at_;
  Findings findings_;
};

}  // namespace

std::span<const Rule> expert_wait_rules() { return table; }

Findings find_missing_expert_waits(const ir::Function& function, const Tolerance& tolerated,
                                   ForeignCode foreign) {
  const std::vector<bool> is_expert = ir::find_expert_blocks(function);
  if (is_expert.empty()) return {};
  const CodeView code(function);
  std::vector<Findings> by_block(function.blocks.size());
  analysis::solve<analysis::Direction::forward, ExpertScoreboard>(
      function, [](ir::BlockIndex /*block*/) { return ExpertScoreboard(); },
      [&](ir::BlockIndex block, ExpertScoreboard& scoreboard) {
        by_block[block] =
            BlockWalk(code, tolerated, foreign, scoreboard).through(block, is_expert[block]);
      });
  Findings findings;
  for (Findings& each : by_block) std::ranges::move(each, std::back_inserter(findings));
  return findings;
}

}  // namespace wavehone::waits
