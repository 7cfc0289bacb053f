#include <gtest/gtest.h>

#include "reading.h"

namespace cluec {
namespace {

/// The status and the draft, without its story and wordings.
std::string gist_of(const reading::Draft& draft) {
  std::string gist = draft.status + '\n';
  for (const std::string& line : lines_in(draft.lp)) {
    if (line.empty() || line.starts_with("story ")) continue;
    gist += (line.starts_with('#') ? line : line.substr(0, line.find(" as \""))) + '\n';
  }
  return gist;
}

class Pasted : public testing::TestWithParam<Section> {
 protected:
  static std::string english() { return GetParam().text.substr(0, GetParam().text.find("\n--\n") + 1); }
  static std::string expected() {
    const std::string rest = GetParam().text.substr(english().size() + 3);
    return rest.substr(0, rest.find_last_not_of('\n') + 1) + '\n';
  }
};

TEST_P(Pasted, GivesItsDraft) {
  EXPECT_EQ(gist_of(draft_of(english())), expected());
}

INSTANTIATE_TEST_SUITE_P(Puzzles, Pasted, testing::ValuesIn(sections_of("puzzles.txt")), test_name_of);

}  // namespace
}  // namespace cluec
