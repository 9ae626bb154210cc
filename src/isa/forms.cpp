#include "isa/forms.h"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/core.h>

#include "isa/instruction_set.h"
#include "isa/names.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

/// Operations whose first two sources may swap. A float operation may then return the other NaN.
/// The scalar integer minima and maxima are left out: SCC tells which source they chose.
constexpr std::string_view symmetric =
    "S_ABSDIFF_I32 S_ADDC_U32 S_ADD_F16 S_ADD_F32 S_ADD_I32 S_ADD_U32 S_ADD_U64 S_AND_B32 "
    "S_AND_B64 S_FMAAK_F32 S_FMAC_F16 S_FMAC_F32 S_MAXIMUM_F16 S_MAXIMUM_F32 S_MAX_F16 S_MAX_F32 "
    "S_MINIMUM_F16 S_MINIMUM_F32 S_MIN_F16 S_MIN_F32 "
    "S_MUL_F16 S_MUL_F32 S_MUL_HI_I32 S_MUL_HI_U32 S_MUL_I32 S_MUL_U64 S_NAND_B32 S_NAND_B64 "
    "S_NOR_B32 S_NOR_B64 S_OR_B32 S_OR_B64 S_XNOR_B32 S_XNOR_B64 S_XOR_B32 S_XOR_B64 "
    // Sums and bitwise operations.
    "V_ADD3_U32 V_ADDC_U32 V_ADD_CO_U32 V_ADD_F16 V_ADD_F32 V_ADD_F64 V_ADD_I16 V_ADD_I32 "
    "V_ADD_LSHL_U32 V_ADD_NC_U16 V_ADD_U16 V_ADD_U32 V_AND_B16 V_AND_B32 V_AND_OR_B32 V_LERP_U8 "
    "V_OR3_B32 V_OR_B16 V_OR_B32 V_SAD_HI_U8 V_SAD_U16 V_SAD_U32 V_SAD_U8 V_XAD_U32 V_XNOR_B32 "
    "V_XOR3_B32 V_XOR_B16 V_XOR_B32 "
    // Products.
    "V_DIV_FMAS_F32 V_DIV_FMAS_F64 V_DOT2C_F32_BF16 V_DOT2C_F32_F16 V_DOT2C_I32_I16 "
    "V_DOT4C_I32_I8 V_DOT8C_I32_I4 V_FMAAK_F16 V_FMAAK_F32 V_FMAC_F16 V_FMAC_F32 V_FMAC_F64 "
    "V_FMAC_LEGACY_F32 V_FMA_F16 V_FMA_F32 V_FMA_F64 V_FMA_LEGACY_F32 V_FMA_MIXHI_F16 "
    "V_FMA_MIXLO_F16 V_FMA_MIX_F32 V_MAC_F16 V_MAC_F32 V_MAC_LEGACY_F32 V_MADAK_F16 V_MADAK_F32 "
    "V_MAD_F16 V_MAD_F32 V_MAD_I16 V_MAD_I32_I16 V_MAD_I32_I24 V_MAD_I64_I32 V_MAD_LEGACY_F32 "
    "V_MAD_MIXHI_F16 V_MAD_MIXLO_F16 V_MAD_MIX_F32 V_MAD_U16 V_MAD_U32_U16 V_MAD_U32_U24 "
    "V_MAD_U64_U32 V_MUL_F16 V_MUL_F32 V_MUL_F64 V_MUL_HI_I32 V_MUL_HI_I32_I24 V_MUL_HI_U32 "
    "V_MUL_HI_U32_U24 V_MUL_I32_I24 V_MUL_LEGACY_F32 V_MUL_LO_I32 V_MUL_LO_U16 V_MUL_LO_U32 "
    "V_MUL_U32_U24 V_FMAMK_F16 V_FMAMK_F32 V_MADMK_F16 V_MADMK_F32 "
    // Minima and maxima.
    "V_MAX3_I32 V_MAX3_U32 V_MAXIMUM_F16 V_MAXIMUM_F32 V_MAXIMUM_F64 V_MAX_F16 V_MAX_F32 "
    "V_MAX_F64 V_MAX_I16 V_MAX_I32 V_MAX_NUM_F64 V_MAX_U16 V_MAX_U32 V_MED3_I32 V_MED3_U32 "
    "V_MIN3_I32 V_MIN3_U32 V_MINIMUM_F16 V_MINIMUM_F32 V_MINIMUM_F64 V_MIN_F16 V_MIN_F32 "
    "V_MIN_F64 V_MIN_I16 V_MIN_I32 V_MIN_NUM_F64 V_MIN_U16 V_MIN_U32 "
    // Packed.
    "V_PK_ADD_F16 V_PK_ADD_F32 V_PK_ADD_I16 V_PK_ADD_U16 V_PK_FMA_F16 V_PK_FMA_F32 V_PK_MAD_I16 "
    "V_PK_MAD_U16 V_PK_MAXIMUM3_F16 V_PK_MAXIMUM_F16 V_PK_MAX_F16 V_PK_MAX_I16 V_PK_MAX_U16 "
    "V_PK_MINIMUM3_F16 V_PK_MINIMUM_F16 V_PK_MIN_F16 V_PK_MIN_I16 V_PK_MIN_U16 V_PK_MUL_F16 "
    "V_PK_MUL_F32 V_PK_MUL_LO_U16 "
    // Only on gfx1250.
    "V_ADD_MAX_I32 V_ADD_MAX_U32 V_ADD_MIN_I32 V_ADD_MIN_U32 V_ADD_U64 V_FMAAK_F64 "
    "V_FMA_MIXHI_BF16 V_FMA_MIXLO_BF16 V_FMA_MIX_F32_BF16 V_MAD_NC_I64_I32 V_MAD_NC_U64_U32 "
    "V_MAD_U32 V_MAX_I64 V_MAX_U64 V_MIN_I64 V_MIN_U64 V_MUL_U64 V_PK_ADD_BF16 V_PK_ADD_MAX_I16 "
    "V_PK_ADD_MAX_U16 V_PK_ADD_MIN_I16 V_PK_ADD_MIN_U16 V_PK_FMA_BF16 V_PK_MAX_NUM_BF16 "
    "V_PK_MIN_NUM_BF16 V_PK_MUL_BF16";

