#include "runtime/read/read.h"

#include <algorithm>

#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "runtime/read/choose.h"
#include "runtime/read/corrections.h"
#include "runtime/read/draft.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

struct Conclusion {
  std::string_view status;
  std::string_view message;
  std::string_view help;
};

Conclusion conclusion_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::unique: return {"unique"};
    case Verdict::settled: return {"settled"};
    case Verdict::incomplete:
      return {"incomplete", "the draft is not complete",
              "mend the text and read it again, or finish the draft by hand"};
    case Verdict::multiple:
      return {"multiple", "every clue is read, but they leave several solutions",
              "a clue may be missing or misread; `cluec check` on the draft shows what is still open"};
    case Verdict::none:
      return {"none", "every clue is read, but they leave no solution",
              "a clue may be misread; `cluec check` on the draft shows which ones conflict"};
    case Verdict::no_option:
      return {"no_option", "every clue is read, but they do not make exactly one option the answer",
              "`cluec solve` on the draft shows which options hold"};
    case Verdict::undecided: break;
  }
  return {"undecided", "the clues have too many combinations of readings to try",
          "say in each clue which category it is about"};
}

std::string limit_passed(const Outline& outline) {
  if (outline.passages.size() > max_sentences)
    return formatted("the text has too many sentences: the limit is {}", max_sentences);
  if (outline.lists.size() >= max_categories)
    return formatted("the text has too many lists: the limit is {}", max_categories - 1);
  for (const List& list : outline.lists) {
    if (list.items.size() > max_category_items)
      return formatted("a list has too many items: the limit is {}", max_category_items);
  }
  return outline.passages.empty() && outline.lists.empty() && outline.title.empty()
             ? "there is no text to read"
             : "";
}

/// Clues that came without numbers get them, so that reports can name them.
void number_clues(Plan& plan) {
  if (std::ranges::any_of(plan.clues, [](const Clue& clue) { return !clue.passage.label.empty(); })) return;
  int number = 0;
  for (Clue& clue : plan.clues) {
    if (clue.is_corrected || !clue.is_read() || !clue.statement().empty())
      clue.passage.label = std::to_string(++number);
  }
}

Diagnostics remarks_on(const Plan& plan, const SourcePtr& source) {
  Diagnostics remarks = plan.faults;
  const auto add = [&](Severity severity, const Passage& passage, std::string message) {
    if (remarks.size() < max_reported_errors && !plan.declarations.empty())
      remarks.push_back({severity, source, passage.span, std::move(message)});
  };
  for (const Clue& clue : plan.clues) {
    const std::string name = clue.passage.label.empty() ? "this clue" : "clue " + clue.passage.label;
    if (!clue.is_read()) {
      add(Severity::warning, clue.passage, formatted("{} is unread, since {}", name, clue.obstacle));
    } else if (!clue.reason.empty()) {
      add(Severity::note, clue.passage, formatted("{} is {}", name, choice_note(clue)));
    }
  }
  for (const Question& question : plan.questions) {
    const std::string name =
        question.mode == Question::Mode::value ? "this question" : "option " + question.passage.label;
    if (question.subject.empty())
      add(Severity::warning, question.passage, formatted("{} is unread, since {}", name, question.obstacle));
  }
  for (const Passage& passage : plan.left_out)
    add(Severity::note, passage, "this is taken for no clue, since it says nothing of the items");
  return remarks;
}

}  // namespace

Checked<Draft> read_english(const SourcePtr& source, const Context& context, const Corrections& corrections) {
  const Outline outline = outline_of(*source);
  if (std::string message = limit_passed(outline); !message.empty())
    return {std::nullopt, {{Severity::error, source, std::nullopt, std::move(message)}}};
  std::optional<Plan> island = plan_island(outline);
  Plan plan = island ? std::move(*island) : plan_grid(outline, source, context);
  apply_corrections(plan, corrections);
  const Conclusion conclusion = conclusion_of(choose_readings(plan, context));
  number_clues(plan);

  Draft draft{draft_text(plan), std::string(conclusion.status)};
  for (const Clue& clue : plan.clues) {
    if (!clue.is_read()) {
      draft.clues.push_back({clue.passage.label, clue.passage.text, std::nullopt, {}, clue.obstacle});
    } else if (clue.is_corrected || !clue.statement().empty()) {
      draft.clues.push_back(
          {clue.passage.label, clue.passage.text, clue.statement(), passed_over(clue), clue.reason});
    }
  }
  for (const Question& question : plan.questions) {
    const bool is_read = !question.subject.empty();
    draft.questions.push_back({question.passage.label,
                               question.passage.text,
                               is_read ? std::optional(question.source()) : std::nullopt,
                               {},
                               is_read ? "" : question.obstacle});
  }
  Diagnostics remarks = remarks_on(plan, source);
  if (outline.has_implied_lists && !island)
    remarks.push_back(
        {Severity::note, source, std::nullopt, "the text has no lists, so they are gathered from its clues"});
  if (!draft.is_finished())
    remarks.push_back({Severity::warning, source, std::nullopt, std::string(conclusion.message),
                       std::string(conclusion.help)});
  return {std::move(draft), std::move(remarks)};
}

bool looks_like_english(const Source& source) {
  constexpr int lines_to_sample = 200;
  constexpr std::size_t longest_sample = 2000;
  int words = 0;
  int articles = 0;
  for (int line = 1; line <= std::min(source.line_count(), lines_to_sample); ++line) {
    const std::string text = plain_text(source.text(source.line_span(line)).substr(0, longest_sample));
    const std::vector<Token> tokens = tokens_of(text);
    if (tokens.empty() || text.starts_with('#')) continue;
    const bool declares = !tokens[0].capital && is_listed("declaration", tokens[0].word) &&
                          text.find_first_of(":\"") != std::string::npos;
    if (declares || (!tokens[0].capital && is_listed("declaration", tokens[0].word) && tokens.size() < 4))
      return false;
    words += static_cast<int>(tokens.size());
    articles += static_cast<int>(std::ranges::count_if(tokens, [](const Token& token) {
      return token.word == "the" || token.word == "a" || token.word == "who";
    }));
  }
  return articles >= 2 && articles * 40 >= words;
}

Diagnostic pointer_to_read(const SourcePtr& source) {
  return {Severity::error, source, source->line_span(1), "this is English, and not yet a puzzle file",
          "`cluec read FILE -o puzzle.lp` turns a puzzle in English into one"};
}

}  // namespace cluec::reading
