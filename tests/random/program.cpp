#include "program.h"

#include <algorithm>
#include <cctype>
#include <cstring>
#include <set>

#include "driver/fix.h"
#include "grammar.h"
#include "support/text.h"

namespace wavehone::random {
namespace {

using isa::Feature;

/// One of each architecture, both sizes of gfx11's register file, and the generic targets.
/// gfx1250 has the most that is its own, so it counts twice.
constexpr auto all_chips = std::to_array<std::string_view>(
    {"gfx900",         "gfx906",          "gfx908",          "gfx90a",        "gfx942",
     "gfx950",         "gfx1010",         "gfx1030",         "gfx1100",       "gfx1102",
     "gfx1150",        "gfx1200",         "gfx1250",         "gfx1250",       "gfx9-generic",
     "gfx9-4-generic", "gfx10-1-generic", "gfx10-3-generic", "gfx11-generic", "gfx12-generic"});
constexpr auto matrix_chips =
    std::to_array<std::string_view>({"gfx908", "gfx90a", "gfx942", "gfx950", "gfx9-4-generic"});

/// Sixteen bytes for each lane of four waves. Pipelined loops add two tiles of this size.
constexpr unsigned lds_area_bytes = 4096;

constexpr auto edge_values = std::to_array<std::uint32_t>({
    0,          0x80000000, 1,          0x807fffff, 0x00800000, 0x7f800000, 0xff800000,
    0x7fc00000, 0x7f800001, 0xffffffff, 0x7fffffff, 0x3f800000, 0xbf800000, 0x7f7fffff,
    0x00008000, 0x0000ffff, 0x7c00fc00, 0x7e007c01, 0x03ff8001, 0x3c003c00, 0x7ff00000,
});

/// Each half is near 1 as f16, and small but normal as bf16 or as the top of an f32.
std::uint32_t modest_value(Dice& dice) { return (dice.bits() & 0x87ff87ff) | 0x38003800; }

std::uint32_t any_value(Dice& dice) {
  switch (dice.below(8)) {
    case 0:
    case 1: return dice.pick(edge_values);
    case 2: return dice.below(82) - 17;
    case 3: return modest_value(dice);
    case 4:
    case 5: return (dice.bits() & 0x81ff87ff) | 0x3e003800;  // around the range of a clamp
    default: return dice.bits();
  }
}

Bytes make_buffer(Dice& dice, unsigned lanes, bool has_factors) {
  Bytes buffer(std::size_t{lanes} * row_bytes, '\0');
  for (unsigned lane = 0; lane < lanes; ++lane) {
    for (unsigned offset = 0; offset < (has_factors ? results_offset : modest_offset);
         offset += 4) {
      const std::uint32_t value = offset < modest_offset ? any_value(dice) : modest_value(dice);
      std::memcpy(&buffer[lane * row_bytes + offset], &value, sizeof value);
    }
  }
  return buffer;
}

std::string make_code(Dice& dice, const isa::Target& target, const Program& program) {
  const bool is_wide = target.wave_size == 64;
  Expander expander(target.chip->architecture, dice);
  expander.bind("family", std::string(program.family));
  const std::string launch = !program.has_partial_wave ? "whole"
                             : dice.one_in(2)          ? "widened"
                                                       : "partial";
  expander.bind("launch", launch);
  expander.bind("lanes", launch == "partial" ? "entry" : "all");
  expander.bind("last_lane", std::to_string((program.threads - 1) % target.wave_size));
  expander.bind("last_thread", std::to_string(program.threads - 1));
  // `mfma` leaves a kernel with calls alone, and races are not detected in one.
  const bool may_call =
      program.family == "matrix" ? dice.one_in(16) : program.family != "pipelined";
  expander.bind("call_or_loop", may_call ? "call" : "uniform_loop");
  expander.bind("wave", std::to_string(target.wave_size));
  expander.bind("B", is_wide ? "b64" : "b32");
  expander.bind("exec", is_wide ? "exec" : "exec_lo");
  expander.bind("vcc", is_wide ? "vcc" : "vcc_lo");
  std::string code = expander.expand("{kernel}");
  std::ranges::replace(code, ';', '\n');
  return code;
}

/// One more than the highest register of the bank that `code` names, alone or in a tuple.
unsigned registers_in(std::string_view code, char bank) {
  unsigned count = 0;
  for (std::size_t at = 1; at + 2 < code.size(); ++at) {
    if (code[at] != bank || (code[at - 1] != ' ' && code[at - 1] != '(')) continue;
    const std::size_t digits = code[at + 1] == '[' ? code.find(':', at) + 1 : at + 1;
    if (std::isdigit(code[digits]) != 0)
      count = std::max(count, static_cast<unsigned>(std::strtoul(&code[digits], nullptr, 10)) + 1);
  }
  return count;
}

std::string float_mode(Dice& dice, const isa::Target& target) {
  std::string lines;
  const auto add = [&](std::string_view name, unsigned usual, unsigned values) {
    lines += fmt::format(".amdhsa_{} {}\n", name, dice.one_in(2) ? usual : dice.below(values));
  };
  add("float_denorm_mode_32", 3, 4);
  add("float_denorm_mode_16_64", 3, 4);
  add("float_round_mode_32", 0, 4);
  add("float_round_mode_16_64", 0, 4);
  add("fp16_overflow", 0, 2);
  if (target.is(isa::on::gfx12)) return lines;
  add("ieee_mode", 1, 2);
  add("dx10_clamp", 1, 2);
  return lines;
}

constexpr std::string_view frame = R"(.amdgcn_target "amdgcn-amd-amdhsa--{target}"
.text
.globl k
.p2align 8
.type k,@function
k:
{code}.rodata
.p2align 6
.amdhsa_kernel k
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_kernarg_size 8
.amdhsa_group_segment_fixed_size {lds}
.amdhsa_next_free_vgpr {vectors}
.amdhsa_next_free_sgpr 40
{settings}.end_amdhsa_kernel
)";

/// It is slow to assemble, so only kernels whose register counts a pass may change have it.
constexpr std::string_view metadata = R"(.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .args: [{{.offset: 0, .size: 8, .value_kind: global_buffer}}]
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: {lds}
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 256
    .wavefront_size: 64
    .sgpr_count: 46
    .vgpr_count: {vectors}
    .agpr_count: {agprs}
.end_amdgpu_metadata
)";

