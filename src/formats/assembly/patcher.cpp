#include "formats/assembly/patcher.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringRef.h>

#include "formats/assembly/source_text.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using Kind = mc::SourceBuffer::Kind;

struct Edit {
  std::size_t end;
  std::string text;
  bool is_shared = false;
};
/// Of two edits that start at one place, the insertion comes first.
enum class Order : std::uint8_t { insertion, replacement };
using Edits = std::map<std::pair<std::size_t, Order>, Edit>;  ///< by start

std::string edited(std::string_view text, const Edits& edits) {
  std::string result;
  std::size_t copied = 0;
  for (const auto& [key, edit] : edits) {
    if (edit.is_shared && key.first < copied) continue;  // its repetition has been expanded
    result += text.substr(copied, std::max(key.first, copied) - copied);
    result += edit.text;
    copied = edit.end;
  }
  return result += text.substr(copied);
}

class Patcher {
 public:
  explicit Patcher(std::span<const mc::SourceBuffer> buffers)
      : buffers_(buffers), edits_(buffers.size()), line_break_(line_break_of(buffers[0].text)) {
    counts_expansions_ = std::ranges::any_of(
        buffers, [](const mc::SourceBuffer& buffer) { return contains(buffer.text, "\\@"); });
    while (contains(buffers[0].text, unused_prefix_)) unused_prefix_ += '_';
  }

  void replace(mc::SourcePosition position, const Patch& patch) {
    const auto& [statements, appended, drops_comment, is_shared] = patch;
    const std::string_view text = buffers_[position.buffer].text;
    std::size_t start = position.offset;
    std::size_t end = statement_end(text, start);
    const std::string separator = fmt::format("{}{}", line_break_, indentation_at(text, start));
    const std::string_view comment = comment_after(text, end);
    std::string written = fmt::to_string(fmt::join(statements, separator));
    if (drops_comment || !appended.empty()) end += comment.size();
    if (!drops_comment && !appended.empty()) written += comment;
    if (statements.size() > 1) {
      preceding_[position] = fmt::format(
          "{}{}", fmt::join(std::span(statements).first(statements.size() - 1), separator),
          separator);
    }
    for (const std::string& each : appended) written += (written.empty() ? "" : separator) + each;
    const std::size_t line = line_start(text, start);
    if (written.empty() &&
        trim(text.substr(line, line_end(text, end) - line)).size() == end - start) {
      start = line;
      end = std::min(text.find('\n', end), text.size() - 1) + 1;
    }
    edits_[position.buffer][{start, Order::replacement}] = {end, std::move(written), is_shared};
  }

  void insert(mc::SourcePosition position, const std::vector<std::string>& lines) {
    const std::string_view text = buffers_[position.buffer].text;
    const std::size_t line = line_start(text, position.offset);
    const bool starts_line = trim(text.substr(line, position.offset - line)).empty();
    const std::size_t start = starts_line ? line : position.offset;
    edits_[position.buffer][{start, Order::insertion}] = {
        start, fmt::format("{}{}{}", starts_line ? "" : line_break_, fmt::join(lines, line_break_),
                           line_break_)};
  }

  /// A buffer follows its parent, so the reverse order expands the innermost buffers first.
  PatchResult finish() && {
    PatchResult patched;
    for (std::size_t index = buffers_.size() - 1; index > 0; --index) {
      const auto is_shared = [](const auto& each) { return each.second.is_shared; };
      if (std::ranges::all_of(edits_[index], is_shared)) continue;
      const std::uint32_t start = expand_inline(index);
      if (buffers_[index].parent.buffer == 0) patched.expanded.push_back(start);
    }
    std::ranges::sort(patched.expanded);
    patched.text = edited(buffers_[0].text, edits_[0]);
    return patched;
  }

 private:
  std::uint32_t expand_inline(std::size_t index) {
    const mc::SourceBuffer& buffer = buffers_[index];
    const std::string_view caller = buffers_[buffer.parent.buffer].text;
    std::size_t start = buffer.parent.offset;
    if (buffer.kind == Kind::include)
      start = llvm::StringRef(caller).take_front(start).rfind_insensitive(".include");
    const std::size_t end = construct_end(caller, start);
    const std::string_view call =
        caller.substr(start, std::min(line_end(caller, start), end) - start);

    std::string body = edited(buffer.text, edits_[index]);
    const std::string_view indentation = indentation_at(caller, start);
    if (buffer.kind == Kind::expansion) {
      body = fmt::format("{}{}", indentation, unwrapped(std::move(body), index));
    }
    if (!body.ends_with('\n')) body += line_break_;
    // Keep what has been inserted before the call.
    std::string before;
    if (const auto found =
            preceding_.find({buffer.parent.buffer, static_cast<std::uint32_t>(start)});
        found != preceding_.end()) {
      before = found->second;
    }
    // A comment after the call may run over several lines, so it must not follow a semicolon.
    const std::string_view rest = caller.substr(end, line_end(caller, end) - end);
    edits_[buffer.parent.buffer][{start, Order::replacement}] = {
        end, fmt::format("{}; expanded: {}{}{}{}; end of {}{}", before, call, line_break_, body,
                         indentation, call.substr(0, call.find_first_of(" \t")),
                         contains(rest, "/*") ? line_break_ : "")};
    return static_cast<std::uint32_t>(start);
  }

  /// Strips the directive with which the assembler closes an expansion. A macro's body stays a
  /// macro if it uses `.exitm`, or if labels are numbered by the count of macro calls.
  [[nodiscard]] std::string unwrapped(std::string body, std::size_t index) const {
    const bool is_macro = body.ends_with(".endmacro\n");
    body.resize(body.rfind(is_macro ? ".endmacro" : ".endr"));
    body.resize(body.find_last_not_of(" \t") + 1);
    if (!contains(to_lower(body), ".exitm") && !(is_macro && counts_expansions_)) return body;
    if (!is_macro) return fmt::format(".rept 1{0}{1}.endr{0}", line_break_, body);
    return fmt::format(".macro {1}{2}{0}{3}.endm{0}{1}{2}{0}.purgem {1}{2}{0}", line_break_,
                       unused_prefix_, index, body);
  }

  std::span<const mc::SourceBuffer> buffers_;
  std::vector<Edits> edits_;
  std::map<mc::SourcePosition, std::string> preceding_;  ///< what patches put before statements
  std::string_view line_break_;
  bool counts_expansions_ = false;
  std::string unused_prefix_ = "expansion_";  ///< for the names of new macros
};

}  // namespace

PatchResult patch(const Patches& patches, const Insertions& insertions,
                  std::span<const mc::SourceBuffer> buffers) {
  Patcher patcher(buffers);
  for (const auto& [position, each] : patches) patcher.replace(position, each);
  for (const auto& [position, lines] : insertions) patcher.insert(position, lines);
  return std::move(patcher).finish();
}

}  // namespace wavehone::formats
