// Names, logic and quantifiers, and the choice of what each piece of syntax becomes.
#include "compiler/resolve/term_resolver.h"

#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/relation_table.h"
#include "compiler/resolve/as_written.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

using Kind = Term::Kind;
using Form = Syntax::Kind;

bool may_be_statement(const Puzzle& puzzle, const Term& term) {
  return term.is_statement() || term.kind == Kind::bound || term.kind == Kind::defined_value ||
         (term.kind == Kind::member && puzzle.families[term.index].is_flag) ||
         (term.kind == Kind::unknown && puzzle.unknowns[term.index].is_flag);
}

bool compares_two(const Syntax& syntax) {
  return syntax.kind == Form::is || syntax.kind == Form::is_not ||
         (syntax.kind == Form::comparison && syntax.operands.size() == 2);
}

}  // namespace

void require_arity(std::string_view function, std::size_t given, std::size_t wanted, Span span) {
  if (given == wanted) return;
  throw TermError(span, formatted("{} takes {}, not {}", code(function),
                                  counted(wanted, "argument", "arguments"), given));
}

Term all_of(std::vector<Term> parts) {
  return parts.size() == 1 ? std::move(parts[0]) : compound_term(Kind::conjunction, std::move(parts));
}

Term TermResolver::resolve(const Syntax& syntax) {
  switch (syntax.kind) {
    case Form::parentheses: return parenthesised(syntax);
    case Form::of:
    case Form::call: return call(syntax, std::span(syntax.operands).subspan(1));
    case Form::minus: return compound_term(Kind::minus, each(syntax.operands, &TermResolver::number));
    case Form::sum: return sum(syntax);
    case Form::product: return product(syntax);
    case Form::abs:
      require_arity("abs", syntax.operands.size(), 1, syntax.span);
      return compound_term(Kind::abs, each(syntax.operands, &TermResolver::number));
    case Form::min: return function(Kind::min, Kind::min_of, syntax.operands);
    case Form::max: return function(Kind::max, Kind::max_of, syntax.operands);
    case Form::count: return count(syntax);
    case Form::comparison: return comparison(syntax);
    case Form::is: return sameness(Relation::same, syntax);
    case Form::is_not: return sameness(Relation::not_same, syntax);
    case Form::either: return sameness(Relation::either, syntax);
    case Form::neither: return sameness(Relation::neither, syntax);
    case Form::are: return pairs(syntax);
    case Form::idx:
    case Form::distance:
    case Form::offset:
    case Form::relation:
    case Form::chain: return ordered(syntax, nullptr);
    case Form::by: return ordered(syntax.operands[0], &syntax.operands[1]);
    case Form::negation: return junction(Kind::negation, syntax);
    case Form::conjunction: return junction(Kind::conjunction, syntax);
    case Form::disjunction: return junction(Kind::disjunction, syntax);
    case Form::exclusive_or: return junction(Kind::exclusive_or, syntax);
    case Form::equivalence: return junction(Kind::equivalence, syntax);
    case Form::implication: return junction(Kind::implication, syntax);
    case Form::every: return quantifier(Kind::every, syntax, &TermResolver::statement);
    case Form::some: return quantifier(Kind::some, syntax, &TermResolver::statement);
    case Form::comprehension:
      throw TermError(syntax.span, "variables cannot be bound here",
                      "they can after `every` and `some`, and inside `count`, `sum`, `min`, `max`, "
                      "`all_different` and `each`");
    case Form::knows_all: return knowledge(Kind::knows_all, syntax);
    case Form::knows_value: return knowledge(Kind::knows_value, syntax);
    case Form::knows_that: return knowledge(Kind::knows_that, syntax);
    case Form::knows_whether: return knowledge(Kind::knows_whether, syntax);
    case Form::says: return knowledge(Kind::says, syntax);
    case Form::says_whether: return knowledge(Kind::says_whether, syntax);
    default: return leaf(syntax);
  }
}

Term TermResolver::value_or_statement(const Syntax& syntax) {
  const Changed deeper(resolution_.depth, resolution_.depth + 1);
  copied_terms_ += copies_ - 1;
  if (copied_terms_ > max_terms) resolution_.budget.spend(copied_terms_, syntax.span);
  Term term = resolve(syntax);
  term.span = syntax.span;
  if (term.kind != Kind::group) return term;
  throw TermError(syntax.span, formatted("{} is a group, but one thing belongs here", code(written(syntax))),
                  formatted("use {} or {}", code("is_one_of " + written(syntax)),
                            code("every m in " + written(syntax) + ": …")));
}

