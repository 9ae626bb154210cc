// One instruction's row of the tables, for people.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "isa/target.h"

namespace wavehone::driver {

struct OperandRule {
  std::string name;     ///< "src0"
  std::string access;   ///< "reads", "writes" or "updates"
  std::string accepts;  ///< "VGPR, SGPR or inline constant"
  std::string notes;    ///< "f32", "same as vdst"

  friend bool operator==(const OperandRule&, const OperandRule&) = default;
};

struct EncodingRow {
  std::string format;                ///< "VOP2", "VOP3 with DPP"
  unsigned size = 0;                 ///< in bytes, without an optional literal
  std::vector<std::string> opcodes;  ///< LLVM's names; several differ in widths only
  std::vector<OperandRule> operands;
  std::vector<std::string> modifiers;
  std::vector<std::string> implicit_reads;
  std::vector<std::string> implicit_writes;

  friend bool operator==(const EncodingRow&, const EncodingRow&) = default;
};

struct RelatedForm {
  std::string relation;  ///< "short", "commuted", "AK"
  std::string mnemonic;
  std::string opcode;  ///< LLVM's name

  friend bool operator==(const RelatedForm&, const RelatedForm&) = default;
};

struct MatrixRow {
  std::string shape;  ///< "32x32x8", as M, N and K
  unsigned blocks = 0;
  unsigned passes = 0;
  unsigned max_passes = 0;  ///< more than `passes` where the inputs' formats decide
  std::string kind;         ///< "XDL", "DGEMM" or "other"
  bool is_sparse = false;

  friend bool operator==(const MatrixRow&, const MatrixRow&) = default;
};

/// A rule in which the instruction can stand, on either side.
struct HazardRow {
  std::string rule;
  std::string summary;
  std::vector<isa::Target> targets;  ///< those of the explanation's that have it

  friend bool operator==(const HazardRow&, const HazardRow&) = default;
};

struct Explanation {
  std::string mnemonic;  ///< as the targets spell it, without an encoding's suffix
  std::vector<isa::Target> targets;
  std::vector<EncodingRow> encodings;
  std::vector<std::string> rules;
  std::vector<RelatedForm> forms;
  std::optional<MatrixRow> matrix;
  std::vector<HazardRow> hazards;

  friend bool operator==(const Explanation&, const Explanation&) = default;
};

/// The instruction on those of `targets` that have it; targets that agree share an explanation.
/// Takes assembly's names in any case, with or without an encoding's suffix, and MIR's.
/// If none has it, throws an `Error` that names the targets that do, or else near names.
std::vector<Explanation> explain(std::string_view mnemonic, std::span<const isa::Target> targets);

std::string to_text(const std::vector<Explanation>& explanations);
nlohmann::ordered_json to_json(const std::vector<Explanation>& explanations);

}  // namespace wavehone::driver
