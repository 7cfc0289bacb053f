#include "runtime/read/layout/lines.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "grammar/text/unicode.h"
#include "runtime/read/layout/set_out_lists.h"
#include "runtime/read/lexis/tokens.h"
#include "runtime/read/lexis/word_files.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool take_prefix(std::string& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text = std::string(stripped(std::string_view(text).substr(prefix.size())));
  return true;
}

/// Without Markdown's emphasis and code marks, and without HTML's tags and entities.
std::string without_markup(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char before = at > 0 ? text[at - 1] : ' ';
    const char after = at + 1 < text.size() ? text[at + 1] : ' ';
    const bool is_inside_word = is_ascii_alphanumeric(before) && is_ascii_alphanumeric(after);
    const bool is_emphasis =
        (text[at] == '*' || text[at] == '_') && !is_inside_word && (before != ' ' || after != ' ');
    if (is_emphasis || text[at] == '`' || (text[at] == '\\' && !is_ascii_alphanumeric(after))) continue;
    const bool opens_tag = text[at] == '<' && (after == '/' || (after >= 'a' && after <= 'z'));
    const std::size_t entity = text[at] == '&' ? text.substr(at, 8).find(';') : npos;
    if (const auto character =
            entity == npos ? std::nullopt : listed_value("entity", text.substr(at + 1, entity - 1))) {
      plain += *character == "space" ? " " : *character;
      at += entity;
    } else if (const std::size_t length = opens_tag ? text.substr(at, 12).find('>') : npos; length != npos) {
      at += length;
    } else {
      plain += text[at];
    }
  }
  return std::string(stripped(plain));
}

bool is_furniture(std::string_view text) {
  if (word_count(text) > 12) return false;
  const std::vector<Token> tokens = tokens_of(text);
  if (std::ranges::all_of(tokens, [](const Token& token) {
        return token.is_mark() || token.word == "=" || token.word == "*";
      }))
    return true;
  const bool is_page_number = tokens[0].word == "page" && tokens.size() > 1 && tokens.size() <= 4 &&
                              tokens[1].is_number() && tokens.back().is_number();
  const bool is_list = std::ranges::count(text, ',') > 0 && text.find(':') != npos;
  return is_page_number || (!is_list && listed_length(tokens, "furniture opening") > 0);
}

/// The length of `3.`, `3)`, `(3)`, `#3` or `Clue 3:` with the space behind it, and its number or letter.
std::pair<std::size_t, std::string> label_at(std::string_view text) {
  std::size_t begin = 0;
  for (const std::string_view lead : {"Clue ", "clue ", "Hint ", "#", "(", "["}) {
    if (text.substr(begin).starts_with(lead)) begin += lead.size();
  }
  std::size_t end = begin;
  while (end < text.size() && is_digit(text[end])) ++end;
  const bool is_letter =
      end == begin && end < text.size() && ascii_lower(text[end]) >= 'a' && ascii_lower(text[end]) <= 'l';
  if (is_letter) ++end;
  if (end == begin || end - begin > 5) return {};
  const std::size_t after = std::min(text.find_first_not_of(is_letter ? ".)]" : ".):]", end), text.size());
  const bool has_punctuation = after > end || (begin > 0 && !is_letter && text[0] != '(');
  const bool is_glued = after > end && after + 1 < text.size() && text[after] >= 'A' && text[after] <= 'Z' &&
                        text[after + 1] >= 'a' && !is_letter;
  if (!has_punctuation || after + 1 >= text.size() || (text[after] != ' ' && !is_glued)) return {};
  return {after, std::string(text.substr(begin, end - begin))};
}

std::string label_after(const std::string& label) {
  return is_digit(label[0]) ? std::to_string(std::stoi(label) + 1)
                            : std::string(1, static_cast<char>(label[0] + 1));
}

class LineSplitter {
 public:
  std::vector<Line> run(const Source& source) {
    for (int number = 1; number <= source.line_count(); ++number) {
      const Span span = source.line_span(number);
      add_source_line(source.text(span), span);
    }
    return std::move(lines_);
  }

 private:
  void add_source_line(std::string_view raw, Span span) {
    Line line{.span = span, .indented = raw.starts_with(' ') || raw.starts_with('\t')};
    std::string text = plain_text(raw);
    while (take_prefix(text, ">")) continue;
    if (text.starts_with("```")) text.clear();
    line.is_heading = text.size() > 4 && text.starts_with("**") && text.find("**", 2) + 3 >= text.size();
    if (text.starts_with('#') && label_at(text).first == 0) {
      text.erase(0, text.find_first_not_of("# "));
      line.is_heading = true;
    }
    line.is_heading |= take_prefix(text, "::");
    for (const std::string_view bullet : {"- ", "* ", "+ ", "•", "◦", "▪", "·", "●", "‣", "— "}) {
      if (take_prefix(text, bullet)) line.kind = Passage::Kind::bullet;
    }
    text = without_markup(text);
    if (is_furniture(text)) {
      after_blank_ |= text.empty();
      return;
    }
    const std::string_view separator = text.find('|') != npos ? "|" : "\t";
    for (const std::string_view cell : pieces_of(stripped(raw), separator)) {
      if (std::string plain = without_markup(plain_text(cell)); !plain.empty())
        line.cells.push_back(std::move(plain));
    }
    for (std::string_view rest = text; !rest.empty();) rest = stripped(rest.substr(add_piece(line, rest)));
  }

