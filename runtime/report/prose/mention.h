#pragma once

#include <span>

#include "runtime/report/prose/grid_words.h"

namespace cluec::prose {

/// A row of the grid, or a member of a set, as a term refers to it.
struct Mention {
  const Speech* speech = nullptr;
  Text label;                            // The item or variable.
  const CategoryWords* words = nullptr;  // Null if the label stands as it is.
  const Phrasing* phrasing = nullptr;    // Likewise.
  bool is_item = false;                  // Not a variable, and so in no other item's row of its category.
  Style bare_style = Style::name;        // Its style if it has no phrasing.

  Style style() const { return phrasing ? phrasing->style : bare_style; }
  bool is_place() const { return phrasing && phrasing->is_place(); }
  /// Whether its holder starts with the noun for a row, as "the guest who drinks tea" does.
  bool is_described() const { return phrasing && style() != Style::name && style() != Style::title; }
  bool has_verb() const { return phrasing && phrasing->has_verb; }

  /// "house 3", "the cat owner".
  Text noun() const;
  /// The item as a thing that may be left out of the grid, where it has no row to describe.
  Text itself() const { return style() == Style::description ? label : noun(); }
  /// "the person in house 3", "the cat owner".
  Text holder() const;
  /// The same, where a description of the same noun has gone before: "the one in house 3".
  Text holder_again() const;
  /// "is in house 3", "is not the cat owner".
  Predicate predicate(bool negated = false) const;
  /// "pet", if it is "the person whose pet is the cat".
  Text possessed_noun() const;
  /// A pattern with the label in its gap.
  Text in(const Text& pattern) const;
};

/// Whether they are items of one category, which never share a row.
bool are_exclusive(std::span<const Mention> rows);

/// Names first, then titles, then descriptions. After "the runner from Ripon and", a name reads as a place.
void put_names_first(std::span<Mention> rows);

}  // namespace cluec::prose
