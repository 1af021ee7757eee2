// Every POSIX call in Sconce is in this file.
#include "core/base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <list>
#include <thread>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace sconce {
namespace {

namespace fs = std::filesystem;

std::string last_system_error() { return lowercase(std::generic_category().message(errno)); }

/// A new file beside the target, removed again unless it replaces the target.
class SiblingFile {
 public:
  /// Its name has the first free number from `first_number` on.
  explicit SiblingFile(const Path& target, std::size_t first_number = 0) : target_(target) {
    for (std::size_t attempt = first_number; descriptor_ < 0; ++attempt) {
      path_ = target.parent_path() / fmt::format(".sconce-{}-{}.tmp", ::getpid(), attempt);
      descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      if (errno != EEXIST) break;
    }
    if (descriptor_ < 0) path_.clear();
  }
  SiblingFile(const SiblingFile&) = delete;
  SiblingFile& operator=(const SiblingFile&) = delete;
  ~SiblingFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (!path_.empty()) ::unlink(path_.c_str());
  }

  bool write(std::string_view bytes, Sync sync) {
    if (descriptor_ < 0) return false;
    while (!bytes.empty()) {
      const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return (sync == Sync::No || ::fsync(descriptor_) == 0) && ::close(std::exchange(descriptor_, -1)) == 0;
  }

  bool replace(Sync sync) {
    // Some file systems have no permissions, which is no reason to refuse the save.
    if (struct stat old{}; ::stat(target_.c_str(), &old) == 0) ::chmod(path_.c_str(), old.st_mode & 0777);
    if (::rename(path_.c_str(), target_.c_str()) != 0) return false;
    path_.clear();
    if (sync == Sync::No) return true;
    if (const int folder = ::open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
      ::fsync(folder);
      ::close(folder);
    }
    return true;
  }

  const Path& target() const { return target_; }

 private:
  Path target_;
  Path path_;
  int descriptor_ = -1;
};

Error write_failure(const Path& path, const std::string& cause) {
  return {to_text(path), "",
          "cannot be written: " + cause + "; nothing was changed, so mend that or choose another place"};
}

/// The file that writing to `path` replaces.
Path writable_target(const Path& path) {
  std::error_code error;
  Path target = fs::weakly_canonical(located(path), error);
  if (error) throw write_failure(path, lowercase(error.message()));
  if (fs::exists(target, error)) {
    if (!fs::is_regular_file(target, error)) throw write_failure(path, "it is a folder or a device");
    // A rename would go through even where the file is read-only.
    if (::access(target.c_str(), W_OK) != 0) throw write_failure(path, last_system_error());
  }
  return target;
}

/// A process that is killed while it writes leaves its sibling file behind.
void remove_abandoned_siblings(const Path& folder) {
  std::error_code error;
  for (auto entry = fs::directory_iterator(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
    const std::string name = to_text(entry->path().filename());
    const std::vector<std::string_view> parts = split(name, '-');
    if (parts.size() != 3 || parts[0] != ".sconce" || !name.ends_with(".tmp")) continue;
    const pid_t writer = parse_number<pid_t>(parts[1]).value_or(0);
    if (writer > 0 && ::kill(writer, 0) != 0 && errno == ESRCH) ::unlink(entry->path().c_str());
  }
}

bool holds(const Path& path, std::string_view bytes) {
  std::error_code error;
  return fs::file_size(path, error) == bytes.size() && bytes.size() <= limits::file_bytes && read_file(path) == bytes;
}

}  // namespace

std::string to_text(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

Path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string extension_of(const Path& path) { return lowercase(to_text(path.extension())); }

Path located(const Path& path) {
  std::error_code error;
  const Path absolute = fs::absolute(path, error);
  const Path folder = fs::weakly_canonical(absolute.parent_path(), error);
  return error ? absolute.lexically_normal() : folder / absolute.filename();
}

Path resolve_link(const Path& folder, std::string_view link) {
  std::string text(link);
  // Windows parts folders with a backslash, but elsewhere one can be in a file's own name.
  std::error_code error;
  if (text.find('\\') != std::string::npos && !fs::exists(folder / to_path(text), error))
    std::ranges::replace(text, '\\', '/');
  return (folder / to_path(text)).lexically_normal();
}

std::optional<FileIdentity> identity_of(const Path& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino};
}

Path program_folder() {
  std::error_code error;
  return fs::read_symlink("/proc/self/exe", error).parent_path();
}

std::string read_file(const Path& path) {
  const auto failure = [&](const std::string& cause) { return Error(to_text(path), "", cause); };
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) throw failure("there is no such file");
  if (!error && !fs::is_regular_file(status)) throw failure("this is a folder or a device, not a file");
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw failure("cannot be read: " + lowercase(error.message()));
  if (size > limits::file_bytes)
    throw failure(fmt::format("the file is over the limit of {} MB", limits::file_bytes >> 20));
  std::string bytes(size, '\0');
  std::ifstream stream(path, std::ios::binary);
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(size)))
    throw failure("cannot be read: " + last_system_error());
  return bytes;
}

void write_file(const Path& path, std::string_view bytes, Sync sync) {
  const Path target = writable_target(path);
  remove_abandoned_siblings(target.parent_path());
  SiblingFile sibling(target);
  if (!sibling.write(bytes, sync) || !sibling.replace(sync)) throw write_failure(path, last_system_error());
}

void write_files(const Path& folder, std::span<const OutputFile> files) {
  std::list<SiblingFile> staged;
  for (const OutputFile& file : files) {
    const Path path = folder / to_path(file.name);
    if (holds(path, file.bytes)) continue;
    const Path target = writable_target(path);
    SiblingFile& sibling = staged.emplace_back(target, staged.size());
    if (!sibling.write(file.bytes, Sync::No)) throw write_failure(path, last_system_error());
  }
  for (SiblingFile& sibling : staged) {
    if (!sibling.replace(Sync::No)) throw write_failure(sibling.target(), last_system_error());
  }
}

void launch(const Path& program, const Path& argument) {
  std::array words{program.string(), argument.string()};
  const std::array<char*, 3> arguments{words[0].data(), words[1].data(), nullptr};
  pid_t child = 0;
  errno = ::posix_spawn(&child, arguments[0], nullptr, nullptr, arguments.data(), environ);
  if (errno != 0) throw Error(to_text(program), "", "cannot be started: " + last_system_error());
  std::thread([child] { ::waitpid(child, nullptr, 0); }).detach();
}

FileLock::FileLock(const Path& path)
    : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      held_(::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() { ::close(descriptor_); }

FolderWatch::FolderWatch(std::function<void()> changed)
    : events_(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)), stop_(::eventfd(0, EFD_CLOEXEC)) {
  thread_ = std::thread([this, changed = std::move(changed)] {
    std::array waits{pollfd{events_, POLLIN}, pollfd{stop_, POLLIN}};
    while (::poll(waits.data(), waits.size(), -1) < 0 || waits[1].revents == 0) {
      // A save is often several events.
      std::this_thread::sleep_for(std::chrono::milliseconds(40));
      for (std::array<char, 4096> ignored{}; ::read(events_, ignored.data(), ignored.size()) > 0;) {
      }
      changed();
    }
  });
}

FolderWatch::~FolderWatch() {
  ::eventfd_write(stop_, 1);
  thread_.join();
  ::close(events_);
  ::close(stop_);
}

void FolderWatch::add(const Path& folder) const {
  ::inotify_add_watch(events_, folder.c_str(), IN_CLOSE_WRITE | IN_MOVE | IN_DELETE);
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace sconce
