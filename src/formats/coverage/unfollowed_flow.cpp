#include "formats/coverage/unfollowed_flow.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/object/symbolize.h"
#include "ir/entry.h"

namespace wavehone::formats {
namespace {

using ir::Block;
using isa::Control;

constexpr std::string_view reaches_no_instruction = "control reaches a word that is no instruction";

struct BlockPlace {
  std::size_t function;
  ir::BlockIndex block;
};

bool is_data(const Block& block) { return block.kind == Block::Kind::data; }

bool has_instructions(const ir::Function& function) { return function.instruction_count() != 0; }

/// The registers in which `function` may hold a return address: the results of its calls, and
/// the register of LLVM's calling convention.
std::set<unsigned> return_registers_of(const ir::Function& function) {
  constexpr unsigned conventional = 30;
  std::set<unsigned> registers;
  if (!function.kernel) registers.insert(conventional);
  for (const Block& block : function.blocks) {
    if (!block.instructions.empty() && ir::is_call(block.instructions.back()))
      registers.insert(block.instructions.back().operands[0].reg().index());
  }
  return registers;
}

class OpenFlowFinder {
 public:
  OpenFlowFinder(const Document& document, const ElfFile& object)
      : document_(document),
        object_(object),
        module_(document.module()),
        pointers_(find_pointers(object, module_, find_kernels(object))) {
    for (const ir::Section& section : module_.sections) sections_[section.index] = &section;
  }

  OpenFlow run() && {
    for (std::size_t index = 0; index < module_.functions.size(); ++index) follow_exits(index);
    check_symbols();
    check_reachable_data();
    OpenFlow flow{.edges = std::move(edges_)};
    for (auto& [function, gap] : gaps_) flow.gaps.push_back(std::move(gap));
    std::ranges::move(gaps_outside_code_, std::back_inserter(flow.gaps));
    return flow;
  }

 private:
  [[nodiscard]] std::optional<BlockPlace> block_at(ElfPlace place) const {
    const std::optional<std::size_t> function = function_at(module_, place);
    if (!function) return {};
    const ir::Function& home = module_.functions[*function];
    const Block& block = formats::block_at(home, static_cast<std::int64_t>(place.offset));
    return BlockPlace{*function, static_cast<ir::BlockIndex>(&block - home.blocks.data())};
  }

  [[nodiscard]] const Block& operator[](BlockPlace place) const {
    return module_.functions[place.function].blocks[place.block];
  }

  /// Where the branch offset or the PC-relative offset in `holder` leads, if that is in this file.
  [[nodiscard]] std::optional<ElfPlace> target_of(std::uint32_t section,
                                                  const ir::Instruction& holder) const {
    const auto pointer = std::ranges::lower_bound(
        pointers_, ElfPlace{section, holder.source.offset}, {}, &Pointer::holder);
    if (pointer != pointers_.end() && pointer->holder < ElfPlace{section, holder.source.end()})
      return pointer->target;
    const std::vector<ir::Fixup>& references = sections_.at(section)->references;
    const auto found =
        std::ranges::lower_bound(references, holder.source.offset, {}, &ir::Fixup::holder);
    if (found == references.end() || found->holder != holder.source.offset) return {};
    return ElfPlace{section, static_cast<std::uint64_t>(found->target)};
  }

  void add_gap(BlockPlace from, std::string_view reason) {
    const ir::Function& function = module_.functions[from.function];
    if (gaps_.contains(from.function)) return;
    gaps_[from.function] = {document_.locate(function, (*this)[from].instructions.back()),
                            fmt::format("after this instruction, {}", reason), function.name};
  }

  void add_edge(OpenEdge::Kind kind, BlockPlace from, BlockPlace to) {
    const auto last = static_cast<std::uint32_t>((*this)[from].instructions.size() - 1);
    edges_.push_back({kind, from.function, {from.block, last}, to.function, to.block});
  }

