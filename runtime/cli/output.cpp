#include "runtime/cli/output.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <cstring>
#include <utility>

#include "grammar/text/formatted.h"
#include "runtime/cli/command.h"
#include "runtime/cli/draft_file.h"

namespace cluec {
namespace {

constexpr std::size_t buffer_size = 1 << 16;

/// Whether the path is an entry of a folder such as /dev/fd, which lists a process's open descriptors.
bool is_descriptor_entry(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path folder = canonical(absolute(path, error).parent_path(), error);
  return folder == "/dev/fd" || (folder.string().starts_with("/proc/") && folder.filename() == "fd");
}

/// Where a chain of symbolic links ends: in a file, which need not exist, or in an open descriptor.
std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int max_links = 40;
  std::error_code error;
  for (int i = 0; i < max_links && is_symlink(path, error) && !is_descriptor_entry(path); ++i)
    path = path.parent_path() / read_symlink(path, error);
  return path;
}

bool is_same_file(const struct stat& a, const struct stat& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

/// A descriptor of ours is shared, so that its place in the file is too. Another process's is appended to.
int open_descriptor(const std::filesystem::path& entry, const struct stat& file) {
  const std::string digits = entry.filename();
  int number = -1;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  struct stat ours {};
  if (fstat(number, &ours) == 0 && is_same_file(ours, file)) return fcntl(number, F_DUPFD_CLOEXEC, 0);
  return open(entry.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
}

}  // namespace

struct Output::State {
  std::string name;                // For messages.
  std::optional<struct stat> old;  // What was at the path.
  std::optional<DraftFile> draft;  // Absent when writing straight to a stream or device.
  int descriptor = STDOUT_FILENO;
  bool owns_descriptor = false;
  bool is_terminal = false;
  std::string buffer;

  void check(bool succeeded) const {
    if (!succeeded) throw UsageError(formatted("cannot write {}: {}", name, std::strerror(errno)));
  }

  void open_path(const std::string& path) {
    if (struct stat found{}; stat(path.c_str(), &found) == 0) old = found;
    check(old || errno == ENOENT);
    const std::filesystem::path target = follow_links(path);
    if (is_descriptor_entry(target)) {
      errno = EBADF;
      descriptor = old ? open_descriptor(target, *old) : -1;
    } else if (old && !S_ISREG(old->st_mode)) {
      descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else {
      check(!old || access(path.c_str(), W_OK) == 0);
      descriptor = draft.emplace(target, old).descriptor();
    }
    check(descriptor >= 0);
    owns_descriptor = !draft;
  }
};

Output::Output(const std::string& path) : state_(std::make_unique<State>()) {
  if (path.empty()) throw UsageError("--output needs a value");
  const bool is_standard = path == "-" || path == "/dev/stdout";
  state_->name = is_standard ? "to standard output" : "`" + path + "`";
  if (!is_standard) state_->open_path(path);
  state_->is_terminal = isatty(state_->descriptor) != 0;
}

// Without a commit the run has already failed, so there is no one to tell of a failed write.
Output::~Output() {
  if (!state_->draft) write_fully(state_->descriptor, state_->buffer);
  if (state_->owns_descriptor) close(state_->descriptor);
}

bool Output::would_overwrite(const std::string& path) const {
  if (!state_->old || !S_ISREG(state_->old->st_mode)) return false;
  struct stat other {};
  const bool exists = (path == "-" ? fstat(STDIN_FILENO, &other) : stat(path.c_str(), &other)) == 0;
  return exists && is_same_file(other, *state_->old);
}

bool Output::awaits_commit() const {
  return state_->draft.has_value();
}

bool Output::is_terminal() const {
  return state_->is_terminal;
}

void Output::write(std::string_view text) {
  state_->buffer += text;
  if (state_->is_terminal || state_->buffer.size() >= buffer_size) flush();
}

void Output::flush() {
  const bool written = write_fully(state_->descriptor, state_->buffer);
  state_->buffer.clear();
  state_->check(written);
}

void Output::commit() {
  flush();
  if (state_->draft) state_->check(state_->draft->publish());
}

}  // namespace cluec
