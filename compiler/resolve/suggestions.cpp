// What to say about a name that means nothing.

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/numerals.h"
#include "compiler/resolve/scope.h"
#include "compiler/write_source.h"
#include "grammar/advice.h"
#include "grammar/literal.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

// A table can bring millions of names, and each error would go through them all.
constexpr std::size_t max_names_tried = 20'000;

template <class Named>
void add_names(const std::vector<Named>& things, std::vector<std::string>& names) {
  for (const Named& thing : things) names.push_back(thing.name);
}

std::string one_of(std::vector<std::string> names) {
  for (std::string& name : names) name = code(name);
  return some_of(std::move(names), "or");
}

[[noreturn]] void fail_without_indexes(const Puzzle& puzzle, const Family& family, Span span) {
  std::vector<std::string> firsts;
  std::vector<std::string> variables;
  std::vector<std::string> binders;
  for (const Term& index : family.indexes) {
    firsts.push_back(term_source(puzzle, member_at(puzzle, index, 0)));
    variables.push_back(family.indexes.size() == 1 ? "m" : formatted("m{}", variables.size() + 1));
    binders.push_back(variables.back() + " in " + term_source(puzzle, index));
  }
  const auto use = [&](const std::vector<std::string>& indexes) {
    return formatted("{}({})", name_source(family.name), joined(indexes, ", "));
  };
  throw TermError(
      span, formatted("{} needs {}", code(family.name), counted(firsts.size(), "index", "indices")),
      formatted("say which one, as in {}; after `ask` or `sees`, {} lists them all", code(use(firsts)),
                code(formatted("each({}: {})", joined(binders, ", "), use(variables)))));
}

}  // namespace

std::vector<std::string> Scope::all_names() const {
  std::vector<std::string> names;
  add_names(bound_, names);
  for (const Unknown& unknown : puzzle_.unknowns) {
    if (!unknown.family) names.push_back(unknown.name);
  }
  add_names(puzzle_.definitions, names);
  add_names(puzzle_.groups, names);
  for (const Category& category : puzzle_.categories) add_names(category.items, names);
  const ValueList* previous = nullptr;
  const auto add_values = [&](const SharedValues& values) {
    if (std::exchange(previous, values.get()) == values.get()) return;
    for (const ValueList::Run& run : values->runs()) {
      if (names.size() >= max_names_tried) return;
      if (run.single) names.push_back(run.single->name);
    }
  };
  for (const ValueSet& set : puzzle_.sets) add_values(set.values);
  for (const Unknown& unknown : puzzle_.unknowns) add_values(unknown.values);
  for (const Family& family : puzzle_.families) add_values(family.values);
  return names;
}

std::vector<std::string> Scope::callable_names() const {
  std::vector<std::string> names;
  add_names(puzzle_.families, names);
  for (const Definition& definition : puzzle_.definitions) {
    if (!definition.parameters.empty()) names.push_back(definition.name);
  }
  return names;
}

std::string Scope::arithmetic_advice(const std::string& name) {
  std::string spaced;
  bool all_known = name.find('-') != std::string::npos;
  for (std::size_t begin = 0; all_known && begin <= name.size();) {
    const std::size_t end = std::min(name.find('-', begin), name.size());
    const std::string part(trim_spaces(std::string_view(name).substr(begin, end - begin)));
    all_known = find(part).has_value();
    spaced += (begin == 0 ? "" : " - ") + part;
    begin = end + 1;
  }
  if (all_known)
    return formatted("a hyphen joins words into one name; subtraction needs spaces: {}", code(spaced));
  const std::optional<NumberLiteral> number = leading_number(name);
  if (!number) return "";
  const std::string rest(trim_spaces(std::string_view(name).substr(number->length)));
  const std::optional<Term> factor = find(rest);
  if (!factor || factor->is_literal()) return "";
  return formatted("to multiply, write {}", code(name.substr(0, number->length) + " * " + rest));
}

// For `9:45am` or `30 minutes`, the name that is spelled most like it would change the clue.
std::string Scope::amount_advice(const std::string& name) {
  if (const std::optional<Rational> minutes = clock_minutes(name)) {
    for (const ItemId item : names_.items_for(number_term(*minutes))) {
      const std::string& declared = puzzle_.item(item).name;
      if (clock_minutes(declared)) return formatted("write it as it is declared: {}", code(declared));
    }
    return formatted("no item is at that time; to compare or add it, write it in minutes: {}",
                     code(to_string(*minutes)));
  }
  const std::optional<NumberLiteral> number = leading_number(name);
  if (!number) return "";
  const std::string amount = name.substr(0, number->length);
  const std::string unit = name_key(trim_spaces(std::string_view(name).substr(number->length)));
  const auto shares_unit = [&](const std::string& other) {
    return infer_numbers(std::array{Value{name}, Value{other}}).size() == 2;
  };
  if (unit.starts_with("minute") || unit == "min" || unit == "mins" ||
      std::ranges::any_of(all_names(), shares_unit))
    return formatted("no item has that name; for an amount, leave out the unit: {}", code(amount));
  return unit == "hour" || unit == "hours"
             ? formatted("times count in minutes: write {}", code(amount + " * 60"))
             : "";
}

