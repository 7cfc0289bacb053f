// The wording of the relations about order.
#include <algorithm>
#include <cstdlib>

#include "compiler/relation_table.h"
#include "runtime/report/english/words.h"
#include "runtime/report/english/writer.h"

namespace cluec::english {
namespace {

using Shape = Clause::Shape;

struct OrderWords {
  std::string_view verb;
  std::string_view denied_verb;
  std::string_view before;
  std::string_view after;
  std::string_view beside;
  std::string_view at_an_end;
};

OrderWords order_words(Scale scale) {
  if (scale == Scale::row)
    return {"is", "is not", "to the left of", "to the right of", "next to", "at one of the two ends"};
  if (scale == Scale::stack)
    return {"is", "is not", "below", "above", "directly above or below", "at the very top or bottom"};
  return {"comes", "does not come", "before", "after", "directly before or after", "first or last"};
}

/// "is younger than", "has a lower price than"; or nothing where the order is not one of size.
std::string comparative(const CategoryWords& words, bool less, bool negated) {
  if (words.scale == Scale::age)
    return concat({negated ? "is not " : "is ", less ? "younger" : "older", " than"});
  const bool is_size = words.scale == Scale::time || words.scale == Scale::amount;
  if (!is_size || words.style == Style::position || words.measure.kind == Measure::Kind::none) return "";
  const bool of_times = words.scale == Scale::time;
  if (!words.verb.empty() && !negated) {
    return concat(
        {words.verb, of_times ? (less ? " earlier" : " later") : (less ? " less" : " more"), " than"});
  }
  const std::string_view degree =
      of_times ? (less ? "an earlier " : "a later ") : (less ? "a lower " : "a higher ");
  return concat({negated ? "does not have " : "has ", degree, words.noun, " than"});
}

/// What stands between the verb and the first object.
std::string link(Relation relation, const OrderWords& words, bool negated) {
  const std::string_view somewhere = negated ? "anywhere " : "somewhere ";
  switch (relation) {
    case Relation::left_of: return concat({somewhere, words.before});
    case Relation::right_of: return concat({somewhere, words.after});
    case Relation::just_left_of: return concat({"directly ", words.before});
    case Relation::just_right_of: return concat({"directly ", words.after});
    case Relation::between: return concat({somewhere, "between"});
    case Relation::just_between: return "directly between";
    case Relation::at_an_end: return std::string(words.at_an_end);
    default: return std::string(words.beside);
  }
}

}  // namespace

Clause Writer::order(Relation relation, Mentions rows, int category, bool negated) {
  negated = negated != (relation == Relation::not_adjacent);
  conventions_.shared_rows |= negated && !are_exclusive(rows);
  const CategoryWords& scale = vocabulary_[category];
  if (relation == Relation::left_of || relation == Relation::right_of) {
    const std::string than = comparative(scale, relation == Relation::left_of, negated);
    if (!than.empty()) return {concat({rows[0].holder(), " ", than, " ", rows[1].holder()})};
  }

  // A person can be next to a house, and so can a house; but a house is not next to a person.
  const bool of_places = scale.is_spatial() && std::ranges::all_of(rows, &Mention::is_place);
  const auto objects = texts_of(
      rows.subspan(1), [&](const Mention& row) { return scale.is_spatial() ? row.noun() : row.holder(); });
  const OrderWords words = order_words(scale.scale);
  const bool is_between = objects.size() == 2;
  const std::string in_order = by(category);
  const std::string_view both_ways = in_order.empty() ? ", in either order" : ", either way round";
  return {concat({of_places ? rows[0].noun() : rows[0].holder(), " ",
                  negated ? words.denied_verb : words.verb, " ", link(relation, words, negated),
                  objects.empty() ? "" : " ", listed(objects), in_order, is_between ? both_ways : ""}),
          is_between ? Shape::open : Shape::closed};
}

Clause Writer::steps_apart(const Mention& a, const Mention& b, int steps, int category) {
  if (steps == 1) return order(Relation::adjacent, std::vector{a, b}, category, false);
  const CategoryWords& words = vocabulary_[category];
  const std::string both = concat({a.holder(), " and ", b.holder()});
  const bool is_circle = puzzle_.categories[category].layout == Category::Layout::circle;
  const bool is_spatial = words.style == Style::position && words.is_spatial();
  const std::string between = counted(steps - 1, is_spatial ? words.noun : vocabulary_.row_noun());
  return {concat({steps == 2 ? "there is exactly " : "there are exactly ", between, " between ", both,
                  by(category), is_circle ? ", going the shorter way round" : ""}),
          Shape::open};
}

Clause Writer::steps_after(const Mention& later, const Mention& earlier, int steps, int category) {
  if (std::abs(steps) == 1) {
    return order(steps > 0 ? Relation::just_right_of : Relation::just_left_of, std::vector{later, earlier},
                 category, false);
  }
  const CategoryWords& scale = vocabulary_[category];
  const OrderWords words = order_words(scale.scale);
  return {concat({later.holder(), " ", words.verb, " exactly ",
                  counted(std::abs(steps), scale.is_spatial() ? scale.noun : "place"), " ",
                  steps > 0 ? words.after : words.before, " ", earlier.holder(), by(category)})};
}

std::string Writer::by(int category) {
  if (puzzle_.categories[category].layout != Category::Layout::plain &&
      vocabulary_[category].scale != Scale::age)
    return "";
  conventions_.orders[category] = true;
  const std::string& attribute = vocabulary_[category].attribute;
  return attribute == "order" ? " in the order" : " in order of " + attribute;
}

}  // namespace cluec::english