using Pair = std::pair<std::string_view, std::string_view>;

constexpr std::array reversed_operations = std::to_array<Pair>({
    {"V_SUB_F16", "V_SUBREV_F16"},
    {"V_SUB_F32", "V_SUBREV_F32"},
    {"V_SUB_U16", "V_SUBREV_U16"},
    {"V_SUB_U32", "V_SUBREV_U32"},
    {"V_SUB_CO_U32", "V_SUBREV_CO_U32"},
    {"V_SUBB_U32", "V_SUBBREV_U32"},
});

constexpr std::string_view symmetric_predicates = "EQ NE LG NEQ NLG O U F T TRU";
constexpr std::array reversed_predicates =
    std::to_array<Pair>({{"LT", "GT"}, {"LE", "GE"}, {"NLT", "NGT"}, {"NLE", "NGE"}});

/// These have DPP encodings, but the hardware permutes the wrong source (llvm-project pull 216835).
constexpr std::array broken_dpp = std::to_array<NameRow<Architectures>>({
    {on::all, "V_SUBREV_U16 V_SUBREV_U32 V_SUBREV_CO_U32 V_SUBBREV_U32"},
    {on::gfx9 | on::gfx10,
     "V_LSHLREV_B16 V_LSHRREV_B16 V_ASHRREV_I16 V_LSHLREV_B32 V_LSHRREV_B32 V_ASHRREV_I32"},
    // The manual says that these do not support DPP (CDNA5 ISA, 7.6.2).
    {on::gfx12_5, "V_CVT_PK_F16_FP8 V_CVT_PK_F16_BF8"},
});

