#include "compiler/resolve/groups.h"

#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/families.h"
#include "compiler/resolve/lists.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

// A member is held for good, so it costs more memory than a term that is only expanded.
constexpr int terms_per_member = 4;

/// Says whether the member is new.
bool note_member(const Term& member, KeyIndex& seen) {
  const int next = seen.size();
  switch (member.kind) {
    case Term::Kind::item: return seen.add(formatted("item {}", member.index)) == next;
    case Term::Kind::unknown: return seen.add(formatted("unknown {}", member.index)) == next;
    case Term::Kind::name: return seen.add("name " + member.text) == next;
    default: return seen.add(to_string(member.number)) == next;
  }
}

}  // namespace

Groups::Groups(const SyntaxTree& tree, Resolution& resolution) : tree_(tree), resolution_(resolution) {
  for (const SyntaxLine& line : tree.lines) {
    if (line.kind != SyntaxLine::Kind::group || line.names().empty()) continue;
    indexes_.try_emplace(name_key(tree.text(line.names()[0])), static_cast<int>(groups_.size()));
    groups_.push_back({&line});
    if (line.broken) continue;
    for (const Syntax& part : line.values()) {
      const int count = part.kind == Syntax::Kind::range ? range_size(tree, part).value_or(1) : 1;
      resolution.budget.spend(std::int64_t{count} * terms_per_member, part.span);
    }
  }
}

bool Groups::is_group(const Syntax& name) const {
  return !groups_.empty() && name.is_literal() && indexes_.contains(name_key(tree_.text(name)));
}

void Groups::need(const Syntax& name) {
  if (!is_group(name)) return;
  const std::string key = name_key(tree_.text(name));
  // A group with the name of an item is refused where it is declared.
  if (resolution_.scope.names().find(key) != nullptr) return;
  Deferred& group = groups_[indexes_.at(key)];
  if (group.state == Deferred::State::under_way)
    throw TermError(name.span, formatted("the group {} holds itself", code(tree_.text(name))));
  if (depth_ > max_nesting) throw TermError(name.span, too_deep);
  declare(group);
}

void Groups::declare_all() {
  for (Deferred& group : groups_) declare(group);
}

void Groups::declare(Deferred& group) {
  if (group.state != Deferred::State::waiting) return;
  const SyntaxLine& line = *group.line;
  group.state = Deferred::State::under_way;
  ++depth_;
  const bool is_sound = !line.broken && resolution_.problems.attempt(line.span, [&] { read(line); });
  --depth_;
  group.state = is_sound ? Deferred::State::done : Deferred::State::failed;
  if (!is_sound) resolution_.problems.lose_names_in(tree_.text(line.names()[0]));
}

void Groups::read(const SyntaxLine& line) {
  Group group{.name = tree_.text(line.names()[0])};
  const Span span = line.names()[0].span;
  resolution_.scope.refuse_name_of_value(group.name, span, "a group");
  bool is_sound = true;
  KeyIndex listed;
  for (const Syntax& part : line.values())
    is_sound &= resolution_.problems.attempt(part.span, [&] { add_members(part, group.members, listed); });
  if (!is_sound) throw Abandoned{};
  // Groups inside it may overlap.
  KeyIndex seen;
  std::erase_if(group.members, [&](const Term& member) { return !note_member(member, seen); });
  resolution_.scope.declare(group.name, span, Term::Kind::group,
                            static_cast<int>(resolution_.puzzle.groups.size()));
  resolution_.puzzle.groups.push_back(std::move(group));
}

void Groups::add_members(const Syntax& part, std::vector<Term>& members, KeyIndex& listed) {
  const auto add = [&](Term member) {
    if (!note_member(member, listed))
      throw TermError(part.span,
                      formatted("{} is in this list twice", code(term_source(resolution_.puzzle, member))));
    members.emplace_back(std::move(member)).span = part.span;
  };
  if (part.kind == Syntax::Kind::range) {
    const Range range = read_range(tree_, part);
    for (int i = 0; i < range.count; ++i) add(number_term(range.first + range.step * i));
    return;
  }
  if (part.kind == Syntax::Kind::call) return add(unknown_term(member_named(tree_, part, resolution_)));
  need(part);
  Term member = resolution_.scope.term(tree_, part);
  if (member.kind != Term::Kind::group) return add(std::move(member));
  const std::vector<Term>& inner = resolution_.puzzle.groups[member.index].members;
  resolution_.budget.spend(std::ssize(inner) * terms_per_member, part.span);
  members.insert(members.end(), inner.begin(), inner.end());
}

}  // namespace cluec
