#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace cluec::words {

/// A word, phrase or clause, with what the words around it need to know of its grammar.
struct Text {
  struct Form {
    std::string_view name;  // A literal, or part of a phrasebook.
    std::string text;
  };

  Text() = default;
  Text(std::string text, std::string tags = {}) : plain(std::move(text)), tags(std::move(tags)) {}

  std::string plain;
  std::string tags;         // Words with spaces between them, such as "feminine plural".
  std::vector<Form> forms;  // Other forms than the plain one, such as the dative.
  bool keeps_case = false;  // It starts with a symbol such as "x", which must not get a capital.

  bool empty() const { return plain.empty(); }
  bool has_tag(std::string_view tag) const;
  void add_tag(std::string_view tag);
  /// Null if it has no such form of its own.
  const std::string* form(std::string_view name) const;
};

/// What a message is given for one of its slots: a Text, a string or a number. It refers to the first two,
/// so it lives only as an argument.
struct Slot {
  Slot(std::string_view name, const Text& text) : name(name), text(&text) {}
  Slot(std::string_view name, const std::string& text) : name(name), string(text) {}
  Slot(std::string_view name, std::string_view text) : name(name), string(text) {}
  Slot(std::string_view name, const char* text) : name(name), string(text) {}
  template <std::integral Integer>
  Slot(std::string_view name, Integer number) : name(name), digits(std::to_string(number)) {}

  std::string_view plain() const { return text ? text->plain : digits.empty() ? string : digits; }

  std::string_view name;
  const Text* text = nullptr;
  std::string_view string;
  std::string digits;
};

/// Whether `word` is among `words`, which have spaces between them.
bool is_among(std::string_view word, std::string_view words);
std::string_view first_word(std::string_view text);
std::string_view last_word(std::string_view text);
std::string_view trimmed(std::string_view text);
/// With a capital for its first letter, even one behind an opening bracket or "¿".
std::string capitalised(std::string text);

}  // namespace cluec::words