struct MultiplyAdd {
  std::string_view free_addend;
  std::string_view tied_addend;
  std::string_view literal_addend;
  std::string_view literal_factor;
};

constexpr std::array multiply_adds = std::to_array<MultiplyAdd>({
    {"V_MAD_F32", "V_MAC_F32", "V_MADAK_F32", "V_MADMK_F32"},
    {"V_MAD_F16_gfx9", "V_MAC_F16", "V_MADAK_F16", "V_MADMK_F16"},
    {"V_MAD_F16", "V_MAC_F16", "V_MADAK_F16", "V_MADMK_F16"},
    {"V_MAD_LEGACY_F32", "V_MAC_LEGACY_F32"},
    {"V_FMA_F64", "V_FMAC_F64"},
    {"V_FMA_F32", "V_FMAC_F32", "V_FMAAK_F32", "V_FMAMK_F32"},
    {"V_FMA_F16_gfx9", "V_FMAC_F16", "V_FMAAK_F16", "V_FMAMK_F16"},
    {"V_FMA_F16", "V_FMAC_F16", "V_FMAAK_F16", "V_FMAMK_F16"},
    {"V_FMA_F16_gfx9_t16", "V_FMAC_F16_t16", "V_FMAAK_F16_t16", "V_FMAMK_F16_t16"},
    {"V_FMA_F16_gfx9_fake16", "V_FMAC_F16_fake16", "V_FMAAK_F16_fake16", "V_FMAMK_F16_fake16"},
    {"V_FMA_LEGACY_F32", "V_FMAC_LEGACY_F32"},
    {"", "S_FMAC_F32", "S_FMAAK_F32", "S_FMAMK_F32"},
});

/// Equality does not depend on the sign, so either extension of the constant will do.
constexpr std::array immediate_forms = std::to_array<Pair>({
    {"S_MOV_B32", "S_MOVK_I32"},
    {"S_CMOV_B32", "S_CMOVK_I32"},
    {"S_ADD_I32", "S_ADDK_I32"},
    {"S_MUL_I32", "S_MULK_I32"},
    {"S_CMP_EQ_I32", "S_CMPK_EQ_I32 S_CMPK_EQ_U32"},
    {"S_CMP_EQ_U32", "S_CMPK_EQ_U32 S_CMPK_EQ_I32"},
    {"S_CMP_LG_I32", "S_CMPK_LG_I32 S_CMPK_LG_U32"},
    {"S_CMP_LG_U32", "S_CMPK_LG_U32 S_CMPK_LG_I32"},
    {"S_CMP_GT_I32", "S_CMPK_GT_I32"},
    {"S_CMP_GT_U32", "S_CMPK_GT_U32"},
    {"S_CMP_GE_I32", "S_CMPK_GE_I32"},
    {"S_CMP_GE_U32", "S_CMPK_GE_U32"},
    {"S_CMP_LT_I32", "S_CMPK_LT_I32"},
    {"S_CMP_LT_U32", "S_CMPK_LT_U32"},
    {"S_CMP_LE_I32", "S_CMPK_LE_I32"},
    {"S_CMP_LE_U32", "S_CMPK_LE_U32"},
});

/// One for each pair of banks.
constexpr std::string_view dword_moves =
    "V_MOV_B32_e32 V_ACCVGPR_READ_B32_e64 V_ACCVGPR_WRITE_B32_e64 V_ACCVGPR_MOV_B32";

struct ConstantRow {
  std::string_view stem;
  std::string_view replacement;
  ConstantChange change;
  bool same_scc;
};

