#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "test/support/program.h"

namespace cluec {
namespace {

/// What follows `prefix` on each line that starts with it, up to the next slash.
std::vector<std::string> folders_after(const std::string& prefix, const std::string& text) {
  std::vector<std::string> folders;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(prefix))
      folders.push_back(line.substr(prefix.size(), line.find('/', prefix.size()) - prefix.size()));
  }
  return folders;
}

TEST(Layers, RuntimeFoldersIncludeOnlyThoseBeforeThemInTheManual) {
  const std::vector<std::string> order =
      folders_after("| `runtime/", read_file(project_path("docs/architecture.md")));
  ASSERT_GT(order.size(), 10);
  for (auto folder = order.begin(); folder != order.end(); ++folder) {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(project_path("runtime/" + *folder))) {
      if (!file.is_regular_file()) continue;
      for (const std::string& included : folders_after("#include \"runtime/", read_file(file.path()))) {
        EXPECT_LE(std::ranges::find(order, included), folder) << file.path() << " includes " << included;
      }
    }
  }
}

}  // namespace
}  // namespace cluec
