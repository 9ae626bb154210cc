#include "api/launch.h"

#include <functional>
#include <optional>

#include "support/text.h"

using namespace wavehone;
using api::change;
using Kind = emulator::Argument::Kind;

namespace {

bool overlap(ByteView first, ByteView second) {
  constexpr std::less<> is_before;
  return !first.empty() && !second.empty() &&
         is_before(first.data(), second.data() + second.size()) &&
         is_before(second.data(), first.data() + first.size());
}

/// The emulator works on copies, so memory that the kernel may write must be one buffer there.
void add_buffer(wavehone_launch& launch, const void* data, std::size_t size, void* writable) {
  const ByteView buffer = api::bytes_at(data, size, "a buffer");
  const auto own_index = static_cast<std::uint32_t>(launch.arguments.size());
  const auto alias_of = [](std::uint32_t index) {
    return wavehone_launch::Argument{{Kind::alias, "inout", {}, index}};
  };
  std::optional<std::uint32_t> first;
  for (std::uint32_t index = 0; index < own_index; ++index) {
    const wavehone_launch::Argument& earlier = launch.arguments[index];
    if (earlier.writable == nullptr && writable == nullptr) continue;
    if (!overlap(earlier.buffer, buffer)) continue;
    if (earlier.buffer.data() != buffer.data() || earlier.buffer.size() != size)
      fail("arguments {} and {} overlap in part, and one is inout", index + 1, own_index + 1);
    if (first) launch.arguments[index] = alias_of(*first);
    if (!first) first = index;
  }
  if (first) launch.arguments.push_back(alias_of(*first));
  if (!first) launch.arguments.push_back({{Kind::input, "input"}, buffer});
  if (writable != nullptr)
    launch.arguments[first.value_or(own_index)] = {{Kind::inout, "inout"}, buffer, writable};
}

}  // namespace

std::vector<emulator::Argument> wavehone_launch::read_arguments() const {
  std::vector<emulator::Argument> read;
  for (const Argument& argument : arguments) {
    read.push_back(argument.meaning);
    if (!argument.buffer.empty()) read.back().bytes = argument.buffer;
  }
  return read;
}

void wavehone_launch::write_back(const std::vector<Bytes>& buffers) const {
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Argument& argument = arguments[index];
    if (argument.writable != nullptr)
      buffers.at(index).copy(static_cast<char*>(argument.writable), argument.buffer.size());
  }
}

wavehone_launch* wavehone_launch_create() { return api::create<wavehone_launch>(); }

void wavehone_launch_destroy(wavehone_launch* launch) { delete launch; }

void wavehone_launch_set_kernel(wavehone_launch* launch, const char* name) {
  change(launch, [&] { launch->kernel = api::text_at(name, "the kernel's name"); });
}

void wavehone_launch_set_grid(wavehone_launch* launch, uint32_t x, uint32_t y, uint32_t z) {
  change(launch, [&] { launch->shape.grid = {x, y, z}; });
}

void wavehone_launch_set_block(wavehone_launch* launch, uint32_t x, uint32_t y, uint32_t z) {
  change(launch, [&] { launch->shape.block = {x, y, z}; });
}

void wavehone_launch_set_dynamic_lds(wavehone_launch* launch, uint32_t bytes) {
  change(launch, [&] { launch->shape.dynamic_lds = bytes; });
}

void wavehone_launch_set_max_steps(wavehone_launch* launch, uint64_t steps) {
  change(launch, [&] {
    if (steps == 0) fail("a wave needs at least one step");
    launch->shape.max_steps = steps;
  });
}

void wavehone_launch_add_input(wavehone_launch* launch, const void* data, size_t size) {
  change(launch, [&] { add_buffer(*launch, data, size, nullptr); });
}

void wavehone_launch_add_inout(wavehone_launch* launch, void* data, size_t size) {
  change(launch, [&] { add_buffer(*launch, data, size, data); });
}

void wavehone_launch_add_value(wavehone_launch* launch, const void* data, size_t size) {
  change(launch, [&] {
    if (size == 0) fail("a value needs at least one byte");
    launch->arguments.push_back({{Kind::value, "a value of " + count_of(size, "byte"),
                                  Bytes(api::bytes_at(data, size, "a value"))}});
  });
}

void wavehone_launch_add_null(wavehone_launch* launch) {
  change(launch, [&] { launch->arguments.push_back({{Kind::null, "null"}}); });
}

void wavehone_launch_add_lds(wavehone_launch* launch, uint32_t bytes) {
  change(launch, [&] {
    launch->arguments.push_back({{Kind::lds, fmt::format("lds:{}", bytes), {}, bytes}});
  });
}
