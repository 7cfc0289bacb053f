#include <algorithm>

#include "../grammar/outline.h"
#include "compiler/compile.h"
#include "compiler/relations.h"
#include "fuzzing.h"
#include "grammar/format.h"

namespace cluec {
namespace {

/// Such a puzzle would open whatever path the fuzzer made up. Tables have a target of their own.
bool reads_a_table(const SourcePtr& source) {
  const SyntaxTree tree = parse_puzzle(source, relation_spellings()).tree;
  return std::any_of(tree.lines.begin(), tree.lines.end(),
                     [](const SyntaxLine& line) { return line.kind == SyntaxLine::Kind::candidates_from; });
}

void check_formatter(const SourcePtr& source) {
  const auto tidy = value_of(format_puzzle(source, relation_spellings()));
  if (!tidy) return;
  require(parsed(*tidy) == parsed(source->text()), "formatting keeps the tree");
  require(format_puzzle(source_of(*tidy), relation_spellings()).value == tidy, "formatting is idempotent");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto source = decode_input(data, size);
  if (!source || reads_a_table(*source)) return 0;
  value_of(compile(*source));
  check_formatter(*source);
  return 0;
}

}  // namespace cluec
