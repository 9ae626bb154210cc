#include "formats/object/cfg_recovery/discover.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/object/cfg_recovery/operand_flow.h"
#include "formats/object/cfg_recovery/pc_relative.h"
#include "formats/object/relocations.h"

namespace wavehone::formats {
namespace {

using isa::Control;
using Kind = mc::Statement::Kind;

enum class Scope : std::uint8_t { section, file };

/// An address of code, which `holder` has before the instruction at `from`.
struct Address {
  Holder holder;
  std::uint32_t from = 0;
  std::uint32_t source = 0;  ///< the instruction to name in a message
};

class CodeDiscovery {
 public:
  CodeDiscovery(CodeMap& map, std::span<const mc::Statement> statements)
      : map_(map), statements_(statements), graph_(map) {}

  void run() {
    follow_pointers();
    mark_relocated_targets();
    for_each_gap([&](std::uint32_t start, std::uint32_t end) { explore_gap(start, end); });
    // Words of zeros that something points at are data, not padding.
    for_each_gap([&](std::uint32_t start, std::uint32_t end) {
      if (is_pointed_at(start, end)) map_.add(Tag::pinned, start, end - start);
    });
    for (const auto& [start, pointer] : graph_.pointers) check(pointer);
    for (const std::uint32_t call : map_.calls) check_return_address(call);
    for (const std::uint32_t target : relocated_targets_) {
      if (is_inside_code(target)) stop(target, escapes);
    }
    check_relocated_literals();
    check_computed_jumps();
    if (graph_.steps_left <= 0)
      stop(0, "the code keeps too many addresses of instructions to follow", Scope::file);
  }

 private:
  static constexpr std::string_view computes =
      "the code computes with the address of an instruction";
  static constexpr std::string_view escapes =
      "the address of an instruction is used for more than a jump";

  /// One reason is enough for each scope.
  void stop(std::uint32_t offset, std::string_view reason, Scope scope = Scope::section) {
    if (stopped_ >= scope) return;
    stopped_ = scope;
    map_.obstacles.push_back({offset, std::string(reason), true, scope == Scope::file});
  }

  [[nodiscard]] std::optional<std::uint32_t> inside(const CodePointer& pointer) const {
    if (!pointer.target || !map_.contains(*pointer.target)) return {};
    return static_cast<std::uint32_t>(*pointer.target);
  }

  void adopt(std::uint32_t start) {
    const std::optional<CodePointer> pointer = read_pointer(map_, start);
    if (!pointer) {
      stop(start, "the distance that is added to s_getpc_b64 is not a constant");
      return;
    }
    map_.add(Tag::pinned, start, pointer->end - start);
    map_.references.insert(map_.references.end(), pointer->fields.begin(), pointer->fields.end());
    graph_.pointers.emplace(start, *pointer);
    if (const auto target = inside(*pointer); target && !map_.has(*target, Tag::function)) {
      pointed_at_.insert(*target);
      new_pointers_.push_back(start);
    }

    std::uint32_t next = pointer->end;
    const auto is_idle = [&](const ir::Instruction* each) {
      return each != nullptr && each->opcode->is(isa::Flag::sopp) &&
             each->opcode->control == Control::none;
    };
    while (is_idle(map_.at(next))) next += 4;
    const ir::Instruction* user = map_.at(next);
    if (inside(*pointer) && user != nullptr && user->opcode->control == Control::indirect_jump &&
        user->reads(pointer->low) && !is_joined(pointer->end - 4, next + 4)) {
      map_.add_long_jump(next, *inside(*pointer));
      long_jumps_[start] = next;
    }
  }

  /// Whether control may come in after `start` and before `end`.
  [[nodiscard]] bool is_joined(std::uint32_t start, std::uint32_t end) const {
    for (std::uint32_t offset = start + 4; offset < end; offset += 4) {
      if (map_.has(offset, {Tag::jumped_to, Tag::entry})) return true;
    }
    return false;
  }

