#include "emulator/race/footprint.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "emulator/operands.h"
#include "emulator/race/counters.h"
#include "emulator/vector/decode_operands.h"

namespace wavehone::emulator::race {
namespace {

namespace named = mc::named;
using ir::Flag;
using ir::Role;
using Kind = Footprint::Kind;
using LaneFlow = Footprint::LaneFlow;
using Words = std::initializer_list<llvm::StringRef>;

bool contains_any(llvm::StringRef text, Words words) {
  return llvm::any_of(words, [&](llvm::StringRef word) { return text.contains(word); });
}

/// Leaves out MODE, `null` and the other registers that always have a value.
void append(RegisterIds& ids, Register tuple) {
  if (tuple.is_scalar() && tuple.end_index() > named::scc.end_index()) return;
  for (unsigned dword = 0; dword < tuple.dwords(); ++dword)
    ids.push_back(id_of(tuple.element(dword)));
}

class FootprintBuilder {
 public:
  FootprintBuilder(const ir::Instruction& instruction, const isa::Target& target)
      : instruction_(instruction),
        opcode_(*instruction.opcode),
        target_(target),
        name_(operation_name(instruction)) {
    result_.instruction = &instruction;
  }

  Footprint build(const std::function<std::string()>& text) && {
    if (const std::optional<WaitLimits> limits = wait_limits_of(instruction_, target_)) {
      result_.kind = Kind::wait;
      result_.limits = *limits;
    } else if (opcode_.is({Flag::async_counter, Flag::tensor_counter})) {
      describe_asynchronous_copy();
    } else if (is_counted_access()) {
      describe_access();
      result_.ordering = ordering(text);
    } else if (name_.starts_with("V_DUAL_")) {
      describe_vopd();
    } else {
      describe_alu();
      describe_control();
    }
    return std::move(result_);
  }

 private:
  /// No counter tracks a vector prefetch.
  [[nodiscard]] bool is_counted_access() const {
    if (opcode_.is(Flag::flat)) return !name_.contains("_PREFETCH");
    return opcode_.is({Flag::smem, Flag::ds, Flag::mubuf, Flag::mtbuf}) ||
           name_.starts_with("S_SENDMSG_RTN");
  }

  [[nodiscard]] Role role_of(std::size_t slot) const {
    return slot < opcode_.slots.size() ? opcode_.slots[slot].role : Role::other;
  }

  /// LLVM lists all of VCC and EXEC, also in a wave of 32 lanes.
  [[nodiscard]] Register register_in(std::size_t slot) const {
    const ir::Operand& operand = instruction_.operands[slot];
    const Register value = mc::storage_of(operand.reg());
    const bool is_implicit = slot >= opcode_.slots.size() || value != operand.reg();
    const bool is_mask = is_implicit || (operand.is_definition() && opcode_.is(Flag::valu));
    return is_mask && value.is_scalar() && value.dwords() == 2 ? target_.lane_mask(value) : value;
  }

  /// The old value of a destination that is written in part is not a source. Neither is the EXEC
  /// that enables a vector instruction.
  [[nodiscard]] bool is_source(std::size_t slot) const {
    const ir::Operand& operand = instruction_.operands[slot];
    if (!operand.is_use()) return false;
    if (slot >= opcode_.slots.size())
      return !opcode_.is(Flag::valu) || !operand.overlaps(named::exec);
    return !llvm::is_contained({Role::old, Role::vdst_in, Role::sdst_in}, role_of(slot));
  }

  void add_uses(const RegisterIds& ids, bool is_write, std::uint8_t halves = both_halves) {
    for (const RegisterId id : ids) result_.uses.push_back({id, halves, is_write});
  }

  static std::uint8_t halves_of(Register value) {
    return value.halves == 1 ? 1U << value.first_half % 2U : both_halves;
  }

  /// The halves of a 32-bit register that an ALU source reads. A d16 load may be filling the other.
  [[nodiscard]] std::uint8_t selected_halves(std::size_t slot) const {
    if (!opcode_.is(Flag::valu) ||
        !llvm::is_contained({Role::src0, Role::src1, Role::src2}, role_of(slot)))
      return both_halves;
    if (opcode_.is(Flag::sdwa)) {
      // Four bytes, two words and the dword. The selectors of src0 and src1 are the last operands.
      constexpr std::array<std::uint8_t, 7> by_selector{1, 1, 2, 2, 1, 2, both_halves};
      const bool is_last = role_of(slot) == Role::src1 || !opcode_.slot_of(Role::src1);
      const auto selector = static_cast<std::size_t>(
          instruction_.explicit_operands().rbegin()[is_last ? 0 : 1].number());
      return role_of(slot) != Role::src2 && selector < by_selector.size() ? by_selector[selector]
                                                                          : both_halves;
    }
    const ir::Operand& before = instruction_.operands[slot == 0 ? 0 : slot - 1];
    const std::int64_t modifiers = before.is_field() ? before.number() : 0;
    const auto half_by = [&](std::int64_t bit) -> std::uint8_t {
      return (modifiers & bit) != 0 ? 2 : 1;
    };
    using enum mc::ValueType;
    const mc::ValueType type = opcode_.slots[slot].type;
    if (opcode_.is(Flag::vop3p) &&
        llvm::is_contained({packed_int16, packed_float16, packed_bfloat16}, type))
      return half_by(modifier::op_sel) | half_by(modifier::op_sel_hi);
    // In a mixed-precision instruction, op_sel_hi says that the source has 16 bits.
    const bool is_narrow = llvm::is_contained({int16, float16, bfloat16}, type) &&
                           (!opcode_.is(Flag::vop3p) || (modifiers & modifier::op_sel_hi) != 0);
    return is_narrow ? half_by(modifier::op_sel) : both_halves;
  }

