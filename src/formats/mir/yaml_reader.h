// The YAML around MIR functions, and what the embedded IR says of their targets.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/mir/register_limits.h"
#include "ir/module.h"
#include "support/diagnostic.h"

namespace wavehone::formats::mir {

// Every `std::string_view` in this folder is a part of the file's text, and so has a place in it.

struct DeclaredRegister {
  std::string_view id;
  std::string_view class_name;
};

struct FunctionDocument {
  std::string name;
  std::string_view place;
  std::string_view body;
  std::vector<DeclaredRegister> registers;
  std::string cpu;  ///< empty if neither its attributes nor the triple name one
  std::string features;
  std::string scratch_descriptor;  ///< a register, with its "$"
  bool is_kernel = false;
  ir::FloatMode float_mode;
  RegisterAttributes register_attributes;
};

bool is_mir(std::string_view text);

/// Throws `Error` for malformed YAML.
std::vector<FunctionDocument> read_functions(std::string_view text);

/// Where `part` begins in `text`.
Location locate(std::string_view text, std::string_view part);

}  // namespace wavehone::formats::mir
