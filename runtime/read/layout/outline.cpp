#include "runtime/read/layout/outline.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "runtime/read/layout/implied_lists.h"
#include "runtime/read/layout/lines.h"
#include "runtime/read/layout/sentence_lists.h"
#include "runtime/read/layout/set_out_lists.h"
#include "runtime/read/lexis/word_files.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

using Stems = std::unordered_set<std::string>;

/// The stems that could tell the text from others.
std::vector<std::string> telling_stems(std::string_view text) {
  std::vector<std::string> stems;
  const std::vector<Token> tokens = tokens_of(text);
  for (const Token& token : tokens) {
    if (tokens.size() == 1 || (!token.is_mark() && !is_function_word(token.word)))
      stems.push_back(token.stem);
  }
  return stems;
}

/// A list's sentence is prose too, and its items have no articles.
void treat_as_prose(List& list, const std::string& sentence) {
  list.sentence = sentence;
  const std::vector<Token> lead = tokens_of(list.heading);
  if (const std::vector<Count> counts = counts_in(lead);
      !counts.empty() && counts.back().end + 4 >= lead.size())
    list.heading = counts.back().noun;
}

void drop_articles(std::vector<std::string>& items) {
  for (std::string& item : items) {
    if (item.starts_with("a ") || item.starts_with("an ") || item.starts_with("the "))
      item.erase(0, item.find(' ') + 1);
  }
}

class Outliner {
 public:
  explicit Outliner(const Source& source) : lines_(lines_of(source)) {}

  Outline run() {
    for (std::size_t next = 0; next < lines_.size() && !is_phrase_of("solution heading", lines_[next].text);)
      read_block(next);
    settle_rows();
    drop_lists_of_lists();
    add_sentence_lists();
    drop_lists_of_lists();
    if (outline_.lists.empty() && counted_rows_ > 0) {
      outline_.lists = implied_lists(outline_.passages, counted_rows_);
      outline_.rows = counted_rows_;
      outline_.has_implied_lists = !outline_.lists.empty();
    }
    number_lettered_clues();
    std::ranges::stable_sort(outline_.lists, {}, [](const List& list) { return list.span.begin; });
    for (List& list : outline_.lists) drop_articles(list.items);
    return std::move(outline_);
  }

 private:
  void read_block(std::size_t& next) {
    const std::size_t first = next;
    if (lines_[next].after_blank) ++paragraph_;
    for (List& list : lists_in_table(lines_, next)) outline_.lists.push_back(std::move(list));
    if (next > first) return;
    for (List& list : lists_in_run(lines_, next, counted_rows_)) outline_.lists.push_back(std::move(list));
    if (next > first) return;
    if (lines_[next].cells.size() > 2 && !headed_list(lines_[next].text) &&
        lines_[next].text.find('#') != std::string::npos) {
      ++next;  // The head of an empty grid, such as "Boy #1", "Boy #2" and so on.
      return;
    }
    const bool is_menu = next + 1 < lines_.size() && is_phrase_of("furniture", lines_[next].text) &&
                         is_phrase_of("furniture", lines_[next + 1].text);
    if (std::optional<List> list = is_menu ? std::nullopt : list_under_heading(lines_, next))
      return outline_.lists.push_back(std::move(*list));
    const Line& line = lines_[next];
    has_options_heading_ |= is_phrase_of("options heading", line.text);
    if (is_phrase_of("clues heading", line.text) || is_phrase_of("options heading", line.text) ||
        is_phrase_of("other heading", line.text) || is_phrase_of("furniture", line.text)) {
      if (!is_phrase_of("furniture", line.text)) among_clues_ = is_phrase_of("clues heading", line.text);
      ++next;
      return;
    }
    add_block(unwrapped(lines_, next));
  }

