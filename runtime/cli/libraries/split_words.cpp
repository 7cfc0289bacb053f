#include "runtime/cli/libraries/split_words.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <stdexcept>

namespace cluec {
namespace {

void declare(CLI::App& app, const Option& option) {
  const std::string names = (option.letter ? std::string{'-', option.letter, ','} : "") + option.name;
  if (option.value.empty()) {
    app.add_flag(names)->disable_flag_override();
  } else {
    app.add_option(names)->expected(1)->allow_extra_args(false)->take_all();
  }
}

}  // namespace

SplitWords split_words(const std::vector<Option>& options, std::vector<std::string> words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();  // Operands are left as extras, since CLI11 would split a name such as "[a,b]".
  for (const Option& option : options) declare(app, option);
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::Error& error) {
    throw std::invalid_argument(error.what());
  }
  SplitWords split{.others = app.remaining()};
  for (const Option& option : options) {
    const CLI::Option* parsed = app.get_option(option.name);
    if (parsed->count() > 0) split.options[option.name] = parsed->results();
  }
  return split;
}

}  // namespace cluec
