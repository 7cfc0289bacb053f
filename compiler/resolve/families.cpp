#include "compiler/resolve/families.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/numerals.h"
#include "compiler/resolve/lists.h"
#include "grammar/literal.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

Term index_of_family(const SyntaxTree& tree, const Syntax& head, const Syntax& index,
                     Resolution& resolution) {
  if (index.kind == Syntax::Kind::range) return range_term(tree, index);
  try {
    return collection_of_values(tree, index, resolution);
  } catch (TermError& error) {
    const std::string written = tree.text(head.span);
    if (written.ends_with(')') || error.help.starts_with("did you mean")) throw;
    error.help = formatted("`of` declares one for each member of a list; for a single name, write {}",
                           code(quote(written)));
    throw;
  }
}

/// A family with its name, indexes and size.
Family read_head(const SyntaxTree& tree, const Syntax& head, bool is_given, Resolution& resolution) {
  const Puzzle& puzzle = resolution.puzzle;
  Family family{.name = tree.text(head.operands[0]), .size = 1};
  for (const Syntax& written : std::span(head.operands).subspan(1)) {
    Term index = index_of_family(tree, head, written, resolution);
    // An item that is left out has no value to find, so these unknowns go by the rows.
    if (!is_given && index.kind == Term::Kind::category &&
        puzzle.may_be_left_out(puzzle.item_id(index.category, 0)))
      index.category = puzzle.anchor();
    const std::int64_t size = std::int64_t{family.size} * member_count(puzzle, index);
    if (size > max_family_members)
      throw TermError(head.span, "this family has too many members: the limit is 100,000");
    family.size = static_cast<int>(size);
    family.indexes.push_back(std::move(index));
  }
  return family;
}

/// Each combination of the indexes' members, such as "Ben, German", with the last running fastest.
std::vector<std::string> index_lists(const Family& family, Resolution& resolution) {
  std::vector<std::string> lists{""};
  for (const Term& index : family.indexes) {
    const std::vector<Value> members =
        all_values(*values_of_collection(resolution.puzzle, resolution.scope.names(), index));
    for (const std::string& start : std::exchange(lists, {})) {
      for (const Value& member : members) lists.push_back(start + (start.empty() ? "" : ", ") + member.name);
    }
  }
  return lists;
}

void add_family(Family family, Span name, Resolution& resolution) {
  resolution.scope.declare_callable(family.name, name, Term::Kind::member,
                                    static_cast<int>(resolution.puzzle.families.size()));
  resolution.puzzle.families.push_back(std::move(family));
}

struct WrittenValue {
  Value value;
  Span span;
};

std::vector<WrittenValue> given_values(const SyntaxTree& tree, const SyntaxLine& line, const Family& family) {
  std::int64_t count = 0;
  for (const Syntax& part : line.values())
    count += part.kind == Syntax::Kind::range ? read_range(tree, part).count : 1;
  if (count != family.size) {
    throw TermError(
        line.names()[0].span,
        formatted("{} has {}, but {} listed", code(family.name), counted(family.size, "member", "members"),
                  counted(count, "value is", "values are")),
        family.indexes.size() == 1 ? "list one value for each member, in order"
                                   : "list one value for each member, as you would read a table, row by row");
  }
  std::vector<WrittenValue> values;
  for (const Syntax& part : line.values()) {
    const ValueList listed = read_part(tree, part);
    for (int i = 0; i < listed.size(); ++i) values.push_back({listed.at(i), part.span});
  }
  return values;
}

/// Each value once: in the order of their numbers if all have one, and otherwise as they first appear.
SharedValues distinct_values(const std::vector<WrittenValue>& written) {
  KeyIndex seen;
  std::vector<Value> values;
  for (const auto& [value, span] : written) {
    if (seen.add(value_key(value)) == std::ssize(values)) values.push_back(value);
  }
  const auto has_number = [](const Value& value) { return value.number.has_value(); };
  if (std::ranges::none_of(values, has_number)) {
    const std::vector<Rational> numbers = infer_numbers(values);
    for (std::size_t i = 0; i < numbers.size(); ++i) values[i].number = numbers[i];
  }
  if (std::ranges::all_of(values, has_number))
    std::ranges::stable_sort(values, [](const Value& a, const Value& b) { return *a.number < *b.number; });
  return shared_list(std::move(values));
}

}  // namespace

void make_room_for_unknowns(std::size_t count, Span place, Resolution& resolution) {
  if (resolution.puzzle.unknowns.size() + count > max_unknowns)
    resolution.problems.give_up(place, "too many unknowns: the limit is 100,000");
}

