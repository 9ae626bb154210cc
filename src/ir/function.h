// A function: blocks of instructions in layout order, and their control flow graph.
#pragma once

#include <algorithm>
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

  [[nodiscard]] std::uint32_t source_offset() const { return source.offset; }

  Kind kind = Kind::code;
  std::vector<Instruction> instructions;
  std::vector<BlockIndex> successors;
  std::vector<BlockIndex> predecessors;
  bool is_entry = false;  ///< code outside the graph may jump here
  bool is_exit = false;   ///< control may leave for code outside the graph

  SourceRange source;  ///< empty for a block that an edit created
  std::uint32_t alignment = 1;
  std::uint32_t max_padding = 0;  ///< if not 0, an alignment that needs more bytes is skipped
  bool is_fixed = false;          ///< must keep its distance from the function's start
};

/// A program point: the place before an instruction, or a block's end. Unlike an `InstId`, it is
/// valid only until an instruction is inserted, erased or moved.
struct Position {
  BlockIndex block = 0;
  std::uint32_t index = 0;

  /// One number that sorts as the places do.
  [[nodiscard]] constexpr std::uint64_t rank() const { return std::uint64_t{block} << 32U | index; }

  friend bool operator==(Position left, Position right) { return left.rank() == right.rank(); }
  friend auto operator<=>(Position left, Position right) { return left.rank() <=> right.rank(); }
};

/// What a kernel's descriptor allocates, and what its metadata says of its launch.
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
  /// The input allocates more vector registers than its code names, which caps its occupancy.
  bool is_capped = false;
  /// If a pass has renumbered the registers: the VGPRs and AGPRs that the code now needs.
  std::optional<isa::RegisterCounts> new_register_counts;
};

enum class Stage : std::uint8_t { ssa_mir, allocated_mir, machine_code };

/// What `Editor` has done to one instruction since its function's log was started.
struct LoggedEdit {
  std::optional<Instruction> before;  ///< nothing if it was inserted
  bool is_moved = false;
};
using EditLog = std::map<InstId, LoggedEdit>;

struct FloatMode {
  bool is_ieee = true;
  bool clamps_nan = true;  ///< DX10 clamp: `clamp` turns NaN into 0
  bool keeps_denormal_results32 = true;
  bool keeps_denormal_results = true;  ///< of 16 and 64 bits
  bool keeps_denormal_sources32 = true;
  bool keeps_denormal_sources = true;

  friend bool operator==(FloatMode, FloatMode) = default;
};

/// What the input says beyond opcodes and operands, as text that can be compared between files.
struct SymbolicOperands {
  std::vector<std::string> symbols;  ///< MIR's opaque operands, by identity
  /// By source offset: the target of an instruction's PC-relative or relocated field.
  std::map<std::uint32_t, std::string> targets;
  /// By source offset: the parts of an instruction that its operands do not show.
  std::map<std::uint32_t, std::string> unseen;
  std::string setup;  ///< the initial state that a kernel's descriptor asks for
};

/// Lifters build it. After that, only `Editor` changes its code.
struct Function {
  [[nodiscard]] const isa::Target& target() const { return isa->target(); }
  [[nodiscard]] bool is_mir() const { return stage != Stage::machine_code; }
  [[nodiscard]] bool is_ssa() const { return stage == Stage::ssa_mir; }
  /// Whether its code differs from the input's.
  [[nodiscard]] bool is_edited() const;
  [[nodiscard]] std::size_t instruction_count() const;
  /// The bytes from its start to the end of its last instruction, once its edits are laid out.
  [[nodiscard]] std::uint64_t code_size() const;
  /// Whether `test(instruction)` holds for any instruction.
  template <typename Test>
  [[nodiscard]] bool any_instruction(Test test) const {
    return std::ranges::any_of(
        blocks, [&](const Block& block) { return std::ranges::any_of(block.instructions, test); });
  }

  const Instruction& operator[](Position at) const {
    return blocks[at.block].instructions[at.index];
  }

  [[nodiscard]] Position end_of(BlockIndex block) const {
    return {block, static_cast<std::uint32_t>(blocks[block].instructions.size())};
  }
  /// Calls `visit` with the place of each instruction, in program order.
  template <typename Visit>
  void for_each_position(Visit visit) const {
    for (Position at; at.block < blocks.size(); ++at.block) {
      for (at.index = 0; at.index < blocks[at.block].instructions.size(); ++at.index) visit(at);
    }
  }

  /// In a function as it was lifted: the place of the instruction that starts at `offset`.
  [[nodiscard]] Position find_source(std::uint32_t offset) const;
  /// The whole of a virtual register.
  [[nodiscard]] Register virtual_register(std::uint32_t id) const;

  void add_edge(BlockIndex from, BlockIndex to);
  InstId new_id() { return InstId{++id_count}; }

  std::string name;
  const isa::InstructionSet* isa = nullptr;
  std::vector<Block> blocks;  ///< in the order of their addresses; they tile the function
  std::optional<Kernel> kernel;
  std::uint32_t section = 0;
  std::string skip_reason;     ///< if not empty, nothing in it may change
  bool is_unread = false;      ///< its code may mean something else; `skip_reason` says why
  bool is_renumbered = false;  ///< its vector registers were reallocated
  std::optional<FloatMode> float_mode;  ///< on entry; unknown if `is_shared`
  /// Other code of the file jumps or runs into it, or takes its address. It may then run under
  /// another kernel's descriptor.
  bool is_shared = false;
  /// Another function of the file may call it, or return to it, in expert scheduling mode.
  bool inherits_expert_mode = false;
  Stage stage = Stage::machine_code;
  isa::RegisterCounts register_limits;  ///< in MIR: the VGPRs and AGPRs that `llc` may allocate
  /// By virtual id; empty once registers are allocated.
  std::vector<std::optional<mc::ClassId>> virtual_classes;
  SymbolicOperands symbolic;

  std::uint32_t id_count = 0;
  // Each edit sets these to values that no other version of any function has had.
  std::uint64_t revision = 0;
  std::uint64_t cfg_revision = 0;
  std::optional<EditLog> edit_log;  ///< present only while remarks are wanted
};

}  // namespace wavehone::ir
