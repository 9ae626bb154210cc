#include "formats/open.h"

#include <algorithm>
#include <array>

#include "formats/archive.h"
#include "formats/assembly/assembly.h"
#include "formats/bundle/container.h"
#include "formats/bundle/stored_bundle.h"
#include "formats/coverage/unread_code.h"
#include "formats/disasm/listing.h"
#include "formats/elf/elf_file.h"
#include "formats/foreign.h"
#include "formats/mir/mir.h"
#include "formats/mir/yaml_reader.h"
#include "formats/object/code_object.h"
#include "formats/object/header.h"
#include "support/malloc_tuning.h"
#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

/// Why a container's member is passed over, if it is.
std::optional<std::string> reason_to_skip(const ElfFile& file) {
  try {
    target_of(file);
    return {};
  } catch (const Error& error) {
    if (isa::find_chip(processor_of(file)) != nullptr) return error.what();
    return fmt::format("{} is not supported", processor_of(file));
  }
}

template <typename Work>
auto with_file_name(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (Error& error) {
    error.name_file(name);
    throw;
  }
}

/// An open member takes about twenty times its size in memory. Large members are opened one at a
/// time, and the threads share the member's functions.
constexpr std::size_t max_open_bytes = 12 << 20;

/// How many of the first `waiting` members may be open together.
std::size_t open_at_once(std::span<const Member> members, std::span<const std::size_t> waiting) {
  std::size_t bytes = 0;
  for (std::size_t count = 0; count < waiting.size(); ++count) {
    bytes += members[waiting[count]].bytes.size();
    if (count > 0 && bytes > max_open_bytes) return count;
  }
  return waiting.size();
}

class ContainerEditor {
 public:
  ContainerEditor(std::string name, const InputOptions& options, const DocumentEditor& edit)
      : name_(std::move(name)),
        options_(options),
        edit_(edit),
        selected_(isa::TargetId::parse(options.cpu).processor) {}

  EditedFile run(ByteView bytes, const ByteSink& output) && {
    if (!selected_.empty()) isa::require_chip(selected_);
    is_archive(bytes) ? edit_archive(bytes, output) : edit_container(bytes, output);
    if (!selected_.empty() && !has_selected_) fail("it holds no code object for {}", selected_);
    if (!has_selected_) fail("no GPU code: it holds no AMDGPU code object");
    return {std::move(notes_), std::move(not_stored_), std::move(coverage_.unread)};
  }

  /// Visits the documents of any compiled file, without editing them.
  Coverage visit(ByteView bytes) && {
    if (is_code_object(bytes)) {
      edit_bundle(std::array{Member{"", bytes}});
      return std::move(coverage_);
    }
    if (has_bundles(bytes)) {
      file_size_ = bytes.size();
      visit_bundles(bytes, [&](const StoredBundle& stored) {
        start_bundle(stored);
        edit_bundle(members_of_bundle(stored));
      });
    }
    add_unread_outside_bundles(bytes);
    return std::move(coverage_);
  }

 private:
  void edit_container(ByteView bytes, const ByteSink& output) {
    file_size_ = bytes.size();
    EditedContainer edited =
        edit_members(bytes, std::bind_front(&ContainerEditor::edit_bundle, this), output,
                     std::bind_front(&ContainerEditor::start_bundle, this));
    add_unread_outside_bundles(bytes);
    for (Diagnostic& note : edited.notes) {
      note.location.file = name_;
      notes_.push_back(std::move(note));
    }
    for (const std::string& member : edited.not_stored) not_stored_.push_back(name_of(member));
  }

  void edit_archive(ByteView archive, const ByteSink& output) {
    const std::string archive_name = name_;
    MemberEdits edits;
    for (const ArchiveMember& member : members_of_archive(archive)) {
      if (!member.contents) fail("this is a thin archive, whose members are files; name those");
      name_ = fmt::format("{}[{}]", archive_name, member.name);
      edits.push_back(with_file_name(name_, [&] { return edit_archived(*member.contents); }));
    }
    const bool is_edited = std::ranges::any_of(edits, &std::optional<Bytes>::has_value);
    is_edited ? output(with_members_replaced(archive, edits)) : output(archive);
  }

  std::optional<Bytes> edit_archived(ByteView bytes) {
    file_size_ = 0;
    bundle_has_selected_ = false;
    if (is_code_object(bytes)) return std::move(edit_bundle(std::array{Member{"", bytes}}).front());
    if (is_archive(bytes)) {
      coverage_.unread.push_back({{name_}, "it is an archive inside an archive; extract it"});
      return {};
    }
    if (!is_compiled(bytes)) return {};
    if (!has_bundles(bytes)) {
      add_unread_outside_bundles(bytes);
      return {};
    }
    Bytes edited;
    edit_container(bytes, sink_into(edited));
    return edited == bytes ? std::nullopt : std::optional(std::move(edited));
  }

  [[nodiscard]] std::string name_of(std::string_view member) const {
    return member.empty() ? name_ : fmt::format("{}[{}]", name_, member);
  }

  /// The runtime falls back on generic code only if the bundle has none for the processor itself.
  [[nodiscard]] bool is_deselected(const std::string& processor) const {
    return !selected_.empty() && processor != selected_ &&
           (bundle_has_selected_ || !is_fallback_for(processor, selected_));
  }

  void add_unread(UnreadCode code) {
    if (is_deselected(code.processor)) {
      coverage_.deselected.insert(std::move(code.processor));
    } else {
      coverage_.unread.push_back({{name_of(code.member)}, std::move(code.reason)});
    }
  }

