// Compares what two code objects tell a runtime in their notes.
#include <vector>

#include <fmt/core.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/BinaryFormat/MsgPackReader.h>

#include "formats/compare/differences.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;
using llvm::msgpack::Type;

/// The keys of a kernel's entry that no launch depends on.
constexpr std::string_view free_kernel_keys =
    ".sgpr_count .vgpr_count .agpr_count .sgpr_spill_count .vgpr_spill_count .language "
    ".language_version";

struct Note {
  std::uint32_t type = 0;  ///< 0 for bytes that are not read as a note
  ByteView body;

  friend bool operator==(const Note&, const Note&) = default;
};

std::vector<Note> notes_of(const ElfFile& file) {
  std::vector<Note> notes;
  for (const ElfSection& section : file.sections) {
    ByteView rest = section.contents;
    // Without an operating system, this section stands for the descriptors.
    if (section.type != SHT_NOTE && section.name != ".AMDGPU.config") continue;
    for (const ElfNote& note : notes_in(section)) {
      if (note.owner.starts_with("AMD")) notes.push_back({note.type, note.body});
      rest.remove_prefix(note.whole.size());
    }
    if (!rest.empty()) notes.push_back({0, rest});
  }
  return notes;
}

/// Flattens MessagePack into one property for each scalar, keyed by its path.
class MetadataReader {
 public:
  explicit MetadataReader(ByteView packed) : reader_(llvm::StringRef{packed}) {}

  /// Nothing if the metadata is malformed.
  std::optional<Properties> read() && {
    Properties properties;
    return read_value("", 0, properties) ? std::optional(std::move(properties)) : std::nullopt;
  }

 private:
  bool next(llvm::msgpack::Object& item) {
    return llvm::expectedToOptional(reader_.read(item)).value_or(false);
  }

  static std::optional<std::string> text_of(const llvm::msgpack::Object& item) {
    switch (item.Kind) {
      case Type::Int: return std::to_string(item.Int);
      case Type::UInt: return std::to_string(item.UInt);
      case Type::Nil: return "nil";
      case Type::Boolean: return item.Bool ? "true" : "false";
      case Type::Float: return fmt::format("{}", item.Float);
      case Type::String:
      case Type::Binary: return item.Raw.str();
      default: return {};
    }
  }

  bool read_value(const std::string& path, unsigned depth, Properties& properties) {
    // Real paths are a tenth as long. These limits keep the output linear in the note's size.
    constexpr unsigned max_depth = 32;
    constexpr std::size_t max_path = 512;
    llvm::msgpack::Object item;
    if (depth > max_depth || path.size() > max_path || !next(item)) return false;
    if (item.Kind != Type::Array && item.Kind != Type::Map) {
      const std::optional<std::string> text = text_of(item);
      if (text) properties[path] += *text;
      return text.has_value();
    }
    for (std::size_t index = 0; index < item.Length; ++index) {
      if (item.Kind == Type::Array && path == "amdhsa.kernels") {
        if (!read_kernel(depth + 1, properties)) return false;
        continue;
      }
      std::optional<std::string> step = fmt::format("[{}]", index);
      if (llvm::msgpack::Object key; item.Kind == Type::Map)
        step = next(key) ? text_of(key) : std::nullopt;
      if (!step) return false;
      const bool needs_dot = !path.empty() && item.Kind == Type::Map && !step->starts_with('.');
      if (!read_value(path + (needs_dot ? "." : "") + *step, depth + 1, properties)) return false;
    }
    return true;
  }

  bool read_kernel(unsigned depth, Properties& properties) {
    Properties fields;
    if (!read_value("", depth, fields)) return false;
    const std::string kernel = fields[".symbol"];
    for (const auto& [path, value] : fields) {
      const bool names_argument = path.starts_with(".args[") && path.ends_with("].name");
      if (!names_argument && !has_word(free_kernel_keys, path.substr(0, path.find('['))))
        properties[fmt::format("{} of '{}'", path, kernel)] += value;
    }
    return true;
  }

  llvm::msgpack::Reader reader_;
};

Properties properties_of(const std::vector<Note>& notes) {
  Properties properties;
  for (const Note& note : notes) {
    const std::optional<Properties> metadata =
        note.type == NT_AMDGPU_METADATA ? MetadataReader(note.body).read() : std::nullopt;
    if (!metadata) {
      properties[fmt::format("the note of type {}", note.type)] += note.body;
      continue;
    }
    for (const auto& [path, value] : *metadata) properties["the metadata's " + path] += value;
  }
  return properties;
}

}  // namespace

Difference different_notes(ObjectView& first, ObjectView& second) {
  const std::vector<Note> original = notes_of(first.file);
  const std::vector<Note> changed = notes_of(second.file);
  if (original == changed) return {};
  return first_difference(properties_of(original), properties_of(changed));
}

}  // namespace wavehone::formats
