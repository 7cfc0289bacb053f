// What steps call the clues and columns that they read.
#include <algorithm>

#include "runtime/report/explanation/fact_writer.h"

namespace cluec {

using words::Text;

/// Who makes a claim, if they make no other.
const Term* FactWriter::sole_speaker(int statement) const {
  const auto speaker_of = [](const Statement& made) {
    return made.term && made.term->kind == Term::Kind::claim ? made.term->operands.data() : nullptr;
  };
  const Term* speaker = speaker_of(puzzle_.statements[statement]);
  const auto is_theirs = [&](const Statement& made) {
    const Term* other = speaker_of(made);
    return other != nullptr && other->index == speaker->index && other->text == speaker->text;
  };
  const bool is_named = speaker != nullptr && speaker->is_literal();
  return is_named && std::ranges::count_if(puzzle_.statements, is_theirs) == 1 ? speaker : nullptr;
}

Text FactWriter::statements(std::span<const int> statements) {
  if (const Term* speaker = statements.size() == 1 ? sole_speaker(statements[0]) : nullptr) {
    const Text name =
        speaker->kind == Term::Kind::item ? prose_.name(speaker->index) : prose_.value(*speaker);
    return book_.say("explain.name.claim", {{"speaker", name}});
  }
  std::vector<int> in_order(statements.begin(), statements.end());
  std::ranges::sort(in_order);
  std::vector<Text> labels;
  std::vector<Text> lines;
  std::vector<Text> assumptions;
  for (const int index : in_order) {
    const Statement& statement = puzzle_.statements[index];
    if (statement.assumed) {
      assumptions.emplace_back("`" + statement.text + "`");
    } else if (statement.label.empty()) {
      lines.emplace_back(std::to_string(statement.line));
    } else {
      labels.emplace_back(statement.label);
    }
  }
  std::vector<Text> names;
  const auto add = [&](std::string_view key, const std::vector<Text>& entries) {
    if (!entries.empty())
      names.push_back(book_.say(key, {{"n", entries.size()}, {"list", book_.list(entries)}}));
  };
  add("explain.name.clues", labels);
  add("explain.name.lines", lines);
  add(is_proof_ ? "explain.name.supposition" : "explain.name.assumptions", assumptions);
  return book_.list(names);
}

Text FactWriter::column(ColumnPlace place) {
  Text name = book_.say("explain.name.column", {{"n", place.column + 1}});
  if (sums_.size() == 1) return name;
  return book_.say("explain.name.column_of",
                   {{"column", name}, {"clue", statements({&sums_[place.sum].statement, 1})}});
}

Text FactWriter::column_reading(ColumnPlace place) {
  const auto sum_of = [&](const Digits& digits) {
    Text sum;
    const auto add = [&](const Text& addend) {
      sum = sum.empty() ? addend : book_.say("explain.plus", {{"a", sum}, {"b", addend}});
    };
    for (const int unknown : digits.unknowns) add(prose_.unknown(unknown));
    if (digits.constant != 0 || sum.empty()) add(std::to_string(digits.constant));
    return sum;
  };
  const std::vector<Column>& columns = sums_[place.sum].columns;
  const Column& own = columns[place.column];
  const bool is_bare = own.above.unknowns.empty() && own.above.constant == 0;
  const Text addends = book_.say("explain.addends", {{"above", sum_of(own.above)},
                                                     {"carry", place.column == 0 ? "none"
                                                               : is_bare         ? "alone"
                                                                                 : "too"}});
  return book_.say(place.column + 1 == std::ssize(columns) ? "explain.last_column" : "explain.column",
                   {{"column", column(place)}, {"addends", addends}, {"below", sum_of(own.below)}});
}

}  // namespace cluec
