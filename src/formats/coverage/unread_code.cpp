#include "formats/coverage/unread_code.h"

#include <algorithm>
#include <array>
#include <map>

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/BinaryFormat/Magic.h>

#include "formats/bundle/container.h"
#include "formats/elf/elf_file.h"
#include "formats/object/header.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using llvm::file_magic;

/// Each generic target, and how the names of the processors that it covers begin.
constexpr std::array generic_targets =
    std::to_array<std::pair<std::string_view, std::string_view>>({
        {"gfx9-generic", "gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c"},
        {"gfx9-4-generic", "gfx942 gfx950"},
        {"gfx10-1-generic", "gfx101"},
        {"gfx10-3-generic", "gfx103"},
        {"gfx11-generic", "gfx110 gfx115"},
        {"gfx12-generic", "gfx120"},
    });

constexpr ByteView offload_binary_magic = "\x10\xff\x10\xad";

std::string reason_for_form_of(ByteView code) {
  const file_magic magic = llvm::identify_magic(code);
  if (magic == file_magic::bitcode) return "it is LLVM bitcode; check the linked program";
  if (magic == file_magic::spirv_object) return "it is SPIR-V, not machine code";
  if (is_code_object(code)) return "it is a code object outside .hip_fatbin; extract it";
  return "it is not a code object";
}

/// For a target triple, or the identifier of a bundle's entry, which holds one. The architecture
/// is `amdgcn`, from LLVM 23 on `amdgpu` and a version, or SPIR-V with the OS `amdhsa`.
bool names_amd_gpu(std::string_view triple) {
  return contains(triple, "amdgcn") || contains(triple, "amdgpu") || contains(triple, "amdhsa");
}

std::string processor_in(const std::string& target) {
  return target.starts_with("gfx") ? isa::TargetId::parse(target).processor : "";
}

std::string processor_of_object(ByteView code) try {
  return processor_of(ElfFile(code));
} catch (const Error&) {
  return {};
}

/// A module's symbol table has its triple and its sections' names as plain text.
bool is_bitcode_with_gpu_code(ByteView bitcode) {
  constexpr std::array signs = std::to_array<std::string_view>(
      {"amdgcn-", "-amd-amdhsa", "-amd-amdpal", ".hip_fatbin", ".llvm.offloading"});
  return std::ranges::any_of(signs, [&](std::string_view sign) { return contains(bitcode, sign); });
}

/// The start of an image in the format of clang's newer offload driver and of OpenMP.
struct OffloadHeader {
  std::uint32_t magic;
  std::uint32_t version;
  std::uint64_t size;
  std::uint64_t entry_offset;
};

struct OffloadEntry {
  std::uint64_t kinds_and_flags;
  std::uint64_t strings_offset;  ///< of pairs of offsets, to a key and to its value
  std::uint64_t string_count;
  Extent image;
};

class Finder {
 public:
  explicit Finder(ByteView file) : file_(file) {}

  std::vector<UnreadCode> find() && {
    if (file_.starts_with(offload_binary_magic)) {
      add_offload_images(file_);
      return std::move(found_);
    }
    std::vector<Extent> known;
    for (const ElfSection& section : host_sections()) {
      if (add_section(section)) known.push_back({section.file_offset, section.contents.size()});
    }
    std::ranges::sort(known);
    std::uint64_t start = 0;
    for (const Extent extent : known) {
      if (extent.offset > start) add_embedded({start, extent.offset - start});
      start = std::max(start, extent.end());
    }
    add_embedded({start, file_.size() - start});
    return std::move(found_);
  }

 private:
  /// Empty unless the file is valid ELF. Bytes outside the known sections are searched for code
  /// objects.
  [[nodiscard]] std::vector<ElfSection> host_sections() const try {
    return ElfFile::recognises(file_) ? ElfFile(file_).sections : std::vector<ElfSection>();
  } catch (const Error&) {
    return {};
  }

  /// Returns whether compilers keep GPU code in this section.
  bool add_section(const ElfSection& section) {
    if (section.contents.empty()) return false;
    if (section.name == fat_binary_section) {
      const std::size_t start = section.contents.find_first_not_of('\0');
      if (start != ByteView::npos && !starts_with_bundle(section.contents.substr(start)))
        found_.push_back({std::string(section.name), "", "it starts with data that is no bundle"});
      return true;
    }
    if (section.name.starts_with(bundle_magic)) {  // -fgpu-rdc
      const std::string target = target_in(section.name);
      if (names_amd_gpu(section.name))
        found_.push_back({target, processor_in(target), reason_for_form_of(section.contents)});
      return true;
    }
    if (section.name != ".llvm.offloading") return false;
    add_offload_images(section.contents);
    return true;
  }

