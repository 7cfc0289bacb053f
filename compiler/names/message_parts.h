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

/// "did you mean `red`?", or nothing.
std::string did_you_mean(const std::string& typed, const std::vector<std::string>& names);

/// How to make an agent of a name.
std::string introduction_help(const std::string& name);
/// The two ways for a name to speak, in a puzzle that declares `honest`.
std::string speaker_help(const std::string& name);

/// The words of a text, each as name_key gives it.
std::vector<std::string> words_of(std::string_view text);

/// "1 index" or "2 indices".
std::string counted(std::size_t count, std::string_view one, std::string_view several);

/// The first few values, as alternatives.
std::string some_values(const ValueList& values);

}  // namespace cluec
