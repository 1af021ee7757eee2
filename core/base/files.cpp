// Every POSIX call in Sconce is in this file.
#include "core/base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>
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
  explicit SiblingFile(const Path& target) {
    for (int attempt = 0; descriptor_ < 0; ++attempt) {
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

  bool write(std::string_view bytes) const {
    if (descriptor_ < 0) return false;
    while (!bytes.empty()) {
      const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
  }

  bool replace(const Path& target, Sync sync) {
    // Some file systems have no permissions, which is no reason to refuse the save.
    if (struct stat old{}; ::stat(target.c_str(), &old) == 0) ::fchmod(descriptor_, old.st_mode & 0777);
    if (sync == Sync::Yes && ::fsync(descriptor_) != 0) return false;
    if (::close(std::exchange(descriptor_, -1)) != 0 || ::rename(path_.c_str(), target.c_str()) != 0) return false;
    path_.clear();
    if (sync == Sync::No) return true;
    if (const int folder = ::open(target.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
      ::fsync(folder);
      ::close(folder);
    }
    return true;
  }

 private:
  Path path_;
  int descriptor_ = -1;
};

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
  std::ranges::replace(text, '\\', '/');
  return (folder / to_path(text)).lexically_normal();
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
  const auto failure = [&](const std::string& cause) {
    return Error(to_text(path), "",
                 "cannot be written: " + cause + "; nothing was changed, so mend that or choose another place");
  };
  std::error_code error;
  const Path target = fs::weakly_canonical(located(path), error);
  if (error) throw failure(lowercase(error.message()));
  if (fs::exists(target, error)) {
    if (!fs::is_regular_file(target, error)) throw failure("it is a folder or a device");
    // A rename would go through even where the file is read-only.
    if (::access(target.c_str(), W_OK) != 0) throw failure(last_system_error());
  }
  SiblingFile sibling(target);
  if (!sibling.write(bytes) || !sibling.replace(target, sync)) throw failure(last_system_error());
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace sconce
