#include "core/judge/deadline.h"

#include "core/judge/words.h"

namespace huisu::judge {

Result<void> Deadline::mayGoOn() const {
    if (stop_.requested())
        return failure(JudgeWords::tr("stopped"));
    if (watch_.seconds() < seconds_)
        return {};
    return failure(JudgeWords::tr("no puzzle that grants all these wishes was found in %1 seconds, and there "
                                  "may be none; ask for less")
                       .arg(seconds_));
}

} // namespace huisu::judge
