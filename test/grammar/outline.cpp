#include "outline.h"

#include <map>

#include "compiler/relations.h"
#include "grammar/parse.h"

namespace cluec {
namespace {

std::string_view name_of(Syntax::Kind kind) {
  using enum Syntax::Kind;
  // clang-format off
  static const std::map<Syntax::Kind, std::string_view> names{
      {qualified, "qualified"}, {range, "range"}, {numbered, "numbered"}, {list, "list"},
      {parentheses, "parentheses"}, {of, "of"}, {minus, "minus"}, {sum, "sum"}, {product, "product"},
      {abs, "abs"}, {min, "min"}, {max, "max"}, {count, "count"}, {idx, "idx"}, {distance, "distance"},
      {offset, "offset"}, {call, "call"}, {comparison, "comparison"}, {is, "is"}, {is_not, "is_not"},
      {either, "either"}, {neither, "neither"}, {are, "are"}, {chain, "chain"}, {by, "by"}, {negation, "not"},
      {conjunction, "and"}, {disjunction, "or"}, {exclusive_or, "xor"}, {equivalence, "iff"},
      {implication, "if"}, {binder, "in"}, {filter, "where"}, {worded, "worded"}, {every, "every"},
      {some, "some"}, {comprehension, "for"}, {knows_all, "knows_all"}, {knows_value, "knows_value"},
      {knows_that, "knows_that"}, {knows_whether, "knows_whether"}, {says, "says"},
      {says_whether, "says_whether"}};
  // clang-format on
  return names.at(kind);
}

std::string_view name_of(Syntax::Link link) {
  using enum Syntax::Link;
  static const std::map<Syntax::Link, std::string_view> names{
      {none, ""},    {plus, "+ "},       {minus, "- "}, {times, "* "},    {divide, "/ "},  {mod, "mod "},
      {equal, "= "}, {not_equal, "!= "}, {less, "< "},  {at_most, "<= "}, {greater, "> "}, {at_least, ">= "}};
  return names.at(link);
}

std::string_view name_of(SyntaxLine::Kind kind) {
  using enum SyntaxLine::Kind;
  // clang-format off
  static const std::map<SyntaxLine::Kind, std::string_view> names{
      {title, "title "}, {category, "category "}, {positions, "positions "}, {circle, "circle "},
      {group, "group "}, {phrase, "phrase "}, {set, "set "}, {cycle, "cycle "}, {pool, "pool "},
      {unknown, "unknown "}, {flag, "flag "}, {given, "given "}, {define, "define "}, {story, "story "},
      {setup, "setup "}, {language, "language "}, {candidates, "candidates "},
      {candidates_from, "candidates_from "}, {ask, "ask "}, {sees, "sees "}, {unreadable, "unreadable "},
      {statement, ""}, {expect, "expect "}, {repeat, "repeat "}, {end, "end"}};
  // clang-format on
  return names.at(kind);
}

std::string relation_word(const Syntax& syntax) {
  return std::string(relation_spellings()[syntax.relation].word);
}

std::string outline_of(const SyntaxTree& tree, const Syntax& syntax) {
  if (syntax.kind == Syntax::Kind::number) return "#" + tree.text(syntax);
  if (syntax.kind == Syntax::Kind::quoted) return "\"" + tree.text(syntax) + "\"";
  if (syntax.kind == Syntax::Kind::name) {
    const std::string name = tree.text(syntax);
    return name.find(' ') == std::string::npos ? name : "<" + name + ">";
  }
  std::string text = "(";
  text += syntax.kind == Syntax::Kind::relation ? relation_word(syntax) : std::string(name_of(syntax.kind));
  text += std::string(syntax.past ? " past" : "") + (syntax.denied ? " denied" : "");
  for (const Syntax& operand : syntax.operands) {
    if (syntax.kind == Syntax::Kind::chain && &operand != syntax.operands.data())
      text += " " + relation_word(operand);
    text.append(" ").append(name_of(operand.link)).append(outline_of(tree, operand));
  }
  return text + ")";
}

std::string outline_of(const SyntaxTree& tree, std::span<const Syntax> list) {
  std::string text;
  for (const Syntax& element : list) text += (text.empty() ? "" : " ") + outline_of(tree, element);
  return "[" + text + "]";
}

std::string outline_of(const SyntaxTree& tree, const SyntaxLine& line) {
  std::string text = line.broken ? "broken " : "";
  if (line.label.end > 0) text += tree.text(line.label) + ". ";
  text += name_of(line.kind);
  if (line.has_names_and_values()) {
    text += outline_of(tree, line.names()) + outline_of(tree, line.values());
    if (!line.qualifiers().empty()) text += outline_of(tree, line.qualifiers());
  } else if (line.kind != SyntaxLine::Kind::end && !line.broken) {
    text += outline_of(tree, line.body);
  }
  return line.wording.end > 0 ? text + " as " + tree.text(line.wording) : text;
}

}  // namespace

std::string outline(const SyntaxTree& tree) {
  std::string text;
  for (const SyntaxLine& line : tree.lines) text += (text.empty() ? "" : "\n") + outline_of(tree, line);
  return text;
}

SourcePtr source_of(std::string text) {
  return std::make_shared<Source>("test.lp", std::move(text));
}

std::string parsed(const std::string& text) {
  const Parsed result = parse_puzzle(source_of(text), relation_spellings());
  std::string errors;
  for (const Diagnostic& diagnostic : result.diagnostics) errors += render_diagnostic(diagnostic, false);
  return errors.empty() ? outline(result.tree) : errors;
}

}  // namespace cluec
