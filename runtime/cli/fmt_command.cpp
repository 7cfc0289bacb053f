#include <algorithm>

#include "compiler/relations.h"
#include "grammar/format.h"
#include "grammar/limits.h"
#include "grammar/text/load.h"
#include "grammar/text/text.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"

namespace cluec {
namespace {

template <class T>
std::optional<T> reported(Checked<T> result) {
  print_diagnostics(result.diagnostics);
  return std::move(result.value);
}

void replace_file(const std::string& path, const std::string& text) {
  Output output(path);
  output.write(text);
  output.commit();
}

Exit format_file(const std::string& path, const Arguments& arguments, Output& untidy_files) {
  const auto bytes = reported(read_bytes(path, max_file_mebibytes));
  const auto source = bytes ? reported(decode_source(source_name(path), *bytes)) : std::nullopt;
  const auto text = source ? reported(format_puzzle(*source, relation_spellings())) : std::nullopt;
  if (!text) return Exit::bad_input;
  if (arguments.has("--check")) {
    if (*text == *bytes) return Exit::done;
    untidy_files.write(printable(source_name(path)) + "\n");
    return Exit::unmet;
  }
  const std::string target = arguments.text("--output").value_or(path);
  if (*text != *bytes || target != path || target == "-") replace_file(target, *text);
  return Exit::done;
}

Exit run_fmt(const Arguments& arguments) {
  const bool checks = arguments.has("--check");
  if (!checks && arguments.has("--output") && arguments.files.size() > 1) {
    throw UsageError("--output takes one file; without it, each file is rewritten in place");
  }
  Output untidy_files = checks ? Output(arguments) : Output("-");
  Exit worst = Exit::done;
  for (const std::string& path : arguments.files) {
    try {
      worst = std::max(worst, format_file(path, arguments, untidy_files));
    } catch (const UsageError& error) {
      print_error(error.what());
      worst = Exit::bad_input;
    }
  }
  return finish_output(untidy_files, worst);
}

}  // namespace

Command fmt_command() {
  return {.name = "fmt",
          .summary = "Rewrite puzzles in the standard layout, keeping their comments",
          .operands = "FILE...",
          .most_operands = any_number,
          .options = {{"--check", "", "Change nothing; list the files that would change, and exit 1 if any"}},
          .examples = {"cluec fmt puzzle.lp", "cluec fmt --check puzzles/*.lp", "cluec fmt puzzle.lp -o -"},
          .run = run_fmt};
}

}  // namespace cluec
