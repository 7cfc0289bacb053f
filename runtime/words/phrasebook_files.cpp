// Finds and reads the files of a phrasebook.
#include <algorithm>
#include <deque>
#include <mutex>
#include <stdexcept>

#include "runtime/support/embedded_files.h"
#include "runtime/words/phrasebook.h"

namespace cluec::words {
namespace {

/// Takes a line and the indented lines that continue it.
std::string_view take_entry(std::string_view& file) {
  std::size_t end = file.find('\n');
  while (end < file.size() - 1 && file[end + 1] == ' ') end = file.find('\n', end + 1);
  const std::string_view entry = file.substr(0, end);
  file.remove_prefix(std::min(entry.size() + 1, file.size()));
  return trimmed(entry);
}

void add_words(std::string_view text, std::vector<std::string_view>& words) {
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(','));
    if (!trimmed(word).empty()) words.push_back(trimmed(word));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
}

struct Language {
  explicit Language(std::string_view code) : code(code) {}

  std::string_view code;
  std::vector<std::string_view> files;
  mutable std::once_flag is_read;
  mutable std::optional<Phrasebook> book;
};

const std::deque<Language>& built_in_languages() {
  static const std::deque<Language> all = [] {
    constexpr std::string_view folder = "words/";
    std::deque<Language> found;
    for (const EmbeddedFile& file : embedded_files()) {
      if (!file.path.starts_with(folder) || !file.path.ends_with(".txt")) continue;
      const std::string_view code = file.path.substr(folder.size(), file.path.rfind('/') - folder.size());
      const auto known = std::ranges::find(found, code, &Language::code);
      (known == found.end() ? found.emplace_back(code) : *known).files.push_back(file.text);
    }
    return found;
  }();
  return all;
}

}  // namespace

Phrasebook::Phrasebook(std::string_view language, std::span<const std::string_view> files,
                       const Phrasebook* fallback)
    : language_(language), fallback_(fallback) {
  constexpr std::size_t usual_messages = 1024;
  templates_.reserve(usual_messages);
  messages_.reserve(usual_messages);
  for (std::string_view file : files) {
    while (!file.empty()) {
      const std::string_view entry = take_entry(file);
      if (!entry.empty() && !entry.starts_with('#')) read_entry(entry);
    }
  }
}

void Phrasebook::read_entry(std::string_view entry) {
  const std::size_t equals = entry.find(" =");
  if (equals == std::string_view::npos) throw std::logic_error("no `=` in the phrase " + std::string(entry));
  const std::string_view head = entry.substr(0, equals);
  const std::string_view body = entry.substr(equals + 2);
  const std::string_view kind = first_word(head);
  const std::string_view name = unquoted(head.substr(kind.size()));
  if (name.empty()) {
    add_template(head, unquoted(body));
  } else if (kind == "list") {
    add_words(body, lists_[name]);
  } else if (kind == "rule") {
    const std::vector<Rule> more = read_rules(body);
    std::vector<Rule>& all = rules_[name];
    all.insert(all.end(), more.begin(), more.end());
  } else if (kind == "join") {
    joins_.push_back({name, read_rules(body)});
  } else {
    throw std::logic_error("a space in the key of the phrase " + std::string(entry));
  }
}

void Phrasebook::add_template(std::string_view name, std::string_view text) {
  const std::string_view key = name.substr(0, name.find(':'));
  const std::string_view form = name.substr(std::min(key.size() + 1, name.size()));
  if (key.empty()) {
    derived_forms_[form] = text;
    return;
  }
  Lines& lines = messages_.try_emplace(key, Lines{templates_.size(), templates_.size()}).first->second;
  if (lines.end != templates_.size() || (lines.variants == 0 && !form.empty()))
    throw std::logic_error("the lines of the phrase " + std::string(key) +
                           " must stand together, plain first");
  templates_.push_back({key, form, text});
  ++lines.end;
  if (form.empty()) ++lines.variants;
}

std::span<const std::string_view> Phrasebook::words(std::string_view list) const {
  const auto found = lists_.find(list);
  return found == lists_.end() ? std::span<const std::string_view>() : found->second;
}

bool Phrasebook::lists(std::string_view list, std::string_view word) const {
  const std::span<const std::string_view> all = words(list);
  return std::ranges::find(all, word) != all.end();
}

std::span<const Rule> Phrasebook::rules(std::string_view name) const {
  const auto found = rules_.find(name);
  return found == rules_.end() ? std::span<const Rule>() : found->second;
}

std::vector<std::string> languages() {
  std::vector<std::string> codes;
  for (const Language& language : built_in_languages()) codes.emplace_back(language.code);
  std::ranges::sort(codes);
  return codes;
}

std::vector<Rule> rules_in(std::string_view language, std::string_view name) {
  const std::string head = "\nrule " + std::string(name) + " =";
  const std::deque<Language>& all = built_in_languages();
  const auto found = std::ranges::find(all, language, &Language::code);
  if (found == all.end()) return {};
  for (std::string_view file : found->files) {
    const std::size_t at = file.find(head);
    if (at == std::string_view::npos) continue;
    file.remove_prefix(at + head.size());
    return read_rules(take_entry(file));
  }
  return {};
}

const Phrasebook& phrasebook(std::string_view language) {
  constexpr std::string_view english = "en";
  const std::deque<Language>& all = built_in_languages();
  const auto found = std::ranges::find(all, language, &Language::code);
  if (found == all.end()) return phrasebook(english);
  std::call_once(found->is_read, [&] {
    found->book.emplace(found->code, found->files, language == english ? nullptr : &phrasebook(english));
  });
  return found->book.value();
}

}  // namespace cluec::words
