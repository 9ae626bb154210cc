// Compares the violations of two versions of a function, whose instructions it matches by their
// code alone. Control instructions divide both versions into regions, within which a scheduler may
// have moved anything. Memory and matrix instructions divide each region into segments.
// Instructions are then matched by ever weaker keys, from "the same operands" to "the same
// destination", and in order where several share a key. A key that the versions have different
// numbers of matches nothing.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <set>
#include <span>
#include <tuple>

#include <llvm/ADT/Hashing.h>
#include <llvm/ADT/StringRef.h>

#include "checks/violations.h"
#include "isa/names.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;

struct Entry {
  ir::Position at;
  const Instruction* instruction = nullptr;
  std::uint32_t region = 0;
  std::uint32_t segment = 0;  ///< in the region
  std::uint64_t key = 0;
  bool is_matched = false;
};

std::uint64_t hash_of(const ir::Operand& operand) {
  const std::uint64_t value = operand.is_register() ? std::bit_cast<std::uint64_t>(operand.reg())
                                                    : static_cast<std::uint64_t>(operand.number());
  return llvm::hash_combine(operand.kind(), value);
}

/// How far apart two instructions with one key may be.
enum class Reach : std::uint8_t { segment, region, function };

/// The parts of an instruction that a key is made of.
struct KeyParts {
  Reach reach = Reach::segment;
  bool operation = false;
  bool destination = false;
  bool operands = false;
};

/// The strongest first.
constexpr std::array keys = std::to_array<KeyParts>({
    {.operation = true, .operands = true},
    {.reach = Reach::region, .operation = true, .operands = true},    // scheduled
    {.reach = Reach::function, .operation = true, .operands = true},  // moved further
    {.operation = true},                                              // given other registers
    {.operation = true, .destination = true},                         // one of several was deleted
    {.destination = true},                                            // given another opcode
    {.reach = Reach::region, .operation = true},  // scheduled, and given other registers
});

std::uint64_t destination_of(const Entry& entry) {
  const ir::SharedOperands& operands = entry.instruction->operands;
  const auto* destination = std::ranges::find_if(operands, &ir::Operand::is_definition);
  return destination == operands.end() ? 0 : hash_of(*destination);
}

std::uint64_t key_of(const Entry& entry, KeyParts parts) {
  const Instruction& instruction = *entry.instruction;
  std::uint64_t key = parts.reach == Reach::function ? 0 : entry.region;
  if (parts.reach == Reach::segment) key = key << 32U | entry.segment;
  if (parts.operation)
    key = llvm::hash_combine(key, llvm::StringRef(isa::operation_of(instruction.opcode->name)));
  if (parts.destination) key = llvm::hash_combine(key, destination_of(entry));
  if (!parts.operands) return key;
  // Skipping the fields that are 0 gives the short and the long encoding the same key.
  for (const ir::Operand& each : instruction.explicit_operands()) {
    if (!each.is_field() || each.number() != 0) key = llvm::hash_combine(key, hash_of(each));
  }
  return key;
}

std::vector<Entry> entries_of(const ir::Function& function) {
  using enum isa::Kind;
  std::vector<Entry> entries;
  std::uint32_t region = 0;
  std::uint32_t segment = 0;
  function.for_each_position([&](ir::Position at) {
    const Instruction& each = function[at];
    entries.push_back({at, &each, region, segment});
    if (each.opcode->control != isa::Control::none) {
      ++region;
      segment = 0;
    } else if (is(each, {vmem, smem, lds, exp, mfma, wmma})) {
      ++segment;
    }
  });
  return entries;
}

/// Drops the matched entries, and sorts the others by key and then by position.
void sort_by_key(std::vector<Entry>& entries, KeyParts parts) {
  std::erase_if(entries, [](const Entry& each) { return each.is_matched; });
  for (Entry& each : entries) each.key = key_of(each, parts);
  std::ranges::sort(entries, {}, [](const Entry& each) { return std::tuple(each.key, each.at); });
}

/// Sorts two groups with the same key into corresponding order: by destination if they write the
/// same registers. Otherwise the registers were renumbered, and program order is used.
void line_up(std::span<Entry> first, std::span<Entry> second) {
  if (first.size() == 1) return;
  for (const std::span<Entry> group : {first, second})
    std::ranges::sort(group, {},
                      [](const Entry& each) { return std::tuple(destination_of(each), each.at); });
  if (std::ranges::equal(first, second, {}, destination_of, destination_of)) return;
  for (const std::span<Entry> group : {first, second}) std::ranges::sort(group, {}, &Entry::at);
}

