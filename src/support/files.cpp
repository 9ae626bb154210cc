#include "support/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <linux/magic.h>
#include <list>
#include <optional>
#include <random>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <system_error>
#include <unistd.h>

#include "support/file_attributes.h"
#include "support/file_descriptor.h"
#include "support/text.h"

namespace wavehone {
namespace {

namespace fs = std::filesystem;

void write_contents(int descriptor, const OutputFile& file, const std::string& name) {
  if (descriptor < 0) fail_on(name, "write");
  file.contents([&](ByteView piece) { write_all(descriptor, piece, name); });
}

fs::path folder_of(const fs::path& path) { return path.parent_path() / "."; }

/// Whether `path` is a link such as /proc/self/fd/1, which stands for an open file, not for a name.
bool is_descriptor_link(const fs::path& path) {
  std::error_code error;
  struct statfs system{};
  return fs::is_symlink(path, error) && statfs(folder_of(path).c_str(), &system) == 0 &&
         system.f_type == PROC_SUPER_MAGIC;
}

/// Resolves symbolic links, but not a descriptor link.
fs::path follow_links(fs::path path) {
  constexpr int max_chain = 40;
  std::error_code error;
  for (int link = 0; link < max_chain; ++link) {
    if (!fs::is_symlink(path, error) || is_descriptor_link(path)) break;
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

/// The descriptor that `path` names, if this process was started with it.
std::optional<int> inherited_descriptor(const std::string& path) {
  if (path == "-") return STDOUT_FILENO;
  const fs::path link = follow_links(path);
  std::error_code error;
  if (!fs::equivalent(folder_of(link), "/proc/self/fd", error) &&
      !fs::equivalent(folder_of(link), "/proc/thread-self/fd", error)) {
    return {};
  }
  const int number = static_cast<int>(parse_integer(link.filename().string()).value_or(-1));
  // Our own descriptors are close-on-exec, so a descriptor without that flag is inherited.
  if (fcntl(number, F_GETFD) != 0) throw Error({path}, "cannot write: the descriptor is not open");
  return number;
}

/// Blocks the signals that end a process, so that a temporary file can be removed first. No handler
/// is installed, because the process may be a library's host.
class BlockedSignals {
 public:
  BlockedSignals() {
    sigset_t held{};
    sigemptyset(&held);
    for (const int number : numbers) sigaddset(&held, number);
    pthread_sigmask(SIG_BLOCK, &held, &earlier_);
  }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &earlier_, nullptr); }

  /// Whether a pending signal will take effect when the signals are unblocked.
  [[nodiscard]] bool has_interrupt() const {
    sigset_t pending{};
    sigpending(&pending);
    return std::ranges::any_of(numbers, [&](int number) {
      struct sigaction action{};
      return sigismember(&pending, number) == 1 && sigismember(&earlier_, number) == 0 &&
             sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN;
    });
  }

 private:
  static constexpr std::array numbers{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};
  sigset_t earlier_{};
};

/// A temporary file in the destination's folder, which is renamed over the destination.
class TempFile {
 public:
  explicit TempFile(const OutputFile& file) : file_(file), destination_(follow_links(file.path)) {}
  TempFile(const TempFile&) = delete;
  TempFile& operator=(const TempFile&) = delete;
  ~TempFile() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
  }

  void store() {
    struct stat old{};
    const bool exists = stat(file_.path.c_str(), &old) == 0;
    if (exists ? access(file_.path.c_str(), W_OK) != 0 : errno != ENOENT) fail();
    // Renaming would leave the other names with the old contents. Overwriting could be cut short,
    // and would change the copy in a package manager's or a compiler's cache.
    if (exists && old.st_nlink > 1) {
      throw Error({file_.path},
                  fmt::format("cannot replace a file that has {} hard links; write to a new file",
                              old.st_nlink));
    }
    const FileDescriptor temp_file(create(exists ? 0600 : permissions_of_new_file()));
    write_contents(temp_file.get(), file_, file_.path);
    if (exists) copy_attributes(file_.path, temp_file.get());
    if (fsync(temp_file.get()) != 0) fail();
  }

  void replace_file() {
    if (rename(temporary_.c_str(), destination_.c_str()) != 0) fail();
    temporary_.clear();
  }

 private:
  [[noreturn]] void fail() const { fail_on(file_.path, "write"); }

  [[nodiscard]] mode_t permissions_of_new_file() const {
    struct stat like{};
    return stat(file_.like.c_str(), &like) == 0 && (like.st_mode & S_IXUSR) != 0 ? 0777 : 0666;
  }

  /// Unlike `mkstemp` this applies the umask, which no thread can read without changing it.
  int create(mode_t mode) {
    std::random_device random;
    for (;;) {
      fs::path name = destination_.parent_path() / fmt::format(".wavehone-{:08x}", random());
      const int number = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
      if (number < 0 && errno == EEXIST) continue;
      if (number < 0) fail();
      temporary_ = std::move(name);
      return number;
    }
  }

  const OutputFile& file_;
  fs::path destination_;
  fs::path temporary_;
};

/// A descriptor is written as it is, since opening its file again would lose the shell's position.
void write_stream(const OutputFile& file) {
  if (const std::optional<int> inherited = inherited_descriptor(file.path)) {
    write_contents(*inherited, file, file.path == "-" ? "<stdout>" : file.path);
    return;
  }
  const int append = is_descriptor_link(follow_links(file.path)) ? O_APPEND : 0;
  const FileDescriptor stream(open(file.path.c_str(), O_WRONLY | O_CLOEXEC | append));
  write_contents(stream.get(), file, file.path);
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

bool is_stream(const std::string& path) {
  struct stat status{};
  return path == "-" || is_descriptor_link(follow_links(path)) ||
         (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode));
}

bool is_standard_output(const std::string& path) {
  return inherited_descriptor(path) == STDOUT_FILENO;
}

std::string scratch_folder_for(const std::string& path) {
  if (!is_stream(path)) return folder_of(follow_links(path));
  std::error_code error;
  const fs::path temporary = fs::temp_directory_path(error);
  return error ? "/tmp" : temporary;
}

void require_replaceable(const std::string& path) {
  if (is_stream(path)) throw Error({path}, "cannot replace a device, a pipe or a descriptor");
  const OutputFile empty{path, source_of("")};
  const BlockedSignals signals;
  TempFile(empty).store();
}

void write_file(const std::string& path, ByteView contents, const std::string& like) {
  write_file(path, source_of(contents), like);
}

void write_file(const std::string& path, const ByteSource& contents, const std::string& like) {
  write_files(std::array{OutputFile{path, contents, like}});
}

void write_files(std::span<const OutputFile> files) {
  // Writing a stream may block indefinitely, so signals are blocked only afterwards.
  std::vector<const OutputFile*> regular;
  for (const OutputFile& file : files) {
    is_stream(file.path) ? write_stream(file) : regular.push_back(&file);
  }
  if (regular.empty()) return;

  const BlockedSignals signals;
  std::list<TempFile> temp_files;
  for (const OutputFile* file : regular) {
    temp_files.emplace_back(*file).store();
    if (signals.has_interrupt()) throw Error({file->path}, "cannot write: interrupted");
  }
  for (TempFile& temp_file : temp_files) temp_file.replace_file();
}

}  // namespace wavehone
