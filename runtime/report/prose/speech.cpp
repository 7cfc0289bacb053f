#include "runtime/report/prose/speech.h"

#include <algorithm>

#include "runtime/words/description.h"

namespace cluec::prose {
namespace {

bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}

bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}

/// "FavoriteSport" and "favorite_sport" are "favorite sport", but "DVD" stays.
std::string in_small_letters(std::string_view name) {
  std::string noun;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool starts_word = is_upper(name[i]) && i + 1 < name.size() && is_lower(name[i + 1]);
    if (starts_word && i > 0 && is_lower(name[i - 1])) noun += ' ';
    if (starts_word && i > 0 && name[i - 1] == '-') noun.back() = ' ';
    noun += starts_word ? static_cast<char>(name[i] - 'A' + 'a') : name[i] == '_' ? ' ' : name[i];
  }
  return noun;
}

/// A symbol such as "x", or a name such as "iPad" or "b2".
bool must_keep_case(std::string_view name) {
  const std::string_view word = words::first_word(name);
  return is_lower_case(word) &&
         ((word.size() <= 2 && (word.size() == 1 || word == name)) ||
          std::ranges::any_of(word, [](char c) { return is_upper(c) || (c >= '0' && c <= '9'); }));
}

}  // namespace

bool is_lower_case(std::string_view name) {
  return !name.empty() && is_lower(name[0]);
}

std::string Speech::look_up(std::string_view rules, std::string_view noun) const {
  return book_.rewrite(rules, words::last_word(noun)).value_or("");
}

Predicate Speech::predicate(std::string_view key, Slots slots) const {
  Predicate predicate{.rest = say(key, slots)};
  std::vector<Text::Form>& forms = predicate.rest.forms;
  const auto verb = std::ranges::find(forms, std::string_view("verb"), &Text::Form::name);
  if (verb == forms.end()) {
    predicate.verb = say("verb.be").plain;
  } else {
    predicate.verb = std::move(verb->text);
    forms.erase(verb);
  }
  return predicate;
}

Predicate Speech::split(std::string_view pattern) const {
  std::string verb = book_.rewrite("verb", pattern).value_or("");
  return {.verb = verb, .rest = std::string(words::trimmed(pattern.substr(verb.size())))};
}

bool Speech::can_deny(const Predicate& predicate) const {
  return book_.rewrite("deniable", predicate.verb + " " + predicate.rest.plain) != "no" &&
         book_.rewrite("base", predicate.verb);
}

Predicate Speech::denied(Predicate predicate, bool is_denied) const {
  if (!is_denied) return predicate;
  predicate = this->predicate("denied", {{"verb", predicate.verb}, {"rest", predicate.rest}});
  predicate.is_denial = true;
  return predicate;
}

std::string Speech::agreed(const Text& subject, const std::string& verb) const {
  const bool is_first = subject.has_tag("first");
  if (!is_first && !subject.has_tag("plural")) return verb;
  const char* form = !is_first ? "for_plural" : subject.has_tag("plural") ? "for_we" : "for_first";
  return book_.inflect(verb, form).plain;
}

Clause Speech::clause(const Text& subject, const Predicate& predicate, Clause::Shape shape) const {
  Clause clause(
      say("clause",
          {{"subject", subject}, {"verb", agreed(subject, predicate.verb)}, {"rest", predicate.rest}}),
      shape);
  if (keeps_parts_) clause.parts = std::make_shared<const Clause::Parts>(Clause::Parts{subject, predicate});
  return clause;
}

Text Speech::within(Clause clause, Clause::Shape allowed) const {
  if (clause.shape <= allowed) return Text(std::move(clause));
  return say("bracketed", {{"text", clause}});
}

Clause Speech::reported(Clause clause) const {
  const Clause::Shape allowed =
      clause.is_headed ? std::max(clause.shape, Clause::Shape::open) : Clause::Shape::open;
  return {within(std::move(clause), allowed), allowed};
}

