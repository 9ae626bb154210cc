#include "formats/mir/yaml_prefilter.h"

#include <algorithm>
#include <optional>

#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

/// With its line break.
std::string_view line_at(std::string_view text, std::size_t start) {
  const std::size_t end = text.find('\n', start);
  return text.substr(start, end == std::string_view::npos ? end : end + 1 - start);
}

std::size_t indentation_of(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

bool opens_block(std::string_view line) {
  const std::size_t key = line.starts_with("body: ") ? 6 : line.starts_with("--- ") ? 4 : 0;
  return key != 0 && trim(line.substr(key)) == "|";
}

bool skip(std::string_view& text, std::string_view expected) {
  if (!text.starts_with(expected)) return false;
  text.remove_prefix(expected.size());
  return true;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, is_word_letter.span(text));
  text.remove_prefix(word.size());
  return word;
}

//   '$sgpr0_sgpr1', '%4' or ''
bool skip_quoted_register(std::string_view& text) {
  if (!skip(text, "'")) return false;
  if (skip(text, "%") || skip(text, "$")) take_word(text);
  return skip(text, "'");
}

//   - { id: 4, class: vgpr_32, preferred-register: '', flags: [  ] }
std::optional<DeclaredRegister> plain_declaration(std::string_view line) {
  DeclaredRegister declared;
  if (!skip(line, "  - { id: ")) return {};
  declared.id = take_word(line);
  if (!skip(line, ", class: ")) return {};
  declared.class_name = take_word(line);
  if (skip(line, ", preferred-register: ") && !skip_quoted_register(line)) return {};
  skip(line, ", flags: [  ]");
  if (line != " }\n" || declared.id.empty() || declared.class_name.empty()) return {};
  return declared;
}

/// A self-contained line of YAML. Consecutive lines of one depth and kind form a run.
struct Setting {
  std::size_t depth = 0;
  bool is_item = false;  ///< of a list
  bool is_wanted = false;
};

bool skip_scalar(std::string_view& text) {
  return text.starts_with('\'') ? skip_quoted_register(text)
                                : skip(text, "[]") || !take_word(text).empty();
}

//   stackSize:       0
//   workItemIDX:     { reg: '$vgpr0', mask: 1023 }
//   - { reg: '$vgpr0', virtual-reg: '%31' }
std::optional<Setting> plain_setting(std::string_view line, std::string_view wanted_keys) {
  Setting setting{.depth = indentation_of(line)};
  const auto skip_key = [&] {
    skip(line, "virtual-");
    const std::string_view key = take_word(line);
    if (key.empty() || !skip(line, ": ")) return false;
    setting.is_wanted = setting.is_wanted || has_word(wanted_keys, key);
    line.remove_prefix(indentation_of(line));
    return true;
  };
  line.remove_prefix(setting.depth);
  setting.is_item = skip(line, "- ");
  if (!setting.is_item && !skip_key()) return {};
  if (skip(line, "{ ")) {
    for (bool has_more = true; has_more; has_more = skip(line, ", ")) {
      if (!skip_key() || !skip_scalar(line)) return {};
    }
    if (!skip(line, " }")) return {};
  } else if (setting.is_item || !skip_scalar(line)) {
    return {};
  }
  return line == "\n" ? std::optional(setting) : std::nullopt;
}

}  // namespace

YamlPrefilter::YamlPrefilter(std::string_view file, std::string_view wanted_keys) : file_(file) {
  for (std::size_t next = 0; next < file.size();) {
    const std::string_view line = line_at(file, next);
    next += line.size();
    if (opens_block(line)) next = skip_block(next);
    if (line == "registers:\n") next = skip_registers(line, next);
    next = skip_settings(line, next, wanted_keys);
  }
  text_ += file.substr(copied_);
}

/// Returns where to go on.
std::size_t YamlPrefilter::skip_block(std::size_t start) {
  const std::string_view first = line_at(file_, start);
  const std::size_t depth = indentation_of(first);
  if (depth == 0 || trim(first).empty()) return start;
  std::size_t end = start + first.size();
  while (end < file_.size()) {
    const std::string_view line = line_at(file_, end);
    const std::size_t indentation = indentation_of(line);
    if (indentation < depth && line.substr(indentation) != "\n") {
      if (indentation != 0 || trim(line).empty()) return end;
      break;
    }
    end += line.size();
  }
  leave_out(start + first.size(), end);
  return end;
}

/// The list stays from its first line that is not in `llc`'s form.
std::size_t YamlPrefilter::skip_registers(std::string_view key, std::size_t start) {
  std::vector<DeclaredRegister>& registers = registers_[key.data()];
  std::size_t end = start;
  for (std::string_view line = line_at(file_, end); const auto declared = plain_declaration(line);
       line = line_at(file_, end)) {
    registers.push_back(*declared);
    end += line.size();
  }
  leave_out(start, end);
  return end;
}

/// The first and last settings of a run stay, because adjacent lines may continue them.
std::size_t YamlPrefilter::skip_settings(std::string_view first, std::size_t start,
                                         std::string_view wanted_keys) {
  const std::optional<Setting> model = plain_setting(first, wanted_keys);
  std::size_t last = start;
  for (std::size_t next = start; model;) {
    const std::string_view line = line_at(file_, next);
    const std::optional<Setting> setting = plain_setting(line, wanted_keys);
    if (!setting || setting->depth != model->depth || setting->is_item != model->is_item) break;
    last = next;
    if (setting->is_wanted) break;
    next += line.size();
  }
  if (last != start) leave_out(start, last);
  return last;
}

void YamlPrefilter::leave_out(std::size_t start, std::size_t end) {
  text_ += file_.substr(copied_, start - copied_);
  copied_ = end;
  cuts_.push_back({text_.size(), end - text_.size()});
}

std::string_view YamlPrefilter::in_file(std::string_view part) const {
  const std::string_view whole = text_;
  if (std::less()(part.data(), whole.data()) || std::less()(whole.end(), part.end())) return {};
  const auto offset_of = [&](const char* place) {
    const auto offset = static_cast<std::size_t>(place - whole.data());
    return offset + std::prev(std::ranges::upper_bound(cuts_, offset, {}, &Cut::at))->skipped;
  };
  const std::size_t start = offset_of(part.data());
  return file_.substr(start, offset_of(part.data() + part.size()) - start);
}

std::vector<DeclaredRegister> YamlPrefilter::take_registers_after(std::string_view key) {
  return std::move(registers_[key.data()]);
}

}  // namespace wavehone::formats::mir
