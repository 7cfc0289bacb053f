// The relations about order.
#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "compiler/relation_table.h"
#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Shape = Clause::Shape;

/// The last part of the relation's key in the phrasebook.
std::string_view order_key(Relation relation) {
  switch (relation) {
    case Relation::left_of: return "before";
    case Relation::right_of: return "after";
    case Relation::just_left_of: return "just_before";
    case Relation::just_right_of: return "just_after";
    case Relation::adjacent:
    case Relation::not_adjacent: return "beside";
    case Relation::between: return "between";
    case Relation::just_between: return "just_between";
    case Relation::at_an_end: return "end";
    case Relation::opposite: return "opposite";
    case Relation::same:
    case Relation::not_same:
    case Relation::either:
    case Relation::neither:
    case Relation::one_of:
    case Relation::pairs:
    case Relation::all_different:
    case Relation::used: break;
  }
  throw std::logic_error("this relation is not about order");
}

/// "row", "stack" or "sequence": the three sets of words for where things are.
std::string_view layout_of(const CategoryWords& words) {
  return scale_name(words.is_spatial() ? words.scale : Scale::sequence);
}

bool has_sizes(const CategoryWords& words) {
  if (words.scale == Scale::age) return true;
  return !words.is_spatial() && words.scale != Scale::sequence && !words.is_positions() &&
         words.measure.kind != Measure::Kind::none;
}

/// A pattern such as "pays {} more than", without its gap and one of the spaces around that.
std::string without_gap(std::string pattern) {
  const std::size_t gap = pattern.find("{}");
  if (gap != std::string::npos) pattern.erase(gap, pattern.compare(gap, 3, "{} ") == 0 ? 3 : 2);
  return pattern;
}

/// The writer's words for a comparison, or else those that the rules make of the first fact that suits.
std::string comparing_pattern(const Speech& speech, Phrases phrases, std::string_view scale,
                              std::span<const std::string> facts, bool is_more, bool has_amount) {
  const std::string_view with_amount = is_more ? "more" : "less";
  const std::string_view without_amount = is_more ? "higher" : "lower";
  const auto by_rules = [&](std::string_view form, std::string_view fact) {
    return speech.book()
        .rewrite(std::string(scale) + "_" + std::string(form), words::trimmed(fact))
        .value_or("");
  };
  std::string pattern(has_amount ? "" : phrase_text(phrases, without_amount));
  if (pattern.empty()) pattern = phrase_text(phrases, with_amount);
  for (const std::string& fact : facts) {
    if (pattern.empty() && !has_amount) pattern = by_rules(without_amount, fact);
    if (pattern.empty()) pattern = by_rules(with_amount, fact);
  }
  if (!has_amount) return without_gap(std::move(pattern));
  return pattern.find("{}") == std::string::npos ? "" : pattern;
}

}  // namespace

/// Two rows in a pattern such as "pays {} more than"; nothing if it is empty, or cannot be denied.
std::optional<Clause> Writer::compared(std::span<const Text> both, std::string pattern,
                                       std::string_view amount, bool negated) {
  if (pattern.empty()) return std::nullopt;
  if (amount == "1") pattern = book().rewrite("after_one", pattern).value_or(pattern);
  constexpr std::string_view other = "{other}";
  const std::size_t at = pattern.find(other);
  at == std::string::npos ? pattern.append(" {2}") : pattern.replace(at, other.size(), "{2}");
  const Predicate predicate = speech_.split(pattern);
  if (negated && !speech_.can_deny(predicate)) return std::nullopt;
  const Text exactly = amount.empty() ? Text() : say("compare.exactly", {{"amount", amount}});
  return about(both[0], speech_.fill(speech_.denied(predicate, negated), std::vector{exactly, both[1]}));
}

/// "Ann pays exactly $5 more than Bob", "Ann has a lower price than Bob"; nothing if the order is not of
/// size.
std::optional<Clause> Writer::comparative(const Mention& a, const Mention& b, int category, bool is_more,
                                          std::string_view amount, bool negated) {
  const CategoryWords& words = grid_[category];
  if (amount.empty() && !has_sizes(words)) return std::nullopt;
  const std::vector<Text> both = holders(std::vector{a, b});
  // The writer's own fact comes before the one that the noun suggests.
  std::vector<std::string> facts;
  if (const Phrasing& own = words.phrasings[0]; own.has_verb && own.possessed.empty())
    facts.push_back(own.fact.verb + " " + own.fact.rest.plain);
  facts.push_back(grid_.stock_fact(words));
  const std::string_view scale = scale_name(words.scale);
  std::string pattern =
      comparing_pattern(speech_, words.category->phrases, scale, facts, is_more, !amount.empty());
  if (std::optional<Clause> direct = compared(both, std::move(pattern), amount, negated)) return direct;
  const Predicate predicate =
      speech_.predicate(amount.empty() ? "compare.has" : "compare.has_by",
                        {{"scale", scale},
                         {"more", is_more},
                         {"amount", say("compare.exactly", {{"amount", amount}})},
                         {"noun", words.attribute},
                         {"named", b.style() == Style::name && !both[1].has_tag("first")},
                         {"other", both[1]}});
  return about(both[0], speech_.denied(predicate, negated));
}

