#include "runtime/score/final_answer.h"

#include <algorithm>
#include <vector>

#include "runtime/score/claim.h"

namespace cluec::scoring {
namespace {

/// With more words than this between two answers, the later is the fruit of more thought, and no list.
constexpr std::size_t most_words_within_list = 12;

bool is_complete(const Reading& reading) {
  return std::ranges::count(reading, std::optional<NameId>()) == 0;
}

class AnswerFinder {
 public:
  AnswerFinder(const Task& task, std::span<const Sentence> sentences) : task_(task), sentences_(sentences) {
    claims_.reserve(sentences.size());
    for (const Sentence& sentence : sentences) claims_.push_back(claim_of(task, sentence));
  }

  /// The last marked answer stands, unless the reply corrects it later. Without one, the last sentence that
  /// bears on the question does, or else the only aside.
  std::optional<FinalAnswer> find() const {
    const auto direct =
        last_where([&](std::size_t i) { return claims_[i].asserts() && !claims_[i].is_aside(); });
    const auto marked =
        last_where([&](std::size_t i) { return sentences_[i].is_marked && says_anything(i); });
    if (marked && !(direct > marked && overturns(*direct, *marked))) return settle(*marked, true);
    if (direct) return answer_before_remarks(*direct).value_or(settle(*direct, false));
    const auto aside = last_where([&](std::size_t i) { return claims_[i].asserts(); });
    if (!aside) return std::nullopt;
    Reading all(task_.answer.size());
    const bool agree =
        std::ranges::all_of(claims_, [&](const Claim& claim) { return merge_claim(claim, all); });
    return agree ? settle(*aside, false) : FinalAnswer{.sentence = *aside};
  }

 private:
  template <class Test>
  std::optional<std::size_t> last_where(Test test) const {
    for (std::size_t i = claims_.size(); i-- > 0;) {
      if (test(i)) return i;
    }
    return std::nullopt;
  }

  /// A reply may give its answer and then remark on others, as in "Elena did it. Bob tells the truth."
  std::optional<FinalAnswer> answer_before_remarks(std::size_t last) const {
    for (std::size_t i = last; i > 0 && !is_direct(i); --i) {
      const Sentence& remark = sentences_[i];
      if (remark.follows_correction || remark.follows_alternative || (i == last && remark.concludes)) break;
      if (!is_direct(i - 1)) continue;
      FinalAnswer answer = settle(i - 1, false);
      if (answer.reading) return answer;
    }
    return std::nullopt;
  }

  bool is_direct(std::size_t i) const {
    return claims_[i].asserts() && claims_[i].bearing == Bearing::direct;
  }
  bool says_anything(std::size_t i) const { return claims_[i].asserts() || !claims_[i].denied.empty(); }

  bool overturns(std::size_t later, std::size_t marked) const {
    const Sentence& sentence = sentences_[later];
    return !claims_[later].is_hedged && (sentence.follows_correction || sentence.concludes) &&
           (!claims_[marked].asserts() || disagree(later, marked));
  }

  bool disagree(std::size_t a, std::size_t b) const {
    Reading both(task_.answer.size());
    return !merge_claim(claims_[a], both) || !merge_claim(claims_[b], both);
  }

  FinalAnswer settle(std::size_t at, bool is_marked) const {
    FinalAnswer answer{.sentence = at, .is_marked = is_marked};
    Reading reading(task_.answer.size());
    std::size_t first = at;
    std::size_t last = at;
    if (!claims_[at].asserts() || claims_[at].is_hedged || !merge_claim(claims_[at], reading)) return answer;
    if (!gather(reading, first, last) || ends_list(reading, first) || is_taken_back(reading, last))
      return answer;
    for (std::size_t i = first; i <= last; ++i) {
      for (std::optional<NameId>& value : reading) value = value ? value : claims_[i].for_the_rest;
    }
    answer.reading = std::move(reading);
    return answer;
  }

  /// An answer of several parts may go on over the sentences of a paragraph, from `first` to `last`. Returns
  /// false if they give a part two values.
  bool gather(Reading& reading, std::size_t& first, std::size_t& last) const {
    const auto adds = [&](std::size_t i) { return !claims_[i].is_hedged && !is_complete(reading); };
    while (last + 1 < claims_.size() && adds(last + 1) && !sentences_[last + 1].opens_paragraph) {
      if (!merge_claim(claims_[++last], reading)) return false;
    }
    while (first > 0 && adds(first - 1) && !sentences_[first].opens_paragraph &&
           !sentences_[first].follows_correction) {
      if (!merge_claim(claims_[--first], reading)) return false;
    }
    return true;
  }

  /// Whether the sentences just before say the same of other answers, with nothing to pick this one.
  bool ends_list(Reading reading, std::size_t first) const {
    const Sentence& chosen = sentences_[first];
    const bool has_parts = task_.answer.size() > 1;
    for (std::size_t i = first; i > 0; --i) {
      const Sentence& later = sentences_[i];
      const Sentence& earlier = sentences_[i - 1];
      if (later.follows_correction || later.words_before > most_words_within_list) return false;
      if (later.follows_alternative && !merge_claim(claims_[i - 1], reading)) return true;
      if (claims_[i - 1].is_hedged || (chosen.concludes && !earlier.concludes)) return false;
      const bool both_answer = !has_parts && is_direct(first) && is_direct(i - 1) &&
                               earlier.is_bare == chosen.is_bare && !later.opens_paragraph;
      const bool is_alike =
          chosen.is_marked ? earlier.is_marked : earlier.frame == chosen.frame || both_answer;
      if (is_alike && !merge_claim(claims_[i - 1], reading)) return true;
      if (!is_alike && (!has_parts || later.opens_paragraph)) return false;
    }
    return false;
  }

  /// Whether a later sentence denies the answer or offers another. An explanation may still weigh others, so
  /// another counts only if it is bare, comes at once with a hedge, or ends the reply as a plain statement.
  bool is_taken_back(const Reading& reading, std::size_t last) const {
    const auto is_read = [&](NameId name) { return std::ranges::count(reading, name) > 0; };
    for (std::size_t i = last; i < claims_.size(); ++i) {
      const Claim& claim = claims_[i];
      const bool is_final = i + 1 == claims_.size();
      const bool is_bare = sentences_[i].is_bare;
      if ((i == last || is_bare || is_final) && std::ranges::any_of(claim.denied, is_read)) return true;
      Reading both = reading;
      if (claim.is_aside() || merge_claim(claim, both)) continue;
      if (is_bare ||
          (claim.is_hedged ? i == last + 1 && !sentences_[i].opens_paragraph : is_final && is_on_topic(i)))
        return true;
    }
    return false;
  }

  bool is_on_topic(std::size_t i) const {
    return task_.answer.size() > 1 || std::ranges::any_of(sentences_[i].clauses, &Clause::is_on_topic);
  }

  const Task& task_;
  std::span<const Sentence> sentences_;
  std::vector<Claim> claims_;
};

}  // namespace

std::optional<FinalAnswer> find_final_answer(const Task& task, std::span<const Sentence> sentences) {
  if (task.answer.empty()) return std::nullopt;
  return AnswerFinder(task, sentences).find();
}

}  // namespace cluec::scoring
