#include "prover/terms/known_bits.h"

namespace wavehone::prover {
namespace {

using llvm::KnownBits;
using Kind = Terms::Kind;

constexpr unsigned width = 32;

KnownBits exactly(std::uint32_t bits) { return KnownBits::makeConstant({width, bits}); }
KnownBits within(std::uint32_t bits) { return KnownBits(width) & exactly(bits); }

/// Each bit comes from `if_set` or `if_clear`, as that bit of `condition` says.
KnownBits choose(const KnownBits& condition, const KnownBits& if_set, const KnownBits& if_clear) {
  KnownBits result(width);
  result.Zero = (condition.Zero | if_set.Zero) & (condition.One | if_clear.Zero);
  result.One = (condition.Zero | if_set.One) & (condition.One | if_clear.One);
  return result;
}

class Evaluator {
 public:
  explicit Evaluator(const Terms& terms) : terms_(terms) {}

  KnownBits of(Term term) {
    const Terms::Node node = terms_[term];
    if (node.kind == Kind::constant) return exactly(node.number);
    if (!spend()) return {width};
    switch (node.kind) {
      case Kind::symbol: return within(terms_.possible_bits(term));
      case Kind::half: return within(0xffff);
      case Kind::pack: {
        const KnownBits low = argument(term, 0).trunc(width / 2);
        return argument(term, 1).trunc(width / 2).concat(low);
      }
      case Kind::bitwise: return of(Mask{node.number});
      case Kind::select: {
        const KnownBits inside = argument(term, 0);
        return inside.intersectWith(argument(term, 1));
      }
      case Kind::operation:
        return node.argument_count < 2 ? KnownBits(width) : of_operation(term, Name{node.number});
      default: return {width};
    }
  }

 private:
  bool spend() {
    if (budget_ == 0) return false;
    --budget_;
    return true;
  }
  KnownBits argument(Term term, unsigned index) { return of(terms_.argument(term, index)); }

  KnownBits of(Mask bits) {
    if (bits == Mask::none || bits == Mask::all) return exactly(bits == Mask::all ? ~0U : 0);
    const Bdd::Node node = terms_.bdd[bits];
    if (node.variable == Bdd::upper_lanes || !spend()) return {width};
    const KnownBits condition = of(Term{node.variable});
    const KnownBits if_set = of(node.if_set);
    return choose(condition, if_set, of(node.if_clear));
  }

  KnownBits of_operation(Term term, Name name) {
    if (name != Name::add && name != Name::multiply && name != Name::shift_right &&
        name != Name::bitwise && name != Name::choose)
      return {width};
    KnownBits first = argument(term, 0);
    const KnownBits second = argument(term, 1);
    if (name == Name::choose)  // further arguments are a clamp or an output modifier
      return terms_[term].argument_count == 4 ? first.intersectWith(second) : KnownBits(width);
    if (name == Name::multiply && second.isConstant() && second.One.isPowerOf2())
      return KnownBits::shl(first, exactly(second.One.logBase2()));
    if (name == Name::multiply) return KnownBits::mul(first, second);
    if (name == Name::shift_right) return KnownBits::lshr(first, second & exactly(width - 1));
    if (name == Name::bitwise) {
      const std::uint32_t table = terms_[terms_.argument(term, 2)].number;
      const auto row = [&](unsigned index) {
        return exactly((table >> index & 1U) != 0 ? ~0U : 0);
      };
      return choose(first, choose(second, row(3), row(2)), choose(second, row(1), row(0)));
    }
    first = KnownBits::add(first, second);
    for (unsigned index = 2; index < terms_[term].argument_count; ++index)
      first = KnownBits::add(first, argument(term, index));
    return first;
  }

  const Terms& terms_;
  unsigned budget_ = 48;
};

}  // namespace

KnownBits known_bits(const Terms& terms, Term term) { return Evaluator(terms).of(term); }

}  // namespace wavehone::prover
