#include "formats/object/writer.h"

#include <algorithm>
#include <map>
#include <optional>

#include "formats/dwarf/debug_info.h"
#include "formats/elf/growth.h"
#include "formats/object/move_addresses.h"
#include "formats/object/register_counts.h"
#include "formats/object/stale_locations.h"
#include "ir/encoding/layout.h"

namespace wavehone::formats {
namespace {

/// Every field is changed at its place in the input. Sections get their new sizes last.
class Writer {
 public:
  Writer(const ElfFile& file, const ir::Module& module, ir::WriteErrors& errors)
      : file_(file), module_(module), errors_(errors) {}

  Bytes write() && {
    grown_ = store_resources(file_, module_.functions, bytes_, errors_);
    for (const auto& [stale, function] : find_stale_locations(file_, module_, errors_)) {
      bytes_.replace(file_.sections[stale.start.section].file_offset + stale.start.offset,
                     stale.size, stale.size, static_cast<char>(dwarf::no_operation));
    }
    for (const ir::Section& section : module_.sections) lay_out(section);
    const std::optional<Growth> growth = errors_.empty() ? make_room() : std::nullopt;
    if (!growth) return {};
    for (const ir::Section& section : module_.sections) store_code(section);
    try {
      bytes_ = move_debug_addresses(file_, std::move(bytes_), moves_, *growth);
    } catch (const ListOverflow& overflow) {
      for (const ElfPlace place : overflow.code) refuse_at(place, reason_for(overflow));
    } catch (const Error& error) {
      ir::refuse_edited(module_, reason_for(error), errors_);
    }
    if (!errors_.empty()) return {};
    growth->apply(grown_, bytes_);
    return std::move(bytes_);
  }

 private:
  static std::string reason_for(const Error& in_debug_data) {
    return fmt::format("its debug data cannot follow: {}", in_debug_data.what());
  }

  void refuse_at(ElfPlace place, const std::string& reason) const {
    const auto section =
        std::ranges::lower_bound(module_.sections, place.section, {}, &ir::Section::index);
    if (section == module_.sections.end() || section->index != place.section)
      return ir::refuse_edited(module_, reason, errors_);
    const auto offset = static_cast<std::int64_t>(place.offset);
    ir::refuse_between(module_, *section, {offset, offset}, reason, errors_);
  }

  void lay_out(const ir::Section& section) {
    if (!errors_.empty()) return;
    ir::Layout layout = ir::lay_out(module_, section, errors_);
    const bool has_grown = layout.contents.size() > section.contents.size();
    (has_grown ? grown_ : same_size_)[section.index] = std::move(layout.contents);
    if (!layout.moves.is_identity()) moves_[section.index] = std::move(layout.moves);
  }

  /// Code that is not followed may hold distances to anything in its section, or once linked, in
  /// the file.
  void require_followed_code() const {
    for (const ir::Function& function : module_.functions) {
      const bool is_exposed =
          file_.is_relocatable ? grown_.contains(function.section) : !grown_.empty();
      if (is_exposed && !function.skip_reason.empty())
        fail("no code can move: {}", function.skip_reason);
    }
  }

  std::optional<Growth> make_room() try {
    require_followed_code();
    Growth growth(file_, grown_);
    if (!moves_.empty() || !grown_.empty()) move_addresses(file_, module_, moves_, growth, bytes_);
    return growth;
  } catch (const Error& error) {
    for (std::size_t index = 0; index < module_.functions.size(); ++index) {
      if (!needs_room(module_.functions[index])) continue;
      errors_.push_back(
          {index, fmt::format("it would no longer fit its place, and {}", error.what()), true});
    }
    if (errors_.empty()) ir::refuse_edited(module_, error.what(), errors_);
    return {};
  }

  [[nodiscard]] bool needs_room(const ir::Function& function) const {
    const auto is_metadata = [&](const auto& each) {
      return !file_.sections[each.first].is_code();
    };
    if (function.kernel && function.kernel->new_register_counts &&
        std::ranges::any_of(grown_, is_metadata))
      return true;
    if (!function.is_edited() || !grown_.contains(function.section)) return false;
    const AddressMap& moves = moves_.at(function.section);
    const std::uint32_t start = function.blocks.front().source.offset;
    const std::uint32_t end = function.blocks.back().source.end();
    return moves.start(end) - moves.start(start) > end - start;
  }

  void store_code(const ir::Section& section) {
    const std::uint64_t start = file_.sections[section.index].file_offset;
    // Distances, addends or descriptors among the code may have changed since its layout.
    if (const ByteView patched = slice(bytes_, start, section.contents.size());
        patched != section.contents)
      lay_out({section.index, section.address, Bytes(patched), section.references});
    if (const auto code = same_size_.find(section.index); code != same_size_.end())
      bytes_.replace(start, code->second.size(), code->second);
  }

  const ElfFile& file_;
  const ir::Module& module_;
  ir::WriteErrors& errors_;
  Bytes bytes_{file_.bytes};
  SectionMoves moves_;
  GrownSections grown_;
  std::map<std::uint32_t, Bytes> same_size_;  ///< the other sections of code
};

}  // namespace

Bytes write_code_object(const ElfFile& file, const ir::Module& edited, ir::WriteErrors& errors) {
  return Writer(file, edited, errors).write();
}

}  // namespace wavehone::formats
