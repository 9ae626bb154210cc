#include "explain/instruction.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/ranges.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

#include "checks/registry.h"
#include "explain/encodings.h"
#include "isa/matrix.h"
#include "isa/names.h"
#include "mc/opcode_table.h"
#include "support/text.h"

namespace wavehone::explain {
namespace {

using isa::Flag;
using isa::Forms;
using isa::InstructionSet;
using isa::Opcode;
using Opcodes = llvm::SmallVector<const Opcode*>;

constexpr std::string_view vopd_prefix = "v_dual_";

/// Whether the target spells `opcode` as `mnemonic`. A VOPD opcode is two instructions.
bool has_mnemonic(const Opcode& opcode, std::string_view mnemonic, const InstructionSet& set) {
  if (isa::stem_of(set.mnemonic(opcode)) == mnemonic) return true;
  return mnemonic.starts_with(vopd_prefix) && set.is_available(opcode) &&
         has_word(set.codec().print(set.example(opcode).value()), mnemonic);
}

/// Finds opcodes by mnemonic. Building every opcode row of a target would take far longer than this
/// scan of LLVM's names.
class MnemonicIndex {
 public:
  MnemonicIndex() {
    for (unsigned number = 0; number < mc::opcode_count(); ++number) {
      const auto id = static_cast<mc::OpcodeId>(number);
      const std::string_view mnemonic = isa::stem_of(mc::mnemonic_of(id));
      if (mnemonic.starts_with(vopd_prefix)) vopd_opcodes_.push_back(id);
      if (!mnemonic.empty()) by_mnemonic_[mnemonic].push_back(id);
    }
  }

  /// The opcodes that the target's decoder gives for `mnemonic`.
  [[nodiscard]] Opcodes opcodes_of(std::string_view mnemonic, const InstructionSet& set) const {
    std::map<mc::OpcodeId, const Opcode*> found;
    for (const mc::OpcodeId id :
         mnemonic.starts_with(vopd_prefix) ? vopd_opcodes_ : by_mnemonic_.lookup(mnemonic)) {
      if (!has_mnemonic(set.row(id), mnemonic, set)) continue;
      const Bytes code = set.example(set.row(id)).value();
      const Opcode& decoded = set.row(set.codec().decode(code).value().instruction.opcode);
      found.emplace(decoded.id, &decoded);
    }
    return llvm::to_vector(llvm::make_second_range(found));
  }

  /// The mnemonics that are a few edits from `misspelt` and exist on one of `targets`.
  [[nodiscard]] std::vector<std::string> suggestions(std::string_view misspelt,
                                                     std::span<const isa::Target> targets) const {
    constexpr std::size_t considered = 24;
    constexpr std::size_t shown = 4;
    const auto names = llvm::to_vector_of<std::string>(by_mnemonic_.keys());
    std::vector<std::string> nearest;
    for (std::string& name : near_names(misspelt, names, considered)) {
      const auto has_name = [&](const isa::Target& target) {
        return !opcodes_of(name, InstructionSet::of(target)).empty();
      };
      if (nearest.size() < shown && std::ranges::any_of(targets, has_name)) {
        nearest.push_back(std::move(name));
      }
    }
    return nearest;
  }

 private:
  llvm::StringMap<std::vector<mc::OpcodeId>> by_mnemonic_;
  std::vector<mc::OpcodeId> vopd_opcodes_;
};

/// What the user typed, which each target may spell in its own way.
class Query {
 public:
  explicit Query(std::string_view text) : exact_(mc::find_opcode(text)) {
    const std::string lower = to_lower(text);
    stem_ = isa::stem_of(lower);
    for (unsigned number = 0; number < mc::opcode_count(); ++number) {
      const auto id = static_cast<mc::OpcodeId>(number);
      const std::string_view stem = isa::stem_of(mc::name_of(id));
      const std::string_view operation = isa::operation_of(stem);
      const auto matches = [&](std::string_view name) {
        return name.size() == stem_.size() && to_lower(name) == stem_;
      };
      if (matches(stem) || matches(operation)) named_.push_back(id);
    }
  }

  [[nodiscard]] const std::string& stem() const { return stem_; }

