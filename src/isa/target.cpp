#include "isa/target.h"

#include <algorithm>

#include "support/bytes.h"
#include "support/diagnostic.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

using namespace on;

constexpr RegisterFile gcn{256, 4, 10};
constexpr RegisterFile unified{512, 8, 8};
constexpr RegisterFile rdna1{1024, 8, 20};
constexpr RegisterFile rdna2{1024, 16, 16};
constexpr RegisterFile rdna_large{1536, 24, 16};

// clang-format off
constexpr std::array chip_table = std::to_array<Chip>({
    {"gfx900",  gfx900,  gcn,        0x2c},
    {"gfx906",  gfx906,  gcn,        0x2f},
    {"gfx908",  gfx908,  gcn,        0x30},
    {"gfx90a",  gfx90a,  unified,    0x3f},
    {"gfx942",  gfx942,  unified,    0x4c},
    {"gfx950",  gfx950,  unified,    0x4f},
    {"gfx1010", gfx10_1, rdna1,      0x33},
    {"gfx1011", gfx10_1, rdna1,      0x34},
    {"gfx1012", gfx10_1, rdna1,      0x35},
    {"gfx1013", gfx10_1, rdna1,      0x42},
    {"gfx1030", gfx10_3, rdna2,      0x36},
    {"gfx1031", gfx10_3, rdna2,      0x37},
    {"gfx1032", gfx10_3, rdna2,      0x38},
    {"gfx1033", gfx10_3, rdna2,      0x39},
    {"gfx1034", gfx10_3, rdna2,      0x3e},
    {"gfx1035", gfx10_3, rdna2,      0x3d},
    {"gfx1036", gfx10_3, rdna2,      0x45},
    {"gfx1100", gfx11_0, rdna_large, 0x41},
    {"gfx1101", gfx11_0, rdna_large, 0x46},
    {"gfx1102", gfx11_0, rdna2,      0x47},
    {"gfx1103", gfx11_0, rdna2,      0x44},
    {"gfx1150", gfx11_5, rdna2,      0x43},
    {"gfx1151", gfx11_5, rdna_large, 0x4a},
    {"gfx1152", gfx11_5, rdna2,      0x55},
    {"gfx1153", gfx11_5, rdna2,      0x58},
    {"gfx1200", gfx12_0, rdna_large, 0x48},
    {"gfx1201", gfx12_0, rdna_large, 0x4e},
    {"gfx1250", gfx12_5, rdna2,      0x49},

    // LLVM has retired these two; see mc/target_name.h.
    {"gfx940",  gfx942,  unified,    0x40},
    {"gfx941",  gfx942,  unified,    0x4b},

    {"gfx9-generic",    gfx900,  gcn,        0x51, gfx906},
    {"gfx9-4-generic",  gfx942,  unified,    0x5f, gfx950},
    {"gfx10-1-generic", gfx10_1, rdna1,      0x52},
    {"gfx10-3-generic", gfx10_3, rdna2,      0x53},
    {"gfx11-generic",   gfx11_0, rdna2,      0x54, gfx11_5},
    {"gfx12-generic",   gfx12_0, rdna_large, 0x59},
});
// clang-format on

constexpr Architectures architectures_with(Feature feature) {
  switch (feature) {
    case Feature::wave32:
    case Feature::vop3_literal:
    case Feature::wide_constant_bus:
    case Feature::code_end: return gfx10_up;
    case Feature::both_wave_sizes: return rdna;
    case Feature::true16:
    case Feature::delay_hints: return gfx11_up;
    case Feature::wave32_dual_issue: return rdna3_up;
    case Feature::unified_register_file: return cdna2_up;
    case Feature::counted_wait_states:
    case Feature::vgpr_indexing:
    case Feature::allocated_vcc:
    case Feature::fetch_windows: return gfx9;
    case Feature::branch_offset_bug: return gfx10_1;
    case Feature::mask_write_hazard: return gfx11;
    case Feature::shift_overread: return gfx90a;
    case Feature::dpp_scalar_src1: return gfx12 | gfx11_5;
    case Feature::long_literals:
    case Feature::vgpr_msbs:
    case Feature::packed_scalar_splat:
    case Feature::wide_bfloat_constants: return gfx12_5;
  }
  return {};
}

