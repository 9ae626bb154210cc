#include "formats/object/lifter.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/elf/growth.h"
#include "formats/object/cfg_recovery/build_cfg.h"
#include "formats/object/cfg_recovery/discover.h"
#include "formats/object/descriptor.h"
#include "formats/object/launch_limits.h"
#include "formats/object/symbolize.h"
#include "formats/object/vgpr_msbs.h"
#include "ir/scheduling_mode.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

/// The size of the code that loads preloaded arguments, and of an old kernel's header.
constexpr std::uint32_t second_entry = 256;
constexpr std::uint32_t kernel_alignment = 256;

/// What a file has in one of its code sections.
struct SectionContents {
  std::vector<const ElfSymbol*> symbols;
  std::vector<const KernelSymbol*> kernels;
  std::vector<mc::Statement> statements;
};

/// By section.
std::vector<SectionContents> group_by_section(const ElfFile& file,
                                              std::span<const KernelSymbol> kernels,
                                              std::span<const mc::Statement> statements) {
  std::vector<SectionContents> all(file.sections.size());
  const auto is_in_code = [&](ElfPlace place) {
    return place.section < all.size() && file.sections[place.section].is_code() &&
           place.offset < file.sections[place.section].size;
  };
  for (const ElfSymbol& symbol : file.symbols) {
    if (symbol.place && is_in_code(*symbol.place))
      all[symbol.place->section].symbols.push_back(&symbol);
  }
  for (const KernelSymbol& kernel : kernels) {
    if (is_in_code(kernel.entry)) all[kernel.entry.section].kernels.push_back(&kernel);
  }
  for (const mc::Statement& statement : statements) {
    if (statement.section < all.size()) all[statement.section].statements.push_back(statement);
  }
  return all;
}

class SectionLifter {
 public:
  SectionLifter(const ElfFile& file, std::uint32_t section, const isa::Target& target,
                SectionContents contents)
      : file_(file),
        section_(section),
        target_(target),
        symbols_(std::move(contents.symbols)),
        kernels_(std::move(contents.kernels)),
        statements_(std::move(contents.statements)) {
    std::ranges::sort(statements_, {}, [](const auto& s) { return std::pair(s.offset, s.size); });
  }

  /// Returns the reason to leave the whole file as it is, or an empty string.
  std::string add_to(ir::Module& module) {
    std::vector<FunctionStart> starts = declared_starts();
    CodeMap map(file_, section_, starts);
    trace_declared(map);
    explore(map, statements_);
    pin_unwritten(map);
    const Alignments alignments = asked_alignments();
    const std::vector<FunctionStart> all = with_plain_labels(starts, map);

    const std::size_t first = module.functions.size();
    for (std::size_t index = 0; index < all.size(); ++index) {
      const std::uint32_t end = index + 1 < all.size() ? all[index + 1].offset : map.size();
      module.functions.push_back(build_function(map, all[index], end, alignments));
    }
    keep_section_alignment(module.functions[first].blocks.front());
    for (const KernelSymbol* kernel : kernels_) {
      const std::size_t index = ir::function_at(module, section_, offset_of(kernel->entry)).value();
      module.functions[index].float_mode = kernel->descriptor.float_mode(target_);
    }
    freeze(module, first, map.obstacles);
    const auto fatal = std::ranges::find_if(map.obstacles, &Obstacle::stops_file);
    std::string file_reason = fatal == map.obstacles.end() ? "" : describe(*fatal, module);

    std::ranges::sort(map.references, {}, &ir::Fixup::holder);
    symbolize(map, kernels_, module);
    const ElfSection& section = file_.sections[section_];
    module.sections.push_back(
        {section_, section.address, Bytes(section.contents), std::move(map.references)});
    return file_reason;
  }

 private:
  static std::uint32_t offset_of(ElfPlace place) {
    return static_cast<std::uint32_t>(place.offset);
  }
  static bool is_function(const ElfSymbol& symbol) {
    return symbol.type == STT_FUNC || symbol.type == STT_AMDGPU_HSA_KERNEL;
  }

  [[nodiscard]] std::vector<FunctionStart> declared_starts() const {
    std::map<std::uint32_t, FunctionStart> by_offset;
    const auto add = [&](std::uint32_t offset, std::string_view name, const isa::Target& target,
                         std::optional<ir::Kernel> kernel) {
      if (offset % 4 != 0) fail("the function '{}' does not start on a 4-byte boundary", name);
      by_offset.try_emplace(offset, FunctionStart{offset, std::string(name),
                                                  &isa::InstructionSet::of(target), kernel});
    };
    for (const KernelSymbol* kernel : kernels_) {
      const isa::Target target = kernel->descriptor.with_wave_size(target_);
      add(offset_of(kernel->entry), kernel->name, target, kernel->descriptor.resources(target));
    }
    for (const ElfSymbol* symbol : symbols_) {
      if (is_function(*symbol)) add(offset_of(*symbol->place), symbol->name, target_, {});
    }
    for (const ElfSymbol* symbol : symbols_) {
      if (symbol->place->offset == 0 && !symbol->name.empty()) add(0, symbol->name, target_, {});
    }
    add(0, file_.sections[section_].name, target_, {});
    return in_order(std::move(by_offset));
  }

