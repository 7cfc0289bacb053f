#pragma once

#include <string>
#include <string_view>

#include "runtime/score/lexicon.h"

namespace cluec::scoring {

/// The reply without its <think> section, and with its last piece of JSON written out as an answer in a tag
/// or as the rows of a table.
std::string plain_reply(std::string_view reply, const ReplyWords& words);

}  // namespace cluec::scoring
