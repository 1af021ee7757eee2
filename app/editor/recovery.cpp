#include "app/editor/recovery.hpp"

#include <fmt/format.h>

#include <random>
#include <utility>

#include "core/base/error.hpp"
#include "core/pipeline/project_file.hpp"

namespace sconce::editor {
namespace {

namespace fs = std::filesystem;

Path beside(Path data, const char* ending) { return data.replace_extension(ending); }

void remove_files(const Path& data, std::initializer_list<const char*> endings) {
  std::error_code error;
  for (const char* ending : endings) fs::remove(beside(data, ending), error);
}

}  // namespace

void Orphan::discard() const { remove_files(data, {".json", ".path", ".lock"}); }

void Recovery::use_folder(const Path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  std::random_device random;
  data_ = folder / fmt::format("{:08x}{:08x}.json", random(), random());
  lock_.emplace(beside(data_, ".lock"));
}

std::vector<Orphan> Recovery::orphans() const {
  std::vector<Orphan> found;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(data_.parent_path(), error)) {
    if (entry.path().extension() != ".lock") continue;
    Orphan orphan{.data = beside(entry.path(), ".json"), .lock = std::make_shared<FileLock>(entry.path())};
    if (!orphan.lock->held()) continue;
    orphan.written = fs::last_write_time(orphan.data, error);
    if (error) {
      orphan.discard();
      continue;
    }
    if (fs::exists(beside(orphan.data, ".path"), error))
      orphan.original = to_path(read_file(beside(orphan.data, ".path")));
    found.push_back(std::move(orphan));
  }
  std::ranges::sort(found, std::greater(), &Orphan::written);
  return found;
}

void Recovery::start(std::function<void()> work) {
  writing_ = std::async(std::launch::async, [earlier = writing_, work = std::move(work)] {
    if (earlier.valid()) earlier.wait();
    work();
  });
}

void Recovery::write(const Document& document) {
  due_.reset();
  has_copy_ = true;
  written_ = document.project();
  start([project = *written_, data = data_, original = to_text(document.path())] {
    const Path note = beside(data, ".path");
    if (std::error_code error; !fs::exists(note, error) || read_file(note) != original) {
      // A crash must never find one project's copy under another's name.
      remove_files(data, {".json"});
      write_file(note, original, Sync::Yes);
    }
    save_project(project, data);
  });
}

void Recovery::update(const Document& document, Clock::time_point now) {
  if (data_.empty()) return;
  if (writing_.valid()) {
    if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    // If it failed, it is tried again: the disk may have room by then.
    std::optional<Project> tried = std::exchange(written_, std::nullopt);
    std::exchange(writing_, {}).get();
    written_ = std::move(tried);
  }
  if (!document.dirty()) {
    due_.reset();
    written_.reset();
    if (std::exchange(has_copy_, false)) start([data = data_] { remove_files(data, {".json", ".path"}); });
  } else if (written_ == document.project()) {
    due_.reset();
  } else if (!due_) {
    due_ = now + delay;
  } else if (now >= *due_) {
    write(document);
  }
}

std::optional<double> Recovery::seconds_until_due() const {
  constexpr double while_writing = 0.1;
  if (writing_.valid()) return while_writing;
  return due_ ? std::optional(std::chrono::duration<double>(*due_ - Clock::now()).count()) : std::nullopt;
}

void Recovery::flush(const Document& document) {
  if (data_.empty()) return;
  write(document);
  writing_.get();
}

std::shared_future<void> Recovery::catch_up(const Document& document) {
  if (has_copy_ && written_ != document.project()) write(document);
  return writing_;
}

void Recovery::close() {
  if (writing_.valid()) writing_.wait();
  if (!data_.empty()) remove_files(std::exchange(data_, {}), {".json", ".path", ".lock"});
}

}  // namespace sconce::editor
