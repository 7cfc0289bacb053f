#include "runtime/report/explanation/outline.h"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/report/explanation/step_writer.h"

namespace cluec {
namespace {

constexpr std::size_t longest_paragraph = 6;

bool is_milestone(const Step& step) {
  return step.contradiction || step.rule >= Rule::supposition ||
         std::ranges::any_of(step.facts, &Fact::holds);
}

class Outliner {
 public:
  Outliner(const Puzzle& puzzle, const std::vector<Step>& steps)
      : puzzle_(puzzle), steps_(steps), writer_(puzzle), done_(steps.size()) {
    writer_.be_brief();
    for (int index = 0; index < std::ssize(steps); ++index) {
      const bool is_idle_repeat = changes_nothing(steps[index]) && steps[index].turn->repetition > 1;
      done_[index] = !steps[index].needed || is_idle_repeat;
      if (done_[index]) continue;
      for (const Fact& fact : steps[index].facts) makers_.emplace(fact, index);
      for (const int maker : grounds_of(index)) fold_if_plain(maker);
    }
  }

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

  /// A match that is only passed on belongs with the one that was found.
  bool continues_paragraph(int index) const {
    return steps_[index].rule == Rule::transfer && paragraph_.size() < longest_paragraph;
  }

  void fold_if_plain(int index) {
    const Step& step = steps_[index];
    if (done_[index] || step.rule != Rule::clue || step.clues.empty() || !step.premises.empty()) return;
    const Statement& clue = puzzle_.statements[step.clues[0]];
    const auto is_fact = [&](NodeId part) { return formula_fact(puzzle_, part).has_value(); };
    if (clue.assumed || !std::ranges::all_of(conjuncts(puzzle_.formulas, clue.formula), is_fact)) return;
    for (const Fact& fact : step.facts) writer_.credit(fact, step.clues[0]);
    done_[index] = true;
  }

  void introduce_dialogue(int index) {
    std::string opening = writer_.opening(steps_[index]);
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

  void write_with_grounds(int index) {
    std::vector<int> unwritten{index};
    for (std::size_t next = 0; next < unwritten.size(); ++next) {
      for (const int maker : grounds_of(unwritten[next])) {
        if (!done_[maker]) unwritten.push_back(maker);
        done_[maker] = true;
      }
    }
    std::ranges::sort(unwritten);
    for (const int each : unwritten) write(each);
  }

  void write(int index) {
    done_[index] = true;
    std::vector<std::string> texts = writer_.passages(steps_[index]);
    if (paragraph_.size() >= longest_paragraph && !is_milestone(steps_[index])) end_paragraph();
    for (std::size_t i = 0; i < texts.size(); ++i)
      paragraph_.push_back(
          {std::move(texts[i]), steps_[index].suppose && i > 0 && i + 1 < texts.size() ? 1 : 0});
  }

  void end_paragraph() {
    if (!paragraph_.empty()) paragraphs_.push_back(std::exchange(paragraph_, {}));
  }

  const Puzzle& puzzle_;
  const std::vector<Step>& steps_;
  StepWriter writer_;
  std::vector<bool> done_;      // Written, or not to be.
  std::map<Fact, int> makers_;  // The step that found each fact.
  Paragraph paragraph_;
  std::vector<Paragraph> paragraphs_;
};

}  // namespace

std::vector<Paragraph> outline(const Puzzle& puzzle, const std::vector<Step>& steps) {
  return Outliner(puzzle, steps).paragraphs();
}

std::vector<Paragraph> outline(const Puzzle& puzzle, const Explanation& explanation) {
  return outline(puzzle, explanation.steps);
}

}  // namespace cluec
