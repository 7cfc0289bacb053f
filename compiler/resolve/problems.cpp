#include "compiler/resolve/problems.h"

#include <algorithm>
#include <utility>

#include "compiler/names/message_parts.h"
#include "grammar/limits.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

// Failing is slow, so a file that fails everywhere is not read to its end.
constexpr int max_silent_failures = 20'000;
constexpr std::size_t max_lost_bytes = 100'000;

}  // namespace

void Problems::move_to(SourcePtr source) {
  source_start_ += source_->text().size() + 1;
  source_ = std::move(source);
}

void Problems::add(Diagnostic diagnostic, std::uint32_t offset) {
  error_count_ += diagnostic.severity == Severity::error;
  entries_.push_back({source_start_ + offset, std::move(diagnostic)});
}

void Problems::add(const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) add(diagnostic, diagnostic.span.value_or(Span{}).begin);
}

void Problems::add_from_table(const Diagnostics& diagnostics, Span place) {
  for (const Diagnostic& diagnostic : diagnostics) add(diagnostic, place.begin);
}

void Problems::error(Span span, std::string message, std::string help) {
  if (error_count_ >= max_reported_errors) throw GaveUp{};
  add({Severity::error, source_, span, std::move(message), std::move(help)}, span.begin);
}

void Problems::warning(Span span, std::string message, std::string help) {
  if (++warning_count_ > max_reported_errors) return;
  add({Severity::warning, source_, span, std::move(message), std::move(help)}, span.begin);
}

void Problems::give_up(Span span, std::string message, std::string help) {
  error(span, std::move(message), std::move(help));
  throw GaveUp{};
}

void Problems::report(const TermError& mistake) {
  error(mistake.span, mistake.what() + mistake.round + mistake.definition, mistake.help);
}

void Problems::count_silent_failure() {
  if (++silent_failures_ > max_silent_failures) throw GaveUp{};
}

void Problems::lose_names_in(std::string_view text) {
  if (text.size() > max_lost_bytes || lost_words_.size() > max_lost_bytes) return lose_all_names();
  for (std::string& word : words_of(text)) lost_words_.insert(std::move(word));
}

bool Problems::may_be_lost(std::string_view name) const {
  if (all_names_lost_ || lost_words_.empty()) return all_names_lost_;
  const std::vector<std::string> words = words_of(name);
  return std::any_of(words.begin(), words.end(),
                     [&](const std::string& word) { return lost_words_.contains(word); });
}

Diagnostics Problems::finish() {
  std::stable_sort(entries_.begin(), entries_.end(),
                   [](const Entry& a, const Entry& b) { return a.position < b.position; });
  Diagnostics diagnostics;
  for (Entry& entry : entries_) {
    // Warnings would only bury the errors.
    if (entry.diagnostic.severity == Severity::warning && has_errors()) continue;
    diagnostics.push_back(std::move(entry.diagnostic));
  }
  if (error_count_ >= max_reported_errors) {
    diagnostics.push_back({Severity::note, source_, std::nullopt, "there may be more errors after these"});
  }
  return diagnostics;
}

}  // namespace cluec
