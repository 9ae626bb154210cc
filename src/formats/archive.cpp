#include "formats/archive.h"

#include <llvm/Object/Archive.h>
#include <llvm/Object/ArchiveWriter.h>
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

std::vector<llvm::object::Archive::Child> children_of(const llvm::object::Archive& archive) {
  std::vector<llvm::object::Archive::Child> children;
  llvm::Error error = llvm::Error::success();
  for (const auto& child : archive.children(error)) children.push_back(child);
  require_success(std::move(error));
  return children;
}

}  // namespace

bool is_archive(ByteView file) {
  return file.starts_with(llvm::object::ArchiveMagic) ||
         file.starts_with(llvm::object::ThinArchiveMagic);
}

std::vector<ArchiveMember> members_of_archive(ByteView archive) {
  const auto reader = value_of(llvm::object::Archive::create({archive, ""}));
  std::vector<ArchiveMember> members;
  for (const auto& child : children_of(*reader)) {
    ArchiveMember& member = members.emplace_back(value_of(child.getName()).str());
    if (!reader->isThin()) member.contents = value_of(child.getBuffer());
  }
  return members;
}

Bytes with_members_replaced(ByteView archive, std::span<const std::optional<Bytes>> edits) {
  const auto reader = value_of(llvm::object::Archive::create({archive, ""}));
  std::vector<llvm::NewArchiveMember> members;
  for (const auto& child : children_of(*reader)) {
    const std::optional<Bytes>& edit = edits[members.size()];
    llvm::NewArchiveMember& member = members.emplace_back(
        value_of(llvm::NewArchiveMember::getOldMember(child, /*Deterministic=*/false)));
    member.MemberName = value_of(child.getName());
    if (edit) member.Buf = llvm::MemoryBuffer::getMemBuffer(*edit, member.MemberName, false);
  }
  const auto symbols = reader->hasSymbolTable() ? llvm::SymtabWritingMode::NormalSymtab
                                                : llvm::SymtabWritingMode::NoSymtab;
  // `Deterministic` keeps the time out of the symbol table; the members have their own attributes.
  const auto written = value_of(llvm::writeArchiveToBuffer(members, symbols, reader->kind(),
                                                           /*Deterministic=*/true, /*Thin=*/false));
  return Bytes(written->getBuffer());
}

}  // namespace wavehone::formats
