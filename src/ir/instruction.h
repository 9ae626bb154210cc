// An instruction of machine code or of MIR.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "isa/opcode.h"
#include "mc/operand.h"
#include "support/enum_set.h"
#include "support/llvm.h"

namespace wavehone::ir {

using isa::Flag;
using isa::Role;
using mc::Bank;
using mc::Register;

enum class OperandFlag : std::uint8_t {
  definition,
  implicit,
  // MIR's register flags.
  kill,
  dead,
  undef,
  internal,
  early_clobber,
  debug_use,
  renamable,
};

using OperandFlags = EnumSet<OperandFlag, std::uint16_t>;

struct Operand : mc::Operand {
  Operand() = default;
  Operand(mc::Operand value, OperandFlags with = {}) : mc::Operand(value), flags(with) {}

  [[nodiscard]] bool is_definition() const { return flags.has(OperandFlag::definition); }
  [[nodiscard]] bool is_use() const { return is_register() && !is_definition(); }

  OperandFlags flags;
};

using Operands = SmallVector<Operand, 16>;

/// An instruction's operands. Copies share them until one is edited, so that the many instructions
/// of one encoding have one list, and a function is cheap to copy.
class SharedOperands {
 public:
  SharedOperands() = default;
  SharedOperands(const Operands& operands);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const Operand* begin() const { return data_.get(); }
  [[nodiscard]] const Operand* end() const { return begin() + size_; }
  [[nodiscard]] const Operand& back() const { return (*this)[size_ - 1]; }
  const Operand& operator[](std::size_t index) const {
    assert(index < size_);
    return begin()[index];
  }

  // References to the operands do not outlive an edit.
  void set(std::size_t index, Operand value);
  void push_back(Operand value);

 private:
  std::shared_ptr<const Operand[]> data_;  // NOLINT(modernize-avoid-c-arrays)
  std::uint32_t size_ = 0;
};

inline constexpr std::int64_t no_register_identity = 0;  ///< MIR's `$noreg`

/// MIR names a block by an opaque operand, and a part of a register by a field.
constexpr std::int64_t block_identity(std::uint32_t block) { return -1 - std::int64_t{block}; }
constexpr std::int64_t subregister_field(Register part) {
  return std::int64_t{1} << 32U | part.first_half << 8U | part.halves;
}
constexpr std::optional<Register> subregister_of(std::int64_t field) {
  if (field >> 32U != 1) return {};
  return Register{Bank::unknown, static_cast<std::uint8_t>(field),
                  static_cast<std::uint16_t>(field >> 8U)};
}

/// Names an instruction for as long as its function lives, through edits and moves. Ids are not
/// reused.
enum class InstId : std::uint32_t { none };

/// Where something stood in the input: bytes of its section, or in MIR, numbers of instructions.
/// It implies no order in the function.
struct SourceRange {
  [[nodiscard]] std::uint32_t end() const { return offset + size; }

  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};

/// With `Feature::vgpr_msbs`: the high bits that MODE adds to VGPR numbers. As in the field of
/// `s_set_vgpr_msb`, there are two each for src0, src1, src2 and the destination, from bit 0 up.
struct VgprMsbs {
  static constexpr VgprMsbs exactly(std::int64_t field) {
    return {static_cast<std::uint8_t>(field), 0xff};
  }

  /// Whether no bit is known in both, and differs.
  [[nodiscard]] constexpr bool agrees_with(VgprMsbs other) const {
    return ((bits ^ other.bits) & known & other.known) == 0;
  }
  /// Whether each known bit of `other` is known here, and the same.
  [[nodiscard]] constexpr bool implies(VgprMsbs other) const {
    return agrees_with(other) && (other.known & ~known) == 0;
  }

  friend bool operator==(VgprMsbs, VgprMsbs) = default;

  std::uint8_t bits = 0;  ///< 0 where they are not known
  std::uint8_t known = 0;
};

struct Instruction {
  /// With `operands` for each of the opcode's slots. Adds the implicit ones, and sets the size.
  static Instruction make(const isa::Opcode& opcode, Operands operands);

