#include "runtime/report/book/answer_key.h"

#include <algorithm>
#include <map>
#include <utility>

#include "runtime/report/prose/prose.h"
#include "runtime/report/solution_layout.h"

namespace cluec {
namespace {

/// Whether a question asks for just that unknown.
bool is_asked(const Puzzle& puzzle, int unknown) {
  const Unknown& declared = puzzle.unknowns[unknown];
  return std::ranges::any_of(puzzle.asks, [&](const Ask& ask) {
    if (!is_plain_ask(ask)) return false;
    const Node& node = puzzle.formulas[ask.node];
    if (node.op == Op::variable) return std::cmp_equal(node.data, declared.variable);
    if (ask.term.kind == Term::Kind::unknown) return ask.term.index == unknown;
    if (!declared.is_flag || ask.kind != Quantity::Kind::truth) return false;
    const std::optional<Fact> fact = formula_fact(puzzle, ask.node);
    return fact && fact->kind == Fact::Kind::value && fact->subject == unknown;
  });
}

/// Where the key goes on to give the answers, the unknowns that are asked for are left to those.
void add_solution(const Puzzle& puzzle, const Solution& solution, bool answers_follow, AnswerKey& key) {
  const words::Phrasebook& phrasebook = words::phrasebook(puzzle.language);
  const auto worded = [&](const std::string& value) {
    return value == "true" || value == "false" ? phrasebook.say("book." + value).plain : value;
  };
  const SolutionLayout layout = lay_out_solution(puzzle, solution);
  if (!layout.grid.empty()) key.tables.push_back(layout.grid_rows());
  for (const SolutionLayout::Table& table : layout.tables) key.tables.push_back(table.rows);
  for (AnswerKey::Table& table : key.tables) {
    for (std::vector<std::string>& row : table) std::ranges::transform(row, row.begin(), worded);
  }
  for (const auto& [pool, items] : layout.left_out) {
    const std::vector<words::Text> names(items.begin(), items.end());
    key.results.push_back(
        {phrasebook.say("book.left_out", {{"name", pool}}).plain, phrasebook.list(names).plain});
  }
  const std::map<std::string, std::string> listed(layout.list.begin(), layout.list.end());
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown) {
    const auto entry = listed.find(puzzle.unknowns[unknown].name);
    if (entry == listed.end() || (answers_follow && is_asked(puzzle, unknown))) continue;
    const std::string label = heading_of_unknown(puzzle, unknown);
    key.results.push_back({phrasebook.say("book.result", {{"name", label}}).plain, worded(entry->second)});
  }
}

std::vector<Passage> passages_of(const std::vector<Paragraph>& paragraphs) {
  std::vector<Passage> passages;
  for (const Paragraph& paragraph : paragraphs)
    passages.insert(passages.end(), paragraph.begin(), paragraph.end());
  return passages;
}

std::vector<AnswerKey> reasons_for(const Playable& game, const std::vector<AnsweredQuestion>& answers) {
  const words::Phrasebook& phrasebook = words::phrasebook(game.puzzle.language);
  std::vector<AnswerKey> reasons;
  for (int ask = 0; ask < std::ssize(answers); ++ask) {
    const std::optional<Solution>& example = game.solved.answers[ask].witness;
    const AnswerProof* proof = proof_of(game, ask);
    if (!example && !proof) continue;
    const words::Text reply =
        phrasebook.say(example ? "explain.example" : "explain.proof", {{"answer", answers[ask].answer}});
    AnswerKey& reason = reasons.emplace_back();
    reason.heading =
        phrasebook.list(std::vector<words::Text>{answers[ask].question, reply}, "sentences").plain;
    if (example) add_solution(game.puzzle, *example, false, reason);
    if (proof) reason.steps = passages_of(outline(*proof));
  }
  return reasons;
}

}  // namespace

std::string answer_choice(const Puzzle& puzzle, const Quantity& ask, std::string_view value) {
  std::string answer = answer_prose(puzzle, ask, value);
  // Saved games hold "Yes" and "No" with their capitals.
  return ask.kind == Quantity::Kind::truth ? words::capitalised(std::move(answer)) : answer;
}

std::string heading_of_unknown(const Puzzle& puzzle, int unknown) {
  // Each label reads the whole puzzle's vocabulary.
  constexpr std::size_t most_worded = 300;
  return puzzle.unknowns.size() <= most_worded ? unknown_label(puzzle, unknown)
                                               : puzzle.unknowns[unknown].name;
}

std::string value_label(const Puzzle& puzzle, int unknown, int value) {
  if (!puzzle.unknowns[unknown].is_flag) return puzzle.unknowns[unknown].values->at(value).name;
  return words::phrasebook(puzzle.language).say(value == 1 ? "book.true" : "book.false").plain;
}

std::vector<AnsweredQuestion> answered_questions(const Playable& game) {
  const Puzzle& puzzle = game.puzzle;
  std::map<std::string_view, int> uses;
  for (const Ask& ask : puzzle.asks) ++uses[ask.wording];
  std::vector<AnsweredQuestion> answers;
  for (Ask ask : puzzle.asks) {
    // A wording that covers several asks would not tell their answers apart.
    if (uses[ask.wording] > 1) ask.wording.clear();
    const std::string& value = game.solved.answers[answers.size()].possible[0];
    answers.push_back({question_prose(puzzle, ask), answer_choice(puzzle, ask, value)});
  }
  return answers;
}

AnswerKey answer_key(const Book& book, const Chapter& chapter) {
  const Playable& game = chapter.game;
  AnswerKey key;
  const bool is_unique = game.solved.status == Status::unique;
  if (is_unique) add_solution(game.puzzle, game.solved.solutions[0], true, key);
  const std::vector<AnsweredQuestion> answers = answered_questions(game);
  key.results.insert(key.results.end(), answers.begin(), answers.end());
  if (book.answers != BookOptions::Answers::walkthroughs) return key;
  key.steps = passages_of(outline(game.puzzle, game.explanation));
  if (!is_unique) key.reasons = reasons_for(game, answers);
  return key;
}

}  // namespace cluec
