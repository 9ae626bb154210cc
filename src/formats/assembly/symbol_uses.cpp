// A symbol may be assigned many times, so the trace is put into SSA form first: each assignment
// makes a version, and each use binds to one. Each version that a statement other than an
// assignment uses is tested. One that decides control flow is tested before it does, so by
// induction a run of the assembler that passes the tests takes the same steps. Any other version
// can therefore be tested wherever it is live, which is often at the end of the file.
//
// Point p is the place just before step p.
#include "formats/assembly/symbol_uses.h"

#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include "formats/assembly/source_text.h"
#include "mc/asm/lexical.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using Point = std::uint32_t;
using VersionId = std::uint32_t;
using BufferKind = mc::SourceBuffer::Kind;

constexpr Point never = std::numeric_limits<Point>::max();

/// Symbols that the assembler maintains: counts of the registers that it has seen, and constants.
bool is_builtin_symbol(std::string_view symbol) {
  return symbol.starts_with(".amdgcn.next_free_") || symbol.starts_with(".kernel.") ||
         symbol.starts_with("UC_VERSION_");
}

/// llc's symbols for what a function needs, such as `f.num_vgpr`. Where they feed a descriptor they
/// describe the code and do not configure it.
bool is_resource_count(std::string_view symbol) {
  const std::size_t dot = symbol.rfind('.');
  return dot != std::string_view::npos &&
         has_word(
             "num_vgpr num_agpr numbered_sgpr num_named_barrier private_seg_size uses_vcc "
             "uses_flat_scratch has_dyn_sized_stack has_recursion has_indirect_call",
             symbol.substr(dot + 1));
}

/// An SSA version: a symbol from one assignment to the next, or before its first assignment.
struct Version {
  std::string_view symbol;
  bool is_defined = false;
  /// Nothing if it follows from labels or register counts, which edits change, or from a symbol
  /// that is assigned later.
  std::optional<std::int64_t> value;
  llvm::SmallVector<VersionId, 2> inputs;
  std::optional<VersionId> next;
  Point first = 0;  ///< it is live at the points from `first` to `last`
  Point last = never;
  Point first_use = never;  ///< also through the versions that it is an input of
  bool is_guarded = false;
};

struct Use {
  VersionId version;
  Point point;
  bool decides_flow;
};

/// The points at which a version may be tested.
struct Window {
  Point first;
  Point last;
  VersionId version;
};

class SymbolUses {
 public:
  explicit SymbolUses(const Source& source) : source_(source), steps_(source.trace().steps) {}

  std::vector<Assumption> run() && {
    build_versions();
    resolve_uses();
    for (Point point = 0; point < steps_.size(); ++point) {
      if (steps_[point].position.buffer == 0 && steps_[point].is_reached)
        input_points_.push_back(point);
    }
    if (position_of(end_point()) == end_of_input(source_)) input_points_.push_back(end_point());
    // So that each version is first reached by the use that needs the earliest test.
    std::ranges::sort(uses_, {}, [](const Use& use) {
      return std::tuple(!use.decides_flow, use.point, use.version);
    });
    for (const Use& use : uses_) require(use);
    place_windows();
    return std::move(assumptions_);
  }

 private:
  [[nodiscard]] Point end_point() const { return static_cast<Point>(steps_.size()); }

  [[nodiscard]] mc::SourcePosition position_of(Point point) const {
    if (point < end_point()) return steps_[point].position;
    return {0, static_cast<std::uint32_t>(source_.buffers()[0].text.size())};
  }

  [[nodiscard]] std::string_view line_of(const mc::Step& step) const {
    const std::string_view text = source_.buffers()[step.position.buffer].text;
    const std::size_t start = text.find_last_of("\r\n", step.position.offset) + 1;
    return trim(text.substr(start, line_end(text, step.position.offset) - start));
  }

  [[nodiscard]] std::string_view terms_of(const mc::Step& step) const {
    return source_.text_of(step).substr(step.first_term - step.position.offset);
  }

  VersionId current(std::string_view symbol) {
    const auto [entry, is_new] =
        current_.try_emplace(symbol, static_cast<VersionId>(versions_.size()));
    if (is_new) versions_.push_back({.symbol = symbol});
    return entry->second;
  }

