#include "runtime/generate/complete.h"

#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/generate/added_clues.h"
#include "runtime/generate/plain_facts.h"
#include "runtime/generate/statement_dealer.h"

namespace cluec {
namespace {

/// After this many rounds, an unknown that is still open is simply told.
constexpr int rounds_of_hints = 12;
constexpr int most_rounds = 300;
constexpr int most_graded_tries = 200;

Completion plain_completion(const Puzzle& puzzle, Random& random, const Context& context) {
  const Completion facts = telling_facts(puzzle, random, context);
  AddedClues added(puzzle, facts.solution, std::nullopt, context);
  for (const Term& fact : facts.clues) added.add(fact);
  added.drop_spare();
  return {added.terms(), facts.solution};
}

/// One try at turning a loose puzzle into a proper one.
class VariedAttempt {
 public:
  VariedAttempt(const Puzzle& puzzle, const CompletionOptions& options, Random& random,
                const Context& context)
      : puzzle_(puzzle),
        level_(options.difficulty),
        random_(random),
        target_(random_solution(puzzle, random, context)),
        dealer_(puzzle, target_, options.clues),
        added_(puzzle, target_, level_, context) {
    // The grid kernel finds these far sooner than rounds of dealing would.
    for (Term& clue : dealer_.about_whole_grid(random, context)) {
      if (!gives_answer_away(puzzle, clue)) added_.add(std::move(clue));
    }
  }

  std::optional<Completion> run() {
    for (int round = 0; !added_.are_enough(); ++round) {
      if (round == most_rounds) throw CannotBeMet(advice());
      deal_round(round);
    }
    added_.drop_spare();
    if (level_ && added_.grade() != level_) return std::nullopt;
    return Completion{added_.terms(), target_};
  }

 private:
  void deal_round(int round) {
    std::vector<int> subjects = added_.open_variables();
    // The solution may be the only one and still be beyond the level's rules.
    if (subjects.empty()) subjects = free_variables();
    random_.shuffle(subjects);
    subjects.resize((subjects.size() + 1) / 2);
    for (const int variable : subjects) {
      if (variable >= puzzle_.item_count() && round >= rounds_of_hints) {
        added_.add(fact_about(puzzle_, variable, target_[variable]));
      } else if (std::optional<Term> clue = dealer_.about(variable, random_)) {
        if (round >= rounds_of_hints || !gives_answer_away(puzzle_, *clue)) added_.add(*std::move(clue));
      }
    }
  }

  std::vector<int> free_variables() const {
    std::vector<int> variables;
    for (int variable = 0; variable < puzzle_.variable_count(); ++variable) {
      if (!puzzle_.is_anchored(variable)) variables.push_back(variable);
    }
    return variables;
  }

  std::string advice() const {
    return formatted("these kinds of clue cannot {}; add another kind, such as `at`",
                     level_ ? "bring the puzzle to that level" : "pin down one solution");
  }

  const Puzzle& puzzle_;
  std::optional<Difficulty> level_;
  Random& random_;
  Solution target_;
  StatementDealer dealer_;
  AddedClues added_;
};

}  // namespace

bool can_be_completed(const Puzzle& puzzle, const Context& context) {
  const Puzzle played = play_dialogue(puzzle, context).puzzle;
  PuzzleSolver solver(played, context);
  return expected_solution(played, solver).has_value();
}

Completion complete_puzzle(const Puzzle& puzzle, const Context& context, const CompletionOptions& options) {
  // A statement that follows a dialogue only rules out some of the candidates that it left.
  const Puzzle played = play_dialogue(puzzle, context).puzzle;
  Random random(options.seed, options.number);
  if (!options.varied) return plain_completion(played, random, context);
  for (int tries = 0; tries < most_graded_tries; ++tries) {
    if (auto completion = VariedAttempt(played, options, random, context).run())
      return *std::move(completion);
  }
  throw CannotBeMet(
      formatted("found no clues that make the puzzle {} in {} tries; its own may leave too little to do",
                difficulty_name(*options.difficulty), most_graded_tries));
}

}  // namespace cluec
