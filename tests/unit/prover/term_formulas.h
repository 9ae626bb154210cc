// What a term means, as a Z3 formula on 32 bits of one lane.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>
#include <z3++.h>

#include "prover/terms/terms.h"

namespace wavehone::prover {

class TermFormulas {
 public:
  TermFormulas(z3::context& context, const Terms& terms) : context_(context), terms_(terms) {}

  /// Throws `std::logic_error` for a term whose meaning is not known here.
  z3::expr of(Term term);

 private:
  z3::expr work_out(Term term);
  z3::expr of_bits(Mask bits);
  z3::expr of_operation(Term term);

  z3::context& context_;
  const Terms& terms_;
  std::map<Term, z3::expr> known_;
};

/// Whether Z3 shows that `claim` holds for all values.
bool is_valid(const z3::expr& claim);

/// The result of an opcode by the ISA manuals, from its sources in operand order. Of a 64-bit
/// operation, the low dword. Nothing if the table lacks `operation`.
std::optional<z3::expr> result_by_manual(std::string_view operation,
                                         const std::vector<z3::expr>& sources);

}  // namespace wavehone::prover