  /// The current versions of the assigned symbols that `step` reads. Any other name is a label, a
  /// register or a keyword.
  llvm::SmallVector<VersionId, 2> versions_in(const mc::Step& step) {
    llvm::SmallVector<VersionId, 2> found;
    if (step.kind != mc::Step::Kind::evaluates) return found;
    mc::for_each_name(terms_of(step), [&](std::string_view name) {
      if (const auto entry = current_.find(name); entry != current_.end())
        found.push_back(entry->second);
    });
    return found;
  }

  void build_versions() {
    std::span<const mc::Assignment> assignments = source_.trace().assignments;
    for (const mc::Assignment& each : assignments) current(each.symbol);
    for (Point point = 0; point <= end_point(); ++point) {
      if (point > 0 && (assignments.empty() || assignments[0].steps != point)) read(point - 1);
      for (; !assignments.empty() && assignments[0].steps == point;
           assignments = assignments.subspan(1)) {
        assign(assignments[0]);
      }
    }
  }

  void assign(const mc::Assignment& assignment) {
    Version version{.symbol = assignment.symbol, .is_defined = true, .first = assignment.steps};
    if (assignment.steps > 0) version.inputs = versions_in(steps_[assignment.steps - 1]);
    const auto has_value = [&](VersionId input) { return versions_[input].value.has_value(); };
    if (!is_builtin_symbol(version.symbol) && std::ranges::all_of(version.inputs, has_value))
      version.value = assignment.value;

    const auto id = static_cast<VersionId>(versions_.size());
    Version& previous = versions_[std::exchange(current_[version.symbol], id)];
    previous.next = id;
    previous.last = std::max(assignment.steps, 1U) - 1;
    versions_.push_back(std::move(version));
  }

  void read(Point point) {
    const mc::Step& step = steps_[point];
    if (step.kind == mc::Step::Kind::plain) return;
    if (step.kind != mc::Step::Kind::evaluates) return read_test_of_definition(point);
    const std::string_view first_word = mc::first_name(source_.text_from(step.position));
    for (const VersionId id : versions_in(step)) {
      if (is_resource_count(versions_[id].symbol) &&
          has_word(".amdhsa_kernel .amd_kernel_code_t .long", first_word)) {
        continue;
      }
      uses_.push_back({id, point, decides_flow(point)});
    }
  }

  void read_test_of_definition(Point point) {
    const mc::Step& step = steps_[point];
    const std::string_view symbol = mc::first_name(terms_of(step));
    if (symbol.empty()) return;  // in an arm that is skipped
    const VersionId id = current(symbol);
    const bool is_label = step.kind == mc::Step::Kind::finds_defined && !versions_[id].is_defined;
    if (!is_label) uses_.push_back({id, point, true});
  }

  /// A forward reference gets the value of the symbol's first assignment.
  [[nodiscard]] VersionId resolved(VersionId id) const {
    return versions_[id].is_defined ? id : versions_[id].next.value_or(id);
  }

  void resolve_uses() {
    for (Use& use : uses_) {
      const mc::Step& step = steps_[use.point];
      if (step.kind == mc::Step::Kind::evaluates) use.version = resolved(use.version);
      if (line_of(step).ends_with(guard_mark)) versions_[use.version].is_guarded = true;
    }
  }

  /// Whether the step is a conditional, a repetition or a macro call.
  [[nodiscard]] bool decides_flow(Point point) const {
    const mc::SourcePosition position = steps_[point].position;
    const std::string word = to_lower(mc::first_name(source_.text_from(position)));
    const std::uint32_t next_buffer = position_of(point + 1).buffer;
    return word.starts_with(".if") || word == ".elseif" ||
           (next_buffer != 0 && source_.buffers()[next_buffer].parent == position);
  }

