// Unknowns, flags, families and definitions, by their phrases or else by their names.
#include <algorithm>

#include "runtime/report/prose/term_shapes.h"
#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;

/// A name such as "hat" or "first digit" takes an article, and "x" or "Ann" does not.
bool is_common_noun(std::string_view name) {
  return name.size() > 2 && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz -") == std::string_view::npos;
}

/// The clause that the rules make of a whole name, or nothing. A rule for its last word alone does not count.
std::string pattern_by_name(const words::Phrasebook& book, std::string_view rules, std::string_view name) {
  const std::string pattern = book.rewrite(rules, name).value_or("");
  return pattern.starts_with('{') ? pattern : "";
}

/// A number that picks an item of a category becomes that item: `hall(3)` is "the hall of lecture 3".
void name_item(const Puzzle& puzzle, const Term& collection, Term& index) {
  if (collection.kind != Kind::category || index.kind != Kind::number) return;
  const std::vector<Value>& items = puzzle.categories[collection.category].items;
  const auto found = std::ranges::find(items, std::optional(index.number), &Value::number);
  if (found != items.end())
    index = item_term(puzzle.item_id(collection.category, static_cast<int>(found - items.begin())));
}

/// The writer's clause for a flag, or else one made of its name; or nothing.
std::string flag_pattern(const words::Phrasebook& book, std::string_view declared, Phrases phrases,
                         std::vector<Text>& arguments) {
  std::string pattern(phrase_text(phrases));
  if (pattern.empty()) pattern = phrase_text(phrases, "fact");
  if (!pattern.empty() || arguments.empty() || arguments.size() > 2) return pattern;
  std::string name(declared);
  std::ranges::replace(name, '_', ' ');
  pattern = pattern_by_name(book, arguments.size() == 1 ? "flag_of_one" : "flag_of_two", name);
  if (arguments.size() == 1) arguments.emplace_back(name);
  return pattern;
}

}  // namespace

Phrases Writer::phrases_of(const Term& term) const {
  Phrases all;
  if (term.kind == Kind::member) all = puzzle_.families[term.index].phrases;
  if (term.kind == Kind::defined_value || term.kind == Kind::defined_statement)
    all = puzzle_.definitions[term.index].phrases;
  if (term.kind == Kind::unknown) {
    const Unknown& unknown = puzzle_.unknowns[term.index];
    all = unknown.family ? puzzle_.families[*unknown.family].phrases : unknown.phrases;
  }
  if (all.size() < 2) return all;
  const std::vector<Phrases> variants = variants_of(all);
  return variants[variant_ % variants.size()];
}

std::optional<Writer::Phrased> Writer::phrased(const Term& term) {
  if (term.kind == Kind::member) {
    const Family& family = puzzle_.families[term.index];
    Phrased member{family.name, phrases_of(term), term.operands};
    for (std::size_t i = 0; i < family.indexes.size(); ++i)
      name_item(puzzle_, family.indexes[i], member.arguments[i]);
    return member;
  }
  if (term.kind == Kind::defined_value || term.kind == Kind::defined_statement) {
    conventions_.definitions.insert(term.index);
    const Definition& definition = puzzle_.definitions[term.index];
    const bool is_count = definition.body.kind == Kind::count_of || definition.body.kind == Kind::count;
    return {{definition.name, phrases_of(term), term.operands, is_count}};
  }
  if (term.kind != Kind::unknown) return std::nullopt;
  const Unknown& unknown = puzzle_.unknowns[term.index];
  if (!unknown.family) return {{unknown.name, phrases_of(term), {}}};
  const Family& family = puzzle_.families[*unknown.family];
  Phrased member{family.name, phrases_of(term), {}};
  const std::vector<int> places = member_indexes(puzzle_, family, term.index - family.first_unknown);
  for (std::size_t i = 0; i < places.size(); ++i)
    member.arguments.push_back(member_at(puzzle_, family.indexes[i], places[i]));
  return member;
}

bool Writer::is_flag(const Term& term) const {
  switch (term.kind) {
    case Kind::unknown: return puzzle_.unknowns[term.index].is_flag;
    case Kind::member: return puzzle_.families[term.index].is_flag;
    case Kind::defined_value: return is_flag(puzzle_.definitions[term.index].body);
    default: return term.is_statement();
  }
}

std::vector<Text> Writer::argument_texts(const Phrased& phrased) {
  std::vector<Text> texts = texts_of(phrased.arguments, [&](const Term& argument) {
    if (argument.kind == Kind::bound && !argument.prefixed && !is_speaker(argument)) return value(argument);
    const bool is_someone =
        argument.kind == Kind::item || argument.kind == Kind::name || is_speaker(argument);
    // Several numbers stand in brackets, with commas between them.
    const bool is_set_apart =
        phrased.arguments.size() > 1 && phrased.phrases.empty() && argument.kind == Kind::sum;
    if (!is_someone) return set_of(argument) || is_set_apart ? value(argument) : grouped(argument);
    const Mention row = mention(argument);
    return row.is_place() ? row.noun() : holder(row);
  });
  const bool is_own = texts.size() == 2 && is_same_term(phrased.arguments[0], phrased.arguments[1]);
  if (const std::string* reflexive = is_own ? texts[0].form("reflexive") : nullptr) texts[1] = *reflexive;
  return texts;
}

