#include "runtime/report/check_report.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/solution_report.h"
#include "runtime/report/text_table.h"

namespace cluec {
namespace {

/// Paragraphs of whole lines. Empty ones are left out.
using Paragraphs = std::vector<std::string>;

std::string as_paragraphs(Paragraphs paragraphs) {
  std::erase(paragraphs, "");
  return joined(paragraphs, "\n");
}

std::string listed(const std::string& heading, const std::vector<std::string>& entries) {
  constexpr std::size_t most_shown = 100;
  if (entries.empty()) return "";
  std::string text = printable(heading) + "\n";
  for (std::size_t i = 0; i < std::min(entries.size(), most_shown); ++i)
    text += "  " + printable(entries[i]) + "\n";
  if (entries.size() > most_shown) text += formatted("  and {} more\n", entries.size() - most_shown);
  return text;
}

std::string clues_listed(const std::string& heading, const Puzzle& puzzle,
                         const std::vector<int>& statements) {
  std::vector<std::string> quotes;
  quotes.reserve(statements.size());
  for (const int statement : statements) quotes.push_back(quote_statement(puzzle.statements[statement]));
  return listed(heading, quotes);
}

std::string redundant_heading(const SpareClues& spare) {
  if (spare.redundant.size() == 1) return "One clue is redundant. The solution stays the same without it:";
  return formatted("{} clues are redundant. The solution stays the same {}:", spare.redundant.size(),
                   spare.removable == spare.redundant ? "even if you drop them all" : "if you drop any one");
}

std::string spare_text(const Puzzle& puzzle, const SpareClues& spare) {
  if (spare.redundant.empty())
    return spare.unjudged.empty() && !puzzle.statements.empty() ? "Every clue is needed.\n" : "";
  std::string redundant = clues_listed(redundant_heading(spare), puzzle, spare.redundant);
  if (spare.removable == spare.redundant) return redundant;
  std::string advice = spare.removable.size() == 1 ? "Drop this one" : "Drop these together";
  advice += spare.more_may_be_removable ? ", and the solution stays the same:"
                                        : ", and every other clue is needed:";
  return as_paragraphs({redundant, clues_listed(advice, puzzle, spare.removable)});
}

Paragraphs unique_text(const Puzzle& puzzle, const CheckResult& result) {
  return {
      result.unmet.empty() ? "The puzzle has exactly one solution.\n"
                           : "The puzzle has exactly one solution, but not the one that you expect.\n",
      solution_text(puzzle, result.solved.solutions[0]),
      answers_text(result.solved.answers),
      spare_text(puzzle, result.spare),
      clues_listed(puzzle.is_dialogue()
                       ? "These may or may not be needed. Without one, the dialogue is too large to play:"
                       : "These may or may not be needed. Without one, the puzzle takes too long to solve:",
                   puzzle, result.spare.unjudged),
      result.unmet.empty() && !puzzle.expectations.empty() ? "The solution is as you expect.\n" : ""};
}

std::string conflict_heading(const Conflict& conflict) {
  if (conflict.ran_out && conflict.ran_out->repetition > 0) {
    return formatted("No candidate is left after this is said, in repetition {}:",
                     conflict.ran_out->repetition);
  }
  if (conflict.ran_out) return "No candidate is left after this is said:";
  if (conflict.statements.size() == 1) return "This clue can never hold:";
  if (conflict.statements.size() == 2) return "These two clues contradict each other:";
  return formatted("These {} clues cannot all hold, though any {} of them can:", conflict.statements.size(),
                   conflict.statements.size() - 1);
}

std::string variable_name(const Puzzle& puzzle, VariableId variable) {
  const Variable& own = puzzle.variables[variable];
  return own.is_item() ? puzzle.item(own.index).name : puzzle.unknowns[own.index].name;
}

std::string shortage_text(const Puzzle& puzzle, const Shortage& shortage) {
  constexpr std::size_t most_named = 8;
  const std::string verdict = formatted("{} cannot fit in {}: ", shortage.needed, shortage.room);
  if (shortage.variables.empty()) return verdict + "more must be placed than the counts leave room for.\n";
  std::vector<std::string> names;
  names.reserve(shortage.variables.size());
  for (const VariableId variable : shortage.variables) names.push_back(variable_name(puzzle, variable));
  if (names.size() > most_named) {
    names.resize(most_named - 2);
    names.push_back(formatted("{} more", shortage.variables.size() - names.size()));
  }
  return verdict +
         printable(formatted(
             "{} each need {} of their own, and have only {} between them.", join_words(names, "and"),
             puzzle.variables[shortage.variables[0]].is_item() ? "a place" : "a value", shortage.room)) +
         "\n";
}

Paragraphs none_text(const Puzzle& puzzle, const Conflict& conflict) {
  return {"The puzzle has no solution.\n",
          conflict.statements.empty() ? "The declarations alone leave none, whatever the clues say.\n"
                                      : clues_listed(conflict_heading(conflict), puzzle, conflict.statements),
          conflict.shortage ? shortage_text(puzzle, *conflict.shortage) : ""};
}

std::string count_text(const Ambiguity& ambiguity) {
  if (ambiguity.count > Ambiguity::most_counted) {
    return formatted("The puzzle has more than {} solutions.\n", Ambiguity::most_counted);
  }
  const char* likeness = "";
  switch (ambiguity.symmetry) {
    case Symmetry::none: break;
    case Symmetry::rotation: likeness = " They differ only by rotation round the circle."; break;
    case Symmetry::reflection: likeness = " Each is the mirror image of the other."; break;
    case Symmetry::both: likeness = " They differ only by rotation round the circle and by mirroring."; break;
  }
  return formatted("The puzzle has {} solutions.{}\n", ambiguity.count, likeness);
}

/// A table with a question mark in each open cell, or nothing if all below its headings and after its first
/// column are open.
std::string fixed_cells(const std::vector<std::vector<std::string>>& rows) {
  const auto has_fixed = [](const std::vector<std::string>& row) {
    return std::any_of(row.begin() + 1, row.end(), [](const std::string& cell) { return cell != "?"; });
  };
  const bool any = !rows.empty() && std::any_of(rows.begin() + 1, rows.end(), has_fixed);
  return any ? "These cells are already fixed:\n\n" + text_table(rows) : "";
}

std::string linked_text(const Puzzle& puzzle, const CommonGround& fixed) {
  std::vector<std::string> groups;
  for (const std::vector<ItemId>& items : fixed.linked) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const ItemId item : items) {
      const Value& value = puzzle.item(item);
      names.push_back(value.number ? puzzle.categories[puzzle.category_of(item)].name + " " + value.name
                                   : value.name);
    }
    groups.push_back(join_words(names, "and"));
  }
  return listed("These always go together, though their row is open:", groups);
}

