// How a clause refers to a row, a member of a set, or a collection.
#include <algorithm>
#include <utility>

#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;

}  // namespace

Text Writer::label(ItemId item) const {
  const Category& category = puzzle_.categories[puzzle_.category_of(item)];
  Text text = tagged_name(speech_, puzzle_.item(item).name, category.phrases);
  if (text.tags.empty() && grid_[puzzle_.category_of(item)].has_plural_names) text.tags = "plural";
  return text;
}

Mention Writer::mention_of(Text label, int category, bool is_item) const {
  const CategoryWords& words = grid_[category];
  return {&speech_, std::move(label), &words, &words.phrasings[variant_ % words.phrasings.size()], is_item};
}

Mention Writer::mention(const Term& term) {
  if (is_speaker(term)) return {&speech_, say("pronoun.first")};
  if (term.kind == Kind::of) return mention(term.operands[0]);
  if (term.kind == Kind::item) return mention_of(label(term.index), puzzle_.category_of(term.index), true);
  if (term.kind == Kind::name) return {&speech_, member_name(term, true)};
  if (term.kind != Kind::bound) {
    const bool is_title = term.kind == Kind::unknown || term.kind == Kind::number;
    return {.speech = &speech_,
            .label = speech_.with_cases(value(term)),
            .bare_style = is_title ? Style::title : Style::description};
  }
  const Variable* variable = variable_of(term);
  const Term* range = variable ? variable->collection : nullptr;
  if (term.prefixed) return mention_of(value(term), term.category, false);
  if (range && range->kind == Kind::category && !variable->is_row)
    return mention_of(value(term), range->category, false);
  // The numbers stand for the items that have them: "Ann is in seat n".
  for (ItemId item = 0; range && range->kind == Kind::range && item < puzzle_.item_count(); ++item) {
    if (puzzle_.item(item).number == range->operands[0].number)
      return mention_of(value(term), puzzle_.category_of(item), false);
  }
  return {&speech_, value(term)};
}

/// A value's name. As someone or something that is spoken of, a common noun gets an article: "the butler".
Text Writer::member_name(const Term& term, bool as_row) {
  const ValueSet* set = set_of(term);
  const Phrases phrases = set ? Phrases(set->phrases) : Phrases();
  const Text name = tagged_name(speech_, term.text, phrases);
  std::string pattern(phrase_text(phrases));
  const bool is_someone = as_row || titled_names_.contains(term.text);
  if (pattern.empty() && is_someone && is_lower_case(name.plain) && !name.keeps_case)
    pattern = say("phrase.title", {{"item", "{}"}}).plain;
  if (as_row && set && phrase_text(phrases).empty() && book().lists("adjectives", term.text))
    pattern = say("phrase.coloured", {{"noun", noun_of(speech_, set->name, phrases)}, {"item", "{}"}}).plain;
  return pattern.empty() ? name : Mention{&speech_, name}.in(with_writers_cases(speech_, pattern, phrases));
}

Text Writer::listed_name(const std::string& name) const {
  Text text = speech_.name(name);
  const bool takes_article = titled_names_.contains(name) && is_lower_case(text.plain) && !text.keeps_case;
  return takes_article ? say("phrase.title", {{"item", text}}) : text;
}

Text Writer::holder(const Mention& row) const {
  if (length_ == Length::full || !row.phrasing || row.style() == Style::name) return row.holder();
  const Phrasing& phrasing = *row.phrasing;
  std::string pattern(phrase_text(phrasing.phrases, "short"));
  if (pattern.empty() && phrasing.style == Style::description) {
    const std::string fact = phrasing.fact.verb + " " + phrasing.fact.rest.plain;
    pattern = book().rewrite("short", fact).value_or("");
    if (pattern.empty() && (!phrasing.possessed.empty() || row.words->measure.kind != Measure::Kind::none))
      pattern = say("phrase.short", {{"row", row_noun()}, {"item", "{}"}}).plain;
  }
  if (pattern.empty()) return row.holder();
  // "The tulip grower" grows tulips.
  Mention one = row;
  if (row.label.has_tag("plural") && pattern.find("{1}") != std::string::npos)
    one.label = book().inflect(row.label, "singular");
  return one.in(speech_.with_cases(pattern));
}

/// The rows of one clause. After the first description, "the one" stands for its noun.
std::vector<Text> Writer::holders(Mentions rows, bool is_described) const {
  return texts_of(rows, [&](const Mention& row) {
    const bool is_again = row.is_described() && length_ == Length::full && std::exchange(is_described, true);
    return is_again ? row.holder_again() : holder(row);
  });
}

/// "Ann's price", "the price of the guest who drinks tea".
Text Writer::possessive(const Mention& row, const Text& noun) const {
  const Text who = holder(row);
  const bool is_short = (row.style() == Style::name || row.style() == Style::title) && !who.keeps_case &&
                        !(row.phrasing && book().rewrite("possessive_already", row.phrasing->noun.plain));
  Text text = say("value.possessive", {{"short", is_short}, {"who", who}, {"noun", noun}});
  text.tags = noun.tags;
  return text;
}

Text Writer::collection(const Term& term) const {
  if (term.kind == Kind::set)
    return say("group.of",
               {{"noun", noun_of(speech_, puzzle_.sets[term.index].name, puzzle_.sets[term.index].phrases)}});
  const std::string& name = puzzle_.groups[term.index].name;
  if (speech_.is_plural(name))
    return say("group.of", {{"noun", speech_.noun({}, name, speech_.name(name).plain)}});
  return say("group.named", {{"name", name}});
}

/// The set or cycle that a value is drawn from, or null.
const ValueSet* Writer::set_of(const Term& term) const {
  const auto drawn_from = [&](const auto& declared) {
    return declared.drawn_from ? set_of(*declared.drawn_from) : nullptr;
  };
  switch (term.kind) {
    case Kind::set: return &puzzle_.sets[term.index];
    case Kind::name: {
      const auto found = sets_by_member_.find(term.text);
      return found == sets_by_member_.end() ? nullptr : found->second;
    }
    case Kind::unknown: {
      const Unknown& unknown = puzzle_.unknowns[term.index];
      return unknown.family ? drawn_from(puzzle_.families[*unknown.family]) : drawn_from(unknown);
    }
    case Kind::member: return drawn_from(puzzle_.families[term.index]);
    case Kind::bound: {
      const Variable* variable = variable_of(term);
      return variable && variable->collection ? set_of(*variable->collection) : nullptr;
    }
    case Kind::sum: return set_of(term.operands[0]);
    default: return nullptr;
  }
}

}  // namespace cluec::prose
