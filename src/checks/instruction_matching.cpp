#include "checks/instruction_matching.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <tuple>

#include "hazards/rules/matchers.h"
#include "isa/names.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;

struct Entry {
  ir::Position at;
  const Instruction* instruction = nullptr;
  std::uint32_t segment = 0;
  std::uint64_t key = 0;
  bool is_matched = false;
};

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  return std::rotl((hash ^ value) * golden_ratio, 29) + 1;
}

std::uint64_t hash_of(const ir::Operand& operand) {
  const std::uint64_t value = operand.is_register() ? std::bit_cast<std::uint64_t>(operand.reg())
                                                    : static_cast<std::uint64_t>(operand.number());
  return mixed(mixed(0, static_cast<std::uint64_t>(operand.kind())), value);
}

/// The parts of an instruction that a key is made of.
struct KeyParts {
  bool segment = true;
  bool operation = false;
  bool destination = false;
  bool operands = false;
};

/// The strongest first.
constexpr std::array keys = std::to_array<KeyParts>({
    {.operation = true, .operands = true},
    {.segment = false, .operation = true, .operands = true},  // moved
    {.operation = true},                                      // given other registers
    {.operation = true, .destination = true},                 // one of several has gone
    {.destination = true},                                    // given another opcode
});

std::uint64_t destination_of(const Entry& entry) {
  const ir::SharedOperands& operands = entry.instruction->operands;
  const auto* destination = std::ranges::find_if(operands, &ir::Operand::is_definition);
  return destination == operands.end() ? 0 : hash_of(*destination);
}

std::uint64_t key_of(const Entry& entry, KeyParts parts) {
  const Instruction& instruction = *entry.instruction;
  std::uint64_t key = mixed(0, parts.segment ? entry.segment : 0);
  if (parts.operation)
    key = mixed(key, std::hash<std::string_view>()(isa::operation_of(instruction.opcode->name)));
  if (parts.destination) key = mixed(key, destination_of(entry));
  if (!parts.operands) return key;
  // Without the fields that are 0, the short and the long encoding have one key.
  for (const ir::Operand& each : instruction.explicit_operands()) {
    if (!each.is_field() || each.number() != 0) key = mixed(key, hash_of(each));
  }
  return key;
}

std::vector<Entry> entries_of(const ir::Function& function) {
  using enum isa::Kind;
  std::vector<Entry> entries;
  std::uint32_t segment = 0;
  function.for_each_position([&](ir::Position at) {
    const Instruction& each = function[at];
    entries.push_back({at, &each, segment});
    if (is(each, {vmem, smem, lds, exp, mfma, wmma}) || each.opcode->control != isa::Control::none)
      ++segment;
  });
  return entries;
}

/// Drops the matched entries, and sorts the others by key and then by place.
void sort_by_key(std::vector<Entry>& entries, KeyParts parts) {
  std::erase_if(entries, [](const Entry& each) { return each.is_matched; });
  for (Entry& each : entries) each.key = key_of(each, parts);
  std::ranges::sort(entries, {}, [](const Entry& each) { return std::tuple(each.key, each.at); });
}

/// Puts two groups with one key into corresponding order. If they write the same registers, those
/// tell which is which. Otherwise the registers were renumbered, and the order is taken to be kept.
void line_up(std::span<Entry> first, std::span<Entry> second) {
  if (first.size() == 1) return;
  for (const std::span<Entry> group : {first, second})
    std::ranges::sort(group, {},
                      [](const Entry& each) { return std::tuple(destination_of(each), each.at); });
  if (std::ranges::equal(first, second, {}, destination_of, destination_of)) return;
  for (const std::span<Entry> group : {first, second}) std::ranges::sort(group, {}, &Entry::at);
}

}  // namespace

InstructionMatching::InstructionMatching(const ir::Function& before, const ir::Function& after) {
  for (const ir::Block& block : after.blocks) places_.emplace_back(block.instructions.size());
  std::vector<Entry> old_entries = entries_of(before);
  std::vector<Entry> new_entries = entries_of(after);
  for (const KeyParts parts : keys) {
    sort_by_key(old_entries, parts);
    sort_by_key(new_entries, parts);
    for (auto next = new_entries.begin(); next != new_entries.end();) {
      const auto end =
          std::ranges::upper_bound(next, new_entries.end(), next->key, {}, &Entry::key);
      const auto partners = std::ranges::equal_range(old_entries, next->key, {}, &Entry::key);
      if (std::ssize(partners) == end - next) {
        line_up(partners, {next, end});
        for (Entry& partner : partners) {
          places_[next->at.block][next->at.index] = partner.at;
          partner.is_matched = next->is_matched = true;
          ++next;
        }
      }
      next = end;
    }
  }
}

}  // namespace wavehone::checks
