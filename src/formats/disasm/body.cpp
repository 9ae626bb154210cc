// Writes the contents of a listing's sections.
#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/disasm/exact_syntax.h"
#include "formats/disasm/stages.h"
#include "ir/encoding/layout.h"
#include "ir/encoding/vgpr_msbs.h"

namespace wavehone::formats::disasm {
namespace {

/// An instruction that nothing points into.
struct Statement {
  std::uint64_t offset;
  std::uint64_t size;
  const InstructionText* spelling;
  const SymbolicField* open;  ///< the field that its spelling leaves open, or null
};

template <typename Value>
const Value* find(const std::map<ElfPlace, Value>& map, ElfPlace place) {
  const auto found = map.find(place);
  return found == map.end() ? nullptr : &found->second;
}

/// The first key of `map` after `place` in its section, or `limit` if that comes sooner.
template <typename Value>
std::uint64_t next_key(const std::map<ElfPlace, Value>& map, ElfPlace place, std::uint64_t limit) {
  const auto next = map.upper_bound(place);
  const bool in_section = next != map.end() && next->first.section == place.section;
  return in_section ? std::min(next->first.offset, limit) : limit;
}

/// Returns nothing if the instruction has a symbolic field that is not a whole operand.
std::optional<Statement> statement_for(const Listing& listing, ExactPrinter& printer,
                                       const ir::Function& function,
                                       const ir::Instruction& instruction) {
  const ElfPlace start{function.section, instruction.source.offset};
  const ByteView code =
      slice(listing.file.sections[start.section].contents, start.offset, instruction.source.size);
  const ElfPlace end{start.section, start.offset + code.size()};
  if (listing.symbols.splits(start, code.size())) return {};

  auto open = ExactPrinter::Open::none;
  const SymbolicField* operand = nullptr;
  for (auto at = listing.fields.lower_bound(start); at != listing.fields.end() && at->first < end;
       ++at) {
    const auto& [place, field] = *at;
    if (field.kind == SymbolicField::Kind::relocation) continue;
    const unsigned literal_size = instruction.size - instruction.opcode->size;
    const bool is_literal = instruction.has_literal() && field.size <= literal_size &&
                            place.offset + literal_size == end.offset;
    if (operand != nullptr || (field.kind == SymbolicField::Kind::value && !is_literal)) return {};
    open = literal_size == 8 ? ExactPrinter::Open::long_literal : ExactPrinter::Open::literal;
    if (field.kind == SymbolicField::Kind::branch) open = ExactPrinter::Open::branch;
    operand = &field;
  }
  // The assembler would put an `s_nop` after such a branch.
  if (open == ExactPrinter::Open::branch && ir::trips_branch_bug({}, code, function.target()))
    return {};
  const InstructionText& spelling =
      printer.request(function.isa->codec(), code, ir::high_bits_of(instruction), open);
  return Statement{start.offset, code.size(), &spelling, operand};
}

/// How many times the first dword of `bytes` repeats, itself included.
std::uint64_t repeats(ByteView bytes) {
  std::uint64_t count = 0;
  while (bytes.size() >= 4 * (count + 1) && bytes.substr(4 * count, 4) == bytes.substr(0, 4)) {
    ++count;
  }
  return count;
}

template <typename Unit>
std::string row_of(ByteView bytes) {
  std::vector<std::string> numbers;
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(Unit)) {
    numbers.push_back(fmt::format("{:#0{}x}", load<Unit>(bytes, at), 2 + (2 * sizeof(Unit))));
  }
  return fmt::format("{} {}", sizeof(Unit) == 4 ? ".long" : ".byte", fmt::join(numbers, ", "));
}

class SectionWriter {
 public:
  SectionWriter(const Listing& listing, std::uint32_t index, ExactPrinter& printer)
      : listing_(listing), index_(index), section_(listing.file.sections[index]) {
    for (const ir::Function& function :
         std::ranges::equal_range(listing.module.functions, index, {}, &ir::Function::section)) {
      gather(function, printer);
    }
    const auto end = listing.alignments.lower_bound({index + 1, 0});
    for (auto entry = listing.alignments.lower_bound({index, 0}); entry != end; ++entry) {
      align(entry->first.offset, entry->second);
    }
    align(0, section_.alignment);
  }

