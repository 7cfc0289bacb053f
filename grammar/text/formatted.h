#pragma once

// A failed assertion in fmt would call into its shared library, which is not linked.
#ifndef FMT_ASSERT
#define FMT_ASSERT(condition, message) static_cast<void>(condition)
#endif

#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#else
#include <fmt/core.h>
#endif

#include <string>
#include <string_view>
#include <utility>

// Formatting with fmt, which is compiled once, in formatted.cpp. Its shared library would double the
// program's start-up time, and its header-only mode would add ten seconds to every file that formats.
namespace cluec {

/// For a pattern that is not known until run time. A bad one throws std::runtime_error.
std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

template <class... Arguments>
std::string formatted_by(std::string_view pattern, Arguments&&... arguments) {
  return format_arguments(pattern, fmt::make_format_args(arguments...));
}

/// As fmt::format, with the pattern checked by the compiler.
template <class... Arguments>
std::string formatted(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  if constexpr (requires { pattern.get(); }) {
    return format_arguments(pattern.get(), fmt::make_format_args(arguments...));
  } else {
    return format_arguments(pattern, fmt::make_format_args(arguments...));
  }
}

/// The texts, with the separator between each two.
template <class Texts>
std::string joined(const Texts& texts, std::string_view separator) {
  std::string all;
  std::string_view gap;
  for (const auto& text : texts) all.append(std::exchange(gap, separator)).append(text);
  return all;
}

}  // namespace cluec
