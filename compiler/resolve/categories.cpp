// The declarations of the grid.

#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/lists.h"
#include "compiler/resolve/order.h"
#include "compiler/resolve/resolution.h"
#include "compiler/write_source.h"
#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Layout = Category::Layout;

struct Declared {
  const SyntaxLine* line;
  Category category;

  std::size_t size() const { return category.items.size(); }
};

std::optional<Layout> layout_of(const SyntaxLine& line) {
  switch (line.kind) {
    case SyntaxLine::Kind::category: return Layout::plain;
    case SyntaxLine::Kind::positions: return Layout::positions;
    case SyntaxLine::Kind::circle: return Layout::circle;
    case SyntaxLine::Kind::pool: return Layout::pool;
    default: return std::nullopt;
  }
}

void refuse_too_many_items(const SyntaxLine& line, std::size_t count) {
  if (count <= max_category_items) return;
  throw TermError(line.names()[0].span, "this category has too many items: the limit is 100");
}

Category read_category(const SyntaxTree& tree, const SyntaxLine& line, Budget& budget) {
  refuse_too_many_items(line, line.values().size());
  const ValueList values = read_values(tree, line.values(), budget);
  refuse_too_many_items(line, values.size());
  Category category{
      .name = tree.text(line.names()[0]), .items = all_values(values), .layout = *layout_of(line)};
  std::vector<Value>& items = category.items;
  if (std::all_of(items.begin(), items.end(), [](const Value& item) { return item.number.has_value(); })) {
    std::sort(items.begin(), items.end(),
              [](const Value& a, const Value& b) { return *a.number < *b.number; });
  }
  category.ordered = add_inferred_numbers(items, line.values());
  return category;
}

void refuse_clash(const Declared& later, const Declared& earlier, const Source& source) {
  const auto line = [&] { return source.line_at(earlier.line->span.begin); };
  if (name_key(later.category.name) == name_key(earlier.category.name)) {
    throw TermError(
        later.line->names()[0].span,
        formatted("there is already a category called {}, on line {}", code(later.category.name), line()));
  }
  if (later.category.is_default_order() && earlier.category.is_default_order()) {
    throw TermError(later.line->names()[0].span,
                    formatted("a puzzle has only one `positions` or `circle`, and that is {} on line {}",
                              code(earlier.category.name), line()),
                    formatted("declare this with `category`, and add {} to the clues that go by it",
                              code("by " + later.category.name)));
  }
}

/// The first ordinary category of the commonest size, so that the odd one out gets the blame.
const Category& typical(const std::vector<Declared>& all) {
  const auto company = [&](const Declared& one) {
    return std::ranges::count_if(all, [&](const Declared& other) {
      return other.size() == one.size() && !other.category.is_pool() && !one.category.is_pool();
    });
  };
  return std::ranges::max_element(all, {}, company)->category;
}

std::string size_advice(const Category& category, const Category& model) {
  if (category.is_pool()) return "a pool needs at least one item for each row; is a comma missing?";
  if (category.size() > model.size()) {
    return formatted(
        "all categories have the same size: if some of these items are left over, write {}; if {} lacks an "
        "item with no name, add a placeholder such as `other`",
        code("pool " + name_source(category.name) + ": …"), code(model.name));
  }
  return formatted(
      "is a comma missing? If not, add a placeholder such as `other` for an item with no name, or declare "
      "the longer lists with `pool`; if rows may share a value, write {}",
      code(formatted("unknown {} of {}: …", name_source(category.name), name_source(model.name))));
}

void require_fit(const Declared& declared, const Category& model) {
  const Category& category = declared.category;
  const Span span = declared.line->names()[0].span;
  if (model.is_pool()) {
    throw TermError(span, "a pool needs an ordinary category beside it, which gives the grid its rows",
                    "add a `category` or `positions` line, or declare this list with `set`");
  }
  if (category.size() == model.size() || (category.is_pool() && category.size() > model.size())) return;
  throw TermError(span,
                  formatted("{} has {}, but {} has {}", code(category.name),
                            counted(category.size(), "item", "items"), code(model.name), model.size()),
                  size_advice(category, model));
}

void add_those_of_one_size(std::vector<Declared> all, Resolution& resolution) {
  const Category model = typical(all);
  for (Declared& declared : all) {
    const bool fits = resolution.attempt_declaration(*declared.line, [&] { require_fit(declared, model); });
    if (!fits) {
      resolution.problems.lose_a_category();
      continue;
    }
    resolution.scope.declare_category(declared.category.name, resolution.puzzle.category_count());
    resolution.puzzle.categories.push_back(std::move(declared.category));
  }
}

}  // namespace

void declare_categories(const SyntaxTree& tree, Resolution& resolution) {
  std::vector<Declared> all;
  for (const SyntaxLine& line : tree.lines) {
    const bool is_unreadable = line.kind == SyntaxLine::Kind::unreadable;
    if (!layout_of(line) && !is_unreadable) continue;
    if (all.size() == max_categories && !is_unreadable)
      resolution.problems.give_up(line.span, "too many categories: the limit is 64");
    const bool is_sound = resolution.attempt_declaration(line, [&] {
      Declared declared{&line, read_category(tree, line, resolution.budget)};
      for (const Declared& earlier : all) refuse_clash(declared, earlier, *tree.source);
      all.push_back(std::move(declared));
    });
    if (!is_sound) resolution.problems.lose_a_category();
  }
  if (!all.empty()) add_those_of_one_size(std::move(all), resolution);
  resolution.puzzle.default_order = find_default_order(resolution.puzzle);
  lay_out_grid(resolution.puzzle);
}

}  // namespace cluec
