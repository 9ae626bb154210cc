// The hazards of MFMA, SMFMAC and dot instructions, and of AGPR copies.
#include <array>

#include "hazards/backward_search.h"
#include "hazards/rules/downgrades.h"
#include "hazards/rules/matchers.h"
#include "hazards/rules/matrix_windows.h"
#include "hazards/rules/table.h"

namespace wavehone::hazards {
namespace {

using namespace isa::on;
using enum Kind;
using isa::MatrixClass;
namespace named = mc::named;

constexpr unsigned longest = 20;
constexpr isa::Kinds memory{vmem, lds, exp};

template <MatrixUse use>
unsigned after_mfma(const Pair& pair) {
  return matrix_wait_states(*pair.producer.opcode->matrix, use, pair.target);
}

/// An accumulator that is reused exactly is forwarded, unless the MFMA has too few passes.
unsigned accumulator_distance(const Pair& pair) {
  const isa::Matrix& first = *pair.producer.opcode->matrix;
  const isa::Matrix& second = *pair.consumer.opcode->matrix;
  if (pair.produced == pair.consumed) {
    const auto is_short_dgemm = [](const isa::Matrix& each) {
      return each.kind == MatrixClass::dgemm && each.passes == 4;
    };
    if (is_short_dgemm(first) && is_short_dgemm(second)) return 4;
    return pair.target.is(cdna3_up) && first.passes == 2 ? 2 : 0;
  }
  const MatrixUse use = second.kind == MatrixClass::xdl     ? MatrixUse::overlapping_xdl
                        : second.kind == MatrixClass::dgemm ? MatrixUse::overlapping_dgemm
                                                            : MatrixUse::overlapping_other;
  return matrix_wait_states(first, use, pair.target);
}

/// The wait that the two would need if the accumulator were not forwarded.
unsigned mixed_chain_distance(const Pair& pair) {
  const bool is_mixed = pair.produced == pair.consumed &&
                        pair.producer.opcode->operation != pair.consumer.opcode->operation;
  return is_mixed ? after_mfma<MatrixUse::overlapping_xdl>(pair) : 0;
}

/// The manuals promise forwarding only between MFMAs of equally many passes.
unsigned uneven_chain_distance(const Pair& pair) {
  const bool is_uneven =
      pair.producer.opcode->matrix->passes != pair.consumer.opcode->matrix->passes;
  return is_uneven ? mixed_chain_distance(pair) : 0;
}

unsigned sgemm_to_xdl_distance(const Pair& pair) {
  const bool applies = pair.produced != pair.consumed &&
                       pair.producer.opcode->matrix->kind == MatrixClass::other &&
                       pair.consumer.opcode->matrix->kind == MatrixClass::xdl;
  return applies ? after_mfma<MatrixUse::overlapping_other>(pair) : 0;
}

bool is_long_dgemm(const Pair& pair) { return pair.producer.opcode->matrix->passes == 16; }

bool is_other_dot(const Pair& pair) { return pair.producer.opcode != pair.consumer.opcode; }

/// A chain of one dot opcode forwards its sum.
unsigned dot_read_distance(const Pair& pair) {
  if (is_other_dot(pair)) return 3;
  for (const mc::Register factor : registers_of(pair.consumer, uses(dot, OperandClass::factors))) {
    if (factor.overlaps(pair.produced)) return 3;
  }
  return 0;
}
unsigned dot_write_distance(const Pair& pair) { return is_other_dot(pair) ? 3 : 0; }

/// The hardware keeps two wait states between a VALU write and a memory instruction that reads it.
/// That interlock fails if an instruction of the kinds `between` is in the gap.
std::optional<Finding> find_triple(const CodeView& code, ir::Position consumer,
                                   const Matcher& write, isa::Kinds between) {
  constexpr unsigned needed = 2;
  const Registers sources = registers_of(code[consumer], reads(memory, write.banks));
  std::optional<Finding> worst;
  walk_back(
      code, consumer, std::pair(0U, false), [&](std::pair<unsigned, bool>& state, ir::Position at) {
        auto& [distance, has_between] = state;
        const ir::Instruction& instruction = code[at];
        has_between = has_between || is(instruction, between);
        for (const mc::Register source : sources) {
          if (!has_between || !matches(write, *instruction.opcode) || !instruction.writes(source))
            continue;
          if (!worst || distance < worst->found)
            worst = {.producer = at, .shared = source, .found = distance, .needed = needed};
        }
        distance += instruction.wait_states();
        return distance < needed;
      });
  return worst;
}

std::optional<Finding> find_dgemm_between(const CodeView& code, ir::Position consumer) {
  return find_triple(code, consumer, writes(valu, vector_banks), dgemm);
}

std::optional<Finding> find_copy_between(const CodeView& code, ir::Position consumer) {
  constexpr isa::Kinds copies{accumulator_read, accumulator_write};
  return find_triple(code, consumer, but_not(copies | mfma, writes(valu, Bank::vgpr)), copies);
}

constexpr std::string_view cdna1_manual = "CDNA ISA, 7.2";
constexpr std::string_view cdna_manual = "CDNA2 ISA, 7.2; CDNA3 ISA, 7.5; CDNA4 ISA, 7.6";

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "mfma-to-valu", .summary = "a VALU instruction reads an MFMA's result",
     .targets = cdna, .pedantic = Pedantic::if_downgraded, .producer = uses(mfma, OperandClass::results), .consumer = but_not(mfma, reads(valu, vector_banks)),
     .wait_states = longest, .distance = after_mfma<MatrixUse::valu_read>, .downgrade_if = may_have_matrix_result, .source = cdna_manual,
     .evidence = "the manual's table; AITER reads early by the thousand where other work may stall the reader, and Tensile does not"},
    {.name = "mfma-to-memory", .summary = "a memory or export instruction reads an MFMA's result",
     .targets = cdna2_up, .producer = uses(mfma, OperandClass::results), .consumer = reads(memory, vector_banks),
     .wait_states = longest, .distance = after_mfma<MatrixUse::memory_read>, .source = cdna_manual},
    {.name = "mfma-result-overwritten", .summary = "a VALU instruction or a load overwrites an MFMA's result",
     .targets = cdna, .pedantic = Pedantic::if_downgraded, .producer = uses(mfma, OperandClass::results), .consumer = but_not(mfma, uses(memory | valu, OperandClass::results, vector_banks)),
     .wait_states = longest, .distance = after_mfma<MatrixUse::overwrite>, .downgrade_if = may_have_matrix_result, .source = cdna_manual,
     .evidence = "the manual's table; very few AITER kernels overwrite early, and Tensile does not"},
    {.name = "dgemm-result-overwritten", .summary = "a VALU instruction overwrites a 16-pass DGEMM's result; the manual asks for more than LLVM's 11",
     .targets = gfx950, .severity = Severity::warning,
     .producer = uses(dgemm, OperandClass::results), .consumer = but_not(mfma, uses(valu, OperandClass::results, vector_banks)),
     .when = is_long_dgemm, .wait_states = 19, .source = "CDNA4 ISA, 7.6"},
    {.name = "mfma-srcc-overwritten", .summary = "a VALU instruction overwrites an MFMA's srcC",
     .targets = cdna, .producer = uses(mfma, OperandClass::accumulator), .consumer = but_not(mfma, uses(valu, OperandClass::results, vector_banks)),
     .wait_states = 15, .distance = after_mfma<MatrixUse::accumulator_overwrite>, .source = cdna_manual},
    {.name = "mfma-srcc-loaded", .summary = "a load overwrites an MFMA's srcC; only LLVM asks for the wait",
     .targets = cdna2_up, .severity = Severity::warning, .pedantic = Pedantic::always,
     .producer = uses(mfma, OperandClass::accumulator), .consumer = uses(memory, OperandClass::results, vector_banks),
     .wait_states = 15, .distance = after_mfma<MatrixUse::accumulator_overwrite>, .source = llvm_recognizer,
     .evidence = "the manual's row is about VALU writes"},
    {.name = "mfma-to-srcab", .summary = "an MFMA's result is another's srcA, srcB, index or scale",
     .targets = cdna, .producer = uses(mfma, OperandClass::results), .consumer = uses(mfma, OperandClass::factors),
     .wait_states = longest, .distance = after_mfma<MatrixUse::factor>, .source = cdna_manual},
    {.name = "mfma-to-srcc", .summary = "an MFMA's result is, or overlaps, another's srcC",
     .targets = cdna, .producer = uses(mfma, OperandClass::results), .consumer = uses(mfma, OperandClass::accumulator),
     .wait_states = 18, .distance = accumulator_distance, .source = cdna_manual},
    {.name = "sgemm-to-xdl", .summary = "an F32 MFMA's result overlaps an XDL MFMA's srcC; only the manual asks for the wait",
     .targets = gfx942, .severity = Severity::warning,
     .producer = uses(mfma, OperandClass::results), .consumer = uses(mfma, OperandClass::accumulator),
     .wait_states = 16, .distance = sgemm_to_xdl_distance, .source = "CDNA3 ISA, 7.5"},
    {.name = "mfma-mixed-chain", .summary = "MFMAs with different pass counts are chained through one accumulator",
     .targets = {gfx908, gfx90a, gfx942}, .severity = Severity::warning,
     .producer = uses(mfma, OperandClass::results), .consumer = uses(mfma, OperandClass::accumulator),
     .wait_states = 17, .distance = uneven_chain_distance, .report_only = true, .source = "CDNA ISA, 7.2; CDNA3 ISA, 7.5"},
    {.name = "mfma-mixed-chain", .summary = "two different MFMA opcodes are chained through one accumulator",
     .targets = gfx950, .severity = Severity::warning,
     .producer = uses(mfma, OperandClass::results), .consumer = uses(mfma, OperandClass::accumulator),
     .wait_states = 18, .distance = mixed_chain_distance, .report_only = true, .source = "llvm-project pull 218363"},

