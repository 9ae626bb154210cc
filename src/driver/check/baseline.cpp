#include "driver/check/baseline.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "driver/json.h"
#include "support/files.h"
#include "support/input_file.h"
#include "support/limits.h"
#include "support/text.h"
#include "waits/missing_waits.h"

namespace wavehone::driver {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view format_name = "wavehone-baseline";
constexpr unsigned format_version = 2;

/// Resolves symbolic links, so that the result does not depend on the working directory.
fs::path real_folder_of(const fs::path& file) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(file, error).parent_path(), error);
}

/// `text` after a round trip through JSON, which holds only UTF-8.
std::string as_stored(const std::string& text) { return Json::parse(dump(text)); }

/// Limits the nesting depth before parsing, because nlohmann copies nested values recursively.
void require_shallow(std::string_view json) {
  std::size_t depth = 0;
  bool is_in_string = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char letter = json[at];
    if (letter == '\\') ++at;
    if (letter == '"') is_in_string = !is_in_string;
    if (is_in_string) continue;
    if (letter == '[' || letter == '{') limits::json_depth.require(++depth);
    if ((letter == ']' || letter == '}') && depth != 0) --depth;
  }
}

Json parse_json(std::string_view text) try {
  return Json::parse(text);
} catch (const Json::exception& error) {
  const std::string_view cause = error.what();  // starts with an exception id in brackets
  fail("this is not a baseline: it is not JSON: {}", cause.substr(cause.find(' ') + 1));
}

/// Returns null if `object` is not an object or lacks the member.
const Json& member_of(const Json& object, const char* name) {
  static const Json null;
  const auto found = object.find(name);
  return found == object.end() ? null : *found;
}

const Json& entries_of(const Json& baseline) {
  if (member_of(baseline, "format") != Json(format_name)) {
    fail(R"(this is not a baseline: it lacks "format": "{}")", format_name);
  }
  const Json& version = member_of(baseline, "version");
  if (!version.is_number_unsigned() || version == 0) {
    fail(R"(malformed baseline: "version" must be a positive integer)");
  }
  if (version > format_version) {
    fail("this baseline has format version {}, and this wavehone reads up to {}; upgrade wavehone",
         version.dump(), format_version);
  }
  const Json& entries = member_of(baseline, "findings");
  if (!entries.is_array()) fail(R"(malformed baseline: "findings" must be a list)");
  return entries;
}

std::size_t whole_number_in(const Json& entry, const char* name, std::size_t number) {
  const Json& value = member_of(entry, name);
  if (!value.is_number_unsigned())
    fail(R"(malformed baseline: finding {} needs a whole number for "{}")", number, name);
  return value.get<std::size_t>();
}

Severity severity_in(const Json& entry, std::size_t number) {
  for (const Severity severity : {Severity::error, Severity::warning}) {
    if (member_of(entry, "severity") == Json(name_of(severity))) return severity;
  }
  fail(R"(malformed baseline: finding {} needs "error" or "warning" for "severity")", number);
}

/// "v2" for "v[2:3]".
std::string first_register_of(const std::string& name) {
  const std::size_t open = name.find('[');
  if (open == std::string::npos) return name;
  return name.substr(0, open) + name.substr(open + 1, name.find(':') - open - 1);
}

}  // namespace

/// Pairs findings with entries. Each unit of an entry's count hides one finding.
class Baseline::Matcher {
 public:
  explicit Matcher(Counts counts) : unmatched_(std::move(counts)) {}

  static Grade grade_of(const Finding& finding) {
    const WaitStates states = finding.wait_states.value_or(WaitStates{});
    return {finding.severity, states.needed - states.found};
  }

  bool take_equal(const Key& key, const Finding& finding) {
    return take(unmatched_[key][grade_of(finding)]);
  }

  /// Consumes the mildest entry that is at least as bad as the finding, which leaves the worse
  /// entries for worse findings.
  bool take_worse(const Key& key, const Finding& finding) {
    const Grade grade = grade_of(finding);
    std::size_t* mildest = nullptr;
    unsigned min_missing = 0;
    for (auto& [recorded, count] : unmatched_[key]) {
      if (count == 0 || recorded.severity < grade.severity ||
          recorded.missing_wait_states < grade.missing_wait_states ||
          (mildest != nullptr && recorded.missing_wait_states >= min_missing)) {
        continue;
      }
      mildest = &count;
      min_missing = recorded.missing_wait_states;
    }
    return mildest != nullptr && take(*mildest);
  }

  /// An instruction that lacks waits for several loads has one finding, which names the most severe
  /// load. The releases that wrote version 1 ranked the loads differently, so a version 1 entry may
  /// name another load of the same instruction.
  bool take_other_load(const Key& key, const Finding& finding) {
    enum Field : std::uint8_t { file, target, function, rule, producer, consumer, shared };
    if (finding.consumer_registers.empty()) return false;
    const Key first{key[file], key[target], key[function]};
    for (auto entry = unmatched_.lower_bound(first); entry != unmatched_.end(); ++entry) {
      const Key& other = entry->first;
      if (!std::equal(first.begin(), first.begin() + rule, other.begin())) break;
      if (other[consumer] != key[consumer]) continue;
      if (std::ranges::count(waits::counter_rules(), other[rule], &hazards::Rule::name) == 0)
        continue;
      const bool is_same_instruction =
          other[shared].empty() ||
          has_word(finding.consumer_registers, first_register_of(other[shared]));
      if (is_same_instruction && take_worse(other, finding)) return true;
    }
    return false;
  }

