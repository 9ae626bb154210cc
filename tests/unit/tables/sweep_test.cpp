// Every opcode of every architecture, against LLVM's own tables.
#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "isa/matrix.h"
#include "isa/names.h"
#include "reference.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

using reference::Relation;

/// How our cell stands to LLVM's. Two different opcodes in one cell are never expected.
enum class Side : std::uint8_t { only_ours, only_llvm };

/// On each of `targets`, every opcode that the row selects must differ in this way, and no other.
struct Difference {
  std::string_view column;
  Side side;
  Architectures targets;
  std::string_view operations;  ///< a word that ends in '*' is a prefix
  std::string_view suffix;      ///< of the opcode's name
  std::string_view reason;
};

constexpr Architectures with_interpolation = on::gfx10 | on::gfx900 | on::gfx906 | on::gfx908;

constexpr std::array differences = std::to_array<Difference>({
    {"long", Side::only_ours, with_interpolation,
     "V_INTERP_MOV_F32 V_INTERP_P1_F32 V_INTERP_P2_F32", "_F32",
     "LLVM relates only VOP1, VOP2 and VOPC to VOP3, not VINTRP"},
    {"DPP", Side::only_llvm, on::all, "V_SUBREV_U16 V_SUBREV_U32 V_SUBREV_CO_U32 V_SUBBREV_U32",
     "_e32", "the hardware permutes the wrong source (llvm-project pull 216835)"},
    {"long DPP", Side::only_llvm, on::gfx11_up, "V_SUBREV_U32 V_SUBREV_CO_U32 V_SUBBREV_U32",
     "_e64", "the hardware permutes the wrong source (llvm-project pull 216835)"},
    {"DPP", Side::only_llvm, on::gfx9 | on::gfx10,
     "V_LSHLREV_B16 V_LSHRREV_B16 V_ASHRREV_I16 V_LSHLREV_B32 V_LSHRREV_B32 V_ASHRREV_I32", "_e32",
     "before gfx11 the hardware permutes the wrong source (llvm-project pull 216835)"},
    {"DPP", Side::only_llvm, on::gfx12_5, "V_CVT_PK_F16_FP8* V_CVT_PK_F16_BF8*", "_e32",
     "the manual says that they have none"},
    {"long DPP", Side::only_llvm, on::gfx12_5, "V_CVT_PK_F16_FP8* V_CVT_PK_F16_BF8*", "_e64",
     "the manual says that they have none"},
    {"commuted", Side::only_llvm, on::all, "S_MIN_I32 S_MIN_U32 S_MAX_I32 S_MAX_U32", "",
     "SCC tells which source was chosen"},
    {"commuted", Side::only_llvm, on::all, "S_ADDK_I32 S_MULK_I32", "",
     "the constant cannot take the register's place"},
    {"commuted", Side::only_llvm, on::cdna2_up, "V_PK_MOV_B32", "",
     "src0 gives the low half of the result, and src1 the high one"},
    {"commuted", Side::only_llvm, with_interpolation,
     "V_INTERP_P1LL_F16 V_INTERP_P1LV_F16 V_INTERP_P2_F16", "",
     "the second factor is an attribute, not a source"},
    {"commuted", Side::only_llvm, on::gfx12_5, "V_PK_MAX3_* V_PK_MIN3_*", "",
     "the prover does not commute them, and they have no other encoding to gain"},
    {"commuted", Side::only_ours, on::all, "V_ADD_I16 V_XNOR_B32", "",
     "symmetric, though LLVM does not say so"},
    {"commuted", Side::only_ours, on::all, "V_FMA_F16_gfx9*", "",
     "a product, as is the legacy opcode, which LLVM commutes"},
    {"commuted", Side::only_ours, on::all, "V_MADMK_F16 V_MADMK_F32 V_FMAMK_F16 V_FMAMK_F32", "",
     "we count K as the second source, so the factors are the first two"},
    {"commuted", Side::only_ours, on::gfx9 | on::gfx10,
     "V_CMP_E* V_CMP_F* V_CMP_G* V_CMP_L* V_CMP_N* V_CMP_O* V_CMP_T* V_CMP_U* "
     "V_CMPX_E* V_CMPX_F* V_CMPX_G* V_CMPX_L* V_CMPX_N* V_CMPX_O* V_CMPX_T* V_CMPX_U*",
     "_sdwa", "each source has its own selector, so SDWA commutes as the other encodings do"},
    {"immediate", Side::only_ours, on::all, "S_MOV_B32 S_CMOV_B32 S_ADD_I32 S_MUL_I32", "32",
     "LLVM's table has only the comparisons"},
    {"passes", Side::only_ours, on::gfx950,
     "V_MFMA_F32_16X16X128_F8F6F4 V_MFMA_F32_32X32X64_F8F6F4 V_MFMA_SCALE_F32_16X16X128_F8F6F4 "
     "V_MFMA_SCALE_F32_32X32X64_F8F6F4",
     "", "LLVM's latency depends on the formats, which only CodeGen resolves"},
    {"class", Side::only_llvm, on::cdna, "V_ACCVGPR_READ_B32 V_ACCVGPR_WRITE_B32", "",
     "they only copy, though LLVM flags them as matrix instructions"},
});