  /// The operand in the slot with this role, or null.
  [[nodiscard]] const Operand* find(Role role) const {
    const std::optional<unsigned> slot = opcode->slot_of(role);
    return slot ? &operands[*slot] : nullptr;
  }
  /// The number in the field with this role, or 0.
  [[nodiscard]] std::int64_t field(Role role) const {
    const Operand* operand = find(role);
    return operand != nullptr && operand->is_field() ? operand->number() : 0;
  }

  [[nodiscard]] std::span<const Operand> explicit_operands() const {
    return {operands.begin(), opcode->slots.size()};
  }
  [[nodiscard]] std::span<const Operand> implicit_operands() const {
    return {operands.begin() + opcode->slots.size(), operands.end()};
  }
  /// The implicit operands that MIR adds to those of the opcode.
  [[nodiscard]] Operands extra_operands() const;
  [[nodiscard]] bool has_literal() const;
  /// The size that its opcode and operands call for.
  [[nodiscard]] std::uint8_t encoded_size() const;

  /// Of `s_setreg` and `s_getreg`: the field that names the hardware register.
  [[nodiscard]] std::int64_t hardware_field() const;
  /// How many wait states pass while it issues.
  [[nodiscard]] unsigned wait_states() const;

  /// Whether it may leave bits of an explicit result as they were, though no operand says so.
  [[nodiscard]] bool keeps_part_of_result() const {
    constexpr std::int64_t preserve = 2;
    return opcode->has(isa::Trait::reads_destination) ||
           opcode->other_half == isa::OtherHalf::kept ||
           opcode->other_half == isa::OtherHalf::unknown ||
           (opcode->is(Flag::sdwa) && field(Role::dst_unused) == preserve);
  }

  [[nodiscard]] bool reads(Register value) const;
  [[nodiscard]] bool writes(Register value) const;

  /// Whether an edit created it, so that it has no place in the input.
  [[nodiscard]] bool is_synthetic() const { return source.size == 0; }
  /// Whether it keeps its input's block and order. Writers patch the input around such
  /// instructions.
  [[nodiscard]] bool is_in_place() const { return !is_synthetic() && !is_moved; }
  [[nodiscard]] std::uint32_t source_offset() const { return source.offset; }

  const isa::Opcode* opcode = nullptr;
  /// One for each slot, then the implicit ones.
  [[no_unique_address]] SharedOperands operands;

  InstId id = InstId::none;
  SourceRange source;
  std::uint8_t size = 0;
  bool is_edited = false;  ///< the input's bytes or text no longer spell it
  bool is_moved = false;
  bool ignores_zero_sign = false;  ///< MIR's `nsz`
  /// Must keep its encoding and its place: the encoding holds an address, or bits that the operands
  /// do not show.
  bool is_pinned = false;
  /// Those in effect at its place in the input. Its operands have their full numbers, and the
  /// selector picks only encodings that need no other bits.
  VgprMsbs vgpr_msbs;
};

inline bool is(const Instruction& instruction, isa::Kinds any) {
  return instruction.opcode->kinds.has(any);
}

/// Calls `visit` with each register that `instruction` reads, kept bits of a destination included.
template <typename Visit>
void for_each_read(const Instruction& instruction, Visit visit) {
  for (const Operand& operand : instruction.operands) {
    if (operand.is_use()) visit(mc::storage_of(operand.reg()));
  }
  if (!instruction.keeps_part_of_result()) return;
  for (const Operand& operand : instruction.explicit_operands()) {
    if (operand.is_definition()) visit(operand.reg());
  }
}

/// Calls `visit` with each register that `instruction` writes.
template <typename Visit>
void for_each_write(const Instruction& instruction, Visit visit) {
  for (const Operand& operand : instruction.operands) {
    if (operand.is_definition()) visit(operand.reg());
  }
}

}  // namespace wavehone::ir
