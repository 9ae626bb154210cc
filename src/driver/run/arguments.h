// A kernel's arguments as the command line spells them, and the files behind them.
#pragma once

#include <string>
#include <vector>

#include "emulator/launch.h"
#include "formats/npy.h"

namespace wavehone::driver {

class RunArguments {
 public:
  /// Reads the files. A file that is named twice becomes one buffer. Throws `Error` for bad input.
  explicit RunArguments(const std::vector<std::string>& words);

  [[nodiscard]] const std::vector<emulator::Argument>& all() const { return arguments_; }
  /// Each argument's element type.
  [[nodiscard]] const std::vector<formats::ElementType>& elements() const { return elements_; }

  /// Throws `Error` if an `inout` file could not be replaced.
  void require_writable() const;
  /// Replaces the data of each `inout` file with its buffer.
  void write_back(const std::vector<Bytes>& buffers) const;

 private:
  void add_file(const std::string& path, emulator::Argument::Kind kind);

  std::vector<emulator::Argument> arguments_;
  std::vector<formats::ElementType> elements_;
  std::vector<Bytes> headers_;
};

}  // namespace wavehone::driver
