#include "api/host_memory.h"

#include <algorithm>
#include <bit>
#include <iterator>

#include <fmt/format.h>

namespace wavehone::api {
namespace {

using Kind = emulator::Argument::Kind;

/// Compilers assume no more of a pointer argument than this alignment.
constexpr std::uintptr_t kept_alignment = 16;

std::uintptr_t start_of(const HostArgument& argument) {
  return std::bit_cast<std::uintptr_t>(argument.buffer.data());
}

std::uintptr_t end_of(const HostArgument& argument) {
  return start_of(argument) + argument.buffer.size();
}

bool is_buffer(const HostArgument& argument) {
  return argument.meaning.kind == Kind::input || argument.meaning.kind == Kind::inout;
}

}  // namespace

HostMemory::HostMemory(const std::vector<HostArgument>& given) {
  const auto is_passed = [](const HostArgument& each) { return each.meaning.is_passed; };
  std::ranges::copy_if(given, std::back_inserter(given_), is_passed);
  std::ranges::remove_copy_if(given, std::back_inserter(given_), is_passed);
  for (std::uint32_t index = 0; index < given_.size(); ++index) {
    arguments_.push_back(given_[index].meaning);
    places_.push_back({index});
  }
  place_buffers();
  for (std::uint32_t index = 0; index < given_.size(); ++index) translate_pointers(index);
}

/// Merges intervals: a sweep in address order collects each run of overlapping buffers.
void HostMemory::place_buffers() {
  std::vector<std::uint32_t> order;
  for (std::uint32_t index = 0; index < given_.size(); ++index) {
    if (!given_[index].buffer.empty()) order.push_back(index);
  }
  std::ranges::sort(order, {},
                    [&](std::uint32_t index) { return std::pair(start_of(given_[index]), index); });
  for (auto first = order.begin(); first != order.end();) {
    std::uintptr_t end = end_of(given_[*first]);
    auto last = first + 1;
    for (; last != order.end() && start_of(given_[*last]) < end; ++last)
      end = std::max(end, end_of(given_[*last]));
    place_overlapping({first, last}, end);
    first = last;
  }
}

void HostMemory::place_overlapping(std::span<const std::uint32_t> group, std::uintptr_t end) {
  const auto is_writable = [&](std::uint32_t index) { return given_[index].writable != nullptr; };
  if (group.size() == 1 || std::ranges::none_of(group, is_writable)) {
    for (const std::uint32_t index : group) arguments_[index].borrowed = given_[index].buffer;
    return;
  }
  std::uintptr_t start = start_of(given_[group.front()]);
  if (start != start_of(given_[group.back()])) start -= start % kept_alignment;
  emulator::Argument merged{Kind::inout, {}, Bytes(end - start, '\0')};
  std::vector<std::string> titles;
  for (const std::uint32_t index : group) {
    const Place place{static_cast<std::uint32_t>(arguments_.size()),
                      start_of(given_[index]) - start};
    merged.bytes.replace(place.offset, given_[index].buffer.size(), given_[index].buffer);
    places_[index] = place;
    arguments_[index].kind = Kind::alias;
    arguments_[index].number = place.buffer;
    arguments_[index].offset = place.offset;
    titles.push_back(title_of(index));
  }
  merged.label = fmt::format("the memory shared by {}", fmt::join(titles, " and "));
  merged.is_passed = false;
  arguments_.push_back(std::move(merged));
}

/// Prefers the largest buffer that holds the address, then a buffer that ends there.
HostMemory::Place HostMemory::translate(std::uintptr_t address, std::size_t holder) const {
  const auto rank = [&](std::size_t index) {
    return std::pair(address < end_of(given_[index]), given_[index].buffer.size());
  };
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < given_.size(); ++index) {
    const HostArgument& each = given_[index];
    if (!is_buffer(each) || address < start_of(each) || address > end_of(each)) continue;
    if (!best || rank(index) > rank(*best)) best = index;
  }
  if (!best) fail("{} has a pointer to memory that the launch was not given", title_of(holder));
  return {places_[*best].buffer, places_[*best].offset + (address - start_of(given_[*best]))};
}

void HostMemory::translate_pointers(std::uint32_t index) {
  const HostArgument& argument = given_[index];
  if (argument.meaning.kind == Kind::alias) {
    const Place target = translate(start_of(argument), index);
    arguments_[index].number = target.buffer;
    arguments_[index].offset = target.offset;
  }
  emulator::Argument& holder = arguments_[places_[index].buffer];
  for (const std::size_t offset : argument.pointers) {
    const std::uint64_t position = places_[index].offset + offset;
    const auto address = load<std::uint64_t>(holder.contents(), position);
    if (address == 0) continue;
    const Place target = translate(address, index);
    holder.pointers.push_back({position, target.buffer, target.offset});
  }
}

std::string HostMemory::title_of(std::size_t index) const {
  const emulator::Argument& meaning = given_[index].meaning;
  if (!meaning.is_passed) return meaning.label;
  return "argument " + (meaning.name.empty() ? std::to_string(index + 1) : meaning.name);
}

std::vector<driver::Output> HostMemory::outputs() const {
  std::vector<driver::Output> outputs;
  for (std::size_t index = 0; index < given_.size(); ++index) {
    const HostArgument& each = given_[index];
    if (each.meaning.kind != Kind::inout) continue;
    outputs.push_back({index, each.meaning.name.empty() ? each.meaning.label : each.meaning.name,
                       each.element, places_[index].buffer, places_[index].offset,
                       each.buffer.size()});
  }
  return outputs;
}

void HostMemory::write_back(emulator::LaunchResult outcome) const {
  std::vector<Bytes>& buffers = outcome.buffers;
  const std::vector<driver::Output> written = outputs();
  for (std::size_t index = 0; index < arguments_.size(); ++index) {
    const emulator::Argument& before = arguments_[index];
    if (before.kind != Kind::inout) continue;
    // A pointer that the kernel left alone gets the caller's address back.
    for (const auto& [position, target, offset] : before.pointers) {
      const auto address = load<std::uint64_t>(buffers[index], position);
      if (address != outcome.addresses[target] + offset) continue;
      buffers[index].replace(position, sizeof address, before.contents(), position, sizeof address);
    }
    if (index < given_.size()) continue;
    Bytes allowed = before.bytes;
    for (const driver::Output& each : written) {
      if (each.buffer == index)
        allowed.replace(each.offset, each.size, buffers[index], each.offset, each.size);
    }
    if (allowed != buffers[index])
      fail("the kernel wrote a part of {} that may only be read", before.label);
  }
  for (const driver::Output& each : written) {
    const ByteView result = ByteView(buffers[each.buffer]).substr(each.offset, each.size);
    const HostArgument& argument = given_[each.argument];
    if (result != argument.buffer) std::ranges::copy(result, argument.writable);
  }
}

}  // namespace wavehone::api
