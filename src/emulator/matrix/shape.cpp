#include "emulator/matrix/shape.h"

#include <algorithm>
#include <array>

#include <llvm/ADT/StringRef.h>

#include "emulator/fault.h"
#include "emulator/operands.h"
#include "support/text.h"

namespace wavehone::emulator::matrix {
namespace {

using ir::Role;

constexpr Element floats(FloatFormat format) { return {.bits = format.bits(), .format = format}; }

struct NamedElement {
  std::string_view name;
  Element element;
  isa::Architectures targets = isa::on::all;
};

/// The first matching row wins.
constexpr std::array named_elements = std::to_array<NamedElement>({
    {"F64", floats(float64)},
    {"F32", floats(float32)},
    {"XF32", {.bits = 32, .format = float32, .ignored_bits = 13}},
    {"F16", floats(float16)},
    {"BF16", floats(bfloat16)},
    {"FP8", floats(fp8_fnuz), isa::Architecture::gfx942},
    {"BF8", floats(bf8_fnuz), isa::Architecture::gfx942},
    {"FP8", floats(fp8)},
    {"BF8", floats(bf8)},
    {"F4", floats(fp4)},
    {"I32", {.bits = 32}},
    {"I8", {.bits = 8}},
    {"IU8", {.bits = 8, .is_signed = false}},
    {"IU4", {.bits = 4, .is_signed = false}},
});

std::optional<Element> element_named(std::string_view name, const isa::Target& target) {
  const auto* row = std::ranges::find_if(named_elements, [&](const NamedElement& each) {
    return each.name == name && target.is(each.targets);
  });
  return row != named_elements.end() ? std::optional(row->element) : std::nullopt;
}

Element element_numbered(std::int64_t field) {
  constexpr std::array formats = {fp8, bf8, fp6, bf6, fp4};
  if (field >= std::ssize(formats)) fault("names the format {}, which is reserved", field);
  return floats(formats.at(static_cast<std::size_t>(field)));
}

/// Consumes a number and the separator after it. Returns 0 if there is no number.
unsigned take_number(llvm::StringRef& text, llvm::StringRef separator) {
  unsigned number = 0;
  if (!text.consumeInteger(10, number)) text.consume_front(separator);
  return number;
}

/// `types` is the end of the name: "F16", "FP8_BF8", "BF16_1K".
bool read_factors(Shape& shape, std::string_view types, const ir::Instruction& instruction,
                  const isa::Target& target) {
  shape.has_format_fields = types == "F8F6F4";
  if (shape.has_format_fields) {
    const bool is_mfma = shape.family == Family::mfma;
    const llvm::SmallVector<unsigned> fields = unnamed_fields(instruction);
    shape.a = element_numbered(is_mfma ? instruction.field(Role::cbsz) : fields[0]);
    shape.b = element_numbered(is_mfma ? instruction.field(Role::blgp) : fields[1]);
    return true;
  }
  const std::vector<std::string_view> names = split(types, '_');
  const auto first = names.empty() ? std::nullopt : element_named(names.front(), target);
  if (!first) return false;
  shape.a = *first;
  shape.b = element_named(names.back(), target).value_or(*first);
  // With integers, WMMA's negation bits say which factors have a sign.
  shape.a.is_signed |= (instruction.field(Role::src0_modifiers) & 1) != 0;
  shape.b.is_signed |= (instruction.field(Role::src1_modifiers) & 1) != 0;
  return true;
}

Family family_of(const isa::Target& target) {
  if (target.is(isa::on::cdna)) return Family::mfma;
  if (target.is(isa::on::gfx12_5)) return Family::wmma_gfx1250;
  return target.is(isa::on::gfx11) ? Family::wmma_gfx11 : Family::wmma_gfx12;
}

/// LLVM also decodes gfx12's shorter shapes, which gfx1250 lacks. Sparse shapes are not modelled.
bool is_modelled_on_gfx1250(const Shape& shape) {
  return !shape.is_sparse && (shape.a.bits == 32 || shape.a.bits * shape.k >= 512);
}

}  // namespace

// LLVM's names read "V_MFMA_F32_32X32X8F16", "V_MFMA_SCALE_F32_16X16X128_F8F6F4" or
// "V_SWMMAC_F32_16X16X32_FP8_BF8". They leave out the number of blocks.
std::optional<Shape> shape_of(const ir::Instruction& instruction, const isa::Target& target) {
  const std::string_view name = operation_name(instruction);
  const std::vector<std::string_view> words = split(name, '_');
  if (words.size() < 4 || !has_word("MFMA SMFMAC WMMA SWMMAC", words[1])) return {};
  const std::size_t result_word = words[2].starts_with("SCALE") ? 3 : 2;
  const bool narrows = words[result_word] == "BF16F32";
  const std::optional<Element> result =
      element_named(narrows ? "BF16" : words[result_word], target);
  if (!result) return {};

  Shape shape{.family = family_of(target),
              .lanes = target.wave_size,
              .blocks = 1,
              .c = narrows ? floats(float32) : *result,
              .d = *result,
              .is_sparse = words[1].starts_with('S')};
  llvm::StringRef rest = std::string_view(words.at(result_word + 1).begin(), name.end());
  shape.m = take_number(rest, "X");
  shape.n = take_number(rest, "X");
  shape.k = take_number(rest, "_");
  if (shape.m * shape.n * shape.k == 0 || !read_factors(shape, rest, instruction, target))
    return {};
  if (shape.family == Family::wmma_gfx1250 && !is_modelled_on_gfx1250(shape)) return {};

  if (shape.family == Family::mfma) {
    const unsigned result_bits = instruction.operands[0].reg().dwords() * 32 * shape.lanes;
    shape.blocks = result_bits / (shape.m * shape.n * shape.d.bits);
  } else if (shape.family == Family::wmma_gfx11) {
    shape.blocks = shape.lanes / shape.n;
    shape.m /= shape.blocks;
  }
  return shape;
}

}  // namespace wavehone::emulator::matrix
