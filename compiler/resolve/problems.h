#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "compiler/number.h"
#include "compiler/term_error.h"
#include "grammar/text/diagnostic.h"

namespace cluec {

/// Thrown to leave something whose mistakes are reported already.
struct Abandoned {};

/// Thrown to leave the whole file: past a limit, or after too many errors.
struct GaveUp {};

/// Gathers the diagnostics of one puzzle, and holds back those that only follow from an earlier one.
class Problems {
 public:
  explicit Problems(SourcePtr source) : source_(std::move(source)) {}

  /// Spans now refer to this source, whose diagnostics come after all earlier ones.
  void move_to(SourcePtr source);
  const Source& source() const { return *source_; }
  bool has_errors() const { return error_count_ > 0; }

  void add(const Diagnostics& diagnostics);
  /// Diagnostics of another file, which take their turn at `place`.
  void add_from_table(const Diagnostics& diagnostics, Span place);
  void error(Span span, std::string message, std::string help = "");
  void warning(Span span, std::string message, std::string help);
  [[noreturn]] void give_up(Span span, std::string message, std::string help = "");

  /// Runs a step and reports what it throws. A passed limit is put down to `place`.
  template <class Step>
  bool attempt(Span place, const Step& step) {
    try {
      step();
      return true;
    } catch (const MissingItem& mistake) {
      category_lost_ ? count_silent_failure() : report(mistake);
    } catch (const TermError& mistake) {
      report(mistake);
    } catch (const LimitExceeded& limit) {
      error(place, limit.what());
    } catch (const Abandoned&) {
      count_silent_failure();
    }
    return false;
  }

  /// The text is a declaration that failed, so its words may be names that are now missing.
  void lose_names_in(std::string_view text);
  void lose_all_names() { all_names_lost_ = true; }
  void lose_a_category() { category_lost_ = true; }
  bool may_be_lost(std::string_view name) const;
  bool is_category_lost() const { return category_lost_; }

  /// In the order of the source.
  Diagnostics finish();

 private:
  struct Entry {
    std::uint64_t position;
    Diagnostic diagnostic;
  };

  void add(Diagnostic diagnostic, std::uint32_t offset);
  void report(const TermError& mistake);
  void count_silent_failure();

  SourcePtr source_;
  std::uint64_t source_start_ = 0;
  std::vector<Entry> entries_;
  int error_count_ = 0;
  int warning_count_ = 0;
  int silent_failures_ = 0;

  std::unordered_set<std::string> lost_words_;
  bool all_names_lost_ = false;
  bool category_lost_ = false;
};

}  // namespace cluec