  void add_offload_images(ByteView images) try {
    for (std::size_t start = 0; (start = images.find_first_not_of('\0', start)) != images.npos;) {
      const auto header = load<OffloadHeader>(images, start);
      if (!images.substr(start).starts_with(offload_binary_magic) || header.version != 1)
        fail("its header is of an unknown version");
      add_offload_image(slice(images, start, header.size), header.entry_offset);
      start += header.size;
    }
  } catch (const Error& error) {
    found_.push_back({"", "", fmt::format("an offload image is unreadable: {}", error.what())});
  }

  void add_offload_image(ByteView binary, std::uint64_t entry_offset) {
    const auto entry = load<OffloadEntry>(binary, entry_offset);
    const auto string_at = [&](std::uint64_t index) {
      const auto offset = load<std::uint64_t>(binary, entry.strings_offset + (index * 8));
      const ByteView rest = binary.substr(std::min<std::uint64_t>(offset, binary.size()));
      return rest.substr(0, rest.find('\0'));
    };
    std::map<std::string_view, std::string_view> strings;
    for (std::uint64_t pair = 0; pair < entry.string_count; ++pair)
      strings[string_at(2 * pair)] = string_at((2 * pair) + 1);
    if (!names_amd_gpu(strings["triple"])) return;
    const std::string target(strings["arch"]);
    found_.push_back({target, processor_in(target),
                      reason_for_form_of(slice(binary, entry.image.offset, entry.image.size))});
  }

  /// Programs also embed code objects as plain data, and other systems' files have no sections
  /// that we read. An uncompressed bundle is found by its code objects.
  void add_embedded(Extent extent) {
    const auto name_at = [](std::size_t offset) { return fmt::format("offset {:#x}", offset); };
    for_each_match(extent, "\177ELF\2\1\1", [&](std::size_t offset) {
      const ByteView code = file_.substr(offset);
      if (is_code_object(code))
        found_.push_back({name_at(offset), processor_of_object(code), reason_for_form_of(code)});
    });
    for_each_match(extent, compressed_bundle_magic, [&](std::size_t offset) {
      if (has_compressed_bundle_header(file_.substr(offset)))
        found_.push_back({name_at(offset), "", "it is a bundle outside .hip_fatbin; extract it"});
    });
  }

  template <typename Visit>
  void for_each_match(Extent extent, ByteView magic, const Visit& visit) const {
    const ByteView bytes = file_.substr(0, extent.end());
    for (std::size_t at = extent.offset; (at = bytes.find(magic, at)) != ByteView::npos; ++at)
      visit(at);
  }

  ByteView file_;
  std::vector<UnreadCode> found_;
};

}  // namespace

bool is_compiled(ByteView head) {
  constexpr std::array others = std::to_array<file_magic::Impl>(
      {file_magic::bitcode, file_magic::archive, file_magic::offload_binary,
       file_magic::macho_object, file_magic::macho_executable,
       file_magic::macho_dynamically_linked_shared_lib});
  // Programs, and objects for x86-64. LLVM would also take text in UTF-32 for a COFF object.
  const bool is_for_windows =
      (head.starts_with("MZ") && head.find('\0') != ByteView::npos) || head.starts_with("d\x86");
  return ElfFile::recognises(head) || starts_with_bundle(head) || is_for_windows ||
         std::ranges::count(others, file_magic::Impl{llvm::identify_magic(head)}) != 0;
}

bool is_bitcode(ByteView file) { return llvm::identify_magic(file) == file_magic::bitcode; }

std::vector<UnreadCode> unread_code_in(const StoredBundle& stored) {
  std::vector<UnreadCode> found;
  for (const BundleEntry& entry : stored.bundle.entries) {
    const ByteView code = stored.bundle.contents_of(entry);
    if (code.empty() || is_code_object(code) || !names_amd_gpu(entry.identifier)) continue;
    const std::string target = target_in(entry.identifier);
    found.push_back({fmt::format("{}, {}", stored.name, target), processor_in(target),
                     reason_for_form_of(code)});
  }
  return found;
}

std::vector<UnreadCode> unread_code_outside_bundles(ByteView file) {
  if (starts_with_bundle(file)) return {};
  if (!is_bitcode(file)) return Finder(file).find();
  if (!is_bitcode_with_gpu_code(file)) return {};
  return {{"", "", reason_for_form_of(file)}};
}

bool is_fallback_for(std::string_view processor, std::string_view chip) {
  for (const auto& [generic, covered] : generic_targets) {
    if (generic != processor) continue;
    return std::ranges::any_of(split(covered, ' '),
                               [&](std::string_view start) { return chip.starts_with(start); });
  }
  return processor.empty();
}

}  // namespace wavehone::formats
