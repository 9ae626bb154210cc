#include "formats/assembly/rewriter.h"

#include <map>

#include <fmt/format.h>

#include "formats/assembly/guards.h"
#include "formats/assembly/patcher.h"
#include "formats/assembly/preserve_style.h"
#include "formats/assembly/register_counts.h"
#include "formats/assembly/verify_rewrite.h"
#include "ir/encoding/codec.h"
#include "ir/encoding/layout.h"

namespace wavehone::formats {
namespace {

using Kind = mc::Statement::Kind;

class Rewriter {
 public:
  Rewriter(const Source& source, const ir::Module& module) : old_(source), module_(module) {}

  /// Text that does not come out right is written more plainly, and tried again.
  Rewritten run() && {
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      if (module_.functions[index].is_edited()) collect_changes(index);
    }
    constexpr unsigned max_rounds = 10;
    for (unsigned round = 1; result_.refusals.empty(); ++round) {
      if (!assemble()) continue;
      Audit found = audit(old_, *result_.source, changes_, module_);
      if (found.mismatches.empty() && found.refusals.empty()) return std::move(result_);
      if (round < max_rounds && correct(found.mismatches)) continue;
      result_.refusals = std::move(found.refusals);
      for (const Mismatch& mismatch : found.mismatches) refuse(mismatch);
    }
    return {.refusals = std::move(result_.refusals)};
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
        const mc::Statement& statement =
            old_.statements()[*old_.statement_at({function.section, kept})];
        if (statement.kind == Kind::alignment) return false;
        change->is_deleted = true;
        kept += static_cast<std::uint32_t>(statement.size);
      }
      return kept == end;  // one statement may hold several instructions
    };
    std::vector<Bytes> inserted;
    for (const ir::Instruction& instruction : block.instructions) {
      std::optional<Bytes> code =
          instruction.is_edited ? ir::encode(instruction, *function.isa) : std::nullopt;
      if (instruction.is_edited && !code) return false;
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

  /// If the assembler refuses the text, drops the author's spellings, or else refuses the edits.
  bool assemble() {
    Patches patches;
    for (const auto& [index, change] : changes_) {
      const mc::Statement& statement = old_.statements()[index];
      patches[statement.position] = text_for(statement, change);
    }
    Patched patched = patch_with_guards(patches, old_);
    patched.text = with_register_counts(std::move(patched.text), module_);
    try {
      result_.source = std::make_unique<Source>(
          old_.name(), old_.dialect(),
          mc::assemble(old_.name(), patched.text, old_.dialect().assembler));
    } catch (const Error& error) {
      bool can_be_plainer = false;
      for (auto& [index, change] : changes_) {
        can_be_plainer = std::exchange(change.uses_own_names, false) || can_be_plainer;
      }
      if (!can_be_plainer) {
        ir::refuse_edited(module_,
                          fmt::format("after the changes, the assembler refuses '{}': {}",
                                      error.diagnostics()[0].location.excerpt, error.what()),
                          result_.refusals);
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

  /// Returns whether there was a plainer way to write any of the statements.
  bool correct(std::span<const Mismatch> mismatches) {
    bool has_corrected = false;
    for (const auto& [statement, correction] : mismatches) {
      if (!correction) continue;
      Change& change = changes_[statement];
      if (change.replacement == correction && !std::exchange(change.uses_own_names, false)) {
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
      result_.refusals.push_back({*home, reason});
    } else if (!std::exchange(has_refused_all_, true)) {
      ir::refuse_edited(module_, reason, result_.refusals);
    }
  }

  const Source& old_;
  const ir::Module& module_;
  Changes changes_;
  std::map<unsigned, mc::Codec> printers_;  ///< by wave size
  Rewritten result_;
  bool has_refused_all_ = false;
};

}  // namespace

Rewritten rewrite(const Source& source, const ir::Module& edited) {
  return Rewriter(source, edited).run();
}

}  // namespace wavehone::formats
