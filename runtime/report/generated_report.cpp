#include "runtime/report/generated_report.h"

#include "grammar/text/formatted.h"
#include "runtime/explain/explain.h"
#include "runtime/generate/puzzle_key.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/prose/prose.h"
#include "runtime/report/solution_report.h"
#include "runtime/report/whodunit_report.h"

namespace cluec {
namespace {

std::string lettered_choices(const WrittenPuzzle& written, std::string_view margin) {
  std::string lines;
  for (int i = 0; written.choices && i < std::ssize(written.choices->answers); ++i)
    lines += formatted("{}({}) {}\n", margin, Choices::letter(i), written.choices->answers[i]);
  return lines;
}

std::string question_of(const WrittenPuzzle& written) {
  if (written.tale) return formatted("Who stole the {}?", written.tale->stolen);
  std::vector<std::string> questions;
  for (const Ask& ask : written.puzzle.asks) questions.push_back(question_prose(written.puzzle, ask));
  return joined(questions, "\n");
}

struct Report {
  const WrittenPuzzle& written;
  GeneratedFormat format;
  const Context& context;

  std::string_view grade() const {
    if (written.level) return difficulty_name(*written.level);
    const Puzzle& puzzle = written.puzzle;
    return difficulty_name(puzzle.is_dialogue() ? *explain(puzzle, context).difficulty
                                                : grade_puzzle(puzzle, context));
  }

  std::string lp() const {
    const std::string source = written.source + lettered_choices(written, "# ");
    return format.grade ? formatted("{}# Difficulty: {}.\n", source, grade()) : source;
  }

  std::string text() const {
    std::string text = generated_text(written);
    if (!written.minimal) text += formatted("\n{}\n", not_minimal_note);
    // The steps end with the level.
    if (format.grade && !format.steps) text += formatted("\nDifficulty: {}.\n", grade());
    if (!format.steps) return text;
    const Puzzle puzzle = with_page_numbers(with_lines(written));
    return formatted("{}\n{}", text, explanation_text(puzzle, explain(puzzle, context)));
  }

  std::string jsonl() const {
    Json json = Json::object();
    json.append("id", written.number).append("lp", written.source).append("text", generated_text(written));
    json.append("solution", solution_json(written.puzzle, written.solution));
    json.append("question", written.answer ? Json(question_of(written)) : Json());
    json.append("answer", written.answer ? Json(*written.answer) : Json());
    if (const std::optional<Choices>& choices = written.choices)
      json.append("choices", choices->answers)
          .append("choice", std::string(1, Choices::letter(choices->right)));
    json.append("key", formatted("{:016x}", puzzle_key(written.puzzle, written.solution)));
    if (!written.minimal) json.append("minimal", false);
    if (format.grade) json.append("difficulty", grade());
    if (format.steps) {
      const Puzzle puzzle = with_page_numbers(with_lines(written));
      json.append("steps", steps_json(puzzle, explain(puzzle, context).steps));
    }
    return json.dump() + '\n';
  }
};

}  // namespace

std::string generated_text(const WrittenPuzzle& written) {
  return (written.tale ? tale_text(*written.tale) : puzzle_text(written.puzzle)) +
         lettered_choices(written, "");
}

std::string generated_report(const WrittenPuzzle& written, GeneratedFormat format, const Context& context) {
  const Report report{written, format, context};
  if (format.kind == GeneratedFormat::Kind::jsonl) return report.jsonl();
  const std::string separator = written.number == 0 ? "" : "\n";
  return separator + (format.kind == GeneratedFormat::Kind::lp ? report.lp() : report.text());
}

}  // namespace cluec
