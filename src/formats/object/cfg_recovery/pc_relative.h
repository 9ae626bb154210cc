// Addresses that a program computes from its own program counter, and where they flow.
//
// An address is followed through registers, lanes of VGPRs, calls, and words of memory that are
// stored and loaded with the same address operands. Two searches overlap, so that one finds what
// the other loses in memory or under a partial EXEC: forwards from each address of code to
// arithmetic, and backwards from each indirect jump to arithmetic.
//
// Compilers leave a register undefined on some paths into a join, so a dead value may seem to reach
// a use. A path is doubtful if the value has had another use before a join, or if it takes a branch
// that no lane takes. Arithmetic counts if one search reaches it without doubt, or both reach it.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "formats/object/cfg_recovery/code_map.h"
#include "formats/object/cfg_recovery/tabulation.h"

namespace wavehone::formats {

/// What `s_getpc_b64` and the additions after it leave in a register pair.
struct CodePointer {
  std::uint32_t start = 0;  ///< of the `s_getpc_b64`
  std::uint32_t sum = 0;    ///< the instruction that finishes the low half
  std::uint32_t end = 0;    ///< of the last addition
  mc::Register low;         ///< holds the low half
  /// An offset in this section, though it may lie outside. Nothing if the linker points it away.
  std::optional<std::int64_t> target;
  std::optional<ElfPlace> place;  ///< the target, in any section
  bool is_through_got = false;    ///< it points at a table entry that holds the target's address
  std::vector<ir::Fixup> fields;
  /// Registers that are left with a value that depends on where the code stands.
  std::vector<mc::Register> leftovers;
};

/// Nothing if the distance that is added is not a constant that we can find.
std::optional<CodePointer> read_pointer(const CodeMap& map, std::uint32_t start);

/// A section's indirect jumps and calls, as far as they are known. It grows with the map.
class CallGraph {
 public:
  explicit CallGraph(const CodeMap& code) : map(code) {}

  /// Takes in the calls that the map has gained. Their pointers must be in `pointers`.
  void update();

  /// The pointer whose instructions include the byte at `offset`, or null.
  [[nodiscard]] const CodePointer* pointer_around(std::uint32_t offset) const;
  [[nodiscard]] std::optional<std::uint32_t> callee_of(std::uint32_t call) const;

  /// Those of `places` that lie in the same function as `offset`.
  [[nodiscard]] auto in_function(const std::set<std::uint32_t>& places,
                                 std::uint32_t offset) const {
    return std::ranges::subrange(places.lower_bound(map.function_start(offset)),
                                 places.lower_bound(map.function_end(offset)));
  }
  /// Pairs of a callee and a call, for the callees from `first` up to `end`.
  [[nodiscard]] auto calls_into(std::uint32_t first, std::uint32_t end) const {
    return std::ranges::subrange(callers_.lower_bound({first, 0}), callers_.lower_bound({end, 0}));
  }

  const CodeMap& map;
  std::map<std::uint32_t, CodePointer> pointers;  ///< by start
  /// Where any indirect jump or call of the same function may go.
  std::set<std::uint32_t> indirect_targets;
  /// The searches share it, which keeps their time linear. Once it is 0, their answers are void.
  std::int64_t steps_left = 64 * std::int64_t{map.size()} + 100'000;

 private:
  [[nodiscard]] std::optional<std::int64_t> resolve(std::uint32_t call) const;

  std::size_t known_calls_ = 0;
  std::map<std::uint32_t, std::uint32_t> callees_;             ///< by call
  std::set<std::pair<std::uint32_t, std::uint32_t>> callers_;  ///< callees, with their calls
};

/// A register or a word of memory that holds the low half of an address.
struct Holder {
  static Holder of(mc::Register value) { return {value.bank, value.index()}; }

  [[nodiscard]] bool is_memory() const { return access != nullptr; }
  [[nodiscard]] mc::Register reg() const { return mc::Register::of(bank, index); }

  mc::Bank bank = mc::Bank::sgpr;
  unsigned index = 0;
  const ir::Instruction* access = nullptr;  ///< in memory: an instruction that names its base
  std::int64_t offset = 0;                  ///< from that base
  std::optional<std::uint8_t> lane;         ///< if the address is in one lane only
  bool is_table = false;    ///< it is the address of memory that holds addresses of code
  bool is_spent = false;    ///< it has had another use, and may be dead
  bool has_joined = false;  ///< backwards: paths meet between here and the jump

  friend auto operator<=>(const Holder&, const Holder&) = default;
};

enum class PointerUse : std::uint8_t {
  jump,  ///< or a call; a long jump, whose target the map knows, is no use
  arithmetic,
  load,  ///< of what it points at
  other,
};

/// Follows addresses forwards. What one search has found harmless, later ones do not visit again.
class UseSearch {
 public:
  enum class Doubtful : std::uint8_t { follow, drop };

  UseSearch(CallGraph& graph, EnumSet<PointerUse> wanted, Doubtful paths = Doubtful::follow)
      : graph_(graph), map_(graph.map), wanted_(wanted), paths_(paths), work_(graph.steps_left) {}

  /// From now on, only the instructions at these offsets count as uses.
  void restrict_to(std::set<std::uint32_t> users) { users_ = std::move(users); }

  /// One of the wanted uses of what `holder` has before the instruction at `from`, if there is any.
  std::optional<PointerUse> find(Holder holder, std::uint32_t from);

  /// For when the graph has gained edges.
  void forget() { work_.clear(); }

 private:
  using Point = Tabulation<Holder>::Point;

  void visit(Point point, const ir::Instruction& instruction);
  void read(const Point& after, const ir::Instruction& instruction);
  void read_in_access(const Point& after, const ir::Instruction& instruction);
  void go_on(const Point& point, const ir::Instruction& instruction);
  void call(const Point& point);
  void leave_function(const Point& point);
  void note(PointerUse use);

  const CallGraph& graph_;
  const CodeMap& map_;
  EnumSet<PointerUse> wanted_;
  Doubtful paths_;
  std::optional<std::set<std::uint32_t>> users_;
  std::uint32_t current_ = 0;  ///< the instruction being visited
  Tabulation<Holder> work_;
  std::optional<PointerUse> found_;
};

/// Instructions whose arithmetic makes the address of an indirect jump or call, and that are no
/// part of a pointer.
struct ComputedJumps {
  std::optional<std::uint32_t> certain;
  std::set<std::uint32_t> doubtful;  ///< incomplete if one is certain
};

ComputedJumps find_computed_jumps(CallGraph& graph);

}  // namespace wavehone::formats
