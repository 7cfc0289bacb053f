// Members of families, uses of definitions, and the words that are written like them, such as `sum(…)`.
#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/term_resolver.h"
#include "compiler/write_source.h"
#include "grammar/advice.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

std::optional<Ask::Mode> mode_named(std::string_view word) {
  for (const Ask::Mode mode : {Ask::Mode::could, Ask::Mode::must, Ask::Mode::least, Ask::Mode::greatest}) {
    if (word == word_of(mode)) return mode;
  }
  return std::nullopt;
}

void require_indexes(const Puzzle& puzzle, const Family& family, std::size_t count, Span span) {
  if (count == family.indexes.size()) return;
  std::vector<std::string> lists;
  lists.reserve(family.indexes.size());
  for (const Term& index : family.indexes) lists.push_back(term_source(puzzle, index));
  throw TermError(
      span,
      formatted("{} takes {}, not {}", code(family.name), counted(lists.size(), "index", "indices"), count),
      formatted("it is declared as {}", code(formatted("{}({})", family.name, joined(lists, ", ")))));
}

}  // namespace

std::string TermResolver::built_in_word(const Syntax& syntax) const {
  if (syntax.kind != Syntax::Kind::call) return "";
  const std::string name = tree_.text(syntax.operands[0]);
  return scope_.find_callable(name) ? "" : name_key(name);
}

Term TermResolver::applied(Term callee, std::vector<Term> arguments, Span span) {
  if (callee.kind == Kind::member) {
    require_indexes(puzzle_, puzzle_.families[callee.index], arguments.size(), span);
  } else {
    const Definition& definition = resolved_definition(callee.index, span, resolution_);
    require_arity(definition.name, arguments.size(), definition.parameters.size(), span);
    callee = definition_use(puzzle_, callee.index, {});
    if (callee.hides_knowledge) refuse_knowledge_in_sight(span);
  }
  callee.operands = std::move(arguments);
  callee.span = span;
  return callee;
}

Term TermResolver::applied(const Term& callee, std::span<const Syntax> arguments, Span span) {
  const Resolve how = callee.kind == Kind::member ? &TermResolver::value : &TermResolver::value_or_statement;
  return applied(callee, each(arguments, how), span);
}

Term TermResolver::call(const Syntax& syntax, std::span<const Syntax> arguments) {
  const Syntax& name = syntax.operands[0];
  const std::string text = tree_.text(name);
  if (const std::optional<Term> callee = scope_.find_callable(text))
    return applied(*callee, arguments, syntax.span);
  const std::string word = name_key(text);
  if (word == "lying" && arguments.size() == 1 && scope_.has_honesty()) {
    resolve_honesty(name.span);
    return lying_term(puzzle_, value(arguments[0]));
  }
  if (syntax.kind == Syntax::Kind::of) return of(syntax);
  if (problems_.may_be_lost(text)) throw Abandoned{};
  if (word == "sum") return function(Kind::total, Kind::sum_of, arguments);
  if (word == "each")
    throw TermError(name.span, "`each` writes out a list, so it stands only after `ask` or `sees`",
                    "for a statement about each, write `every p in LIST: …`");
  if (mode_named(word))
    throw TermError(name.span, formatted("`{}` stands only as a whole question", word),
                    formatted("write `ask {}(…)`, with everything else inside the parentheses", word));
  if (const std::optional<Term> named = scope_.find(text); named && named->kind == Kind::defined_value)
    require_arity(text, arguments.size(), 0, syntax.span);
  std::string help =
      scope_.find_category(text)
          ? formatted("it is a category: write {}", code(name_source(text) + " of " + written(arguments[0])))
          : did_you_mean(text, scope_.callable_names());
  if (help.empty()) help = function_help(text, relation_spellings());
  throw TermError(name.span, formatted("{} is not a function or a relation", code(text)), help);
}

Term TermResolver::list_entry(const Syntax& syntax) {
  const std::string word = built_in_word(syntax);
  const Ask::Mode mode = mode_named(word).value_or(Ask::Mode::value);
  const bool is_mode = role_ == Role::question && mode != Ask::Mode::value;
  if (word != "each" && !is_mode) return value_or_statement(syntax);
  require_arity(word, syntax.operands.size() - 1, 1, syntax.span);
  const Syntax& argument = syntax.operands[1];
  if (is_mode) {
    asked_mode_ = mode;
    return mode == Ask::Mode::could || mode == Ask::Mode::must ? statement(argument) : value(argument);
  }
  if (argument.kind == Syntax::Kind::comprehension)
    return quantifier(Kind::each, argument, &TermResolver::list_entry);
  throw TermError(argument.span, "`each` needs a variable", "write `each(p in LIST: …)`");
}

}  // namespace cluec
