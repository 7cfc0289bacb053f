#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/read/layout/outline.h"
#include "runtime/read/lexis/tokens.h"

namespace cluec::reading {

/// "The prices are $5, $6 and $7." Its items may be of any shape, since the commas part them.
std::optional<List> announced_list(const std::string& sentence);

/// What look like lists in a sentence, such as "Ann, Bob and Cy" or "houses 1 to 5". Many are not categories,
/// so the caller must judge them by the rest of the text.
std::vector<List> lists_in_sentence(const std::string& sentence);

/// Such as "house" or "floors".
bool is_place_noun(std::string_view noun);

/// "Five boats": a number with a plural noun behind it.
struct Count {
  int number = 0;
  std::string noun;
  std::size_t end = 0;  // The token after the noun.
};

std::vector<Count> counts_in(Tokens tokens);

}  // namespace cluec::reading
