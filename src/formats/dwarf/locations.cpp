// Finds the registers in the expressions of .debug_info and its location lists. An expression in a
// list has its own range of code. Any other holds throughout the innermost scope that has code.
#include <cstddef>
#include <utility>
#include <vector>

#include <llvm/BinaryFormat/Dwarf.h>

#include "formats/dwarf/expressions.h"
#include "formats/dwarf/lists.h"
#include "formats/dwarf/register_uses.h"
#include "formats/dwarf/units.h"

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

class LocationFinder {
 public:
  LocationFinder(const Reader& unit, const RegisterUseVisitor& visit)
      : file_(unit.file()), entries_(unit), visit_(visit) {}

  void run() {
    while (entries_.next()) {
      while (!scopes_.empty() && scopes_.back().depth >= entries_.depth()) scopes_.pop_back();
      if (std::vector<Extent> code = code_of_entry(); !code.empty())
        scopes_.push_back({entries_.depth(), std::move(code)});
      for (const Attribute& attribute : entries_.entry().attributes) visit_attribute(attribute);
    }
  }

 private:
  struct Scope {
    std::size_t depth;
    std::vector<Extent> code;
  };

  [[nodiscard]] std::vector<Extent> code_of_entry() const {
    std::vector<Extent> code;
    const auto add = [&](const Address& start, const Address& end) {
      if (const std::optional<Extent> extent = extent_between(file_, start, end))
        code.push_back(*extent);
    };
    const FormValue* ranges = entries_.entry().find(DW_AT_ranges);
    const FormValue* high_pc = entries_.entry().find(DW_AT_high_pc);
    const std::optional<Address> low_pc = entries_.low_pc();
    if (ranges != nullptr) {
      for (const ListEntry& each : read_list(file_, entries_.unit(), ListKind::ranges, *ranges)) {
        if (each.has_range()) add(each.start(), each.end());
      }
    } else if (low_pc && high_pc != nullptr) {
      add(*low_pc, is_address(high_pc->form) ? entries_.address_of(*high_pc).address
                                             : *low_pc + high_pc->field.address);
    }
    return code;
  }

  void visit_attribute(const Attribute& attribute) {
    const FormValue& value = attribute.value;
    const bool is_location = role_of(entries_.entry().tag, attribute.name) == Role::location;
    if (value.form == DW_FORM_exprloc || (is_location && value.block))
      return visit_expression(*value.block, scope());
    const bool is_list = is_location && is_reference(value.form, entries_.unit().format);
    if (!is_list && value.form != DW_FORM_loclistx) return;
    for (const ListEntry& each : read_list(file_, entries_.unit(), ListKind::locations, value)) {
      if (!each.expression) continue;
      if (!each.has_range()) {
        visit_expression(*each.expression, scope());
      } else if (const auto code = extent_between(file_, each.start(), each.end())) {
        visit_expression(*each.expression, {&*code, 1});
      }
    }
  }

  void visit_expression(const Reader& expression, std::span<const Extent> code) {
    NamedRegisters registers = registers_in(expression.rest(), entries_.unit().format.address_size,
                                            expression.offset_size());
    if (registers.empty()) return;
    const Extent bytes{expression.place(), expression.remaining()};
    if (file_.relocations_at(bytes.start, bytes.size).empty()) {
      visit_({std::move(registers), code, bytes});
    } else if (Reader(expression).byte() != DW_OP_addr || !registers.may_be_any) {
      // A static variable's address may be followed by a vendor's operation for its address space.
      fail("a location in {} depends on both a register and a symbol", expression.section().name);
    }
  }

  [[nodiscard]] std::span<const Extent> scope() const {
    return scopes_.empty() ? std::span<const Extent>() : scopes_.back().code;
  }

  const ElfFile& file_;
  DieReader entries_;
  const RegisterUseVisitor& visit_;
  std::vector<Scope> scopes_;  ///< of the entries around the current one that have code
};

}  // namespace

void visit_locations(const ElfFile& file, const RegisterUseVisitor& visit) {
  for (const ElfSection& section : file.sections) {
    if (section.name != ".debug_info") continue;
    for (Reader units(file, section); !units.at_end();) LocationFinder(units.unit(), visit).run();
  }
}

}  // namespace wavehone::formats::dwarf
