// The contents of a file. The path "-" is the standard input.
#pragma once

#include <memory>
#include <string>

#include <llvm/Support/MemoryBuffer.h>

#include "support/bytes.h"

namespace wavehone {

/// A large file is memory-mapped, so that the system can evict its pages. A small file is copied,
/// so that concurrent changes to the file do no harm.
class InputFile {
 public:
  explicit InputFile(const std::string& path);

  [[nodiscard]] ByteView bytes() const {
    return mapping_ ? ByteView(mapping_->getBuffer()) : copy_;
  }

 private:
  Bytes copy_;
  std::unique_ptr<llvm::MemoryBuffer> mapping_;
};

inline Bytes read_file(const std::string& path) { return Bytes(InputFile(path).bytes()); }

}  // namespace wavehone
