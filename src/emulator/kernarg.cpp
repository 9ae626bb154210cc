#include "emulator/kernarg.h"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/ADT/BitVector.h>

#include "emulator/bind_arguments.h"

namespace wavehone::emulator {
namespace {

using formats::Parameter;
using Kind = Argument::Kind;

constexpr std::uint32_t dynamic_stack_bytes = 16 * 1024;
constexpr std::uint32_t max_scratch_bytes = 256 * 1024;
constexpr std::uint32_t max_kernarg_bytes = 1024 * 1024;
/// Compilers merge argument loads into wider loads, which may read past the last argument.
constexpr std::uint32_t max_load_bytes = 64;

/// HSA's kernel dispatch packet.
struct Packet {
  std::uint16_t type = 2;
  std::uint16_t dimensions;
  std::array<std::uint16_t, 4> block;
  Dim3 work_items;
  std::uint32_t scratch_bytes;
  std::uint32_t lds_bytes;
  std::uint64_t descriptor;
  std::uint64_t kernarg;
  std::array<std::uint64_t, 2> rest;
};
static_assert(sizeof(Packet) == 64);

/// The start of AMD's queue, of which code reads only the apertures.
struct Queue {
  std::array<std::uint32_t, 16> header{};
  std::uint32_t shared_aperture = Memory::shared_aperture;
  std::uint32_t private_aperture = Memory::private_aperture;
};

template <typename Value>
Bytes bytes_of(const Value& value) {
  Bytes bytes;
  append(bytes, value);
  return bytes;
}

std::uint16_t dimensions_of(const Launch& launch) {
  const auto is_used = [&](unsigned axis) {
    return launch.grid[axis] > 1 || launch.block[axis] > 1;
  };
  return is_used(2) ? 3 : is_used(1) ? 2 : 1;
}

/// Stores the address of each of the argument's pointers in `bytes`, a copy of its contents.
void relocate(std::span<char> bytes, const Argument& argument, const Dispatch& dispatch) {
  for (const Pointer& pointer : argument.pointers) {
    const Bytes address = bytes_of(dispatch.buffers[pointer.buffer] + pointer.offset);
    std::ranges::copy(address, bytes.subspan(pointer.position, address.size()).begin());
  }
}

/// Buffers may point at each other, so all are mapped before any is relocated.
void map_buffers(const std::vector<Argument>& arguments, Dispatch& dispatch, Memory& memory) {
  for (const Argument& argument : arguments) {
    std::uint64_t& address = dispatch.buffers.emplace_back();
    if (argument.kind != Kind::input && argument.kind != Kind::inout) continue;
    const std::string title =
        argument.name.empty() ? std::to_string(dispatch.buffers.size()) : argument.name;
    const std::string name = argument.is_passed
                                 ? fmt::format("argument {} ({})", title, argument.label)
                                 : argument.label;
    const Access allowed = argument.kind == Kind::inout ? Access::write : Access::read;
    address = allowed == Access::read && argument.pointers.empty()
                  ? memory.map_borrowed(name, argument.contents())
                  : memory.map(name, Bytes(argument.contents()), allowed);
  }
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Argument& argument = arguments[index];
    if (dispatch.buffers[index] == 0 || argument.pointers.empty()) continue;
    relocate(memory.at(dispatch.buffers[index], argument.contents().size(), Access::read), argument,
             dispatch);
  }
}

/// The bytes in the kernarg segment of `argument`, which is one of `arguments`.
Bytes place_argument(const Argument& argument, const Parameter& parameter,
                     const std::vector<Argument>& arguments, Dispatch& dispatch) {
  if (argument.kind == Kind::lds) {
    const std::uint32_t alignment =
        parameter.pointee_alignment != 0 ? parameter.pointee_alignment : 16;
    const std::uint64_t start = align_up(dispatch.lds_bytes, alignment);
    dispatch.lds_bytes = start + argument.number;
    return bytes_of(start);
  }
  const std::size_t source = argument.kind == Kind::alias
                                 ? argument.number
                                 : static_cast<std::size_t>(&argument - arguments.data());
  if (parameter.kind != value_kind) return bytes_of(dispatch.buffers[source] + argument.offset);
  Bytes value(arguments[source].contents());
  relocate(value, arguments[source], dispatch);
  return value;
}

/// A hidden argument that points to a service of the runtime. Many kernels declare a service and
/// never reach a call, so only an access stops the run.
struct Service {
  std::string_view kind;
  std::string_view reason;
};

constexpr auto services = std::to_array<Service>({
    {"hidden_printf_buffer",
     "uses the printf buffer: the kernel calls printf, which is not modelled"},
    {"hidden_hostcall_buffer",
     "uses the hostcall buffer: the kernel calls printf or fails an assertion, and calls to the "
     "host are not modelled"},
    {"hidden_heap_v1", "uses the device heap: the kernel calls malloc, which is not modelled"},
});

/// The value of a hidden argument. Offsets and remainders are 0.
std::uint64_t hidden_value(std::string_view kind, const Kernel& kernel, const Launch& launch,
                           const Dispatch& dispatch, Memory& memory) {
  for (const Service& service : services) {
    if (kind == service.kind) return memory.map_unmodelled(std::string(service.reason));
  }
  for (unsigned axis = 0; axis < 3; ++axis) {
    if (kind == fmt::format("hidden_block_count_{}", "xyz"[axis])) return launch.grid[axis];
    if (kind == fmt::format("hidden_group_size_{}", "xyz"[axis])) return launch.block[axis];
  }
  if (kind == "hidden_grid_dims") return dimensions_of(launch);
  if (kind == "hidden_dynamic_lds_size")
    return dispatch.lds_bytes - kernel.symbol.descriptor.lds_bytes;
  if (kind == "hidden_shared_base") return Memory::shared_aperture;
  if (kind == "hidden_private_base") return Memory::private_aperture;
  return kind == "hidden_queue_ptr" ? dispatch.queue : 0;
}

std::uint32_t scratch_bytes_of(const formats::KernelDescriptor& descriptor) {
  if (descriptor.scratch_bytes > max_scratch_bytes)
    fail("the kernel asks for {} bytes of scratch in each lane", descriptor.scratch_bytes);
  const bool has_dynamic_stack = (descriptor.properties >> 11U & 1U) != 0;
  return static_cast<std::uint32_t>(align_up(descriptor.scratch_bytes, 4)) +
         (has_dynamic_stack ? dynamic_stack_bytes : 0);
}

std::uint64_t end_of(const std::vector<Parameter>& parameters) {
  std::uint64_t end = 0;
  for (const Parameter& parameter : parameters)
    end = std::max(end, std::uint64_t{parameter.offset} + parameter.size);
  return end;
}

std::uint64_t declared_size(const Kernel& kernel) {
  return std::max(kernel.symbol.descriptor.argument_bytes,
                  kernel.metadata ? kernel.metadata->argument_bytes : std::uint32_t{0});
}

Bytes empty_segment(const Kernel& kernel, const std::vector<Parameter>& parameters,
                    std::uint32_t padding) {
  const std::uint64_t size = std::max(declared_size(kernel), end_of(parameters));
  if (size > max_kernarg_bytes) fail("the kernel asks for {} bytes of arguments", size);
  // A runtime clears the segment, and compilers rely on that between hidden arguments.
  Bytes segment(kernel.metadata ? align_up(size, 4) : 0, '\0');
  while (segment.size() < align_up(size, max_load_bytes) + max_load_bytes) append(segment, padding);
  return segment;
}

/// Which bytes of the kernarg segment may belong to an argument that was left out.
llvm::BitVector missing_bytes(const Kernel& kernel, const std::vector<Parameter>& parameters,
                              std::size_t segment_size) {
  llvm::BitVector is_missing(segment_size, !kernel.metadata);
  if (!kernel.metadata) {
    for (const Parameter& each : parameters) is_missing.reset(each.offset, each.offset + each.size);
  } else if (std::ranges::none_of(parameters, &Parameter::is_hidden)) {
    // Hand-written metadata may be incomplete. Compilers omit only unused hidden arguments.
    const std::uint64_t listed = align_up(end_of(parameters), 4);
    is_missing.set(listed, std::max(listed, align_up(declared_size(kernel), 4)));
  }
  return is_missing;
}

/// Code loads whole dwords, so only a wholly missing dword can be tracked to its use.
void mark_missing(const llvm::BitVector& bytes, Dispatch& dispatch, Memory& memory) {
  std::vector<bool> dwords(bytes.size() / 4);
  for (const unsigned offset : bytes.set_bits()) {
    const unsigned first = offset / 4 * 4;
    dwords[offset / 4] = bytes.find_first_unset_in(first, first + 4) == -1;
    if (!dwords[offset / 4] && !dispatch.unconfirmed_padding) dispatch.unconfirmed_padding = offset;
  }
  memory.set_missing_arguments(dispatch.kernarg, std::move(dwords));
}

Packet packet_of(const Launch& launch, const Dispatch& dispatch) {
  Packet packet{.dimensions = dimensions_of(launch),
                .scratch_bytes = dispatch.scratch_bytes,
                .lds_bytes = static_cast<std::uint32_t>(dispatch.lds_bytes),
                .kernarg = dispatch.kernarg};
  for (unsigned axis = 0; axis < 3; ++axis) {
    packet.block[axis] = static_cast<std::uint16_t>(launch.block[axis]);
    packet.work_items[axis] = launch.grid[axis] * launch.block[axis];
  }
  return packet;
}

}  // namespace

