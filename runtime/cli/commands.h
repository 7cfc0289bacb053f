#pragma once

#include <vector>

#include "runtime/cli/command.h"

namespace cluec {

Command read_command();
Command solve_command();
Command check_command();
Command explain_command();
Command count_command();
Command verify_command();
Command generate_command();
Command score_command();
Command render_command();
Command strategy_command();
Command fmt_command();
Command dimacs_command();
Command decode_command();

/// In the order of the help, each with the options that all commands share.
std::vector<Command> all_commands();

/// Options that several commands take.
Option json_option();
Option assume_option();
Option language_option();

}  // namespace cluec
