#include "runtime/report/prose/grid_words.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cluec::prose {
namespace {

using words::Description;

constexpr std::array all_scales{Scale::row, Scale::stack,  Scale::sequence, Scale::time,
                                Scale::age, Scale::amount, Scale::duration};

/// The fitness of a category whose phrase is "{}", which no other can beat.
constexpr int surest_names = 5;

bool has_small_item(const Category& category) {
  return std::ranges::any_of(category.items, [](const Value& item) { return is_lower_case(item.name); });
}

bool has_only_small_items(const Category& category) {
  return std::ranges::all_of(category.items, [](const Value& item) { return is_lower_case(item.name); });
}

bool has_only_plural_names(const Speech& speech, const Category& category) {
  return std::ranges::all_of(category.items, [&](const Value& item) {
    return !item.number && !is_lower_case(item.name) && speech.is_plural(item.name);
  });
}

/// The first text of that form in any category.
std::string_view any_phrase_text(const Puzzle& puzzle, std::string_view form) {
  for (const Category& category : puzzle.categories) {
    if (const std::string_view text = phrase_text(category.phrases, form); !text.empty()) return text;
  }
  return {};
}

}  // namespace

std::string_view scale_name(Scale scale) {
  switch (scale) {
    case Scale::row: return "row";
    case Scale::stack: return "stack";
    case Scale::sequence: return "sequence";
    case Scale::time: return "time";
    case Scale::age: return "age";
    case Scale::amount: return "amount";
    case Scale::duration: break;
  }
  return "duration";
}

GridWords::GridWords(const Puzzle& puzzle, const Speech& speech)
    : puzzle_(puzzle), speech_(speech), categories_(puzzle.categories.size()) {
  for (int c = 0; c < puzzle.category_count(); ++c) {
    CategoryWords& words = categories_[c];
    words.category = &puzzle.categories[c];
    words.noun = noun_of(speech, words.category->name, words.category->phrases);
    words.measure = measure_of(*words.category);
    words.scale = scale_of(words);
  }
  choose_row_noun();
  for (int c = 0; c < puzzle.category_count(); ++c) {
    CategoryWords& words = categories_[c];
    const bool is_numbered = words.is_positions() && words.measure.kind == Measure::Kind::plain &&
                             words.scale != Scale::age && words.scale != Scale::time;
    words.attribute = names_rows(c) ? speech.say("noun.name")
                      : is_numbered ? speech.say("noun.number_of", {{"noun", words.noun}})
                                    : words.noun;
    for (const Phrases variant : variants_of(words.category->phrases))
      words.phrasings.push_back(phrasing_of(c, variant));
    words.has_plural_names =
        words.phrasings[0].noun.plain != "{}" && has_only_plural_names(speech, *words.category);
  }
}

Scale GridWords::scale_of(const CategoryWords& words) const {
  const std::string_view given = phrase_text(words.category->phrases, "order");
  if (const auto found = std::ranges::find(all_scales, given, scale_name); found != all_scales.end())
    return *found;
  if (words.is_circle()) return Scale::row;
  const Measure::Kind kind = words.measure.kind;
  const std::string by_noun = speech_.look_up("order", words.noun.plain);
  const bool has_unit = kind == Measure::Kind::unit && !words.measure.suffix.empty();
  if (by_noun == "age" && kind != Measure::Kind::none) return Scale::age;
  if (has_unit && !speech_.look_up("duration", words.measure.suffix).empty()) return Scale::duration;
  if (kind == Measure::Kind::clock || by_noun == "time") return has_unit ? Scale::amount : Scale::time;
  if (by_noun == "stack" && words.is_positions()) return Scale::stack;
  if (by_noun == "sequence") return Scale::sequence;
  if (words.is_positions()) return Scale::row;
  return kind == Measure::Kind::plain || kind == Measure::Kind::unit ? Scale::amount : Scale::sequence;
}

void GridWords::choose_row_noun() {
  const auto positions = std::ranges::find_if(categories_, &CategoryWords::is_positions);
  const std::string given = words::given_noun_for_rows(
      speech_.book(), puzzle_.categories, positions == categories_.end() ? "" : positions->noun.plain);
  if (!given.empty()) row_noun_ = speech_.noun({}, given, any_phrase_text(puzzle_, "rows"));
  int best = 0;
  for (int c = 0; c < puzzle_.category_count() && best < surest_names; ++c) {
    const int fitness = fitness_as_names(categories_[c]);
    if (fitness > best) names_ = c;
    best = std::max(best, fitness);
  }
  const bool names_say_what =
      names_ >= 0 && speech_.look_up("kind", categories_[names_].noun.plain) != "name";
  if (given.empty()) row_noun_ = names_say_what ? categories_[names_].noun : speech_.say("noun.person");
  if (speech_.look_up("kind", row_noun_.plain) == "person") row_noun_.add_tag("person");
}

