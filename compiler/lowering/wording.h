#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/value_list.h"

// The pieces of messages. Each is short, however long the puzzle's own text is.
namespace cluec {

/// The text in backticks, cut short if it is long.
std::string code(std::string_view text);

/// "a, b or c", or only the first few of a long list.
std::string some_of(std::vector<std::string> words, std::string_view conjunction);

/// The first few values, as alternatives.
std::string some_values(const ValueList& values);

}  // namespace cluec
