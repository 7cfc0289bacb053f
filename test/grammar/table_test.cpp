#include "grammar/table/table.h"

#include <gmock/gmock.h>

#include "outline.h"
#include "runtime/support/random.h"

namespace cluec {
namespace {

using testing::HasSubstr;

/// Like `a|b / 1|2`, or else the line and message of the first error.
std::string cells_of(const std::string& text) {
  const Checked<Table> table = parse_table(source_of(text));
  if (!table.value)
    return std::to_string(table.diagnostics.at(0).location().line) + ": " + table.diagnostics[0].message;
  std::string cells;
  for (const std::string& name : table.value->header())
    cells += (&name == table.value->header().data() ? "" : "|") + name;
  for (std::size_t row = 0; row < table.value->row_count(); ++row) {
    for (std::size_t column = 0; column < table.value->header().size(); ++column) {
      cells.append(column == 0 ? " / " : "|").append(table.value->cell(row, column));
    }
  }
  return cells;
}

TEST(Table, ReadsEveryLayoutAlike) {
  for (const char* text : {
           "name,age\nAnn,3\nBob,4\n",
           "name;age\nAnn;3\nBob;4",
           "name\tage\nAnn\t3\nBob\t4\n",
           "sep=|\nname|age\nAnn|3\nBob|4\n",
           " name ,\u00A0age\n\"Ann\" , \"3\"\n“Bob”,4 \n",
           "\n\nname,age\n,\nAnn,3\n \n\"\",\nBob,4\n\n",
           "Guests\nname,age\nAnn,3\nBob,4\n",
           "Guests;\nMay, 2024;\n;\nname;age\nAnn;3\nBob;4\n",
           "Guests, by age, in May\n\nname,age\nAnn,3\nBob,4\n",
           "# Guests, by age\nname,age\nAnn,3\nBob,4\n",
           "name,age,,\nAnn,3,,\nBob,4\n",
           ",name,age\n,Ann,3\n,Bob,4\n",
           "# exported,today\nname,age\nAnn,3\nBob,4\n",
           ",name,age\n0,Ann,3\n1,Bob,4\n",
           ",Unnamed: 0,name,age\n0,7,Ann,3\n1,2,Bob,4\n",
           "\"\",\"name\",\"age\"\n\"1\",\"Ann\",3\n\"2\",\"Bob\",4\n",
           "\"name\",\"age\"\n\"1\",\"Ann\",3\n\"2\",\"Bob\",4\n",
           "```\nname,age\nAnn,3\nBob,4\n```",
           "Here it is, then:\n\n```csv\nname;age\nAnn;3\nBob;4\n```\n\nEnjoy, all of you.\n",
           "# Guests\n\n| name | age |\n|:--|--:|\n| Ann | 3 |\n| Bob | 4 |\n\nThat is all.",
           "~~~markdown\nname | age\n--- | ---\nAnn | 3\nBob | 4\n~~~\n",
       }) {
    EXPECT_EQ(cells_of(text), "name|age / Ann|3 / Bob|4") << text;
  }
}

TEST(Table, KeepsSeparatorsAndQuotesInsideCells) {
  EXPECT_EQ(cells_of("a,b\n\"x, \"\"y\"\"\",\"two\nlines\"\n5\" nail,p;q"),
            "a|b / x, \"y\"|two lines / 5\" nail|p;q");
  EXPECT_EQ(cells_of("name;town\nSmith, Jo;York\nLee, Al;Bath"), "name|town / Smith, Jo|York / Lee, Al|Bath");
}

TEST(Table, GivesNoVoteToASeparatorInsideQuotes) {
  EXPECT_EQ(cells_of("name,\"a; b\"\nAnn,\"c; d\"\nBob, \"e;f\""), "name|a; b / Ann|c; d / Bob|e;f");
  EXPECT_EQ(cells_of("name;\"a\tb\"\nAnn;\"c\td\""), "name|a\tb / Ann|c\td");
}

TEST(Table, KeepsAHeaderThatStartsLikeAComment) {
  for (const std::string heading : {"# of legs", "\"# legs\"", "# legs"}) {
    const Checked<Table> table = parse_table(source_of(heading + ",name\ntwo,hen\nfour,cat\n"));
    EXPECT_EQ(table.value->row_count(), 2U) << heading;
    EXPECT_EQ(table.diagnostics.size(), heading == "# legs" ? 1U : 0U) << heading;
  }
}

TEST(Table, SetsRowNumbersAside) {
  EXPECT_THAT(parse_table(source_of(",a\n4,x\n2,y")).value->row_numbers(), testing::ElementsAre("4", "2"));
  EXPECT_EQ(cells_of(",a\n4,x\n4,y"), "|a / 4|x / 4|y");
}

TEST(Table, WarnsOfASecondTableInMarkdown) {
  const Checked<Table> table = parse_table(source_of("```\na,b\n1,2\n```\n\n```\nc,d\n```\n"));
  EXPECT_THAT(table.diagnostics.at(0).message, HasSubstr("only the first table"));
  EXPECT_EQ(cells_of("a,b\n1,\"x\n```\ny\""), "a|b / 1|x ``` y");
}

TEST(Table, ReadsNumbersAsSpreadsheetsWriteThem) {
  EXPECT_EQ(cells_of("a,b\n1E+03,-2.50e-02\n1.125E+00,1E5\n0.00E+00,1E+99"),
            "a|b / 1000|-0.025 / 1.1250|1E5 / 0|1E+99");
  EXPECT_EQ(cells_of("a;b\n4,50 €;15 %\n-1 200,5\u00A0€;1,5E+01\n€ 3;5 € off"),
            "a|b / €4.50|15% / -€1200.5|15 / €3|5 € off");
}

TEST(Table, ReadsOneColumnAndEmptyCells) {
  EXPECT_EQ(cells_of("name\nAnn\nBob"), "name / Ann / Bob");
  EXPECT_EQ(cells_of("a,b\n1,\n,2"), "a|b / 1| / |2");
  EXPECT_EQ(cells_of(",a\nx,1\ny,2"), "|a / x|1 / y|2");
  EXPECT_EQ(cells_of("a,b"), "a|b");
}

TEST(Table, ReadsDecimalCommas) {
  EXPECT_EQ(cells_of("a;b\n4,50;€1.200,5\n-0,125;1.300"), "a|b / 4.50|€1200.5 / -0.125|1300");
  EXPECT_EQ(cells_of("a,b\nx,\"4,5 kg\"\ny,\"1,200 kg\""), "a|b / x|4.5 kg / y|1.200 kg");
  EXPECT_EQ(cells_of("price\n4,50\n3,25"), "price / 4.50 / 3.25");
}

TEST(Table, ReadsSpacesBetweenThousands) {
  EXPECT_EQ(cells_of("a;b\n1 300,5;-25 000 000 km\n12 34;020 100"),
            "a|b / 1300.5|-25000000 km / 12 34|020 100");
  EXPECT_EQ(cells_of("a,b\n1\u202F200,555 123"), "a|b / 1200|555 123");
}

TEST(Table, BlamesAShortHeaderOnce) {
  EXPECT_EQ(parse_table(source_of("a,b\n1,2,3\n4,5,6\n7,8,9")).diagnostics.size(), 1);
}

TEST(Table, LeavesThousandsAndOtherTextAlone) {
  EXPECT_EQ(cells_of("a,b\nx,\"1,200\"\ny,800"), "a|b / x|1,200 / y|800");
  EXPECT_EQ(cells_of("a;b\n1,200;1.2.2024\n2.5;1,2,3"), "a|b / 1,200|1.2.2024 / 2.5|1,2,3");
}

TEST(Table, NamesWhatItCannotRead) {
  EXPECT_EQ(cells_of("a;b\nx;800\ny;1,200"), "3: `1,200` can be read as thousands or as a decimal");
  EXPECT_THAT(cells_of("a,b\n1,2\n3\n4,5"), HasSubstr("3: this row has too few cells: 1"));
  EXPECT_THAT(cells_of("a,b\n1,2,3\n4,5,6"), HasSubstr("2: this row has too many cells: 3"));
  EXPECT_THAT(cells_of("a,b\n1,2\n\"3,4\n5,6"), HasSubstr("3: this quote is not closed"));
  EXPECT_THAT(cells_of(" \n,,\n"), HasSubstr("empty"));
}

std::string csv_cell(const std::string& cell) {
  std::string text = "\"";
  for (const char byte : cell) text.append(byte == '"' ? 2 : 1, byte);
  return text + "\"";
}

TEST(Table, ReadsBackAnyQuotedCells) {
  const std::vector<std::string> pieces{"a", "é", ",", ";", "\"", "x y", "x\ty", "'"};
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const char separator = ",;\t"[random.below(3)];
    const int width = 2 + random.below(3);
    std::string text;
    std::string expected;
    for (int i = 0, count = width * (2 + random.below(3)); i < count; ++i) {
      std::string cell = pieces[random.below(8)];
      cell += pieces[random.below(8)];
      text += csv_cell(cell) + (i % width == width - 1 ? '\n' : separator);
      expected += (i == 0 ? "" : i % width == 0 ? " / " : "|") + cell;
    }
    ASSERT_EQ(cells_of(text), expected) << text;
  }
}

TEST(Table, WarnsOfAHeaderThatMayBeATitle) {
  const Checked<Table> titled = parse_table(source_of("Guests\n\nname\nAnn\nBob\n"));
  ASSERT_EQ(titled.diagnostics.size(), 1U);
  EXPECT_THAT(titled.diagnostics[0].message, HasSubstr("read as the header"));
  EXPECT_TRUE(titled.value);
  EXPECT_TRUE(parse_table(source_of("name\n\nAnn\n\nBob\n")).diagnostics.empty());
}

}  // namespace
}  // namespace cluec
