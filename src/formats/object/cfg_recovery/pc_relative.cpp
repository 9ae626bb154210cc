#include "formats/object/cfg_recovery/pc_relative.h"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "formats/object/cfg_recovery/operand_flow.h"
#include "formats/object/relocations.h"
#include "ir/entry.h"
#include "ir/vopd.h"
#include "isa/constants.h"

namespace wavehone::formats {
namespace {

using ir::Fixup;
using ir::Instruction;
using isa::Control;

bool is_one_of(const Instruction& instruction, std::string_view operations) {
  return flow::is_one_of(*instruction.opcode, operations);
}

/// A number that one field of one instruction decides.
struct Distance {
  std::int32_t value = 0;
  std::uint32_t holder = 0;
  Fixup::Kind kind = Fixup::Kind::fixed_distance;

  [[nodiscard]] Distance negated() const {
    using enum Fixup::Kind;
    const auto opposite = static_cast<std::int32_t>(0U - static_cast<std::uint32_t>(value));
    if (kind == fixed_distance) return {opposite, holder, kind};
    return {opposite, holder, kind == distance ? negated_distance : distance};
  }
};

std::optional<Distance> constant_in(const ir::Operand& operand, std::uint32_t holder) {
  if (!operand.is_constant()) return {};
  const std::optional<std::uint64_t> bits = isa::delivered_bits(operand, mc::ValueType::int32);
  return Distance{static_cast<std::int32_t>(*bits), holder,
                  operand.is_literal() ? Fixup::Kind::distance : Fixup::Kind::fixed_distance};
}

// s_getpc_b64 s[0:1]                       s_getpc_b64 s[0:1]
// s_add_u32   s0, s0, distance             s_add_i32   s2, label, 4
// s_addc_u32  s1, s1, 0                    s_abs_i32   s2, s2
//                                          s_sub_u32   s0, s0, s2
// as compilers write it, or Tensile:       s_subb_u32  s1, s1, 0
//
// From gfx12 on, one s_add_nc_u64 may take the place of both additions.
class PointerReader {
 public:
  PointerReader(const CodeMap& map, std::uint32_t start) : map_(map), base_(start + 4) {
    pointer_ = {start, start, base_, map.at(start)->operands[0].reg().element(0), base_};
  }

  std::optional<CodePointer> read() && {
    constexpr unsigned max_sequence = 16;
    std::uint32_t offset = base_;
    for (unsigned count = 0; count < max_sequence; ++count) {
      const Instruction* instruction = map_.at(offset);
      if (instruction == nullptr || instruction->opcode->control != Control::none) break;
      if (!pointer_.fields.empty()) {
        if (is_one_of(*instruction, "S_ADDC_U32 S_SUBB_U32")) {
          add_high_half(*instruction, offset);
          break;
        }
        if (instruction->writes(mc::named::scc)) break;
      } else if (instruction->reads(pointer_.low)) {
        if (!is_one_of(*instruction, "S_ADD_U32 S_SUB_U32 S_ADD_U64")) break;
        if (!add_distance(*instruction, offset)) return {};
        if (is_one_of(*instruction, "S_ADD_U64")) break;
      } else if (instruction->writes(pointer_.low)) {
        break;
      } else {
        track_distance(*instruction, offset);
      }
      offset += instruction->size;
    }
    if (!pointer_.place && pointer_.target) pointer_.place = map_.place_of(*pointer_.target);
    return std::move(pointer_);
  }

 private:
  void track_distance(const Instruction& instruction, std::uint32_t offset) {
    const ir::SharedOperands& operands = instruction.operands;
    if (is_one_of(instruction, "S_ADD_I32") && map_.relocation_in(offset, 8) == nullptr &&
        operands[1].is_literal() && operands[2].is_inline()) {
      distance_ = constant_in(operands[1], offset);
      distance_->value = static_cast<std::int32_t>(std::int64_t{distance_->value} +
                                                   constant_in(operands[2], offset)->value);
      distance_register_ = operands[0].reg();
    } else if (!distance_) {
      return;
    } else if (is_one_of(instruction, "S_ABS_I32") && operands[0].is(distance_register_) &&
               operands[1].is(distance_register_)) {
      if (distance_->value < 0) distance_ = distance_->negated();
    } else if (instruction.reads(distance_register_) || instruction.writes(distance_register_)) {
      distance_.reset();
    }
  }

