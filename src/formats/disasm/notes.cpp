// Writes the metadata note as YAML, where the assembler makes the same bytes of that.
#include <memory>
#include <optional>

#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/Support/raw_ostream.h>

#include "formats/disasm/annotations.h"
#include "formats/object/metadata.h"
#include "mc/crash_recovery.h"
#include "support/limits.h"
#include "support/text.h"

namespace wavehone::formats::listing {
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
    if (open.size() > limits::message_pack_depth.most) return false;
    while (!open.empty() && open.back().items_left == 0) open.pop_back();
  }
  return true;
}

std::optional<std::string> to_yaml(ByteView packed) {
  if (!is_plain(packed)) return {};
  llvm::msgpack::Document document;
  std::string yaml;
  llvm::raw_string_ostream stream(yaml);
  const auto fault = mc::run_guarded([&] {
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

void plan_metadata(Plan& plan, ElfPlace place, ByteView note, ByteView packed) {
  const std::optional<std::string> yaml = to_yaml(packed);
  // The directive writes to this section, wherever it stands.
  if (yaml && plan.file.find_section(".note") == &plan.file.sections[place.section] &&
      !plan.symbols.splits(place, note.size())) {
    std::string block = fmt::format("\t.amdgpu_metadata\n{}\t.end_amdgpu_metadata\n", *yaml);
    if (assembles_to(plan.dialect, block, note)) {
      plan.pieces[place] = {note.size(), std::move(block)};
      return;
    }
  }
  std::string& heading = plan.headings[place];
  heading += "; No .amdgpu_metadata block gives the bytes of this note.\n";
  if (!yaml) return;
  for (const std::string_view line : split(*yaml, '\n')) heading += fmt::format(";   {}\n", line);
}

}  // namespace

void plan_notes(Plan& plan) {
  for (const ListedSection& listed : plan.sections.listed) {
    for (const MetadataNote& note : metadata_notes(plan.file.sections[listed.index]))
      plan_metadata(plan, {listed.index, note.offset}, note.whole, note.packed);
  }
}

}  // namespace wavehone::formats::listing
