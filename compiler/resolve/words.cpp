// Reads the lines that only say how a puzzle is worded: its title, story, set-up, language and phrases.
#include <algorithm>
#include <array>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/resolve/resolution.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

/// What a `phrase` line is about.
struct Phrased {
  enum class Kind { list, value, statement, value_or_flag };

  Kind kind = Kind::list;
  std::string name;
  std::vector<Phrase>* phrases = nullptr;
  int indexes = 0;  // How many things it is said of. A list's phrase is said of one item.
};

/// How many gaps the text of a form has.
enum class Gaps { none, optional, indexes, of_fact, of_question };

struct PhraseForm {
  std::string_view word;
  Gaps gaps;
};

constexpr auto phrase_forms = std::to_array<PhraseForm>({
    {"", Gaps::indexes},
    {"short", Gaps::indexes},
    {"fact", Gaps::of_fact},
    {"denial", Gaps::of_fact},
    {"question", Gaps::of_question},
    {"more", Gaps::optional},
    {"less", Gaps::optional},
    {"higher", Gaps::none},
    {"lower", Gaps::none},
    {"verb", Gaps::none},
    {"order", Gaps::none},
    {"noun", Gaps::none},
    {"nouns", Gaps::none},
    {"row", Gaps::none},
    {"rows", Gaps::none},
    {"unit", Gaps::none},
    {"masculine", Gaps::none},
    {"feminine", Gaps::none},
    {"neuter", Gaps::none},
    {"plural", Gaps::none},
    {"uncounted", Gaps::none},
    {"accusative", Gaps::indexes},
    {"dative", Gaps::indexes},
    {"genitive", Gaps::indexes},
    {"instrumental", Gaps::indexes},
    {"locative", Gaps::indexes},
});

constexpr std::array<std::string_view, 6> kinds_of_order{"row", "stack", "sequence", "time", "age", "amount"};

std::string quoted_name(std::string_view name) {
  return formatted("`{}`", abridged(name));
}

/// Each `{}` is a gap of its own, and `{1}` to `{9}` may come in any order, and more than once.
int count_gaps(std::string_view text, int highest) {
  int count = 0;
  for (std::size_t at = text.find("{}"); at != std::string_view::npos; at = text.find("{}", at + 1)) ++count;
  if (count > 0) return count;
  for (int gap = 1; gap <= 9; ++gap) {
    if (text.find(formatted("{{{}}}", gap)) == std::string_view::npos) continue;
    if (gap > highest) return -1;
    ++count;
  }
  return count;
}

void check_gaps(const Phrased& phrased, const Phrase& phrase, Gaps gaps, Span span) {
  const bool has_value = phrased.kind == Phrased::Kind::value ||
                         (phrased.kind == Phrased::Kind::value_or_flag &&
                          count_gaps(phrase.text, phrased.indexes + 1) > phrased.indexes);
  int wanted = phrased.indexes;
  if (gaps == Gaps::none || (gaps == Gaps::of_question && phrased.kind != Phrased::Kind::list)) wanted = 0;
  if (gaps == Gaps::of_fact && has_value) ++wanted;
  if (gaps == Gaps::optional) wanted = std::min(1, count_gaps(phrase.text, 0));
  if (count_gaps(phrase.text, wanted) == wanted) return;
  if (wanted == 0) {
    const std::string what = phrase.form.empty() ? "the phrase of " + quoted_name(phrased.name)
                                                 : "the text after " + quoted_name(phrase.form);
    throw TermError(span, what + " takes no `{}`", "write the words in full");
  }
  if (phrased.kind == Phrased::Kind::list) {
    const bool is_predicate = gaps == Gaps::of_fact;
    throw TermError(span, "a phrase needs exactly one `{}`, where the item goes",
                    is_predicate ? "for example, \"drinks {}\"" : "for example, \"the {} owner\"");
  }
  throw TermError(span,
                  formatted("this phrase needs {} `{{}}`, for {}", wanted,
                            wanted == phrased.indexes ? "what " + quoted_name(phrased.name) + " is said of"
                            : wanted == 1             ? "the value"
                                                      : "each index and then the value"),
                  "write `{1}`, `{2}` and so on to put them in another order");
}

const PhraseForm& find_form(const std::string& word, Span span) {
  const auto found = std::ranges::find(phrase_forms, word, &PhraseForm::word);
  if (found != phrase_forms.end()) return *found;
  std::vector<std::string> words;
  for (const PhraseForm& form : std::span(phrase_forms).subspan(1)) words.emplace_back(form.word);
  const std::string guess = did_you_mean(word, words);
  throw TermError(span, quoted_name(word) + " is not a form of phrase",
                  guess.empty() ? "the forms are " + join_words(words, "and") : guess);
}

