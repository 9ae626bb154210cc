#include "formats/mir/lifter.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "formats/mir/parser.h"
#include "formats/mir/register_names.h"
#include "isa/constants.h"
#include "mc/opcode_table.h"
#include "support/memoize.h"
#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

using ir::OperandFlag;

/// The placeholder for an opcode that LLVM 22 does not have.
const isa::Opcode& unknown_opcode() {
  static const isa::Opcode opcode = [] {
    isa::Opcode barrier{
        {.name = "unknown", .may_load = true, .may_store = true, .has_side_effects = true}};
    barrier.traits = isa::Trait::sees_all_registers;
    return barrier;
  }();
  return opcode;
}

const isa::Opcode* row_named(std::string_view name, const isa::InstructionSet& set) {
  const std::optional<mc::OpcodeId> id = memoize(name, [&] { return mc::find_opcode(name); });
  return id ? &set.row(*id) : nullptr;
}

/// Calls and returns also take a register mask, and LLVM's generic opcodes any number of operands.
bool has_fixed_operands(const isa::Opcode& opcode) {
  using isa::Kind;
  return opcode.kinds.has({Kind::valu, Kind::salu, Kind::smem, Kind::vmem, Kind::lds}) &&
         opcode.control == isa::Control::none && !opcode.is_call && !opcode.is_terminator;
}

/// The words of an access's memory operands that order it, which llc has yet to turn into scope
/// bits and waits.
std::string memory_ordering_of(const InstructionSyntax& syntax) {
  std::string ordering;
  for (std::string_view word : split(syntax.memory, ' ')) {
    if (word.starts_with('(')) word.remove_prefix(1);
    if (has_word("volatile monotonic acquire release acq_rel seq_cst", word)) ordering += word;
  }
  return ordering;
}

/// The number in "bb.3.loop:" or "%bb.3(0x40000000)", from after its first dot.
std::int64_t block_number(std::string_view text) {
  const std::string_view rest = text.substr(text.find('.') + 1);
  const auto number = parse_integer(rest.substr(0, rest.find_first_not_of("0123456789")));
  if (!number) throw SyntaxError{text, "expected a block's number"};
  return *number;
}

struct BlockSyntax {
  std::size_t first = 0;  ///< among the function's instructions
  std::size_t count = 0;
  std::vector<std::string_view> successor_lists;
};

class BodyReader {
 public:
  BodyReader(const FunctionDocument& document, ir::Function& function)
      : document_(document),
        function_(function),
        registers_(document.registers, function, names_) {}

  Names read() && {
    constexpr std::size_t usual_line = 64;
    instructions_.reserve(document_.body.size() / usual_line);
    for (std::string_view rest = document_.body; !rest.empty();) {
      const std::string_view line = trim(take_line(rest));
      if (!line.starts_with('#')) read_line(Line(line));
    }
    if (bundle_) throw SyntaxError{*bundle_, "this bundle is not closed"};
    read_debug_operands();
    names_.instructions.reserve(instructions_.size());
    function_.blocks.reserve(blocks_.size());
    for (const BlockSyntax& block : blocks_) lift(block);
    for (ir::BlockIndex index = 0; index < blocks_.size(); ++index) connect(index);
    if (function_.blocks.empty()) function_.blocks.emplace_back();
    function_.blocks[0].is_entry = true;
    function_.symbolic.symbols.assign(names_.opaque.begin(), names_.opaque.end());
    return std::move(names_);
  }

 private:
  void read_line(Line&& scanned) {
    const std::string_view line = scanned.text;
    if (line.empty()) return;
    if (line.starts_with("bb.")) {
      if (bundle_) throw SyntaxError{*bundle_, "this bundle is not closed"};
      if (!line.ends_with(':'))
        throw SyntaxError{line.substr(line.size()), "expected ':' after a block's name"};
      if (!indices_.try_emplace(block_number(line), blocks_.size()).second) {
        throw SyntaxError{line, "another block has this number"};
      }
      blocks_.push_back({.first = instructions_.size()});
      names_.blocks.push_back(block_number(line));
    } else if (blocks_.empty()) {
      throw SyntaxError{line, "expected a block, such as 'bb.0:'"};
    } else if (line.starts_with("successors:")) {
      blocks_.back().successor_lists.push_back(line.substr(line.find(':') + 1));
    } else if (!line.starts_with("liveins:")) {
      read_instruction(scanned);
    }
  }