bool selects(const Difference& difference, const Opcode& opcode) {
  if (opcode.is(Flag::dpp) || !opcode.is_pseudo) return false;
  const auto names_it = [&](std::string_view word) {
    return word.ends_with('*') ? opcode.name.starts_with(word.substr(0, word.size() - 1))
                               : word == operation_of(opcode.name);
  };
  return opcode.name.ends_with(difference.suffix) &&
         std::ranges::any_of(split(difference.operations, ' '), names_it);
}

/// Compares one target's cells, and notes which of the listed operations it met.
class Sweep {
 public:
  Sweep(const Target& target, std::set<std::string>& met)
      : set_(InstructionSet::of(target)), met_(met) {}

  void run() {
    for (const Opcode* opcode : set_.all()) {
      opcode_ = opcode;
      compare_encodings();
      compare_operations();
      if (opcode->is(Flag::mai)) compare_matrix();
    }
  }

 private:
  /// LLVM's relations span all targets.
  [[nodiscard]] const Opcode* theirs(Relation relation) const {
    const std::optional<mc::OpcodeId> id = reference::related(opcode_->id, relation);
    return id && set_.is_available(set_.row(*id)) ? &set_.row(*id) : nullptr;
  }

  void compare(std::string_view column, const std::string& ours, const std::string& llvm) {
    const auto listed = std::ranges::find_if(differences, [&](const Difference& each) {
      return each.column == column && set_.target().is(each.targets) && selects(each, *opcode_);
    });
    const auto cell = [&] {
      return fmt::format("{} of {} on {}: ours is '{}', LLVM's '{}'", column, opcode_->name,
                         reference::name_of(set_.target()), ours, llvm);
    };
    if (listed == differences.end()) {
      EXPECT_TRUE(ours == llvm) << "not listed: " << cell();
      return;
    }
    const bool is_ours = listed->side == Side::only_ours;
    EXPECT_TRUE(ours.empty() != is_ours && llvm.empty() == is_ours)
        << "listed because " << listed->reason << ", but " << cell();
    met_.insert(fmt::format("{} {}", listed - differences.begin(), opcode_->name));
  }

  void compare(std::string_view column, const Opcode* ours, const Opcode* llvm) {
    const auto name = [](const Opcode* form) { return form ? std::string(form->name) : ""; };
    compare(column, name(ours), name(llvm));
  }

  /// We count an opcode as its own form, where LLVM's tables may leave the cell empty.
  void compare_form(std::string_view column, const Opcode* ours, Relation relation) {
    const auto other = [&](const Opcode* form) { return form == opcode_ ? nullptr : form; };
    compare(column, other(ours), other(theirs(relation)));
  }

