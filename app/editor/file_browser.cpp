#include "app/editor/file_browser.hpp"

#include <algorithm>

#include "app/editor/preferences.hpp"
#include "core/base/text.hpp"

namespace sconce::editor {
namespace {

namespace fs = std::filesystem;

/// Pads each number with zeros, so that comparing text compares numbers.
std::string natural_key(std::string_view name) {
  constexpr std::size_t width = 12;
  std::string key;
  std::size_t digits = 0;
  for (const char c : lowercase(name) + ' ') {
    const bool is_digit = c >= '0' && c <= '9';
    if (!is_digit && digits > 0 && digits < width) key.insert(key.size() - digits, width - digits, '0');
    digits = is_digit ? digits + 1 : 0;
    key += c;
  }
  return key;
}

}  // namespace

FileBrowser::FileBrowser(const Path& folder, std::vector<std::string> endings, bool saving, std::string name)
    : name(std::move(name)), endings_(std::move(endings)), saving_(saving) {
  go_to(folder);
  if (folder_.empty()) go_to(home_folder());
}

bool FileBrowser::has_ending(const std::string& file_name) const {
  return std::ranges::any_of(
      endings_, [lower = lowercase(file_name)](const std::string& ending) { return lower.ends_with(ending); });
}

void FileBrowser::go_to(const Path& folder) {
  std::error_code error;
  const Path real = fs::canonical(folder, error);
  std::vector<std::pair<std::string, Entry>> found;
  for (auto item = error ? fs::directory_iterator() : fs::directory_iterator(real, error);
       !error && item != fs::end(item); item.increment(error)) {
    std::error_code ignored;
    const Entry entry{to_text(item->path().filename()), item->is_directory(ignored), item->file_size(ignored)};
    if (entry.name.starts_with('.') || !(entry.is_folder || has_ending(entry.name))) continue;
    found.emplace_back(natural_key(entry.name), entry);
  }
  complaint_ = error ? "That folder cannot be opened: " + lowercase(error.message()) + "." : "";
  if (error) return;
  std::ranges::sort(found, {}, [](const auto& item) {
    return std::tuple{!item.second.is_folder, std::string_view(item.first), std::string_view(item.second.name)};
  });
  folder_ = real;
  entries_.clear();
  for (auto& item : found) entries_.push_back(std::move(item.second));
}

void FileBrowser::make_folder(const std::string& folder_name) {
  std::error_code error;
  fs::create_directory(folder_ / to_path(folder_name), error);
  if (error) {
    complaint_ = "The folder cannot be made: " + lowercase(error.message()) + ".";
  } else {
    go_to(folder_ / to_path(folder_name));
  }
}

Path FileBrowser::typed_path() const {
  const std::string_view typed = trimmed(name);
  Path path = typed == "~" || typed.starts_with("~/")
                  ? home_folder() / to_path(typed.substr(std::min<std::size_t>(2, typed.size())))
                  : folder_ / to_path(typed);
  std::error_code error;
  if (saving_ && !endings_.empty() && !fs::is_directory(path, error) && !has_ending(to_text(path)))
    path += endings_.front();
  return path;
}

std::optional<Path> FileBrowser::choose() {
  Path path = typed_path();
  std::error_code error;
  if (endings_.empty() && fs::is_directory(path, error)) return path;
  if (trimmed(name).empty()) return std::nullopt;
  if (fs::is_directory(path, error)) {
    go_to(path);
    name.clear();
    return std::nullopt;
  }
  const bool exists = fs::exists(path, error);
  complaint_.clear();
  if (!saving_ && !exists) complaint_ = "There is no such file.";
  if (saving_ && !fs::is_directory(path.parent_path(), error)) complaint_ = "There is no such folder.";
  if (!complaint_.empty()) return std::nullopt;
  if (saving_ && exists && !asks_to_replace()) {
    replacing_ = path;
    return std::nullopt;
  }
  return path;
}

}  // namespace sconce::editor