Term TermResolver::statement(const Syntax& syntax) {
  Term term = value_or_statement(syntax);
  if (!may_be_statement(puzzle_, term)) fail_as_value(syntax, nullptr);
  return term;
}

Term TermResolver::value(const Syntax& syntax) {
  Term term = value_or_statement(syntax);
  if (!term.is_statement()) return term;
  throw TermError(syntax.span,
                  formatted("{} is a statement, but a value belongs here", code(written(syntax))),
                  "`count(…)` makes a number of a statement, and `iff` compares two statements");
}

Term TermResolver::group_or(const Syntax& syntax, Resolve how) {
  const bool may_be_group = syntax.is_literal() && !puzzle_.groups.empty();
  std::optional<Term> group = may_be_group ? scope_.find(tree_.text(syntax)) : std::nullopt;
  if (!group || group->kind != Kind::group) return (this->*how)(syntax);
  group->span = syntax.span;
  return std::move(*group);
}

Term TermResolver::value_or_list(const Syntax& syntax) {
  const bool may_be_set = syntax.is_literal() && !puzzle_.sets.empty() && !scope_.find(tree_.text(syntax));
  if (may_be_set && scope_.find_list(tree_.text(syntax))) return scope_.collection(tree_, syntax);
  return group_or(syntax, &TermResolver::value);
}

std::vector<Term> TermResolver::each(std::span<const Syntax> operands, Resolve how) {
  std::vector<Term> terms;
  terms.reserve(operands.size());
  for (const Syntax& operand : operands) {
    problems_.attempt(operand.span, [&] { terms.push_back((this->*how)(operand)); });
  }
  if (terms.size() < operands.size()) throw Abandoned{};
  return terms;
}

std::vector<Term> TermResolver::each_of_chain(const Syntax& chain, Resolve how) {
  const bool is_copied = chain.operands.size() > 2;
  const Changed doubled(copies_, is_copied ? std::min<std::int64_t>(copies_ * 2, max_terms) : copies_);
  return each(chain.operands, how);
}

Term TermResolver::leaf(const Syntax& syntax) {
  if (std::optional<Term> speaker = speaker_as_value(syntax)) return std::move(*speaker);
  Term term = scope_.term(tree_, syntax);
  return term.kind == Kind::defined_value ? applied(std::move(term), std::vector<Term>(), syntax.span)
                                          : std::move(term);
}

Term TermResolver::parenthesised(const Syntax& syntax) {
  if (syntax.operands.size() == 1) return resolve(syntax.operands[0]);
  throw TermError(syntax.span, "a list does not belong here",
                  "lists go with `is_one_of` and `are`: `A is_one_of (B, C)`, `(A, B) are (C, D)`");
}

Term TermResolver::junction(Kind kind, const Syntax& syntax) {
  std::vector<Term> operands = each(syntax.operands, &TermResolver::value_or_statement);
  const bool is_and_or = kind == Kind::conjunction || kind == Kind::disjunction;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    if (may_be_statement(puzzle_, operands[i])) continue;
    fail_as_value(syntax.operands[i], is_and_or && i > 0 ? &syntax.operands[i - 1] : nullptr);
  }
  return compound_term(kind, std::move(operands));
}

Term TermResolver::count(const Syntax& syntax) {
  if (syntax.operands[0].kind == Form::comprehension)
    return quantifier(Kind::count_of, syntax.operands[0], &TermResolver::statement);
  return compound_term(Kind::count, each(syntax.operands, &TermResolver::flags));
}

void TermResolver::fail_as_value(const Syntax& syntax, const Syntax* before) const {
  std::string help = "say something about it, with `is`, `=` or `<`";
  if (before != nullptr && before->kind == Form::either) {
    help = "`either` takes two alternatives; for more, write `A is_one_of (B, C, D)`";
  } else if (before != nullptr && compares_two(*before)) {
    const auto text = [&](std::uint32_t begin, std::uint32_t end) {
      return text_as_written(*tree_.source, {begin, end});
    };
    const std::string subject = text(before->span.begin, before->operands[1].span.begin);
    help = formatted(
        "write each part in full: {}",
        code(formatted("{} {} {}", text(before->span.begin, syntax.span.begin), subject, written(syntax))));
  }
  throw TermError(syntax.span,
                  formatted("{} is a value, but a statement belongs here", code(written(syntax))), help);
}

std::string TermResolver::written(const Syntax& syntax) const {
  return text_as_written(*tree_.source, syntax.span);
}

}  // namespace cluec