  /// To the low half of the address, or to all of it.
  bool add_distance(const Instruction& instruction, std::uint32_t offset) {
    const bool subtracts = is_one_of(instruction, "S_SUB_U32");
    const bool is_first = instruction.operands[1].overlaps(pointer_.low);
    if (subtracts && !is_first) return false;
    const ir::Operand& other = instruction.operands[is_first ? 2 : 1];

    if (const ElfRelocation* relocation = map_.relocation_in(offset, instruction.size)) {
      if (subtracts) return false;
      pointer_.target.reset();
      pointer_.is_through_got = is_got_relative(*relocation);
      std::optional<ElfPlace>& place = pointer_.place = map_.file.target_of(*relocation);
      if (place) place->offset -= relocation->place.offset - base_;
      if (place && place->section == map_.section)
        pointer_.target = static_cast<std::int64_t>(place->offset);
      add_field(Fixup::Kind::relocated, offset);
    } else {
      const bool is_held = distance_ && other.is(distance_register_);
      std::optional<Distance> distance = is_held ? distance_ : constant_in(other, offset);
      if (!distance) return false;
      const auto whole = static_cast<std::uint64_t>(std::int64_t{distance->value});
      if (is_one_of(instruction, "S_ADD_U64") &&
          isa::delivered_bits(other, mc::ValueType::int64) != whole)
        return false;
      if (is_held) pointer_.leftovers.push_back(distance_register_);
      if (subtracts) distance = distance->negated();
      pointer_.target = std::int64_t{base_} + distance->value;
      add_field(distance->kind, distance->holder);
    }
    const mc::Register sum = instruction.operands[0].reg().element(0);
    if (sum != pointer_.low) pointer_.leftovers.push_back(pointer_.low);
    std::erase(pointer_.leftovers, sum);
    pointer_.low = sum;
    pointer_.sum = offset;
    pointer_.end = offset + instruction.size;
    return true;
  }

  /// Code keeps its order, so a distance keeps its sign and its high half.
  void add_high_half(const Instruction& instruction, std::uint32_t offset) {
    if (map_.relocation_in(offset, instruction.size) != nullptr)
      add_field(Fixup::Kind::relocated, offset);
    pointer_.end = offset + instruction.size;
  }

  void add_field(Fixup::Kind kind, std::uint32_t holder) {
    pointer_.fields.push_back(
        {kind, holder, base_, pointer_.target.value_or(-1), map_.at(holder)->size});
  }

