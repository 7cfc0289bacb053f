#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/words/rules.h"
#include "runtime/words/text.h"

namespace cluec::words {

using Slots = std::initializer_list<Slot>;

/// One line of a phrasebook: `key = text`, or `key:form = text` for another form of the line above.
struct Template {
  std::string_view key;
  std::string_view form;
  std::string_view text;
};

/// All the words of one language: messages, word lists, and the rules by which words change. docs/words.md
/// describes the files.
class Phrasebook {
 public:
  /// The files must outlive it. A message that they lack is taken from `fallback`. Throws std::logic_error
  /// for a line that it cannot read.
  Phrasebook(std::string_view language, std::span<const std::string_view> files,
             const Phrasebook* fallback = nullptr);

  /// A code such as "de".
  std::string_view language() const { return language_; }

  /// A message with its slots filled. `seed` picks among its variants, and 0 picks the first. Throws
  /// std::logic_error if there is no such message, or if it prints a slot that is not given.
  Text say(std::string_view key, Slots slots = {}, std::uint64_t seed = 0) const;
  bool has(std::string_view key) const { return messages_.contains(key); }
  /// This language's own lines, in the order of its files.
  std::span<const Template> templates() const { return templates_; }

  /// "a, b and c". The kinds are the messages `list.KIND`: and, or, nor, comma, semicolon, sentences.
  Text list(std::span<const Text> entries, std::string_view kind = "and") const;
  /// With a capital and a full stop.
  std::string sentence(const Text& clause) const { return say("sentence", {{"text", clause}}).plain; }

  /// What `{text:form}` gives: its own form, else the message `:form`, else the rules of that name, else the
  /// text as it is. The form `capital` is built in.
  Text inflect(const Text& text, std::string_view form) const;
  /// What the rules of that name make of the text, if one fits.
  std::optional<std::string> rewrite(std::string_view rules, std::string_view text) const;
  /// Appends a value to the language's own words, which may change for it: "a" + "owl", "de" + "el gato".
  /// Those words start at `from`; what is before that never changes.
  void join(std::string& text, std::size_t from, std::string_view value, std::string_view tags = {}) const;

  /// A word list, or nothing if the language has no such list.
  std::span<const std::string_view> words(std::string_view list) const;
  bool lists(std::string_view list, std::string_view word) const;
  /// The rules of that name, or nothing.
  std::span<const Rule> rules(std::string_view name) const;

 private:
  struct Lines {
    std::size_t begin = 0;
    std::size_t end = 0;
    int variants = 0;
  };

  struct Join {
    std::string_view ending;
    std::vector<Rule> rules;
  };

  void read_entry(std::string_view entry);
  void add_template(std::string_view name, std::string_view text);

  std::string_view language_;
  const Phrasebook* fallback_;
  std::vector<Template> templates_;
  std::unordered_map<std::string_view, Lines> messages_;
  std::unordered_map<std::string_view, std::string_view> derived_forms_;
  std::unordered_map<std::string_view, std::vector<std::string_view>> lists_;
  std::unordered_map<std::string_view, std::vector<Rule>> rules_;
  std::vector<Join> joins_;
};

/// The codes of the built-in languages, in alphabetical order: one for each folder here.
std::vector<std::string> languages();

/// The rules that a built-in language has on one line, for when the rest of its phrasebook may not be needed.
std::vector<Rule> rules_in(std::string_view language, std::string_view name);

/// A built-in language; English for an empty or unknown code. It is a constant, read when first needed, so
/// any thread may ask for it as often as it likes.
const Phrasebook& phrasebook(std::string_view language = {});

}  // namespace cluec::words
