// The wording of each rule.
#include <algorithm>

#include "runtime/report/english/words.h"
#include "runtime/report/explanation/step_writer.h"
#include "runtime/report/solution_report.h"

namespace cluec {

using english::concat;
using english::sentence;

std::string statement_names(const Puzzle& puzzle, std::span<const int> statements) {
  std::vector<std::string> labels;
  std::vector<std::string> lines;
  std::vector<std::string> assumptions;
  for (const int index : statements) {
    const Statement& statement = puzzle.statements[index];
    if (statement.assumed) {
      assumptions.push_back(concat({"`", statement.text, "`"}));
    } else if (statement.label.empty()) {
      lines.push_back(std::to_string(statement.line));
    } else {
      labels.push_back(statement.label);
    }
  }
  std::vector<std::string> names;
  const auto add = [&](std::string_view noun, const std::vector<std::string>& entries) {
    if (!entries.empty())
      names.push_back(concat({noun, entries.size() == 1 ? " " : "s ", english::listed(entries)}));
  };
  add("clue", labels);
  add("line", lines);
  add("your assumption", assumptions);
  return english::listed(names);
}

std::vector<std::string> StepWriter::passages(const Step& step) {
  if (step.turn) return announcement(step);
  if (!step.suppose) return {sentences(step)};
  std::vector<std::string> passages{sentence("suppose that " + clauses({*step.suppose}))};
  for (const Step& inner : step.steps) passages.push_back(sentences(inner));
  passages.push_back(sentence("So " + clauses(step.facts)));
  return passages;
}

std::string StepWriter::text(const Step& step) {
  return joined(passages(step), " ");
}

std::string StepWriter::conclusion(const Step& step) {
  return sentence(clauses(step.facts));
}

std::string StepWriter::sentences(const Step& step) {
  const bool is_of_candidates = step.uses_candidates && step.clues.empty();
  if (step.rule == Rule::combination && !is_of_candidates) return combination_sentence(step);
  if (step.contradiction) return contradiction_sentences(step);
  if (step.rule == Rule::clue || step.rule == Rule::combination) return clue_sentences(step);
  if (step.rule == Rule::subset) return subset_sentences(step);
  const std::string premises = clauses(step.premises);
  const std::string facts = clauses(step.facts);
  if (step.rule == Rule::either_way)
    return concat({quotation(step), " ",
                   sentence(concat({premises, premises.empty() ? "" : ", so ", "whether ",
                                    row_clause(step.about[0], step.options, true), ", ", facts}))});
  if (premises.empty()) return sentence("there is only one option: " + facts);
  if (step.rule == Rule::last_option) return sentence(concat({premises, ", so by elimination ", facts}));
  if (step.rule == Rule::transfer) return sentence(concat({premises, ", so ", facts}));
  return concat({sentence(premises), " ",
                 sentence(concat({"that leaves ", names(step.about, "and"), " no ",
                                  category_noun(step.options[0]), " in common, so ", facts}))});
}

std::string StepWriter::category_noun(ItemId item) const {
  return writer_.vocabulary()[puzzle_.category_of(item)].noun;
}

bool StepWriter::was_quoted(const Step& step) const {
  return quoted_.contains(step.clues[0]) || last_quoted_ == step.clues[0];
}

/// The step's one clue, as a sentence.
std::string StepWriter::quotation(const Step& step) {
  constexpr std::size_t long_clue = 90;
  const Statement& clue = puzzle_.statements[step.clues[0]];
  const std::string words = clue.wording.empty() ? writer_.clause(*clue.term).text : clue.wording;
  if (clue.assumed) return sentence("you have found that " + words);
  const std::string name = statement_name(clue);
  if (was_quoted(step)) return sentence("Take " + name + " again");
  if (is_brief_) last_quoted_ = step.clues[0];
  if (is_brief_ && words.size() > long_clue) quoted_.insert(step.clues[0]);
  if (clue.wording.empty()) return sentence(concat({name, " says that ", words}));
  const bool has_stop = words.find_last_of(".!?") == words.size() - 1;
  return concat({english::capitalised(name), " says, “", words, has_stop ? "”" : ".”"});
}

std::string StepWriter::clue_sentences(const Step& step) {
  const std::string facts = clauses(step.facts);
  if (step.clues.empty()) {
    const std::string which = step.premises.empty() ? "" : " in which " + clauses(step.premises);
    return sentence(concat({"in every candidate", which, ", ", facts}));
  }
  if (!step.premises.empty())
    return concat({quotation(step), " ", sentence(concat({clauses(step.premises), ", so ", facts}))});
  const Statement& clue = puzzle_.statements[step.clues[0]];
  if (was_quoted(step)) return sentence(concat({statement_name(clue), " also means that ", facts}));
  if (clue.wording.empty() &&
      (formula_fact(puzzle_, clue.formula) || writer_.clause(*clue.term).text == facts))
    return quotation(step);
  return concat({quotation(step), " ", sentence("So " + facts)});
}

std::string StepWriter::subset_sentences(const Step& step) {
  const std::string left = concat({names(step.options, "and"), " for ", names(step.about, "and")});
  return concat({sentence(clauses(step.premises)), " ",
                 sentence(concat({"That leaves only ", left, ", so ", clauses(step.facts)}))});
}

std::string StepWriter::names_of_sources(const Step& step) const {
  std::vector<std::string> names;
  if (!step.clues.empty()) names.push_back(statement_names(puzzle_, step.clues));
  if (step.uses_candidates) names.emplace_back("the list of candidates");
  return names.empty() ? "the declarations" : english::listed(names);
}

std::string StepWriter::combination_sentence(const Step& step) {
  const std::string given =
      step.premises.empty() ? "" : concat({"given that ", clauses(step.premises), ", "});
  const std::size_t count = step.clues.size() + (step.uses_candidates ? 1 : 0);
  const std::string outcome =
      step.contradiction
          ? (count == 1   ? " cannot hold"
             : count == 2 ? " cannot both hold"
                          : " cannot all hold")
          : concat({count == 1 ? " can hold only if " : " can hold together only if ", clauses(step.facts)});
  const std::string conclusion =
      sentence(concat({given, count == 1 ? "it" : names_of_sources(step), outcome}));
  return step.clues.size() == 1 ? concat({quotation(step), " ", conclusion}) : conclusion;
}

std::string StepWriter::contradiction_sentences(const Step& step) {
  const std::string premises = clauses(step.premises);
  if (step.uses_candidates || !step.clues.empty()) {
    if (step.clues.empty())
      return sentence(premises.empty() ? "there is no candidate"
                                       : "there is no candidate in which " + premises);
    return concat(
        {quotation(step), " ",
         sentence(premises.empty() ? "that can never hold" : "that cannot hold, since " + premises)});
  }
  if (step.rule != Rule::last_option) {
    return sentence(concat({premises, step.premises.size() == 2 ? ", which cannot both be true"
                                                                : ", which cannot all be true"}));
  }
  if (step.about.empty())
    return sentence(
        concat({premises, ", which leaves no value for ", writer_.unknown(step.premises[0].subject)}));
  return sentence(
      concat({premises, ", which leaves no ", category_noun(step.about[1]), " for ", name(step.about[0])}));
}

}  // namespace cluec
