#include "driver/run/arguments.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include <llvm/ADT/StringRef.h>

#include "driver/json.h"
#include "emulator/float_formats.h"
#include "support/files.h"
#include "support/text.h"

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

constexpr std::uint64_t pointer_bytes = 8;
constexpr int max_json_depth = 64;

Json read_json(const std::string& path) {
  const Bytes text = read_file(path);
  std::vector<std::string> names;
  // The parser would keep the last of two equal keys.
  const auto check = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > max_json_depth) fail("structs and arrays nest too deeply");
    if (depth != 1 || event != Json::parse_event_t::key) return true;
    const auto name = parsed.get<std::string>();
    if (name.empty()) fail("an argument's name is empty");
    if (std::ranges::count(names, name) != 0) fail("argument '{}' is given twice", name);
    names.push_back(name);
    return true;
  };
  try {
    Json json = Json::parse(text, check);
    if (!json.is_structured()) fail("it must hold an object of arguments by name, or a list");
    return json;
  } catch (const Json::exception& error) {
    fail("it is not JSON: {}", llvm::StringRef(error.what()).split("] ").second.str());
  }
}

}  // namespace

RunArguments::RunArguments(const std::vector<std::string>& words, const std::string& json_path) {
  const auto in_json_file = [&](const auto& action) {
    try {
      if (!json_path.empty()) action();
    } catch (Error& error) {
      error.name_file(json_path);
      throw;
    }
  };
  Json json = Json::array();
  in_json_file([&] { json = read_json(json_path); });
  arguments_.resize(words.size() + json.size());
  std::size_t index = 0;
  for (const std::string& word : words) set_argument(index++, word, "");
  folder_ = std::filesystem::path(json_path).parent_path();
  in_json_file([&] {
    for (const auto& entry : json.items())
      set_argument(index++, entry.value(), json.is_object() ? entry.key() : "");
  });
}

void RunArguments::set_argument(std::size_t index, const Json& item, const std::string& name) {
  current_ = index;
  const std::size_t first_new = arguments_.size();
  Argument argument = parse_item(item).value;
  // A new buffer that is passed from its start takes the argument's place, and so its number.
  if (argument.kind == Kind::alias && argument.offset == 0 && argument.number >= first_new) {
    if (!files_.empty() && files_.back().buffer == argument.number)
      files_.back().buffer = static_cast<std::uint32_t>(index);
    argument = std::move(arguments_.back());
    arguments_.pop_back();
  }
  argument.name = name;
  argument.is_passed = true;
  arguments_[index] = std::move(argument);
}

Argument RunArguments::parse_word(const std::string& word) {
  if (std::optional<Argument> value = parse_value(word)) return std::move(*value);
  llvm::StringRef file = word;
  const Kind kind = file.consume_front("inout:") ? Kind::inout : Kind::input;
  std::int64_t offset = 0;
  if (const auto [before, after] = file.rsplit('+');
      before.ends_with(".npy") && parse_integer(after)) {
    file = before;
    offset = parse_integer(after).value_or(0);
  }
  const std::string path = folder_ / file.str();
  std::error_code ignored;
  if (kind == Kind::input && !file.ends_with(".npy") && !std::filesystem::exists(path, ignored)) {
    fail(
        "'{}' is not an argument: give FILE.npy, inout:FILE.npy, null, lds:BYTES, or a number "
        "after its type, as in i32:5, u64:0x10 or f32:1.5",
        word);
  }
  const std::uint32_t buffer = add_file(path, kind);
  const std::size_t size = arguments_[buffer].contents().size();
  if (offset < 0 || std::cmp_greater(offset, size))
    fail("'{}' points outside {}, which has {}", word, path, count_of(size, "byte"));
  return {Kind::alias, word, {}, buffer, static_cast<std::uint64_t>(offset)};
}