    {.name = "valu-to-mfma", .summary = "an MFMA or v_accvgpr_write reads a VGPR that a VALU instruction wrote",
     .targets = gfx908, .producer = writes({valu, inline_assembly}, Bank::vgpr), .consumer = reads({mfma, accumulator_write}, Bank::vgpr),
     .wait_states = 2, .source = cdna1_manual},
    {.name = "valu-to-mfma", .summary = "an MFMA reads a register that a VALU instruction wrote",
     .targets = cdna2_up, .pedantic = Pedantic::if_downgraded, .producer = but_not({mfma, dot}, writes(valu, vector_banks)), .consumer = reads(mfma, vector_banks),
     .wait_states = 2, .downgrade_if = is_one_short_after_work, .source = cdna_manual,
     .evidence = "the manual asks for 2; AITER and Tensile sometimes have 1 if that is not an s_nop"},
    {.name = "exec-to-mfma", .summary = "an MFMA or v_accvgpr_write follows a VALU write of EXEC",
     .targets = gfx908, .producer = writes({valu, inline_assembly}, named::exec), .consumer = relies_on({mfma, accumulator_write}, named::exec),
     .wait_states = 4, .source = cdna1_manual},
    {.name = "exec-to-mfma", .summary = "an MFMA follows a VALU write of EXEC",
     .targets = cdna2_up, .producer = writes(valu, named::exec), .consumer = relies_on(mfma, named::exec),
     .wait_states = 4, .source = cdna_manual},

