#include "runtime/report/explanation/clause_list.h"

#include <algorithm>
#include <utility>

namespace cluec {
namespace {

using ClauseParts = prose::Clause::Parts;

bool have_one_subject(const ClauseParts* a, const ClauseParts* b) {
  return a != nullptr && b != nullptr && a->subject.plain == b->subject.plain;
}

bool can_share_predicate(const ClauseList::Entry& a, const ClauseList::Entry& b) {
  if (!a.may_be_plural || !b.may_be_plural || !a.clause.parts || !b.clause.parts) return false;
  const prose::Predicate& first = a.clause.parts->predicate;
  const prose::Predicate& second = b.clause.parts->predicate;
  return a.source.plain == b.source.plain && first.verb == second.verb &&
         first.rest.plain == second.rest.plain;
}

}  // namespace

using words::Text;

void ClauseList::add(Entry entry) {
  const auto twin = std::ranges::find_if(
      groups_, [&](const Group& group) { return can_share_predicate(group.entry, entry); });
  if (twin != groups_.end() && speech_.book().lists("explain_habits", "shared_predicates")) {
    twin->more_subjects.push_back(entry.clause.parts->subject);
    return;
  }
  const auto kin = std::find_if(groups_.rbegin(), groups_.rend(), [&](const Group& group) {
    return have_one_subject(group.parts(), entry.clause.parts.get());
  });
  groups_.insert(kin == groups_.rend() ? groups_.end() : kin.base(), {std::move(entry)});
}

Text ClauseList::text_of(const Group& group, bool omits_subject) const {
  const Entry& entry = group.entry;
  Text text = entry.clause;
  if (omits_subject) {
    text = speech_.clause(Text({}, entry.clause.parts->subject.tags), entry.clause.parts->predicate);
  } else if (!group.more_subjects.empty()) {
    std::vector<Text> subjects = group.more_subjects;
    subjects.insert(subjects.begin(), entry.clause.parts->subject);
    const Text all = speech_.say("explain.subjects", {{"list", speech_.book().list(subjects)}});
    text = speech_.clause(all, entry.clause.parts->predicate);
  }
  return entry.source.empty() ? text
                              : speech_.say("explain.credited", {{"fact", text}, {"clue", entry.source}});
}

Text ClauseList::joined(const std::vector<Text>& clauses, bool needs_comma) const {
  Text text = clauses.empty() ? Text() : clauses[0];
  for (std::size_t i = 1; i < clauses.size(); ++i) {
    const char* key = i + 1 < clauses.size() ? "explain.clauses.comma"
                      : needs_comma          ? "explain.clauses.serial_and"
                                             : "explain.clauses.and";
    text = speech_.say(key, {{"a", text}, {"b", clauses[i]}});
  }
  return text;
}

Text ClauseList::text() const {
  std::vector<Text> clauses;
  bool needs_comma = false;
  for (auto group = groups_.begin(); group != groups_.end();) {
    const auto first = group;
    std::vector<Text> predicates;
    bool has_lists = false;
    do {
      predicates.push_back(text_of(*group, group != first));
      has_lists |= group->entry.ends_in_list || !group->more_subjects.empty();
    } while (++group != groups_.end() && have_one_subject(first->parts(), group->parts()));
    needs_comma |= has_lists || predicates.size() > 1;
    clauses.push_back(joined(predicates, has_lists));
  }
  return joined(clauses, needs_comma);
}

std::string ClauseList::subject() const {
  const auto shares_it = [&](const Group& group) {
    return have_one_subject(groups_[0].parts(), group.parts());
  };
  return !groups_.empty() && std::ranges::all_of(groups_, shares_it) ? groups_[0].parts()->subject.plain : "";
}

const ClauseParts* ClauseList::sole_parts() const {
  return groups_.size() == 1 && groups_[0].entry.source.empty() ? groups_[0].parts() : nullptr;
}

}  // namespace cluec
