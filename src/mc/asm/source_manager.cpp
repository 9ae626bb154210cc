#include "mc/asm/source_manager.h"

#include <cstring>
#include <functional>

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/VirtualFileSystem.h>

#include "mc/asm/preprocessor.h"
#include "support/text.h"

namespace wavehone::mc {
namespace {

using Kind = SourceBuffer::Kind;

constexpr std::size_t max_messages = 20;

Location location_of(const llvm::SMDiagnostic& message) {
  constexpr std::size_t max_excerpt = 160;
  if (message.getLineNo() <= 0) return {};
  return {.file = message.getFilename().str(),
          .line = static_cast<unsigned>(message.getLineNo()),
          .column = static_cast<unsigned>(message.getColumnNo() + 1),
          .excerpt = std::string(trim(message.getLineContents()).substr(0, max_excerpt))};
}

bool holds(const llvm::MemoryBuffer& buffer, llvm::SMLoc place) {
  return !std::less()(place.getPointer(), buffer.getBufferStart()) &&
         !std::less()(buffer.getBufferEnd(), place.getPointer());
}

void require_readable(const llvm::MemoryBuffer& included) {
  const std::string name = included.getBufferIdentifier().str();
  const llvm::StringRef start = included.getBuffer().take_front(2);
  if (llvm::hasUTF16ByteOrderMark({start.data(), start.size()}) || start.contains('\0'))
    throw Error({name}, "this included file is binary or in UTF-16; save it as UTF-8");
  require_preprocessed(name, included.getBuffer());
}

}  // namespace

/// Looks at a file before `.include` or `.incbin` reads it: a device or a pipe may never end.
class SourceManager::Files : public llvm::vfs::ProxyFileSystem {
 public:
  explicit Files(const SourceManager& sources)
      : ProxyFileSystem(llvm::vfs::createPhysicalFileSystem()), sources_(sources) {}

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(
      const llvm::Twine& path) override {
    if (const auto found = status(path); found && !found->isDirectory()) {
      if (!found->isRegularFile()) {
        throw Error(sources_.locate(sources_.statement_),
                    fmt::format("'{}' is not a regular file", path.str()));
      }
      sources_.require(limits::included_size, found->getSize());
    }
    return ProxyFileSystem::openFileForRead(path);
  }

 private:
  const SourceManager& sources_;
};

SourceManager::SourceManager(const std::string& name, std::string_view text,
                             const AssemblerOptions& options)
    : manager(llvm::makeIntrusiveRefCnt<Files>(*this)) {
  if (text.size() > limits::source_size.max) limits::source_size.refuse({name});
  manager.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, name), {});
  manager.setIncludeDirs(options.include_folders);
  manager.setDiagHandler([](const llvm::SMDiagnostic& message,
                            void* self) { static_cast<SourceManager*>(self)->receive(message); },
                         this);
  const llvm::MemoryBuffer* input = manager.getMemoryBuffer(manager.getMainFileID());
  opened_.push_back({.memory = input, .index = 0});
  by_address_[input->getBufferStart()] = 0;
  buffers.push_back({Kind::input, name, std::string(text)});
}

void SourceManager::start_statement(llvm::SMLoc start) {
  if (errors.size() >= max_messages) throw Error(errors);
  follow_new_buffers();
  statement_ = start;
  current_ = find(start).value_or(0);
  if (opened_[current_].is_repeated) count_expanded(1, 0);
}

void SourceManager::enter_conditional() {
  require(limits::conditional_depth, ++opened_[current_].conditional_depth);
}

void SourceManager::leave_conditional() {
  if (unsigned& depth = opened_[current_].conditional_depth; depth != 0) --depth;
}

void SourceManager::count_expanded(std::uint64_t statements, std::uint64_t bytes) {
  expanded_statements_ = llvm::SaturatingAdd(expanded_statements_, statements);
  expanded_bytes_ = llvm::SaturatingAdd(expanded_bytes_, bytes);
  require(limits::expanded_statements, expanded_statements_);
  require(limits::expanded_size, expanded_bytes_);
}

llvm::StringRef SourceManager::text_from(llvm::SMLoc place) {
  follow_new_buffers();
  const std::optional<std::size_t> found = find(place);
  if (!found) return "";
  const llvm::StringRef text = opened_[*found].memory->getBuffer();
  return text.substr(static_cast<std::size_t>(place.getPointer() - text.data()));
}

SourcePosition SourceManager::position_of(llvm::SMLoc place) {
  follow_new_buffers();
  const std::optional<std::size_t> found = find(place);
  if (!found) return {};
  OpenBuffer& buffer = opened_[*found];
  const llvm::StringRef text = buffer.memory->getBuffer();
  if (!buffer.index) {
    const SourcePosition parent = position_of(buffer.parent);
    buffer.index = static_cast<std::uint32_t>(buffers.size());
    buffers.push_back(
        {buffer.kind, buffer.memory->getBufferIdentifier().str(), text.str(), parent});
  }
  return {*buffer.index, static_cast<std::uint32_t>(place.getPointer() - text.data())};
}

void SourceManager::receive(const llvm::SMDiagnostic& message) {
  const bool is_note = message.getKind() == llvm::SourceMgr::DK_Note;
  if (!is_note) {
    is_reporting_ = message.getKind() == llvm::SourceMgr::DK_Error && errors.size() < max_messages;
  }
  if (!is_reporting_) return;
  errors.push_back({is_note ? Severity::note : Severity::error, location_of(message),
                    message.getMessage().str()});
}

void SourceManager::follow_new_buffers() {
  while (opened_.size() < manager.getNumBuffers()) {
    const auto id = static_cast<unsigned>(opened_.size() + 1);
    OpenBuffer buffer = opened_[current_];
    buffer.memory = manager.getMemoryBuffer(id);
    buffer.index.reset();
    if (const llvm::SMLoc include = manager.getParentIncludeLoc(id); include.isValid()) {
      buffer.kind = Kind::include;
      buffer.parent = include;
      buffer.is_repeated = !included_.insert(buffer.memory->getBufferIdentifier()).second;
      require(limits::include_depth, ++buffer.include_depth);
      require(limits::inclusions, ++inclusions_);
      const llvm::StringRef directive(statement_.getPointer(),
                                      std::strcspn(statement_.getPointer(), " \t\""));
      if (!buffer.is_repeated && !directive.equals_insensitive(".incbin"))
        require_readable(*buffer.memory);
    } else {
      buffer.kind = Kind::expansion;
      buffer.parent = statement_;
      buffer.is_repeated = true;
      require(limits::expansion_depth, ++buffer.expansion_depth);
    }
    if (buffer.is_repeated) count_expanded(0, buffer.memory->getBufferSize());
    by_address_[buffer.memory->getBufferStart()] = opened_.size();
    opened_.push_back(buffer);
  }
}

std::optional<std::size_t> SourceManager::find(llvm::SMLoc place) const {
  if (holds(*opened_[current_].memory, place)) return current_;
  const auto after = by_address_.upper_bound(place.getPointer());
  if (after == by_address_.begin()) return {};
  const std::size_t found = std::prev(after)->second;
  return holds(*opened_[found].memory, place) ? std::optional(found) : std::nullopt;
}

Location SourceManager::locate(llvm::SMLoc place) const {
  for (auto found = find(place); found; found = find(place)) {
    if (opened_[*found].kind != Kind::expansion) {
      return location_of(manager.GetMessage(place, llvm::SourceMgr::DK_Error, ""));
    }
    place = opened_[*found].parent;
  }
  return {};
}

}  // namespace wavehone::mc