  /// Makes an entry of the pointer's target, if an indirect jump may go there. Returns whether it
  /// is one. Code that we cannot see may jump to an instruction whose address it is given.
  bool enter_if_jumped_to(const CodePointer& pointer) {
    const std::uint32_t target = *inside(pointer);
    if (graph_.indirect_targets.contains(target)) return true;
    const bool is_taken = map_.at(target) != nullptr && !pointer.fields.empty() &&
                          !long_jumps_.contains(pointer.start);
    if (!is_taken && !jumps_.find(Holder::of(pointer.low), pointer.end)) return false;
    graph_.indirect_targets.insert(target);
    map_.enter(target);
    jumps_.forget();
    return true;
  }

  /// A new landing may lead to more pointers, and may bring old ones to a jump.
  void follow_pointers() {
    for (bool found_code = true; found_code;) {
      while (adopted_ < map_.pc_readers.size()) adopt(map_.pc_readers[adopted_++]);
      graph_.update();
      const std::size_t known = graph_.indirect_targets.size();
      for (const std::uint32_t start : std::exchange(new_pointers_, {})) {
        if (!enter_if_jumped_to(graph_.pointers.at(start))) unentered_.push_back(start);
      }
      found_code = graph_.indirect_targets.size() != known;
      if (found_code && graph_.steps_left > 0) new_pointers_.swap(unentered_);
    }
  }

  /// Collects the places whose address the linker or the loader stores somewhere.
  void mark_relocated_targets() {
    for (const std::size_t index : map_.file.relocations_into(map_.section)) {
      const ElfRelocation& relocation = map_.file.relocations[index];
      if (relocation.place.section == map_.section && is_followed(relocation)) continue;
      const std::optional<ElfPlace> target = address_taken(map_.file, relocation, map_.isa_at(0));
      if (target && target->offset < map_.size())
        relocated_targets_.insert(static_cast<std::uint32_t>(target->offset));
    }
  }

  /// Whether the relocation is part of a branch or of a pointer that we have read.
  [[nodiscard]] bool is_followed(const ElfRelocation& relocation) const {
    const auto offset = static_cast<std::uint32_t>(relocation.place.offset);
    return map_.at(offset) != nullptr || graph_.pointer_around(offset) != nullptr;
  }

  [[nodiscard]] std::uint32_t gap_end(std::uint32_t offset) const {
    const std::uint32_t limit = map_.function_end(offset);
    while (offset < limit && !map_.has(offset, Tag::covered)) offset += 4;
    return std::min(offset, limit);
  }

  template <typename Visit>
  void for_each_gap(Visit visit) {
    for (std::uint32_t offset = 0; offset < map_.size(); offset += 4) {
      if (map_.has(offset, Tag::covered)) continue;
      const std::uint32_t end = gap_end(offset);
      visit(offset, end);
      offset = static_cast<std::uint32_t>(align_up(end, 4)) - 4;
    }
  }

  [[nodiscard]] bool is_pointed_at(std::uint32_t start, std::uint32_t end) const {
    const auto has_any = [&](const std::set<std::uint32_t>& targets) {
      return targets.lower_bound(start) != targets.lower_bound(end);
    };
    return has_any(relocated_targets_) || has_any(pointed_at_);
  }

  [[nodiscard]] const mc::Statement* statement_at(std::uint32_t offset) const {
    const auto after = std::ranges::upper_bound(statements_, offset, {}, &mc::Statement::offset);
    if (after == statements_.begin()) return nullptr;
    const mc::Statement& statement = *std::prev(after);
    return offset < statement.offset + statement.size ? &statement : nullptr;
  }

