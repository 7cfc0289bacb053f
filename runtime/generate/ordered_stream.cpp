#include "runtime/generate/ordered_stream.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace cluec {
namespace {

/// Enough that one slow piece seldom idles the other threads.
constexpr std::size_t slots_per_job = 64;
constexpr std::chrono::milliseconds longest_wait{100};

struct Piece {
  std::string text;
  std::exception_ptr error;
};

class Pipeline {
 public:
  explicit Pipeline(const OrderedStream& stream)
      : stream_(stream), end_(stream.count), slots_(slots_per_job * stream.jobs) {}
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  ~Pipeline() {
    {
      const std::lock_guard lock(mutex_);
      end_ = 0;
    }
    has_room_.notify_all();
    for (std::thread& worker : workers_) worker.join();
  }

  void run() {
    start_workers();
    while (taken_ < stream_.count) {
      const Piece batch = take_ready();
      stream_.deliver(batch.text, taken_);
      if (batch.error) std::rethrow_exception(batch.error);
    }
  }

 private:
  std::optional<Piece>& slot(std::uint64_t index) { return slots_[index % slots_.size()]; }

  void start_workers() {
    while (workers_.size() < std::min<std::uint64_t>(stream_.jobs, stream_.count))
      workers_.emplace_back([this] { work(); });
  }

  void work() {
    while (const std::optional<std::uint64_t> index = claim()) {
      Piece piece;
      try {
        piece.text = stream_.make(*index);
      } catch (...) {
        piece.error = std::current_exception();
      }
      store(*index, std::move(piece));
    }
  }

  std::optional<std::uint64_t> claim() {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return claimed_ >= end_ || claimed_ - taken_ < slots_.size(); });
    return claimed_ < end_ ? std::optional(claimed_++) : std::nullopt;
  }

  void store(std::uint64_t index, Piece piece) {
    const std::lock_guard lock(mutex_);
    if (piece.error) end_ = std::min(end_, index + 1);
    slot(index) = std::move(piece);
    while (ready_ < claimed_ && slot(ready_)) ++ready_;
    if (is_worth_waking()) has_batch_.notify_one();
  }

  /// Waking for every piece would take time from the workers.
  bool is_worth_waking() const { return ready_ >= end_ || ready_ - taken_ >= slots_.size() / 2; }

  Piece take_ready() {
    std::unique_lock lock(mutex_);
    has_batch_.wait_for(lock, longest_wait, [&] { return is_worth_waking(); });
    Piece batch;
    while (taken_ < ready_ && !batch.error) {
      std::optional<Piece>& next = slot(taken_);
      batch.text += next->text;
      batch.error = next->error;
      next.reset();
      if (!batch.error) ++taken_;
    }
    has_room_.notify_all();
    return batch;
  }

  const OrderedStream& stream_;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::condition_variable has_batch_;
  // taken_ <= ready_ <= claimed_, and nothing is claimed from end_ on.
  std::uint64_t taken_ = 0;
  std::uint64_t ready_ = 0;
  std::uint64_t claimed_ = 0;
  std::uint64_t end_;
  std::vector<std::optional<Piece>> slots_;
  std::vector<std::thread> workers_;
};

}  // namespace

void OrderedStream::run() const {
  Pipeline(*this).run();
}

}  // namespace cluec
