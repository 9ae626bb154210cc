#include "support/input_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "support/file_descriptor.h"
#include "support/files.h"
#include "support/limits.h"

namespace wavehone {

InputFile::InputFile(const std::string& path) {
  constexpr std::size_t max_copied = 16U << 20U;
  const std::string name = display_name(path);
  const FileDescriptor file(path == "-" ? dup(STDIN_FILENO)
                                        : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (file.get() < 0 || fstat(file.get(), &status) != 0) fail_on(name, "read");

  const bool is_regular = S_ISREG(status.st_mode);
  const std::size_t size = is_regular ? static_cast<std::size_t>(status.st_size) : 0;
  if (size > max_copied && lseek(file.get(), 0, SEEK_CUR) == 0) {
    auto mapped =
        llvm::MemoryBuffer::getOpenFile(file.get(), name, size, /*RequiresNullTerminator=*/false);
    if (mapped) mapping_ = std::move(*mapped);
    if (mapping_) return;
  }
  // MemoryBuffer would read a pipe without a limit.
  copy_.reserve(size);
  read_all(file.get(), name, [&](ByteView piece) {
    if (!is_regular && copy_.size() + piece.size() > limits::stream_size.max)
      limits::stream_size.refuse({name});
    copy_ += piece;
  });
}

}  // namespace wavehone
