// Fills the slots of a message.
#include "runtime/words/phrasebook.h"

#include <algorithm>
#include <stdexcept>

#include "runtime/support/random.h"

namespace cluec::words {
namespace {

/// Where the first `wanted` stands outside braces, or else the size of the text.
std::size_t find_outside_braces(std::string_view text, char wanted) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == wanted && depth == 0) return at;
    if (c == '{') ++depth;
    if (c == '}') --depth;
  }
  return text.size();
}

std::string_view take_part(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, find_outside_braces(text, separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

/// As `ends_with`, but quicker for a short ending that is seldom there.
bool has_ending(std::string_view text, std::string_view ending) {
  return std::mismatch(ending.rbegin(), ending.rend(), text.rbegin(), text.rend()).first == ending.rend();
}

/// Writes one form of a message.
class Filler {
 public:
  Filler(const Phrasebook& book, Slots slots, std::string_view form = {})
      : book_(book), slots_(slots), form_(form) {}

  Text fill(std::string_view pattern) && {
    if (pattern.find('{') == std::string_view::npos) return std::string(pattern);
    std::size_t size = pattern.size();
    for (const Slot& slot : slots_) size += slot.plain().size();
    text_.plain.reserve(size);
    write(pattern);
    return std::move(text_);
  }

 private:
  void write(std::string_view pattern) {
    while (!pattern.empty()) {
      const std::string_view literal = pattern.substr(0, pattern.find('{'));
      write_literal(literal);
      pattern.remove_prefix(std::min(literal.size() + 1, pattern.size()));
      if (!pattern.empty()) write_slot(take_part(pattern, '}'));
    }
  }

  void write_literal(std::string_view literal) {
    // What is left out at the start takes the space after it along.
    if (text_.empty() && has_skipped_ && literal.starts_with(' ')) literal.remove_prefix(1);
    if (!literal.empty()) book_.join(text_.plain, text_.plain.size(), literal);
  }

  void write_slot(std::string_view inside) {
    std::string_view forms = take_part(inside, '|');
    const bool is_choice = forms.data() + forms.size() != inside.data();
    const std::string_view name = take_part(forms, ':');
    const Slot* slot = std::ranges::find(slots_, name, &Slot::name);
    if (is_choice) return write_choice(slot == slots_.end() ? Slot(name, "") : *slot, inside);
    if (slot == slots_.end()) throw std::logic_error("a phrase lacks its slot " + std::string(name));
    if (forms == "*") {
      // The slot is the head of the message, which takes on its forms and tags.
      const std::string* own = slot->text ? slot->text->form(form_) : nullptr;
      if (slot->text && form_.empty()) inherit(*slot->text);
      return write_value(own ? *own : slot->plain(), slot->text);
    }
    if (forms.empty()) return write_value(slot->plain(), slot->text);
    Text value = slot->text ? book_.inflect(*slot->text, take_part(forms, ':')) : std::string(slot->plain());
    while (!forms.empty()) value = book_.inflect(value, take_part(forms, ':'));
    write_value(value.plain, &value);
  }

  void inherit(const Text& head) {
    if (text_.tags.empty()) text_.tags = head.tags;
    for (const Text::Form& form : head.forms) {
      if (!text_.form(form.name)) text_.forms.push_back({form.name, {}});
    }
  }

  void write_choice(const Slot& slot, std::string_view branches) {
    std::string_view chosen;
    while (!branches.empty()) {
      std::string_view branch = take_part(branches, '|');
      const bool has_label = find_outside_braces(branch, '=') < branch.size();
      if (has_label && !fits(slot, take_part(branch, '='))) continue;
      chosen = branch;
      break;
    }
    write(chosen);
  }

  bool fits(const Slot& slot, std::string_view label) const {
    if (slot.plain() == label || (slot.text && slot.text->has_tag(label))) return true;
    return !slot.digits.empty() && book_.rewrite("count", slot.digits) == label;
  }

  void write_value(std::string_view value, const Text* grammar) {
    std::string& text = text_.plain;
    if (value.empty()) {
      has_skipped_ = true;
      if (text.size() > literal_start_ && text.ends_with(' ')) text.pop_back();
      return;
    }
    if (text.empty() || text == "(") text_.keeps_case = grammar && grammar->keeps_case;
    book_.join(text, literal_start_, value, grammar ? std::string_view(grammar->tags) : "");
    literal_start_ = text.size();
  }

  const Phrasebook& book_;
  Slots slots_;
  std::string_view form_;
  Text text_;
  std::size_t literal_start_ = 0;  // Where the last slot's value ends.
  bool has_skipped_ = false;
};

/// A message in all its forms, from the lines of one variant.
Text fill_variant(const Phrasebook& book, std::span<const Template> lines, Slots slots) {
  Text text = Filler(book, slots).fill(lines[0].text);
  for (const Template& line : lines.subspan(1)) {
    if (line.form == "tags") {
      text.tags = Filler(book, slots).fill(line.text).plain;
    } else if (!text.form(line.form)) {
      text.forms.push_back({line.form, {}});
    }
  }
  for (Text::Form& form : text.forms) {
    const auto own = std::ranges::find(lines, form.name, &Template::form);
    form.text = Filler(book, slots, form.name).fill(own == lines.end() ? lines[0].text : own->text).plain;
  }
  return text;
}

/// Halves the list, so that a long one is not copied once for each entry.
Text chain(const Phrasebook& book, std::string_view key, std::span<const Text> entries) {
  if (entries.size() == 1) return entries[0];
  const std::size_t half = entries.size() / 2;
  return book.say(
      key, {{"a", chain(book, key, entries.first(half))}, {"b", chain(book, key, entries.subspan(half))}});
}

}  // namespace

Text Phrasebook::say(std::string_view key, Slots slots, std::uint64_t seed) const {
  const auto found = messages_.find(key);
  if (found == messages_.end()) {
    if (fallback_) return fallback_->say(key, slots, seed);
    throw std::logic_error("there is no phrase " + std::string(key));
  }
  const Lines& lines = found->second;
  // Each message is its own stream of the seed, so that the choices of two messages are independent.
  std::uint64_t stream = 0;
  int variant = 0;
  if (seed != 0 && lines.variants > 1) {
    for (const char letter : key) stream = stream * 31 + static_cast<unsigned char>(letter);
    variant = Random(seed, stream).below(lines.variants);
  }
  std::size_t begin = lines.begin;
  while (variant > 0) variant -= templates_[++begin].form.empty() ? 1 : 0;
  std::size_t end = begin + 1;
  while (end < lines.end && !templates_[end].form.empty()) ++end;
  return fill_variant(*this, templates().subspan(begin, end - begin), slots);
}

Text Phrasebook::list(std::span<const Text> entries, std::string_view kind) const {
  if (entries.size() < 2) return entries.empty() ? Text() : entries[0];
  const std::string key = "list." + std::string(kind);
  const std::string_view inner = lists("lists_with_commas", kind) ? "list.comma" : std::string_view(key);
  return say(key, {{"a", chain(*this, inner, entries.first(entries.size() - 1))}, {"b", entries.back()}});
}

Text Phrasebook::inflect(const Text& text, std::string_view form) const {
  Text changed({}, text.tags);
  changed.keeps_case = text.keeps_case;
  if (const std::string* own = text.form(form)) {
    changed.plain = *own;
  } else if (form == "capital") {
    changed.plain = text.keeps_case ? text.plain : capitalised(text.plain);
  } else if (const auto derived = derived_forms_.find(form); derived != derived_forms_.end()) {
    changed = Filler(*this, {{"it", text}}).fill(derived->second);
    changed.tags = text.tags;
    changed.forms.clear();
  } else if (std::optional<std::string> by_rule = apply_rules(rules(form), text.plain, text.tags)) {
    changed.plain = *std::move(by_rule);
  } else {
    changed.plain = text.plain;
  }
  return changed;
}

std::optional<std::string> Phrasebook::rewrite(std::string_view rules, std::string_view text) const {
  return apply_rules(this->rules(rules), text);
}

void Phrasebook::join(std::string& text, std::size_t from, std::string_view value,
                      std::string_view tags) const {
  for (const Join& join : joins_) {
    if (!has_ending(text, join.ending)) continue;
    const std::size_t start = text.size() - join.ending.size();
    const bool ends_word = join.ending.ends_with(' ');
    const bool starts_with_mark = join.ending.starts_with(',') || join.ending.starts_with(' ');
    const bool is_whole = start == 0 || text[start - 1] == ' ' || starts_with_mark;
    if (ends_word && (start < from || !is_whole)) continue;
    if (const std::optional<std::string> both = apply_rules(join.rules, value, tags, true)) {
      text.replace(start, join.ending.size(), *both);
      return;
    }
  }
  text += value;
}

}  // namespace cluec::words