  /// Whether the bytes from `start` to `end` read as code that could run.
  bool looks_like_code(std::uint32_t start, std::uint32_t end) {
    const bool runs_into_code = map_.at(end) != nullptr && !map_.has(end, Tag::function);
    std::set<std::int64_t> boundaries;
    std::vector<std::int64_t> targets;
    bool has_ended = false;
    while (start < end) {
      if (has_ended && map_.is_filler(start)) {
        start += 4;
        continue;
      }
      const ir::Instruction* instruction = map_.peek(start);
      if (instruction == nullptr || map_.has(start, Tag::data)) return false;
      boundaries.insert(start);
      if (const auto target = map_.target_of(start, *instruction)) targets.push_back(*target);
      has_ended = ends_flow(*instruction);
      start += instruction->size;
    }
    return start == end && (has_ended || runs_into_code) &&
           std::ranges::all_of(targets, [&](std::int64_t target) {
             return boundaries.contains(target) || map_.at(target) != nullptr ||
                    (map_.contains(target) &&
                     !map_.has(static_cast<std::uint32_t>(target), {Tag::covered, Tag::data}));
           });
  }

  /// Bytes that nothing reaches are padding, dead code or data. Dead code must move with the rest,
  /// so that its branches stay right.
  void explore_gap(std::uint32_t start, std::uint32_t end) {
    std::optional<bool> is_code;
    if (is_pointed_at(start, end)) is_code = false;
    for (std::uint32_t offset = start; offset < end; offset += 4) {
      if (map_.has(offset, {Tag::covered, Tag::data}) || map_.is_filler(offset)) continue;
      const mc::Statement* statement = statement_at(offset);
      const bool is_written_as_code = statement != nullptr &&
                                      statement->kind == Kind::instruction &&
                                      statement->offset == offset;
      if (!is_written_as_code && !is_code) is_code = looks_like_code(offset, gap_end(offset));
      if (!is_written_as_code && !*is_code) continue;
      map_.enter(offset);
      follow_pointers();
    }
  }

  /// An address that may be used in any way must be a function's, or that of data.
  [[nodiscard]] bool is_inside_code(std::uint32_t target) const {
    if (is_function(target) || map_.has(target, Tag::data)) return false;
    const mc::Statement* statement = statement_at(target);
    const bool is_written_as_data = statement != nullptr && statement->kind == Kind::data;
    return map_.has(target, Tag::covered) || (!map_.indirect_jumps.empty() && !is_written_as_data);
  }

  [[nodiscard]] bool is_function(std::uint32_t offset) const {
    return offset % 4 == 0 && map_.has(offset, Tag::function);
  }

  [[nodiscard]] bool is_function(ElfPlace place) const {
    if (place.section != map_.section) return is_function_start(map_.file, place);
    return place.offset < map_.size() && is_function(static_cast<std::uint32_t>(place.offset));
  }

  [[nodiscard]] Scope scope_of(ElfPlace place) const {
    return place.section == map_.section ? Scope::section : Scope::file;
  }

  /// Of an address of code that may be copied and stored.
  std::optional<PointerUse> misuse_of(const Address& address) {
    addresses_.push_back(address);
    return misuse_.find(address.holder, address.from);
  }

  void report(std::optional<PointerUse> use, std::uint32_t source, Scope scope) {
    if (use) stop(source, use == PointerUse::arithmetic ? computes : escapes, scope);
  }

  void check(const CodePointer& pointer) {
    const auto jump = long_jumps_.find(pointer.start);
    if (is_joined(pointer.start, jump != long_jumps_.end() ? jump->second + 4 : pointer.end)) {
      stop(pointer.start, "a branch enters between s_getpc_b64 and its additions");
    }
    const std::optional<std::uint32_t> target = inside(pointer);
    if (!target && pointer.target && !statements_.empty() && pointer.target != map_.size()) {
      stop(pointer.start, "a numeric distance from s_getpc_b64 leaves its section");
    }
    for (const mc::Register leftover : pointer.leftovers) {
      if (any_use_.find(Holder::of(leftover), pointer.end))
        stop(pointer.start, "a distance or an address from s_getpc_b64 is used a second time");
    }
    if (pointer.place) check_uses(pointer, *pointer.place);
  }

