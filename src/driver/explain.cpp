#include "driver/explain.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/ranges.h>

#include "checks/registry.h"
#include "driver/explain_encodings.h"
#include "isa/matrix.h"
#include "isa/names.h"
#include "mc/opcode_table.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

using isa::Flag;
using isa::Forms;
using isa::InstructionSet;
using isa::Opcode;
using Opcodes = std::vector<const Opcode*>;

constexpr std::string_view dual_prefix = "v_dual_";

/// Whether the target spells `opcode` as `mnemonic`. A VOPD opcode is two instructions.
bool is_spelt(const Opcode& opcode, std::string_view mnemonic, const InstructionSet& set) {
  if (isa::stem_of(set.mnemonic(opcode)) == mnemonic) return true;
  return mnemonic.starts_with(dual_prefix) && set.is_available(opcode) &&
         has_word(set.codec().print(set.example(opcode).value()), mnemonic);
}

/// Finds opcodes by name. Filling every row of a target would take far longer than this scan.
class Index {
 public:
  Index() {
    for (unsigned number = 0; number < mc::opcode_count(); ++number) {
      const auto id = static_cast<mc::OpcodeId>(number);
      const std::string_view mnemonic = isa::stem_of(mc::mnemonic_of(id));
      if (mnemonic.starts_with(dual_prefix)) duals_.push_back(id);
      if (!mnemonic.empty()) reals_[mnemonic].push_back(id);
    }
  }

  /// The opcodes that the target's decoder gives for `mnemonic`.
  [[nodiscard]] Opcodes spelt(std::string_view mnemonic, const InstructionSet& set) const {
    std::map<mc::OpcodeId, const Opcode*> found;
    for (const mc::OpcodeId id : mnemonic.starts_with(dual_prefix) ? duals_ : reals(mnemonic)) {
      if (!is_spelt(set.row(id), mnemonic, set)) continue;
      const Bytes code = set.example(set.row(id)).value();
      const Opcode& decoded = set.row(set.codec().decode(code).value().instruction.opcode);
      found.emplace(decoded.id, &decoded);
    }
    Opcodes opcodes;
    for (const auto& [id, opcode] : found) opcodes.push_back(opcode);
    return opcodes;
  }

  /// The mnemonics that some target has, among those that are a few edits from `misspelt`.
  [[nodiscard]] std::vector<std::string> near(std::string_view misspelt,
                                              std::span<const isa::Target> targets) const {
    constexpr std::size_t considered = 24;
    constexpr std::size_t shown = 4;
    std::vector<std::string> names;
    names.reserve(reals_.size());
    for (const auto& [mnemonic, ids] : reals_) names.emplace_back(mnemonic);
    std::vector<std::string> nearest;
    for (std::string& name : near_names(misspelt, names, considered)) {
      const auto has_it = [&](const isa::Target& target) {
        return !spelt(name, InstructionSet::of(target)).empty();
      };
      if (nearest.size() < shown && std::ranges::any_of(targets, has_it)) {
        nearest.push_back(std::move(name));
      }
    }
    return nearest;
  }

 private:
  [[nodiscard]] const std::vector<mc::OpcodeId>& reals(std::string_view mnemonic) const {
    static const std::vector<mc::OpcodeId> none;
    const auto found = reals_.find(mnemonic);
    return found == reals_.end() ? none : found->second;
  }