 private:
  static bool take(std::size_t& count) {
    if (count == 0) return false;
    --count;
    return true;
  }

  Counts unmatched_;
};

Baseline::Baseline(std::string path) : path_(std::move(path)), folder_(real_folder_of(path_)) {}

Baseline Baseline::read(const std::string& path) { return parse(path, read_file(path)); }

Baseline Baseline::parse(const std::string& path, std::string_view text) try {
  Baseline baseline(path);
  require_shallow(text);
  const Json json = parse_json(text);
  std::size_t number = 0;
  const Json& entries = entries_of(json);
  baseline.has_grades_ = member_of(json, "version") != 1;
  for (const Json& entry : entries) {
    ++number;
    Key key;
    for (std::size_t index = 0; index < fields.size(); ++index) {
      const Json& field = member_of(entry, fields.at(index));
      if (!field.is_string()) {
        fail(R"(malformed baseline: finding {} needs text for "{}")", number, fields.at(index));
      }
      key.at(index) = field.get<std::string>();
    }
    Grade grade{Severity::error, std::numeric_limits<unsigned>::max()};
    if (baseline.has_grades_) {
      grade.severity = severity_in(entry, number);
      grade.missing_wait_states = static_cast<unsigned>(std::min<std::size_t>(
          whole_number_in(entry, "missing_wait_states", number), grade.missing_wait_states));
    }
    baseline.counts_[key][grade] += whole_number_in(entry, "count", number);
  }
  return baseline;
} catch (Error& error) {
  error.name_file(display_name(path));
  throw;
}

Baseline Baseline::replacing(const std::string& path) try {
  std::error_code error;
  if (!is_stream(path) && fs::exists(path, error) && !fs::is_empty(path, error)) read(path);
  return Baseline(path);
} catch (const Error& error) {
  Diagnostics messages = error.diagnostics();
  messages.push_back({Severity::note, {path}, "left as it is; remove it to write a new baseline"});
  throw Error(std::move(messages));
}

void Baseline::add(std::span<const Finding> findings) {
  for (const Finding& finding : findings) ++counts_[key_of(finding)][Matcher::grade_of(finding)];
}

std::string Baseline::text() const {
  Json entries = Json::array();
  for (const auto& [key, counts] : counts_) {
    for (const auto& [grade, count] : counts) {
      Json& entry = entries.emplace_back();
      for (std::size_t index = 0; index < fields.size(); ++index) {
        entry[fields.at(index)] = key.at(index);
      }
      entry["severity"] = name_of(grade.severity);
      entry["missing_wait_states"] = grade.missing_wait_states;
      entry["count"] = count;
    }
  }
  return dump(
      {{"format", format_name}, {"version", format_version}, {"findings", std::move(entries)}});
}

void Baseline::write() const { write_file(path_, text()); }

void Baseline::subtract_from(CheckResult& result) const {
  std::vector<Finding> findings = std::exchange(result.findings, {});
  std::vector<Key> keys;
  keys.reserve(findings.size());
  for (const Finding& finding : findings) keys.push_back(key_of(finding));

  Matcher matcher(counts_);
  std::vector<bool> is_known(findings.size());
  const auto match = [&](bool (Matcher::*take)(const Key&, const Finding&)) {
    // Errors are matched first, because fewer entries can hide an error.
    for (const Severity severity : {Severity::error, Severity::warning}) {
      for (std::size_t index = 0; index < findings.size(); ++index) {
        if (!is_known[index] && findings[index].severity == severity)
          is_known[index] = (matcher.*take)(keys[index], findings[index]);
      }
    }
  };
  // Exact matches go first, so that the finding that gets reported is the finding that changed.
  match(&Matcher::take_equal);
  match(&Matcher::take_worse);
  if (!has_grades_) match(&Matcher::take_other_load);

  for (std::size_t index = 0; index < findings.size(); ++index) {
    if (is_known[index]) {
      ++result.known;
    } else {
      result.findings.push_back(std::move(findings[index]));
    }
  }
  if (!has_grades_ && result.known != 0) {
    result.messages.push_back({Severity::note,
                               {path_},
                               "a version 1 baseline cannot tell whether a finding has got worse; "
                               "--write-baseline upgrades it"});
  }
}

Baseline::Key Baseline::key_of(const Finding& finding) const {
  const fs::path file = real_folder_of(finding.file) / fs::path(finding.file).filename();
  return {as_stored(file.lexically_relative(folder_)),
          finding.target,
          as_stored(finding.function),
          finding.rule,
          finding.producer ? finding.producer->mnemonic : "",
          finding.consumer.mnemonic,
          finding.shared};
}

}  // namespace wavehone::driver
