#include "runtime/report/prose/mention.h"

#include <algorithm>

namespace cluec::prose {

Text Mention::in(const Text& pattern) const {
  // A unit in front of a noun is singular: "the 10 lb dog".
  const bool is_attribute = words && words->measure.kind == Measure::Kind::unit &&
                            speech->book().rewrite("attributive", pattern.plain);
  Text text = is_attribute ? speech->fill(pattern, speech->book().inflect(label, "as_attribute"))
                           : speech->fill(pattern, label);
  // "The Patels" agrees as its label does, and "the owner of the birds" does not.
  const bool is_head = pattern.plain.ends_with("{}") && pattern.tags.empty() &&
                       speech->book().rewrite("without_article", pattern.plain) == "{}";
  if (is_head) text.tags = label.tags;
  return text;
}

Text Mention::noun() const {
  return phrasing ? in(phrasing->noun) : label;
}

Text Mention::holder() const {
  return phrasing ? in(phrasing->holder) : label;
}

Text Mention::holder_again() const {
  if (!is_described()) return holder();
  const std::optional<std::string> pattern = speech->book().rewrite("again", phrasing->holder.plain);
  return pattern ? in(Text(*pattern, phrasing->holder.tags)) : holder();
}

Text Mention::possessed_noun() const {
  return phrasing->is_ours ? words->noun : speech->noun({}, phrasing->possessed);
}

Predicate Mention::predicate(bool negated) const {
  if (phrasing && negated) {
    if (const std::string_view denial = phrase_text(phrasing->phrases, "denial"); !denial.empty()) {
      Predicate pattern = speech->split(denial);
      pattern.is_denial = true;
      return speech->fill(pattern, {&label, 1});
    }
  }
  if (has_verb() && (!negated || speech->can_deny(phrasing->fact)))
    return speech->fill(speech->denied(phrasing->fact, negated), {&label, 1});
  return speech->denied(speech->predicate("is", {{"what", holder()}}), negated);
}

bool are_exclusive(std::span<const Mention> rows) {
  return std::ranges::all_of(rows,
                             [&](const Mention& row) { return row.is_item && row.words == rows[0].words; });
}

void put_names_first(std::span<Mention> rows) {
  const auto rank = [](const Mention& row) { return std::min(row.style(), Style::description); };
  // An insertion sort is stable and needs no memory, and most lists have two entries.
  for (auto next = rows.begin(); next != rows.end(); ++next)
    std::rotate(std::ranges::upper_bound(rows.begin(), next, rank(*next), {}, rank), next, next + 1);
}

}  // namespace cluec::prose