struct FamilyRow {
  mc::Family family;
  Architectures used_by;
};

constexpr std::array family_table = std::to_array<FamilyRow>({
    {mc::Family::gfx940, cdna3_up},
    {mc::Family::gfx90a, cdna2_up},
    {mc::Family::gfx9, gfx9},
    {mc::Family::gfx8, gfx9},
    {mc::Family::gfx9_sdwa, gfx9},
    {mc::Family::gfx10, gfx10},
    {mc::Family::gfx10_sdwa, gfx10},
    {mc::Family::gfx11, gfx11},
    {mc::Family::gfx1250, gfx12_5},
    {mc::Family::gfx12, gfx12},
});

/// From gfx10 on every wave gets all of its SGPRs.
unsigned waves_by_sgprs(unsigned count) {
  constexpr unsigned total = 800;
  return total / std::max(count, 1U);
}

}  // namespace

std::span<const Chip> chips() { return chip_table; }

const Chip* find_chip(std::string_view name) {
  const auto found = std::ranges::find(chip_table, name, &Chip::name);
  return found == chip_table.end() ? nullptr : &*found;
}

const Chip& require_chip(std::string_view name) {
  if (const Chip* chip = find_chip(name)) return *chip;
  std::string known;
  for (const Chip& chip : chip_table) known += fmt::format(" {}", chip.name);
  fail("the target '{}' is not supported; these are:{}", name, known);
}

TargetId TargetId::parse(std::string_view text) {
  TargetId id{std::string(text.substr(0, text.find(':')))};
  for (const std::string_view setting : split(text.substr(id.processor.size()), ':')) {
    if (!setting.ends_with('+') && !setting.ends_with('-')) {
      fail("the setting '{}' of the target '{}' must end in + or -", setting, text);
    }
    id.features += fmt::format("{}{}{}", id.features.empty() ? "" : ",", setting.back(),
                               setting.substr(0, setting.size() - 1));
  }
  return id;
}

Target Target::of(const Chip& chip, std::string_view features) {
  Target target{.chip = &chip};
  const bool has_wave32 = target.has(Feature::wave32);
  if (has_wave32) target.wave_size = 32;
  for (const std::string_view feature : split(features, ',')) {
    if (feature == "+wavefrontsize32" && !has_wave32) fail("{} has no wave32 mode", chip.name);
    if (feature == "+wavefrontsize64" && has_wave32 && !target.has(Feature::both_wave_sizes))
      fail("{} has no wave64 mode", chip.name);
    if (feature == "+wavefrontsize32") target.wave_size = 32;
    if (feature == "+wavefrontsize64") target.wave_size = 64;
    if (feature == "+xnack") target.xnack = Xnack::on;
    if (feature == "-xnack") target.xnack = Xnack::off;
  }
  return target;
}

bool Target::has(Feature feature) const { return is(architectures_with(feature)); }

unsigned Target::addressable_vgprs() const {
  return has(Feature::vgpr_msbs) ? mc::max_vgprs : vector_bank_size;
}

std::vector<mc::Family> Target::families() const {
  std::vector<mc::Family> used;
  for (const auto& [family, used_by] : family_table) {
    if (is(used_by)) used.push_back(family);
  }
  return used;
}

unsigned unified_count(RegisterCounts used) {
  const unsigned vgprs = std::max(used.vgprs, 1U);
  return used.agprs == 0 ? vgprs : static_cast<unsigned>(align_up(vgprs, 4)) + used.agprs;
}

unsigned vector_total(const Target& target, RegisterCounts used) {
  return target.has(Feature::unified_register_file) ? unified_count(used)
                                                    : std::max({used.vgprs, used.agprs, 1U});
}

unsigned occupancy(const Target& target, RegisterCounts used) {
  RegisterFile file = target.chip->registers;
  if (target.has(Feature::wave32) && target.wave_size == 64) {
    file.total /= 2;
    file.granule /= 2;
  }
  const auto waves =
      static_cast<unsigned>(file.total / align_up(vector_total(target, used), file.granule));
  return std::min({waves, file.max_waves, target.is(gfx9) ? waves_by_sgprs(used.sgprs) : waves});
}

}  // namespace wavehone::isa
