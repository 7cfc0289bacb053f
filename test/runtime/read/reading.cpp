#include "reading.h"

#include <algorithm>
#include <memory>
#include <sstream>

#include "grammar/text/unicode.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {

Checked<reading::Draft> try_reading(const std::string& english) {
  return reading::read_english(std::make_shared<const Source>("pasted.txt", english), no_deadline);
}

reading::Draft draft_of(const std::string& english) {
  return try_reading(english).value.value();
}

std::vector<Section> sections_of(const std::string& file_name) {
  std::vector<Section> sections;
  std::istringstream file(read_file(project_path("test/runtime/read/" + file_name)));
  for (std::string line; std::getline(file, line);) {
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
