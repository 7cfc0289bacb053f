// Values as noun phrases.
#include <algorithm>

#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;

/// How tightly the parts of a formula bind.
enum Tightness { outermost = 0, in_sum = 1, in_product = 2, in_factor = 3 };

/// One that can stand in "the sum of ... and ..." without a doubt about where it ends.
bool is_simple(const Term& term) {
  return term.is_literal() || term.is_listed() || term.kind == Kind::bound || term.kind == Kind::idx ||
         term.kind == Kind::defined_value;
}

/// One that is written with a sign.
bool is_operation(const Term& term) {
  return term.kind == Kind::sum || term.kind == Kind::product || term.kind == Kind::quotient ||
         term.kind == Kind::minus;
}

bool is_subtraction(const Term& term) {
  return term.kind == Kind::sum && term.operands.size() == 2 && term.operands[1].kind == Kind::minus;
}

bool has_time(const Term& term, const GridWords& grid) {
  if (term.kind == Kind::of) return grid[term.category].measure.kind == Measure::Kind::clock;
  return std::ranges::any_of(term.operands, [&](const Term& operand) { return has_time(operand, grid); });
}

}  // namespace

Text Writer::value(const Term& term) {
  if (is_speaker(term)) return say("pronoun.first");
  switch (term.kind) {
    case Kind::item: return label(term.index);
    case Kind::name: return member_name(term, false);
    case Kind::bound: return variable_of(term) ? variable_of(term)->text : speech_.name(term.text);
    case Kind::number: return term.text.empty() ? to_string(term.number) : term.text;
    case Kind::group:
    case Kind::set: return collection(term);
    case Kind::of: return possessive(mention(term.operands[0]), grid_[term.category].attribute);
    case Kind::idx:
    case Kind::distance:
    case Kind::offset: return place_value(term);
    case Kind::count: return say("value.true_among", {{"list", statement_list(term.operands)}});
    case Kind::count_of:
    case Kind::sum_of:
    case Kind::min_of:
    case Kind::max_of: return count_value(term);
    case Kind::minus:
    case Kind::sum:
    case Kind::total:
    case Kind::product:
    case Kind::quotient:
    case Kind::remainder:
    case Kind::abs:
    case Kind::min:
    case Kind::max: return arithmetic(term);
    default: break;
  }
  const bool is_plain_flag =
      term.kind == Kind::unknown && is_flag(term) && !puzzle_.unknowns[term.index].family;
  if (is_plain_flag) return unknown(term.index);
  if (const std::optional<Phrased> named = is_flag(term) ? std::nullopt : phrased(term))
    return phrased_value(*named);
  return say("topic.whether", {{"clause", speech_.within(clause(term), Clause::Shape::closed)}});
}

std::vector<Text> Writer::values(Terms terms) {
  return texts_of(terms, [&](const Term& term) { return speech_.with_cases(value(term)); });
}

bool Writer::is_person(const Term& term) {
  if (term.kind != Kind::unknown) return false;
  const Unknown& unknown = puzzle_.unknowns[term.index];
  return speech_.look_up("kind", unknown.name) == "person" ||
         (unknown.drawn_from && member_noun(*unknown.drawn_from).has_tag("person"));
}

Text Writer::topic(const Term& term) {
  if (is_flag(term))
    return say("topic.whether", {{"clause", speech_.within(clause(term), Clause::Shape::closed)}});
  Text text = value(term);
  if (is_person(term)) return say("topic.who", {{"what", text}});
  const bool is_symbol = term.kind == Kind::bound ||
                         (term.kind == Kind::unknown && text.plain == puzzle_.unknowns[term.index].name);
  return is_symbol ? say("topic.value", {{"what", text}}) : text;
}

Text Writer::place_value(const Term& term) {
  const CategoryWords& words = grid_[term.category];
  const Mention first = mention(term.operands[0]);
  if (term.kind == Kind::idx) {
    const bool counts_from_one = words.measure.kind == Measure::Kind::plain && words.measure.consecutive &&
                                 words.category->items[0].number == Rational(1);
    if (counts_from_one) return possessive(first, words.attribute);
    conventions_.places.insert(term.category);
    return say("value.by", {{"what", possessive(first, say("noun.place"))}, {"noun", words.noun}});
  }
  const bool is_distance = term.kind == Kind::distance;
  (is_distance ? conventions_.distances : conventions_.offsets) = true;
  Text text = say(is_distance ? "value.distance" : "value.offset",
                  {{"a", holder(first)}, {"b", holder(mention(term.operands[1]))}});
  if (words.is_positions() && words.scale != Scale::age) return text;
  conventions_.orders.insert(term.category);
  return say("value.by", {{"what", text}, {"noun", words.attribute}});
}

