#include "runtime/score/task.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "compiler/compile.h"
#include "grammar/text/formatted.h"
#include "grammar/text/unicode.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/solve.h"
#include "runtime/support/split.h"

namespace cluec::scoring {
namespace {

constexpr std::size_t most_choices = 26;
/// Past this many values, an answer is taken for a free number.
constexpr int most_listed_values = 2000;

std::string string_field(const Json& record, std::string_view key) {
  const Json field = record[key];
  return field.is_null() ? "" : field.text();
}

std::string language_in(const std::string& source) {
  constexpr std::string_view keyword = "\nlanguage ";
  const std::size_t found = ("\n" + source).find(keyword);
  if (found == source.npos) return "";
  const std::size_t start = found + keyword.size() - 1;
  return source.substr(start, source.find_first_of(" #\n", start) - start);
}

template <class T>
void add_once(std::vector<T>& values, T value) {
  if (std::ranges::count(values, value) == 0) values.push_back(value);
}

class TaskReader {
 public:
  TaskReader(const Json& record, const ReadFile& read, const Context& context)
      : record_(record), read_(read), context_(context), source_(string_field(record, "lp")) {}

  Task read() {
    task_.words = &reply_words(language_in(source_));
    task_.text = string_field(record_, "text");
    read_grid();
    task_.grid_is_whole = record_["solution"]["unknowns"].fields().empty();
    const std::string answer = record_.has("answer") ? string_field(record_, "answer") : solved_answer();
    if (!answer.empty()) read_answer(answer);
    if (task_.answer.empty() && task_.headings.size() < 2)
      throw std::invalid_argument("this record has neither an `answer` nor a grid in its `solution`");
    for (NameId name = 0; name < std::ssize(task_.names); ++name) add_other_spellings(name);
    if (task_.any_number) allow_every_number();
    note_topics(string_field(record_, "question"));
    read_choices();
    task_.source = std::move(source_);
    return std::move(task_);
  }

 private:
  NameId name_of(const std::string& text) {
    std::vector<std::string> tokens = phrase_tokens(text);
    for (const std::string& piece : split_at(text, ". ")) {
      if (piece.size() == text.size() || text.ends_with(piece)) break;
      if (const auto words = phrase_tokens(piece); !words.empty())
        add_once(task_.abbreviations, words.back());
    }
    const NameId name = task_.spellings.add(tokens, static_cast<NameId>(task_.names.size()));
    if (name < std::ssize(task_.names)) return name;
    task_.names.push_back({text});
    tokens_.push_back(std::move(tokens));
    return name;
  }

  /// A tool that gives all records the same columns fills those that a puzzle lacks with null.
  void read_grid() {
    for (const Json& row : record_["solution"]["grid"].elements()) {
      const bool is_first = task_.grid.empty();
      std::vector<NameId>& cells = task_.grid.emplace_back();
      for (const auto& [heading, cell] : row.fields()) {
        if (cell.is_null()) continue;
        if (is_first) task_.headings.push_back(heading);
        const int column = static_cast<int>(cells.size());
        cells.push_back(name_of(cell.text()));
        add_once(task_.names[cells.back()].columns, column);
      }
      if (cells.size() != task_.headings.size())
        throw std::invalid_argument("the rows of this record's `solution` differ in width");
    }
  }

  /// Compiling takes longer than all the rest, so it is left until the grid does not say enough.
  const Puzzle& puzzle() {
    if (!puzzle_) puzzle_ = compile(std::make_shared<Source>("lp", source_), {.read = read_}).value;
    if (!puzzle_) throw std::invalid_argument("this record's `lp` is missing, or is no puzzle");
    return *puzzle_;
  }

  /// The records of release 1 have a question in their text, but no field for its answer.
  std::string solved_answer() {
    if (source_.find("\nask ") == source_.npos) return "";
    std::vector<std::string> values;
    for (const Answer& answer : solve(play_dialogue(puzzle(), context_).puzzle, context_).answers) {
      if (!answer.settled()) throw std::invalid_argument("this record's question is not settled");
      values.push_back(answer.possible[0]);
    }
    return joined(values, ", ");
  }

  /// "Elena", "Edith, black, woodsmoke" or "Ann: knight, Bob: knave".
  void read_answer(const std::string& answer) {
    const auto cell = std::ranges::find(task_.names, answer, &Name::text);
    if (cell != task_.names.end()) {
      task_.answer = {static_cast<NameId>(cell - task_.names.begin())};
      for (const int column : cell->columns) {
        for (const std::vector<NameId>& row : task_.grid) add_once(task_.names[row[column]].parts, 0);
      }
      return;
    }
    const std::vector<Ask>& asks = puzzle().asks;
    const std::vector<std::string> pieces = asks.size() == 1 ? std::vector{answer} : split_at(answer, ", ");
    if (pieces.size() != asks.size())
      throw std::invalid_argument("this record's `answer` does not fit its `lp`");
    const bool is_labelled = pieces.size() > 1 && std::ranges::all_of(pieces, [](const std::string& piece) {
                               return piece.find(": ") != piece.npos;
                             });
    for (int part = 0; part < std::ssize(asks); ++part) {
      if (is_labelled) task_.labels.push_back(split_at(pieces[part], ": ")[0]);
      if (is_labelled) task_.names[name_of(task_.labels.back())].label_of = part;
      allow_values(asks[part], part);
    }
    task_.answer = reading_of(answer, asks.size());
  }

  void allow(NameId name, int part) { add_once(task_.names[name].parts, part); }

