#include "mc/register_classes.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "mc/llvm_target.h"

namespace wavehone::mc {
namespace {

const llvm::MCRegisterInfo& registers() { return *LlvmTarget::get().registers; }

const llvm::MCRegisterClass& class_of(ClassId id) {
  return registers().getRegClass(static_cast<unsigned>(id));
}

}  // namespace

RegisterClass describe(ClassId id) {
  thread_local std::map<ClassId, RegisterClass> known;
  const auto [entry, is_new] = known.try_emplace(id);
  RegisterClass& ours = entry->second;
  if (is_new) {
    ours.name = registers().getRegClassName(&class_of(id));
    ours.halves = class_of(id).getSizeInBits() / 16;
    for (const llvm::MCPhysReg member : class_of(id)) {
      if (const auto each = from_llvm(member); each && *each != named::lds_direct) {
        ours.banks.add(each->bank);
      }
    }
  }
  return ours;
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
  thread_local std::map<std::tuple<ClassId, ClassId, unsigned, unsigned>, bool> known;
  const auto [entry, is_new] = known.try_emplace({id, whole, part.first_half, part.halves});
  if (is_new) {
    entry->second = std::ranges::all_of(class_of(whole), [&](llvm::MCPhysReg member) {
      std::optional<Register> each = from_llvm(member);
      if (!each) return true;  // a register of a target that we do not have
      each->first_half += part.first_half;
      each->halves = part.halves;
      return contains(id, *each);
    });
  }
  return entry->second;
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
