#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "grammar/text/diagnostic.h"
#include "runtime/support/random.h"

namespace cluec {

/// The vocabulary of generated puzzles: the title, categories and phrases of an `.lp` file.
struct Theme {
  std::string title;
  Category order;                    // The positions, or in a magazine theme a category of numbers.
  std::vector<Category> categories;  // Every puzzle has the first, which names the rows.

  bool is_magazine() const { return order.layout == Category::Layout::plain; }
};

/// The themes to use when none is asked for.
inline constexpr std::string_view default_theme = "houses";
inline constexpr std::string_view default_magazine_theme = "market";

/// The built-in themes, in alphabetical order.
std::vector<std::string> theme_names();

/// A built-in theme, or else the one in the file of that name. Load it once, and draw from it often.
Checked<Theme> load_theme(const std::string& name_or_path);

/// A puzzle with a title, categories and no statements. Category 0 is the order and the anchor, its items
/// have ascending numbers unless a writer's theme names its positions, and `categories` more follow.
///
/// Past the theme's vocabulary, numbered names take over: "pet no. 14" when there are too many rows, and
/// "trait M" when there are too many categories. They leave a magazine puzzle with no default order, so
/// give category 0 to every term about order. Throws LimitExceeded past the language's limits.
Puzzle draw_declarations(const Theme& theme, int rows, int categories, Random& random);

}  // namespace cluec
