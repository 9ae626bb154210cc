#include "formats/assembly/rewriter.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "formats/assembly/guards.h"
#include "formats/assembly/patcher.h"
#include "formats/assembly/preserve_style.h"
#include "formats/assembly/regions.h"
#include "formats/assembly/register_counts.h"
#include "formats/assembly/shared_patches.h"
#include "formats/assembly/source_text.h"
#include "formats/assembly/stale_locations.h"
#include "formats/assembly/verify_rewrite.h"
#include "formats/assembly/vgpr_annotations.h"
#include "ir/encoding/codec.h"
#include "ir/encoding/layout.h"
#include "ir/encoding/vgpr_msbs.h"
#include "mc/asm/lexical.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using Kind = mc::Statement::Kind;

/// A `.loc` directive.
struct Loc {
  std::string_view text;  ///< without its flags
  mc::SourcePosition position;
  bool has_flags = false;
};

/// Of a `.loc` or a `.file`. Empty for a `.file` that has none.
std::string_view file_number_in(std::string_view directive) {
  const std::string_view rest = trim(directive.substr(mc::first_name(directive).size()));
  return rest.substr(0, rest.find_first_not_of("0123456789"));
}

class Rewriter {
 public:
  Rewriter(const Source& source, const ir::Module& module, Expansions expansions)
      : old_(source), module_(module), expansions_(expansions) {}