  void add_block(Line block) {
    const std::string lead = block.text.substr(0, block.text.find(": "));
    if (is_phrase_of("heading or list", lead) && lead.size() < block.text.size()) {
      std::optional<List> list = list_of("", std::string_view(block.text).substr(lead.size() + 1));
      const auto is_short = [](const std::string& item) { return word_count(item) < 3; };
      if (list && list->items.size() > 2 &&
          std::ranges::count_if(list->items, is_short) * 2 > std::ssize(list->items)) {
        list->heading = stripped(lead);
        return add_unsplit_list(std::move(*list), block.span);
      }
    }
    if (lead.size() < block.text.size() &&
        (is_phrase_of("clues heading", lead) || is_phrase_of("other heading", lead))) {
      among_clues_ = is_phrase_of("clues heading", lead);
      block.text.erase(0, lead.size() + 2);
    }
    if (block.kind == Passage::Kind::numbered || block.kind == Passage::Kind::option) {
      if (has_numbered_clue_ || word_count(lead) > 3 || !add_headed_list(block.text, block.span))
        add_passage(block, block.text);
      return;
    }
    const bool is_first = outline_.title.empty() && outline_.passages.empty() && outline_.lists.empty();
    const bool is_short =
        word_count(block.text) <= 10 && !block.text.ends_with('.') && !block.text.ends_with(':');
    if (is_first && (block.is_heading || is_short) && !headed_list(block.text)) {
      outline_.title = block.text;
      return;
    }
    // An item such as "Mr. X" or "144 ft." must not split a list into sentences.
    const bool is_one_list = word_count(lead) <= 3 &&
                             block.text.find(": ", lead.size() + 1) == std::string::npos &&
                             word_count(block.text.substr(block.text.rfind(',') + 1)) <= 4;
    if (is_one_list && add_headed_list(block.text, block.span)) return;
    for (const std::string& sentence : sentences_of(block.text)) {
      if (add_headed_lists(sentence, block.span)) continue;
      if (!add_headed_list(sentence, block.span)) {
        add_passage(block, sentence);
      } else if (List& list = outline_.lists.back();
                 block.kind == Passage::Kind::prose && word_count(list.heading) > 3) {
        treat_as_prose(list, sentence);
        add_passage(block, sentence);
        outline_.passages.back().holds_list = true;
      }
    }
  }

  bool add_headed_list(const std::string& text, Span span) {
    std::optional<List> list = headed_list(text);
    if (!list || (word_count(list->heading) > 3 && (among_clues_ || has_numbered_clue_))) return false;
    add_unsplit_list(std::move(*list), span);
    return true;
  }

  void add_unsplit_list(List list, Span span) {
    list.span = span;
    unsplit_.push_back(outline_.lists.size());
    outline_.lists.push_back(std::move(list));
  }

  /// "Names: Ann, Bob; pets: cat, dog".
  bool add_headed_lists(const std::string& sentence, Span span) {
    const std::vector<std::string_view> parts = pieces_of(sentence, ";");
    if (parts.size() < 2 ||
        !std::ranges::all_of(parts, [](std::string_view part) { return headed_list(part).has_value(); }))
      return false;
    for (const std::string_view part : parts) add_headed_list(std::string(part), span);
    return true;
  }

  void add_passage(const Line& block, const std::string& text) {
    has_numbered_clue_ |= block.kind == Passage::Kind::numbered;
    if (counted_rows_ == 0) {
      if (const std::vector<Count> counts = counts_in(tokens_of(text)); !counts.empty())
        counted_rows_ = counts[0].number;
    }
    outline_.passages.push_back({block.kind, block.label, text, block.span, paragraph_, among_clues_});
  }

  /// "Books and More" is one item and "Ann and Bob" two. The lengths of the other lists tell which.
  void settle_rows() {
    std::map<int, int> votes;
    for (const List& list : outline_.lists) votes[static_cast<int>(list.items.size())] += 2;
    for (const std::size_t index : unsplit_) {
      std::vector<std::string> items = outline_.lists[index].items;
      if (split_last_item(items)) votes[static_cast<int>(items.size())] += 3;
    }
    int most = 0;
    for (const auto& [rows, count] : votes) {
      if (count >= most) outline_.rows = rows;
      most = std::max(most, count);
    }
    for (const std::size_t index : unsplit_) {
      if (std::ssize(outline_.lists[index].items) < outline_.rows)
        split_last_item(outline_.lists[index].items);
    }
  }

