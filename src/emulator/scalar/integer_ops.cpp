// The scalar ALU's integer operations, one to a row.
#include <algorithm>
#include <bit>

#include <llvm/Support/MathExtras.h>

#include "emulator/scalar/operations.h"

namespace wavehone::emulator::scalar {
namespace {

using In = const Sources&;
using Bits = std::uint64_t;

constexpr Bits not_found = ~Bits{0};

bool is_nonzero(In /*sources*/, Bits result) { return result != 0; }
bool overflows(std::int64_t exact) { return exact != static_cast<std::int32_t>(exact); }
bool carries(Bits exact) { return exact >> 32U != 0; }
Bits carry(In in) { return in.wave.scc() ? 1 : 0; }

/// The hardware takes a bit index modulo the operand's width.
unsigned position(Bits number, unsigned bits) { return static_cast<unsigned>(number % bits); }

Bits unsigned_field(In in) {
  return bit_field(in.a, position(in.b, in.bits), static_cast<unsigned>(bit_field(in.b, 16, 7)));
}

Bits extended_field(In in) {
  const auto count = std::min(static_cast<unsigned>(bit_field(in.b, 16, 7)), 64U);
  return count == 0 ? 0 : signed_field(in.signed_a() >> position(in.b, in.bits), count);
}

Bits lowest_one(Bits value) { return value == 0 ? not_found : std::countr_zero(value); }

Bits leading_zeros(Bits value, unsigned bits) {
  return value == 0 ? not_found : bits - static_cast<unsigned>(std::bit_width(value));
}

Bits leading_signs(In in) {
  return leading_zeros(in.signed_a() < 0 ? ~in.signed_a() : in.signed_a(), in.bits);
}

/// Each group of `from` bits becomes `to` bits, which are all set if any bit of the group is set.
Bits regroup(In in, unsigned from, unsigned to) {
  Bits result = 0;
  for (unsigned group = 0; group < in.bits / from; ++group) {
    if (bit_field(in.a, group * from, from) != 0) result |= low_ones(to) << group * to;
  }
  return result;
}

Bits magnitude(Bits value) { return signed_field(value, 32) < 0 ? 0 - value : value; }
Bits pack(Bits low, Bits high) { return high << 16U | (low & 0xffffU); }

constexpr auto sum = [](In in) -> Bits { return in.a + in.b; };
constexpr auto difference = [](In in) -> Bits { return in.a - in.b; };
constexpr auto product = [](In in) -> Bits { return in.a * in.b; };

template <unsigned shift>
constexpr Operation shift_and_add(std::string_view name) {
  return {name, [](In in) -> Bits { return (in.a << shift) + in.b; },
          [](In in, Bits) { return carries((in.a << shift) + in.b); }};
}

/// The manuals disagree on the SCC of `s_max` for equal sources. From CDNA4 and RDNA4 they set it.
bool takes_first_of_equals(In in) {
  return in.a == in.b && in.wave.target().is(isa::on::gfx12 | isa::on::gfx950);
}

// clang-format off
constexpr auto operations = std::to_array<Operation>({
    {"MOV_B",   [](In in) -> Bits { return in.a; }},
    {"CMOV_B",  [](In in) -> Bits { return in.wave.scc() ? in.a : in.old(); }},
    {"CSELECT_B", [](In in) -> Bits { return in.wave.scc() ? in.a : in.b; }},

    {"ADD_U32", sum,        [](In in, Bits) { return carries(in.a + in.b); }},
    {"SUB_U32", difference, [](In in, Bits) { return carries(in.a - in.b); }},
    {"ADD_I32", sum,        [](In in, Bits) { return overflows(in.signed_a() + in.signed_b()); }},
    {"SUB_I32", difference, [](In in, Bits) { return overflows(in.signed_a() - in.signed_b()); }},
    {"ADDC_U32", [](In in) -> Bits { return in.a + in.b + carry(in); },
                 [](In in, Bits) { return carries(in.a + in.b + carry(in)); }},
    {"SUBB_U32", [](In in) -> Bits { return in.a - in.b - carry(in); },
                 [](In in, Bits) { return carries(in.a - in.b - carry(in)); }},
    {"ADD_U64", sum},
    {"SUB_U64", difference},
    {"MUL_U64", product},
    {"MUL_I32", product},
    {"MUL_HI_U32", [](In in) -> Bits { return in.a * in.b >> 32U; }},
    {"MUL_HI_I32", [](In in) -> Bits { return in.signed_a() * in.signed_b() >> 32U; }},
    shift_and_add<1>("LSHL1_ADD_U32"),
    shift_and_add<2>("LSHL2_ADD_U32"),
    shift_and_add<3>("LSHL3_ADD_U32"),
    shift_and_add<4>("LSHL4_ADD_U32"),
    {"ABS_I32",     [](In in) { return magnitude(in.a); }, is_nonzero},
    {"ABSDIFF_I32", [](In in) { return magnitude(in.a - in.b); }, is_nonzero},
    {"MIN_U32", [](In in) -> Bits { return std::min(in.a, in.b); },
                [](In in, Bits) { return in.a < in.b; }},
    {"MIN_I32", [](In in) -> Bits { return std::min(in.signed_a(), in.signed_b()); },
                [](In in, Bits) { return in.signed_a() < in.signed_b(); }},
    {"MAX_U32", [](In in) -> Bits { return std::max(in.a, in.b); },
                [](In in, Bits) { return in.a > in.b || takes_first_of_equals(in); }},
    {"MAX_I32", [](In in) -> Bits { return std::max(in.signed_a(), in.signed_b()); },
        [](In in, Bits) { return in.signed_a() > in.signed_b() || takes_first_of_equals(in); }},

    {"NOT_B",   [](In in) -> Bits { return ~in.a; }, is_nonzero},
    {"AND_B",   [](In in) -> Bits { return in.a & in.b; }, is_nonzero},
    {"OR_B",    [](In in) -> Bits { return in.a | in.b; }, is_nonzero},
    {"XOR_B",   [](In in) -> Bits { return in.a ^ in.b; }, is_nonzero},
    {"NAND_B",  [](In in) -> Bits { return ~(in.a & in.b); }, is_nonzero},
    {"NOR_B",   [](In in) -> Bits { return ~(in.a | in.b); }, is_nonzero},
    {"XNOR_B",  [](In in) -> Bits { return ~(in.a ^ in.b); }, is_nonzero},
    {"ANDN1_B", [](In in) -> Bits { return ~in.a & in.b; }, is_nonzero},
    {"ANDN2_B", [](In in) -> Bits { return in.a & ~in.b; }, is_nonzero},
    {"ORN1_B",  [](In in) -> Bits { return ~in.a | in.b; }, is_nonzero},
    {"ORN2_B",  [](In in) -> Bits { return in.a | ~in.b; }, is_nonzero},

    {"LSHL_B",   [](In in) -> Bits { return in.a << position(in.b, in.bits); }, is_nonzero},
    {"LSHR_B",   [](In in) -> Bits { return in.a >> position(in.b, in.bits); }, is_nonzero},
    {"ASHR_I32", [](In in) -> Bits { return in.signed_a() >> position(in.b, 32); }, is_nonzero},
    {"ASHR_I64", [](In in) -> Bits { return in.signed_a() >> position(in.b, 64); }, is_nonzero},
    {"BFE_U32", unsigned_field, is_nonzero},
    {"BFE_U64", unsigned_field, is_nonzero},
    {"BFE_I32", extended_field, is_nonzero},
    {"BFE_I64", extended_field, is_nonzero},
    {"BFM_B32", [](In in) { return low_ones(position(in.a, 32)) << position(in.b, 32); }},
    {"BFM_B64", [](In in) { return low_ones(position(in.a, 64)) << position(in.b, 64); }},
    {"BITSET0_B32", [](In in) { return with_bit_field(in.old(), position(in.a, 32), 1, 0); }},
    {"BITSET0_B64", [](In in) { return with_bit_field(in.old(), position(in.a, 64), 1, 0); }},
    {"BITSET1_B32", [](In in) { return with_bit_field(in.old(), position(in.a, 32), 1, 1); }},
    {"BITSET1_B64", [](In in) { return with_bit_field(in.old(), position(in.a, 64), 1, 1); }},
    {"SEXT_I32_I8",  [](In in) -> Bits { return signed_field(in.a, 8); }},
    {"SEXT_I32_I16", [](In in) -> Bits { return signed_field(in.a, 16); }},
    {"PACK_LL_B32_B16", [](In in) { return pack(in.a, in.b); }},
    {"PACK_LH_B32_B16", [](In in) { return pack(in.a, in.b >> 16U); }},
    {"PACK_HL_B32_B16", [](In in) { return pack(in.a >> 16U, in.b); }},
    {"PACK_HH_B32_B16", [](In in) { return pack(in.a >> 16U, in.b >> 16U); }},

    {"BREV_B",      [](In in) { return llvm::reverseBits(in.a) >> (64 - in.bits); }},
    {"BCNT0_I32_B", [](In in) -> Bits { return in.bits - std::popcount(in.a); }, is_nonzero},
    {"BCNT1_I32_B", [](In in) -> Bits { return std::popcount(in.a); }, is_nonzero},
    {"FF0_I32_B",   [](In in) { return lowest_one(~in.a & low_ones(in.bits)); }},
    {"FF1_I32_B",   [](In in) { return lowest_one(in.a); }},
    {"FLBIT_I32_B", [](In in) { return leading_zeros(in.a, in.bits); }},
    {"FLBIT_I32",     leading_signs},
    {"FLBIT_I32_I64", leading_signs},
    {"WQM_B",      [](In in) { return regroup(in, 4, 4); }, is_nonzero},
    {"QUADMASK_B", [](In in) { return regroup(in, 4, 1); }, is_nonzero},
    {"BITREPLICATE_B64_B32", [](In in) { return regroup(in, 1, 2); }},

    {"CMP_EQ_U64", [](In in) -> Bits { return in.a == in.b; }},
    {"CMP_LG_U64", [](In in) -> Bits { return in.a != in.b; }},
    {"CMP_EQ_U32", [](In in) -> Bits { return in.a == in.b; }},
    {"CMP_LG_U32", [](In in) -> Bits { return in.a != in.b; }},
    {"CMP_LT_U32", [](In in) -> Bits { return in.a < in.b; }},
    {"CMP_LE_U32", [](In in) -> Bits { return in.a <= in.b; }},
    {"CMP_GT_U32", [](In in) -> Bits { return in.a > in.b; }},
    {"CMP_GE_U32", [](In in) -> Bits { return in.a >= in.b; }},
    {"CMP_EQ_I32", [](In in) -> Bits { return in.a == in.b; }},
    {"CMP_LG_I32", [](In in) -> Bits { return in.a != in.b; }},
    {"CMP_LT_I32", [](In in) -> Bits { return in.signed_a() < in.signed_b(); }},
    {"CMP_LE_I32", [](In in) -> Bits { return in.signed_a() <= in.signed_b(); }},
    {"CMP_GT_I32", [](In in) -> Bits { return in.signed_a() > in.signed_b(); }},
    {"CMP_GE_I32", [](In in) -> Bits { return in.signed_a() >= in.signed_b(); }},
    {"BITCMP0_B",  [](In in) { return bit_field(~in.a, position(in.b, in.bits), 1); }},
    {"BITCMP1_B",  [](In in) { return bit_field(in.a, position(in.b, in.bits), 1); }},
});
// clang-format on

}  // namespace

const Operation* find_integer_operation(std::string_view name) {
  const bool is_untyped = name.ends_with("_B32") || name.ends_with("_B64");
  const std::string_view either_width = is_untyped ? name.substr(0, name.size() - 2) : name;
  for (const Operation& row : operations) {
    if (row.name == name || row.name == either_width) return &row;
  }
  return nullptr;
}

}  // namespace wavehone::emulator::scalar
