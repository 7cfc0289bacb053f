// Names, logic and quantifiers, and the choice of what each piece of syntax becomes.
#include "compiler/resolve/term_resolver.h"

#include <utility>

#include "compiler/lowering/wording.h"
#include "compiler/relation_table.h"
#include "compiler/resolve/as_written.h"
#include "compiler/resolve/lists.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

using Kind = Term::Kind;
using Form = Syntax::Kind;

bool may_be_statement(const Puzzle& puzzle, const Term& term) {
  return term.is_statement() || term.kind == Kind::bound ||
         (term.kind == Kind::unknown && puzzle.unknowns[term.index].is_flag);
}

bool compares_two(const Syntax& syntax) {
  return syntax.kind == Form::is || syntax.kind == Form::is_not ||
         (syntax.kind == Form::comparison && syntax.operands.size() == 2);
}

}  // namespace

void require_arity(std::string_view function, const Syntax& call, int count) {
  if (std::ssize(call.operands) == count) return;
  throw TermError(call.span, formatted("`{}` takes {} argument{}, not {}", function, count,
                                       count == 1 ? "" : "s", call.operands.size()));
}

Term all_of(std::vector<Term> parts) {
  return parts.size() == 1 ? std::move(parts[0]) : compound_term(Kind::conjunction, std::move(parts));
}

Term TermResolver::resolve(const Syntax& syntax) {
  switch (syntax.kind) {
    case Form::parentheses: return parenthesised(syntax);
    case Form::of: return of(syntax);
    case Form::minus: return function(Kind::minus, syntax);
    case Form::sum: return sum(syntax);
    case Form::product: return product(syntax);
    case Form::abs: require_arity("abs", syntax, 1); return function(Kind::abs, syntax);
    case Form::min: return function(Kind::min, syntax);
    case Form::max: return function(Kind::max, syntax);
    case Form::count: return junction(Kind::count, syntax);
    case Form::comparison: return comparison(syntax);
    case Form::is: return sameness(Relation::same, each(syntax.operands, &TermResolver::value));
    case Form::is_not: return sameness(Relation::not_same, each(syntax.operands, &TermResolver::value));
    case Form::either: return sameness(Relation::either, each(syntax.operands, &TermResolver::value));
    case Form::neither: return sameness(Relation::neither, each(syntax.operands, &TermResolver::value));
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
    case Form::every: return quantifier(Kind::every, syntax);
    case Form::some: return quantifier(Kind::some, syntax);
    case Form::count_of: return quantifier(Kind::count_of, syntax);
    case Form::knows_all: return knowledge(Kind::knows_all, syntax);
    case Form::knows_value: return knowledge(Kind::knows_value, syntax);
    case Form::knows_that: return knowledge(Kind::knows_that, syntax);
    case Form::knows_whether: return knowledge(Kind::knows_whether, syntax);
    case Form::says: return knowledge(Kind::says, syntax);
    default: return leaf(syntax);
  }
}

Term TermResolver::value_or_statement(const Syntax& syntax) {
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

Term TermResolver::value_or_group(const Syntax& syntax) {
  const bool is_name = syntax.kind == Form::name || syntax.kind == Form::quoted;
  return is_name ? leaf(syntax) : value(syntax);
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

Term TermResolver::leaf(const Syntax& syntax) {
  if (std::optional<Term> speaker = speaker_as_value(syntax)) return std::move(*speaker);
  return scope_.term(tree_, syntax);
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

Term TermResolver::range(const Syntax& syntax) const {
  const Range numbers = read_range(tree_, syntax);
  const std::int64_t last = numbers.first + numbers.step * (numbers.count - 1);
  return compound_term(Kind::range,
                       {number_term(numbers.first), number_term(last), number_term(numbers.step)});
}

Term TermResolver::quantifier(Kind kind, const Syntax& syntax) {
  const Syntax& over = syntax.operands[1];
  Term term{.kind = kind, .text = tree_.text(syntax.operands[0])};
  term.operands.push_back(over.kind == Form::range ? range(over) : scope_.collection(tree_, over));
  if (is_agent_within(term.text, syntax.operands[2])) return written_out(term, syntax);
  term.kind = Kind::binder;
  return compound_term(kind, {std::move(term), bound_statement(syntax, nullptr)});
}

Term TermResolver::bound_statement(const Syntax& quantifier, const Term* member) {
  scope_.bind(tree_.text(quantifier.operands[0]), quantifier.operands[0].span, member);
  Term body;
  const bool is_sound = problems_.attempt(quantifier.span, [&] { body = statement(quantifier.operands[2]); });
  scope_.unbind();
  if (!is_sound) throw Abandoned{};
  return body;
}

// A term holds its agent by number, so `every c in children: c knows` becomes a statement for each child.
Term TermResolver::written_out(const Term& quantifier, const Syntax& syntax) {
  std::vector<Term> parts;
  for (int i = 0; i < member_count(puzzle_, quantifier.operands[0]); ++i) {
    const Term member = member_at(puzzle_, quantifier.operands[0], i);
    parts.push_back(bound_statement(syntax, &member));
  }
  if (quantifier.kind == Kind::count_of) return compound_term(Kind::count, std::move(parts));
  if (quantifier.kind == Kind::every || parts.size() == 1) return all_of(std::move(parts));
  return compound_term(Kind::disjunction, std::move(parts));
}

std::string TermResolver::written(const Syntax& syntax) const {
  return text_as_written(*tree_.source, syntax.span);
}

}  // namespace cluec