std::string fixed_text(const Puzzle& puzzle, const CommonGround& fixed) {
  SolutionLayout layout = lay_out_partly(puzzle, fixed.values);
  std::erase_if(layout.grid, [](const SolutionLayout::Column& column) { return column.is_given; });
  Paragraphs paragraphs{fixed_cells(layout.grid_rows()), linked_text(puzzle, fixed)};
  std::vector<std::string> lines;
  lines.reserve(layout.left_out.size());
  for (const auto& [pool, items] : layout.left_out) lines.push_back(pool + ": " + join_words(items, "and"));
  paragraphs.push_back(listed("These are always left out:", lines));
  for (const SolutionLayout::Table& table : layout.tables) paragraphs.push_back(fixed_cells(table.rows));
  lines.clear();
  for (const auto& [name, value] : layout.list) lines.push_back(formatted("{} = {}", name, value));
  paragraphs.push_back(listed("These values are already fixed:", lines));
  return as_paragraphs(paragraphs);
}

std::string suggestions_text(const Puzzle& puzzle, const Ambiguity& ambiguity) {
  const bool in_vain = !puzzle.expectations.empty() && !ambiguity.leads_to_expected;
  return (in_vain ? "No solution has all that you expect. " : "") +
         listed(formatted("To leave {}, you could add {}:",
                          ambiguity.leads_to_expected ? "one solution that is as you expect" : "one solution",
                          ambiguity.suggestions.size() == 1 ? "this clue" : "these clues"),
                ambiguity.suggestions);
}

Paragraphs multiple_text(const Puzzle& puzzle, const CheckResult& result) {
  const Solution& first = result.solved.solutions[0];
  const Solution& second = result.solved.solutions[1];
  const std::string agreed = fixed_text(puzzle, result.ambiguity.fixed);
  return {count_text(result.ambiguity),
          result.ambiguity.count == 2 ? "Here are both, with * where they differ:\n"
                                      : "Here are two, with * where they differ:\n",
          solution_text(puzzle, first, &second),
          solution_text(puzzle, second, &first),
          agreed.empty() ? "Nothing is fixed yet.\n" : agreed,
          answers_text(result.solved.answers),
          suggestions_text(puzzle, result.ambiguity)};
}

