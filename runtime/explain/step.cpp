#include "runtime/explain/step.h"

#include <array>

namespace cluec {

std::string_view rule_name(Rule rule) {
  constexpr std::array<std::string_view, 10> names{
      "clue",       "cross_out",   "last_option", "transfer",    "subset", "no_common_option",
      "either_way", "supposition", "combination", "announcement"};
  return names[static_cast<std::size_t>(rule)];
}

const Term* knowledge_in(const Term& claim) {
  if (claim.kind == Term::Kind::negation) return knowledge_in(claim.operands[0]);
  return claim.kind >= Term::Kind::knows_all && claim.kind != Term::Kind::says ? &claim : nullptr;
}

}  // namespace cluec
