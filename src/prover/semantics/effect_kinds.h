// The prover's own classification of side effects, by what they may be reordered with.
#pragma once

#include <cstdint>

#include "ir/function.h"
#include "support/enum_set.h"

namespace wavehone::prover {

/// Loads and stores are plain: they are not atomic, and have no scope or coherence bits.
enum class EffectKind : std::uint8_t {
  fence,      ///< any effect that is not listed below
  branch,     ///< a jump; if it leaves the function, a fence follows it
  local,      ///< neither accesses memory nor is visible outside the wave
  lane_move,  ///< a DS instruction that only moves data between lanes
  lds_load,
  lds_store,
  vector_load,
  vector_store,
  scalar_load,
  flat_load,
  flat_store,
  load_to_lds,  ///< reads global memory and writes LDS
};
inline constexpr unsigned effect_kind_count = static_cast<unsigned>(EffectKind::load_to_lds) + 1;
using EffectKinds = EnumSet<EffectKind, std::uint16_t>;

namespace kinds {
using enum EffectKind;
inline constexpr EffectKinds lds_readers{lds_load, flat_load};
inline constexpr EffectKinds lds_writers{lds_store, flat_store, load_to_lds};
inline constexpr EffectKinds global_readers{vector_load, scalar_load, flat_load, load_to_lds};
inline constexpr EffectKinds global_loads{vector_load, scalar_load};
inline constexpr EffectKinds global_writers{vector_store, flat_store};
inline constexpr EffectKinds loads = lds_readers | global_readers;
inline constexpr EffectKinds stores = global_writers | lds_store;
inline constexpr EffectKinds accesses = loads | stores;
inline constexpr EffectKinds in_lds = lds_readers | lds_writers;
inline constexpr EffectKinds in_vector_memory =
    global_writers | EffectKinds{vector_load, flat_load, load_to_lds};
inline constexpr EffectKinds all = accesses | EffectKinds{fence, branch, local, lane_move};
}  // namespace kinds

/// The kind of an instruction that is an effect, and that accesses only the registers it names.
EffectKind effect_kind_of(const ir::Function& function, const ir::Instruction& instruction);

/// The bits of a plain access's cache policy that only say how soon its data is needed again.
unsigned temporal_hints_of(const ir::Instruction& access, const isa::Target& target);

}  // namespace wavehone::prover