  /// Call after `ExactPrinter::verify`.
  std::string write() {
    for (std::uint64_t offset = 0; offset < section_.size;) {
      write_labels(offset);
      offset += write_next(offset);
    }
    write_labels(section_.size);
    return std::move(text_);
  }

 private:
  void gather(const ir::Function& function, ExactPrinter& printer) {
    for (const ir::Block& block : function.blocks) {
      align(block.source.offset, block.alignment);
      if (block.kind == ir::Block::Kind::padding)
        padding_[at(block.source.offset)] = block.source.size;
      for (const ir::Instruction& instruction : block.instructions) {
        const auto statement = statement_for(listing_, printer, function, instruction);
        if (statement) statements_.push_back(*statement);
      }
    }
    if (!function.skip_reason.empty() && !function.blocks.empty()) {
      warnings_[at(function.blocks.front().source.offset)] = function.skip_reason;
    }
  }

  /// An alignment that the input does not have would move its code.
  void align(std::uint64_t offset, std::uint64_t alignment) {
    alignment = std::bit_floor(std::min(alignment, section_.alignment));
    if (alignment <= 1 || offset % alignment != 0) return;
    std::uint64_t& known = alignments_[at(offset)];
    known = std::max(known, alignment);
  }

  [[nodiscard]] ElfPlace at(std::uint64_t offset) const { return {index_, offset}; }

  /// The next offset that needs a line of its own.
  [[nodiscard]] std::uint64_t next_stop(std::uint64_t offset) const {
    std::uint64_t stop = section_.size;
    const auto next = std::ranges::upper_bound(statements_, offset, {}, &Statement::offset);
    if (next != statements_.end()) stop = next->offset;
    const auto nearest = [&](const auto&... maps) {
      ((stop = next_key(maps, at(offset), stop)), ...);
    };
    nearest(listing_.symbols.anchors, listing_.fields, listing_.blocks, listing_.headings,
            listing_.comments, alignments_, padding_, warnings_);
    return stop;
  }

  void write_line(std::string_view statement, std::string_view comment = {}) {
    text_ += fmt::format("\t{}{}{}\n", statement, comment.empty() ? "" : "  ; ", comment);
  }

  [[nodiscard]] std::string_view comment_at(std::uint64_t offset) const {
    const std::string* found = find(listing_.comments, at(offset));
    return found != nullptr ? *found : std::string_view();
  }

  void write_labels(std::uint64_t offset) {
    const Anchor* anchor = find(listing_.symbols.anchors, at(offset));
    if (anchor != nullptr) text_ += listing_.symbols.ends(*anchor);
    const auto is_major = [&](std::size_t index) {
      return listing_.symbols.all[index].entry->type;
    };
    if (anchor != nullptr && offset != 0 && std::ranges::any_of(anchor->starts, is_major)) {
      text_ += '\n';
    }
    if (const std::uint64_t* alignment = find(alignments_, at(offset))) {
      const int power = std::countr_zero(*alignment);
      write_line(filler_ ? fmt::format(".p2alignl {}, {:#010x}", power, *filler_)
                         : fmt::format(".p2align {}", power));
      filler_.reset();
    }
    if (const std::string* heading = find(listing_.headings, at(offset))) text_ += *heading;
    if (const std::string* reason = find(warnings_, at(offset))) {
      text_ += fmt::format("; Moving this code may break it: {}\n", *reason);
    }
    if (anchor != nullptr) text_ += listing_.symbols.starts(*anchor);
  }

  /// This function and the two that it calls return the number of bytes that they wrote.
  std::uint64_t write_next(std::uint64_t offset) {
    if (const DirectiveBlock* block = find(listing_.blocks, at(offset))) {
      text_ += block->text;
      return block->size;
    }
    const auto statement = std::ranges::lower_bound(statements_, offset, {}, &Statement::offset);
    if (statement != statements_.end() && statement->offset == offset) {
      return write_statement(*statement);
    }
    const std::uint64_t size = next_stop(offset) - offset;
    if (!is_alignment_padding(offset, size)) return write_data(offset, size, comment_at(offset));
    filler_ = load<std::uint32_t>(section_.contents, offset);
    return size;
  }

