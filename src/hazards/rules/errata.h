// Custom searches for the errata that involve more than a pair of instructions.
#pragma once

#include "hazards/rule.h"

namespace wavehone::hazards {

std::optional<Finding> find_clause_overlap(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_clause_store(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_mixed_clause(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_last_register_shift(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_lds_branch_vmem(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_valu_before_lds_direct(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_vmem_before_lds_direct(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_transcendental_use(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_partial_forwarding(const CodeView& code, ir::Position consumer);
std::optional<Finding> find_mask_write(const CodeView& code, ir::Position consumer);

/// The most VALU instructions that the LDS-direct load at `load` may leave in flight, and the
/// instruction that sets this limit.
std::pair<unsigned, std::optional<ir::Position>> valu_limit_of(const CodeView& code,
                                                               ir::Position load);

/// Whether `value` ends a granule of VGPRs, and neither the code nor a descriptor goes beyond it.
bool may_be_last_vgpr(const CodeView& code, mc::Register value);

/// Whether `instruction` waits until every earlier VALU instruction has written its result.
bool drains_valu(const ir::Instruction& instruction, const isa::Target& target);

/// Whether `instruction` makes earlier memory instructions finish reading their registers.
bool frees_memory_sources(const ir::Instruction& instruction, const isa::Target& target);

/// Whether an SGPR hazard can be about `operand`: it is a plain SGPR or VCC that the encoding
/// names.
bool is_tracked_scalar(const ir::Instruction& instruction, const ir::Operand& operand);

}  // namespace wavehone::hazards