  /// The target's mnemonic for the query, or "". Where assembly and MIR give one name to different
  /// instructions, as with v_mad_f16, only MIR's exact spelling selects the MIR opcode.
  [[nodiscard]] std::string mnemonic_on(const InstructionSet& set,
                                        const MnemonicIndex& index) const {
    const auto mnemonic_of = [&](mc::OpcodeId id) {
      return std::string(isa::stem_of(set.mnemonic(set.row(id))));
    };
    if (exact_ && set.is_available(set.row(*exact_))) return mnemonic_of(*exact_);
    if (!index.opcodes_of(stem_, set).empty()) return stem_;
    for (const mc::OpcodeId id : named_) {
      if (set.is_available(set.row(id))) return mnemonic_of(id);
    }
    return {};
  }

 private:
  std::optional<mc::OpcodeId> exact_;
  std::string stem_;
  std::vector<mc::OpcodeId> named_;
};

struct Relation {
  std::string_view name;
  const Opcode* Forms::* form;
};

constexpr std::array relations = std::to_array<Relation>({
    {"short", &Forms::short_form},
    {"long", &Forms::long_form},
    {"DPP", &Forms::short_dpp},
    {"long DPP", &Forms::long_dpp},
    {"commuted", &Forms::commuted},
    {"free addend", &Forms::free_addend},
    {"tied accumulator", &Forms::tied_addend},
    {"AK", &Forms::literal_addend},
    {"MK", &Forms::literal_factor},
    {"VGPR form", &Forms::vgpr_form},
    {"AGPR form", &Forms::agpr_form},
    {"contiguous", &Forms::contiguous},
});

std::string_view name_of(isa::ConstantChange change) {
  switch (change) {
    case isa::ConstantChange::none: break;
    case isa::ConstantChange::negated: return "constant negated";
    case isa::ConstantChange::complemented: return "constant complemented";
    case isa::ConstantChange::reversed: return "constant reversed";
    case isa::ConstantChange::index_of_set_bit: return "one bit set";
    case isa::ConstantChange::index_of_clear_bit: return "one bit clear";
  }
  return "same result";
}

bool is_plain(const Opcode* opcode) { return !contains(opcode->name, "_dpp"); }

std::vector<RelatedForm> forms_of(const Opcodes& opcodes, const InstructionSet& set) {
  std::vector<RelatedForm> related;
  const auto add = [&](std::string relation, const Opcode* form) {
    if (form == nullptr || !set.is_available(*form)) return;
    related.push_back({std::move(relation), set.mnemonic(*form), std::string(form->name)});
  };
  for (const auto& [name, form] : relations) {
    const auto first = std::ranges::find_if(opcodes, [&, member = form](const Opcode* each) {
      return is_plain(each) && set.forms(*each).*member != nullptr;
    });
    if (first != opcodes.end()) add(std::string(name), set.forms(**first).*form);
  }
  const auto plain = std::ranges::find_if(opcodes, is_plain);
  if (plain == opcodes.end()) return related;
  for (const Opcode* form : set.forms(**plain).immediate_forms) add("16-bit constant", form);
  for (const auto& [form, change, same_scc] : set.forms(**plain).constant_forms) {
    add(fmt::format("{}{}", name_of(change), same_scc ? "" : ", SCC unused"), form);
  }
  return related;
}

std::vector<std::string> constraints_of(const Opcodes& opcodes, const InstructionSet& set) {
  const isa::Target& target = set.target();
  const auto plain = std::ranges::find_if(opcodes, is_plain);
  const Opcode& opcode = plain == opcodes.end() ? *opcodes.front() : **plain;
  const bool takes_constants = std::ranges::any_of(opcode.slots, &mc::OperandInfo::takes_literal);
  std::vector<std::string> constraints;
  if (opcode.is_vector_alu() && takes_constants) {
    const bool is_wide =
        target.has(isa::Feature::wide_constant_bus) && !opcode.kinds.has(isa::Kind::shift64);
    constraints.push_back(
        fmt::format("the constant bus carries {}; an SGPR, VCC, M0 or a literal is one",
                    is_wide ? "two values" : "one value"));
  }
  if (takes_constants && (!opcode.is_long() || target.has(isa::Feature::vop3_literal))) {
    constraints.emplace_back(opcode.slot_of(isa::Role::literal)
                                 ? "a literal source must equal K"
                                 : "at most one literal, which adds 4 bytes");
  }
  if (opcode.other_half != isa::OtherHalf::written) {
    constraints.push_back(fmt::format("the other half of the destination {}",
                                      opcode.other_half == isa::OtherHalf::kept ? "is kept"
                                      : opcode.other_half == isa::OtherHalf::zeroed
                                          ? "is zeroed"
                                          : "may be kept"));
  }
  const auto is_dpp = [](const Opcode* each) { return each->is_pseudo && each->is(Flag::dpp); };
  const Forms& forms = set.forms(opcode);
  if (std::ranges::any_of(opcodes, is_dpp) && forms.short_dpp == nullptr &&
      forms.long_dpp == nullptr) {
    constraints.emplace_back("avoid DPP: the hardware is reported to permute src1, not src0");
  }
  if (opcode.is_image()) {
    constraints.emplace_back(
        "dmask, dim, d16, a16 and tfe decide how many VGPRs data and address take");
  }
  return constraints;
}

std::optional<MatrixRow> matrix_of(const Opcodes& opcodes) {
  if (!opcodes.front()->matrix) return {};
  const isa::Matrix& matrix = *opcodes.front()->matrix;
  const auto [least, most] =
      std::ranges::minmax(opcodes, {}, [](const Opcode* each) { return each->matrix->passes; });
  return MatrixRow{.shape = fmt::format("{}x{}x{}", matrix.m, matrix.n, matrix.k),
                   .blocks = matrix.blocks,
                   .passes = least->matrix->passes,
                   .max_passes = most->matrix->passes,
                   .kind = std::string(isa::name_of(matrix.kind)),
                   .is_sparse = matrix.is_sparse};
}

/// "gfx942", or "gfx1100 (wave64)" if the wave size is not the chip's default.
std::string target_name(const isa::Target& target) {
  const bool is_default = target.wave_size == isa::Target::of(*target.chip).wave_size;
  return is_default ? std::string(target.chip->name)
                    : fmt::format("{} (wave{})", target.chip->name, target.wave_size);
}

void add_target(InstructionDescription& description, const isa::Target& target,
                const Opcodes& opcodes) {
  const std::string& name = description.targets.emplace_back(target_name(target));
  for (const Opcode* opcode : opcodes) {
    for (const hazards::Rule* rule : checks::rules_for(*opcode, target)) {
      HazardRow& row =
          description.hazards.try_emplace(rule->name, HazardRow{rule->summary}).first->second;
      if (!llvm::is_contained(row.targets, name)) row.targets.push_back(name);
    }
  }
}

/// Hazards are left out: they often differ between targets that agree on everything else.
auto shared_fields(const InstructionDescription& each) {
  return std::tie(each.mnemonic, each.encodings, each.constraints, each.forms, each.matrix);
}

[[noreturn]] void fail_not_found(std::string_view text, const Query& query,
                                 std::span<const isa::Target> targets, const MnemonicIndex& index) {
  std::vector<std::string_view> others;
  for (const isa::Chip& chip : isa::chips()) {
    const InstructionSet& set = InstructionSet::of(isa::Target::of(chip));
    if (!query.mnemonic_on(set, index).empty()) others.push_back(chip.name);
  }
  if (!others.empty()) {
    fail("'{}' is not an instruction of {}; these have it: {}", text,
         llvm::join(llvm::map_to_vector(targets, target_name), ", "), fmt::join(others, ", "));
  }
  const std::vector<std::string> suggestions = index.suggestions(query.stem(), targets);
  if (suggestions.empty()) fail("unknown instruction '{}'", text);
  fail("unknown instruction '{}'; did you mean {}?", text, fmt::join(suggestions, ", "));
}

}  // namespace

std::vector<InstructionDescription> describe_instruction(std::string_view name,
                                                         std::span<const isa::Target> targets) {
  static const MnemonicIndex index;
  const Query query(name);
  std::vector<InstructionDescription> all;
  for (const isa::Target& target : targets) {
    const InstructionSet& set = InstructionSet::of(target);
    const std::string mnemonic = query.mnemonic_on(set, index);
    const Opcodes opcodes = index.opcodes_of(mnemonic, set);
    if (opcodes.empty()) continue;
    const InstructionDescription own{mnemonic, describe_encodings(opcodes, set),
                                     constraints_of(opcodes, set), forms_of(opcodes, set),
                                     matrix_of(opcodes)};
    const auto same = std::ranges::find(all, shared_fields(own), shared_fields);
    add_target(same != all.end() ? *same : all.emplace_back(own), target, opcodes);
  }
  if (all.empty()) fail_not_found(name, query, targets, index);
  return all;
}

}  // namespace wavehone::explain