  void read_instruction(Line& scanned) {
    std::string_view& line = scanned.text;
    if (line == "}") {
      if (!std::exchange(bundle_, std::nullopt))
        throw SyntaxError{line, "this brace closes no bundle"};
      return;
    }
    const bool opens_bundle = line.ends_with('{');
    if (opens_bundle) {
      if (bundle_) throw SyntaxError{line, "bundles do not nest"};
      bundle_ = line.substr(line.size() - 1);
      line = trim(line.substr(0, line.size() - 1));
      if (line.empty()) throw SyntaxError{*bundle_, "expected an instruction before '{'"};
    }
    InstructionSyntax syntax = parse_instruction(scanned);
    if (syntax.opcode.starts_with("DBG_") && !opens_bundle) {
      names_.debug_instructions.push_back({.text = syntax.text,
                                           .block = static_cast<ir::BlockIndex>(blocks_.size() - 1),
                                           .next = static_cast<std::uint32_t>(instructions_.size()),
                                           .is_phi = syntax.opcode == "DBG_PHI",
                                           .is_bundled = bundle_.has_value()});
      debug_syntax_.push_back(std::move(syntax));
      return;
    }
    read_virtual_registers(syntax);
    instructions_.push_back(std::move(syntax));
    is_bundled_.push_back(bundle_.has_value());
    ++blocks_.back().count;
  }

  void read_virtual_registers(InstructionSyntax& syntax) {
    for (OperandSyntax& operand : syntax.operands) {
      if (operand.is_register && operand.value.starts_with('%'))
        operand.virtual_id = registers_.read(operand);
    }
  }

  /// Runs after all other instructions, so that debug instructions do not affect register ids.
  void read_debug_operands() {
    for (InstructionSyntax& syntax : debug_syntax_) read_virtual_registers(syntax);
    for (std::size_t index = 0; index < debug_syntax_.size(); ++index) {
      for (const OperandSyntax& syntax : debug_syntax_[index].operands) {
        if (!syntax.is_register || syntax.value == "$noreg") continue;
        names_.debug_instructions[index].registers.emplace_back(syntax.text,
                                                                register_operand(syntax).reg());
      }
    }
  }

  ir::Operand opaque(std::string_view text) {
    const auto [entry, is_new] = identities_.try_emplace(text, names_.opaque.size());
    if (is_new) names_.opaque.push_back(text);
    return ir::Operand::opaque(entry->second);
  }

  ir::Operand register_operand(const OperandSyntax& syntax) {
    if (syntax.value == "$noreg") return opaque(syntax.value);
    if (syntax.value.starts_with('$')) {
      auto physical =
          memoize(syntax.value, [&] { return mc::parse_register(syntax.value.substr(1)); });
      if (!physical || physical->end_index() > function_.target().addressable_vgprs())
        throw SyntaxError{syntax.value, fmt::format("there is no register '{}'", syntax.value)};
      // LLVM writes the whole pair for an implicit VCC, and means the wave's part.
      if (*physical == mc::named::vcc && syntax.flags.has(OperandFlag::implicit)) {
        physical = function_.target().lane_mask(mc::named::vcc);
      }
      return {ir::Operand::of(*physical), syntax.flags};
    }
    mc::Register value = function_.virtual_register(syntax.virtual_id);
    if (!syntax.subregister.empty()) {
      const std::optional<mc::Register> part = parse_subregister(syntax.subregister);
      if (!part) {
        throw SyntaxError{syntax.subregister,
                          fmt::format("there is no subregister '{}'", syntax.subregister)};
      }
      value.first_half = part->first_half;
      value.halves = part->halves;
    }
    return {ir::Operand::of(value), syntax.flags};
  }