  /// If the text assembles to other bytes than intended, retries without the author's spellings.
  RewriteResult run() && {
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      if (module_.functions[index].is_edited()) collect_changes(index);
    }
    debug_patches_ = drop_stale_locations(old_, module_, result_.errors);
    constexpr unsigned max_rounds = 10;
    for (unsigned round = 1; result_.errors.empty(); ++round) {
      if (!assemble()) continue;
      RewriteCheck found = verify_rewrite(old_, *result_.source, changes_, module_);
      if (found.mismatches.empty() && found.errors.empty()) return std::move(result_);
      if (round < max_rounds && correct(found.mismatches)) continue;
      result_.errors = std::move(found.errors);
      for (const Mismatch& mismatch : found.mismatches) refuse(mismatch);
    }
    return {.errors = std::move(result_.errors)};
  }

 private:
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
      result_.errors.push_back({index, "a change has no statement of its own to go to"});
      return;
    }
  }

  bool collect_changes(const ir::Function& function, const ir::Block& block) {
    std::uint32_t kept = block.source.offset;
    const auto delete_up_to = [&](std::uint32_t end) {
      while (kept < end) {
        Change* change = change_at(function, kept);
        if (change == nullptr) return false;
        const mc::Statement& statement =
            old_.statements()[*old_.statement_at({function.section, kept})];
        if (statement.kind == Kind::alignment) return false;
        change->is_deleted = true;
        kept += static_cast<std::uint32_t>(statement.size);
      }
      return kept == end;  // one statement may hold several instructions
    };
    std::vector<Insertion> inserted;
    ElfPlace anchor{function.section, block.source.offset};  // of the last instruction in place
    for (const ir::Instruction& instruction : block.instructions) {
      std::optional<Bytes> code =
          instruction.is_edited ? ir::encode(instruction, *function.isa) : std::nullopt;
      if (instruction.is_edited && !code) return false;
      mc::VgprHighBits high_bits =
          is_annotated_ ? ir::high_bits_of(instruction) : mc::VgprHighBits();
      if (instruction.is_moved) {
        const auto from = old_.statement_at({function.section, instruction.source.offset}).value();
        changes_[from].is_moved = true;
        inserted.push_back({code.value_or(Bytes(old_.bytes_of(old_.statements()[from]))), from,
                            std::move(high_bits)});
      } else if (instruction.is_synthetic()) {
        inserted.push_back({*code, {}, std::move(high_bits)});
      } else {
        if (!delete_up_to(instruction.source.offset)) return false;
        kept += instruction.source.size;
        keep_in_regions(inserted, anchor, instruction.source.offset);
        anchor.offset = instruction.source.offset;
        if (!code && inserted.empty()) continue;
        Change* change = change_at(function, instruction.source.offset);
        if (change == nullptr) return false;
        change->inserted = std::exchange(inserted, {});
        change->replacement = std::move(code);
        change->high_bits = std::move(high_bits);
      }
    }
    keep_in_regions(inserted, anchor, block.source.end() - 1);
    if (!inserted.empty()) {
      const auto last = old_.statement_at({function.section, block.source.end() - 1});
      if (!last || old_.statements()[*last].kind == Kind::alignment) return false;
      std::ranges::move(inserted, std::back_inserter(changes_[*last].appended));
    }
    return delete_up_to(block.source.end());
  }

  /// `pending` may go anywhere from the statement at `first` to the one at `last`. Takes those off
  /// its front that would otherwise cross a directive or enter a macro, and places them earlier.
  void keep_in_regions(std::vector<Insertion>& pending, ElfPlace first, std::uint64_t last) {
    const auto is_moved = [](const Insertion& each) { return each.moved_from.has_value(); };
    if (std::ranges::none_of(pending, is_moved)) return;
    if (!regions_) regions_.emplace(old_);
    auto placed = pending.begin();
    for (std::optional<std::uint32_t> index = old_.statement_at(first), next; index; index = next) {
      const mc::Statement& statement = old_.statements()[*index];
      const ElfPlace end{first.section, statement.offset + statement.size};
      next = end.offset <= last ? old_.statement_at(end) : std::nullopt;
      if (!next || statement.position.buffer != 0 || statement.kind == Kind::alignment) continue;
      const std::uint32_t region = regions_->region_of(*index);
      if (regions_->region_of(*next) == region && old_.statements()[*next].position.buffer == 0)
        continue;
      auto stop = std::find_if(placed, pending.end(), [&](const Insertion& each) {
        return is_moved(each) && regions_->region_of(*each.moved_from) > region;
      });
      // A wait stays with the instruction that follows it.
      while (stop != placed && !is_moved(*std::prev(stop))) --stop;
      for (; placed != stop; ++placed) changes_[*index].appended.push_back(std::move(*placed));
    }
    pending.erase(pending.begin(), placed);
  }

  std::string print(ByteView code, const mc::Statement& statement,
                    const mc::VgprHighBits& high_bits = {}) {
    const isa::Target& target = module_.functions[function_of(statement)].target();
    const std::string_view syntax = old_.dialect().names_halves ? ",+real-true16" : ",-real-true16";
    const mc::Processor processor{std::string(target.chip->name),
                                  fmt::format("+wavefrontsize{}{}", target.wave_size,
                                              target.has(isa::Feature::true16) ? syntax : "")};
    return printers_.try_emplace(target.wave_size, processor).first->second.print(code, high_bits);
  }

  /// The instructions shortly before `statement` that name registers by symbols, nearest first. An
  /// operand that is new to `statement` was taken from one of them, unless it was renumbered.
  Spellings symbolic_predecessors(const mc::Statement& statement) {
    constexpr std::uint32_t reach = 64;
    Spellings spellings;
    if (!has_symbolic_register(old_.text_of(statement)) ||
        module_.functions[function_of(statement)].is_renumbered)
      return spellings;
    const auto own = static_cast<std::uint32_t>(&statement - old_.statements().data());
    for (std::uint32_t index = own; index-- > own - std::min(own, reach);) {
      const mc::Statement& each = old_.statements()[index];
      if (each.kind != Kind::instruction || !has_symbolic_register(old_.text_of(each))) continue;
      if (!regions_) regions_.emplace(old_);
      if (regions_->region_of(index) != regions_->region_of(own)) break;
      spellings.push_back({print(old_.bytes_of(each), statement), old_.text_of(each)});
    }
    return spellings;
  }

  /// The new text of `statement`, which must assemble to `code`.
  std::string text_for(const mc::Statement& statement, ByteView code,
                       const mc::VgprHighBits& high_bits, bool keeps_spelling) {
    const std::string written = without_vgpr_annotations(old_.text_of(statement));
    std::string text;
    if (statement.kind == Kind::data) {
      for (std::size_t at = 0; at + 4 <= code.size(); at += 4)
        text += fmt::format("{}{:#010x}", at == 0 ? ".long " : ", ", load<std::uint32_t>(code, at));
      if (code.size() != statement.size) text += fmt::format(" /* {} */", print(code, statement));
    } else {
      const std::string original = keeps_spelling ? print(old_.bytes_of(statement), statement) : "";
      text = preserve_style(print(code, statement, high_bits), {original, written},
                            keeps_spelling ? symbolic_predecessors(statement) : Spellings());
    }
    return with_comments_of(std::move(text), written);
  }

  /// The `.loc` that is in effect at `statement`, without its flags. Empty if there is none.
  std::string_view loc_of(const mc::Statement& statement) {
    if (locs_.empty()) {
      Loc loc;
      for (const mc::Step& step : old_.trace().steps) {
        const std::string_view name = mc::first_name(old_.text_from(step.position));
        if (name == ".file" && step.position.buffer == 0)
          files_[file_number_in(old_.text_of(step))] = &step;
        if (name == ".loc") {
          const std::string_view text = old_.text_of(step);
          const std::size_t flags = text.find_first_not_of(" \t0123456789", std::size(".loc") - 1);
          loc = {trim(text.substr(0, flags)), step.position, flags != std::string_view::npos};
        }
        locs_[step.position] = loc;
      }
    }
    return locs_[statement.position].text;
  }

  /// Deletes each `.loc` whose instructions have all left it, unless it has flags, which may last.
  void drop_unused_locs(Patches& patches) {
    if (locs_.empty()) return;  // nothing has moved
    std::map<mc::SourcePosition, bool> is_used;
    for (std::uint32_t index = 0; index < old_.statements().size(); ++index) {
      const Loc& loc = locs_[old_.statements()[index].position];
      if (loc.text.empty() || loc.has_flags || loc.position.buffer != 0) continue;
      const auto change = changes_.find(index);
      is_used[loc.position] |= change == changes_.end() || change->second.statement_count() != 0;
    }
    for (const auto& [position, stays] : is_used) {
      if (!stays) patches[position] = {.drops_comment = true};
    }
  }

  /// A `.loc` that moves up past the `.file` which it names takes that directive along.
  void declare_file_of(std::string_view loc, const mc::Statement& neighbour,
                       std::vector<std::string>& lines) {
    const auto file = files_.find(file_number_in(loc));
    if (file == files_.end() || file->second->position < neighbour.position) return;
    if (moved_files_.insert(file->second->position).second)
      lines.emplace_back(old_.text_of(*file->second));
  }

  /// A moved instruction brings its comment and its `.loc` to its place beside `neighbour`.
  std::vector<std::string> lines_for(std::span<const Insertion> insertions,
                                     const mc::Statement& neighbour, bool keeps_spelling) {
    std::vector<std::string> lines;
    std::optional<std::string_view> borrowed_loc;
    for (const auto& [code, moved_from, high_bits] : insertions) {
      if (!moved_from) {
        lines.push_back(print(code, neighbour, high_bits));
        continue;
      }
      const mc::Statement& old = old_.statements()[*moved_from];
      if (!loc_of(old).empty() && loc_of(old) != borrowed_loc.value_or(loc_of(neighbour))) {
        declare_file_of(loc_of(old), neighbour, lines);
        lines.emplace_back(borrowed_loc.emplace(loc_of(old)));
      }
      const std::string_view written = old_.text_of(old);
      const bool is_same = keeps_spelling && code == old_.bytes_of(old);
      lines.push_back(
          fmt::format("{}{}", is_same ? written : text_for(old, code, high_bits, keeps_spelling),
                      comment_after(old_.text_from(old.position), written.size())));
    }
    if (borrowed_loc && !loc_of(neighbour).empty()) lines.emplace_back(loc_of(neighbour));
    return lines;
  }

  Patch patch_for(const mc::Statement& statement, const Change& change) {
    Patch patch{lines_for(change.inserted, statement, change.keeps_spelling),
                lines_for(change.appended, statement, change.keeps_spelling), change.is_moved};
    if (change.is_deleted) return patch;
    patch.statements.push_back(
        change.replacement
            ? text_for(statement, *change.replacement, change.high_bits, change.keeps_spelling)
            : std::string(old_.text_of(statement)));
    return patch;
  }

  /// If the assembler refuses the text, drops the author's spellings, or else refuses the edits.
  bool assemble() {
    Patches patches = debug_patches_;
    moved_files_.clear();
    for (const auto& [index, change] : changes_) {
      const mc::Statement& statement = old_.statements()[index];
      patches[statement.position] = patch_for(statement, change);
    }
    drop_unused_locs(patches);
    for (const mc::SourcePosition position : moved_files_) patches[position] = {};
    move_out_of_expansions(patches, old_, expansions_);
    PatchResult patched = patch_with_guards(patches, old_);
    if (expansions_ == Expansions::keep && !patched.expanded.empty()) {
      refuse_expansion(patches, patched.expanded[0]);
      return false;
    }
    patched.text = with_register_counts(std::move(patched.text), module_);
    try {
      result_.source = std::make_unique<Source>(
          old_.name(), old_.dialect(),
          mc::assemble(old_.name(), patched.text, old_.dialect().assembler));
    } catch (const Error& error) {
      bool can_drop_spelling = false;
      for (auto& [index, change] : changes_) {
        can_drop_spelling = std::exchange(change.keeps_spelling, false) || can_drop_spelling;
      }
      if (!can_drop_spelling) {
        ir::refuse_edited(module_,
                          fmt::format("after the changes, the assembler refuses '{}': {}",
                                      error.diagnostics()[0].location.excerpt, error.what()),
                          result_.errors);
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

  /// Blames the functions that have a patch inside an expansion. If none has, a guard is the cause.
  void refuse_expansion(const Patches& patches, std::uint32_t first_call) {
    const auto reason = [&](mc::SourcePosition position) {
      while (position.buffer != 0) position = old_.buffers()[position.buffer].parent;
      return fmt::format("line {} would have to be written out in full, which takes --expand",
                         old_.locate(position).line);
    };
    std::set<std::size_t> blamed;
    for (const auto& [index, change] : changes_) {
      const mc::Statement& statement = old_.statements()[index];
      if (statement.position.buffer == 0 || !patches.contains(statement.position)) continue;
      const auto home =
          ir::function_at(module_, statement.section, static_cast<std::int64_t>(statement.offset));
      if (home && module_.functions[*home].is_edited() && blamed.insert(*home).second)
        result_.errors.push_back({*home, reason(statement.position)});
    }
    if (blamed.empty()) ir::refuse_edited(module_, reason({0, first_call}), result_.errors);
  }

  /// Returns whether any of the mismatched statements has another spelling to try.
  bool correct(std::span<const Mismatch> mismatches) {
    bool has_corrected = false;
    for (const auto& [statement, correction] : mismatches) {
      Change& change = changes_[statement];
      // A name may have another value at a moved instruction's new place.
      if (!correction) {
        const bool has_insertions = !change.inserted.empty() || !change.appended.empty();
        has_corrected |= has_insertions && std::exchange(change.keeps_spelling, false);
        continue;
      }
      if (change.replacement == correction && !std::exchange(change.keeps_spelling, false)) {
        continue;
      }
      change.replacement = correction;
      has_corrected = true;
    }
    return has_corrected;
  }

  void refuse(const Mismatch& mismatch) {
    const mc::Statement& statement = old_.statements()[mismatch.statement];
    const std::string reason = fmt::format("line {} would not assemble to the bytes that are meant",
                                           old_.locate(statement.position).line);
    const auto home =
        ir::function_at(module_, statement.section, static_cast<std::int64_t>(statement.offset));
    if (home && module_.functions[*home].is_edited()) {
      result_.errors.push_back({*home, reason});
    } else if (!std::exchange(has_refused_all_, true)) {
      ir::refuse_edited(module_, reason, result_.errors);
    }
  }

  const Source& old_;
  const ir::Module& module_;
  Expansions expansions_;
  bool is_annotated_ = has_vgpr_annotation(old_.buffers().front().text);
  Changes changes_;
  Patches debug_patches_;
  std::optional<Regions> regions_;                     ///< made on need
  std::map<mc::SourcePosition, Loc> locs_;             ///< by step, filled on need
  std::map<std::string_view, const mc::Step*> files_;  ///< by number, filled with `locs_`
  std::set<mc::SourcePosition> moved_files_;
  std::map<unsigned, mc::Codec> printers_;  ///< by wave size
  RewriteResult result_;
  bool has_refused_all_ = false;
};

}  // namespace

RewriteResult rewrite(const Source& source, const ir::Module& edited, Expansions expansions) {
  return Rewriter(source, edited, expansions).run();
}

}  // namespace wavehone::formats
