#include "runtime/read/lexis/lexicon.h"

#include <algorithm>

#include "runtime/read/lexis/word_files.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

void add_keyword(Lexicon& lexicon, Keyword keyword) {
  lexicon.keywords.emplace(keyword.phrase.substr(0, keyword.phrase.find(' ')), keyword);
}

/// Reads one side of a comparison, such as "older than/oldest, elder than".
void add_side(Lexicon& lexicon, std::string_view text, int side) {
  if (text.empty()) return;
  const int contrast = static_cast<int>(lexicon.contrasts.size()) - 1;
  for (const std::string_view entry : pieces_of(text, ",")) {
    const std::vector<std::string_view> forms = pieces_of(entry, "/");
    const bool needs_than = forms[0].ends_with(" than");
    const std::string_view phrase = needs_than ? forms[0].substr(0, forms[0].rfind(' ')) : forms[0];
    if (lexicon.contrasts.back().name.empty()) lexicon.contrasts.back().name = phrase;
    add_keyword(lexicon, {phrase, "comparative", contrast, side, needs_than});
    if (forms.size() > 1) add_keyword(lexicon, {forms[1], "superlative", contrast, side});
  }
}

void add_contrast(Lexicon& lexicon, std::string_view text) {
  const std::vector<std::string_view> parts = pieces_of(text, "|");
  Contrast& contrast = lexicon.contrasts.emplace_back();
  for (const std::string_view sense : words_of(parts.at(2))) {
    const std::size_t sign = sense.find_first_of("+-");
    if (sign == std::string_view::npos) {
      contrast.may_be_direct = true;
      continue;
    }
    contrast.senses.push_back({sense.substr(0, sign), sense[sign] == '+' ? 1 : -1,
                               sign + 1 < sense.size() ? sense.back() - '0' : 0});
  }
  add_side(lexicon, parts[0], 1);
  add_side(lexicon, parts[1], -1);
}

std::vector<std::vector<std::string_view>> groups_of(std::string_view text) {
  std::vector<std::vector<std::string_view>> groups;
  for (const std::string_view group : pieces_of(text, ",")) groups.push_back(pieces_of(group, "/"));
  return groups;
}

void add_scale_entry(Lexicon& lexicon, const WordEntry& entry) {
  const std::string_view subject = entry.name.substr(entry.name.find(' ') + 1);
  if (entry.name == "compare") {
    add_contrast(lexicon, entry.text);
  } else if (entry.name.starts_with("series ")) {
    lexicon.series.push_back({subject, groups_of(entry.text)});
  } else if (entry.name.starts_with("dimension ")) {
    lexicon.dimensions.push_back({subject});
    for (const std::string_view cue : pieces_of(entry.text, ","))
      lexicon.dimensions.back().cues.push_back(stem_of(cue));
  } else {
    for (const std::string_view unit : pieces_of(entry.text, ",")) {
      const std::vector<std::string_view> sides = pieces_of(unit, "=");
      lexicon.units[stem_of(sides[0])] = {subject, std::stoi(std::string(sides.at(1)))};
    }
  }
}

Lexicon load_lexicon() {
  Lexicon lexicon;
  for (const WordEntry& entry : entries_of(word_file("keywords.txt"))) {
    for (const std::string_view phrase : pieces_of(entry.text, ","))
      add_keyword(lexicon, {phrase, entry.name});
  }
  for (const WordEntry& entry : entries_of(word_file("scales.txt"))) add_scale_entry(lexicon, entry);
  for (const WordEntry& entry : entries_of(word_file("synonyms.txt"))) {
    for (auto& group : groups_of(entry.text)) lexicon.synonyms.push_back(std::move(group));
  }
  for (const Series& series : lexicon.series) {
    lexicon.synonyms.insert(lexicon.synonyms.end(), series.places.begin(), series.places.end());
  }
  for (int group = 0; group < std::ssize(lexicon.synonyms); ++group) {
    for (const std::string_view phrase : lexicon.synonyms[group])
      lexicon.synonym_groups.emplace(phrase.substr(0, phrase.find(' ')), group);
  }
  return lexicon;
}

}  // namespace

int Series::place_of(std::string_view phrase) const {
  const auto found =
      std::ranges::find_if(places, [&](const auto& place) { return std::ranges::count(place, phrase) > 0; });
  return found == places.end() ? 0 : static_cast<int>(found - places.begin()) + 1;
}

const Keyword* Lexicon::keyword_at(Tokens tokens) const {
  const Keyword* longest = nullptr;
  const std::string_view word = tokens[0].word;
  for (auto [entry, end] = keywords.equal_range(word); entry != end; ++entry) {
    const Keyword& keyword = entry->second;
    if (longest && keyword.phrase.size() <= longest->phrase.size()) continue;
    if (phrase_length(tokens, keyword.phrase) > 0) longest = &keyword;
  }
  return longest;
}

const Unit* Lexicon::unit(const std::string& stem) const {
  const auto found = units.find(stem);
  return found == units.end() ? nullptr : &found->second;
}

bool Lexicon::is_cue(std::string_view dimension, std::string_view stem) const {
  const auto found = std::ranges::find(dimensions, dimension, &Dimension::name);
  return found != dimensions.end() && std::ranges::find(found->cues, stem) != found->cues.end();
}

const Lexicon& lexicon() {
  static const Lexicon english = load_lexicon();
  return english;
}

}  // namespace cluec::reading
