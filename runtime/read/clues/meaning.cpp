#include "runtime/read/clues/meaning.h"

#include <algorithm>
#include <stdexcept>

#include "grammar/text/formatted.h"
#include "grammar/text/unicode.h"
#include "runtime/read/lexis/word_files.h"

namespace cluec::reading {
namespace {

struct Piece {
  std::string text;
  std::string_view joint;
};

std::string grouped_within(const Piece& piece, std::string_view joint) {
  const bool chains = piece.joint == joint && (joint == "AND" || joint == "OR");
  return piece.joint.empty() || joint.empty() || chains ? piece.text : "(" + piece.text + ")";
}

/// A relation takes its object first, and then its subject.
std::string with_argument(const std::string& text, const std::string& argument) {
  const char hole = text.find(object_hole) != std::string::npos ? object_hole : subject_hole;
  std::string filled;
  for (const char byte : text) byte == hole ? filled += argument : filled += byte;
  return filled;
}

/// Reads `$2`, `$2($1)`, `$2(|$1)` or `$2(,$1)` off the front. Given a list, a predicate holds for each of
/// its members, or for some, or becomes a list itself.
Piece take_reference(std::string_view& result, Children children) {
  const Meaning& child = *children[result[1] - '1'];
  Piece piece{joined(child.parts, ", "), child.joint};
  result.remove_prefix(2);
  while (result.starts_with("($") || result.starts_with("(|") || result.starts_with("(,")) {
    const std::size_t close = result.find(')');
    const std::vector<std::string>& arguments = children[result[close - 1] - '1']->parts;
    const std::string_view joint = result[1] == '$' ? "AND" : result[1] == '|' ? "OR" : "";
    std::vector<std::string> each;
    each.reserve(arguments.size());
    for (const std::string& argument : arguments) {
      each.push_back(grouped_within({with_argument(piece.text, argument), piece.joint},
                                    arguments.size() > 1 ? joint : ""));
    }
    piece = {joined(each, joint == "AND"  ? " and "
                          : joint == "OR" ? " or "
                                          : ", "),
             each.size() > 1 ? joint : piece.joint};
    result.remove_prefix(close + 1);
  }
  return piece;
}

Piece filled_in(std::string_view result, Children children) {
  constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  Piece piece;
  if (const std::size_t begin = result.find_first_of(capitals); begin != std::string_view::npos)
    piece.joint = result.substr(begin, result.find_first_not_of(capitals, begin) - begin);
  const std::size_t whole = result.size();
  while (!result.empty()) {
    if (result[0] != '$') {
      piece.text += result[0] == '@' ? subject_hole : result[0] == '%' ? object_hole : ascii_lower(result[0]);
      result.remove_prefix(1);
      continue;
    }
    const bool is_first = result.size() == whole;
    Piece inner = take_reference(result, children);
    if (is_first && result.empty()) return inner;
    const bool is_enclosed = piece.text.ends_with('(') && result.starts_with(')');
    piece.text += grouped_within(inner, is_enclosed ? "" : piece.joint);
  }
  return piece;
}

Piece each_pair(const Meaning& left, std::string_view relation, const Meaning& right) {
  std::vector<std::string> facts;
  facts.reserve(right.parts.size());
  for (std::size_t i = 0; i < right.parts.size(); ++i) {
    facts.push_back(
        formatted("{} {} {}", left.parts[left.parts.size() > 1 ? i : 0], relation, right.parts[i]));
  }
  return {joined(facts, " and "), "AND"};
}

/// The results that a pattern of text cannot give.
std::optional<Piece> computed(std::string_view action, Children children, const Cast& cast) {
  const std::vector<std::string>& first = children.front()->parts;
  const std::vector<std::string>& last = children.back()->parts;
  if (action == "!distinct") {
    const std::vector<std::string>& rows = first.size() > 1 ? first : last;
    if (std::ssize(rows) != cast.columns()[0].size()) return std::nullopt;
    return Piece{"all_different(" + joined(rows, ", ") + ")"};
  }
  if (action == "!none_of") return each_pair({{{subject_hole}}}, "is not", *children[0]);
  if (action == "!same_parity" || action == "!other_parity")
    return Piece{
        formatted("(idx({}) + idx({})) mod 2 = {}", first[0], first[1], action == "!same_parity" ? 0 : 1)};
  if (first.size() != last.size()) return std::nullopt;
  if (action == "!respectively") return each_pair(*children.front(), "is", *children.back());
  if (action == "!in_some_order")
    return Piece{formatted("({}) are ({})", joined(first, ", "), joined(last, ", "))};
  throw std::logic_error(formatted("the grammar has no action {}", action));
}

}  // namespace

std::optional<Meaning> meaning_from(std::string_view result, Children children, const Cast& cast) {
  if (result == "$1" && children.size() == 1) return *children[0];
  Meaning meaning;
  for (const Meaning* child : children) {
    meaning.facts.insert(meaning.facts.end(), child->facts.begin(), child->facts.end());
    for (const Guess& guess : child->guesses) {
      const auto earlier = std::ranges::find(meaning.guesses, guess.topic, &Guess::topic);
      if (earlier == meaning.guesses.end()) {
        meaning.guesses.push_back(guess);
      } else if (earlier->answer != guess.answer) {
        return std::nullopt;
      }
    }
  }
  if (result.find(" ++ ") != std::string_view::npos) {
    for (const Meaning* child : children)
      meaning.parts.insert(meaning.parts.end(), child->parts.begin(), child->parts.end());
    return meaning;
  }
  const std::size_t aside = result.find(" ;; ");
  const std::optional<Piece> piece = result.starts_with('!') ? computed(result, children, cast)
                                                             : filled_in(result.substr(0, aside), children);
  if (!piece) return std::nullopt;
  meaning.parts = {piece->text};
  meaning.joint = piece->joint;
  if (aside != std::string_view::npos)
    meaning.facts.push_back(grouped_within(filled_in(result.substr(aside + 4), children), "AND"));
  return meaning;
}

}  // namespace cluec::reading
