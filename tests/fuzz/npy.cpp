#include "formats/npy.h"

#include "target.h"

namespace wavehone::fuzz {

void try_input(ByteView input) {
  const formats::Npy array = formats::parse_npy(input);
  require(Bytes(array.header).append(array.data) == input,
          "the header and the data are the whole file");
  require(array.data.size() % array.element.size == 0, "the data is whole elements");
}

}  // namespace wavehone::fuzz
