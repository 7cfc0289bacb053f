#include "runtime/app/check.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

Exit run_verify(const Arguments& arguments) {
  return Session(arguments).hold_against_puzzle(app::verify);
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
          .run = run_verify};
}

}  // namespace cluec
