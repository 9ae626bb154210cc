#include "mc/register_classes.h"

#include <algorithm>
#include <array>
#include <bit>

#include "mc/llvm_target.h"
#include "support/lazy.h"
#include "support/memoize.h"

namespace wavehone::mc {
namespace {

const llvm::MCRegisterInfo& registers() { return *LlvmTarget::get().registers; }

const llvm::MCRegisterClass& class_of(ClassId id) {
  return registers().getRegClass(static_cast<unsigned>(id));
}

std::uint64_t key_of(ClassId id, ClassId whole, Register part) {
  return std::bit_cast<std::uint64_t>(std::array<std::uint16_t, 4>{
      static_cast<std::uint16_t>(id), static_cast<std::uint16_t>(whole), part.first_half,
      part.halves});
}

}  // namespace

RegisterClass describe(ClassId id) {
  static const auto& known = *new LazyTable<ClassId, RegisterClass>;
  return known.get(id, [&] {
    RegisterClass ours;
    ours.name = registers().getRegClassName(&class_of(id));
    ours.halves = class_of(id).getSizeInBits() / 16;
    for (const llvm::MCPhysReg member : class_of(id)) {
      const std::optional<Register> each = from_llvm(member);
      if (each && *each != named::lds_direct) ours.banks.add(each->bank);
    }
    return ours;
  });
}

std::optional<ClassId> find_class(std::string_view name) {
  for (const llvm::MCRegisterClass& each : registers().regclasses()) {
    if (llvm::StringRef(name).equals_insensitive(registers().getRegClassName(&each))) {
      return static_cast<ClassId>(each.getID());
    }
  }
  return {};
}

bool contains(ClassId id, Register physical) { return class_of(id).contains(to_llvm(physical)); }

bool contains_part(ClassId id, ClassId whole, Register part) {
  return memoize(key_of(id, whole, part), [&] {
    return std::ranges::all_of(class_of(whole), [&](llvm::MCPhysReg member) {
      std::optional<Register> each = from_llvm(member);
      if (!each) return true;  // a register that we have no name for
      // Read-only constants are in the scalar classes, but LLVM never takes a part of one.
      if (each->is_scalar() && each->index() >= named::null.index() && each->halves != part.halves)
        return true;
      each->first_half += part.first_half;
      each->halves = part.halves;
      return contains(id, *each);
    });
  });
}

std::optional<ClassId> narrow(ClassId whole, Register part, ClassId id) {
  return memoize(key_of(id, whole, part), [&] {
    std::optional<ClassId> best;
    for (const llvm::MCRegisterClass& each : registers().regclasses()) {
      const auto candidate = static_cast<ClassId>(each.getID());
      const auto is_inside = [&](llvm::MCPhysReg member) {
        return class_of(whole).contains(member);
      };
      // A class of a few registers would leave the allocator no room.
      if (each.isAllocatable() && each.getSizeInBits() == class_of(whole).getSizeInBits() &&
          3 * each.getNumRegs() > class_of(whole).getNumRegs() &&
          (!best || each.getNumRegs() > class_of(*best).getNumRegs()) &&
          std::ranges::all_of(each, is_inside) && contains_part(id, candidate, part)) {
        best = candidate;
      }
    }
    return best;
  });
}

std::optional<ClassId> class_in_other_bank(ClassId id) {
  const std::string_view name = describe(id).name;
  if (!name.starts_with('V') && !name.starts_with('A')) return {};
  return memoize(
      name, [&] { return find_class((name[0] == 'V' ? "A" : "V") + std::string(name.substr(1))); });
}

std::optional<Register> example_of(ClassId id) {
  std::optional<Register> first;
  for (const llvm::MCPhysReg member : class_of(id)) {
    const std::optional<Register> each = from_llvm(member);
    if (each && each->bank == Bank::vgpr) return each;
    if (!first) first = each;
  }
  return first;
}

}  // namespace wavehone::mc
