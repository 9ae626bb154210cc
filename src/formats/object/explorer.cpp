#include "formats/object/explorer.h"

#include <algorithm>
#include <set>

#include "formats/dwarf/debug_info.h"
#include "formats/object/code_pointers.h"
#include "formats/object/descriptor.h"

namespace wavehone::formats {
namespace {

using isa::Control;
using Kind = mc::Statement::Kind;

class Explorer {
 public:
  Explorer(CodeMap& map, std::span<const mc::Statement> statements)
      : map_(map), statements_(statements) {}

  void run() {
    follow_pointers();
    mark_relocated_targets();
    for_each_gap([&](std::uint32_t start, std::uint32_t end) { explore_gap(start, end); });
    // Words of zeros that something points at are data, not padding.
    for_each_gap([&](std::uint32_t start, std::uint32_t end) {
      if (is_pointed_at(start, end)) map_.add(Tag::pinned, start, end - start);
    });
    for (const CodePointer& pointer : pointers_) check(pointer);
    for (const std::uint32_t call : map_.calls) check_return_address(call);
    for (const std::uint32_t target : relocated_targets_) check_escaping(target, target);
    check_computed_jumps();
  }

 private:
  void stop(std::uint32_t offset, std::string reason) {
    map_.obstacles.push_back({offset, std::move(reason), true});
  }

  /// Where an indirect jump from `from` may go inside its function.
  [[nodiscard]] std::vector<std::uint32_t> landings(std::uint32_t from) const {
    const std::uint32_t end = map_.function_end(from);
    std::vector<std::uint32_t> found;
    for (const std::uint32_t target : jump_targets_) {
      if (map_.function_end(target) == end) found.push_back(target);
    }
    for (const std::uint32_t call : map_.calls) {
      if (map_.function_end(call) == end) found.push_back(call + 4);
    }
    return found;
  }

  [[nodiscard]] EnumSet<PointerUse> uses(mc::Register holder, std::uint32_t from) const {
    return uses_of(map_, holder, from, landings(from));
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
    pointers_.push_back(*pointer);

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
    }
  }

  /// Whether control may come in after `start` and before `end`.
  [[nodiscard]] bool is_joined(std::uint32_t start, std::uint32_t end) const {
    for (std::uint32_t offset = start + 4; offset < end; offset += 4) {
      if (map_.has(offset, {Tag::jumped_to, Tag::entry})) return true;
    }
    return false;
  }

  void follow_pointers() {
    for (bool found_code = true; std::exchange(found_code, false);) {
      while (adopted_ < map_.pc_readers.size()) adopt(map_.pc_readers[adopted_++]);
      for (const CodePointer& pointer : pointers_) {
        const std::optional<std::uint32_t> target = inside(pointer);
        if (!target || map_.has(*target, Tag::function) || jump_targets_.contains(*target) ||
            is_long_jump(pointer)) {
          continue;
        }
        if (!uses(pointer.low, pointer.end).has(PointerUse::jump)) continue;
        jump_targets_.insert(*target);
        map_.enter(*target);
        found_code = true;
      }
    }
  }

  [[nodiscard]] bool is_long_jump(const CodePointer& pointer) const {
    std::uint32_t next = pointer.end;
    while (map_.at(next) != nullptr && map_.at(next)->opcode->control == Control::none) {
      next += map_.at(next)->size;
    }
    const ir::Instruction* user = map_.at(next);
    return user != nullptr && user->opcode->control == Control::indirect_jump &&
           map_.target_of(next, *user) == pointer.target;
  }

  /// Collects the places whose address the linker or the loader stores somewhere.
  void mark_relocated_targets() {
    std::set<ElfPlace> descriptors;
    for (const KernelSymbol& kernel : find_kernels(map_.file)) {
      descriptors.insert(
          {kernel.place.section, kernel.place.offset + offsetof(KernelDescriptor, entry_distance)});
    }
    for (const ElfRelocation& relocation : map_.file.relocations) {
      const ElfSection& home = map_.file.sections[relocation.place.section];
      const std::optional<ElfPlace> target = map_.file.target_of(relocation);
      if (!target || target->section != map_.section || !home.is_loaded() ||
          is_debug_section(home) || descriptors.contains(relocation.place)) {
        continue;
      }
      std::uint64_t offset = target->offset;
      if (home.is_code()) {
        if (relocation.place.section == map_.section && is_followed(relocation)) continue;
        // Its addend makes up for the distance from an s_getpc_b64, so it means the symbol.
        const auto& symbol =
            relocation.symbol ? map_.file.symbols[*relocation.symbol].place : target;
        if (is_near_function(offset, symbol->offset)) offset = function_before(offset);
      }
      if (offset < map_.size()) relocated_targets_.insert(static_cast<std::uint32_t>(offset));
    }
  }

