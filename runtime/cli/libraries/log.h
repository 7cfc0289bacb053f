#pragma once

#include <functional>
#include <string>

namespace cluec {

/// A log on standard error, safe for threads, that stamps each line with the time since this call.
std::function<void(const std::string&)> timed_log();

}  // namespace cluec
