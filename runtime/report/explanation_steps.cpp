// The wording of each rule.
#include <algorithm>

#include "runtime/report/english_words.h"
#include "runtime/report/explanation_words.h"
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
      assumptions.push_back(concat({"“", statement.text, "”"}));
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
  if (!step.suppose) return {sentences(step)};
  std::vector<std::string> passages{sentence("suppose that " + clauses({*step.suppose}))};
  for (const Step& inner : step.steps) passages.push_back(sentences(inner));
  passages.push_back(sentence("so " + clauses(step.facts)));
  return passages;
}

std::string StepWriter::text(const Step& step) {
  return english::joined(passages(step), " ");
}

std::string StepWriter::sentences(const Step& step) {
  if (step.rule == Rule::announcement) return announcement(step);
  if (step.rule == Rule::combination) return combination_sentence(step);
  if (step.contradiction) return contradiction_sentences(step);
  if (step.rule == Rule::clue) return clue_sentences(step);
  if (step.rule == Rule::subset) return subset_sentences(step);
  const std::string premises = clauses(step.premises);
  const std::string facts = clauses(step.facts);
  if (step.rule == Rule::either_way)
    return concat({quotation(step), " ",
                   sentence(concat({premises, premises.empty() ? "" : ", so ", "either way ", facts}))});
  if (premises.empty()) return sentence("there is only one option: " + facts);
  if (step.rule == Rule::last_option) return sentence(concat({premises, ", so by elimination ", facts}));
  if (step.rule == Rule::transfer) return sentence(concat({premises, ", so ", facts}));
  return concat(
      {sentence(premises), " ",
       sentence(concat({"that leaves them no ", category_noun(step.options[0]), " in common, so ", facts}))});
}

std::string StepWriter::category_noun(ItemId item) const {
  return writer_.vocabulary()[puzzle_.category_of(item)].noun;
}

/// The step's one clue, as a sentence.
std::string StepWriter::quotation(const Step& step) {
  if (step.clues.empty()) return "Look at the list of candidates.";
  const Statement& clue = puzzle_.statements[step.clues[0]];
  if (clue.assumed) return sentence("you have found that " + writer_.clause(*clue.term).text);
  const std::string name = english::capitalised(statement_name(clue));
  if (clue.wording.empty()) return sentence(concat({name, " says that ", writer_.clause(*clue.term).text}));
  const bool has_stop = clue.wording.find_last_of(".!?") == clue.wording.size() - 1;
  return concat({name, " says, “", clue.wording, has_stop ? "”" : ".”"});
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
  if (clue.wording.empty() && writer_.clause(*clue.term).text == facts) return quotation(step);
  return concat({quotation(step), " ", sentence("so " + facts)});
}

std::string StepWriter::subset_sentences(const Step& step) {
  const auto each = [&](std::span<const ItemId> items) {
    std::vector<std::string> nouns;
    for (const ItemId item : items) nouns.push_back(writer_.mention(item_term(item)).noun());
    return english::listed(nouns);
  };
  return concat(
      {sentence(clauses(step.premises)), " ",
       sentence(concat({"between them they take up ", each(step.options), ", so ", clauses(step.facts)}))});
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
  const std::string meet =
      concat({given, step.contradiction ? "there is no way to meet " : "every way to meet ",
              names_of_sources(step)});
  const std::string conclusion =
      sentence(step.contradiction ? meet : concat({meet, " agrees that ", clauses(step.facts)}));
  return step.clues.size() == 1 ? concat({quotation(step), " ", conclusion}) : conclusion;
}

std::string StepWriter::contradiction_sentences(const Step& step) {
  const std::string premises = clauses(step.premises);
  if (step.rule == Rule::clue || step.rule == Rule::either_way) {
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
  return sentence(concat({premises, ", which leaves no ", category_noun(step.about[1]), " for ",
                          writer_.mention(item_term(step.about[0])).noun()}));
}

}  // namespace cluec
