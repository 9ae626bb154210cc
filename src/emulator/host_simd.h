// Function multiversioning: one loop, compiled for each level of the host's SIMD instructions.
//
// The `target_clones` attribute would do this too, but Clang refuses it on templates, and its
// resolvers run before ThreadSanitizer has started.
#pragma once

#include <cstdint>

namespace wavehone::emulator {

/// Each level includes the levels before it. Only x86-64 has more than the baseline.
enum class HostSimd : std::uint8_t { baseline, avx2, avx512 };

inline HostSimd best_host_simd() {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return HostSimd::baseline;
  const bool has_avx512 = __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  return has_avx512 ? HostSimd::avx512 : HostSimd::avx2;
#else
  return HostSimd::baseline;
#endif
}

/// `body` and its callees must be inlined, or they run as compiled for the baseline. A short loop
/// in `body` needs `#pragma GCC unroll 1`, or Clang unrolls it to scalar code before vectorising.
template <auto body>
class Multiversioned;

template <typename Result, typename... Arguments, Result (*body)(Arguments...)>
class Multiversioned<body> {
 public:
  using Function = Result (*)(Arguments...);

  static Function select([[maybe_unused]] HostSimd level) {
#ifdef __x86_64__
    if (level == HostSimd::avx512) return avx512;
    if (level == HostSimd::avx2) return avx2;
#endif
    return baseline;
  }

 private:
  [[gnu::flatten]] static Result baseline(Arguments... arguments) { return body(arguments...); }
#ifdef __x86_64__
  [[gnu::flatten, gnu::target("avx2,fma")]] static Result avx2(Arguments... arguments) {
    return body(arguments...);
  }
  [[gnu::flatten, gnu::target("avx2,fma,avx512f,avx512vl,avx512bw,avx512dq")]] static Result avx512(
      Arguments... arguments) {
    return body(arguments...);
  }
#endif
};

}  // namespace wavehone::emulator
