// The declarations of groups.

#include <utility>

#include "compiler/lowering/wording.h"
#include "compiler/resolve/lists.h"
#include "compiler/resolve/resolution.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

// A member is held for good, so it costs more memory than a term that is only expanded.
constexpr int terms_per_member = 4;

std::string identity_of(const Term& member) {
  switch (member.kind) {
    case Term::Kind::item: return formatted("item {}", member.index);
    case Term::Kind::unknown: return formatted("unknown {}", member.index);
    case Term::Kind::name: return "name " + member.text;
    default: return to_string(member.number);
  }
}

void spend_on_members(const SyntaxTree& tree, const SyntaxLine& line, Budget& budget) {
  for (const Syntax& part : line.values()) {
    const int count = part.kind == Syntax::Kind::range ? range_size(tree, part).value_or(1) : 1;
    budget.spend(std::int64_t{count} * terms_per_member, part.span);
  }
}

void add_members(const SyntaxTree& tree, const Syntax& part, Resolution& resolution,
                 std::vector<Term>& members) {
  if (part.kind == Syntax::Kind::range) {
    const Range range = read_range(tree, part);
    for (int i = 0; i < range.count; ++i)
      members.emplace_back(number_term(range.first + range.step * i)).span = part.span;
    return;
  }
  members.push_back(resolution.scope.term(tree, part));
  if (members.back().kind == Term::Kind::group) {
    throw TermError(part.span, "a group cannot hold another group", "list its members here too");
  }
}

void refuse_repeats(const Puzzle& puzzle, const std::vector<Term>& members) {
  KeyIndex seen;
  for (const Term& member : members) {
    const int next = seen.size();
    if (seen.add(identity_of(member)) == next) continue;
    throw TermError(member.span, formatted("{} is in this list twice", code(term_source(puzzle, member))));
  }
}

void declare_group(const SyntaxTree& tree, const SyntaxLine& line, Resolution& resolution) {
  Group group{.name = tree.text(line.names()[0])};
  const Span span = line.names()[0].span;
  resolution.scope.refuse_name_of_value(group.name, span, "a group");
  bool is_sound = true;
  for (const Syntax& part : line.values()) {
    is_sound &=
        resolution.problems.attempt(part.span, [&] { add_members(tree, part, resolution, group.members); });
  }
  if (!is_sound) throw Abandoned{};
  refuse_repeats(resolution.puzzle, group.members);
  resolution.scope.declare(group.name, span, Term::Kind::group,
                           static_cast<int>(resolution.puzzle.groups.size()));
  resolution.puzzle.groups.push_back(std::move(group));
}

}  // namespace

void declare_groups(const SyntaxTree& tree, Resolution& resolution) {
  for (const SyntaxLine& line : tree.lines) {
    if (line.kind == SyntaxLine::Kind::group && !line.broken) spend_on_members(tree, line, resolution.budget);
  }
  for (const SyntaxLine& line : tree.lines) {
    if (line.kind != SyntaxLine::Kind::group) continue;
    if (!line.broken &&
        resolution.problems.attempt(line.span, [&] { declare_group(tree, line, resolution); }))
      continue;
    for (const Syntax& name : line.names()) resolution.problems.lose_names_in(tree.text(name));
  }
}

}  // namespace cluec