  /// Labels must run in order, so that a wrapped line that starts with a number is not taken for a clue.
  bool is_due(const std::string& label, bool starts_line) const {
    if (!is_digit(label[0])) return label == next_letter_ || label == "A" || (starts_line && label == "a");
    const bool follows_break = lines_.empty() || after_blank_ || ends_in_stop(lines_.back().text) ||
                               lines_.back().text.ends_with(':') || lines_.back().is_heading;
    return label == next_number_ || (starts_line && (follows_break || (label == "1" && next_number_ == "1")));
  }

  /// Where the next label in order starts inside a line.
  std::size_t inner_label(std::string_view text, bool among_options) const {
    for (std::size_t space = text.find(' ', 1); space != npos; space = text.find(' ', space + 1)) {
      const std::string_view rest = text.substr(space + 1);
      const auto [length, label] = label_at(rest);
      if (length == 0 || !is_due(label, false)) continue;
      const bool follows_stop = text[space - 1] == ':' || ends_in_stop(text.substr(0, space));
      if (is_digit(label[0]) ? follows_stop : rest[length - 1] == ')' && (follows_stop || among_options))
        return space;
    }
    return text.size();
  }

  /// Adds the text up to the next label as a line, and returns its length.
  std::size_t add_piece(Line line, std::string_view text) {
    auto [start, label] = label_at(text);
    // Elsewhere, "A: " starts what a speaker says.
    const bool is_among_options = !lines_.empty() && (lines_.back().kind == Passage::Kind::option ||
                                                      is_phrase_of("options heading", lines_.back().text));
    if (is_among_options && text.starts_with(next_letter_ + ": "))
      std::tie(start, label) = std::pair(2, next_letter_);
    if (start > 0 && is_due(label, true)) {
      line.kind = is_digit(label[0]) ? Passage::Kind::numbered : Passage::Kind::option;
      (is_digit(label[0]) ? next_number_ : next_letter_) = label_after(label);
      line.label = label;
      line.cells.clear();
    } else {
      start = 0;
    }
    const std::size_t end = start + inner_label(text.substr(start), line.kind == Passage::Kind::option);
    line.whole = text.substr(0, end);
    line.text = stripped(text.substr(start, end - start));
    line.after_blank = std::exchange(after_blank_, false);
    lines_.push_back(std::move(line));
    return end;
  }

  std::vector<Line> lines_;
  bool after_blank_ = true;
  std::string next_number_ = "1";
  std::string next_letter_ = "A";
};

bool can_continue(const Line& line) {
  return line.kind == Passage::Kind::prose && !line.is_heading && !line.after_blank;
}

bool has_early_colon(std::string_view text) {
  const std::size_t mark = text.find_first_of(",:");
  return mark != npos && text[mark] == ':' && (mark + 1 == text.size() || text[mark + 1] == ' ') &&
         word_count(text.substr(0, mark)) <= 4;
}

/// Whether the lines from `next` on go on to a full stop, as a wrapped sentence does.
bool reaches_stop(const std::vector<Line>& lines, std::size_t next) {
  const std::size_t end = std::min(lines.size(), next + 12);
  for (; next < end && can_continue(lines[next]); ++next) {
    if (lines[next].text.find(". ") != npos || lines[next].text.ends_with('.') ||
        lines[next].text.ends_with(".\""))
      return true;
  }
  return false;
}

/// Whether the text is a whole list, which the line would spoil.
bool completes_list(const std::string& text, const Line& line) {
  if (text.find(':') == npos || !headed_list(sentences_of(text).back())) return false;
  const std::string longer = sentences_of(text).back() + ' ' + sentences_of(line.text).front();
  return !headed_list(longer);
}

/// Whether the full stop at the end of the line is that of an initial, as in "E. coli" or "John F. Kennedy".
bool breaks_after_initial(std::string_view last, const Line& line) {
  const std::size_t size = last.size();
  if (size < 5 || last[size - 1] != '.' || last[size - 3] != ' ' || last[size - 2] < 'A' ||
      last[size - 2] > 'Z' || has_early_colon(line.text))
    return false;
  const std::vector<Token> before = tokens_of(last.substr(0, size - 3));
  const std::vector<Token> after = tokens_of(line.text);
  return !before.empty() && !after.empty() && !is_function_word(after[0].word) &&
         (!after[0].capital || before.back().capital);
}