std::string slip_question(const Statement& statement, const Slip& slip) {
  const std::string name = statement_name(statement);
  const char* outcome = slip.status == Status::unique ? "exactly one solution" : "several solutions";
  const auto ask = [&](const std::string& question) {
    return formatted("Should {}? Then there would be {}:", question, outcome);
  };
  switch (slip.kind) {
    case Slip::Kind::directly: return ask(name + R"( mean "directly" rather than "somewhere")");
    case Slip::Kind::somewhere: return ask(name + R"( mean "somewhere" rather than "directly")");
    case Slip::Kind::reversed: return ask(name + R"( go the other way, since "above" means a higher number)");
    case Slip::Kind::all_reversed: break;
  }
  return ask(R"(all of these go the other way, since "above" means a higher number)");
}

std::string slips_text(const Puzzle& puzzle, const CheckResult& result) {
  constexpr std::size_t most_shown = 5;
  Paragraphs paragraphs;
  std::vector<std::string> lines;
  for (const Slip& slip : result.slips) {
    const Statement& statement = puzzle.statements[slip.statement];
    lines.insert(lines.end(), {"now:     " + statement.text, "instead: " + slip.mended});
    // Those that go together come last, and make one paragraph.
    if (slip.kind == Slip::Kind::all_reversed && &slip != &result.slips.back()) continue;
    if (paragraphs.size() < most_shown) paragraphs.push_back(listed(slip_question(statement, slip), lines));
    lines.clear();
  }
  return as_paragraphs(paragraphs);
}

std::string unmet_text(const Puzzle& puzzle, const std::vector<UnmetExpectation>& all_unmet) {
  Paragraphs paragraphs;
  for (const UnmetExpectation& unmet : all_unmet) {
    const Statement& expectation = puzzle.expectations[unmet.expectation];
    const std::string opening = formatted("On line {} you expect `{}`", expectation.line, expectation.text);
    if (unmet.because.empty()) {
      paragraphs.push_back(printable(opening) + (unmet.ruled_out
                                                     ? ", but that can never hold, whatever the clues say.\n"
                                                     : ", but that holds in only some of the solutions.\n"));
    } else {
      const char* culprits = unmet.because.size() == 1 ? ", but this clue rules that out:"
                                                       : ", but together these clues rule that out:";
      paragraphs.push_back(clues_listed(opening + culprits, puzzle, unmet.because));
    }
  }
  return as_paragraphs(paragraphs);
}

Paragraphs status_text(const Puzzle& puzzle, const CheckResult& result) {
  if (result.solved.status == Status::unique) return unique_text(puzzle, result);
  return result.solved.status == Status::none ? none_text(puzzle, result.conflict)
                                              : multiple_text(puzzle, result);
}

std::string unlisted_text(const Puzzle& puzzle, const CandidateTable& table) {
  std::vector<std::string> names;
  names.reserve(table.unknowns.size());
  for (const int unknown : table.unknowns) names.push_back(puzzle.unknowns[unknown].name);
  return formatted("No row of the candidates has this {}.\n", printable(join_words(names, "and")));
}

}  // namespace

std::string check_text(const Puzzle& puzzle, const CheckResult& result) {
  return as_paragraphs({as_paragraphs(status_text(puzzle, result)), slips_text(puzzle, result),
                        unmet_text(puzzle, result.unmet),
                        unmet_text(puzzle, result.conflict.against_expectations)});
}

std::string verdict_text(const Puzzle& puzzle, const Verdict& verdict) {
  if (verdict.is_solution()) return "The answer is correct.\n";
  Paragraphs paragraphs{"The answer is wrong.\n"};
  for (const int table : verdict.unlisted)
    paragraphs.push_back(unlisted_text(puzzle, puzzle.candidate_tables[table]));
  const std::size_t count = verdict.broken.size();
  paragraphs.push_back(
      clues_listed(count == 1 ? "It breaks this clue:" : formatted("It breaks these {} clues:", count),
                   puzzle, verdict.broken));
  return as_paragraphs(paragraphs);
}

}  // namespace cluec
