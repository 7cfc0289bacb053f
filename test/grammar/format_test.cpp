#include "grammar/format.h"

#include <gmock/gmock.h>

#include "compiler/relations.h"
#include "outline.h"
#include "runtime/support/random.h"
#include "test/support/program.h"

namespace cluec {
namespace {

using testing::HasSubstr;

std::string tidied(const std::string& text) {
  return format_puzzle(source_of(text), relation_spellings()).value.value_or("refused");
}

TEST(Format, SpacesTokensAndLowersKeywords) {
  EXPECT_EQ(tidied("CATEGORY  Count :a,b ,Mr.  Lee."), "category Count: a, b, Mr. Lee\n");
  EXPECT_EQ(tidied("Unknown x:0 .. 9 STEP 3"), "unknown x: 0..9 step 3\n");
  EXPECT_EQ(tidied("4)ABS ( x -3 )*- y==Step AS “Hm”."), "4. abs(x - 3) * -y = Step as \"Hm\"\n");
  EXPECT_EQ(tidied("a Is_One_Of(b,c) or Before (a,b)"), "a is_one_of (b, c) or before(a, b)\n");
  EXPECT_EQ(tidied("A DOESN’T KNOW and B did  not know that x≤y"),
            "A doesn't know and B did not know that x <= y\n");
  EXPECT_EQ(tidied("ask(x) , - 5 degrees"), "ask (x), - 5 degrees\n");
}

TEST(Format, SpacesCallsAndFilters) {
  EXPECT_EQ(tidied("SET a:b\nDefine fox  lies ( d,e ):SUM (g IN a WHERE(p):f(g) ) >-1"),
            "set a: b\ndefine fox lies(d, e): SUM(g in a where (p): f(g)) > -1\n");
  EXPECT_EQ(tidied("if p , THEN q\nask x IF r AS “Who?”"), "if p, then q\nask x if r as \"Who?\"\n");
}

TEST(Format, IndentsBlocksAndKeepsCommentsAndBreaks) {
  const std::string untidy =
      "\n\n  # Top \ncandidates a,b # why\nMay,15\n      # last\n   end\n\n\n\n"
      "repeat 2 times\np or # first\n\n# second\n        (q\n)\nend\n\n# Bottom";
  EXPECT_EQ(tidied(untidy),
            "# Top\ncandidates a, b  # why\n  May, 15\n  # last\nend\n\n"
            "repeat 2 times\n  p or  # first\n    # second\n    (q\n  )\nend\n\n# Bottom\n");
}

/// Makes well-formed puzzles with untidy spacing, and a numbered comment wherever one fits.
class UntidyWriter {
 public:
  explicit UntidyWriter(int seed) : random_(seed) {}

  std::string puzzle() {
    expand("flag f\nL\nL\nL", 0);
    return text_;
  }

  int comment_count() const { return comments_; }

 private:
  /// Capitals are rules, `^` may be a space, and `~` may also be a line break.
  static std::vector<std::string_view> choices_for(char rule) {
    switch (rule) {
      case 'L':
        return {"S",
                "4)^S .",
                "7. S as^“x”",
                "ask -N^,~S",
                "expect (S)",
                "n sees V,~V",
                "repeat 2 times\nS\nend",
                "unknown x,~N^:~N^,~1^..~5 step 2",
                "candidates a^,^b\nN, N\nend",
                "flag x, N, x.",
                "given f^(~N, 1..2) in N^:~N, N",
                "define f of x^:~(~S~)",
                "ask N as “x”,~V if S",
                "every p in x:~p sees V"};
      case 'S':
        return {"V is not V",          "V^<=~V^==~V",      "V is_one_of^(~V, V~)",
                "before^(V, V~ by N)", "not^(~S~)",        "if S then ~S",
                "(S)^or ~(S)",         "some p in N^:~S",  "some p in x^,~q in 1..2 where (S)^:~S",
                "if S^,~then S",       "N doesn’t know V", "(N did  not know that (S))"};
      case 'V':
        return {"N",     "N", "-^V", "V^*~V", "V -~V", "(~V~)", "abs^(V)", "f g^(~V, V)", "sum^(p in N^:~V)",
                "N of N"};
      case 'N':
        return {"x", "mr.  lee", "count", "“a b”", "3", "-3", "$4.50", "5 degrees", "9:30", "d.c.", "inc."};
      default: return {};
    }
  }

