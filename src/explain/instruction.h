// `explain MNEMONIC`: an instruction's encodings, related forms and hazards, as data.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "isa/target.h"
#include "support/llvm.h"

namespace wavehone::explain {

struct OperandRow {
  std::string name;     ///< "src0"
  std::string access;   ///< "reads", "writes" or "updates"
  std::string accepts;  ///< "VGPR, SGPR or inline constant"
  std::string notes;    ///< "f32", "same as vdst"

  bool operator==(const OperandRow&) const = default;
};

struct EncodingRow {
  std::string format;                ///< "VOP2", "VOP3 with DPP"
  unsigned size = 0;                 ///< in bytes, without an optional literal
  std::vector<std::string> opcodes;  ///< LLVM's names; several differ in widths only
  std::vector<OperandRow> operands;
  std::vector<std::string> modifiers;
  SmallVector<std::string> implicit_reads;
  SmallVector<std::string> implicit_writes;

  bool operator==(const EncodingRow&) const = default;
};

struct RelatedForm {
  std::string relation;  ///< "short", "commuted", "AK"
  std::string mnemonic;
  std::string opcode;  ///< LLVM's name

  bool operator==(const RelatedForm&) const = default;
};

struct MatrixRow {
  std::string shape;  ///< "32x32x8", as M, N and K
  unsigned blocks = 0;
  unsigned passes = 0;
  unsigned max_passes = 0;  ///< more than `passes` where the inputs' formats decide
  std::string kind;         ///< "XDL", "DGEMM" or "other"
  bool is_sparse = false;

  bool operator==(const MatrixRow&) const = default;
};

/// A hazard rule in which the instruction can be the producer or the consumer.
struct HazardRow {
  std::string_view summary;
  std::vector<std::string> targets;  ///< the description's targets that have the rule
};

struct InstructionDescription {
  std::string mnemonic;  ///< as the targets spell it, without an encoding's suffix
  std::vector<EncodingRow> encodings;
  std::vector<std::string> constraints;
  std::vector<RelatedForm> forms;
  std::optional<MatrixRow> matrix;
  std::vector<std::string> targets;               ///< the targets that agree on all of the above
  std::map<std::string_view, HazardRow> hazards;  ///< by rule name
};

/// Describes the instruction on each of `targets` that has it; targets that agree share a
/// description. `name` is a mnemonic in any case, with or without an encoding's suffix, or a MIR
/// opcode. If no target has the instruction, throws an `Error` that lists other targets or similar
/// names.
std::vector<InstructionDescription> describe_instruction(std::string_view name,
                                                         std::span<const isa::Target> targets);

}  // namespace wavehone::explain