  /// "Attributes: pet, job, town" names the other lists, and is none itself.
  void drop_lists_of_lists() {
    Stems headings;
    for (const List& list : outline_.lists) {
      const std::vector<std::string> stems = telling_stems(list.heading);
      if (!stems.empty()) headings.insert({stems.back(), joined(stems, " ")});
    }
    std::erase_if(outline_.lists, [&](const List& list) {
      Stems named;
      for (const std::string& item : list.items) {
        const std::vector<std::string> stems = telling_stems(item);
        if (stems.empty() || !headings.contains(stems.back())) continue;
        named.insert(headings.contains(joined(stems, " ")) ? joined(stems, " ") : stems.back());
      }
      return named.size() > 1 && named.size() * 3 > list.items.size() * 2;
    });
  }

  /// Letters mark clues, and not options, if there is nothing else that could be a clue.
  void number_lettered_clues() {
    std::vector<Passage>& passages = outline_.passages;
    const auto first = std::ranges::find(passages, Passage::Kind::option, &Passage::kind);
    if (first == passages.end() || has_numbered_clue_ || has_options_heading_) return;
    const bool follows_heading =
        first->under_clues_heading && (first == passages.begin() || !(first - 1)->under_clues_heading);
    const bool is_asked = std::any_of(passages.begin(), first, [](const Passage& passage) {
      return passage.text.ends_with('?') || passage.text.ends_with(':');
    });
    const bool follows_list =
        !outline_.lists.empty() &&
        (first == passages.begin() || (first - 1)->span.end < outline_.lists.back().span.begin);
    if (!follows_heading && (is_asked || !follows_list)) return;
    int number = 0;
    for (auto clue = first; clue != passages.end() && clue->kind == Passage::Kind::option; ++clue) {
      clue->kind = Passage::Kind::numbered;
      clue->label = std::to_string(++number);
    }
  }

  /// Whether an announced list is new, unlike "The four are Ann, the cat owner, ...", which draws on other
  /// lists.
  bool is_new_list(const List& list) const {
    std::unordered_set<const List*> drawn_on;
    std::size_t known = 0;
    for (const std::string& item : list.items) {
      const std::vector<std::string> stems = telling_stems(item);
      const auto is_inside = [&](const std::string& other) {
        const std::vector<std::string> inner = telling_stems(other);
        return !inner.empty() && !std::ranges::search(stems, inner).empty();
      };
      const auto source = std::ranges::find_if(
          outline_.lists, [&](const List& other) { return std::ranges::any_of(other.items, is_inside); });
      if (source == outline_.lists.end()) continue;
      ++known;
      drawn_on.insert(&*source);
    }
    if (known * 3 <= list.items.size() * 2) return true;
    const auto is_bare = [](const std::string& item) { return word_count(item) == 1; };
    const bool is_named_anew = std::ranges::any_of(
        telling_stems(list.heading), [&](const std::string& stem) { return !listed_.contains(stem); });
    return is_named_anew && drawn_on.size() == 1 && std::ranges::all_of(list.items, is_bare) &&
           !tokens_of(list.items[0])[0].capital;
  }