  const CodeMap& map_;
  std::uint32_t base_;
  CodePointer pointer_;
  std::optional<Distance> distance_;
  mc::Register distance_register_;
};

std::vector<Instruction> parts_at(const CodeMap& map, std::uint32_t offset) {
  return ir::split_vopd(*map.at(offset), {.isa = &map.isa_at(offset)});
}

/// Whether the holder is a whole VGPR or AGPR. Only EXEC decides which of its lanes change.
bool is_whole_vector(const Holder& holder) {
  return !holder.is_memory() && holder.bank != mc::Bank::sgpr && !holder.lane;
}

/// A callee neither looks at its caller's spills nor changes them.
bool is_private(const Holder& holder) { return holder.is_memory() || holder.lane; }

/// By LLVM's calling convention, a callee that we cannot see leaves its results here.
bool may_take_result(const Holder& holder) {
  constexpr unsigned result_vgprs = 32;
  return is_whole_vector(holder) && holder.bank == mc::Bank::vgpr && holder.index < result_vgprs;
}

/// A branch around code that no lane would run. For vector registers, running the code is the same.
bool skips_idle_code(const CodeMap& map, std::uint32_t branch, std::uint32_t target) {
  return branch < target && map.has(target, Tag::fallen_into) &&
         is_one_of(*map.at(branch), "S_CBRANCH_EXECZ");
}

/// The same address in another register.
Holder moved_to(mc::Register value, const Holder& old) {
  Holder holder = Holder::of(value);
  if (!value.is_scalar()) holder.lane = old.lane;
  holder.is_table = old.is_table;
  holder.is_spent = old.is_spent;
  holder.has_joined = old.has_joined;
  return holder;
}

/// The word of memory that `instruction` loads into the holder's register, or stores from it.
std::optional<Holder> word_for(const Holder& holder, const Instruction& instruction) {
  const std::optional<flow::PlainAccess> access = flow::plain_access(instruction);
  if (!access || !access->data.overlaps(holder.reg())) return {};
  Holder word = moved_to(mc::Register::of(mc::Bank::vgpr, 0), holder);
  word.access = &instruction;
  word.offset = access->offset + 4 * std::int64_t{holder.index - access->data.index()};
  return word;
}

/// The register that `instruction` loads from `word`, or stores to it.
std::optional<Holder> register_for(const Holder& word, const Instruction& instruction) {
  const std::optional<flow::PlainAccess> access = flow::plain_access(instruction);
  if (!access || !flow::have_same_base(instruction, *word.access)) return {};
  const std::int64_t bytes = word.offset - access->offset;
  if (bytes < 0 || bytes >= 4 * std::int64_t{access->data.dwords()}) return {};
  return moved_to(access->data.element(static_cast<unsigned>(bytes / 4)), word);
}

/// Whether the holder no longer has, after `instruction`, what it had before.
bool overwrites(const Instruction& instruction, const Holder& holder) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (holder.is_memory()) {
    const auto moves_base = [&](const ir::Operand& each) {
      return each.is_definition() && flow::has_in_address(*holder.access, each.reg());
    };
    return std::ranges::any_of(instruction.operands, moves_base) ||
           (opcode.may_store && register_for(holder, instruction));
  }
  if (!instruction.writes(holder.reg())) return false;
  if (opcode.kinds.has(isa::Kind::lane_write))
    return holder.lane && holder.lane == flow::selected_lane(instruction);
  return !opcode.has(isa::Trait::reads_destination);
}

/// Whether `instruction` reads or writes one lane, and the address is in another.
bool is_for_other_lane(const Instruction& instruction, const Holder& holder) {
  const std::optional<std::uint8_t> lane = flow::selected_lane(instruction);
  return lane && holder.lane && lane != holder.lane;
}

/// Follows the addresses of indirect jumps backwards. A point stands for what its holder has once
/// the instruction there has written its results.
class OriginSearch {
 public:
  explicit OriginSearch(CallGraph& graph)
      : graph_(graph), map_(graph.map), work_(graph.steps_left) {
    for (std::uint32_t offset = 0; offset < map_.size(); offset += 4) {
      const Instruction* each = map_.at(offset);
      if (each == nullptr || each->opcode->control == Control::none || is_call(*each)) continue;
      if (const auto target = map_.target_of(offset, *each)) branches_.emplace(*target, offset);
    }
  }

  ComputedJumps run() && {
    ComputedJumps found;
    for (const std::uint32_t jump : map_.indirect_jumps) {
      if (const auto address = jump_address(*map_.at(jump)))
        go_back({.offset = jump, .location = Holder::of(*address)});
      while (const std::optional<Point> point = work_.take()) {
        if (!is_computed_at(*point)) continue;
        if (!point->location.is_spent) return {point->offset};
        found.doubtful.insert(point->offset);
      }
    }
    return found;
  }

 private:
  using Point = Tabulation<Holder>::Point;

  bool is_computed_at(const Point& point) {
    const Instruction& instruction = *map_.at(point.offset);
    const Holder& holder = point.location;
    if (!overwrites(instruction, holder)) {
      Point before = point;
      before.location.is_spent |=
          holder.has_joined && !holder.is_memory() && flow::has_source(instruction, holder.reg());
      go_back(before);
    }
    if (holder.is_memory()) {
      if (instruction.opcode->may_store) go_back(point, register_for(holder, instruction));
      return false;
    }
    if (instruction.opcode->control != Control::none || !instruction.writes(holder.reg()))
      return false;
    const CodePointer* pointer = graph_.pointer_around(point.offset);
    if (pointer != nullptr && pointer->low == holder.reg() && pointer->sum == point.offset)
      return false;
    return std::ranges::any_of(parts_at(map_, point.offset), [&](const Instruction& part) {
      return part.writes(holder.reg()) && is_computed_by(part, point);
    });
  }

