#include "driver/analyze/loop_report.h"

#include <algorithm>
#include <map>

#include "driver/analyze/code_names.h"

namespace wavehone::driver {
namespace {

using OptionalCounts = std::optional<isa::RegisterCounts>;

void raise_peak(OptionalCounts& peak, const OptionalCounts& live) {
  if (!live) return;
  const isa::RegisterCounts old = peak.value_or(*live);
  peak = {std::max(old.sgprs, live->sgprs), std::max(old.vgprs, live->vgprs),
          std::max(old.agprs, live->agprs)};
}

void link_waits(std::vector<ListedInstruction>& listing) {
  std::map<ir::Position, std::size_t> indices;
  for (std::size_t index = 0; index < listing.size(); ++index)
    indices[listing[index].step.at] = index;
  for (ListedInstruction& each : listing) {
    if (each.step.waits_for) each.waits_for = indices.at(*each.step.waits_for);
  }
}

/// A compiler gives the line of the `for` or `while` to the branch that closes a loop.
FileLine line_of_loop(const std::vector<ListedInstruction>& listing, const ir::Function& function) {
  FileLine first;
  FileLine last_branch;
  for (const ListedInstruction& each : listing) {
    if (each.source.line == 0) continue;
    if (first.line == 0) first = each.source;
    if (function[each.step.at].opcode->control != isa::Control::none) last_branch = each.source;
  }
  return last_branch.line != 0 ? last_branch : first;
}

/// Leaves out those that cost under 1% of a trip.
std::vector<ListedInstruction> longest_stalls_of(const LoopReport& loop) {
  constexpr std::size_t max_count = 3;
  std::vector<ListedInstruction> longest;
  for (const ListedInstruction& each : loop.listing) {
    if (loop.share(each.step.stall) >= 0.01) longest.push_back(each);
  }
  std::ranges::sort(longest, {}, [](const ListedInstruction& each) {
    return std::pair(-each.step.stall, each.step.time);
  });
  longest.resize(std::min(longest.size(), max_count));
  return longest;
}

void add_counts(LoopReport& loop, const timing::Profile& profile) {
  LoopProfile sums;
  for (ListedInstruction& each : loop.listing) {
    const auto found = profile.find(each.offset.value());
    each.observed = found == profile.end() ? timing::Observed() : found->second;
    sums.lds_cycles += each.observed->lds_cycles;
    sums.lds_conflicts += each.observed->lds_conflicts;
  }
  loop.profile = sums;
}

}  // namespace

std::vector<std::pair<Stall, Cycle>> LoopReport::losses() const {
  std::vector<std::pair<Stall, Cycle>> losses;
  for (unsigned index = 0; index < timing::stall_count; ++index) {
    const auto cause = static_cast<Stall>(index);
    if (cause != Stall::none && analysis.lost[index] > 0)
      losses.emplace_back(cause, analysis.lost[index]);
  }
  std::ranges::sort(losses, {},
                    [](const auto& loss) { return std::pair(-loss.second, loss.first); });
  return losses;
}

std::optional<isa::Unit> LoopReport::bounding_unit() const {
  return bounding_cause() == Stall::other_workgroups ? busiest_unit() : analysis.saturated;
}

Stall LoopReport::bounding_cause() const {
  const auto sorted = losses();
  return sorted.empty() || 2 * analysis.useful > cycles() ? Stall::none : sorted.front().first;
}

isa::Unit LoopReport::busiest_unit() const {
  return static_cast<isa::Unit>(std::ranges::max_element(analysis.busy) - analysis.busy.begin());
}

double LoopReport::share(Cycle part) const {
  return cycles() == 0 ? 0 : static_cast<double>(part) / static_cast<double>(cycles());
}

LoopReporter::LoopReporter(const formats::Document& document, SourceFiles files)
    : document_(document), files_(std::move(files)) {
  if (document.object() != nullptr) line_table_.emplace(*document.object());
}

ListedInstruction LoopReporter::locate(const ir::Function& function,
                                       const timing::Step& step) const {
  const ir::Instruction& instruction = function[step.at];
  ListedInstruction listed{step};
  listed.text = listing_text(document_, function, step.at);
  listed.unit = isa::class_timing(isa::sched_class_of(*instruction.opcode), function.target()).unit;
  if (const Location location = document_.locate(function, instruction); location.line != 0)
    listed.input = {location.file, location.line};
  if (!line_table_) return listed;
  listed.offset = offset_in(function, instruction);
  if (const auto source = line_table_->at({function.section, instruction.source.offset}))
    listed.source = {source->file, source->line};
  return listed;
}

std::vector<LineTotal> LoopReporter::totals_by_line(const ir::Function& function,
                                                    const LoopReport& loop) {
  std::map<FileLine, std::vector<const ListedInstruction*>> by_line;
  for (const ListedInstruction& each : loop.listing) by_line[each.source].push_back(&each);
  if (by_line.empty() || by_line.rbegin()->first.line == 0) return {};
  std::vector<LineTotal> totals;
  for (const auto& [source, members] : by_line) {
    LineTotal& total = totals.emplace_back(LineTotal{source, {}, members.size()});
    std::array<Cycle, timing::stall_count> by_cause{};
    for (const ListedInstruction* each : members) {
      total.issue += each->step.issue;
      total.stall += each->step.stall;
      by_cause[static_cast<unsigned>(each->step.cause)] += each->step.stall;
      raise_peak(total.live, each->live);
    }
    total.cause = static_cast<Stall>(std::ranges::max_element(by_cause) - by_cause.begin());
    if (source.line == 0) continue;
    // A line with several instructions calls a macro, and only its file has the call's text.
    if (loop.source.line != 0 || members.size() > 1) {
      total.text = files_.line(source.file, source.line);
    } else {
      total.text = document_.locate(function, function[members.front()->step.at]).excerpt;
    }
  }
  return totals;
}

LoopReport LoopReporter::report(const ir::Function& function, timing::LoopAnalysis analysis,
                                const RegisterPressure& pressure, const timing::Profile* profile) {
  LoopReport loop{.label = label_of(document_, function, analysis.first_block),
                  .instructions = analysis.steps.size()};
  for (const timing::Step& step : std::exchange(analysis.steps, {})) {
    ListedInstruction& listed = loop.listing.emplace_back(locate(function, step));
    listed.live = pressure.after(step.at);
    raise_peak(loop.peak_live, listed.live);
  }
  link_waits(loop.listing);
  if (!function.blocks[analysis.first_block].instructions.empty())
    loop.input = locate(function, {.at = {analysis.first_block}}).input;
  loop.analysis = std::move(analysis);
  loop.source = line_of_loop(loop.listing, function);
  if (loop.source.line == 0) {
    for (ListedInstruction& each : loop.listing) each.source = each.input;
  }
  if (profile != nullptr) add_counts(loop, *profile);
  loop.longest_stalls = longest_stalls_of(loop);
  loop.lines = totals_by_line(function, loop);
  return loop;
}

}  // namespace wavehone::driver
