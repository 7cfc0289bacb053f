// The declarations that start with `define`.
#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/term_resolver.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

std::span<const Syntax> parameters_of(const SyntaxLine& line) {
  const Syntax& head = line.names()[0];
  return head.kind == Syntax::Kind::call ? std::span(head.operands).subspan(1) : std::span<const Syntax>();
}

void declare_definition(const SyntaxTree& tree, const SyntaxLine& line, Resolution& resolution) {
  const Syntax& head = line.names()[0];
  const Syntax& name = head.kind == Syntax::Kind::call ? head.operands[0] : head;
  Definition definition{.name = tree.text(name), .line = tree.source->line_at(line.span.begin)};
  KeyIndex seen;
  for (const Syntax& parameter : parameters_of(line)) {
    const std::string& text = definition.parameters.emplace_back(tree.text(parameter.span));
    if (!parameter.is_literal())
      throw TermError(parameter.span, formatted("{} is not a name", code(text)),
                      "name each argument, as in `define load(s): …`");
    if (const int next = seen.size(); seen.add(name_key(text)) != next)
      throw TermError(parameter.span, formatted("{} is in this list twice", code(text)));
  }
  const int index = static_cast<int>(resolution.puzzle.definitions.size());
  if (definition.parameters.empty()) {
    resolution.scope.refuse_name_of_value(definition.name, name.span, "a definition");
    resolution.scope.declare(definition.name, name.span, Term::Kind::defined_value, index);
  } else {
    resolution.scope.declare_callable(definition.name, name.span, Term::Kind::defined_value, index);
  }
  resolution.puzzle.definitions.push_back(std::move(definition));
  resolution.definitions.push_back({&line});
}

Term resolve_body(const SyntaxLine& line, Resolution& resolution) {
  const SyntaxTree& tree = resolution.file;
  for (const Syntax& parameter : parameters_of(line))
    resolution.scope.bind(tree.text(parameter), parameter.span);
  return TermResolver(tree, resolution, TermResolver::Role::definition).value_or_statement(line.values()[0]);
}

}  // namespace

void declare_definitions(const SyntaxTree& tree, Resolution& resolution) {
  for (const SyntaxLine& line : tree.lines) {
    if (line.kind != SyntaxLine::Kind::define) continue;
    if (!line.broken &&
        resolution.problems.attempt(line.span, [&] { declare_definition(tree, line, resolution); }))
      continue;
    resolution.problems.lose_names_in(
        tree.source->text(line.names().empty() ? line.span : line.names()[0].span));
  }
}

const Definition& resolved_definition(int index, Span use, Resolution& resolution) {
  Definition& definition = resolution.puzzle.definitions[index];
  auto& [line, state] = resolution.definitions[index];
  if (state == Deferred::State::under_way) {
    throw TermError(use, formatted("the definition of {} uses itself", code(definition.name)),
                    "a definition may use others, but never itself, not even by way of another");
  }
  if (state == Deferred::State::waiting) {
    if (resolution.depth > max_term_depth) throw TermError(use, too_deep);
    state = Deferred::State::under_way;
    // The body sees its own parameters, and none of the variables round this use.
    std::vector<Scope::Bound> outer = resolution.scope.exchange_variables({});
    const SyntaxLine& written = *line;
    const bool is_sound = resolution.problems.attempt(
        written.span, [&] { definition.body = resolve_body(written, resolution); });
    resolution.scope.exchange_variables(std::move(outer));
    state = is_sound ? Deferred::State::done : Deferred::State::failed;
  }
  if (state == Deferred::State::failed) throw Abandoned{};
  return definition;
}

}  // namespace cluec
