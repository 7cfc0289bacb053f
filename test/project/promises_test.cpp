// Holds today's program to what release 1 gave. release_1/ has its files, and its results for some calls.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "grammar/text/formatted.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

std::string stored(const std::string& name) {
  return read_file(project_path("test/project/release_1/" + name));
}

std::vector<Json> json_lines(const std::string& text) {
  std::vector<Json> values;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) values.push_back(json_from(line));
  return values;
}

Outcome run_among_stored_files(const std::string& call) {
  return Sandbox().shell("cd '" + project_path("test/project/release_1/files") + "' && cluec " + call);
}

std::string with_agents_numbered(const Puzzle& puzzle, std::string text) {
  for (std::size_t agent = 0; agent < puzzle.agents.size(); ++agent) {
    const std::string& name = puzzle.agents[agent];
    for (std::size_t at = 0; (at = text.find(name)) != text.npos;)
      text.replace(at, name.size(), "#" + std::to_string(agent));
  }
  return text;
}

/// The items, clues and questions, without any wording.
std::vector<std::string> substance_of(const std::string& source) {
  const Puzzle puzzle = puzzle_from(source);
  std::vector<std::string> parts;
  for (const Category& category : puzzle.categories) {
    for (const Value& item : category.items) parts.push_back(category.name + ": " + item.name);
  }
  for (const Unknown& unknown : puzzle.unknowns) {
    for (int value = 0; value < puzzle.value_count(unknown.variable); ++value)
      parts.push_back(unknown.name + ": " + unknown.values->at(value).name);
  }
  for (const Statement& statement : puzzle.statements)
    parts.push_back(with_agents_numbered(puzzle, statement.text));
  for (const Ask& ask : puzzle.asks) parts.push_back(ask.text);
  return parts;
}

/// Such a field must still be there, but it is wording, or one good answer of many.
bool may_change(const Json& object, std::string_view key) {
  constexpr std::array free_fields{"text",  "title",     "message",     "help",
                                   "steps", "removable", "suggestions", "tree"};
  return std::ranges::count(free_fields, key) > 0 ||
         (key == "solutions" && object["status"].text() == "multiple");
}

/// Objects may have gained fields.
void expect_kept(const Json& then, const Json& now, const std::string& path) {
  if (then.is_object()) {
    ASSERT_TRUE(now.is_object()) << path;
    for (const auto& [key, value] : then.fields()) {
      if (key == "lp") {
        EXPECT_EQ(substance_of(value.text()), substance_of(now[key].text())) << path;
      } else if (may_change(then, key)) {
        EXPECT_EQ(value.dump().front(), now[key].dump().front()) << path << "." << key << " has another type";
      } else {
        expect_kept(value, now[key], formatted("{}.{}", path, key));
      }
    }
  } else if (then.is_array()) {
    ASSERT_TRUE(now.is_array()) << path;
    const std::vector<Json> old_elements = then.elements();
    const std::vector<Json> new_elements = now.elements();
    ASSERT_EQ(old_elements.size(), new_elements.size()) << path;
    for (std::size_t i = 0; i < old_elements.size(); ++i)
      expect_kept(old_elements[i], new_elements[i], formatted("{}[{}]", path, i));
  } else {
    EXPECT_EQ(then.dump(), now.dump()) << path;
  }
}

TEST(Release1, CallsGiveTheSameResults) {
  const std::vector<Json> results = json_lines(stored("results.jsonl"));
  ASSERT_GT(results.size(), 20);
  for (const Json& result : results) {
    SCOPED_TRACE(result["call"].text());
    const Outcome outcome = run_among_stored_files(result["call"].text());
    EXPECT_EQ(std::to_string(outcome.exit_code), result["exit"].text());
    expect_kept(result["printed"], json_lines(outcome.out), "printed");
  }
}

TEST(Release1, StoredDataSetsStillSolveToTheirSolutions) {
  int records = 0;
  for (const Json& result : json_lines(stored("results.jsonl"))) {
    for (const Json& record : result["printed"].elements()) {
      if (!record.is_object() || record["lp"].is_null()) continue;
      ++records;
      const Json solved = json_from(Sandbox().cluec({"solve", "--json", "-"}, record["lp"].text()).out);
      EXPECT_EQ(solved["status"].text(), "unique") << record["lp"].text();
      EXPECT_EQ(solved["solutions"].elements().at(0).dump(), record["solution"].dump());
    }
  }
  EXPECT_GT(records, 20);
}

TEST(Release1, GamesAreSavedUnderTheSameKeys) {
  const auto keys = json_from(stored("saved_game_keys.json")).fields();
  ASSERT_GT(keys.size(), 10);
  for (const auto& [file, key] : keys) {
    const std::string page = run_among_stored_files("render " + file).out;
    EXPECT_NE(page.find("\"id\":" + key.dump()), page.npos) << file;
  }
}

}  // namespace
}  // namespace cluec