  void compare_encodings() {
    const Forms& forms = set_.forms(*opcode_);
    // LLVM keys these tables by the plain encodings.
    if (!opcode_->is({Flag::dpp, Flag::sdwa})) {
      compare_form("short", forms.short_form, Relation::short_form);
      compare_form("long", forms.long_form, Relation::long_form);
      if (opcode_->is_long()) {
        compare_form("long DPP", forms.long_dpp, Relation::long_dpp);
      } else {
        compare_form("DPP", forms.short_dpp, Relation::short_dpp);
      }
    }
    // So the other cells are held against those of the plain encodings.
    for (const Opcode* plain : {forms.short_form, forms.long_form}) {
      if (plain == nullptr) continue;
      const Forms& other = set_.forms(*plain);
      EXPECT_TRUE(forms.long_form == other.long_form && forms.short_dpp == other.short_dpp &&
                  forms.long_dpp == other.long_dpp && forms.short_form == other.short_form)
          << opcode_->name << " and " << plain->name;
    }
  }

  void compare_operations() {
    const Forms& forms = set_.forms(*opcode_);
    if (opcode_->is(Flag::dpp)) {
      // LLVM commutes many, but DPP permutes src0 only (llvm-project pull 218393).
      EXPECT_EQ(forms.commuted, nullptr) << opcode_->name;
    } else {
      compare("commuted", forms.commuted, theirs(Relation::commuted));
    }
    compare("immediate", forms.immediate_forms.empty() ? nullptr : forms.immediate_forms.front(),
            theirs(Relation::immediate_form));
  }

  void compare_matrix() {
    const std::optional<Matrix>& matrix = opcode_->matrix;
    compare("class", std::string(matrix ? name_of(matrix->kind) : ""),
            std::string(name_of(reference::matrix_class(opcode_->id, set_.target()))));
    if (!matrix) return;
    // A generic target has the passes of its slowest member.
    std::optional<unsigned> latency;
    for (const Target& each : reference::targets()) {
      if (set_.target().may_run_on(each.chip->architecture))
        latency = std::max(latency, reference::latency(opcode_->id, each));
    }
    compare("passes", std::to_string(matrix->passes), latency ? std::to_string(*latency) : "");

    const Forms& forms = set_.forms(*opcode_);
    compare_form("AGPR form", forms.agpr_form, Relation::agpr_form);
    compare_form("free addend", forms.free_addend, Relation::untied_form);
    // LLVM has no tables for the way back.
    if (const Opcode* agprs = theirs(Relation::agpr_form); agprs != nullptr && agprs != opcode_) {
      EXPECT_EQ(set_.forms(*agprs).vgpr_form, opcode_) << opcode_->name;
    }
    if (const Opcode* free = theirs(Relation::untied_form); free != nullptr && free != opcode_) {
      EXPECT_EQ(set_.forms(*free).tied_addend, opcode_) << opcode_->name;
    }
  }

  const InstructionSet& set_;
  std::set<std::string>& met_;
  const Opcode* opcode_ = nullptr;
};

TEST(Sweep, TablesDifferFromLlvmsExactlyAsListed) {
  std::set<std::string> met;
  for (const Target& target : reference::targets()) {
    // No relation depends on the wave size.
    if (target == Target::of(*target.chip)) Sweep(target, met).run();
  }

  for (std::size_t row = 0; row < differences.size(); ++row) {
    for (std::string_view word : split(differences.at(row).operations, ' ')) {
      if (word.ends_with('*')) word.remove_suffix(1);
      const std::string start = fmt::format("{} {}", row, word);
      const auto first = met.lower_bound(start);
      EXPECT_TRUE(first != met.end() && first->starts_with(start))
          << word << " is listed under " << differences.at(row).column << ", but no target has it";
    }
  }
}

TEST(Sweep, OccupancyIsLlvms) {
  for (const Chip& chip : chips()) {
    for (const std::string_view features : {"", "+wavefrontsize64"}) {
      if (!features.empty() && !Target::of(chip).has(Feature::both_wave_sizes)) continue;
      const Target target = Target::of(chip, features);
      SCOPED_TRACE(reference::name_of(target));
      for (unsigned count = 1; count <= target.addressable_vgprs(); ++count) {
        ASSERT_EQ(occupancy(target, {.vgprs = count}), reference::waves_with_vgprs(count, target))
            << count << " VGPRs";
      }
      for (unsigned count = 1; count <= 108; ++count) {
        ASSERT_EQ(occupancy(target, {.sgprs = count}), reference::waves_with_sgprs(count, target))
            << count << " SGPRs";
      }
    }
  }
}

}  // namespace
}  // namespace wavehone::isa
