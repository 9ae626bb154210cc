#include "formats/assembly/verify_rewrite.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "formats/dwarf/debug_info.h"
#include "formats/object/register_counts.h"
#include "formats/object/relocations.h"
#include "ir/encoding/layout.h"

namespace wavehone::formats {
namespace {

using Kind = mc::Statement::Kind;

/// An old statement's new statements: those inserted, itself unless deleted, and those appended.
struct NewStatements {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  std::uint32_t own = 0;
};

/// A relocation that leads into a section.
struct Pointer {
  std::size_t relocation = 0;
  std::uint64_t offset = 0;
};

bool is_only_nops(ByteView code) {
  while (code.size() >= 4 && load<std::uint32_t>(code, 0) == ir::s_nop_0) code.remove_prefix(4);
  return code.empty();
}

std::vector<const ElfRelocation*> loaded_relocations(const ElfFile& file) {
  std::vector<const ElfRelocation*> loaded;
  for (const ElfRelocation& relocation : file.relocations) {
    const ElfSection& home = file.sections[relocation.place.section];
    if (home.is_loaded() && !is_debug_section(home)) loaded.push_back(&relocation);
  }
  return loaded;
}

class RewriteVerifier {
 public:
  RewriteVerifier(const Source& before, const Source& after, const Changes& changes,
                  const ir::Module& module)
      : old_(before), new_(after), changes_(changes), module_(module) {}

  RewriteCheck run() && {
    if (!pair_statements() || old_relocations_.size() != new_relocations_.size()) {
      ir::refuse_edited(module_, "what the source assembles depends on the size of its code",
                        result_.errors);
      return std::move(result_);
    }
    gather_pointers();
    for (const ir::Section& section : module_.sections) {
      const std::vector<std::uint32_t> indices = statements_in(section);
      const AddressMap moves = moves_of(indices);
      const Bytes wanted = with_fixups_applied(section, moves);
      for (const std::uint32_t index : indices) check_bytes(index, section, wanted);
      check_gaps(section, indices);
      check_relocations(section, moves);
      check_fixed_places(section, moves);
    }
    check_register_counts();
    return std::move(result_);
  }

 private:
  bool pair_statements() {
    std::uint32_t next = 0;
    for (std::uint32_t index = 0; index < old_.statements().size(); ++index) {
      const auto change = changes_.find(index);
      const auto count = static_cast<std::uint32_t>(
          change == changes_.end() ? 1 : change->second.statement_count());
      if (next + count > new_.statements().size()) return false;
      if (count != 0 && new_.statements()[next].section != old_.statements()[index].section) {
        return false;
      }
      const std::size_t inserted = change == changes_.end() ? 0 : change->second.inserted.size();
      new_statements_.push_back({next, count, next + static_cast<std::uint32_t>(inserted)});
      next += count;
    }
    return next == new_.statements().size();
  }

  void gather_pointers() {
    for (std::size_t index = 0; index < old_relocations_.size(); ++index) {
      if (const auto target = place_meant(old_.object(), module_, *old_relocations_[index]))
        pointers_[target->section].push_back({index, target->offset});
    }
  }

  [[nodiscard]] const mc::Statement& new_statement(std::uint32_t index) const {
    return new_.statements()[new_statements_[index].own];
  }

  [[nodiscard]] std::uint64_t new_end_of(std::uint32_t index) const {
    const mc::Statement& last =
        new_.statements()[new_statements_[index].first + new_statements_[index].count - 1];
    return last.offset + last.size;
  }

  [[nodiscard]] std::vector<std::uint32_t> statements_in(const ir::Section& section) const {
    const auto range = std::ranges::equal_range(
        old_.by_place(), section.index, {},
        [&](std::uint32_t index) { return old_.statements()[index].section; });
    return {range.begin(), range.end()};
  }

  [[nodiscard]] AddressMap moves_of(std::span<const std::uint32_t> indices) const {
    AddressMap moves;
    for (const std::uint32_t index : indices) {
      const mc::Statement& before = old_.statements()[index];
      if (new_statements_[index].count == 0) {
        moves.add({before.offset, before.size, moves.end(before.offset), 0});
        continue;
      }
      const std::uint64_t start = new_.statements()[new_statements_[index].first].offset;
      moves.add({before.offset, before.size, start, new_end_of(index) - start});
    }
    return moves;
  }

