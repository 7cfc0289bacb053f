#include "grammar/limits.h"

#include <gmock/gmock.h>

#include "compiler/relations.h"
#include "grammar/parse.h"
#include "grammar/table/table.h"
#include "grammar/text/load.h"
#include "outline.h"
#include "test/support/program.h"

namespace cluec {
namespace {

using testing::HasSubstr;

std::string times(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

/// The message of the only error, or "" if there is none.
std::string refusal(const std::string& text) {
  const Diagnostics diagnostics = parse_puzzle(source_of(text), relation_spellings()).diagnostics;
  EXPECT_LE(diagnostics.size(), 1);
  return diagnostics.empty() ? "" : diagnostics[0].message;
}

TEST(Limits, NestingOfEveryKindStopsAt200) {
  const std::vector<std::pair<std::string, std::string>> wrappers{{"(", ")"},
                                                                  {"not ", ""},
                                                                  {"not (", ")"},
                                                                  {"- ", ""},
                                                                  {"abs(", ")"},
                                                                  {"a of ", ""},
                                                                  {"if p then ", ""},
                                                                  {"if ", " then q"},
                                                                  {"A says ", ""},
                                                                  {"A knows that (", ")"},
                                                                  {"some p in g: ", ""},
                                                                  {"every p in g: (q) and ", ""},
                                                                  {"count(p in g: ", ")"},
                                                                  {"before(a, ", ")"},
                                                                  {"repeat 1 times\n", "\nend"}};
  for (const auto& wrapper : wrappers) {
    const auto nested = [&](int depth) {
      return times(wrapper.first, depth) + "x" + times(wrapper.second, depth);
    };
    EXPECT_EQ(refusal(nested(max_nesting)), "") << wrapper.first;
    EXPECT_THAT(refusal(nested(max_nesting + 1)), HasSubstr("limit of 200 deep")) << wrapper.first;
    EXPECT_THAT(refusal(nested(20'000)), HasSubstr("limit of 200 deep")) << wrapper.first;
  }
}

TEST(Limits, FlatChainsDoNotCountAsNesting) {
  for (const char* link : {" + x", " * x", " < x", " and x", " or not x", " before x", " and (x)"}) {
    const Parsed result = parse_puzzle(source_of("x" + times(link, 20'000)), relation_spellings());
    ASSERT_EQ(result.tree.lines.size(), 1) << link;
    EXPECT_EQ(result.tree.lines[0].body.operands.size(), 20'001);
  }
}

TEST(Limits, ANameHasAtMost1000Characters) {
  EXPECT_EQ(refusal("flag " + times("é", max_name_characters)), "");
  EXPECT_EQ(refusal("flag \"" + times("\\\"", max_name_characters) + "\""), "");
  EXPECT_THAT(refusal("flag " + times("é", max_name_characters + 1)), HasSubstr("1,000 characters"));
  EXPECT_THAT(refusal("flag \"" + times("a", max_name_characters + 1) + "\""), HasSubstr("1,000 characters"));
  EXPECT_THAT(refusal(times("a ", 50'000)), HasSubstr("1,000 characters"));
  EXPECT_EQ(refusal("p as \"" + times("a", 5000) + "\""), "");
}

TEST(Limits, ANumberHasAtMost18Digits) {
  EXPECT_EQ(refusal("x = -999999999999999999 + 0.000000000000000001"), "");
  for (const char* number : {"1000000000000000000", "1.000000000000000000", "0.0000000000000000001"}) {
    EXPECT_THAT(refusal(std::string("x = ") + number), HasSubstr("18 digits"));
  }
}

TEST(Limits, ErrorsStopAt100) {
  const Parsed result = parse_puzzle(source_of(times("a is\n", 1000)), relation_spellings());
  ASSERT_EQ(result.diagnostics.size(), max_reported_errors + 1);
  EXPECT_EQ(result.diagnostics.back().message, "stopped after 100 errors");
}

TEST(Limits, AFileIsRefusedOneBytePastItsSize) {
  const Sandbox sandbox;
  EXPECT_TRUE(load_source(sandbox.path(sandbox.write("full.lp", std::string(1 << 20, ' '))), 1).value);
  const auto over = load_source(sandbox.path(sandbox.write("over.lp", std::string((1 << 20) + 1, ' '))), 1);
  EXPECT_THAT(over.diagnostics.at(0).message, HasSubstr("limit of 1 MiB"));
}

TEST(Limits, AnEndlessFileIsRefused) {
  EXPECT_THAT(load_source("/dev/zero", max_file_mebibytes).diagnostics.at(0).message, HasSubstr("16 MiB"));
  EXPECT_THAT(load_table("/dev/zero").diagnostics.at(0).message, HasSubstr("64 MiB"));
}

TEST(Limits, ATableHasAtMostAMillionRows) {
  const Checked<Table> table = parse_table(source_of("n\n" + times("1\n", max_table_rows + 1)));
  ASSERT_EQ(table.diagnostics.size(), 1);
  EXPECT_THAT(table.diagnostics[0].message, HasSubstr("1,000,000 rows"));
  EXPECT_EQ(table.diagnostics[0].location().line, max_table_rows + 2);
}

}  // namespace
}  // namespace cluec