constexpr std::array constant_forms = std::to_array<ConstantRow>({
    {"V_MOV_B32", "V_NOT_B32_e32", ConstantChange::complemented, true},
    {"V_MOV_B32", "V_BFREV_B32_e32", ConstantChange::reversed, true},
    {"S_MOV_B32", "S_BREV_B32", ConstantChange::reversed, true},
    {"S_AND_B32", "S_BITSET0_B32", ConstantChange::index_of_clear_bit, false},
    {"S_OR_B32", "S_BITSET1_B32", ConstantChange::index_of_set_bit, false},
    {"S_AND_B32", "S_ANDN2_B32", ConstantChange::complemented, true},
    {"S_OR_B32", "S_ORN2_B32", ConstantChange::complemented, true},
    {"S_XOR_B32", "S_XNOR_B32", ConstantChange::complemented, true},
    // These set SCC to a carry or a borrow, and s_addk_i32 to an overflow.
    {"S_ADD_U32", "S_ADD_I32", ConstantChange::none, false},
    {"S_SUB_U32", "S_ADD_I32", ConstantChange::negated, false},
    {"S_SUB_I32", "S_ADD_I32", ConstantChange::negated, false},
});

std::optional<std::string_view> partner(std::span<const Pair> pairs, std::string_view name) {
  for (const auto& [first, second] : pairs) {
    if (name == first) return second;
    if (name == second) return first;
  }
  return {};
}

class Finder {
 public:
  Finder(const Opcode& opcode, const InstructionSet& set) : opcode_(opcode), set_(set) {}

  Forms find() && {
    if (opcode_.matrix) {
      find_matrix_forms();
    } else if (opcode_.is_image()) {
      find_image_form();
    } else if (opcode_.is({Flag::salu, Flag::valu})) {
      forms_.alternatives.push_back(&opcode_);
      find_encodings();
      find_commuted();
      find_multiply_adds();
      find_constant_forms();
    }
    find_bank_forms();
    return std::move(forms_);
  }

 private:
  /// MIR may hold an opcode that its target lacks. Its forms then need not be there either.
  [[nodiscard]] const Opcode* named(std::string_view stem, std::string_view suffix = {}) const {
    const Opcode* form = set_.find(fmt::format("{}{}", stem, suffix));
    const bool fits = form != nullptr && (set_.is_available(*form) || !set_.is_available(opcode_));
    return fits ? form : nullptr;
  }

  const Opcode* alternative(std::string_view stem, std::string_view suffix = {}) {
    const Opcode* form = named(stem, suffix);
    if (form != nullptr && std::ranges::count(forms_.alternatives, form) == 0) {
      forms_.alternatives.push_back(form);
    }
    return form;
  }

  void find_encodings() {
    if (!opcode_.is(Flag::valu) || !opcode_.is_pseudo) return;
    forms_.short_form = alternative(opcode_.stem, "_e32");
    forms_.long_form = alternative(opcode_.stem, "_e64");
    if (forms_.long_form == nullptr) {
      const Opcode* plain = named(opcode_.stem);  // VOP3P has no suffix
      if (plain != nullptr && plain->is_long()) forms_.long_form = alternative(opcode_.stem);
    }
    for (const auto& [targets, operations] : broken_dpp) {
      if (set_.target().is(targets) && has_word(operations, opcode_.operation)) return;
    }
    for (const std::string_view suffix : {"_dpp", "_e32_dpp", "_e64_dpp"}) {
      if (const Opcode* form = alternative(opcode_.stem, suffix)) {
        (form->is_long() ? forms_.long_dpp : forms_.short_dpp) = form;
      }
    }
  }

  void find_commuted() {
    // DPP permutes src0 only. SOPK has no second source.
    if (opcode_.is({Flag::dpp, Flag::sopk}) || !opcode_.is_pseudo) return;
    const std::string_view operation = opcode_.operation;
    const std::vector<std::string_view> parts = split(operation, '_');
    const bool compares = parts.size() == 4 && has_word("CMP CMPX", parts[1]);
    if (has_word(symmetric, operation) || (compares && has_word(symmetric_predicates, parts[2]))) {
      forms_.commuted = &opcode_;
    } else if (const auto reversed = partner(reversed_operations, operation)) {
      forms_.commuted = named(*reversed, opcode_.name.substr(operation.size()));
    } else if (compares) {
      if (const auto predicate = partner(reversed_predicates, parts[2])) {
        forms_.commuted =
            named(fmt::format("{}_{}_{}_{}", parts[0], parts[1], *predicate, parts[3]),
                  opcode_.name.substr(operation.size()));
      }
    }
  }