/// In words if it is one operation, and otherwise as a formula, where words would have several readings.
Text Writer::arithmetic(const Term& term) {
  const std::vector<Term>& operands = term.operands;
  conventions_.minutes |= has_time(term, grid_);
  if (term.kind == Kind::abs && is_subtraction(operands[0])) {
    const Term& first = operands[0].operands[0];
    const Term& second = operands[0].operands[1].operands[0];
    if (is_simple(first) && is_simple(second))
      return say("value.gap", {{"a", value(first)}, {"b", value(second)}});
  }
  if (const ValueSet* set = set_of(term); set && operands.size() == 2 && !set->values->at(0).number) {
    const Term& steps = is_subtraction(term) ? operands[1].operands[0] : operands[1];
    conventions_.listed_order = true;
    return say("value.step", {{"noun", noun_of(speech_, set->name, set->phrases)},
                              {"n", grouped(steps)},
                              {"after", !is_subtraction(term)},
                              {"what", value(operands[0])}});
  }
  const bool has_number = std::ranges::count(operands, Kind::number, &Term::kind) > 0;
  if (term.kind == Kind::minus || (is_operation(term) && !std::ranges::all_of(operands, is_simple)) ||
      (term.kind == Kind::sum && has_number)) {
    Text text = formula(term, outermost);
    const std::string_view unbracketed =
        std::string_view(text.plain).substr(text.plain.find_first_not_of('('));
    text.keeps_case = speech_.name(words::first_word(unbracketed)).keeps_case;
    return text;
  }
  const auto parts =
      texts_of(operands, [&](const Term& operand) { return speech_.with_cases(grouped(operand)); });
  const auto of_all = [&](std::string_view key) {
    return say(key, {{"n", parts.size()}, {"list", book().list(parts)}});
  };
  const auto chain = [&](std::string_view key) {
    Text text = parts[0];
    for (const Text& part : std::span(parts).subspan(1)) text = say(key, {{"a", text}, {"b", part}});
    return text;
  };
  conventions_.remainders |= term.kind == Kind::remainder;
  switch (term.kind) {
    case Kind::product:
      return has_number && parts.size() == 2 ? chain("value.times") : of_all("value.product");
    case Kind::quotient: return parts.size() == 2 ? chain("value.divided") : Text(formula(term, outermost));
    case Kind::remainder: return chain("value.remainder");
    case Kind::abs: return of_all("value.abs");
    case Kind::min: return of_all("value.min");
    case Kind::max: return of_all("value.max");
    default: return of_all("value.sum");
  }
}

std::string Writer::formula(const Term& term, int context) {
  const std::vector<Term>& operands = term.operands;
  const auto chain = [&](std::string_view sign, int tightness) {
    std::string text = formula(operands[0], tightness);
    for (const Term& operand : Terms(operands).subspan(1)) {
      const bool subtracts = term.kind == Kind::sum && operand.kind == Kind::minus;
      text.append(subtracts ? " − " : sign)
          .append(formula(subtracts ? operand.operands[0] : operand, tightness));
    }
    return context >= tightness ? "(" + text + ")" : text;
  };
  switch (term.kind) {
    case Kind::sum: return chain(" + ", in_sum);
    case Kind::product: return chain(" × ", in_product);
    case Kind::quotient: return chain(" ÷ ", in_product);
    case Kind::minus: return "−" + formula(operands[0], in_factor);
    default: break;
  }
  // A sign must not seem to belong to the last words of a description.
  const bool is_described = std::ranges::any_of(operands, [&](const Term& operand) {
    return operand.kind == Kind::item && mention(operand).style() != Style::name;
  });
  const Text text = value(term);
  return is_simple(term) && !is_described && term.kind != Kind::idx
             ? text.plain
             : say("bracketed", {{"text", text}}).plain;
}

/// A value among words, in brackets unless it is plain where it ends.
Text Writer::grouped(const Term& term) {
  if (is_simple(term)) return value(term);
  Text text = formula(term, in_factor);
  text.keeps_case = is_operation(term);
  return text;
}

}  // namespace cluec::prose
