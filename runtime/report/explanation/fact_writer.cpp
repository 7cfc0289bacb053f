#include "runtime/report/explanation/fact_writer.h"

#include <algorithm>
#include <utility>

#include "compiler/puzzle_terms.h"
#include "runtime/explain/short_lists.h"

namespace cluec {
namespace {

constexpr int most_values_named = 12;

}  // namespace

using words::Text;

FactWriter::FactWriter(const Puzzle& puzzle, bool is_proof)
    : puzzle_(puzzle),
      book_(words::phrasebook(puzzle.language)),
      prose_(puzzle, prose::Length::brief),
      is_proof_(is_proof),
      sums_(column_sums(puzzle)) {}

ClauseList FactWriter::clauses(std::vector<Fact> facts) {
  const std::vector<Fact> all = facts;
  std::map<int, std::vector<Fact>> by_source;
  std::erase_if(facts, [&](const Fact& fact) {
    const auto source = credits_.find(fact);
    if (source != credits_.end()) by_source[source->second].push_back(fact);
    return source != credits_.end();
  });
  ClauseList list(prose_.speech());
  const auto add_all = [&](std::vector<Fact>& from, const Text& source) {
    while (!from.empty()) {
      const std::size_t before = from.size();
      const bool is_of_grid = from[0].is_cell();
      const bool is_stretch = from[0].count > 1;
      prose::Clause clause = is_of_grid ? take_row_clause(from) : take_clause(from, all);
      list.add({std::move(clause), source, is_stretch || before - from.size() > 1, !is_of_grid});
    }
  };
  for (auto& [source, given] : by_source) add_all(given, statements({&source, 1}));
  add_all(facts, {});
  return list;
}

/// A clause for the first fact, which is no cell, and any that can share it. These are taken out.
prose::Clause FactWriter::take_clause(std::vector<Fact>& facts, std::span<const Fact> all) {
  const Fact first = facts[0];
  const int size = first.is_value() ? puzzle_.unknowns[first.subject].values->size() : 0;
  const auto is_kin = [&](const Fact& fact) {
    return fact.kind == first.kind && fact.subject == first.subject && !fact.holds &&
           (fact.count == 1 || size <= most_values_named);
  };
  const bool is_bound = first.object == 0 || first.object + first.count == size;
  const bool is_lone_stretch = first.count > 1 && is_bound && std::ranges::count_if(facts, is_kin) <= 1;
  if (first.kind == Fact::Kind::used || !is_kin(first) || is_lone_stretch) {
    facts.erase(facts.begin());
    if (first.kind == Fact::Kind::used) return prose_.used_clause(first.subject, first.holds);
    return first.count > 1 ? stretch_clause(first) : value_clause(first, {&first.object, 1});
  }
  const bool has_all_kin = std::ranges::count_if(facts, is_kin) == std::ranges::count_if(all, is_kin);
  std::vector<int> crossed;
  std::erase_if(facts, [&](const Fact& fact) {
    for (int i = 0; is_kin(fact) && i < fact.count; ++i) crossed.push_back(fact.object + i);
    return is_kin(fact);
  });
  sort_and_drop_repeats(crossed);
  // Where most values are out, it is shorter to say which are left.
  const std::ptrdiff_t left_count = size - std::ssize(crossed);
  if (!has_all_kin || left_count < 2 || left_count >= std::ssize(crossed))
    return value_clause(first, crossed);
  std::vector<int> left;
  for (int value = 0; value < size; ++value) {
    if (!std::ranges::binary_search(crossed, value)) left.push_back(value);
  }
  return value_clause(first.negated(), left);
}

/// The same for a cell. The clause is about whichever of its items has more to be said of it.
prose::Clause FactWriter::take_row_clause(std::vector<Fact>& facts) {
  const Fact first = facts[0];
  const auto can_join = [&](ItemId item, const Fact& fact) {
    if (first.holds || fact.holds || !fact.mentions(item)) return fact == first;
    return puzzle_.category_of(fact.other_than(item)) == puzzle_.category_of(first.other_than(item));
  };
  const auto size_for = [&](ItemId item) {
    return std::ranges::count_if(facts, [&](const Fact& fact) { return can_join(item, fact); });
  };
  const ItemId item = size_for(first.subject) >= size_for(first.object) ? first.subject : first.object;
  std::vector<ItemId> others;
  std::erase_if(facts, [&](const Fact& fact) {
    if (can_join(item, fact)) others.push_back(fact.other_than(item));
    return can_join(item, fact);
  });
  sort_and_drop_repeats(others);
  return prose_.row_clause(item, others, first.holds);
}

prose::Clause FactWriter::value_clause(const Fact& first, std::span<const int> values) {
  if (first.is_value()) return prose_.value_clause(first.subject, values, first.holds);
  std::vector<Text> amounts;
  for (const int amount : values) amounts.emplace_back(std::to_string(amount));
  return book_.say(
      first.holds ? "explain.carries" : "explain.does_not_carry",
      {{"column", column(source_of_carry(sums_, first.subject))}, {"amount", book_.list(amounts, "or")}});
}

prose::Clause FactWriter::stretch_clause(const Fact& fact) {
  const ValueList& values = *puzzle_.unknowns[fact.subject].values;
  const int end = fact.object + fact.count;
  if (fact.object == 0 || end == values.size()) return prose_.clause(fact_term(puzzle_, fact));
  return book_.say(
      "explain.not_within",
      {{"unknown", subject(fact)}, {"low", values.at(fact.object).name}, {"high", values.at(end - 1).name}});
}

Text FactWriter::one_of(std::span<const Fact> ticks) {
  const Fact& first = ticks[0];
  if (first.kind == Fact::Kind::used) return prose_.used_clause(first.subject, first.holds);
  if (ticks.size() == 1) return all_of({oriented(puzzle_, first)});
  std::vector<int> objects;
  for (const Fact& tick : ticks) objects.push_back(tick.object);
  sort_and_drop_repeats(objects);
  return first.is_cell() ? prose_.row_clause(first.subject, objects, true) : value_clause(first, objects);
}

Text FactWriter::subject(const Fact& fact) {
  if (fact.kind == Fact::Kind::carry)
    return book_.say("explain.carry", {{"column", column(source_of_carry(sums_, fact.subject))}});
  return fact.is_value() ? prose_.unknown(fact.subject) : prose_.name(fact.subject);
}

Text FactWriter::object(const Fact& fact) {
  if (fact.is_cell()) return prose_.name(fact.object);
  return fact.is_value() ? puzzle_.unknowns[fact.subject].values->at(fact.object).name
                         : std::to_string(fact.object);
}

Text FactWriter::open_choice(const OpenChoice& choice) {
  const Line line = line_of_variable(puzzle_, choice.variable);
  const std::vector<int>& values = choice.values;
  if (line.category == Line::of_unknown) {
    const ValueList& names = *puzzle_.unknowns[line.subject].values;
    const Text unknown = prose_.unknown(line.subject);
    if (puzzle_.unknowns[line.subject].is_flag)
      return book_.say("explain.open.flag", {{"topic", prose_.topic(member_term(puzzle_, line.subject))}});
    if (std::ssize(values) <= most_values_named) return prose_.value_clause(line.subject, values, true);
    return book_.say("explain.open.many", {{"unknown", unknown},
                                           {"n", values.size()},
                                           {"low", names.at(values.front()).name},
                                           {"high", names.at(values.back()).name}});
  }
  std::vector<Fact> ticks;
  for (const int row : values) {
    if (row != puzzle_.left_out()) ticks.push_back(line.fact(puzzle_, row, true));
  }
  if (ticks.size() == values.size()) return one_of(ticks);
  return book_.say("explain.open.or_left_out", {{"fact", one_of(ticks)}});
}

std::vector<std::string> FactWriter::open_choices(std::span<const OpenChoice> choices) {
  std::vector<std::string> sentences;
  std::vector<Text> anywhere;
  std::vector<Text> any_value;
  std::vector<Text> several_values;
  for (const OpenChoice& choice : choices) {
    const Variable& variable = puzzle_.variables[choice.variable];
    const bool is_free = std::ssize(choice.values) == variable.value_count;
    if (variable.is_item() && is_free && !puzzle_.may_be_left_out(variable.index)) {
      anywhere.push_back(prose_.name(variable.index));
    } else if (!variable.is_item() && (is_free || choice.values.empty()) &&
               !puzzle_.unknowns[variable.index].is_flag) {
      (is_free ? any_value : several_values).push_back(prose_.unknown(variable.index));
    } else {
      sentences.push_back(book_.sentence(open_choice(choice)));
    }
  }
  const auto add = [&](std::string_view key, const std::vector<Text>& names, const Text& noun) {
    if (!names.empty())
      sentences.push_back(book_.sentence(book_.say(key, {{"noun", noun}, {"names", book_.list(names)}})));
  };
  if (!anywhere.empty()) add("explain.open.anywhere", anywhere, prose_.noun(puzzle_.anchor()));
  add("explain.open.any_value", any_value, {});
  add("explain.open.several", several_values, {});
  return sentences;
}

}  // namespace cluec
