// Writes the metadata note as YAML, where the assembler makes the same bytes of that.
#include <optional>

#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/Support/raw_ostream.h>

#include "formats/disasm/stages.h"
#include "formats/object/metadata.h"
#include "mc/crash_recovery.h"
#include "support/limits.h"
#include "support/text.h"

namespace wavehone::formats::disasm {
namespace {

/// Whether `packed` is one whole value, of the kinds that LLVM's YAML writer takes.
bool is_plain(ByteView packed) {
  using llvm::msgpack::Type;
  struct Level {
    std::size_t items_left;
    bool is_map;
  };
  std::vector<Level> open{{1, false}};
  llvm::msgpack::Reader reader(llvm::StringRef{packed});
  while (!open.empty()) {
    llvm::msgpack::Object item;
    if (!llvm::expectedToOptional(reader.read(item)).value_or(false)) return false;
    const bool is_key = open.back().is_map && open.back().items_left % 2 == 0;
    if (is_key && item.Kind != Type::String) return false;
    if (item.Kind == Type::Binary || item.Kind == Type::Extension) return false;
    --open.back().items_left;
    if (item.Kind == Type::Map) open.push_back({2 * item.Length, true});
    if (item.Kind == Type::Array) open.push_back({item.Length, false});
    if (open.size() > limits::message_pack_depth.max) return false;
    while (!open.empty() && open.back().items_left == 0) open.pop_back();
  }
  return true;
}

std::optional<std::string> to_yaml(ByteView packed) {
  if (!is_plain(packed)) return {};
  std::string yaml;
  const auto fault = mc::run_guarded([&] {
    llvm::msgpack::Document document;
    llvm::raw_string_ostream stream(yaml);
    if (document.readFromBlob(packed, false)) document.toYAML(stream);
  });
  return fault || yaml.empty() ? std::nullopt : std::optional(yaml);
}

bool assembles_to(const Dialect& dialect, const std::string& block, ByteView note) {
  const std::optional<Bytes> object = dialect.try_assemble(block);
  if (!object) return false;
  const ElfFile made(*object);
  const ElfSection* section = made.find_section(".note");
  return section != nullptr && section->contents == note;
}

void annotate_metadata(Listing& listing, ElfPlace place, ByteView note, ByteView packed) {
  const std::optional<std::string> yaml = to_yaml(packed);
  // The directive writes to this section, wherever it stands.
  if (yaml && listing.file.find_section(".note") == &listing.file.sections[place.section] &&
      !listing.symbols.splits(place, note.size())) {
    std::string block = fmt::format("\t.amdgpu_metadata\n{}\t.end_amdgpu_metadata\n", *yaml);
    if (assembles_to(listing.dialect, block, note)) {
      listing.blocks[place] = {note.size(), std::move(block)};
      return;
    }
  }
  std::string& heading = listing.headings[place];
  heading += "; No .amdgpu_metadata block gives the bytes of this note.\n";
  if (!yaml) return;
  for (const std::string_view line : split(*yaml, '\n')) heading += fmt::format(";   {}\n", line);
}

}  // namespace

void annotate_notes(Listing& listing) {
  for (const ListedSection& listed : listing.sections.listed) {
    for (const ElfNote& note : metadata_notes(listing.file.sections[listed.index]))
      annotate_metadata(listing, {listed.index, note.offset}, note.whole, note.body);
  }
}

}  // namespace wavehone::formats::disasm
