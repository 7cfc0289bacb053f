#include "runtime/report/explanation/fact_writer.h"

#include <algorithm>
#include <utility>

#include "compiler/puzzle_terms.h"
#include "runtime/explain/short_lists.h"

namespace cluec {

using words::Text;

FactWriter::FactWriter(const Puzzle& puzzle, bool is_proof)
    : puzzle_(puzzle),
      book_(words::phrasebook(puzzle.language)),
      prose_(puzzle, prose::Length::brief),
      is_proof_(is_proof),
      sums_(column_sums(puzzle)) {}

Text FactWriter::all_of(std::vector<Fact> facts) {
  std::map<int, std::vector<Fact>> by_source;
  std::erase_if(facts, [&](const Fact& fact) {
    const auto source = credits_.find(fact);
    if (source != credits_.end()) by_source[source->second].push_back(fact);
    return source != credits_.end();
  });
  std::vector<Text> clauses;
  bool has_lists = false;
  const auto take = [&](std::vector<Fact>& from) {
    const std::size_t before = from.size();
    Text clause = take_clause(from);
    has_lists |= before - from.size() > 1;
    return clause;
  };
  for (auto& [source, given] : by_source) {
    const Text clue = statements({&source, 1});
    while (!given.empty())
      clauses.push_back(book_.say("explain.credited", {{"fact", take(given)}, {"clue", clue}}));
  }
  while (!facts.empty()) clauses.push_back(take(facts));
  return joined_clauses(clauses, has_lists);
}

/// A clause that ends in a list needs a comma, lest it run into the next.
Text FactWriter::joined_clauses(std::span<const Text> clauses, bool has_lists) const {
  Text text = clauses.empty() ? Text() : clauses[0];
  for (std::size_t i = 1; i < clauses.size(); ++i) {
    const char* key = i + 1 < clauses.size() ? "explain.clauses.comma"
                      : has_lists            ? "explain.clauses.serial_and"
                                             : "explain.clauses.and";
    text = book_.say(key, {{"a", text}, {"b", clauses[i]}});
  }
  return text;
}

/// A clause for the first fact and any that can share it. These are taken out.
Text FactWriter::take_clause(std::vector<Fact>& facts) {
  const Fact first = facts[0];
  if (first.is_cell()) return take_row_clause(facts);
  if (first.kind == Fact::Kind::used || first.count > 1) {
    facts.erase(facts.begin());
    return first.count > 1 ? stretch_clause(first) : prose_.used_clause(first.subject, first.holds);
  }
  if (first.holds) return take_alike_ticks(facts);
  std::vector<int> values;
  std::erase_if(facts, [&](const Fact& fact) {
    const bool is_alike = fact == Fact{first.kind, false, first.subject, fact.object};
    if (is_alike) values.push_back(fact.object);
    return is_alike;
  });
  std::ranges::sort(values);
  return value_clause(first, values);
}

/// The clause is about whichever item of the first fact has more to be said of it.
Text FactWriter::take_row_clause(std::vector<Fact>& facts) {
  const Fact first = facts[0];
  const auto can_join = [&](ItemId item, const Fact& fact) {
    // Of a position, only what is not there makes a good list.
    return fact.mentions(item) && (item == first.subject || (!first.holds && !fact.holds));
  };
  const auto size_for = [&](ItemId item) {
    return std::ranges::count_if(facts, [&](const Fact& fact) { return can_join(item, fact); });
  };
  const ItemId item = size_for(first.subject) >= size_for(first.object) ? first.subject : first.object;
  std::vector<prose::RowFact> parts;
  std::erase_if(facts, [&](const Fact& fact) {
    if (!can_join(item, fact)) return false;
    const ItemId other = fact.other_than(item);
    auto part = std::ranges::find_if(parts, [&](const prose::RowFact& earlier) {
      const bool is_alike =
          item != first.subject || puzzle_.category_of(earlier.others[0]) == puzzle_.category_of(other);
      return !fact.holds && !earlier.holds && is_alike;
    });
    if (part == parts.end()) part = parts.insert(part, {{}, fact.holds});
    part->others.insert(std::ranges::lower_bound(part->others, other), other);
    return true;
  });
  return parts.size() == 1 ? prose_.row_clause(item, parts[0].others, parts[0].holds)
                           : prose_.row_clauses(item, parts);
}

/// Unknowns that have one number share a clause: "a, b and c are 5".
Text FactWriter::take_alike_ticks(std::vector<Fact>& facts) {
  const Fact first = facts[0];
  const auto is_plain_number = [&](const Fact& fact) {
    if (!fact.is_value() || !fact.holds) return false;
    const Unknown& unknown = puzzle_.unknowns[fact.subject];
    const bool has_phrases =
        !(unknown.family ? puzzle_.families[*unknown.family].phrases : unknown.phrases).empty();
    return !has_phrases && unknown.values->at(fact.object).number;
  };
  std::vector<Text> names;
  std::erase_if(facts, [&](const Fact& fact) {
    const bool is_alike = fact == first || (is_plain_number(first) && is_plain_number(fact) &&
                                            object(fact).plain == object(first).plain);
    if (is_alike) names.push_back(subject(fact));
    return is_alike;
  });
  if (names.size() == 1) return value_clause(first, {&first.object, 1});
  return book_.say("explain.all_are", {{"unknowns", book_.list(names)}, {"value", object(first)}});
}

Text FactWriter::value_clause(const Fact& first, std::span<const int> values) {
  if (first.is_value()) return prose_.value_clause(first.subject, values, first.holds);
  std::vector<Text> amounts;
  for (const int amount : values) amounts.emplace_back(std::to_string(amount));
  return book_.say(
      first.holds ? "explain.carries" : "explain.does_not_carry",
      {{"column", column(source_of_carry(sums_, first.subject))}, {"amount", book_.list(amounts, "or")}});
}

Text FactWriter::stretch_clause(const Fact& fact) {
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
  constexpr std::size_t most_listed = 12;
  const Line line = line_of_variable(puzzle_, choice.variable);
  const std::vector<int>& values = choice.values;
  if (line.category == Line::of_unknown) {
    const ValueList& names = *puzzle_.unknowns[line.subject].values;
    const Text unknown = prose_.unknown(line.subject);
    if (values.empty()) return book_.say("explain.open.several", {{"unknown", unknown}});
    if (puzzle_.unknowns[line.subject].is_flag)
      return book_.say("explain.open.flag", {{"topic", prose_.topic(member_term(puzzle_, line.subject))}});
    if (values.size() <= most_listed) return prose_.value_clause(line.subject, values, true);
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
  for (const OpenChoice& choice : choices) {
    const Variable& variable = puzzle_.variables[choice.variable];
    const bool is_free = std::ssize(choice.values) == variable.value_count;
    if (variable.is_item() && is_free && !puzzle_.may_be_left_out(variable.index)) {
      anywhere.push_back(prose_.name(variable.index));
    } else {
      sentences.push_back(book_.sentence(open_choice(choice)));
    }
  }
  if (anywhere.empty()) return sentences;
  sentences.push_back(book_.sentence(book_.say(
      "explain.open.anywhere", {{"noun", prose_.noun(puzzle_.anchor())}, {"items", book_.list(anywhere)}})));
  return sentences;
}

}  // namespace cluec
