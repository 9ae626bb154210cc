#include "prover/semantics/opcodes.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "isa/names.h"
#include "prover/semantics/dpp.h"
#include "prover/semantics/fields.h"
#include "prover/semantics/operations.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Kind;
using isa::Opcode;
using isa::Role;
using mc::ValueType;

constexpr std::array eval_kinds = std::to_array<std::pair<EvalKind, std::string_view>>({
    {EvalKind::ignored, "S_NOP V_NOP S_DELAY_ALU S_CLAUSE S_SETPRIO S_WAITCNT_DEPCTR BUNDLE"},
    {EvalKind::ignored, "S_SET_VGPR_MSB"},  // operands have their whole numbers
    {EvalKind::copy, "COPY KILL"},
    {EvalKind::swap, "V_SWAP_B16 V_SWAP_B32"},
    {EvalKind::first_lane, "V_READFIRSTLANE_B32"},
    {EvalKind::any_lane, "V_READLANE_B32"},
    {EvalKind::phi, "PHI"},
    {EvalKind::undefine, "IMPLICIT_DEF"},
    {EvalKind::sequence, "REG_SEQUENCE"},
    {EvalKind::insert, "INSERT_SUBREG"},
    {EvalKind::uninterpreted, "WQM SOFT_WQM STRICT_WQM STRICT_WWM SUBREG_TO_REG"},
});

constexpr std::string_view packed_f32_operations = "V_PK_ADD_F32 V_PK_MUL_F32 V_PK_FMA_F32";

bool has_any(std::string_view name, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(name, part); });
}

std::string without(std::string_view name, std::initializer_list<std::string_view> parts) {
  std::string rest(name);
  for (const std::string_view part : parts) rest = replace_first(rest, part, "").value_or(rest);
  return rest;
}

/// Whether the opcode is an ALU operation that only computes results from its operands.
bool is_pure(const Opcode& opcode) {
  const bool writes_mode = std::ranges::count(opcode.implicit_definitions, mc::named::mode) != 0;
  const bool is_alu = opcode.is_vector_alu()
                          ? !opcode.is({Flag::vintrp, Flag::ldsdir, Flag::exp, Flag::ds})
                          : opcode.is(Flag::salu) && !opcode.is(Flag::sopp);
  const bool has_result = !opcode.implicit_definitions.empty() ||
                          std::ranges::any_of(opcode.slots, &mc::OperandInfo::is_definition);
  return is_alu && has_result && !writes_mode && !opcode.has_side_effects && !opcode.may_load &&
         !opcode.may_store && !opcode.is_call && !opcode.is_terminator &&
         opcode.control == isa::Control::none && !opcode.has(isa::Trait::relative_registers) &&
         !has_any(opcode.name, {"SETVSKIP", "SI_CALL", "INDIRECT", "_STRICT_", "BARRIER"});
}

LaneScope lane_scope_of(const Opcode& opcode) {
  if (opcode.matrix) return LaneScope::all;
  if (opcode.is_image()) {
    // A derivative reads all four lanes of a quad, active or not.
    const bool derives = has_any(opcode.name, {"SAMPLE", "GATHER", "GET_LOD"}) &&
                         !has_any(opcode.name, {"_L_", "_LZ_", "_D_", "_CD_"});
    return derives ? LaneScope::unknown : LaneScope::active;
  }
  const bool is_memory = opcode.is_vector_memory() || opcode.is({Flag::ds, Flag::exp});
  const bool crosses_lanes =
      opcode.is(Flag::gws) || has_any(opcode.name, {"_TR_", "_LOAD_TR", "_FI_", "ORDERED"});
  return is_memory && !crosses_lanes ? LaneScope::active : LaneScope::unknown;
}

bool is_lane_wise(const Opcode& opcode, const isa::Target& target) {
  const bool is_encoded = opcode.is(
      {Flag::vop1, Flag::vop2, Flag::vopc, Flag::vop3, Flag::vop3p, Flag::sdwa, Flag::dpp});
  if (!is_encoded || opcode.matrix || opcode.is({Flag::wmma, Flag::swmmac, Flag::vinterp}) ||
      has_any(opcode.name,
              {"LANE", "_dpp8", "V_S_", "INTERP", "V_MFMA", "INACTIVE", "_SCALE_PK"})) {
    return false;
  }
  return !opcode.is(Flag::dpp) || !permutes_wrong_source(isa::operation_of(opcode.name), target);
}

std::optional<unsigned> modifiers_of(const Opcode& opcode, Role source) {
  if (source == Role::src0) return opcode.slot_of(Role::src0_modifiers);
  if (source == Role::src1) return opcode.slot_of(Role::src1_modifiers);
  return source == Role::src2 ? opcode.slot_of(Role::src2_modifiers) : std::nullopt;
}

