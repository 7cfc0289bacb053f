#include "runtime/generate/term_graph.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "compiler/relation_table.h"

namespace cluec {
namespace {

/// The words are part of every key, and the enumerators' values are not.
struct KindLabel {
  Term::Kind kind;
  std::string_view word;
  bool is_symmetric = false;
};

const KindLabel& kind_label(Term::Kind kind) {
  using enum Term::Kind;
  // clang-format off
  static constexpr auto labels = std::to_array<KindLabel>({
      {of, "of"}, {idx, "idx"}, {distance, "distance", true}, {offset, "offset"}, {minus, "-"},
      {sum, "+", true}, {total, "+", true}, {product, "*", true}, {quotient, "/"}, {remainder, "mod"},
      {abs, "abs"}, {min, "min", true}, {max, "max", true}, {count, "count", true}, {negation, "not"},
      {conjunction, "and", true}, {disjunction, "or", true}, {exclusive_or, "xor", true},
      {equivalence, "iff", true}, {implication, "if"}, {every, "every"}, {some, "some"},
      {count_of, "count in"}, {sum_of, "sum in"}, {min_of, "min in"}, {max_of, "max in"},
      {all_different_of, "all_different in"}, {each, "each"}, {binder, "in"}, {filter, "where"},
      {range, ".."}, {member, "member"}, {defined_value, "defined"}, {defined_statement, "defined"},
      {claim, "claims"}, {knows_all, "knows"}, {knows_value, "knows value"}, {knows_that, "knows that"},
      {knows_whether, "knows whether"}, {says, "says"}, {says_whether, "says whether"},
      {unknown, "unknown"}, {group, "group"}, {set, "set"}});
  // clang-format on
  const auto found = std::ranges::find(labels, kind, &KindLabel::kind);
  if (found == labels.end()) throw std::logic_error("a kind of term has no label in keys");
  return *found;
}

Label steps_label(int steps) {
  return combined(label_of("steps"), steps);
}

}  // namespace

TermGraph::TermGraph(const Puzzle& puzzle) : puzzle_(puzzle) {
  for (ItemId id = 0; id < puzzle.item_count(); ++id) add(label_of("item"));
  for (const Category& each : puzzle.categories)
    add(label_of(each.layout == Category::Layout::circle ? "circle" : "category"));
}

TermGraph::Vertex TermGraph::declared(Term::Kind kind, int index) {
  const auto [entry, is_new] = declared_.try_emplace({kind, index});
  if (is_new) entry->second = add(~label_of(kind_label(kind).word));
  return entry->second;
}

TermGraph::Vertex TermGraph::name(const std::string& name) {
  const auto [entry, is_new] = names_.try_emplace(name);
  if (is_new) entry->second = add(label_of("name"));
  return entry->second;
}

void TermGraph::note_order(int category) {
  for (int place = 0; place < puzzle_.categories[category].size(); ++place)
    relabel(item(puzzle_.item_id(category, place)), label_of("place") + place);
}

TermGraph::Vertex TermGraph::draw(const Definition& definition) {
  for (const std::string& parameter : definition.parameters)
    bound_.emplace_back(parameter, add(label_of("parameter") + bound_.size()));
  const Vertex body = draw(definition.body);
  bound_.clear();
  return body;
}

TermGraph::Vertex TermGraph::draw(const Term& term) {
  switch (term.kind) {
    case Term::Kind::item: return item(term.index);
    case Term::Kind::category: return category(term.category);
    case Term::Kind::name: return name(term.text);
    case Term::Kind::number: return add(label_of(to_string(term.number)));
    case Term::Kind::unknown:
    case Term::Kind::group:
    case Term::Kind::set: return declared(term.kind, term.index);
    case Term::Kind::bound: {
      const auto is_it = [&](const auto& variable) { return variable.first == term.text; };
      const auto found = std::find_if(bound_.rbegin(), bound_.rend(), is_it);
      return found == bound_.rend() ? name(term.text) : found->second;
    }
    case Term::Kind::relation: return draw_relation(term);
    case Term::Kind::comparison: return draw_comparison(term);
    default: return draw_compound(term);
  }
}

TermGraph::Vertex TermGraph::draw_compound(const Term& term) {
  using enum Term::Kind;
  const KindLabel& label = kind_label(term.kind);
  const Vertex vertex = add(label_of(label.word) + (term.past ? 1 : 0));
  const std::size_t outer = bound_.size();
  Label place = 0;
  for (const Term& operand : term.operands) {
    const Vertex drawn = draw(operand);
    link(vertex, label.is_symmetric ? 0 : ++place, drawn);
    if (operand.kind == binder) bound_.emplace_back(operand.text, drawn);
  }
  bound_.resize(outer);

  const Label refers = label_of("to");
  if (term.kind == member) link(vertex, refers, declared(member, term.index));
  if (term.kind == defined_value || term.kind == defined_statement)
    link(vertex, refers, declared(defined_value, term.index));
  if (term.is_knowledge()) link(vertex, refers, declared(says, term.index));
  if (term.kind == of) link(vertex, refers, this->category(term.category));
  const bool is_number = term.kind == of && puzzle_.categories[term.category].items[0].number;
  if (is_number || term.kind == idx || term.kind == distance || term.kind == offset)
    in_order(vertex, term.category);
  return vertex;
}

TermGraph::Vertex TermGraph::draw_relation(const Term& term) {
  const std::span<const Term> all = term.operands;
  const RelationRule& rule = rule_of(term.relation);
  const auto by_order = [&](Vertex vertex) {
    return rule.is_about_order() ? in_order(vertex, term.category) : vertex;
  };
  switch (term.relation) {
    case Relation::left_of: return by_order(ordered(label_of("<"), all[0], all[1]));
    case Relation::right_of: return by_order(ordered(label_of("<"), all[1], all[0]));
    case Relation::just_left_of: return by_order(ordered(steps_label(1), all[0], all[1]));
    case Relation::just_right_of: return by_order(ordered(steps_label(1), all[1], all[0]));
    case Relation::pairs: {
      const Vertex vertex = add(label_of(rule.word));
      for (const auto half : {all.first(all.size() / 2), all.last(all.size() / 2)})
        link(vertex, 0, unordered(label_of("list"), half));
      return vertex;
    }
    default: break;
  }
  const auto is_item = [](const Term& operand) { return operand.kind == Term::Kind::item; };
  if (term.relation == Relation::neither && std::ranges::all_of(all, is_item))
    return unordered(label_of(rule_of(Relation::all_different).word), all);
  const bool has_subject = rule.form == RelationRule::Form::ternary || rule.form == RelationRule::Form::list;
  const Vertex vertex = unordered(label_of(rule.word), all.subspan(has_subject ? 1 : 0));
  if (has_subject) link(vertex, 1, draw(all[0]));
  return by_order(vertex);
}

TermGraph::Vertex TermGraph::draw_comparison(const Term& term) {
  const bool is_turned = term.comparison == Comparison::greater || term.comparison == Comparison::at_least;
  const Term& low = term.operands[is_turned ? 1 : 0];
  const Term& high = term.operands[is_turned ? 0 : 1];
  switch (term.comparison) {
    case Comparison::equal:
      if (const std::optional<int> steps = steps_in(low, high))
        return in_order(ordered(steps_label(*steps), high.operands[0].operands[0], low.operands[0]),
                        low.category);
      return unordered(label_of(rule_of(Relation::same).word), term.operands);
    case Comparison::not_equal: return unordered(label_of(rule_of(Relation::not_same).word), term.operands);
    case Comparison::at_most:
    case Comparison::at_least: return ordered(label_of("<="), low, high);
    case Comparison::less:
    case Comparison::greater: break;
  }
  if (low.kind == Term::Kind::of && high.kind == Term::Kind::of && low.category == high.category)
    return in_order(ordered(label_of("<"), low.operands[0], high.operands[0]), low.category);
  return ordered(label_of("<"), low, high);
}

/// For `price of A = price of B + 10`, how many places that is, since the prices themselves are mere names.
std::optional<int> TermGraph::steps_in(const Term& later, const Term& sum) const {
  if (later.kind != Term::Kind::of || sum.kind != Term::Kind::sum || sum.operands.size() != 2) return {};
  const Term& earlier = sum.operands[0];
  const Term& amount = sum.operands[1];
  if (earlier.kind != Term::Kind::of || earlier.category != later.category ||
      amount.kind != Term::Kind::number)
    return {};
  const std::vector<Value>& places = puzzle_.categories[later.category].items;
  const auto found = std::ranges::find(places, *places[0].number + amount.number, &Value::number);
  if (found == places.end()) return {};
  return static_cast<int>(found - places.begin());
}

TermGraph::Vertex TermGraph::in_order(Vertex vertex, int category) {
  note_order(category);
  link(vertex, label_of("by"), this->category(category));
  return vertex;
}

TermGraph::Vertex TermGraph::unordered(Label label, std::span<const Term> operands) {
  const Vertex vertex = add(label);
  for (const Term& operand : operands) link(vertex, 0, draw(operand));
  return vertex;
}

TermGraph::Vertex TermGraph::ordered(Label label, const Term& first, const Term& second) {
  const Vertex vertex = add(label);
  link(vertex, 1, draw(first));
  link(vertex, 2, draw(second));
  return vertex;
}

}  // namespace cluec
