// The vector ALU: selects an instruction's handler.
#include <cctype>

#include "emulator/fast_path.h"
#include "emulator/operands.h"
#include "emulator/vector/decode_operands.h"
#include "emulator/vector/whole_wave.h"

namespace wavehone::emulator {
namespace {

/// Without "V_". LLVM names some DPP8 opcodes twice over: "V_ADD_NC_I16V_ADD_I16".
std::string_view short_name(const ir::Instruction& instruction) {
  const std::string_view name = operation_name(instruction).substr(2);
  for (std::size_t at = 1; at < name.size(); ++at) {
    if (name[at] == 'V' && std::isdigit(name[at - 1]) != 0) return name.substr(0, at);
  }
  return name;
}

/// Bits that LLVM's decoder drops may be an OP_SEL that the hardware obeys. The exception is the
/// destination field of `v_cmpx`, which the hardware ignores and compilers fill differently.
bool has_undecoded_bits(const ir::Instruction& instruction, std::string_view name) {
  return instruction.is_pinned && (!name.starts_with("CMPX") || name.ends_with("16"));
}

}  // namespace

Implementations vector_alu_implementations(const ir::Instruction& instruction,
                                           const isa::Target& target, HostSimd level) {
  const std::string_view name = short_name(instruction);
  if (Handler exchange = vector::prepare_cross_lane(instruction, name)) return {exchange};
  if (Handler block = vector::prepare_block_conversion(instruction, name)) return {block};
  std::vector<vector::DecodedOp> ops = name.starts_with("DUAL_")
                                           ? vector::decode_vopd(instruction, target)
                                           : vector::decode_operands(instruction, target, name);
  if (ops.empty()) return {};
  if (has_undecoded_bits(instruction, name))
    fault("sets bits that LLVM's decoder has no operand for");
  FastPath fast = vector::prepare_whole_wave(ops, level);
  return {[all = std::move(ops)](Wave& wave) { vector::run(all, wave); }, std::move(fast)};
}

Handler prepare_vector_alu(const ir::Instruction& instruction, const isa::Target& target) {
  return fast_path_first(vector_alu_implementations(instruction, target, best_host_simd()));
}

}  // namespace wavehone::emulator
