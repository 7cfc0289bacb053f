// Rows and values as noun phrases.
#include <algorithm>

#include "runtime/report/english/words.h"
#include "runtime/report/english/writer.h"

namespace cluec::english {
namespace {

using Kind = Term::Kind;

/// How tightly the parts of a formula bind.
enum Binding { alone, in_sum, in_product, in_factor };

bool is_arithmetic(const Term& term) {
  return term.kind >= Kind::minus && term.kind <= Kind::max;
}

/// One that can stand in "the sum of ... and ..." without a doubt about where it ends.
bool is_simple(const Term& term) {
  return term.kind <= Kind::idx;
}

bool is_subtraction(const Term& term) {
  return term.kind == Kind::sum && term.operands.size() == 2 && term.operands[1].kind == Kind::minus;
}

bool has_time(const Term& term, const Vocabulary& vocabulary) {
  if (term.kind == Kind::of) return vocabulary[term.category].measure.kind == Measure::Kind::clock;
  return std::ranges::any_of(term.operands,
                             [&](const Term& operand) { return has_time(operand, vocabulary); });
}

}  // namespace

std::string Mention::noun() const {
  return words ? fill(words->pattern, label) : label;
}

std::string Mention::holder() const {
  return words ? fill(words->holder, label) : label;
}

std::string Mention::predicate(bool negated) const {
  if (!words) return concat({negated ? "is not " : "is ", label});
  return fill(negated ? words->denial : words->predicate, label);
}

std::string Mention::possessive(std::string_view attribute) const {
  if (style() <= Style::title) return concat({noun(), "'s ", attribute});
  return concat({"the ", attribute, " of ", holder()});
}

Mention Writer::mention(const Term& term) {
  if (term.kind == Kind::of) return mention(term.operands[0]);
  if (term.kind == Kind::item) return {value(term), &vocabulary_[puzzle_.category_of(term.index)]};
  if (term.prefixed) return {term.text, &vocabulary_[term.category], true};
  const Term* range = term.kind == Kind::bound ? range_of(term) : nullptr;
  if (range && range->kind == Kind::category) return {term.text, &vocabulary_[range->category], true};
  if (range && range->kind == Kind::range) {
    // The numbers stand for the items that have them: "Ann is in seat n".
    for (ItemId item = 0; item < puzzle_.item_count(); ++item) {
      if (puzzle_.item(item).number == range->operands[0].number)
        return {term.text, &vocabulary_[puzzle_.category_of(item)], true};
    }
  }
  return {value(term)};
}

const Term* Writer::range_of(const Term& variable) const {
  const auto innermost =
      std::find_if(quantifiers_.rbegin(), quantifiers_.rend(),
                   [&](const Term* quantifier) { return quantifier->text == variable.text; });
  return innermost == quantifiers_.rend() ? nullptr : (*innermost)->operands.data();
}

std::string Writer::unknown(int index) const {
  const Unknown& declared = puzzle_.unknowns[index];
  if (declared.is_flag) return concat({"“", declared.name, "”"});
  const bool is_common_noun =
      declared.name.size() > 2 && first_word(declared.name) != "the" &&
      declared.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz -") == std::string::npos;
  return concat({is_common_noun ? "the " : "", quoted_if_needed(declared.name)});
}

std::string Writer::value(const Term& term) {
  switch (term.kind) {
    case Kind::item: return quoted_if_needed(puzzle_.item(term.index).name);
    case Kind::unknown: return unknown(term.index);
    case Kind::name:
    case Kind::bound: return quoted_if_needed(term.text);
    case Kind::number: return term.text.empty() ? to_string(term.number) : term.text;
    case Kind::group: return group(term.index);
    case Kind::of: return mention(term).possessive(vocabulary_[term.category].attribute);
    case Kind::idx:
    case Kind::distance:
    case Kind::offset: return place_value(term);
    case Kind::count:
      return concat({"the number of true statements among (", statement_list(clauses(term.operands)), ")"});
    case Kind::count_of:
      return concat({"the number of ", domain(term, true), " for which (", body(term).text, ")"});
    default: break;
  }
  return is_arithmetic(term) ? arithmetic(term) : "whether " + clause(term).within(Clause::Shape::closed);
}

std::vector<std::string> Writer::values(Terms terms) {
  return texts_of(terms, [&](const Term& term) { return value(term); });
}

std::string Writer::fact(const Term& term) {
  if (term.kind == Kind::unknown && puzzle_.unknowns[term.index].is_flag)
    return "whether " + clause(term).text;
  const std::string text = value(term);
  const bool is_symbol =
      (term.kind == Kind::unknown || term.kind == Kind::bound) && !text.starts_with("the ");
  return is_symbol ? "the value of " + text : text;
}

std::string Writer::place_value(const Term& term) {
  const CategoryWords& words = vocabulary_[term.category];
  const Mention first = mention(term.operands[0]);
  if (term.kind == Kind::idx) {
    const bool counts_from_one = words.measure.kind == Measure::Kind::plain && words.measure.consecutive &&
                                 puzzle_.categories[term.category].items[0].number == Rational(1);
    if (counts_from_one) return first.possessive(words.attribute);
    conventions_.places[term.category] = true;
    return concat({first.possessive("place"), " in order of ", words.noun});
  }
  const std::string second = mention(term.operands[1]).holder();
  const bool is_distance = term.kind == Kind::distance;
  (is_distance ? conventions_.distances : conventions_.offsets) = true;
  return concat({is_distance ? "the distance from " : "the number of steps forward from ", first.holder(),
                 " to ", second, by(term.category)});
}

/// In words if it is one operation, and otherwise as a formula, where words would have several readings.
std::string Writer::arithmetic(const Term& term) {
  const std::vector<Term>& operands = term.operands;
  conventions_.minutes |= has_time(term, vocabulary_);
  if (term.kind == Kind::abs && is_subtraction(operands[0])) {
    const Term& first = operands[0].operands[0];
    const Term& second = operands[0].operands[1].operands[0];
    if (is_simple(first) && is_simple(second))
      return concat({"the gap between ", value(first), " and ", value(second)});
  }
  const bool is_pair = operands.size() == 2;
  const bool is_one_step = std::ranges::all_of(operands, is_simple);
  const bool has_number = std::ranges::count(operands, Kind::number, &Term::kind) > 0;
  if (term.kind == Kind::minus || (term.kind <= Kind::quotient && !is_one_step) ||
      (term.kind == Kind::sum && has_number)) {
    return formula(term, alone);
  }
  const auto parts = texts_of(operands, [&](const Term& operand) { return grouped(operand); });
  switch (term.kind) {
    case Kind::sum: return "the sum of " + listed(parts);
    case Kind::product: return has_number ? joined(parts, " times ") : "the product of " + listed(parts);
    case Kind::quotient: return joined(parts, " divided by ");
    case Kind::remainder:
      conventions_.remainders = true;
      return concat({"the remainder when ", parts[0], " is divided by ",
                     joined(std::span(parts).subspan(1), ", and that remainder by ")});
    case Kind::abs: return "the absolute value of " + parts[0];
    case Kind::min: return (is_pair ? "the smaller of " : "the smallest of ") + listed(parts);
    default: return (is_pair ? "the larger of " : "the largest of ") + listed(parts);
  }
}

std::string Writer::formula(const Term& term, int context) {
  const std::vector<Term>& operands = term.operands;
  const auto chain = [&](std::string_view sign, int binding) {
    std::string text = formula(operands[0], binding);
    for (const Term& operand : Terms(operands).subspan(1)) {
      const bool subtracts = term.kind == Kind::sum && operand.kind == Kind::minus;
      text += concat({subtracts ? " − " : sign, formula(subtracts ? operand.operands[0] : operand, binding)});
    }
    return context >= binding ? concat({"(", text, ")"}) : text;
  };
  switch (term.kind) {
    case Kind::sum: return chain(" + ", in_sum);
    case Kind::product: return chain(" × ", in_product);
    case Kind::quotient: return chain(" ÷ ", in_product);
    case Kind::minus: return "−" + formula(operands[0], in_factor);
    default: break;
  }
  // A sign must not seem to belong to the last words of a description.
  const std::string text = value(term);
  return is_simple(term) && !contains(text, " of ") ? text : concat({"(", text, ")"});
}

/// A value among words, in brackets unless it is plain where it ends.
std::string Writer::grouped(const Term& term) {
  return is_simple(term) ? value(term) : formula(term, in_factor);
}

}  // namespace cluec::english