Dispatch map_dispatch(const Kernel& kernel, const Launch& launch,
                      const std::vector<Argument>& arguments, std::uint32_t padding,
                      Memory& memory) {
  const std::vector<Parameter> parameters =
      kernel.metadata ? kernel.metadata->parameters : natural_parameters(arguments);
  std::vector<Parameter> visible = parameters;
  std::erase_if(visible, [](const Parameter& each) { return each.is_hidden(); });
  const std::vector<const Argument*> bound = bind_arguments(kernel.symbol.name, visible, arguments);

  const formats::KernelDescriptor& descriptor = kernel.symbol.descriptor;
  Dispatch dispatch{.lds_bytes = std::uint64_t{descriptor.lds_bytes} + launch.dynamic_lds,
                    .scratch_bytes = scratch_bytes_of(descriptor)};
  Bytes segment = empty_segment(kernel, parameters, padding);
  const auto fill = [&](const Parameter& parameter, Bytes value) {
    value.resize(parameter.size);
    segment.replace(parameter.offset, parameter.size, value);
  };
  map_buffers(arguments, dispatch, memory);
  for (std::size_t index = 0; index < visible.size(); ++index) {
    if (bound[index] != nullptr)
      fill(visible[index], place_argument(*bound[index], visible[index], arguments, dispatch));
  }
  dispatch.queue = memory.map("the queue", bytes_of(Queue{}), Access::read);
  for (const Parameter& parameter : parameters) {
    if (parameter.is_hidden())
      fill(parameter, bytes_of(hidden_value(parameter.kind, kernel, launch, dispatch, memory)));
  }
  dispatch.kernarg = memory.map("the kernarg segment", segment, Access::read);
  mark_missing(missing_bytes(kernel, parameters, segment.size()), dispatch, memory);
  dispatch.packet =
      memory.map("the dispatch packet", bytes_of(packet_of(launch, dispatch)), Access::read);
  return dispatch;
}

}  // namespace wavehone::emulator
