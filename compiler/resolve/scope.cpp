#include "compiler/resolve/scope.h"

#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/numerals.h"
#include "compiler/resolve/lists.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Kind = Term::Kind;

// A name with several meanings stays a name, until its place shows which one is meant.
Term term_of(const Puzzle& puzzle, const Meanings& meanings) {
  const bool is_one_item = meanings.items.size() == 1 && !meanings.numbers_differ &&
                           (meanings.numbered == nullptr || puzzle.item(meanings.items[0]).number);
  return is_one_item ? item_term(meanings.items[0]) : Term{.kind = Kind::name, .text = meanings.first->name};
}

std::optional<Term> number_spelled(const std::string& text) {
  const std::optional<Rational> number = spelled_number(text);
  if (!number) return std::nullopt;
  return Term{.kind = Kind::number, .text = text, .number = *number};
}

void refuse_number(const std::string& name, Span span) {
  if (!spelled_number(name)) return;
  throw TermError(span, formatted("{} is a number, so it cannot be a name", code(name)));
}

}  // namespace

void Scope::declare_category(const std::string& name, int category) {
  categories_.emplace(name_key(name), category);
}

void Scope::declare_set(const std::string& name, Span span, int set) {
  if (find_category(name) || !sets_.try_emplace(name_key(name), set).second) {
    throw TermError(
        span,
        formatted("there is already a {} called {}", find_category(name) ? "category" : "set", code(name)),
        "give one of them another name");
  }
}

void Scope::refuse_taken(const std::string& name, Span span) const {
  refuse_number(name, span);
  const std::string key = name_key(name);
  const auto& others = callables_.contains(key) ? callables_ : declared_;
  const auto other = others.find(key);
  if (other == others.end()) return;
  const Kind kind = other->second.kind;
  const char* what = kind == Kind::group     ? "a group"
                     : kind == Kind::unknown ? "an unknown"
                     : kind == Kind::member  ? "a family"
                                             : "a definition";
  throw TermError(span, formatted("there is already {} called {}", what, code(name)),
                  "give one of them another name");
}

void Scope::declare(const std::string& name, Span span, Kind kind, int index) {
  refuse_taken(name, span);
  declared_.emplace(name_key(name), Declared{kind, index});
}

void Scope::declare_callable(const std::string& name, Span span, Kind kind, int index) {
  refuse_taken(name, span);
  if (find_category(name))
    throw TermError(span, formatted("there is already a category called {}", code(name)),
                    "give one of them another name");
  callables_.emplace(name_key(name), Declared{kind, index});
}

void Scope::refuse_name_of_value(const std::string& name, Span span, std::string_view role) {
  const Meanings* meanings = names_.find(name_key(name));
  if (meanings == nullptr) return;
  const std::string other = names_.describe(*meanings);
  throw TermError(span,
                  formatted("{} cannot be the name of {}, since {} is {}", code(name), role,
                            code(meanings->first->name), other),
                  meanings->first->name == name ? "choose another name"
                                                : "choose another name: letter case makes no difference");
}

void Scope::bind(const std::string& name, Span span) {
  refuse_number(name, span);
  refuse_name_of_value(name, span, "a variable");
  std::string key = name_key(name);
  const Bound* outer = find_bound(key);
  if (outer != nullptr || declared_.contains(key)) {
    problems_.warning(span, formatted("this variable hides the other {}", code(name)),
                      "give it a name of its own");
  }
  bound_.push_back({std::move(key), name});
}

std::optional<Term> Scope::find_variable(const std::string& name) const {
  const Bound* bound = bound_.empty() ? nullptr : find_bound(name_key(name));
  return bound == nullptr ? std::nullopt : std::optional(Term{.kind = Kind::bound, .text = bound->name});
}

std::optional<Term> Scope::find_callable(const std::string& name) const {
  const auto found = callables_.empty() ? callables_.end() : callables_.find(name_key(name));
  return found == callables_.end() ? std::nullopt : std::optional(found->second.term());
}

bool Scope::has_honesty() const {
  const std::optional<Term> honest = find_callable("honest");
  return honest && (honest->kind == Kind::member ? puzzle_.families[honest->index].indexes.size()
                                                 : puzzle_.definitions[honest->index].parameters.size()) == 1;
}

