// Modules, functions and their control flow graphs.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ir/instruction.h"
#include "isa/instruction_set.h"
#include "isa/occupancy.h"

namespace wavehone::ir {

using BlockIndex = std::uint32_t;

struct Block {
  enum class Kind : std::uint8_t {
    code,
    padding,  ///< never run and never read; has no instructions
    data,     ///< has no instructions; keeps its bytes
  };

  Kind kind = Kind::code;
  std::vector<Instruction> instructions;
  std::vector<BlockIndex> successors;
  std::vector<BlockIndex> predecessors;
  bool is_entry = false;  ///< code that the graph does not show may come here
  bool is_exit = false;   ///< control may go on to such code from its end

  std::uint32_t origin = 0;  ///< its offset in its section in the input
  std::uint32_t origin_size = 0;
  std::uint32_t alignment = 1;
  std::uint32_t max_padding = 0;  ///< if not 0, an alignment that needs more bytes is skipped
  bool is_fixed = false;          ///< must keep its distance from the function's start
};

/// An instruction's place in its function.
struct Position {
  BlockIndex block = 0;
  std::uint32_t index = 0;

  /// One number that sorts as the places do.
  [[nodiscard]] constexpr std::uint64_t rank() const { return std::uint64_t{block} << 32U | index; }

  friend bool operator==(Position left, Position right) { return left.rank() == right.rank(); }
  friend auto operator<=>(Position left, Position right) { return left.rank() <=> right.rank(); }
};

/// What a kernel's descriptor sets aside for it, and what its metadata says of its launch.
struct Kernel {
  /// Waves per SIMD. LDS that is added at launch may allow fewer.
  [[nodiscard]] unsigned occupancy(const isa::Target& target) const {
    return isa::occupancy(target, registers, lds_bytes, workgroups);
  }

  isa::RegisterCounts registers;
  std::uint32_t lds_bytes = 0;
  std::uint32_t scratch_bytes = 0;
  isa::Workgroups workgroups;
  unsigned prefetch_lines = 0;  ///< `inst_pref_size`: how much code is fetched at launch
  /// The input sets aside more vector registers than its code names, which caps its occupancy.
  /// Known only where VGPRs and AGPRs share a file: elsewhere no pass changes `registers`.
  bool is_capped = false;
  /// If a pass has renumbered the registers: the VGPRs and AGPRs that the code now needs.
  std::optional<isa::RegisterCounts> new_register_counts;
};

/// What a function may still get, once a try with more was turned down.
enum class Restraint : std::uint8_t { none, keep_registers, only_shrink };

struct FloatMode {
  bool is_ieee = true;
  bool clamps_nan = true;  ///< DX10 clamp: `clamp` turns NaN into 0
  bool keeps_denormal_results32 = true;
  bool keeps_denormal_results = true;  ///< of 16 and 64 bits
  bool keeps_denormal_sources32 = true;
  bool keeps_denormal_sources = true;

  friend bool operator==(FloatMode, FloatMode) = default;
};

/// What the input says beyond opcodes and operands, in words that are the same in every file.
struct SymbolicOperands {
  std::vector<std::string> symbols;  ///< MIR's opaque operands, by identity
  /// By origin: what an instruction's distance or relocated field leads to.
  std::map<std::uint32_t, std::string> targets;
  /// By origin: an instruction of which the operands do not show everything.
  std::map<std::uint32_t, std::string> unseen;
  std::string setup;  ///< how a kernel's descriptor starts it
};

struct Function {
  [[nodiscard]] const isa::Target& target() const { return isa->target(); }
  [[nodiscard]] bool is_edited() const;
  [[nodiscard]] std::size_t instruction_count() const;
  /// The bytes from its start to the end of its last instruction, once its edits are laid out.
  [[nodiscard]] std::uint64_t code_size() const;
  /// Whether any of its instructions has `trait`.
  [[nodiscard]] bool uses(isa::Trait trait) const;

  Instruction& operator[](Position at) { return blocks[at.block].instructions[at.index]; }
  const Instruction& operator[](Position at) const {
    return blocks[at.block].instructions[at.index];
  }

  /// Calls `visit` with the place of each instruction, in program order.
  template <typename Visit>
  void for_each_position(Visit visit) const {
    for (Position at; at.block < blocks.size(); ++at.block) {
      for (at.index = 0; at.index < blocks[at.block].instructions.size(); ++at.index) visit(at);
    }
  }

  /// The whole of a virtual register.
  [[nodiscard]] Register virtual_register(std::uint32_t id) const;

  void add_edge(BlockIndex from, BlockIndex to);

  std::string name;
  const isa::InstructionSet* isa = nullptr;
  std::vector<Block> blocks;  ///< in the order of their addresses; they tile the function
  std::optional<Kernel> kernel;
  std::uint32_t section = 0;
  std::string skip_reason;  ///< if not empty, nothing in it may change
  Restraint restraint = Restraint::none;
  bool is_renumbered = false;           ///< its vector registers were allocated anew
  std::optional<FloatMode> float_mode;  ///< on entry
  bool is_shared = false;  ///< another function jumps or runs into it, under its own descriptor
  bool is_mir = false;
  isa::RegisterCounts register_limits;  ///< in MIR: the VGPRs and AGPRs that `llc` may allocate
  /// By virtual id; empty once registers are allocated.
  std::vector<std::optional<mc::ClassId>> virtual_classes;
  SymbolicOperands symbolic;
};

/// A field whose value is a distance between two places. All are offsets in the input's section.
struct Fixup {
  enum class Kind : std::uint8_t {
    branch,            ///< the low 16 bits of the holder, in dwords
    distance,          ///< the holder's literal, in bytes
    negated_distance,  ///< the same, counted down
    fixed_distance,    ///< an inline constant, which we cannot change
    relocated,         ///< the linker fills it in
  };

  Kind kind = Kind::branch;
  std::uint32_t holder = 0;  ///< the instruction that has the field
  std::uint32_t base = 0;    ///< where the distance counts from
  std::int64_t target = 0;   ///< may lie outside the section
};

/// A section of finished code.
struct Section {
  std::uint32_t index = 0;  ///< in the ELF file
  std::uint64_t address = 0;
  Bytes contents;
  std::vector<Fixup> references;  ///< sorted by holder
};

struct Module {
  std::vector<Function> functions;  ///< by section, then by address
  std::vector<Section> sections;
  bool functions_stay = false;  ///< at their addresses; an assembler closes the gaps between them
};

/// A function whose edits cannot be written.
struct WriteError {
  std::size_t function = 0;
  std::string reason;
};
using WriteErrors = std::vector<WriteError>;

/// The function that holds `offset` of the section with the ELF index `section`.
std::optional<std::size_t> function_at(const Module& module, std::uint32_t section,
                                       std::int64_t offset);

}  // namespace wavehone::ir
