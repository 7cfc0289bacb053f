#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/report/prose/measure.h"
#include "runtime/report/prose/phrases.h"
#include "runtime/words/description.h"

namespace cluec::prose {

/// What a category's order is like, which decides between "to the left of", "below", "younger" and so on.
enum class Scale { row, stack, sequence, time, age, amount, duration };

/// As the phrasebook's keys and rules spell it.
std::string_view scale_name(Scale scale);

/// The kinds of noun phrase. The one with the lower number makes the better subject of a sentence.
enum class Style {
  name = 0,         // "Ann".
  title = 1,        // "the cat owner".
  description = 2,  // "the person who drinks tea".
  site = 3,         // "the red house".
  position = 4,     // "house 3".
};

/// One way to speak of a category's items. The texts are patterns.
struct Phrasing {
  Phrases phrases;  // The writer's, for this variant.
  Style style = Style::description;
  Text noun;              // "house {}".
  Text holder;            // "the person in house {}".
  Predicate fact;         // "is in house {}".
  bool has_verb = false;  // False if the fact is only "is" and the holder.
  bool is_ours = false;   // The writer gave no phrase, and the item is no name, title or place.
  std::string possessed;  // "pet", if the pattern is "the person whose pet is {}".

  bool is_place() const { return style == Style::site || style == Style::position; }
};

/// How to speak of a category.
struct CategoryWords {
  const Category* category = nullptr;
  Text noun;       // "house".
  Text attribute;  // What a row has: "house number".
  Measure measure;
  Scale scale = Scale::sequence;
  std::vector<Phrasing> phrasings;  // At least one.
  bool has_plural_names =
      false;  // As "the Patels" and "the Wongs" are, but not "the Atlas" among other ships.

  bool is_spatial() const { return scale == Scale::row || scale == Scale::stack; }
  bool is_positions() const {
    return category->layout == Category::Layout::positions || category->layout == Category::Layout::circle;
  }
  bool is_circle() const { return category->layout == Category::Layout::circle; }
};

/// The words for a puzzle's grid: the writer's phrases, or else ours, guessed from the declarations.
class GridWords {
 public:
  GridWords(const Puzzle& puzzle, const Speech& speech);

  const CategoryWords& operator[](int category) const { return categories_[category]; }
  /// What a row is: "person", "guest", "ship". It has the tag `person` if it is one.
  const Text& row_noun() const { return row_noun_; }
  /// Whether the category's items are the names of the rows.
  bool names_rows(int category) const { return category == names_; }
  /// "in", "on" or "at" a position.
  std::string preposition(const CategoryWords& positions) const;
  /// The verb for where a row stands in this order: "is", "comes", "lives".
  std::string order_verb(const CategoryWords& words) const;
  /// What we would say of a row with an item of this category, going by its noun; or nothing.
  std::string stock_fact(const CategoryWords& words) const;

 private:
  Scale scale_of(const CategoryWords& words) const;
  void choose_row_noun();
  int fitness_as_names(const CategoryWords& words) const;
  bool is_site(std::string_view pattern, const words::Description& description) const;
  std::string guess_pattern(int category) const;
  std::string position_pattern(const CategoryWords& words) const;
  Phrasing phrasing_of(int category, Phrases phrases) const;
  void describe(Phrasing& phrasing, const CategoryWords& words, std::string fact) const;

  const Puzzle& puzzle_;
  const Speech& speech_;
  std::vector<CategoryWords> categories_;
  Text row_noun_;
  int names_ = -1;
};

}  // namespace cluec::prose
