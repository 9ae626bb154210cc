#include "mc/codec.h"

#include <algorithm>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCFixup.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>

#include "mc/crash_recovery.h"
#include "mc/inline_constants.h"
#include "mc/llvm_target.h"
#include "mc/unused_fields.h"
#include "support/lazy.h"
#include "support/text.h"

namespace wavehone::mc {
namespace {

std::int64_t in_both_halves(std::int64_t half) { return half * 0x10001; }

/// LLVM gives a constant as a plain number, whether it was inline or the instruction's `literal`.
std::optional<Operand> read_constant(const llvm::MCOperand& operand, const OperandInfo& slot,
                                     std::optional<Operand> literal) {
  // An expression is `lit(...)`: a literal with the value of an inline constant.
  if (operand.isImm() && (slot.takes_inline || !literal)) {
    const std::int64_t value = operand.getImm();
    const auto code = inline_code(value, slot.type);
    // The high half of a 16-bit source's literal may hold anything.
    if (code && (!literal || value == inline_value(*code, slot.type))) {
      return Operand::inline_constant(*code);
    }
    // The decoder shows a float constant in a 16-bit integer source as a half, and in
    // v_pk_fmac_f16 from gfx11 on as two.
    if (const auto half = inline_code(value, ValueType::float16);
        half && (!literal || value != literal->number())) {
      const std::int64_t bits = inline_value(*half, ValueType::float16);
      const bool is_pair = slot.type == ValueType::splat_float16 &&
                           static_cast<std::uint32_t>(value) == in_both_halves(bits);
      if (value == bits || is_pair) return Operand::inline_constant(*half);
    }
  }
  return literal;
}

std::optional<Operand> read_operand(const llvm::MCOperand& operand, const OperandInfo& slot,
                                    std::optional<Operand> literal) {
  if (operand.isReg()) {
    if (!operand.getReg()) return Operand::field(0);  // a source that an export leaves off
    const std::optional<Register> known = from_llvm(operand.getReg());
    return known ? std::optional(Operand::of(*known)) : std::nullopt;
  }
  if (!operand.isValid()) return {};
  if (slot.type != ValueType::none) return read_constant(operand, slot, literal);
  if (operand.isImm()) return Operand::field(operand.getImm());
  std::int64_t value = 0;  // s_version's number comes as an expression of named bits
  if (!operand.isExpr() || !operand.getExpr()->evaluateAsAbsolute(value)) return {};
  return Operand::field(value);
}

/// LLVM's decoder does not mark every literal that has an inline constant's value; doubles are an
/// example. If no source is marked, the literal belongs to the source with that value.
void assign_literal(Operand literal, const InstrDesc& description, Instruction& in) {
  if (std::ranges::any_of(in.operands, &Operand::is_literal)) return;
  for (std::size_t index = 0; index < in.operands.size(); ++index) {
    const OperandInfo& slot = description.slots[index];
    Operand& operand = in.operands[index];
    if (!operand.is_inline() || !slot.takes_literal) continue;
    const std::int64_t value = inline_value(static_cast<unsigned>(operand.number()), slot.type);
    const int shift = slot.type == ValueType::float64 ? 32 : 0;
    const std::int64_t bits =
        literal.is_long_literal() ? value : static_cast<std::uint32_t>(value >> shift);
    if (bits != literal.number()) continue;
    operand = literal;
    return;
  }
}

/// LLVM's stateful objects, which only one thread may use at a time.
struct McObjects {
  explicit McObjects(const llvm::MCSubtargetInfo& of)
      : subtarget(&of),
        context(llvm.triple, llvm.syntax.get(), llvm.registers.get(), subtarget),
        decoder(llvm.target->createMCDisassembler(*subtarget, context)),
        encoder(llvm.target->createMCCodeEmitter(*llvm.instructions, context)),
        printer(llvm.target->createMCInstPrinter(llvm.triple, 0, *llvm.syntax, *llvm.instructions,
                                                 *llvm.registers)) {}

  llvm::MCOperand write_operand(Operand operand, const OperandInfo& slot) {
    if (operand.is_register()) {
      const llvm::MCRegister generic = to_llvm(operand.reg());
      if (!generic) return {};
      return llvm::MCOperand::createReg(llvm::AMDGPU::getMCReg(generic, *subtarget));
    }
    const std::int64_t number = operand.number();
    if (operand.is_opaque()) return {};
    if (operand.is_inline()) {
      const auto code = static_cast<unsigned>(number);
      const std::int64_t value = inline_value(code, slot.type);
      const bool is_pair = slot.type == ValueType::splat_float16 && !is_inline_integer(code) &&
                           subtarget->checkFeatures("+gfx11-insts");
      return llvm::MCOperand::createImm(is_pair ? in_both_halves(value) : value);
    }
    if (operand.is_field() || !slot.registers) return llvm::MCOperand::createImm(number);
    // On gfx1250 LLVM gives every expression in a 64-bit source two dwords, but fits a number into
    // one.
    if (has_long_literals && !operand.is_long_literal() && width_of(slot.type) == 64 &&
        slot.type != ValueType::packed_32)
      return llvm::MCOperand::createImm(slot.type == ValueType::float64 ? number << 32U : number);
    const int dwords = operand.is_long_literal() ? 2 : 1;
    const llvm::MCExpr*& literal = literals[{dwords, number}];
    if (literal == nullptr) literal = llvm::AMDGPU::createLit(dwords, number, context);
    return llvm::MCOperand::createExpr(literal);
  }

