#pragma once

#include <string>
#include <string_view>

namespace cluec {

/// The text, made safe for a terminal, in whole lines: the first after `lead` and the others indented as far.
std::string wrapped(const std::string& lead, std::string_view text);

}  // namespace cluec
