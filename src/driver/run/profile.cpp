#include "driver/run/profile.h"

#include <map>

#include "formats/dwarf/source_lines.h"

namespace wavehone::driver {
namespace {

ProfiledInstruction locate(const formats::Document& document, const formats::SourceLines& lines,
                           formats::ElfPlace place, const emulator::InstructionProfile& profile) {
  ProfiledInstruction located{profile, std::string(document.object()->sections[place.section].name),
                              place.offset};
  const ir::Instruction there{.source = {static_cast<std::uint32_t>(place.offset)}};
  const ir::Module& module = document.module();
  if (const auto index = ir::function_at(module, place.section, there.source.offset)) {
    const ir::Function& function = module.functions[*index];
    located.function = function.name;
    located.offset -= function.blocks.front().source.offset;
    if (const Location location = document.locate(function, there); location.line != 0) {
      located.file = location.file;
      located.line = location.line;
    }
  }
  if (const std::optional<formats::SourceLine> source = lines.at(place);
      source && source->line != 0) {
    located.file = source->file;
    located.line = source->line;
  }
  return located;
}

}  // namespace

ProfileReport report_profile(const formats::Document& document, const emulator::Profile& profile) {
  const formats::SourceLines lines(*document.object());
  ProfileReport report;
  std::map<std::pair<std::string, unsigned>, emulator::Counts> by_line;
  for (const auto& [place, entry] : profile) {
    const ProfiledInstruction& added =
        report.instructions.emplace_back(locate(document, lines, place, entry));
    if (added.line != 0) by_line[{added.file, added.line}] += entry.counts;
    report.total += entry.counts;
  }
  for (const auto& [source, counts] : by_line)
    report.lines.push_back({source.first, source.second, counts});
  return report;
}

}  // namespace wavehone::driver
