// Mistakes that are neither hazards nor missing waits for registers. Only `check` and `fix` look
// for them: `opt` and `verify` preserve a program's behaviour whether or not it has one.
#pragma once

#include <cstdint>
#include <span>

#include "checks/findings.h"

namespace wavehone::formats {
struct KernelDescriptor;
}

namespace wavehone::checks {

/// The rows of `mistake_rules`.
enum class Mistake : std::uint8_t {
  beyond_descriptor,
  unset_register,
  missing_end,
  lost_compare,
  lds_across_barrier,
  wrong_lds_buffer,
  early_flag,
};

std::span<const Rule> mistake_rules();

/// A finding with its rule's severity. `problem` completes the message "CONSUMER ...".
Finding finding_for(Mistake mistake, ir::Position consumer, std::string problem);

// Each of these takes machine code, and the first three take a kernel.

/// The first use of the highest register of each bank, if the descriptor does not allocate it.
Findings find_registers_beyond(const ir::Function& kernel,
                               const formats::KernelDescriptor& descriptor);
Findings find_unset_registers(const ir::Function& kernel,
                              const formats::KernelDescriptor& descriptor);
/// `next` is the function that follows the kernel in its section, or null.
Findings find_missing_end(const ir::Function& kernel, const ir::Function* next);
Findings find_lost_compares(const ir::Function& function);
/// For `lds_across_barrier` and `wrong_lds_buffer`.
Findings find_lds_races(const ir::Function& function);
Findings find_early_flags(const ir::Function& function);

}  // namespace wavehone::checks
