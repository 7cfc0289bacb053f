#include "test/support/program.h"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace cluec {
namespace {

std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

void write_file(const std::filesystem::path& path, const std::string& bytes) {
  std::filesystem::create_directories(path.parent_path());
  if (!(std::ofstream(path, std::ios::binary) << bytes))
    throw std::runtime_error("cannot write " + path.string());
}

}  // namespace

Sandbox::Sandbox() : folder_(std::filesystem::temp_directory_path() / "cluec-test-XXXXXX") {
  if (!mkdtemp(folder_.data())) throw std::runtime_error("cannot make " + folder_);
  std::filesystem::create_directory(path(""));
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

// Programs run one level down, where they don't see their own captured output.
std::string Sandbox::path(const std::string& name) const {
  return folder_ + "/files/" + name;
}

std::string Sandbox::write(const std::string& name, const std::string& bytes) const {
  write_file(path(name), bytes);
  return name;
}

std::string Sandbox::read(const std::string& name) const {
  return read_file(path(name));
}

Outcome Sandbox::cluec(const std::vector<std::string>& arguments, const std::string& input) const {
  std::string script = "exec cluec";
  for (const std::string& argument : arguments) script += " " + shell_word(argument);
  return shell(script, input);
}

Outcome Sandbox::shell(const std::string& script, const std::string& input) const {
  write_file(folder_ + "/script", script);
  write_file(folder_ + "/in", input);
  const std::string command = "cd " + shell_word(path("")) +
                              " && PATH=" + shell_word(std::filesystem::path(CLUEC_PROGRAM).parent_path()) +
                              ":\"$PATH\" exec bash ../script <../in >../out 2>../err";
  const int status = std::system(command.c_str());
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), read_file(folder_ + "/out"),
          read_file(folder_ + "/err")};
}

std::string project_path(const std::string& relative) {
  return CLUEC_SOURCE_DIR "/" + relative;
}

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace cluec
