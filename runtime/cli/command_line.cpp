#include "runtime/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

CLI::Option* declare(CLI::App& app, const Option& option) {
  const std::string names = option.letter ? formatted("-{},{}", option.letter, option.name) : option.name;
  if (option.value.empty()) return app.add_flag(names)->disable_flag_override();
  return app.add_option(names)->expected(1)->allow_extra_args(false)->take_all();
}

std::string suggestion(const std::string& typed, const std::vector<std::string>& candidates) {
  const auto closest = closest_name(typed, candidates);
  return closest ? formatted("; did you mean `{}`?", *closest) : "";
}

void reject_stray_option(const Command& command, const std::string& word) {
  std::vector<std::string> names;
  names.reserve(command.options.size());
  for (const Option& option : command.options) names.push_back(option.name);
  const std::string name = word.substr(0, word.find('='));
  throw UsageError(formatted("{} has no option `{}`{}", command.name, name, suggestion(name, names)));
}

void check_values(const Option& option, const std::vector<std::string>& values) {
  if (option.value.empty()) return;
  if (values.size() > 1 && !option.repeats) throw UsageError(option.name + " may be given only once");
  for (const std::string& value : values) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) != 0) continue;
    throw UsageError(formatted("{} takes {}, not `{}`{}", option.name, join_words(option.choices, "or"),
                               value, suggestion(value, option.choices)));
  }
}

void check_operands(const Command& command, const std::vector<std::string>& files) {
  if (files.size() < command.least_operands) {
    throw UsageError(
        formatted("{} needs {}, as in: {}", command.name, command.operands, command.examples[0]));
  }
  if (files.size() > command.most_operands) {
    throw UsageError(formatted("{} takes {}, so `{}` is one too many", command.name, command.operands,
                               files[command.most_operands]));
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const Option& option : command.options) declare(app, option);
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string_view text = error.what();
    const bool missing = text.ends_with("missing");
    throw UsageError(std::string(missing ? text.substr(0, text.find(':')) : text) +
                     (missing ? " needs a value" : ""));
  } catch (const CLI::Error& error) {
    throw UsageError(error.what());
  }

  // Operands are left as extras, since CLI11 would split a name such as "[a,b]".
  Arguments arguments;
  bool options_ended = false;
  for (std::string& word : app.remaining()) {
    if (!options_ended && word == "--") {
      options_ended = true;
      continue;
    }
    if (!options_ended && word.size() > 1 && word[0] == '-') reject_stray_option(command, word);
    arguments.files.push_back(std::move(word));
  }
  for (const Option& option : command.options) {
    const std::vector<std::string>& values = app.get_option(option.name)->results();
    check_values(option, values);
    if (!values.empty()) arguments.options[option.name] = values;
  }
  check_operands(command, arguments.files);
  return arguments;
}

}  // namespace cluec
