#include "runtime/report/prose/setup.h"

#include <algorithm>

namespace cluec::prose {
namespace {

using Paragraphs = std::vector<std::string>;

/// "May (5)" where the name does not show the number.
Text value_text(const Speech& speech, const Value& value) {
  Text name = speech.name(value.name);
  if (shows_number(value)) return name;
  return speech.say("setup.with_number", {{"name", name}, {"n", to_string(value.number.value_or(0))}});
}

Text item_list(const Speech& speech, const Category& category) {
  return speech.book().list(
      texts_of(category.items, [&](const Value& item) { return value_text(speech, item); }));
}

Text layout_sentences(const Writer& writer, const CategoryWords& words) {
  const Speech& speech = writer.speech();
  const std::vector<Value>& items = words.category->items;
  const bool is_numbered =
      words.measure.kind == Measure::Kind::plain && words.measure.consecutive && items.size() > 2;
  const std::string_view shape =
      words.is_circle() ? "circle" : scale_name(words.is_spatial() ? words.scale : Scale::sequence);
  const Text labels =
      is_numbered ? speech.say("setup.numbered", {{"first", items.front().name}, {"last", items.back().name}})
                  : speech.say("setup.labelled", {{"list", item_list(speech, *words.category)}});
  return speech.say("setup." + std::string(shape), {{"n", items.size()},
                                                    {"noun", words.noun},
                                                    {"row", writer.row_noun()},
                                                    {"at", writer.grid().preposition(words)},
                                                    {"labels", labels}});
}

void add_grid(const Writer& writer, bool with_lists, Paragraphs& paragraphs) {
  const Puzzle& puzzle = writer.puzzle();
  const Speech& speech = writer.speech();
  std::vector<Text> opening{speech.say("setup.rows", {{"n", puzzle.rows()}, {"row", writer.row_noun()}})};
  std::vector<Text> attributes;
  Paragraphs lists;
  for (int c = 0; c < puzzle.category_count(); ++c) {
    const CategoryWords& words = writer.grid()[c];
    const Category& category = *words.category;
    if (words.is_positions()) {
      opening[0] = layout_sentences(writer, words);
      continue;
    }
    if (!writer.grid().names_rows(c))
      attributes.push_back(speech.book().inflect(words.attribute, "countable"));
    const int spare = category.size() - puzzle.rows();
    const bool is_relied_on =
        writer.conventions().orders.contains(c) || writer.conventions().places.contains(c);
    if (!with_lists && !is_relied_on && spare == 0 && std::ranges::all_of(category.items, shows_number))
      continue;
    const Text heading =
        phrase_text(category.phrases, "noun").empty() ? words.noun : speech.noun(category.name);
    lists.push_back(
        speech.say("setup.list", {{"noun", heading}, {"list", item_list(speech, category)}, {"spare", spare}})
            .plain);
  }
  if (!attributes.empty() && puzzle.rows() > 1)
    opening.push_back(speech.say(
        "setup.different", {{"row", writer.row_noun()}, {"nouns", speech.book().list(attributes, "or")}}));
  paragraphs.push_back(speech.book().list(opening, "sentences").plain);
  paragraphs.insert(paragraphs.end(), lists.begin(), lists.end());
}

std::vector<Text> value_texts(const Writer& writer, const ValueList& values) {
  const Speech& speech = writer.speech();
  std::vector<Text> texts;
  for (const ValueList::Run& run : values.runs()) {
    if (run.single || run.count <= 2) {
      for (int i = 0; i < run.count; ++i) {
        const Value value = values.at(run.start + i);
        texts.push_back(value.number ? value_text(speech, value) : writer.listed_name(value.name));
      }
      continue;
    }
    texts.push_back(speech.say("setup.range", {{"first", values.at(run.start).name},
                                               {"last", values.at(run.start + run.count - 1).name},
                                               {"step", run.step}}));
  }
  return texts;
}

void add_sets(Writer& writer, Paragraphs& paragraphs) {
  const Speech& speech = writer.speech();
  for (const ValueSet& set : writer.puzzle().sets) {
    const ValueList& values = *set.values;
    const std::vector<Text> texts = value_texts(writer, values);
    const Text noun = noun_of(speech, set.name, set.phrases);
    std::vector<Text> sentences{
        std::ssize(texts) == values.size()
            ? speech.say("setup.set",
                         {{"n", values.size()}, {"noun", noun}, {"list", speech.book().list(texts)}})
            : speech.say("setup.set_of_numbers",
                         {{"noun", noun}, {"choices", speech.book().list(texts, "or")}})};
    if (set.is_cycle)
      sentences.push_back(speech.say(
          "setup.cycle", {{"first", values.at(0).name}, {"last", values.at(values.size() - 1).name}}));
    paragraphs.push_back(speech.book().list(sentences, "sentences").plain);
  }
}

void add_unknowns(Writer& writer, Paragraphs& paragraphs) {
  const Puzzle& puzzle = writer.puzzle();
  const Speech& speech = writer.speech();
  std::vector<bool> is_told(puzzle.unknowns.size());
  for (const CandidateTable& table : puzzle.candidate_tables) {
    for (const int unknown : table.unknowns) is_told[unknown] = true;
  }
  const int count = static_cast<int>(puzzle.unknowns.size());
  for (int next = 0; next < count;) {
    const Unknown& first = puzzle.unknowns[next];
    if (is_told[next] || first.family) {
      ++next;
      continue;
    }
    const auto is_alike = [&](const Unknown& other) {
      return !other.family && (other.values == first.values || (other.is_flag && first.is_flag));
    };
    std::vector<Text> names;
    for (; next < count && is_alike(puzzle.unknowns[next]); ++next) names.push_back(writer.unknown(next));
    const Text choices = first.is_flag ? speech.say("setup.true_or_false")
                                       : choices_of(writer, *first.values, first.drawn_from);
    const char* key = names.size() == 1 ? "setup.unknown" : first.is_flag ? "setup.flags" : "setup.unknowns";
    paragraphs.push_back(speech.say(key, {{"names", speech.book().list(names)}, {"choices", choices}}).plain);
  }
}

Text candidate_list(const Writer& writer, const CandidateTable& table) {
  const Puzzle& puzzle = writer.puzzle();
  if (puzzle.formulas[table.formula].op != Op::member) return {};
  const TupleSet& tuples = puzzle.formulas.tuples(table.formula);
  std::vector<Text> rows;
  for (std::size_t row = 0; row < tuples.size(); ++row) {
    std::vector<Text> cells;
    for (std::size_t column = 0; column < tuples.width(); ++column) {
      const ValueList& values = *puzzle.unknowns[table.unknowns[column]].values;
      cells.push_back(value_text(writer.speech(), values.at(static_cast<int>(tuples[row][column]))));
    }
    rows.push_back(writer.book().list(cells, "comma"));
  }
  return writer.book().list(rows, "semicolon");
}

void add_candidates(Writer& writer, bool with_lists, Paragraphs& paragraphs) {
  for (const CandidateTable& table : writer.puzzle().candidate_tables) {
    const auto names = texts_of(table.unknowns, [&](int unknown) { return writer.unknown(unknown); });
    paragraphs.push_back(writer.speech()
                             .say(with_lists ? "setup.candidates" : "setup.candidates_shown",
                                  {{"n", names.size()},
                                   {"names", writer.book().list(names)},
                                   {"list", with_lists ? candidate_list(writer, table) : Text()}})
                             .plain);
  }
}

void add_groups(Writer& writer, Paragraphs& paragraphs) {
  for (int index = 0; index < std::ssize(writer.puzzle().groups); ++index) {
    const auto members = texts_of(writer.puzzle().groups[index].members,
                                  [&](const Term& member) { return writer.mention(member).holder(); });
    const Text name = writer.value({.kind = Term::Kind::group, .index = index});
    paragraphs.push_back(
        writer.speech().say("setup.group", {{"group", name}, {"list", writer.book().list(members)}}).plain);
  }
}

std::vector<Text> convention_sentences(const Writer& writer) {
  const Puzzle& puzzle = writer.puzzle();
  const Conventions& used = writer.conventions();
  const bool has_circle =
      std::ranges::count(puzzle.categories, Category::Layout::circle, &Category::layout) > 0;
  std::vector<Text> texts;
  for (int c = 0; c < puzzle.category_count(); ++c) {
    if (!used.orders.contains(c) && !used.places.contains(c)) continue;
    const CategoryWords& words = writer.grid()[c];
    texts.push_back(writer.speech().say("convention.order", {{"noun", words.attribute},
                                                             {"scale", scale_name(words.scale)},
                                                             {"places", used.places.contains(c)}}));
  }
  for (const auto& [is_used, key] : {std::pair(used.listed_order, "convention.listed_order"),
                                     {used.neither, "convention.neither"},
                                     {used.shared_rows, "convention.shared_rows"},
                                     {used.distances, "convention.distances"},
                                     {used.offsets, "convention.offsets"},
                                     {used.remainders, "convention.remainders"},
                                     {used.minutes, "convention.minutes"},
                                     {used.opening, "convention.opening"}}) {
    if (is_used)
      texts.push_back(writer.speech().say(key, {{"row", writer.row_noun()}, {"circle", has_circle}}));
  }
  return texts;
}

}  // namespace

Text choices_of(Writer& writer, const ValueList& values, const std::optional<Term>& drawn_from) {
  constexpr int most_listed = 4;
  const bool are_rows = drawn_from && drawn_from->kind == Term::Kind::category;
  if (are_rows || (drawn_from && drawn_from->kind == Term::Kind::set && values.size() > most_listed))
    return writer.speech().say("setup.one_of", {{"noun", writer.member_noun(*drawn_from)}});
  return writer.book().list(value_texts(writer, values), "or");
}

std::vector<std::string> setup_paragraphs(Writer& writer, bool with_lists) {
  const Puzzle& puzzle = writer.puzzle();
  Paragraphs paragraphs;
  if (!puzzle.categories.empty()) add_grid(writer, with_lists, paragraphs);
  add_sets(writer, paragraphs);
  add_unknowns(writer, paragraphs);
  add_families(writer, paragraphs);
  add_candidates(writer, with_lists, paragraphs);
  add_groups(writer, paragraphs);
  add_honesty(writer, paragraphs);
  add_definitions(writer, paragraphs);
  if (!puzzle.agents.empty()) {
    const auto agents =
        texts_of(puzzle.agents, [&](const std::string& name) { return writer.speech().name(name); });
    paragraphs.push_back(
        writer.speech()
            .say("setup.dialogue", {{"n", agents.size()}, {"names", writer.book().list(agents)}})
            .plain);
  }
  if (const std::vector<Text> conventions = convention_sentences(writer); !conventions.empty())
    paragraphs.push_back(writer.book().list(conventions, "sentences").plain);
  return paragraphs;
}

}  // namespace cluec::prose
