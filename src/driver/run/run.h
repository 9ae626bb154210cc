// `run`: loads a kernel and executes it in the emulator.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "driver/run/profile.h"
#include "emulator/launch.h"
#include "formats/document.h"

namespace wavehone::driver {

struct RunResult {
  std::string kernel;
  isa::Target target;
  emulator::LaunchResult outcome;
  Location location;                     ///< of the trapping instruction, or else of the program
  std::optional<ProfileReport> profile;  ///< if the launch asks for it and completes
  Location cause_location;               ///< of the trap's cause, if it has one
};

/// One kernel of a program, which may be run many times on the thread that loaded it.
class LoadedKernel {
 public:
  /// `kernel` may be empty if the program has only one kernel. Throws `Error` for bad input, and
  /// unless `options` and `kernel` select exactly one kernel.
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
