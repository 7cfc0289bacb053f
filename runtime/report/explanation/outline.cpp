#include "runtime/report/explanation/outline.h"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/report/explanation/dialogue_writer.h"
#include "runtime/report/explanation/step_writer.h"

namespace cluec {
namespace {

constexpr std::size_t longest_paragraph = 6;

bool is_milestone(const Step& step) {
  return step.contradiction || is_built_whole(step.rule) || std::ranges::any_of(step.facts, &Fact::settles);
}

void append_passages(FactWriter& facts, StepWriter& writer, const Step& step, int depth,
                     Paragraph& paragraph) {
  if (step.turn) {
    for (std::string& text : DialogueWriter(facts).passages(step))
      paragraph.push_back({std::move(text), depth});
  } else if (step.suppose) {
    paragraph.push_back({writer.supposition(step), depth});
    for (const Step& inner : step.steps) append_passages(facts, writer, inner, depth + 1, paragraph);
    paragraph.push_back({writer.refutation(step), depth});
  } else {
    paragraph.push_back({writer.text(step), depth});
  }
}

class Outliner {
 public:
  Outliner(FactWriter& facts, const std::vector<Step>& steps)
      : facts_(facts), steps_(steps), writer_(facts, StepWriter::Telling::in_sequence), done_(steps.size()) {
    for (int index = 0; index < std::ssize(steps); ++index) {
      const bool is_idle_repeat = changes_nothing(steps[index]) && steps[index].turn->repetition > 1;
      done_[index] = !steps[index].needed || is_idle_repeat;
      if (done_[index]) continue;
      for (const Fact& fact : steps[index].facts) makers_.emplace(fact, index);
      for (const int maker : grounds_of(index)) fold_if_outright(maker);
    }
  }

  /// The reader has just been told these.
  void start_from(const std::vector<Fact>& facts) { writer_.note_said(facts); }

  std::vector<Paragraph> paragraphs() && {
    for (int index = 0; index < std::ssize(steps_); ++index) {
      if (done_[index] || !is_milestone(steps_[index])) continue;
      introduce_dialogue(index);
      if (!continues_paragraph(index)) end_paragraph();
      write_with_grounds(index);
    }
    end_paragraph();
    write_all_before(static_cast<int>(steps_.size()));
    return std::move(paragraphs_);
  }

 private:
  std::vector<int> grounds_of(int index) const {
    std::vector<int> grounds;
    for (const Fact& premise : steps_[index].premises) {
      if (const auto maker = makers_.find(premise); maker != makers_.end()) grounds.push_back(maker->second);
    }
    return grounds;
  }

  /// A step that needs nothing but the ticks so far belongs with the one before, unless it brings in a new
  /// clue. So do outright facts in a row.
  bool continues_paragraph(int index) const {
    const Step& step = steps_[index];
    const bool is_routine = !is_built_whole(step.rule) && std::ranges::all_of(step.premises, &Fact::holds) &&
                            (step.rule != Rule::clue || writer_.has_quoted(step));
    const bool is_minor = is_routine || is_outright(facts_.puzzle(), step);
    return is_minor && paragraph_.size() < longest_paragraph;
  }

  void fold_if_outright(int index) {
    const Step& step = steps_[index];
    if (done_[index] || !is_outright(facts_.puzzle(), step)) return;
    for (const Fact& fact : step.facts) facts_.credit(fact, step.clues[0]);
    done_[index] = true;
  }

  void introduce_dialogue(int index) {
    std::string opening = DialogueWriter(facts_).opening(steps_[index]);
    if (opening.empty()) return;
    write_all_before(index);
    paragraphs_.push_back({{std::move(opening)}});
  }

  void write_all_before(int end) {
    for (int index = 0; index < end; ++index) {
      if (!done_[index]) write(index);
    }
    end_paragraph();
  }

  /// Each ground comes with its own, so that a step tends to follow the one that it rests on.
  void write_with_grounds(int index) {
    std::vector<int> path{index};
    while (!path.empty()) {
      std::vector<int> grounds = grounds_of(path.back());
      std::erase_if(grounds, [&](int maker) { return done_[maker]; });
      if (grounds.empty()) {
        write(path.back());
        path.pop_back();
      } else {
        path.push_back(std::ranges::min(grounds));
      }
    }
  }

  void write(int index) {
    done_[index] = true;
    if (paragraph_.size() >= longest_paragraph && !is_milestone(steps_[index])) end_paragraph();
    append_passages(facts_, writer_, steps_[index], 0, paragraph_);
  }

  void end_paragraph() {
    if (paragraph_.empty()) return;
    paragraphs_.push_back(std::exchange(paragraph_, {}));
    writer_.begin_paragraph();
  }

  FactWriter& facts_;
  const std::vector<Step>& steps_;
  StepWriter writer_;
  std::vector<bool> done_;      // Written, or not to be.
  std::map<Fact, int> makers_;  // The step that found each fact.
  Paragraph paragraph_;
  std::vector<Paragraph> paragraphs_;
};

}  // namespace

std::vector<Paragraph> outline(const Puzzle& puzzle, const Explanation& explanation) {
  FactWriter facts(puzzle);
  return Outliner(facts, explanation.steps).paragraphs();
}

std::vector<Paragraph> outline(const AnswerProof& proof) {
  const Puzzle& puzzle = *proof.supposing;
  FactWriter facts(puzzle, true);
  const words::Phrasebook& book = facts.book();
  std::vector<words::Text> supposed;
  std::vector<Fact> marks;
  for (const Statement& statement : std::span(puzzle.statements).last(proof.supposed_count)) {
    supposed.push_back(facts.prose().clause(*statement.term));
    if (const std::optional<Fact> fact = formula_fact(puzzle, statement.formula))
      marks.push_back(oriented(puzzle, *fact));
  }
  Outliner outliner(facts, proof.steps);
  outliner.start_from(marks);
  std::vector<Paragraph> paragraphs = std::move(outliner).paragraphs();
  const words::Text opening = book.say("explain.assume", {{"fact", book.list(supposed, "serial_and")}});
  paragraphs.insert(paragraphs.begin(), {{book.sentence(opening)}});
  if (!proof.steps.empty() && proof.steps.back().contradiction)
    paragraphs.push_back({{book.say("explain.supposition_fails").plain}});
  return paragraphs;
}

Paragraph hint_outline(const Puzzle& puzzle, const Step& step) {
  FactWriter facts(puzzle);
  StepWriter writer(facts, StepWriter::Telling::alone);
  Paragraph paragraph;
  append_passages(facts, writer, step, 0, paragraph);
  return paragraph;
}

}  // namespace cluec
