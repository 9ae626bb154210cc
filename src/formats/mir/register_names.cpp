#include "formats/mir/register_names.h"

#include "mc/register_classes.h"
#include "support/memoize.h"
#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

/// Nothing for a bank, which stands in for a class during instruction selection.
std::optional<mc::ClassId> class_named(std::string_view name) {
  return memoize(name, [&] {
    if (has_word("_ sgpr vgpr agpr vcc", name)) return std::optional<mc::ClassId>();
    const std::optional<mc::ClassId> found = mc::find_class(name);
    if (!found) throw SyntaxError{name, fmt::format("there is no register class '{}'", name)};
    return found;
  });
}

}  // namespace

RegisterReader::RegisterReader(std::span<const DeclaredRegister> declared, ir::Function& function,
                               Names& names)
    : function_(function), names_(names) {
  entries_.reserve(declared.size() + 1);
  names_.registers.reserve(declared.size() + 1);
  names_.class_places.reserve(2 * declared.size());
  for (const DeclaredRegister& each : declared) {
    if (!each.class_name.empty()) class_named(each.class_name);
    entry_for(each.id).declared = &each;
  }
}

std::uint32_t RegisterReader::read(const OperandSyntax& operand) {
  Entry& entry = entry_for(operand.value.substr(1));
  if (entry.id == 0) {
    entry.id = static_cast<std::uint32_t>(names_.registers.size());
    names_.registers.push_back({.name = operand.value, .is_declared = entry.declared != nullptr});
    function_.stage = ir::Stage::ssa_mir;
    function_.virtual_classes.resize(names_.registers.size());
    if (entry.declared != nullptr) set_class(entry.id, entry.declared->class_name);
  }
  set_class(entry.id, operand.class_name);
  if (!operand.suffix.empty() && !operand.suffix.starts_with("(tied-def"))
    names_.registers[entry.id].type = operand.suffix;
  return entry.id;
}

RegisterReader::Entry& RegisterReader::entry_for(std::string_view name) {
  const auto [entry, is_new] = entries_.try_emplace(name);
  if (is_new) {
    const std::int64_t number = parse_integer(name).value_or(0);
    if (std::in_range<std::uint32_t>(number))
      names_.next_number = std::max(names_.next_number, number + 1);
  }
  return entry->second;
}

void RegisterReader::set_class(std::uint32_t id, std::string_view name) {
  if (name.empty()) return;
  names_.class_places.emplace_back(id, name);
  if (std::exchange(names_.registers[id].class_name, name) == name) return;
  if (const std::optional<mc::ClassId> found = class_named(name))
    function_.virtual_classes[id] = found;
}

}  // namespace wavehone::formats::mir
