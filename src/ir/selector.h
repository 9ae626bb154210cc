// The one place that knows which encodings are legal.
#pragma once

#include <optional>
#include <vector>

#include "ir/alu.h"
#include "ir/module.h"

namespace wavehone::ir {

/// Every legal instruction of `function`'s target that does what `alu` says. Those that keep the
/// order of the sources come first.
std::vector<Instruction> encodings(const Alu& alu, const Function& function);

/// The first of the smallest `encodings`.
std::optional<Instruction> smallest_encoding(const Alu& alu, const Function& function);

/// An image instruction whose separate addresses are neighbours, with one tuple in their place.
std::optional<Instruction> contiguous_encoding(const Instruction& image, const Function& function);

/// Whether the hardware can run `instruction`, of any kind, with these operands.
bool is_legal(const Instruction& instruction, const Function& function);

}  // namespace wavehone::ir