  /// The dwords of a 64-bit source from which dword `dword` of a 64-bit result is computed.
  [[nodiscard]] Register part_for(unsigned dword, std::size_t slot) const {
    const Register whole = register_in(slot);
    if (whole.dwords() != 2) return whole;
    if (opcode_.is(Flag::vop3p)) {
      if (vector::is_replicated(instruction_, slot, target_)) return whole.element(0);
      const auto modifiers = instruction_.operands[slot - 1].number();
      const bool uses_high_select = dword == 1 && name_ != "V_PK_MOV_B32";
      return whole.element(
          (modifiers & (uses_high_select ? modifier::op_sel_hi : modifier::op_sel)) != 0 ? 1 : 0);
    }
    if (name_.ends_with("MOV_B64")) return whole.element(dword);
    return dword == 0 ? whole.element(0) : whole;
  }

  /// Compilers leave the high dword of a source unset where no result that they use depends on it.
  [[nodiscard]] bool has_separate_dwords() const {
    if (name_.starts_with("V_PK_")) return name_.ends_with("32");
    return contains_any(name_, {"V_MOV_B64", "S_MOV_B64", "_U64_U32", "_I64_I32", "ADD_U64",
                                "LSHLREV_B64", "S_LSHL_B64", "MUL_U64", "V_SUB_U64"});
  }

  void describe_alu() {
    const bool is_split = has_separate_dwords() && register_in(0).dwords() == 2;
    result_.flows.resize(is_split ? 2 : 1);
    for (std::size_t slot = 0; slot < instruction_.operands.size(); ++slot) {
      if (instruction_.operands[slot].is_definition()) {
        RegisterIds ids;
        append(ids, register_in(slot));
        add_uses(ids, true, halves_of(register_in(slot)));
        for (const auto [index, id] : llvm::enumerate(ids))
          result_.flows[is_split && (slot != 0 || index != 0) ? 1 : 0].results.push_back(id);
      } else if (is_source(slot)) {
        describe_source(slot, is_split);
      }
    }
    result_.lane_flow = lane_flow();
  }

  /// Each of the two operations has its own flow. VCC, which is implicit, may feed either.
  void describe_vopd() {
    const unsigned second_sources = vector::second_vopd_sources(instruction_).value_or(0);
    result_.flows.resize(2);
    for (std::size_t slot = 0; slot < instruction_.operands.size(); ++slot) {
      const bool is_result = instruction_.operands[slot].is_definition();
      if (!is_result && !is_source(slot)) continue;
      RegisterIds ids;
      append(ids, register_in(slot));
      add_uses(ids, is_result);
      if (is_result) {
        result_.flows[slot == 0 ? 0 : 1].results.append(ids);
        continue;
      }
      if (slot < second_sources || slot >= opcode_.slots.size())
        result_.flows[0].sources.append(ids);
      if (slot >= second_sources) result_.flows[1].sources.append(ids);
    }
  }

  void describe_source(std::size_t slot, bool is_split) {
    for (const auto [dword, flow] : llvm::enumerate(result_.flows)) {
      if (name_ == "V_PK_MOV_B32" && role_of(slot) != (dword == 0 ? Role::src0 : Role::src1))
        continue;
      const Register part = is_split ? part_for(dword, slot) : register_in(slot);
      RegisterIds ids;
      append(ids, part);
      add_uses(ids, false, part.halves == 2 ? selected_halves(slot) : halves_of(part));
      flow.sources.append(ids);
    }
  }

  [[nodiscard]] LaneFlow lane_flow() const {
    if (name_ == "V_READLANE_B32" || name_ == "V_READFIRSTLANE_B32") return LaneFlow::read_lane;
    if (name_ == "V_WRITELANE_B32") return LaneFlow::write_lane;
    if (opcode_.is({Flag::mai, Flag::wmma, Flag::swmmac}) && !name_.starts_with("V_ACCVGPR"))
      return LaneFlow::any;
    if (opcode_.is(Flag::dpp) || name_.starts_with("V_PERMLANE")) return LaneFlow::any_active;
    return name_ == "V_CNDMASK_B32" || name_ == "S_CSELECT_B32" ? LaneFlow::select : LaneFlow::own;
  }

