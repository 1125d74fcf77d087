#pragma once

#include "core/trace/instrumented.h"
#include "core/trace/layout.h"

namespace huisu::trace {

/// How to follow one program: which functions are its search, and where and when it has its position.
struct Method {
    std::vector<Symbol> functions;
    int encoding = 0;
    std::vector<Layout> layouts; ///< one for each table of the encoding
    bool isNamed = false;        ///< a call has the position that the source's line names, and no other
    int habit = 0;

    [[nodiscard]] Orders ordersFor(const judge::Follower& follower) const;
};

/// Turns a program's events into the record of its search.
class Transcription {
public:
    /// Without `program`, nodes get no lines.
    Transcription(const Method& method, const judge::Follower& follower,
                  const Instrumented* program = nullptr);

    /// False once the record is full.
    bool see(const recorder::Event& event, const Memory& memory);
    judge::Record finish(bool hasEnded);

private:
    struct NamingCall {
        recorder::Event call;
        std::optional<judge::Values> named;
    };

    void seeNamed(const recorder::Event& event);
    void tell(const recorder::Event& event);

    const Method& method_;
    const Instrumented* program_;
    judge::Encoding encoding_;
    std::unique_ptr<judge::Record> record_;
    std::unique_ptr<judge::Scribe> scribe_;
    judge::Moment moment_;
    std::vector<std::uint8_t> bytes_;
    std::vector<NamingCall> calls_; ///< those on the stack
    QHash<quint64, std::pair<judge::Record::Exit, int>> exits_;
};

judge::Record transcribe(const Recording& recording, const Method& method, const judge::Follower& follower,
                         const Instrumented* program = nullptr);

} // namespace huisu::trace
