#include "compiler/resolve/budget.h"

#include <algorithm>
#include <vector>

#include "compiler/numerals.h"
#include "compiler/relation_table.h"
#include "compiler/resolve/lists.h"
#include "grammar/limits.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Form = Syntax::Kind;

std::int64_t capped(std::int64_t terms) {
  return std::min<std::int64_t>(terms, max_terms + 1);
}

class TermCounter {
 public:
  TermCounter(const SyntaxTree& tree, const Scope& scope) : tree_(tree), scope_(scope) {}

  std::int64_t size(const Syntax& syntax) const {
    switch (syntax.kind) {
      case Form::every:
      case Form::some:
      case Form::count_of: return capped(1 + members(syntax.operands[1]) * size(syntax.operands[2]));
      case Form::comparison:
      case Form::chain: return chain_size(syntax);
      case Form::either: return list_size(syntax, false);
      case Form::neither:
      case Form::are: return list_size(syntax, true);
      case Form::relation: {
        const RelationRule& rule = rule_spelled(syntax.relation);
        if (rule.takes_list()) return list_size(syntax, rule.relation != Relation::one_of);
        break;
      }
      default: break;
    }
    std::int64_t total = syntax.kind == Form::parentheses ? 0 : 1;
    for (const Syntax& operand : syntax.operands) total += size(operand);
    return capped(total);
  }

 private:
  struct Tally {
    std::int64_t operands = 0;
    std::int64_t terms = 0;
  };

  const Group* group(const Syntax& syntax) const {
    if (syntax.kind != Form::name && syntax.kind != Form::quoted) return nullptr;
    return scope_.find_group(tree_.text(syntax));
  }

  // A bad range counts as one member here, and is reported when its statement is resolved.
  std::int64_t members(const Syntax& over) const {
    if (over.kind == Form::range) return range_size(tree_, over).value_or(1);
    const Group* found = group(over);
    return found != nullptr ? std::ssize(found->members) : std::max(1, scope_.puzzle().rows());
  }

  // Each inner operand takes part in two comparisons.
  std::int64_t chain_size(const Syntax& chain) const {
    std::int64_t total = std::ssize(chain.operands) - 1;
    for (const Syntax& operand : chain.operands) {
      const bool is_inner = &operand != &chain.operands.front() && &operand != &chain.operands.back();
      total += size(operand) * (is_inner ? 2 : 1);
    }
    return capped(total);
  }

  void add_operand(const Syntax& operand, Tally& tally) const {
    if (operand.kind == Form::parentheses) {
      for (const Syntax& inner : operand.operands) add_operand(inner, tally);
      return;
    }
    const Group* found = group(operand);
    tally.operands = capped(tally.operands + (found != nullptr ? std::ssize(found->members) : 1));
    tally.terms = capped(tally.terms + (found != nullptr ? std::ssize(found->members) : size(operand)));
  }

  // It expands to an `is` for each pair of operands, or for the first with each of the others.
  std::int64_t list_size(const Syntax& relation, bool all_pairs) const {
    Tally first;
    Tally rest;
    for (const Syntax& operand : relation.operands) add_operand(operand, first.operands == 0 ? first : rest);
    if (!all_pairs) return capped(rest.operands * (1 + first.terms) + rest.terms);
    const std::int64_t others = first.operands + rest.operands - 1;
    return capped(std::max<std::int64_t>(others, 1) * (first.terms + rest.terms) + others * (others + 1) / 2);
  }

  const SyntaxTree& tree_;
  const Scope& scope_;
};

}  // namespace

std::optional<int> repeat_count(const SyntaxTree& tree, const SyntaxLine& line) {
  const std::optional<Rational> count = line.broken ? std::nullopt : spelled_number(tree.text(line.body));
  if (!count || count->denominator() != 1 || count->numerator() < 0) return std::nullopt;
  return static_cast<int>(std::min<Int>(count->numerator(), max_repetitions + 1));
}

void Budget::spend(std::int64_t terms, Span place) {
  spent_ += terms;
  if (spent_ <= max_terms) return;
  problems_.give_up(place, "the puzzle is too large: the limit is 10,000,000 terms after expansion",
                    "`every`, `some`, `count`, `all_different` and `repeat` multiply the terms inside them");
}

void Budget::spend_on_script(const SyntaxTree& tree, const Scope& scope) {
  const TermCounter counter(tree, scope);
  std::vector<std::int64_t> times{1};
  for (const SyntaxLine& line : tree.lines) {
    switch (line.kind) {
      case SyntaxLine::Kind::repeat:
        times.push_back(times.back() * std::max(repeat_count(tree, line).value_or(1), 1));
        if (times.back() <= max_repetitions) break;
        problems_.give_up(line.span, "too many repetitions: the limit is 100,000",
                          times.size() > 2 ? "one `repeat` inside another multiplies them" : "");
      case SyntaxLine::Kind::end: times.pop_back(); break;
      case SyntaxLine::Kind::ask:
      case SyntaxLine::Kind::sees:
      case SyntaxLine::Kind::statement:
      case SyntaxLine::Kind::expect:
        if (!line.broken) spend(times.back() * counter.size(line.body), line.span);
        break;
      default: break;
    }
  }
}

}  // namespace cluec
