#include "formats/assembly/rewriter.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "formats/assembly/patcher.h"
#include "formats/assembly/spelling.h"
#include "ir/codec.h"
#include "ir/layout.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using Kind = mc::Statement::Kind;

/// What becomes of one statement.
struct Change {
  [[nodiscard]] std::size_t statement_count() const {
    return inserted.size() + (is_deleted ? 0 : 1);
  }

  std::vector<Bytes> inserted;  ///< instructions that go before it
  std::optional<Bytes> replacement;
  bool is_deleted = false;
  bool uses_own_names = true;  ///< the author's spelling of operands may be kept
};

/// The new statements that an old one became. The last is its own, unless it was deleted.
struct Successors {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

class Rewriter {
 public:
  Rewriter(const Source& source, const ir::Module& module) : old_(source), module_(module) {}

  /// Text that does not come out right is written more plainly, and tried again.
  Rewritten run() && {
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      if (module_.functions[index].is_edited()) collect_changes(index);
    }
    while (result_.refusals.empty()) {
      must_retry_ = false;
      if (assemble() && pair_statements()) {
        for (const ir::Section& section : module_.sections) check(section);
      }
      if (!must_retry_) break;
    }
    if (!result_.refusals.empty()) return {.refusals = std::move(result_.refusals)};
    return std::move(result_);
  }

 private:
  void refuse_edited(const std::string& reason, std::size_t first, std::size_t last) {
    const std::size_t before = result_.refusals.size();
    for (std::size_t index = first; index <= last; ++index) {
      if (module_.functions[index].is_edited()) result_.refusals.push_back({index, reason});
    }
    if (result_.refusals.size() == before && first != 0) refuse_all(reason);
  }

