#pragma once

#include "runtime/support/context.h"

namespace cluec {

inline const Context no_deadline;

}  // namespace cluec
