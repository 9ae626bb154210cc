#include "formats/npy.h"

#include "support/text.h"

namespace wavehone::formats {
namespace {

constexpr ByteView magic = "\x93NUMPY";

/// The header is a Python dictionary. Gives its text from the value of `key` on.
std::string_view value_of(std::string_view dictionary, std::string_view key) {
  for (const char quote : {'\'', '"'}) {
    const std::size_t at = dictionary.find(fmt::format("{0}{1}{0}", quote, key));
    if (at == std::string_view::npos) continue;
    const std::string_view rest = trim(dictionary.substr(at + key.size() + 2));
    if (rest.size() > 1 && rest.front() == ':') return trim(rest.substr(1));
  }
  fail("the .npy header has no '{}'", key);
}

ElementType parse_element(std::string_view value) {
  if (value.starts_with('['))
    fail("arrays of records are not read; save its bytes, as `array.view('u1')` gives them");
  std::string_view type = value.substr(1, value.find(value.front(), 1) - 1);
  const std::string_view whole = type;
  if (type.find_first_of("<>|=") == 0) type.remove_prefix(1);
  if (type.starts_with('O')) fail("the array holds Python objects, not numbers");
  const std::int64_t size = type.empty() ? 0 : parse_integer(type.substr(1)).value_or(0);
  if (size <= 0 || size > INT32_MAX || type.find_first_of("biufcSV") != 0)
    fail("the element type '{}' is not supported", whole);
  if (whole.starts_with('>') && size > 1)
    fail("the array is big-endian ('{}'), and the GPU is little-endian", whole);
  return {type.front(), static_cast<std::uint32_t>(size)};
}

std::uint64_t data_bytes(std::string_view shape, ElementType element) {
  const std::size_t end = shape.find(')');
  if (!shape.starts_with('(') || end == std::string_view::npos)
    fail("the .npy header's shape is malformed");
  std::uint64_t bytes = element.size;
  for (const std::string_view part : split(trim(shape.substr(1, end - 1)), ',')) {
    const std::int64_t extent = parse_integer(trim(part)).value_or(-1);
    if (extent < 0 || __builtin_mul_overflow(bytes, extent, &bytes))
      fail("the .npy header's shape is malformed");
  }
  return bytes;
}

}  // namespace

Npy parse_npy(ByteView file) {
  if (file.starts_with("PK\3\4"))
    fail("this is an .npz archive; extract its .npy files with unzip");
  if (!file.starts_with(magic)) fail("not a .npy file");
  const unsigned version = load<std::uint8_t>(file, magic.size(), "the .npy version");
  if (version < 1 || version > 3) fail("version {} of the .npy format is not supported", version);
  constexpr std::size_t length_at = magic.size() + 2;
  constexpr std::string_view what = "the .npy header";
  const std::size_t start = length_at + (version == 1 ? 2 : 4);
  const std::size_t length = version == 1 ? load<std::uint16_t>(file, length_at, what)
                                          : load<std::uint32_t>(file, length_at, what);
  const std::string_view dictionary = slice(file, start, length, what);
  const ElementType element = parse_element(value_of(dictionary, "descr"));
  const std::uint64_t wanted = data_bytes(value_of(dictionary, "shape"), element);
  const ByteView data = file.substr(start + length);
  if (data.size() != wanted)
    fail("the array's shape needs {}, but the file holds {}", count_of(wanted, "byte"),
         data.size());
  return {file.substr(0, start + length), data, element};
}

}  // namespace wavehone::formats
