#include "compiler/encode/model.h"
#include "compiler/evaluate.h"
#include "fuzzing.h"
#include "sample_puzzle.h"

namespace cluec {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto source = decode_input(data, size);
  const auto answer = source ? value_of(read_model(sample_puzzle(), *source)) : std::nullopt;
  if (answer && answer->solution)
    require(is_well_formed(sample_puzzle(), *answer->solution), "what is read is well formed");
  return 0;
}

}  // namespace cluec
