// Arithmetic, and the numbers of names and unknowns.

#include <algorithm>
#include <utility>

#include "compiler/lower.h"
#include "compiler/lowering/lowering.h"
#include "compiler/lowering/wording.h"
#include "compiler/truth_table.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

// Bounds are cautious: those of `x * x - x + 1` include zero. Small cases are settled by trying every value.
bool always_holds(const Formulas& formulas, NodeId statement) {
  const std::optional<TruthTable> table =
      tabulate(formulas, statement, formulas[statement].atoms.count == 1 ? 1'000'000 : 100);
  return table && std::find(table->cells.begin(), table->cells.end(), 0) == table->cells.end();
}

bool is_candidate_column(const Puzzle& puzzle, int unknown) {
  return std::ranges::any_of(puzzle.candidate_tables, [&](const CandidateTable& table) {
    return std::ranges::count(table.unknowns, unknown) > 0;
  });
}

}  // namespace

Fraction Lowering::number(const Term& term) {
  switch (term.kind) {
    case Kind::bound: {
      Term storage;
      return number(ground(term, storage));
    }
    case Kind::unknown:
    case Kind::of: return listed_number(term);
    case Kind::idx:
    case Kind::distance:
    case Kind::offset: return measure(term);
    case Kind::minus: return scaled(formulas_, number(term.operands[0]), -1);
    case Kind::sum: return sum_of(formulas_, numbers(term));
    case Kind::product: return product_of(formulas_, numbers(term));
    case Kind::quotient: return quotient(term);
    case Kind::remainder: return remainder(term);
    case Kind::abs: {
      const Fraction operand = number(term.operands[0]);
      return {formulas_.absolute(operand.node), operand.denominator};
    }
    case Kind::min: return minimum_of(formulas_, numbers(term));
    case Kind::max: return maximum_of(formulas_, numbers(term));
    case Kind::count: return count(statements(term));
    case Kind::count_of: return count(instances(term));
    default: return literal_number(term);
  }
}

std::vector<Fraction> Lowering::numbers(const Term& term) {
  std::vector<Fraction> fractions;
  fractions.reserve(term.operands.size());
  for (const Term& operand : term.operands) fractions.push_back(number(operand));
  return fractions;
}

Fraction Lowering::listed_number(const Term& term) {
  const Listed list = listed(term);
  const Value* odd_one = list.domain.without_number();
  if (odd_one == nullptr) return list.domain.number(formulas_, list.index);
  std::string help =
      formatted("give every value a number where it is declared, as in {}", code(odd_one->name + " = 1"));
  if (term.kind == Kind::of) {
    help +=
        formatted(", or use its place, {}", quoted(compound_term(Kind::idx, term.operands, term.category)));
  } else if (is_candidate_column(puzzle_, term.index)) {
    help = "among candidates, only plain numbers count, so leave out units and write times in minutes";
  } else if (puzzle_.unknowns[term.index].is_flag) {
    help = formatted("{} is 1 if it is true and 0 if not", quoted(compound_term(Kind::count, {term})));
  }
  throw TermError(term.span,
                  formatted("{} can be {}, which has no number", quoted(term), code(odd_one->name)), help);
}

Fraction Lowering::literal_number(const Term& term) {
  if (term.kind == Kind::number) return constant_fraction(formulas_, term.number);
  if (const Value value = literal_value(term); value.number)
    return constant_fraction(formulas_, *value.number);
  const std::string message = formatted("{} has no number", quoted(term));
  const Meanings* meanings = term.kind == Kind::name ? vocabulary_.find(name_key(term.text)) : nullptr;
  if (meanings != nullptr && meanings->numbers_differ) {
    throw TermError(term.span, formatted("{} has a different number in each of its lists", quoted(term)),
                    "put its category in front, or write the number itself");
  }
  if (vocabulary_.items_for(term).empty()) {
    throw TermError(term.span, message,
                    formatted("give it one where it is declared, as in {}", code(term.text + " = 1")));
  }
  for (int category = 0; category < puzzle_.category_count(); ++category) {
    if (vocabulary_.domain_of_category(category).without_number() != nullptr) continue;
    throw TermError(
        term.span, message,
        formatted("for a number in its row, write {}", quoted(compound_term(Kind::of, {term}, category))));
  }
  throw TermError(term.span, message, "to compare places, use `before` or `idx`");
}

Fraction Lowering::count(const std::vector<NodeId>& truths) {
  std::vector<Addend> addends;
  addends.reserve(truths.size());
  for (const NodeId truth : truths) addends.push_back({1, truth});
  return {formulas_.sum(addends)};
}

Fraction Lowering::quotient(const Term& term) {
  const std::vector<Fraction> operands = numbers(term);
  Rational factor = 1;
  for (std::size_t i = 1; i < operands.size(); ++i) {
    const Term& written = term.operands[i];
    const Node& divisor = formulas_[operands[i].node];
    if (!divisor.is_constant()) {
      throw TermError(written.span,
                      formatted("`/` divides only by a constant, and {} varies", quoted(written)),
                      "multiply the other side instead: `a / b = c` is `a = b * c`");
    }
    if (divisor.low == 0) throw TermError(written.span, "this divides by zero");
    factor = factor / Rational(divisor.low, operands[i].denominator);
  }
  return scaled(formulas_, operands[0], factor);
}

Fraction Lowering::remainder(const Term& term) {
  const std::vector<Fraction> operands = numbers(term);
  Fraction result = operands[0];
  for (std::size_t i = 1; i < operands.size(); ++i) {
    const AlignedPair pair = aligned(formulas_, result, operands[i]);
    result = {formulas_.remainder(pair.first, positive(pair.second, term.operands[i])), pair.denominator};
  }
  return result;
}

NodeId Lowering::positive(NodeId divisor, const Term& term) {
  if (formulas_[divisor].low > 0) return divisor;
  const NodeId one = formulas_.constant(1);
  if (formulas_[divisor].high > 0 && always_holds(formulas_, formulas_.at_most(one, divisor))) {
    return formulas_.maximum(divisor, one);
  }
  const bool is_constant = formulas_[divisor].is_constant();
  throw TermError(
      term.span,
      formatted("`mod` needs a divisor that is always positive, and {} {}", quoted(term),
                is_constant ? "is not" : "may not be"),
      is_constant ? "" : "clues do not count here: declare its unknowns with positive values only");
}

Domain& Lowering::domain(const Term& listed_term) {
  if (listed_term.kind == Kind::of) return vocabulary_.domain_of_category(listed_term.category);
  return vocabulary_.domain_of_unknown(listed_term.index);
}

Lowering::Listed Lowering::listed(const Term& term) {
  if (term.kind == Kind::of) return {domain(term), place_node(puzzle_, row(term.operands[0]), term.category)};
  return {domain(term), variable_node(puzzle_, puzzle_.variable_of_unknown(term.index))};
}

Value Lowering::literal_value(const Term& term) {
  if (term.kind == Kind::item) return puzzle_.item(term.index);
  if (term.kind == Kind::number) return {term.text, term.number};
  const Meanings* meanings = vocabulary_.find(name_key(term.text));
  const bool has_one_number =
      meanings != nullptr && meanings->numbered != nullptr && !meanings->numbers_differ;
  return {term.text, has_one_number ? meanings->numbered->number : std::nullopt};
}

std::string Lowering::quoted(const Term& term) const {
  return code(term_source(puzzle_, term));
}

}  // namespace cluec