std::string Speech::filled(std::string_view pattern, std::span<const Text> values, bool follows_verb) const {
  std::string text;
  text.reserve(pattern.size() + (values.empty() ? 0 : values[0].plain.size()));
  std::size_t next = 0;
  std::size_t from = 0;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const std::string_view gap = pattern.substr(open, pattern.find('}', open) + 1 - open);
    const bool is_numbered = gap.size() == 3 && gap[1] >= '1' && gap[1] <= '9';
    const std::size_t index = is_numbered ? gap[1] - '1' : gap == "{}" ? next++ : values.size();
    if (index >= values.size()) {  // The writer's own brace.
      text += pattern.substr(0, open + 1);
      pattern.remove_prefix(open + 1);
      continue;
    }
    text += pattern.substr(0, open);
    pattern.remove_prefix(open + gap.size());
    const Text& value = values[index];
    // A pronoun has forms of its own: "my" for "I's", and "me" anywhere but at the start.
    const std::string* own = follows_verb || !text.empty() ? value.form("object") : nullptr;
    if (const std::string* possessive = value.form("possessive"); possessive && pattern.starts_with("'s")) {
      own = possessive;
      pattern.remove_prefix(2);
    }
    book_.join(text, from, own ? *own : value.plain, value.tags);
    from = text.size();
  }
  if (!pattern.empty()) book_.join(text, text.size(), pattern);
  return text;
}

Text Speech::fill(const Text& pattern, std::span<const Text> values) const {
  return with_values(pattern, values, false);
}

Text Speech::with_values(const Text& pattern, std::span<const Text> values, bool follows_verb) const {
  if (pattern.plain == "{}" && pattern.forms.empty() && !values.empty()) return values[0];
  Text text(filled(pattern.plain, values, follows_verb), pattern.tags);
  for (const Text::Form& form : pattern.forms)
    text.forms.push_back({form.name, filled(form.text, values, follows_verb)});
  text.keeps_case = pattern.plain.starts_with('{') && !values.empty() && values[0].keeps_case;
  return text;
}

Predicate Speech::fill(const Predicate& pattern, std::span<const Text> values) const {
  Predicate predicate{pattern.verb, with_values(pattern.rest, values, true), pattern.is_denial};
  if (const std::string* object = predicate.rest.form("object")) predicate.rest = Text(*object);
  return predicate;
}

Text Speech::with_cases(Text text) const {
  for (const std::string_view name : book_.words("cases")) {
    if (!text.form(name)) text.forms.push_back({name, book_.inflect(text, name).plain});
  }
  return text;
}

Text Speech::name(std::string_view declared) const {
  const bool is_one_word = declared.find(' ') == std::string_view::npos;
  const auto is_in_name = [&](std::string_view word) {
    return is_one_word ? word == declared : words::is_among(word, declared);
  };
  const auto is_mark = [](char c) { return c == ';' || c == '('; };
  const bool is_risky = declared.find(", ") != std::string_view::npos ||
                        std::ranges::any_of(declared, is_mark) ||
                        std::ranges::any_of(book_.words("our_words"), is_in_name);
  Text text = is_risky && declared.size() > 1 ? say("quoted", {{"text", declared}}) : std::string(declared);
  text.keeps_case = must_keep_case(declared);
  return text;
}

Text Speech::noun(std::string_view declared, std::string_view given, std::string_view plural) const {
  std::string written(given);
  if (given.empty()) {
    written = has_habit("capital_nouns") ? std::string(declared) : in_small_letters(declared);
    written = book_.rewrite("singular", written).value_or(written);
  }
  Text noun = words::read_noun(book_, written);
  if (!plural.empty()) noun.forms.push_back({"plural", std::string(plural)});
  noun.keeps_case = noun.plain.size() == 1;
  return noun;
}

bool Speech::is_plural(std::string_view noun) const {
  const std::optional<std::string> singular = book_.rewrite("singular", noun);
  return singular && *singular != noun;
}

}  // namespace cluec::prose
