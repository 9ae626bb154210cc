#include "passes/schedule/region.h"

#include <algorithm>
#include <numeric>

#include <llvm/ADT/DenseMap.h>

#include "ir/effects.h"
#include "ir/encoding/select.h"
#include "ir/hints.h"
#include "isa/depctr.h"
#include "isa/motion.h"

namespace wavehone::passes::scheduling {
namespace {

using ir::Instruction;
using isa::AddressSpace;
using isa::Kind;
using Spaces = EnumSet<AddressSpace>;

constexpr std::array all_spaces{AddressSpace::lds, AddressSpace::vector, AddressSpace::scalar};
constexpr Spaces every_space{AddressSpace::lds, AddressSpace::vector, AddressSpace::scalar};

/// A longer block is cut by boundaries, so that the time to schedule it is linear in its length.
constexpr std::size_t longest_run = 1024;
/// The units of all temporaries must fit a `RegUnit`.
constexpr std::size_t max_temporary_units = 60000;

/// Whether the instruction's operands and its address spaces describe all that it does.
bool is_understood(const Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (isa::is_plain_barrier(opcode)) return true;
  if (opcode.is_meta || opcode.is_terminator || opcode.control != isa::Control::none ||
      !opcode.real || ir::clobbers_all_registers(instruction) ||
      opcode.kinds.has({Kind::interpolation, Kind::lds_direct_load, Kind::vector_nop}) ||
      opcode.traits.has({isa::Trait::is_prefix, isa::Trait::always_gds}) ||
      instruction.field(isa::Role::gds) != 0 || instruction.reads(mc::named::lds_direct))
    return false;
  if (!opcode.memory.spaces.empty()) return true;
  if (opcode.is(isa::Flag::ds)) return opcode.has(isa::Trait::crosses_lanes);
  return opcode.kinds.has({Kind::salu, Kind::valu}) && !opcode.is(isa::Flag::sopp) &&
         !opcode.has_side_effects && !opcode.kinds.has(Kind::get_register) &&
         !ir::is_fence(instruction, target);
}

/// Whether it is an ALU wait that may move with the next instruction. A wait for `vm_vsrc` may not:
/// before a barrier it releases the vector accesses, which a compute unit serves in order.
bool is_prefix_wait(const Instruction& instruction) {
  constexpr isa::AluCounter sources = isa::AluCounter::memory_sources;
  return is(instruction, Kind::alu_wait) &&
         isa::limit_in(instruction.operands[0].number(), sources) == isa::no_limit_of(sources);
}

/// Orders the nodes by all but their registers.
class OrderBuilder {
 public:
  OrderBuilder(Region& region, bool may_synchronise)
      : region_(region), may_synchronise_(may_synchronise) {}

  void add(NodeIndex index) {
    Node& node = region_.nodes[index];
    const Instruction& instruction = region_.code()[node.index];
    const auto follow = [&](std::optional<NodeIndex> earlier) {
      if (earlier) node.predecessors.push_back(*earlier);
    };
    node.is_boundary = node.is_boundary || index - boundary_.value_or(0) == longest_run;
    follow(boundary_);
    if (node.is_boundary) {
      for (NodeIndex each = boundary_ ? *boundary_ + 1 : 0; each < index; ++each) follow(each);
      boundary_ = index;
    }

    const Spaces spaces = ordered_spaces(instruction);
    for (const AddressSpace space : all_spaces) {
      if (spaces.has(space)) follow(std::exchange(latest(space), index));
    }
    // A release within a workgroup need not wait for vector memory, as a compute unit serves its
    // accesses in order. So a flag in LDS must not be set before such an access has issued.
    if (may_synchronise_ && spaces == AddressSpace::lds && instruction.opcode->may_store)
      follow(latest(AddressSpace::vector));
    // The scalar cache may see a vector store, so a scalar load keeps its side of one.
    if (spaces.has(AddressSpace::scalar)) follow(vector_store_);
    if (spaces.has(AddressSpace::vector) &&
        instruction.opcode->memory.kind != isa::AccessKind::load) {
      if (!spaces.has(AddressSpace::scalar)) follow(latest(AddressSpace::scalar));
      vector_store_ = index;
    }
  }

 private:
  std::optional<NodeIndex>& latest(AddressSpace space) {
    return latest_[static_cast<unsigned>(space)];
  }

  /// The spaces whose accesses the instruction may not pass.
  [[nodiscard]] Spaces ordered_spaces(const Instruction& instruction) const {
    const isa::MemoryOp& memory = instruction.opcode->memory;
    if (ir::is_fence(instruction, region_.function.target())) return every_space;
    if (memory.spaces.empty()) return is(instruction, Kind::lds) ? AddressSpace::lds : Spaces();
    // MIR keeps an access's atomicity in its memory operand, which we do not read.
    const bool is_scalar_store =
        memory.spaces.has(AddressSpace::scalar) && memory.kind != isa::AccessKind::load;
    return region_.function.is_mir() || is_scalar_store ? every_space : memory.spaces;
  }

