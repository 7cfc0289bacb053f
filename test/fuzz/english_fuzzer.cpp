#include <algorithm>
#include <memory>

#include "compiler/compile.h"
#include "fuzzing.h"
#include "runtime/read/read.h"

namespace cluec {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::optional<SourcePtr> source = decode_input(data, size);
  if (!source) return 0;
  reading::looks_like_english(**source);
  const std::optional<reading::Draft> draft = value_of(reading::read_english(*source, {}));
  if (!draft || !draft->is_finished()) return 0;
  const auto is_read = [](const reading::ReadClue& clue) { return clue.statement.has_value(); };
  require(std::ranges::all_of(draft->clues, is_read), "a finished draft has no unread clue");
  require(compile(std::make_shared<const Source>("draft", draft->lp)).value.has_value(),
          "a finished draft compiles");
  return 0;
}

}  // namespace cluec
