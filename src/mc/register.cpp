#include "mc/register.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "support/text.h"

namespace wavehone::mc {
namespace {

struct Name {
  std::string_view text;
  Register value;
};

constexpr Register scalar(unsigned index, unsigned dwords = 1) {
  return Register::of(Bank::sgpr, index, dwords);
}

/// A pair's halves are its name with "_lo" and "_hi".
constexpr std::array names = std::to_array<Name>({
    {"vcc", named::vcc},
    {"m0", named::m0},
    {"exec", named::exec},
    {"scc", named::scc},
    {"mode", named::mode},
    {"src_vccz", named::src_vccz},
    {"src_execz", named::src_execz},
    {"src_scc", named::src_scc},
    {"lds_direct", named::lds_direct},
    {"flat_scr", named::flat_scratch},
    {"xnack_mask", named::xnack_mask},
    {"asynccnt", named::async_count},
    {"tensorcnt", named::tensor_count},
    {"sgpr_null", named::null.element(0)},
    {"sgpr_null64", named::null.element(0, 2)},
    {"sgpr_null128", named::null.element(0, 4)},
    {"sgpr_null256", named::null},
    {"src_shared_base", scalar(148, 2)},
    {"src_shared_limit", scalar(150, 2)},
    {"src_private_base", scalar(152, 2)},
    {"src_private_limit", scalar(154, 2)},
    {"src_flat_scratch_base", named::flat_scratch_base},
    {"tba", scalar(156, 2)},
    {"tma", scalar(158, 2)},
    {"src_pops_exiting_wave_id", scalar(160)},
    // Placeholders that MIR holds until the frame is laid out.
    {"sp_reg", scalar(161)},
    {"fp_reg", scalar(162)},
    {"private_rsrc_reg", scalar(164, 4)},
    {"pc_reg", scalar(168, 2)},
});

struct NumberedRange {
  std::string_view llvm_prefix;
  std::string_view assembly_prefix;
  Bank bank;
  unsigned first;
  unsigned count;

  [[nodiscard]] bool holds(Register value) const {
    return value.bank == bank && value.index() >= first && value.end_index() <= first + count;
  }
};

constexpr std::array numbered_ranges = std::to_array<NumberedRange>({
    {"sgpr", "s", Bank::sgpr, 0, named::sgpr_count},
    {"ttmp", "ttmp", Bank::sgpr, named::ttmp.index(), named::ttmp.dwords()},
    {"vgpr", "v", Bank::vgpr, 0, max_vgprs},
    {"agpr", "a", Bank::agpr, 0, 256},
});

std::optional<Register> parse_numbered(std::string_view name) {
  constexpr unsigned widest = 32;
  for (const NumberedRange& range : numbered_ranges) {
    if (!name.starts_with(range.llvm_prefix)) continue;
    unsigned first = 0;
    unsigned count = 0;
    for (llvm::StringRef rest = name; !rest.empty(); rest = rest.split('_').second) {
      llvm::StringRef part = rest.split('_').first;
      unsigned number = 0;
      if (!part.consume_front(range.llvm_prefix) || part.getAsInteger(10, number) ||
          number >= range.count)
        return {};
      if (count == 0) first = number;
      if (number != first + count || count >= widest) return {};
      ++count;
    }
    return Register::of(range.bank, range.first + first, count);
  }
  return {};
}

std::optional<Register> parse_whole(std::string_view name) {
  if (const auto numbered = parse_numbered(name)) return numbered;
  for (const auto& [text, value] : names) {
    if (!name.starts_with(text)) continue;
    const std::string_view suffix = name.substr(text.size());
    if (suffix.empty()) return value;
    if (value.dwords() == 2 && suffix == "_lo") return value.element(0);
    if (value.dwords() == 2 && suffix == "_hi") return value.element(1);
  }
  return {};
}

const NumberedRange* range_of(Register value) {
  const auto found =
      std::ranges::find_if(numbered_ranges, [&](const NumberedRange& f) { return f.holds(value); });
  return found == numbered_ranges.end() ? nullptr : &*found;
}

std::string special_name(Register value) {
  for (const auto& [text, whole] : names) {
    if (whole == value) return std::string(text);
    if (whole.dwords() == 2 && whole.covers(value)) {
      return fmt::format("{}_{}", text, value.index() == whole.index() ? "lo" : "hi");
    }
  }
  return fmt::format("scalar{}", value.index());
}

}  // namespace

std::optional<Register> parse_register(std::string_view name) {
  const std::string lower = to_lower(name);
  const bool high = lower.ends_with("_hi16");
  if (!high && !lower.ends_with("_lo16")) return parse_whole(lower);

  std::optional<Register> half = parse_whole(std::string_view(lower).substr(0, lower.rfind('_')));
  if (!half || half->dwords() != 1) return {};
  half->halves = 1;
  half->first_half += high ? 1 : 0;
  return half;
}

std::string llvm_name_of(Register physical) {
  if (physical.halves == 1) {
    return llvm_name_of(physical.element(0)) + (physical.first_half % 2 == 0 ? "_lo16" : "_hi16");
  }
  const NumberedRange* range = range_of(physical);
  if (range == nullptr) return special_name(physical);
  std::string name;
  for (unsigned index = physical.index(); index < physical.end_index(); ++index) {
    name +=
        fmt::format("{}{}{}", name.empty() ? "" : "_", range->llvm_prefix, index - range->first);
  }
  return name;
}

std::string to_string(Register physical) {
  if (physical.halves == 1) {
    return to_string(physical.element(0)) + (physical.first_half % 2 == 0 ? ".l" : ".h");
  }
  if (named::null.covers(physical)) return "null";
  const NumberedRange* range = range_of(physical);
  if (range == nullptr) return special_name(physical);
  const unsigned first = physical.index() - range->first;
  if (physical.dwords() == 1) return fmt::format("{}{}", range->assembly_prefix, first);
  return fmt::format("{}[{}:{}]", range->assembly_prefix, first, first + physical.dwords() - 1);
}

}  // namespace wavehone::mc
