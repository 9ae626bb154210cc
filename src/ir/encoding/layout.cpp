#include "ir/encoding/layout.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "ir/encoding/codec.h"

namespace wavehone::ir {
namespace {

/// Places the instructions of one section, without applying fixups. Functions and data keep their
/// offsets while the code before them fits. Otherwise all that follows moves by whole granules,
/// which keeps every alignment.
class BlockPlacer {
 public:
  /// `padded` are the branches that get an `s_nop` after them.
  BlockPlacer(const Section& section, std::uint32_t granule, const std::set<std::uint32_t>& padded)
      : section_(section), granule_(granule), padded_(padded) {}

  /// Returns the error if the function cannot be placed.
  std::optional<WriteError> place(const Function& function) {
    const std::uint32_t start = function.blocks.front().source.offset;
    const std::uint32_t end = function.blocks.back().source.end();
    const std::uint64_t shift_at_start = shift_;
    layout.contents.resize(start + shift_);  // an error leaves the previous function unfinished
    falls_through_ = false;
    for (const Block& block : function.blocks) {
      if (block.kind == Block::Kind::padding) {
        place_padding(block, function);
        continue;
      }
      if (block.is_fixed) {
        advance_to(block.source.offset, function);
      } else {
        const std::uint64_t address = section_.address + layout.contents.size();
        fill_to(align_up(address, block.alignment) - section_.address, function);
      }
      if (block.is_fixed && block.kind == Block::Kind::code && shift_ != shift_at_start)
        return WriteError{.reason = "its second entry would move"};
      if (auto error = place_block(block, function)) return error;
    }
    advance_to(end, function);
    return {};
  }

  void finish() {
    const std::uint64_t size = section_.contents.size();
    if (mapped_ <= size) layout.moves.add({size, 0, size + shift_, 0});
  }

  Layout layout;
  std::map<std::uint32_t, std::uint64_t> pinned_offsets;  ///< by source offset

 private:
  void map(std::uint64_t old_start, std::uint64_t old_size, std::uint64_t new_start) {
    if (old_start < mapped_) return;  // only after an error
    layout.moves.add({old_start, old_size, new_start, layout.contents.size() - new_start});
    mapped_ = old_start + old_size;
  }

  void copy(std::uint32_t start, std::uint32_t end) {
    if (start == end) return;
    const std::uint64_t new_start = layout.contents.size();
    layout.contents.append(section_.contents, start, end - start);
    map(start, end - start, new_start);
  }

  void fill_to(std::uint64_t offset, const Function& function) {
    const bool ends = !falls_through_ && function.target().has(isa::Feature::code_end);
    while (layout.contents.size() < offset) append(layout.contents, ends ? s_code_end : s_nop_0);
    layout.contents.resize(offset);
  }

  /// Goes on at the place of the input's `offset`, which moves if the code has grown past it.
  void advance_to(std::uint32_t offset, const Function& function) {
    if (layout.contents.size() > offset + shift_)
      shift_ = align_up(layout.contents.size() - offset, granule_);
    fill_to(offset + shift_, function);
  }

  /// Padding before a fixed address shrinks to make room for code that grew. The padding that ends
  /// the section serves the instruction prefetcher, and keeps its size.
  void place_padding(const Block& block, const Function& function) {
    const bool is_last = &block == &function.blocks.back();
    const std::uint32_t end = block.source.end();
    const bool ends_section = is_last && end == section_.contents.size();
    const std::uint64_t usual_start = block.source.offset + shift_;
    if (!is_last && !std::next(&block)->is_fixed && layout.contents.size() != usual_start) {
      copy(block.source.offset, end);
    } else if (layout.contents.size() <= usual_start || ends_section) {
      advance_to(block.source.offset, function);
      copy(block.source.offset, end);
    } else {
      map(block.source.offset, block.source.size, layout.contents.size());
    }
  }

  std::optional<WriteError> place_block(const Block& block, const Function& function) {
    const std::uint32_t end = block.source.end();
    if (block.kind == Block::Kind::data) {
      copy(block.source.offset, end);
      falls_through_ = false;
      return {};
    }
    // In the address map, a new or moved instruction is part of the range of the next instruction,
    // and an erased instruction has an empty range.
    std::uint32_t old_offset = block.source.offset;
    std::uint64_t piece_start = layout.contents.size();
    for (const Instruction& instruction : block.instructions) {
      const std::optional<Bytes> code = bytes_of(instruction, function, section_);
      if (!code)
        return WriteError{
            .reason = fmt::format("LLVM cannot encode a {} in it", instruction.opcode->name)};
      if (instruction.is_pinned) pinned_offsets[instruction.source.offset] = layout.contents.size();
      if (instruction.is_moved) {
        layout.moves.add_moved({instruction.source.offset, instruction.source.size,
                                layout.contents.size(), code->size()});
      }
      layout.contents += *code;
      if (!instruction.is_in_place()) continue;
      if (padded_.contains(instruction.source.offset)) append(layout.contents, s_nop_0);
      if (instruction.source.offset > old_offset) {
        layout.moves.add({old_offset, instruction.source.offset - old_offset, piece_start, 0});
      }
      map(instruction.source.offset, instruction.source.size, piece_start);
      old_offset = instruction.source.end();
      piece_start = layout.contents.size();
    }
    if (old_offset < end) map(old_offset, end - old_offset, piece_start);
    falls_through_ = block.instructions.empty() || !block.instructions.back().opcode->ends_flow;
    return {};
  }

