// Runs the examples in the manual. An `lp` block must compile, and is saved if its first line is "# NAME.lp".
// A "csv NAME" or "text NAME" block is saved. In a `console` block, each "$ " line is run, and must print the
// lines after it, where "..." stands for any lines.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <span>
#include <sstream>

#include "compiler/compile.h"
#include "test/support/program.h"

namespace cluec {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string joined(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  return text;
}

bool matches(std::span<const std::string> pattern, std::span<const std::string> lines) {
  if (pattern.empty()) return lines.empty();
  if (pattern[0] == "...")
    return matches(pattern.subspan(1), lines) || (!lines.empty() && matches(pattern, lines.subspan(1)));
  return !lines.empty() && pattern[0] == lines[0] && matches(pattern.subspan(1), lines.subspan(1));
}

void expect_compiles(const Sandbox& sandbox, const Lines& block) {
  const bool is_named = !block.empty() && block[0].starts_with("# ") && block[0].ends_with(".lp");
  const std::string name = sandbox.write(is_named ? block[0].substr(2) : "unnamed.lp", joined(block));
  const Checked<Puzzle> puzzle = compile_file(sandbox.path(name));
  EXPECT_TRUE(puzzle.value) << joined(block) << render_diagnostic(puzzle.diagnostics.at(0), false);
}

void expect_session(const Sandbox& sandbox, const Lines& block) {
  const auto is_command = [](const std::string& line) { return line.starts_with("$ "); };
  for (auto command = block.begin(); command != block.end();) {
    const auto next = std::find_if(command + 1, block.end(), is_command);
    const std::string printed = sandbox.shell("exec 2>&1\n" + command->substr(2)).out;
    EXPECT_TRUE(matches({command + 1, next}, lines_of(printed))) << *command << "\n" << printed;
    command = next;
  }
}

Lines pages() {
  Lines found{"README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(project_path("docs"))) {
    if (entry.path().extension() == ".md") found.push_back("docs/" + entry.path().filename().string());
  }
  std::ranges::sort(found);
  return found;
}

class Manual : public testing::TestWithParam<std::string> {};

TEST_P(Manual, ExamplesWorkAsShown) {
  const Sandbox sandbox;
  std::filesystem::copy(project_path("examples"), sandbox.path("examples"));
  sandbox.shell("ln -s \"$(command -v cluec)\" run");
  const Lines lines = lines_of(read_file(project_path(GetParam())));
  const auto is_fence = [](const std::string& line) { return line.starts_with("```"); };
  for (auto open = lines.begin(); (open = std::find_if(open, lines.end(), is_fence)) != lines.end();) {
    const auto close = std::find_if(open + 1, lines.end(), is_fence);
    ASSERT_NE(close, lines.end());
    const Lines block(open + 1, close);
    if (*open == "```lp") expect_compiles(sandbox, block);
    if (*open == "```console") expect_session(sandbox, block);
    if (open->starts_with("```csv ") || open->starts_with("```text "))
      sandbox.write(open->substr(open->find(' ') + 1), joined(block));
    open = close + 1;
  }
}

TEST_P(Manual, LinksLeadToFiles) {
  const std::string text = read_file(project_path(GetParam()));
  const auto folder = std::filesystem::path(project_path(GetParam())).parent_path();
  for (std::size_t link = 0; (link = text.find("](", link)) != text.npos;) {
    link += 2;
    const std::string target = text.substr(link, text.find_first_of(")#", link) - link);
    EXPECT_TRUE(target.starts_with("http") || exists(folder / target)) << target;
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(pages()),
                         [](const auto& info) { return std::filesystem::path(info.param).stem().string(); });

}  // namespace
}  // namespace cluec