  void refuse_all(const std::string& reason) {
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      if (module_.functions[index].is_edited()) result_.refusals.push_back({index, reason});
    }
  }

  [[nodiscard]] std::size_t function_of(const mc::Statement& statement) const {
    return ir::function_at(module_, statement.section, static_cast<std::int64_t>(statement.offset))
        .value();
  }

  /// The change to the statement that begins at `offset`, or null if none begins there.
  Change* change_at(const ir::Function& function, std::uint32_t offset) {
    const std::optional<std::uint32_t> index = old_.statement_at({function.section, offset});
    if (!index || old_.statements()[*index].offset != offset) return nullptr;
    return &changes_[*index];
  }

  void collect_changes(std::size_t index) {
    const ir::Function& function = module_.functions[index];
    for (const ir::Block& block : function.blocks) {
      if (block.kind != ir::Block::Kind::code || collect_changes(function, block)) continue;
      result_.refusals.push_back({index, "a change has no statement of its own to go to"});
      return;
    }
  }

  bool collect_changes(const ir::Function& function, const ir::Block& block) {
    std::uint32_t kept = block.origin;
    const auto delete_up_to = [&](std::uint32_t end) {
      while (kept < end) {
        Change* change = change_at(function, kept);
        if (change == nullptr) return false;
        change->is_deleted = true;
        kept += static_cast<std::uint32_t>(
            old_.statements()[*old_.statement_at({function.section, kept})].size);
      }
      return true;
    };
    std::vector<Bytes> inserted;
    for (const ir::Instruction& instruction : block.instructions) {
      std::optional<Bytes> code;
      if (instruction.is_edited && !(code = ir::encode(instruction, *function.isa))) return false;
      if (instruction.origin_size == 0) {
        inserted.push_back(*code);
        continue;
      }
      if (!delete_up_to(instruction.origin)) return false;
      kept += instruction.origin_size;
      if (!code && inserted.empty()) continue;
      Change* change = change_at(function, instruction.origin);
      if (change == nullptr) return false;
      *change = {std::exchange(inserted, {}), std::move(code)};
    }
    return inserted.empty() && delete_up_to(block.origin + block.origin_size);
  }

  std::string print(ByteView code, const mc::Statement& statement) {
    const isa::Target& target = module_.functions[function_of(statement)].target();
    const std::string_view syntax = old_.dialect().names_halves ? ",+real-true16" : ",-real-true16";
    const mc::Processor processor{std::string(target.chip->name),
                                  fmt::format("+wavefrontsize{}{}", target.wave_size,
                                              target.has(isa::Feature::true16) ? syntax : "")};
    return printers_.try_emplace(target.wave_size, processor).first->second.print(code);
  }

  std::vector<std::string> text_for(const mc::Statement& statement, const Change& change) {
    std::vector<std::string> lines;
    lines.reserve(change.statement_count());
    for (const Bytes& code : change.inserted) lines.push_back(print(code, statement));
    const std::string_view written = old_.text_of(statement);
    if (change.is_deleted) return lines;
    if (!change.replacement) {
      lines.emplace_back(written);
      return lines;
    }
    std::string text;
    if (statement.kind == Kind::data) {
      for (std::size_t at = 0; at + 4 <= change.replacement->size(); at += 4) {
        text += fmt::format("{}{:#010x}", at == 0 ? ".long " : ", ",
                            load<std::uint32_t>(*change.replacement, at));
      }
      if (change.replacement->size() != statement.size) {
        text += fmt::format(" /* {} */", print(*change.replacement, statement));
      }
    } else {
      const std::string original =
          change.uses_own_names ? print(old_.bytes_of(statement), statement) : "";
      text = respell(print(*change.replacement, statement), original, written);
    }
    lines.push_back(with_comments_of(std::move(text), written));
    return lines;
  }

  bool assemble() {
    Patches patches;
    for (const auto& [index, change] : changes_) {
      const mc::Statement& statement = old_.statements()[index];
      patches[statement.position] = text_for(statement, change);
    }
    const Patched patched = patch(patches, old_.buffers());
    try {
      result_.source = std::make_unique<Source>(
          old_.name(), old_.dialect(),
          mc::assemble(old_.name(), patched.text, old_.dialect().assembler));
    } catch (const Error& error) {
      for (auto& [index, change] : changes_) {
        must_retry_ = std::exchange(change.uses_own_names, false) || must_retry_;
      }
      if (!must_retry_) {
        refuse_all(fmt::format("the assembler refuses the changed line '{}': {}",
                               error.diagnostics()[0].location.excerpt, error.what()));
      }
      return false;
    }
    result_.notes.clear();
    if (const std::size_t count = patched.expanded.size(); count != 0) {
      result_.notes.push_back(
          {Severity::note, old_.locate({0, patched.expanded[0]}),
           fmt::format("a change falls inside this{}, so it is written out in full",
                       count == 1 ? "" : fmt::format(" and inside {} more like it", count - 1))});
    }
    return true;
  }

  bool pair_statements() {
    successors_.clear();
    std::uint32_t next = 0;
    for (std::uint32_t index = 0; index < old_.statements().size(); ++index) {
      const auto change = changes_.find(index);
      const auto count = static_cast<std::uint32_t>(
          change == changes_.end() ? 1 : change->second.statement_count());
      successors_.push_back({std::exchange(next, next + count), count});
    }
    if (next == result_.source->statements().size()) return true;
    refuse_all("what the source assembles depends on the size of its code");
    return false;
  }

  [[nodiscard]] const mc::Statement& successor(std::uint32_t index) const {
    return result_.source->statements()[successors_[index].first + successors_[index].count - 1];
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
      if (successors_[index].count == 0) {
        moves.add({before.offset, before.size, moves.end(before.offset), 0});
        continue;
      }
      const std::uint64_t start = result_.source->statements()[successors_[index].first].offset;
      moves.add({before.offset, before.size, start,
                 successor(index).offset + successor(index).size - start});
    }
    return moves;
  }

  /// The old section with each distance in it brought up to date, and nothing moved.
  Bytes with_new_distances(const ir::Section& section, const AddressMap& moves) {
    Bytes contents = section.contents;
    for (const ir::Reference& reference : section.references) {
      const std::optional<std::uint32_t> index =
          old_.statement_at({section.index, reference.holder});
      if (!index) {
        ir::refuse_ends(module_, section, reference, "a branch has no statement", result_.refusals);
        continue;
      }
      const mc::Statement& statement = successor(*index);
      const std::uint64_t offset =
          statement.offset + reference.holder - old_.statements()[*index].offset;
      const ByteView code = result_.source->object().sections[statement.section].contents;
      Bytes holder =
          contents.substr(reference.holder, reference.kind == ir::Reference::Kind::branch ? 4 : 8);
      const Bytes before = holder;
      std::optional<std::string> reason =
          ir::update_field(reference, section, moves, offset, holder);
      if (reference.kind == ir::Reference::Kind::relocated &&
          offset - moves.end(reference.base) != reference.holder - reference.base) {
        reason = "an addition would move away from its s_getpc_b64";
      } else if (reaches_label(reference, moves, offset, code)) {
        holder = code.substr(offset, 4);
      } else if (holder != before &&
                 ir::trips_branch_bug(reference, holder, old_.dialect().target)) {
        reason = "a branch would get the offset 0x3f";
      }
      if (reason) ir::refuse_ends(module_, section, reference, *reason, result_.refusals);
      contents.replace(reference.holder, holder.size(), holder);
    }
    return contents;
  }

  /// A label may stand on either side of alignment that used to be empty.
  static bool reaches_label(const ir::Reference& reference, const AddressMap& moves,
                            std::uint64_t offset, ByteView code) {
    if (reference.kind != ir::Reference::Kind::branch || reference.target < 0) return false;
    const auto old_target = static_cast<std::uint64_t>(reference.target);
    const std::uint64_t target =
        offset + 4 + static_cast<std::uint64_t>(4 * std::int64_t{load<std::int16_t>(code, offset)});
    return target == moves.end(old_target) || target == moves.start(old_target);
  }

  void check(const ir::Section& section) {
    const std::vector<std::uint32_t> indices = statements_in(section);
    const AddressMap moves = moves_of(indices);
    const Bytes wanted = with_new_distances(section, moves);
    for (const std::uint32_t index : indices) check_bytes(index, section, wanted);
    if (!must_retry_) check_fixed_places(section, moves);
    if (must_retry_) result_.refusals.clear();  // they rest on sizes that will change
  }

  void check_bytes(std::uint32_t index, const ir::Section& section, ByteView updated) {
    const mc::Statement& statement = old_.statements()[index];
    if (statement.size == 0) return;
    const auto change = changes_.find(index);
    const std::size_t inserted = change == changes_.end() ? 0 : change->second.inserted.size();
    bool is_right = true;
    for (std::size_t nth = 0; nth < inserted; ++nth) {
      const mc::Statement& added = result_.source->statements()[successors_[index].first + nth];
      is_right = is_right && result_.source->bytes_of(added) == change->second.inserted[nth];
    }
    if (successors_[index].count > inserted && statement.kind != Kind::alignment) {
      const bool is_replaced = change != changes_.end() && change->second.replacement;
      const ByteView distances = updated.substr(statement.offset, statement.size);
      const bool holds_distance = is_holder(section, statement);
      const ByteView wanted =
          is_replaced && !holds_distance ? ByteView(*change->second.replacement) : distances;
      if (!agree(statement, wanted, result_.source->bytes_of(successor(index)))) {
        is_right = is_right && respell_plainly(index, is_replaced, holds_distance, wanted);
      }
    }
    if (is_right) return;
    const Location where = old_.locate(statement.position);
    refuse_edited(fmt::format("line {} would not assemble to the bytes that are meant", where.line),
                  function_of(statement), function_of(statement));
  }

  [[nodiscard]] static bool is_holder(const ir::Section& section, const mc::Statement& statement) {
    // Where code is written as data, a literal may be a statement of its own.
    const std::uint64_t reach = statement.kind == Kind::data && statement.offset >= 4 ? 4 : 0;
    const auto found = std::ranges::lower_bound(section.references, statement.offset - reach, {},
                                                &ir::Reference::holder);
    return found != section.references.end() && found->holder < statement.offset + statement.size;
  }

  [[nodiscard]] bool agree(const mc::Statement& statement, ByteView wanted, ByteView found) const {
    if (wanted == found) return true;
    // The assembler puts an s_nop after a branch that would trip gfx10.1, and only then.
    if (old_.dialect().target.has(isa::Feature::branch_offset_bug) &&
        wanted.size() != found.size()) {
      const auto [shorter, longer] = std::minmax(
          wanted, found, [](ByteView left, ByteView right) { return left.size() < right.size(); });
      return shorter.size() == 4 && longer.starts_with(shorter) &&
             load<std::uint32_t>(longer, 4) == ir::s_nop_0;
    }
    // What the linker fills in is written as a symbol, which the assembler has followed.
    const auto& relocations = old_.object().relocations;
    const auto next = std::ranges::lower_bound(
        relocations, ElfPlace{statement.section, statement.offset}, {}, &ElfRelocation::place);
    return wanted.size() == found.size() && next != relocations.end() &&
           next->place < ElfPlace{statement.section, statement.offset + statement.size};
  }

  /// Returns whether there was a plainer way to write the statement.
  bool respell_plainly(std::uint32_t index, bool is_replaced, bool holds_distance,
                       ByteView wanted) {
    if (!is_replaced && !holds_distance) return false;
    Change& change = changes_[index];
    const bool is_new = change.replacement != wanted;
    if (!is_new && !std::exchange(change.uses_own_names, false)) return false;
    constexpr unsigned most_retries = 8;
    if (!must_retry_ && ++retries_ > most_retries) return false;
    change.replacement = Bytes(wanted);
    return must_retry_ = true;
  }

  void check_fixed_places(const ir::Section& section, const AddressMap& moves) {
    constexpr unsigned kernel_alignment = 256;
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      const ir::Function& function = module_.functions[index];
      if (function.section != section.index) continue;
      const std::uint32_t start = function.blocks.front().origin;
      if (function.kernel && start % kernel_alignment == 0 &&
          moves.start(start) % kernel_alignment != 0) {
        refuse_edited(fmt::format("the kernel {} would lose its alignment", function.name), 0,
                      index - 1);
      }
      for (const ir::Block& block : function.blocks) {
        if (block.kind == ir::Block::Kind::code && block.is_fixed &&
            moves.start(block.origin) - moves.start(start) != block.origin - start) {
          refuse_edited("its second entry would move", index, index);
        }
      }
    }
  }

  const Source& old_;
  const ir::Module& module_;
  std::map<std::uint32_t, Change> changes_;  ///< by statement
  std::vector<Successors> successors_;
  std::map<unsigned, mc::Machine> printers_;  ///< by wave size
  Rewritten result_;
  bool must_retry_ = false;
  unsigned retries_ = 0;
};

}  // namespace

Rewritten rewrite(const Source& source, const ir::Module& edited) {
  return Rewriter(source, edited).run();
}

}  // namespace wavehone::formats
