#include "outline.h"

#include <array>

#include "compiler/relations.h"
#include "grammar/parse.h"

namespace cluec {
namespace {

constexpr std::array kind_names{"name",          "quoted",   "number",      "qualified",   "range",
                                "numbered",      "list",     "parentheses", "of",          "minus",
                                "sum",           "product",  "abs",         "min",         "max",
                                "count",         "idx",      "distance",    "offset",      "call",
                                "comparison",    "is",       "is_not",      "either",      "neither",
                                "are",           "relation", "chain",       "by",          "not",
                                "and",           "or",       "xor",         "iff",         "if",
                                "binder",        "filter",   "worded",      "every",       "some",
                                "comprehension", "count_of", "knows_all",   "knows_value", "knows_that",
                                "knows_whether", "says"};
constexpr std::array link_names{"", "+ ", "- ", "* ", "/ ", "mod ", "= ", "!= ", "< ", "<= ", "> ", ">= "};
constexpr std::array line_names{
    "title ",      "category ", "positions ",  "circle ",          "group ", "phrase ",
    "unknown ",    "flag ",     "candidates ", "candidates_from ", "ask ",   "sees ",
    "unreadable ", "",          "expect ",     "repeat ",          "end"};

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
  text += syntax.kind == Syntax::Kind::relation ? relation_word(syntax)
                                                : kind_names[static_cast<int>(syntax.kind)];
  text += std::string(syntax.past ? " past" : "") + (syntax.denied ? " denied" : "");
  for (const Syntax& operand : syntax.operands) {
    if (syntax.kind == Syntax::Kind::chain && &operand != syntax.operands.data())
      text += " " + relation_word(operand);
    text += std::string(" ") + link_names[static_cast<int>(operand.link)] + outline_of(tree, operand);
  }
  return text + ")";
}

std::string outline_of(const SyntaxTree& tree, const std::vector<Syntax>& list) {
  std::string text;
  for (const Syntax& element : list) text += (text.empty() ? "" : " ") + outline_of(tree, element);
  return "[" + text + "]";
}

std::string outline_of(const SyntaxTree& tree, const SyntaxLine& line) {
  std::string text = line.broken ? "broken " : "";
  if (line.label.end > 0) text += tree.text(line.label) + ". ";
  text += line_names[static_cast<int>(line.kind)];
  if (line.kind <= SyntaxLine::Kind::unreadable) {
    text += outline_of(tree, line.names()) + outline_of(tree, line.values());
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
