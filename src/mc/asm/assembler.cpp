#include "mc/asm/assembler.h"

#include <cstring>
#include <functional>
#include <utility>

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/MC/MCAsmBackend.h>
#include <llvm/MC/MCAssembler.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCObjectWriter.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCSection.h>

#include "mc/asm/output_limits.h"
#include "mc/asm/parser_decorators.h"
#include "mc/asm/source_manager.h"
#include "mc/crash_recovery.h"
#include "mc/llvm_target.h"
#include "mc/target_name.h"
#include "support/text.h"

namespace wavehone::mc {
namespace {

/// Collects the object file in memory, within the size limit.
class ObjectStream : public llvm::raw_pwrite_stream {
 public:
  ObjectStream() : raw_pwrite_stream(/*Unbuffered=*/true) {}

  Bytes bytes;
  std::function<void()> before_writing;  ///< called once, when the layout is final

 private:
  void write_impl(const char* data, std::size_t size) override {
    if (before_writing) std::exchange(before_writing, {})();
    limits::object_size.require(bytes.size() + size);
    bytes.append(data, size);
  }
  void pwrite_impl(const char* data, std::size_t size, std::uint64_t offset) override {
    bytes.replace(offset, size, data, size);
  }
  [[nodiscard]] std::uint64_t current_pos() const override { return bytes.size(); }
};

/// LLVM computes the default of `s_waitcnt_depctr`'s named fields once per process, for the first
/// processor that asks. But the hold_cnt bit defaults to 0 on gfx10.1 and to 1 on later targets.
llvm::MCInst with_target_depctr_default(llvm::MCInst instruction, llvm::SMLoc start,
                                        const llvm::MCSubtargetInfo& subtarget) {
  constexpr std::int64_t hold_count = 0x80;
  if (instruction.getNumOperands() != 1 || !instruction.getOperand(0).isImm() || !start.isValid())
    return instruction;
  const std::string_view statement(start.getPointer(), std::strcspn(start.getPointer(), ";/\n"));
  const std::string_view fields =
      trim(statement.substr(std::min(statement.find_first_of(" \t"), statement.size())));
  if (!statement.starts_with("s_wait") || !fields.starts_with("depctr_") ||
      contains(fields, "depctr_hold_cnt")) {
    return instruction;
  }
  llvm::MCOperand& field = instruction.getOperand(0);
  field.setImm(subtarget.checkFeatures("+gfx10-3-insts") ? field.getImm() | hold_count
                                                         : field.getImm() & ~hold_count);
  return instruction;
}

/// Writes an object file, with a private label around the bytes of each statement.
class Recorder : public LimitedStreamer {
 public:
  using LimitedStreamer::LimitedStreamer;

  Trace trace;

  void emitAssignment(llvm::MCSymbol* symbol, const llvm::MCExpr* value) override {
    trace_assignment(*symbol, *value, trace);
    LimitedStreamer::emitAssignment(symbol, value);
  }
  void emitInstruction(const llvm::MCInst& instruction,
                       const llvm::MCSubtargetInfo& subtarget) override {
    const llvm::MCInst corrected =
        with_target_depctr_default(instruction, getStartTokLoc(), subtarget);
    record(Statement::Kind::instruction,
           [&] { LimitedStreamer::emitInstruction(corrected, subtarget); });
  }
  void emitBytes(llvm::StringRef data) override {
    record(Statement::Kind::data, [&] { LimitedStreamer::emitBytes(data); });
  }
  void emitValueImpl(const llvm::MCExpr* value, unsigned size, llvm::SMLoc place) override {
    record(Statement::Kind::data, [&] { LimitedStreamer::emitValueImpl(value, size, place); });
  }
  using LimitedStreamer::emitFill;
  void emitFill(const llvm::MCExpr& copies, std::int64_t size, std::int64_t value,
                llvm::SMLoc place) override {
    const auto emit = [&] { LimitedStreamer::emitFill(copies, size, value, place); };
    // LLVM emits a known count value by value, and each would get a label.
    size <= 0 || known_amount(copies) == 0 ? emit() : record(Statement::Kind::data, emit);
  }
  void emitValueToAlignment(llvm::Align alignment, std::int64_t fill, std::uint8_t fill_size,
                            unsigned max_bytes) override {
    record(
        Statement::Kind::alignment,
        [&] { LimitedStreamer::emitValueToAlignment(alignment, fill, fill_size, max_bytes); },
        alignment, max_bytes);
  }
  void emitCodeAlignment(llvm::Align alignment, const llvm::MCSubtargetInfo* subtarget,
                         unsigned max_bytes) override {
    const auto emit = [&] {
      pad_to_dword(alignment);
      LimitedStreamer::emitCodeAlignment(alignment, subtarget, max_bytes);
    };
    record(Statement::Kind::alignment, emit, alignment, max_bytes);
  }