RunArguments::Record RunArguments::parse_item(const Json& item) {
  if (item.is_null()) return {{Kind::null, "null"}, pointer_bytes};
  if (item.is_string()) {
    Argument argument = parse_word(item.get<std::string>());
    const std::uint64_t size = argument.kind == Kind::value ? argument.bytes.size() : pointer_bytes;
    return {std::move(argument), size};
  }
  if (item.is_number()) fail(R"({0} needs a type, as in "i32:{0}" or "f32:{0}")", item.dump());
  const bool has_fields = item.is_object() && item.size() == 1 && item.front().is_array();
  if (has_fields && item.contains("struct")) return parse_fields(item.front());
  if (!has_fields || !item.contains("array"))
    fail(R"(an argument is a string, null, {{"struct": [...]}} or {{"array": [...]}})");
  Argument array = parse_fields(item.front()).value;
  array.kind = Kind::input;
  array.label = "an array of " + count_of(item.front().size(), "element");
  const std::string label = array.label;
  return {{Kind::alias, label, {}, add_buffer(std::move(array))}, pointer_bytes};
}

RunArguments::Record RunArguments::parse_fields(const Json& fields) {
  if (fields.empty()) fail("a struct or array needs at least one element");
  Record record{{Kind::value}};
  Bytes& bytes = record.value.bytes;
  for (const Json& item : fields) {
    auto [field, alignment] = parse_item(item);
    if (field.kind == Kind::lds) fail("'{}' cannot stand in a struct or array", field.label);
    if (field.kind == Kind::alias) field.pointers = {{0, field.number, field.offset}};
    if (field.kind != Kind::value) field.bytes.resize(pointer_bytes);
    bytes.resize(align_up(bytes.size(), alignment));
    for (const auto& [position, buffer, offset] : field.pointers)
      record.value.pointers.push_back({bytes.size() + position, buffer, offset});
    bytes += field.bytes;
    record.alignment = std::max(record.alignment, alignment);
  }
  bytes.resize(align_up(bytes.size(), record.alignment));
  record.value.label = "a struct of " + count_of(bytes.size(), "byte");
  return record;
}

std::uint32_t RunArguments::add_buffer(Argument buffer) {
  buffer.is_passed = false;
  arguments_.push_back(std::move(buffer));
  return static_cast<std::uint32_t>(arguments_.size() - 1);
}

std::uint32_t RunArguments::add_file(const std::string& path, Kind kind) {
  for (const File& file : files_) {
    std::error_code ignored;
    if (!std::filesystem::equivalent(arguments_[file.buffer].label, path, ignored)) continue;
    if (kind == Kind::inout) arguments_[file.buffer].kind = kind;
    return file.buffer;
  }
  try {
    const formats::Npy array = formats::parse_npy(contents_.emplace_back(path).bytes());
    const std::uint32_t buffer = add_buffer({.kind = kind, .label = path, .borrowed = array.data});
    files_.push_back({buffer, current_, array.element, array.header});
    return buffer;
  } catch (Error& error) {
    error.name_file(path);
    throw;
  }
}

std::vector<Output> RunArguments::outputs() const {
  std::vector<Output> outputs;
  for (const File& file : files_) {
    const Argument& buffer = arguments_[file.buffer];
    if (buffer.kind != Kind::inout) continue;
    outputs.push_back(
        {file.argument, buffer.label, file.element, file.buffer, 0, buffer.contents().size()});
  }
  return outputs;
}

void RunArguments::require_writable() const {
  for (const Output& output : outputs()) require_replaceable(output.label);
}

void RunArguments::write_back(const std::vector<Bytes>& buffers) const {
  std::vector<OutputFile> files;
  for (const File& file : files_) {
    if (arguments_[file.buffer].kind != Kind::inout) continue;
    files.push_back({arguments_[file.buffer].label, [&](const auto& sink) {
                       sink(file.header);
                       sink(buffers[file.buffer]);
                     }});
  }
  write_files(files);
}

}  // namespace wavehone::driver
