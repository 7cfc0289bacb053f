#include "runtime/score/claim.h"

#include <algorithm>
#include <functional>

namespace cluec::scoring {
namespace {

using Clauses = std::vector<const Clause*>;

bool is_value(const Task& task, NameId id) {
  return id != everyone_else && !task.names[id].parts.empty();
}

bool is_label(const Task& task, NameId id) {
  return id == everyone_else || task.names[id].label_of;
}

template <class Test>
bool names_any(const Task& task, const Clause& clause, Test test) {
  return std::ranges::any_of(clause.names,
                             [&](NameId id) { return id != everyone_else && test(task.names[id]); });
}

bool could_answer(const Name& name) {
  return !name.parts.empty() || name.choice;
}

Bearing bearing_of(const Task& task, const Clause& clause) {
  if (task.answer.size() > 1 || clause.is_on_topic || clause.is_bare) return Bearing::direct;
  if (names_any(task, clause, [](const Name& name) { return name.is_rival; })) return Bearing::none;
  if (clause.is_marked) return Bearing::direct;
  return names_any(task, clause, std::not_fn(could_answer)) ? Bearing::aside : Bearing::plain;
}

/// Values that several parts could take go to them in order, as in "4, 13".
void assign_in_order(const Task& task, const Clauses& clauses, Claim& claim) {
  std::vector<bool> is_taken(task.answer.size());
  for (const Clause* clause : clauses) {
    for (const NameId id : clause->names) {
      if (!is_value(task, id)) continue;
      const std::vector<int>& parts = task.names[id].parts;
      const auto free = std::ranges::find_if(parts, [&](int part) { return !is_taken[part]; });
      const int part = free == parts.end() ? parts.back() : *free;
      is_taken[part] = true;
      claim.asserted.emplace_back(part, id);
    }
  }
}

/// Pairs labels with values, whichever comes first: "Ann and Bob are knights", "Knaves: Cy, Di".
void assign_by_label(const Task& task, const Clauses& clauses, Claim& claim) {
  std::vector<NameId> waiting;      // Labels whose value is yet to come.
  const NameId* heading = nullptr;  // A value whose labels are yet to come.
  bool is_unused = false;
  const auto assign = [&](NameId label, NameId value) {
    if (label == everyone_else) claim.for_the_rest = value;
    if (label != everyone_else) claim.asserted.emplace_back(*task.names[label].label_of, value);
  };
  for (const Clause* clause : clauses) {
    const auto label = std::ranges::find_if(clause->names, [&](NameId id) { return is_label(task, id); });
    const auto value = std::ranges::find_if(clause->names, [&](NameId id) { return is_value(task, id); });
    if (label < value && value != clause->names.end()) heading = nullptr;
    for (const NameId& id : clause->names) {
      if (is_label(task, id) && heading) {
        assign(id, *heading);
        is_unused = false;
      } else if (is_label(task, id)) {
        waiting.push_back(id);
      } else if (is_value(task, id) && waiting.empty()) {
        claim.is_hedged = claim.is_hedged || is_unused;
        heading = &id;
        is_unused = true;
      } else if (is_value(task, id)) {
        for (const NameId waiter : std::exchange(waiting, {})) assign(waiter, id);
      }
    }
  }
  claim.is_hedged = claim.is_hedged || is_unused;  // As in "Ann: knight, knave".
}

void assign_letters(const Task& task, const Clause& clause, Claim& claim) {
  for (const NameId id : clause.names) {
    const std::optional<int> choice = id == everyone_else ? std::nullopt : task.names[id].choice;
    for (int part = 0; choice && part < std::ssize(task.answer); ++part) {
      const std::optional<NameId>& value = task.choices[*choice][part];
      if (value && !clause.is_denied) claim.asserted.emplace_back(part, *value);
      if (value && clause.is_denied) claim.denied.push_back(*value);
    }
  }
}

/// In "It could be Bob, so the answer is Elena", what comes before the verdict only leads up to it.
std::span<const Clause> from_verdict(const Task& task, std::span<const Clause> clauses) {
  if (task.answer.size() > 1) return clauses;
  const auto verdict = std::ranges::find_if(clauses, [&](const Clause& clause) {
    return (clause.concludes || clause.is_marked) && !clause.is_hedged && !clause.is_denied &&
           !clause.is_reason && names_any(task, clause, could_answer) &&
           bearing_of(task, clause) == Bearing::direct;
  });
  // The marker may close a list, as in "Bob, Elena is the answer".
  const bool ends_list = verdict != clauses.begin() && verdict != clauses.end() && !verdict->concludes &&
                         verdict[-1].is_bare && !verdict[-1].is_hedged;
  return verdict == clauses.end() || ends_list ? clauses : clauses.subspan(verdict - clauses.begin());
}

}  // namespace

Claim claim_of(const Task& task, const Sentence& sentence) {
  Claim claim;
  Clauses chosen;
  Bearing best = Bearing::aside;
  for (const Clause& clause : from_verdict(task, sentence.clauses)) {
    const bool offers_another = clause.concedes && clause.is_hedged && clause.is_bare && !chosen.empty();
    if ((clause.is_reason && !offers_another) ||
        (task.labels.empty() && !names_any(task, clause, could_answer)))
      continue;
    const Bearing bearing = bearing_of(task, clause);
    if (clause.is_denied) {
      if (bearing == Bearing::none || bearing == Bearing::aside || task.answer.size() > 1) continue;
      claim.denied.insert(claim.denied.end(), clause.names.begin(), clause.names.end());
      assign_letters(task, clause, claim);
      continue;
    }
    if (bearing == Bearing::none) continue;
    if (bearing == Bearing::aside && best != Bearing::aside) continue;
    if (bearing == Bearing::plain && best == Bearing::direct && !clause.is_hedged) continue;
    if (bearing != best && best != Bearing::direct) {
      // A name alone may go on with a list that other words opened, as in "A toss-up: Bob, Elena".
      const bool is_listed = clause.only_names && !clause.is_marked && best == Bearing::plain;
      if (!is_listed) std::erase_if(chosen, [](const Clause* lesser) { return !lesser->is_hedged; });
      best = bearing;
    }
    chosen.push_back(&clause);
  }
  claim.bearing = best;
  claim.is_hedged =
      sentence.offers_alternative || sentence.is_withdrawn || std::ranges::any_of(chosen, &Clause::is_hedged);
  for (const Clause* clause : chosen) assign_letters(task, *clause, claim);
  const auto has_label = [&](const Clause* clause) {
    return std::ranges::any_of(clause->names, [&](NameId id) { return is_label(task, id); });
  };
  if (std::ranges::any_of(chosen, has_label)) {
    assign_by_label(task, chosen, claim);
  } else if (task.labels.empty() || (sentence.is_bare && chosen.size() >= task.answer.size())) {
    assign_in_order(task, chosen, claim);
  }
  return claim;
}

bool merge_claim(const Claim& claim, Reading& reading) {
  for (const auto& [part, value] : claim.asserted) {
    if (reading[part].value_or(value) != value) return false;
    reading[part] = value;
  }
  return true;
}

}  // namespace cluec::scoring
