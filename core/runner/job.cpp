#include "core/runner/job.h"

namespace huisu {

void Job::Run::post(std::function<void()> callback) const {
    job_->mailbox_.post([run = self_.lock(), callback = std::move(callback)] {
        if (!run->cancelled_)
            callback();
    });
}

Job::~Job() {
    stop();
}

void Job::stop() {
    if (current_)
        current_->stop_.request();
}

void Job::cancel() {
    setCurrent(nullptr);
}

void Job::launch(const std::function<void()>& refuse, std::function<std::function<void()>(const Run&)> work) {
    std::erase_if(threads_, [](const auto& thread) { return thread->isFinished(); });
    auto run = std::make_shared<Run>();
    run->job_ = this;
    run->self_ = run;
    setCurrent(run);
    const auto endWith = [this, run](const std::function<void()>& deliver) {
        run->post([this, deliver] {
            setCurrent(nullptr);
            deliver();
        });
    };
    try {
        threads_.push_back(
            std::make_unique<WorkerThread>([=, work = std::move(work)] { endWith(work(*run)); }));
    } catch (const std::bad_alloc&) {
        endWith(refuse);
    }
}

void Job::setCurrent(std::shared_ptr<Run> run) {
    const bool wasRunning = isRunning();
    if (current_) {
        current_->cancelled_ = true;
        current_->stop_.request();
    }
    current_ = std::move(run);
    if (isRunning() != wasRunning)
        emit runningChanged(isRunning());
}

} // namespace huisu

#include "moc_job.cpp"
