#include "runtime/generate/theme.h"

#include <algorithm>
#include <filesystem>

#include "compiler/compile.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/support/embedded_files.h"

namespace cluec {
namespace {

constexpr std::string_view folder = "themes/";
constexpr std::string_view extension = ".lp";

Checked<Theme> refusal(SourcePtr source, std::string message, std::string help) {
  return {std::nullopt,
          {{.source = std::move(source), .message = std::move(message), .help = std::move(help)}}};
}

Checked<Theme> no_such_theme(const std::string& name) {
  const std::vector<std::string> names = theme_names();
  const std::optional<std::string> closest = closest_name(name, names);
  return refusal(std::make_shared<const Source>(name, ""), "there is no built-in theme or file of this name",
                 closest ? formatted("did you mean `{}`?", *closest)
                         : "the built-in themes are " + join_words(names, "and"));
}

bool is_numeric(const Category& category) {
  return category.ordered &&
         std::ranges::all_of(category.items, [](const Value& item) { return item.number.has_value(); });
}

/// The positions, else the first category of numbers, else positions of our own.
Category take_order(std::vector<Category>& categories) {
  auto found =
      std::ranges::find_if(categories, [](const Category& c) { return c.layout != Category::Layout::plain; });
  if (found == categories.end()) found = std::ranges::find_if(categories, is_numeric);
  if (found == categories.end())
    return {.name = "position", .items = {{"1", 1}, {"2", 2}}, .layout = Category::Layout::positions};
  Category order = std::move(*found);
  categories.erase(found);
  return order;
}

Checked<Theme> theme_from(Checked<Puzzle> compiled) {
  if (!compiled.value) return {std::nullopt, std::move(compiled.diagnostics)};
  Puzzle& puzzle = *compiled.value;
  if (!puzzle.statements.empty() || !puzzle.unknowns.empty() || !puzzle.expectations.empty()) {
    return refusal(puzzle.source,
                   "a theme may have a title, categories and phrases, but no clues or unknowns",
                   "to add clues to this puzzle, give it as the file to `cluec generate`");
  }
  Theme theme{.title = puzzle.title, .order = take_order(puzzle.categories)};
  theme.categories = std::move(puzzle.categories);
  if (theme.categories.empty()) {
    return refusal(puzzle.source, "a theme needs a category besides its positions or numbers",
                   "add a line such as `category name: Ann, Bob, Cy`");
  }
  return {std::move(theme), std::move(compiled.diagnostics)};
}

}  // namespace

std::vector<std::string> theme_names() {
  std::vector<std::string> names;
  for (EmbeddedFile file : embedded_files()) {
    if (!file.path.starts_with(folder)) continue;
    file.path.remove_suffix(extension.size());
    names.emplace_back(file.path.substr(folder.size()));
  }
  std::ranges::sort(names);
  return names;
}

Checked<Theme> load_theme(const std::string& name_or_path) {
  const std::string built_in = formatted("{}{}{}", folder, name_key(name_or_path), extension);
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == built_in)
      return theme_from(compile(std::make_shared<const Source>(built_in, std::string(file.text))));
  }
  std::error_code unreadable;
  if (name_or_path != "-" && !std::filesystem::exists(name_or_path, unreadable))
    return no_such_theme(name_or_path);
  return theme_from(compile_file(name_or_path));
}

}  // namespace cluec