  void expand(std::string_view pattern, int depth) {
    for (const char symbol : pattern) {
      const std::vector<std::string_view> choices = choices_for(symbol);
      if (!choices.empty()) {
        expand(choices[depth > 3 ? 0 : random_.below(static_cast<int>(choices.size()))], depth + 1);
      } else if (symbol == '\n' || (symbol == '~' && random_.below(4) == 0)) {
        break_line();
      } else if (symbol == '^' || symbol == '~') {
        text_.append(random_.below(3), ' ');
      } else {
        text_ += symbol;
      }
    }
  }

  void break_line() {
    for (int count = random_.below(3); count >= 0; --count) {
      if (random_.below(3) == 0) text_ += "\t# note " + std::to_string(comments_++) + ";";
      text_ += '\n';
    }
  }

  Random random_;
  std::string text_;
  int comments_ = 0;
};

TEST(Format, KeepsMeaningAndCommentsAndIsIdempotent) {
  for (int seed = 0; seed < 1000; ++seed) {
    UntidyWriter writer(seed);
    const std::string untidy = writer.puzzle();
    const std::string tidy = tidied(untidy);
    ASSERT_EQ(parsed(tidy), parsed(untidy)) << untidy;
    ASSERT_EQ(tidied(tidy), tidy) << untidy;
    for (int i = 0; i < writer.comment_count(); ++i)
      ASSERT_THAT(tidy, HasSubstr("# note " + std::to_string(i) + ";"));
  }
}

TEST(FmtCommand, RewritesFilesAndLeavesBrokenOnesAlone) {
  const Sandbox sandbox;
  const Outcome outcome = sandbox.cluec({"fmt", sandbox.write("bad.lp", "flag  a+"),
                                         sandbox.write("a.lp",
                                                       "\xEF\xBB\xBF"
                                                       "flag  a\r\n")});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("bad.lp:1:8"));
  EXPECT_EQ(sandbox.read("bad.lp"), "flag  a+");
  EXPECT_EQ(sandbox.read("a.lp"), "flag a\n");
}

TEST(FmtCommand, CheckListsUntidyFilesAndChangesNothing) {
  const Sandbox sandbox;
  EXPECT_EQ(sandbox.cluec({"fmt", "--check", sandbox.write("tidy.lp", "flag a\n")}).exit_code, 0);
  const Outcome outcome = sandbox.cluec({"fmt", "--check", "tidy.lp", sandbox.write("dos.lp", "flag a\r\n")});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(outcome.out, "dos.lp\n");
  EXPECT_EQ(sandbox.read("dos.lp"), "flag a\r\n");
}

TEST(FmtCommand, WritesElsewhereOnRequest) {
  const Sandbox sandbox;
  EXPECT_EQ(sandbox.cluec({"fmt", "-"}, "flag a\n").out, "flag a\n");
  EXPECT_EQ(sandbox.cluec({"fmt", sandbox.write("a.lp", "flag  a"), "-o", "b.lp"}).exit_code, 0);
  EXPECT_EQ(sandbox.read("a.lp"), "flag  a");
  EXPECT_EQ(sandbox.read("b.lp"), "flag a\n");
  EXPECT_EQ(sandbox.cluec({"fmt", "a.lp", "b.lp", "-o", "c.lp"}).exit_code, 2);
}

TEST(Format, WarnsBeforeItSpacesOutADecimalComma) {
  EXPECT_EQ(format_puzzle(source_of("unknown x: 4,50, 5,75"), relation_spellings()).diagnostics.size(), 1U);
}

TEST(Format, KeepsTheSignOfAnItemAfterItsCategory) {
  EXPECT_EQ(tidied("positions top floor: -1..1\nAnn is Top  floor -1\nx -1 = top floor - 1\n"),
            "positions top floor: -1..1\nAnn is Top floor -1\nx - 1 = top floor - 1\n");
}

}  // namespace
}  // namespace cluec