  /// A function's address may be copied and stored, but not computed with.
  void check_uses(const CodePointer& pointer, ElfPlace place) {
    Holder holder = Holder::of(pointer.low);
    const std::optional<std::uint32_t> target = inside(pointer);
    if (is_function(place)) {
      holder.is_table = pointer.is_through_got;
      report(misuse_of({holder, pointer.end, pointer.start}), pointer.start, scope_of(place));
    } else if (target && is_inside_code(*target)) {
      report(escape_.find(holder, pointer.end), pointer.start, Scope::section);
    } else if (is_table_of_code(map_.file, place)) {
      holder.is_table = true;
      report(misuse_of({holder, pointer.end, pointer.start}), pointer.start, Scope::file);
    } else if (!target && pointer.target && place.section != map_.section &&
               map_.file.sections[place.section].is_code()) {
      // No relocation tells the other section of it.
      stop(pointer.start, "a distance from s_getpc_b64 leads into another section's code",
           Scope::file);
    }
  }

  void check_return_address(std::uint32_t call) {
    const std::optional<std::uint32_t> callee = graph_.callee_of(call);
    if (!callee) return;
    const Holder address = Holder::of(map_.at(call)->operands[0].reg());
    if (misuse_of({address, *callee, call})) stop(call, "the code computes with a return address");
  }

  /// s_mov_b32 s0, function@abs32@lo
  void check_relocated_literals() {
    const auto section = [](const ElfRelocation& each) { return each.place.section; };
    for (const ElfRelocation& relocation :
         std::ranges::equal_range(map_.file.relocations, map_.section, {}, section)) {
      if (relocation.place.offset >= map_.size() || is_followed(relocation)) continue;
      const auto next = static_cast<std::uint32_t>(relocation.place.offset + 4);
      const std::optional<std::uint32_t> holder = map_.falls_into(next - next % 4);
      const std::optional<ElfPlace> place = address_taken(map_.file, relocation, map_.isa_at(0));
      if (!holder || !place || !is_function(*place)) continue;
      const ir::Instruction& instruction = *map_.at(*holder);
      const flow::Handling handling = flow::handling_of(instruction);
      if (handling == flow::Handling::arithmetic) stop(*holder, computes, scope_of(*place));
      if (handling != flow::Handling::copy || !instruction.operands[0].is_register()) continue;
      const Holder address = Holder::of(instruction.operands[0].reg());
      report(misuse_of({address, next, *holder}), *holder, scope_of(*place));
    }
  }

  /// A sum that we have not read as a pointer may land anywhere. It may come from a table of
  /// distances whose relocations the linker has used up.
  void check_computed_jumps() {
    ComputedJumps sums = find_computed_jumps(graph_);
    if (sums.certain) stop(*sums.certain, "the code computes where to jump", Scope::file);
    if (sums.doubtful.empty()) return;
    UseSearch search(graph_, PointerUse::arithmetic);
    search.restrict_to(std::move(sums.doubtful));
    for (const auto& [holder, from, source] : addresses_) {
      if (search.find(holder, from)) return stop(source, computes, Scope::file);
    }
  }

  CodeMap& map_;
  std::span<const mc::Statement> statements_;
  CallGraph graph_;
  UseSearch jumps_{graph_, PointerUse::jump};
  UseSearch misuse_{graph_, {PointerUse::arithmetic, PointerUse::load}, UseSearch::Doubtful::drop};
  UseSearch escape_{graph_, {PointerUse::arithmetic, PointerUse::load, PointerUse::other}};
  UseSearch any_use_{
      graph_, {PointerUse::jump, PointerUse::arithmetic, PointerUse::load, PointerUse::other}};
  std::size_t adopted_ = 0;
  // Pointers, by their starts.
  std::vector<std::uint32_t> new_pointers_;            ///< their targets may be landings
  std::vector<std::uint32_t> unentered_;               ///< no jump to their targets has been found
  std::map<std::uint32_t, std::uint32_t> long_jumps_;  ///< with the jump that reads each
  std::set<std::uint32_t> pointed_at_;  ///< the targets of pointers, but for functions
  std::set<std::uint32_t> relocated_targets_;
  std::vector<Address> addresses_;  ///< those that `misuse_` has followed
  std::optional<Scope> stopped_;
};

}  // namespace

void explore(CodeMap& map, std::span<const mc::Statement> statements) {
  CodeDiscovery(map, statements).run();
}

}  // namespace wavehone::formats