  const LlvmTarget& llvm = LlvmTarget::get();
  const llvm::MCSubtargetInfo* subtarget;
  llvm::MCContext context;
  std::unique_ptr<llvm::MCDisassembler> decoder;
  std::unique_ptr<llvm::MCCodeEmitter> encoder;
  std::unique_ptr<llvm::MCInstPrinter> printer;
  /// By size and value. The context never frees one.
  llvm::DenseMap<std::pair<int, std::int64_t>, const llvm::MCExpr*> literals;
  bool has_long_literals = subtarget->checkFeatures("+64-bit-literals");
  bool has_unused_fields = subtarget->checkFeatures("+gfx1250-insts");
};

using Lease = GuardedPool<McObjects>::Lease;

/// Returns the instruction's size, or 0. A soft failure, which is an unexpected value in an unused
/// field, is accepted: older compilers fill such fields differently.
unsigned disassemble(Lease& objects, ByteView code, llvm::MCInst& instruction) {
  Bytes usual;
  if (objects->has_unused_fields) code = usual = with_usual_unused_fields(code);
  std::uint64_t size = 0;
  auto status = llvm::MCDisassembler::Fail;
  const bool has_returned = objects.run([&] {
    status = objects->decoder->getInstruction(instruction, size, llvm::arrayRefFromStringRef(code),
                                              0, llvm::nulls());
  });
  return has_returned && status != llvm::MCDisassembler::Fail ? static_cast<unsigned>(size) : 0;
}

void add_high_bits(llvm::MCOperand& operand, unsigned bits) {
  constexpr unsigned halves_in_field = 2 * 256;
  if (bits == 0 || !operand.isReg()) return;
  std::optional<Register> whole = from_llvm(operand.getReg());
  if (!whole || whole->bank != Bank::vgpr) return;
  whole->first_half += bits * halves_in_field;
  if (const llvm::MCRegister high = to_llvm(*whole)) operand.setReg(high);
}

}  // namespace

struct Codec::State {
  Lease borrow() { return Lease(pool, *subtarget); }

  std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
  LazyTable<OpcodeId, InstrDesc> descriptions;
  GuardedPool<McObjects> pool;
};

Codec::Codec(const Processor& processor) : state_(std::make_unique<State>()) {
  state_->subtarget = LlvmTarget::get().subtarget(processor, LlvmTarget::get().triple);
}
Codec::~Codec() = default;

const InstrDesc& Codec::describe(OpcodeId opcode) const {
  return state_->descriptions.get(opcode, [&] { return mc::describe(opcode, *state_->subtarget); });
}

std::optional<Decoded> Codec::decode(ByteView code) const {
  llvm::MCInst mc_inst;
  Lease objects = state_->borrow();  // its context owns the instruction's expressions
  const unsigned size = disassemble(objects, code, mc_inst);
  if (size == 0) return {};
  const InstrDesc& description = describe(static_cast<OpcodeId>(mc_inst.getOpcode()));
  // The decoder leaves off the last operands if they have no bits of their own: the destination
  // as an input, and op_sel and its like, which repeat the sources' modifiers.
  for (std::size_t index = mc_inst.getNumOperands(); index < description.slots.size(); ++index) {
    mc_inst.addOperand(description.slots[index].registers ? mc_inst.getOperand(0)
                                                          : llvm::MCOperand::createImm(0));
  }

  std::optional<Operand> literal;
  if (size == description.size + 8) {
    literal = Operand::long_literal(load<std::uint64_t>(code, description.size));
  } else if (size > description.size) {
    literal = Operand::literal(load<std::uint32_t>(code, size - 4));
  }
  Decoded decoded{{description.id}, size};
  for (unsigned index = 0; index < description.slots.size(); ++index) {
    const auto operand = read_operand(mc_inst.getOperand(index), description.slots[index], literal);
    if (!operand) return {};
    decoded.instruction.operands.push_back(*operand);
  }
  if (literal) assign_literal(*literal, description, decoded.instruction);
  return decoded;
}

std::optional<Bytes> Codec::encode(const Instruction& instruction) const {
  const InstrDesc& description = describe(instruction.opcode);
  assert(!description.is_pseudo && instruction.operands.size() == description.slots.size());
  Lease objects = state_->borrow();
  llvm::MCInst mc_inst;
  mc_inst.setOpcode(static_cast<unsigned>(instruction.opcode));
  for (unsigned index = 0; index < description.slots.size(); ++index) {
    mc_inst.addOperand(
        objects->write_operand(instruction.operands[index], description.slots[index]));
    if (!mc_inst.getOperand(index).isValid()) return {};
  }
  llvm::SmallVector<char, 32> code;
  llvm::SmallVector<llvm::MCFixup, 2> fixups;
  if (!objects.run(
          [&] { objects->encoder->encodeInstruction(mc_inst, code, fixups, *objects->subtarget); }))
    return {};
  return Bytes(code.begin(), code.end());
}

std::string Codec::print(ByteView code, const VgprHighBits& high_bits) const {
  llvm::MCInst instruction;
  Lease objects = state_->borrow();
  if (disassemble(objects, code, instruction) == 0) return {};
  for (const auto [operand, bits] : llvm::zip(instruction, high_bits)) add_high_bits(operand, bits);
  std::string text;
  llvm::raw_string_ostream stream(text);
  if (!objects.run(
          [&] { objects->printer->printInst(&instruction, 0, "", *objects->subtarget, stream); }))
    return {};
  return std::string(trim(text));
}

}  // namespace wavehone::mc
