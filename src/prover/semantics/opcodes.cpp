#include "prover/semantics/opcodes.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "isa/names.h"
#include "prover/semantics/operations.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Kind;
using isa::Opcode;
using isa::Role;
using mc::ValueType;

constexpr std::array methods = std::to_array<std::pair<Method, std::string_view>>({
    {Method::ignored, "S_NOP V_NOP S_DELAY_ALU S_CLAUSE S_WAITCNT_DEPCTR BUNDLE"},
    {Method::copy, "COPY KILL"},
    {Method::swap, "V_SWAP_B16 V_SWAP_B32"},
    {Method::first_lane, "V_READFIRSTLANE_B32"},
    {Method::any_lane, "V_READLANE_B32"},
    {Method::phi, "PHI"},
    {Method::undefine, "IMPLICIT_DEF"},
    {Method::sequence, "REG_SEQUENCE"},
    {Method::insert, "INSERT_SUBREG"},
    {Method::verbatim, "WQM SOFT_WQM STRICT_WQM STRICT_WWM SUBREG_TO_REG"},
});

bool has_any(std::string_view name, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(name, part); });
}

std::string without(std::string_view name, std::initializer_list<std::string_view> parts) {
  std::string rest(name);
  for (const std::string_view part : parts) rest = replace_first(rest, part, "").value_or(rest);
  return rest;
}

/// Whether all that an ALU instruction does is to compute its results from its operands.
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

Reach reach_of(const Opcode& opcode) {
  if (opcode.matrix) return Reach::all;
  if (opcode.is_image()) {
    // A derivative is taken across a quad, whichever of its lanes are on.
    const bool derives = has_any(opcode.name, {"SAMPLE", "GATHER", "GET_LOD"}) &&
                         !has_any(opcode.name, {"_L_", "_LZ_", "_D_", "_CD_"});
    return derives ? Reach::unknown : Reach::active;
  }
  const bool is_memory = opcode.is_vector_memory() || opcode.is({Flag::ds, Flag::exp});
  const bool crosses_lanes =
      opcode.is(Flag::gws) || has_any(opcode.name, {"_TR_", "_FI_", "ORDERED"});
  return is_memory && !crosses_lanes ? Reach::active : Reach::unknown;
}

bool is_lane_wise(const Opcode& opcode, const isa::Target& target) {
  const bool is_encoded = opcode.is(
      {Flag::vop1, Flag::vop2, Flag::vopc, Flag::vop3, Flag::vop3p, Flag::sdwa, Flag::dpp});
  if (!is_encoded || opcode.matrix || opcode.is({Flag::wmma, Flag::swmmac, Flag::vinterp}) ||
      has_any(opcode.name, {"LANE", "_dpp8", "V_S_", "INTERP", "V_MFMA", "INACTIVE"})) {
    return false;
  }
  return !opcode.is(Flag::dpp) || !permutes_wrong_source(isa::operation_of(opcode.name), target);
}

std::optional<unsigned> modifiers_of(const Opcode& opcode, Role source) {
  if (source == Role::src0) return opcode.slot_of(Role::src0_modifiers);
  if (source == Role::src1) return opcode.slot_of(Role::src1_modifiers);
  return source == Role::src2 ? opcode.slot_of(Role::src2_modifiers) : std::nullopt;
}

class Reader {
 public:
  Reader(const Opcode& opcode, const isa::InstructionSet& set, Terms& terms)
      : opcode_(opcode), set_(set), terms_(terms) {}

  Meaning read() {
    if (opcode_.name.starts_with("V_DUAL_")) return dual();
    const std::string_view name = isa::operation_of(opcode_.name);
    const Operation& operation = operation_named(name);
    Meaning meaning = named(operation);
    meaning.method = method_of(name, operation);
    meaning.reach = reach_of(opcode_);
    meaning.keeps_bits = opcode_.has(isa::Trait::reads_destination) ||
                         opcode_.kinds.has({Kind::writes_byte, Kind::writes_nibbles}) ||
                         has_any(opcode_.name, {"D16", "TFE"});
    if (meaning.method == Method::lane_wise || meaning.method == Method::scalar) {
      read_slots(meaning, operation);
    } else {
      meaning.name = terms_.name(verbatim_name(meaning.method));
    }
    return meaning;
  }

 private:
  Meaning named(const Operation& operation) {
    return {.rule = operation.rule,
            .detail = operation.detail,
            .name = terms_.name(operation.name),
            .flag_name = terms_.name(operation.flag_name),
            .commutes = operation.commutes,
            .is_reversed = operation.is_reversed,
            .format = operation.format};
  }

  [[nodiscard]] Method method_of(std::string_view name, const Operation& operation) const {
    for (const auto& [method, names] : methods) {
      if (has_word(names, name)) return method;
    }
    const bool defines = std::ranges::any_of(opcode_.slots, &mc::OperandInfo::is_definition);
    if (opcode_.is_meta && !opcode_.has_side_effects && !defines) return Method::ignored;
    // LLVM calls these terminators, or says that they have side effects, for the sake of EXEC.
    if (opcode_.is(Flag::salu) &&
        EnumSet<Rule>{Rule::move, Rule::bitwise, Rule::save_exec, Rule::write_exec}.has(
            operation.rule)) {
      return Method::scalar;
    }
    if (!is_pure(opcode_)) return Method::effect;
    if (opcode_.is({Flag::sop1, Flag::sop2, Flag::sopc, Flag::sopk})) return Method::scalar;
    // DPP8 has no row or bank mask, which would read as "writes no lane".
    const bool is_known = (operation.rule == Rule::move || operation.rule == Rule::choose) &&
                          !contains(opcode_.name, "_dpp8");
    return is_known || is_lane_wise(opcode_, set_.target()) ? Method::lane_wise : Method::verbatim;
  }

