#include "runtime/report/english/setup.h"

#include <algorithm>

#include "runtime/report/english/words.h"

namespace cluec::english {
namespace {

using Texts = std::vector<std::string>;

/// "May (5)" where the name does not show the number.
std::string value_text(const Value& value) {
  const std::string name = quoted_if_needed(value.name);
  return shows_number(value) ? name : concat({name, " (", to_string(*value.number), ")"});
}

std::string item_list(const Category& category) {
  const auto texts = texts_of(category.items, value_text);
  return listed(texts);
}

std::string_view direction_of(Scale scale) {
  return scale == Scale::row     ? "from left to right"
         : scale == Scale::stack ? "from bottom to top"
                                 : "from first to last";
}

std::string layout_sentences(const Writer& writer, int index) {
  const Category& category = writer.puzzle().categories[index];
  const CategoryWords& words = writer.vocabulary()[index];
  const int rows = writer.puzzle().rows();
  const bool is_circle = category.layout == Category::Layout::circle;
  const bool is_numbered =
      words.measure.kind == Measure::Kind::plain && words.measure.consecutive && rows > 2;
  const std::string labels =
      is_numbered ? concat({"numbered ", category.items.front().name, " to ", category.items.back().name})
                  : item_list(category);
  const std::string_view shape = is_circle ? " in a circle" : words.scale == Scale::row ? " in a row" : "";
  const std::string occupant = concat({", with one ", writer.vocabulary().row_noun(), " ",
                                       words.preposition.empty() ? "for" : words.preposition, " each. "});
  std::string text =
      concat({rows == 1 ? "There is " : "There are ", counted(rows, words.noun), shape, occupant,
              capitalised(std::string(is_circle ? "going round to the right" : direction_of(words.scale))),
              ", they are ", labels, "."});
  if (is_circle) text += " The first is directly to the right of the last.";
  return text;
}

void add_grid(const Writer& writer, bool with_lists, Texts& paragraphs) {
  const Puzzle& puzzle = writer.puzzle();
  const Vocabulary& vocabulary = writer.vocabulary();
  std::string opening = concat(
      {puzzle.rows() == 1 ? "There is " : "There are ", counted(puzzle.rows(), vocabulary.row_noun()), "."});
  Texts attributes;
  Texts lists;
  for (int c = 0; c < puzzle.category_count(); ++c) {
    if (puzzle.categories[c].layout != Category::Layout::plain) {
      opening = layout_sentences(writer, c);
      continue;
    }
    if (!vocabulary.names_rows(c)) attributes.push_back(vocabulary[c].attribute);
    const bool is_relied_on = writer.conventions().orders[c] || writer.conventions().places[c];
    if (!with_lists && !is_relied_on && std::ranges::all_of(puzzle.categories[c].items, shows_number))
      continue;
    lists.push_back(
        sentence(concat({capitalised(vocabulary[c].noun), ": ", item_list(puzzle.categories[c])})));
  }
  if (!attributes.empty())
    opening +=
        concat({" Each ", vocabulary.row_noun(), " has a different ",
                attributes.size() == 2 ? joined(attributes, " and a different ") : listed(attributes), "."});
  paragraphs.push_back(std::move(opening));
  paragraphs.insert(paragraphs.end(), lists.begin(), lists.end());
}

std::string choices_of(const Unknown& unknown) {
  if (unknown.is_flag) return "either true or false";
  Texts texts;
  for (const ValueList::Run& run : unknown.values->runs()) {
    if (run.single || run.count <= 2) {
      for (int i = 0; i < run.count; ++i) texts.push_back(value_text(unknown.values->at(run.start + i)));
      continue;
    }
    texts.push_back(concat({"a whole number from ", unknown.values->at(run.start).name, " to ",
                            unknown.values->at(run.start + run.count - 1).name,
                            run.step == 1 ? "" : " in steps of " + std::to_string(run.step)}));
  }
  return listed(texts, "or");
}

void add_unknowns(const Writer& writer, Texts& paragraphs) {
  const Puzzle& puzzle = writer.puzzle();
  std::vector<bool> is_tabled(puzzle.unknowns.size());
  for (const CandidateTable& table : puzzle.candidate_tables) {
    for (const int unknown : table.unknowns) is_tabled[unknown] = true;
  }
  const int count = static_cast<int>(puzzle.unknowns.size());
  for (int next = 0; next < count;) {
    if (is_tabled[next]) {
      ++next;
      continue;
    }
    const Unknown& first = puzzle.unknowns[next];
    const auto is_alike = [&](const Unknown& other) {
      return other.values == first.values || (other.is_flag && first.is_flag);
    };
    Texts names;
    for (; next < count && is_alike(puzzle.unknowns[next]); ++next) names.push_back(writer.unknown(next));
    const bool many = names.size() > 1;
    std::string text = sentence(concat({many ? "each of " : "", listed(names), " is ", choices_of(first)}));
    if (many && !first.is_flag) text += " They need not differ, unless a clue says so.";
    paragraphs.push_back(std::move(text));
  }
}

std::string candidate_list(const Puzzle& puzzle, const CandidateTable& table) {
  Texts rows;
  if (puzzle.formulas[table.formula].op == Op::member) {
    const TupleSet& tuples = puzzle.formulas.tuples(table.formula);
    for (std::size_t row = 0; row < tuples.size(); ++row) {
      Texts cells;
      for (std::size_t column = 0; column < tuples.width(); ++column) {
        cells.push_back(value_text(
            puzzle.unknowns[table.unknowns[column]].values->at(static_cast<int>(tuples[row][column]))));
      }
      rows.push_back(joined(cells, ", "));
    }
  }
  return joined(rows, "; ");
}

std::string candidates_paragraph(const Writer& writer, const CandidateTable& table, bool list_them) {
  const auto names = texts_of(table.unknowns, [&](const int unknown) { return writer.unknown(unknown); });
  const std::string choices =
      list_them ? "these: " + candidate_list(writer.puzzle(), table) : "the candidates shown";
  return sentence(concat({listed(names), names.size() == 1 ? " is" : " together are", " one of ", choices}));
}

std::string group_sentence(Writer& writer, int index) {
  const Group& group = writer.puzzle().groups[index];
  const auto members =
      texts_of(group.members, [&](const Term& member) { return writer.mention(member).holder(); });
  const std::string name = writer.value({.kind = Term::Kind::group, .index = index});
  return sentence(concat({name, is_plural(group.name) ? " are " : " is made up of ", listed(members)}));
}

std::string dialogue_paragraph(const Puzzle& puzzle) {
  const auto agents = texts_of(puzzle.agents, quoted_if_needed);
  return sentence(concat({listed(agents),
                          agents.size() == 1 ? " knows all this and reasons" : " know all this and reason",
                          " perfectly"})) +
         " The numbered statements are true, and everyone hears them, in order. Everyone knows who is told "
         "about"
         " what, but a secret is heard only by the one who is told it.";
}

std::string order_sentence(const Writer& writer, int category) {
  const CategoryWords& words = writer.vocabulary()[category];
  const bool is_size = words.scale == Scale::amount || words.scale == Scale::age;
  return concat({"Where a clue goes by ", words.attribute, ", it follows the list above",
                 is_size ? ", lowest first" : "",
                 writer.conventions().places[category] ? ", and places count from 1." : "."});
}

Texts convention_sentences(const Writer& writer) {
  const Puzzle& puzzle = writer.puzzle();
  const Conventions& used = writer.conventions();
  const bool has_circle =
      std::ranges::count(puzzle.categories, Category::Layout::circle, &Category::layout) > 0;
  Texts texts;
  for (int c = 0; c < puzzle.category_count(); ++c) {
    if (used.orders[c] || used.places[c]) texts.push_back(order_sentence(writer, c));
  }
  if (used.shared_rows) {
    texts.push_back(concat({"Two descriptions in a clue may fit the same ", writer.vocabulary().row_noun(),
                            ", unless the clue rules that out."}));
  }
  if (used.distances) {
    texts.push_back(concat({"Neighbours are at a distance of 1",
                            has_circle ? ", and distance is the shorter way round the circle." : "."}));
  }
  if (used.offsets) {
    texts.push_back(concat({"Steps forward follow the order given",
                            has_circle ? ", and go on to the right round the circle. In a line," : ", and",
                            " steps back count as negative."}));
  }
  if (used.remainders) texts.emplace_back("A remainder is never negative.");
  if (used.minutes) texts.emplace_back("In sums, times count in minutes since midnight.");
  if (used.opening)
    texts.emplace_back("“At the start” means just before the first statement of what anyone says or knows.");
  return texts;
}

}  // namespace

std::vector<std::string> setup_paragraphs(Writer& writer, bool with_lists) {
  const Puzzle& puzzle = writer.puzzle();
  Texts paragraphs;
  if (!puzzle.categories.empty()) add_grid(writer, with_lists, paragraphs);
  add_unknowns(writer, paragraphs);
  for (const CandidateTable& table : puzzle.candidate_tables)
    paragraphs.push_back(candidates_paragraph(writer, table, with_lists));
  for (int group = 0; group < static_cast<int>(puzzle.groups.size()); ++group)
    paragraphs.push_back(group_sentence(writer, group));
  if (!puzzle.agents.empty()) paragraphs.push_back(dialogue_paragraph(puzzle));
  if (const Texts conventions = convention_sentences(writer); !conventions.empty())
    paragraphs.push_back(joined(conventions, " "));
  return paragraphs;
}

}  // namespace cluec::english
