#include "runtime/read/layout/set_out_lists.h"

#include <algorithm>

#include "grammar/limits.h"
#include "grammar/text/unicode.h"
#include "runtime/read/layout/ranges.h"
#include "runtime/read/lexis/tokens.h"
#include "runtime/read/lexis/word_files.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

constexpr int longest_item = 6;  // In words.

using Cells = std::vector<std::string>;

/// The comma of "1,200" separates nothing.
Cells separated_items(std::string_view text) {
  for (const std::string_view brackets : {"[]", "{}", "()"}) {
    if (text.size() > 2 && text[0] == brackets[0] && text.find(brackets[1]) == text.size() - 1)
      text = text.substr(1, text.size() - 2);
  }
  const char separator = text.find(';') != std::string_view::npos    ? ';'
                         : text.find(", ") != std::string_view::npos ? ','
                         : text.find('|') != std::string_view::npos  ? '|'
                         : text.find(',') != std::string_view::npos  ? ','
                                                                     : '/';
  Cells items;
  std::size_t begin = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size() && text[at] != separator) continue;
    const bool is_in_number = separator == ',' && at > 0 && at + 3 < text.size() && is_digit(text[at - 1]) &&
                              std::ranges::all_of(text.substr(at + 1, 3), is_digit);
    if (is_in_number) continue;
    std::string_view item = stripped(text.substr(begin, at - begin));
    if (!items.empty() && (item.starts_with("and ") || item.starts_with("or ")))
      item.remove_prefix(item.find(' '));
    if (!item.empty()) items.push_back(bare_item(item));
    begin = at + 1;
  }
  return items;
}

bool is_section_heading(std::string_view text) {
  return is_phrase_of("clues heading", text) || is_phrase_of("options heading", text) ||
         is_phrase_of("solution heading", text);
}

bool could_be_item(const Line& line) {
  const bool is_sentence = ends_in_stop(line.text) && word_count(line.text) > 2 && !is_digit(line.text[0]);
  return !line.is_heading && word_count(line.text) <= longest_item && !is_sentence &&
         !line.text.ends_with(':') && line.text.find(": ") == std::string::npos &&
         line.text.find(", ") == std::string::npos && !line.text.ends_with('?') &&
         !is_section_heading(line.text);
}

bool has_digit(std::string_view text) {
  return std::ranges::any_of(text, is_digit);
}

/// Whether each row of the table is a list, with its name in front. Otherwise each column is.
bool lists_run_across(const std::vector<Cells>& table) {
  const auto mixes_numbers = [](const Cells& cells) {
    return std::any_of(cells.begin() + 1, cells.end(), has_digit) &&
           !std::all_of(cells.begin() + 1, cells.end(), has_digit);
  };
  const auto names_itself = [](const Cells& cells) {
    return cells[0].ends_with(':') || (cells.size() == 2 && cells[1].find(", ") != std::string::npos);
  };
  if (names_itself(table.back()) || stem_of(fold_case(table[0][0])) == "categor") return true;
  return std::ranges::none_of(table, mixes_numbers) &&
         std::any_of(table.begin(), table.end(),
                     [&](const Cells& cells) { return has_digit(cells[1]) && !has_digit(cells[0]); }) &&
         (has_digit(table[0][1]) || !std::all_of(table.begin() + 1, table.end(),
                                                 [](const Cells& cells) { return has_digit(cells[1]); }));
}

}  // namespace

std::string bare_item(std::string_view text) {
  text = stripped(text);
  if (text.size() > 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0])
    text = text.substr(1, text.size() - 2);
  return std::string(text);
}

std::optional<List> list_of(std::string_view heading, std::string_view rest) {
  rest = stripped(rest);
  const bool is_quotation =
      rest.starts_with('"') && std::ranges::count(rest, '"') == 2 && rest.find('"', 1) + 2 >= rest.size();
  if (is_quotation) return std::nullopt;
  if (rest.ends_with('.') || rest.ends_with(';')) rest.remove_suffix(1);
  List list{std::string(stripped(heading)), separated_items(rest)};
  if (Cells range = items_of_range(rest); !range.empty()) list.items = std::move(range);
  Cells items = list.items;
  if (!items.empty()) split_last_item(items);
  const auto is_item = [](const std::string& item) {
    const std::vector<Token> tokens = tokens_of(item);
    const auto is_verb = [](const Token& token) {
      return !token.capital && is_listed("auxiliary", token.word) &&
             !is_listed("auxiliary in items", token.word);
    };
    return word_count(item) <= longest_item && !tokens.empty() && std::ranges::none_of(tokens, is_verb) &&
           !item.starts_with("one ");
  };
  const bool is_list =
      items.size() > 1 && std::ranges::all_of(items, is_item) && !is_section_heading(list.heading);
  return is_list ? std::optional(list) : std::nullopt;
}