Text Writer::unknown(int index) {
  const Term term = unknown_term(index);
  const Unknown& declared = puzzle_.unknowns[index];
  if (!declared.is_flag) return value(term);
  if (!declared.family && declared.phrases.empty()) return say("quoted", {{"text", declared.name}});
  return say("quoted", {{"text", clause(term)}});
}

Text Writer::phrased_value(const Phrased& phrased) {
  const std::vector<Text> arguments = argument_texts(phrased);
  std::string_view pattern = length_ == Length::brief ? phrase_text(phrased.phrases, "short") : "";
  if (pattern.empty()) pattern = phrase_text(phrased.phrases);
  if (!pattern.empty()) {
    Text text = speech_.fill(with_writers_cases(speech_, pattern, phrased.phrases), arguments);
    text.tags = book().rewrite("gender_of_article", pattern).value_or("");
    return text;
  }
  const std::string_view own_noun = phrase_text(phrased.phrases, "noun");
  Text noun = speech_.noun({}, own_noun.empty() ? speech_.name(phrased.name).plain : std::string(own_noun));
  if (own_noun.empty() && phrased.is_count && speech_.is_plural(phrased.name))
    noun = say("noun.count_of", {{"those", noun}});
  if (arguments.empty()) {
    const bool is_noun =
        is_common_noun(phrased.name) || !speech_.look_up("noun_gender", phrased.name).empty();
    const bool is_bare = !is_noun || book().rewrite("without_article", phrased.name) ||
                         book().lists("no_article", phrased.name);
    return is_bare && own_noun.empty() ? speech_.name(phrased.name) : say("value.the", {{"noun", noun}});
  }
  const auto is_number = [&](const Term& argument) {
    const Variable* variable = argument.kind == Kind::bound ? variable_of(argument) : nullptr;
    if (variable) return variable->collection && variable->collection->kind == Kind::range;
    return !is_row(argument) && !set_of(argument) && argument.kind != Kind::name &&
           argument.kind != Kind::bound;
  };
  if (std::ranges::any_of(phrased.arguments, is_number)) {
    return say("value.numbered",
               {{"noun", noun}, {"n", arguments.size()}, {"list", book().list(arguments, "comma")}});
  }
  if (arguments.size() > 1) return say("value.for", {{"noun", noun}, {"list", book().list(arguments)}});
  const Mention row = mention(phrased.arguments[0]);
  const bool is_short = row.is_place() || !row.phrasing;
  return possessive(is_short ? Mention{.speech = &speech_,
                                       .label = arguments[0],
                                       .bare_style = row.is_place() ? Style::description : row.style()}
                             : row,
                    noun);
}

/// A writer's whole clause, such as "{} speaks {}". Nothing if it is to be denied and we cannot tell how.
std::optional<Clause> Writer::pattern_clause(std::string_view pattern, std::span<const Text> values,
                                             bool negated, bool is_denial) {
  const std::string numbered = with_numbered_gaps(pattern);
  const std::string subject = book().rewrite("subject", numbered).value_or("");
  if (subject.empty()) return negated ? std::nullopt : std::optional<Clause>(speech_.fill(numbered, values));
  Predicate predicate = speech_.split(words::trimmed(std::string_view(numbered).substr(subject.size())));
  if (negated && !speech_.can_deny(predicate)) return std::nullopt;
  const std::optional<std::string> noun = book().rewrite("is_a", predicate.verb + " " + predicate.rest.plain);
  const std::string verb = predicate.verb;
  predicate = speech_.denied(std::move(predicate), negated);
  predicate.is_denial |= is_denial;
  Predicate said = speech_.fill(predicate, values);
  if (noun) {  // One "is a knight", and two "are knights".
    const Predicate many{verb, book().inflect(speech_.fill(*noun, values), "plural")};
    said.rest.forms.push_back({"many", speech_.denied(many, negated).rest.plain});
  }
  const bool is_gap = subject.size() == 3 && subject.starts_with('{') && subject[1] >= '1' &&
                      static_cast<std::size_t>(subject[1] - '1') < values.size();
  return about(is_gap ? values[subject[1] - '1'] : speech_.fill(subject, values), std::move(said));
}

