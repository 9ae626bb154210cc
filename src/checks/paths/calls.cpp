#include "checks/paths/calls.h"

#include <algorithm>

#include "analysis/cfg.h"
#include "formats/object/symbolize.h"
#include "ir/entry.h"

namespace wavehone::checks {
namespace {

using formats::ElfPlace;
using ir::Block;
using ir::Instruction;

/// Inlining keeps the work linear: a caller may grow by `growth_factor` times its size, plus its
/// share of `growth_factor` times the file's size and `spare_instructions`.
constexpr std::size_t growth_factor = 4;
constexpr std::size_t spare_instructions = 1U << 18U;

bool ends_with_call(const Block& block) {
  return !block.instructions.empty() && ir::is_call(block.instructions.back());
}

/// By holder: the place that each PC-relative or relocated field points at.
std::map<ElfPlace, ElfPlace> find_targets(const ir::Module& module,
                                          const formats::ElfFile& object) {
  std::map<ElfPlace, ElfPlace> targets;
  for (const auto& [holder, target] : find_pointers(object, module, find_kernels(object)))
    targets.emplace(holder, target);
  for (const ir::Section& section : module.sections) {
    for (const ir::Fixup& each : section.references) {
      if (each.kind == ir::Fixup::Kind::relocated) continue;
      targets.emplace(ElfPlace{section.index, each.holder},
                      ElfPlace{section.index, static_cast<std::uint64_t>(each.target)});
    }
  }
  return targets;
}

/// Finds the instruction whose field says where a call goes.
class HolderFinder {
 public:
  explicit HolderFinder(const ir::Function& function) {
    function.for_each_position([&](ir::Position at) {
      if (function[at].opcode->control == isa::Control::read_pc) return;
      ir::for_each_write(function[at], [&](mc::Register written) {
        for (unsigned index = 0; written.is_scalar() && index < written.dwords(); ++index)
          writers_[written.index() + index].push_back(&function[at]);
      });
    });
  }

  /// The call itself, or the write of its address: the last in its block, or the function's only.
  [[nodiscard]] const Instruction* holder_for(const Block& block) const {
    const Instruction& call = block.instructions.back();
    const std::optional<mc::Register> address = formats::jump_address(call);
    if (call.opcode->control == isa::Control::call || !address) return &call;
    const auto local =
        std::find_if(std::next(block.instructions.rbegin()), block.instructions.rend(),
                     [&](const Instruction& each) { return each.writes(address->element(0)); });
    if (local != block.instructions.rend()) return &*local;
    const auto all = writers_.find(address->index());
    return all != writers_.end() && all->second.size() == 1 ? all->second.front() : nullptr;
  }

 private:
  std::map<unsigned, std::vector<const Instruction*>> writers_;  ///< by SGPR
};

class Inliner {
 public:
  Inliner(const ir::Module& module, const std::map<BlockPlace, BlockPlace>& callees,
          std::span<const std::size_t> sizes, std::size_t root, std::size_t max_growth)
      : module_(module), callees_(callees), sizes_(sizes), max_growth_(max_growth) {
    const ir::Function& function = module.functions[root];
    graph_ = {.name = function.name,
              .isa = function.isa,
              .blocks = function.blocks,
              .kernel = function.kernel};
    graph_.is_shared = function.is_shared;
    for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block)
      origins_.push_back({root, block});
    call_sites_.resize(function.blocks.size());
  }

  InlinedFunction run() && {
    // The copies are appended, so their calls are visited in turn.
    for (ir::BlockIndex block = 0; block < graph_.blocks.size(); ++block) {
      const auto callee = callees_.find(origins_[block]);
      if (callee == callees_.end() || growth_ + sizes_[callee->second.function] > max_growth_)
        continue;
      if (!is_recursive(block)) inline_call(block, callee->second);
    }
    for (Block& block : graph_.blocks) block.predecessors.clear();
    for (ir::BlockIndex block = 0; block < graph_.blocks.size(); ++block) {
      for (const ir::BlockIndex next : graph_.blocks[block].successors)
        graph_.blocks[next].predecessors.push_back(block);
    }
    return {std::move(graph_), std::move(origins_)};
  }