  void allow_values(const Ask& ask, int part) {
    if (ask.kind == Quantity::Kind::truth) {
      for (const bool truth : {false, true}) {
        const NameId name = name_of(truth ? "true" : "false");
        allow(name, part);
        for (const std::string& word : truth ? task_.words->yes : task_.words->no)
          task_.spellings.add(phrase_tokens(word), name);
      }
    } else if (ask.kind == Quantity::Kind::listed && ask.values->size() <= most_listed_values) {
      for (int value = 0; value < ask.values->size(); ++value)
        allow(name_of(ask.values->at(value).name), part);
    } else {
      if (!task_.any_number) task_.any_number = name_of("another number");
      allow(*task_.any_number, part);
    }
  }

  Reading reading_of(const std::string& text, std::size_t parts) {
    Reading reading;
    for (const std::string& piece : parts == 1 ? std::vector{text} : split_at(text, ", ")) {
      const NameId name = name_of(task_.labels.empty() ? piece : split_at(piece, ": ").back());
      allow(name, static_cast<int>(reading.size()));
      reading.emplace_back(name);
      if (reading.size() == parts) break;
    }
    reading.resize(parts);
    return reading;
  }

  /// If only the right number were known as a word, or those in the grid were passed over, a list of numbers
  /// would be read as the right one.
  void allow_every_number() {
    for (NameId name = 0; name < std::ssize(task_.names); ++name) {
      if (tokens_[name].size() != 1 || !is_digit(tokens_[name][0].back())) continue;
      for (const int part : std::vector(task_.names[*task_.any_number].parts)) allow(name, part);
      add_other_spellings(name);
    }
    for (const std::vector<std::string>& spellings : task_.words->numbers) {
      for (const std::string& word : spellings) task_.spellings.add(phrase_tokens(word), *task_.any_number);
    }
  }

  /// A letter has no spelling, since "a" is also a word. The reader of sentences knows one by its place.
  void read_choices() {
    if (task_.answer.empty()) return;
    for (const Json& choice : record_["choices"].elements()) {
      if (task_.choices.size() < most_choices)
        task_.choices.push_back(reading_of(choice.text(), task_.answer.size()));
    }
    for (int choice = 0; choice < std::ssize(task_.choices); ++choice)
      task_.names.push_back({.text = std::string(1, static_cast<char>('A' + choice)), .choice = choice});
  }

  /// "cats" for "cat" and the reverse, "third" for "3", and "8:00" for "8:00am".
  void add_other_spellings(NameId name) {
    const std::vector<std::string>& tokens = tokens_[name];
    if (tokens.empty()) return;
    const std::string& first = tokens[0];
    if (first[0] >= '0' && first[0] <= '9') {
      const auto starts_alike = [&](const auto& other) { return !other.empty() && other[0] == first; };
      if (std::ranges::count_if(tokens_, starts_alike) > 1 && tokens.size() > 1) return;
      task_.spellings.add({first}, name);
      std::size_t number = 0;
      const bool is_whole = std::from_chars(first.data(), first.data() + first.size(), number).ptr ==
                            first.data() + first.size();
      if (!is_whole || number == 0 || number > task_.words->numbers.size() || task_.names[name].parts.empty())
        return;
      for (const std::string& word : task_.words->numbers[number - 1])
        task_.spellings.add(phrase_tokens(word), name);
      return;
    }
    constexpr std::size_t shortest_stem = 3;
    if (tokens.back().size() < shortest_stem) return;
    for (const std::string& ending : task_.words->endings) {
      std::vector<std::string> changed = tokens;
      std::string& last = changed.back();
      const bool has_it = last.ends_with(ending) && last.size() >= ending.size() + shortest_stem;
      if (has_it) {
        last.resize(last.size() - ending.size());
      } else {
        last += ending;
      }
      task_.spellings.add(std::move(changed), name);
    }
  }

  void note_topics(const std::string& question) {
    std::vector<std::string> words;
    for_each_sentence(question, task_.abbreviations, [&](const TokenSentence& sentence) {
      for (std::span<const Token> rest = sentence.tokens; !rest.empty();) {
        const Lexicon::Match name = task_.spellings.match(rest);
        const Lexicon::Match cue = task_.words->cues.match(rest);
        if (name.length > 0 && name.length >= cue.length) note_topic(name.meaning);
        if (cue.length > 0 && static_cast<Cue>(cue.meaning) == Cue::relation) task_.question_compares = true;
        if (name.length == 0 && cue.length == 0) words.push_back(rest[0].text);
        rest = rest.subspan(std::max<std::size_t>(name.length, 1));
      }
    });
    if (std::ranges::none_of(task_.names, &Name::is_topic)) task_.topic_words = std::move(words);
  }

  /// A question that names what it asks for, as "Who is a knight?" does, makes no topic of it.
  void note_topic(NameId name) {
    if (!task_.names[name].parts.empty() || task_.names[name].label_of) return;
    task_.names[name].is_topic = true;
    for (const int column : task_.names[name].columns) {
      for (const std::vector<NameId>& row : task_.grid) task_.names[row[column]].is_rival = true;
    }
  }

  const Json& record_;
  const ReadFile& read_;
  const Context& context_;
  std::string source_;
  std::optional<Puzzle> puzzle_;
  Task task_;
  std::vector<std::vector<std::string>> tokens_;  // Of each name.
};

}  // namespace

Task read_task(const Json& record, const ReadFile& read, const Context& context) {
  if (!record.is_object())
    throw std::invalid_argument("a record is an object, as `generate --format jsonl` writes");
  return TaskReader(record, read, context).read();
}

std::string answer_text(const Task& task, const Reading& reading) {
  std::vector<std::string> pieces;
  for (std::size_t part = 0; part < reading.size(); ++part) {
    const std::optional<NameId>& name = reading[part];
    if (name)
      pieces.push_back((task.labels.empty() ? "" : task.labels[part] + ": ") + task.names[*name].text);
  }
  return joined(pieces, ", ");
}

}  // namespace cluec::scoring
