#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/words/phrasebook.h"

namespace cluec::prose {

using words::Slots;
using words::Text;

/// What is said of a subject. The verb is apart, since it agrees with the subject and may move.
struct Predicate {
  std::string verb;  // "drinks". Empty in a language whose verbs neither change nor move.
  Text rest;         // "tea".
  bool is_denial = false;
};

/// A statement in words, and how easily it runs into the words around it.
struct Clause : Text {
  enum class Shape : std::uint8_t {
    closed = 0,    // Safe anywhere.
    open = 1,      // Safe at the end of a longer clause: "Ann knows that x is 3".
    junction = 2,  // Safe between "if" and "then", and between semicolons: "x is 3, and y is 4".
    loose = 3,     // Safe only alone.
  };

  Clause(Text text = {}, Shape shape = Shape::closed) : Text(std::move(text)), shape(shape) {}

  struct Parts {
    Text subject;
    Predicate predicate;
  };

  Shape shape;
  /// Its first word, such as "if" or "either", holds it together after "that" or "whether".
  bool is_headed = false;
  /// Set if it is just a subject and a predicate, and its speech keeps those.
  std::shared_ptr<const Parts> parts;
  /// Set if its subject is a variable, for which "every guest" could then stand.
  std::optional<Predicate> of_variable;
};

/// What `text_of` gives for each element.
template <class Range, class Function>
std::vector<Text> texts_of(const Range& range, Function text_of) {
  std::vector<Text> texts;
  texts.reserve(std::size(range));
  for (const auto& element : range) texts.push_back(text_of(element));
  return texts;
}

/// Builds phrases and clauses in one language, with no knowledge of puzzles. A pattern is a writer's text
/// with gaps, such as "the {} owner".
class Speech {
 public:
  /// Clauses that keep their parts can be merged later, but take longer to make.
  Speech(const words::Phrasebook& book, std::uint64_t seed, bool keeps_parts = false)
      : book_(book), seed_(seed), keeps_parts_(keeps_parts) {}

  const words::Phrasebook& book() const { return book_; }
  Text say(std::string_view key, Slots slots = {}) const { return book_.say(key, slots, seed_); }
  /// Whether the language lists it among its `habits`.
  bool has_habit(std::string_view habit) const { return book_.lists("habits", habit); }
  /// What the rules of that name make of a noun's last word, or nothing.
  std::string look_up(std::string_view rules, std::string_view noun) const;

  /// A message as a predicate. Its verb is its form `verb`, or else "is".
  Predicate predicate(std::string_view key, Slots slots = {}) const;
  /// A pattern such as "drinks {}", cut after its verb.
  Predicate split(std::string_view pattern) const;
  /// Whether `denied` is sure to give its opposite.
  bool can_deny(const Predicate& predicate) const;
  Predicate denied(Predicate predicate, bool is_denied = true) const;
  /// The verb as that subject needs it.
  std::string agreed(const Text& subject, const std::string& verb) const;
  Clause clause(const Text& subject, const Predicate& predicate,
                Clause::Shape shape = Clause::Shape::closed) const;
  /// The clause, in brackets if it is looser than `allowed`.
  Text within(Clause clause, Clause::Shape allowed) const;

  /// The clause as the end of another, after "that" or "whether". Its shape is the one that the whole has.
  Clause reported(Clause clause) const;

  /// A pattern with the values in its gaps, in each of the pattern's forms.
  Text fill(const Text& pattern, std::span<const Text> values) const;
  Text fill(const Text& pattern, const Text& value) const { return fill(pattern, {&value, 1}); }
  Predicate fill(const Predicate& pattern, std::span<const Text> values) const;
  /// With a form for each of the language's cases.
  Text with_cases(Text text) const;
  /// A declared name, in quotation marks if its words could be taken for ours.
  Text name(std::string_view declared) const;
  /// A declared name as a common noun with its gender: "FavoriteSports" is "favorite sport". A writer may
  /// give it with an article, which shows the gender, and may give its plural.
  Text noun(std::string_view declared, std::string_view given = {}, std::string_view plural = {}) const;
  bool is_plural(std::string_view noun) const;

 private:
  std::string filled(std::string_view pattern, std::span<const Text> values, bool follows_verb) const;
  Text with_values(const Text& pattern, std::span<const Text> values, bool follows_verb) const;

  const words::Phrasebook& book_;
  std::uint64_t seed_;
  bool keeps_parts_;
};

/// Whether it starts with a small letter, as a common noun does in most languages.
bool is_lower_case(std::string_view name);

}  // namespace cluec::prose
