// Differential test: at each SIMD level of the host, a fast path either declines and changes
// nothing, or gives the bits of the general handler. Flipping bits of each opcode's encoding
// varies its operands and modifiers.
#include "emulator/fast_path.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include <gtest/gtest.h>

#include "emulator/float_bits.h"
#include "emulator/float_formats.h"
#include "emulator/operands.h"
#include "emulator/vector/wave_loops.h"
#include "ir/encoding/codec.h"

// LLVM's encoder gives up on some random operands, and what it then owns is lost; see
// mc/crash_recovery.h. NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
  return "leak:llvm::APInt";
}

namespace wavehone::emulator {
namespace {

using U32 = std::uint32_t;

constexpr U32 usual_mode = 0x3f0;

constexpr std::array special_values = std::to_array<U32>(
    {0,          1,          2,          31,         32,         0x7fffffff, 0x80000000,
     0xffffffff, 0x007fffff, 0x00800000, 0x80000001, 0x3f800000, 0xbf800000, 0x7f7fffff,
     0xff7fffff, 0x7f800000, 0xff800000, 0x7fc00001, 0xff800001, 0x477fe000, 0x477ff000,
     0x33000000, 0x33000001, 0x387fe000, 0x3f801000, 0x3f808000, 0x3f818000, 0x4f000000,
     0xcf000000, 0xc2fc0000, 0xc2fc0001, 0x43000000, 0x42ffffff, 0x7e800000, 0x0c000000,
     0x0bffffff, 0x7c00fc00, 0x7bff0001, 0x03ff8400, 0x7e017d00, 0x0c0d0703, 0x05040100});

/// The bits that make a NaN or an infinity in some narrow format when all are set.
constexpr U32 narrow_top_bits = 0x40404040;

enum class Values : std::uint8_t {
  moderate,
  ties,
  finite_narrow,
  small,
  special,
  any,
  count,
  scales
};

bool is_matrix(const isa::Opcode& opcode) {
  return opcode.matrix || opcode.is({isa::Flag::wmma, isa::Flag::swmmac});
}

class Fuzzer {
 public:
  explicit Fuzzer(const isa::Target& target)
      : target_(target),
        expected_(target, {.total = 512, .first_agpr = 256}, memory_, group_),
        actual_(target, {.total = 512, .first_agpr = 256}, memory_, group_) {
    expected_.written = &expected_writes_;
    actual_.written = &actual_writes_;
  }

  U32 below(std::size_t limit) { return static_cast<U32>(random_() % limit); }

  /// Returns whether the fast path ran.
  bool compare(const ir::Instruction& instruction, const Implementations& both) {
    const std::vector<Register> registers = randomise(instruction);
    expected_writes_.clear();
    actual_writes_.clear();
    const bool has_run = both.fast(actual_);
    if (has_run) both.general(expected_);
    EXPECT_TRUE(expected_writes_ == actual_writes_);
    for (const Register each : registers) {
      if (each.is_scalar()) {
        EXPECT_EQ(actual_.scalar(each), expected_.scalar(each)) << mc::to_string(each);
        continue;
      }
      const auto [got, wanted] =
          std::ranges::mismatch(actual_.vector(each), expected_.vector(each));
      if (got == actual_.vector(each).end()) continue;
      ADD_FAILURE() << fmt::format("{} in lane {} is {:#x}, not {:#x}, with MODE {:#x}",
                                   mc::to_string(each), got - actual_.vector(each).begin(), *got,
                                   *wanted, actual_.mode());
    }
    return has_run;
  }

 private:
  U32 value(Values kind) {
    const auto bits = static_cast<U32>(random_());
    switch (kind) {
      case Values::moderate: return (bits & 0x807fffffU) | (115 + below(20)) << 23U;
      case Values::ties: return (bits & 0x80618001U) | (100 + below(50)) << 23U;
      case Values::finite_narrow: return narrow_floats(bits);
      case Values::small: return below(2) == 0 ? below(64) - 8 : bits & 0x87070707U;
      case Values::scales: return (bits & 0x0f0f0f0fU) + 0x78787878U;
      case Values::special: return special_values.at(below(special_values.size()));
      default: return bits;
    }
  }

