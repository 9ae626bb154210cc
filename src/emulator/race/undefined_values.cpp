#include "emulator/race/undefined_values.h"

#include "emulator/operands.h"
#include "emulator/race/shadow_memory.h"

namespace wavehone::emulator::race {
namespace {

namespace named = mc::named;
using ir::Role;
using LaneFlow = Footprint::LaneFlow;

constexpr LaneMask every_lane = ~LaneMask{0};

/// The one lane that `v_readlane`, `v_readfirstlane` or `v_writelane` accesses.
LaneMask accessed_lane(const ir::Instruction& instruction, const Wave& wave) {
  const std::optional<unsigned> slot = instruction.opcode->slot_of(Role::src1);
  const std::uint64_t lane =
      slot ? uniform_value(wave, instruction, *slot) : std::countr_zero(wave.exec());
  return LaneMask{1} << lane % wave.lanes();
}

template <typename Visit>
void for_each_lane_of(const ByteRun& run, Visit visit) {
  ByteRun part = run;
  for (part.size = run.lane_bytes; part.address < run.address + run.size; ++part.lane) {
    visit(part);
    part.address += run.lane_bytes;
  }
}

}  // namespace

RegisterTaint::RegisterTaint(const Wave& wave, std::span<const Register> initialised)
    : lanes_(register_ids(wave.target())), origins_(lanes_.size()) {
  std::fill_n(lanes_.begin(), named::vcc.end_index(), every_lane);
  lanes_[id_of(named::m0)] = lanes_[id_of(named::scc)] = lanes_[id_of(cluster_position)] =
      every_lane;
  std::fill(lanes_.begin() + bank_ids, lanes_.end(), wave.all_lanes());
  for (const Register tuple : initialised) {
    for (unsigned dword = 0; dword < tuple.dwords(); ++dword)
      lanes_[id_of(tuple.element(dword))] &= tuple.is_scalar() ? 0 : ~wave.exec();
  }
}

Taint RegisterTaint::of(const Footprint& reader, std::span<const RegisterId> ids,
                        LaneMask among) const {
  Taint taint;
  for (const RegisterId id : ids) {
    const LaneMask lanes = lanes_[id] & among;
    if (lanes != 0 && taint.lanes == 0)
      taint.origin = origins_[id].reader != nullptr ? origins_[id] : Origin{&reader, id};
    taint.lanes |= lanes;
  }
  return taint;
}

void RegisterTaint::set(std::span<const RegisterId> ids, LaneMask written, const Taint& taint) {
  const LaneMask tainted = taint.lanes & written;
  for (const RegisterId id : ids) {
    if (is_scalar(id)) {
      lanes_[id] = tainted != 0 ? every_lane : 0;
    } else {
      lanes_[id] = (lanes_[id] & ~written) | tainted;
    }
    if (tainted != 0) origins_[id] = taint.origin;
  }
}

/// `v_cndmask` takes each lane from one source only, and `s_cselect` its whole result.
Taint RegisterTaint::selected(const Footprint& select, const Wave& wave) const {
  const ir::Instruction& instruction = *select.instruction;
  if (instruction.opcode->is(ir::Flag::salu)) {
    RegisterIds ids{id_of(named::scc)};
    const ir::Operand& chosen = *instruction.find(wave.scc() ? Role::src0 : Role::src1);
    if (chosen.is_register()) ids.push_back(id_of(mc::storage_of(chosen.reg())));
    return of(select, ids, wave.all_lanes());
  }
  const ir::Operand* named_mask = instruction.find(Role::src2);
  if (named_mask != nullptr && !named_mask->is_register())
    return of(select, select.flows.front().sources, wave.exec());
  const Register mask = named_mask != nullptr ? named_mask->reg() : named::vcc;
  const LaneMask takes_second = wave.scalar(wave.target().lane_mask(mask));
  Taint taint;
  const auto add = [&](Register source, LaneMask among) {
    const Taint part = of(select, std::array{id_of(source)}, among & wave.exec());
    taint = {taint.lanes | part.lanes, taint.lanes != 0 ? taint.origin : part.origin};
  };
  add(mask, every_lane);
  for (const Role role : {Role::src0, Role::src1}) {
    if (const ir::Operand* source = instruction.find(role); source->is_register())
      add(source->reg(), role == Role::src1 ? takes_second : ~takes_second);
  }
  return taint;
}

void RegisterTaint::propagate(const Footprint& instruction, const Wave& wave) {
  const bool is_scalar_unit = instruction.instruction->opcode->is(ir::Flag::salu);
  LaneMask read =
      is_scalar_unit || instruction.lane_flow == LaneFlow::any ? wave.all_lanes() : wave.exec();
  if (instruction.lane_flow == LaneFlow::read_lane || instruction.lane_flow == LaneFlow::write_lane)
    read = accessed_lane(*instruction.instruction, wave);
  const bool mixes_lanes =
      instruction.lane_flow == LaneFlow::any || instruction.lane_flow == LaneFlow::any_active;

  // A result may be the source of another flow.
  llvm::SmallVector<Taint, 2> taints;
  for (const DataFlow& flow : instruction.flows) {
    Taint& taint = taints.emplace_back(instruction.lane_flow == LaneFlow::select
                                           ? selected(instruction, wave)
                                           : of(instruction, flow.sources, read));
    if (mixes_lanes && taint.lanes != 0) taint.lanes = read;
  }
  for (std::size_t index = 0; index < taints.size(); ++index)
    set(instruction.flows[index].results, read, taints[index]);
}

void MemoryTaint::reset(std::size_t bytes) { is_set_.assign(bytes / line_bytes + 1, 0); }

bool MemoryTaint::is_set(const ByteRun& run) const {
  ByteMask unset = 0;
  for_each_line(run, [&](std::uint64_t line, ByteMask bytes) { unset |= bytes & ~is_set_[line]; });
  return unset == 0;
}

void MemoryTaint::mark(const ByteRun& run, bool is_set) {
  for_each_line(run, [&](std::uint64_t line, ByteMask bytes) {
    is_set_[line] = is_set ? is_set_[line] | bytes : is_set_[line] & ~bytes;
  });
}

LaneMask MemoryTaint::tainted_lanes(const ByteRun& run) const {
  if (is_set(run)) return 0;
  LaneMask lanes = 0;
  for_each_lane_of(run, [&](const ByteRun& part) {
    if (!is_set(part)) lanes |= LaneMask{1} << part.lane;
  });
  return lanes;
}

void MemoryTaint::write(const ByteRun& run, LaneMask tainted) {
  if (tainted == 0) return mark(run, true);
  for_each_lane_of(run, [&](const ByteRun& part) { mark(part, !has_lane(tainted, part.lane)); });
}

}  // namespace wavehone::emulator::race
