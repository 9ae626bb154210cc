// Which words of a section are instructions, found by following control flow.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/elf/elf_file.h"
#include "ir/encoding/codec.h"
#include "ir/module.h"

namespace wavehone::formats {

/// Where a function begins.
struct FunctionStart {
  std::uint32_t offset = 0;
  std::string name;
  const isa::InstructionSet* isa = nullptr;
  std::optional<ir::Kernel> kernel;
};

/// A reason to leave code as it is.
struct Obstacle {
  std::uint32_t offset = 0;
  std::string reason;
  bool stops_section = false;  ///< and not only the function at `offset`
  bool stops_file = false;     ///< and every other section too
};

/// What is known of one word.
enum class Tag : std::uint8_t {
  covered,  ///< part of an instruction
  function,
  entry,
  jumped_to,
  fallen_into,
  pinned,
  fixed,
  data,
};

/// Whether assemblers and linkers fill gaps with the word at `offset`.
bool is_filler(ByteView code, std::uint32_t offset);

class CodeMap {
 public:
  /// `starts` are sorted, begin at offset 0, and outlive the map.
  CodeMap(const ElfFile& file, std::uint32_t section, std::span<const FunctionStart> starts);

  /// Decodes everything that control reaches from `offset`.
  void trace(std::uint32_t offset);
  /// As `trace`, for a place that control reaches in a way that the map does not show.
  void enter(std::uint32_t offset);
  /// Records that the indirect jump at `from` always goes to `to`.
  void add_long_jump(std::uint32_t from, std::uint32_t to);

  /// The traced instruction that starts at `offset`, or null.
  [[nodiscard]] const ir::Instruction* at(std::int64_t offset) const {
    if (!contains(offset) || offset % 4 != 0) return nullptr;
    return instructions_[static_cast<std::size_t>(offset / 4)];
  }
  /// What the bytes at `offset` would be as an instruction, or null.
  const ir::Instruction* peek(std::uint32_t offset);

  /// Where the branch, call or long jump at `offset` goes.
  [[nodiscard]] std::optional<std::int64_t> target_of(std::uint32_t offset,
                                                      const ir::Instruction& instruction) const;
  /// The first relocation in `length` bytes from `offset`, or null.
  [[nodiscard]] const ElfRelocation* relocation_in(std::uint32_t offset, unsigned length) const;

  [[nodiscard]] bool has(std::uint32_t offset, EnumSet<Tag, std::uint8_t> any) const {
    return offset < size() && tags_[offset / 4].has(any);
  }
  void add(Tag tag, std::uint64_t offset, std::uint64_t length = 1);

  /// The traced instruction from which control runs on to `offset`.
  [[nodiscard]] std::optional<std::uint32_t> falls_into(std::uint32_t offset) const;
  /// Where `offset` is in the file. In a linked one, that may be in another section.
  [[nodiscard]] std::optional<ElfPlace> place_of(std::int64_t offset) const;

  [[nodiscard]] const isa::InstructionSet& isa_at(std::uint32_t offset) const;
  [[nodiscard]] std::uint32_t function_start(std::uint32_t offset) const;
  /// The start of the next function, or the section's end.
  [[nodiscard]] std::uint32_t function_end(std::uint32_t offset) const;
  [[nodiscard]] bool is_filler(std::uint32_t offset) const {
    return formats::is_filler(code_, offset);
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(code_.size()); }
  [[nodiscard]] bool contains(std::int64_t offset) const { return offset >= 0 && offset < size(); }

  const ElfFile& file;
  const std::uint32_t section;
  std::vector<std::uint32_t> pc_readers;   ///< each traced `s_getpc_b64`
  std::vector<std::uint32_t> calls;        ///< direct and indirect
  std::set<std::uint32_t> indirect_jumps;  ///< and indirect calls; no long jumps
  std::vector<ir::Fixup> references;
  std::vector<Obstacle> obstacles;

 private:
  [[nodiscard]] const FunctionStart& start_before(std::uint32_t offset) const;
  /// Where the filler words that end the function around `offset` begin.
  std::uint32_t padding_start(std::uint32_t offset);
  const ir::Instruction* claim(std::uint32_t offset);
  void follow(std::uint32_t offset, const ir::Instruction& instruction,
              std::vector<std::uint32_t>& pending);

  ByteView code_;
  std::span<const FunctionStart> starts_;
  std::map<const isa::InstructionSet*, ir::Decoder> decoders_;
  std::vector<const ir::Instruction*> instructions_;  ///< by word
  std::vector<EnumSet<Tag, std::uint8_t>> tags_;      ///< by word
  std::map<std::uint32_t, std::uint32_t> long_jumps_;
  std::map<std::uint32_t, std::uint32_t> padding_starts_;  ///< by the end of their function
};

/// Whether control never goes on to the instruction after this one.
bool ends_flow(const ir::Instruction& instruction);

/// The constant in a signed 64-bit source, if it has one that is small enough to stay in a section.
std::optional<std::int32_t> distance_in(const ir::Operand& source);

/// The low half of the address that an indirect jump or call goes to.
std::optional<mc::Register> jump_address(const ir::Instruction& jump);

}  // namespace wavehone::formats
