// Writes the man page and the shell completions from the program's own table of commands.

#include "grammar/text/formatted.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/cli/help.h"
#include "runtime/cli/output.h"

namespace cluec {
namespace {

using Commands = std::vector<Command>;

template <class Escape>
std::string escaped(std::string_view text, Escape escape) {
  std::string result;
  for (const char c : text) result += escape(c);
  return result;
}

std::string roff(std::string_view text) {
  return "\\&" + escaped(text, [](char c) -> std::string {
           if (c == '\'') return "\\(aq";
           return c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
         });
}

std::string man_page(const Commands& commands) {
  std::string page = R"(.TH CLUEC 1
.SH NAME
cluec \- solve, check, explain and generate logic puzzles
.SH SYNOPSIS
.B cluec
.I COMMAND
.RI [ OPTIONS ]\ [ FILE ...]
.br
.B cluec
.IR FILE ...
.SH DESCRIPTION
cluec reads puzzles written in a small language, in files that end in .lp.
Without a command, it solves them.
Results go to standard output, and messages to standard error.
The file name \- is standard input.
.SH COMMANDS
)";
  for (const Command& command : commands) {
    page += formatted(".SS cluec {} {}\n{}.\n", command.name, command.operands, roff(command.summary));
    for (const Option& option : command.options) {
      page += formatted(".TP\n.B {}\n{}\n", roff(option_synopsis(option)), roff(option_description(option)));
    }
    page += ".PP\n.nf\n";
    for (const std::string& example : command.examples) page += roff("$ " + example) + "\n";
    page += ".fi\n";
  }
  return page + R"(.SH EXIT STATUS
.IP 0
Done.
.IP 1
The puzzle has no solution or too many, or the request cannot be met.
.IP 2
Bad input or usage, or an input past a stated limit.
.IP 3
Out of time; nothing is claimed.
.SH ENVIRONMENT
.IP NO_COLOR
Turns colour off.
.SH SEE ALSO
The manual is in share/doc/cluec/docs, and examples and themes are in share/cluec.
)";
}

std::string bash_completion(const Commands& commands) {
  std::vector<std::string> names;
  std::string choices;
  std::string options;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::string flags = "--help";
    for (const Option& option : command.options) {
      flags += " " + option.name;
      if (option.completions().empty()) continue;
      choices += formatted("    {}:{}:*) words='{}' ;;\n", command.name, option.name,
                           joined(option.completions(), " "));
    }
    options += formatted("    {}:*:-*) words='{}' ;;\n", command.name, flags);
  }
  return formatted(R"sh(_cluec() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} words=''
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}}:$typed in
{}{}  esac
  ((COMP_CWORD > 1)) || words='{} --help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -o default -F _cluec cluec
)sh",
                   choices, options, joined(names, " "));
}

std::string zsh_text(std::string_view text) {
  return escaped(text, [](char c) -> std::string {
    if (c == '\'') return "'\\''";
    return std::string(c == '[' || c == ']' || c == ':' ? "\\" : "") + c;
  });
}

std::string zsh_option(const Option& option) {
  std::string value;
  if (!option.value.empty())
    value = formatted(":{}:{}", zsh_text(option.value), option.value == "FILE" ? "_files" : " ");
  if (!option.completions().empty())
    value = formatted(":{}:({})", option.value, joined(option.completions(), " "));
  return formatted("'{}{}[{}]{}'", option.repeats ? "*" : "", option.name, zsh_text(option.help), value);
}

std::string zsh_completion(const Commands& commands) {
  std::string summaries;
  std::string cases;
  for (const Command& command : commands) {
    summaries += formatted("    '{}:{}'\n", command.name, zsh_text(command.summary));
    cases += formatted("  {}) _arguments", command.name);
    for (const Option& option : command.options) cases += " \\\n    " + zsh_option(option);
    cases += " '*:file:_files' ;;\n";
  }
  return formatted(R"sh(#compdef cluec
if ((CURRENT == 2)); then
  local -a subcommands=(
{}  )
  _describe command subcommands
  _files -g '*.lp'
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}  *) _files ;;
esac
)sh",
                   summaries, cases);
}

void save(const std::string& path, const std::string& text) {
  Output output(path);
  output.write(text);
  output.commit();
}

}  // namespace
}  // namespace cluec

int main() {
  using namespace cluec;
  try {
    const Commands commands = all_commands();
    save("cluec.1", man_page(commands));
    save("cluec.bash", bash_completion(commands));
    save("_cluec", zsh_completion(commands));
  } catch (...) {
    return static_cast<int>(print_failure());
  }
}