  void follow_exits(std::size_t index) {
    const ir::Function& function = module_.functions[index];
    const std::set<unsigned> return_registers = return_registers_of(function);
    for (ir::BlockIndex number = 0; number < function.blocks.size(); ++number) {
      const Block& block = function.blocks[number];
      if (!block.is_exit || block.instructions.empty()) continue;
      const BlockPlace from{index, number};
      const ir::Instruction& last = block.instructions.back();
      if (!ends_flow(last))
        follow(from, {function.section, block.source.end()}, Transfer::fall_through);
      switch (last.opcode->control) {
        case Control::jump:
        case Control::conditional_jump: follow_branch(from, Transfer::jump); break;
        case Control::call: follow_branch(from, Transfer::call); break;
        case Control::indirect_jump:
        case Control::indirect_call: follow_indirect(from, return_registers); break;
        case Control::unmodelled:
          // The others are prefetches, which only take an address.
          if (!last.opcode->is(isa::Flag::smem)) add_edge(OpenEdge::Kind::to_anywhere, from, from);
          break;
        case Control::none:
        case Control::end:
        case Control::read_pc: break;
      }
    }
  }

  enum class Transfer : std::uint8_t { fall_through, jump, call };

  void follow(BlockPlace from, ElfPlace target, Transfer transfer) {
    if (!object_.sections[target.section].is_code())
      return add_gap(from, "control reaches a section that is not executable");
    // A compiler lets code that cannot be reached run off into padding, or into what comes next.
    const std::optional<BlockPlace> to = block_at(target);
    if (!to || (*this)[*to].kind == Block::Kind::padding) return;
    // A jump into another section is a tail call.
    if (target.section != module_.functions[from.function].section) transfer = Transfer::call;
    if (is_data((*this)[*to])) {
      add_gap(from, reaches_no_instruction);
    } else if ((*this)[*to].source.offset != target.offset) {
      add_gap(from, "control reaches the middle of another");
    } else if (to->function != from.function && transfer != Transfer::call &&
               (transfer == Transfer::jump || !module_.functions[to->function].kernel)) {
      add_edge(OpenEdge::Kind::direct, from, *to);
    }
  }

  void follow_branch(BlockPlace from, Transfer transfer) {
    const std::optional<ElfPlace> target =
        target_of(module_.functions[from.function].section, (*this)[from].instructions.back());
    if (!target && (*this)[from].instructions.back().opcode->has(isa::Trait::adds_to_pc))
      add_edge(OpenEdge::Kind::to_anywhere, from, from);
    if (!target) return;
    if (target->offset > object_.sections[target->section].size) {
      add_gap(from, "control leaves its section");
    } else {
      follow(from, *target, transfer);
    }
  }

  void follow_indirect(BlockPlace from, const std::set<unsigned>& return_registers) {
    const ir::Function& function = module_.functions[from.function];
    const std::vector<ir::Instruction>& instructions = (*this)[from].instructions;
    const bool is_jump = instructions.back().opcode->control == Control::indirect_jump;
    const std::optional<mc::Register> address = jump_address(instructions.back());
    const auto writer =
        std::find_if(std::next(instructions.rbegin()), instructions.rend(),
                     [&](const ir::Instruction& each) { return address && each.writes(*address); });
    const bool has_writer = writer != instructions.rend();
    if (const auto target = has_writer ? target_of(function.section, *writer) : std::nullopt) {
      follow(from, *target, Transfer::call);
      return;
    }
    // A return address is restored by a move or a load, which leaves SCC alone, and not by a sum.
    const bool is_computed = has_writer && writer->writes(mc::named::scc);
    if (is_jump && address && return_registers.contains(address->index()) && !is_computed) return;

    sections_with_unknown_targets_.insert(function.section);
    // The lifter freezes a function unless it has found every place whose address is taken.
    const bool are_entries_known = function.skip_reason.empty();
    if (is_jump)
      add_edge(are_entries_known ? OpenEdge::Kind::to_entry : OpenEdge::Kind::to_anywhere, from,
               from);
  }