  const Section& section_;
  std::uint32_t granule_;
  const std::set<std::uint32_t>& padded_;
  std::uint64_t shift_ = 0;  ///< how far growth has moved what is still to be placed
  std::uint64_t mapped_ = 0;
  bool falls_through_ = false;  ///< control falls off the end of what is placed
};

}  // namespace

std::span<const Function> functions_in(const Module& module, std::uint32_t section) {
  const auto [first, end] =
      std::ranges::equal_range(module.functions, section, {}, &Function::section);
  return {first, end};
}

std::optional<Bytes> bytes_of(const Instruction& instruction, const Function& function,
                              const Section& section) {
  if (instruction.is_edited) return encode(instruction, *function.isa);
  return section.contents.substr(instruction.source.offset, instruction.source.size);
}

std::optional<std::string> update_field(const Fixup& fixup, const Section& section,
                                        const AddressMap& moves, std::uint64_t offset,
                                        Bytes& holder) {
  const bool is_inside =
      fixup.target >= 0 && std::cmp_less_equal(fixup.target, section.contents.size());
  const std::int64_t target =
      is_inside ? static_cast<std::int64_t>(moves.start(static_cast<std::uint64_t>(fixup.target)))
                : fixup.target;
  if (fixup.kind == Fixup::Kind::branch && !fixup.is_literal()) {
    const std::int64_t dwords = (target - static_cast<std::int64_t>(offset + 4)) / 4;
    if (!std::in_range<std::int16_t>(dwords)) return "a branch would no longer reach its target";
    store(holder, 0, static_cast<std::int16_t>(dwords));
    return {};
  }
  const std::int64_t distance = target - static_cast<std::int64_t>(moves.end(fixup.base));
  const std::int64_t growth = distance - (fixup.target - fixup.base);
  if (growth == 0 || fixup.kind == Fixup::Kind::relocated) return {};
  if (fixup.kind == Fixup::Kind::fixed_distance) {
    return "a distance from s_getpc_b64 is an inline constant, which would have to change";
  }
  const auto step =
      static_cast<std::uint64_t>(fixup.kind == Fixup::Kind::negated_distance ? -growth : growth);
  if (fixup.holder_size == 12) {
    store(holder, 4, load<std::uint64_t>(holder, 4) + step);
  } else {
    store(holder, 4, static_cast<std::uint32_t>(load<std::uint32_t>(holder, 4) + step));
  }
  return {};
}

bool trips_branch_bug(const Fixup& fixup, ByteView holder, const isa::Target& target) {
  constexpr std::int16_t bad_offset = 0x3f;
  return fixup.kind == Fixup::Kind::branch && target.has(isa::Feature::branch_offset_bug) &&
         load<std::int16_t>(holder, 0) == bad_offset;
}

void refuse_edited(const Module& module, const std::string& reason, WriteErrors& errors) {
  for (std::size_t index = 0; index < module.functions.size(); ++index) {
    if (module.functions[index].is_edited()) errors.push_back({index, reason});
  }
}

void refuse_between(const Module& module, const Section& section,
                    std::pair<std::int64_t, std::int64_t> ends, const std::string& reason,
                    WriteErrors& errors) {
  const auto function_near = [&](std::int64_t offset) {
    const std::int64_t last = std::ssize(section.contents) - 1;
    return function_at(module, section.index, std::clamp<std::int64_t>(offset, 0, last)).value();
  };
  const auto [first, last] = std::minmax({function_near(ends.first), function_near(ends.second)});
  const std::size_t before = errors.size();
  for (std::size_t index = first; index <= last; ++index) {
    if (module.functions[index].is_edited()) errors.push_back({index, reason});
  }
  if (errors.size() == before) refuse_edited(module, reason, errors);
}

void refuse_ends(const Module& module, const Section& section, const Fixup& fixup,
                 const std::string& reason, WriteErrors& errors) {
  refuse_between(module, section, {fixup.holder, fixup.target}, reason, errors);
}

Layout lay_out(const Module& module, const Section& section, WriteErrors& errors) {
  const std::span<const Function> functions = functions_in(module, section.index);
  constexpr std::uint32_t kernel_alignment = 256;
  const std::uint32_t granule =
      std::max(kernel_alignment, functions.front().blocks.front().alignment);
  for (std::set<std::uint32_t> padded;;) {
    BlockPlacer placer(section, granule, padded);
    for (const Function& function : functions) {
      const auto index = static_cast<std::size_t>(&function - module.functions.data());
      if (auto error = placer.place(function)) errors.push_back({index, error->reason});
    }
    placer.finish();
    if (!errors.empty()) return {};

    const std::size_t padded_before = padded.size();
    Bytes& contents = placer.layout.contents;
    for (const Fixup& fixup : section.references) {
      const std::uint64_t offset = placer.pinned_offsets.at(fixup.holder);
      Bytes holder = contents.substr(offset, fixup.holder_size);
      const Bytes before = holder;
      if (auto reason = update_field(fixup, section, placer.layout.moves, offset, holder)) {
        refuse_ends(module, section, fixup, *reason, errors);
      }
      const Function& function =
          module.functions[function_at(module, section.index, fixup.holder).value()];
      if (holder != before && trips_branch_bug(fixup, holder, function.target()) &&
          !padded.insert(fixup.holder).second) {
        refuse_ends(module, section, fixup, "a branch would get the offset 0x3f", errors);
      }
      contents.replace(offset, holder.size(), holder);
    }
    if (padded.size() == padded_before || !errors.empty()) return std::move(placer.layout);
  }
}

}  // namespace wavehone::ir