  [[nodiscard]] bool signals_workgroup_barrier() const {
    if (!name_.starts_with("S_BARRIER_SIGNAL") || opcode_.slots.empty()) return false;
    const ir::Operand& barrier = instruction_.operands[0];
    if (barrier.is_field()) return static_cast<std::int16_t>(barrier.number()) == -1;
    return barrier.is_constant() && constant_bits(barrier, mc::ValueType::int32) == UINT32_MAX;
  }

  void describe_control() {
    if (name_ == "S_ENDPGM") result_.kind = Kind::end;
    if (name_ == "S_BARRIER" || signals_workgroup_barrier()) result_.kind = Kind::barrier_signal;
    if (contains_any(name_, {"S_CBRANCH_", "S_SETPC", "S_SWAPPC", "S_ADD_PC"})) {
      result_.kind = Kind::branch;
      result_.control = result_.flows.front().sources;
    }
  }

  /// Every register is part of an address or of a descriptor.
  void describe_asynchronous_copy() {
    result_.kind = Kind::memory;
    result_.is_load = name_.contains("_LOAD_");
    for (std::size_t slot = 0; slot < opcode_.slots.size(); ++slot) {
      if (instruction_.operands[slot].is_use()) append(result_.control, register_in(slot));
    }
    add_uses(result_.control, false);
    result_.queue = result_.is_load ? Queue::async_load : Queue::async_store;
    if (opcode_.is(Flag::tensor_counter)) result_.queue = Queue::tensor;
  }

  void describe_access() {
    result_.kind = Kind::memory;
    result_.is_flat = name_.starts_with("FLAT_");
    result_.loads_to_lds = name_.contains("_LDS");
    result_.is_atomic = opcode_.may_load && opcode_.may_store && !result_.loads_to_lds;
    result_.is_load = contains_any(name_, {"_LOAD_", "DS_READ"});
    const bool is_permute = contains_any(name_, {"PERMUTE", "SWIZZLE"});
    for (std::size_t slot = 0; slot < opcode_.slots.size(); ++slot) {
      const Role role = role_of(slot);
      if (instruction_.operands[slot].is_definition()) {
        append(result_.results, register_in(slot));
      } else if (is_source(slot) && !(result_.is_load && opcode_.slots[slot].tied_to)) {
        const bool is_address = llvm::is_contained(
            {Role::vaddr, Role::saddr, Role::addr, Role::srsrc, Role::sbase, Role::soffset}, role);
        append(is_address && !is_permute ? result_.control : result_.data, register_in(slot));
      }
    }
    if (result_.loads_to_lds || name_.contains("_ADDTID")) append(result_.control, named::m0);
    const bool is_half = name_.contains("_D16") && !name_.contains("_XY");
    const std::uint8_t halves = is_half ? (name_.contains("_HI") ? 2 : 1) : both_halves;
    const bool is_narrow =
        !result_.is_atomic && contains_any(name_, {"BYTE", "SHORT", "B8", "B16"});
    result_.result_halves = halves;
    add_uses(result_.control, false);
    add_uses(result_.data, false, is_narrow && !is_half ? 1 : halves);
    add_uses(result_.results, true, halves);
    if (is_permute) {
      result_.flows.push_back({result_.results, result_.data});
      result_.lane_flow = LaneFlow::any_active;
    }
    result_.queue = queue();
  }

  [[nodiscard]] Queue queue() const {
    if (opcode_.is(Flag::ds)) return Queue::lds;
    if (!opcode_.is_vector_memory()) return Queue::scalar;
    const bool returns = result_.is_load || !result_.results.empty() || name_.ends_with("_INV");
    return returns || target_.is(isa::on::gfx9) ? Queue::load : Queue::store;
  }

  /// Compilers turn an atomic load or store into a plain one that bypasses a cache. Locks and
  /// compare-and-swap loops mix exchanges with plain loads and stores.
  [[nodiscard]] Ordering ordering(const std::function<std::string()>& text) const {
    if (result_.is_atomic) {
      return contains_any(name_, {"SWAP", "XCHG", "CMPST"}) ? Ordering::synchronising
                                                            : Ordering::atomic;
    }
    const bool is_coherent = !opcode_.is(Flag::ds) && !result_.loads_to_lds &&
                             contains_any(text(), {" glc", " sc0", " sc1", " scope:"});
    return is_coherent ? Ordering::synchronising : Ordering::plain;
  }

  const ir::Instruction& instruction_;
  const isa::Opcode& opcode_;
  const isa::Target& target_;
  llvm::StringRef name_;
  Footprint result_;
};

}  // namespace

Footprint footprint_of(const ir::Instruction& instruction, const isa::Target& target,
                       const std::function<std::string()>& text) {
  return FootprintBuilder(instruction, target).build(text);
}

}  // namespace wavehone::emulator::race
