// Relations, and everything else that needs items or an order.

#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/relation_table.h"
#include "compiler/resolve/likely_slips.h"
#include "compiler/resolve/order.h"
#include "compiler/resolve/term_resolver.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

using Kind = Term::Kind;
using Form = Syntax::Kind;

std::span<const Syntax> list_or_single(const Syntax& syntax) {
  return syntax.kind == Form::parentheses ? std::span(syntax.operands) : std::span(&syntax, 1);
}

void append(std::vector<Term>& terms, std::vector<Term> more) {
  terms.insert(terms.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace

Term TermResolver::row(const Syntax& syntax) {
  Term term = value(syntax);
  if (term.kind != Kind::name && term.kind != Kind::number) return term;
  return {.kind = Kind::item, .index = scope_.names().item_for(term, term.span), .span = term.span};
}

Term TermResolver::of(const Syntax& syntax) {
  int category = 0;
  const bool is_known =
      problems_.attempt(syntax.span, [&] { category = scope_.category(tree_, syntax.operands[0]); });
  // In `one of (A, B)`, the list is part of the same mistake.
  if (!is_known && syntax.operands[1].kind == Form::parentheses) throw Abandoned{};
  std::vector<Term> operand = each(std::span(syntax.operands).subspan(1), &TermResolver::row);
  if (!is_known) throw Abandoned{};
  return compound_term(Kind::of, std::move(operand), category);
}

Term TermResolver::ordered(const Syntax& syntax, const Syntax* by) {
  switch (syntax.kind) {
    case Form::idx: return measure(Kind::idx, syntax, by);
    case Form::distance: return measure(Kind::distance, syntax, by);
    case Form::offset: return measure(Kind::offset, syntax, by);
    case Form::chain: return chain(syntax, by);
    case Form::relation:
      if (by == nullptr || rule_spelled(syntax.relation).is_about_order()) return relation(syntax, by);
      break;
    default: break;
  }
  throw TermError(by->span, "this is not about order, so it takes no `by`",
                  "`by` goes with relations such as `before`, and inside `idx`, `distance` and `offset`");
}

int TermResolver::order(const Syntax& syntax, const Syntax* by) {
  if (by == nullptr && !puzzle_.default_order) {
    if (problems_.is_category_lost()) throw Abandoned{};
    fail_without_order(puzzle_, syntax.span);
  }
  const int category = by != nullptr ? scope_.category(tree_, *by) : *puzzle_.default_order;
  require_ordered(puzzle_.categories[category], by != nullptr ? by->span : syntax.span);
  return category;
}

void TermResolver::check_layout(int spelling, int category, Span span) const {
  const Category& order = puzzle_.categories[category];
  const std::string_view word = relation_spellings()[spelling].word;
  const RelationRule::Basis basis = rule_spelled(spelling).basis;
  const bool is_circle = order.layout == Category::Layout::circle;
  if (basis == RelationRule::Basis::line && is_circle) {
    throw TermError(
        span, formatted("`{}` has no meaning on the circle {}, which has no ends", word, code(order.name)),
        "use `is_just_left_of`, `is_adjacent_to`, `is_just_between`, `distance` or `offset`");
  }
  if (basis == RelationRule::Basis::circle && (!is_circle || order.size() % 2 != 0)) {
    throw TermError(
        span,
        formatted("`{}` needs a circle with an even number of places, and {} {}", word, code(order.name),
                  is_circle ? formatted("has {}", order.size()) : "is no circle"),
        is_circle ? "use `distance` or `offset`" : "declare it with `circle`");
  }
  warn_of_rank_direction(word, order, span, problems_);
}

Term TermResolver::measure(Kind kind, const Syntax& syntax, const Syntax* by) {
  const char* word = kind == Kind::idx ? "idx" : kind == Kind::offset ? "offset" : "distance";
  require_arity(word, syntax.operands.size(), kind == Kind::idx ? 1 : 2, syntax.span);
  std::vector<Term> operands = each(syntax.operands, &TermResolver::row);
  return compound_term(kind, std::move(operands), order(syntax, by));
}

Term TermResolver::relation(const Syntax& syntax, const Syntax* by) {
  const RelationRule& rule = rule_spelled(syntax.relation);
  if (rule.takes_list()) return listing(rule, syntax);
  require_arity(relation_spellings()[syntax.relation].word, syntax.operands.size(), rule.arity, syntax.span);
  if (rule.basis == RelationRule::Basis::sameness) return sameness(rule.relation, syntax);
  std::vector<Term> operands = each(syntax.operands, &TermResolver::row);
  if (!rule.is_about_order()) return relation_term(rule.relation, std::move(operands));
  const int category = order(syntax, by);
  check_layout(syntax.relation, category, syntax.span);
  return relation_term(rule.relation, std::move(operands), category);
}

Term TermResolver::chain(const Syntax& syntax, const Syntax* by) {
  const std::vector<Term> operands = each_of_chain(syntax, &TermResolver::row);
  const int category = order(syntax, by);
  std::vector<Term> links;
  for (std::size_t i = 1; i < operands.size(); ++i) {
    const int spelling = syntax.operands[i].relation;
    const Span span{operands[i - 1].span.begin, operands[i].span.end};
    check_layout(spelling, category, span);
    links.push_back(relation_term(rule_spelled(spelling).relation, {operands[i - 1], operands[i]}, category));
    links.back().span = span;
  }
  return all_of(std::move(links));
}

Term TermResolver::listing(const RelationRule& rule, const Syntax& syntax) {
  if (rule.relation == Relation::all_different && syntax.operands[0].kind == Form::comprehension)
    return quantifier(Kind::all_different_of, syntax.operands[0], &TermResolver::value);
  std::vector<Term> operands;
  std::span<const Syntax> list = syntax.operands;
  if (rule.form == RelationRule::Form::list) {
    operands = each(list.first(1), &TermResolver::value);
    list = list.subspan(1);
  }
  const bool is_infix = syntax.span.begin == syntax.operands[0].span.begin;
  if (is_infix && list[0].kind != Form::parentheses) require_list(list[0]);
  append(operands, each(list.size() == 1 ? list_or_single(list[0]) : list, &TermResolver::value_or_list));
  if (std::ssize(operands) < rule.arity && operands.back().kind != Kind::group) {
    throw TermError(syntax.span, formatted("`{}` takes at least {} arguments", rule.word, rule.arity));
  }
  return relation_term(rule.relation, std::move(operands));
}

void TermResolver::require_list(const Syntax& syntax) const {
  const std::string name = syntax.operands.empty() ? tree_.text(syntax) : written(syntax);
  if (scope_.find_list(name)) return;
  if (problems_.may_be_lost(name)) throw Abandoned{};
  std::vector<std::string> groups;
  groups.reserve(puzzle_.groups.size());
  for (const Group& group : puzzle_.groups) groups.push_back(group.name);
  for (const ValueSet& set : puzzle_.sets) groups.push_back(set.name);
  const std::string help = did_you_mean(name, groups);
  throw TermError(syntax.span, formatted("there is no group called {}", code(name)),
                  help.empty()
                      ? "declare it with `group`, or list the choices in parentheses: `is_one_of (A, B)`"
                      : help);
}

Term TermResolver::pairs(const Syntax& syntax) {
  const std::span<const Syntax> first = list_or_single(syntax.operands[0]);
  const std::span<const Syntax> second = list_or_single(syntax.operands[1]);
  if (first.size() != second.size()) {
    throw TermError(
        syntax.span,
        formatted("the lists on the two sides of `are` have {} and {} members", first.size(), second.size()),
        "they must be equally long, since each member is matched with one on the other side");
  }
  std::vector<Term> operands;
  const bool is_sound = problems_.attempt(syntax.span, [&] { operands = each(first, &TermResolver::value); });
  append(operands, each(second, &TermResolver::value));
  if (!is_sound) throw Abandoned{};
  return relation_term(Relation::pairs, std::move(operands));
}

Term TermResolver::sameness(Relation relation, const Syntax& syntax) {
  Term term = relation_term(relation, each(syntax.operands, &TermResolver::value));
  warn_of_hours(puzzle_, term, problems_);
  return term;
}

}  // namespace cluec
