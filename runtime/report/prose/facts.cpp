// What an explanation has found, in few words: "the Brit is not in house 1, 2 or 4".
#include <algorithm>

#include "compiler/numerals.h"
#include "compiler/puzzle_terms.h"
#include "compiler/relation_table.h"
#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Shape = Clause::Shape;

/// Whether its fact says where a row is, which is as true of the things that the row has.
bool locates(const Speech& speech, const Mention& row) {
  return row.is_place() || (row.has_verb() && row.phrasing->is_ours && row.phrasing->possessed.empty() &&
                            speech.book().rewrite("locating", row.phrasing->fact.rest.plain));
}

/// Whether the writer gave it no phrase and we have no short title for it, so that it goes by its own name.
bool is_thing(const Speech& speech, const Mention& row) {
  if (!row.phrasing->is_ours && row.phrasing->possessed.empty()) return false;
  const Predicate& fact = row.phrasing->fact;
  return !speech.book().rewrite("short", fact.verb + " " + fact.rest.plain);
}

}  // namespace

/// An item by its own name: "the poison", "tennis", "age 30".
Text Writer::thing(ItemId item) {
  if (name_counts_.empty()) {
    for (ItemId other = 0; other < puzzle_.item_count(); ++other) ++name_counts_[puzzle_.item(other).name];
  }
  const Value& declared = puzzle_.item(item);
  const Mention row = mention(item_term(item));
  const bool is_bare_number = is_numeral(declared) && unit_sign(declared.name) == 0;
  if (is_bare_number || name_counts_[declared.name] > 1)
    return say("phrase.numbered", {{"noun", row.words->noun}, {"item", row.label}});
  const bool takes_article =
      row.phrasing->possessed.empty() && book().rewrite("definite", row.phrasing->fact.rest.plain);
  return takes_article ? row.in(speech_.with_cases(say("phrase.title", {{"item", "{}"}}))) : row.label;
}

Text Writer::name(ItemId item) {
  const Mention row = mention(item_term(item));
  if (row.is_place()) return row.noun();
  return is_thing(speech_, row) ? thing(item) : holder(row);
}

/// Any of some items of one category, as one label.
Mention Writer::mention_of_any(std::span<const ItemId> items) const {
  return mention_of(book().list(texts_of(items, [&](ItemId item) { return label(item); }), "or"),
                    puzzle_.category_of(items[0]), true);
}

/// What is said of the subject's name; nothing if the clause reads better the other way round.
std::optional<Predicate> Writer::row_predicate(ItemId subject, std::span<const ItemId> others, bool holds) {
  const Mention row = mention(item_term(subject));
  const Mention other = mention(item_term(others[0]));
  const bool are_alike = std::ranges::all_of(
      others, [&](ItemId item) { return puzzle_.category_of(item) == puzzle_.category_of(others[0]); });
  const auto names = [&] {
    return book().list(texts_of(others, [&](ItemId item) { return name(item); }), "or");
  };
  const bool has_lists = others.size() == 1 || speech_.has_habit("lists_in_gaps");
  if (are_alike && row.is_place() && other.is_place()) {
    const Text places = has_lists ? mention_of_any(others).noun() : names();
    return speech_.denied(speech_.predicate("is", {{"what", places}}), !holds);
  }
  const bool is_someone = !row.is_place() && !is_thing(speech_, row);
  if (are_alike && other.has_verb() && (is_someone || (locates(speech_, other) && !row.is_place()))) {
    if (has_lists) {
      Mention any = mention_of_any(others);
      Predicate predicate = any.predicate(!holds);
      // A thing is in a house, but does not live there.
      if (is_someone || !other.is_place()) return predicate;
      Predicate located = other.phrasing->fact;
      located.verb = say("verb.locate").plain;
      return speech_.fill(speech_.denied(located, !holds), {&any.label, 1});
    }
    std::vector<Mention> options;
    for (const ItemId item : others) options.push_back(mention(item_term(item)));
    return shared_predicate(options, holds ? "or" : "neither");
  }
  const bool are_all_someone = std::ranges::none_of(others, [&](ItemId item) {
    const Mention one = mention(item_term(item));
    return one.is_place() || is_thing(speech_, one);
  });
  if (is_someone && are_all_someone)
    return speech_.denied(speech_.predicate("is", {{"what", names()}}), !holds);
  return std::nullopt;
}

Clause Writer::row_clause(ItemId subject, std::span<const ItemId> others, bool holds) {
  const Mention row = mention(item_term(subject));
  const Mention other = mention(item_term(others[0]));
  const auto rank = [&](const Mention& one) {
    return std::pair(locates(speech_, one) ? std::max(one.style(), Style::site) : one.style(),
                     is_thing(speech_, one));
  };
  if (others.size() == 1 && rank(other) < rank(row)) return row_clause(others[0], {&subject, 1}, holds);
  const bool are_alike = puzzle_.category_of(others.front()) == puzzle_.category_of(others.back());
  const Shape shape = others.size() > 1 ? Shape::open : Shape::closed;
  const bool is_named = row.style() == Style::name || row.style() == Style::title;
  if (are_alike && is_named && !other.phrasing->possessed.empty()) {
    const Predicate is = speech_.predicate("is", {{"what", mention_of_any(others).label}});
    return speech_.clause(possessive(row, other.words->noun), speech_.denied(is, !holds), shape);
  }
  const auto names = [&] { return texts_of(others, [&](ItemId item) { return name(item); }); };
  const bool are_better_subjects = !holds && others.size() > 1 && rank(other) < rank(row) && row.has_verb() &&
                                   (!other.has_verb() || row.is_place()) && row.phrasing->possessed.empty();
  if (are_better_subjects && (row.is_place() || !is_thing(speech_, other))) {
    const std::vector<Text> all = names();
    Predicate predicate = row.predicate(speech_.has_habit("neither_subject_denies"));
    if (row.is_place() && is_thing(speech_, other) && !predicate.is_denial)
      predicate.verb = say("verb.locate").plain;
    return speech_.clause(none_of(all), predicate);
  }
  if (const std::optional<Predicate> predicate = row_predicate(subject, others, holds))
    return speech_.clause(name(subject), *predicate, shape);
  const Predicate goes = speech_.predicate("fact.goes_with", {{"list", book().list(names(), "or")}});
  return speech_.clause(name(subject), speech_.denied(goes, !holds), shape);
}

Clause Writer::value_clause(int unknown, std::span<const int> values, bool holds) {
  const Unknown& declared = puzzle_.unknowns[unknown];
  const Term term = unknown_term(unknown);
  if (declared.is_flag && values.size() == 1) return clause(term, holds != (values[0] == 1));
  std::vector<Term> options;
  for (const int index : values) options.push_back(unknown_value_term(puzzle_, unknown, index));
  if (std::optional<Clause> fact = value_fact(term, options, !holds)) return *std::move(fact);
  const Predicate is = speech_.predicate("is", {{"what", book().list(this->values(options), "or")}});
  return speech_.clause(value(term), speech_.denied(is, !holds),
                        values.size() > 1 ? Shape::open : Shape::closed);
}

Clause Writer::used_clause(ItemId item, bool holds) {
  return clause(relation_term(Relation::used, {item_term(item)}), !holds);
}

}  // namespace cluec::prose