  ir::Operand operand_of(const OperandSyntax& syntax, const mc::OperandInfo* slot) {
    if (syntax.is_register) return register_operand(syntax);
    constexpr std::string_view index_prefix = "%subreg.";
    if (syntax.value.starts_with("%bb."))
      return ir::Operand::opaque(ir::block_identity(block_named(syntax.value)));
    if (syntax.value.starts_with(index_prefix)) {
      const auto part = parse_subregister(syntax.value.substr(index_prefix.size()));
      if (part) return ir::Operand::field(ir::subregister_field(*part));
    }
    const std::optional<std::int64_t> number = parse_integer(syntax.value);
    if (!number) return opaque(syntax.value);
    const std::optional<mc::Operand> constant =
        slot != nullptr ? isa::constant_written_as(*number, *slot) : std::nullopt;
    return constant.value_or(ir::Operand::field(*number));
  }

  ir::Instruction lift(const InstructionSyntax& syntax) {
    const isa::Opcode* row = row_named(syntax.opcode, *function_.isa);
    const auto written = static_cast<std::size_t>(std::ranges::count_if(
        syntax.operands,
        [](const OperandSyntax& each) { return !each.flags.has(OperandFlag::implicit); }));
    if (row != nullptr && written < row->mir_slots) {
      if (row->name == syntax.opcode) {
        throw SyntaxError{syntax.opcode, fmt::format("{} takes {}, but has {}", row->name,
                                                     count_of(row->mir_slots, "operand"), written)};
      }
      row = nullptr;
    }
    // Another release of LLVM has given the opcode more operands, so their places are not known.
    if (row != nullptr && written > row->mir_slots && has_fixed_operands(*row)) row = nullptr;
    ir::Instruction instruction{
        .opcode = row != nullptr ? row : &unknown_opcode(),
        .id = function_.new_id(),
        .source = {static_cast<std::uint32_t>(names_.instructions.size()), 1}};
    const isa::Opcode& opcode = *instruction.opcode;
    if (opcode.has(isa::Trait::sets_vgpr_msbs) && function_.skip_reason.empty())
      function_.skip_reason = "llc has already set the high bits of its VGPR numbers";
    instruction.is_pinned = opcode.name != syntax.opcode;
    if (instruction.is_pinned) function_.symbolic.unseen[instruction.source.offset] = syntax.opcode;
    if (const std::string ordering = memory_ordering_of(syntax); !ordering.empty())
      function_.symbolic.unseen[instruction.source.offset] += ordering;
    names_.instructions.push_back(syntax.text);

    ir::Operands operands;
    for (std::size_t index = 0; index < opcode.slots.size(); ++index) {
      operands.push_back(index < opcode.mir_slots
                             ? operand_of(syntax.operands[index], &opcode.slots[index])
                             : ir::Operand(ir::Operand::field(0)));
      const ir::Operand& operand = operands.back();
      const bool lacks_register = operand.is_opaque() && syntax.operands[index].is_register;
      instruction.is_pinned = instruction.is_pinned || lacks_register;
    }
    for (std::size_t index = opcode.mir_slots; index < syntax.operands.size(); ++index) {
      operands.push_back(operand_of(syntax.operands[index], nullptr));
    }
    instruction.operands = operands;
    for (const OperandSyntax& operand : syntax.operands) {
      instruction.is_pinned = instruction.is_pinned || operand.suffix.starts_with("(tied-def") ||
                              (operand.value.starts_with("%subreg.") && opcode.slots.size() > 2);
    }
    instruction.ignores_zero_sign = has_word(syntax.flags, "nsz");
    instruction.size = instruction.encoded_size();
    return instruction;
  }

