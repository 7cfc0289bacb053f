// Finds every way in which the rules fit a sentence. It works from the top down, and remembers what each
// group matched at each place.
#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <tuple>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/read/clues/reading.h"
#include "runtime/read/clues/rules.h"

namespace cluec::reading {
namespace {

constexpr int max_matches = 20'000;
constexpr std::size_t max_readings = 64;
/// A reading that costs this much more than the likeliest is not offered.
constexpr int greatest_extra_cost = 4;

/// Thrown when a sentence has more matches than is worth following.
struct TooTangled {};

class Parser {
 public:
  Parser(const Sentence& sentence, const Cast& cast) : scene_{sentence, cast} {}

  const std::vector<Match>& matches(const Element& element, int start) {
    const auto [known, is_new] = memory_.try_emplace({element.terminal, element.group, start});
    if (is_new)
      known->second =
          element.terminal ? terminal_matches(*element.terminal, start) : group_matches(element.group, start);
    return known->second;
  }

 private:
  /// A rule on its way through the sentence.
  struct Attempt {
    const Rule& rule;
    std::vector<Match>& found;
    std::size_t earlier = 0;  // How many of those earlier rules found.
    std::vector<const Meaning*> children;
  };

  /// Visits the places where the next thing may stand: `start`, and those that only passable words come
  /// before.
  template <class Visit>
  void for_each_place(int start, Visit visit) const {
    for (int at = start; at < scene_.sentence.size(); ++at) {
      visit(at);
      if (!scene_.sentence.symbols[at].may_be_passed) break;
    }
  }

  std::vector<Match> terminal_matches(const Terminal& terminal, int start) const {
    if (terminal.takes_no_words) return terminal.match(scene_, start);
    std::vector<Match> found;
    for_each_place(start, [&](int at) {
      for (Match& match : terminal.match(scene_, at)) found.push_back(std::move(match));
    });
    return found;
  }

  std::vector<Match> group_matches(int group, int start) {
    std::vector<Match> found;
    for (const Rule& rule : rule_groups()[group].rules) {
      Attempt attempt{rule, found, found.size()};
      advance(attempt, 0, start);
    }
    return found;
  }

  void advance(Attempt& attempt, std::size_t step, int at) {
    if (step == attempt.rule.pattern.size()) return finish(attempt, at);
    const Element& element = attempt.rule.pattern[step];
    if (!element.words.empty()) {
      for_each_place(at, [&](int place) {
        const Symbol& symbol = scene_.sentence.symbols[place];
        const std::string_view word =
            symbol.name == "unread" || symbol.name == "comparative" ? symbol.keyword->phrase : symbol.name;
        if (std::ranges::count(element.words, word) > 0) advance(attempt, step + 1, place + 1);
      });
      if (element.is_optional) advance(attempt, step + 1, at);
      return;
    }
    const auto advance_with = [&](const Meaning& child, int end) {
      attempt.children.push_back(&child);
      advance(attempt, step + 1, end);
      attempt.children.pop_back();
    };
    for (const Match& match : matches(element, at)) advance_with(match.meaning, match.end);
    if (element.is_optional) advance_with(nothing_, at);
  }

  void finish(Attempt& attempt, int end) {
    if (++work_ > max_matches) throw TooTangled();
    std::vector<Match>& found = attempt.found;
    if (std::any_of(found.begin(), found.begin() + attempt.earlier,
                    [&](const Match& match) { return match.end == end; }))
      return;
    const std::vector<RuleResult>& results = attempt.rule.results;
    for (int answer = 0; answer < std::ssize(results); ++answer) {
      std::optional<Meaning> meaning = meaning_from(results[answer].text, attempt.children, scene_.cast);
      if (!meaning) continue;
      if (results.size() > 1)
        meaning->guesses.push_back({std::string(attempt.rule.topic), answer, results[answer].cost});
      const auto is_same = [&](const Match& match) { return match.end == end && match.meaning == *meaning; };
      if (std::ranges::none_of(found, is_same)) found.push_back({std::move(*meaning), end});
      if (found.size() > max_readings * 8) throw TooTangled();
    }
  }

