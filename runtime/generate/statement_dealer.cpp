#include "runtime/generate/statement_dealer.h"

#include <algorithm>
#include <array>

#include "compiler/numerals.h"
#include "compiler/relation_table.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/clue_plan.h"
#include "runtime/generate/plain_facts.h"

namespace cluec {
namespace {

/// The general solver minimises these clues, so a very large grid gets the plainest.
std::string_view clues_to_suit(const Puzzle& puzzle) {
  if (proof_for({puzzle.rows(), puzzle.category_count()}) == Proof::propagation) return "at,same";
  return default_clues(puzzle.categories[puzzle.anchor()]);
}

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

}  // namespace

StatementDealer::StatementDealer(const Puzzle& puzzle, const Solution& solution, std::string_view clues)
    : puzzle_(puzzle), solution_(solution) {
  if (puzzle.category_count() < 2 || puzzle.rows() < 2 || puzzle.rows() > most_grid_rows) return;
  const ClueMix wanted = parse_clue_mix(clues.empty() ? clues_to_suit(puzzle) : clues);
  const ClueMix mix = kinds_suited_to(puzzle, wanted);
  if (mix.empty())
    throw CannotBeMet(formatted("{} clues do not suit this puzzle's order", quote_kinds(wanted)));
  deck_.emplace(mix, puzzle.categories[puzzle.anchor()]);

  std::vector<int> rows(puzzle.item_count());
  for (int item = 0; item < puzzle.item_count(); ++item) rows[item] = solution[exchanged(item)];
  grid_.emplace(puzzle.rows(), std::move(rows));
}

int StatementDealer::exchanged(int item) const {
  const int shift = puzzle_.anchor() * puzzle_.rows();
  if (puzzle_.is_anchored(item)) return item - shift;
  return item < puzzle_.rows() ? item + shift : item;
}

Term StatementDealer::term_of(GridClue clue) const {
  for (int& item : clue.items) item = exchanged(item);
  return deck_->term(puzzle_, clue);
}

std::vector<Term> StatementDealer::about_whole_grid(Random& random, const Context& context) const {
  if (!deck_) return {};
  std::optional<GridClues> clues = collect_clues(*deck_, *grid_, Proof::propagation, random, context);
  if (!clues) return {};
  std::vector<Term> terms;
  for (const GridClue& clue : drop_spare_clues(*clues, *grid_, Proof::propagation, context))
    terms.push_back(term_of(clue));
  return terms;
}

std::optional<Term> StatementDealer::about(int variable, Random& random) const {
  if (variable >= puzzle_.item_count()) return about_unknown(variable - puzzle_.item_count(), random);
  return deck_ ? about_item(variable, random) : fact_about(puzzle_, variable, solution_[variable]);
}

std::optional<Term> StatementDealer::about_item(ItemId item, Random& random) const {
  for (int draws = 4 * puzzle_.item_count(); draws > 0; --draws) {
    const std::optional<GridClue> clue = deck_->draw(*grid_, random);
    if (clue && std::ranges::count(clue->used_items(), exchanged(item)) > 0) return term_of(*clue);
  }
  return std::nullopt;
}

Value StatementDealer::value_of(int unknown) const {
  return puzzle_.unknowns[unknown].values->at(solution_[puzzle_.variable_of_unknown(unknown)]);
}

Term StatementDealer::about_unknown(int unknown, Random& random) const {
  const int other = random.below(static_cast<int>(puzzle_.unknowns.size()));
  const Unknown& first = puzzle_.unknowns[unknown];
  const Unknown& second = puzzle_.unknowns[other];
  if (other == unknown || first.is_flag != second.is_flag) return about_one_value(unknown, random);
  if (first.is_flag) return about_flags(unknown, other, random);
  if (has_numbers(first) && has_numbers(second)) return about_numbers(unknown, other, random);
  if (first.values != second.values) return about_one_value(unknown, random);
  const Relation relation =
      value_of(unknown).name == value_of(other).name ? Relation::same : Relation::not_same;
  return relation_term(relation, {unknown_term(unknown), unknown_term(other)});
}

Term StatementDealer::about_flags(int flag, int other, Random& random) const {
  const int variable = puzzle_.variable_of_unknown(flag);
  if (random.below(2) == 0) {
    Term condition = fact_about(puzzle_, puzzle_.variable_of_unknown(other), random.below(2));
    return compound_term(Term::Kind::implication,
                         {std::move(condition), fact_about(puzzle_, variable, solution_[variable])});
  }
  const bool agree = value_of(flag).name == value_of(other).name;
  return compound_term(agree ? Term::Kind::equivalence : Term::Kind::exclusive_or,
                       {unknown_term(flag), unknown_term(other)});
}

Term StatementDealer::about_numbers(int unknown, int other, Random& random) const {
  if (*value_of(unknown).number < *value_of(other).number) std::swap(unknown, other);
  const Term larger = unknown_term(unknown);
  const Term smaller = unknown_term(other);
  const Rational high = *value_of(unknown).number;
  const Rational low = *value_of(other).number;
  const int form = random.below(3);
  if (form == 0) {
    return comparison_term(compound_term(Term::Kind::sum, {larger, smaller}), Comparison::equal,
                           number_term(high + low));
  }
  if (form == 1 || high == low) return compared(smaller, low, larger, high);
  return comparison_term(larger, Comparison::equal,
                         compound_term(Term::Kind::sum, {smaller, number_term(high - low)}));
}

Term StatementDealer::about_one_value(int unknown, Random& random) const {
  const Unknown& declared = puzzle_.unknowns[unknown];
  const int variable = puzzle_.variable_of_unknown(unknown);
  const int index = random.below(declared.values->size());
  if (declared.is_flag || index == solution_[variable])
    return fact_about(puzzle_, variable, solution_[variable]);
  const Value other = declared.values->at(index);
  if (!has_numbers(declared))
    return relation_term(Relation::not_same, {unknown_term(unknown), value_term(other)});
  const Rational number = *value_of(unknown).number;
  // Bounds alone would seldom close in on a lock code, which would then just be told.
  constexpr std::array divisors{2, 3, 5, 7, 9, 10, 11, 13, 17};
  const bool is_large = declared.values->size() >= 100 && number.denominator() == 1;
  if (!is_large || random.below(4) == 0)
    return compared(unknown_term(unknown), number, value_term(other), *other.number);
  const int divisor = random.pick(divisors);
  return comparison_term(compound_term(Term::Kind::remainder, {unknown_term(unknown), number_term(divisor)}),
                         Comparison::equal, number_term(floor_mod(number.numerator(), divisor)));
}

}  // namespace cluec