/// How likely it is that the category's items are the names of the rows; 0 if they cannot be.
int GridWords::fitness_as_names(const CategoryWords& words) const {
  const Category& category = *words.category;
  const std::string_view pattern = phrase_text(category.phrases);
  if (words.is_positions() || !phrase_text(category.phrases, "fact").empty()) return 0;
  if (pattern == "{}") return surest_names;
  if (read_description(speech_.book(), pattern).is_one) return 0;
  const std::string kind = speech_.look_up("kind", words.noun.plain);
  if (kind == "name" || words.noun.plain == row_noun_.plain) return 4;
  if (words.measure.kind != Measure::Kind::none || words.scale == Scale::time) return 0;
  const bool has_positions = std::ranges::any_of(categories_, &CategoryWords::is_positions);
  if (kind == "person") return category.is_pool() && !has_positions ? 0 : 3;
  if (!pattern.empty() || !row_noun_.empty()) return 0;
  if (has_positions) return puzzle_.category_count() == 2 ? 1 : 0;
  return has_small_item(category) || category.is_pool() ? 0 : 1;
}

/// Whether the pattern names a position by something else than its number: "the {} house".
bool GridWords::is_site(std::string_view pattern, const Description& description) const {
  const CategoryWords& anchor = categories_[puzzle_.anchor()];
  if (!anchor.is_positions()) return row_noun_.has_tag("person") && speech_.book().rewrite("site", pattern);
  const std::string& noun = anchor.noun.plain;
  if (description.is_one) return words::last_word(description.noun) == noun;
  return pattern.ends_with(noun) || (pattern.ends_with("{}") && words::is_among(noun, pattern));
}

std::string GridWords::preposition(const CategoryWords& positions) const {
  const bool is_clock = positions.measure.kind == Measure::Kind::clock;
  return speech_.look_up("preposition", is_clock ? "clock" : positions.noun.plain);
}

std::string GridWords::order_verb(const CategoryWords& words) const {
  const std::string_view given = phrase_text(words.category->phrases, "verb");
  return given.empty() ? speech_.say(words.is_spatial() ? "verb.locate" : "verb.come").plain
                       : std::string(given);
}

std::string GridWords::stock_fact(const CategoryWords& words) const {
  const std::string& noun = words.noun.plain;
  const bool of_people = row_noun_.has_tag("person");
  std::string fact;
  if (words.measure.kind == Measure::Kind::none) {
    if (of_people) fact = speech_.look_up("stock_fact", noun);
    if (fact.empty() && has_only_small_items(*words.category))
      fact = speech_.look_up("stock_common_fact", noun);
    return fact;
  }
  if (words.scale == Scale::duration) return speech_.look_up("stock_duration", noun);
  if (words.measure.kind == Measure::Kind::unit) fact = speech_.look_up("stock_measure", noun);
  if (words.measure.kind == Measure::Kind::plain) fact = speech_.look_up("stock_number", noun);
  return fact.empty() && !of_people ? speech_.look_up("stock_of_thing", noun) : fact;
}

std::string GridWords::position_pattern(const CategoryWords& words) const {
  const std::string& first = words.category->items.front().name;
  const Measure::Kind kind = words.measure.kind;
  if (speech_.noun(first).plain.find(words.noun.plain) != std::string::npos) return "{}";
  const bool is_numbered = kind == Measure::Kind::plain || first.size() == 1;
  if (!is_numbered && kind != Measure::Kind::ordinal && words.scale == Scale::time) return "{}";
  return speech_.say(is_numbered ? "phrase.numbered" : "phrase.named", {{"noun", words.noun}, {"item", "{}"}})
      .plain;
}

/// Our pattern for a name, a position or a well-known title; nothing for the rest, which get a description.
std::string GridWords::guess_pattern(int category) const {
  const CategoryWords& words = categories_[category];
  const Category& declared = *words.category;
  const auto titled = [&] { return speech_.say("phrase.title", {{"item", "{}"}}).plain; };
  if (names_rows(category)) {
    if (words.measure.kind == Measure::Kind::plain)
      return speech_.say("phrase.numbered", {{"noun", row_noun_}, {"item", "{}"}}).plain;
    if (speech_.book().lists("teams", words.noun.plain) && has_only_plural_names(speech_, declared))
      return titled();
    const bool is_name = !speech_.look_up("kind", words.noun.plain).empty();
    return is_name || !has_only_small_items(declared) ? "{}" : titled();
  }
  if (words.is_positions() && words.scale != Scale::age) return position_pattern(words);
  if (!row_noun_.has_tag("person") || !phrase_text(declared.phrases, "fact").empty()) return "";
  const std::string kind = speech_.look_up("kind", words.noun.plain);
  const CategoryWords& anchor = categories_[puzzle_.anchor()];
  if (kind == "colour" && anchor.is_positions() && speech_.look_up("kind", anchor.noun.plain) == "house")
    return speech_.say("phrase.coloured", {{"noun", anchor.noun}, {"item", "{}"}}).plain;
  const auto is_title = [&](const Value& item) { return speech_.book().lists("nationals", item.name); };
  const bool is_job = kind == "job" && (has_only_small_items(declared) || speech_.has_habit("capital_nouns"));
  return is_job || std::ranges::any_of(declared.items, is_title) ? titled() : "";
}