  void add_gap_at_data(BlockPlace data, std::string_view reason) {
    const ir::Function& function = module_.functions[data.function];
    const std::uint32_t offset =
        (*this)[data].source.offset - function.blocks.front().source.offset;
    gaps_.try_emplace(
        data.function,
        Unread{{.file = document_.name(), .place = fmt::format("{}+{:#x}", function.name, offset)},
               std::string(reason),
               function.name});
  }

  /// A function must start with an instruction. So must a label without a type that is exported,
  /// unless the code takes its address; and a file without any instruction was not understood.
  void check_symbols() {
    using namespace llvm::ELF;
    const bool has_code = std::ranges::any_of(module_.functions, has_instructions);
    std::set<ElfPlace> referred;
    for (const auto& [holder, target] : pointers_) {
      if (holder.section == target.section) referred.insert(target);
    }
    std::set<std::string_view> misplaced;
    for (const ElfSymbol& symbol : object_.symbols) {
      if (!symbol.place || symbol.name.empty()) continue;
      const auto [section, offset] = *symbol.place;
      const bool is_function = symbol.type == STT_FUNC;
      if (is_function && !object_.sections[section].is_code() &&
          offset < object_.sections[section].size && misplaced.insert(symbol.name).second) {
        gaps_outside_code_.push_back(
            {{document_.name()}, "its section is not executable", std::string(symbol.name)});
      }
      const bool is_label = symbol.type == STT_NOTYPE && (symbol.binding != STB_LOCAL || !has_code);
      if (!is_function && !is_label) continue;
      const auto place = block_at(*symbol.place);
      if (place && is_data((*this)[*place]) && (is_function || !referred.contains(*symbol.place)))
        add_gap_at_data(*place, reaches_no_instruction);
    }
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      const ir::Function& function = module_.functions[index];
      if (function.kernel && !has_instructions(function) && is_data(function.blocks.front()))
        add_gap_at_data({index, 0}, reaches_no_instruction);
    }
  }

  /// Where not all targets are known, what was taken for data may be code: in a function that the
  /// lifter could not follow, and wherever another section points.
  void check_reachable_data() {
    if (sections_with_unknown_targets_.empty()) return;
    std::set<const Block*> pointed_at;
    for (const auto& [holder, target] : pointers_) {
      const std::optional<BlockPlace> to = block_at(target);
      if (to && holder.section != target.section) pointed_at.insert(&(*this)[*to]);
    }
    std::set<ElfPlace> objects;
    for (const ElfSymbol& symbol : object_.symbols) {
      using namespace llvm::ELF;
      // An old kernel's symbol points at its header.
      if (symbol.place && (symbol.type == STT_OBJECT || symbol.type == STT_AMDGPU_HSA_KERNEL))
        objects.insert(*symbol.place);
    }
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      const ir::Function& function = module_.functions[index];
      const bool is_unfollowed = !function.skip_reason.empty() &&
                                 sections_with_unknown_targets_.contains(function.section);
      for (ir::BlockIndex number = 0; number < function.blocks.size(); ++number) {
        const Block& block = function.blocks[number];
        const auto object = objects.lower_bound({function.section, block.source.offset});
        const bool is_declared =
            object != objects.end() && *object < ElfPlace{function.section, block.source.end()};
        if (is_data(block) && !is_declared && (is_unfollowed || pointed_at.contains(&block)))
          add_gap_at_data({index, number},
                          "a computed jump or call may reach these undecoded bytes");
      }
    }
  }

  const Document& document_;
  const ElfFile& object_;
  const ir::Module& module_;
  std::vector<Pointer> pointers_;
  std::map<std::uint32_t, const ir::Section*> sections_;  ///< by ELF index
  std::set<std::uint32_t> sections_with_unknown_targets_;
  std::map<std::size_t, Unread> gaps_;  ///< by function
  std::vector<Unread> gaps_outside_code_;
  std::vector<OpenEdge> edges_;
};

}  // namespace

OpenFlow find_open_flow(const Document& document) {
  // MIR lists the successors of each block.
  const ElfFile* object = document.object();
  return object != nullptr ? OpenFlowFinder(document, *object).run() : OpenFlow();
}

}  // namespace wavehone::formats
