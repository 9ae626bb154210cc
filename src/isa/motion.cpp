#include "isa/motion.h"

#include <array>

#include "isa/names.h"

namespace wavehone::isa {
namespace {

constexpr std::array unpacked_forms = std::to_array<NameRow<std::string_view>>({
    {"V_ADD_F32_e64", "V_PK_ADD_F32"},
    {"V_MUL_F32_e64", "V_PK_MUL_F32"},
    {"V_FMA_F32_e64", "V_PK_FMA_F32"},
});

}  // namespace

bool is_sleep(const Opcode& opcode) {
  return opcode.has(Trait::is_fence) && has_word("S_SLEEP S_SLEEP_VAR S_WAKEUP", opcode.operation);
}

bool is_plain_barrier(const Opcode& opcode) {
  return opcode.has(Trait::is_fence) &&
         has_word("S_BARRIER S_BARRIER_SIGNAL_IMM S_BARRIER_WAIT", opcode.operation);
}

bool is_dual_issue(const Opcode& opcode) { return opcode.name.starts_with("V_DUAL_"); }

const Opcode* unpacked_form(const Opcode& opcode, const InstructionSet& set) {
  return opcode.has(Trait::is_packed_f32) ? set.find(look_up(unpacked_forms, opcode.operation))
                                          : nullptr;
}

}  // namespace wavehone::isa