const Scope::Bound* Scope::find_bound(const std::string& key) const {
  const auto found =
      std::find_if(bound_.rbegin(), bound_.rend(), [&](const Bound& bound) { return bound.key == key; });
  return found == bound_.rend() ? nullptr : &*found;
}

std::optional<int> Scope::find_category(const std::string& name) const {
  const auto found = categories_.find(name_key(name));
  return found == categories_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Term> Scope::find_list(const std::string& name) const {
  if (puzzle_.groups.empty() && sets_.empty()) return std::nullopt;
  const std::string key = name_key(name);
  const auto group = declared_.find(key);
  if (group != declared_.end() && group->second.kind == Kind::group) return group->second.term();
  const auto set = sets_.find(key);
  return set == sets_.end() ? std::nullopt : std::optional(Term{.kind = Kind::set, .index = set->second});
}

std::optional<Term> Scope::find(const std::string& name) {
  if (std::optional<Term> number = number_spelled(name)) return number;
  const std::string key = name_key(name);
  if (const Bound* bound = find_bound(key)) return Term{.kind = Kind::bound, .text = bound->name};
  const Meanings* meanings = names_.find(key);
  const auto declared = declared_.find(key);
  if (declared == declared_.end())
    return meanings == nullptr ? std::nullopt : std::optional(term_of(puzzle_, *meanings));
  if (meanings != nullptr) throw Abandoned{};  // The clash is reported where it is declared.
  return declared->second.term();
}

std::optional<Term> Scope::find_in(int category, const std::string& name) {
  if (const std::optional<ItemId> item = names_.item_in(category, value_named(name))) return item_term(*item);
  const Bound* bound = find_bound(name_key(name));
  if (bound == nullptr) return std::nullopt;
  return Term{.kind = Kind::bound, .category = category, .prefixed = true, .text = bound->name};
}

// Reads the name as a category followed by one of its items.
Term Scope::split(const std::string& name, Span span) {
  std::vector<Term> readings;
  std::optional<std::pair<int, std::string>> near_miss;
  for (std::size_t space = name.find(' '); space != std::string::npos; space = name.find(' ', space + 1)) {
    const std::optional<int> category = find_category(name.substr(0, space));
    if (!category) continue;
    near_miss = {*category, name.substr(space + 1)};
    if (std::optional<Term> item = find_in(*category, near_miss->second))
      readings.push_back(std::move(*item));
  }
  if (readings.size() == 1) return std::move(readings[0]);
  if (readings.size() > 1) fail_as_split_twice(name, span, readings);
  if (near_miss) fail_as_no_item(near_miss->first, near_miss->second, span);
  fail_as_unknown(name, span);
}

Term Scope::term(const SyntaxTree& tree, const Syntax& leaf) {
  std::optional<Term> found;
  if (leaf.kind == Syntax::Kind::qualified) {
    refuse_wording_without_as(tree, leaf);
    const int owner = category(tree, leaf.operands[0]);
    found = find_in(owner, tree.text(leaf.operands[1]));
    if (!found) fail_as_no_item(owner, tree.text(leaf.operands[1]), leaf.operands[1].span);
  } else {
    const std::string name = tree.text(leaf);
    found = find(name);
    if (!found && leaf.kind != Syntax::Kind::name) fail_as_unknown(name, leaf.span);
    if (!found) found = split(name, leaf.span);
  }
  found->span = leaf.span;
  return std::move(*found);
}

int Scope::category(const SyntaxTree& tree, const Syntax& leaf) const {
  const std::string name = tree.text(leaf);
  const std::optional<int> found = find_category(name);
  if (!found) fail_as_no_category(name, leaf.span, false);
  return *found;
}

Term Scope::collection(const SyntaxTree& tree, const Syntax& leaf) const {
  const std::string name = tree.text(leaf);
  std::optional<Term> list = find_list(name);
  const std::optional<int> category = find_category(name);
  if (list && list->kind == Kind::group && (category || sets_.contains(name_key(name)))) {
    throw TermError(leaf.span,
                    formatted("{} could be the group or the {}", code(name), category ? "category" : "set"),
                    "give the group another name");
  }
  if (category) return {.kind = Kind::category, .category = *category, .span = leaf.span};
  if (!list) fail_as_no_category(name, leaf.span, true);
  list->span = leaf.span;
  return std::move(*list);
}

}  // namespace cluec
