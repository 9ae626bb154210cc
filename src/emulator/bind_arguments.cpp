#include "emulator/bind_arguments.h"

#include <algorithm>
#include <bit>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include "support/text.h"

namespace wavehone::emulator {
namespace {

using formats::Parameter;
using Kind = Argument::Kind;

constexpr std::uint32_t pointer_bytes = 8;

std::string describe(const Parameter& parameter) {
  std::string text = parameter.kind == buffer_kind ? "a buffer"
                     : parameter.kind == lds_kind  ? "lds:BYTES"
                     : parameter.kind == value_kind
                         ? "a value of " + count_of(parameter.size, "byte")
                         : "null for its " + parameter.kind;
  return parameter.name.empty() ? text : fmt::format("{} ({})", text, parameter.name);
}

bool suits(const Argument& argument, const Parameter& parameter,
           std::span<const Argument> arguments) {
  if (parameter.kind == lds_kind) return argument.kind == Kind::lds;
  if (parameter.kind == value_kind) {
    const bool is_whole_alias = argument.kind == Kind::alias && argument.offset == 0;
    const Argument& source = is_whole_alias ? arguments[argument.number] : argument;
    return (source.kind == Kind::value || source.kind == Kind::input) &&
           source.contents().size() == parameter.size;
  }
  if (parameter.kind == buffer_kind)
    return argument.kind != Kind::value && argument.kind != Kind::lds;
  return argument.kind == Kind::null;  // an image, sampler, pipe or queue
}

/// Hand-written metadata lists padding as values that are nameless, or named like `pad` or `_pad3`.
bool is_padding(const Parameter& parameter) {
  const llvm::StringRef stem = llvm::StringRef(parameter.name).ltrim('_').rtrim("_0123456789");
  return parameter.kind == value_kind &&
         (parameter.name.empty() || stem.equals_insensitive("pad") ||
          stem.equals_insensitive("padding"));
}

std::size_t find_parameter(std::string_view kernel, std::span<const Parameter> visible,
                           std::string_view name) {
  const std::optional<std::int64_t> offset =
      name.starts_with('@') ? parse_integer(name.substr(1)) : std::nullopt;
  std::vector<std::string> names;
  std::vector<std::size_t> matches;
  for (std::size_t index = 0; index < visible.size(); ++index) {
    const Parameter& each = visible[index];
    if (each.name == name || offset == each.offset) matches.push_back(index);
    if (!each.name.empty()) names.push_back(each.name);
  }
  if (matches.size() > 1) {
    fail("{} has several arguments named '{}'; name each by its offset, as in '@{}'", kernel, name,
         visible[matches[0]].offset);
  }
  if (!matches.empty()) return matches[0];
  if (names.empty()) fail("{} has no names for its arguments; give them by position", kernel);
  const std::vector<std::string> near = near_names(name, names, 1);
  fail("{} has no argument '{}'{}", kernel, name,
       near.empty() ? "" : fmt::format("; did you mean '{}'?", near[0]));
}

void bind_names(std::string_view kernel, std::span<const Parameter> visible,
                std::span<const Argument> arguments, std::vector<const Argument*>& bound) {
  for (const Argument& argument : arguments) {
    if (argument.name.empty()) continue;
    const Argument*& slot = bound[find_parameter(kernel, visible, argument.name)];
    if (slot != nullptr) fail("argument '{}' of {} is given twice", argument.name, kernel);
    slot = &argument;
  }
  // If no parameter has a name, a nameless value is an ordinary argument.
  const bool has_names = !std::ranges::all_of(visible, &std::string::empty, &Parameter::name);
  std::vector<std::string> missing;
  for (std::size_t index = 0; index < visible.size(); ++index) {
    const Parameter& each = visible[index];
    if (bound[index] != nullptr || (has_names && is_padding(each))) continue;
    missing.push_back(describe(each) +
                      (each.name.empty() ? fmt::format(" (@{})", each.offset) : ""));
  }
  if (!missing.empty())
    fail("{} lacks {}: {}", kernel, count_of(missing.size(), "argument"), fmt::join(missing, ", "));
}

}  // namespace

std::vector<Parameter> natural_parameters(std::span<const Argument> arguments) {
  std::vector<Parameter> parameters;
  std::uint32_t end = 0;
  for (const Argument& argument : arguments) {
    if (!argument.is_passed) continue;
    if (!argument.name.empty())
      fail("the kernel has no metadata to find '{}' in; give arguments by position", argument.name);
    Parameter parameter{.kind = std::string(buffer_kind), .size = pointer_bytes};
    if (argument.kind == Kind::lds) parameter = {.kind = std::string(lds_kind), .size = 4};
    if (argument.kind == Kind::value) {
      parameter = {.kind = std::string(value_kind),
                   .size = static_cast<std::uint32_t>(argument.contents().size())};
    }
    const std::uint32_t alignment = std::min(std::bit_ceil(parameter.size), pointer_bytes);
    parameter.offset = static_cast<std::uint32_t>(align_up(end, alignment));
    end = parameter.offset + parameter.size;
    parameters.push_back(std::move(parameter));
  }
  return parameters;
}

std::vector<const Argument*> bind_arguments(std::string_view kernel,
                                            std::span<const Parameter> visible,
                                            std::span<const Argument> arguments) {
  std::vector<const Argument*> bound;
  bool uses_names = false;
  for (const Argument& argument : arguments) {
    uses_names = uses_names || !argument.name.empty();
    if (argument.is_passed && argument.name.empty()) bound.push_back(&argument);
  }
  if (bound.size() > visible.size() || (!uses_names && bound.size() < visible.size())) {
    std::vector<std::string> wanted(visible.size());
    std::ranges::transform(visible, wanted.begin(), describe);
    fail("{} takes {}, not {}{}{}", kernel, count_of(visible.size(), "argument"), bound.size(),
         visible.empty() ? "" : ": ", fmt::join(wanted, ", "));
  }
  bound.resize(visible.size());
  if (uses_names) bind_names(kernel, visible, arguments, bound);
  for (std::size_t index = 0; index < visible.size(); ++index) {
    if (bound[index] == nullptr || suits(*bound[index], visible[index], arguments)) continue;
    fail("argument {} of {} must be {}, not '{}'", index + 1, kernel, describe(visible[index]),
         bound[index]->label);
  }
  return bound;
}

}  // namespace wavehone::emulator
