#include "runtime/generate/mystery.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/lower.h"
#include "compiler/relation_table.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/added_clues.h"
#include "runtime/generate/mystery_claims.h"
#include "runtime/generate/statement_dealer.h"
#include "runtime/generate/tale_words.h"

namespace cluec {
namespace {

constexpr int most_mystery_suspects = 10;
constexpr int most_mystery_categories = 8;
constexpr int most_mystery_tries = 300;
constexpr int most_rounds_of_claims = 12;

/// The higher levels hardly ever come about with plain clues.
std::string_view mystery_clues(const MysteryOptions& options) {
  if (!options.clues.empty()) return options.clues;
  if (options.difficulty > Difficulty::medium) return "either:5,xor:3,neither,pairs";
  if (options.difficulty == Difficulty::medium) return "same,not_same,either:5,neither,pairs";
  return "at,not_at,same:2,not_same,either:2,neither,pairs";
}

PlayedPuzzle declare_mystery(const MysteryOptions& options, const Theme& theme, Random& wording) {
  const Puzzle drawn = draw_declarations(theme, options.suspects, options.categories + 1, wording);
  const words::Phrasebook& book = words::phrasebook(drawn.language);
  Theft theft = draw_theft(book, "mystery.story", options.suspects, wording);
  const words::Text culprit = book.say("mystery.culprit");
  PlayedPuzzle mystery;
  mystery.language = drawn.language;
  mystery.title = std::move(theft.title);
  mystery.story = {std::move(theft.story)};
  mystery.categories.assign(drawn.categories.begin() + 1, drawn.categories.end());
  lay_out_grid(mystery);
  ValueList suspects;
  for (const Value& suspect : mystery.categories[0].items) suspects.add(suspect);
  add_unknown(mystery, {.name = culprit.plain,
                        .values = std::make_shared<const ValueList>(std::move(suspects)),
                        .drawn_from = Term{.kind = Term::Kind::category},
                        .phrases = phrases_of(culprit)});
  const Term speaker{.kind = Term::Kind::bound, .text = "p"};
  mystery.definitions.push_back(
      {"honest", {speaker.text}, relation_term(Relation::not_same, {unknown_term(0), speaker})});
  mystery.asks.emplace_back(make_quantity(mystery, unknown_term(0))).wording = std::move(theft.question);
  return mystery;
}

bool is_claim(const Term& statement) {
  return statement.kind == Term::Kind::claim;
}

/// One try at the statements of a mystery. It starts from clues that are enough by themselves. In each round
/// the silent suspects make a claim, and whatever is then spare is dropped, clues before claims.
class MysteryAttempt {
 public:
  MysteryAttempt(const PlayedPuzzle& mystery, const MysteryOptions& options, Random& random,
                 const Context& context)
      : mystery_(mystery), options_(options), random_(random), context_(context) {
    solution_ = random_grid({mystery.rows(), mystery.category_count()}, random).rows;
    solution_.push_back(random.below(mystery.rows()));
  }

  std::optional<GeneratedPuzzle> run() {
    deal_clues();
    for (int round = 0; claim_count() < mystery_.rows(); ++round) {
      if (round == most_rounds_of_claims) return std::nullopt;
      add_claims();
      drop_spare();
    }
    if (clues().empty() || clues_name_the_culprit()) return std::nullopt;

    std::ranges::sort(statements_.end() - mystery_.rows(), statements_.end(), {},
                      [](const Term& claim) { return claim.operands[0].index; });
    GeneratedPuzzle made{mystery_, solution_};
    append_numbered(made.puzzle, std::move(statements_));
    if (options_.difficulty && grade_puzzle(made.puzzle, context_) != options_.difficulty)
      return std::nullopt;
    return made;
  }

 private:
  int claim_count() const { return static_cast<int>(std::ranges::count_if(statements_, is_claim)); }
  std::span<const Term> clues() const {
    return std::span(statements_).first(statements_.size() - claim_count());
  }

  void deal_clues() {
    AddedClues added(mystery_, solution_, std::nullopt, context_);
    StatementDealer(mystery_, solution_, mystery_clues(options_), random_).deal_enough(added, context_);
    statements_ = added.terms();
    random_.shuffle(statements_);
  }

  void add_claims() {
    for (int suspect = 0; suspect < mystery_.rows(); ++suspect) {
      const auto is_theirs = [&](const Term& statement) {
        return is_claim(statement) && mystery_.index_of(statement.operands[0].index) == suspect;
      };
      if (std::ranges::any_of(statements_, is_theirs)) continue;
      // Ahead of the older claims, so that a new one does not merely push one of those out.
      statements_.insert(statements_.end() - claim_count(),
                         draw_claim(mystery_, solution_, suspect, random_));
    }
  }

  void drop_spare() {
    AddedClues added(mystery_, solution_, std::nullopt, context_);
    for (const Term& statement : statements_) added.add(statement);
    added.drop_spare();
    statements_ = added.terms();
  }

  bool clues_name_the_culprit() const {
    AddedClues added(mystery_, solution_, std::nullopt, context_);
    for (const Term& clue : clues()) added.add(clue);
    return std::ranges::count(added.open_variables(), mystery_.variable_of_unknown(0)) == 0;
  }

  const PlayedPuzzle& mystery_;
  const MysteryOptions& options_;
  Random& random_;
  const Context& context_;
  Solution solution_;
  std::vector<Term> statements_;  // The clues, then the claims.
};

}  // namespace

void check_mystery_options(const MysteryOptions& options) {
  if (options.suspects < 3 || options.suspects > most_mystery_suspects || options.categories < 1 ||
      options.categories > most_mystery_categories) {
    throw std::invalid_argument(
        formatted("a mystery has 3 to {} suspects and 1 to {} categories besides them", most_mystery_suspects,
                  most_mystery_categories));
  }
}

GeneratedPuzzle generate_mystery(const MysteryOptions& options, const Theme& theme, Random& random,
                                 const Context& context) {
  check_mystery_options(options);
  Random wording(random.next());  // Its own stream, so that the vocabulary has no bearing on the logic.
  const PlayedPuzzle mystery = declare_mystery(options, theme, wording);
  for (int tries = 0; tries < most_mystery_tries; ++tries) {
    std::optional<GeneratedPuzzle> made = MysteryAttempt(mystery, options, random, context).run();
    if (!made) continue;
    prove_unique(made->puzzle, made->solution, context);
    return *std::move(made);
  }
  throw CannotBeMet(formatted("found no such mystery in {} tries; try another size{}", most_mystery_tries,
                              options.difficulty ? " or level" : ""));
}

}  // namespace cluec
