#include "checks/messages.h"

#include <fmt/ranges.h>

#include "checks/fixups.h"
#include "hazards/rules/matchers.h"
#include "ir/encoding/codec.h"
#include "ir/encoding/vgpr_msbs.h"
#include "isa/names.h"
#include "support/text.h"

namespace wavehone::checks {
namespace {

std::string mnemonic_of(const ir::Instruction& instruction, const ir::Function& function) {
  const std::string& mnemonic = function.isa->mnemonic(*instruction.opcode);
  if (function.is_mir() || mnemonic.empty()) return std::string(instruction.opcode->name);
  return std::string(isa::without_suffixes(mnemonic, {"_e32", "_e64"}));
}

std::string text_of(const ir::Instruction& instruction, const ir::Function& function) {
  const std::optional<Bytes> code = ir::encode(instruction, *function.isa);
  return code ? function.isa->codec().print(*code, ir::high_bits_of(instruction))
              : std::string(instruction.opcode->name);
}

bool is_about_writes(const hazards::Matcher& matcher, const ir::Instruction& instruction,
                     mc::Register shared) {
  if (matcher.part == hazards::OperandClass::results ||
      matcher.part == hazards::OperandClass::writes)
    return true;
  const bool may_be_either = matcher.part == hazards::OperandClass::operands ||
                             (matcher.part == hazards::OperandClass::nothing && !matcher.only);
  return may_be_either && instruction.writes(shared) && !instruction.reads(shared);
}

std::vector<std::string> inserted_by(const Finding& finding, const ir::Function& function) {
  std::vector<std::string> lines;
  lines.reserve(finding.inserted.size());
  for (const ir::Instruction& each : finding.inserted) lines.push_back(text_of(each, function));
  for (unsigned left = finding.rule->remedy == Remedy::nop ? finding.shortfall() : 0; left > 0;) {
    lines.push_back(fmt::format("s_nop {}", std::min(left, max_nop) - 1));
    left -= std::min(left, max_nop);
  }
  return lines;
}

void describe_remedy(const Finding& finding, const ir::Function& function, FindingText& wording) {
  if (finding.replacement) {
    wording.remedy = fmt::format("write `{}` at", text_of(*finding.replacement, function));
    return;
  }
  std::vector<std::string> lines = inserted_by(finding, function);
  if (lines.empty()) return;
  const std::string what = finding.rule->remedy == Remedy::vector_nop && lines.size() > 1
                               ? fmt::format("{} times `{}`", lines.size(), lines[0])
                               : fmt::format("`{}`", fmt::join(lines, "` and `"));
  wording.remedy = fmt::format("insert {} {}", what, finding.inserts_after ? "after" : "before");
  if (!finding.inserts_after) wording.insertions = std::move(lines);
}

}  // namespace

FindingText describe(const Finding& finding, const ir::Function& function) {
  const Rule& rule = *finding.rule;
  const ir::Instruction& consumer = function[finding.consumer];
  const ir::Function& home = finding.home_of_producer(function);
  FindingText wording{mnemonic_of(consumer, function) + " "};
  describe_remedy(finding, function, wording);
  const bool was_written = finding.producer && finding.shared &&
                           rule.producer.part != hazards::OperandClass::accumulator &&
                           home[*finding.producer].writes(*finding.shared);
  if (finding.producer)
    wording.producer = !finding.shared ? "after this" : was_written ? "written here" : "read here";
  if (!finding.problem.empty()) {
    wording.problem += finding.problem;
    return wording;
  }
  const std::string producer =
      finding.producer ? mnemonic_of(home[*finding.producer], home) : "an instruction";
  const bool counts_valus = rule.remedy == Remedy::vector_nop && rule.valu_window != 0;
  const bool is_counted = counts_valus || rule.remedy == Remedy::nop;
  const std::string gap =
      is_counted ? count_of(finding.found, counts_valus ? "VALU instruction" : "wait state")
                 : "too soon";
  if (finding.shared) {
    const std::string_view verb =
        is_about_writes(rule.consumer, consumer, *finding.shared) ? "overwrites" : "reads";
    const std::string name =
        finding.shared->is_virtual() ? "a register" : to_string(*finding.shared);
    wording.problem += fmt::format("{} {} {} after {} {} it", verb, name, gap, producer,
                                   was_written ? "wrote" : "read");
  } else {
    wording.problem += fmt::format("comes {} after {}", gap, producer);
  }
  if (is_counted)
    wording.problem += fmt::format("; {} needs {}", function.target().chip->name, finding.needed);
  if (rule.downgrade_if != nullptr && finding.severity < rule.severity)
    wording.problem += ", though shipped kernels wait as little";
  return wording;
}

std::string requirement_of(const Rule& rule) {
  switch (rule.remedy) {
    case Remedy::nop:
      return fmt::format("{}{}", rule.distance != nullptr ? "up to " : "",
                         count_of(rule.wait_states, "wait state"));
    case Remedy::vector_nop:
      if (rule.valu_window <= 1) return "v_nop, or any VALU instruction";
      if (rule.distance == nullptr) return fmt::format("{} v_nop", rule.valu_window);
      return fmt::format("up to {} v_nop, or other VALU instructions", rule.valu_window);
    case Remedy::vector_move: return "a VALU instruction other than v_nop";
    case Remedy::scalar_move: return "a scalar ALU instruction, or a wait for the load";
    case Remedy::wait_for_vector_results: return "s_waitcnt_depctr on va_vdst";
    case Remedy::wait_for_scalar_results: return "s_waitcnt_depctr on sa_sdst";
    case Remedy::wait_for_memory_sources:
      return "s_waitcnt_depctr on vm_vsrc, or a VALU instruction";
    case Remedy::own: return "a wait on the counter that the finding names";
    case Remedy::none: break;
  }
  return "other code; no wait repairs it";
}

}  // namespace wavehone::checks
