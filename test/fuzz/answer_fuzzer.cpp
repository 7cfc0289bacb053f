#include "compiler/evaluate.h"
#include "fuzzing.h"
#include "runtime/check/verify.h"
#include "sample_puzzle.h"

namespace cluec {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto source = decode_input(data, size);
  const auto answer = source ? value_of(read_answer(sample_puzzle(), *source)) : std::nullopt;
  if (answer) require(is_well_formed(sample_puzzle(), *answer), "what is read is well formed");
  return 0;
}

}  // namespace cluec
