// Lists of facts in few words: "the Brit is not in house 1, 2 or 4".
#include <algorithm>
#include <tuple>

#include "runtime/report/english/words.h"
#include "runtime/report/explanation/step_writer.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

using english::concat;
using english::Style;

std::vector<ItemId> crossed_with(std::span<const Fact> facts, ItemId item) {
  std::vector<ItemId> others;
  for (const Fact& fact : facts) {
    if (!fact.holds && fact.mentions(item)) others.push_back(fact.other_than(item));
  }
  std::ranges::sort(others);
  return others;
}

bool is_bare_number(std::string_view name) {
  return name.find_first_not_of("0123456789.,-") == std::string_view::npos;
}

}  // namespace

StepWriter::StepWriter(const Puzzle& puzzle) : puzzle_(puzzle), writer_(puzzle) {
  std::set<std::string_view> seen;
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    if (!seen.insert(puzzle.item(item).name).second) shared_names_.insert(puzzle.item(item).name);
  }
}

std::string StepWriter::label(ItemId item) {
  return writer_.value(item_term(item));
}

/// Our fallback, "the person whose sport is tennis", is too much for a step, which names several items.
bool StepWriter::goes_by_label(ItemId item) const {
  return !writer_.vocabulary()[puzzle_.category_of(item)].possessed.empty();
}

std::string StepWriter::name(ItemId item) {
  const english::Mention full = mention({&item, 1});
  if (goes_by_label(item)) {
    const std::string& declared = puzzle_.item(item).name;
    const bool is_unclear = is_bare_number(declared) || shared_names_.contains(declared);
    return is_unclear ? concat({category_noun(item), " ", full.label}) : full.label;
  }
  // What is owned stands for its owner where it has a place of its own: "the birds", "the red house".
  const std::string_view pattern = full.words->pattern;
  if (pattern.ends_with(" keeps the {}") || pattern.ends_with(" keeps a {}")) return "the " + full.label;
  const std::size_t owned = pattern.rfind(" of the {}");
  if (owned == std::string::npos || english::contains(pattern, " who ")) return full.noun();
  return english::fill(pattern.substr(pattern.find("the", owned)), full.label);
}

std::string StepWriter::names(std::span<const ItemId> items, std::string_view conjunction) {
  std::vector<std::string> texts;
  for (const ItemId item : items) texts.push_back(name(item));
  return english::listed(texts, conjunction);
}

/// Any of some items of one category.
english::Mention StepWriter::mention(std::span<const ItemId> items) {
  std::vector<std::string> labels;
  for (const ItemId item : items) labels.push_back(label(item));
  return {english::listed(labels, "or"), &writer_.vocabulary()[puzzle_.category_of(items[0])]};
}

/// The item's name and a predicate, whose verb is made to agree with "the birds".
std::string StepWriter::with_verb(ItemId subject, std::string predicate) {
  const std::string noun = name(subject);
  const std::string& declared = puzzle_.item(subject).name;
  const bool is_plural = (noun == declared || noun == "the " + declared) &&
                         english::capitalised(declared) != declared && english::is_plural(declared);
  for (const auto& [one, many] : {std::pair("is", "are"), {"goes", "go"}, {"does", "do"}, {"has", "have"}}) {
    if (is_plural && english::first_word(predicate) == one)
      predicate.replace(0, std::string_view(one).size(), many);
  }
  return concat({noun, " ", predicate});
}

bool StepWriter::is_position(ItemId item) const {
  return writer_.vocabulary()[puzzle_.category_of(item)].style == Style::position;
}

/// That none of several others goes with an item.
std::string StepWriter::none_clause(ItemId item, std::span<const ItemId> others) {
  const std::string predicate = mention({&item, 1}).predicate();
  if (others.size() == 2)
    return concat({"neither ", name(others[0]), " nor ", name(others[1]), " ", predicate});
  return concat({"none of ", names(others, "and"), " ", predicate});
}

/// That an item goes with one of the others, or with none. They are in ascending order.
std::string StepWriter::row_clause(ItemId item, std::span<const ItemId> others, bool holds) {
  const english::Mention subject = mention({&item, 1});
  const bool are_alike = puzzle_.category_of(others.front()) == puzzle_.category_of(others.back());
  const english::Mention object = mention(are_alike ? others : others.first(1));
  if (others.size() == 1 && object.style() < subject.style()) return row_clause(others[0], {&item, 1}, holds);
  const bool has_verb = are_alike && object.style() == Style::description && !goes_by_label(others[0]);
  if (others.size() > 1 && !holds) {
    const bool are_better_subjects =
        are_alike && object.style() < std::min(subject.style(), Style::description);
    if (are_better_subjects || (is_position(item) && !has_verb)) return none_clause(item, others);
  }
  if (are_alike && object.is_place()) {
    if (subject.is_place() || name(item).ends_with(" " + object.words->noun))
      return concat({name(item), holds ? " is " : " is not ", object.noun()});
    return with_verb(item, object.predicate(!holds));
  }
  if (!goes_by_label(item)) {
    if (are_alike && goes_by_label(others[0]) && subject.style() <= Style::title)
      return concat({subject.possessive(object.words->attribute), holds ? " is " : " is not ", object.label});
    if (are_alike && !goes_by_label(others[0]))
      return concat({subject.holder(), " ", object.predicate(!holds)});
    if (holds && std::ranges::none_of(others, [&](ItemId other) { return goes_by_label(other); })) {
      const auto holders = english::texts_of(others, [&](ItemId other) {
        return mention({&other, 1}).holder();
      });
      return concat({subject.holder(), " is ", english::listed(holders, "or")});
    }
  }
  if (others.size() == 1 && goes_by_label(item) != goes_by_label(others[0])) {
    const auto& [row, trait] = goes_by_label(item) ? std::tie(object, subject) : std::tie(subject, object);
    if (trait.words->scale == english::Scale::amount)
      return concat({row.holder(), " ", trait.predicate(!holds)});
  }
  return with_verb(item, (holds ? "goes with " : "does not go with ") + names(others, "or"));
}

