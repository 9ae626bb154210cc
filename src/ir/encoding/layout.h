// Gives edited code its addresses and its bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "ir/module.h"
#include "support/address_map.h"
#include "support/bytes.h"

namespace wavehone::ir {

// The words that fill gaps, which are the same on every target.
inline constexpr std::uint32_t s_nop_0 = 0xbf800000;
inline constexpr std::uint32_t s_code_end = 0xbf9f0000;

struct Layout {
  Bytes contents;
  AddressMap moves;
};

/// Lays out the functions of `section`, each at its old start unless one before it has grown. The
/// result is of no use if this adds to `errors`.
Layout lay_out(const Module& module, const Section& section, WriteErrors& errors);

/// The functions of the section with this ELF index.
std::span<const Function> functions_in(const Module& module, std::uint32_t section);

/// The bytes of `instruction`, before any fixup is applied.
std::optional<Bytes> bytes_of(const Instruction& instruction, const Function& function,
                              const Section& section);

/// Applies `fixup` to `holder`, the bytes of its instruction, which now stands at `offset`. Returns
/// the reason if it cannot.
std::optional<std::string> update_field(const Fixup& fixup, const Section& section,
                                        const AddressMap& moves, std::uint64_t offset,
                                        Bytes& holder);

/// Whether `holder` is a branch that this target would get wrong.
bool trips_branch_bug(const Fixup& fixup, ByteView holder, const isa::Target& target);

/// Refuses every edited function.
void refuse_edited(const Module& module, const std::string& reason, WriteErrors& errors);

/// Refuses the edited functions from one offset of `section` to another. If there are none, a
/// change elsewhere is the cause, through alignment, and all are refused.
void refuse_between(const Module& module, const Section& section,
                    std::pair<std::int64_t, std::int64_t> ends, const std::string& reason,
                    WriteErrors& errors);

/// Refuses the edited functions whose changes moved the ends of `fixup` apart.
void refuse_ends(const Module& module, const Section& section, const Fixup& fixup,
                 const std::string& reason, WriteErrors& errors);

}  // namespace wavehone::ir
