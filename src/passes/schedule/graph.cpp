#include "passes/schedule/graph.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "hazards/recognizer.h"
#include "passes/schedule/unpack.h"

namespace wavehone::passes::scheduling {
namespace {

/// The accesses to one register unit since its last write.
struct UnitState {
  std::optional<NodeIndex> writer;
  SmallVector<NodeIndex, 4> readers;
};

class EdgeBuilder {
 public:
  EdgeBuilder(const Region& region, const Naming& naming, std::vector<Vertex>& vertices)
      : region_(region),
        naming_(naming),
        vertices_(vertices),
        rules_(hazards::RuleIndex::of(region.function.target())),
        units_(region.virtual_unit_count()) {
    for (const waits::BlockEntry::HeldRegister& held : region.entry.registers)
      held_units_.add(held.value);
  }

  void add(NodeIndex index) {
    current_ = index;
    const Node& node = region_.nodes[index];
    vertices_[index].needs = node.needs;
    for (const RegisterRef& ref : node.refs) add_register_edges(ref);
    for (const RegisterRef& ref : node.refs) record(ref);
    for (const NodeIndex earlier : node.predecessors) edge_from(earlier);
    for (const waits::Ticket need : vertices_[index].needs) {
      if (need.number > 0) edge_from(accesses_[need.queue][need.number - 1]).awaits = true;
    }
    for (const waits::Ticket own : node.tickets) {
      std::vector<NodeIndex>& queue = accesses_[own.queue];
      if (!queue.empty()) edge_from(queue.back());
      queue.push_back(index);
    }
  }

 private:
  /// Edges come in the order of their targets, so one that exists already is its source's last.
  Edge& edge_from(NodeIndex source, bool shares_register = false) {
    SmallVector<Edge, 6>& edges = vertices_[source].successors;
    if (!edges.empty() && edges.back().to == current_) return edges.back();
    ++vertices_[current_].predecessor_count;
    Edge& edge = edges.emplace_back(Edge{current_});
    if (shares_register) {
      edge.wait_states = hazards::wait_states_between(vertices_[source].instruction,
                                                      vertices_[current_].instruction, rules_,
                                                      region_.function.target());
    }
    return edge;
  }

  /// Whether `ref` must wait for an access that still uses its register.
  [[nodiscard]] bool awaits(const RegisterRef& ref, isa::CounterEvent event) const {
    if (!ref.is_write) return ref.awaits_loads && !event.guards_sources;
    const isa::CounterEvents& own = region_.nodes[current_].events;
    const bool lands_later =
        !own.empty() && own[0].path != isa::ReturnPath::unordered && own[0].path == event.path;
    return !lands_later;
  }

  void await(NodeIndex access, const RegisterRef& ref, bool on_sources) {
    const Node& node = region_.nodes[access];
    for (std::size_t index = 0; index < node.events.size(); ++index) {
      if (node.events[index].guards_sources == on_sources && awaits(ref, node.events[index]))
        waits::add(vertices_[current_].needs, node.tickets[index]);
    }
  }

  void add_register_edges(const RegisterRef& ref) {
    const unsigned first = first_unit(ref, naming_);
    for (unsigned unit = first; unit < first + ref.dwords; ++unit) {
      const UnitState& state = units_[unit];
      if (state.writer) {
        edge_from(*state.writer, true).reads_result |= !ref.is_write;
        await(*state.writer, ref, false);
      }
      for (const NodeIndex reader : ref.is_write ? state.readers : std::span<const NodeIndex>()) {
        edge_from(reader, true);
        await(reader, ref, true);
      }
      if (unit >= isa::max_reg_units || !held_units_.contains(unit)) continue;
      for (const waits::BlockEntry::HeldRegister& held : region_.entry.registers) {
        if (held.value.overlaps(isa::register_of(unit)) && awaits(ref, held.event))
          waits::add(vertices_[current_].needs, held.ticket);
      }
    }
  }

  void record(const RegisterRef& ref) {
    for (UnitState& state : std::span(units_).subspan(first_unit(ref, naming_), ref.dwords)) {
      if (ref.is_write) {
        state.writer = current_;
        state.readers.clear();
      } else {
        state.readers.push_back(current_);
      }
    }
  }

  const Region& region_;
  const Naming& naming_;
  std::vector<Vertex>& vertices_;
  const hazards::RuleIndex& rules_;
  std::vector<UnitState> units_;
  isa::RegSet held_units_;
  std::map<waits::Queue, std::vector<NodeIndex>> accesses_;
  NodeIndex current_ = 0;
};

void add_entry_hazards(std::vector<Vertex>& vertices, Tail tail, const isa::Target& target) {
  const hazards::RuleIndex& rules = hazards::RuleIndex::of(target);
  unsigned distance = 0;
  for (const ir::Instruction& producer : std::views::reverse(tail)) {
    if (distance >= rules.max_window()) break;
    isa::RegSet named;
    if ((rules[*producer.opcode].by_operand.producer & rules.reaching_past(distance)) != 0) {
      for (const ir::Operand& operand : producer.explicit_operands()) {
        if (operand.is_register()) named.add(operand.reg());
      }
    }
    const auto is_named = [&](const ir::Operand& each) {
      return each.is_register() && named.overlaps(each.reg());
    };
    for (Vertex& vertex : named.empty() ? std::span<Vertex>() : vertices) {
      if (std::ranges::none_of(vertex.instruction.operands, is_named)) continue;
      const unsigned needed =
          hazards::wait_states_between(producer, vertex.instruction, rules, target);
      if (needed > distance)
        vertex.entry_wait_states = std::max(vertex.entry_wait_states, needed - distance);
    }
    distance += producer.wait_states();
  }
}

}  // namespace

Graph::Graph(const Region& region, Order valid_order, const Naming* naming,
             const timing::Machine& machine, Tail tail)
    : order(std::move(valid_order)), vertices(region.nodes.size()) {
  const bool has_mfma = std::ranges::any_of(
      region.code(), [](const ir::Instruction& each) { return is(each, isa::Kind::mfma); });
  for (NodeIndex node = 0; node < vertices.size(); ++node) {
    Vertex& vertex = vertices[node];
    vertex.instruction = naming != nullptr ? region.instruction_of(node, *naming)
                                           : region.code()[region.nodes[node].index];
    vertex.op = machine.op_of(vertex.instruction);
    if (!has_mfma || region.nodes[node].is_boundary) continue;
    if (const auto halves = unpack(vertex.instruction, region.function))
      vertex.half = machine.op_of(halves->front());
  }
  const Naming units = naming != nullptr ? *naming : region.virtual_naming();
  EdgeBuilder builder(region, units, vertices);
  std::optional<NodeIndex> matrix;
  for (const NodeIndex node : order) {
    builder.add(node);
    if (vertices[node].op.unit != timing::Unit::matrix) continue;
    if (matrix) vertices[*matrix].next_matrix = node;
    matrix = node;
  }
  add_entry_hazards(vertices, tail, region.function.target());
}

}  // namespace wavehone::passes::scheduling
