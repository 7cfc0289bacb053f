#include "runtime/read/clues/rules.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "runtime/read/lexis/word_files.h"

namespace cluec::reading {
namespace {

int index_among(const std::vector<RuleGroup>& groups, std::string_view name) {
  const auto found = std::ranges::find(groups, name, &RuleGroup::name);
  return found == groups.end() ? -1 : static_cast<int>(found - groups.begin());
}

Element element_from(std::string_view text, const std::vector<RuleGroup>& groups) {
  Element element{.is_optional = text.ends_with('?')};
  text.remove_suffix(element.is_optional);
  if (!text.starts_with('{')) {
    element.words = pieces_of(text, "|");
    return element;
  }
  const std::string_view name = text.substr(1, text.size() - 2);
  element.group = index_among(groups, name);
  element.terminal = terminal_named(name);
  if (element.group < 0 && !element.terminal)
    throw std::logic_error("the grammar has no " + std::string(text));
  return element;
}

std::vector<RuleGroup> load_rule_groups() {
  std::vector<std::string_view> lines = pieces_of(word_file("claims.txt"), "\n");
  for (const std::string_view line : pieces_of(word_file("clues.txt"), "\n")) lines.push_back(line);
  std::vector<RuleGroup> groups;
  for (const std::string_view line : lines) {
    if (line.starts_with('[')) groups.push_back({line.substr(1, line.size() - 2)});
  }
  int group = -1;
  for (const std::string_view line : lines) {
    group += line.starts_with('[');
    const std::size_t arrow = line.find("=>");
    if (arrow == std::string_view::npos || line.starts_with('#')) continue;
    const std::vector<std::string_view> left = words_of(line.substr(0, arrow));
    const std::string_view result = stripped(line.substr(arrow + 2));
    std::vector<Rule>& rules = groups[group].rules;
    // `TOPIC COST => RESULT` gives the rule above another result.
    if (const char cost = left.back()[0]; cost >= '0' && cost <= '9') {
      rules.back().topic = left[0];
      rules.back().results.push_back({result, cost - '0'});
      continue;
    }
    rules.push_back({.results = {{result}}});
    for (const std::string_view text : left) rules.back().pattern.push_back(element_from(text, groups));
  }
  return groups;
}

}  // namespace

const std::vector<RuleGroup>& rule_groups() {
  static const std::vector<RuleGroup> groups = load_rule_groups();
  return groups;
}

int group_named(std::string_view name) {
  return index_among(rule_groups(), name);
}

}  // namespace cluec::reading
