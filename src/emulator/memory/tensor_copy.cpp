// gfx1250's tensor copies, which move a tile of up to five dimensions between global memory and
// LDS, regardless of EXEC. Source: CDNA5 ISA, 10.11.
#include <algorithm>
#include <vector>

#include "emulator/bit_fields.h"
#include "emulator/memory/access.h"
#include "emulator/operands.h"

namespace wavehone::emulator::memory {
namespace {

constexpr unsigned max_dimensions = 5;

/// A field of the descriptor (D#), which has up to four groups of SGPRs.
struct Field {
  unsigned group = 0;
  unsigned first = 0;
  unsigned bits = 0;
};

constexpr Field count{0, 0, 2};
constexpr Field lds_address{0, 32, 32};
constexpr Field global_address{0, 64, 57};
constexpr Field log_element_bytes{1, 16, 2};
constexpr Field pad_enable{1, 20, 1};
// Triton's encoder confirms the units of these two.
constexpr Field pad_interval{1, 22, 3};
constexpr Field pad_amount{1, 25, 7};

struct DimensionFields {
  Field tensor;
  Field tile;
  Field stride;  ///< the innermost dimension has none
};

constexpr std::array<DimensionFields, max_dimensions> dimension_fields{{
    {{1, 48, 32}, {1, 112, 16}, {}},
    {{1, 80, 32}, {1, 128, 16}, {1, 160, 48}},
    {{2, 0, 32}, {1, 144, 16}, {1, 208, 48}},
    {{2, 32, 32}, {2, 112, 16}, {2, 64, 48}},
    {{3, 48, 32}, {3, 80, 16}, {3, 0, 48}},
}};

/// Each of these fields must be 0.
constexpr auto unmodelled = std::to_array<std::pair<Field, std::string_view>>({
    {{0, 1, 3}, "a saved context"},
    {{0, 31, 1}, "gather mode"},
    {{1, 0, 16}, "a cluster"},
    {{1, 18, 1}, "a barrier in LDS"},
    {{1, 19, 1}, "iteration"},
});

class Descriptor {
 public:
  /// A group that the instruction leaves out is all zeros.
  Descriptor(const Wave& wave, std::span<const Register> groups) {
    for (std::size_t group = 0; group < groups.size(); ++group) {
      for (unsigned word = 0; word < groups[group].dwords() / 2; ++word)
        words_.at(group).at(word) = wave.scalar(groups[group].element(2 * word, 2));
    }
  }

  std::uint64_t operator[](Field field) const {
    const auto& words = words_.at(field.group);
    const unsigned word = field.first / 64;
    const __uint128_t window = __uint128_t{words.at(word + 1)} << 64U | words.at(word);
    return static_cast<std::uint64_t>(window >> field.first % 64) & low_ones(field.bits);
  }

 private:
  std::array<std::array<std::uint64_t, 5>, 4> words_{};  ///< with a spare word after each group
};

class TensorCopy {
 public:
  TensorCopy(const Descriptor& descriptor, bool is_load, Wave& wave)
      : descriptor_(descriptor),
        is_load_(is_load),
        wave_(wave),
        element_bytes_(std::uint64_t{1} << descriptor[log_element_bytes]),
        next_in_lds_(static_cast<std::uint32_t>(descriptor[lds_address])) {
    if (!is_load || descriptor[pad_enable] == 0) return;
    pad_interval_ = std::uint64_t{8} << descriptor[pad_interval];
    pad_bytes_ = 4 * static_cast<std::uint32_t>(descriptor[pad_amount] + 1);
  }

  /// Copies the part of the tile that spans `dimension` and those below it. `address` is nothing
  /// if that part lies outside the tensor.
  void copy(unsigned dimension, std::optional<std::uint64_t> address) {
    const DimensionFields& fields = dimension_fields.at(dimension);
    const std::uint64_t length = descriptor_[fields.tile];
    const std::uint64_t inside = address ? std::min(length, descriptor_[fields.tensor]) : 0;
    if (dimension == 0) {
      copy_bytes(address, inside * element_bytes_);
      copy_bytes({}, (length - inside) * element_bytes_);
      return;
    }
    if (length == 0) return copy(dimension - 1, address);  // the tile lacks this dimension
    const std::uint64_t stride = descriptor_[fields.stride] * element_bytes_;
    for (std::uint64_t index = 0; index < length; ++index)
      copy(dimension - 1, index < inside ? std::optional(*address + index * stride) : std::nullopt);
  }

 private:
  static constexpr std::uint64_t max_piece = 128;

  /// Outside the tensor, a load writes zeros and a store writes nothing.
  void copy_bytes(std::optional<std::uint64_t> address, std::uint64_t bytes) {
    static constexpr std::array<char, max_piece> zeros{};
    for (std::uint64_t done = 0; done < bytes;) {
      const auto size =
          static_cast<unsigned>(std::min({bytes - done, max_piece, pad_interval_ - since_pad_}));
      const Place lds =
          lds_at(wave_, {}, next_in_lds_, size, is_load_ ? Access::write : Access::read);
      if (address) {
        const Place global =
            memory_at(wave_, {}, *address + done, size, is_load_ ? Access::read : Access::write);
        const Place& source = is_load_ ? global : lds;
        report(source, nullptr);
        write(is_load_ ? lds : global, source.bytes.data());
      } else if (is_load_) {
        write(lds, zeros.data());
      }
      done += size;
      since_pad_ = (since_pad_ + size) % pad_interval_;
      next_in_lds_ += size + (since_pad_ == 0 ? pad_bytes_ : 0);
    }
  }

  void write(const Place& place, const char* bytes) const {
    report(place, bytes);
    std::copy_n(bytes, place.bytes.size(), place.bytes.begin());
  }

  void report(const Place& place, const char* stored) const {
    const auto size = static_cast<std::uint8_t>(place.bytes.size());
    const ByteRun run{place.address, size, 0, size, place.bytes.data(), stored};
    notify(wave_, {.space = place.space,
                   .is_write = stored != nullptr,
                   .is_constant = place.is_constant,
                   .runs = {&run, 1},
                   .has_lanes = false});
  }

  const Descriptor& descriptor_;
  bool is_load_;
  Wave& wave_;
  std::uint64_t element_bytes_;
  std::uint32_t next_in_lds_;
  std::uint64_t pad_interval_ = UINT64_MAX;
  std::uint32_t pad_bytes_ = 0;
  std::uint64_t since_pad_ = 0;
};

}  // namespace

Handler prepare_tensor_copy(const ir::Instruction& instruction) {
  const std::string_view name = operation_name(instruction);
  const bool is_load = name.starts_with("TENSOR_LOAD");
  if (!is_load && !name.starts_with("TENSOR_STORE")) return {};
  std::vector<Register> groups;
  for (const ir::Operand& operand : instruction.explicit_operands()) {
    if (operand.is_register()) groups.push_back(operand.reg());
  }
  return [groups, is_load](Wave& wave) {
    const Descriptor descriptor(wave, groups);
    if (descriptor[count] == 0) return;
    for (const auto& [field, feature] : unmodelled) {
      if (descriptor[field] != 0) fault("has a descriptor with {}, which is not modelled", feature);
    }
    if (descriptor[dimension_fields[0].tile] == 0) return;
    TensorCopy(descriptor, is_load, wave).copy(max_dimensions - 1, descriptor[global_address]);
  };
}

}  // namespace wavehone::emulator::memory
