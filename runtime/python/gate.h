#pragma once

#include <functional>

// The library holds locks and tables while it works. A child that is forked meanwhile would inherit a lock
// that nobody will open, and a process that exits would free a table under a running thread. So every call
// passes through one gate, at which a fork and an exit can wait. The caller of each function holds the GIL.
namespace cluec::python {

/// Runs the work without the GIL, and throws what it throws.
void through_gate(const std::function<void()>& work);

/// Waits for the calls that are running, and holds back new ones until open_gate.
void close_gate();
void open_gate();

/// Stops the calls of other threads for good, as Python does with daemon threads.
void prepare_exit();

/// Whether this thread's call must stop because the process is exiting. It needs no GIL.
bool must_stop_for_exit();

}  // namespace cluec::python
