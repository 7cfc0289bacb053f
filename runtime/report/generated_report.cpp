#include "runtime/report/generated_report.h"

#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/explain/explain.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/prose/prose.h"
#include "runtime/report/solution_report.h"
#include "runtime/report/whodunit_report.h"

namespace cluec {
namespace {

struct Report {
  const WrittenPuzzle& written;
  GeneratedFormat format;
  const Context& context;

  std::string english() const {
    return written.tale ? tale_text(*written.tale) : puzzle_text(written.puzzle);
  }

  std::string_view grade() const {
    if (format.level) return difficulty_name(*format.level);
    const Puzzle& puzzle = written.puzzle;
    return difficulty_name(puzzle.is_dialogue() ? *explain(puzzle, context).difficulty
                                                : grade_puzzle(puzzle, context));
  }

  /// Steps cite the lines of the file.
  Puzzle with_lines() const {
    return written.puzzle.source ? written.puzzle : compile_generated(written.source);
  }

  std::string lp() const {
    return format.grade ? formatted("{}# Difficulty: {}.\n", written.source, grade()) : written.source;
  }

  std::string text() const {
    std::string text = english();
    if (!written.minimal) text += formatted("\n{}\n", not_minimal_note);
    if (format.grade && !format.steps)
      text += formatted("\nDifficulty: {}.\n", grade());  // The steps end with it.
    if (!format.steps) return text;
    const Puzzle puzzle = with_page_numbers(with_lines());
    return formatted("{}\n{}", text, explanation_text(puzzle, explain(puzzle, context)));
  }

  std::string jsonl() const {
    Json json = Json::object();
    json.set("id", written.number).set("lp", written.source).set("text", english());
    json.set("solution", solution_json(written.puzzle, written.solution));
    if (!written.minimal) json.set("minimal", false);
    if (format.grade) json.set("difficulty", grade());
    if (format.steps) {
      const Puzzle puzzle = with_page_numbers(with_lines());
      json.set("steps", steps_json(puzzle, explain(puzzle, context).steps));
    }
    return json.dump() + '\n';
  }
};

}  // namespace

std::string generated_report(const WrittenPuzzle& written, GeneratedFormat format, const Context& context) {
  const Report report{written, format, context};
  if (format.kind == GeneratedFormat::Kind::jsonl) return report.jsonl();
  const std::string separator = written.number == 0 ? "" : "\n";
  return separator + (format.kind == GeneratedFormat::Kind::lp ? report.lp() : report.text());
}

}  // namespace cluec