  std::map<std::string_view, std::vector<mc::OpcodeId>> reals_;
  std::vector<mc::OpcodeId> duals_;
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
      const auto is_it = [&](std::string_view name) {
        return name.size() == stem_.size() && to_lower(name) == stem_;
      };
      if (is_it(stem) || is_it(operation)) named_.push_back(id);
    }
  }

  [[nodiscard]] const std::string& stem() const { return stem_; }

  /// The target's mnemonic for it, or "". Where assembly and MIR give one name to different
  /// instructions, as with v_mad_f16, only MIR's exact spelling means MIR's.
  [[nodiscard]] std::string mnemonic_on(const InstructionSet& set, const Index& index) const {
    const auto mnemonic_of = [&](mc::OpcodeId id) {
      return std::string(isa::stem_of(set.mnemonic(set.row(id))));
    };
    if (exact_ && set.is_available(set.row(*exact_))) return mnemonic_of(*exact_);
    if (!index.spelt(stem_, set).empty()) return stem_;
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

std::vector<RelatedForm> forms_of(const Opcodes& opcodes, const InstructionSet& set) {
  std::vector<RelatedForm> related;
  const auto add = [&](std::string relation, const Opcode* form) {
    if (form == nullptr || !set.is_available(*form)) return;
    related.push_back({std::move(relation), set.mnemonic(*form), std::string(form->name)});
  };
  const auto is_plain = [](const Opcode* each) { return !contains(each->name, "_dpp"); };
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

std::vector<std::string> rules_of(const Opcodes& opcodes, const InstructionSet& set) {
  const isa::Target& target = set.target();
  const auto plain = std::ranges::find_if(
      opcodes, [](const Opcode* each) { return !contains(each->name, "_dpp"); });
  const Opcode& opcode = plain == opcodes.end() ? *opcodes.front() : **plain;
  const bool takes_constants = std::ranges::any_of(opcode.slots, &mc::OperandInfo::takes_literal);
  std::vector<std::string> rules;
  if (opcode.is_vector_alu() && takes_constants) {
    const bool is_wide =
        target.has(isa::Feature::wide_constant_bus) && !opcode.has(isa::Trait::narrow_constant_bus);
    rules.push_back(fmt::format("the constant bus carries {}; an SGPR, VCC, M0 or a literal is one",
                                is_wide ? "two values" : "one value"));
  }
  if (takes_constants && (!opcode.is_long() || target.has(isa::Feature::vop3_literal))) {
    rules.emplace_back(opcode.slot_of(isa::Role::literal)
                           ? "a literal source must equal K"
                           : "at most one literal, which adds 4 bytes");
  }
  if (opcode.other_half != isa::OtherHalf::written) {
    rules.push_back(fmt::format("the other half of the destination {}",
                                opcode.other_half == isa::OtherHalf::kept     ? "is kept"
                                : opcode.other_half == isa::OtherHalf::zeroed ? "is zeroed"
                                                                              : "may be kept"));
  }
  const auto is_dpp = [](const Opcode* each) { return each->is_pseudo && each->is(Flag::dpp); };
  const Forms& forms = set.forms(opcode);
  if (std::ranges::any_of(opcodes, is_dpp) && forms.short_dpp == nullptr &&
      forms.long_dpp == nullptr) {
    rules.emplace_back("avoid DPP: the hardware is reported to permute src1, not src0");
  }
  if (opcode.is_image()) {
    rules.emplace_back("dmask, dim, d16, a16 and tfe decide how many VGPRs data and address take");
  }
  return rules;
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

Explanation explain_on(const std::string& mnemonic, const InstructionSet& set, const Index& index) {
  const Opcodes opcodes = index.spelt(mnemonic, set);
  if (opcodes.empty()) return {};
  return {.mnemonic = mnemonic,
          .encodings = explain_encodings(opcodes, set),
          .rules = rules_of(opcodes, set),
          .forms = forms_of(opcodes, set),
          .matrix = matrix_of(opcodes)};
}

/// Targets that agree on all else often differ in these, so each row names its own.
std::vector<HazardRow> hazards_of(const Explanation& explanation, const Index& index) {
  std::map<std::string_view, HazardRow> by_name;
  for (const isa::Target& target : explanation.targets) {
    for (const Opcode* opcode : index.spelt(explanation.mnemonic, InstructionSet::of(target))) {
      for (const hazards::Rule* rule : checks::rules_for(*opcode, target)) {
        HazardRow& row = by_name[rule->name];
        if (row.targets.empty()) row = {std::string(rule->name), std::string(rule->summary)};
        if (row.targets.empty() || row.targets.back() != target) row.targets.push_back(target);
      }
    }
  }
  std::vector<HazardRow> rows;
  rows.reserve(by_name.size());
  for (auto& [name, row] : by_name) rows.push_back(std::move(row));
  return rows;
}

/// "gfx942", and "gfx1100 (wave64)" where the wave size is not the chip's default.
std::vector<std::string> names_of(std::span<const isa::Target> targets) {
  std::vector<std::string> names;
  for (const isa::Target& target : targets) {
    const bool is_default = target.wave_size == isa::Target::of(*target.chip).wave_size;
    names.push_back(is_default ? std::string(target.chip->name)
                               : fmt::format("{} (wave{})", target.chip->name, target.wave_size));
  }
  return names;
}

[[noreturn]] void refuse(std::string_view text, const Query& query,
                         std::span<const isa::Target> targets, const Index& index) {
  std::vector<isa::Target> others;
  for (const isa::Chip& chip : isa::chips()) {
    const isa::Target other = isa::Target::of(chip);
    if (!query.mnemonic_on(InstructionSet::of(other), index).empty()) others.push_back(other);
  }
  if (!others.empty()) {
    fail("'{}' is not an instruction of {}; these have it: {}", text,
         fmt::join(names_of(targets), ", "), fmt::join(names_of(others), ", "));
  }
  const std::vector<std::string> near = index.near(query.stem(), targets);
  if (near.empty()) fail("unknown instruction '{}'", text);
  fail("unknown instruction '{}'; did you mean {}?", text, fmt::join(near, ", "));
}

std::string to_text(const EncodingRow& encoding) {
  const std::size_t others = encoding.opcodes.size() - 1;
  std::string text =
      fmt::format("  {}, {} bytes ({}{})\n", encoding.format, encoding.size,
                  encoding.opcodes.front(), others == 0 ? "" : fmt::format(" and {} more", others));
  for (const auto& [name, access, accepts, notes] : encoding.operands) {
    text += fmt::format("    {:9} {:7} {}{}\n", name, access, accepts,
                        notes.empty() ? "" : fmt::format(" ({})", notes));
  }
  const auto add = [&](std::string_view head, const std::vector<std::string>& items) {
    if (!items.empty()) text += fmt::format("    {:17} {}\n", head, fmt::join(items, ", "));
  };
  add("implicit  reads", encoding.implicit_reads);
  add("implicit  writes", encoding.implicit_writes);
  add("takes", encoding.modifiers);
  return text;
}

std::string to_text(const MatrixRow& matrix) {
  return fmt::format("  matrix: {}{}, {}, {} passes{}, class {}\n", matrix.shape,
                     matrix.is_sparse ? " with sparse A" : "", count_of(matrix.blocks, "block"),
                     matrix.passes,
                     matrix.max_passes == matrix.passes
                         ? ""
                         : fmt::format(" ({} if A or B has 8 bits)", matrix.max_passes),
                     matrix.kind);
}

std::vector<std::string> hazard_lines(const Explanation& explanation) {
  std::vector<std::string> lines;
  for (const auto& [rule, summary, targets] : explanation.hazards) {
    std::string& line = lines.emplace_back(fmt::format("{}: {}", rule, summary));
    if (targets != explanation.targets)
      line += fmt::format(" ({})", fmt::join(names_of(targets), ", "));
  }
  return lines;
}

std::string section(std::string_view title, const std::vector<std::string>& lines) {
  return lines.empty() ? "" : fmt::format("  {}:\n    {}\n", title, fmt::join(lines, "\n    "));
}

nlohmann::ordered_json to_json(const EncodingRow& encoding) {
  auto operands = nlohmann::ordered_json::array();
  for (const auto& [name, access, accepts, notes] : encoding.operands) {
    operands.push_back(
        {{"name", name}, {"access", access}, {"accepts", accepts}, {"notes", notes}});
  }
  return {{"format", encoding.format},
          {"bytes", encoding.size},
          {"opcodes", encoding.opcodes},
          {"operands", operands},
          {"modifiers", encoding.modifiers},
          {"implicit_reads", encoding.implicit_reads},
          {"implicit_writes", encoding.implicit_writes}};
}

nlohmann::ordered_json to_json(const MatrixRow& matrix) {
  return {{"shape", matrix.shape},   {"blocks", matrix.blocks},
          {"passes", matrix.passes}, {"most_passes", matrix.max_passes},
          {"class", matrix.kind},    {"sparse", matrix.is_sparse}};
}

}  // namespace

std::vector<Explanation> explain(std::string_view mnemonic, std::span<const isa::Target> targets) {
  static const Index index;
  const Query query(mnemonic);
  std::vector<Explanation> rows;
  std::vector<std::vector<isa::Target>> sharers;
  for (const isa::Target& target : targets) {
    const InstructionSet& set = InstructionSet::of(target);
    Explanation row = explain_on(query.mnemonic_on(set, index), set, index);
    if (row.encodings.empty()) continue;
    const auto at = static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin());
    if (at == rows.size()) {
      rows.push_back(std::move(row));
      sharers.emplace_back();
    }
    sharers[at].push_back(target);
  }
  if (rows.empty()) refuse(mnemonic, query, targets, index);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    rows[at].targets = std::move(sharers[at]);
    rows[at].hazards = hazards_of(rows[at], index);
  }
  return rows;
}

