#pragma once

#include <string>
#include <string_view>
#include <vector>

// The files in runtime/read/data, which are built into the program.
namespace cluec::reading {

/// `name: text`, with any indented lines that follow it.
struct WordEntry {
  std::string_view name;
  std::string_view text;
};

/// The text of a file such as "words.txt".
std::string_view word_file(std::string_view name);
std::vector<WordEntry> entries_of(std::string_view file);

/// Without spaces and line breaks at either end.
std::string_view stripped(std::string_view text);
/// The stripped pieces between separators. Empty ones are kept.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separator);
/// The pieces between runs of spaces and line breaks.
std::vector<std::string_view> words_of(std::string_view text);

}  // namespace cluec::reading
