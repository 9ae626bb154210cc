#include "support/file_attributes.h"

#include <cerrno>
#include <functional>
#include <linux/limits.h>
#include <map>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "support/file_descriptor.h"
#include "support/text.h"

namespace wavehone {
namespace {

constexpr mode_t permission_bits = 07777;

/// The kernel derives these attributes from the contents, so the old values would be wrong.
constexpr std::string_view integrity_attributes = "security.ima security.evm";

using Attributes = std::map<std::string, Bytes>;

/// `list` and `get` are `listxattr` and `getxattr` for one file, which messages call `path`.
template <typename List, typename Get>
Attributes read_attributes(const std::string& path, const List& list, const Get& get) {
  Bytes names(XATTR_LIST_MAX, '\0');
  const ssize_t names_size = list(names.data(), names.size());
  if (names_size < 0 && errno == ENOTSUP) return {};
  if (names_size < 0) fail_on(path, "keep its extended attributes");
  names.resize(static_cast<std::size_t>(names_size));

  Attributes attributes;
  Bytes value(XATTR_SIZE_MAX, '\0');
  for (const std::string_view listed : split(names, '\0')) {
    if (has_word(integrity_attributes, listed)) continue;
    const std::string name(listed);
    const ssize_t size = get(name.c_str(), value.data(), value.size());
    if (size < 0) fail_on(path, "keep its attribute " + name);
    attributes[name] = value.substr(0, static_cast<std::size_t>(size));
  }
  return attributes;
}

void copy_extended_attributes(const std::string& path, int copy) {
  const Attributes wanted = read_attributes(path, std::bind_front(listxattr, path.c_str()),
                                            std::bind_front(getxattr, path.c_str()));
  // A new file inherits its folder's default access list, and gets a security label.
  const Attributes inherited =
      read_attributes(path, std::bind_front(flistxattr, copy), std::bind_front(fgetxattr, copy));
  for (const auto& [name, value] : inherited) {
    if (!wanted.contains(name) && fremovexattr(copy, name.c_str()) != 0)
      fail_on(path, "keep it free of the attribute " + name);
  }
  for (const auto& [name, value] : wanted) {
    const auto present = inherited.find(name);
    if (present != inherited.end() && present->second == value) continue;
    if (fsetxattr(copy, name.c_str(), value.data(), value.size(), 0) != 0)
      fail_on(path, "keep its attribute " + name);
  }
}

}  // namespace

void copy_attributes(const std::string& path, int copy) {
  struct stat old{};
  struct stat now{};
  if (stat(path.c_str(), &old) != 0 || fstat(copy, &now) != 0) fail_on(path, "write");

  // The owner goes first, so that a set-user-ID bit is never on another owner's file.
  if ((now.st_uid != old.st_uid || now.st_gid != old.st_gid) &&
      fchown(copy, old.st_uid, old.st_gid) != 0) {
    fail_on(path, "keep its owner and group");
  }
  copy_extended_attributes(path, copy);

  const mode_t mode = old.st_mode & permission_bits;
  if (fchmod(copy, mode) != 0 || fstat(copy, &now) != 0) fail_on(path, "keep its mode");
  // The kernel silently drops a set-group-ID bit for a user outside the group.
  if ((now.st_mode & permission_bits) != mode)
    throw Error({path}, fmt::format("cannot keep its mode, {:o}", mode));
}

}  // namespace wavehone
