#include "runtime/app/read.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/session.h"

namespace cluec {
namespace {

Exit run_read(const Arguments& arguments) {
  const std::string& path = arguments.files[0];
  Session session(arguments, arguments.has("--json") ? Writes::reports : Writes::puzzles);
  session.conclude(app::read({path}, session.host(path)));
  return session.finish();
}

}  // namespace

Command read_command() {
  return {
      .name = "read",
      .summary = "Turn a puzzle in English into a puzzle file",
      .operands = "FILE",
      .options = {json_option()},
      .examples = {"cluec read pasted.txt -o puzzle.lp", "cluec read pasted.txt | cluec explain - --hint"},
      .run = run_read};
}

}  // namespace cluec