  [[nodiscard]] Alignments asked_alignments() const {
    Alignments alignments;
    if (!statements_.empty()) alignments[0] = {};
    for (const mc::Statement& statement : statements_) {
      if (statement.alignment <= 4) continue;
      Alignment& asked = alignments[static_cast<std::uint32_t>(statement.offset + statement.size)];
      if (statement.alignment > asked.bytes)
        asked = {static_cast<std::uint32_t>(statement.alignment), statement.max_padding};
    }
    return alignments;
  }

  /// Code that grows moves what follows by multiples of a kernel's alignment, or else of that of
  /// the section's first block.
  void keep_section_alignment(ir::Block& first) const {
    const ElfSection& section = file_.sections[section_];
    if (statements_.empty() && section.alignment > kernel_alignment &&
        section.alignment <= largest_kept_alignment && section.address % section.alignment == 0)
      first.alignment = static_cast<std::uint32_t>(section.alignment);
  }

  /// Only an instruction with a statement of its own can be written as another.
  void pin_unwritten(CodeMap& map) const {
    if (statements_.empty()) return;
    std::vector<bool> is_written(map.size() / 4 + 1);
    for (const mc::Statement& statement : statements_) {
      const ir::Instruction* first = map.at(static_cast<std::int64_t>(statement.offset));
      if (statement.kind != mc::Statement::Kind::alignment && first != nullptr &&
          first->size == statement.size) {
        is_written[statement.offset / 4] = true;
      }
    }
    for (std::uint32_t offset = 0; offset < map.size(); offset += 4) {
      if (map.at(offset) != nullptr && !is_written[offset / 4]) map.add(Tag::pinned, offset);
    }
  }

  void trace_declared(CodeMap& map) const {
    std::vector<std::uint32_t> entries;
    for (const ElfSymbol* symbol : symbols_) {
      std::uint32_t offset = offset_of(*symbol->place);
      if (symbol->type == STT_OBJECT)
        map.add(Tag::data, offset, std::max<std::uint64_t>(symbol->size, 1));
      if (!is_function(*symbol)) continue;
      map.add(Tag::function, offset);
      if (symbol->type == STT_AMDGPU_HSA_KERNEL && has_header(offset)) {
        map.add(Tag::data, offset, second_entry);
        offset += second_entry;
      }
      entries.push_back(offset);
    }
    for (const KernelSymbol* kernel : kernels_) {
      const std::uint32_t offset = offset_of(kernel->entry);
      map.add(Tag::function, offset);
      entries.push_back(offset);
      if (kernel->descriptor.has_second_entry(target_)) {
        entries.push_back(offset + second_entry);
        map.add(Tag::fixed, offset + second_entry);
      }
    }
    for (const std::uint32_t entry : entries) map.enter(entry);
    for (const KernelSymbol* kernel : kernels_) {
      if (!kernel->descriptor.has_second_entry(target_)) continue;
      for (std::uint32_t offset = 0; offset < second_entry; offset += 4) {
        const std::uint32_t word = offset_of(kernel->entry) + offset;
        if (map.has(word, Tag::covered)) map.add(Tag::pinned, word);
      }
    }
  }

  /// Whether an `amd_kernel_code_t` stands at `offset`: it opens with its version, 1.
  [[nodiscard]] bool has_header(std::uint32_t offset) const {
    const ByteView code = file_.sections[section_].contents.substr(offset);
    return code.size() >= second_entry && load<std::uint32_t>(code, 0) == 1;
  }

  /// A global label without a type may be entered from outside. It starts a function of its own
  /// unless the code before it leads there.
  [[nodiscard]] std::vector<FunctionStart> with_plain_labels(
      std::span<const FunctionStart> declared, CodeMap& map) const {
    std::map<std::uint32_t, FunctionStart> starts;
    for (const FunctionStart& start : declared) starts.emplace(start.offset, start);
    std::vector<int> crossings;  // made on need
    for (const ElfSymbol* symbol : symbols_) {
      const std::uint32_t offset = offset_of(*symbol->place);
      if (symbol->type != STT_NOTYPE || symbol->binding == STB_LOCAL || map.at(offset) == nullptr) {
        continue;
      }
      map.add(Tag::entry, offset);
      const FunctionStart& around = std::prev(starts.upper_bound(offset))->second;
      if (around.offset == offset || map.has(around.offset, Tag::function) ||
          map.has(offset, {Tag::fallen_into, Tag::jumped_to}))
        continue;
      if (crossings.empty()) crossings = count_crossings(map);
      if (crossings[offset / 4] == 0)
        starts.emplace(offset, FunctionStart{offset, std::string(symbol->name), around.isa});
    }
    return in_order(std::move(starts));
  }

