#pragma once

#include <optional>
#include <vector>

#include "runtime/read/lexis/tokens.h"

// The turns of phrase in data/idioms.txt, which are put into plainer words before a sentence is parsed.
namespace cluec::reading {

struct Paraphrase {
  int length = 0;  // How many tokens it replaces.
  std::vector<Token> tokens;
};

/// For the first idiom that the tokens start with.
std::optional<Paraphrase> paraphrase_at(Tokens tokens);

}  // namespace cluec::reading
