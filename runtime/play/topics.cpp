#include "runtime/play/topics.h"

namespace cluec {
namespace {

void add_topics(Topics& topics, const Topics& more) {
  topics.items.insert(more.items.begin(), more.items.end());
  topics.unknowns.insert(more.unknowns.begin(), more.unknowns.end());
}

class TopicFinder {
 public:
  explicit TopicFinder(const Puzzle& puzzle) : puzzle_(puzzle), seen_(puzzle.agents.size()) {}

  /// Statements must come in the order in which they are made.
  Topics topics_of(const Statement& statement) {
    Topics topics;
    for (const Quantity& observed : statement.observed) collect(observed.term, observed.node, topics);
    if (statement.observer) add_topics(seen_[*statement.observer], topics);
    if (statement.term) collect(*statement.term, statement.formula, topics);
    return topics;
  }

 private:
  /// Only the formula tells which members of a family are meant. Only the term tells which items are named.
  void collect(const Term& term, NodeId formula, Topics& topics) {
    for (const VariableId id : variables_under(puzzle_.formulas, formula)) {
      const Variable& variable = puzzle_.variables[id];
      if (!variable.is_item()) topics.unknowns.insert(variable.index);
    }
    opened_.clear();
    collect_names(term, topics);
  }

  void collect_names(const Term& term, Topics& topics) {
    if (term.kind == Term::Kind::item) topics.items.insert(term.index);
    if (term.kind == Term::Kind::unknown) topics.unknowns.insert(term.index);
    if (term.is_knowledge()) {
      // A variable in place of the agent may stand for any of them.
      for (int agent = 0; agent < std::ssize(seen_); ++agent) {
        if (agent == term.index || !term.text.empty()) add_topics(topics, seen_[agent]);
      }
    }
    const bool is_defined =
        term.kind == Term::Kind::defined_value || term.kind == Term::Kind::defined_statement;
    if (is_defined && opened_.insert(term.index).second)
      collect_names(puzzle_.definitions[term.index].body, topics);
    const bool is_group = term.kind == Term::Kind::group;
    for (const Term& part : is_group ? puzzle_.groups[term.index].members : term.operands)
      collect_names(part, topics);
  }

  const Puzzle& puzzle_;
  std::vector<Topics> seen_;  // By agent.
  std::set<int> opened_;      // The definitions that the term in hand has been followed into.
};

}  // namespace

std::vector<Topics> clue_topics(const Puzzle& puzzle) {
  TopicFinder finder(puzzle);
  std::vector<Topics> all;
  all.reserve(puzzle.script.size());
  for (const Turn& turn : puzzle.script) all.push_back(finder.topics_of(puzzle.statements[turn.statement]));
  return all;
}

std::set<int> asked_unknowns(const Puzzle& puzzle) {
  std::set<int> unknowns;
  for (const Ask& ask : puzzle.asks) {
    for (const VariableId id : variables_under(puzzle.formulas, ask.node)) {
      const Variable& variable = puzzle.variables[id];
      if (variable.is_item()) return {};
      unknowns.insert(variable.index);
    }
  }
  return unknowns;
}

}  // namespace cluec
