#include "runtime/cli/command_line.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/cli/libraries/split_words.h"

namespace cluec {
namespace {

using Words = std::vector<std::string>;

std::string suggestion(const std::string& typed, const Words& candidates) {
  const auto closest = closest_name(typed, candidates);
  return closest ? formatted("; did you mean `{}`?", *closest) : "";
}

void reject_stray_option(const Command& command, const std::string& word) {
  Words names;
  names.reserve(command.options.size());
  for (const Option& option : command.options) names.push_back(option.name);
  const std::string name = word.substr(0, word.find('='));
  throw UsageError(formatted("{} has no option `{}`{}", command.name, name, suggestion(name, names)));
}

/// A negative number, a statement that starts with a minus and "-" alone are all values.
bool looks_like_option(const Command& command, const std::string& word) {
  if (word.starts_with("--")) return word.find(' ') == std::string::npos;
  return word.size() == 2 && word[0] == '-' &&
         std::ranges::count(command.options, word[1], &Option::letter) > 0;
}

/// An unset shell variable leaves `--output=` or `-o --json`. The next word must not be taken for its value.
void check_values(const Command& command, const Option& option, const Words& values, const Words& words) {
  if (option.value.empty()) return;
  const auto was_typed = [&](const std::string& word) { return std::ranges::count(words, word) > 0; };
  const auto is_next_option = [&](const std::string& value) {
    return looks_like_option(command, value) && was_typed(value);
  };
  if (was_typed(option.name + "=") || std::ranges::any_of(values, is_next_option))
    throw UsageError(option.name + " needs a value");
  if (values.size() > 1 && !option.repeats) throw UsageError(option.name + " may be given only once");
  for (const std::string& value : values) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) != 0) continue;
    throw UsageError(formatted("{} takes {}, not `{}`{}", option.name, join_words(option.choices, "or"),
                               value, suggestion(value, option.choices)));
  }
}

void check_operands(const Command& command, const Words& files) {
  if (files.size() < command.least_operands)
    throw UsageError(
        formatted("{} needs {}, as in: {}", command.name, command.operands, command.examples[0]));
  if (files.size() > command.most_operands) {
    throw UsageError(formatted("{} takes {}, so `{}` is one too many", command.name, command.operands,
                               files[command.most_operands]));
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, const Words& words) {
  const auto end_of_options = std::ranges::find(words, "--");
  Words head(words.begin(), end_of_options);
  head.emplace_back("--");  // A last option that lacks its value takes this, and is caught like any other.
  SplitWords split = split_words(command.options, head);
  for (const Option& option : command.options) {
    const auto given = split.options.find(option.name);
    if (given != split.options.end()) check_values(command, option, given->second, head);
  }
  Arguments arguments{std::move(split.others), std::move(split.options)};
  std::erase(arguments.files, "--");
  for (const std::string& word : arguments.files) {
    if (word.size() > 1 && word[0] == '-') reject_stray_option(command, word);
  }
  if (end_of_options != words.end())
    arguments.files.insert(arguments.files.end(), end_of_options + 1, words.end());
  check_operands(command, arguments.files);
  return arguments;
}

}  // namespace cluec
