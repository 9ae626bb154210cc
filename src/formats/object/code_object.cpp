#include "formats/object/code_object.h"

#include "formats/dwarf/source_lines.h"
#include "formats/object/descriptor.h"
#include "formats/object/lifter.h"
#include "formats/object/vgpr_msbs.h"
#include "formats/object/writer.h"
#include "ir/encoding/vgpr_msbs.h"
#include "support/memoize.h"

namespace wavehone::formats {
namespace {

isa::Target chosen_target(const ElfFile& file, const InputOptions& options) {
  isa::Target target = target_of(file);
  const std::string asked = isa::TargetId::parse(options.cpu).processor;
  if (!asked.empty() && asked != target.chip->name) {
    fail("this code object is for {}, but --mcpu says {}", target.chip->name, asked);
  }
  // Only a kernel's descriptor says the wave size.
  if (find_kernels(file).empty()) {
    target.wave_size = isa::Target::of(*target.chip, options.features).wave_size;
  }
  return target;
}

/// Printing is slow, and related kernels have their findings in the same instructions.
std::string text_of(ByteView code, const mc::VgprHighBits& high_bits,
                    const isa::InstructionSet& set) {
  if (!high_bits.empty()) return set.codec().print(code, high_bits);
  Bytes key(code);
  append(key, reinterpret_cast<std::uintptr_t>(&set));
  return memoize(key, [&] { return set.codec().print(code); });
}

class CodeObject final : public Document {
 public:
  CodeObject(std::string name, Bytes contents, InputOptions options)
      : Document(std::move(name), std::move(contents)),
        options_(std::move(options)),
        file_(bytes()) {
    set_module(lift(file_, {.target = chosen_target(file_, options_)}));
  }

  [[nodiscard]] const ElfFile* object() const override { return &file_; }

  [[nodiscard]] Location locate(const ir::Function& function,
                                const ir::Instruction& instruction) const override {
    const ByteView code = file_.sections[function.section].contents.substr(
        instruction.source.offset, instruction.source.size);
    const bool is_place_only = instruction.opcode == nullptr;
    const mc::VgprHighBits high_bits =
        is_place_only ? mc::VgprHighBits() : ir::high_bits_of(instruction);
    Location location{
        .file = name(),
        .place = fmt::format("{}+{:#x}", function.name,
                             instruction.source.offset - function.blocks.front().source.offset),
        .excerpt = text_of(code, high_bits, *function.isa)};
    if (const std::optional<SourceLine> line = line_of(function, instruction))
      location.place += fmt::format(", {}:{}", line->file, line->line);
    return location;
  }

  [[nodiscard]] Provenance provenance_of(const ir::Function& function,
                                         const ir::Instruction& instruction) const override {
    return {.location = locate(function, instruction),
            .compiled_from = line_of(function, instruction)};
  }

  [[nodiscard]] WriteResult write(ir::Module edited, Reread /*reread*/) const override {
    emit_vgpr_msbs(edited);
    WriteResult written;
    Bytes contents = write_code_object(file_, edited, written.errors);
    if (written.errors.empty()) {
      written.result = std::make_unique<CodeObject>(name(), std::move(contents), options_);
    }
    return written;
  }

 private:
  [[nodiscard]] std::optional<SourceLine> line_of(const ir::Function& function,
                                                  const ir::Instruction& instruction) const {
    if (!lines_) lines_.emplace(file_);
    std::optional<SourceLine> line = lines_->at({function.section, instruction.source.offset});
    return line && line->line != 0 ? line : std::nullopt;
  }

  InputOptions options_;
  ElfFile file_;
  mutable std::optional<SourceLines> lines_;
};

}  // namespace

std::unique_ptr<Document> open_code_object(std::string name, Bytes bytes,
                                           const InputOptions& options) {
  return std::make_unique<CodeObject>(std::move(name), std::move(bytes), options);
}

}  // namespace wavehone::formats
