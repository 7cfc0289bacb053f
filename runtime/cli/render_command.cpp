#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "compiler/compile.h"
#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "grammar/text/load.h"
#include "grammar/text/text.h"
#include "runtime/check/check.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/written_puzzle.h"
#include "runtime/report/check_report.h"
#include "runtime/report/english/english.h"
#include "runtime/report/html/page.h"
#include "runtime/report/html/text.h"

namespace cluec {
namespace {

Exit refuse(const std::string& path, const Puzzle& puzzle, const Context& context) {
  const std::string verdict = check_text(puzzle, check_puzzle(puzzle, context));
  print_error(path + ": only a puzzle with one solution, or with every ask settled, can be rendered");
  std::fputs(verdict.c_str(), stderr);
  return Exit::unmet;
}

/// A file from `generate --count` holds several puzzles.
Exit for_each_in_file(const std::string& path, const Arguments& arguments, Output& output,
                      const PuzzleHandler& handle) {
  const Checked<SourcePtr> file = load_source(path, max_file_mebibytes);
  print_diagnostics(file.diagnostics);
  if (!file.value) return Exit::bad_input;
  const std::vector<std::string_view> texts = split_generated((*file.value)->text());
  const CompileOptions options{.folder = std::filesystem::path(path).parent_path()};
  Exit worst = Exit::done;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::string name = source_name(path) + (texts.size() > 1 ? formatted(" (part {})", i + 1) : "");
    const auto load = [&] { return compile(std::make_shared<Source>(name, std::string(texts[i])), options); };
    worst = std::max(worst, handle_puzzle(name, load, arguments, output, handle));
  }
  return worst;
}

/// Hands over each puzzle that a person can solve, and refuses the others.
Exit for_each_solvable(const Arguments& arguments, Output& output,
                       const std::function<void(const Puzzle&, const SolveResult&, const Context&)>& accept) {
  const auto handle = [&](const std::string& path, const Puzzle& puzzle, const Context& context) {
    const SolveResult solved = solve(play_dialogue(puzzle, context).puzzle, context);
    if (!solved.is_conclusive()) return refuse(path, puzzle, context);
    accept(with_page_numbers(puzzle), solved, context);
    return Exit::done;
  };
  Exit worst = Exit::done;
  for (const std::string& path : arguments.files)
    worst = std::max(worst, for_each_in_file(path, arguments, output, handle));
  return worst;
}

Exit render_html(const Arguments& arguments, Output& output) {
  std::vector<Playable> games;
  const Exit exit =
      for_each_solvable(arguments, output, [&](const auto& puzzle, const auto& solved, const auto& context) {
        games.push_back(make_playable(puzzle, solved, context));
      });
  if (games.empty()) return exit;
  output.write(page_html(games, arguments.has("--answers")));
  return finish_output(output, exit);
}

Exit render_text(const Arguments& arguments, Output& output) {
  std::vector<std::string> puzzles;
  std::vector<std::string> solutions;
  const Exit exit =
      for_each_solvable(arguments, output, [&](const auto& puzzle, const auto& solved, const auto& context) {
        if (arguments.has("--answers"))
          solutions.push_back(solution_page_text(puzzle, solved, explain(puzzle, context)));
        puzzles.push_back(puzzle_text(puzzle));
      });
  if (puzzles.empty()) return exit;
  output.write(page_text(puzzles, solutions));
  return finish_output(output, exit);
}

Exit run_render(const Arguments& arguments) {
  if (name_key(arguments.text("--output").value_or("")).ends_with(".pdf"))
    throw UsageError("render makes a web page; name it .html, open it in a browser, and print it as a PDF");
  Output output(arguments);
  return arguments.text("--format") == "text" ? render_text(arguments, output)
                                              : render_html(arguments, output);
}

}  // namespace

Command render_command() {
  return {.name = "render",
          .summary = "Make a page to play in a browser or to print",
          .operands = "FILE...",
          .most_operands = any_number,
          .options = {{"--format", "FORMAT", "A web page (the default) or plain text", {"html", "text"}},
                      {"--answers", "", "Add solutions and walk-throughs at the back"}},
          .examples = {"cluec render einstein.lp -o einstein.html",
                       "cluec render week/*.lp --answers -o booklet.html",
                       "cluec generate --size 5x4 --count 10 | cluec render - -o booklet.html"},
          .run = run_render};
}

}  // namespace cluec
