#include "formats/source_sniffer.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "support/input_file.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::array program_words =
    std::to_array<std::string_view>({"amdgcn", ".amdhsa_", ".amdgpu_", "s_endpgm", "s_setpc_b64",
                                     "S_ENDPGM", "$exec", "$vgpr", "$sgpr"});

// A mnemonic has one of these prefixes and one of these parts, as `global_load_dword` does.
constexpr std::array mnemonic_starts = std::to_array<std::string_view>(
    {"s_", "v_", "ds_", "buffer_", "global_", "flat_", "scratch_", "image_"});
constexpr std::array mnemonic_parts =
    std::to_array<std::string_view>({"_b16", "_b32", "_b64", "_b128", "_f16", "_f32", "_f64",
                                     "_i32", "_u32", "_dword", "s_waitcnt", "s_wait_", "s_nop"});

std::string_view first_word(std::string_view line) {
  return line.substr(0, is_word_letter.span(line));
}

/// A host's assembly quotes the GPU's binaries and the names of its files.
bool is_quotation(std::string_view line) {
  return line.starts_with(".asci") || line.starts_with(".string") || line.starts_with(".file");
}

bool is_instruction(std::string_view line) {
  if (const std::string_view label = first_word(line); line.substr(label.size()).starts_with(':'))
    line = trim(line.substr(label.size() + 1));
  if (!contains(first_word(line), "_")) return false;
  const std::string word = to_lower(first_word(line));
  return !trim(line.substr(word.size())).starts_with('=') &&
         std::ranges::any_of(mnemonic_starts,
                             [&](auto start) { return word.starts_with(start); }) &&
         std::ranges::any_of(mnemonic_parts, [&](auto part) { return contains(word, part); });
}

bool has_program_word(std::string_view line) {
  return !is_quotation(line) &&
         std::ranges::any_of(program_words, [&](auto word) { return contains(line, word); });
}

struct Include {
  std::string name;
  bool is_assemblers;  ///< `.include`, and not the preprocessor's
};

std::optional<Include> include_in(std::string_view line) {
  if (!line.starts_with('.') && !line.starts_with('#')) return {};
  if (to_lower(first_word(trim(line.substr(1)))) != "include") return {};
  const std::size_t start = line.find_first_of("\"<") + 1;
  if (start == 0) return {};
  return Include{std::string(line.substr(start, line.find_first_of("\">", start) - start)),
                 line.starts_with('.')};
}

class Sniffer {
 public:
  explicit Sniffer(std::span<const std::string> include_folders) : folders_(include_folders) {}

  SniffedSource run(const fs::path& path) && {
    home_ = path.parent_path();
    result_.own = result_.with_includes = read(path);
    while (!pending_.empty()) {
      const fs::path included = std::move(pending_.back());
      pending_.pop_back();
      result_.with_includes = std::max(result_.with_includes, read(included));
    }
    return std::move(result_);
  }

 private:
  GpuEvidence read(const fs::path& path) {
    Bytes text = read_file(path);
    // This leaves the ASCII of UTF-16 and UTF-32, without a byte-order mark.
    std::erase_if(text, [](char byte) { return static_cast<signed char>(byte) <= 0; });
    std::ranges::replace(text, '\r', '\n');
    GpuEvidence evidence = GpuEvidence::none;
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view line = trim(take_line(rest));
      if (const std::optional<Include> include = include_in(line)) add(*include, path);
      if (evidence == GpuEvidence::none && is_instruction(line))
        evidence = GpuEvidence::instructions;
      if (evidence != GpuEvidence::program && has_program_word(line))
        evidence = GpuEvidence::program;
    }
    return evidence;
  }

  void add(const Include& include, const fs::path& includer) {
    std::vector<fs::path> folders{"."};
    folders.insert(folders.end(), folders_.begin(), folders_.end());
    folders.push_back(home_);
    folders.push_back(includer.parent_path());
    for (const fs::path& folder : folders) {
      std::error_code error;
      const fs::path real = fs::canonical(folder / include.name, error);
      if (error || !fs::is_regular_file(real, error)) continue;
      if (result_.included.insert(real).second) pending_.push_back(real);
      return;
    }
    if (include.is_assemblers) result_.missing_include = include.name;
  }

  std::span<const std::string> folders_;
  fs::path home_;
  std::vector<fs::path> pending_;
  SniffedSource result_;
};

}  // namespace

SniffedSource sniff_source(const std::string& path, std::span<const std::string> include_folders) {
  return Sniffer(include_folders).run(path);
}

bool is_gpu_program(std::string_view text) {
  return std::ranges::any_of(program_words, [&](std::string_view word) {
    const std::size_t at = text.find(word);
    if (at == std::string_view::npos) return false;
    const std::size_t line = text.find_last_of("\r\n", at) + 1;
    return !is_quotation(trim(text.substr(line, at - line)));
  });
}

}  // namespace wavehone::formats
