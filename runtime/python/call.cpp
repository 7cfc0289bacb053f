#include "runtime/python/call.h"

#include <pybind11/pybind11.h>

#include "grammar/text/formatted.h"
#include "runtime/python/gate.h"
#include "runtime/support/deadline.h"

namespace cluec::python {
namespace {

/// Each look takes the GIL, and may have to wait for another thread to give it up.
constexpr double seconds_between_looks = 0.05;

}  // namespace

Call::Call(std::optional<double> seconds, bool is_on_main_thread)
    : deadline_(seconds ? std::optional(deadline_after(*seconds)) : std::nullopt),
      is_on_main_thread_(is_on_main_thread),
      next_look_at_signals_(deadline_after(seconds_between_looks)) {}

void Call::run_erased(Report report, const std::function<app::Ending(const app::Host&)>& work) {
  app::Host host{.context = {.deadline = deadline_, .is_cancelled = std::bind_front(&Call::must_stop, this)},
                 .read = std::bind_front(&Call::read, this)};
  report_.clear();
  if (report != Report::none)
    (report == Report::json ? host.json : host.text) = [this](std::string_view piece) { report_ += piece; };
  through_gate([&] { ending_ = work(host); });
  if (was_interrupted_) throw pybind11::error_already_set();
}

Checked<std::string> Call::read(const std::string& path, std::size_t max_mebibytes) {
  if (const auto kept = files.find(path); kept != files.end())
    return app::bytes_of({path, kept->second}, max_mebibytes, {});
  if (!may_read_disk)
    return {std::nullopt, {app::remark(Severity::error, path, formatted("there is no table `{}`", path))}};
  Checked<std::string> bytes = read_bytes(path, max_mebibytes);
  if (bytes.value) files[path] = *bytes.value;
  return bytes;
}

bool Call::must_stop() {
  if (is_on_main_thread_ && !was_interrupted_ && Context::Clock::now() >= next_look_at_signals_) {
    const pybind11::gil_scoped_acquire gil;
    was_interrupted_ = PyErr_CheckSignals() != 0;
    next_look_at_signals_ = deadline_after(seconds_between_looks);
  }
  return was_interrupted_ || is_cancelled_ || must_stop_for_exit();
}

}  // namespace cluec::python