class SemanticsBuilder {
 public:
  SemanticsBuilder(const Opcode& opcode, const isa::InstructionSet& set, Terms& terms)
      : opcode_(opcode), sibling_(dpp16_sibling(opcode, set)), set_(set), terms_(terms) {}

  Semantics read() {
    if (opcode_.name.starts_with("V_DUAL_")) return dual();
    const std::string_view name = isa::operation_of(meaning_.name);
    const Operation& operation = operation_named(name);
    Semantics semantics = named(operation);
    semantics.eval = eval_kind_of(name, operation);
    semantics.lane_scope = lane_scope_of(opcode_);
    semantics.keeps_bits = meaning_.has(isa::Trait::reads_destination) ||
                           meaning_.kinds.has({Kind::writes_byte, Kind::writes_nibbles}) ||
                           has_any(opcode_.name, {"D16", "TFE"});
    if (semantics.eval == EvalKind::lane_wise || semantics.eval == EvalKind::scalar) {
      read_slots(semantics, operation);
      if (has_word(packed_f32_operations, name)) unpack(semantics, name);
      for (const std::string_view part : split(operation.parts, ' ')) {
        if (!part.empty()) semantics.parts.push_back(named(operation_named(part)));
      }
    } else if (!opcode_.name.starts_with("S_CBRANCH_SCC")) {
      semantics.name = terms_.name(canonical_name(semantics.eval));
    }
    if (!opcode_.is(Flag::sdwa)) describe_fields(semantics, opcode_, terms_);
    return semantics;
  }

 private:
  Semantics named(const Operation& operation) {
    return {.op = operation.op,
            .parameter = operation.parameter,
            .name = terms_.name(operation.name),
            .flag_name = terms_.name(operation.flag_name),
            .commutes = operation.commutes,
            .is_reversed = operation.is_reversed,
            .subtracts = operation.subtracts,
            .has_f32_sources = has_word("V_ADD_F32 V_MUL_F32 V_FMA_F32", operation.name),
            .negates_scc = operation.negates_scc,
            .format = operation.format};
  }

  [[nodiscard]] EvalKind eval_kind_of(std::string_view name, const Operation& operation) const {
    for (const auto& [eval, names] : eval_kinds) {
      if (has_word(names, name)) return eval;
    }
    const bool defines = std::ranges::any_of(opcode_.slots, &mc::OperandInfo::is_definition);
    if (opcode_.is_meta && !opcode_.has_side_effects && !defines) return EvalKind::ignored;
    // LLVM marks some of these as terminators or as having side effects, only because they write
    // EXEC.
    if (opcode_.is(Flag::salu) &&
        EnumSet<AlgebraicOp>{AlgebraicOp::move, AlgebraicOp::bitwise, AlgebraicOp::save_exec,
                             AlgebraicOp::write_exec}
            .has(operation.op)) {
      return EvalKind::scalar;
    }
    if (!is_pure(meaning_)) return EvalKind::effect;
    if (opcode_.is({Flag::sop1, Flag::sop2, Flag::sopc, Flag::sopk})) return EvalKind::scalar;
    const bool is_known =
        (operation.op == AlgebraicOp::move || operation.op == AlgebraicOp::select) &&
        !is_dpp8(meaning_);
    return is_known || is_lane_wise(meaning_, set_.target()) ? EvalKind::lane_wise
                                                             : EvalKind::uninterpreted;
  }

  /// The opcode's name without the suffixes that only select an encoding or a register bank.
  [[nodiscard]] std::string canonical_name(EvalKind eval) const {
    if (opcode_.is_image()) return std::string(isa::operation_of(opcode_.name));
    if (eval == EvalKind::effect) return without(opcode_.name, {"_agpr", "_gfx9", "_IMM32"});
    return without(opcode_.name, {"_vgprcd", "_mac", "_acd", "_vcd", "_e32", "_e64"});
  }

  /// A register-only slot has no type, so it takes the type of the same slot in the VOP3 encoding.
  [[nodiscard]] ValueType type_of(const mc::OperandInfo& slot, const Operation& operation) const {
    if (slot.type != ValueType::none) return slot.type;
    const Opcode* wide = set_.find(fmt::format("{}_e64", meaning_.stem));
    if (wide == nullptr) wide = set_.find(meaning_.stem);
    if (wide == nullptr) return ValueType::none;
    const auto type_in = [&](Role role) {
      const std::optional<unsigned> same = wide->slot_of(role);
      return same ? wide->slots[*same].type : ValueType::none;
    };
    const ValueType type = type_in(slot.role);
    return type == ValueType::none && operation.is_multiply_add ? type_in(Role::src0) : type;
  }