  /// The old section with each PC-relative offset updated, and no bytes moved.
  Bytes with_fixups_applied(const ir::Section& section, const AddressMap& moves) {
    Bytes contents = section.contents;
    for (const ir::Fixup& fixup : section.references) {
      const std::optional<std::uint32_t> index = old_.statement_at({section.index, fixup.holder});
      if (!index) {
        ir::refuse_ends(module_, section, fixup, "a branch has no statement", result_.errors);
        continue;
      }
      const mc::Statement& statement = new_statement(*index);
      const std::uint64_t offset =
          statement.offset + fixup.holder - old_.statements()[*index].offset;
      const ByteView code = new_.object().sections[statement.section].contents;
      Bytes instruction = contents.substr(fixup.holder, fixup.holder_size);
      const Bytes before = instruction;
      std::optional<std::string> reason =
          ir::update_field(fixup, section, moves, offset, instruction);
      if (fixup.kind == ir::Fixup::Kind::relocated &&
          offset - moves.end(fixup.base) != fixup.holder - fixup.base) {
        reason = "an addition would move away from its s_getpc_b64";
      } else if (reaches_label(fixup, moves, offset, code)) {
        instruction = code.substr(offset, 4);
      }
      if (instruction != before &&
          ir::trips_branch_bug(fixup, instruction, old_.dialect().target)) {
        reason = "a branch would get the offset 0x3f";
      }
      if (reason) ir::refuse_ends(module_, section, fixup, *reason, result_.errors);
      contents.replace(fixup.holder, instruction.size(), instruction);
    }
    return contents;
  }

  /// A label may stand on either side of alignment that used to be empty.
  static bool reaches_label(const ir::Fixup& fixup, const AddressMap& moves, std::uint64_t offset,
                            ByteView code) {
    if (fixup.kind != ir::Fixup::Kind::branch || fixup.is_literal() || fixup.target < 0)
      return false;
    const std::uint64_t before = moves.end(static_cast<std::uint64_t>(fixup.target));
    const std::uint64_t after = moves.start(static_cast<std::uint64_t>(fixup.target));
    const std::uint64_t target =
        offset + 4 + static_cast<std::uint64_t>(4 * std::int64_t{load<std::int16_t>(code, offset)});
    return target == after || (target == before && before <= code.size() &&
                               is_only_nops(code.substr(before, after - before)));
  }

  void check_bytes(std::uint32_t index, const ir::Section& section, ByteView updated) {
    const mc::Statement& statement = old_.statements()[index];
    const auto found = changes_.find(index);
    const Change unchanged;
    const Change& change = found == changes_.end() ? unchanged : found->second;
    const auto check_insertions = [&](std::span<const Insertion> insertions, std::size_t next) {
      for (const Insertion& each : insertions) {
        if (new_.bytes_of(new_.statements()[next++]) != each.code)
          result_.mismatches.push_back({index});
      }
    };
    check_insertions(change.inserted, new_statements_[index].first);
    check_insertions(change.appended, new_statements_[index].own + (change.is_deleted ? 0 : 1));
    if (change.is_deleted || statement.kind == Kind::alignment) return;

    const bool has_fixup = holds_fixup(section, statement);
    const ByteView wanted = change.replacement && !has_fixup
                                ? ByteView(*change.replacement)
                                : updated.substr(statement.offset, statement.size);
    if (bytes_match(statement, wanted, new_.bytes_of(new_statement(index)))) return;
    const bool is_ours = change.replacement || has_fixup;
    result_.mismatches.push_back({index, is_ours ? std::optional(Bytes(wanted)) : std::nullopt});
  }

  /// Whether the statement contains a fixup's field. In code written as `.long` words, a literal
  /// may be a statement of its own.
  [[nodiscard]] static bool holds_fixup(const ir::Section& section,
                                        const mc::Statement& statement) {
    const auto field = [](const ir::Fixup& fixup) -> std::uint64_t {
      return fixup.holder + (fixup.is_literal() ? 4 : 0);
    };
    const auto found = std::ranges::lower_bound(section.references, statement.offset, {}, field);
    return found != section.references.end() && field(*found) < statement.offset + statement.size;
  }

  [[nodiscard]] bool bytes_match(const mc::Statement& statement, ByteView wanted,
                                 ByteView found) const {
    if (wanted == found) return true;
    // The assembler puts an s_nop after a branch that would trip gfx10.1, and only then.
    if (old_.dialect().target.has(isa::Feature::branch_offset_bug) &&
        wanted.size() != found.size()) {
      const auto [shorter, longer] = std::minmax(
          wanted, found, [](ByteView left, ByteView right) { return left.size() < right.size(); });
      return shorter.size() == 4 && longer.starts_with(shorter) &&
             load<std::uint32_t>(longer, 4) == ir::s_nop_0;
    }
    // A relocated field is written as a symbol, which the assembler has resolved again.
    return wanted.size() == found.size() &&
           !old_.object()
                .relocations_at({statement.section, statement.offset}, statement.size)
                .empty();
  }

