#include "compiler/resolve/likely_slips.h"

#include <algorithm>
#include <initializer_list>

#include "compiler/names/message_parts.h"
#include "compiler/numerals.h"
#include "compiler/resolve/lists.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

bool has_word(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words_of(text),
                             [&](const std::string& word) { return std::ranges::count(words, word) > 0; });
}

bool is_ranking(const Category& order) {
  const std::string words = order.name + ' ' + order.items[0].name;
  // The 2nd floor is above the 1st.
  if (has_word(words, {"floor", "floors", "storey", "story", "level", "shelf", "deck", "tier", "rung"}))
    return false;
  return is_ordinal(order.items[0].name) ||
         has_word(words, {"first", "gold", "winner", "rank", "ranking", "place", "placing", "standing",
                          "finish", "seed"});
}

/// The shortest time between two values of a list of clock times.
std::optional<Rational> closest_times(const std::vector<Value>& values) {
  std::vector<Rational> times;
  for (const Value& value : values) {
    if (!value.number || clock_minutes(value.name) != value.number) return std::nullopt;
    times.push_back(*value.number);
  }
  std::ranges::sort(times);
  Rational closest = 24 * 60;
  for (std::size_t i = 1; i < times.size(); ++i) closest = std::min(closest, times[i] - times[i - 1]);
  return closest;
}

/// What the two sides of a comparison add up or subtract.
struct TimesAndNumbers {
  const Puzzle& puzzle;
  std::optional<Rational> closest;
  std::vector<const Term*> numbers;

  void note_values(const ValueList& values) {
    if (values.size() <= max_category_items && !closest) closest = closest_times(all_values(values));
  }

  void gather(const Term& term) {
    if (term.kind == Kind::number) numbers.push_back(&term);
    if (term.kind == Kind::of && !closest) closest = closest_times(puzzle.categories[term.category].items);
    if (term.kind == Kind::unknown) note_values(*puzzle.unknowns[term.index].values);
    if (term.kind == Kind::member) note_values(*puzzle.families[term.index].values);
    if (term.kind != Kind::sum && term.kind != Kind::minus && term.kind != Kind::abs) return;
    for (const Term& operand : term.operands) gather(operand);
  }
};

bool has_small_number(const Term& term) {
  return (term.kind == Kind::number && term.number > 0 && term.number <= 24) ||
         std::ranges::any_of(term.operands, has_small_number);
}

}  // namespace

void warn_of_rank_direction(std::string_view relation, const Category& order, Span span, Problems& problems) {
  const bool is_above = relation.ends_with("_above");
  if ((!is_above && !relation.ends_with("_below")) || !is_ranking(order)) return;
  const std::string_view just = relation.starts_with("is_just") ? "just_" : "";
  problems.warning(span,
                   formatted("`{}` means {} {}, which in a ranking is the {} place", relation,
                             is_above ? "further from" : "nearer to", code(order.items[0].name),
                             is_above ? "worse" : "better"),
                   formatted("for the better place write `{0}before`, and for the worse `{0}after`", just));
}

void warn_of_hours(const Puzzle& puzzle, const Term& comparison, Problems& problems) {
  if (std::ranges::all_of(comparison.operands, &Term::is_literal) || !has_small_number(comparison)) return;
  TimesAndNumbers parts{puzzle};
  for (const Term& side : comparison.operands) parts.gather(side);
  for (const Term* number : parts.numbers) {
    if (!parts.closest || !has_small_number(*number) || number->number >= *parts.closest) continue;
    return problems.warning(number->span,
                            formatted("times of day count in minutes, so this is {} {}", number->text,
                                      number->number == 1 ? "minute" : "minutes"),
                            formatted("for hours, write {}", code(number->text + " * 60")));
  }
}

void warn_of_lying_agent(const SyntaxTree& tree, const Syntax& speech, Problems& problems) {
  if (!has_word(tree.source->text(speech.operands[1].span),
                {"knave", "knaves", "liar", "liars", "lies", "lying"}))
    return;
  problems.warning(
      speech.span, "an agent never lies, so this is taken to be true, whoever says it",
      "for people who may lie, leave out the `sees` lines and declare `honest`, as in `set islander: A, B` "
      "and `flag honest(islander)`");
}

}  // namespace cluec
