#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grammar/parse.h"

namespace cluec {

/// A help line for words that name nothing because they are English, such as `next to Bob`, or a line that
/// is nearly a declaration. It is empty if there is nothing to say.
std::string english_help(std::string_view words);

/// The same, but only for the English of a relation or comparison.
std::string relation_help(std::string_view words);

/// The relation that a word with underscores is a slip for.
std::optional<std::string> closest_relation(std::string_view word, RelationSpellings relations);

/// A help line for calling a word that cannot be called.
std::string function_help(std::string_view word, RelationSpellings relations);

}  // namespace cluec