Term collection_of_values(const SyntaxTree& tree, const Syntax& name, Resolution& resolution) {
  Term collection = resolution.scope.collection(tree, name);
  if (collection.kind != Term::Kind::group) return collection;
  const Group& group = resolution.puzzle.groups[collection.index];
  KeyIndex seen;
  for (const Term& member : group.members) {
    if (!member.is_literal())
      throw TermError(name.span, formatted("the group {} holds unknowns, but a list of values belongs here",
                                           code(group.name)));
    const Value value = resolution.scope.names().value_of(member);
    if (const int next = seen.size(); seen.add(value_key(value)) != next)
      throw TermError(
          name.span, formatted("the group {} has two members called {}", code(group.name), code(value.name)));
  }
  return collection;
}

void declare_family(const SyntaxTree& tree, const Syntax& head, const Unknown& like, Resolution& resolution) {
  Puzzle& puzzle = resolution.puzzle;
  Family family = read_head(tree, head, false, resolution);
  make_room_for_unknowns(family.size, head.span, resolution);
  family.values = like.values;
  family.is_flag = like.is_flag;
  family.drawn_from = like.drawn_from;
  family.first_unknown = static_cast<int>(puzzle.unknowns.size());
  add_family(std::move(family), head.operands[0].span, resolution);
  const Family& added = puzzle.families.back();
  for (const std::string& indexes : index_lists(added, resolution)) {
    add_unknown(puzzle, {formatted("{}({})", added.name, indexes), like.values, like.is_flag,
                         static_cast<int>(puzzle.families.size()) - 1});
  }
}

void declare_given(const SyntaxTree& tree, const SyntaxLine& line, Resolution& resolution) {
  const Syntax& head = line.names()[0];
  if (head.kind != Syntax::Kind::call) {
    throw TermError(
        head.span, "`given` declares a value for each member of a list",
        formatted("write {}, or for a single value {}", code("given " + tree.text(head) + " of LIST: …"),
                  code("define " + tree.text(head) + ": …")));
  }
  Family family = read_head(tree, head, true, resolution);
  resolution.budget.spend(family.size, head.span);
  const std::vector<WrittenValue> written = given_values(tree, line, family);
  if (line.qualifiers().empty()) {
    family.values = distinct_values(written);
  } else {
    family.drawn_from = collection_of_values(tree, line.qualifiers()[0], resolution);
    family.values = values_of_collection(resolution.puzzle, resolution.scope.names(), *family.drawn_from);
  }
  KeyIndex places;
  for (const Value& value : all_values(*family.values)) places.add(value_key(value));
  for (const auto& [value, span] : written) {
    const std::optional<int> place = places.find(value_key(value));
    if (!place) {
      throw TermError(span,
                      formatted("{} is not in {}", code(value.name), code(tree.text(line.qualifiers()[0]))),
                      "choose from " + some_values(*family.values));
    }
    family.given.push_back(*place);
  }
  add_family(std::move(family), head.operands[0].span, resolution);
}

int member_named(const SyntaxTree& tree, const Syntax& call, Resolution& resolution) {
  const Puzzle& puzzle = resolution.puzzle;
  const std::optional<Term> callee = resolution.scope.find_callable(tree.text(call.operands[0]));
  const auto fail = [&](std::string help) {
    return TermError(call.span,
                     formatted("{} is not a member of a family of unknowns", code(tree.text(call.span))),
                     std::move(help));
  };
  if (!callee && resolution.problems.may_be_lost(tree.text(call.operands[0]))) throw Abandoned{};
  if (!callee) throw fail(did_you_mean(tree.text(call.operands[0]), resolution.scope.callable_names()));
  const Family& family = puzzle.families[callee->index];
  if (family.is_given()) throw fail("it is a `given` value, so list the value itself");
  if (call.operands.size() != family.indexes.size() + 1)
    throw fail(
        formatted("{} takes {}", code(family.name), counted(family.indexes.size(), "index", "indices")));
  int member = 0;
  for (std::size_t i = 0; i < family.indexes.size(); ++i) {
    const std::string key = value_key(value_named(tree.text(call.operands[i + 1].span)));
    const SharedValues list = values_of_collection(puzzle, resolution.scope.names(), family.indexes[i]);
    const std::vector<Value> members = all_values(*list);
    const auto found = std::ranges::find(members, key, value_key);
    if (found == members.end()) throw fail("the index must be " + some_values(*list));
    member = static_cast<int>(member * std::ssize(members) + (found - members.begin()));
  }
  return family.first_unknown + member;
}

}  // namespace cluec
