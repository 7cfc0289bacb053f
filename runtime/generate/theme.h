#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "grammar/text/diagnostic.h"
#include "grammar/text/load.h"
#include "runtime/support/random.h"

namespace cluec {

/// The vocabulary of generated puzzles: the title, story, categories and phrases of an `.lp` file.
struct Theme {
  std::string language;  // Empty for English.
  std::string title;     // It and the story may offer choices, written `{this|that}`.
  std::vector<std::string> story;
  Category order;                    // The positions, or in a magazine theme a category of numbers.
  std::vector<Category> categories;  // Every puzzle has the first, which names the rows.

  bool is_magazine() const { return order.layout == Category::Layout::plain; }
};

/// The themes to use when none is asked for.
inline constexpr std::string_view default_theme = "houses";
inline constexpr std::string_view default_magazine_theme = "market";

/// The built-in themes of a language, in alphabetical order. Every language has the defaults and "manor".
std::vector<std::string> theme_names(std::string_view language = {});

/// A built-in theme, or else the one in the file of that name. A language that is given overrides the file's.
/// Load it once, and draw from it often.
Checked<Theme> load_theme(const std::string& name_or_path, std::string_view language = {},
                          const ReadFile& read = read_bytes);

/// A puzzle with a language, title, story, categories and no statements. Category 0 is the order and the
/// anchor, its items have ascending numbers unless a writer's theme names its positions, and `categories`
/// more follow.
///
/// Past the theme's vocabulary, numbered names take over: "pet no. 14" when there are too many rows, and
/// "trait M" when there are too many categories. They leave a magazine puzzle with no default order, so
/// give category 0 to every term about order. Throws LimitExceeded past the language's limits.
Puzzle draw_declarations(const Theme& theme, int rows, int categories, Random& random);

}  // namespace cluec
