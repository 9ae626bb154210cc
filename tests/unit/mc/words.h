// Machine code, written as the manuals show it.
#pragma once

#include <initializer_list>

#include "isa/instruction_set.h"

namespace wavehone {

inline Bytes words(std::initializer_list<std::uint32_t> dwords) {
  Bytes code;
  for (const std::uint32_t dword : dwords) append(code, dword);
  return code;
}

inline const isa::InstructionSet& set_of(std::string_view chip) {
  return isa::InstructionSet::of(isa::Target::of(isa::require_chip(chip)));
}

}  // namespace wavehone
