#include "runtime/cli/commands.h"

#include "runtime/words/phrasebook.h"

namespace cluec {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const auto describe : {read_command, solve_command, check_command, explain_command, count_command,
                              verify_command, generate_command, score_command, render_command,
                              strategy_command, fmt_command, dimacs_command, decode_command}) {
    std::vector<Option>& options = commands.emplace_back(describe()).options;
    options.push_back({.name = "--output",
                       .value = "FILE",
                       .help = "Write to this file, whole or not at all",
                       .letter = 'o'});
    options.push_back({"--timeout", "SECONDS", "Stop searching after this long"});
    options.push_back({.name = "--verbose", .help = "Log phases, sizes and times", .letter = 'v'});
  }
  return commands;
}

Option json_option() {
  return {"--json", "", "Print JSON, one object a line"};
}

Option assume_option() {
  return {.name = "--assume",
          .value = "STATEMENT",
          .help = "Append a statement; may be repeated",
          .repeats = true};
}

Option language_option() {
  return {"--language", "CODE", "The language of the puzzle's text (default: its own, or English)",
          words::languages()};
}

}  // namespace cluec
