#include "driver/check/find_inputs.h"

#include <algorithm>
#include <deque>
#include <fstream>
#include <map>

#include "driver/project/projects.h"
#include "formats/coverage/unread_code.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

namespace fs = std::filesystem;

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

class DirectoryWalker {
 public:
  DirectoryWalker(std::vector<Input>& inputs, Diagnostics& errors, const Projects& projects)
      : inputs_(inputs), errors_(errors), projects_(projects) {}

  void add_named(const std::string& path) {
    std::error_code error;
    if (path == "-" || !fs::is_directory(path, error)) {
      add_file({path, true});
      return;
    }
    add_folder(path);
    const fs::path root = fs::canonical(path, error);
    for (; !links_.empty(); links_.pop_front()) {
      // A link to a folder above the root would bring in all of the root's neighbours.
      if (!is_inside(root, fs::canonical(links_.front(), error))) add_folder(links_.front());
    }
  }

 private:
  void add_folder(const fs::path& folder) {
    std::error_code error;
    const fs::path real = fs::canonical(folder, error);
    if (!error && !folders_.insert(real).second) return;
    std::set<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      if (!entry->path().filename().string().starts_with('.')) entries.insert(*entry);
    }
    if (error) errors_.push_back({Severity::error, {folder}, "cannot search: " + error.message()});
    for (const fs::directory_entry& entry : entries) add_entry(entry);
  }

  void add_entry(const fs::directory_entry& entry) {
    if (projects_.excludes(entry.path())) return;
    std::error_code error;
    const fs::file_status status = entry.status(error);
    if (fs::is_regular_file(status)) {
      add_file({entry.path(), false});
    } else if (fs::is_directory(status)) {
      entry.is_symlink(error) ? links_.push_back(entry.path()) : add_folder(entry.path());
    } else if (!fs::status_known(status) && error != std::errc::too_many_symbolic_link_levels) {
      errors_.push_back({Severity::error, {entry.path()}, "cannot read: " + error.message()});
    }
  }

  void add_file(Input input) {
    std::error_code error;
    const fs::path real = fs::canonical(input.path, error);
    const auto [known, is_new] =
        indices_.emplace(error ? fs::path(input.path) : real, inputs_.size());
    if (is_new) {
      inputs_.push_back(std::move(input));
    } else if (input.is_named) {
      inputs_[known->second].is_named = true;
    } else if (!inputs_[known->second].is_named && has_source_extension(input.path) &&
               !has_source_extension(inputs_[known->second].path)) {
      inputs_[known->second] = std::move(input);  // only this path has a source extension
    }
  }

  std::vector<Input>& inputs_;
  Diagnostics& errors_;
  const Projects& projects_;
  std::map<fs::path, std::size_t> indices_;  ///< into `inputs_`, by canonical path
  std::set<fs::path> folders_;               ///< canonical paths already searched
  std::deque<fs::path> links_;               ///< folder links still to be searched
};

/// Enough of the file to hold a magic number and an ELF header.
Bytes head_of(const std::string& path) {
  constexpr std::streamsize size = 64;
  Bytes head(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file) return read_file(path);  // throws the reason
  head.resize(static_cast<std::size_t>(file.read(head.data(), size).gcount()));
  return head;
}

/// clang's -save-temps leaves NAME.bc and NAME.tmp.bc beside the NAME.s that they became.
bool was_compiled_further(fs::path bitcode) {
  if (bitcode.extension() != ".bc") return false;
  if (bitcode.stem().extension() == ".tmp") bitcode.replace_extension();
  std::error_code error;
  return fs::is_regular_file(bitcode.replace_extension(".s"), error);
}

}  // namespace

InputFinder::InputFinder(std::span<const std::string> paths,
                         std::span<const std::string> include_folders, const Projects& projects,
                         bool excludes_named)
    : include_folders_(include_folders), projects_(projects) {
  DirectoryWalker walker(inputs_, errors_, projects);
  for (const std::string& path : paths) {
    // The query also reads the project, whose mistakes then stop the check before it starts.
    const bool is_excluded = projects.excludes(path);
    if (!is_excluded || !excludes_named) walker.add_named(path);
  }
}

formats::SniffedSource InputFinder::sniff(const std::string& path) const {
  const formats::InputOptions options = projects_.options_for(
      path, {.include_folders = {include_folders_.begin(), include_folders_.end()}});
  return formats::sniff_source(path, options.include_folders);
}

std::optional<InputFile> InputFinder::read_if_candidate(const std::string& path) const {
  const Bytes head = head_of(path);
  if (formats::is_bitcode(head) && was_compiled_further(path)) return {};
  if (!has_source_extension(path))
    return formats::is_compiled(head) ? std::optional(InputFile(path)) : std::nullopt;
  InputFile file(path);
  if (formats::is_gpu_program(file.bytes()) || is_gpu_source(path) || formats::is_compiled(head))
    return file;
  return {};
}

bool InputFinder::is_gpu_source(const std::string& path) const {
  const formats::SniffedSource source = sniff(path);
  if (source.own == formats::GpuEvidence::program) return true;
  const bool has_evidence = source.with_includes != formats::GpuEvidence::none;
  if (!has_evidence && source.missing_include.empty()) return false;

  // A fragment is checked as a part of the source that includes it.
  std::error_code error;
  const auto& included = included_files_.get([&] { return find_included_files(); });
  if (included.contains(fs::canonical(path, error))) return false;
  if (!has_evidence) {
    fail("cannot tell whether this is GPU code without '{}'; give its folder with -I",
         source.missing_include);
  }
  return true;
}

std::set<fs::path> InputFinder::find_included_files() const {
  std::set<fs::path> files;
  for (const Input& input : inputs_) {
    std::error_code error;
    if (!has_source_extension(input.path) || !fs::is_regular_file(input.path, error)) continue;
    try {
      std::set<fs::path> included = sniff(input.path).included;
      // Files that include each other would otherwise all count as fragments.
      if (!included.contains(fs::canonical(input.path, error))) files.merge(included);
    } catch (const Error&) {
      continue;  // reported when the file itself is checked
    }
  }
  return files;
}

bool has_source_extension(const fs::path& path) {
  return has_word(".s .sx .asm .amdgcn .mir", to_lower(path.extension().string()));
}

}  // namespace wavehone::driver
