#include "formats/archive.h"

#include <llvm/Object/Archive.h>
#include <llvm/Support/Error.h>

namespace wavehone::formats {
namespace {

void require_success(llvm::Error error) {
  if (error) fail("{}", llvm::toString(std::move(error)));
}

template <typename T>
T value_of(llvm::Expected<T> expected) {
  require_success(expected.takeError());
  return std::move(*expected);
}

}  // namespace

bool is_archive(ByteView file) {
  return file.starts_with(llvm::object::ArchiveMagic) ||
         file.starts_with(llvm::object::ThinArchiveMagic);
}

std::vector<ArchiveMember> members_of_archive(ByteView archive) {
  const auto reader = value_of(llvm::object::Archive::create({archive, ""}));
  std::vector<llvm::object::Archive::Child> children;
  llvm::Error error = llvm::Error::success();
  for (const auto& child : reader->children(error)) children.push_back(child);
  require_success(std::move(error));

  std::vector<ArchiveMember> members;
  for (const auto& child : children) {
    ArchiveMember& member = members.emplace_back(value_of(child.getName()).str());
    if (!reader->isThin()) member.contents = value_of(child.getBuffer());
  }
  return members;
}

}  // namespace wavehone::formats