  /// Finite in all formats of 8 bits or more, and not tiny as a bfloat16. Some halves are zero.
  U32 narrow_floats(U32 bits) {
    const U32 finite = (bits & ~narrow_top_bits) | 0x28012801U;
    return finite & std::to_array<U32>({~0U, ~0U, 0xffff, 0xffff0000}).at(below(4));
  }

  /// A matrix has so many elements that most other kinds of values would make it decline.
  Values values_for(const ir::Instruction& instruction, const ir::Operand& operand) {
    if (!is_matrix(*instruction.opcode) || below(4) == 0)
      return Values(below(static_cast<U32>(Values::count)));
    if (&operand == instruction.find(isa::Role::scale_src0) ||
        &operand == instruction.find(isa::Role::scale_src1))
      return Values::scales;
    const bool is_sum = &operand == instruction.find(isa::Role::src2);
    return is_sum ? Values(below(static_cast<U32>(Values::count))) : Values::finite_narrow;
  }

  LaneMask random_exec() {
    // A few lanes make it likely that no active lane holds a value that the fast path declines.
    switch (below(4)) {
      case 0: return random_();
      case 1: return LaneMask{1} << below(target_.wave_size) | LaneMask{1} << below(64);
      default: return ~LaneMask{0};
    }
  }

  void set_scalar(Register scalar, std::uint64_t bits) {
    expected_.set_scalar(scalar, bits);
    actual_.set_scalar(scalar, bits);
  }

  /// Gives both waves the same new state. Returns the registers that the instruction may write.
  std::vector<Register> randomise(const ir::Instruction& instruction) {
    std::vector<Register> registers = {mc::named::vcc, mc::named::exec};
    for (const ir::Operand& operand : instruction.operands) {
      if (!operand.is_register()) continue;
      const Values kind = values_for(instruction, operand);
      for (unsigned index = 0; index < operand.reg().dwords(); ++index) {
        const Register dword = operand.reg().element(index);
        if (dword.is_vector()) {
          Lanes& lanes = expected_.vector_to_write(dword);
          std::ranges::generate(lanes, [&] { return value(kind); });
          actual_.vector_to_write(dword) = lanes;
        } else if (dword.index() < mc::named::exec.index()) {
          set_scalar(dword, value(kind));
        } else {
          continue;
        }
        registers.push_back(dword);
      }
    }
    constexpr U32 mode_bits = 0x008003ff;
    const U32 changed = below(3) == 0 ? static_cast<U32>(random_() & random_()) & mode_bits : 0;
    set_scalar(mc::named::mode, usual_mode ^ changed ^ (below(8) == 0 ? 0x30 : 0));
    set_scalar(mc::named::vcc, below(2) == 0 ? random_() : 0);
    set_scalar(mc::named::exec, random_exec());
    return registers;
  }

