#include "mc/unused_fields.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace wavehone::mc {
namespace {

/// Of an instruction's first two dwords.
struct Row {
  std::uint64_t opcode_mask;
  std::uint64_t opcode;
  std::uint64_t unused_mask;
  std::uint64_t usual;
  bool is_prefix = false;  ///< the same instruction goes on with a second opcode
};

// Source: CDNA5 ISA, 10.11.1 and 14.3.7, and the code objects of ROCm/aiter.
constexpr std::array rows = std::to_array<Row>({
    // Tensor loads and stores: DIM, DMASK and VADDR4.
    {0xfc3f8000, 0xd0310000, 0xff000000'03c00007, 0x7c000000'00400001},
    // The scale prefixes of a WMMA: their third source.
    {0xffff0000, 0xcc350000, 0x07fc0000'00000000, 0x04000000'00000000, true},
    {0xffff0000, 0xcc3a0000, 0x07fc0000'00000000, 0x04000000'00000000, true},
    // v_wmma_f32_32x16x128_f4: OPSEL_HI, as the opcode gives the format of B.
    {0xffff0000, 0xcc880000, 0x18000000'00004000, 0x18000000'00004000},
});

}  // namespace

Bytes with_usual_unused_fields(ByteView code) {
  constexpr std::size_t longest = 20;
  Bytes usual(code.substr(0, longest));
  for (std::size_t at = 0; at + sizeof(std::uint64_t) <= usual.size();
       at += sizeof(std::uint64_t)) {
    const auto words = load<std::uint64_t>(usual, at);
    const auto* row = std::ranges::find_if(
        rows, [&](const Row& each) { return (words & each.opcode_mask) == each.opcode; });
    if (row == rows.end()) break;
    store(usual, at, (words & ~row->unused_mask) | row->usual);
    if (!row->is_prefix) break;
  }
  return usual;
}

}  // namespace wavehone::mc
