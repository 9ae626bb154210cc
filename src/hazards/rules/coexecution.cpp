#include "hazards/rules/coexecution.h"

#include <algorithm>
#include <array>

#include "hazards/backward_search.h"
#include "support/text.h"

namespace wavehone::hazards {
namespace {

using isa::Kind;

/// The slots of a WMMA whose name has `part`, by stepping. Code does not say where it will run.
struct Slots {
  std::string_view part;
  unsigned a0;
  unsigned b0;
};

/// The first row that matches counts. Source: llvm-project pull 149865 for A0, and
/// ROCm/llvm-project pulls 2915 and 3197 for B0.
constexpr std::array table = std::to_array<Slots>({
    {"SWMMAC_I32", 4, 4},
    {"SWMMAC", 2, 2},
    {"X4_F32", 0, 0},
    {"_IU8", 8, 8},
    {"_f8", 8, 4},  // F8F6F4 with a factor of 8 bits
    {"_f4_f4", 4, 1},
    {"X64_FP8", 4, 1},
    {"X64_BF8", 4, 1},
    {"", 4, 4},
});
static_assert(std::ranges::max(table, {}, &Slots::a0).a0 == max_coexecution_slots);

const Slots& row_of(const isa::Opcode& wmma) {
  return *std::ranges::find_if(table,
                               [&](const Slots& each) { return contains(wmma.name, each.part); });
}

}  // namespace

unsigned coexecution_slots(const isa::Opcode& wmma) { return row_of(wmma).a0; }

bool may_have_left_matrix_unit(const CodeView& code, const Finding& finding) {
  const Slots& slots = row_of(*code[*finding.producer].opcode);
  const unsigned needed = finding.needed - (slots.a0 - slots.b0);
  bool is_too_close = false;
  walk_back(code, finding.consumer, 0U, [&](unsigned& filled, ir::Position at) {
    const ir::Instruction& each = code[at];
    is_too_close = is_too_close || at == finding.producer;
    if (is(each, Kind::wmma) && coexecution_slots(*each.opcode) != 0) return false;
    // LLVM lets a copy between memory and LDS fill a slot too.
    filled += is(each, {Kind::valu, Kind::load_to_lds}) ? 1 : 0;
    return !is_too_close && filled < needed;
  });
  return !is_too_close;
}

}  // namespace wavehone::hazards