std::string make_text(Dice& dice, const isa::Target& target, const std::string& code,
                      unsigned lds_bytes) {
  const unsigned twins = target.has(Feature::vgpr_msbs) ? isa::vector_bank_size : 0;
  const unsigned vgprs = twins + registers_in(code, 'v');
  const unsigned agprs = registers_in(code, 'a');
  unsigned vectors = std::max(vgprs, agprs);
  std::string settings = float_mode(dice, target);
  if (target.has(Feature::unified_register_file)) {
    const auto first_agpr = static_cast<unsigned>(align_up(vgprs, 4));
    settings += fmt::format(".amdhsa_accum_offset {}\n", first_agpr);
    vectors = first_agpr + agprs;
  }
  if (target.has(Feature::both_wave_sizes))
    settings += fmt::format(".amdhsa_wavefront_size32 {:d}\n", target.wave_size == 32);
  const bool forbids_replay = target.is(isa::on::gfx9) && dice.one_in(2);
  const std::string id = fmt::format("{}{}", target.chip->name, forbids_replay ? ":xnack-" : "");
  const auto fill_in = [&](std::string_view form) {
    return fmt::format(fmt::runtime(form), fmt::arg("target", id), fmt::arg("code", code),
                       fmt::arg("vectors", vectors), fmt::arg("agprs", agprs),
                       fmt::arg("lds", lds_bytes), fmt::arg("settings", settings));
  };
  return fill_in(frame) + (agprs == 0 ? "" : fill_in(metadata));
}

/// The grammar knows little of what an encoding allows, so that it reaches the edges of that. Here
/// the assembler has its say. Returns whether `error` named any line.
bool drop_refused_lines(Program& program, const Error& error) {
  std::set<unsigned> refused;
  for (const Diagnostic& each : error.diagnostics()) refused.insert(each.location.line);
  const std::size_t dropped_before = program.dropped.size();
  std::string kept;
  unsigned number = 0;
  for (const std::string_view line : split(program.text, '\n')) {
    if (refused.contains(++number) && !line.starts_with('.')) {
      program.dropped.emplace_back(line);
    } else {
      kept.append(line).push_back('\n');
    }
  }
  program.text = std::move(kept);
  return program.dropped.size() > dropped_before;
}

}  // namespace

Program make_program(Dice& dice, std::string_view family, std::string_view cpu) {
  Program program{.family = family.empty() ? dice.pick(families) : family};
  const bool is_pipelined = program.family == "pipelined";
  const bool has_products = is_pipelined || program.family == "matrix";
  const bool needs_mfma = is_pipelined ? dice.one_in(2) : has_products;
  if (cpu.empty()) cpu = needs_mfma ? dice.pick(matrix_chips) : dice.pick(all_chips);
  isa::Target target = isa::Target::of(isa::require_chip(cpu));
  if (program.family == "matrix" && !target.is(isa::on::cdna)) program.family = "mixed";
  if (target.has(Feature::both_wave_sizes) && dice.one_in(2)) target.wave_size = 64;
  program.options.features = fmt::format("+wavefrontsize{}{}", target.wave_size,
                                         target.has(Feature::true16) ? ",+real-true16" : "");
  program.has_partial_wave = dice.one_in(2);
  program.waves = program.has_partial_wave && dice.one_in(3) ? 2 : 1;
  if (program.family == "waves" || is_pipelined) program.waves = dice.between(2, 4);
  program.threads = program.waves * target.wave_size;
  const unsigned granule = has_products ? 4 : 1;  // the lanes of an MFMA's smallest block
  if (program.has_partial_wave)
    program.threads -= granule * dice.between(1, target.wave_size / granule - 1);

  const std::string code = make_code(dice, target, program);
  program.lines = static_cast<std::size_t>(std::ranges::count(code, '\n'));
  program.text = make_text(dice, target, code, is_pipelined ? 3 * lds_area_bytes : lds_area_bytes);
  program.buffer = make_buffer(dice, program.waves * target.wave_size, has_products);
  return program;
}

void finish(Program& program) {
  for (;;) {
    try {
      driver::FixResult fixed = driver::fix(
          "random.s", program.text, {.input = program.options, .selection = {.is_pedantic = true}});
      program.text = std::move(fixed.bytes);
      program.findings = fixed.remaining.tallies();
      return;
    } catch (const Error& error) {
      if (!drop_refused_lines(program, error)) throw;
    }
  }
}

}  // namespace wavehone::random
