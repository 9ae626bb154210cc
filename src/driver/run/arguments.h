// A kernel's arguments as the command line and JSON files spell them, and the files behind them.
#pragma once

#include <deque>
#include <filesystem>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "driver/run/compare_runs.h"
#include "emulator/launch.h"
#include "formats/npy.h"
#include "support/input_file.h"

namespace wavehone::driver {

class RunArguments {
 public:
  /// Takes `words`, then the contents of `json_path` unless that is empty. Reads the files; a file
  /// that is named twice becomes one buffer. Throws `Error` for bad input.
  RunArguments(const std::vector<std::string>& words, const std::string& json_path);

  [[nodiscard]] const std::vector<emulator::Argument>& all() const { return arguments_; }
  /// The `inout` files.
  [[nodiscard]] std::vector<Output> outputs() const;

  /// Throws `Error` if an `inout` file could not be replaced.
  void require_writable() const;
  /// Replaces the data of each `inout` file with its buffer.
  void write_back(const std::vector<Bytes>& buffers) const;

 private:
  using Json = nlohmann::ordered_json;

  struct File {
    std::uint32_t buffer;  ///< index in `arguments_`
    std::size_t argument;  ///< the first argument that reaches the file
    formats::ElementType element;
    ByteView header;
  };

  /// The fields of a struct or array, as C lays them out.
  struct Record {
    emulator::Argument value;
    std::uint64_t alignment = 1;
  };

  void set_argument(std::size_t index, const Json& item, const std::string& name);
  /// These return a value, null, LDS, or an alias of a buffer that they append to `arguments_`.
  emulator::Argument parse_word(const std::string& word);
  Record parse_item(const Json& item);
  Record parse_fields(const Json& fields);
  std::uint32_t add_file(const std::string& path, emulator::Argument::Kind kind);
  std::uint32_t add_buffer(emulator::Argument buffer);

  std::vector<emulator::Argument> arguments_;
  std::vector<File> files_;
  std::deque<InputFile> contents_;  ///< what the buffers and headers borrow
  std::size_t current_ = 0;         ///< the argument that is being parsed
  std::filesystem::path folder_;    ///< where its relative paths start
};

}  // namespace wavehone::driver
