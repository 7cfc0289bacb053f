#include "runtime/generate/written_puzzle.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "compiler/compile.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/solve.h"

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

}  // namespace

WrittenPuzzle write_grid(const GridGenerator& generator, std::uint64_t seed, std::uint64_t number,
                         const Context& context) {
  GeneratedGrid grid = generator.generate(seed, number, context);
  std::string source = heading(seed, number);
  if (!grid.minimal) source += formatted("# {}\n", not_minimal_note);
  source += puzzle_source(grid.puzzle);
  return {number,       std::move(source), std::move(grid.puzzle), std::move(grid.solution),
          std::nullopt, grid.minimal};
}

WrittenPuzzle write_whodunit(const WhodunitOptions& options, std::uint64_t seed, std::uint64_t number,
                             const Context& context) {
  Random random(seed, number);
  Whodunit whodunit = generate_whodunit(options, random, context);
  whodunit.puzzle.source = nullptr;  // The heading moves its lines.
  return {number, heading(seed, number) + whodunit.source, std::move(whodunit.puzzle),
          std::move(whodunit.solution), std::move(whodunit.tale)};
}

WrittenPuzzle write_completed(const Puzzle& loose, const std::string& folder,
                              const CompletionOptions& options, const Context& context) {
  Completion completion = complete_puzzle(loose, context, options);
  std::string source = loose.source->text();
  if (!source.ends_with('\n')) source += '\n';
  source += appendix(loose, completion.clues, options);

  Puzzle puzzle = compile_generated(source, folder);
  if (solve(play_dialogue(puzzle, context).puzzle, context).solutions !=
      std::vector<Solution>{completion.solution}) {
    throw std::logic_error("a completed puzzle failed its proof");
  }
  return {options.number, std::move(source), std::move(puzzle), std::move(completion.solution)};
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

Puzzle compile_generated(const std::string& source, const std::string& folder) {
  Checked<Puzzle> compiled =
      compile(std::make_shared<const Source>("generated.lp", source), {.folder = folder});
  if (compiled.value) return *std::move(compiled.value);
  const auto error = std::ranges::find(compiled.diagnostics, Severity::error, &Diagnostic::severity);
  throw std::logic_error("a generated puzzle does not compile: " + error->message);
}

}  // namespace cluec
