#include "runtime/app/explain.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

Exit run_explain(const Arguments& arguments) {
  const ExplainOptions options{.hint = arguments.has("--hint"), .whole = arguments.has("--whole")};
  return Session(arguments).for_each_puzzle([&](const app::Document& puzzle, const app::Host& host) {
    return app::explain(puzzle, options, host);
  });
}

}  // namespace

Command explain_command() {
  return {.name = "explain",
          .summary = "Solve a puzzle step by step, as a person would, or give a hint",
          .operands = "FILE",
          .options = {{.name = "--hint", .help = "Give only the next step"},
                      {.name = "--whole", .help = "Go on past the questions, to the whole solution"},
                      assume_option(),
                      language_option(),
                      json_option()},
          .examples = {"cluec explain examples/einstein.lp",
                       "cluec explain examples/einstein.lp --hint --assume 'Norwegian is house 1'"},
          .run = run_explain};
}

}  // namespace cluec
