// Lists of facts in few words: "the Brit is not in house 1, 2 or 4".
#include <algorithm>

#include "runtime/report/english_words.h"
#include "runtime/report/explanation_words.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

using english::concat;

/// The items of one category that the facts cross with `item`.
std::vector<ItemId> crossed_with(const Puzzle& puzzle, std::span<const Fact> facts, ItemId item,
                                 int category) {
  std::vector<ItemId> others;
  for (const Fact& fact : facts) {
    if (fact.holds || !fact.mentions(item)) continue;
    if (puzzle.category_of(fact.other_than(item)) == category) others.push_back(fact.other_than(item));
  }
  std::ranges::sort(others);
  return others;
}

}  // namespace

english::Mention StepWriter::mention(std::span<const ItemId> items, std::string_view conjunction) {
  std::vector<std::string> labels;
  for (const ItemId item : items) labels.push_back(writer_.mention(item_term(item)).label);
  return {english::listed(labels, conjunction), &writer_.vocabulary()[puzzle_.category_of(items[0])]};
}

std::string StepWriter::row_clause(ItemId item, std::span<const ItemId> others, bool holds) {
  const english::Mention subject = writer_.mention(item_term(item));
  const english::Mention object = mention(others, "or");
  const std::string_view is = holds ? " is " : " is not ";
  if (subject.is_place() && object.is_place()) return concat({subject.noun(), is, object.noun()});
  if (!object.words->possessed.empty() && subject.style() <= english::Style::title) {
    return concat({subject.possessive(object.words->possessed), is, object.label});
  }
  return concat({subject.holder(), " ", object.predicate(!holds)});
}

std::string StepWriter::value_clause(int unknown, std::span<const int> values, bool holds) {
  std::vector<std::string> names;
  for (const int value : values)
    names.push_back(english::quoted_if_needed(puzzle_.unknowns[unknown].values->at(value).name));
  return concat({writer_.unknown(unknown), holds ? " is " : " is not ", english::listed(names, "or")});
}

/// A clause for the first fact and any that can share it. These are taken out.
std::string StepWriter::take_clause(std::vector<Fact>& facts) {
  const Fact first = facts[0];
  if (first.is_cell() && !first.holds) {
    const std::vector<ItemId> across =
        crossed_with(puzzle_, facts, first.subject, puzzle_.category_of(first.object));
    const std::vector<ItemId> down =
        crossed_with(puzzle_, facts, first.object, puzzle_.category_of(first.subject));
    const ItemId item = across.size() >= down.size() ? first.subject : first.object;
    const std::vector<ItemId>& others = item == first.subject ? across : down;
    if (others.size() > 1) {
      std::erase_if(facts, [&](const Fact& fact) {
        return !fact.holds && fact.mentions(item) &&
               std::ranges::binary_search(others, fact.other_than(item));
      });
      return row_clause(item, others, false);
    }
  } else if (!first.holds && first.count == 1 && !puzzle_.unknowns[first.subject].is_flag) {
    std::vector<int> values;
    std::erase_if(facts, [&](const Fact& fact) {
      const bool is_alike = fact == Fact::value(first.subject, fact.object, false);
      if (is_alike) values.push_back(fact.object);
      return is_alike;
    });
    std::ranges::sort(values);
    return value_clause(first.subject, values, false);
  }
  facts.erase(facts.begin());
  if (first.count == 1 || first.object == 0 ||
      first.object + first.count == puzzle_.unknowns[first.subject].values->size()) {
    return writer_.clause(fact_term(puzzle_, first)).text;
  }
  const ValueList& values = *puzzle_.unknowns[first.subject].values;
  return concat({writer_.unknown(first.subject), " is not from ", values.at(first.object).name, " to ",
                 values.at(first.object + first.count - 1).name});
}

std::string StepWriter::clauses(std::vector<Fact> facts) {
  std::vector<std::string> texts;
  std::erase_if(facts, [&](const Fact& fact) {
    const auto source = sources_.find(fact);
    if (source == sources_.end()) return false;
    texts.push_back(concat({writer_.clause(fact_term(puzzle_, fact)).text, " (",
                            statement_name(puzzle_.statements[source->second]), ")"}));
    return true;
  });
  while (!facts.empty()) texts.push_back(take_clause(facts));
  // A clause that ends in a list needs a comma, lest it run into the next.
  const bool has_list =
      std::ranges::any_of(texts, [](const std::string& text) { return english::contains(text, " or "); });
  if (!has_list || texts.size() < 2) return english::listed(texts);
  texts.back().insert(0, "and ");
  return english::joined(texts, ", ");
}

std::string StepWriter::open_choice(int variable, std::span<const int> values) {
  constexpr std::size_t most_listed = 12;
  if (variable < puzzle_.item_count()) {
    std::vector<ItemId> rows;
    for (const int row : values) rows.push_back(puzzle_.item_id(puzzle_.anchor(), row));
    return row_clause(variable, rows, true);
  }
  const int unknown = variable - puzzle_.item_count();
  if (values.empty()) return writer_.unknown(unknown) + " has more than one possible value";
  if (values.size() <= most_listed) return value_clause(unknown, values, true);
  const ValueList& names = *puzzle_.unknowns[unknown].values;
  return concat({writer_.unknown(unknown), " has ", std::to_string(values.size()), " possible values, from ",
                 names.at(values.front()).name, " to ", names.at(values.back()).name});
}

}  // namespace cluec
