#pragma once

#include "runtime/read/plan/plan.h"
#include "runtime/support/context.h"

namespace cluec::reading {

/// How the chosen readings turn out.
enum class Verdict {
  unique,      // One solution; and if there are options, exactly one of them is the answer.
  settled,     // Several solutions, which agree on every question or on one option.
  incomplete,  // A clue or an option is unread, or a list is not whole.
  multiple,
  none,
  no_option,  // No option is the answer, or several are.
  undecided,  // There are too many combinations of readings to try.
};

/// Picks a reading for each clue: the likeliest combination that leaves one answer. Clues whose equally
/// likely readings give different answers lose their readings, as do those that can never hold.
Verdict choose_readings(Plan& plan, const Context& context);

}  // namespace cluec::reading