  /// Whether a run of words in a sentence is a category, and not a clue or a part of the story.
  bool is_category(const List& list, const Passage& passage, bool has_set_out_lists) const {
    const std::vector<Token> tokens = tokens_of(passage.text);
    const int size = static_cast<int>(list.items.size());
    const std::vector<Count> counts = counts_in(tokens);
    const bool is_counted = std::ranges::count(counts, size, &Count::number) > 0;
    if (outline_.rows > 0 ? size != outline_.rows : size == 2 && !is_counted && !list.is_announced)
      return false;
    if (list.is_announced) return is_new_list(list);
    int known = 0;
    int used = 0;
    for (const std::string& item : list.items) {
      const std::vector<std::string> stems = telling_stems(item);
      known += std::ranges::any_of(stems, [&](const std::string& stem) { return listed_.contains(stem); });
      used += std::ranges::any_of(
          stems, [&](const std::string& stem) { return uses_.contains(stem) && uses_.at(stem) > 1; });
    }
    const bool is_numbers = tokens_of(list.items[0])[0].is_number();
    const bool is_task =
        has_listed(tokens, "instruction") && passage.text.find_first_of(":(") == std::string::npos;
    if (known * 2 >= size && (!is_numbers || known >= size)) return false;
    if (is_numbers || is_counted) return true;
    return !is_task && used * (has_set_out_lists ? 2 : 3) >= size && (!has_set_out_lists || used > 1);
  }

  void note_listed(const List& list) {
    // A whole clause in front of a list may hold another list.
    for (const std::string& stem :
         telling_stems(word_count(list.heading) > 6 && !list.sentence.empty() ? "" : list.heading))
      listed_.insert(stem);
    for (const std::string& item : list.items) {
      for (const std::string& stem : telling_stems(item)) listed_.insert(stem);
    }
  }

  /// Two sentences that announce lists of one length outweigh any run of words in the story.
  bool settle_rows_by_announcements() {
    std::map<std::size_t, int> votes;
    for (const Passage& passage : outline_.passages) {
      if (outline_.rows > 0 || passage.kind == Passage::Kind::numbered || passage.under_clues_heading) break;
      const std::optional<List> list = announced_list(passage.text);
      if (!list || ++votes[list->items.size()] < 2 || list->items.size() < 3) continue;
      outline_.rows = static_cast<int>(list->items.size());
      return true;
    }
    return false;
  }

  void add_sentence_lists() {
    const bool has_set_out_lists = outline_.lists.size() > 1 || settle_rows_by_announcements();
    for (const List& list : outline_.lists) note_listed(list);
    std::string counted_noun;
    for (Passage& passage : outline_.passages) {
      if (passage.kind == Passage::Kind::numbered || passage.kind == Passage::Kind::option ||
          passage.under_clues_heading)
        break;
      const std::vector<Count> counts = counts_in(tokens_of(passage.text));
      if (!counts.empty() && !is_place_noun(counts[0].noun)) counted_noun = counts[0].noun;
      if (outline_.lists.size() > max_categories) break;
      // "Ann, Bob and Cy each have a pet: ..." has another list in front of its colon.
      const std::string text =
          passage.holds_list ? passage.text.substr(0, passage.text.find(": ")) : passage.text;
      for (List& list : lists_in_sentence(text)) {
        if (uses_.empty()) count_uses();
        if (!is_category(list, passage, has_set_out_lists)) continue;
        if (list.heading.empty()) list.heading = counted_noun;
        list.span = passage.span;
        passage.holds_list = true;
        outline_.rows = static_cast<int>(list.items.size());
        note_listed(list);
        outline_.lists.push_back(std::move(list));
      }
    }
  }

  void count_uses() {
    for (const Passage& passage : outline_.passages) {
      const std::vector<std::string> stems = telling_stems(passage.text);
      for (const std::string& stem : Stems(stems.begin(), stems.end())) ++uses_[stem];
    }
  }

  std::vector<Line> lines_;
  Outline outline_;
  std::vector<std::size_t> unsplit_;           // Lists whose last item may be two.
  Stems listed_;                               // In the headings and items so far.
  std::unordered_map<std::string, int> uses_;  // How many passages have each stem.
  int paragraph_ = 0;
  int counted_rows_ = 0;  // The five of "five houses".
  bool among_clues_ = false;
  bool has_numbered_clue_ = false;
  bool has_options_heading_ = false;
};

}  // namespace

Outline outline_of(const Source& source) {
  return Outliner(source).run();
}

}  // namespace cluec::reading