  /// Whether control falls through from the byte before `offset` to the byte at `offset`.
  [[nodiscard]] bool falls_through_to(const ir::Section& section, std::uint64_t offset) const {
    const auto last_byte = static_cast<std::int64_t>(offset) - 1;
    const auto function = ir::function_at(module_, section.index, last_byte);
    if (!function) return false;
    const ir::Block& block = *std::prev(std::ranges::lower_bound(
        module_.functions[*function].blocks, offset, {}, &ir::Block::source_offset));
    return block.kind == ir::Block::Kind::code &&
           (offset < block.source.end() || block.instructions.empty() ||
            !block.instructions.back().opcode->ends_flow);
  }

  /// Alignment and `.org` fill what the code leaves free. Zeros there would run as instructions.
  void check_gaps(const ir::Section& section, std::span<const std::uint32_t> indices) {
    const ByteView old_code = section.contents;
    const ByteView new_code = new_.object().sections[section.index].contents;
    std::uint64_t old_end = 0;
    std::uint64_t new_end = 0;
    for (const std::uint32_t index : indices) {
      const mc::Statement& statement = old_.statements()[index];
      if (statement.kind == Kind::alignment || new_statements_[index].count == 0) {
        if (statement.offset == old_end && statement.kind != Kind::alignment) {
          old_end += statement.size;
        }
        continue;
      }
      const std::uint64_t new_start = new_.statements()[new_statements_[index].first].offset;
      const ByteView before = old_code.substr(old_end, statement.offset - old_end);
      const ByteView after = new_code.substr(new_end, new_start - new_end);
      const bool was_code_end =
          before.size() >= 4 && load<std::uint32_t>(before, 0) == ir::s_code_end;
      if (before != after && !is_only_nops(after) && !was_code_end &&
          falls_through_to(section, old_end)) {
        refuse_up_to(section, old_end - 1,
                     fmt::format("the padding before line {} would run, and is not s_nop",
                                 old_.locate(statement.position).line));
      }
      old_end = statement.offset + statement.size;
      new_end = new_end_of(index);
    }
  }

  /// The assembler updates a label's address, but not a constant that is added to the label.
  void check_relocations(const ir::Section& section, const AddressMap& moves) {
    for (const auto& [index, target] : pointers_[section.index]) {
      if (target > section.contents.size()) continue;
      const std::uint64_t bias = old_.object().target_of(*old_relocations_[index])->offset - target;
      const std::optional<ElfPlace> found = new_.object().target_of(*new_relocations_[index]);
      if (found && (found->offset - bias == moves.start(target) ||
                    found->offset - bias == moves.end(target))) {
        continue;
      }
      refuse_up_to(section, target,
                   "an address is a label plus a number that counts bytes of code");
    }
  }

  void check_fixed_places(const ir::Section& section, const AddressMap& moves) {
    constexpr unsigned kernel_alignment = 256;
    for (const ir::Function& function :
         std::ranges::equal_range(module_.functions, section.index, {}, &ir::Function::section)) {
      const std::uint32_t start = function.blocks.front().source.offset;
      if (function.kernel && start % kernel_alignment == 0 &&
          moves.start(start) % kernel_alignment != 0) {
        refuse_up_to(section, start - 1,
                     fmt::format("the kernel {} would lose its alignment", function.name));
      }
      for (const ir::Block& block : function.blocks) {
        if (block.kind == ir::Block::Kind::code && block.is_fixed &&
            moves.start(block.source.offset) - moves.start(start) != block.source.offset - start) {
          ir::refuse_between(module_, section, {start, block.source.offset},
                             fmt::format("the second entry of {} would move", function.name),
                             result_.errors);
        }
      }
    }
  }

  /// The new object must hold the counts already.
  void check_register_counts() {
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      const ir::Function& function = module_.functions[index];
      if (!function.kernel || !function.kernel->new_register_counts) continue;
      if (!states_resources(new_.object(), function))
        result_.errors.push_back(
            {index, "its numbers of registers stand where they cannot change"});
    }
  }

  /// Refuses the edits before `offset`, any of which may have moved it.
  void refuse_up_to(const ir::Section& section, std::uint64_t offset, const std::string& reason) {
    ir::refuse_between(module_, section, {0, static_cast<std::int64_t>(offset)}, reason,
                       result_.errors);
  }

  const Source& old_;
  const Source& new_;
  const Changes& changes_;
  const ir::Module& module_;
  std::vector<const ElfRelocation*> old_relocations_ = loaded_relocations(old_.object());
  std::vector<const ElfRelocation*> new_relocations_ = loaded_relocations(new_.object());
  std::vector<NewStatements> new_statements_;               ///< by old statement
  std::map<std::uint32_t, std::vector<Pointer>> pointers_;  ///< by the section that they lead into
  RewriteCheck result_;
};

}  // namespace

RewriteCheck verify_rewrite(const Source& before, const Source& after, const Changes& changes,
                            const ir::Module& edited) {
  return RewriteVerifier(before, after, changes, edited).run();
}

}  // namespace wavehone::formats
