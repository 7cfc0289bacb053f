#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cluec {

/// What names are compared by: no regard to case, normal form, runs of spaces, full stops after words or
/// the style of quotes.
std::string name_key(std::string_view name);

/// How many terminal columns the text takes.
int display_width(std::string_view text);

/// The text with control characters made visible, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// The text on one line and cut to a few dozen characters, for quoting in a message.
std::string abridged(std::string_view text);

/// The candidate that `typed` is most likely a slip for, if any is close.
std::optional<std::string> closest_name(std::string_view typed, std::span<const std::string> candidates);

/// "a", "a and b", "a, b and c", with any word in place of "and".
std::string join_words(std::span<const std::string> words, std::string_view conjunction);

}  // namespace cluec
