#include "runtime/python/gate.h"

#include <Python.h>

#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <thread>

namespace cluec::python {
namespace {

struct Gate {
  std::mutex door;
  std::atomic<int> running = 0;
  std::atomic<std::thread::id> exiting_thread;
};

/// A fork and an exit concern the whole process, so there is one.
Gate& gate() {
  static Gate one;
  return one;
}

void enter() {
  const std::scoped_lock lock(gate().door);
  ++gate().running;
}

}  // namespace

// Python may end a thread that asks for the GIL, by unwinding it. A destructor must not be the one to ask.
void through_gate(const std::function<void()>& work) {
  std::exception_ptr failure;
  PyThreadState* const state = PyEval_SaveThread();
  enter();
  try {
    if (!must_stop_for_exit()) work();
  } catch (...) {
    failure = std::current_exception();
  }
  --gate().running;
  while (must_stop_for_exit()) std::this_thread::sleep_for(std::chrono::hours(1));
  PyEval_RestoreThread(state);
  if (failure) std::rethrow_exception(failure);
}

void close_gate() {
  PyThreadState* const state = PyEval_SaveThread();
  gate().door.lock();
  while (gate().running > 0) std::this_thread::sleep_for(std::chrono::microseconds(200));
  PyEval_RestoreThread(state);
}

void open_gate() {
  gate().door.unlock();
}

void prepare_exit() {
  gate().exiting_thread = std::this_thread::get_id();
  close_gate();
  open_gate();
}

bool must_stop_for_exit() {
  const std::thread::id exiting = gate().exiting_thread;
  return exiting != std::thread::id() && exiting != std::this_thread::get_id();
}

}  // namespace cluec::python
