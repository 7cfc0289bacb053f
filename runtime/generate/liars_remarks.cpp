#include "runtime/generate/liars_remarks.h"

#include <algorithm>

#include "compiler/puzzle_terms.h"
#include "compiler/relation_table.h"
#include "runtime/generate/generated_puzzle.h"

namespace cluec {
namespace {

Term name_term(const std::string& name) {
  return {.kind = Term::Kind::name, .text = name};
}

Term role_term(Term person) {
  Term role{.kind = Term::Kind::member};
  role.operands.push_back(std::move(person));
  return role;
}

/// Draws the parts of one remark, each about someone else.
class RemarkParts {
 public:
  RemarkParts(const Puzzle& island, const Islanders& people, std::optional<int> speaker, Random& random)
      : island_(island), people_(people), speaker_(speaker), random_(random) {}

  std::optional<Term> plain_fact() { return fact(other()); }

  template <Term::Kind kind>
  std::optional<Term> two_facts() {
    Term first = fact(anyone());
    return compound_term(kind, both(std::move(first), fact(other())));
  }

  std::optional<Term> likeness() {
    Term first = role_term(anyone());
    const Relation relation = random_.below(2) == 0 ? Relation::same : Relation::not_same;
    return relation_term(relation, both(std::move(first), role_term(other())));
  }

  std::optional<Term> count_among_some() {
    const int among = people_.count() > 3 ? 2 + random_.below(2) : 2;
    const std::string& role = people_.roles[random_.below(2)];
    Term count = compound_term(Term::Kind::count, {});
    for (int i = 0; i < among; ++i) count.operands.push_back(has_role(i == 0 ? anyone() : other(), role));
    return comparison_term(std::move(count), Comparison::equal, number_term(1 + random_.below(among - 1)));
  }

  std::optional<Term> count_among_all() {
    if (people_.absent > 0 || people_.count() < 3) return std::nullopt;
    Term count = count_with_role(people_.roles[random_.below(2)]);
    const Comparison comparison =
        random_.pick(std::array{Comparison::equal, Comparison::at_least, Comparison::at_most});
    const int number = 1 + random_.below(people_.count() - people_.spies - 1);
    return comparison_term(std::move(count), comparison, number_term(number));
  }

  /// Nobody can tell what a spy would say.
  std::optional<Term> hearsay() {
    if (people_.spies > 0) return std::nullopt;
    const Term witness = other();
    return claim_term(island_, witness, fact(anyone()));
  }

 private:
  Term fact(Term person) {
    const bool has_spies = people_.spies > 0;
    const bool holds = !has_spies || random_.below(4) > 0;
    return has_role(std::move(person), people_.roles[random_.below(has_spies ? 3 : 2)], holds);
  }

  /// Whenever two others are not to be had, it is the speaker.
  Term anyone() {
    const bool is_speaker = speaker_ && (people_.count() == 2 || random_.below(3) == 0);
    return is_speaker ? name_term(people_.names[*speaker_]) : other();
  }

  Term other() {
    int person = random_.below(people_.count());
    while (person == speaker_ || (named_ >> person & 1) != 0) person = random_.below(people_.count());
    named_ |= 1U << person;
    return name_term(people_.names[person]);
  }

  const Puzzle& island_;
  const Islanders& people_;
  std::optional<int> speaker_;
  Random& random_;
  unsigned named_ = 0;
};

// The order is part of what a seed gives. Plain facts come twice, as they read best.
constexpr std::array remark_forms{&RemarkParts::plain_fact,
                                  &RemarkParts::plain_fact,
                                  &RemarkParts::two_facts<Term::Kind::conjunction>,
                                  &RemarkParts::two_facts<Term::Kind::disjunction>,
                                  &RemarkParts::two_facts<Term::Kind::implication>,
                                  &RemarkParts::likeness,
                                  &RemarkParts::count_among_some,
                                  &RemarkParts::count_among_all,
                                  &RemarkParts::hearsay};

}  // namespace

Term has_role(Term person, const std::string& role, bool holds) {
  return relation_term(holds ? Relation::same : Relation::not_same,
                       both(role_term(std::move(person)), name_term(role)));
}

Term count_with_role(const std::string& role) {
  const Term binder{.kind = Term::Kind::binder, .operands = {{.kind = Term::Kind::set}}, .text = "p"};
  return compound_term(Term::Kind::count_of,
                       both(binder, has_role({.kind = Term::Kind::bound, .text = binder.text}, role)));
}

Remark draw_remark(const Puzzle& island, const Islanders& people, std::optional<int> speaker,
                   Random& random) {
  while (true) {
    const auto form = random.pick(remark_forms);
    RemarkParts parts(island, people, speaker, random);
    if (std::optional<Term> term = (parts.*form)())
      return {static_cast<int>(std::ranges::find(remark_forms, form) - remark_forms.begin()),
              *std::move(term)};
  }
}

}  // namespace cluec
