// Arithmetic and comparisons.

#include <algorithm>
#include <utility>

#include "compiler/lowering/wording.h"
#include "compiler/relation_table.h"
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

/// What a name written straight after this would join.
template <class Tree>
Tree& last_leaf(Tree& syntax) {
  const bool is_open = syntax.kind == Syntax::Kind::of || syntax.kind == Syntax::Kind::minus ||
                       syntax.kind == Syntax::Kind::product;
  return is_open ? last_leaf(syntax.operands.back()) : syntax;
}

const Syntax& first_factor(const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::product ? syntax.operands.front() : syntax;
}

/// Makes `floor -1 * 2` of `floor` and `1 * 2`, which were parsed as two terms of a sum.
void rejoin(Syntax& before, const Syntax& after) {
  last_leaf(before).span.end = first_factor(after).span.end;
  if (after.kind == Syntax::Kind::product) {
    if (before.kind != Syntax::Kind::product) {
      before.span.end = first_factor(after).span.end;
      Syntax product{.kind = Syntax::Kind::product};
      product.link = before.link;
      product.span = before.span;
      product.operands.push_back(std::move(before));
      before = std::move(product);
    }
    before.operands.insert(before.operands.end(), after.operands.begin() + 1, after.operands.end());
  }
  before.span.end = after.span.end;
}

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

Term TermResolver::function(Kind kind, const Syntax& syntax) {
  return compound_term(kind, each(syntax.operands, &TermResolver::number));
}

// Only here is it known that `floor -1` is an item, with its category in front, and no subtraction.
bool TermResolver::splits_negative_item(const Syntax& before, const Syntax& after) {
  const Syntax& rest = first_factor(after);
  if (after.link != Link::minus || !rest.operands.empty() || rest.kind == Syntax::Kind::quoted) return false;
  const Syntax& leaf = last_leaf(before);
  const std::string_view gap = tree_.source->text({leaf.span.end, after.span.begin});
  const bool touches_minus = gap.ends_with('-') || gap.ends_with("−") || gap.ends_with("–");
  if (leaf.kind != Syntax::Kind::name || !touches_minus) return false;
  const std::string name = tree_.text(leaf);
  return scope_.find_category(name) && !scope_.find(name);
}

Term TermResolver::sum(const Syntax& syntax) {
  const auto is_split = [&](const Syntax& a, const Syntax& b) { return splits_negative_item(a, b); };
  if (std::adjacent_find(syntax.operands.begin(), syntax.operands.end(), is_split) == syntax.operands.end()) {
    return plain_sum(syntax);
  }
  Syntax mended{.kind = syntax.kind};
  for (const Syntax& operand : syntax.operands) {
    if (!mended.operands.empty() && is_split(mended.operands.back(), operand)) {
      rejoin(mended.operands.back(), operand);
    } else {
      mended.operands.push_back(operand);
    }
  }
  return mended.operands.size() == 1 ? resolve(mended.operands[0]) : plain_sum(mended);
}

Term TermResolver::plain_sum(const Syntax& syntax) {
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
  std::vector<Term> operands = each(syntax.operands, &TermResolver::value);
  std::vector<Term> parts;
  for (std::size_t i = 1; i < operands.size(); ++i) {
    const Span span{operands[i - 1].span.begin, operands[i].span.end};
    Term right = i + 1 < operands.size() ? operands[i] : std::move(operands[i]);
    parts.push_back(compare(std::move(operands[i - 1]), syntax.operands[i].link, std::move(right)));
    parts.back().span = span;
  }
  return all_of(std::move(parts));
}

Term TermResolver::compare(Term left, Link link, Term right) {
  const bool is_equality = link == Link::equal || link == Link::not_equal;
  if (left.kind == Kind::name) prefer_item_beside(right, left);
  if (right.kind == Kind::name) prefer_item_beside(left, right);
  if (!is_equality) {
    warn_if_unordered(left);
    warn_if_unordered(right);
  }
  const bool is_between_items = is_equality && left.kind == Kind::item && right.kind == Kind::item;
  Term term = comparison_term(std::move(left), comparison_of(link), std::move(right));
  if (!is_between_items) return term;
  return relation_term(link == Link::equal ? Relation::same : Relation::not_same, std::move(term.operands));
}

}  // namespace cluec
