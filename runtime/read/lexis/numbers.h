#pragma once

#include <string_view>
#include <vector>

#include "runtime/read/lexis/tokens.h"

// Numbers as people write them.
namespace cluec::reading {

/// The token that starts with the digit at `at`, such as `1,200`, `4.50`, `3rd` or `9:30`. One with too many
/// digits is a word.
Token number_at(std::string_view text, std::size_t at);

/// Makes one token each of "twenty-five", "1.5 million", "two and a half" and "9 pm".
std::vector<Token> with_numbers_joined(std::vector<Token> tokens);

/// Sets the stem too.
void set_number(Token& token, const Rational& number);

}  // namespace cluec::reading
