#include "runtime/cli/dispatch.h"

#include <unistd.h>

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/cli/command_line.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/help.h"
#include "runtime/cli/output.h"

namespace cluec {
namespace {

Exit print(const std::string& text) {
  Output output("-");
  output.write(text);
  output.commit();
  return Exit::done;
}

bool has_option(const std::vector<std::string>& words, std::string_view name) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, name) != end;
}

bool could_be_file(const std::string& word) {
  return word.find_first_of("./") != word.npos || access(word.c_str(), F_OK) == 0;
}

/// Removes the command's name from the words. Options may come before it. Null if there is none.
const Command* take_command(const std::vector<Command>& commands, std::vector<std::string>& words) {
  if (words.empty()) return nullptr;
  const bool options_first = words[0].starts_with('-');
  for (auto word = words.begin(); word != (options_first ? words.end() : words.begin() + 1); ++word) {
    const auto command = std::ranges::find(commands, *word, &Command::name);
    if (command == commands.end()) continue;
    words.erase(word);
    return &*command;
  }
  if (options_first || could_be_file(words[0])) return nullptr;
  std::vector<std::string> names{"help"};
  for (const Command& command : commands) names.push_back(command.name);
  const auto closest = closest_name(words[0], names);
  throw UsageError(
      formatted("`{}` is neither a command nor a file; {}", words[0],
                closest ? "did you mean `" + *closest + "`?" : "`cluec --help` lists the commands"));
}

}  // namespace

Exit dispatch(std::vector<std::string> words) {
  if (has_option(words, "--version")) return print("cluec " CLUEC_VERSION "\n");
  const std::vector<Command> commands = all_commands();
  if (words.empty()) {
    std::fputs(program_help(commands).c_str(), stderr);
    return Exit::bad_input;
  }
  const bool help_command = words[0] == "help";
  if (help_command) words.erase(words.begin());
  const Command* command = take_command(commands, words);
  if (help_command || has_option(words, "--help") || has_option(words, "-h")) {
    return print(command ? command_help(*command) : program_help(commands));
  }
  if (!command) command = &*std::ranges::find(commands, "solve", &Command::name);
  return command->run(parse_arguments(*command, words));
}

}  // namespace cluec