/// `last` is the latest line of the text that is gathered in `start`.
bool is_wrapped(const Line& start, const Line& last, const std::vector<Line>& lines, std::size_t next) {
  const Line& line = lines[next];
  if (!can_continue(line) || is_phrase_of("clues heading", line.text) ||
      is_phrase_of("options heading", line.text))
    return false;
  const bool has_colon = start.text.find(':') != npos;
  if (breaks_after_initial(last.text, line)) return true;
  if (ends_in_stop(last.text)) {
    // A clue may go on with a second sentence.
    std::size_t after = next;
    while (after < lines.size() && after < next + 8 && can_continue(lines[after])) ++after;
    const bool is_mid_list = after < lines.size() && lines[after].kind == start.kind &&
                             !line.text.ends_with(':') && !is_phrase_of("furniture", line.text);
    const bool is_in_quotation = std::ranges::count(start.text, '"') % 2 == 1;
    return is_in_quotation || (start.kind != Passage::Kind::prose && (line.indented || is_mid_list) &&
                               !has_early_colon(line.text));
  }
  if (last.text.ends_with(':') || last.is_heading)
    return !has_early_colon(line.text) && line.text.find(',') != npos && word_count(last.text) <= 12;
  const std::vector<Token> before = tokens_of(last.text);
  const std::vector<Token> after = tokens_of(line.text);
  if (before.empty() || after.empty()) return false;
  if (before.back().is_mark() ? before.back().word != ")"
                              : is_function_word(before.back().word) && !before.back().capital)
    return true;
  if (has_early_colon(line.text) && (has_colon || after[0].capital)) return false;
  if (completes_list(start.text, line)) return false;
  // Clues without capitals or stops stand a line each.
  const bool may_end = start.kind != Passage::Kind::prose || reaches_stop(lines, next) ||
                       line.text.find_first_of("?!:") != npos;
  if (!after[0].capital)
    return has_colon ? !has_early_colon(line.text) : word_count(start.text) > 2 && may_end;
  if (is_listed("question word", after[0].word) || is_phrase_of("furniture", line.text)) return false;
  if (start.kind != Passage::Kind::prose) return true;
  if (has_colon && has_early_colon(start.text))
    return word_count(line.text.substr(0, line.text.find_first_of(",."))) <= 2;
  const bool is_title =
      next == 1 && (before.back().capital ? word_count(start.text) <= 5 && !has_listed(before, "auxiliary")
                                          : is_function_word(after[0].word));
  return !is_title && word_count(start.text) >= 4 && reaches_stop(lines, next) &&
         !is_listed("article", after[0].word);
}

}  // namespace

std::vector<Line> lines_of(const Source& source) {
  return LineSplitter().run(source);
}

Line unwrapped(const std::vector<Line>& lines, std::size_t& next) {
  constexpr std::size_t most_lines = 200;  // It keeps the work in step with the text's length.
  const std::size_t first = next;
  Line joined = lines[next++];
  for (; next < lines.size() && next - first < most_lines && is_wrapped(joined, lines[next - 1], lines, next);
       ++next) {
    if (joined.is_heading && !joined.text.ends_with(':')) joined.text += ':';
    const bool breaks_word = joined.text.ends_with('-') && !joined.text.ends_with(" -");
    joined.text += (breaks_word ? "" : " ") + lines[next].text;
    joined.span.end = lines[next].span.end;
    joined.is_heading = false;
  }
  return joined;
}

std::vector<std::string> sentences_of(std::string_view text) {
  std::vector<std::string> sentences;
  const bool quotes_pair_up = std::ranges::count(text, '"') % 2 == 0;
  bool is_quoted = false;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"' && quotes_pair_up) is_quoted = !is_quoted;
    if (!ends_sentence(text, at) || (is_quoted && !text.substr(at + 1).starts_with('"'))) continue;
    const std::size_t end = std::min(text.find(' ', at), text.size());
    sentences.emplace_back(stripped(text.substr(begin, end - begin)));
    is_quoted = false;
    begin = at = end;
  }
  if (const std::string_view rest = stripped(text.substr(begin)); !rest.empty()) sentences.emplace_back(rest);
  return sentences;
}

bool ends_in_stop(std::string_view text) {
  const std::size_t last = text.find_last_not_of("\"')");
  return last != npos && ends_sentence(text, last);
}

int word_count(std::string_view text) {
  return static_cast<int>(std::ranges::count(stripped(text), ' ')) + (text.empty() ? 0 : 1);
}

bool is_phrase_of(std::string_view list, std::string_view text) {
  if (word_count(text) > 4) return false;
  std::vector<Token> tokens = tokens_of(text);
  std::erase_if(tokens, [](const Token& token) { return token.is_mark(); });
  return !tokens.empty() && listed_length(tokens, list) == std::ssize(tokens);
}

}  // namespace cluec::reading
