// The handle for what a job gives: plain data, which may leave its thread.
#pragma once

#include <string>
#include <vector>

#include "driver/check/findings.h"
#include "wavehone/wavehone.h"

struct wavehone_result {
  wavehone_status status = WAVEHONE_OK;
  std::string text;
  std::string json;
  wavehone::Bytes bytes;
  std::vector<wavehone::driver::Finding> findings;
};

namespace wavehone::api {

/// One result for all callers, which takes no memory to give and is never destroyed.
wavehone_result* out_of_memory() noexcept;

}  // namespace wavehone::api
