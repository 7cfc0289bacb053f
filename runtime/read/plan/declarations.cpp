#include "runtime/read/plan/declarations.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "compiler/numerals.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"
#include "runtime/read/layout/sentence_lists.h"
#include "runtime/read/lexis/kinds.h"
#include "runtime/read/lexis/word_lists.h"
#include "runtime/words/phrasebook.h"

namespace cluec::reading {
namespace {

using Layout = Category::Layout;

std::string singular_of(const std::string& noun) {
  return words::phrasebook().rewrite("singular", noun).value_or(noun);
}

/// "Hair colours" gives "hair colour", and so does "Each person has a different hair colour".
std::string name_from(const std::string& heading) {
  const std::vector<Token> tokens = tokens_of(heading);
  const auto is_name_word = [](const Token& token) {
    return is_telling(token) || token.word.starts_with("name");
  };
  if (tokens.size() <= 3 && std::ranges::none_of(tokens, &Token::is_mark) &&
      !has_listed(tokens, "auxiliary") && !has_listed(tokens, "article"))
    return singular_of(fold_case(heading));
  std::size_t end = std::ranges::find(tokens, "(", &Token::word) - tokens.begin();
  while (end > 0 && !is_name_word(tokens[end - 1])) --end;
  if (end == 0) return "";
  const bool has_two = end > 1 && is_telling(tokens[end - 2]);
  return singular_of((has_two ? singular_of(tokens[end - 2].word) + " " : "") + tokens[end - 1].word);
}

std::string unused_name(const std::string& wanted, const std::vector<Column>& columns) {
  const auto is_taken = [&](const std::string& name) {
    return std::ranges::any_of(columns,
                               [&](const Column& column) { return name_key(column.name) == name_key(name); });
  };
  std::string name = wanted;
  for (char letter = 'b'; is_taken(name); name = formatted("{} {}", wanted, letter++)) {
    if (letter > 'z') return formatted("{} no{}", wanted, columns.size());
  }
  return name;
}

/// How the story says that the rows stand.
struct Arrangement {
  std::string_view dimension;
  bool reversed = false;
};

Arrangement arrangement_in(Tokens story) {
  if (has_listed(story, "arranged in circle")) return {"circle"};
  if (has_listed(story, "arranged in reversed row") && !has_listed(story, "arranged from the left"))
    return {"row", true};
  if (has_listed(story, "arranged in reversed stack")) return {"stack", true};
  if (has_listed(story, "arranged in stack")) return {"stack"};
  if (has_listed(story, "arranged in rank")) return {"rank"};
  return {has_listed(story, "arranged in row") || has_listed(story, "arranged from the left") ? "row" : ""};
}

void arrange(Column& column, const Arrangement& arrangement, Tokens story) {
  column.dimensions = {arrangement.dimension};
  column.reversed = arrangement.reversed;
  column.layout = arrangement.dimension == "circle" ? Layout::circle : Layout::positions;
  if (column.layout == Layout::circle && has_listed(story, "circle runs right"))
    column.dimensions.emplace_back("row");
}

void sort_by_number(Column& column) {
  std::vector<Rational>& numbers = column.measure.numbers;
  std::map<Rational, std::string> sorted;
  for (std::size_t i = 0; i < numbers.size(); ++i) sorted[numbers[i]] = column.items[i];
  std::size_t place = 0;
  for (const auto& [number, item] : sorted) {
    numbers[place] = number;
    column.items[place++] = item;
  }
  if (column.measure.kind == Measure::Kind::series) numbers.clear();
}

/// Words that are listed from the shortest to the longest, in a puzzle that counts letters.
void measure_by_letters(Column& column) {
  std::vector<Rational> lengths;
  for (const std::string& item : column.items) {
    lengths.emplace_back(std::ranges::count_if(item, is_ascii_alphanumeric));
    if (lengths.size() > 1 && lengths.back() <= lengths[lengths.size() - 2]) return;
  }
  column.measure = {.kind = Measure::Kind::series, .numbers = lengths};
  column.dimensions = {"length"};
}

/// What the text as a whole says that bears on the lists.
struct Wording {
  std::vector<Token> story;
  std::set<std::string> counted;  // The words that follow a number.

  explicit Wording(const Outline& outline) {
    bool is_story = true;
    for (const Passage& passage : outline.passages) {
      const std::vector<Token> tokens = tokens_of(passage.text);
      is_story &= passage.kind != Passage::Kind::numbered && !passage.under_clues_heading;
      const bool speaks_of_two = has_listed(tokens, "arranged in row") && !passage.holds_list &&
                                 counts_in(tokens).empty() &&
                                 std::ranges::count(tokens, "and", &Token::word) > 0;
      if ((is_story && !speaks_of_two) || passage.label == "1")
        story.insert(story.end(), tokens.begin(), tokens.end());
      for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at - 1].kind == Token::Kind::cardinal) counted.insert(tokens[at].stem);
      }
    }
  }
};

