#include "runtime/cli/output.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

constexpr std::size_t buffer_size = 1 << 16;
constexpr mode_t default_mode = 0666;

/// The file that a chain of symbolic links ends in, which need not exist.
std::filesystem::path link_target(std::filesystem::path path) {
  constexpr int max_links = 40;
  std::error_code error;
  for (int i = 0; i < max_links && is_symlink(path, error); ++i)
    path = path.parent_path() / read_symlink(path, error);
  return path;
}

/// A file with no name, so that nothing is left behind however the program ends; -1 where there is none.
int open_unnamed([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0)
    return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, default_mode);
#endif
  return -1;
}

std::string output_apart_from_input(const Arguments& arguments) {
  std::string path = arguments.text("--output").value_or("-");
  std::error_code error;
  if (path == "-" || !std::filesystem::is_regular_file(path, error)) return path;
  for (const std::string& input : arguments.files) {
    if (!std::filesystem::equivalent(input, path, error)) continue;
    throw UsageError(formatted("`{}` is read, so writing to it would lose it; give -o another name", path));
  }
  return path;
}

}  // namespace

struct Output::State {
  std::string name;  // For messages.
  int descriptor = -1;
  std::string buffer;
  bool interactive = false;
  // These are empty when writing straight to a stream or device.
  std::string target;
  std::string draft;
  bool draft_exists = false;

  ~State() {
    if (descriptor > STDERR_FILENO) close(descriptor);
    if (draft_exists) unlink(draft.c_str());
  }

  void check(bool succeeded) const {
    if (!succeeded) throw UsageError(formatted("cannot write {}: {}", name, std::strerror(errno)));
  }

  void open_draft(const std::filesystem::path& path) {
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    target = path;
    draft =
        folder / formatted(".cluec-{}-{}.tmp", getpid(), Context::Clock::now().time_since_epoch().count());
    descriptor = open_unnamed(folder);
    if (descriptor >= 0) return;
    descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, default_mode);
    draft_exists = descriptor >= 0;
  }

  void replace_target() {
    check(fsync(descriptor) == 0 || errno == EINVAL);
    const std::string unnamed = formatted("/proc/self/fd/{}", descriptor);
    check(draft_exists || linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0);
    draft_exists = true;
    check(rename(draft.c_str(), target.c_str()) == 0);
    draft_exists = false;
  }

  bool drain() {
    const std::string pending = std::exchange(buffer, {});
    for (std::string_view rest = pending; !rest.empty();) {
      const ssize_t written = ::write(descriptor, rest.data(), rest.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) rest.remove_prefix(written);
    }
    return true;
  }
};

Output::Output(const std::string& path) : state_(std::make_unique<State>()) {
  const bool standard = path == "-" || path == "/dev/stdout";
  state_->name = standard ? "to standard output" : "`" + path + "`";
  if (standard) {
    state_->descriptor = STDOUT_FILENO;
    state_->interactive = isatty(STDOUT_FILENO) != 0;
    return;
  }
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  state_->check(!exists || access(path.c_str(), W_OK) == 0);
  if (path.empty() || (exists && !S_ISREG(old.st_mode))) {
    state_->descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    state_->open_draft(link_target(path));
    if (exists && state_->descriptor >= 0) fchmod(state_->descriptor, old.st_mode & ALLPERMS);
  }
  state_->check(state_->descriptor >= 0);
}

Output::Output(const Arguments& arguments) : Output(output_apart_from_input(arguments)) {}

// Without a commit the run has already failed, so there is no one to tell of a failed write.
Output::~Output() {
  if (state_->target.empty()) state_->drain();
}

void Output::write(std::string_view text) {
  state_->buffer += text;
  if (state_->interactive || state_->buffer.size() >= buffer_size) flush();
}

void Output::flush() {
  state_->check(state_->drain());
}

void Output::commit() {
  flush();
  if (!state_->target.empty()) state_->replace_target();
}

}  // namespace cluec
