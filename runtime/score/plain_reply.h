#pragma once

#include <string>
#include <string_view>

#include "runtime/score/task.h"

namespace cluec::scoring {

/// The reply without its <think> section or any line of the puzzle's source, and with its last piece of JSON
/// written out as an answer in a tag or as the rows of a table.
std::string plain_reply(std::string_view reply, const Task& task);

}  // namespace cluec::scoring