  Region& region_;
  bool may_synchronise_;
  std::optional<NodeIndex> boundary_;
  std::optional<NodeIndex> vector_store_;
  std::array<std::optional<NodeIndex>, all_spaces.size()> latest_;
};

void add_refs(Node& node, const Instruction& instruction) {
  for (unsigned slot = 0; slot < instruction.operands.size(); ++slot) {
    const ir::Operand& operand = instruction.operands[slot];
    if (!operand.is_register() || operand.overlaps(mc::named::null)) continue;
    const mc::Register value = mc::storage_of(operand.reg());
    RegisterRef ref{.slot = static_cast<std::uint8_t>(slot),
                    .dwords = static_cast<std::uint8_t>(value.dwords()),
                    .is_write = operand.is_definition(),
                    .awaits_loads = ir::touched_part(instruction, slot).has_value(),
                    .first = isa::unit_of(value)};
    for (unsigned element = 0; !ref.is_write && element < ref.dwords; ++element)
      ref.reads |= ir::reads_element(instruction, slot, element) ? 1U << element : 0;
    node.refs.push_back(ref);
  }
}

/// Makes the nodes, with their tickets and needs. Returns whether the block can be scheduled.
bool add_nodes(Region& region, const Restraints& restraints) {
  const isa::Target& target = region.function.target();
  waits::WaitLifter lifter(region.entry, target, restraints.may_synchronise);
  OrderBuilder order(region, restraints.may_synchronise);
  SmallVector<std::uint32_t, 1> prefixes;
  std::uint32_t clause_end = 0;
  const std::span<const Instruction> code = region.code();
  for (std::uint32_t index = 0; index < code.size(); ++index) {
    const Instruction& instruction = code[index];
    const bool is_anchored = instruction.is_pinned || restraints.is_anchored(instruction);
    const bool stays = is_anchored || restraints.is_boundary(instruction);
    if (ir::is_prefix_hint(instruction)) {
      if (stays || region.function.is_mir()) return false;
      constexpr std::int64_t length_bits = 0x3f;
      if (instruction.opcode->has(isa::Trait::starts_clause))
        clause_end = index + 2 + (instruction.operands[0].number() & length_bits);
      continue;
    }
    const bool is_dropped =
        (instruction.opcode->has(isa::Trait::is_nop) && !region.function.is_mir()) ||
        (!restraints.keeps_waits && waits::movable_wait(instruction, target));
    if (!stays && is_dropped) {
      lifter.advance(instruction);
      continue;
    }
    if (!stays && is_prefix_wait(instruction) && index + 1 < code.size()) {
      prefixes.push_back(index);
      continue;
    }
    Node& node =
        region.nodes.emplace_back(Node{.index = index,
                                       .prefixes = std::exchange(prefixes, {}),
                                       .is_boundary = stays || !is_understood(instruction, target),
                                       .is_anchored = is_anchored,
                                       .clause = index < clause_end ? clause_end : 0});
    order.add(region.nodes.size() - 1);
    node.needs = node.is_boundary ? lifter.completed() : lifter.needs_of(instruction);
    node.tickets = lifter.advance(instruction);
    if (!node.tickets.empty()) node.events = ir::counter_events(instruction, target);
    add_refs(node, instruction);
  }
  region.exit_needs = lifter.completed();
  return prefixes.empty() && !region.nodes.empty();
}

/// Whether a write at `slot` continues the value that `column` held before.
bool keeps_old_value(const regalloc::Column& column, regalloc::SlotIndex slot) {
  const auto segment = std::ranges::upper_bound(column, slot, {}, &regalloc::Segment::end);
  return segment != column.end() &&
         (segment->start < slot || (segment->start == slot && !segment->is_written));
}

/// Whether one bit of the encoding chooses the bank of this operand, and of no other.
bool has_own_bank_bit(const Instruction& instruction, unsigned slot) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.matrix) return !ir::is_data_slot(opcode, slot);
  unsigned data_slots = 0;
  for (unsigned each = 0; each < opcode.slots.size(); ++each)
    data_slots += ir::is_data_slot(opcode, each) ? 1 : 0;
  return data_slots == 1 && ir::is_data_slot(opcode, slot);
}

