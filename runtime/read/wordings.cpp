#include "runtime/read/wordings.h"

#include <algorithm>
#include <array>

#include "compiler/compile.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "runtime/read/clues/reading.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec::reading {
namespace {

void collect_items(const Term& term, std::vector<ItemId>& items) {
  if (term.kind == Term::Kind::item) items.push_back(term.index);
  for (const Term& operand : term.operands) collect_items(operand, items);
}

/// A wording that names an item in some way of its own, such as "her favourite drink", is not plain.
bool names_every_item(const Sentence& sentence, const Statement& statement, const Puzzle& puzzle,
                      const Cast& cast) {
  std::vector<ItemId> items;
  collect_items(*statement.term, items);
  std::erase_if(items, [&](ItemId item) { return cast.columns()[puzzle.category_of(item)].is_ordered(); });
  std::ranges::sort(items);
  const auto distinct = std::unique(items.begin(), items.end()) - items.begin();
  return std::ranges::count_if(sentence.symbols,
                               [](const Symbol& symbol) { return !symbol.mentions.empty(); }) >= distinct;
}

/// Without a keyword, "cats make Ann sneeze" reads like "Ann has cats". Only the second has few enough words
/// of its own to be sure of.
bool is_plainly_worded(const Sentence& sentence, const Cast& cast) {
  int own_words = 0;
  for (int at = 0; at < sentence.size(); ++at) {
    if (sentence.symbols[at].keyword) return true;
    own_words +=
        sentence.is_filler(at) && is_telling(sentence.token(at)) && !cast.is_in_a_heading(sentence.token(at));
  }
  return own_words < 2;
}

/// The grid alone, as the start of a puzzle file.
std::string grid_source(const Puzzle& puzzle) {
  Puzzle grid;
  grid.categories = puzzle.categories;
  grid.default_order = puzzle.default_order;
  lay_out_grid(grid);
  return puzzle_source(grid) + '\n';
}

/// Whether the first statement means the same as any of the others. Nothing is known if they do not compile.
std::optional<bool> fits_any(const std::string& text, const Context& context) {
  const std::optional<Puzzle> puzzle = compile(std::make_shared<const Source>("wordings", text)).value;
  if (!puzzle) return std::nullopt;
  const NodeId meant = puzzle->statements[0].formula;
  const std::span<const Statement> readings = std::span(puzzle->statements).subspan(1);
  if (std::ranges::count(readings, meant, &Statement::formula) > 0) return true;
  PuzzleSolver solver(*puzzle, context);
  const Lit stated = solver.literal(meant);
  return std::ranges::any_of(readings, [&](const Statement& reading) {
    const Lit worded = solver.literal(reading.formula);
    return !solver.solve(std::array{stated, ~worded}) && !solver.solve(std::array{~stated, worded});
  });
}

}  // namespace

Diagnostics mismatched_wordings(const Puzzle& puzzle, const Context& context) {
  const auto is_worded = [](const Statement& statement) {
    return !statement.wording.empty() && statement.term;
  };
  const bool is_english = puzzle.language.empty() || puzzle.language == "en";
  if (!is_english || !puzzle.source || puzzle.categories.empty() ||
      std::ranges::none_of(puzzle.statements, is_worded))
    return {};
  const Cast cast(columns_of(puzzle));
  const std::string grid = grid_source(puzzle);
  Diagnostics warnings;
  for (const Statement& statement : puzzle.statements) {
    if (!is_worded(statement) || statement.assumed) continue;
    context.check_time();
    const Sentence sentence(tokens_of(plain_text(statement.wording)), cast);
    const std::vector<Reading> readings = readings_of(sentence, Form::clue, cast);
    if (readings.empty() || std::ranges::count(readings, statement.text, &Reading::statement) > 0 ||
        !is_plainly_worded(sentence, cast) || !names_every_item(sentence, statement, puzzle, cast))
      continue;
    std::string text = grid + "1. " + term_source(puzzle, *statement.term) + '\n';
    for (const Reading& reading : readings) text += "1. " + reading.statement + '\n';
    if (fits_any(text, context).value_or(true)) continue;
    warnings.push_back({Severity::warning, puzzle.source, statement.span,
                        formatted("the wording of this clue says `{}`, which is not what its statement says",
                                  readings[0].statement),
                        "readers see the wording, and cluec solves the statement; change one of them"});
  }
  return warnings;
}

}  // namespace cluec::reading