/// Words a category that has no pattern: by its fact if it has one, and otherwise by its noun.
void GridWords::describe(Phrasing& phrasing, const CategoryWords& words, std::string fact) const {
  phrasing.is_ours = fact.empty();
  if (fact.empty()) fact = stock_fact(words);
  // Two categories may share an item's name, so they must not share a phrase.
  const Predicate predicate = speech_.split(fact);
  const auto has_same = [&](const CategoryWords& other) {
    return !other.phrasings.empty() && other.phrasings[0].fact.verb == predicate.verb &&
           other.phrasings[0].fact.rest.plain == predicate.rest.plain;
  };
  if (fact.empty() || (phrasing.is_ours && std::ranges::any_of(categories_, has_same))) {
    phrasing.possessed = words.noun.plain;
    phrasing.noun =
        speech_.say("phrase.possessing", {{"row", row_noun_}, {"noun", words.noun}, {"item", "{}"}});
    return;
  }
  phrasing.fact = predicate;
  phrasing.has_verb = true;
  phrasing.noun = speech_.say("phrase.described",
                              {{"row", row_noun_}, {"verb", predicate.verb}, {"rest", predicate.rest}});
  phrasing.noun.plain =
      speech_.book().rewrite("shortened", phrasing.noun.plain).value_or(phrasing.noun.plain);
}

Phrasing GridWords::phrasing_of(int category, Phrases phrases) const {
  const CategoryWords& words = categories_[category];
  Phrasing phrasing{.phrases = phrases};
  std::string pattern(phrase_text(phrases));
  std::string fact(phrase_text(phrases, "fact"));
  if (pattern.empty()) pattern = guess_pattern(category);
  const Description description = read_description(speech_.book(), pattern);
  const bool is_position = words.is_positions() && !description.is_one;
  if (pattern.empty()) {
    describe(phrasing, words, std::exchange(fact, {}));
    pattern = phrasing.noun.plain;
  } else if (is_position || is_site(pattern, description)) {
    phrasing.style = is_position ? Style::position : Style::site;
  } else if (description.is_one) {
    if (fact.empty()) fact = description.fact;
    phrasing.possessed = description.possessed;
  } else {
    phrasing.style = pattern == "{}" || names_rows(category) ? Style::name : Style::title;
    if (fact.empty() && words.measure.kind != Measure::Kind::none) fact = stock_fact(words);
  }
  phrasing.noun = with_writers_cases(speech_, pattern, phrases);
  phrasing.holder = phrasing.noun;
  if (phrasing.is_place()) {
    const CategoryWords& anchor = is_position ? words : categories_[puzzle_.anchor()];
    const std::string at = preposition(anchor);
    phrasing.holder = speech_.with_cases(
        speech_.say("phrase.occupant", {{"row", row_noun_}, {"at", at}, {"place", phrasing.noun}}));
    const std::string_view verb = phrase_text(anchor.category->phrases, "verb");
    phrasing.fact = {verb.empty() ? speech_.say("verb.locate").plain : std::string(verb),
                     speech_.say("phrase.located", {{"at", at}, {"place", phrasing.noun}})};
    phrasing.has_verb = true;
  } else if (!phrasing.possessed.empty()) {
    const bool is_size = words.scale == Scale::amount || words.scale == Scale::duration;
    const Text noun = phrasing.is_ours ? words.noun : speech_.noun({}, phrasing.possessed);
    phrasing.fact = speech_.predicate(is_size ? "fact.has_amount" : "fact.has",
                                      {{"row", row_noun_}, {"noun", noun}, {"item", "{}"}});
    phrasing.has_verb = true;
  }
  if (phrasing.style != Style::name && phrasing.style != Style::title) phrasing.holder.tags = row_noun_.tags;
  if (!fact.empty()) {
    phrasing.fact = speech_.split(fact);
    phrasing.has_verb = true;
  }
  return phrasing;
}

}  // namespace cluec::prose
