#include "driver/project/config_file.h"

#include <toml++/toml.h>

#include "explain/rules.h"
#include "isa/target.h"
#include "support/input_file.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

namespace fs = std::filesystem;

class Reader {
 public:
  explicit Reader(fs::path path) : path_(std::move(path)) {}

  [[nodiscard]] ConfigFile read() const try {
    ConfigFile file;
    const toml::table root = toml::parse(std::string_view(read_file(path_)));
    for (const auto& [key, value] : root) {
      if (key == "exclude") {
        file.excluded = patterns_in(key, value);
      } else if (key == "baseline") {
        file.baseline = path_in(text_in(key, value));
      } else if (key == "override") {
        if (!value.is_array_of_tables()) refuse(key.source(), "write each one as [[override]]");
        for (const toml::node& each : *value.as_array())
          file.overrides.push_back(override_in(*each.as_table()));
      } else if (!read_setting(key, value, file.settings)) {
        refuse_key(key, {"exclude", "baseline", "override"});
      }
    }
    return file;
  } catch (const toml::parse_error& error) {
    refuse(error.source(), std::string(error.description()));
  }

 private:
  [[noreturn]] void refuse(const toml::source_region& where, std::string message) const {
    throw Error({path_, where.begin.line, where.begin.column}, std::move(message));
  }

  [[noreturn]] void refuse_key(const toml::key& key, std::vector<std::string> known) const {
    known.insert(known.end(),
                 {"target", "features", "include", "symbols", "macros", "rules", "pedantic"});
    const std::vector<std::string> near = near_names(key.str(), known, 1);
    refuse(key.source(),
           fmt::format("there is no key '{}' here{}", key.str(),
                       near.empty() ? "" : fmt::format("; did you mean '{}'?", near[0])));
  }

  /// Gives the errors of `check` a place in the file.
  template <typename Check>
  void at(const toml::source_region& where, const Check& check) const try {
    check();
  } catch (const Error& error) {
    refuse(where, error.what());
  }

  template <typename T>
  const auto& as(const toml::key& key, const toml::node& value, std::string_view kind) const {
    if (!value.is<T>()) refuse(value.source(), fmt::format("'{}' takes {}", key.str(), kind));
    return *value.as<T>();
  }

  [[nodiscard]] std::string text_in(const toml::key& key, const toml::node& value) const {
    return as<std::string>(key, value, "a string").get();
  }

  [[nodiscard]] std::vector<std::string> texts_in(const toml::key& key,
                                                  const toml::node& value) const {
    constexpr std::string_view kind = "a list of strings";
    std::vector<std::string> texts;
    for (const toml::node& each : as<toml::array>(key, value, kind))
      texts.push_back(as<std::string>(key, each, kind).get());
    return texts;
  }

  [[nodiscard]] std::string path_in(const std::string& text) const {
    return path_.parent_path() / text;
  }

  [[nodiscard]] PathPatterns patterns_in(const toml::key& key, const toml::node& value) const {
    PathPatterns patterns;
    for (const std::string& text : texts_in(key, value))
      at(value.source(), [&] { patterns.add(text); });
    return patterns;
  }

  [[nodiscard]] std::optional<Severity> severity_in(const toml::key& rule,
                                                    const toml::node& value) const {
    at(rule.source(), [&] { explain::require_rules(std::array{std::string(rule.str())}); });
    const std::string level = value.value_or(std::string());
    if (level == "allow") return {};
    for (const Severity severity : {Severity::warning, Severity::error}) {
      if (level == name_of(severity)) return severity;
    }
    refuse(value.source(), R"(a rule is set to "error", "warning" or "allow")");
  }

  [[nodiscard]] std::string macro_in(const toml::key& name, const toml::node& value) const {
    if (name.empty() || is_word_letter.span(name.str()) != name.length())
      refuse(name.source(), fmt::format("'{}' is not the name of a macro", name.str()));
    if (value.is_integer()) return std::to_string(value.as_integer()->get());
    return as<std::string>(name, value, "a string or an integer").get();
  }

  /// Returns false if the key is not a setting.
  bool read_setting(const toml::key& key, const toml::node& value, Settings& settings) const {
    if (key == "target") {
      const std::string& target = settings.target.emplace(text_in(key, value));
      at(value.source(), [&] { isa::require_chip(isa::TargetId::parse(target).processor); });
    } else if (key == "features") {
      settings.features = text_in(key, value);
    } else if (key == "pedantic") {
      settings.is_pedantic = as<bool>(key, value, "true or false").get();
    } else if (key == "include") {
      for (const std::string& folder : texts_in(key, value))
        settings.include_folders.push_back(path_in(folder));
    } else if (key == "symbols") {
      for (const auto& [name, each] : as<toml::table>(key, value, "a table"))
        settings.symbols[std::string(name)] = as<std::int64_t>(name, each, "an integer").get();
    } else if (key == "macros") {
      for (const auto& [name, each] : as<toml::table>(key, value, "a table"))
        settings.macros[std::string(name)] = macro_in(name, each);
    } else if (key == "rules") {
      for (const auto& [name, each] : as<toml::table>(key, value, "a table"))
        settings.rules[std::string(name)] = severity_in(name, each);
    } else {
      return false;
    }
    return true;
  }

  [[nodiscard]] Override override_in(const toml::table& table) const {
    Override result;
    for (const auto& [key, value] : table) {
      if (key == "paths") {
        result.paths = patterns_in(key, value);
      } else if (!read_setting(key, value, result.settings)) {
        refuse_key(key, {"paths"});
      }
    }
    if (!table.contains("paths")) refuse(table.source(), "an override needs 'paths'");
    return result;
  }

  fs::path path_;
};

}  // namespace

void Settings::override_with(const Settings& later) {
  if (later.target) target = later.target;
  if (later.features) features = later.features;
  if (later.is_pedantic) is_pedantic = later.is_pedantic;
  include_folders.insert(include_folders.begin(), later.include_folders.begin(),
                         later.include_folders.end());
  for (const auto& [name, value] : later.symbols) symbols[name] = value;
  for (const auto& [name, value] : later.macros) macros[name] = value;
  for (const auto& [name, value] : later.rules) rules[name] = value;
}

void PathPatterns::add(std::string_view pattern) {
  constexpr std::size_t max_alternatives = 1024;
  llvm::StringRef text = pattern;
  text.consume_front("./");
  text.consume_back("/");
  auto glob = llvm::GlobPattern::create(texts_.emplace_back(text), max_alternatives);
  if (!glob) fail("'{}' is not a pattern: {}", pattern, llvm::toString(glob.takeError()));
  patterns_.push_back(std::move(*glob));
}

bool PathPatterns::match(fs::path path) const {
  for (; path.has_relative_path(); path = path.parent_path()) {
    const auto matches = [&](const llvm::GlobPattern& each) { return each.match(path.native()); };
    if (std::ranges::any_of(patterns_, matches)) return true;
  }
  return false;
}

ConfigFile ConfigFile::read(const fs::path& path) { return Reader(path).read(); }

}  // namespace wavehone::driver