/// By block and index in `after`: the position of the same instruction in `before`.
auto match_instructions(const ir::Function& before, const ir::Function& after) {
  std::vector<std::vector<std::optional<ir::Position>>> matches;
  matches.reserve(after.blocks.size());
  for (const ir::Block& block : after.blocks) matches.emplace_back(block.instructions.size());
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
          matches[next->at.block][next->at.index] = partner.at;
          partner.is_matched = next->is_matched = true;
          ++next;
        }
      }
      next = end;
    }
  }
  return matches;
}

struct PairPlaces {
  ir::Position producer;
  ir::Position consumer;
};

unsigned wait_states_in(const ir::Function& function, ir::Position first, ir::Position end) {
  unsigned total = 0;
  for (; first < end; ++first.index) total += function[first].wait_states();
  return total;
}

/// The blocks that can run whole within `window` wait states from `start`, along `edges`.
std::set<ir::BlockIndex> blocks_near(const ir::Function& function, ir::BlockIndex start,
                                     std::vector<ir::BlockIndex> ir::Block::* edges,
                                     unsigned window) {
  std::set<ir::BlockIndex> found;
  for (std::set<std::pair<unsigned, ir::BlockIndex>> pending{{0, start}}; !pending.empty();) {
    const auto [distance, block] = pending.extract(pending.begin()).value();
    for (const ir::BlockIndex next : function.blocks[block].*edges) {
      const unsigned further =
          distance + wait_states_in(function, {next, 0}, function.end_of(next));
      if (further < window && found.insert(next).second) pending.emplace(further, next);
    }
  }
  return found;
}

/// A pair's shortest path may never run, while a longer one had just enough wait states. So each
/// part of each path between the two must be as long as it was.
bool has_shorter_detour(const ir::Function& before, PairPlaces old_pair, const ir::Function& after,
                        PairPlaces pair, unsigned window) {
  if (pair.producer.block == pair.consumer.block && pair.producer < pair.consumer) return false;
  const auto at_ends = [](const ir::Function& function, PairPlaces ends) {
    return wait_states_in(function, ends.producer, function.end_of(ends.producer.block)) +
           wait_states_in(function, {ends.consumer.block, 0}, ends.consumer);
  };
  const std::set<ir::BlockIndex> ahead =
      blocks_near(after, pair.producer.block, &ir::Block::successors, window);
  const auto is_shorter = [&](ir::BlockIndex block) {
    return ahead.contains(block) &&
           (block >= before.blocks.size() ||
            before.blocks[block].successors != after.blocks[block].successors ||
            at_ends(after, pair) < at_ends(before, old_pair) ||
            wait_states_in(after, {block, 0}, after.end_of(block)) <
                wait_states_in(before, {block, 0}, before.end_of(block)));
  };
  return std::ranges::any_of(
      blocks_near(after, pair.consumer.block, &ir::Block::predecessors, window), is_shorter);
}

}  // namespace

const Rule* worsened_rule(const ir::Function& before, const ir::Function& after) {
  const std::vector<Violation> left = list_violations(after);
  if (left.empty()) return nullptr;
  std::set<const Rule*> rules;
  for (const Violation& each : left) rules.insert(each.rule);
  const std::vector<Violation> known =
      list_violations(before, [&](const Rule& rule) { return rules.contains(&rule); });

  const auto matches = match_instructions(before, after);
  const auto match = [&](ir::Position at) { return matches[at.block][at.index]; };
  const auto is_known = [&](const Violation& violation) {
    const std::optional<ir::Position> consumer = match(violation.consumer);
    const auto producer = violation.producer ? match(*violation.producer) : std::nullopt;
    if (!consumer || producer.has_value() != violation.producer.has_value()) return false;
    if (producer && violation.rule->remedy == Remedy::nop &&
        has_shorter_detour(before, {*producer, *consumer}, after,
                           {*violation.producer, violation.consumer}, violation.rule->wait_states))
      return false;
    const auto same_consumer = std::ranges::equal_range(known, *consumer, {}, &Violation::consumer);
    return std::ranges::any_of(same_consumer, [&](const Violation& old) {
      return old.rule == violation.rule && old.producer == producer &&
             old.severity >= violation.severity && old.shortfall >= violation.shortfall &&
             old.distance <= violation.distance;
    });
  };
  const auto worse = std::ranges::find_if_not(left, is_known);
  return worse == left.end() ? nullptr : worse->rule;
}

}  // namespace wavehone::checks