/// For a list that the text gives no name.
std::string name_by_items(const Column& column) {
  if (column.is_ordered()) return column.measures("other") ? "number" : std::string(column.dimensions[0]);
  if (const std::string_view kind = kind_of_most(column.items); !kind.empty()) return std::string(kind);
  const auto is_name = [](const std::string& item) { return item[0] >= 'A' && item[0] <= 'Z'; };
  return std::ranges::all_of(column.items, is_name) ? "name" : "item";
}

Column column_from(const List& list, const Wording& wording, const std::vector<Column>& earlier) {
  Column column{.name = name_from(list.heading), .heading = list.heading, .items = list.items};
  column.measure =
      measure_of(column.items, wording.counted.contains("month") && !wording.counted.contains("day"));
  column.dimensions = dimensions_of(column);
  const bool is_verb = !list.sentence.empty() && is_past_verb(column.name);
  const bool is_taken = !list.sentence.empty() && unused_name(column.name, earlier) != column.name;
  if (column.name.empty() || is_digit(column.name[0]) || is_verb || is_taken)
    column.name = name_by_items(column);
  column.name = unused_name(column.name, earlier);
  sort_by_number(column);
  if (!column.is_ordered() && wording.counted.contains(stem_of("letter"))) measure_by_letters(column);
  return column;
}

/// Reports a list that has an item twice, or too few or too many, and makes it fit so that the draft
/// compiles.
void make_whole(List& list, int rows, const SourcePtr& source, Diagnostics& faults) {
  const std::string name = name_from(list.heading).empty() ? "item" : name_from(list.heading);
  const auto fault = [&](std::string message, std::string help) {
    faults.push_back({Severity::warning, source, list.span, std::move(message), std::move(help)});
  };
  std::set<std::string> seen;
  std::erase_if(list.items, [&](const std::string& item) {
    if (seen.insert(name_key(item)).second) return false;
    fault(formatted("the list \"{}\" has \"{}\" twice", abridged(name), abridged(item)),
          "each item belongs to exactly one row");
    return true;
  });
  const int size = static_cast<int>(list.items.size());
  if (size == rows) return;
  const std::string message = formatted("the list \"{}\" has {} item{}, where the puzzle needs {}",
                                        abridged(name), size, size == 1 ? "" : "s", rows);
  if (size > rows) {
    fault(message, formatted("the draft leaves out those from \"{}\" on; add what the other lists lack",
                             abridged(list.items[rows])));
    list.items.resize(rows);
    return;
  }
  fault(message, formatted("add the missing {} to it; the draft has a stand-in for each",
                           rows - size == 1 ? "item" : "items"));
  for (int missing = 1; std::ssize(list.items) < rows; ++missing)
    list.items.push_back(formatted("unlisted{}{}", singular_of(name).substr(0, name.find(' ')), missing));
}

Column numbered_places(const std::string& name, int rows) {
  Column column{.name = name, .layout = Layout::positions};
  for (int place = 1; place <= rows; ++place) column.items.push_back(std::to_string(place));
  column.measure = measure_of(column.items);
  return column;
}

/// "House" if the story counts as many houses as there are rows.
std::string place_name(Tokens story, std::string_view dimension, int rows) {
  for (const Count& count : counts_in(story)) {
    if (count.number == rows &&
        lexicon().is_cue(dimension == "circle" ? "row" : dimension, stem_of(count.noun)))
      return singular_of(count.noun);
  }
  return dimension == "circle"  ? "seat"
         : dimension == "stack" ? "level"
         : dimension == "rank"  ? "place"
                                : "position";
}

using Votes = std::map<std::string_view, int>;

void add_votes(Votes& votes, const Sentence& sentence, int at, const std::vector<Column>& columns) {
  constexpr int unlikely = 4;
  const Symbol& symbol = sentence.symbols[at];
  if (!symbol.mentions.empty() || symbol.may_be_passed) return;
  const auto is_measured = [&](std::string_view dimension) {
    return std::ranges::any_of(columns, [&](const Column& column) { return column.measures(dimension); });
  };
  if (symbol.keyword && symbol.keyword->contrast >= 0) {
    const std::vector<Sense>& senses = lexicon().contrasts[symbol.keyword->contrast].senses;
    if (std::ranges::any_of(senses, [&](const Sense& sense) {
          return sense.cost < unlikely && is_measured(sense.dimension);
        }))
      return;
    Votes own;
    for (const Sense& sense : senses)
      own[sense.dimension] = std::max(own[sense.dimension], unlikely - sense.cost);
    own.erase("circle");  // Only the story can make one.
    for (const auto& [dimension, count] : own) votes[dimension] += count;
    return;
  }
  const bool has_order = std::ranges::any_of(columns, &Column::is_ordered);
  const bool has_places = std::ranges::any_of(columns, &Column::is_placing) || is_measured("time") ||
                          std::ranges::count(sentence.tokens, "order", &Token::word) > 0;
  const bool is_ordinal = sentence.token(at).kind == Token::Kind::ordinal &&
                          sentence.name(sentence.next_marked(at + 1)) != "superlative";
  const bool needs_places = is_ordinal || symbol.name == "beside" || symbol.name == "an_end" ||
                            symbol.name == "odd" || symbol.name == "parity";
  if (needs_places
          ? has_places
          : has_order || (symbol.name != "between" && symbol.name != "middle" && symbol.name != "apart"))
    return;
  for (const std::string_view dimension : {"row", "rank", "stack"}) ++votes[dimension];
}