  void lift(const BlockSyntax& syntax) {
    ir::Block block{.source = {static_cast<std::uint32_t>(syntax.first),
                               static_cast<std::uint32_t>(syntax.count)}};
    block.instructions.reserve(syntax.count);
    for (std::size_t index = syntax.first; index < syntax.first + syntax.count; ++index) {
      ir::Instruction& instruction = block.instructions.emplace_back(lift(instructions_[index]));
      // A bundle's header lists the registers of its members, and would go stale.
      instruction.is_pinned = instruction.is_pinned || is_bundled_[index];
    }
    symbolize_pc_offsets(block);
    function_.blocks.push_back(std::move(block));
  }

  /// In a bundle, the offset of a symbol after `s_getpc_b64` also counts the bytes between them.
  void symbolize_pc_offsets(const ir::Block& block) {
    bool follows_pc = false;
    std::int64_t bytes = 0;
    for (const ir::Instruction& instruction : block.instructions) {
      if (!instruction.is_pinned || instruction.opcode->name == "BUNDLE") follows_pc = false;
      for (const ir::Operand& operand : instruction.operands) {
        if (!follows_pc || !operand.is_opaque() || operand.number() < 0) continue;
        const std::string_view text = names_.opaque[static_cast<std::size_t>(operand.number())];
        const std::size_t plus = text.rfind(" + ");
        const auto offset =
            plus == std::string_view::npos ? std::nullopt : parse_integer(text.substr(plus + 3));
        if (!offset || !text.starts_with("target-flags(")) continue;
        function_.symbolic.targets[instruction.source.offset] +=
            fmt::format("distance to {}{:+}", text.substr(0, plus), *offset - bytes);
      }
      const bool reads_pc = instruction.opcode->control == isa::Control::read_pc;
      follows_pc = follows_pc || reads_pc;
      bytes = reads_pc ? 0 : bytes + instruction.size;
    }
  }

  [[nodiscard]] ir::BlockIndex block_named(std::string_view text) const {
    const auto found = indices_.find(block_number(text));
    if (found == indices_.end()) throw SyntaxError{text, "there is no block with this number"};
    return found->second;
  }

  /// Without a list of successors, a block's successors are the blocks that it names, and the next
  /// block if control falls through.
  void connect(ir::BlockIndex index) {
    const BlockSyntax& syntax = blocks_[index];
    const isa::Opcode* last = nullptr;
    for (const ir::Instruction& each : function_.blocks[index].instructions) {
      if (!each.opcode->is_meta) last = each.opcode;
    }
    const bool falls_through = last == nullptr || !last->ends_flow;
    for (const std::string_view list : syntax.successor_lists) {
      for (const std::string_view item : split(list, ',')) {
        function_.add_edge(index, block_named(trim(item)));
      }
    }
    if (syntax.successor_lists.empty()) {
      for (const auto& instruction : std::span(instructions_).subspan(syntax.first, syntax.count)) {
        if (instruction.opcode.ends_with("PHI")) continue;
        for (const OperandSyntax& operand : instruction.operands) {
          if (operand.value.starts_with("%bb."))
            function_.add_edge(index, block_named(operand.value));
        }
      }
      if (falls_through && index + 1 < blocks_.size()) function_.add_edge(index, index + 1);
    }
    function_.blocks[index].is_exit = falls_through && function_.blocks[index].successors.empty();
  }

  const FunctionDocument& document_;
  ir::Function& function_;
  Names names_;
  RegisterReader registers_;
  std::vector<BlockSyntax> blocks_;
  std::vector<InstructionSyntax> instructions_;
  std::vector<InstructionSyntax> debug_syntax_;  ///< as `Names::debug_instructions`
  std::vector<bool> is_bundled_;                 ///< by instruction
  std::optional<std::string_view> bundle_;       ///< the brace that is open
  std::map<std::int64_t, ir::BlockIndex> indices_;
  std::unordered_map<std::string_view, std::int64_t> identities_{{names_.opaque[0], 0}};
};

}  // namespace

Names read_body(const FunctionDocument& document, ir::Function& function) {
  return BodyReader(document, function).read();
}

}  // namespace wavehone::formats::mir
