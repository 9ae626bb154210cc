// LLVM's register classes: the sets of registers that an operand may name.
#pragma once

#include <optional>
#include <string_view>

#include "mc/instr_desc.h"
#include "support/enum_set.h"

namespace wavehone::mc {

struct RegisterClass {
  std::string_view name;
  unsigned halves = 0;
  EnumSet<Bank> banks;
};

RegisterClass describe(ClassId id);

/// By name, in either case.
std::optional<ClassId> find_class(std::string_view name);

/// Checks bank, width, alignment and range at once.
bool contains(ClassId id, Register physical);

/// Whether `part` of every register in `whole` is in `id`. `part` counts from the register's start.
bool contains_part(ClassId id, ClassId whole, Register part);

/// The largest class inside `whole` that a virtual register can have, and whose `part` is in `id`.
std::optional<ClassId> narrow(ClassId whole, Register part, ClassId id);

/// The class of AGPRs with the width and alignment of a class of VGPRs, or the other way round.
std::optional<ClassId> class_in_other_bank(ClassId id);

/// A register of the class, from the VGPRs where it has them.
std::optional<Register> example_of(ClassId id);

}  // namespace wavehone::mc
