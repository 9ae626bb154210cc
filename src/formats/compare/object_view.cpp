#include "formats/compare/object_view.h"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>
#include <llvm/BinaryFormat/ELF.h>

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

template <typename Named>
std::vector<std::string> distinct_names(const std::vector<Named>& all) {
  std::unordered_map<std::string_view, unsigned> counts;
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Named& each : all) {
    const unsigned count = ++counts[each.name];
    names.push_back(count == 1 ? std::string(each.name) : fmt::format("{} ({})", each.name, count));
  }
  return names;
}

}  // namespace

ObjectView::ObjectView(const ElfFile& object, const ir::Module& code)
    : file(object),
      module(code),
      kernels(find_kernels(object)),
      pointers(find_pointers(object, code, kernels)),
      section_names_(distinct_names(object.sections)),
      function_names_(distinct_names(code.functions)) {
  for (const ir::Section& section : module.sections)
    code_names_.try_emplace(section.index, file, module, section.index, section.references);
}

const ir::Function* ObjectView::function_at(ElfPlace place) const {
  const auto index = formats::function_at(module, place);
  return index ? &module.functions[*index] : nullptr;
}

bool ObjectView::is_ambiguous(ElfPlace place) const {
  const ir::Function* function = function_at(place);
  return function != nullptr ? function_name(*function) != function->name
                             : section_name(place.section) != file.sections[place.section].name;
}

std::string ObjectView::name_of(ElfPlace place) {
  const auto code = code_names_.find(place.section);
  std::string name = code != code_names_.end()
                         ? code->second.name_of(static_cast<std::int64_t>(place.offset))
                         : name_by_section(file, place);
  if (!is_ambiguous(place)) return name;
  const ir::Function* function = function_at(place);
  return fmt::format("{} in {}", name,
                     function != nullptr ? function_name(*function) : section_name(place.section));
}

std::string ObjectView::value_of(const ElfRelocation& relocation) {
  std::optional<std::string> name = name_by_symbol(file, relocation, relocation.addend);
  if (!name) {
    const std::optional<ElfPlace> target = nearest_target(file, relocation);
    name = target ? name_of(*target) : fmt::format("{:#x}", relocation.addend);
  }
  if (relocation.type == R_AMDGPU_ABS64 || relocation.type == R_AMDGPU_RELATIVE64)
    return "the address of " + *name;
  return fmt::format("relocation {} of {}", relocation.type, *name);
}

std::span<const ElfRelocation> ObjectView::relocations_in(ElfPlace start,
                                                          std::uint64_t size) const {
  const auto from = [&](std::uint64_t offset) {
    return std::ranges::lower_bound(file.relocations, ElfPlace{start.section, offset}, {},
                                    &ElfRelocation::place);
  };
  return {from(start.offset), from(start.offset + size)};
}

Bytes ObjectView::unrelocated_bytes(ElfPlace start, std::uint64_t size) const {
  Bytes bytes(file.sections[start.section].contents.substr(start.offset, size));
  for (const ElfRelocation& relocation : relocations_in(start, bytes.size())) {
    const std::uint64_t offset = relocation.place.offset - start.offset;
    const auto count =
        std::min<std::uint64_t>(relocated_bytes(relocation.type), bytes.size() - offset);
    bytes.replace(offset, count, count, '\0');
  }
  return bytes;
}

}  // namespace wavehone::formats