std::string to_text(const std::vector<Explanation>& explanations) {
  std::string text;
  for (const Explanation& each : explanations) {
    text += fmt::format("{}{} on {}\n", text.empty() ? "" : "\n", each.mnemonic,
                        fmt::join(names_of(each.targets), ", "));
    if (each.matrix) text += to_text(*each.matrix);
    for (const EncodingRow& encoding : each.encodings) text += to_text(encoding);
    std::vector<std::string> forms;
    forms.reserve(each.forms.size());
    std::size_t width = 0;
    for (const RelatedForm& form : each.forms) width = std::max(width, form.relation.size() + 1);
    for (const auto& [relation, mnemonic, opcode] : each.forms) {
      forms.push_back(fmt::format("{:{}} {} ({})", relation + ':', width, mnemonic, opcode));
    }
    text += section("rules", each.rules) + section("forms", forms);
    text += section("hazards", hazard_lines(each));
  }
  return text;
}

nlohmann::ordered_json to_json(const std::vector<Explanation>& explanations) {
  auto rows = nlohmann::ordered_json::array();
  for (const Explanation& each : explanations) {
    nlohmann::ordered_json row{{"mnemonic", each.mnemonic}, {"targets", names_of(each.targets)}};
    for (const EncodingRow& encoding : each.encodings) {
      row["encodings"].push_back(to_json(encoding));
    }
    row["rules"] = each.rules;
    row["forms"] = nlohmann::ordered_json::array();
    for (const auto& [relation, mnemonic, opcode] : each.forms) {
      row["forms"].push_back({{"relation", relation}, {"mnemonic", mnemonic}, {"opcode", opcode}});
    }
    row["matrix"] = each.matrix ? to_json(*each.matrix) : nullptr;
    row["hazards"] = nlohmann::ordered_json::array();
    for (const auto& [rule, summary, targets] : each.hazards) {
      row["hazards"].push_back(
          {{"rule", rule}, {"summary", summary}, {"targets", names_of(targets)}});
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace wavehone::driver
