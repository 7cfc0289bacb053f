#pragma once

#include <string>
#include <vector>

#include "runtime/report/prose/speech.h"

namespace cluec {

/// Joins clauses that all hold, and says what they have in common only once: "Ann and Bob are honest", "Cy
/// is in house 1 and keeps the cat".
class ClauseList {
 public:
  struct Entry {
    prose::Clause clause;
    words::Text source;          // The clue that states it, if that is to be named.
    bool ends_in_list = false;   // It needs a comma, lest it run into the next.
    bool may_be_plural = false;  // Several subjects can share its predicate.
  };

  explicit ClauseList(const prose::Speech& speech) : speech_(speech) {}

  void add(Entry entry);

  words::Text text() const;
  /// Empty unless every clause has the same subject.
  std::string subject() const;
  /// Null unless there is just one subject, one predicate and no source.
  const prose::Clause::Parts* sole_parts() const;

 private:
  struct Group {
    Entry entry;
    std::vector<words::Text> more_subjects;

    const prose::Clause::Parts* parts() const {
      return more_subjects.empty() ? entry.clause.parts.get() : nullptr;
    }
  };

  words::Text text_of(const Group& group, bool omits_subject) const;
  words::Text joined(const std::vector<words::Text>& clauses, bool needs_comma) const;

  const prose::Speech& speech_;
  std::vector<Group> groups_;  // Those with one subject stand together.
};

}  // namespace cluec
