#include "api/result.h"

using wavehone::driver::Finding;
using wavehone::driver::Site;

namespace {

wavehone_result no_memory{
    WAVEHONE_OUT_OF_MEMORY, "error: out of memory\n",
    R"({"messages": [{"severity": "error", "message": "out of memory", "location": {"file": ""}}]})"};

// A null handle reads as an empty value.
const wavehone_result no_result{.status = WAVEHONE_BAD_INPUT};
const Finding no_finding{};

const wavehone_result& open(const wavehone_result* result) {
  return result != nullptr ? *result : no_result;
}

// The handles of a finding and of a site are the driver's own objects under another name.
const Finding& open(const wavehone_finding* finding) {
  return finding != nullptr ? *reinterpret_cast<const Finding*>(finding) : no_finding;
}

const Site& open(const wavehone_site* site) {
  return site != nullptr ? *reinterpret_cast<const Site*>(site) : no_finding.consumer;
}

const wavehone_site* handle_of(const Site& site) {
  return reinterpret_cast<const wavehone_site*>(&site);
}

wavehone::driver::WaitStates wait_states_of(const wavehone_finding* finding) {
  return open(finding).wait_states.value_or(wavehone::driver::WaitStates{});
}

}  // namespace

wavehone_result* wavehone::api::out_of_memory() noexcept { return &no_memory; }

void wavehone_result_destroy(wavehone_result* result) {
  if (result != &no_memory) delete result;
}

wavehone_status wavehone_result_status(const wavehone_result* result) {
  return open(result).status;
}

const void* wavehone_result_data(const wavehone_result* result) {
  return open(result).bytes.c_str();
}

size_t wavehone_result_size(const wavehone_result* result) { return open(result).bytes.size(); }

const char* wavehone_result_text(const wavehone_result* result) {
  return open(result).text.c_str();
}

const char* wavehone_result_json(const wavehone_result* result) {
  return open(result).json.c_str();
}

size_t wavehone_result_finding_count(const wavehone_result* result) {
  return open(result).findings.size();
}

const wavehone_finding* wavehone_result_finding(const wavehone_result* result, size_t index) {
  if (index >= open(result).findings.size()) return nullptr;
  return reinterpret_cast<const wavehone_finding*>(&result->findings[index]);
}

const char* wavehone_finding_rule(const wavehone_finding* finding) {
  return open(finding).rule.c_str();
}

wavehone_severity wavehone_finding_severity(const wavehone_finding* finding) {
  return open(finding).severity == wavehone::Severity::error ? WAVEHONE_ERROR : WAVEHONE_WARNING;
}

const char* wavehone_finding_message(const wavehone_finding* finding) {
  return open(finding).problem.c_str();
}

const char* wavehone_finding_remedy(const wavehone_finding* finding) {
  return open(finding).remedy.c_str();
}

const char* wavehone_finding_function(const wavehone_finding* finding) {
  return open(finding).function.c_str();
}

const char* wavehone_finding_target(const wavehone_finding* finding) {
  return open(finding).target.c_str();
}

const char* wavehone_finding_register(const wavehone_finding* finding) {
  return open(finding).shared.c_str();
}

bool wavehone_finding_is_fixable(const wavehone_finding* finding) {
  return open(finding).is_fixable;
}

uint32_t wavehone_finding_wait_states_found(const wavehone_finding* finding) {
  return wait_states_of(finding).found;
}

uint32_t wavehone_finding_wait_states_needed(const wavehone_finding* finding) {
  return wait_states_of(finding).needed;
}

const wavehone_site* wavehone_finding_consumer(const wavehone_finding* finding) {
  return finding != nullptr ? handle_of(open(finding).consumer) : nullptr;
}

const wavehone_site* wavehone_finding_producer(const wavehone_finding* finding) {
  const std::optional<Site>& producer = open(finding).producer;
  return producer ? handle_of(*producer) : nullptr;
}

const char* wavehone_site_mnemonic(const wavehone_site* site) {
  return open(site).mnemonic.c_str();
}

const char* wavehone_site_file(const wavehone_site* site) {
  return open(site).location.file.c_str();
}

uint32_t wavehone_site_line(const wavehone_site* site) { return open(site).location.line; }

uint32_t wavehone_site_column(const wavehone_site* site) { return open(site).location.column; }

const char* wavehone_site_place(const wavehone_site* site) {
  return open(site).location.place.c_str();
}

const char* wavehone_site_excerpt(const wavehone_site* site) {
  return open(site).location.excerpt.c_str();
}
