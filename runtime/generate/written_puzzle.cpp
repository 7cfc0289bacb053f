#include "runtime/generate/written_puzzle.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/solve.h"
#include "runtime/words/phrasebook.h"

namespace cluec {
namespace {

constexpr std::string_view heading_start = "# Made by cluec generate:";

std::string heading(std::uint64_t seed, std::uint64_t number) {
  return formatted("{} seed {}, puzzle {}.\n", heading_start, seed, number);
}

/// The highest number in front of a statement, or 0.
std::uint64_t last_label(const Puzzle& puzzle) {
  std::uint64_t last = 0;
  for (const Statement& statement : puzzle.statements) {
    std::uint32_t label = 0;
    std::from_chars(statement.label.data(), statement.label.data() + statement.label.size(), label);
    last = std::max<std::uint64_t>(last, label);
  }
  return last;
}

/// The new clues are numbered unless the writer's own are not.
std::string appendix(const Puzzle& loose, const std::vector<Term>& clues, const CompletionOptions& options) {
  if (clues.empty()) return "";
  std::string text =
      formatted("\n# Added by cluec generate: seed {}, puzzle {}.\n", options.seed, options.number);
  std::uint64_t label = last_label(loose);
  const bool numbered = label > 0 || loose.statements.empty();
  for (const Term& clue : clues) {
    if (numbered) text += formatted("{}. ", ++label);
    text += term_source(loose, clue) + '\n';
  }
  return text;
}

/// An error in text that we wrote ourselves is a fault of ours.
Puzzle compile_generated(const std::string& source, const CompileOptions& options) {
  Checked<Puzzle> compiled = compile(std::make_shared<const Source>("generated.lp", source), options);
  if (compiled.value) return *std::move(compiled.value);
  const auto error = std::ranges::find(compiled.diagnostics, Severity::error, &Diagnostic::severity);
  throw std::logic_error("a generated puzzle does not compile: " + error->message);
}

}  // namespace

WrittenPuzzle write_generated(GeneratedPuzzle made, std::uint64_t seed, std::uint64_t number) {
  WrittenPuzzle written{.number = number,
                        .source = heading(seed, number),
                        .puzzle = std::move(made.puzzle),
                        .solution = std::move(made.solution),
                        .minimal = made.minimal};
  if (!written.minimal)
    written.source += formatted("# {}\n", words::phrasebook().say("generated.not_minimal").plain);
  written.source += puzzle_source(written.puzzle);
  if (!written.puzzle.asks.empty()) written.answer = answer_in(written.puzzle, written.solution);
  return written;
}

WrittenPuzzle write_grid(const GridGenerator& generator, std::uint64_t seed, std::uint64_t number,
                         const Context& context) {
  Random random(seed, number);
  return write_generated(generator.generate(random, context), seed, number);
}

WrittenPuzzle write_whodunit(Whodunit whodunit, std::uint64_t seed, std::uint64_t number) {
  WrittenPuzzle written{number, heading(seed, number) + whodunit.source, std::move(whodunit.puzzle),
                        std::move(whodunit.solution), std::move(whodunit.tale)};
  written.puzzle.source = nullptr;  // The heading moves its lines.
  written.answer = answer_in(written.puzzle, written.solution);
  return written;
}

WrittenPuzzle write_completed(const Draft& draft, const CompletionOptions& options, const Context& context) {
  Completion completion = complete_puzzle(draft.puzzle, context, options);
  WrittenPuzzle written{.number = options.number,
                        .source = draft.puzzle.source->text(),
                        .solution = std::move(completion.solution)};
  if (!written.source.ends_with('\n')) written.source += '\n';
  written.source += appendix(draft.puzzle, completion.clues, options);

  // The proof starts from the text, so that it covers what the reader is given.
  written.puzzle = compile_generated(written.source, draft.compiling);
  written.puzzle.language = draft.puzzle.language;
  const SolveResult solved = solve(play_dialogue(written.puzzle, context).puzzle, context);
  if (solved.solutions != std::vector<Solution>{written.solution})
    throw std::logic_error("a completed puzzle failed its proof");
  std::vector<std::string> answers;
  answers.reserve(solved.answers.size());
  for (const Answer& answer : solved.answers)
    answers.push_back(answer.settled() ? answer.possible[0] : "none");
  if (!answers.empty()) written.answer = answer_text(written.puzzle, answers);
  return written;
}

std::vector<std::string_view> split_generated(std::string_view text) {
  const std::string divider = formatted("\n{}", heading_start);
  std::vector<std::string_view> texts;
  std::size_t begin = 0;
  for (std::size_t at = text.find(divider, text.find(heading_start)); at != std::string_view::npos;
       at = text.find(divider, begin)) {
    texts.push_back(text.substr(begin, at + 1 - begin));
    begin = at + 1;
  }
  texts.push_back(text.substr(begin));
  return texts;
}

Puzzle with_lines(const WrittenPuzzle& written) {
  return written.puzzle.source ? written.puzzle : compile_generated(written.source, {});
}

}  // namespace cluec