  Scene scene_;
  std::map<std::tuple<const Terminal*, int, int>, std::vector<Match>> memory_;
  const Meaning nothing_;
  int work_ = 0;
};

Reading reading_from(const Meaning& meaning) {
  std::vector<std::string> parts = meaning.facts;
  const bool needs_parentheses = !parts.empty() && !meaning.joint.empty() && meaning.joint != "AND";
  parts.push_back(needs_parentheses ? "(" + meaning.parts[0] + ")" : meaning.parts[0]);
  return {joined(parts, " and "), meaning.guesses};
}

}  // namespace

int Reading::cost() const {
  return std::accumulate(guesses.begin(), guesses.end(), 0,
                         [](int sum, const Guess& guess) { return sum + guess.cost; });
}

std::vector<Reading> readings_of(const Sentence& sentence, Form form, const Cast& cast) {
  if (sentence.tokens.size() > max_sentence_words) return {};
  int needed = sentence.size();
  while (needed > 0 && sentence.symbols[needed - 1].may_be_passed) --needed;
  const Element whole{.group = group_named(form == Form::clue    ? "sentence"
                                           : form == Form::claim ? "claim"
                                                                 : "question")};
  std::vector<Reading> all;
  try {
    Parser parser(sentence, cast);
    for (const Match& match : parser.matches(whole, 0)) {
      if (match.end >= needed) all.push_back(reading_from(match.meaning));
    }
  } catch (const TooTangled&) {
    return {};
  }
  std::ranges::stable_sort(all, {}, &Reading::cost);
  std::vector<Reading> readings;
  for (Reading& reading : all) {
    if (!readings.empty() && reading.cost() > readings[0].cost() + greatest_extra_cost) break;
    const auto is_same = [&](const Reading& other) {
      return other.statement == reading.statement && other.guesses == reading.guesses;
    };
    if (std::ranges::none_of(readings, is_same)) readings.push_back(std::move(reading));
  }
  return readings.size() > max_readings ? std::vector<Reading>() : readings;
}

std::string obstacle_in(const Sentence& sentence, std::string_view text) {
  if (sentence.tokens.size() > max_sentence_words)
    return formatted("it is longer than {} words", max_sentence_words);
  const auto quoted = [&](const Symbol& symbol) {
    const std::size_t begin = sentence.tokens[symbol.begin].begin;
    return formatted("\"{}\"", abridged(text.substr(begin, sentence.tokens[symbol.end - 1].end - begin)));
  };
  std::vector<std::string> items;
  for (int at = 0; at < sentence.size(); ++at) {
    const Symbol& symbol = sentence.symbols[at];
    const Token& token = sentence.token(at);
    if (!symbol.mentions.empty()) {
      items.push_back(quoted(symbol));
    } else if (symbol.name == "unread") {
      return formatted("{} could change its meaning", quoted(symbol));
    } else if (token.is_number() && !symbol.may_be_passed && !symbol.keyword && symbol.amount_end == 0 &&
               token.number > sentence.size()) {
      return formatted("{} is in no list", quoted(symbol));
    }
  }
  for (int at = 1; at < sentence.size() && items.size() < 2; ++at) {
    const Token& token = sentence.token(at);
    if (sentence.is_filler(at) && token.capital && is_telling(token))
      return formatted("{} is in no list", quoted(sentence.symbols[at]));
  }
  if (items.size() > 6) return "it is not clear how its parts go together";
  if (items.size() < 2)
    return items.empty() ? "it names nothing from the lists" : formatted("only {} is in the lists", items[0]);
  return "it is not clear what it says of " + join_words(items, "and");
}

}  // namespace cluec::reading