std::optional<List> headed_list(std::string_view text) {
  for (const std::string_view mark : {": ", " - ", " = ", " — "}) {
    const std::size_t split = text.find(mark);
    if (split == std::string_view::npos) continue;
    if (mark != ": " && word_count(text.substr(0, split)) > 3) break;
    return list_of(text.substr(0, split), text.substr(split + mark.size()));
  }
  return std::nullopt;
}

std::optional<List> list_under_heading(const std::vector<Line>& lines, std::size_t& next) {
  const Line& heading = lines[next];
  const bool is_marked = heading.is_heading || heading.text.ends_with(':');
  if (next + 2 >= lines.size() || is_section_heading(heading.text) || (!is_marked && !could_be_item(heading)))
    return std::nullopt;
  const Line& first = lines[next + 1];
  const bool has_bullets = first.kind == Passage::Kind::bullet || first.kind == Passage::Kind::numbered;
  if (!is_marked && !has_bullets &&
      (first.after_blank || !heading.after_blank || word_count(heading.text) > 3))
    return std::nullopt;
  const bool is_nested = heading.indented != first.indented && (first.label.empty() || first.label == "1");
  if (!is_marked && has_bullets && heading.kind == first.kind && !is_nested) return std::nullopt;
  List list{.heading = heading.text.substr(0, heading.text.find(':')), .span = heading.span};
  std::size_t end = next + 1;
  for (; end < lines.size() && could_be_item(lines[end]) && (end == next + 1 || !lines[end].after_blank);
       ++end) {
    const Line& line = lines[end];
    // "B. subtilis" only looks like an option.
    const bool is_plain =
        line.kind == Passage::Kind::prose || (line.kind == Passage::Kind::option && line.whole[1] == '.');
    if (has_bullets ? line.kind != first.kind || line.indented != first.indented : !is_plain) break;
    list.items.push_back(bare_item(has_bullets ? line.text : line.whole));
  }
  const bool runs_into_prose =
      end < lines.size() && !lines[end].after_blank && lines[end].kind == Passage::Kind::prose;
  if (list.items.size() < 2 || (!is_marked && !has_bullets && runs_into_prose)) return std::nullopt;
  next = end;
  return list;
}

std::vector<List> lists_in_run(const std::vector<Line>& lines, std::size_t& next, std::size_t rows) {
  std::size_t end = next;
  while (end < lines.size() && end < next + (rows + 1) * max_categories &&
         lines[end].kind == Passage::Kind::prose && lines[end].cells.size() < 2 &&
         could_be_item(lines[end]) && !lines[end].text.ends_with('.') &&
         (end == next || !lines[end].after_blank))
    ++end;
  if (rows < 2 || end - next <= rows + 1 || (end - next) % (rows + 1) != 0) return {};
  std::vector<List> lists;
  for (std::size_t place = 0; next < end; ++next, ++place) {
    if (place % (rows + 1) == 0) {
      lists.push_back({.heading = lines[next].text, .span = lines[next].span});
    } else {
      lists.back().items.push_back(bare_item(lines[next].text));
    }
  }
  return lists;
}

std::vector<List> lists_in_table(const std::vector<Line>& lines, std::size_t& next) {
  std::vector<Cells> table;
  for (std::size_t at = next;
       at < lines.size() && lines[at].cells.size() > 1 && (at == next || !lines[at].after_blank); ++at) {
    if (lines[at].kind != Passage::Kind::prose) break;
    table.push_back(lines[at].cells);
  }
  if (table.size() < 2) return {};
  std::vector<List> lists;
  if (lists_run_across(table)) {
    for (std::size_t row = 0; row < table.size(); ++row) {
      const Cells& cells = table[row];
      List list{cells[0].substr(0, cells[0].find(':')),
                cells.size() == 2 ? separated_items(cells[1]) : Cells(cells.begin() + 1, cells.end()),
                lines[next + row].span};
      if (list.items.size() > 1 && stem_of(fold_case(list.heading)) != "categor")
        lists.push_back(std::move(list));
    }
  } else {
    for (std::size_t column = 0; column < table[0].size(); ++column) {
      List list{.heading = table[0][column], .span = lines[next].span};
      for (std::size_t row = 1; row < table.size(); ++row) {
        if (table[row].size() == table[0].size()) list.items.push_back(bare_item(table[row][column]));
      }
      if (list.items.size() > 1) lists.push_back(std::move(list));
    }
  }
  next += table.size();
  return lists;
}

bool split_last_item(std::vector<std::string>& items) {
  const std::string last = items.back();
  for (const std::string_view word : {" and ", " or ", " & "}) {
    const std::size_t split = last.find(word);
    if (split == std::string::npos) continue;
    items.back() = bare_item(last.substr(0, split));
    items.push_back(bare_item(last.substr(split + word.size())));
    // Quotation marks may have gone with the wrong item.
    if (items.back().starts_with('"') && items[items.size() - 2].ends_with('"')) {
      items.back().erase(0, 1);
      items[items.size() - 2].pop_back();
    }
    return true;
  }
  return false;
}

}  // namespace cluec::reading
