#include "driver/run/run.h"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

#include "formats/bundle/container.h"
#include "formats/object/header.h"
#include "formats/open.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

using formats::ElfFile;
using formats::KernelSymbol;
using Names = std::vector<std::string>;

void add_once(Names& names, std::string_view name) {
  if (!llvm::is_contained(names, name)) names.emplace_back(name);
}

/// Truncates the list, because a library has thousands of kernels.
std::string list_of(const Names& names) {
  constexpr std::size_t max_names = 20;
  const auto shown = std::span(names).first(std::min(names.size(), max_names));
  return fmt::format(
      "{}{}", fmt::join(shown, ", "),
      names.size() > max_names ? fmt::format(" and {} more", names.size() - max_names) : "");
}

void require_one_kernel(const Names& names, const std::string& asked) {
  if (names.empty()) fail("it has no kernel: only a kernel descriptor says how to start code");
  if (asked.empty() && names.size() > 1) fail("choose a kernel with --kernel: {}", list_of(names));
  if (!asked.empty() && !llvm::is_contained(names, asked))
    fail("it has no kernel '{}', only {}", asked, list_of(names));
}

/// The setting of SRAM ECC that a code object was built for; nothing if it runs under either.
std::optional<bool> sram_ecc_of(const ElfFile& file) {
  constexpr std::uint32_t is_stated = 1U << 11U;
  constexpr std::uint32_t is_on = 1U << 10U;
  return (file.flags & is_stated) != 0 ? std::optional((file.flags & is_on) != 0) : std::nullopt;
}

/// The setting that `--mcpu` or `--mattr` names.
std::optional<bool> sram_ecc_of(const formats::InputOptions& options) {
  const std::string features = isa::TargetId::parse(options.cpu).features + ',' + options.features;
  std::optional<bool> setting;
  for (const std::string_view feature : split(features, ',')) {
    if (feature == "+sramecc" || feature == "-sramecc") setting = feature.starts_with('+');
  }
  return setting;
}

bool suits_sram_ecc(const ElfFile& file, const formats::InputOptions& options) {
  const std::optional<bool> built = sram_ecc_of(file);
  return !built || sram_ecc_of(options).value_or(*built) == *built;
}

/// Returns the name and bytes of the container's member that holds the kernel. The xnack setting
/// does not affect emulation, so the first match will do.
std::pair<std::string, Bytes> choose_member(ByteView container,
                                            const formats::InputOptions& options,
                                            const std::string& kernel) {
  const std::string asked = isa::TargetId::parse(options.cpu).processor;
  Names processors;
  Names kernels;
  std::pair<std::string, Bytes> chosen;
  bool is_settled = false;
  formats::visit_members(container, [&](const formats::Member& member) {
    const ElfFile file(member.bytes);
    add_once(processors, formats::processor_of(file));
    if (!asked.empty() && asked != formats::processor_of(file)) return;
    for (const KernelSymbol& each : formats::find_kernels(file)) {
      add_once(kernels, each.name);
      if (is_settled || (!kernel.empty() && kernel != each.name)) continue;
      chosen = {member.name, Bytes(member.bytes)};
      is_settled = suits_sram_ecc(file, options);
    }
  });
  if (asked.empty() && processors.size() > 1)
    fail("choose a target with --mcpu: {}", list_of(processors));
  if (!asked.empty() && !llvm::is_contained(processors, asked))
    fail("it holds no code object for {}, only for {}", asked, list_of(processors));
  require_one_kernel(kernels, kernel);
  return chosen;
}

emulator::Kernel choose_kernel(const formats::Document& document,
                               const formats::InputOptions& options, const std::string& asked) {
  const ElfFile* file = document.object();
  if (file == nullptr) fail("MIR cannot be run; llc turns it into assembly");
  if (!suits_sram_ecc(*file, options)) fail("it was built for the other setting of sramecc");
  const std::vector<KernelSymbol> kernels = formats::find_kernels(*file);
  Names names;
  for (const KernelSymbol& each : kernels) names.emplace_back(each.name);
  require_one_kernel(names, asked);
  const KernelSymbol& symbol =
      asked.empty() ? kernels.front() : *std::ranges::find(kernels, asked, &KernelSymbol::name);
  return {file, symbol.descriptor.with_wave_size(formats::target_of(*file)), symbol,
          formats::find_metadata(*file, symbol.name),
          sram_ecc_of(*file) ? sram_ecc_of(*file) : sram_ecc_of(options)};
}

}  // namespace

LoadedKernel::LoadedKernel(const std::string& name, ByteView program,
                           const formats::InputOptions& options, const std::string& kernel) try {
  if (formats::is_container(program)) {
    const auto [member, bytes] = choose_member(program, options, kernel);
    document_ = formats::open_document(fmt::format("{}[{}]", name, member), bytes, options);
  } else {
    document_ = formats::open_document(name, program, options);
  }
  kernel_ = choose_kernel(*document_, options, kernel);
} catch (Error& error) {
  error.name_file(name);
  throw;
}

RunResult LoadedKernel::run(const emulator::Launch& launch,
                            const std::vector<emulator::Argument>& arguments) const try {
  RunResult result{std::string(kernel_.symbol.name),
                   kernel_.target,
                   emulator::execute(kernel_, launch, arguments),
                   {document_->name()}};
  if (const std::optional<emulator::Trap>& trap = result.outcome.trap) {
    result.location = locate(trap->place);
    if (trap->cause) result.cause_location = locate(trap->cause->place);
  }
  if (launch.profiles && !result.outcome.trap)
    result.profile = report_profile(*document_, result.outcome.profile);
  return result;
} catch (Error& error) {
  error.name_file(document_->name());
  throw;
}

Location LoadedKernel::locate(formats::ElfPlace place) const {
  const ir::Module& module = document_->module();
  const ir::Instruction there{.source = {static_cast<std::uint32_t>(place.offset)}};
  if (const auto function = ir::function_at(module, place.section, there.source.offset))
    return document_->locate(module.functions[*function], there);
  return {
      .file = document_->name(),
      .place = fmt::format("{}+{:#x}", kernel_.file->sections[place.section].name, place.offset)};
}

}  // namespace wavehone::driver
