#include "reading.h"

#include <algorithm>
#include <memory>
#include <sstream>

#include "grammar/text/unicode.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {

Checked<reading::Draft> try_reading(const std::string& english, const reading::Corrections& corrections) {
  return reading::read_english(std::make_shared<const Source>("pasted.txt", english), no_deadline,
                               corrections);
}

reading::Draft draft_of(const std::string& english, const reading::Corrections& corrections) {
  return try_reading(english, corrections).value.value();
}

std::vector<std::string> statements_of(const std::vector<reading::ReadClue>& clues) {
  std::vector<std::string> statements;
  statements.reserve(clues.size());
  for (const reading::ReadClue& clue : clues) statements.push_back(clue.statement.value_or("unread"));
  return statements;
}

std::vector<std::string> lines_in(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::vector<Section> sections_of(const std::string& file_name) {
  std::vector<Section> sections;
  for (const std::string& line : lines_in(read_file(project_path("test/runtime/read/" + file_name)))) {
    if (line.starts_with("== ")) {
      sections.push_back({line.substr(3)});
    } else if (!sections.empty()) {
      sections.back().text += line + '\n';
    }
  }
  return sections;
}

std::string test_name_of(const testing::TestParamInfo<Section>& info) {
  std::string name = info.param.name;
  std::ranges::replace_if(
      name, [](char byte) { return !is_ascii_alphanumeric(byte); }, '_');
  return name;
}

}  // namespace cluec
