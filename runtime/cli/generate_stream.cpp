#include "runtime/cli/generate_stream.h"

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "runtime/cli/threads.h"

namespace cluec {
namespace {

/// Enough that one slow piece seldom idles the other threads.
constexpr std::size_t slots_per_job = 64;
constexpr std::chrono::milliseconds longest_wait_for_pieces{100};

class Pipeline {
 public:
  explicit Pipeline(const OrderedStream& stream)
      : stream_(stream), end_(stream.count), slots_(slots_per_job * stream.jobs) {}
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  ~Pipeline() {
    {
      const std::lock_guard lock(mutex_);
      is_over_ = true;
    }
    has_room_.notify_all();
    for (std::thread& worker : workers_) worker.join();
  }

  void run() {
    if (stream_.count > 1) start_workers();
    while (admitted_ < stream_.count) {
      if (workers_.empty()) make(*claim());
      const Made batch = take_ready();
      stream_.deliver(batch.piece.text, admitted_);
      if (batch.error) std::rethrow_exception(batch.error);
    }
  }

 private:
  struct Made {
    OrderedStream::Piece piece;
    std::exception_ptr error;
  };

  std::optional<Made>& slot(std::uint64_t index) { return slots_[index % slots_.size()]; }

  /// The output does not depend on the number of threads, so those that do start can do it all.
  void start_workers() {
    workers_.reserve(stream_.jobs);
    while (workers_.size() < std::min<std::uint64_t>(stream_.jobs, stream_.count)) {
      std::thread worker = try_thread([this] {
        while (const std::optional<std::uint64_t> index = claim()) make(*index);
      });
      if (!worker.joinable()) return;
      workers_.push_back(std::move(worker));
    }
  }

  std::optional<std::uint64_t> claim() {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return is_over_ || claimed_ < std::min(end_, taken_ + slots_.size()); });
    return is_over_ ? std::nullopt : std::optional(claimed_++);
  }

  void make(std::uint64_t index) {
    Made made;
    try {
      made.piece = stream_.make(index);
    } catch (...) {
      made.error = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    if (made.error) end_ = std::min(end_, index + 1);
    slot(index) = std::move(made);
    while (ready_ < claimed_ && slot(ready_)) ++ready_;
    if (is_worth_waking()) has_batch_.notify_one();
  }

  /// Waking for every piece would take time from the workers.
  bool is_worth_waking() const { return ready_ >= end_ || ready_ - taken_ >= slots_.size() / 2; }

  Made take_ready() {
    std::unique_lock lock(mutex_);
    if (!workers_.empty())
      has_batch_.wait_for(lock, longest_wait_for_pieces, [&] { return is_worth_waking(); });
    Made batch;
    try {
      while (taken_ < ready_) take_next(batch.piece.text);
    } catch (...) {
      batch.error = std::current_exception();
    }
    has_room_.notify_all();
    return batch;
  }

  void take_next(std::string& text) {
    std::optional<Made>& next = slot(taken_);
    if (next->error) std::rethrow_exception(next->error);
    if (!stream_.admits || stream_.admits(next->piece.key)) {
      text += next->piece.text;
      ++admitted_;
    } else {
      ++end_;
    }
    next.reset();
    ++taken_;
  }

  const OrderedStream& stream_;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::condition_variable has_batch_;
  // admitted_ <= taken_ <= ready_ <= claimed_, and nothing is claimed from end_ on.
  std::uint64_t admitted_ = 0;
  std::uint64_t taken_ = 0;
  std::uint64_t ready_ = 0;
  std::uint64_t claimed_ = 0;
  std::uint64_t end_;
  bool is_over_ = false;
  std::vector<std::optional<Made>> slots_;
  std::vector<std::thread> workers_;
};

}  // namespace

int usable_cores() {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void OrderedStream::run() const {
  Pipeline(*this).run();
}

}  // namespace cluec
