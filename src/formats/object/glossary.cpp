#include "formats/object/glossary.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wavehone::formats {
namespace {

using ir::Block;
using ir::Reference;

std::vector<Block>::const_iterator block_at(const ir::Function& function, std::int64_t offset) {
  const auto origin = [](const Block& block) { return std::int64_t{block.origin}; };
  return std::prev(std::ranges::upper_bound(function.blocks, offset, {}, origin));
}

class Glossarist {
 public:
  Glossarist(const CodeMap& map, ir::Module& module) : map_(map), module_(module) {}

  void add_reference(const Reference& reference) {
    ir::Function& home = function_at(reference.holder);
    if (reference.kind == Reference::Kind::relocated) return;
    const bool is_call = map_.at(reference.holder)->opcode->control == isa::Control::call;
    if (reference.kind == Reference::Kind::branch && !is_call && holds(home, reference.target)) {
      return;  // the graph shows where it goes
    }
    const bool counts_down = reference.kind == Reference::Kind::negated_distance;
    home.glossary.targets[reference.holder] +=
        fmt::format("distance {} {}", counts_down ? "from" : "to", target_name(reference));
  }

  void add_relocation(const ElfRelocation& relocation, std::uint32_t holder) {
    std::string target = relocation.symbol ? symbol_name(*relocation.symbol) : "";
    std::int64_t addend = relocation.addend;
    // An offset after `s_getpc_b64` also counts the bytes from there to its own field.
    const auto reference =
        std::ranges::lower_bound(map_.references, holder, {}, &Reference::holder);
    if (reference != map_.references.end() && reference->holder == holder) {
      addend -= static_cast<std::int64_t>(relocation.place.offset) - reference->base;
      const std::optional<ElfPlace> place = map_.file.target_of(relocation);
      if (place && place->section == map_.section) {
        Reference own = *reference;
        own.target = static_cast<std::int64_t>(place->offset) - relocation.addend + addend;
        target = target_name(own);
        addend = 0;
      }
    }
    function_at(holder).glossary.targets[holder] +=
        fmt::format("relocation {} of {}{:+}", relocation.type, target, addend);
  }

  void add_instruction(const ir::Instruction& instruction) {
    const std::uint32_t offset = instruction.origin;
    if (const ElfRelocation* relocation = map_.relocation_in(offset, instruction.size)) {
      add_relocation(*relocation, offset);
    }
    if (map_.at(offset)->is_pinned) {  // by the decoder
      const ByteView bytes =
          map_.file.sections[map_.section].contents.substr(offset, instruction.size);
      function_at(offset).glossary.unseen[offset] = fmt::format("{:02x}", fmt::join(bytes, ""));
    }
  }

  /// All of a descriptor but its numbers of registers.
  void add_kernel(const KernelSymbol& kernel) {
    constexpr unsigned register_bits = 10;
    const KernelDescriptor& descriptor = kernel.descriptor;
    function_at(static_cast<std::uint32_t>(kernel.entry.offset)).glossary.setup =
        fmt::format("{} {} {} {} {}", descriptor.argument_bytes, descriptor.rsrc1 >> register_bits,
                    descriptor.rsrc2, descriptor.properties, descriptor.preload);
  }

 private:
  ir::Function& function_at(std::uint32_t offset) {
    return module_.functions[ir::function_at(module_, map_.section, offset).value()];
  }

  static bool holds(const ir::Function& function, std::int64_t offset) {
    const Block& last = function.blocks.back();
    return offset >= function.blocks.front().origin && offset < last.origin + last.origin_size;
  }

  [[nodiscard]] std::string symbol_name(std::size_t index) const {
    const ElfSymbol& symbol = map_.file.symbols[index];
    if (!symbol.name.empty() || !symbol.place) return std::string(symbol.name);
    return std::string(map_.file.sections[symbol.place->section].name);
  }

  /// Whether the next transfer of control is a jump to this target, which the graph then shows.
  [[nodiscard]] bool is_long_jump(const ir::Function& function, const Reference& reference) const {
    if (!holds(function, reference.holder)) return false;
    for (auto block = block_at(function, reference.holder);
         block != function.blocks.end() && !block->instructions.empty(); ++block) {
      const ir::Instruction& last = block->instructions.back();
      if (last.opcode->control == isa::Control::none) continue;
      return last.opcode->control == isa::Control::indirect_jump &&
             map_.target_of(last.origin, last) == reference.target;
    }
    return false;
  }

  [[nodiscard]] std::string target_name(const Reference& reference) const {
    const std::optional<std::size_t> index =
        ir::function_at(module_, map_.section, reference.target);
    if (!index) {
      const std::uint64_t start = map_.file.sections[map_.section].address;
      return fmt::format("{:#x}", start + static_cast<std::uint64_t>(reference.target));
    }
    const ir::Function& function = module_.functions[*index];
    const auto block = block_at(function, reference.target);
    if (block->is_entry && block->origin == reference.target) {
      const auto before = std::ranges::count_if(function.blocks.begin(), block, &Block::is_entry);
      return fmt::format("entry {} of {}", before, function.name);
    }
    if (is_long_jump(function, reference)) return "the next jump's target";
    return fmt::format("{}+{:#x}", function.name, reference.target - function.blocks[0].origin);
  }

  const CodeMap& map_;
  ir::Module& module_;
};

}  // namespace

void write_glossaries(const CodeMap& map, std::span<const KernelSymbol* const> kernels,
                      ir::Module& module) {
  Glossarist glossarist(map, module);
  for (const Reference& reference : map.references) glossarist.add_reference(reference);
  for (const KernelSymbol* kernel : kernels) glossarist.add_kernel(*kernel);
  for (const ir::Function& function : module.functions) {
    if (function.section != map.section) continue;
    function.for_each_position([&](ir::Position at) {
      if (function[at].is_pinned) glossarist.add_instruction(function[at]);
    });
  }
}

}  // namespace wavehone::formats