  bool is_computed_by(const Instruction& writer, const Point& point) {
    const Holder& holder = point.location;
    const flow::Handling handling = flow::handling_of(writer);
    if (handling == flow::Handling::memory)
      go_back(point, word_for(holder, *map_.at(point.offset)));
    if (handling == flow::Handling::copy && !is_for_other_lane(writer, holder)) {
      for (const flow::Copy copy : flow::copies_of(writer)) {
        if (copy.to != holder.reg()) continue;
        Holder source = moved_to(copy.from, holder);
        if (writer.opcode->kinds.has(isa::Kind::lane_read))
          source.lane = flow::selected_lane(writer);
        go_back(point, source);
      }
    }
    return handling == flow::Handling::arithmetic || handling == flow::Handling::split;
  }

  /// Follows another holder from before the point's instruction.
  void go_back(Point point, const std::optional<Holder>& source) {
    if (!source) return;
    point.location = *source;
    go_back(point);
  }

  /// To each instruction that may run just before the point's.
  void go_back(Point point) {
    point.location.has_joined |= map_.has(point.offset, Tag::jumped_to);
    if (map_.has(point.offset, {Tag::entry, Tag::jumped_to})) go_to_jumps(point);
    const std::optional<std::uint32_t> before = map_.falls_into(point.offset);
    if (!before) return;
    if (is_call(*map_.at(*before))) {
      go_into_callee(point.at(*before));
    } else if (map_.at(*before)->opcode->control == Control::none &&
               !map_.at(*before)->writes(point.location.reg())) {
      work_.proceed(point.at(*before));
    } else {
      work_.add(point.at(*before));
    }
  }

  void go_to_jumps(const Point& point) {
    const std::uint32_t here = point.offset;
    if (point.context == Tabulation<Holder>::no_context) {
      for (const auto& [callee, call] : graph_.calls_into(here, here + 1))
        work_.add(point.at(call));
    } else if (work_.callee_of(point.context) == here) {
      work_.leave(point);
    }
    const auto [first, end] = branches_.equal_range(here);
    for (const auto& [target, branch] : std::ranges::subrange(first, end)) {
      Point from = point.at(branch);
      from.location.is_spent |=
          is_whole_vector(from.location) && skips_idle_code(map_, branch, here);
      work_.add(from);
    }
    if (!graph_.indirect_targets.contains(here)) return;
    for (const std::uint32_t jump : graph_.in_function(map_.indirect_jumps, here)) {
      if (!graph_.callee_of(jump)) work_.add(point.at(jump));
    }
  }

  void go_into_callee(const Point& call) {
    const std::optional<std::uint32_t> callee = graph_.callee_of(call.offset);
    const auto add_returns = [&](std::uint32_t function, std::uint32_t context) {
      for (const std::uint32_t jump : graph_.in_function(map_.indirect_jumps, function)) {
        if (!is_call(*map_.at(jump))) work_.add({context, jump, call.location});
      }
    };
    if (callee && !is_private(call.location)) {
      if (const auto context = work_.enter(*callee, call)) add_returns(*callee, *context);
      return;
    }
    if (!may_take_result(call.location)) work_.add(call);
    if (!callee && !graph_.in_function(graph_.indirect_targets, call.offset).empty())
      add_returns(call.offset, call.context);
  }

  const CallGraph& graph_;
  const CodeMap& map_;
  Tabulation<Holder> work_;
  std::multimap<std::int64_t, std::uint32_t> branches_;  ///< by target
};

}  // namespace

std::optional<CodePointer> read_pointer(const CodeMap& map, std::uint32_t start) {
  return PointerReader(map, start).read();
}

