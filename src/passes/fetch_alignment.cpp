#include "passes/fetch_alignment.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "analysis/loops.h"

namespace wavehone::passes {
namespace {

/// This many 8-byte VALU instructions in a row issue slower if they start off an 8-byte boundary.
constexpr unsigned slow_run = 8;

// A shortest path over the instructions in address order. State 0: the code stands on the same
// boundary as before. State 1 + n: it is 4 bytes off, and ends in n instructions of an aligned run.
class Chooser {
 public:
  void pass_instruction(bool is_in_aligned_run, const Offer* offer, unsigned saving) {
    if (offer == nullptr && !is_in_aligned_run && !was_in_run_) return;
    was_in_run_ = is_in_aligned_run;
    step([&](unsigned state, auto go) {
      go(state == 0 ? 0 : is_in_aligned_run ? state + 1 : 1, 0, nullptr);
      if (offer != nullptr) go((state == 0) == (saving % 8 == 0) ? 0 : 1, saving, offer);
    });
  }

  /// Earlier passes have added or removed this many bytes here.
  void pass_edit(std::uint32_t bytes) {
    if (bytes % 8 != 0) step([](unsigned state, auto go) { go(state == 0 ? 1 : 0, 0, nullptr); });
  }

  /// What follows keeps its boundary, whatever is saved before it.
  void pass_anchor() {
    step([](unsigned /*state*/, auto go) { go(0, 0, nullptr); });
  }

  /// In reverse order.
  std::vector<const Offer*> accepted() {
    pass_anchor();
    std::vector<const Offer*> offers;
    unsigned state = 0;
    for (const Step& step : std::views::reverse(steps_)) {
      if ((step.accepts >> state & 1U) != 0) offers.push_back(step.offer);
      state = step.from.at(state);
    }
    return offers;
  }

 private:
  static constexpr unsigned states = 1 + slow_run;
  using Savings = std::array<std::optional<std::int64_t>, states>;
  /// In bytes, for a run that no choice can keep on its boundary.
  static constexpr std::int64_t penalty = 1024;

  struct Step {
    const Offer* offer = nullptr;
    std::array<std::uint8_t, states> from{};
    std::uint16_t accepts = 0;  ///< by the state that is reached
  };

  template <typename Moves>
  void step(Moves moves) {
    Savings next;
    Step& taken = steps_.emplace_back();
    for (unsigned state = 0; state < states; ++state) {
      if (!saved_.at(state)) continue;
      moves(state, [&](unsigned to, std::int64_t saving, const Offer* offer) {
        if (to == states) {
          to = 1;
          saving -= penalty;
        }
        if (next.at(to) >= *saved_.at(state) + saving) return;
        next.at(to) = *saved_.at(state) + saving;
        taken.from.at(to) = static_cast<std::uint8_t>(state);
        taken.accepts = static_cast<std::uint16_t>((taken.accepts & ~(1U << to)) |
                                                   (offer != nullptr ? 1U << to : 0));
        if (offer != nullptr) taken.offer = offer;
      });
    }
    saved_ = next;
  }

  Savings saved_{0};
  std::vector<Step> steps_;
  bool was_in_run_ = false;
};

bool is_long_valu(const ir::Instruction& instruction) {
  return instruction.size == 8 && instruction.opcode->is_vector_alu() &&
         !instruction.opcode->matrix;
}

}  // namespace

void decline_misaligning(std::vector<Offer>& offers, const ir::Module& module) {
  if (offers.empty() || module.sections.empty()) return;
  if (!module.functions.front().target().has(isa::Feature::fetch_windows)) return;

  Chooser chooser;
  auto offer = offers.begin();
  for (std::size_t index = 0; index < module.functions.size(); ++index) {
    const ir::Function& function = module.functions[index];
    const std::vector<unsigned> depths = analysis::loop_depths(function);
    for (ir::Position at; at.block < function.blocks.size(); ++at.block) {
      const ir::Block& block = function.blocks[at.block];
      const bool stays = module.functions_stay && (at.block == 0 || block.is_fixed);
      if (stays || block.origin == 0 || block.alignment >= 8) chooser.pass_anchor();
      if (block.instructions.empty()) chooser.pass_instruction(false, nullptr, 0);
      std::uint32_t old_end = block.origin;
      for (at.index = 0; at.index < block.instructions.size(); ++at.index) {
        const ir::Instruction& instruction = function[at];
        const std::uint32_t origin = instruction.origin_size != 0 ? instruction.origin : old_end;
        chooser.pass_edit(origin - old_end);
        old_end = origin + instruction.origin_size;
        const bool is_aligned =
            depths[at.block] > 0 && is_long_valu(instruction) && origin % 8 == 0;
        if (offer != offers.end() && offer->function == index && offer->at == at) {
          chooser.pass_instruction(is_aligned, &*offer, instruction.size - offer->replacement.size);
          ++offer;
        } else {
          chooser.pass_instruction(is_aligned, nullptr, 0);
        }
        chooser.pass_edit(instruction.size - instruction.origin_size);
      }
      if (block.kind == ir::Block::Kind::code)
        chooser.pass_edit(block.origin + block.origin_size - old_end);
    }
  }
  std::vector<Offer> kept;
  for (const Offer* each : chooser.accepted()) kept.push_back(*each);
  std::ranges::reverse(kept);
  offers = std::move(kept);
}

}  // namespace wavehone::passes
