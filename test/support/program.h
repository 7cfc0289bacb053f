#pragma once

#include <string>
#include <vector>

namespace cluec {

struct Outcome {
  int exit_code = 0;  // 128 plus the signal's number if it was killed.
  std::string out;
  std::string err;
};

/// A temporary folder in which programs run, removed with the object.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::string path(const std::string& name) const;
  /// Returns the name, for use as an argument.
  std::string write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;

  Outcome cluec(const std::vector<std::string>& arguments, const std::string& input = "") const;
  /// Runs a bash script, with the built cluec on its PATH.
  Outcome shell(const std::string& script, const std::string& input = "") const;

 private:
  std::string folder_;
};

/// The absolute path of a file of the project, such as "examples/einstein.lp".
std::string project_path(const std::string& relative);
std::string read_file(const std::string& path);

}  // namespace cluec
