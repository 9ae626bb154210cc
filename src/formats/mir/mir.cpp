#include "formats/mir/mir.h"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <optional>
#include <utility>

#include "formats/assembly/source_text.h"
#include "formats/mir/lifter.h"
#include "formats/mir/parser.h"
#include "formats/mir/printer.h"
#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

/// Output that need not be parsed again, with the module that it was printed from.
class PrintedMir final : public Document {
 public:
  PrintedMir(std::string name, Bytes text, ir::Module module)
      : Document(std::move(name), std::move(text)) {
    set_module(std::move(module));
  }

  [[nodiscard]] Location locate(const ir::Function& function,
                                const ir::Instruction& /*instruction*/) const override {
    return {.file = name(), .place = function.name};
  }

  [[nodiscard]] WriteResult write(ir::Module /*edited*/, Reread /*reread*/) const override {
    throw std::logic_error("a result must be read before it is edited");
  }
};

class Mir final : public Document {
 public:
  Mir(std::string name, Contents text, InputOptions options)
      : Document(std::move(name), std::move(text)), options_(std::move(options)) {
    ir::Module module;
    try {
      std::vector<mir::FunctionDocument> documents = mir::read_functions(text_body());
      for (const mir::FunctionDocument& document : documents)
        starts_.push_back(document.place.data());
      module.functions.resize(documents.size());
      names_ = parallel_map(documents.size(), [&](std::size_t index) {
        const mir::FunctionDocument document = std::move(documents[index]);
        ir::Function& function = module.functions[index] = start_function(document);
        function.section = static_cast<std::uint32_t>(index);
        return mir::read_body(document, function);
      });
    } catch (const mir::SyntaxError& error) {
      throw Error(mir::locate(text_body(), error.place), error.message);
    }
    set_module(std::move(module));
  }

  [[nodiscard]] Location locate(const ir::Function& function,
                                const ir::Instruction& instruction) const override {
    const std::string_view text = text_body();
    std::call_once(has_line_starts_, [&] {
      for (std::string_view rest = text; !rest.empty(); take_line(rest))
        line_starts_.push_back(rest.data());
    });
    const std::string_view part = names_[function.section].instructions[instruction.source.offset];
    const auto line = std::prev(std::ranges::upper_bound(line_starts_, part.data()));
    Location location = mir::locate({*line, text.data() + text.size()}, part);
    location.line += static_cast<unsigned>(line - line_starts_.begin());
    location.file = name();
    return location;
  }

  [[nodiscard]] WriteResult write(ir::Module edited, Reread reread) const override {
    WriteResult written;
    const auto pieces = parallel_map(edited.functions.size(), [&](std::size_t index) {
      std::optional<std::string> piece = text_of(index, edited.functions[index]);
      if (reread == Reread::always) edited.functions[index] = {};
      return piece;
    });
    Bytes text(bytes().substr(0, pieces.empty() ? 0 : starts_[0] - bytes().data()));
    text.reserve(bytes().size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      if (pieces[index]) {
        text += *pieces[index];
      } else {
        written.errors.push_back({index, "a new instruction has no line to stand before"});
      }
    }
    if (!written.errors.empty()) return written;
    if (reread == Reread::always) {
      written.result = std::make_unique<Mir>(name(), std::move(text), options_);
    } else {
      written.result = std::make_unique<PrintedMir>(name(), std::move(text), std::move(edited));
    }
    return written;
  }

 private:
  /// The file's text from the start of a function to the start of the next function.
  [[nodiscard]] std::string_view piece_of(std::size_t index) const {
    return {starts_[index],
            index + 1 < starts_.size() ? starts_[index + 1] : bytes().data() + bytes().size()};
  }

  /// The function's piece after its edits, if they can be written.
  [[nodiscard]] std::optional<std::string> text_of(std::size_t index,
                                                   const ir::Function& edited) const {
    if (!edited.is_edited()) return std::string(piece_of(index));
    return mir::write_function(piece_of(index), line_break_of(bytes()), names_[index],
                               module().functions[index], edited);
  }

  [[nodiscard]] std::string_view text_body() const { return without_byte_order_mark(bytes()); }

  /// As in `llc`, what the file says comes before `--mcpu`, and `--mattr` after both.
  [[nodiscard]] ir::Function start_function(const mir::FunctionDocument& document) const {
    ir::Function function{.name = document.name, .stage = ir::Stage::allocated_mir};
    function.float_mode = document.float_mode;
    function.symbolic.setup = document.scratch_descriptor;
    if (document.is_kernel) function.kernel.emplace();
    const isa::TargetId given = isa::TargetId::parse(options_.cpu);
    std::string_view cpu = document.cpu.empty() ? given.processor : document.cpu;
    if (cpu.empty())
      fail("the function '{}' does not name its target; give one, as --mcpu=gfx942", document.name);
    if (isa::find_chip(cpu) == nullptr && !given.processor.empty()) {
      function.skip_reason = fmt::format("its target {} is not supported", cpu);
      function.is_unread = true;
      cpu = given.processor;
    }
    const std::string features =
        fmt::format("{},{},{}", document.features, given.features, options_.features);
    function.isa = &isa::InstructionSet::of(isa::Target::of(isa::require_chip(cpu), features));
    function.register_limits =
        mir::register_limits(document.register_attributes, function.target());
    return function;
  }

  InputOptions options_;
  std::vector<mir::Names> names_;    ///< by function, whose `section` is its index here
  std::vector<const char*> starts_;  ///< likewise
  mutable std::once_flag has_line_starts_;
  mutable std::vector<const char*> line_starts_;
};

}  // namespace

std::unique_ptr<Document> open_mir(std::string name, ByteView text, const InputOptions& options) {
  return std::make_unique<Mir>(std::move(name), text, options);
}

}  // namespace wavehone::formats
