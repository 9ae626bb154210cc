// A release writes the cache back, waits for that, and only then stores its flag.
#include <map>
#include <set>

#include "checks/mistakes/mistakes.h"
#include "ir/builder.h"
#include "isa/release.h"
#include "waits/in_flight.h"

namespace wavehone::checks {
namespace {

bool may_be_flag(const ir::Instruction& instruction, const isa::Target& target) {
  const std::optional<ir::MemAccess> access = ir::memory_access(instruction, target);
  return access && access->spaces.has(ir::AddressSpace::vector) &&
         (access->kind == ir::AccessKind::atomic ||
          (access->kind == ir::AccessKind::store && access->has_scope));
}

struct Path {
  ir::Position write_back;
  waits::InFlight access;
  ir::Position at;
};

/// Moves `path` to the next flag or to its block's end. Returns false if the write-back completes
/// first, or if another one takes its place.
bool advance(const ir::Function& function, Path& path) {
  const ir::Block& block = function.blocks[path.at.block];
  for (; path.at.index < block.instructions.size(); ++path.at.index) {
    const ir::Instruction& each = function[path.at];
    if (may_be_flag(each, function.target())) break;
    if (isa::is_write_back(*each.opcode) ||
        !path.access.survives({each, block, function.target()}, function.target()))
      return false;
  }
  return true;
}

}  // namespace

Findings find_early_flags(const ir::Function& function) {
  std::vector<Path> paths;
  function.for_each_position([&](ir::Position at) {
    if (!isa::is_write_back(*function[at].opcode)) return;
    for (const isa::CounterEvent event : ir::counter_events(function[at], function.target()))
      paths.push_back({at, {event}, {at.block, at.index + 1}});
  });
  std::map<ir::Position, Path> flags;  // each with the path that needs the strictest wait
  std::set<std::pair<ir::BlockIndex, unsigned>> seen;
  while (!paths.empty()) {
    Path path = paths.back();
    paths.pop_back();
    if (!advance(function, path)) continue;
    if (path.at < function.end_of(path.at.block)) {
      Path& worst = flags.try_emplace(path.at, path).first->second;
      if (path.access.younger < worst.access.younger) worst = path;
      continue;
    }
    for (const ir::BlockIndex next : function.blocks[path.at.block].successors) {
      if (seen.emplace(next, path.access.younger).second)
        paths.push_back({path.write_back, path.access, {next, 0}});
    }
  }

  Findings findings;
  for (const auto& [at, path] : flags) {
    Finding& finding = findings.emplace_back(
        finding_for(Mistake::early_flag, at,
                    fmt::format("may be seen before the data, as no wait covers {}",
                                function.isa->mnemonic(*function[path.write_back].opcode))));
    finding.producer = path.write_back;
    isa::Wait wait;
    wait.tighten(path.access.event.counter, path.access.younger);
    finding.inserted = ir::make_waits(*function.isa, wait);
  }
  return findings;
}

}  // namespace wavehone::checks
