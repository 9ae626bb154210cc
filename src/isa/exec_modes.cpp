#include "isa/exec_modes.h"

#include <array>

#include "isa/names.h"

namespace wavehone::isa {
namespace {

constexpr std::array markers = std::to_array<NameRow<ExecMode>>({
    {ExecMode::whole_quad, "WQM"},
    {ExecMode::strict_whole_quad, "STRICT_WQM"},
    {ExecMode::whole_wave, "STRICT_WWM"},
});

/// The program's own lanes enter whole-wave code through these.
constexpr std::string_view mode_entries = "V_SET_INACTIVE_B32";

}  // namespace

ExecMode mode_demanded_by(const Opcode& opcode) { return look_up(markers, opcode.name); }

bool passes_mode_on(const Opcode& opcode) {
  if (opcode.generic != Generic::none) return true;
  return opcode.kinds.has({Kind::valu, Kind::salu}) && !opcode.may_load && !opcode.may_store &&
         !opcode.has_side_effects && !has_word(mode_entries, opcode.name);
}

}  // namespace wavehone::isa