 private:
  [[nodiscard]] bool is_recursive(ir::BlockIndex call) const {
    for (auto outer = call_sites_[call]; outer; outer = call_sites_[*outer]) {
      if (origins_[*outer] == origins_[call]) return true;
    }
    return false;
  }

  /// Copies the blocks that `entry` reaches. They keep their order, and so their fall-through.
  void inline_call(ir::BlockIndex call, BlockPlace entry) {
    const ir::Function& callee = module_.functions[entry.function];
    std::vector<bool> is_open(callee.blocks.size(), true);
    analysis::Blocks reached;
    analysis::depth_first_search(callee, entry.block, analysis::Edges::successors, is_open,
                                 reached);
    std::ranges::sort(reached);
    const std::size_t base = graph_.blocks.size();
    const auto copy_of = [&](ir::BlockIndex block) {
      return static_cast<ir::BlockIndex>(
          base +
          static_cast<std::size_t>(std::ranges::lower_bound(reached, block) - reached.begin()));
    };

    const mc::Register return_address = graph_.blocks[call].instructions.back().operands[0].reg();
    const std::vector<ir::BlockIndex> continuation =
        std::exchange(graph_.blocks[call].successors, {copy_of(entry.block)});
    graph_.blocks[call].is_exit = false;
    for (const ir::BlockIndex original : reached) {
      Block copy = callee.blocks[original];
      copy.is_entry = false;
      std::ranges::transform(copy.successors, copy.successors.begin(), copy_of);
      if (copy.is_exit && copy.instructions.back().opcode->control == isa::Control::indirect_jump &&
          copy.instructions.back().operands[0].is(return_address)) {
        copy.successors = continuation;
        copy.is_exit = false;
      }
      growth_ += copy.instructions.size();
      graph_.blocks.push_back(std::move(copy));
      origins_.push_back({entry.function, original});
      call_sites_.emplace_back(call);
    }
  }

  const ir::Module& module_;
  const std::map<BlockPlace, BlockPlace>& callees_;
  std::span<const std::size_t> sizes_;
  std::size_t max_growth_;
  ir::Function graph_;
  // By block of the graph.
  std::vector<BlockPlace> origins_;
  std::vector<std::optional<ir::BlockIndex>> call_sites_;  ///< nothing for the root's blocks
  std::size_t growth_ = 0;
};

}  // namespace

CallGraph::CallGraph(const ir::Module& module, const formats::ElfFile& object) : module_(module) {
  std::optional<std::map<ElfPlace, ElfPlace>> targets;
  std::size_t callers = 0;
  std::size_t total = 0;
  for (std::size_t index = 0; index < module.functions.size(); ++index) {
    const ir::Function& caller = module.functions[index];
    total += sizes_.emplace_back(caller.instruction_count());
    if (std::ranges::none_of(caller.blocks, ends_with_call)) continue;
    ++callers;
    if (!targets) targets = find_targets(module, object);
    const HolderFinder finder(caller);
    for (ir::BlockIndex block = 0; block < caller.blocks.size(); ++block) {
      if (!ends_with_call(caller.blocks[block])) continue;
      const Instruction* holder = finder.holder_for(caller.blocks[block]);
      if (holder == nullptr) continue;
      const auto field = targets->lower_bound({caller.section, holder->source.offset});
      if (field == targets->end() ||
          !(field->first < ElfPlace{caller.section, holder->source.end()}))
        continue;
      const std::optional<std::size_t> callee = formats::function_at(module, field->second);
      if (!callee || module.functions[*callee].target() != caller.target()) continue;
      const ir::Function& home = module.functions[*callee];
      const Block& entry = formats::block_at(home, static_cast<std::int64_t>(field->second.offset));
      if (entry.source.offset != field->second.offset || entry.instructions.empty()) continue;
      callees_[{index, block}] = {*callee,
                                  static_cast<ir::BlockIndex>(&entry - home.blocks.data())};
    }
  }
  if (callers != 0) share_ = (spare_instructions + growth_factor * total) / callers;
}

std::optional<InlinedFunction> CallGraph::inline_calls(std::size_t function) const {
  const auto first = callees_.lower_bound({function, 0});
  if (first == callees_.end() || first->first.function != function) return {};
  return Inliner(module_, callees_, sizes_, function, share_ + growth_factor * sizes_[function])
      .run();
}

}  // namespace wavehone::checks
