#include "runtime/generate/theme.h"

#include <algorithm>
#include <filesystem>

#include "compiler/compile.h"
#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/support/embedded_files.h"
#include "runtime/words/description.h"

namespace cluec {
namespace {

constexpr std::string_view extension = ".lp";

std::string folder_of(std::string_view language) {
  return language.empty() || language == "en" ? "themes/" : formatted("themes/{}/", language);
}

Checked<Theme> refusal(SourcePtr source, std::string message, std::string help) {
  return {std::nullopt,
          {{.source = std::move(source), .message = std::move(message), .help = std::move(help)}}};
}

Checked<Theme> no_such_theme(const std::string& name, std::string_view language) {
  const std::vector<std::string> names = theme_names(language);
  if (std::ranges::count(theme_names(), name_key(name)) > 0) {
    return refusal(std::make_shared<const Source>(name, ""),
                   formatted("this theme has no version in the language `{}`", language),
                   "the themes in that language are " + join_words(names, "and"));
  }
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
Category take_order(std::vector<Category>& categories, std::string_view language) {
  auto found = std::ranges::find_if(categories, [](const Category& c) { return c.is_default_order(); });
  if (found == categories.end()) found = std::ranges::find_if(categories, is_numeric);
  if (found == categories.end())
    return {.name = words::phrasebook(language).say("theme.position").plain,
            .items = {{"1", 1}, {"2", 2}},
            .layout = Category::Layout::positions};
  Category order = std::move(*found);
  categories.erase(found);
  return order;
}

Checked<Theme> theme_from(Checked<Puzzle> compiled) {
  if (!compiled.value) return {std::nullopt, std::move(compiled.diagnostics)};
  Puzzle& puzzle = *compiled.value;
  if (std::ranges::any_of(puzzle.categories, &Category::is_pool) || !puzzle.sets.empty() ||
      !puzzle.families.empty() || !puzzle.definitions.empty() || !puzzle.setup.empty()) {
    return refusal(puzzle.source, "a theme has no pools, sets, families, definitions or `setup`",
                   "each puzzle draws its own items from the categories, and gets a set-up that lists them");
  }
  if (!puzzle.statements.empty() || !puzzle.unknowns.empty() || !puzzle.expectations.empty()) {
    return refusal(puzzle.source,
                   "a theme may have a title, a story, categories and phrases, but no clues or unknowns",
                   "to add clues to this puzzle, give it as the file to `cluec generate`");
  }
  Theme theme{.language = puzzle.language,
              .title = puzzle.title,
              .story = puzzle.story,
              .order = take_order(puzzle.categories, puzzle.language)};
  theme.categories = std::move(puzzle.categories);
  if (theme.categories.empty()) {
    return refusal(puzzle.source, "a theme needs a category besides its positions or numbers",
                   "add a line such as `category name: Ann, Bob, Cy`");
  }
  return {std::move(theme), std::move(compiled.diagnostics)};
}

}  // namespace

std::vector<std::string> theme_names(std::string_view language) {
  const std::string folder = folder_of(language);
  std::vector<std::string> names;
  for (EmbeddedFile file : embedded_files()) {
    if (!file.path.starts_with(folder) || file.path.rfind('/') >= folder.size()) continue;
    file.path.remove_suffix(extension.size());
    names.emplace_back(file.path.substr(folder.size()));
  }
  std::ranges::sort(names);
  return names;
}

Checked<Theme> load_theme(const std::string& name_or_path, std::string_view language, const ReadFile& read) {
  const std::string built_in = formatted("{}{}{}", folder_of(language), name_key(name_or_path), extension);
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == built_in)
      return theme_from(compile(std::make_shared<const Source>(built_in, std::string(file.text))));
  }
  Checked<SourcePtr> source = load_source(name_or_path, max_file_mebibytes, read);
  if (!source.value) {
    std::error_code unreadable;
    if (name_or_path != "-" && !std::filesystem::exists(name_or_path, unreadable))
      return no_such_theme(name_or_path, language);
    return {std::nullopt, std::move(source.diagnostics)};
  }
  const std::string folder = std::filesystem::path(name_or_path).parent_path();
  Checked<Puzzle> compiled = compile(*source.value, {folder, {}, read, words::languages()});
  compiled.diagnostics.insert(compiled.diagnostics.begin(), source.diagnostics.begin(),
                              source.diagnostics.end());
  if (compiled.value)
    compiled.value->language = language.empty() ? words::language_of(*compiled.value) : language;
  return theme_from(std::move(compiled));
}

}  // namespace cluec
