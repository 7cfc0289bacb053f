#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/report/english/measure.h"

namespace cluec::english {

/// What a category's order is like, which decides between "to the left of", "below", "younger" and so on.
enum class Scale { row, stack, sequence, time, age, amount };

/// The kinds of noun phrase. The earlier kind makes the better subject of a sentence.
enum class Style {
  name,         // "Ann".
  title,        // "the cat owner".
  description,  // "the person who drinks tea".
  site,         // "the red house".
  position,     // "house 3".
};

/// How to speak of a category and its items. In the patterns, "{}" stands for the item.
struct CategoryWords {
  std::string noun;       // "house".
  std::string attribute;  // What a row has: "house number".
  Measure measure;
  Scale scale = Scale::sequence;
  Style style = Style::description;
  std::string preposition;  // For sites and positions.

  std::string pattern;    // "house {}".
  std::string holder;     // "the person in house {}".
  std::string predicate;  // "is in house {}".
  std::string denial;     // "is not in house {}".
  std::string verb;  // "pays", if the pattern is "the person who pays {}" and the items are amounts or times.
  std::string possessed;  // "pet", if the pattern is "the person whose pet is {}".

  bool is_spatial() const { return scale == Scale::row || scale == Scale::stack; }
};

/// The words for a puzzle's grid: the writer's phrases, or else ours, guessed from the declarations.
class Vocabulary {
 public:
  explicit Vocabulary(const Puzzle& puzzle);

  const CategoryWords& operator[](int category) const { return categories_[category]; }
  /// What a row is: "person", "guest", "ship".
  const std::string& row_noun() const { return row_noun_; }
  /// Whether the category's items are the names of the rows.
  bool names_rows(int category) const { return category == names_; }

 private:
  void choose_names(const Puzzle& puzzle);

  std::string guess_pattern(const Puzzle& puzzle, int category) const;
  void derive_forms(const Puzzle& puzzle, int category);

  std::vector<CategoryWords> categories_;
  std::string row_noun_;
  int names_ = -1;
};

}  // namespace cluec::english
