#pragma once

#include "core/search/enum_set.h"

#include <array>

namespace huisu {

/// Indexes the tally, and orders a puzzle's list. A puzzle's ids count up from 0 without a gap.
using TechniqueId = std::uint8_t;
inline constexpr TechniqueId kMaxTechniques = 15;
/// Stands in for a technique where the rules themselves end a branch.
inline constexpr TechniqueId kByTheRules = kMaxTechniques;

/// A named set of techniques: none; those that people learn; what a good contestant adds, each of which can
/// be checked by eye; and all that pay.
enum class Strategy { Plain, Textbook, Skilled, Fast };

inline constexpr std::array kStrategies{Strategy::Plain, Strategy::Textbook, Strategy::Skilled,
                                        Strategy::Fast};
/// In the order of Strategy, as the command line has them.
inline constexpr std::array kStrategyNames{"plain", "textbook", "skilled", "fast"};

/// A pruning, deduction or ordering that can be switched without changing the answer. Each is a constant in
/// the file that implements it.
struct Technique {
    enum class Role { Pruning, Deduction, Ordering };

    TechniqueId id = 0;
    const char* name = ""; ///< for the command line and documents, never translated or changed
    Role role = Role::Pruning;
    EnumSet<Strategy> strategies;

    constexpr operator TechniqueId() const { return id; }
};

class TechniqueSet {
public:
    [[nodiscard]] constexpr bool has(TechniqueId id) const { return (bits_ >> id & 1U) != 0; }
    [[nodiscard]] constexpr TechniqueSet with(TechniqueId id, bool on = true) const {
        TechniqueSet result;
        result.bits_ = on ? bits_ | 1U << id : bits_ & ~(1U << id);
        return result;
    }
    [[nodiscard]] constexpr TechniqueSet without(TechniqueId id) const { return with(id, false); }
    constexpr bool operator==(const TechniqueSet&) const = default;

private:
    std::uint32_t bits_ = 0;
};

} // namespace huisu
