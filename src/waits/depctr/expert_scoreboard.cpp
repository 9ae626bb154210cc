#include "waits/depctr/expert_scoreboard.h"

#include <algorithm>

#include "hazards/rules/coexecution.h"

namespace wavehone::waits {

std::optional<Pipeline> pipeline_of(const isa::Opcode& opcode) {
  using isa::Kind;
  if (opcode.is(isa::Flag::tensor_counter)) return {};  // it reads no VGPR
  if (opcode.is(isa::Flag::flat)) return Pipeline::flat;
  if (opcode.kinds.has(Kind::vmem)) return Pipeline::texture;
  if (opcode.kinds.has(Kind::lds)) return Pipeline::lds;
  // The sequencer drops `v_nop`, so no count may rely on it.
  if (!opcode.kinds.has(Kind::valu) || opcode.kinds.has(Kind::vector_nop)) return {};
  if (opcode.kinds.has(Kind::wmma) && hazards::coexecution_slots(opcode) != 0)
    return Pipeline::matrix;
  if (opcode.kinds.has(Kind::transcendental)) return Pipeline::transcendental;
  return opcode.has(isa::Trait::is_double_precision) ? Pipeline::double_precision : Pipeline::main;
}

unsigned ExpertScoreboard::younger_than(const Key& key, const Entry& entry) const {
  return std::min(clocks_.in_pipeline(key.use) - entry.in_pipeline,
                  isa::no_limit_of(counter_of(key.use.pipeline)) - 1);
}

void ExpertScoreboard::add(mc::Register vgprs, Use use, std::optional<ir::Position> owner) {
  for (unsigned half = vgprs.first_half; half < vgprs.end_half(); ++half)
    entries_[{half, use}] = {owner, clocks_.in_pipeline(use), clocks_.on_counter(use),
                             clocks_.time};
}

void ExpertScoreboard::wait(isa::AluCounter counter, unsigned limit) {
  if (limit >= isa::no_limit_of(counter)) return;
  std::erase_if(entries_, [&](const auto& each) {
    const auto& [key, entry] = each;
    return counter_of(key.use.pipeline) == counter && younger_than(key, entry) >= limit;
  });
}

void ExpertScoreboard::wait(const isa::Wait& wait) {
  std::erase_if(entries_, [&](const auto& each) {
    const auto& [key, entry] = each;
    // An access that cannot be replayed any more has no further use for its sources.
    const bool is_translated =
        key.use.pipeline == Pipeline::flat || key.use.pipeline == Pipeline::texture;
    if (is_translated && wait[isa::Counter::translation] == 0) return true;
    const unsigned limit = key.use.completion ? wait[*key.use.completion] : isa::Wait::no_limit;
    return limit != isa::Wait::no_limit && clocks_.on_counter(key.use) - entry.on_counter >= limit;
  });
}

bool ExpertScoreboard::join(const ExpertScoreboard& other) {
  bool has_changed = false;
  for (const auto& [key, theirs] : other.entries_) {
    const std::uint32_t in_pipeline = clocks_.in_pipeline(key.use);
    const std::uint32_t on_counter = clocks_.on_counter(key.use);
    const Entry moved{theirs.owner,
                      in_pipeline - (other.clocks_.in_pipeline(key.use) - theirs.in_pipeline),
                      on_counter - (other.clocks_.on_counter(key.use) - theirs.on_counter),
                      clocks_.time - (other.clocks_.time - theirs.time)};
    const auto [place, is_new] = entries_.try_emplace(key, moved);
    Entry& ours = place->second;
    const auto keep_later = [&](std::uint32_t now, std::uint32_t Entry::* stamp) {
      if (now - moved.*stamp >= now - ours.*stamp) return false;
      ours.*stamp = moved.*stamp;
      return has_changed = true;
    };
    if (keep_later(in_pipeline, &Entry::in_pipeline)) ours.owner = moved.owner;
    keep_later(on_counter, &Entry::on_counter);
    keep_later(clocks_.time, &Entry::time);
    has_changed = has_changed || is_new;
  }
  return has_changed;
}

}  // namespace wavehone::waits
