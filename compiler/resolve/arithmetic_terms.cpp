// Arithmetic and comparisons.

#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/likely_slips.h"
#include "compiler/resolve/order.h"
#include "compiler/resolve/term_resolver.h"
#include "grammar/limits.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

using Kind = Term::Kind;
using Link = Syntax::Link;

Term spanning(Kind kind, std::vector<Term> operands) {
  if (operands.size() == 1 && kind != Kind::minus) return std::move(operands[0]);
  const Span span{operands.front().span.begin, operands.back().span.end};
  Term term = compound_term(kind, std::move(operands));
  term.span = span;
  return term;
}

std::vector<Term> only(Term term) {
  std::vector<Term> terms;
  terms.push_back(std::move(term));
  return terms;
}

int remainder_depth(const Term& term) {
  int depth = 0;
  for (const Term& operand : term.operands) depth = std::max(depth, remainder_depth(operand));
  return depth + (term.kind == Kind::remainder ? 1 : 0);
}

/// Takes `*`, `/` and `mod` from the left, keeping the term flat. Arithmetic is exact, so the divisions
/// between two `mod`s can all be done last.
class ProductBuilder {
 public:
  explicit ProductBuilder(Term first) : factors_(only(std::move(first))) {}

  void add(Link link, Term operand) {
    if (link != Link::mod && !moduli_.empty()) {
      factors_ = only(finish());
      if (remainder_depth(factors_[0]) > max_nesting)
        throw TermError(operand.span, "`mod` is nested too deeply here: the limit is 200 levels");
    }
    (link == Link::times    ? factors_
     : link == Link::divide ? divisors_
                            : moduli_)
        .push_back(std::move(operand));
  }

  Term finish() {
    divisors_.insert(divisors_.begin(), spanning(Kind::product, std::exchange(factors_, {})));
    moduli_.insert(moduli_.begin(), spanning(Kind::quotient, std::exchange(divisors_, {})));
    return spanning(Kind::remainder, std::exchange(moduli_, {}));
  }

 private:
  std::vector<Term> factors_;
  std::vector<Term> divisors_;
  std::vector<Term> moduli_;
};

Comparison comparison_of(Link link) {
  switch (link) {
    case Link::equal: return Comparison::equal;
    case Link::not_equal: return Comparison::not_equal;
    case Link::less: return Comparison::less;
    case Link::at_most: return Comparison::at_most;
    case Link::greater: return Comparison::greater;
    default: return Comparison::at_least;
  }
}

}  // namespace

Term TermResolver::number(const Syntax& syntax) {
  Term term = value(syntax);
  warn_if_unordered(term);
  return term;
}

void TermResolver::warn_if_unordered(const Term& term) {
  if (term.kind != Kind::of || puzzle_.categories[term.category].ordered ||
      std::exchange(has_warned_of_numbers_, true))
    return;
  const Category& category = puzzle_.categories[term.category];
  problems_.warning(
      term.span,
      formatted("the numbers of {} are read from its items, and they do not ascend", code(category.name)),
      numbering_advice(category));
}

Term TermResolver::function(Kind kind, Kind quantified_kind, std::span<const Syntax> arguments) {
  if (arguments[0].kind == Syntax::Kind::comprehension)
    return quantifier(quantified_kind, arguments[0], &TermResolver::number);
  return compound_term(kind, each(arguments, &TermResolver::number));
}

Term TermResolver::sum(const Syntax& syntax) {
  std::vector<Term> addends = each(syntax.operands, &TermResolver::number);
  for (std::size_t i = 1; i < addends.size(); ++i) {
    if (syntax.operands[i].link == Link::minus)
      addends[i] = spanning(Kind::minus, only(std::move(addends[i])));
  }
  return compound_term(Kind::sum, std::move(addends));
}

Term TermResolver::product(const Syntax& syntax) {
  std::vector<Term> operands = each(syntax.operands, &TermResolver::number);
  ProductBuilder builder(std::move(operands[0]));
  for (std::size_t i = 1; i < operands.size(); ++i)
    builder.add(syntax.operands[i].link, std::move(operands[i]));
  return builder.finish();
}

Term TermResolver::comparison(const Syntax& syntax) {
  std::vector<Term> operands = each_of_chain(syntax, &TermResolver::value);
  std::vector<Term> parts;
  for (std::size_t i = 1; i < operands.size(); ++i) {
    const Link link = syntax.operands[i].link;
    if (link != Link::equal && link != Link::not_equal) {
      warn_if_unordered(operands[i - 1]);
      warn_if_unordered(operands[i]);
    }
    const Span span{operands[i - 1].span.begin, operands[i].span.end};
    Term right = i + 1 < operands.size() ? operands[i] : std::move(operands[i]);
    parts.emplace_back(comparison_term(std::move(operands[i - 1]), comparison_of(link), std::move(right)))
        .span = span;
    warn_of_hours(puzzle_, parts.back(), problems_);
  }
  return all_of(std::move(parts));
}

}  // namespace cluec
