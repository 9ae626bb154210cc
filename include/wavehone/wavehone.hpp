// wavehone's C++17 API: plain values over the C API, whose header says what each field means.
//
// SPDX-License-Identifier: Apache-2.0
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "wavehone.h"

namespace wavehone {
// A new layout of these types gets a new name, so that programs may mix versions of this file.
inline namespace v4 {

/// A program's bytes, which are borrowed, and its name in messages.
struct Input {
  std::string_view bytes;
  std::string name = "<input>";
};

struct Options {
  std::string cpu{};
  std::string features{};
  std::vector<std::string> include_folders{};
  std::vector<std::pair<std::string, std::int64_t>> symbols{};
  std::optional<std::string> passes{};
  std::vector<std::string> allowed_rules{};
  bool emit_assembly = false;
  bool trim_nops = false;
  bool verify = true;
  bool remarks = false;
  bool diff = false;
  bool strict = false;
  bool allow_unread = false;
  std::optional<std::uint32_t> dynamic_lds{};
  std::optional<std::uint32_t> block{};
  std::optional<std::uint32_t> max_occupancy{};
  std::optional<std::uint32_t> effort{};
  bool pedantic = false;
  bool errors_only = false;
  bool expand = false;
};

/// One argument of a kernel. A buffer is any contiguous container, and is borrowed.
class Argument {
 public:
  template <typename Buffer>
  static Argument input(const Buffer& buffer) {
    return Argument([&buffer](wavehone_launch* launch) {
      wavehone_launch_add_input(launch, std::data(buffer), bytes_in(buffer));
    });
  }
  template <typename Buffer>
  static Argument input(const Buffer&& temporary) = delete;

  template <typename Buffer>
  static Argument inout(Buffer& buffer) {
    return Argument([&buffer](wavehone_launch* launch) {
      wavehone_launch_add_inout(launch, std::data(buffer), bytes_in(buffer));
      mark_floats(launch, std::data(buffer));
    });
  }

  /// No argument, but a buffer that pointers lead to. The kernel may write it unless it is const.
  template <typename Buffer>
  static Argument memory(Buffer& buffer, const std::string& label = "memory") {
    return Argument([&buffer, label](wavehone_launch* launch) {
      using Element = std::remove_pointer_t<decltype(std::data(buffer))>;
      auto* data = const_cast<std::remove_const_t<Element>*>(std::data(buffer));
      wavehone_launch_add_memory(launch, label.c_str(), data, bytes_in(buffer),
                                 !std::is_const_v<Element>);
      mark_floats(launch, data);
    });
  }

  /// An address in any buffer or memory of the launch.
  static Argument pointer(const void* address) {
    return Argument(
        [address](wavehone_launch* launch) { wavehone_launch_add_pointer(launch, address); });
  }

  template <typename Value>
  static Argument value(Value number) {
    static_assert(std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>);
    return Argument([number](wavehone_launch* launch) {
      wavehone_launch_add_value(launch, &number, sizeof number);
    });
  }

  static Argument null() { return Argument(wavehone_launch_add_null); }

  static Argument lds(std::uint32_t bytes) {
    return Argument([bytes](wavehone_launch* launch) { wavehone_launch_add_lds(launch, bytes); });
  }

  [[nodiscard]] Argument named(const std::string& name) const {
    return then(
        [name](wavehone_launch* launch) { wavehone_launch_mark_name(launch, name.c_str()); });
  }

  /// This struct or buffer holds `count` consecutive pointers, from byte `offset`.
  [[nodiscard]] Argument with_pointers(std::size_t offset, std::size_t count = 1) const {
    return then([offset, count](wavehone_launch* launch) {
      for (std::size_t index = 0; index < count; ++index)
        wavehone_launch_mark_pointer(launch, offset + index * sizeof(void*));
    });
  }

  /// For a tolerance on 16-bit floats. Buffers of `float` and `double` need no mark.
  [[nodiscard]] Argument with_floats(wavehone_float_type type) const {
    return then([type](wavehone_launch* launch) { wavehone_launch_mark_floats(launch, type); });
  }

  void add_to(wavehone_launch* launch) const { add_(launch); }

 private:
  explicit Argument(std::function<void(wavehone_launch*)> add) : add_(std::move(add)) {}

  [[nodiscard]] Argument then(const std::function<void(wavehone_launch*)>& mark) const {
    return Argument([add = add_, mark](wavehone_launch* launch) {
      add(launch);
      mark(launch);
    });
  }

  template <typename Element>
  static void mark_floats(wavehone_launch* launch, const Element* /*data*/) {
    if (std::is_same_v<Element, float>) wavehone_launch_mark_floats(launch, WAVEHONE_F32);
    if (std::is_same_v<Element, double>) wavehone_launch_mark_floats(launch, WAVEHONE_F64);
  }

  template <typename Buffer>
  static std::size_t bytes_in(const Buffer& buffer) {
    static_assert(std::is_trivially_copyable_v<std::remove_pointer_t<decltype(std::data(buffer))>>);
    return std::size(buffer) * sizeof *std::data(buffer);
  }

  std::function<void(wavehone_launch*)> add_;
};

struct Extent {
  std::uint32_t x = 1;
  std::uint32_t y = 1;
  std::uint32_t z = 1;
};

struct Launch {
  Extent grid{};
  Extent block{};
  std::vector<Argument> arguments{};
  std::string kernel{};
  std::uint32_t dynamic_lds = 0;
  std::optional<std::uint64_t> max_steps{};
  std::vector<std::pair<std::uint32_t, std::uint32_t>>
      workgroups{};  ///< first and last of each range
  bool races = true;
  std::uint32_t threads = 1;
  bool profile = false;
};

struct Tolerance {
  double absolute = 0;
  double relative = 0;
};

/// What `analyze` should assume and report. The launch is in `Options`.
struct Analysis {
  std::string kernel{};
  std::optional<std::uint32_t> waves{};
  std::optional<std::uint32_t> memory_latency{};
  std::vector<std::string> profiles{};  ///< for each program, the `json` of a profiled run
  bool listing = false;
  bool html = false;  ///< puts the page in `Result::bytes`
};

struct Site {
  std::string mnemonic;
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::string place;
  std::string excerpt;
};

enum class Severity { warning = WAVEHONE_WARNING, error = WAVEHONE_ERROR };

struct Finding {
  std::string rule;
  Severity severity = Severity::error;
  std::string message;
  std::string remedy;
  std::string function;
  std::string target;
  std::string register_name;
  bool is_fixable = false;
  std::uint32_t wait_states_found = 0;
  std::uint32_t wait_states_needed = 0;
  Site consumer;
  std::optional<Site> producer;
};

struct Result {
  bool ok = false;  ///< false if the status is `WAVEHONE_FAILED`
  std::string bytes;
  std::vector<Finding> findings;
  std::string text;
  std::string json;
};

/// Bad input, or a bug in wavehone. A lack of memory is `std::bad_alloc`.
class Error : public std::runtime_error {
 public:
  Error(wavehone_status status, const char* text) : std::runtime_error(text), status_(status) {}
  [[nodiscard]] wavehone_status status() const noexcept { return status_; }

 private:
  wavehone_status status_;
};

namespace detail {

template <typename Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

template <typename Handle>
Owned<Handle> own(Handle* handle, void (*destroy)(Handle*)) {
  if (handle == nullptr) throw std::bad_alloc();
  return {handle, destroy};
}

inline Owned<wavehone_options> to_handle(const Options& options) {
  auto owned = own(wavehone_options_create(), wavehone_options_destroy);
  wavehone_options* handle = owned.get();
  wavehone_options_set_cpu(handle, options.cpu.c_str());
  wavehone_options_set_features(handle, options.features.c_str());
  for (const std::string& folder : options.include_folders)
    wavehone_options_add_include_folder(handle, folder.c_str());
  for (const auto& [name, value] : options.symbols)
    wavehone_options_define_symbol(handle, name.c_str(), value);
  if (options.passes) wavehone_options_set_passes(handle, options.passes->c_str());
  for (const std::string& rule : options.allowed_rules)
    wavehone_options_allow_rule(handle, rule.c_str());
  wavehone_options_set_flag(handle, WAVEHONE_EMIT_ASSEMBLY, options.emit_assembly);
  wavehone_options_set_flag(handle, WAVEHONE_TRIM_NOPS, options.trim_nops);
  wavehone_options_set_flag(handle, WAVEHONE_EXPAND, options.expand);
  wavehone_options_set_flag(handle, WAVEHONE_NO_VERIFY, !options.verify);
  wavehone_options_set_flag(handle, WAVEHONE_REMARKS, options.remarks);
  wavehone_options_set_flag(handle, WAVEHONE_DIFF, options.diff);
  wavehone_options_set_flag(handle, WAVEHONE_STRICT, options.strict);
  wavehone_options_set_flag(handle, WAVEHONE_ALLOW_UNREAD, options.allow_unread);
  wavehone_options_set_flag(handle, WAVEHONE_PEDANTIC, options.pedantic);
  wavehone_options_set_flag(handle, WAVEHONE_ERRORS_ONLY, options.errors_only);
  if (options.dynamic_lds) wavehone_options_set_dynamic_lds(handle, *options.dynamic_lds);
  if (options.block) wavehone_options_set_block(handle, *options.block);
  if (options.max_occupancy) wavehone_options_set_max_occupancy(handle, *options.max_occupancy);
  if (options.effort) wavehone_options_set_effort(handle, *options.effort);
  return owned;
}

inline Owned<wavehone_options> to_handle(const Analysis& analysis, const Options& options) {
  auto owned = to_handle(options);
  wavehone_options* handle = owned.get();
  wavehone_options_set_kernel(handle, analysis.kernel.c_str());
  if (analysis.waves) wavehone_options_set_waves(handle, *analysis.waves);
  if (analysis.memory_latency)
    wavehone_options_set_memory_latency(handle, *analysis.memory_latency);
  for (const std::string& json : analysis.profiles)
    wavehone_options_add_profile(handle, json.c_str());
  wavehone_options_set_flag(handle, WAVEHONE_LISTING, analysis.listing);
  wavehone_options_set_flag(handle, WAVEHONE_HTML, analysis.html);
  return owned;
}

inline Owned<wavehone_launch> to_handle(const Launch& launch) {
  auto owned = own(wavehone_launch_create(), wavehone_launch_destroy);
  wavehone_launch* handle = owned.get();
  wavehone_launch_set_grid(handle, launch.grid.x, launch.grid.y, launch.grid.z);
  wavehone_launch_set_block(handle, launch.block.x, launch.block.y, launch.block.z);
  wavehone_launch_set_kernel(handle, launch.kernel.c_str());
  wavehone_launch_set_dynamic_lds(handle, launch.dynamic_lds);
  if (launch.max_steps) wavehone_launch_set_max_steps(handle, *launch.max_steps);
  for (const auto& [first, last] : launch.workgroups)
    wavehone_launch_select_workgroups(handle, first, last);
  wavehone_launch_set_races(handle, launch.races);
  wavehone_launch_set_profile(handle, launch.profile);
  wavehone_launch_set_threads(handle, launch.threads);
  for (const Argument& argument : launch.arguments) argument.add_to(handle);
  return owned;
}

inline Site copy(const wavehone_site* site) {
  return {wavehone_site_mnemonic(site), wavehone_site_file(site),  wavehone_site_line(site),
          wavehone_site_column(site),   wavehone_site_place(site), wavehone_site_excerpt(site)};
}

inline Finding copy(const wavehone_finding* finding) {
  const wavehone_site* producer = wavehone_finding_producer(finding);
  return {wavehone_finding_rule(finding),
          static_cast<Severity>(wavehone_finding_severity(finding)),
          wavehone_finding_message(finding),
          wavehone_finding_remedy(finding),
          wavehone_finding_function(finding),
          wavehone_finding_target(finding),
          wavehone_finding_register(finding),
          wavehone_finding_is_fixable(finding),
          wavehone_finding_wait_states_found(finding),
          wavehone_finding_wait_states_needed(finding),
          copy(wavehone_finding_consumer(finding)),
          producer != nullptr ? std::optional(copy(producer)) : std::nullopt};
}

inline Result take(wavehone_result* handle) {
  const auto owned = own(handle, wavehone_result_destroy);
  const wavehone_status status = wavehone_result_status(handle);
  if (status == WAVEHONE_OUT_OF_MEMORY) throw std::bad_alloc();
  if (status != WAVEHONE_OK && status != WAVEHONE_FAILED)
    throw Error(status, wavehone_result_text(handle));
  Result result{
      status == WAVEHONE_OK,
      {static_cast<const char*>(wavehone_result_data(handle)), wavehone_result_size(handle)},
      {},
      wavehone_result_text(handle),
      wavehone_result_json(handle)};
  for (std::size_t index = 0; index < wavehone_result_finding_count(handle); ++index)
    result.findings.push_back(copy(wavehone_result_finding(handle, index)));
  return result;
}

inline Result call(decltype(wavehone_check)* job, const Input& input, const Options& options) {
  return take(
      job(input.name.c_str(), input.bytes.data(), input.bytes.size(), to_handle(options).get()));
}

}  // namespace detail

[[nodiscard]] inline std::string_view version() noexcept { return wavehone_version(); }

[[nodiscard]] inline Result optimize(const Input& input, const Options& options = {}) {
  return detail::call(wavehone_optimize, input, options);
}

[[nodiscard]] inline Result check(const Input& input, const Options& options = {}) {
  return detail::call(wavehone_check, input, options);
}

[[nodiscard]] inline Result fix(const Input& input, const Options& options = {}) {
  return detail::call(wavehone_fix, input, options);
}

[[nodiscard]] inline Result stats(const Input& input, const Options& options = {}) {
  return detail::call(wavehone_stats, input, options);
}

[[nodiscard]] inline Result analyze(const Input& input, const Analysis& analysis = {},
                                    const Options& options = {}) {
  return detail::take(wavehone_analyze(input.name.c_str(), input.bytes.data(), input.bytes.size(),
                                       detail::to_handle(analysis, options).get()));
}

[[nodiscard]] inline Result analyze_change(const Input& first, const Input& second,
                                           const Analysis& analysis = {},
                                           const Options& options = {}) {
  return detail::take(wavehone_analyze_change(
      first.name.c_str(), first.bytes.data(), first.bytes.size(), second.name.c_str(),
      second.bytes.data(), second.bytes.size(), detail::to_handle(analysis, options).get()));
}

[[nodiscard]] inline Result verify(const Input& first, const Input& second,
                                   const Options& options = {}) {
  return detail::take(wavehone_verify(first.name.c_str(), first.bytes.data(), first.bytes.size(),
                                      second.name.c_str(), second.bytes.data(), second.bytes.size(),
                                      detail::to_handle(options).get()));
}

[[nodiscard]] inline Result run(const Input& input, const Launch& launch,
                                const Options& options = {}) {
  return detail::take(wavehone_run(input.name.c_str(), input.bytes.data(), input.bytes.size(),
                                   detail::to_handle(launch).get(),
                                   detail::to_handle(options).get()));
}

[[nodiscard]] inline Result compare_runs(const Input& first, const Input& second,
                                         const Launch& launch,
                                         std::optional<Tolerance> tolerance = {},
                                         const Options& options = {}) {
  const auto handle = detail::to_handle(launch);
  if (tolerance)
    wavehone_launch_set_tolerance(handle.get(), tolerance->absolute, tolerance->relative);
  return detail::take(wavehone_compare_runs(
      first.name.c_str(), first.bytes.data(), first.bytes.size(), second.name.c_str(),
      second.bytes.data(), second.bytes.size(), handle.get(), detail::to_handle(options).get()));
}

}  // namespace v4
}  // namespace wavehone
