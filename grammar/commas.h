#pragma once

#include <optional>

#include "grammar/token.h"

namespace cluec {

/// Throws SyntaxError for a number such as `1,200` whose comma could be a separator. `is_list` says whether
/// commas outside parentheses separate things on this line.
void check_thousands(const TokenLine& line, bool is_list);

/// A warning for a list such as `4,50, 5,75`, which is four values but looks like two.
std::optional<SyntaxError> decimal_comma_in(const TokenLine& line);

}  // namespace cluec
