// Compares how the functions of two code objects lead to each other.
#include <algorithm>

#include <fmt/core.h>

#include "formats/compare/differences.h"
#include "ir/encoding/layout.h"

namespace wavehone::formats {
namespace {

using ir::Block;

/// The code that control reaches from `place`, through any padding. Nothing if it meets
/// `s_code_end` or the end of the section, as unreachable code from compilers does.
std::optional<std::string> fallthrough_target(ObjectView& object, ElfPlace place) {
  const ByteView code = object.file.sections[place.section].contents;
  unsigned zeros = 0;  // these are instructions too
  while (const ir::Function* function = object.function_at(place)) {
    const Block& block = block_at(*function, static_cast<std::int64_t>(place.offset));
    if (block.kind != Block::Kind::padding) {
      return object.name_of(place) + (zeros == 0 ? "" : fmt::format(" after {} zeros", zeros));
    }
    for (; place.offset < block.source.end(); place.offset += 4) {
      const auto word = load<std::uint32_t>(code, place.offset - place.offset % 4);
      if (word == ir::s_code_end) return {};
      zeros += word == 0 ? 1 : 0;
    }
  }
  return {};
}

Properties fallthrough_properties(ObjectView& object) {
  Properties properties;
  const auto add = [&](const ir::Function& function, std::string_view how, ElfPlace place) {
    const std::string subject =
        fmt::format("the code that '{}' {} into", object.function_name(function), how);
    if (const std::optional<std::string> landing = fallthrough_target(object, place))
      properties.try_emplace(subject, *landing);
  };
  for (const ir::Function& function : object.module.functions) {
    const auto last = std::ranges::find(function.blocks.rbegin(), function.blocks.rend(),
                                        Block::Kind::code, &Block::kind);
    if (last == function.blocks.rend()) {
      if (function.name != object.file.sections[function.section].name)
        add(function, "runs", {function.section, function.blocks.front().source.offset});
    } else if (!ends_flow(last->instructions.back())) {
      add(function, "runs", {function.section, last->source.end()});
    }
  }
  for (const ir::Section& section : object.module.sections) {
    for (const ir::Fixup& reference : section.references) {
      const ElfPlace target{section.index, static_cast<std::uint64_t>(reference.target)};
      const ir::Function* home = object.function_at({section.index, reference.holder});
      const ir::Function* landing = object.function_at(target);
      if (reference.kind == ir::Fixup::Kind::branch && landing != nullptr &&
          (landing != home || block_at(*home, reference.target).kind == Block::Kind::padding)) {
        add(*home, fmt::format("branches, towards {},", object.name_of(target)), target);
      }
    }
  }
  return properties;
}

/// A function's symbolic operands are built while its section is lifted, so they name the places in
/// other sections only roughly.
Properties pointer_properties(ObjectView& object) {
  Properties properties;
  const ir::Function* previous = nullptr;
  unsigned number = 0;
  for (const auto& [holder, target] : object.pointers) {
    const ir::Function* home = object.function_at(holder);
    number = std::exchange(previous, home) == home ? number + 1 : 1;
    const bool is_in_other_code =
        target.section != holder.section && object.file.sections[target.section].is_code();
    if (home != nullptr && (is_in_other_code || object.is_ambiguous(target))) {
      properties[fmt::format("the target of address {} in '{}'", number,
                             object.function_name(*home))] = object.name_of(target);
    }
  }
  return properties;
}

/// The section's bytes without PC-relative offsets, which the prover compares by their targets.
Bytes bytes_without_distances(const ObjectView& object, const ir::Section& section) {
  Bytes bytes = object.unrelocated_bytes({section.index, 0}, section.contents.size());
  for (const ir::Function& function : functions_in(object.module, section.index)) {
    function.for_each_position([&](ir::Position at) {
      const ir::Instruction& instruction = function[at];
      const isa::Control control = instruction.opcode->control;
      if (control == isa::Control::jump || control == isa::Control::conditional_jump ||
          control == isa::Control::call) {
        store<std::uint16_t>(bytes, instruction.source.offset, 0);
      } else if (instruction.size == 8 &&
                 function.symbolic.targets.contains(instruction.source.offset)) {
        store<std::uint32_t>(bytes, instruction.source.offset + 4, 0);
      }
    });
  }
  return bytes;
}

/// The lifter freezes every function of a section if a jump may land anywhere in it.
Properties unfollowed_properties(const ObjectView& object, bool are_linked) {
  const auto is_frozen = [](const ir::Function& each) { return !each.skip_reason.empty(); };
  Properties properties;
  for (const ir::Section& section : object.module.sections) {
    const std::span<const ir::Function> functions = functions_in(object.module, section.index);
    if (!std::ranges::all_of(functions, is_frozen)) continue;
    const std::string& name = object.section_name(section.index);
    std::string& layout =
        properties[fmt::format("the layout of {}, whose code is not followed,", name)];
    layout = bytes_without_distances(object, section);
    for (const ir::Function& function : functions)
      layout += fmt::format("{}@{}", function.name, function.blocks.front().source.offset);
    // Such code may reach other sections by distances that only the linker knew.
    for (const ElfSection& other :
         are_linked ? object.file.sections : std::span<const ElfSection>()) {
      if (is_program_data(other) || other.is_code())
        layout += fmt::format("{}@{}", other.name, other.address - section.address);
    }
  }
  return properties;
}

}  // namespace

Difference different_code_layout(ObjectView& first, ObjectView& second) {
  if (auto found = first_difference(fallthrough_properties(first), fallthrough_properties(second),
                                    Required::all_of_first)) {
    return found;
  }
  if (auto found = first_difference(pointer_properties(first), pointer_properties(second)))
    return found;
  const bool are_linked = !first.file.is_relocatable && !second.file.is_relocatable;
  return first_difference(unfollowed_properties(first, are_linked),
                          unfollowed_properties(second, are_linked));
}

}  // namespace wavehone::formats
