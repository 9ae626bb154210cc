#include "hazards/rules/matrix_windows.h"

#include <algorithm>
#include <array>
#include <optional>

namespace wavehone::hazards {
namespace {

using namespace isa::on;
using enum isa::MatrixClass;

struct Row {
  isa::Architectures targets;
  isa::MatrixClass kind;
  unsigned passes;
  std::array<std::uint8_t, 8> wait_states;  ///< by use
};

// clang-format off
constexpr std::array table = std::to_array<Row>({
    //                                read by    over-  srcA   overlapping srcC  overwrite
    // targets          class passes  VALU mem   write  srcB   XDL DGEMM other   of srcC
    {gfx908,            xdl,    2,   { 4,   0,    1,     4,     2,   0,    0,     0}},
    {gfx908,            xdl,    8,   {10,   0,    7,     4,     2,   0,    0,     5}},
    {gfx908,            xdl,   16,   {18,   0,   15,     4,     2,   0,    0,    13}},

    {gfx90a,            xdl,    2,   { 5,   5,    5,     5,     2,   3,    0,     1}},
    {gfx90a,            xdl,    8,   {11,  11,   11,    11,     8,   9,    0,     7}},
    {gfx90a,            xdl,   16,   {19,  19,   19,    19,    16,  17,    0,    15}},

    {cdna2_up,          dgemm,  4,   { 6,   9,    6,     6,     0,   4,    4,     0}},
    {{gfx90a, gfx942},  dgemm,  8,   {11,  18,   11,    11,     0,   9,    9,     0}},
    {gfx950,            dgemm, 16,   {19,  18,   11,    19,     0,  17,   17,     0}},

    {gfx942,            xdl,    2,   { 5,   5,    5,     5,     3,   3,    3,     1}},
    {gfx942,            xdl,    4,   { 7,   7,    7,     7,     5,   5,    5,     3}},
    {gfx942,            xdl,    8,   {11,  11,   11,    11,     9,   9,    9,     7}},
    {gfx942,            xdl,   16,   {19,  19,   19,    19,    17,  17,   17,    15}},

    {gfx950,            xdl,    2,   { 5,   5,    5,     5,     4,   3,    3,     1}},
    {gfx950,            xdl,    4,   { 8,   8,    8,     8,     6,   6,    6,     3}},
    {gfx950,            xdl,    8,   {12,  12,   12,    12,    10,  10,   10,     7}},
    {gfx950,            xdl,   16,   {20,  20,   20,    20,    18,  18,   18,    15}},

    {cdna3_up,          other,  2,   { 4,   4,    4,     4,     0,   2,    2,     0}},
    {cdna3_up,          other,  4,   { 6,   6,    6,     6,     0,   4,    4,     0}},
    {cdna3_up,          other,  8,   {10,  10,   10,    10,     0,   8,    8,     0}},
    {cdna3_up,          other, 16,   {18,  18,   18,    18,     0,  16,   16,     0}},
});
// clang-format on

}  // namespace

unsigned matrix_wait_states(const isa::Matrix& producer, MatrixUse use, const isa::Target& target) {
  // MIR may hold an MFMA that its target lacks. It gets the row of the longest one.
  unsigned longest = 0;
  std::optional<unsigned> own;  // the most that any member of a generic target needs
  for (const Row& row : table) {
    if (!target.may_run_on(row.targets) || row.kind != producer.kind) continue;
    longest = row.wait_states.at(static_cast<std::size_t>(use));
    if (row.passes == producer.passes) own = std::max(own.value_or(0), longest);
  }
  return own.value_or(longest);
}

}  // namespace wavehone::hazards
