#include "compiler/encode/model.h"
#include "compiler/evaluate.h"
#include "grammar/text/load.h"
#include "runtime/check/verify.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/report/check_report.h"
#include "runtime/report/solve_report.h"

namespace cluec {
namespace {

constexpr std::size_t max_model_mebibytes = 256;

Checked<SolverAnswer> load_model(const Puzzle& puzzle, const std::string& path) {
  const Checked<SourcePtr> source = load_source(path, max_model_mebibytes);
  return source.value ? read_model(puzzle, *source.value)
                      : Checked<SolverAnswer>{std::nullopt, source.diagnostics};
}

/// UNSAT says nothing false of a puzzle with one solution, as long as `--other` blocked it.
std::string meaning_of_unsat(Status status) {
  if (status == Status::none) return "The solver found no model, and there is indeed no solution.\n";
  if (status == Status::unique)
    return "The solver found no model. After `dimacs --other`, that confirms the only solution.\n";
  return "The solver found no model, yet there are several solutions. Was it given this puzzle?\n";
}

Exit decode(const Arguments& arguments, const Puzzle& source, Output& output, const Context& context) {
  const std::string& path = arguments.files[0];
  const bool json = arguments.has("--json");
  const Checked<SolverAnswer> answer = load_model(source, arguments.files[1]);
  print_diagnostics(answer.diagnostics);
  if (!answer.value) {
    if (json) output.write(malformed_json(path, answer.diagnostics).dump() + "\n");
    return Exit::bad_input;
  }
  const std::optional<Solution>& model = answer.value->solution;
  const Puzzle puzzle = play_dialogue(source, context).puzzle;
  if (model && !is_solution(puzzle, *model)) {
    const Verdict verdict = verify_answer(source, *model, context);
    output.write(json ? verdict_json(path, source, verdict).dump() + "\n" : verdict_text(source, verdict));
    return Exit::unmet;
  }
  const SolveResult result = solve(puzzle, context);
  if (!model && !json) {
    output.write(meaning_of_unsat(result.status));
    return Exit::unmet;
  }
  SolveReport report(puzzle, result, {path, json}, [&](std::string_view text) { output.write(text); });
  if (model) report.add(*model);
  report.finish(false);
  return model ? Exit::done : Exit::unmet;
}

}  // namespace

Command decode_command() {
  return {.name = "decode",
          .summary = "Check a SAT solver's model of the DIMACS, and print it as a solution",
          .operands = "FILE MODEL",
          .least_operands = 2,
          .most_operands = 2,
          .options = {json_option()},
          .examples = {"cluec dimacs einstein.lp | cadical | cluec decode einstein.lp -"},
          .run = [](const Arguments& arguments) { return judge_against_puzzle(arguments, decode); }};
}

}  // namespace cluec