  void find_multiply_adds() {
    for (const MultiplyAdd& row : multiply_adds) {
      const std::array stems{row.free_addend, row.tied_addend, row.literal_addend,
                             row.literal_factor};
      if (std::ranges::count(stems, opcode_.stem) == 0) continue;
      forms_.free_addend = alternative(row.free_addend, "_e64");
      forms_.tied_addend = alternative(row.tied_addend, opcode_.is(Flag::salu) ? "" : "_e32");
      forms_.literal_addend = alternative(row.literal_addend);
      forms_.literal_factor = alternative(row.literal_factor);
      alternative(row.tied_addend, "_e64");
      alternative(row.tied_addend, "_dpp");
      alternative(row.free_addend, "_e64_dpp");
      if (forms_.free_addend != nullptr) return;
    }
  }

  void find_constant_forms() {
    for (const auto& [stem, names] : immediate_forms) {
      if (stem != opcode_.name) continue;
      for (const std::string_view name : split(names, ' ')) {
        if (const Opcode* form = alternative(name)) forms_.immediate_forms.push_back(form);
      }
    }
    if (opcode_.is({Flag::dpp, Flag::sdwa})) return;
    for (const ConstantRow& row : constant_forms) {
      if (row.stem != opcode_.stem) continue;
      if (const Opcode* form = named(row.replacement)) {
        forms_.constant_forms.push_back({form, row.change, row.same_scc});
      }
    }
  }

  void find_matrix_forms() {
    if (opcode_.matrix->is_sparse) {  // one opcode takes either bank
      forms_.vgpr_form = forms_.agpr_form = forms_.tied_addend = &opcode_;
      return;
    }
    const std::string_view stem = without_suffixes(opcode_.stem, {"_vgprcd"});
    const std::string_view bank = opcode_.name.substr(stem.size());
    const std::string_view untied = without_suffixes(stem, {"_mac"});
    forms_.vgpr_form = named(stem, "_vgprcd_e64");
    forms_.agpr_form = named(stem, "_e64");
    forms_.free_addend = named(untied, bank);
    forms_.tied_addend = named(fmt::format("{}_mac", untied), bank);
  }

  void find_bank_forms() {
    const auto add = [&](const Opcode* form) {
      if (form != nullptr && form != &opcode_) forms_.bank_forms.push_back(form);
    };
    add(forms_.vgpr_form);
    add(forms_.agpr_form);
    if (has_word(dword_moves, opcode_.name) || opcode_.name == "V_MOV_B32_e64") {
      for (const std::string_view name : split(dword_moves, ' ')) add(named(name));
    }
    // A memory instruction with two data operands has a twin for AGPRs.
    if (!opcode_.is({Flag::ds, Flag::flat})) return;
    const std::string_view stem = without_suffixes(opcode_.name, {"_agpr", "_gfx9"});
    const Opcode* twin = named(stem, "_agpr");
    if (twin == nullptr) return;
    add(twin);
    const Opcode* without_m0 = named(stem, "_gfx9");
    add(without_m0 != nullptr ? without_m0 : named(stem));
  }

  void find_image_form() {
    for (const std::string_view infix : {"_", "_sa_"}) {
      const auto name = replace_first(opcode_.name, "_nsa_", infix);
      if (name && forms_.contiguous == nullptr) forms_.contiguous = set_.find(*name);
    }
  }

  const Opcode& opcode_;
  const InstructionSet& set_;
  Forms forms_;
};

}  // namespace

Forms find_forms(const Opcode& opcode, const InstructionSet& set) {
  return Finder(opcode, set).find();
}

}  // namespace wavehone::isa