Phrase read_phrase(const SyntaxTree& tree, const Syntax& value, const Phrased& phrased) {
  const bool has_form = value.kind == Syntax::Kind::qualified;
  const Syntax& quoted = has_form ? value.operands[1] : value;
  Phrase phrase{has_form ? name_key(tree.text(value.operands[0])) : "", tree.text(quoted)};
  check_gaps(phrased, phrase, find_form(phrase.form, has_form ? value.operands[0].span : value.span).gaps,
             quoted.span);
  if (phrase.form == "order" && std::ranges::count(kinds_of_order, phrase.text) == 0) {
    throw TermError(quoted.span, quoted_name(phrase.text) + " is not a kind of order",
                    "the kinds are " + joined(kinds_of_order, ", "));
  }
  return phrase;
}

/// Everything that can have a phrase. A category wins over anything else of its name.
std::vector<Phrased> all_phrased(Puzzle& puzzle) {
  using Kind = Phrased::Kind;
  const auto kind_of = [](bool is_statement) { return is_statement ? Kind::statement : Kind::value; };
  std::vector<Phrased> all;
  all.reserve(puzzle.categories.size());
  for (Category& it : puzzle.categories) all.push_back({Kind::list, it.name, &it.phrases, 1});
  for (ValueSet& it : puzzle.sets) all.push_back({Kind::list, it.name, &it.phrases, 1});
  for (Family& it : puzzle.families)
    all.push_back({kind_of(it.is_flag), it.name, &it.phrases, static_cast<int>(it.indexes.size())});
  for (Unknown& it : puzzle.unknowns) {
    if (!it.family) all.push_back({kind_of(it.is_flag), it.name, &it.phrases, 0});
  }
  for (Definition& it : puzzle.definitions) {
    all.push_back({it.body.is_statement() ? Kind::statement : Kind::value_or_flag, it.name, &it.phrases,
                   static_cast<int>(it.parameters.size())});
  }
  return all;
}

const Phrased& find_phrased(const std::vector<Phrased>& all, const std::string& name, Span span,
                            const Problems& problems) {
  auto found = std::ranges::find(all, name, &Phrased::name);
  const std::string key = found == all.end() ? name_key(name) : "";
  if (found == all.end())
    found = std::ranges::find_if(all, [&](const Phrased& other) { return name_key(other.name) == key; });
  if (found != all.end()) return *found;
  if (problems.may_be_lost(name)) throw Abandoned{};
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const Phrased& other : all) names.push_back(other.name);
  const std::string guess = did_you_mean(name, names);
  throw TermError(span, "nothing that takes a phrase is called " + quoted_name(name),
                  guess.empty() ? "a phrase is for a category, set, unknown, flag or definition" : guess);
}

void set_phrases(const SyntaxTree& tree, const SyntaxLine& line, const Phrased& phrased) {
  std::vector<Phrase> phrases;
  for (const Syntax& value : line.values()) phrases.push_back(read_phrase(tree, value, phrased));
  if (!phrased.phrases->empty()) {
    throw TermError(line.names()[0].span, quoted_name(phrased.name) + " has a phrase already",
                    "put all its wordings on one line, with commas between them");
  }
  *phrased.phrases = std::move(phrases);
}

std::string read_language(const SyntaxTree& tree, const Syntax& value, std::span<const std::string> known) {
  std::string code = name_key(tree.text(value));
  if (known.empty() || std::ranges::count(known, code) > 0) return code;
  throw TermError(value.span, "there is no language " + quoted_name(code),
                  "the languages are " + join_words(known, "and"));
}

}  // namespace

void declare_words(const SyntaxTree& tree, std::span<const std::string> languages, Resolution& resolution) {
  using Kind = SyntaxLine::Kind;
  Puzzle& puzzle = resolution.puzzle;
  std::vector<Phrased> phrased;
  bool has_title = false;
  const auto read_line = [&](const SyntaxLine& line) {
    if (line.kind == Kind::phrase) {
      if (phrased.empty()) phrased = all_phrased(puzzle);
      const Syntax& name = line.names()[0];
      set_phrases(tree, line, find_phrased(phrased, tree.text(name), name.span, resolution.problems));
    } else if (line.kind == Kind::title) {
      if (std::exchange(has_title, true))
        throw TermError(line.span, "the puzzle has a title already", "a file holds one puzzle");
      puzzle.title = tree.text(line.values()[0]);
    } else if (line.kind == Kind::language) {
      if (!puzzle.language.empty()) throw TermError(line.span, "the puzzle has a language already");
      puzzle.language = read_language(tree, line.values()[0], languages);
    } else if (line.kind == Kind::story || line.kind == Kind::setup) {
      (line.kind == Kind::story ? puzzle.story : puzzle.setup).push_back(tree.text(line.values()[0]));
    }
  };
  for (const SyntaxLine& line : tree.lines) {
    if (!line.broken) resolution.problems.attempt(line.span, [&] { read_line(line); });
  }
}

}  // namespace cluec
