#include "app/editor/preferences.hpp"

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "core/base/text.hpp"

namespace sconce::editor {
namespace {

Path environment_path(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? Path{} : Path(value);
}

}  // namespace

void Preferences::note_recent(const Path& project) {
  constexpr std::size_t most_recent = 10;
  std::erase(recent, project);
  recent.insert(recent.begin(), project);
  recent.resize(std::min(recent.size(), most_recent));
}

Preferences Preferences::load(const Path& file) {
  try {
    const ParsedJson json = parse_json(read_file(file));
    Preferences result;
    for (const std::string& path : json.value("recent", std::vector<std::string>{}))
      result.recent.push_back(to_path(path));
    result.folder = to_path(json.value("folder", ""));
    for (const auto& [format, path] : json.value("emulators", std::map<std::string, std::string>{}))
      result.emulators[format] = to_path(path);
    result.left_width = json.value("left_width", result.left_width);
    result.right_width = json.value("right_width", result.right_width);
    result.show_left = json.value("show_left", true);
    result.show_right = json.value("show_right", true);
    result.window_width = json.value("window_width", 0.0F);
    result.window_height = json.value("window_height", 0.0F);
    result.maximised = json.value("maximised", false);
    result.guide_seen = json.value("guide_seen", false);
    result.shortcuts = json.value("shortcuts", result.shortcuts);
    return result;
  } catch (const std::exception&) {
    return {};
  }
}

void Preferences::save(const Path& file) const {
  if (file.empty()) return;
  Json json{{"recent", Json::array()},      {"folder", to_text(folder)},      {"left_width", left_width},
            {"right_width", right_width},   {"show_left", show_left},         {"show_right", show_right},
            {"window_width", window_width}, {"window_height", window_height}, {"maximised", maximised},
            {"guide_seen", guide_seen},     {"shortcuts", shortcuts}};
  for (const Path& path : recent) json["recent"].push_back(to_text(path));
  for (const auto& [format, path] : emulators) json["emulators"][format] = to_text(path);
  std::error_code error;
  std::filesystem::create_directories(file.parent_path(), error);
  try {
    write_file(file, print_json(json), Sync::No);
  } catch (const Error&) {
    return;
  }
}

Path home_folder() {
  const Path home = environment_path("HOME");
  return home.empty() ? Path("/") : home;
}

Path preferences_file() {
  const Path configuration = environment_path("XDG_CONFIG_HOME");
  return (configuration.empty() ? home_folder() / ".config" : configuration) / "sconce" / "preferences.json";
}

Path recovery_folder() {
  const Path state = environment_path("XDG_STATE_HOME");
  return (state.empty() ? home_folder() / ".local" / "state" : state) / "sconce" / "recovery";
}

Path find_program(std::span<const std::string_view> names) {
  const std::string folders = to_text(environment_path("PATH")) + ":/usr/games";
  for (const std::string_view name : names) {
    for (const std::string_view folder : split(folders, ':')) {
      std::error_code error;
      if (Path path = to_path(folder) / to_path(name); std::filesystem::is_regular_file(path, error)) return path;
    }
  }
  return {};
}

}  // namespace sconce::editor