  /// Call once the object file is written.
  void report_gaps() {
    for (const auto& [place, start, end] : gaps_) {
      if (getAssembler().getSymbolOffset(*start) == getAssembler().getSymbolOffset(*end)) continue;
      getContext().reportError(place,
                               "s_nop cannot pad from a place that is off a 4-byte boundary; put "
                               "`.p2align 2, 0` before this directive");
    }
  }

  /// Call once the object file is written.
  std::vector<Statement> statements() {
    std::vector<Statement> all;
    all.reserve(ranges_.size());
    for (const LabelRange& range : ranges_) {
      const std::uint64_t offset = getAssembler().getSymbolOffset(*range.start);
      all.push_back({range.kind, range.position, range.start->getSection().getOrdinal(), offset,
                     getAssembler().getSymbolOffset(*range.end) - offset, range.alignment.value(),
                     range.max_padding});
    }
    return all;
  }

 private:
  struct LabelRange {
    Statement::Kind kind;
    SourcePosition position;
    llvm::Align alignment;
    unsigned max_padding;
    llvm::MCSymbol* start;
    llvm::MCSymbol* end;
  };

  /// The zeros that `pad_to_dword` had to add, if any.
  struct Gap {
    llvm::SMLoc place;
    llvm::MCSymbol* start;
    llvm::MCSymbol* end;
  };

  /// LLVM's layout adds `alignment` to the padding until `s_nop`s can fill it, which loops forever
  /// at an offset that is not a multiple of 4. Zeros let layout finish, and `report_gaps` then
  /// refuses the source.
  void pad_to_dword(llvm::Align alignment) {
    llvm::MCSymbol* start = label();
    LimitedStreamer::emitValueToAlignment(std::min(alignment, llvm::Align(4)), 0, 1, 0);
    gaps_.push_back({getStartTokLoc(), start, label()});
  }

  /// A label for the current offset. Most statements reuse the previous statement's end label.
  llvm::MCSymbol* label() {
    if (last_label_ == nullptr || last_label_->getFragment() != getCurrentFragment() ||
        last_label_->getOffset() != getCurFragSize()) {
      last_label_ = getContext().createTempSymbol();
      emitLabel(last_label_);
    }
    return last_label_;
  }

  void record(Statement::Kind kind, llvm::function_ref<void()> emit, llvm::Align alignment = {},
              unsigned max_padding = 0) {
    const llvm::MCSection* section = getCurrentSectionOnly();
    if (sources() == nullptr || recording_ || section == nullptr || !section->isText()) {
      emit();
      return;
    }
    const SourcePosition position = sources()->position_of(getStartTokLoc());
    // The alignment that opens .text has the position of the file's first byte.
    const bool continues =
        !ranges_.empty() && ranges_.back().position == position && ranges_.back().kind == kind;
    if (!continues) ranges_.push_back({kind, position, alignment, max_padding, label()});
    recording_ = true;
    emit();
    recording_ = false;
    ranges_.back().end = label();
  }

