#include "passes/simplify/sweep.h"

#include <algorithm>

#include "ir/editor.h"

namespace wavehone::passes {

using ir::Instruction;
using ir::Operand;
using ir::Position;

bool Sweep::claim(std::span<const Position> places) {
  if (std::ranges::any_of(places, [&](Position at) { return claimed_.contains(at.rank()); }))
    return false;
  for (const Position at : places) claimed_.insert(at.rank());
  return true;
}

void Sweep::replace(Position at, Instruction replacement) {
  replacements_.emplace_back(at, std::move(replacement));
}

void Sweep::insert(Position at, Instruction instruction) {
  insertions_.emplace_back(at, std::move(instruction));
}

bool Sweep::commit() && {
  if (replacements_.empty() && erasures_.empty()) return false;
  ir::Editor editor(edited_);
  std::vector<mc::Register> extended;  // virtual registers that may live longer now
  for (auto& [at, replacement] : replacements_) {
    ir::for_each_read(replacement, [&](mc::Register each) {
      if (each.is_virtual()) extended.push_back(each);
    });
    editor.replace(at, std::move(replacement));
  }
  editor.clear_kills(extended);
  for (auto& [at, instruction] : insertions_) editor.insert(at, std::move(instruction));
  for (const auto& [from, to] : moves_) editor.move(from, to);
  for (const Position at : erasures_) editor.erase(at);
  editor.commit();
  return true;
}

void Sweep::miss(Position at, std::string_view reason, std::optional<Position> cause) {
  if (remarks_.are_wanted()) remarks_.miss("simplify", function, at, std::string(reason), cause);
}

std::optional<Position> Sweep::private_definition(const Operand& value, Position reader) const {
  if (!value.is_register() || value.reg().is_scalar()) return {};
  const std::optional<Position> definition = def_use.definition(value.reg(), reader);
  if (!definition || definition->block != reader.block || *definition >= reader ||
      !function[*definition].opcode->is_vector_alu() ||
      !function[*definition].operands[0].is(value.reg()) ||
      !def_use.same_exec(*definition, reader)) {
    return {};
  }
  unsigned reads = 0;
  ir::for_each_read(function[reader], [&](mc::Register each) { reads += value.overlaps(each); });
  const auto is_reader = [&](Position use) { return use == reader; };
  return reads == 1 && def_use.is_dead(*definition, value.reg(), is_reader) ? definition
                                                                            : std::nullopt;
}

bool Sweep::reads_dpp_move(Position at) const {
  return std::ranges::any_of(function[at].explicit_operands(), [&](const ir::Operand& each) {
    const bool is_vector = each.is_use() && each.reg().is_vector();
    const auto write = is_vector ? def_use.last_write(each.reg(), at) : std::nullopt;
    return write && function[*write].opcode->is(isa::Flag::dpp) &&
           function[*write].opcode->has(isa::Trait::is_move);
  });
}

bool Sweep::reaches(const Operand& source, Position producer, Position reader) const {
  return !source.is_register() ||
         def_use.is_unclobbered(source.reg(), {producer.block, producer.index + 1}, reader);
}

}  // namespace wavehone::passes