    {.name = "accvgpr-write-to-srcc", .summary = "an MFMA's srcC comes from v_accvgpr_write",
     .targets = gfx908, .producer = uses(accumulator_write, OperandClass::results), .consumer = uses(mfma, OperandClass::accumulator),
     .wait_states = 1, .source = cdna1_manual},
    {.name = "accvgpr-write-to-use", .summary = "srcA, srcB or another AGPR copy uses what v_accvgpr_write wrote",
     .targets = gfx908, .producer = uses(accumulator_write, OperandClass::results), .consumer = uses({mfma, accumulator_read}, OperandClass::factors, Bank::agpr),
     .wait_states = 3, .source = cdna1_manual},
    {.name = "accvgpr-write-twice", .summary = "v_accvgpr_write overwrites what another wrote; only LLVM asks for the wait",
     .targets = gfx908, .severity = Severity::warning, .pedantic = Pedantic::always,
     .producer = uses(accumulator_write, OperandClass::results), .consumer = uses(accumulator_write, OperandClass::results),
     .wait_states = 3, .source = llvm_recognizer},
    {.name = "accvgpr-read-to-memory", .summary = "a memory instruction reads what v_accvgpr_read wrote",
     .targets = gfx908, .producer = uses(accumulator_read, OperandClass::results), .consumer = reads({vmem, lds}, Bank::vgpr),
     .wait_states = 2, .source = llvm_recognizer},
    {.name = "accvgpr-between", .summary = "an AGPR copy stands between a VALU write and a memory instruction that reads it",
     .targets = gfx908, .producer = any_of({accumulator_read, accumulator_write}), .consumer = any_of({vmem, lds}),
     .wait_states = 2, .find = find_copy_between, .source = llvm_recognizer},

    {.name = "dot-to-read", .summary = "a dot product is read, other than as the sum of the same opcode",
     .targets = cdna2_up, .producer = uses(dot, OperandClass::results), .consumer = but_not(mfma, reads(memory | valu, vector_banks)),
     .wait_states = 3, .distance = dot_read_distance, .source = cdna_manual},
    {.name = "dot-result-overwritten", .summary = "a dot product is overwritten by another opcode",
     .targets = cdna2_up, .producer = uses(dot, OperandClass::results), .consumer = but_not(mfma, uses(memory | valu, OperandClass::results, vector_banks)),
     .wait_states = 3, .distance = dot_write_distance, .source = cdna_manual},
    {.name = "dgemm-to-fma64", .summary = "a 64-bit FMA follows a DGEMM",
     .targets = cdna2_up, .producer = any_of(dgemm), .consumer = any_of(fma64),
     .wait_states = 2, .source = llvm_recognizer},
    {.name = "dgemm-between", .summary = "a DGEMM stands between a VALU write and a memory instruction that reads it",
     .targets = gfx90a, .producer = any_of(dgemm), .consumer = any_of({vmem, lds}),
     .wait_states = 2, .find = find_dgemm_between, .source = llvm_recognizer},
});
// clang-format on

}  // namespace

std::span<const Rule> matrix_rules() { return table; }

}  // namespace wavehone::hazards