std::string declaration_of(const Column& column) {
  std::vector<Value> values;
  values.reserve(column.items.size());
  for (const std::string& item : column.items) values.push_back({item, spelled_number(item)});
  const std::vector<Rational>& numbers = column.measure.numbers;
  const bool are_numerals = std::ranges::all_of(values, is_numeral);
  const bool needs_numbers = !numbers.empty() && !are_numerals && infer_numbers(values) != numbers;
  std::vector<std::string> items;
  items.reserve(column.size());
  for (int i = 0; i < column.size(); ++i) {
    items.push_back((values[i].number ? column.items[i] : name_source(column.items[i])) +
                    (needs_numbers ? " = " + to_string(numbers[i]) : ""));
  }
  const bool is_range = column.size() > 2 && column.items[0] == "1" &&
                        column.items.back() == std::to_string(column.size()) && are_numerals &&
                        column.is_consecutive();
  const std::string_view keyword = column.layout == Layout::circle      ? "circle"
                                   : column.layout == Layout::positions ? "positions"
                                                                        : "category";
  return formatted("{} {}: {}\n", keyword, name_source(column.name),
                   is_range ? "1.." + column.items.back() : joined(items, ", "));
}

}  // namespace

std::vector<Column> columns_from(const Outline& outline, const SourcePtr& source, Diagnostics& faults) {
  const Wording wording(outline);
  const Arrangement arrangement = arrangement_in(wording.story);
  std::vector<Column> columns;
  std::optional<std::size_t> places;
  for (List list : outline.lists) {
    make_whole(list, outline.rows, source, faults);
    const Column& column = columns.emplace_back(column_from(list, wording, columns));
    const bool is_one_to_n = column.items[0] == "1" && column.is_consecutive() && !list.sentence.empty();
    const bool is_told_in_order = !list.sentence.empty() &&
                                  list.sentence.find(", they are ") != std::string::npos &&
                                  !arrangement_in(tokens_of(list.sentence)).dimension.empty();
    if (!places && (column.is_placing() || is_told_in_order || (is_one_to_n && column.measures("other"))))
      places = columns.size() - 1;
  }
  if (!places && !arrangement.dimension.empty() && !columns.empty()) {
    columns.insert(
        columns.begin(),
        numbered_places(unused_name(place_name(wording.story, arrangement.dimension, outline.rows), columns),
                        outline.rows));
    places = 0;
  }
  if (places) {
    Column& column = columns[*places];
    if (column.name == "person" || column.name == "number")
      column.name =
          unused_name(place_name(wording.story, arrangement.dimension.empty() ? "row" : arrangement.dimension,
                                 outline.rows),
                      columns);
    arrange(column,
            !arrangement.dimension.empty() ? arrangement
                                           : Arrangement{column.is_placing() ? column.dimensions[0] : "row"},
            wording.story);
  }
  return columns;
}

std::optional<Column> missing_order(const std::vector<const Sentence*>& clues, const Outline& outline,
                                    const Cast& cast) {
  if (std::ranges::count(cast.columns(), Layout::plain, &Column::layout) < std::ssize(cast.columns()))
    return std::nullopt;
  Votes votes;
  for (const Sentence* clue : clues) {
    for (int at = 0; at < clue->size(); ++at) add_votes(votes, *clue, at, cast.columns());
  }
  if (votes.empty()) return std::nullopt;
  std::vector<Token> text;
  for (const Passage& passage : outline.passages) {
    for (Token& token : tokens_of(passage.text)) text.push_back(std::move(token));
  }
  std::string_view best = likeliest_placing(text, "row");
  for (const std::string_view rival : {"row", "rank", "stack", "other"})
    best = votes[rival] > votes[best] ? rival : best;
  for (const auto& [rival, count] : votes) best = count > votes.at(best) ? rival : best;

  Column column = numbered_places("", outline.rows);
  column.dimensions = {best};
  column.name = unused_name(column.is_placing() ? place_name(text, best, outline.rows)
                            : best == "other"   ? "rank"
                                                : formatted("{} rank", best),
                            cast.columns());
  // The ranks of ages are no ages, so "2 years older" cannot be read.
  if (!column.is_placing()) column.measure = {};
  return column;
}

std::string declarations_of(const std::vector<Column>& columns) {
  std::string text;
  for (const Column& column : columns) {
    if (column.layout != Layout::plain && !column.is_placing())
      text += "# The ranks rise from the least to the greatest.\n";
    text += declaration_of(column);
  }
  return text;
}

}  // namespace cluec::reading
