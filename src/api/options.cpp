#include "api/options.h"

#include "driver/tuning_options.h"

using wavehone::api::change;
using wavehone::api::text_at;

namespace {

void tune(wavehone_options* options, const wavehone::driver::TuningOption& option, uint32_t value) {
  change(options, [&] { option.set(options->optimise.tuning, value); });
}

}  // namespace

wavehone_options* wavehone_options_create() { return wavehone::api::create<wavehone_options>(); }

void wavehone_options_destroy(wavehone_options* options) { delete options; }

void wavehone_options_set_cpu(wavehone_options* options, const char* cpu) {
  change(options, [&] { options->optimise.input.cpu = text_at(cpu, "the processor"); });
}

void wavehone_options_set_features(wavehone_options* options, const char* features) {
  change(options,
         [&] { options->optimise.input.features = text_at(features, "the list of features"); });
}

void wavehone_options_set_passes(wavehone_options* options, const char* passes) {
  change(options, [&] { options->optimise.passes = text_at(passes, "the list of passes"); });
}

void wavehone_options_set_flag(wavehone_options* options, wavehone_flag flag, bool on) {
  change(options, [&] {
    switch (flag) {
      case WAVEHONE_EMIT_ASSEMBLY: options->optimise.emit_assembly = on; return;
      case WAVEHONE_TRIM_NOPS: options->optimise.trims_nops = on; return;
      case WAVEHONE_EXPAND: options->optimise.expands = on; return;
      case WAVEHONE_NO_VERIFY: options->optimise.verifies = !on; return;
      case WAVEHONE_REMARKS: options->optimise.lists_remarks = on; return;
      case WAVEHONE_DIFF: options->optimise.makes_diff = on; return;
      case WAVEHONE_STRICT: options->is_strict = on; return;
      case WAVEHONE_ALLOW_UNREAD: options->allows_unread = on; return;
      case WAVEHONE_LISTING: options->has_listing = on; return;
      case WAVEHONE_HTML: options->makes_page = on; return;
      case WAVEHONE_PEDANTIC: options->selection.is_pedantic = on; return;
      case WAVEHONE_ERRORS_ONLY: options->selection.errors_only = on; return;
    }
    wavehone::fail("wavehone {} has no flag {}", wavehone_version(), static_cast<int>(flag));
  });
}

void wavehone_options_add_include_folder(wavehone_options* options, const char* path) {
  change(options, [&] {
    options->optimise.input.include_folders.push_back(text_at(path, "an include folder"));
  });
}

void wavehone_options_define_symbol(wavehone_options* options, const char* name, int64_t value) {
  change(options, [&] {
    std::string symbol = text_at(name, "a symbol's name");
    if (symbol.empty()) wavehone::fail("a symbol's name is empty");
    options->optimise.input.symbols.emplace_back(std::move(symbol), value);
  });
}

void wavehone_options_allow_rule(wavehone_options* options, const char* rule) {
  change(options, [&] { options->allowed_rules.push_back(text_at(rule, "a rule's name")); });
}

void wavehone_options_set_dynamic_lds(wavehone_options* options, uint32_t bytes) {
  tune(options, wavehone::driver::lds_option, bytes);
}

void wavehone_options_set_block(wavehone_options* options, uint32_t threads) {
  tune(options, wavehone::driver::block_option, threads);
}

void wavehone_options_set_max_occupancy(wavehone_options* options, uint32_t waves) {
  tune(options, wavehone::driver::max_occupancy_option, waves);
}

void wavehone_options_set_effort(wavehone_options* options, uint32_t effort) {
  tune(options, wavehone::driver::effort_option, effort);
}

void wavehone_options_set_kernel(wavehone_options* options, const char* name) {
  change(options, [&] { options->analyze.kernel = text_at(name, "the kernel's name"); });
}

void wavehone_options_set_waves(wavehone_options* options, uint32_t waves) {
  change(options, [&] { options->analyze.launch.waves = waves; });
}

void wavehone_options_set_memory_latency(wavehone_options* options, uint32_t cycles) {
  change(options, [&] { options->analyze.launch.memory_latency = cycles; });
}

void wavehone_options_add_profile(wavehone_options* options, const char* json) {
  change(options, [&] { options->profiles.push_back(text_at(json, "a profile")); });
}
