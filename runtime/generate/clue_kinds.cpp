#include "runtime/generate/clue_kinds.h"

#include <array>

#include "compiler/relation_table.h"
#include "runtime/generate/generated_puzzle.h"

namespace cluec {
namespace {

using Terms = const TermMaker&;

template <Relation relation, int operands = 2>
Term plain(Terms t) {
  return t.relation(relation, operands + t.variant);
}

Term if_term(Terms t) {
  return compound_term(Term::Kind::implication, both(t.is(0, 1, t.variant == 0), t.is(2, 3)));
}

Term distance_term(Terms t) {
  Term distance = compound_term(Term::Kind::distance, both(item_term(t.items[0]), item_term(t.items[1])),
                                t.puzzle.anchor());
  return comparison_term(std::move(distance), Comparison::equal, number_term(t.variant + 2));
}

Term difference_term(Terms t) {
  const std::vector<Value>& places = t.puzzle.categories[t.puzzle.anchor()].items;
  Term amount = number_term((*places[1].number - *places[0].number) * (t.variant + 1));
  Term sum = compound_term(Term::Kind::sum, both(t.number_of(1), std::move(amount)));
  return comparison_term(t.number_of(0), Comparison::equal, std::move(sum));
}

Term xor_term(Terms t) {
  return compound_term(Term::Kind::exclusive_or, both(t.is(0, 1), t.is(2, 3)));
}

Term less_term(Terms t) {
  return comparison_term(t.number_of(0), Comparison::less, t.number_of(1));
}

// The order of the rows is part of what a seed gives, so new kinds go at the end.
constexpr auto kinds = std::to_array<ClueKind>({
    {"at", "ip", "", OrderNeed::nothing, true, 600, 1, plain<Relation::same>},
    {"not_at", "ip", "", OrderNeed::nothing, true, 24, 1, plain<Relation::not_same>},
    {"same", "ii", "01", OrderNeed::nothing, false, 250, 1, plain<Relation::same>},
    {"not_same", "ii", "01", OrderNeed::nothing, false, 20, 1, plain<Relation::not_same>},
    {"adjacent", "ii", "", OrderNeed::order, false, 80, 1, plain<Relation::adjacent>},
    {"not_adjacent", "ii", "", OrderNeed::order, false, 12, 1, plain<Relation::not_adjacent>},
    {"left_of", "ii", "", OrderNeed::line, true, 120, 1, plain<Relation::left_of>},
    {"just_left_of", "ii", "", OrderNeed::order, true, 110, 1, plain<Relation::just_left_of>},
    {"between", "iii", "", OrderNeed::line, false, 70, 1, plain<Relation::between, 3>},
    {"just_between", "iii", "", OrderNeed::order, false, 160, 1, plain<Relation::just_between, 3>},
    {"distance", "ii", "", OrderNeed::order, false, 80, 3, distance_term},
    {"end", "i", "", OrderNeed::line, false, 30, 1, plain<Relation::at_an_end, 1>},
    {"either", "???", "01 02", OrderNeed::nothing, true, 80, 1, plain<Relation::either, 3>},
    {"neither", "???", "01 02", OrderNeed::nothing, true, 24, 1, plain<Relation::neither, 3>},
    {"pairs", "????", "02 03 12 13", OrderNeed::nothing, true, 200, 1, plain<Relation::pairs, 4>},
    {"all_different", "????", "01 12", OrderNeed::nothing, true, 36, 2, plain<Relation::all_different, 3>},
    {"less", "ii", "", OrderNeed::numbers, true, 120, 1, less_term},
    {"difference", "ii", "", OrderNeed::even_numbers, true, 110, 3, difference_term},
    {"if", "i?i?", "01 23", OrderNeed::nothing, true, 24, 2, if_term},
    {"xor", "i?i?", "01 23", OrderNeed::nothing, true, 24, 1, xor_term},
});

}  // namespace

Term TermMaker::relation(Relation relation, int operands) const {
  std::vector<Term> terms;
  terms.reserve(operands);
  for (const ItemId item : items.first(operands)) terms.push_back(item_term(item));
  return relation_term(relation, std::move(terms), puzzle.anchor());
}

Term TermMaker::is(int a, int b, bool holds) const {
  return relation_term(holds ? Relation::same : Relation::not_same,
                       both(item_term(items[a]), item_term(items[b])));
}

Term TermMaker::number_of(int slot) const {
  return compound_term(Term::Kind::of, {item_term(items[slot])}, puzzle.anchor());
}

std::span<const ClueKind> clue_kinds() {
  return kinds;
}

}  // namespace cluec
