#include "emulator/decode_cache.h"

#include "emulator/memory/access.h"
#include "emulator/operands.h"
#include "emulator/race/polling.h"
#include "emulator/vgpr_msbs.h"

namespace wavehone::emulator {
namespace {

/// An instruction that cannot be run gets a handler that throws, so that only executing it faults.
Handler throwing(const Fault& reason) {
  return [reason](Wave&) { throw Fault(reason); };
}

Handler handler_of(const ir::Instruction* instruction, const isa::Target& target) try {
  if (instruction == nullptr) fault("is not an instruction of {}", target.chip->name);
  Handler handler = prepare(*instruction, target);
  if (!handler) fault("is not modelled");
  return skippable(std::move(handler), *instruction, target);
} catch (const Fault& reason) {
  return throwing(reason);
}

}  // namespace

Handler prepare(const ir::Instruction& instruction, const isa::Target& target) {
  using mc::Flag;
  // Cache control and clocks have the formats of memory instructions.
  if (Handler control = prepare_control(instruction, target)) return control;
  const mc::Flags flags = instruction.opcode->flags;
  if (flags.has(Flag::smem)) return memory::prepare_scalar_memory(instruction, target);
  if (flags.has(Flag::tensor_counter)) return memory::prepare_tensor_copy(instruction);
  if (flags.has(Flag::flat)) return memory::prepare_flat(instruction, target);
  if (flags.has(Flag::ds)) return memory::prepare_lds(instruction, target);
  if (flags.has({Flag::mubuf, Flag::mtbuf})) return memory::prepare_buffer(instruction, target);
  // LLVM counts the copies to and from AGPRs among the matrix instructions.
  const bool is_copy = operation_name(instruction).starts_with("V_ACCVGPR");
  if (flags.has({Flag::mai, Flag::wmma, Flag::swmmac}) && !is_copy)
    return prepare_matrix(instruction, target);
  if (flags.has(Flag::valu)) return prepare_vector_alu(instruction, target);
  return prepare_scalar_alu(instruction, target);
}

DecodeCache::DecodeCache(const formats::Image& image, const Memory& memory,
                         const isa::Target& target, bool detects_races)
    : image_(image),
      memory_(memory),
      set_(isa::InstructionSet::of(target)),
      decoder_(set_),
      detects_races_(detects_races) {}

DecodedInstruction* DecodeCache::at(std::uint64_t address, unsigned vgpr_msbs) {
  const std::uint64_t key = address ^ std::uint64_t{vgpr_msbs} << 52U;
  if (const auto known = decoded_.find(key); known != decoded_.end())
    return known->second.address == address ? &known->second : nullptr;
  const std::optional<formats::ElfPlace> place = image_.code_at(address);
  if (!place || address % 4 != 0) return nullptr;
  const ByteView rest = memory_.rest_from(address);
  const ir::Instruction* instruction = decoder_.decode(rest);
  const ByteView bytes = rest.substr(0, instruction != nullptr ? instruction->size : 4);
  DecodedInstruction& decoded = decoded_[key];
  decoded = {address, vgpr_msbs, *place, bytes};
  if (instruction != nullptr && vgpr_msbs != 0) {
    try {
      decoded.resolved = std::make_unique<ir::Instruction>(with_vgpr_msbs(*instruction, vgpr_msbs));
      instruction = decoded.resolved.get();
    } catch (const Fault& reason) {
      decoded.handler = throwing(reason);
      return &decoded;
    }
  }
  decoded.handler = handler_of(instruction, set_.target());
  if (profiler) decoded.handler = profiler->instrument(decoded.handler, *place, text_of(decoded));
  if (detects_races_ && instruction != nullptr) add_footprint(decoded, *instruction);
  return &decoded;
}

void DecodeCache::add_footprint(DecodedInstruction& decoded, const ir::Instruction& instruction) {
  race::Footprint& footprint = decoded.footprint;
  footprint = race::footprint_of(instruction, set_.target(), [&] { return text_of(decoded); });
  footprint.address = decoded.address;
  const auto fetch = [&](std::uint64_t address) {
    return image_.code_at(address) ? decoder_.decode(memory_.rest_from(address)) : nullptr;
  };
  if (!footprint.results.empty() && race::is_polling(decoded.address, fetch))
    footprint.ordering = race::Ordering::synchronising;
}

std::string DecodeCache::text_of(const DecodedInstruction& decoded) const {
  const std::string text = set_.codec().print(decoded.bytes);
  return text.empty() ? fmt::format("{:#010x}", load<std::uint32_t>(decoded.bytes, 0)) : text;
}

}  // namespace wavehone::emulator