  void add_unread_outside_bundles(ByteView file) {
    bundle_has_selected_ = false;
    for (UnreadCode& code : unread_code_outside_bundles(file)) add_unread(std::move(code));
  }

  void start_bundle(const StoredBundle& stored) {
    bundle_ = stored.extent;
    bundle_has_selected_ =
        std::ranges::any_of(stored.bundle.entries, [&](const BundleEntry& entry) {
          return is_code_object(stored.bundle.contents_of(entry)) &&
                 isa::TargetId::parse(target_in(entry.identifier)).processor == selected_;
        });
    for (UnreadCode& code : unread_code_in(stored)) add_unread(std::move(code));
    if (!stored.gap_is_padding())
      coverage_.unread.push_back(
          {{name_of("after " + stored.name)}, "it is data that is no bundle"});
  }

  bool accepts(const Member& member) {
    const ElfFile file(member.bytes);
    const std::string processor = processor_of(file);
    if (is_deselected(processor)) {
      coverage_.deselected.insert(processor);
      return false;
    }
    has_selected_ = true;
    const std::optional<std::string> reason = reason_to_skip(file);
    if (!reason) return true;
    notes_.push_back({Severity::note, {name_of(member.name)}, "passed over: " + *reason});
    add_unread({member.name, processor, *reason});
    return false;
  }

  MemberEdits edit_bundle(std::span<const Member> members) {
    std::vector<std::size_t> accepted;
    for (std::size_t index = 0; index < members.size(); ++index) {
      const Member& member = members[index];
      if (with_file_name(name_of(member.name), [&] { return accepts(member); }))
        accepted.push_back(index);
    }
    InputOptions of_members = options_;
    of_members.cpu.clear();  // it has selected them, and a generic one has another name
    MemberEdits edits(members.size());
    for (std::span<const std::size_t> rest = accepted; !rest.empty();) {
      const std::size_t count = open_at_once(members, rest);
      const std::size_t first_number = coverage_.documents;
      parallel_for(count, [&](std::size_t rank) {
        const Member& member = members[rest[rank]];
        const std::string name = name_of(member.name);
        edits[rest[rank]] = with_file_name(name, [&] {
          return edit_(*open_code_object(name, Bytes(member.bytes), of_members),
                       first_number + rank);
        });
      });
      coverage_.documents += count;
      if (members[rest[0]].bytes.size() > max_open_bytes / 8) release_freed_memory();
      rest = rest.subspan(count);
      if (options_.progress && file_size_ != 0)
        options_.progress(bundle_.end() - bundle_.size * rest.size() / accepted.size(), file_size_);
    }
    return edits;
  }

  std::string name_;  ///< of the file, or of the archive's member that is being edited
  const InputOptions& options_;
  const DocumentEditor& edit_;
  std::string selected_;
  bool has_selected_ = false;
  bool bundle_has_selected_ = false;
  Coverage coverage_;
  Diagnostics notes_;
  std::vector<std::string> not_stored_;
  Extent bundle_;  ///< the current one, for progress reports
  std::uint64_t file_size_ = 0;
};

DocumentEditor as_editor(const DocumentVisitor& visit) {
  return [&visit](const Document& document, std::size_t number) {
    visit(document, number);
    return std::optional<Bytes>();
  };
}

}  // namespace

std::unique_ptr<Document> open_document(const std::string& name, ByteView bytes,
                                        const InputOptions& options) {
  if (ElfFile::recognises(bytes)) return open_code_object(name, Bytes(bytes), options);
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
    fail("this text is in UTF-32; save it as UTF-8");
  }
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    fail("this text is in UTF-16; save it as UTF-8");
  }
  if (contains(bytes, std::string_view("\0", 1))) {
    refuse_foreign_format(bytes);
    fail("not assembly, MIR, a code object, an offload bundle or a HIP fat binary");
  }
  if (mir::is_mir(bytes)) return open_mir(name, bytes, options);
  try {
    return open_assembly(name, Bytes(bytes), options);
  } catch (const Error&) {
    refuse_foreign_format(bytes);
    throw;
  }
}

Diagnostics visit_documents(const std::string& name, ByteView bytes, const InputOptions& options,
                            const DocumentVisitor& visit) {
  return edit_documents(name, bytes, options, as_editor(visit), [](ByteView /*piece*/) {}).notes;
}

Coverage visit_compiled_file(const std::string& name, ByteView bytes, const InputOptions& options,
                             const DocumentVisitor& visit) {
  const DocumentEditor edit = as_editor(visit);
  return with_file_name(name, [&] { return ContainerEditor(name, options, edit).visit(bytes); });
}

EditedFile edit_documents(const std::string& name, ByteView bytes, const InputOptions& options,
                          const DocumentEditor& edit, const ByteSink& output) {
  return with_file_name(name, [&] {
    if (is_container(bytes) || is_archive(bytes))
      return ContainerEditor(name, options, edit).run(bytes, output);
    const std::optional<Bytes> edited = edit(*open_document(name, bytes, options), 0);
    output(edited ? *edited : bytes);
    return EditedFile();
  });
}

std::string as_assembly(const Document& document) {
  const ByteView bytes = document.bytes();
  if (ElfFile::recognises(bytes)) return emit_assembly(ElfFile(bytes), document.module());
  if (mir::is_mir(bytes)) fail("--emit=asm takes a code object; llc turns MIR into assembly");
  return std::string(bytes);
}

}  // namespace wavehone::formats
