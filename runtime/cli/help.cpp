#include "runtime/cli/help.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {

std::string program_help(const std::vector<Command>& commands) {
  std::string text = "cluec solves, checks, explains and generates logic puzzles.\n\n";
  text +=
      "Usage: cluec COMMAND [OPTIONS] [FILE...]\n       cluec FILE...    (the same as cluec "
      "solve)\n\nCommands:\n";
  for (const Command& command : commands) text += formatted("  {:10}{}\n", command.name, command.summary);
  return text +
         "\nExamples:\n"
         "  cluec generate --size 4x3 -o puzzle.lp\n"
         "  cluec solve puzzle.lp\n"
         "\n`cluec COMMAND --help` lists a command's options, and `cluec --version` gives the version.\n";
}

std::string option_synopsis(const Option& option) {
  return (option.letter ? formatted("-{}, ", option.letter) : "") + option.name +
         (option.value.empty() ? "" : " " + option.value);
}

std::string option_description(const Option& option) {
  return option.choices.empty() ? option.help
                                : formatted("{} [{}]", option.help, join_words(option.choices, "or"));
}

std::string command_help(const Command& command) {
  std::size_t width = 0;
  for (const Option& option : command.options) width = std::max(width, option_synopsis(option).size());
  std::string text = formatted("{}\n\nUsage: cluec {} [OPTIONS] {}\n\nOptions:\n", command.summary,
                               command.name, command.operands);
  for (const Option& option : command.options) {
    text += formatted("  {:{}}  {}\n", option_synopsis(option), width, option_description(option));
  }
  text += "\nExamples:\n";
  for (const std::string& example : command.examples) text += "  " + example + "\n";
  return text;
}

}  // namespace cluec
