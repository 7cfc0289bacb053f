#pragma once

#include <string>
#include <vector>

#include "runtime/read/layout/outline.h"
#include "runtime/read/lexis/tokens.h"

namespace cluec::reading {

/// What look like lists in a sentence, such as "Ann, Bob and Cy" or "houses 1 to 5". Many are not categories,
/// so the caller must judge them by the rest of the text.
std::vector<List> lists_in_sentence(const std::string& sentence);

/// "Five boats": a number with a plural noun behind it.
struct Count {
  int number = 0;
  std::string noun;
  std::size_t end = 0;  // The token after the noun.
};

std::vector<Count> counts_in(Tokens tokens);

}  // namespace cluec::reading