  /// Whether the relocation is part of a branch or of a pointer that we have read.
  [[nodiscard]] bool is_followed(const ElfRelocation& relocation) const {
    const auto offset = static_cast<std::uint32_t>(relocation.place.offset);
    return map_.at(offset) != nullptr || is_in_pointer(offset);
  }

  [[nodiscard]] bool is_in_pointer(std::uint32_t offset) const {
    return std::ranges::any_of(pointers_, [&](const CodePointer& pointer) {
      return pointer.start < offset && offset < pointer.end;
    });
  }

  [[nodiscard]] std::uint64_t function_before(std::uint64_t offset) const {
    offset -= offset % 4;
    while (offset > 0 && !map_.has(static_cast<std::uint32_t>(offset), Tag::function)) offset -= 4;
    return offset;
  }

  [[nodiscard]] bool is_near_function(std::uint64_t offset, std::uint64_t symbol) const {
    constexpr std::uint64_t longest_bias = 32;
    return offset < map_.size() && offset - function_before(offset) <= longest_bias &&
           function_before(offset) >= symbol;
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
    const auto target = relocated_targets_.lower_bound(start);
    return (target != relocated_targets_.end() && *target < end) ||
           std::ranges::any_of(pointers_, [&](const CodePointer& pointer) {
             return pointer.target >= start && pointer.target < end &&
                    !map_.has(*inside(pointer), Tag::function);
           });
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
  void check_escaping(std::uint32_t source, std::uint32_t target) {
    if (map_.has(target, {Tag::function, Tag::data})) return;
    const mc::Statement* statement = statement_at(target);
    const bool is_data =
        !map_.has(target, Tag::covered) &&
        (map_.indirect_jumps.empty() || (statement != nullptr && statement->kind == Kind::data));
    if (!is_data) stop(source, "the address of an instruction is used for more than a jump");
  }

  void check(const CodePointer& pointer) {
    if (is_joined(pointer.start, pointer.end)) {
      stop(pointer.start, "a branch enters between s_getpc_b64 and its additions");
    }
    const std::optional<std::uint32_t> target = inside(pointer);
    if (!target && pointer.target && !statements_.empty() && pointer.target != map_.size()) {
      stop(pointer.start, "a numeric distance from s_getpc_b64 leaves its section");
    }
    for (const mc::Register leftover : pointer.leftovers) {
      if (!uses(leftover, pointer.end).empty()) {
        stop(pointer.start, "a distance or an address from s_getpc_b64 is used a second time");
      }
    }
    if (!target) return;
    const EnumSet<PointerUse> how = uses(pointer.low, pointer.end);
    if (how.has(PointerUse::arithmetic) && map_.has(*target, Tag::covered)) {
      stop(pointer.start, "the code computes with the address of an instruction");
    } else if (how.has({PointerUse::arithmetic, PointerUse::other})) {
      check_escaping(pointer.start, *target);
    }
  }

  void check_return_address(std::uint32_t call) {
    const ir::Instruction& instruction = *map_.at(call);
    const std::optional<std::int64_t> callee = map_.target_of(call, instruction);
    if (!callee || !map_.contains(*callee)) return;
    const mc::Register address = instruction.operands[0].reg().element(0);
    if (uses(address, static_cast<std::uint32_t>(*callee)).has(PointerUse::arithmetic)) {
      stop(call, "the code computes with a return address");
    }
  }

  /// A sum that we have not read as a pointer may land anywhere. It may come from a table of
  /// distances whose relocations the linker has used up.
  void check_computed_jumps() {
    const std::vector<mc::Register> addresses = jump_addresses(map_);
    if (addresses.empty()) return;
    for (std::uint32_t offset = 0; offset < map_.size(); offset += 4) {
      const ir::Instruction* sum = map_.at(offset);
      if (sum == nullptr || !is_scalar_sum(*sum)) continue;
      for (const mc::Register address : addresses) {
        if (sum->writes(address) && !is_in_pointer(offset) &&
            uses(address, offset + sum->size).has(PointerUse::jump)) {
          stop(offset, "the code computes where to jump");
          return;
        }
      }
    }
  }

  CodeMap& map_;
  std::span<const mc::Statement> statements_;
  std::size_t adopted_ = 0;
  std::vector<CodePointer> pointers_;
  std::set<std::uint32_t> jump_targets_;
  std::set<std::uint32_t> relocated_targets_;
};

}  // namespace

void explore(CodeMap& map, std::span<const mc::Statement> statements) {
  Explorer(map, statements).run();
}

}  // namespace wavehone::formats