  static std::vector<FunctionStart> in_order(std::map<std::uint32_t, FunctionStart> by_offset) {
    std::vector<FunctionStart> starts;
    starts.reserve(by_offset.size());
    for (auto& [offset, start] : by_offset) starts.push_back(std::move(start));
    return starts;
  }

  /// By word: how many references have one end before it, and the other at or after it.
  static std::vector<int> count_crossings(const CodeMap& map) {
    const auto word_after = [&](std::int64_t offset) -> std::size_t {
      return offset < 0 ? 0 : std::min<std::int64_t>(offset, map.size()) / 4 + 1;
    };
    std::vector<int> counts(word_after(map.size()) + 1);
    for (const ir::Fixup& reference : map.references) {
      ++counts[std::min(word_after(reference.holder), word_after(reference.target))];
      --counts[std::max(word_after(reference.holder), word_after(reference.target))];
    }
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return counts;
  }

  [[nodiscard]] std::string describe(const Obstacle& obstacle, const ir::Module& module) const {
    const ir::Function& home =
        module.functions[ir::function_at(module, section_, obstacle.offset).value()];
    return fmt::format("at {}+{:#x}, {}", home.name, obstacle.offset - home.blocks[0].source.offset,
                       obstacle.reason);
  }

  /// Each function gets the reason of the first obstacle that stops it.
  void freeze(ir::Module& module, std::size_t first, std::span<const Obstacle> obstacles) const {
    for (const Obstacle& obstacle : obstacles) {
      const std::size_t home = ir::function_at(module, section_, obstacle.offset).value();
      const std::string reason = describe(obstacle, module);
      const std::span<ir::Function> all(module.functions);
      for (ir::Function& each :
           obstacle.stops_section ? all.subspan(first) : all.subspan(home, 1)) {
        if (each.skip_reason.empty()) each.skip_reason = reason;
      }
      if (obstacle.stops_section) return;
    }
  }

  const ElfFile& file_;
  std::uint32_t section_;
  isa::Target target_;
  std::vector<const ElfSymbol*> symbols_;
  std::vector<const KernelSymbol*> kernels_;
  std::vector<mc::Statement> statements_;
};

void mark_shared(ir::Module& module, std::span<const Pointer> pointers) {
  std::optional<std::uint32_t> open_section;  // in which control runs on, also through padding
  for (ir::Function& function : module.functions) {
    function.is_shared = open_section == function.section;
    for (const ir::Block& block : function.blocks) {
      if (block.kind != ir::Block::Kind::code) continue;
      open_section = function.section;
      if (ends_flow(block.instructions.back())) open_section.reset();
    }
  }
  for (const auto& [holder, target] : pointers) {
    const std::optional<std::size_t> index = function_at(module, target);
    if (!index || index == function_at(module, holder)) continue;
    ir::Function& function = module.functions[*index];
    const auto offset = static_cast<std::int64_t>(target.offset);
    function.is_shared |= block_at(function, offset).kind == ir::Block::Kind::code;
  }
}

/// A WMMA with a reuse bit shares a cached factor with its neighbour, so the sequence of WMMAs
/// matters beyond their operands (CDNA5 ISA, 7.12).
void pin_matrix_reuse(ir::Function& function) {
  const auto reuses = [](const ir::Instruction& each) {
    const std::optional<unsigned> first = each.opcode->slot_of(mc::Role::matrix_reuse);
    return first && (each.operands[*first].number() | each.operands[*first + 1].number()) != 0;
  };
  if (!function.target().is(isa::on::gfx12_5) || !function.any_instruction(reuses)) return;
  for (ir::Block& block : function.blocks) {
    for (ir::Instruction& each : block.instructions) {
      if (!is(each, isa::Kind::wmma)) continue;
      each.is_pinned = true;
      function.symbolic.unseen.try_emplace(each.source.offset, "the cache of factors");
    }
  }
}

}  // namespace

ir::Module lift(const ElfFile& file, const LiftOptions& options) {
  const isa::Target target = options.target ? *options.target : target_of(file);
  const std::vector<KernelSymbol> kernels = find_kernels(file);
  std::vector<SectionContents> contents = group_by_section(file, kernels, options.statements);
  ir::Module module{.functions_stay = options.statements.empty()};
  std::string file_reason;
  for (std::uint32_t index = 0; index < file.sections.size(); ++index) {
    if (!file.sections[index].is_code()) continue;
    if (file.sections[index].size > std::numeric_limits<std::int32_t>::max()) {
      fail("the section {} has more than 2 GiB of code", file.sections[index].name);
    }
    std::string reason =
        SectionLifter(file, index, target, std::move(contents[index])).add_to(module);
    if (file_reason.empty()) file_reason = std::move(reason);
  }
  mark_shared(module, find_pointers(file, module, kernels));
  ir::propagate_expert_mode(module);
  resolve_vgpr_msbs(module);
  for (ir::Function& function : module.functions) {
    pin_matrix_reuse(function);
    if (function.skip_reason.empty()) function.skip_reason = file_reason;
    if (function.is_shared) function.float_mode.reset();
  }
  add_launch_limits(file, module);
  return module;
}

}  // namespace wavehone::formats
