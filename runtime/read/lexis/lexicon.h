#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/read/lexis/tokens.h"

namespace cluec::reading {

/// One thing that a comparison can be about.
struct Sense {
  std::string_view dimension;  // Such as "age".
  int sign = 1;                // 1 if the comparison's first words mean more of it, and -1 if less.
  int cost = 0;                // How unlikely it is.
};

/// Opposite words such as "older" and "younger", with all that they can compare.
struct Contrast {
  std::string_view name;  // Its first word.
  std::vector<Sense> senses;
  bool may_be_direct = false;
};

/// What a phrase of data/keywords.txt or of a comparison means.
struct Keyword {
  std::string_view phrase;
  std::string_view name;  // For the words of a comparison, "comparative" or "superlative".
  int contrast = -1;      // Into Lexicon::contrasts.
  int side = 1;           // -1 for the contrast's second words.
  bool needs_than = false;
};

struct Unit {
  std::string_view family;  // Only units of one family convert.
  Int size = 1;
};

/// Words that have an order of their own, such as the months.
struct Series {
  std::string_view name;  // "month", "weekday" or a dimension.
  std::vector<std::vector<std::string_view>> places;

  /// From 1, or 0 if it is none of them.
  int place_of(std::string_view phrase) const;
};

struct Dimension {
  std::string_view name;
  std::vector<std::string> cues;  // Stems.
};

/// What the reader knows of English, beyond plain lists of words.
struct Lexicon {
  std::unordered_multimap<std::string_view, Keyword> keywords;  // By their first word.
  std::vector<Contrast> contrasts;
  std::vector<Dimension> dimensions;
  std::unordered_map<std::string, Unit> units;  // By stem.
  std::vector<Series> series;                   // The months come first.
  std::vector<std::vector<std::string_view>> synonyms;
  std::unordered_multimap<std::string_view, int> synonym_groups;  // By the first word of each phrase.

  /// The longest keyword that the tokens start with, or null.
  const Keyword* keyword_at(Tokens tokens) const;
  const Unit* unit(const std::string& stem) const;
  bool is_cue(std::string_view dimension, std::string_view stem) const;
};

/// A constant, read when first needed.
const Lexicon& lexicon();

}  // namespace cluec::reading