  isa::Target target_;
  std::mt19937_64 random_{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat
  Memory memory_;
  Workgroup group_;
  Wave expected_;
  Wave actual_;
  std::vector<Register> expected_writes_;
  std::vector<Register> actual_writes_;
};

using Prepare = Implementations (*)(const ir::Instruction&, const isa::Target&, HostSimd);
/// By the name of an operation that has a fast path: how often the fast path did not decline.
using Runs = std::map<std::string_view, unsigned>;

void fuzz_opcode(const isa::InstructionSet& set, const isa::Opcode& opcode, Prepare prepare,
                 unsigned encodings, Fuzzer& fuzzer, Runs& runs) {
  ir::Decoder decoder(set);
  const Bytes example = set.example(opcode).value();
  for (unsigned trial = 0; trial < encodings && !testing::Test::HasFailure(); ++trial) {
    Bytes code = example;
    code.resize(code.size() + 4, 0x3c);  // in case an operand becomes a literal
    for (unsigned flips = 0; flips < 2 * trial; ++flips) {
      Bytes mutant = code;
      auto& byte = mutant[fuzzer.below(example.size())];
      byte = static_cast<Bytes::value_type>(byte ^ 1 << fuzzer.below(8));
      const ir::Instruction* decoded = decoder.decode(mutant);
      if (decoded != nullptr && decoded->opcode == &opcode) code = mutant;
    }
    const ir::Instruction& instruction = *decoder.decode(code);
    for (unsigned level = 0; level <= static_cast<unsigned>(best_host_simd()); ++level) {
      Implementations both;
      try {
        both = prepare(instruction, set.target(), HostSimd(level));
        if (!both.fast) break;
        for (unsigned state = 0; state < (trial == 0 ? 4 : 1); ++state)
          runs[operation_name(instruction)] += fuzzer.compare(instruction, both) ? 1 : 0;
      } catch (const Fault&) {
        break;  // the mutation made an operand that is not modelled
      }
      ASSERT_FALSE(testing::Test::HasFailure())
          << set.codec().print(ByteView(code).substr(0, instruction.size)) << " on "
          << set.target().chip->name << " at level " << level;
    }
  }
}

Runs fuzz(bool wants_matrix, Prepare prepare, unsigned encodings) {
  Runs runs;
  for (const std::string_view name :
       {"gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250"}) {
    const isa::Chip& chip = *std::ranges::find(isa::chips(), name, &isa::Chip::name);
    const isa::InstructionSet& set = isa::InstructionSet::of(isa::Target::of(chip));
    Fuzzer fuzzer(set.target());
    for (const isa::Opcode* opcode : set.all()) {
      if (is_matrix(*opcode) ? wants_matrix : !wants_matrix && opcode->is_vector_alu())
        fuzz_opcode(set, *opcode, prepare, encodings, fuzzer, runs);
    }
  }
  for (const auto& [name, count] : runs) EXPECT_GT(count, 0U) << name << " always declines";
  return runs;
}

TEST(FastPath, WaveLoopsMatchThePerLaneCode) {
  Runs runs = fuzz(false, vector_alu_implementations, 8);
  for (const char* name : {"V_ADD_U32", "V_CMP_LT_F32", "V_EXP_F32", "V_PK_FMA_F32", "V_PERM_B32"})
    EXPECT_GT(runs[name], 10U) << name;
}

TEST(FastPath, BlockedProductsMatchThePerElementCode) {
  Runs runs = fuzz(true, matrix_implementations, 12);
  for (const char* name : {"V_MFMA_F32_32X32X8F16", "V_MFMA_F32_16X16X32_FP8_FP8",
                           "V_MFMA_F32_16X16X32_BF16", "V_WMMA_F32_16X16X16_F16"})
    EXPECT_GT(runs[name], 5U) << name;
}

/// Ziv's test matters for about one value in 2^16, which the random states above rarely hold.
TEST(FastPath, ExponentialRoundsAsTheHostDoes) {
  const vector::DecodedOp op{.name = "EXP_F32", .operation = *vector::find_operation("EXP_F32")};
  const vector::WaveLoop loop = *vector::find_wave_loop(op, best_host_simd());
  Lanes x;
  const vector::LoopSources sources{.low = {&x, &x, &x}, .high = {&x, &x, &x}, .lanes = max_lanes};
  vector::LoopResults results;
  constexpr U32 stride = 997;
  for (U32 next = float_bits::bits_of(0x1p-30F); next < float_bits::bits_of(300);) {
    for (unsigned lane = 0; lane < max_lanes; lane += 2, next += stride) {
      x[lane] = next;
      x[lane + 1] = next | float_bits::sign;
    }
    loop.run(sources, results);
    for_each_lane(~results.declined, [&](unsigned lane) {
      const double exact = std::exp2(double{float_bits::float_of(x[lane])});
      ASSERT_EQ(results.low[lane], encode_float(exact, float32, {.keeps_denormal_results = false}));
    });
  }
}

TEST(FastPath, HalvesConvertExactlyAndRoundToEven) {
  for (U32 half = 0; half < 0x7c00; ++half) {
    const U32 bits = float_bits::widen_half(half);
    ASSERT_EQ(float_bits::float_of(bits), decode_float(half, float16));
    const double tie = (decode_float(half, float16) + decode_float(half + 1, float16)) / 2;
    const U32 middle = float_bits::bits_of(static_cast<float>(std::min(tie, 65520.0)));
    for (const U32 near : {bits, middle - 1, middle, middle + 1})
      ASSERT_EQ(float_bits::narrow_to_half(near),
                encode_float(float_bits::float_of(near), float16));
  }
}

}  // namespace
}  // namespace wavehone::emulator
