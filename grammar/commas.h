#pragma once

#include "grammar/token.h"

namespace cluec {

/// Throws SyntaxError for a number such as `1,200` whose comma could be a separator. `is_list` says whether
/// commas outside parentheses separate things on this line.
void check_thousands(const TokenLine& line, bool is_list);

}  // namespace cluec
