#include "formats/assembly/vgpr_annotations.h"

namespace wavehone::formats {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view opening = "/*v";
constexpr std::string_view closing = "*/";

std::size_t find_annotation(std::string_view text) {
  std::size_t at = text.find(opening);
  while (at != npos && vgpr_annotation_length(text.substr(at)) == 0)
    at = text.find(opening, at + 1);
  return at;
}

}  // namespace

std::size_t vgpr_annotation_length(std::string_view text) {
  constexpr std::size_t min_digits = 3;
  if (!text.starts_with(opening)) return 0;
  const std::size_t end = text.find_first_not_of("0123456789[:].lh", opening.size());
  const bool is_whole =
      end != npos && end >= opening.size() + min_digits && text.substr(end).starts_with(closing);
  return is_whole ? end + closing.size() : 0;
}

std::string without_vgpr_annotations(std::string_view text) {
  std::string plain;
  for (std::size_t at = find_annotation(text); at != npos; at = find_annotation(text)) {
    plain += text.substr(0, at);
    if (plain.ends_with(' ')) plain.pop_back();
    text.remove_prefix(at + vgpr_annotation_length(text.substr(at)));
  }
  return plain += text;
}

bool has_vgpr_annotation(std::string_view text) { return find_annotation(text) != npos; }

}  // namespace wavehone::formats
