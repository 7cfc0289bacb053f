#include "grammar/text/load.h"

#include <gmock/gmock.h>

#include "test/support/program.h"

namespace cluec {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

/// The text, or else the error's message.
std::string decoded(const std::string& bytes) {
  const Checked<SourcePtr> source = decode_source("test.lp", bytes);
  return source.value ? (*source.value)->text() : source.diagnostics.at(0).message;
}

template <class Unit>
std::string bytes_of(const Unit* text, bool big_endian) {
  std::string bytes;
  for (; *text != 0; ++text) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(*text >> 8 * (big_endian ? sizeof(Unit) - 1 - i : i));
    }
  }
  return bytes;
}

TEST(Decode, UnifiesLineBreaks) {
  EXPECT_EQ(decoded("a\r\nb\rc\n\r\nd\r"), "a\nb\nc\n\nd\n");
  EXPECT_EQ(decoded("a\r\n\x1A"), "a\n");
  EXPECT_EQ(decoded("# “a”\u2028b\u2029c"), "# “a”\nb\nc");
}

TEST(Decode, DropsAByteOrderMark) {
  EXPECT_EQ(decoded("\xEF\xBB\xBFZoë"), "Zoë");
}

TEST(Decode, ReadsUtf16AndUtf32InEitherOrder) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(decoded(bytes_of(u"\uFEFFZoë 🐈\r\n", big_endian)), "Zoë 🐈\n");
    EXPECT_EQ(decoded(bytes_of(u"flag Zoë\r\n", big_endian)), "flag Zoë\n");
    EXPECT_EQ(decoded(bytes_of(U"\uFEFFZoë 🐈\r\n", big_endian)), "Zoë 🐈\n");
  }
}

TEST(Decode, RefusesDamagedUtf16) {
  EXPECT_THAT(decoded(bytes_of(u"\uFEFFflag a", false) + "x"), HasSubstr("UTF-16"));
  EXPECT_THAT(decoded(bytes_of(u"\uFEFFflag \xD83Dx", false)), HasSubstr("UTF-16"));
}

TEST(Decode, ReadsWindows1252WithANote) {
  const Checked<SourcePtr> source = decode_source("test.lp", "Zo\xEB is \x93\x80 5\x94");
  ASSERT_TRUE(source.value);
  EXPECT_EQ((*source.value)->text(), "Zoë is “€ 5”");
  EXPECT_EQ(source.diagnostics.at(0).severity, Severity::note);
  EXPECT_THAT(source.diagnostics[0].message, HasSubstr("Windows-1252"));
}

TEST(Decode, RefusesAMixOfEncodingsAtTheOddCharacter) {
  const Checked<SourcePtr> source = decode_source("test.lp", "flag Zoë\nZo\xEB\n");
  EXPECT_FALSE(source.value);
  EXPECT_EQ(source.diagnostics.at(0).location().line, 2);
  EXPECT_EQ(source.diagnostics[0].location().column, 3);
}

TEST(Decode, SaysWhatAFileIsWhenItIsNotText) {
  EXPECT_THAT(decoded("PK\x03\x04..."), HasSubstr("Excel or Word"));
  EXPECT_THAT(decoded("{\\rtf1 flag a}"), HasSubstr("RTF"));
  EXPECT_THAT(decoded("%PDF-1.7"), HasSubstr("PDF"));
  EXPECT_THAT(decoded("flag a\0\0\0\0"s), HasSubstr("binary"));
}

TEST(Load, SaysWhyAFileCannotBeRead) {
  const Sandbox sandbox;
  EXPECT_THAT(load_source(sandbox.path("."), 1).diagnostics.at(0).message, HasSubstr("is a folder"));
  EXPECT_THAT(load_source(sandbox.path("gone.lp"), 1).diagnostics.at(0).message, HasSubstr("no such file"));
}

TEST(Source, LocatesOffsetsInLinesAndCharacters) {
  const Source source("test.lp", "a\nZoë b\n");
  EXPECT_EQ(source.line_count(), 2);
  EXPECT_EQ(source.text(source.line_span(2)), "Zoë b");
  EXPECT_EQ(source.locate(7).line, 2);
  EXPECT_EQ(source.locate(7).column, 5);
  EXPECT_EQ(source.locate(9).column, 6);
}

}  // namespace
}  // namespace cluec