  /// Whether the alignment that follows these bytes can make them.
  [[nodiscard]] bool is_alignment_padding(std::uint64_t offset, std::uint64_t size) const {
    const std::uint64_t* alignment = find(alignments_, at(offset + size));
    const Anchor* anchor = find(listing_.symbols.anchors, at(offset + size));
    return padding_.contains(at(offset)) && alignment != nullptr && size < *alignment &&
           (anchor == nullptr || anchor->ends.empty()) && !listing_.fields.contains(at(offset)) &&
           4 * repeats(section_.contents.substr(offset, size)) == size;
  }

  std::uint64_t write_statement(const Statement& statement) {
    const std::uint64_t end = statement.offset + statement.size;
    const std::string text =
        statement.spelling->with(statement.open != nullptr ? statement.open->text : "");
    if (!statement.spelling->is_exact) {
      std::string_view comment = text;
      for (std::uint64_t offset = statement.offset; offset < end; comment = {}) {
        offset += write_data(offset, next_key(listing_.fields, at(offset), end) - offset, comment);
      }
      return statement.size;
    }
    for (std::uint64_t offset = statement.offset; offset < end;
         offset = next_key(listing_.fields, at(offset), end)) {
      write_relocation(offset, offset - statement.offset);
    }
    write_line(text, comment_at(statement.offset));
    return statement.size;
  }

  void write_relocation(std::uint64_t offset, std::uint64_t ahead) {
    const SymbolicField* field = find(listing_.fields, at(offset));
    if (field == nullptr || field->kind != SymbolicField::Kind::relocation) return;
    write_line(
        fmt::format(".reloc .{}, {}", signed_term(static_cast<std::int64_t>(ahead)), field->text));
  }

  /// Writes one line, for at most `max_size` bytes unless a symbolic field is longer.
  std::uint64_t write_data(std::uint64_t offset, std::uint64_t max_size, std::string_view comment) {
    write_relocation(offset, 0);
    if (const SymbolicField* field = find(listing_.fields, at(offset));
        field != nullptr && field->kind != SymbolicField::Kind::relocation) {
      write_line(field->kind == SymbolicField::Kind::branch
                     ? fmt::format(".short ({}-.-4)/4", field->text)
                     : fmt::format("{} {}", field->size == 8 ? ".quad" : ".long", field->text),
                 comment);
      return field->size;
    }
    constexpr std::uint64_t row = 16;
    constexpr std::uint64_t shortest_fill = 5;
    const ByteView bytes =
        section_.contents.empty() ? "" : section_.contents.substr(offset, max_size);
    std::uint64_t size = max_size;
    if (bytes.empty()) {
      write_line(fmt::format(".zero {}", size), comment);
    } else if (offset % 4 != 0 || max_size < 4) {
      size = std::min(max_size, 4 - (offset % 4));
      write_line(row_of<std::uint8_t>(bytes.substr(0, size)), comment);
    } else if (const std::uint64_t count = repeats(bytes); count >= shortest_fill) {
      size = 4 * count;
      write_line(fmt::format(".fill {}, 4, {:#010x}", count, load<std::uint32_t>(bytes, 0)),
                 comment);
    } else {
      size = std::min(max_size / 4 * 4, row);
      write_line(row_of<std::uint32_t>(bytes.substr(0, size)), comment);
    }
    return size;
  }

  const Listing& listing_;
  std::uint32_t index_;
  const ElfSection& section_;
  std::vector<Statement> statements_;
  std::map<ElfPlace, std::uint64_t> alignments_;
  std::map<ElfPlace, std::uint64_t> padding_;
  std::map<ElfPlace, std::string> warnings_;
  std::optional<std::uint32_t> filler_;  ///< the fill value for the next alignment directive
  std::string text_;
};

}  // namespace

std::string write_sections(const Listing& listing) {
  ExactPrinter printer(listing.dialect);
  std::vector<SectionWriter> writers;
  writers.reserve(listing.sections.listed.size());
  for (const ListedSection& section : listing.sections.listed) {
    writers.emplace_back(listing, section.index, printer);
  }
  printer.verify();

  std::string text;
  for (std::size_t index = 0; index < writers.size(); ++index) {
    text += fmt::format("\n\t{}\n", listing.sections.listed[index].directive);
    text += writers[index].write();
  }
  return text;
}

}  // namespace wavehone::formats::disasm
