#include "runtime/report/generated_report.h"

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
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
    lines += formatted("{}({}) {}\n", margin, Choices::letter(i), printable(written.choices->answers[i]));
  return lines;
}

/// A puzzle as it is put to a reader.
struct Posed {
  std::string text;
  std::string question;  // It ends the text, but for any choices.
};

Posed pose(const WrittenPuzzle& written) {
  const std::string choices = lettered_choices(written, "");
  if (written.tale) return {tale_text(*written.tale) + choices, written.tale->question};
  PuzzleProse prose = puzzle_prose(written.puzzle);
  for (std::string& question : prose.questions) question = printable(question);
  return {prose_text(prose) + choices, joined(prose.questions, "\n")};
}

struct Report {
  const WrittenPuzzle& written;
  GeneratedFormat format;
  const Context& context;

  std::string_view grade() const {
    if (written.level) return difficulty_name(*written.level);
    const Puzzle& puzzle = written.puzzle;
    return difficulty_name(puzzle.is_dialogue() ? explain(puzzle, context).difficulty.value()
                                                : grade_puzzle(puzzle, context));
  }

  std::string lp() const {
    const std::string source = written.source + lettered_choices(written, "# ");
    return format.grade ? formatted("{}# Difficulty: {}.\n", source, grade()) : source;
  }

  std::string text() const {
    const words::Phrasebook& book = words::phrasebook(written.puzzle.language);
    std::string text = pose(written).text;
    if (!written.minimal) text += formatted("\n{}\n", book.say("generated.not_minimal").plain);
    if (format.steps) {  // They end with the level.
      const Puzzle puzzle = with_page_numbers(with_lines(written));
      return formatted("{}\n{}", text, explanation_text(puzzle, explain(puzzle, context)));
    }
    if (!format.grade) return text;
    const words::Text level = book.say(formatted("level.{}", grade()));
    return formatted("{}\n{}\n", text, book.say("generated.level", {{"level", level}}).plain);
  }

  std::string jsonl() const {
    const Posed posed = pose(written);
    Json json = Json::object();
    json.append("id", written.number).append("lp", written.source).append("text", posed.text);
    json.append("solution", solution_json(written.puzzle, written.solution));
    json.append("question", written.answer ? Json(posed.question) : Json());
    json.append("answer", written.answer ? Json(*written.answer) : Json());
    if (const std::optional<Choices>& choices = written.choices) {
      json.append("choices", choices->answers);
      json.append("choice", std::string(1, Choices::letter(choices->right)));
    }
    json.append("key", formatted("{:016x}", puzzle_key(written.puzzle, written.solution)));
    if (!written.minimal) json.append("minimal", false);
    if (format.steps)
      append_explanation(json, written.tale ? with_lines(written) : with_page_numbers(with_lines(written)));
    if (format.grade && !format.steps) append_explanation(json, written.puzzle);
    return json.dump() + '\n';
  }

  void append_explanation(Json& json, const Puzzle& puzzle) const {
    const Explanation explanation = explain(puzzle, context);
    if (format.grade) {
      json.append("difficulty", difficulty_name(explanation.difficulty.value()));
      json.append("score", explanation.score.value());
    }
    if (format.steps) json.append("steps", steps_json(puzzle, explanation.steps));
  }
};

}  // namespace

std::string generated_text(const WrittenPuzzle& written) {
  return pose(written).text;
}

std::string generated_report(const WrittenPuzzle& written, GeneratedFormat format, const Context& context) {
  const Report report{written, format, context};
  if (format.kind == GeneratedFormat::Kind::jsonl) return report.jsonl();
  const std::string separator = written.number == 0 ? "" : "\n";
  return separator + (format.kind == GeneratedFormat::Kind::lp ? report.lp() : report.text());
}

}  // namespace cluec