void add_temporaries(Region& region, const BlockWebs& part) {
  const regalloc::SlotIndex start = part.webs->block_starts[region.block];
  const regalloc::SlotIndex end = start + 2 * region.code().size();
  const auto node_of = [&](const regalloc::OperandRef& ref) -> Node& {
    return *std::ranges::lower_bound(region.nodes, ref.at.index, {}, &Node::index);
  };
  llvm::DenseMap<regalloc::WebIndex, std::optional<std::uint16_t>> known;
  for (const regalloc::OperandRef& each : part.refs) {
    if (node_of(each).is_anchored) known[each.web] = std::nullopt;
  }
  std::size_t units = 0;
  const auto make_temporary = [&](const regalloc::Web& web) -> std::optional<std::uint16_t> {
    const auto is_inside = [&](const regalloc::Column& column) {
      return column.empty() || (column.front().is_written && column.front().start >= start &&
                                column.back().end < end);
    };
    if (web.is_pinned || !std::ranges::all_of(web.tuple.columns, is_inside)) return {};
    units += web.tuple.width();
    if (units > max_temporary_units) return {};
    region.temporaries.push_back({web.original.unit(), web.tuple.width(), web.tuple.parity,
                                  web.banks.has_all({mc::Bank::vgpr, mc::Bank::agpr})});
    return region.temporaries.size() - 1;
  };
  for (const regalloc::OperandRef& each : part.refs) {
    const regalloc::Web& web = part.webs->webs[each.web];
    const auto [entry, is_new] = known.try_emplace(each.web);
    if (is_new) entry->second = make_temporary(web);
    RegisterRef& ref = *std::ranges::find(node_of(each).refs, each.slot, &RegisterRef::slot);
    ref.temporary = entry->second;
    if (ref.temporary) {
      ref.first = each.column;
      region.temporaries[*ref.temporary].takes_either_bank &=
          has_own_bank_bit(region.code()[each.at.index], each.slot);
    }
    for (unsigned element = 0; ref.is_write && element < ref.dwords; ++element) {
      if (keeps_old_value(web.tuple.columns[each.column + element], start + 2 * each.at.index))
        ref.reads |= 1U << element;
    }
  }
}

}  // namespace

std::vector<BlockWebs> split_by_block(const regalloc::Webs& webs) {
  const std::vector<regalloc::SlotIndex>& starts = webs.block_starts;
  std::vector<BlockWebs> parts;
  parts.reserve(starts.size());
  const auto block_of = [](const regalloc::OperandRef& each) { return each.at.block; };
  for (ir::BlockIndex block = 0; block < starts.size(); ++block)
    parts.push_back({&webs, std::ranges::equal_range(webs.operand_refs, block, {}, block_of)});
  for (const regalloc::Web& web : webs.webs) {
    for (unsigned column = 0; column < web.tuple.width(); ++column) {
      for (const regalloc::Segment& segment : web.tuple.columns[column]) {
        const auto next = std::ranges::upper_bound(starts, segment.start);
        if (segment.end == (next == starts.end() ? webs.end : *next))
          parts[next - starts.begin() - 1].live_out.add(web.original.unit() + column);
      }
    }
  }
  return parts;
}

std::optional<Region> Region::lift(const ir::Function& function, ir::BlockIndex block,
                                   const waits::BlockEntry& entry, const BlockWebs& webs,
                                   const Restraints& restraints) {
  Region region{function, block, entry, webs.live_out};
  if (!add_nodes(region, restraints)) return {};
  if (webs.webs != nullptr) add_temporaries(region, webs);
  return region;
}

Order Region::input_order() const {
  Order order(nodes.size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Naming Region::input_naming() const {
  Naming naming(temporaries.size());
  std::ranges::transform(temporaries, naming.begin(), &Temporary::first);
  return naming;
}

Naming Region::virtual_naming() const {
  Naming naming;
  naming.reserve(temporaries.size());
  for (isa::RegUnit next = isa::max_reg_units; const Temporary& each : temporaries)
    naming.push_back(std::exchange(next, next + each.width));
  return naming;
}

std::size_t Region::virtual_unit_count() const {
  std::size_t count = isa::max_reg_units;
  for (const Temporary& each : temporaries) count += each.width;
  return count;
}

Instruction Region::instruction_of(NodeIndex node, const Naming& naming) const {
  Instruction instruction = code()[nodes[node].index];
  bool changes_bank = false;
  for (const RegisterRef& ref : nodes[node].refs) {
    if (!ref.temporary || naming[*ref.temporary] == temporaries[*ref.temporary].first) continue;
    const mc::Register value = isa::register_of(first_unit(ref, naming)).element(0, ref.dwords);
    changes_bank = changes_bank || value.bank != instruction.operands[ref.slot].reg().bank;
    instruction.operands.set(ref.slot,
                             {ir::Operand::of(value), instruction.operands[ref.slot].flags});
  }
  if (!changes_bank) return instruction;
  // LLVM has an opcode for each bank of some accesses' data.
  const Instruction form =
      ir::in_any_bank_form(*instruction.opcode,
                           llvm::to_vector<16>(instruction.explicit_operands()), function)
          .value_or(instruction);
  instruction.opcode = form.opcode;
  instruction.operands = form.operands;
  return instruction;
}

}  // namespace wavehone::passes::scheduling
