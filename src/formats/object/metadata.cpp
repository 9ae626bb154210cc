#include "formats/object/metadata.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/BinaryFormat/MsgPackReader.h>

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;
using llvm::msgpack::Type;

/// Reads MessagePack in one pass. Each of the public functions takes one whole value.
class MessagePackReader {
 public:
  explicit MessagePackReader(ByteView packed) : packed_(packed), reader_(llvm::StringRef{packed}) {}

  std::string_view text() { return next(Type::String).Raw; }

  std::uint32_t number() {
    const llvm::msgpack::Object item = next();
    if (item.Kind != Type::UInt && item.Kind != Type::Int) malformed();
    const auto value = item.Kind == Type::UInt ? item.UInt : static_cast<std::uint64_t>(item.Int);
    if (value > UINT32_MAX) malformed();
    return static_cast<std::uint32_t>(value);
  }

  /// The value that follows `key`, which `map` has just read.
  PackedNumber number_after(std::string_view key) {
    constexpr unsigned first_sized = 0xcc;  // unsigned of 1, 2, 4 and 8 bytes, then signed
    const std::uint32_t value = number();
    const auto offset = static_cast<std::size_t>(key.data() + key.size() - packed_.data());
    const auto tag = static_cast<unsigned char>(packed_[offset]);
    return {value, offset, tag < 0x80 ? 1 : 1 + (std::size_t{1} << (tag - first_sized) % 4)};
  }

  template <typename Read>
  void array(Read read_element) {
    for (std::size_t left = next(Type::Array).Length; left != 0; --left) read_element();
  }

  template <typename Read>
  void map(Read read_value) {
    for (std::size_t left = next(Type::Map).Length; left != 0; --left) read_value(text());
  }

  void skip() {
    for (std::size_t left = 1; left != 0; --left) {
      const llvm::msgpack::Object item = next();
      if (item.Kind == Type::Array) left += item.Length;
      if (item.Kind == Type::Map) left += 2 * item.Length;
    }
  }

 private:
  [[noreturn]] static void malformed() { fail("the metadata note is malformed"); }

  llvm::msgpack::Object next(std::optional<Type> wanted = {}) {
    llvm::msgpack::Object item;
    if (!llvm::expectedToOptional(reader_.read(item)).value_or(false)) malformed();
    if (wanted && item.Kind != *wanted) malformed();
    return item;
  }

  ByteView packed_;
  llvm::msgpack::Reader reader_;
};

Parameter read_parameter(MessagePackReader& in) {
  Parameter parameter;
  in.map([&](std::string_view key) {
    if (key == ".name") {
      parameter.name = in.text();
    } else if (key == ".value_kind") {
      parameter.kind = in.text();
    } else if (key == ".offset") {
      parameter.offset = in.number();
    } else if (key == ".size") {
      parameter.size = in.number();
    } else if (key == ".pointee_align") {
      parameter.pointee_alignment = in.number();
    } else {
      in.skip();
    }
  });
  return parameter;
}

KernelMetadata read_kernel(MessagePackReader& in) {
  KernelMetadata kernel;
  in.map([&](std::string_view key) {
    if (key == ".symbol") {
      const std::string_view symbol = in.text();
      if (symbol.ends_with(".kd")) kernel.name = symbol.substr(0, symbol.rfind('.'));
    } else if (key == ".args") {
      in.array([&] { kernel.parameters.push_back(read_parameter(in)); });
    } else if (key == ".kernarg_segment_size") {
      kernel.argument_bytes = in.number();
    } else if (key == ".max_flat_workgroup_size") {
      kernel.largest_workgroup = in.number();
    } else if (key == ".reqd_workgroup_size") {
      in.array([&] { kernel.required_workgroup.push_back(in.number()); });
    } else if (key == ".vgpr_count") {
      kernel.vgpr_count = in.number_after(key);
    } else if (key == ".agpr_count") {
      kernel.agpr_count = in.number_after(key);
    } else {
      in.skip();
    }
  });
  return kernel;
}

}  // namespace

std::vector<ElfNote> metadata_notes(const ElfSection& section) {
  std::vector<ElfNote> notes = notes_in(section);
  std::erase_if(notes, [](const ElfNote& note) {
    return note.type != NT_AMDGPU_METADATA || !note.owner.starts_with("AMDGPU");
  });
  return notes;
}

std::vector<KernelMetadata> kernels_in(const ElfNote& note) {
  std::vector<KernelMetadata> kernels;
  MessagePackReader in(note.body);
  in.map([&](std::string_view key) {
    if (key != "amdhsa.kernels") return in.skip();
    in.array([&] { kernels.push_back(read_kernel(in)); });
  });
  return kernels;
}

std::optional<KernelMetadata> find_metadata(const ElfFile& file, std::string_view kernel) {
  std::optional<KernelMetadata> found;
  for (const ElfSection& section : file.sections) {
    for (const ElfNote& note : metadata_notes(section)) {
      for (KernelMetadata& each : kernels_in(note)) {
        if (each.name == kernel) found = std::move(each);
      }
    }
  }
  return found;
}

}  // namespace wavehone::formats
