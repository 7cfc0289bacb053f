#include "grammar/limits.h"
#include "grammar/text/load.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/report/check_report.h"

namespace cluec {
namespace {

Checked<Solution> load_answer(const Puzzle& puzzle, const std::string& path) {
  Checked<SourcePtr> source = load_source(path, max_file_mebibytes);
  if (!source.value) return {std::nullopt, std::move(source.diagnostics)};
  return read_answer(puzzle, *source.value);
}

Exit verify(const Arguments& arguments, const Puzzle& puzzle, Output& output, const Context& context) {
  const std::string& path = arguments.files[1];
  const bool json = arguments.has("--json");
  const Checked<Solution> answer = load_answer(puzzle, path);
  print_diagnostics(answer.diagnostics);
  if (!answer.value) {
    if (json) output.write(malformed_json(path, answer.diagnostics).dump() + "\n");
    return Exit::bad_input;
  }
  const Verdict verdict = verify_answer(puzzle, *answer.value, context);
  output.write(json ? verdict_json(path, puzzle, verdict).dump() + "\n" : verdict_text(puzzle, verdict));
  return verdict.is_solution() ? Exit::done : Exit::unmet;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .summary = "Judge a proposed solution, and name the clues that it breaks",
          .operands = "FILE ANSWER.json",
          .least_operands = 2,
          .most_operands = 2,
          .options = {json_option()},
          .examples = {"cluec verify examples/einstein.lp answer.json",
                       "cluec verify examples/einstein.lp - --json < answer.json"},
          .run = [](const Arguments& arguments) { return judge_against_puzzle(arguments, verify); }};
}

}  // namespace cluec
