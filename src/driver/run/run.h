// `run`: a program's bytes and buffers in, the buffers or a stop out.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "emulator/launch.h"
#include "formats/document.h"

namespace wavehone::driver {

struct RunResult {
  std::string kernel;
  isa::Target target;
  emulator::Outcome outcome;
  Location location;  ///< of the instruction that stopped the run, or else of the program
};

/// One kernel of a program, which may be run many times on the thread that loaded it.
class LoadedKernel {
 public:
  /// `kernel` may be empty if there is only one. Throws `Error` for bad input, and if `options`
  /// and `kernel` leave no kernel or several.
  LoadedKernel(const std::string& name, ByteView program, const formats::InputOptions& options,
               const std::string& kernel = {});

  /// Throws `Error` if the launch or the arguments do not suit the kernel.
  [[nodiscard]] RunResult run(const emulator::Launch& launch,
                              const std::vector<emulator::Argument>& arguments) const;

  [[nodiscard]] const formats::Document& document() const { return *document_; }

 private:
  [[nodiscard]] Location locate(formats::ElfPlace place) const;

  std::unique_ptr<formats::Document> document_;
  emulator::Kernel kernel_;
};

}  // namespace wavehone::driver