  /// Arranges a guard for the version, or else for the versions that determine its value.
  void require(const Use& use) {
    const bool tests_definition = steps_[use.point].kind != mc::Step::Kind::evaluates;
    for (std::vector<VersionId> worklist{use.version}; !worklist.empty();) {
      const VersionId id = worklist.back();
      worklist.pop_back();
      Version& version = versions_[id];
      // An undefined symbol is left to the linker, and the edits hold for any of its values.
      const bool is_external = !version.is_defined && (!tests_definition || id != use.version);
      if (is_external || version.is_guarded || version.first_use != never) continue;
      version.first_use = use.point;
      const bool is_local = is_local_variable(version);
      if (!is_local && (version.value || !version.is_defined)) {
        add_window(id, use.decides_flow ? use.point : never);
        continue;
      }
      for (const VersionId input : version.inputs) worklist.push_back(resolved(input));
      if (is_local) worklist.push_back(current(version.symbol));
    }
  }

  /// Whether the version is an intermediate result of a macro or repetition, such as a loop
  /// counter. Guarding it would expand every call inline, so its inputs and its symbol's last value
  /// are guarded instead.
  bool is_local_variable(const Version& version) {
    if (version.first == 0 || !version.next) return false;
    const mc::Step& step = steps_[version.first - 1];
    if (source_.buffers()[step.position.buffer].kind != BufferKind::expansion) return false;
    if (!version.inputs.empty()) return true;
    const auto later = std::ranges::lower_bound(input_points_, version.first);
    if (later != input_points_.end() && *later <= std::min(version.first_use, version.last))
      return false;  // it outlives its expansion, to be used by other statements
    const auto is_this = [&](VersionId input) { return &versions_[input] == &version; };
    const bool starts_counter = std::ranges::any_of(versions_[*version.next].inputs, is_this);
    return starts_counter || !is_in_a_file(line_of(step));
  }

  /// False for a line into which a macro's argument was substituted.
  bool is_in_a_file(std::string_view line) {
    if (file_lines_.empty()) {
      for (const mc::SourceBuffer& buffer : source_.buffers()) {
        if (buffer.kind == BufferKind::expansion) continue;
        for (std::string_view rest = buffer.text; !rest.empty();)
          file_lines_.insert(trim(take_line(rest)));
      }
    }
    return file_lines_.contains(line);
  }

  /// A version that a macro or an included file assigns and uses is tested just after the call. If
  /// the version is dead there, it is tested inside, and the patcher expands the call inline.
  void add_window(VersionId id, Point deadline) {
    const Version& version = versions_[id];
    const Point latest = std::min(deadline, version.last);
    const auto first = std::ranges::lower_bound(input_points_, version.first);
    if (first == input_points_.end() || *first > version.last) {
      assume(id, version.first);
      return;
    }
    const auto after = std::ranges::upper_bound(input_points_, latest);
    const Point last = after > first ? *std::prev(after) : *first;
    // An assignment that the author adds can define a symbol anywhere before its use.
    windows_.push_back({version.is_defined ? *first : last, last, id});
  }

  /// The greedy solution of interval stabbing: the fewest points such that each window holds one.
  void place_windows() {
    std::ranges::sort(windows_, {},
                      [](const Window& each) { return std::pair(each.last, each.version); });
    std::optional<Point> point;
    for (const Window& window : windows_) {
      if (!point || *point < window.first) point = window.last;
      assume(window.version, *point);
    }
  }

  void assume(VersionId id, Point point) {
    assumptions_.push_back({position_of(point), versions_[id].symbol, versions_[id].value});
  }

  const Source& source_;
  std::span<const mc::Step> steps_;
  std::vector<Version> versions_;
  llvm::DenseMap<llvm::StringRef, VersionId> current_;
  std::vector<Use> uses_;
  std::vector<Point> input_points_;  ///< the points in the main file that are known to be reached
  llvm::DenseSet<llvm::StringRef> file_lines_;
  std::vector<Window> windows_;
  std::vector<Assumption> assumptions_;
};

}  // namespace

std::vector<Assumption> unguarded_assumptions(const Source& source) {
  return SymbolUses(source).run();
}

mc::SourcePosition end_of_input(const Source& source) {
  const std::vector<mc::Step>& steps = source.trace().steps;
  if (steps.empty() || to_lower(source.text_of(steps.back())) != ".end")
    return {0, static_cast<std::uint32_t>(source.buffers()[0].text.size())};
  return std::find_if(steps.rbegin(), steps.rend(),
                      [](const mc::Step& step) { return step.position.buffer == 0; })
      ->position;
}

}  // namespace wavehone::formats
