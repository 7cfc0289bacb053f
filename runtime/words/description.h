#pragma once

#include <span>
#include <string>
#include <string_view>

#include "compiler/puzzle.h"
#include "runtime/words/phrasebook.h"

// Reads a writer's phrase by the rules of a language.
namespace cluec::words {

/// A pattern such as "the guest who drinks {}", cut after its noun.
struct Description {
  bool is_one = false;    // False if the pattern has another form.
  std::string noun;       // "the guest"; empty where the language does not show it.
  std::string fact;       // "drinks {}"; empty if it cannot stand alone.
  std::string possessed;  // "pet", for "the guest whose pet is {}".
};

Description read_description(const Phrasebook& book, std::string_view pattern);

/// A noun that may have an article in front, without it and tagged with its gender.
Text read_noun(const Phrasebook& book, std::string_view given);

/// What the phrases call a row, with its article: their `row`, or else the "the guest" of "the guest who
/// drinks {}". Empty if they do not say. A description of a `place`, such as "the house that has a {} door",
/// does not count.
std::string given_noun_for_rows(const Phrasebook& book, std::span<const Category> categories,
                                std::string_view place = {});

/// The language that the puzzle names, or else the one that its categories' phrases are plainly written in.
/// Empty if neither says other than English.
std::string language_of(const Puzzle& puzzle);

}  // namespace cluec::words
