#include "pipeline/remarks.h"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/core.h>

#include "ir/printer.h"

namespace wavehone::pipeline {
namespace {

bool is_same(const ir::Instruction& left, const ir::Instruction& right) {
  return left.opcode == right.opcode &&
         std::ranges::equal(left.operands, right.operands, &ir::Operand::same_value);
}

}  // namespace

void RemarkLog::add_rewrites(std::string_view pass, ir::Function& function) {
  ir::EditLog log = std::exchange(*function.edit_log, {});
  const auto add = [&](std::uint32_t offset, std::string message) {
    remarks_.emplace(offset, Remark{std::string(pass), true, {}, std::move(message)});
  };
  const auto text_of = [&](const ir::Instruction& each) {
    return function.is_mir() ? std::string(each.opcode->name) : ir::print(each, function);
  };
  for (const ir::Block& block : function.blocks) {
    // A new instruction has no line, so it is reported at the next one that has.
    std::uint32_t next = block.source.offset;
    for (const ir::Instruction& each : std::views::reverse(block.instructions)) {
      if (!each.is_synthetic()) next = each.source.offset;
      const auto edit = log.extract(each.id);
      if (edit.empty()) continue;
      const auto& [before, is_moved] = edit.mapped();
      if (is_moved && !each.is_synthetic()) add(next, "moved");
      if (before && is_same(*before, each)) continue;
      add(next, each.is_synthetic() ? fmt::format("gets `{}` before it", text_of(each))
                                    : fmt::format("becomes `{}`", text_of(each)));
    }
  }
  for (const auto& [id, edit] : log) {
    if (edit.before && !edit.before->is_synthetic()) add(edit.before->source.offset, "removed");
  }
}

std::vector<Remark> RemarkLog::finish(const passes::Remarks& misses, const ir::Function& result,
                                      const ir::Function& original,
                                      const formats::Document& input) && {
  const auto locate = [&](std::uint32_t offset) {
    return input.locate(original, {.source = {offset, 1}});
  };
  std::set<ir::InstId> survivors;
  result.for_each_position([&](ir::Position at) { survivors.insert(result[at].id); });
  for (const passes::MissedRemark& miss : misses.misses()) {
    if (!survivors.contains(miss.id)) continue;
    std::string message = miss.reason;
    if (miss.cause) {
      const Location cause = locate(*miss.cause);
      message += cause.line != 0 ? fmt::format(" at line {}", cause.line) : " at " + cause.place;
    }
    remarks_.emplace(miss.source_offset,
                     Remark{std::string(miss.pass), false, {}, std::move(message)});
  }
  std::vector<Remark> sorted;
  for (auto& [offset, remark] : remarks_) {
    remark.location = locate(offset);
    sorted.push_back(std::move(remark));
  }
  return sorted;
}

}  // namespace wavehone::pipeline
