#include "ir/frame.h"

namespace wavehone::ir {

bool is_frame_index(const Operand& operand, const Function& function) {
  if (!function.is_mir() || !operand.is_opaque() || operand.number() < 0) return false;
  const std::string& text = function.symbolic.symbols[static_cast<std::size_t>(operand.number())];
  return text.starts_with("%stack.") || text.starts_with("%fixed-stack.");
}

bool is_scratch_descriptor(const Operand& operand, const Function& function) {
  const std::string_view name = function.symbolic.setup;
  const auto descriptor = name.starts_with('$') ? mc::parse_register(name.substr(1)) : std::nullopt;
  return descriptor && operand.is(*descriptor);
}

}  // namespace wavehone::ir
