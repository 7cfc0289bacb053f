#include "compiler/instances.h"

#include <algorithm>
#include <utility>

#include "compiler/expand/expander.h"

namespace cluec {
namespace {

bool mentions_variable(const Term& term, const std::string& name) {
  return ((term.kind == Term::Kind::bound || term.is_knowledge()) && term.text == name) ||
         std::ranges::any_of(term.operands,
                             [&](const Term& operand) { return mentions_variable(operand, name); });
}

class Substitution {
 public:
  explicit Substitution(const Puzzle& puzzle) : names_(puzzle) {}

  void bind(std::string variable, Term value) { values_.emplace_back(std::move(variable), std::move(value)); }

  void apply(Term& term) {
    if (term.kind == Term::Kind::bound) return replace_variable(term);
    if (term.is_knowledge() && !term.text.empty()) replace_agent(term);
    // A binder holds for the operands after it.
    const std::size_t outer_count = values_.size();
    for (Term& operand : term.operands) {
      if (operand.kind == Term::Kind::binder) {
        shield(operand, term);
      } else {
        apply(operand);
      }
    }
    values_.resize(outer_count);
  }

 private:
  const Term* value_of(const std::string& variable) const {
    const auto found = std::find_if(values_.rbegin(), values_.rend(),
                                    [&](const auto& entry) { return entry.first == variable; });
    return found == values_.rend() ? nullptr : &found->second;
  }

  /// Keeps the binder's variable from being replaced, and from capturing one of a value that is put in.
  void shield(Term& binder, const Term& quantifier) {
    std::string name = binder.text;
    const auto captures = [&](const auto& entry) {
      return entry.first != binder.text && mentions_variable(entry.second, name);
    };
    while (std::ranges::any_of(values_, captures) ||
           (name != binder.text && mentions_variable(quantifier, name)))
      name += '2';
    bind(std::exchange(binder.text, name), {.kind = Term::Kind::bound, .text = name});
  }

  void replace_variable(Term& variable) {
    const Term* value = value_of(variable.text);
    if (value == nullptr) return;
    if (value->kind == Term::Kind::bound && !value->prefixed) {
      variable.text = value->text;
      return;
    }
    const Span span = variable.span;
    const bool picks_item = variable.prefixed && value->is_literal();
    const std::optional<ItemId> item =
        picks_item ? names_.item_in(variable.category, names_.value_of(*value)) : std::nullopt;
    if (picks_item && !item) throw MissingItem(span, "this category has no such item");
    variable = item ? item_term(*item) : *value;
    variable.span = span;
  }

  void replace_agent(Term& knowledge) {
    const Term* value = value_of(knowledge.text);
    if (value == nullptr) return;
    if (value->kind == Term::Kind::bound) {
      knowledge.text = value->text;
      return;
    }
    const std::optional<int> agent = names_.agent_named(names_.value_of(*value).name);
    if (!agent) throw TermError(knowledge.span, "this variable stands for no agent");
    knowledge.index = *agent;
    knowledge.text.clear();
  }

  PuzzleNames names_;
  std::vector<std::pair<std::string, Term>> values_;
};

}  // namespace

Term substituted(const Puzzle& puzzle, const Term& term, std::span<const std::string> variables,
                 std::span<const Term> values) {
  Substitution substitution(puzzle);
  for (std::size_t i = 0; i < variables.size(); ++i) substitution.bind(variables[i], values[i]);
  Term result = term;
  substitution.apply(result);
  return result;
}

Term unfolded(const Puzzle& puzzle, const Term& use) {
  const Definition& definition = puzzle.definitions[use.index];
  return substituted(puzzle, definition.body, definition.parameters, use.operands);
}

std::vector<Instance> instances_of(Puzzle& puzzle, const Term& quantifier) {
  PuzzleNames names(puzzle);
  return Expander(puzzle, names).instances(quantifier, false);
}

}  // namespace cluec