std::string Scope::possessive_advice(const std::string& name) const {
  for (const std::string_view ending : {"'s ", "’s ", "' ", "’ "}) {
    const std::size_t at = name.rfind(ending);
    if (at == std::string::npos) continue;
    const std::optional<int> category = find_category(name.substr(at + ending.size()));
    if (category) {
      return formatted("write {}",
                       code(name_source(puzzle_.categories[*category].name) + " of " + name.substr(0, at)));
    }
  }
  return "";
}

std::string Scope::advice(const std::string& name) {
  if (name == "I") return "`I` means the speaker, so it can only be used after `says`";
  if (std::string help = arithmetic_advice(name); !help.empty()) return help;
  if (std::string help = amount_advice(name); !help.empty()) return help;
  if (std::string help = possessive_advice(name); !help.empty()) return help;
  if (std::string help = did_you_mean(name, all_names()); !help.empty()) return help;
  if (std::string help = english_help(name); !help.empty()) return help;
  const auto is_named = [&](const std::string& agent) { return name_key(agent) == name_key(name); };
  if (std::any_of(puzzle_.agents.begin(), puzzle_.agents.end(), is_named)) {
    return "an agent can only see, know and say; it is not an item or a value";
  }
  return "a name must be declared with `category`, `set`, `unknown`, `flag`, `candidates` or `group`";
}

void Scope::refuse_wording_without_as(const SyntaxTree& tree, const Syntax& qualified) {
  if (qualified.operands[1].kind != Syntax::Kind::quoted) return;
  const std::string first = tree.text(qualified.operands[0]);
  if (find_category(first) || problems_.may_be_lost(first) || find(tree.text(qualified.operands[1]))) return;
  throw TermError(qualified.operands[1].span, "this text in quotes is not part of the statement",
                  "if it is the clue's wording, put `as` in front of it");
}

void Scope::fail_as_unknown(const std::string& name, Span span) {
  if (problems_.may_be_lost(name)) throw Abandoned{};
  if (const std::optional<Term> callee = find_callable(name)) {
    if (callee->kind == Term::Kind::member)
      fail_without_indexes(puzzle_, puzzle_.families[callee->index], span);
    const std::vector<std::string>& parameters = puzzle_.definitions[callee->index].parameters;
    throw TermError(
        span, formatted("{} needs {}", code(name), counted(parameters.size(), "argument", "arguments")),
        "it is defined as " + code(formatted("{}({})", name_source(name), joined(parameters, ", "))));
  }
  if (find_list(name)) {
    throw TermError(span, formatted("{} is a set, but one thing belongs here", code(name)),
                    formatted("use {} or {}", code("is_one_of " + name), code("every m in " + name + ": …")));
  }
  if (const std::optional<int> category = find_category(name)) {
    const ItemId example = puzzle_.item_id(puzzle_.category_count() > 1 && *category == 0 ? 1 : 0, 0);
    throw TermError(span, formatted("{} is a category, not an item or a value", code(name)),
                    formatted("say whose it is, as in {}",
                              code(term_source(
                                  puzzle_, compound_term(Term::Kind::of, {item_term(example)}, *category)))));
  }
  throw TermError(span, formatted("unknown name {}", code(name)), advice(name));
}

void Scope::fail_as_no_item(int category, const std::string& name, Span span) {
  if (problems_.may_be_lost(name)) throw Abandoned{};
  const Category& owner = puzzle_.categories[category];
  std::vector<std::string> items;
  add_names(owner.items, items);
  std::string help = leading_number(name) ? "" : did_you_mean(name, items);
  if (help.empty()) help = english_help(owner.name + ' ' + name);
  if (help.empty()) help = formatted("choose from {}", one_of(items));
  throw TermError(span, formatted("{} has no item {}", code(owner.name), code(name)), help);
}

void Scope::fail_as_no_category(const std::string& name, Span span, bool groups_too) const {
  if (problems_.may_be_lost(name)) throw Abandoned{};
  std::vector<std::string> names;
  add_names(puzzle_.categories, names);
  if (groups_too) {
    add_names(puzzle_.groups, names);
    add_names(puzzle_.sets, names);
  } else {
    for (const std::string& callable : callable_names()) names.push_back(callable);
  }
  std::string help = did_you_mean(name, names);
  if (help.empty()) help = english_help(name);
  if (help.empty() && !names.empty()) help = formatted("choose from {}", one_of(names));
  throw TermError(
      span,
      formatted("there is no {} called {}", groups_too ? "set, group or category" : "category", code(name)),
      help);
}

void Scope::fail_as_split_twice(const std::string& name, Span span, const std::vector<Term>& readings) const {
  std::vector<std::string> forms;
  for (const Term& reading : readings) {
    const bool is_item = reading.kind == Term::Kind::item;
    const Category& category =
        puzzle_.categories[is_item ? puzzle_.category_of(reading.index) : reading.category];
    forms.push_back(name_source(category.name) + ' ' +
                    quote(is_item ? puzzle_.item(reading.index).name : reading.text));
  }
  throw TermError(span, formatted("{} can be read in two ways", code(name)),
                  formatted("write {}", one_of(forms)));
}

}  // namespace cluec
