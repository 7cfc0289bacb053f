#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/words/text.h"

namespace cluec::words {

/// One way to change a word or phrase, written `*y > $1ies`.
///
/// In the pattern, `*` is any text and `_` is any text without a space, both as short as can be. `#plural`
/// fits a text with that tag. A pattern with none of these fits the last word. In the result, `$1` is what
/// the first wildcard matched, and `$0` is the whole text.
struct Rule {
  std::string_view pattern;
  std::string_view result;
};

/// Reads `a | b > c; d > e`. Quotation marks protect spaces and separators.
std::vector<Rule> read_rules(std::string_view text);

/// What the first rule that fits makes of the text. With `is_whole`, a plain pattern must be all of it.
std::optional<std::string> apply_rules(std::span<const Rule> rules, std::string_view text,
                                       std::string_view tags = {}, bool is_whole = false);

/// The text without the spaces around it, and then without the quotation marks that protect more of them.
std::string_view unquoted(std::string_view text);

}  // namespace cluec::words
