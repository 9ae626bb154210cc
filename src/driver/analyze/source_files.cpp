#include "driver/analyze/source_files.h"

#include <filesystem>

#include "support/input_file.h"
#include "support/limits.h"
#include "support/text.h"

namespace wavehone::driver {

namespace fs = std::filesystem;

SourceFiles::SourceFiles(std::vector<std::string> include_folders, const std::string& input)
    : folders_(std::move(include_folders)) {
  folders_.emplace(folders_.begin());
  folders_.push_back(fs::path(input).parent_path());
}

/// The input chooses the path, so a device, a pipe or a huge file is never opened.
Bytes SourceFiles::read(const std::string& path) const {
  constexpr std::uint64_t max_size = 16 * limits::mebi;
  for (const std::string& folder : folders_) {
    const fs::path candidate = fs::path(folder) / path;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(candidate, error);  // fails unless it is regular
    if (error || size == 0 || size > max_size) continue;
    try {
      return read_file(fs::absolute(candidate, error));
    } catch (const Error&) {
      continue;
    }
  }
  return {};
}

std::string SourceFiles::line(const std::string& path, unsigned number) {
  constexpr std::size_t max_length = 400;
  const auto [entry, is_new] = files_.try_emplace(path);
  File& file = entry->second;
  if (is_new) {
    file.text = read(path);
    for (std::string_view rest = without_byte_order_mark(file.text); !rest.empty();)
      file.lines.push_back(take_line(rest));
  }
  if (number == 0 || number > file.lines.size()) return {};
  return std::string(trim(file.lines[number - 1]).substr(0, max_length));
}

}  // namespace wavehone::driver
