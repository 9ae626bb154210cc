#include "formats/assembly/register_counts.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "formats/object/changed_registers.h"
#include "formats/object/register_counts.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using ir::Function;
using Value = std::optional<std::uint64_t>;

/// A value that follows `key` on a line.
struct Setting {
  std::string_view key;
  /// Takes the text of the old value. Returns nothing if the old value stays.
  Value (*value)(const Function& function, std::string_view old);
};

bool has_new_counts(const Function& function) {
  return function.kernel && function.kernel->new_register_counts;
}

/// For a value that only renumbering changes.
template <unsigned (*count)(const Function&)>
Value if_new_counts(const Function& function, std::string_view /*old*/) {
  return has_new_counts(function) ? Value(count(function)) : std::nullopt;
}

unsigned vgprs(const Function& kernel) { return kernel.kernel->new_register_counts->vgprs; }
unsigned agprs(const Function& kernel) { return kernel.kernel->new_register_counts->agprs; }
unsigned needed(const Function& kernel) {
  return isa::vector_total(kernel.target(), *kernel.kernel->new_register_counts);
}
unsigned allocated(const Function& kernel) {
  return isa::vector_total(kernel.target(), kernel.kernel->registers);
}
unsigned first_agpr(const Function& kernel) { return kernel.kernel->registers.vgprs; }
unsigned first_agpr_field(const Function& kernel) { return first_agpr(kernel) / 4 - 1; }
unsigned waves(const Function& kernel) { return kernel.kernel->occupancy(kernel.target()); }

/// A symbolic expression may depend on the changed counts, so it is taken to equal the allocation.
template <unsigned (*total)(const Function&, unsigned)>
Value new_total(const Function& kernel, std::string_view old) {
  if (!has_new_counts(kernel)) return {};
  return total(kernel, static_cast<unsigned>(parse_integer(old).value_or(allocated(kernel))));
}

/// An expression over the kernel's own labels follows the code by itself.
Value prefetch_lines(const Function& kernel, std::string_view old) {
  return contains(old, "-") && contains(old, kernel.name) ? std::nullopt
                                                          : Value(shortened_prefetch(kernel));
}

constexpr std::array directives = std::to_array<Setting>({
    {".amdhsa_next_free_vgpr", new_total<total_to_allocate>},
    {".amdhsa_accum_offset", if_new_counts<first_agpr>},
    {".amdhsa_inst_pref_size", prefetch_lines},
});
constexpr std::array symbols = std::to_array<Setting>({
    {".num_vgpr", if_new_counts<vgprs>},
    {".num_agpr", if_new_counts<agprs>},
});
constexpr std::array metadata = std::to_array<Setting>({
    {".vgpr_count:", new_total<total_to_state>},
    {".agpr_count:", if_new_counts<agprs>},
});
constexpr std::array comments = std::to_array<Setting>({
    {"; codeLenInByte =",
     [](const Function& function, std::string_view) { return Value(function.code_size()); }},
    {"; NumVgprs:", if_new_counts<vgprs>},
    {"; NumAgprs:", if_new_counts<agprs>},
    {"; TotalNumVgprs:", if_new_counts<needed>},
    {"; NumVGPRsForWavesPerEU:", new_total<total_to_allocate>},
    {"; AccumOffset:", if_new_counts<first_agpr>},
    {"; VGPRBlocks:", if_new_counts<vgpr_blocks>},
    {"; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET:", if_new_counts<first_agpr_field>},
    {"; Occupancy:", if_new_counts<waves>},
});

/// The text up to a comment.
std::string_view value_in(std::string_view rest) {
  return trim(
      rest.substr(0, std::min({rest.find_first_of(";#"), rest.find("//"), rest.find("/*")})));
}

/// The registers that a comment names in MIR syntax: "$vgpr2_vgpr3".
std::vector<mc::Register> registers_in(std::string_view comment) {
  std::vector<mc::Register> named;
  for (const std::string_view part : split(comment, '$')) {
    if (const auto value = mc::parse_register(part.substr(0, is_word_letter.span(part))))
      named.push_back(*value);
  }
  return named;
}

/// 1 for a line that opens a conditional or a body that is expanded, and -1 for one that closes it.
int nesting_change(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('.')) return 0;
  const std::string word = to_lower(line.substr(0, 1 + is_word_letter.span(line.substr(1))));
  if (word.starts_with(".if") || has_word(".macro .rept .rep .irp .irpc", word)) return 1;
  return has_word(".endif .endm .endmacro .endr", word) ? -1 : 0;
}

/// A change to the text.
struct Edit {
  std::string_view old;
  std::string text;
};

class EditFinder {
 public:
  explicit EditFinder(const ir::Module& module) : module_(module) {
    for (const Function& function : module.functions) {
      functions_[function.name] = function.is_edited() ? &function : nullptr;
    }
  }

  /// In the order of the text.
  std::vector<Edit> run(std::string_view text) && {
    while (!text.empty()) {
      const std::string_view rest = text;
      take_line(text);
      const std::string_view whole_line = rest.substr(0, rest.size() - text.size());
      if (block_ == Block::none) nesting_ += nesting_change(whole_line);
      if (nesting_ > 0) continue;
      block_ == Block::metadata ? read_metadata(whole_line) : read(whole_line);
    }
    return std::move(edits_);
  }