std::string StepWriter::fact_clause(const Fact& fact) {
  if (fact.is_cell()) return row_clause(fact.subject, {&fact.object, 1}, fact.holds);
  const ValueList& values = *puzzle_.unknowns[fact.subject].values;
  const int end = fact.object + fact.count;
  if (fact.count == 1 || fact.object == 0 || end == values.size())
    return writer_.clause(fact_term(puzzle_, fact)).text;
  return concat({writer_.unknown(fact.subject), " is not between ", values.at(fact.object).name, " and ",
                 values.at(end - 1).name, " inclusive"});
}

std::string StepWriter::value_clause(int unknown, std::span<const int> values, bool holds) {
  std::vector<std::string> names;
  for (const int value : values)
    names.push_back(english::quoted_if_needed(puzzle_.unknowns[unknown].values->at(value).name));
  return concat({writer_.unknown(unknown), holds ? " is " : " is not ", english::listed(names, "or")});
}

std::string StepWriter::take_cell_clause(std::vector<Fact>& facts) {
  const Fact first = facts[0];
  const bool by_subject =
      crossed_with(facts, first.subject).size() >= crossed_with(facts, first.object).size();
  const ItemId item = by_subject ? first.subject : first.object;
  std::vector<ItemId> others = crossed_with(facts, item);
  // Each category has its own verb, so it shares a list with no other.
  const int category = puzzle_.category_of(first.other_than(item));
  if (!is_position(item))
    std::erase_if(others, [&](ItemId other) { return puzzle_.category_of(other) != category; });
  std::erase_if(facts, [&](const Fact& fact) {
    return !fact.holds && fact.mentions(item) && std::ranges::binary_search(others, fact.other_than(item));
  });
  return row_clause(item, others, false);
}

/// A clause for the first fact and any that can share it. These are taken out.
std::string StepWriter::take_clause(std::vector<Fact>& facts) {
  const Fact first = facts[0];
  if (first.is_cell() && !first.holds) return take_cell_clause(facts);
  if (first.holds || first.count > 1 || puzzle_.unknowns[first.subject].is_flag) {
    facts.erase(facts.begin());
    return fact_clause(first);
  }
  std::vector<int> values;
  std::erase_if(facts, [&](const Fact& fact) {
    const bool is_alike = fact == Fact::value(first.subject, fact.object, false);
    if (is_alike) values.push_back(fact.object);
    return is_alike;
  });
  std::ranges::sort(values);
  return value_clause(first.subject, values, false);
}

/// Clauses for the facts that name their source. These are taken out.
std::vector<std::string> StepWriter::take_credited_clauses(std::vector<Fact>& facts) {
  std::map<int, std::vector<Fact>> by_source;
  std::erase_if(facts, [&](const Fact& fact) {
    const auto source = sources_.find(fact);
    if (source != sources_.end()) by_source[source->second].push_back(fact);
    return source != sources_.end();
  });
  std::vector<std::string> texts;
  for (auto& [source, given] : by_source) {
    while (!given.empty())
      texts.push_back(concat({take_clause(given), " (", statement_name(puzzle_.statements[source]), ")"}));
  }
  return texts;
}

std::string StepWriter::clauses(std::vector<Fact> facts) {
  std::vector<std::string> texts = take_credited_clauses(facts);
  while (!facts.empty()) texts.push_back(take_clause(facts));
  // A clause that ends in a list needs a comma, lest it run into the next.
  const bool has_list = std::ranges::any_of(texts, [](const std::string& text) {
    return english::contains(text, " or ") || english::contains(text, " and ");
  });
  if (!has_list || texts.size() < 2) return english::listed(texts);
  texts.back().insert(0, "and ");
  return joined(texts, ", ");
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

std::vector<std::string> StepWriter::open_choices(std::span<const OpenChoice> choices) {
  std::vector<std::string> sentences;
  std::vector<ItemId> anywhere;
  for (const auto& [variable, values] : choices) {
    if (variable < puzzle_.item_count() && std::ssize(values) == puzzle_.rows()) {
      anywhere.push_back(variable);
    } else {
      sentences.push_back(english::sentence(open_choice(variable, values)));
    }
  }
  if (anywhere.empty()) return sentences;
  const std::string noun = category_noun(puzzle_.item_id(puzzle_.anchor(), 0));
  sentences.push_back(english::sentence(concat({"Any ", noun, " is possible for ", names(anywhere, "and")})));
  return sentences;
}

}  // namespace cluec
