#include "runtime/report/english/english.h"

#include <set>

#include "grammar/text/text.h"
#include "runtime/report/english/setup.h"
#include "runtime/report/english/words.h"
#include "runtime/report/english/writer.h"

namespace cluec {
namespace {

using english::concat;
using english::Writer;

std::string observation(Writer& writer, const Statement& statement) {
  const std::string agent = english::quoted_if_needed(writer.puzzle().agents[*statement.observer]);
  if (statement.observed.empty()) return agent + " is told no secret";
  const auto topics = english::texts_of(statement.observed,
                                        [&](const Quantity& quantity) { return writer.fact(quantity.term); });
  return concat({agent, " is secretly told ", english::listed(topics)});
}

std::string statement_text(Writer& writer, const Statement& statement) {
  if (!statement.wording.empty()) return statement.wording;
  if (statement.observer) return english::sentence(observation(writer, statement));
  std::string text = writer.clause(*statement.term).text;
  if (statement.term->kind == Term::Kind::says) text.insert(text.rfind("”"), 1, '.');
  return english::sentence(std::move(text));
}

std::string question_text(Writer& writer, const Quantity& ask) {
  const Term& term = ask.term;
  if (ask.kind == Quantity::Kind::truth)
    return concat({"Is it true that ", writer.clause(term).within(english::Clause::Shape::junction), "?"});
  if (term.kind == Term::Kind::of) {
    const english::CategoryWords& words = writer.vocabulary()[term.category];
    const english::Mention row = writer.mention(term);
    if (writer.vocabulary().names_rows(term.category)) {
      const std::string& noun = writer.vocabulary().row_noun();
      return concat({noun == "person" ? "Who" : "Which " + noun, " ", row.predicate(), "?"});
    }
    if (words.style == english::Style::position) {
      return english::capitalised(
          concat({words.preposition, " which ", words.noun, " is ", row.holder(), "?"}));
    }
  }
  const std::string_view name = term.kind == Term::Kind::of        ? writer.vocabulary()[term.category].noun
                                : term.kind == Term::Kind::unknown ? writer.puzzle().unknowns[term.index].name
                                                                   : std::string_view();
  const bool is_person = english::is_among(
      name, "thief culprit murderer killer liar spy winner owner wife husband partner friend");
  return concat({is_person ? "Who is " : "What is ", writer.value(term), "?"});
}

/// Numbers the clues that the writer did not, passing over the numbers that the writer used.
void number_clues(const Puzzle& puzzle, std::vector<PuzzleProse::Clue>& clues) {
  std::set<std::string_view> taken;
  for (const Statement& statement : puzzle.statements) taken.insert(statement.label);
  int number = 0;
  for (PuzzleProse::Clue& clue : clues) {
    const Statement& statement = puzzle.statements[clue.statement];
    if (statement.observer) continue;
    clue.label = statement.label;
    while (clue.label.empty()) {
      if (std::string next = std::to_string(++number); !taken.contains(next)) clue.label = std::move(next);
    }
  }
}

void add_lines(std::string& text, std::span<const std::string> lines) {
  if (!text.empty() && !lines.empty()) text += '\n';
  for (const std::string& line : lines) text.append(printable(line)).push_back('\n');
}

}  // namespace

std::string statement_english(const Puzzle& puzzle, const Statement& statement) {
  Writer writer(puzzle);
  return statement_text(writer, statement);
}

std::string question_english(const Puzzle& puzzle, const Quantity& ask) {
  Writer writer(puzzle);
  return question_text(writer, ask);
}

PuzzleProse puzzle_prose(const Puzzle& puzzle, bool with_lists) {
  Writer writer(puzzle);
  PuzzleProse prose{.title = puzzle.title};
  for (const Turn& turn : puzzle.script) {
    prose.clues.push_back(
        {.statement = turn.statement, .text = statement_text(writer, puzzle.statements[turn.statement])});
  }
  number_clues(puzzle, prose.clues);
  for (const Quantity& ask : puzzle.asks) prose.questions.push_back(question_text(writer, ask));
  prose.setup = english::setup_paragraphs(writer, with_lists);
  return prose;
}

Puzzle with_page_numbers(Puzzle puzzle) {
  const PuzzleProse prose = puzzle_prose(puzzle, /*with_lists=*/false);
  for (std::size_t turn = 0; turn < prose.clues.size(); ++turn) {
    // A repeated statement has a new number each time, which one label cannot hold.
    if (puzzle.script[turn].repetition > 0) continue;
    puzzle.statements[prose.clues[turn].statement].label = prose.clues[turn].label;
  }
  return puzzle;
}

std::string puzzle_text(const Puzzle& puzzle) {
  const PuzzleProse prose = puzzle_prose(puzzle);
  const auto clues = english::texts_of(prose.clues, [](const PuzzleProse::Clue& clue) {
    return concat({clue.label, clue.label.empty() ? "" : ". ", clue.text});
  });
  std::string text;
  if (!prose.title.empty()) add_lines(text, {&prose.title, 1});
  add_lines(text, prose.setup);
  add_lines(text, clues);
  add_lines(text, prose.questions);
  return text;
}

}  // namespace cluec