Clause Writer::flag(const Term& term, bool negated) {
  const auto is_true = [&](const Text& subject) {
    return about(subject, speech_.predicate(negated ? "is.false" : "is.true"));
  };
  const std::optional<Phrased> named = phrased(term);
  if (!named) return is_true(value(term));
  std::vector<Text> arguments = argument_texts(*named);
  if (const std::string_view denial = phrase_text(named->phrases, "denial"); negated && !denial.empty())
    return pattern_clause(denial, arguments, false, true).value_or(Clause());
  const std::string pattern = flag_pattern(book(), named->name, named->phrases, arguments);
  if (!pattern.empty()) {
    if (std::optional<Clause> direct = pattern_clause(pattern, arguments, negated)) return *std::move(direct);
    return denial(term);
  }
  const Text name = say("quoted", {{"text", named->name}});
  if (named->arguments.empty()) return is_true(name);
  arguments.resize(named->arguments.size());
  return speech_.clause(
      name, speech_.denied(speech_.predicate("is.true_of", {{"list", book().list(arguments)}}), negated));
}

/// A flag such as `reviews(Ann, p)` with the words for `p`, if they come last. Not every language allows it.
std::optional<Clause> Writer::flag_with_object(const Term& term, const Term& binder, const Text& object) {
  const Kind members = binder.operands[0].kind;
  const std::optional<Phrased> named = is_flag(term) ? phrased(term) : std::nullopt;
  if (!named || named->arguments.size() != 2 || named->arguments[1].kind != Kind::bound ||
      named->arguments[1].text != binder.text || count_uses(term, binder.text) != 1 ||
      (members != Kind::set &&
       (members != Kind::category || !grid_.names_rows(binder.operands[0].category))) ||
      !speech_.has_habit("counted_objects")) {
    return std::nullopt;
  }
  std::vector<Text> arguments = argument_texts(*named);
  const std::string pattern =
      with_numbered_gaps(flag_pattern(book(), named->name, named->phrases, arguments));
  // "Ann does not like exactly two plays" would have two readings.
  if (!pattern.starts_with("{1} ") || !pattern.ends_with(" {2}") ||
      !speech_.can_deny(speech_.split(pattern.substr(4))))
    return std::nullopt;
  arguments[1] = object;
  return pattern_clause(pattern, arguments, false);
}

std::optional<Clause> Writer::value_fact(const Term& term, Terms values, bool negated) {
  if (is_flag(term) || values.empty()) return std::nullopt;
  const std::optional<Phrased> named = phrased(term);
  if (!named) return std::nullopt;
  const bool are_literal = std::ranges::all_of(values, &Term::is_literal);
  const bool is_of_one = named->arguments.size() == 1 && named->arguments[0].kind != Kind::number;
  const auto is_common = [](const Term& one) { return one.kind == Kind::name && is_lower_case(one.text); };
  std::string pattern(are_literal ? phrase_text(named->phrases, "fact") : "");
  if (pattern.empty() && named->phrases.empty() && is_of_one && std::ranges::all_of(values, is_common))
    pattern = pattern_by_name(book(), "family_fact", named->name);
  const Term* owner = is_of_one ? named->arguments.data() : nullptr;
  if (pattern.empty() && owner && owner->kind == Kind::bound && !variables_.empty() &&
      variable_of(*owner) == &variables_.back() && !is_speaker(*owner) && variables_.back().collection &&
      variables_.back().collection->kind != Kind::range && std::ranges::all_of(values, [](const Term& one) {
        return one.is_literal() || one.kind == Kind::bound;
      })) {
    const Predicate has = speech_.predicate(
        "fact.has", {{"row", member_noun(*variables_.back().collection, variables_.back().is_row)},
                     {"noun", noun_of(speech_, named->name, named->phrases)},
                     {"item", book().list(this->values(values), "or")}});
    return about(value(*owner), speech_.denied(has, negated));
  }
  if (pattern.empty()) return std::nullopt;

  const bool uses_denial = negated && (values.size() == 1 || speech_.has_habit("neither_denies"));
  const std::string_view denial = uses_denial ? phrase_text(named->phrases, "denial") : "";
  std::vector<Text> arguments = argument_texts(*named);
  const auto clause_for = [&](const Term& one) {
    arguments.resize(named->arguments.size());
    arguments.push_back(one.kind == Kind::name ? tagged_name(speech_, one.text, named->phrases) : value(one));
    return denial.empty() ? pattern_clause(pattern, arguments, uses_denial)
                          : pattern_clause(denial, arguments, false, true);
  };
  if (values.size() == 1) return clause_for(values[0]);
  if (!owner) return std::nullopt;
  // A variable in the subject's place lets each clause give up its predicate.
  const Text subject = arguments[0];
  std::vector<Predicate> options;
  {
    const Binding placeholder(*this, "?", nullptr);
    arguments[0] = variables_.back().text;
    for (const Term& one : values) {
      std::optional<Clause> option = clause_for(one);
      if (!option || !option->of_variable) return std::nullopt;
      options.push_back(*std::move(option->of_variable));
    }
  }
  return about(subject,
               alternatives(options, negated               ? "neither"
                                     : options.size() == 2 ? "either"
                                                           : "or"),
               Clause::Shape::open);
}

}  // namespace cluec::prose
