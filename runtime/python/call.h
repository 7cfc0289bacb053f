#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <type_traits>

#include "runtime/app/result.h"

namespace cluec::python {

/// The bytes of files, by their paths.
using Files = std::map<std::string, std::string>;

/// One call from Python to the application layer: its limits, its files, and afterwards what it wrote.
class Call {
 public:
  enum class Report { none, text, json };

  /// Only Python's main thread receives signals.
  Call(std::optional<double> seconds, bool is_on_main_thread);

  /// Runs `work(host)` without the GIL, and gives its value. Throws what a signal's handler raised meanwhile.
  template <class Work>
  auto run(Report report, Work work) {
    decltype(std::invoke_result_t<Work, const app::Host&>::value) value;
    run_erased(report, [&](const app::Host& host) -> app::Ending {
      auto result = work(host);
      value = std::move(result.value);
      return result;
    });
    return value;
  }

  /// Stops the call soon. Any thread may ask.
  void cancel() { is_cancelled_ = true; }

  const std::string& report() const { return report_; }
  const app::Ending& ending() const { return ending_; }

  /// These are looked at before the disk, and what is read from the disk is added.
  Files files;
  bool may_read_disk = true;

 private:
  void run_erased(Report report, const std::function<app::Ending(const app::Host&)>& work);
  Checked<std::string> read(const std::string& path, std::size_t max_mebibytes);
  bool must_stop();

  std::optional<Context::Clock::time_point> deadline_;
  bool is_on_main_thread_;
  Context::Clock::time_point next_look_at_signals_;
  bool was_interrupted_ = false;
  std::atomic<bool> is_cancelled_ = false;
  std::string report_;
  app::Ending ending_;
};

}  // namespace cluec::python
