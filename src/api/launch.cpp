#include "api/launch.h"

#include "support/text.h"

using namespace wavehone;
using api::change;
using Kind = emulator::Argument::Kind;

namespace {

constexpr std::uint32_t max_threads = 1024;

api::HostArgument& add_buffer(wavehone_launch& launch, const void* data, std::size_t size,
                              void* writable, Kind kind) {
  launch.arguments.push_back({{kind, kind == Kind::inout ? "inout" : "input"},
                              api::bytes_at(data, size, "a buffer"),
                              static_cast<char*>(writable)});
  return launch.arguments.back();
}

api::HostArgument& last_argument(wavehone_launch& launch) {
  if (launch.arguments.empty()) fail("the launch has no argument yet to describe");
  return launch.arguments.back();
}

formats::ElementType element_type(wavehone_float_type type) {
  switch (type) {
    case WAVEHONE_F16: return {'f', 2};
    case WAVEHONE_BF16: return {'V', 2};
    case WAVEHONE_F32: return {'f', 4};
    case WAVEHONE_F64: return {'f', 8};
  }
  fail("wavehone {} has no float type {}", wavehone_version(), static_cast<int>(type));
}

}  // namespace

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

void wavehone_launch_set_races(wavehone_launch* launch, bool detects) {
  change(launch, [&] { launch->shape.detects_races = detects; });
}

void wavehone_launch_set_profile(wavehone_launch* launch, bool profiles) {
  change(launch, [&] { launch->shape.profiles = profiles; });
}

void wavehone_launch_set_threads(wavehone_launch* launch, uint32_t threads) {
  change(launch, [&] {
    if (threads == 0 || threads > max_threads)
      fail("a launch takes 1 to {} threads, not {}", max_threads, threads);
    launch->shape.threads = threads;
  });
}

void wavehone_launch_set_tolerance(wavehone_launch* launch, double absolute, double relative) {
  change(launch, [&] { launch->tolerance = {absolute, relative}; });
}

void wavehone_launch_select_workgroups(wavehone_launch* launch, uint32_t first, uint32_t last) {
  change(launch, [&] {
    if (last < first) fail("the workgroups {} to {} are an empty range", first, last);
    launch->shape.workgroups.push_back({first, last});
  });
}

void wavehone_launch_add_input(wavehone_launch* launch, const void* data, size_t size) {
  change(launch, [&] { add_buffer(*launch, data, size, nullptr, Kind::input); });
}

void wavehone_launch_add_inout(wavehone_launch* launch, void* data, size_t size) {
  change(launch, [&] { add_buffer(*launch, data, size, data, Kind::inout); });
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

void wavehone_launch_add_pointer(wavehone_launch* launch, const void* address) {
  if (address == nullptr) {
    wavehone_launch_add_null(launch);
    return;
  }
  change(launch, [&] {
    const auto* target = static_cast<const char*>(address);
    launch->arguments.push_back({{Kind::alias, "a pointer"}, ByteView(target, target)});
  });
}

void wavehone_launch_add_memory(wavehone_launch* launch, const char* label, void* data, size_t size,
                                bool is_writable) {
  change(launch, [&] {
    api::HostArgument& memory = add_buffer(*launch, data, size, is_writable ? data : nullptr,
                                           is_writable ? Kind::inout : Kind::input);
    memory.meaning.label = api::text_at(label, "the memory's label");
    memory.meaning.is_passed = false;
  });
}

void wavehone_launch_mark_name(wavehone_launch* launch, const char* name) {
  change(launch, [&] {
    emulator::Argument& argument = last_argument(*launch).meaning;
    if (!argument.is_passed) fail("{} is no argument, so it takes no name", argument.label);
    argument.name = api::text_at(name, "an argument's name");
    if (argument.name.empty()) fail("an argument's name is empty");
  });
}

void wavehone_launch_mark_pointer(wavehone_launch* launch, size_t offset) {
  change(launch, [&] {
    api::HostArgument& argument = last_argument(*launch);
    const std::size_t size = argument.buffer.size() + argument.meaning.bytes.size();
    if (offset > size || size - offset < sizeof(std::uint64_t))
      fail("a pointer at offset {} does not fit in {}", offset, count_of(size, "byte"));
    argument.pointers.push_back(offset);
  });
}

void wavehone_launch_mark_floats(wavehone_launch* launch, wavehone_float_type type) {
  change(launch, [&] {
    api::HostArgument& argument = last_argument(*launch);
    argument.element = element_type(type);
    if (argument.buffer.size() % argument.element.size != 0)
      fail("{} are no whole number of floats", count_of(argument.buffer.size(), "byte"));
  });
}
