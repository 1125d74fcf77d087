#pragma once

#include "app/common/arguments.h"
#include "core/trace/inspector.h"

// What the commands that run a user's program share.
namespace huisu {

inline constexpr int kProgramFailed = 1;

/// Gives the exit status. The first positional argument is its own, and the rest are the program.
using ProgramTest = Result<int> (*)(const Arguments&, trace::Inspector&, const Stop&);

/// Parses a command's arguments, prepares the program, and gives the exit status of `test`. `example` is a
/// right use of the command.
int runOnProgram(Arguments& arguments, const QStringList& commandLine, const QString& example,
                 ProgramTest test);

void printVerdict(const judge::Judgement& judgement);
void printRemarks(const std::vector<judge::Remark>& remarks);

} // namespace huisu
