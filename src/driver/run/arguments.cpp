#include "driver/run/arguments.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>

#include <llvm/ADT/StringRef.h>

#include "emulator/float_formats.h"
#include "support/files.h"
#include "support/input_file.h"

namespace wavehone::driver {
namespace {

using emulator::Argument;
using Kind = Argument::Kind;

struct ValueType {
  std::string_view name;
  unsigned bytes;
  std::optional<emulator::FloatFormat> format;
};

constexpr std::array value_types = std::to_array<ValueType>({
    {"i8", 1},
    {"u8", 1},
    {"i16", 2},
    {"u16", 2},
    {"i32", 4},
    {"u32", 4},
    {"i64", 8},
    {"u64", 8},
    {"lds", 4},
    {"f16", 2, emulator::float16},
    {"bf16", 2, emulator::bfloat16},
    {"f32", 4, emulator::float32},
    {"f64", 8, emulator::float64},
});

std::optional<std::uint64_t> integer_bits(llvm::StringRef text, const ValueType& type) {
  const bool is_signed = type.name.starts_with('i');
  const bool is_negative = is_signed && text.consume_front("-");
  const unsigned radix = text.consume_front("0x") ? 16 : 10;
  const std::uint64_t max = UINT64_MAX >> (64 - 8 * type.bytes + (is_signed ? 1 : 0));
  std::uint64_t magnitude = 0;
  if (text.getAsInteger(radix, magnitude) || magnitude > max + (is_negative ? 1 : 0)) return {};
  return is_negative ? -magnitude : magnitude;
}

std::optional<std::uint64_t> float_bits(std::string_view text, emulator::FloatFormat format) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return {};
  const std::uint64_t bits = emulator::encode_float(value, format);
  if (std::isinf(emulator::decode_float(bits, format)) && !std::isinf(value)) return {};
  return bits;
}

bool is_file(const Argument& argument) {
  return argument.kind == Kind::input || argument.kind == Kind::inout;
}

/// Parses `i32:5`, `f16:0.5`, `lds:256`, `null` and the like; returns nothing for any other word.
/// Throws `Error` if the type cannot hold the number.
std::optional<Argument> parse_value(const std::string& word) {
  if (word == "null") return Argument{Kind::null, word};
  const std::size_t colon = word.find(':');
  const auto* type = std::ranges::find(value_types, word.substr(0, colon), &ValueType::name);
  if (colon == std::string::npos || type == value_types.end()) return {};
  const std::string text = word.substr(colon + 1);
  const std::optional<std::uint64_t> bits =
      type->format ? float_bits(text, *type->format) : integer_bits(text, *type);
  if (!bits) fail("'{}' is not a number that {}: takes", text, type->name);
  if (type->name == "lds") return Argument{Kind::lds, word, {}, static_cast<std::uint32_t>(*bits)};
  Bytes bytes;
  append(bytes, *bits);
  return Argument{Kind::value, word, bytes.substr(0, type->bytes)};
}

}  // namespace

RunArguments::RunArguments(const std::vector<std::string>& words)
    : elements_(words.size()), headers_(words.size()) {
  constexpr std::string_view inout = "inout:";
  for (const std::string& word : words) {
    std::error_code ignored;
    if (std::optional<Argument> value = parse_value(word)) {
      arguments_.push_back(std::move(*value));
    } else if (word.starts_with(inout)) {
      add_file(word.substr(inout.size()), Kind::inout);
    } else if (word.ends_with(".npy") || std::filesystem::exists(word, ignored)) {
      add_file(word, Kind::input);
    } else {
      fail(
          "'{}' is not an argument: give FILE.npy, inout:FILE.npy, null, lds:BYTES, or a number "
          "after its type, as in i32:5, u64:0x10 or f32:1.5",
          word);
    }
  }
}

void RunArguments::add_file(const std::string& path, Kind kind) {
  for (std::uint32_t index = 0; index < arguments_.size(); ++index) {
    Argument& earlier = arguments_[index];
    std::error_code ignored;
    if (!is_file(earlier) || (earlier.kind == Kind::input && kind == Kind::input)) continue;
    if (!std::filesystem::equivalent(earlier.label, path, ignored)) continue;
    earlier.kind = Kind::inout;
    arguments_.push_back({Kind::alias, path, {}, index});
    return;
  }
  try {
    formats::Npy array = formats::parse_npy(read_file(path));
    elements_[arguments_.size()] = array.element;
    headers_[arguments_.size()] = std::move(array.header);
    arguments_.push_back({kind, path, std::move(array.data)});
  } catch (Error& error) {
    error.name_file(path);
    throw;
  }
}

void RunArguments::require_writable() const {
  for (const Argument& argument : arguments_) {
    if (argument.kind == Kind::inout) require_replaceable(argument.label);
  }
}

void RunArguments::write_back(const std::vector<Bytes>& buffers) const {
  std::vector<Bytes> contents(arguments_.size());
  std::vector<OutputFile> files;
  for (std::size_t index = 0; index < arguments_.size(); ++index) {
    if (arguments_[index].kind != Kind::inout) continue;
    contents[index] = headers_[index] + buffers[index];
    files.push_back({arguments_[index].label, source_of(contents[index])});
  }
  write_files(files);
}

}  // namespace wavehone::driver
