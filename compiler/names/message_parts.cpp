#include "compiler/names/message_parts.h"

#include <algorithm>

#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

constexpr int max_listed = 8;
// A table can bring millions of names, and each error would go through them all.
constexpr std::size_t max_letters_compared = 1'000'000;

std::string listed(std::vector<std::string> words, int total, std::string_view conjunction) {
  if (total > max_listed) {
    words.resize(max_listed - 2);
    words.push_back(formatted("{} more", total - std::ssize(words)));
  }
  return join_words(words, conjunction);
}

}  // namespace

std::string code(std::string_view text) {
  return formatted("`{}`", abridged(text));
}

std::string some_of(std::vector<std::string> words, std::string_view conjunction) {
  const int total = static_cast<int>(words.size());
  return listed(std::move(words), total, conjunction);
}

std::string did_you_mean(const std::string& typed, const std::vector<std::string>& names) {
  std::size_t tried = 0;
  for (std::size_t work = 0; tried < names.size() && work < max_letters_compared; ++tried) {
    work += names[tried].size() * typed.size();
  }
  const std::optional<std::string> closest = closest_name(typed, std::span(names).first(tried));
  return closest ? formatted("did you mean {}?", code(name_source(*closest))) : "";
}

std::vector<std::string> words_of(std::string_view text) {
  constexpr std::string_view separators = " \n,:()\"=";
  const std::string key = name_key(text);
  std::vector<std::string> words;
  for (std::size_t begin = key.find_first_not_of(separators); begin != std::string::npos;) {
    const std::size_t end = key.find_first_of(separators, begin);
    words.push_back(key.substr(begin, end - begin));
    begin = key.find_first_not_of(separators, end);
  }
  return words;
}

std::string introduction_help(const std::string& name) {
  return formatted("introduce the agent first, with {} or {}", code(name_source(name) + " sees …"),
                   code(name_source(name) + " sees nothing"));
}

std::string speaker_help(const std::string& name) {
  return formatted(
      "for a claim that may be a lie, add {} to the list that `honest` is declared over; an agent, "
      "who never lies, needs {} in a puzzle without `honest`",
      code(name), code(name_source(name) + " sees …"));
}

std::string counted(std::size_t count, std::string_view one, std::string_view several) {
  return formatted("{} {}", count, count == 1 ? one : several);
}

std::string some_values(const ValueList& values) {
  std::vector<std::string> words;
  for (int i = 0; i < std::min(values.size(), max_listed); ++i) words.push_back(code(values.at(i).name));
  return listed(std::move(words), values.size(), "or");
}

}  // namespace cluec
