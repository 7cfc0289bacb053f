#include "runtime/report/english/vocabulary.h"

#include <algorithm>

#include "runtime/report/english/words.h"

namespace cluec::english {
namespace {

constexpr std::string_view people =
    "person guest child man woman lady gentleman boy girl friend student pupil customer client owner player "
    "runner rider resident suspect witness winner contestant member passenger visitor guide driver teacher "
    "author scientist manager shopper diner tenant traveller";
constexpr std::string_view stacks = "floor level storey story shelf deck bunk";
constexpr std::string_view dates = "day weekday date birthday night";
constexpr std::string_view periods = "time month year week hour arrival departure";
constexpr std::string_view ranks = "place rank ranking order finish placement round turn slot";
constexpr std::string_view prepositions = "in on at from with of by near under";

bool is_positions(const Category& category) {
  return category.layout != Category::Layout::plain;
}

bool is_capitalised(const Value& item) {
  return !item.name.empty() && (item.name[0] < 'a' || item.name[0] > 'z');
}

Scale scale_of(const Category& category, const CategoryWords& words) {
  const std::string_view noun = last_word(words.noun);
  const Measure::Kind kind = words.measure.kind;
  if (category.layout == Category::Layout::circle) return Scale::row;
  if (kind == Measure::Kind::clock || is_among(noun, dates) || is_among(noun, periods)) {
    const bool is_duration = kind == Measure::Kind::unit && !words.measure.suffix.empty();
    return is_duration ? Scale::amount : Scale::time;
  }
  if (noun == "age" && kind != Measure::Kind::none) return Scale::age;
  if (is_positions(category) && is_among(noun, stacks)) return Scale::stack;
  if (is_among(noun, ranks)) return Scale::sequence;
  if (is_positions(category)) return Scale::row;
  return kind == Measure::Kind::plain || kind == Measure::Kind::unit ? Scale::amount : Scale::sequence;
}

std::string preposition_for(const CategoryWords& words) {
  const std::string_view noun = last_word(words.noun);
  if (words.measure.kind == Measure::Kind::clock ||
      is_among(noun, "time table desk stall stand station stop gate easel")) {
    return "at";
  }
  const bool is_surface =
      is_among(noun, stacks) || is_among(noun, "platform stool peg plot pitch page track");
  return is_surface || is_among(noun, dates) ? "on" : "in";
}

std::string position_pattern(const Category& category, const CategoryWords& words) {
  const std::string& first = category.items.front().name;
  const Measure::Kind kind = words.measure.kind;
  if (contains(common_noun(first), words.noun)) return "{}";
  if (kind == Measure::Kind::plain || first.size() == 1) return words.noun + " {}";
  if (kind == Measure::Kind::ordinal) return words.noun == "place" ? "{} place" : "the {} " + words.noun;
  return words.scale == Scale::time ? "{}" : "the {} " + words.noun;
}

/// Our phrase for a category that many puzzles have, or nothing.
std::string_view stock_pattern(const Category& category, const CategoryWords& words, bool in_houses) {
  const std::string& noun = words.noun;
  const auto any_item = [&](auto test) { return std::ranges::any_of(category.items, test); };
  if (is_among(noun, "drink beverage")) return "the person who drinks {}";
  if (is_among(noun, "smoke cigar cigarette")) return "the person who smokes {}";
  if (is_among(noun, "colour color") && in_houses) return "the {} house";
  if (noun == "age" && words.measure.kind == Measure::Kind::plain) return "the person aged {}";
  if (is_among(noun, "job occupation profession trade") && !any_item(is_capitalised)) return "the {}";
  if (noun == "pet" && !any_item(is_capitalised)) return "the person who keeps the {}";
  const auto is_noun = [](const Value& item) { return is_among(item.name, "Brit Dane Swede Spaniard"); };
  if (noun == "nationality" && any_item(is_noun)) return "the {}";
  return "";
}

/// A phrase such as "the guest who drinks {}", cut after its noun.
struct Description {
  std::string_view noun;  // Empty if the phrase has another form.
  std::string_view link;  // "who".
  std::string_view tail;  // "who drinks {}".
};

Description parse_description(std::string_view phrase) {
  if (!phrase.starts_with("the ")) return {};
  const std::string_view body = phrase.substr(4, phrase.find("{}") - 4);
  for (std::size_t at = body.find(' '); at != std::string_view::npos; at = body.find(' ', at + 1)) {
    const std::string_view link = first_word(body.substr(at + 1));
    const bool is_participle = link.ends_with("ing") || link.ends_with("ed");
    if (is_participle || is_among(link, "who that which whose") || is_among(link, prepositions)) {
      return {body.substr(0, at), link, phrase.substr(4 + at + 1)};
    }
  }
  return {};
}

/// What a description says of its row, as a verb phrase; or nothing.
std::string predicate_of(const Description& description) {
  const auto& [noun, link, tail] = description;
  if (noun.empty() || is_among(link, "whose of by")) return "";
  const std::string_view rest = tail.substr(link.size());
  if (link == "with") return concat({"has", rest});
  if (link == "who") return std::string(rest.substr(1));
  // "The ship that Ann owns" has a subject of its own.
  if (is_among(link, "that which"))
    return denial_of(rest.substr(1)).empty() ? "" : std::string(rest.substr(1));
  return concat({"is ", tail});
}

std::string possessed_in(const Description& description) {
  constexpr std::string_view ending = " is {}";
  if (description.link != "whose" || !description.tail.ends_with(ending)) return "";
  const std::string_view rest = description.tail.substr(description.link.size() + 1);
  return std::string(rest.substr(0, rest.size() - std::min(rest.size(), ending.size())));
}

/// What the phrases call a row: the "guest" of "the guest who drinks {}". Empty if they do not say.
std::string_view noun_of_phrases(std::span<const Category> categories) {
  for (const Category& category : categories) {
    const Description description = parse_description(category.phrase());
    if (!description.noun.empty() && description.link != "of") return description.noun;
  }
  return {};
}

/// How likely it is that the category's items are the names of the rows; 0 if they cannot be.
int fitness_as_names(const Puzzle& puzzle, const Category& category, const CategoryWords& words,
                     std::string_view row_noun) {
  if (is_positions(category) || !parse_description(category.phrase()).noun.empty()) return 0;
  if (category.phrase() == "{}") return 4;
  if (words.noun == "name" || words.noun == "first name" || words.noun == row_noun) return 3;
  if (words.measure.kind != Measure::Kind::none || words.scale == Scale::time) return 0;
  if (is_among(words.noun, people)) return 2;
  if (!category.phrase().empty() || !row_noun.empty()) return 0;
  if (std::ranges::any_of(puzzle.categories, is_positions)) return puzzle.category_count() == 2 ? 1 : 0;
  return std::ranges::all_of(category.items, is_capitalised) ? 1 : 0;
}

/// The verb of "pays {}" or "leaves at {}", which can also take "more than" or "later than".
std::string comparable_verb(const CategoryWords& words) {
  const std::string_view verb = first_word(words.predicate);
  const std::string_view rest = std::string_view(words.predicate).substr(verb.size());
  const bool takes_time = rest == " at {}" || rest == " on {}" || rest == " in {}";
  const bool fits = words.scale == Scale::time ? takes_time : words.scale == Scale::amount && rest == " {}";
  return fits && !is_among(verb, "is was has") ? std::string(verb) : "";
}

}  // namespace

Vocabulary::Vocabulary(const Puzzle& puzzle) : categories_(puzzle.categories.size()) {
  for (int c = 0; c < puzzle.category_count(); ++c) {
    CategoryWords& words = categories_[c];
    words.noun = common_noun(puzzle.categories[c].name);
    words.measure = measure_of(puzzle.categories[c]);
    words.scale = scale_of(puzzle.categories[c], words);
    words.pattern = puzzle.categories[c].phrase();
  }
  row_noun_ = noun_of_phrases(puzzle.categories);
  choose_names(puzzle);
  const bool names_say_what = names_ >= 0 && last_word(categories_[names_].noun) != "name";
  if (row_noun_.empty()) row_noun_ = names_say_what ? categories_[names_].noun : "person";
  for (int c = 0; c < puzzle.category_count(); ++c) {
    if (categories_[c].pattern.empty()) categories_[c].pattern = guess_pattern(puzzle, c);
    derive_forms(puzzle, c);
  }
}

void Vocabulary::choose_names(const Puzzle& puzzle) {
  int best = 0;
  for (int c = 0; c < puzzle.category_count(); ++c) {
    const int fitness = fitness_as_names(puzzle, puzzle.categories[c], categories_[c], row_noun_);
    if (fitness > best) names_ = c;
    best = std::max(best, fitness);
  }
}

std::string Vocabulary::guess_pattern(const Puzzle& puzzle, int category) const {
  const Category& declared = puzzle.categories[category];
  const CategoryWords& words = categories_[category];
  if (names_rows(category)) {
    const bool is_name = last_word(words.noun) == "name" || is_among(words.noun, people);
    if (words.measure.kind == Measure::Kind::plain) return row_noun_ + " {}";
    return is_name || std::ranges::any_of(declared.items, is_capitalised) ? "{}" : "the {}";
  }
  if (is_positions(declared) && words.scale != Scale::age) return position_pattern(declared, words);

  const bool in_houses =
      is_positions(puzzle.categories[puzzle.anchor()]) && categories_[puzzle.anchor()].noun == "house";
  const bool of_people = is_among(row_noun_, people);
  std::string stock(of_people ? stock_pattern(declared, words, in_houses) : "");
  if (stock.starts_with("the person ")) stock = concat({"the ", row_noun_, stock.substr(10)});
  // Two categories may share an item's name, so they must not share a phrase.
  const bool is_taken = std::ranges::count(categories_, stock, &CategoryWords::pattern) > 0;
  return stock.empty() || is_taken ? concat({"the ", row_noun_, " whose ", words.noun, " is {}"}) : stock;
}

void Vocabulary::derive_forms(const Puzzle& puzzle, int category) {
  CategoryWords& words = categories_[category];
  const CategoryWords& anchor = categories_[puzzle.anchor()];
  const Description description = parse_description(words.pattern);
  const bool is_position = is_positions(puzzle.categories[category]);
  const bool is_site =
      is_positions(puzzle.categories[puzzle.anchor()]) && last_word(words.pattern) == anchor.noun;

  const bool is_numbered =
      is_position && words.measure.kind == Measure::Kind::plain && words.scale != Scale::age;
  words.attribute = names_rows(category) ? "name" : is_numbered ? words.noun + " number" : words.noun;
  words.holder = words.pattern;
  if (!description.noun.empty()) {
    words.predicate = predicate_of(description);
    words.possessed = possessed_in(description);
    words.verb = comparable_verb(words);
  } else if (is_position || is_site) {
    words.style = is_position ? Style::position : Style::site;
    words.preposition = preposition_for(anchor);
    words.holder = concat({"the ", row_noun_, " ", words.preposition, " ", words.pattern});
    words.predicate = concat({"is ", words.preposition, " ", words.pattern});
  } else {
    words.style = words.pattern.starts_with("the ") && !names_rows(category) ? Style::title : Style::name;
  }
  if (!words.possessed.empty()) {
    words.predicate =
        words.scale == Scale::amount
            ? concat({"has ", with_article(words.possessed), " of {}"})
            : concat({"has {} as ", is_among(row_noun_, people) ? "their " : "the ", words.possessed});
  }
  words.denial = words.predicate.empty() ? "" : denial_of(words.predicate);
  if (words.predicate.empty()) words.predicate = "is " + words.holder;
  if (words.denial.empty()) words.denial = "is not " + words.holder;
}

}  // namespace cluec::english