  bool recording_ = false;
  std::vector<LabelRange> ranges_;
  std::vector<Gap> gaps_;
  llvm::MCSymbol* last_label_ = nullptr;
};

llvm::MCStreamer* make_recorder(const llvm::Triple& /*triple*/, llvm::MCContext& context,
                                std::unique_ptr<llvm::MCAsmBackend>&& backend,
                                std::unique_ptr<llvm::MCObjectWriter>&& writer,
                                std::unique_ptr<llvm::MCCodeEmitter>&& encoder) {
  return new Recorder(context, std::move(backend), std::move(writer), std::move(encoder));
}

/// Everything that LLVM needs for one run.
struct AssemblerRun {
  AssemblerRun(const std::string& name, std::string_view text, const AssemblerOptions& options)
      : triple(options.triple),
        sources(name, text, options),
        subtarget(llvm.subtarget(options.processor, triple)),
        context(triple, llvm.syntax.get(), llvm.registers.get(), subtarget.get(), &sources.manager,
                &llvm.options),
        sections(llvm.target->createMCObjectFileInfo(context, false)) {
    context.setObjectFileInfo(sections.get());
    context.setUseNamesOnTempLabels(false);
    context.setDiagnosticHandler([this](const llvm::SMDiagnostic& message, bool, const auto&,
                                        auto&) { sources.receive(message); });

    // A private copy of the target puts its directives on our streamer.
    llvm::Target target = *llvm.target;
    llvm::TargetRegistry::RegisterELFStreamer(target, make_recorder);
    std::unique_ptr<llvm::MCAsmBackend> backend(
        target.createMCAsmBackend(*subtarget, *llvm.registers, llvm.options));
    auto writer = backend->createObjectWriter(stream);
    std::unique_ptr<llvm::MCCodeEmitter> encoder(
        target.createMCCodeEmitter(*llvm.instructions, context));
    recorder.reset(static_cast<Recorder*>(target.createMCObjectStreamer(
        triple, context, std::move(backend), std::move(writer), std::move(encoder), *subtarget)));

    parser.reset(llvm::createMCAsmParser(sources.manager, context, *recorder, *llvm.syntax));
    target_parser.reset(
        target.createMCAsmParser(*subtarget, *parser, *llvm.instructions, llvm.options));
    if (const RetiredProcessor* retired = find_retired(options.processor.cpu))
      set_stepping(retired->stepping);
    target_parser = with_newer_syntax(std::move(target_parser), *parser);
    target_parser = with_limits(std::move(target_parser), *parser, sources);
    target_parser = with_trace(std::move(target_parser), *parser, sources, recorder->trace);
    parser->setTargetParser(*target_parser);
    recorder->attach(sources);
    stream.before_writing = [this] { recorder->check_layout(); };
    for (const auto& [symbol, value] : options.symbols) {
      context.setSymbolValue(*recorder, symbol, static_cast<std::uint64_t>(value));
    }
  }

  /// Sources test these symbols to tell processors apart. The triple decides which one exists.
  void set_stepping(unsigned stepping) {
    for (const char* name :
         {".amdgcn.gfx_generation_stepping", ".option.machine_version_stepping"}) {
      if (llvm::MCSymbol* symbol = context.lookupSymbol(name))
        symbol->setVariableValue(llvm::MCConstantExpr::create(stepping, context));
    }
  }

  const LlvmTarget& llvm = LlvmTarget::get();
  llvm::Triple triple;
  SourceManager sources;
  std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
  llvm::MCContext context;
  std::unique_ptr<llvm::MCObjectFileInfo> sections;
  ObjectStream stream;
  std::unique_ptr<Recorder> recorder;
  std::unique_ptr<llvm::MCAsmParser> parser;
  TargetParser target_parser;
};

/// LLVM's messages, then `fault` at the place that the parser has reached.
Error error_of(AssemblerRun& run, const std::optional<std::string>& fault) {
  Diagnostics errors = std::exchange(run.sources.errors, {});
  if (fault) {
    run.sources.manager.PrintMessage(run.parser->getTok().getLoc(), llvm::SourceMgr::DK_Error,
                                     "LLVM's assembler failed on this input: " + *fault);
    errors.insert(errors.end(), run.sources.errors.begin(), run.sources.errors.end());
  }
  if (errors.empty()) errors.push_back({.message = "the assembler refuses this input"});
  return Error(std::move(errors));
}

}  // namespace

Assembled assemble(const std::string& name, std::string_view text,
                   const AssemblerOptions& options) try {
  auto run = std::make_unique<AssemblerRun>(name, text, options);
  bool failed = false;
  if (const auto fault = run_guarded([&] { failed = run->parser->Run(false); })) {
    throw error_of(*run.release(), fault);  // its state is unknown, so its destructors are not safe
  }
  if (!failed) run->recorder->report_gaps();
  if (failed || run->context.hadError()) throw error_of(*run, {});
  if (const RetiredProcessor* retired = find_retired(options.processor.cpu))
    store(run->stream.bytes, offsetof(llvm::ELF::Elf64_Ehdr, e_flags), retired->elf_machine);
  return {std::move(run->stream.bytes), std::move(run->sources.buffers),
          run->recorder->statements(), std::move(run->recorder->trace)};
} catch (Error& error) {
  error.name_file(name);
  throw;
}

}  // namespace wavehone::mc
