#include "driver/analyze/recorded_run.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>
#include <nlohmann/json.hpp>

#include "driver/analyze/code_names.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

// Unlike `ordered_json`, this type never copies a member, which would recurse on deep nesting.
using nlohmann::json;

[[noreturn]] void refuse(std::string_view reason) {
  fail("this is not a report of `wavehone run --profile --format=json`: {}", reason);
}

const json& member(const json& object, const char* key, json::value_t type, std::string_view kind) {
  const auto found = object.find(key);
  if (found == object.end()) refuse(fmt::format("it lacks \"{}\"", key));
  if (found->type() != type) refuse(fmt::format("\"{}\" is not {}", key, kind));
  return *found;
}

std::uint64_t count_in(const json& object, const char* key) {
  return member(object, key, json::value_t::number_unsigned, "a count");
}

std::string text_in(const json& object, const char* key) {
  return member(object, key, json::value_t::string, "a string");
}

std::string_view mnemonic_in(std::string_view text) { return text.substr(0, text.find(' ')); }

}  // namespace

RecordedRun::RecordedRun(std::string name, ByteView text) : name_(std::move(name)) {
  try {
    read(text);
  } catch (Error& error) {
    error.name_file(name_);
    throw;
  }
}

void RecordedRun::read(ByteView text) {
  const json report = json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (report.is_discarded()) refuse("it is not JSON");
  const json& profile = member(report, "profile", json::value_t::object, "an object");
  kernel_ = text_in(report, "kernel");
  processor_ = text_in(report, "target");
  wave_size_ = count_in(report, "wave_size");
  waves_ = count_in(report, "waves");
  if (waves_ == 0) refuse("no wave ran");
  for (const json& each : member(profile, "instructions", json::value_t::array, "a list")) {
    FunctionRecord& record = functions_[text_in(each, "function")];
    const std::uint64_t offset = count_in(each, "offset");
    if (offset > INT32_MAX) refuse("an \"offset\" is too large");
    record.texts[offset] = text_in(each, "text");
    record.profile[offset] = {.executions = count_in(each, "executions"),
                              .lds_cycles = count_in(each, "lds_cycles"),
                              .lds_conflicts = count_in(each, "lds_conflicts"),
                              .cache_lines = count_in(each, "cache_lines")};
    if (each.contains("taken")) record.taken[offset] = count_in(each, "taken");
  }
  if (!functions_.contains(kernel_)) refuse("it has no instruction of its kernel");
}

bool RecordedRun::has_kernel_in(const formats::Document& document) const {
  return std::ranges::count(document.module().functions, kernel_, &ir::Function::name) != 0;
}

std::optional<std::string> RecordedRun::difference_from(const formats::Document& document) const {
  if (document.object() == nullptr) return "MIR cannot be run";
  for (const ir::Function& function : document.module().functions) {
    const auto record = functions_.find(function.name);
    if (record == functions_.end()) continue;
    const isa::Target& target = function.target();
    if (target.chip->name != processor_ || target.wave_size != wave_size_) {
      return fmt::format("it ran on {} in wave{}, and the input is for {} in wave{}", processor_,
                         wave_size_, target.chip->name, target.wave_size);
    }
    std::map<std::uint32_t, const ir::Instruction*> code;
    function.for_each_position(
        [&](ir::Position at) { code[offset_in(function, function[at])] = &function[at]; });
    for (const auto& [offset, ran] : record->second.texts) {
      const ir::Instruction* there = code[offset];
      const std::string text = there != nullptr ? disassemble(document, function, *there) : "";
      // The loader fills in addresses, so an instruction that holds one ran with other operands.
      const bool may_differ = there != nullptr && there->is_pinned && there->has_literal();
      if (may_differ ? mnemonic_in(text) == mnemonic_in(ran) : text == ran) continue;
      return fmt::format("at {}+{:#x} it ran `{}`, and the input has {}", function.name, offset,
                         ran, there != nullptr ? '`' + text + '`' : "no instruction");
    }
  }
  return {};
}

const timing::Profile* RecordedRun::profile_of(const ir::Function& function) const {
  const auto record = functions_.find(function.name);
  return record == functions_.end() ? nullptr : &record->second.profile;
}

/// Each execution of the header is a trip. Those that no back edge led to are entries.
TripCounts RecordedRun::trips_of(const analysis::Loop& loop, const ir::Function& function) const {
  const FunctionRecord& record = functions_.at(function.name);
  const auto executions = [&](const ir::Instruction& instruction) {
    const auto found = record.profile.find(offset_in(function, instruction));
    return found == record.profile.end() ? 0 : static_cast<double>(found->second.executions);
  };
  const auto taken = [&](const ir::Instruction& instruction) {
    const auto found = record.taken.find(offset_in(function, instruction));
    return found == record.taken.end() ? 0 : static_cast<double>(found->second);
  };
  const ir::BlockIndex header = loop.blocks.front();
  if (function.blocks[header].instructions.empty()) return {};
  const double trips = executions(function.blocks[header].instructions.front());
  double entries = trips;
  for (const ir::BlockIndex from : function.blocks[header].predecessors) {
    const ir::Block& latch = function.blocks[from];
    if (latch.instructions.empty() || !llvm::is_contained(loop.blocks, from)) continue;
    const ir::Instruction& last = latch.instructions.back();
    entries -= latch.successors.size() == 1 ? executions(last)
               : from + 1 == header         ? executions(last) - taken(last)
                                            : taken(last);
  }
  return {trips / static_cast<double>(waves_), trips / std::max(entries, 1.0)};
}

}  // namespace wavehone::driver
