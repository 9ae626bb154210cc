#include "mutation.h"

#include <algorithm>
#include <cctype>
#include <span>
#include <vector>

#include "program.h"
#include "support/text.h"

namespace wavehone::random {
namespace {

/// Spellings that a careless rewrite might take for each other.
constexpr auto lookalikes = std::to_array<std::pair<std::string_view, std::string_view>>({
    // opcodes
    {"_add_", "_sub_"},
    {"_sub_", "_subrev_"},
    {"_subb_", "_subbrev_"},
    {"_addc_", "_subb_"},
    {"_min", "_max"},
    {"_lt_", "_gt_"},
    {"_le_", "_ge_"},
    {"_lt_", "_le_"},
    {"_ge_", "_nlt_"},
    {"_lg_", "_neq_"},
    {"_and_", "_or_"},
    {"_or_", "_xor_"},
    {"_and_", "_andn2_"},
    {"_xor_", "_xnor_"},
    {"_i32", "_u32"},
    {"_i16", "_u16"},
    {"_f32", "_f16"},
    {"_fma", "_mad"},
    {"_fmac_", "_mac_"},
    {"_mul_f32", "_mul_legacy_f32"},
    {"_lshl", "_lshr"},
    {"_lshr", "_ashr"},
    {"_mov_", "_not_"},
    {"_mov_", "_bfrev_"},
    {"s_mov", "s_cmov"},
    {"v_mov_", "v_swap_"},
    {"_addk_", "_mulk_"},
    {"bitset0", "bitset1"},
    {"mixlo", "mixhi"},
    {"_d16_hi", "_d16"},
    // operands and constants
    {".l", ".h"},
    {"vcc_lo", "vcc_hi"},
    {"1.0", "0x3f800000"},
    {"1.0", "0x3c00"},
    {"-1", "0xffff"},
    // modifiers and DPP controls
    {" -", " "},
    {"neg_lo", "neg_hi"},
    {"op_sel:", "op_sel_hi:"},
    {"mul:2", "div:2"},
    {"WORD_", "BYTE_"},
    {"PAD", "PRESERVE"},
    {"PAD", "SEXT"},
    {"row_shl", "row_shr"},
    {"row_shr", "row_ror"},
    {"wave_shl", "wave_rol"},
    {"row_mirror", "row_half_mirror"},
    {"row_share", "row_xmask"},
    {"row_mask:0xf", "row_mask:0x7"},
    {"bank_mask:0xf", "bank_mask:0xe"},
});

bool exchange_lookalike(std::string& line, Dice& dice) {
  std::vector<std::string> choices;
  for (const auto& [one, other] : lookalikes) {
    if (auto changed = replace_first(line, one, other)) choices.push_back(*changed);
    if (auto changed = replace_first(line, other, one)) choices.push_back(*changed);
  }
  if (!choices.empty()) line = dice.pick(choices);
  return !choices.empty();
}

/// The digit may be of a register, a constant, a selection or a DPP control.
bool change_digit(std::string& line, Dice& dice) {
  std::vector<std::size_t> places;
  for (std::size_t at = line.find(' '); at + 1 <= line.size() && at != std::string::npos; ++at) {
    const bool is_last =
        std::isalnum(line[at + 1]) == 0 && line[at + 1] != '_' && line[at + 1] != '@';
    if (std::isdigit(line[at]) != 0 && is_last) places.push_back(at);
  }
  if (!places.empty()) line[dice.pick(places)] ^= 1;
  return !places.empty();
}

bool toggle_modifier(std::string& line, Dice& dice) {
  constexpr std::array<std::string_view, 2> of_dpp{" bound_ctrl:1", " fi:1"};
  constexpr std::array<std::string_view, 3> of_result{" clamp", " clamp", " mul:2"};
  if (!line.starts_with("v_")) return false;
  const std::string_view modifier =
      contains(line, "_dpp") ? dice.pick(of_dpp) : dice.pick(of_result);
  line = replace_first(line, modifier, "")
             .value_or(replace_first(line, "_e32", "_e64").value_or(line).append(modifier));
  return true;
}

/// Swaps the last two operands, or negates the first of them.
bool change_sources(std::string& line, Dice& dice) {
  const std::size_t last = line.rfind(", ");
  const std::size_t previous = last == std::string::npos ? last : line.rfind(", ", last - 1);
  if (previous == std::string::npos) return false;
  const std::size_t end = std::min(line.find(' ', last + 2), line.size());
  const std::string first = line.substr(previous + 2, last - previous - 2);
  const std::string second = line.substr(last + 2, end - last - 2);
  const bool negates = contains(line, "_f") && dice.one_in(2);
  line.replace(
      previous + 2, end - previous - 2,
      negates ? fmt::format("-{}, {}", first, second) : fmt::format("{}, {}", second, first));
  if (negates) line = replace_first(line, "_e32", "_e64").value_or(line);
  return negates || first != second;
}

using Lines = std::vector<std::string>;

/// Branches must match in any case.
bool is_worth_changing(std::string_view line) {
  return line.starts_with("v_") || line.starts_with("ds_") || line.starts_with("global_") ||
         line.starts_with("buffer_") || (line.starts_with("s_") && contains(line, ", "));
}

/// The emulator does not model the ALU's counters, so it cannot judge a wait for those.
bool is_memory_wait(std::string_view line) {
  return line.starts_with("s_wait") && !line.starts_with("s_wait_alu") && !contains(line, "depctr");
}

bool ends_block(std::string_view line) {
  return line.empty() || line.starts_with('.') || line.ends_with(':') || contains(line, "branch") ||
         contains(line, "pc_b64") || line.starts_with("s_call") || line.starts_with("s_endpgm");
}

bool change_instruction(std::string& line, Dice& dice) {
  if (!is_worth_changing(line)) return false;
  switch (dice.below(7)) {
    case 0: line.clear(); return true;
    case 1: return toggle_modifier(line, dice);
    case 2: return change_sources(line, dice);
    case 3:
    case 4: return change_digit(line, dice);
    default: return exchange_lookalike(line, dice);
  }
}

/// Waits and barriers move too, as in a scheduler that has lost a dependence.
bool change_order(Lines& lines, std::size_t first, Dice& dice) {
  constexpr unsigned max_distance = 8;
  const std::size_t last = first + (dice.one_in(3) ? 1 : dice.between(2, max_distance));
  if (last >= lines.size()) return false;
  const std::span<std::string> window = std::span(lines).subspan(first, last - first + 1);
  if (std::ranges::any_of(window, ends_block) || window.front() == window.back()) return false;
  switch (dice.below(3)) {
    case 0: std::swap(window.front(), window.back()); break;
    case 1: std::ranges::rotate(window, window.begin() + 1); break;
    default: std::ranges::rotate(window, window.end() - 1); break;
  }
  return true;
}

/// Deletes the wait, or raises one of its counts.
bool weaken_wait(std::string& line, Dice& dice) {
  if (!is_memory_wait(line)) return false;
  std::vector<std::size_t> counts;
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (std::isdigit(line[at]) != 0 && (line[at - 1] == '(' || line[at - 1] == ' '))
      counts.push_back(at);
  }
  if (counts.empty() || dice.one_in(3)) {
    line.clear();
    return true;
  }
  const std::size_t at = dice.pick(counts);
  std::size_t digits = 0;
  const unsigned long count = std::stoul(line.substr(at), &digits, 0);
  line.replace(at, digits, std::to_string(count + (dice.one_in(4) ? 2 : 1)));
  return true;
}

/// Leaves `lines` as they are if it returns false.
bool change(Lines& lines, Mutation kind, Dice& dice) {
  const std::size_t index = dice.below(lines.size());
  if (kind == Mutation::order) return change_order(lines, index, dice);
  std::string line = lines[index];
  const bool is_changed =
      kind == Mutation::wait ? weaken_wait(line, dice) : change_instruction(line, dice);
  if (is_changed) lines[index] = std::move(line);
  return is_changed;
}

}  // namespace

std::optional<std::string> mutate(std::string_view text, Mutation kind, Dice& dice) {
  constexpr unsigned max_tries = 400;
  const std::size_t start = text.find(body_label);
  const std::size_t end = text.find(".rodata");
  Lines lines;
  for (const std::string_view line : split(text.substr(start, end - start), '\n'))
    lines.emplace_back(trim(line));
  for (unsigned tries = 0; tries < max_tries; ++tries) {
    if (!change(lines, kind, dice)) continue;
    std::string mutant(text.substr(0, start));
    for (const std::string& line : lines) mutant.append(line).push_back('\n');
    return mutant.append(text.substr(end));
  }
  return {};
}

}  // namespace wavehone::random