void CallGraph::update() {
  for (; known_calls_ < map.calls.size(); ++known_calls_) {
    const std::uint32_t call = map.calls[known_calls_];
    const std::optional<std::int64_t> callee = resolve(call);
    if (!callee || map.at(*callee) == nullptr) continue;
    callees_[call] = static_cast<std::uint32_t>(*callee);
    callers_.emplace(static_cast<std::uint32_t>(*callee), call);
  }
}

/// An indirect call has a known callee if straight code leads to it from a pointer.
std::optional<std::int64_t> CallGraph::resolve(std::uint32_t call) const {
  constexpr unsigned max_instructions = 256;
  if (map.at(call)->opcode->control == Control::call) return map.target_of(call, *map.at(call));
  const std::optional<mc::Register> address = jump_address(*map.at(call));
  std::optional<std::uint32_t> offset = call;
  for (unsigned count = 0; address && count < max_instructions; ++count) {
    if (map.has(*offset, {Tag::entry, Tag::jumped_to})) break;
    offset = map.falls_into(*offset);
    if (!offset) break;
    if (!map.at(*offset)->writes(*address)) continue;
    const CodePointer* pointer = pointer_around(*offset);
    const bool is_direct =
        pointer != nullptr && pointer->low == address && !pointer->is_through_got;
    return is_direct ? pointer->target : std::nullopt;
  }
  return {};
}

const CodePointer* CallGraph::pointer_around(std::uint32_t offset) const {
  const auto after = pointers.upper_bound(offset);
  if (after == pointers.begin()) return nullptr;
  const CodePointer& pointer = std::prev(after)->second;
  return offset < pointer.end ? &pointer : nullptr;
}

