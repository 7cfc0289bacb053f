#include "runtime/generate/clue_kinds.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "compiler/relation_table.h"

namespace cluec {
namespace {

using Links = const LinkMaker&;
using Terms = const TermMaker&;

/// Moves the operands, where a braced list would copy them.
std::vector<Term> both(Term first, Term second) {
  std::vector<Term> operands;
  operands.reserve(2);
  operands.push_back(std::move(first));
  operands.push_back(std::move(second));
  return operands;
}

template <Relation relation>
Term plain(Terms t) {
  return t.relation(relation);
}

ClueShape all_different_shape(Links l) {
  const int slots = 3 + l.variant;
  ClueShape shape;
  for (int b = 1; b < slots; ++b) {
    for (int a = 0; a < b; ++a) shape.first.push_back(!l.same(a, b));
  }
  return shape;
}

ClueShape if_shape(Links l) {
  const Link condition = l.variant == 0 ? l.same(0, 1) : !l.same(0, 1);
  return {{!condition}, {condition, l.same(2, 3)}};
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
  Term amount = number_term(*places[t.variant + 1].number - *places[0].number);
  Term sum = compound_term(Term::Kind::sum, both(t.number_of(1), std::move(amount)));
  return comparison_term(t.number_of(0), Comparison::equal, std::move(sum));
}

// The order of the rows is part of what a seed gives, so new kinds go at the end.
// clang-format off
constexpr std::array kinds{
    ClueKind{"at", "ip", "", OrderNeed::nothing, true, 600, 1,
             [](Links l) { return ClueShape{{l.same(0, 1)}}; }, plain<Relation::same>},
    ClueKind{"not_at", "ip", "", OrderNeed::nothing, true, 24, 1,
             [](Links l) { return ClueShape{{!l.same(0, 1)}}; }, plain<Relation::not_same>},
    ClueKind{"same", "ii", "01", OrderNeed::nothing, false, 250, 1,
             [](Links l) { return ClueShape{{l.same(0, 1)}}; }, plain<Relation::same>},
    ClueKind{"not_same", "ii", "01", OrderNeed::nothing, false, 20, 1,
             [](Links l) { return ClueShape{{!l.same(0, 1)}}; }, plain<Relation::not_same>},
    ClueKind{"adjacent", "ii", "", OrderNeed::order, false, 80, 1,
             [](Links l) { return ClueShape{{l.distance(0, 1, 1)}}; }, plain<Relation::adjacent>},
    ClueKind{"not_adjacent", "ii", "", OrderNeed::order, false, 12, 1,
             [](Links l) { return ClueShape{{!l.distance(0, 1, 1)}}; }, plain<Relation::not_adjacent>},
    ClueKind{"left_of", "ii", "", OrderNeed::line, true, 120, 1,
             [](Links l) { return ClueShape{{l.before(0, 1)}}; }, plain<Relation::left_of>},
    ClueKind{"just_left_of", "ii", "", OrderNeed::order, true, 110, 1,
             [](Links l) { return ClueShape{{l.offset(0, 1, 1)}}; }, plain<Relation::just_left_of>},
    ClueKind{"between", "iii", "", OrderNeed::line, false, 70, 1,
             [](Links l) { return ClueShape{{l.before(1, 0), l.before(0, 2)},
                                            {l.before(2, 0), l.before(0, 1)}}; },
             plain<Relation::between>},
    ClueKind{"just_between", "iii", "", OrderNeed::order, false, 160, 1,
             [](Links l) { return ClueShape{{l.offset(1, 1, 0), l.offset(0, 1, 2)},
                                            {l.offset(2, 1, 0), l.offset(0, 1, 1)}}; },
             plain<Relation::just_between>},
    ClueKind{"distance", "ii", "", OrderNeed::order, false, 80, 3,
             [](Links l) { return ClueShape{{l.distance(0, l.variant + 2, 1)}}; }, distance_term},
    ClueKind{"end", "i", "", OrderNeed::line, false, 30, 1,
             [](Links l) { return ClueShape{{l.at_an_end(0)}}; }, plain<Relation::at_an_end>},
    ClueKind{"either", "???", "01 02", OrderNeed::nothing, true, 80, 1,
             [](Links l) { return ClueShape{{l.same(1, 0), !l.same(0, 2)},
                                            {l.same(2, 0), !l.same(0, 1)}}; },
             plain<Relation::either>},
    ClueKind{"neither", "???", "01 02", OrderNeed::nothing, true, 24, 1,
             all_different_shape, plain<Relation::neither>},
    ClueKind{"pairs", "????", "02 03 12 13", OrderNeed::nothing, true, 200, 1,
             [](Links l) { return ClueShape{{l.same(2, 0), !l.same(0, 1), l.same(1, 3)},
                                            {l.same(3, 0), !l.same(0, 1), l.same(1, 2)}}; },
             plain<Relation::pairs>},
    ClueKind{"all_different", "????", "01 12", OrderNeed::nothing, true, 36, 2,
             all_different_shape, plain<Relation::all_different>},
    ClueKind{"less", "ii", "", OrderNeed::numbers, true, 120, 1,
             [](Links l) { return ClueShape{{l.before(0, 1)}}; },
             [](Terms t) { return comparison_term(t.number_of(0), Comparison::less, t.number_of(1)); }},
    ClueKind{"difference", "ii", "", OrderNeed::even_numbers, true, 110, 3,
             [](Links l) { return ClueShape{{l.offset(1, l.variant + 1, 0)}}; }, difference_term},
    ClueKind{"if", "i?i?", "01 23", OrderNeed::nothing, true, 24, 2, if_shape, if_term},
    ClueKind{"xor", "i?i?", "01 23", OrderNeed::nothing, true, 24, 1,
             [](Links l) { return ClueShape{{l.same(0, 1), !l.same(2, 3)},
                                            {!l.same(0, 1), l.same(2, 3)}}; },
             [](Terms t) { return compound_term(Term::Kind::exclusive_or, both(t.is(0, 1), t.is(2, 3))); }},
};
// clang-format on

}  // namespace

int LinkMaker::steps_between(int first_row, int second_row) const {
  const int steps = second_row - first_row;
  return is_circle && steps < 0 ? steps + relations.rows() : steps;
}

Link LinkMaker::offset(int a, int steps, int b) const {
  const auto meaning = [&](int first, int second) { return steps_between(first, second) == steps; };
  return {a, &relations.of(meaning), b};
}

Link LinkMaker::distance(int a, int steps, int b) const {
  const auto meaning = [&](int first, int second) {
    return std::min(std::abs(steps_between(first, second)), std::abs(steps_between(second, first))) == steps;
  };
  return {a, &relations.of(meaning), b};
}

Link LinkMaker::before(int a, int b) const {
  return {a, &relations.of(std::less<>()), b};
}

Link LinkMaker::at_an_end(int a) const {
  const int last = relations.rows() - 1;
  const int unused_slot = a + 1;  // It holds a position, which the relation ignores.
  return {a, &relations.of([=](int row, int) { return row == 0 || row == last; }), unused_slot};
}

Term TermMaker::relation(Relation relation) const {
  std::vector<Term> operands;
  operands.reserve(items.size());
  for (const ItemId item : items) operands.push_back(item_term(item));
  return relation_term(relation, std::move(operands), puzzle.anchor());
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