/// The same for two members of a family, or two uses of a definition, if its phrases have the words.
std::optional<Clause> Writer::phrased_comparative(const Term& a, const Term& b, bool is_more,
                                                  const std::string& amount) {
  const Phrases phrases = phrases_of(a);
  if (phrases.empty() || a.kind != b.kind || a.index != b.index || a.operands.size() != 1)
    return std::nullopt;
  std::vector<std::string> facts;
  if (const std::string_view fact = phrase_text(phrases, "fact"); fact.starts_with("{} ") && !set_of(a))
    facts.emplace_back(fact.substr(3));
  const std::string_view order = phrase_text(phrases, "order");
  std::string pattern =
      comparing_pattern(speech_, phrases, order.empty() ? "amount" : order, facts, is_more, !amount.empty());
  const Phrased both{.arguments = {a.operands[0], b.operands[0]}};
  return compared(argument_texts(both), std::move(pattern), amount, false);
}

Clause Writer::order(Relation relation, std::vector<Mention> rows, int category, bool negated) {
  negated = negated != (relation == Relation::not_adjacent);
  conventions_.shared_rows |= negated && !are_exclusive(rows);
  const CategoryWords& words = grid_[category];
  if (relation == Relation::left_of || relation == Relation::right_of) {
    if (auto than = comparative(rows[0], rows[1], category, relation == Relation::right_of, {}, negated))
      return *std::move(than);
  }
  // A person can be next to a house, and so can a house; but a house is not next to a person. Houses come
  // last, where "the one" cannot be taken for another.
  const bool of_places = words.is_spatial() && std::ranges::all_of(rows, &Mention::is_place);
  put_names_first(std::span(rows).subspan(1));
  if (rows.size() == 3 && rows[1].is_place() && !rows[2].is_place()) std::swap(rows[1], rows[2]);
  std::vector<Text> texts = holders(rows);
  for (std::size_t i = of_places ? 0 : 1; i < rows.size() && words.is_spatial(); ++i) {
    if (rows[i].is_place()) texts[i] = rows[i].noun();
  }
  texts.resize(3);
  const std::string key = "order." + std::string(relation == Relation::opposite ? "row" : layout_of(words)) +
                          "." + std::string(order_key(relation));
  Predicate predicate{of_places ? say("verb.stand").plain : grid_.order_verb(words),
                      say(key, {{"a", texts[1]}, {"b", texts[2]}, {"denied", negated}})};
  if (negated && !speech_.can_deny({predicate.verb, {}})) predicate.verb = say("verb.locate").plain;
  predicate = speech_.denied(std::move(predicate), negated);
  if (rows.size() == 3)
    predicate.rest = say("order.either_way", {{"rest", predicate.rest}, {"named", !words.is_positions()}});
  return in_order_of(category,
                     about(texts[0], std::move(predicate), rows.size() == 3 ? Shape::open : Shape::closed));
}

Clause Writer::steps_apart(const Mention& a, const Mention& b, int steps, int category) {
  if (steps == 1) return order(Relation::adjacent, {a, b}, category, false);
  const CategoryWords& words = grid_[category];
  std::vector rows{a, b};
  put_names_first(rows);
  const std::vector<Text> both = holders(rows);
  const Text& noun = words.is_positions() && words.is_spatial() ? words.noun : row_noun();
  return in_order_of(
      category,
      {say("order.apart",
           {{"n", steps - 1}, {"noun", noun}, {"a", both[0]}, {"b", both[1]}, {"circle", words.is_circle()}}),
       Shape::open});
}

Clause Writer::steps_after(const Mention& later, const Mention& earlier, int steps, int category) {
  if (std::abs(steps) == 1)
    return order(steps > 0 ? Relation::just_right_of : Relation::just_left_of, {later, earlier}, category,
                 false);
  const CategoryWords& words = grid_[category];
  const std::vector<Text> both = holders(std::vector{later, earlier});
  const Text rest = say("order." + std::string(layout_of(words)) + ".steps",
                        {{"n", std::abs(steps)}, {"noun", words.noun}, {"after", steps > 0}, {"a", both[1]}});
  return in_order_of(category, about(both[0], {grid_.order_verb(words), rest}));
}

/// Names the order, unless it is that of the positions.
Clause Writer::in_order_of(int category, Clause clause) {
  const CategoryWords& words = grid_[category];
  if (words.is_positions() && words.scale != Scale::age) return clause;
  conventions_.orders.insert(category);
  return {say("order.by", {{"noun", words.attribute}, {"clause", clause}}), Shape::junction};
}

}  // namespace cluec::prose
