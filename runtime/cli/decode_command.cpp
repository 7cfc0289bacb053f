#include "runtime/app/dimacs.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

Exit run_decode(const Arguments& arguments) {
  return Session(arguments).hold_against_puzzle(app::decode);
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
          .run = run_decode};
}

}  // namespace cluec
