#pragma once

#include <string>

// Solvers as a student writes them, sharing no code with Huisu. Each reads standard input and prints the
// answer; `flaw` names the one mistake to make, or is anything else for none.
void solveMayan(const std::string& flaw);
void solveCryptarithm(const std::string& flaw);
void solveSudoku(const std::string& flaw);

/// Starts two sleeping processes, of which one gets as far from its parent as it can, and writes their
/// numbers to a file.
void startChildren(const std::string& file);
