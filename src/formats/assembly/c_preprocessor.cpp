#include "formats/assembly/c_preprocessor.h"

#include <cstdlib>
#include <vector>

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/StringSaver.h>

#include "isa/target.h"
#include "mc/asm/preprocessor.h"
#include "support/input_file.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

/// The preprocessor must not take a path for a flag or a response file.
std::string as_argument(const std::string& path) {
  return path.starts_with('-') || path.starts_with('@') || path.starts_with('=') ? "./" + path
                                                                                 : path;
}

/// The name in `"a\\b.S" 1 3`. GCC and Clang write other bytes as three octal digits.
std::string unescaped_name(llvm::StringRef text) {
  std::string name;
  for (std::size_t at = 1; at < text.size() && text[at] != '"'; ++at) {
    const bool is_escape = text[at] == '\\' && at + 1 < text.size();
    unsigned code = 0;
    if (is_escape && !text.substr(at + 1, 3).getAsInteger(8, code)) {
      name += static_cast<char>(code);
      at += 3;
    } else {
      name += text[at += is_escape ? 1 : 0];
    }
  }
  return name;
}

/// Reads a line such as `# 12 "kernel.S" 2`.
std::optional<SourceLine> marker_in(llvm::StringRef line) {
  unsigned number = 0;
  if (!line.consume_front("# ") || line.consumeInteger(10, number) || !line.starts_with(" \""))
    return {};
  return SourceLine{unescaped_name(line.drop_front()), number};
}

std::vector<std::string> preprocessor_command() {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  if (const char* variable = std::getenv("CPP"))
    llvm::cl::TokenizeGNUCommandLine(variable, saver, words);
  // The host's own macros, such as `linux` and `__x86_64__`, do not describe a GPU.
  if (words.empty()) return {"cpp", "-undef", "-ffreestanding"};
  return {words.begin(), words.end()};
}

/// The macros by which Clang tells a source its processor.
std::vector<std::string> target_macros(const std::string& processor) {
  std::vector<std::string> macros{"__AMD__", "__AMDGPU__", "__AMDGCN__"};
  if (isa::find_chip(processor) == nullptr) return macros;
  const std::string family = llvm::StringRef(processor).drop_back(2).upper();
  macros.insert(macros.end(), {fmt::format("__{}__", processor), fmt::format("__{}__", family),
                               fmt::format(R"(__amdgcn_processor__="{}")", processor)});
  return macros;
}

std::vector<std::string> command_for(const std::string& path, const InputOptions& options) {
  std::vector<std::string> command = preprocessor_command();
  // Comments are kept, as they may allow a rule.
  command.insert(command.end(), {"-E", "-C", "-x", "assembler-with-cpp"});
  for (const std::string& macro : target_macros(isa::TargetId::parse(options.cpu).processor))
    command.push_back("-D" + macro);
  for (const std::string& macro : options.macros) {
    if (macro.empty() || !is_word_letter(macro[0])) fail("'{}' is not the name of a macro", macro);
    command.push_back("-D" + macro);
  }
  for (const std::string& folder : options.include_folders) {
    if (!folder.empty()) command.push_back("-I" + as_argument(folder));
  }
  command.push_back(as_argument(path));
  return command;
}

std::string new_temporary_file() {
  llvm::SmallString<128> path;
  if (const std::error_code error = llvm::sys::fs::createTemporaryFile("wavehone", "txt", path))
    fail("cannot make a temporary file for the C preprocessor: {}", error.message());
  return std::string(path);
}

}  // namespace

LineMarkers::LineMarkers(std::string name, Bytes& text) : name_(std::move(name)) {
  Bytes kept;
  unsigned number = 1;
  for (std::string_view rest = text; !rest.empty(); kept += '\n') {
    const std::string_view line = take_line(rest);
    ++number;
    if (std::optional<SourceLine> marker = marker_in(line)) {
      markers_.emplace(number, std::move(*marker));
    } else {
      kept += line;
    }
  }
  text = std::move(kept);
}

Location LineMarkers::original(Location location) const {
  const auto next = markers_.upper_bound(location.line);
  if (location.file != name_ || next == markers_.begin()) return location;
  const auto& [line, marker] = *std::prev(next);
  location.file = marker.file;
  location.line = marker.line + (location.line - line);
  return location;
}

bool needs_preprocessor(const std::string& path, std::string_view text,
                        const InputOptions& options) {
  if (!options.preprocesses || (!path.ends_with(".S") && !path.ends_with(".sx"))) return false;
  try {
    mc::require_preprocessed(path, text);
    return !options.macros.empty();
  } catch (const Error&) {
    return true;
  }
}

Bytes preprocess(const std::string& path, const InputOptions& options) {
  const std::vector<std::string> command = command_for(path, options);
  const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(command[0]);
  if (!program) fail("cannot find the C preprocessor '{}'; set CPP to one", command[0]);

  const std::string output = new_temporary_file();
  const llvm::FileRemover output_remover(output);
  const std::string messages = new_temporary_file();
  const llvm::FileRemover messages_remover(messages);
  const std::vector<llvm::StringRef> arguments(command.begin(), command.end());
  const std::array<std::optional<llvm::StringRef>, 3> streams{"", output, messages};
  constexpr unsigned max_megabytes = 2048;  // ends an `#include` of an endless device
  std::string failure;
  if (llvm::sys::ExecuteAndWait(*program, arguments, std::nullopt, streams, /*SecondsToWait=*/0,
                                max_megabytes, &failure) == 0) {
    return read_file(output);
  }
  Diagnostics errors{{Severity::error,
                      {path},
                      fmt::format("the C preprocessor '{}' failed{}{}", command[0],
                                  failure.empty() ? "" : ": ", failure)}};
  constexpr std::size_t max_lines = 20;
  const Bytes text = read_file(messages);
  for (const std::string_view line : split(text, '\n')) {
    if (errors.size() <= max_lines) errors.push_back({Severity::note, {path}, std::string(line)});
  }
  throw Error(std::move(errors));
}

}  // namespace wavehone::formats
