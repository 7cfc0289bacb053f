#include "runtime/generate/unknown_clues.h"

#include <algorithm>
#include <array>

#include "compiler/numerals.h"
#include "compiler/puzzle_terms.h"
#include "compiler/relation_table.h"
#include "runtime/generate/plain_facts.h"

namespace cluec {
namespace {

bool has_numbers(const Unknown& unknown) {
  return std::ranges::all_of(unknown.values->runs(), [](const ValueList::Run& run) {
    return !run.single || is_numeral(*run.single);
  });
}

Term compared(Term left, const Rational& left_number, Term right, const Rational& right_number) {
  const Comparison strict = left_number < right_number ? Comparison::less : Comparison::greater;
  return comparison_term(std::move(left), left_number == right_number ? Comparison::equal : strict,
                         std::move(right));
}

struct UnknownDealer {
  const Puzzle& puzzle;
  const Solution& solution;
  Random& random;

  Term about(int unknown) const {
    const Unknown& first = puzzle.unknowns[unknown];
    const Family* family = first.family ? &puzzle.families[*first.family] : nullptr;
    // A table such as a Sudoku is finished with given cells.
    if (family != nullptr && family->indexes.size() > 1) return fact(unknown);
    if (const std::optional<int> category = category_of_values(puzzle, unknown))
      return about_row(unknown, *category);

    const int other = family != nullptr ? family->first_unknown + random.below(family->size)
                                        : random.below(static_cast<int>(puzzle.unknowns.size()));
    const Unknown& second = puzzle.unknowns[other];
    if (other == unknown || first.is_flag != second.is_flag || category_of_values(puzzle, other))
      return about_one_value(unknown);
    if (first.is_flag) return about_flags(unknown, other);
    if (has_numbers(first) && has_numbers(second)) return about_numbers(unknown, other);
    if (first.values != second.values) return about_one_value(unknown);
    return relation_term(index_of(unknown) == index_of(other) ? Relation::same : Relation::not_same,
                         {term(unknown), term(other)});
  }

  int index_of(int unknown) const { return solution[puzzle.variable_of_unknown(unknown)]; }
  Rational number_of(int unknown) const {
    return *puzzle.unknowns[unknown].values->at(index_of(unknown)).number;
  }
  Term term(int unknown) const { return member_term(puzzle, unknown); }
  Term fact(int unknown) const {
    return fact_about(puzzle, puzzle.variable_of_unknown(unknown), index_of(unknown));
  }

  /// Such as "culprit is attic", which leaves it to the grid to say who that is.
  Term about_row(int unknown, int own_category) const {
    const int row = solution[puzzle.variable_of_item(puzzle.item_id(own_category, index_of(unknown)))];
    if (row == puzzle.left_out() || puzzle.category_count() < 2) return about_one_value(unknown);
    const int category =
        (own_category + 1 + random.below(puzzle.category_count() - 1)) % puzzle.category_count();
    const int other_row = random.below(2) == 0 ? row : random.below(puzzle.rows());
    return relation_term(other_row == row ? Relation::same : Relation::not_same,
                         {term(unknown), item_term(puzzle.item_in_row(solution, category, other_row))});
  }

  Term about_flags(int flag, int other) const {
    if (random.below(2) == 0) {
      Term condition = fact_about(puzzle, puzzle.variable_of_unknown(other), random.below(2));
      return compound_term(Term::Kind::implication, {std::move(condition), fact(flag)});
    }
    const bool agree = index_of(flag) == index_of(other);
    return compound_term(agree ? Term::Kind::equivalence : Term::Kind::exclusive_or,
                         {term(flag), term(other)});
  }

  Term about_numbers(int unknown, int other) const {
    if (number_of(unknown) < number_of(other)) std::swap(unknown, other);
    const Term larger = term(unknown);
    const Term smaller = term(other);
    const Rational high = number_of(unknown);
    const Rational low = number_of(other);
    const int form = random.below(3);
    if (form == 0) {
      return comparison_term(compound_term(Term::Kind::sum, {larger, smaller}), Comparison::equal,
                             number_term(high + low));
    }
    if (form == 1 || high == low) return compared(smaller, low, larger, high);
    return comparison_term(larger, Comparison::equal,
                           compound_term(Term::Kind::sum, {smaller, number_term(high - low)}));
  }

  Term about_one_value(int unknown) const {
    const Unknown& declared = puzzle.unknowns[unknown];
    const int index = random.below(declared.values->size());
    if (declared.is_flag || index == index_of(unknown)) return fact(unknown);
    const Term other = value_term_of(puzzle, unknown, index);
    if (other.kind != Term::Kind::number || !has_numbers(declared))
      return relation_term(Relation::not_same, {term(unknown), other});
    const Rational number = number_of(unknown);
    // Bounds alone would seldom close in on a lock code, which would then just be told.
    constexpr std::array divisors{2, 3, 5, 7, 9, 10, 11, 13, 17};
    const bool is_large = declared.values->size() >= 100 && number.denominator() == 1;
    if (!is_large || random.below(4) == 0) return compared(term(unknown), number, other, other.number);
    const int divisor = random.pick(divisors);
    return comparison_term(compound_term(Term::Kind::remainder, {term(unknown), number_term(divisor)}),
                           Comparison::equal, number_term(floor_mod(number.numerator(), divisor)));
  }
};

}  // namespace

Term clue_about_unknown(const Puzzle& puzzle, const Solution& solution, int unknown, Random& random) {
  return UnknownDealer{puzzle, solution, random}.about(unknown);
}

}  // namespace cluec
