#include "driver/check/check.h"

#include <filesystem>
#include <mutex>
#include <new>
#include <set>

#include <fmt/ranges.h>

#include "driver/check/find_inputs.h"
#include "driver/describe_exception.h"
#include "driver/project/projects.h"
#include "explain/rules.h"
#include "formats/archive.h"
#include "formats/coverage/unread_code.h"
#include "formats/open.h"
#include "formats/source_sniffer.h"
#include "support/files.h"
#include "support/parallel.h"

namespace wavehone::driver {
namespace {

namespace fs = std::filesystem;

struct ScanResult {
  void add(ScanResult more) {
    result.add(std::move(more.result));
    documents += more.documents;
    deselected.merge(more.deselected);
  }

  CheckResult result;
  std::size_t documents = 0;
  std::set<std::string> deselected;  ///< processors that `--mcpu` excluded
};

/// The result for an unreadable file that the user did not name explicitly.
CheckResult unreadable_result(const Diagnostics& errors, const CheckOptions& options) {
  if (!options.allows_unread) return {.messages = errors};
  return {.unread = {{errors.front().location, errors.front().message}}};
}

/// Checks all the GPU code of one input.
class FileChecker {
 public:
  FileChecker(std::string name, const CheckOptions& options)
      : name_(std::move(name)), options_(options) {}

  [[nodiscard]] CheckResult check(ByteView bytes, bool is_named) const {
    ScanResult scan = formats::is_archive(bytes)    ? scan_archive(bytes)
                      : formats::is_compiled(bytes) ? scan_compiled(name_, bytes)
                                                    : scan_source(bytes);
    CheckResult& result = scan.result;
    set_severities(result, options_);
    if (scan.documents != 0) {
      result.files = 1;
    } else if (!result.unread.empty() || !result.messages.empty()) {
      if (is_named && !options_.allows_unread) throw Error(result.all_messages());
    } else if (!scan.deselected.empty()) {
      const std::string asked = isa::TargetId::parse(options_.input.cpu).processor;
      const auto held = fmt::format("{}", fmt::join(scan.deselected, ", "));
      if (is_named) fail("it holds no code object for {}, only for {}", asked, held);
      result.messages.push_back(
          {Severity::note,
           {name_},
           fmt::format("passed over: it is for {}, and --mcpu says {}", held, asked)});
    } else if (is_named) {
      fail("no GPU code: it holds no AMDGPU code object, alone or in .hip_fatbin");
    }
    return std::move(result);
  }

 private:
  [[nodiscard]] CheckResult check_one(const formats::Document& document) const {
    return check_document(document, name_, options_.allowed_rules, options_.is_pedantic);
  }

  [[nodiscard]] ScanResult scan_source(ByteView text) const {
    return {check_one(*formats::open_document(name_, text, options_.input)), 1};
  }

  [[nodiscard]] ScanResult scan_compiled(const std::string& name, ByteView bytes) const {
    InOrder<CheckResult> documents;
    formats::Coverage coverage = formats::visit_compiled_file(
        name, bytes, options_.input, [&](const formats::Document& document, std::size_t number) {
          documents.put(number, check_one(document));
        });
    CheckResult result;
    for (CheckResult& document : std::move(documents).take()) result.add(std::move(document));
    result.add({.unread = std::move(coverage.unread)});
    return {std::move(result), coverage.documents, std::move(coverage.deselected)};
  }

  [[nodiscard]] ScanResult scan_archive(ByteView archive) const {
    ScanResult scan;
    for (const formats::ArchiveMember& member : formats::members_of_archive(archive)) {
      const std::string name = fmt::format("{}[{}]", name_, member.name);
      try {
        scan.add(scan_member(name, member));
      } catch (const Error& error) {
        scan.result.add(unreadable_result(describe_exception(error, name), options_));
      }
    }
    return scan;
  }

  [[nodiscard]] ScanResult scan_member(const std::string& name,
                                       const formats::ArchiveMember& member) const {
    std::optional<InputFile> file;
    if (!member.contents) {
      const fs::path path = fs::path(name_).parent_path() / "." / member.name;
      std::error_code ignored;
      if (!fs::is_regular_file(path, ignored)) fail("cannot read: this member's file is missing");
      file.emplace(path);
    }
    const ByteView bytes = member.contents ? *member.contents : file.value().bytes();
    if (formats::is_archive(bytes))
      return {{.unread = {{{name}, "it is an archive inside an archive; extract it"}}}};
    if (formats::is_compiled(bytes)) return scan_compiled(name, bytes);
    if (!has_source_extension(member.name) || !formats::is_gpu_program(bytes)) return {};
    return {{.unread = {{{name}, "it is a source inside an archive; extract it"}}}};
  }

