#pragma once

#include <string>
#include <string_view>

#include "grammar/token.h"

namespace cluec {

// Help lines for a token where it does not belong. Each is empty if there is nothing to say.

/// For punctuation that means nothing here, but does in other languages.
std::string_view symbol_help(std::string_view symbol);

/// For a token where a value or a statement should start.
std::string help_at_start(const TokenLine& line, const Token* token);

/// For a token after what could have been a whole statement.
std::string help_at_end(const TokenLine& line, const Token* token);

}  // namespace cluec