 private:
  enum class Block : std::uint8_t { none, descriptor, metadata };

  /// Null unless the function is edited.
  [[nodiscard]] const Function* function_named(std::string_view name) const {
    const auto found = functions_.find(name);
    return found == functions_.end() ? nullptr : found->second;
  }

  void replace(const Setting& setting, std::string_view rest, const Function* function) {
    const std::string_view old = value_in(rest);
    if (function == nullptr || old.empty()) return;
    const Value value = setting.value(*function, old);
    if (value && parse_integer(old) != static_cast<std::int64_t>(*value))
      edits_.push_back({old, std::to_string(*value)});
  }

  void apply(std::span<const Setting> settings, std::string_view line) {
    for (const Setting& setting : settings) {
      if (line.starts_with(setting.key))
        replace(setting, line.substr(setting.key.size()), current_);
    }
  }

  void read(std::string_view whole_line) {
    constexpr std::string_view opening = ".amdhsa_kernel";
    const std::string_view line = trim(whole_line);
    if (block_ == Block::descriptor) {
      apply(directives, line);
      if (contains(line, ".end_amdhsa_kernel")) block_ = Block::none;
    } else if (line.starts_with(';')) {
      apply(comments, line);
      if (names_stale_register(line)) edits_.push_back({whole_line, ""});
    } else if (line.starts_with(opening)) {
      block_ = Block::descriptor;
      current_ = function_named(unquoted(value_in(line.substr(opening.size()))));
    } else if (line.starts_with(".amdgpu_metadata")) {
      block_ = Block::metadata;
    } else if (line.starts_with(".set") && contains(line, ",")) {
      read_symbol(line);
    } else if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
      const auto labelled = functions_.find(unquoted(line.substr(0, colon)));
      if (labelled != functions_.end()) current_ = labelled->second;
    }
  }

  /// llc leaves such comments in place of the instructions of MIR that have no encoding.
  bool names_stale_register(std::string_view comment) {
    if (current_ == nullptr) return false;
    if (comment.starts_with("; kill:") || comment.starts_with("; implicit-def:")) {
      return current_->is_renumbered &&
             std::ranges::any_of(registers_in(comment), &mc::Register::is_vector);
    }
    return comment.starts_with(";DEBUG_VALUE:") &&
           std::ranges::any_of(registers_in(comment), [&](mc::Register value) {
             return changes_.try_emplace(current_, *current_, module_)
                 .first->second.may_differ(value);
           });
  }

  void read_symbol(std::string_view line) {
    const std::size_t comma = line.find(',');
    std::string_view name = unquoted(trim(line.substr(0, comma).substr(std::size(".set") - 1)));
    if (name.starts_with(".L")) name.remove_prefix(2);
    for (const Setting& setting : symbols) {
      if (!name.ends_with(setting.key)) continue;
      replace(setting, line.substr(comma + 1),
              function_named(name.substr(0, name.size() - setting.key.size())));
    }
  }

  /// An entry's name may come after its counts. The next dash that is no deeper ends the entry.
  void read_metadata(std::string_view whole_line) {
    std::string_view line = trim(whole_line);
    if (line.starts_with(".end_amdgpu_metadata")) block_ = Block::none;
    const auto depth = static_cast<std::size_t>(line.data() - whole_line.data());
    if (block_ == Block::none || (line.starts_with("- ") && depth <= entry_depth_)) {
      for (const std::string_view each : std::exchange(entry_, {})) apply(metadata, each);
      current_ = nullptr;
      entry_depth_ = depth;
    }
    if (line.starts_with("amdhsa.kernels")) entry_depth_ = std::string_view::npos;
    if (line.starts_with("- ")) line = trim(line.substr(2));
    entry_.push_back(line);
    constexpr std::string_view key = ".symbol:";
    if (!line.starts_with(key)) return;
    const std::string_view symbol = unquoted(value_in(line.substr(key.size())));
    current_ = function_named(symbol.substr(0, symbol.rfind(".kd")));
  }

  const ir::Module& module_;
  std::map<std::string_view, const Function*> functions_;  ///< null if not edited
  std::map<const Function*, ChangedRegisters> changes_;    ///< made on need
  std::vector<Edit> edits_;
  const Function* current_ = nullptr;  ///< the function that the line describes, if edited
  Block block_ = Block::none;
  int nesting_ = 0;
  std::size_t entry_depth_ = 0;
  std::vector<std::string_view> entry_;  ///< the lines of a kernel's metadata, so far
};

}  // namespace

std::string with_register_counts(std::string text, const ir::Module& module) {
  const std::vector<Edit> edits = EditFinder(module).run(text);
  if (edits.empty()) return text;
  std::string result;
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    const auto start = static_cast<std::size_t>(edit.old.data() - text.data());
    result.append(text, copied, start - copied) += edit.text;
    copied = start + edit.old.size();
  }
  return result.append(text, copied);
}

}  // namespace wavehone::formats
