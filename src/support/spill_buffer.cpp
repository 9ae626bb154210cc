#include "support/spill_buffer.h"

#include <cstdlib>
#include <fcntl.h>
#include <filesystem>

#include "support/files.h"

namespace wavehone {
namespace {

/// Negative if the folder takes no file. Not every file system has `O_TMPFILE`.
int open_anonymous(const std::filesystem::path& folder) {
  const int anonymous = open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
  if (anonymous >= 0) return anonymous;
  std::string name = folder / ".wavehone-XXXXXX";
  const int named = mkostemp(name.data(), O_CLOEXEC);
  if (named >= 0) unlink(name.c_str());
  return named;
}

}  // namespace

void SpillBuffer::append(ByteView piece) {
  constexpr std::size_t max_held = 16U << 20U;
  if (tail_.size() + piece.size() <= max_held) {
    tail_ += piece;
    return;
  }
  if (!overflow_) overflow_.emplace(open_anonymous(scratch_folder_for(path_)));
  if (overflow_->get() < 0) fail_on(path_, "write");
  write_all(overflow_->get(), tail_, path_);
  write_all(overflow_->get(), piece, path_);
  tail_.clear();
}

void SpillBuffer::replay(const ByteSink& sink) const {
  if (overflow_) {
    if (lseek(overflow_->get(), 0, SEEK_SET) != 0) fail_on(path_, "write");
    read_all(overflow_->get(), path_, sink);
  }
  sink(tail_);
}

}  // namespace wavehone
