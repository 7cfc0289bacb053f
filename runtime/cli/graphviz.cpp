#include "runtime/cli/graphviz.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "runtime/support/context.h"

// POSIX leaves it to the program to declare this, though glibc does so too.
extern "C" char** environ;  // NOLINT(readability-redundant-declaration)

namespace cluec {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

/// Nameless, so it is gone however the program ends. Unlike a pipe, it cannot fill up and block.
using ScratchFile = std::unique_ptr<std::FILE, CloseFile>;

ScratchFile scratch_file(const std::string& content) {
  ScratchFile file(std::tmpfile());
  if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw CannotBeMet(std::string("cannot write a temporary file for Graphviz: ") + std::strerror(errno));
  }
  return file;
}

std::string content_of(std::FILE* file) {
  std::rewind(file);
  std::string content;
  std::array<char, 1 << 14> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file))
    content.append(block.data(), size);
  return content;
}

pid_t start_dot(std::FILE* input, std::FILE* output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
  std::string program = "dot";
  std::string format = "-Tsvg";
  const std::array<char*, 3> arguments{program.data(), format.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error == ENOENT) {
    throw CannotBeMet(
        "SVG needs Graphviz's program `dot`, which was not found; install Graphviz, or use --format dot");
  }
  if (error != 0)
    throw CannotBeMet(std::string("cannot run Graphviz's program `dot`: ") + std::strerror(error));
  return child;
}

}  // namespace

std::string draw_svg(const std::string& graph) {
  const ScratchFile input = scratch_file(graph);
  const ScratchFile output = scratch_file("");
  int status = 0;
  if (waitpid(start_dot(input.get(), output.get()), &status, 0) < 0 || status != 0) {
    throw CannotBeMet(
        "Graphviz's program `dot` could not draw the tree; --format dot shows what it was given");
  }
  return content_of(output.get());
}

}  // namespace cluec