  void read_slot(unsigned index, Semantics& semantics, const Operation& operation) const {
    const mc::OperandInfo& slot = opcode_.slots[index];
    if (slot.is_definition) {
      const bool is_mask = semantics.eval == EvalKind::lane_wise && slot.role == Role::sdst;
      (is_mask ? semantics.mask_destination : semantics.destination) = index;
      return;
    }
    switch (slot.role) {
      case Role::sdst:  // s_cmpk
      case Role::sdst_in:
      case Role::src0:
      case Role::src1:
      case Role::src2:
      case Role::literal:
      case Role::simm16:
        semantics.sources.push_back(
            {index, modifiers_of(opcode_, slot.role), type_of(slot, operation)});
        break;
      case Role::op_sel:  // these four repeat the sources' modifiers, and may be stale
      case Role::op_sel_hi:
      case Role::neg_lo:
      case Role::neg_hi:
        if (!opcode_.slot_of(Role::src0_modifiers)) semantics.other_slots.push_back(index);
        break;
      case Role::src0_modifiers:
      case Role::src1_modifiers: break;
      case Role::src2_modifiers:  // some conversions keep a byte's number here
        if (!opcode_.slot_of(Role::src2)) semantics.other_slots.push_back(index);
        break;
      case Role::clamp:
      case Role::omod:
      case Role::old:
      case Role::dpp_ctrl:
      case Role::row_mask:
      case Role::bank_mask:
      case Role::bound_ctrl:
      case Role::fetch_inactive: break;
      default: semantics.other_slots.push_back(index);
    }
  }

  void read_slots(Semantics& semantics, const Operation& operation) {
    for (unsigned index = 0; index < opcode_.slots.size(); ++index) {
      if (!holds_dpp8_selectors(opcode_, index)) read_slot(index, semantics, operation);
    }
    for (const mc::Register each : opcode_.implicit_uses) {
      if (!each.overlaps(mc::named::exec) && each != mc::named::mode) {
        semantics.implicit_sources.push_back(each);
      }
    }
    semantics.is_packed = opcode_.is(Flag::vop3p) && opcode_.name.starts_with("V_PK_") &&
                          !opcode_.name.starts_with("V_PK_MOV");
    semantics.extends_with_zeros =
        opcode_.name.starts_with("S_CMPK") && opcode_.name.ends_with("U32");
    if (opcode_.is(Flag::sdwa)) {
      semantics.on_fields = on_sdwa_fields(semantics, opcode_, terms_);
      // Each SDWA source has its own selector, so the sources cannot be reordered.
      semantics.name = semantics.flag_name = terms_.name(opcode_.name);
      semantics.op = AlgebraicOp::none;
      semantics.commutes = semantics.is_reversed = semantics.has_f32_sources = false;
      semantics.format = FloatFormat::none;
    }
  }

  void unpack(Semantics& semantics, std::string_view name) {
    Semantics element = named(operation_named(without(name, {"PK_"})));
    element.sources = semantics.sources;
    element.other_slots = semantics.other_slots;
    semantics.eval = EvalKind::packed_pair;
    semantics.parts = {std::move(element)};
  }

  // V_DUAL_FMAC_F32_e32_X_MOV_B32_e32_gfx11 has both destinations, then X's sources, then Y's.
  Semantics dual() {
    const std::string_view both = opcode_.name.substr(std::string_view("V_DUAL_").size());
    const std::size_t middle = both.find("_X_");
    Semantics semantics{.eval = EvalKind::dual};
    unsigned slot = 2;
    for (const std::string_view text : {both.substr(0, middle), both.substr(middle + 3)}) {
      const Operation& operation = operation_named(fmt::format("V_{}", isa::operation_of(text)));
      Semantics half = named(operation);
      half.eval = EvalKind::lane_wise;
      half.destination = static_cast<unsigned>(semantics.parts.size());
      unsigned count = operation.is_multiply_add || text.starts_with("DOT") ? 3 : 2;
      if (operation.op == AlgebraicOp::move) count = 1;
      for (; count != 0; --count, ++slot) {
        half.sources.push_back({slot, {}, opcode_.slots.at(slot).type});
      }
      if (operation.op == AlgebraicOp::select) {
        half.implicit_sources.push_back(set_.target().lane_mask(mc::named::vcc));
      }
      semantics.parts.push_back(std::move(half));
    }
    if (slot == opcode_.slots.size()) return semantics;
    return {.eval = EvalKind::uninterpreted,
            .name = terms_.name(opcode_.name),
            .lane_scope = LaneScope::unknown};
  }

  const Opcode& opcode_;
  const Opcode* sibling_;
  const Opcode& meaning_ = sibling_ != nullptr ? *sibling_ : opcode_;  ///< names the operation
  const isa::InstructionSet& set_;
  Terms& terms_;
};

}  // namespace

const Semantics& SemanticsTable::operator[](const isa::Opcode& opcode) {
  std::unique_ptr<Semantics>& known = known_[&opcode];
  if (!known) known = std::make_unique<Semantics>(SemanticsBuilder(opcode, set_, terms_).read());
  return *known;
}

}  // namespace wavehone::prover
