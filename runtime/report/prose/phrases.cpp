#include "runtime/report/prose/phrases.h"

#include <algorithm>
#include <utility>

namespace cluec::prose {
namespace {

/// Whether a list such as "cat, guinea pig" has that entry.
bool has_entry(std::string_view list, std::string_view entry) {
  while (!list.empty()) {
    const std::string_view next = list.substr(0, list.find(','));
    if (words::trimmed(next) == entry) return true;
    list.remove_prefix(std::min(next.size() + 1, list.size()));
  }
  return false;
}

}  // namespace

std::vector<Phrases> variants_of(Phrases phrases) {
  std::vector<Phrases> variants;
  std::size_t begin = 0;
  bool has_plain = false;
  for (std::size_t i = 0; i < phrases.size(); ++i) {
    if (!phrases[i].form.empty() || !std::exchange(has_plain, true)) continue;
    variants.push_back(phrases.subspan(begin, i - begin));
    begin = i;
  }
  variants.push_back(phrases.subspan(begin));
  return variants;
}

Text noun_of(const Speech& speech, std::string_view declared, Phrases phrases) {
  return speech.noun(declared, phrase_text(phrases, "noun"), phrase_text(phrases, "nouns"));
}

Text with_writers_cases(const Speech& speech, std::string_view pattern, Phrases phrases) {
  const auto closed = [&](std::string_view text) {
    return speech.book().rewrite("closed", text).value_or(std::string(text));
  };
  Text text(closed(pattern));
  for (const std::string_view name : speech.book().words("cases")) {
    if (const std::string_view own = phrase_text(phrases, name); !own.empty())
      text.forms.push_back({name, closed(own)});
  }
  return speech.with_cases(std::move(text));
}

Text tagged_name(const Speech& speech, std::string_view declared, Phrases phrases) {
  Text name = speech.name(declared);
  bool lists_genders = false;
  for (const Phrase& phrase : phrases) {
    if (!words::is_among(phrase.form, "masculine feminine neuter plural uncounted")) continue;
    lists_genders |= words::is_among(phrase.form, "feminine neuter");
    if (has_entry(phrase.text, declared)) name.add_tag(phrase.form);
  }
  if (!name.tags.empty()) return name;
  if (lists_genders) {
    name.tags = "masculine";
  } else if (is_lower_case(declared)) {
    name.tags = speech.is_plural(declared) ? "plural"
                                           : speech.book().rewrite("gender_of_item", declared).value_or("");
    name.tags.erase(0, name.tags.rfind(' ') + 1);  // A rule for the last word leaves the others in front.
  }
  return name;
}

std::string with_numbered_gaps(std::string_view pattern) {
  std::string text(pattern);
  char next = '1';
  for (std::size_t at = text.find("{}"); at != std::string::npos && next <= '9'; at = text.find("{}", at))
    text.insert(at + 1, 1, next++);
  return text;
}

}  // namespace cluec::prose
