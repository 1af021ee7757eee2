#include "app/editor/tasks.hpp"

namespace sconce::editor {
namespace {

struct Cancelled {};

}  // namespace

Tasks::~Tasks() {
  for (Task& task : tasks_) task.cancelled = !task.activity.empty();
}

void Tasks::start(std::string activity, std::string failure, std::function<Task::Ending(ArtCache&)> work) {
  Task& task = tasks_.emplace_back(std::move(activity), std::move(failure));
  task.cache.on_progress = [&task](std::optional<double> share) {
    if (task.cancelled) throw Cancelled{};
    if (share) task.share = *share;
  };
  task.ending = std::async(std::launch::async, std::move(work), std::ref(task.cache));
  if (!in_background) end(std::prev(tasks_.end()));
}

void Tasks::end(std::list<Task>::iterator task) {
  // Out of the list first, since its ending may start another.
  std::list<Task> done;
  done.splice(done.end(), tasks_, task);
  try {
    if (const Task::Ending ending = task->ending.get(); ending && !task->cancelled) ending();
  } catch (const Cancelled&) {
    return;
  } catch (const std::exception& error) {
    if (!task->cancelled) failed_(task->failure, error.what());
  }
  do_waiting_work();
}

std::list<Task>::iterator Tasks::quiet_one() { return std::ranges::find(tasks_, "", &Task::activity); }

void Tasks::do_waiting_work() {
  while (!waiting_.empty() && quiet_one() == tasks_.end()) {
    const std::function<void()> work = std::move(waiting_.front());
    waiting_.pop_front();
    work();
  }
}

void Tasks::when_quiet(std::function<void()> work) {
  waiting_.push_back(std::move(work));
  do_waiting_work();
}

void Tasks::update() {
  // Files dropped together are imported in order.
  bool one_is_ahead = false;
  for (auto task = tasks_.begin(); task != tasks_.end(); ++task) {
    const bool in_line = !task->activity.empty() && !task->cancelled;
    if (task->ending.wait_for(std::chrono::seconds(0)) == std::future_status::ready && (!in_line || !one_is_ahead)) {
      end(task);
      return;
    }
    one_is_ahead = one_is_ahead || in_line;
  }
}

void Tasks::finish_quiet_ones() {
  while (quiet_one() != tasks_.end()) end(quiet_one());
}

Task* Tasks::slow_one() {
  const auto long_ago = std::chrono::steady_clock::now() - std::chrono::milliseconds(250);
  const auto found = std::ranges::find_if(
      tasks_, [&](const Task& task) { return !task.activity.empty() && !task.cancelled && task.began < long_ago; });
  return found == tasks_.end() ? nullptr : &*found;
}

}  // namespace sconce::editor
