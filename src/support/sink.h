// Streaming of contents that may be too large to hold in memory.
#pragma once

#include <functional>

#include "support/bytes.h"

namespace wavehone {

/// Takes the next piece, which is valid during the call.
using ByteSink = std::function<void(ByteView)>;
/// Gives all of its pieces to a sink.
using ByteSource = std::function<void(const ByteSink&)>;

inline ByteSink sink_into(Bytes& bytes) {
  return [&bytes](ByteView piece) { bytes += piece; };
}

inline ByteSource source_of(ByteView bytes) {
  return [bytes](const ByteSink& sink) { sink(bytes); };
}

}  // namespace wavehone