  std::string name_;
  const CheckOptions& options_;
};

CheckResult check_input(const Input& input, const InputFinder& finder,
                        const CheckOptions& options) {
  const FileChecker checker(display_name(input.path), options);
  if (input.is_named) return checker.check(InputFile(input.path).bytes(), /*is_named=*/true);
  try {
    const std::optional<InputFile> file = finder.read_if_candidate(input.path);
    return file ? checker.check(file->bytes(), /*is_named=*/false) : CheckResult();
  } catch (const Error& error) {
    return unreadable_result(describe_exception(error, input.path), options);
  }
}

struct Attempt {
  CheckResult result;
  /// The file ran out of memory while other threads were running, so it is checked again alone.
  bool needs_retry = false;
};

Attempt try_input(const Input& input, const InputFinder& finder, const CheckOptions& flags,
                  const Projects& projects) try {
  CheckOptions options = options_for(input.path, flags, projects);
  if (finder.inputs().size() > 1) options.input.progress = nullptr;  // the files are counted
  return {check_input(input, finder, options)};
} catch (const std::exception& failure) {
  std::error_code ignored;
  return {{.messages = describe_exception(failure, display_name(input.path))},
          dynamic_cast<const std::bad_alloc*>(&failure) != nullptr && has_threads() &&
              fs::is_regular_file(input.path, ignored)};
}

void require_valid(const CheckOptions& options) {
  explain::require_rules(options.allowed_rules);
  if (!options.input.cpu.empty()) {
    isa::require_chip(isa::TargetId::parse(options.input.cpu).processor);
  }
}

}  // namespace

CheckOptions options_for(const std::string& path, CheckOptions flags, const Projects& projects) {
  flags.input = projects.options_for(path, std::move(flags.input));
  const Settings settings = projects.settings_for(path);
  flags.is_pedantic = flags.is_pedantic || settings.is_pedantic.value_or(false);
  for (const auto& [rule, severity] : settings.rules) {
    if (severity) {
      flags.severities.emplace(rule, *severity);
    } else {
      flags.allowed_rules.push_back(rule);
    }
  }
  return flags;
}

void set_severities(CheckResult& result, const CheckOptions& options) {
  for (Finding& finding : result.findings) {
    const auto chosen = options.severities.find(finding.rule);
    if (chosen != options.severities.end()) finding.severity = chosen->second;
  }
}

CheckResult check(const std::string& name, ByteView bytes, const CheckOptions& options) {
  require_valid(options);
  try {
    CheckResult result = FileChecker(name, options).check(bytes, /*is_named=*/true);
    result.allows_unread = options.allows_unread;
    return result;
  } catch (const Error& error) {
    return {.messages = describe_exception(error, name)};
  }
}

CheckResult check(std::span<const std::string> paths, const CheckOptions& options,
                  const Projects& projects, const FileCallback& on_file) {
  require_valid(options);
  const InputFinder finder(paths, options.input.include_folders, projects, options.excludes_named);
  CheckResult all{.allows_unread = options.allows_unread};
  for (const Diagnostic& error : finder.errors()) all.add(unreadable_result({error}, options));
  std::vector<std::optional<Attempt>> attempts(finder.inputs().size());
  std::size_t done = 0;
  const auto finish_file = [&](CheckResult result) {
    ++done;
    if (on_file) on_file(result, done, attempts.size());
    all.add(std::move(result));
  };
  std::mutex mutex;
  parallel_for(attempts.size(), [&](std::size_t index) {
    Attempt attempt = try_input(finder.inputs()[index], finder, options, projects);
    const std::scoped_lock lock(mutex);
    attempts[index] = std::move(attempt);
    while (done < attempts.size() && attempts[done] && !attempts[done]->needs_retry)
      finish_file(std::move(attempts[done]->result));
  });
  const ThreadPool alone(1);
  while (done < attempts.size()) {
    Attempt& attempt = attempts[done].value();
    finish_file(attempt.needs_retry
                    ? try_input(finder.inputs()[done], finder, options, projects).result
                    : std::move(attempt.result));
  }
  if (all.files == 0 && all.messages.empty() && all.unread.empty()) {
    all.messages.push_back({Severity::warning, {}, "found no GPU code to check"});
  }
  return all;
}

}  // namespace wavehone::driver