std::optional<std::uint32_t> CallGraph::callee_of(std::uint32_t call) const {
  const auto found = callees_.find(call);
  return found == callees_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<PointerUse> UseSearch::find(Holder holder, std::uint32_t from) {
  work_.add({.offset = from, .location = holder});
  while (const std::optional<Point> point = work_.take()) {
    if (const Instruction* instruction = map_.at(point->offset)) visit(*point, *instruction);
    if (found_) work_.clear();  // what it has seen is not all harmless
  }
  return std::exchange(found_, std::nullopt);
}

void UseSearch::note(PointerUse use) {
  if (wanted_.has(use) && (!users_ || users_->contains(current_))) found_ = use;
}

void UseSearch::visit(Point point, const Instruction& instruction) {
  Holder& holder = point.location;
  if (holder.is_spent && paths_ == Doubtful::drop && map_.has(point.offset, Tag::jumped_to)) return;
  current_ = point.offset;
  Point after = point.at(point.offset + instruction.size);
  after.location.is_spent = false;  // a copy is made for a use that is still to come
  if (holder.is_memory()) {
    const auto loaded =
        instruction.opcode->may_load ? register_for(holder, instruction) : std::nullopt;
    if (loaded) work_.add({after.context, after.offset, *loaded});
  } else if (flow::has_source(instruction, holder.reg())) {
    if (instruction.opcode->control != Control::none) {
      if (!map_.target_of(point.offset, instruction)) note(PointerUse::jump);
    } else if (flow::handling_of(instruction) == flow::Handling::memory) {
      read_in_access(after, instruction);
    } else {
      for (const Instruction& part : parts_at(map_, point.offset)) read(after, part);
    }
    holder.is_spent |= !holder.lane;
  }
  if (!overwrites(instruction, holder)) go_on(point, instruction);
}

void UseSearch::read(const Point& after, const Instruction& instruction) {
  const Holder& holder = after.location;
  if (!flow::has_source(instruction, holder.reg())) return;
  const flow::Handling handling = flow::handling_of(instruction);
  if (handling == flow::Handling::lane_mask) return;  // compilers start masks from undefined values
  const bool computes = handling == flow::Handling::arithmetic;
  if (computes && holder.is_table) {
    const ir::Operand& result = instruction.operands[0];
    if (result.is_definition())
      work_.add({after.context, after.offset, moved_to(result.reg(), holder)});
    return;
  }
  note(computes ? PointerUse::arithmetic : PointerUse::other);
  if (handling != flow::Handling::copy || is_for_other_lane(instruction, holder)) return;
  for (const flow::Copy copy : flow::copies_of(instruction)) {
    if (copy.from != holder.reg()) continue;
    Holder result = moved_to(copy.to, holder);
    if (instruction.opcode->kinds.has(isa::Kind::lane_write))
      result.lane = flow::selected_lane(instruction);
    work_.add({after.context, after.offset, result});
  }
}

void UseSearch::read_in_access(const Point& after, const Instruction& instruction) {
  if (instruction.opcode->has(isa::Trait::prefetches_code)) return;  // no result depends on it
  const Holder& holder = after.location;
  const bool loads_through =
      flow::has_in_address(instruction, holder.reg()) && instruction.operands[0].is_definition();
  if (!holder.is_table) note(loads_through ? PointerUse::load : PointerUse::other);
  if (loads_through && holder.is_table) {
    const mc::Register entries = instruction.operands[0].reg();
    for (unsigned low = 0; low < entries.dwords(); low += 2)
      work_.add({after.context, after.offset, Holder::of(entries.element(low))});
  }
  const auto word = instruction.opcode->may_store ? word_for(holder, instruction) : std::nullopt;
  if (word) work_.add({after.context, after.offset, *word});
}

/// To each instruction that may run just after the point's.
void UseSearch::go_on(const Point& point, const Instruction& instruction) {
  if (is_call(instruction)) return call(point);
  if (const auto target = map_.target_of(point.offset, instruction); map_.at(target.value_or(-1))) {
    const auto to = static_cast<std::uint32_t>(*target);
    const bool is_doubtful =
        is_whole_vector(point.location) && skips_idle_code(map_, point.offset, to);
    if (!is_doubtful || paths_ == Doubtful::follow) work_.add(point.at(to));
  } else if (!target && instruction.opcode->control == Control::indirect_jump) {
    for (const std::uint32_t landing : graph_.in_function(graph_.indirect_targets, point.offset))
      work_.add(point.at(landing));
    leave_function(point);
  }
  if (ends_flow(instruction)) return;
  const Point next = point.at(point.offset + instruction.size);
  const bool may_repeat = map_.has(next.offset, {Tag::entry, Tag::jumped_to}) ||
                          instruction.writes(point.location.reg());
  may_repeat ? work_.add(next) : work_.proceed(next);
}

void UseSearch::call(const Point& point) {
  const Holder& holder = point.location;
  const Point resume = point.at(point.offset + map_.at(point.offset)->size);
  const std::optional<std::uint32_t> callee = graph_.callee_of(point.offset);
  if (callee && !is_private(holder) && !holder.is_spent) {
    if (const auto context = work_.enter(*callee, resume)) work_.add({*context, *callee, holder});
    return;
  }
  if (!may_take_result(holder)) work_.add(resume);
  for (const std::uint32_t landing : graph_.in_function(graph_.indirect_targets, point.offset)) {
    if (callee.value_or(landing) == landing) work_.add(point.at(landing));
  }
}

void UseSearch::leave_function(const Point& point) {
  const auto return_to = [&](std::uint32_t call) {
    work_.add(point.at(call + map_.at(call)->size));
  };
  const std::uint32_t start = map_.function_start(point.offset);
  if (!graph_.in_function(graph_.indirect_targets, start).empty()) {
    for (const std::uint32_t jump : graph_.in_function(map_.indirect_jumps, start)) {
      if (is_call(*map_.at(jump))) return_to(jump);
    }
  }
  if (is_private(point.location) || point.location.is_spent) return;
  if (point.context != Tabulation<Holder>::no_context) return work_.leave(point);
  for (const auto& [callee, call] : graph_.calls_into(start, map_.function_end(start)))
    return_to(call);
}

ComputedJumps find_computed_jumps(CallGraph& graph) {
  if (graph.map.indirect_jumps.empty()) return {};
  return OriginSearch(graph).run();
}

}  // namespace wavehone::formats
