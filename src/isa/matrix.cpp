#include "isa/matrix.h"

#include <array>

#include <fmt/core.h>

#include "isa/names.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

using enum MatrixClass;

struct Passes {
  unsigned before_gfx942;
  unsigned gfx942;
  unsigned gfx950;
};

/// The instructions of one shape whose input types are `inputs`, as their names end.
struct Row {
  unsigned m;
  unsigned n;
  unsigned k;
  unsigned blocks;
  std::string_view inputs;
  Passes passes;
  MatrixClass kind;  ///< from gfx942 on
};

// clang-format off
constexpr std::array dense = std::to_array<Row>({
    { 4,  4,   1, 16, "F32",                { 2,  2,  2}, other},
    {16, 16,   1,  4, "F32",                { 8,  8,  8}, other},
    {16, 16,   4,  1, "F32",                { 8,  8,  8}, other},
    {32, 32,   1,  2, "F32",                {16, 16, 16}, other},
    {32, 32,   2,  1, "F32",                {16, 16, 16}, other},
    { 4,  4,   4,  4, "F64",                { 4,  4,  4}, dgemm},
    {16, 16,   4,  1, "F64",                { 8,  8, 16}, dgemm},
    { 4,  4,   2, 16, "BF16",               { 2,  0,  0}, xdl},
    {16, 16,   2,  4, "BF16",               { 8,  0,  0}, xdl},
    {16, 16,   8,  1, "BF16",               { 8,  0,  0}, xdl},
    {32, 32,   2,  2, "BF16",               {16,  0,  0}, xdl},
    {32, 32,   4,  1, "BF16",               {16,  0,  0}, xdl},
    { 4,  4,   4, 16, "F16 BF16_1K I8",     { 2,  2,  2}, xdl},
    {16, 16,   4,  4, "F16 BF16_1K I8",     { 8,  8,  8}, xdl},
    {16, 16,  16,  1, "F16 BF16_1K I8",     { 8,  4,  4}, xdl},
    {32, 32,   4,  2, "F16 BF16_1K I8",     {16, 16, 16}, xdl},
    {32, 32,   8,  1, "F16 BF16_1K I8",     {16,  8,  8}, xdl},
    {16, 16,   8,  1, "XF32",               { 0,  4,  0}, xdl},
    {32, 32,   4,  1, "XF32",               { 0,  8,  0}, xdl},
    {16, 16,  32,  1, "I8 _F16 _BF16 _FP8_FP8 _FP8_BF8 _BF8_FP8 _BF8_BF8", {0, 4, 4}, xdl},
    {32, 32,  16,  1, "I8 _F16 _BF16 _FP8_FP8 _FP8_BF8 _BF8_FP8 _BF8_BF8", {0, 8, 8}, xdl},
    {16, 16,  64,  1, "_I8",                { 0,  0,  4}, xdl},
    {32, 32,  32,  1, "_I8",                { 0,  0,  8}, xdl},
    // Twice the passes when A or B has 8 bits.
    {16, 16, 128,  1, "_F8F6F4",            { 0,  0,  4}, xdl},
    {32, 32,  64,  1, "_F8F6F4",            { 0,  0,  8}, xdl},
});

constexpr std::array sparse = std::to_array<Row>({
    {16, 16,  32,  1, "_F16 _BF16",                                           {0, 4, 4}, xdl},
    {32, 32,  16,  1, "_F16 _BF16",                                           {0, 8, 8}, xdl},
    {16, 16,  64,  1, "_I8 _F16 _BF16 _FP8_FP8 _FP8_BF8 _BF8_FP8 _BF8_BF8",   {0, 4, 4}, xdl},
    {32, 32,  32,  1, "_I8 _F16 _BF16 _FP8_FP8 _FP8_BF8 _BF8_FP8 _BF8_BF8",   {0, 8, 8}, xdl},
    {16, 16, 128,  1, "_I8 _FP8_FP8 _FP8_BF8 _BF8_FP8 _BF8_BF8",              {0, 0, 4}, xdl},
    {32, 32,  64,  1, "_I8 _FP8_FP8 _FP8_BF8 _BF8_FP8 _BF8_BF8",              {0, 0, 8}, xdl},
});
// clang-format on

bool names(const Row& row, std::string_view operation) {
  const std::string shape = fmt::format("_{}X{}X{}", row.m, row.n, row.k);
  const std::size_t at = operation.find(shape);
  return at != std::string_view::npos && has_word(row.inputs, operation.substr(at + shape.size()));
}

unsigned passes_on(const Passes& passes, const Target& target) {
  if (target.may_run_on(on::gfx950)) return passes.gfx950;
  return target.is(on::gfx942) ? passes.gfx942 : passes.before_gfx942;
}

}  // namespace

std::optional<Matrix> matrix_of(const mc::InstrDesc& opcode, const Target& target) {
  if (!opcode.flags.has(Flag::mai) || !target.is(on::cdna)) return {};
  const bool is_sparse = opcode.name.starts_with("V_SMFMAC");
  for (const Row& row : is_sparse ? std::span<const Row>(sparse) : std::span<const Row>(dense)) {
    const unsigned passes = passes_on(row.passes, target);
    if (passes == 0 || !names(row, operation_of(opcode.name))) continue;
    return Matrix{.m = row.m,
                  .n = row.n,
                  .k = row.k,
                  .blocks = row.blocks,
                  .passes = contains(opcode.name, "_f8") ? 2 * passes : passes,
                  .kind = row.kind == other && !target.is(on::cdna3_up) ? xdl : row.kind,
                  .is_sparse = is_sparse,
                  .can_broadcast = !is_sparse && row.inputs != "_F8F6F4"};
  }
  return {};
}

std::string_view name_of(MatrixClass kind) {
  switch (kind) {
    case xdl: return "XDL";
    case dgemm: return "DGEMM";
    case other: break;
  }
  return "other";
}

}  // namespace wavehone::isa
