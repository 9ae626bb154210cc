#include "driver/remarks.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "ir/encoding/codec.h"

namespace wavehone::driver {
namespace {

std::string text_of(const ir::Instruction& instruction, const ir::Function& function) {
  const std::optional<Bytes> code =
      function.is_mir ? std::nullopt : ir::encode(instruction, *function.isa);
  return code ? function.isa->codec().print(*code) : std::string(instruction.opcode->name);
}

bool is_same(const ir::Instruction& left, const ir::Instruction& right) {
  return left.opcode == right.opcode &&
         std::ranges::equal(left.operands, right.operands, [](const auto& one, const auto& other) {
           return one.same_value(other);
         });
}

}  // namespace

Location RemarkLog::locate(std::size_t function, std::uint32_t origin) const {
  return input_.locate(input_.module().functions[function], {.origin = origin, .origin_size = 1});
}

void RemarkLog::add(std::size_t function, std::uint32_t origin, std::string_view pass,
                    bool is_applied, std::string message) {
  entries_.push_back(
      {function, origin, entries_.size(), {std::string(pass), is_applied, {}, std::move(message)}});
}

void RemarkLog::add_rewrites(std::string_view pass, std::size_t function, const ir::Block& before,
                             const ir::Block& after) {
  const ir::Function& home = input_.module().functions[function];
  std::map<std::uint32_t, const ir::Instruction*> old;
  std::vector<const ir::Instruction*> added_earlier;
  for (const ir::Instruction& each : before.instructions) {
    each.origin_size != 0 ? void(old[each.origin] = &each) : added_earlier.push_back(&each);
  }
  std::uint32_t next = after.origin;
  for (const ir::Instruction& each : std::views::reverse(after.instructions)) {
    if (each.origin_size != 0) {
      next = each.origin;
      if (!is_same(*old.at(next), each))
        add(function, next, pass, true, fmt::format("becomes `{}`", text_of(each, home)));
      old.erase(next);
    } else if (!added_earlier.empty() && is_same(*added_earlier.back(), each)) {
      added_earlier.pop_back();
    } else {
      add(function, next, pass, true, fmt::format("gets `{}` before it", text_of(each, home)));
    }
  }
  for (const auto& [origin, instruction] : old) add(function, origin, pass, true, "removed");
}

void RemarkLog::add_rewrites(std::string_view pass, const ir::Module& before,
                             const ir::Module& after) {
  for (std::size_t function = 0; function < after.functions.size(); ++function) {
    for (std::size_t block = 0; block < after.functions[function].blocks.size(); ++block) {
      add_rewrites(pass, function, before.functions[function].blocks[block],
                   after.functions[function].blocks[block]);
    }
  }
}

void RemarkLog::add_near_misses(const passes::Remarks& remarks, const ir::Module& result) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> homes;
  for (std::size_t index = 0; index < result.functions.size(); ++index) {
    const ir::Function& function = result.functions[index];
    function.for_each_position([&](ir::Position at) {
      if (function[at].origin_size != 0) homes[{function.section, function[at].origin}] = index;
    });
  }
  for (const passes::MissedRemark& miss : remarks.misses()) {
    const auto home = homes.find({miss.section, miss.origin});
    if (home == homes.end()) continue;
    std::string message = miss.reason;
    if (miss.cause) {
      const Location cause = locate(home->second, *miss.cause);
      message += cause.line != 0 ? fmt::format(" at line {}", cause.line) : " at " + cause.place;
    }
    add(home->second, miss.origin, miss.pass, false, std::move(message));
  }
}

std::vector<Remark> RemarkLog::finish() const {
  std::vector<Entry> entries = entries_;
  std::ranges::sort(entries, {}, [](const Entry& each) {
    return std::tuple(each.function, each.origin, each.sequence);
  });
  std::vector<Remark> remarks;
  for (Entry& each : entries) {
    each.remark.location = locate(each.function, each.origin);
    remarks.push_back(std::move(each.remark));
  }
  return remarks;
}

}  // namespace wavehone::driver