  /// Without the parts that say only where the operands are.
  [[nodiscard]] std::string verbatim_name(Method method) const {
    if (opcode_.is_image()) return std::string(isa::operation_of(opcode_.name));
    if (method == Method::effect) return without(opcode_.name, {"_agpr", "_gfx9"});
    return without(opcode_.name, {"_vgprcd", "_mac", "_acd", "_vcd", "_e32", "_e64"});
  }

  /// A slot that takes only registers has no type, but reads what it does in the long encoding.
  [[nodiscard]] ValueType type_of(const mc::OperandInfo& slot, const Operation& operation) const {
    if (slot.type != ValueType::none) return slot.type;
    const Opcode* wide = set_.find(fmt::format("{}_e64", opcode_.stem));
    if (wide == nullptr) wide = set_.find(opcode_.stem);
    if (wide == nullptr) return ValueType::none;
    const auto type_in = [&](Role role) {
      const std::optional<unsigned> same = wide->slot_of(role);
      return same ? wide->slots[*same].type : ValueType::none;
    };
    const ValueType type = type_in(slot.role);
    return type == ValueType::none && operation.is_multiply_add ? type_in(Role::src0) : type;
  }

  void read_slot(unsigned index, Meaning& meaning, const Operation& operation) const {
    const mc::OperandInfo& slot = opcode_.slots[index];
    if (slot.is_definition) {
      const bool is_mask = meaning.method == Method::lane_wise && slot.role == Role::sdst;
      (is_mask ? meaning.mask_destination : meaning.destination) = index;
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
        meaning.sources.push_back(
            {index, modifiers_of(opcode_, slot.role), type_of(slot, operation)});
        break;
      case Role::op_sel:  // these four repeat the sources' modifiers, and may be stale
      case Role::op_sel_hi:
      case Role::neg_lo:
      case Role::neg_hi:
        if (!opcode_.slot_of(Role::src0_modifiers)) meaning.other_slots.push_back(index);
        break;
      case Role::src0_modifiers:
      case Role::src1_modifiers: break;
      case Role::src2_modifiers:  // some conversions keep a byte's number here
        if (!opcode_.slot_of(Role::src2)) meaning.other_slots.push_back(index);
        break;
      case Role::clamp:
      case Role::omod:
      case Role::old:
      case Role::dpp_ctrl:
      case Role::row_mask:
      case Role::bank_mask:
      case Role::bound_ctrl:
      case Role::fetch_inactive: break;
      default: meaning.other_slots.push_back(index);
    }
  }

  void read_slots(Meaning& meaning, const Operation& operation) {
    for (unsigned index = 0; index < opcode_.slots.size(); ++index) {
      read_slot(index, meaning, operation);
    }
    for (const mc::Register each : opcode_.implicit_uses) {
      if (!each.overlaps(mc::named::exec) && each != mc::named::mode) {
        meaning.also_reads.push_back(each);
      }
    }
    meaning.is_packed = opcode_.is(Flag::vop3p) && opcode_.name.starts_with("V_PK_") &&
                        !opcode_.name.starts_with("V_PK_MOV");
    meaning.extends_with_zeros =
        opcode_.name.starts_with("S_CMPK") && opcode_.name.ends_with("U32");
    if (opcode_.is(Flag::sdwa)) {
      // Each source has a selector of its own, which would have to move with it.
      meaning.name = meaning.flag_name = terms_.name(opcode_.name);
      meaning.rule = Rule::none;
      meaning.commutes = meaning.is_reversed = false;
      meaning.format = FloatFormat::none;
    }
  }

  // V_DUAL_FMAC_F32_e32_X_MOV_B32_e32_gfx11 has both destinations, then X's sources, then Y's.
  Meaning dual() {
    const std::string_view both = opcode_.name.substr(std::string_view("V_DUAL_").size());
    const std::size_t middle = both.find("_X_");
    Meaning meaning{.method = Method::dual};
    unsigned slot = 2;
    for (const std::string_view text : {both.substr(0, middle), both.substr(middle + 3)}) {
      const Operation& operation = operation_named(fmt::format("V_{}", isa::operation_of(text)));
      Meaning half = named(operation);
      half.method = Method::lane_wise;
      half.destination = static_cast<unsigned>(meaning.halves.size());
      unsigned count = operation.is_multiply_add || text.starts_with("DOT") ? 3 : 2;
      if (operation.rule == Rule::move) count = 1;
      for (; count != 0; --count, ++slot) {
        half.sources.push_back({slot, {}, opcode_.slots.at(slot).type});
      }
      if (operation.rule == Rule::choose) {
        half.also_reads.push_back(set_.target().lane_mask(mc::named::vcc));
      }
      meaning.halves.push_back(std::move(half));
    }
    if (slot == opcode_.slots.size()) return meaning;
    return {.method = Method::verbatim, .name = terms_.name(opcode_.name), .reach = Reach::unknown};
  }

  const Opcode& opcode_;
  const isa::InstructionSet& set_;
  Terms& terms_;
};

}  // namespace

const Meaning& Meanings::operator[](const isa::Opcode& opcode) {
  const auto is_same = [&](std::uint32_t index) { return known_[index].first == &opcode; };
  const std::uint32_t hash = mix(0, static_cast<std::uint32_t>(opcode.id));
  if (const std::uint32_t index = table_.find(hash, is_same)) return *known_[index].second;
  known_.emplace_back(&opcode, std::make_unique<Meaning>(Reader(opcode, set_, terms_).read()));
  table_.find_or_add(hash, known_.size() - 1, is_same);
  return *known_.back().second;
}

}  // namespace wavehone::prover
