#include "app/cli/commands.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"

#include "core/modes/modes.hpp"
#include "core/modes/room_stage.hpp"
#include "core/pipeline/assign.hpp"
#include "core/pipeline/check.hpp"
#include "core/pipeline/contact_sheet.hpp"
#include "core/pipeline/export.hpp"
#include "core/pipeline/import.hpp"
#include "core/pipeline/lookup.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/pipeline/record.hpp"
#include "core/pipeline/reference.hpp"
#include "core/pipeline/subjects.hpp"
#include "core/project/project_json.hpp"

namespace sconce::cli {
namespace {

Point parse_pair(std::string_view option, const std::string& text, char separator, int low, int high,
                 std::string_view example) {
  const std::string lower = lowercase(text);
  const auto parts = split(lower, separator);
  const auto x = parse_number<int>(parts.front());
  const auto y = parse_number<int>(parts.back());
  if (parts.size() != 2 || !x || !y || std::min(*x, *y) < low || std::max(*x, *y) > high) {
    throw UsageError(fmt::format("{} needs two whole numbers from {} to {}, such as {}, not {}", option, low, high,
                                 example, quote(text)));
  }
  return {*x, *y};
}

Point parse_place(std::string_view option, const std::string& text) {
  return parse_pair(option, text, ',', -limits::coordinate, limits::coordinate, "128,144");
}

View view_of(const Arguments& arguments) {
  View view = arguments.view;
  if (!arguments.camera.empty()) view.camera = parse_place("--camera", arguments.camera);
  return view;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error("standard output", "", "cannot be written");
  }
}

std::string problem_line(const std::string& file, const Problem& problem) {
  return fmt::format("{}: {}: {}: {}\n", file, place_of(problem), name_of(problem.severity), problem.message);
}

/// Says what of the linked art is left out of the picture.
void warn_of_links(const std::string& file, const Stage& stage) {
  for (const Problem& problem : stage.problems) fmt::print(stderr, "{}", problem_line(file, problem));
}

Holder holder_of(const Arguments& arguments) {
  const Id& room = arguments.view.room;
  if (!arguments.view.sheet.empty()) return {Owner::Sheet, arguments.view.sheet};
  if (!arguments.view.asset.empty()) return {Owner::Asset, arguments.view.asset};
  if (!arguments.layer.empty()) return {Owner::Layer, room, arguments.layer};
  if (!arguments.light.empty()) return {Owner::Light, room, arguments.light};
  if (!arguments.actor.empty()) return {Owner::Actor, room, arguments.actor};
  if (!arguments.screen.empty())
    return {Owner::Screen, room, {}, parse_pair("--screen", arguments.screen, ',', 0, limits::coordinate, "1,0")};
  return {room.empty() ? Owner::Project : Owner::Room, room};
}

}  // namespace

int import_command(const Arguments& arguments) {
  const Path path = to_path(arguments.output);
  if (!is_project_file(path))
    throw UsageError(fmt::format("{}: a project's name ends in {}", arguments.output, project_suffix));
  ImportOptions options{.as_room = arguments.import_as == "room",
                        .as_tileset = arguments.import_as == "tileset",
                        .add_lights = arguments.add_lights};
  if (find_subject_kind(arguments.import_as) != nullptr) options.as_asset = arguments.import_as;
  if (!arguments.frame.empty()) {
    const Point size = parse_pair("--frame", arguments.frame, 'x', 1, limits::picture_side, "16x16");
    options.grid.size = {size.x, size.y};
  }
  std::error_code error;
  Project project = std::filesystem::exists(path, error) ? open_project(path) : Project{};
  ArtCache cache;
  std::string report;
  for (const std::string& file : arguments.files) {
    const Imported imported = import_file(project, to_path(file), options, cache);
    if (const Asset* asset = find_id(project.assets, imported.asset)) {
      report += fmt::format("{}: {} {}\n", file, asset->kind, asset->id);
      warn_of_links(file, *asset_stage(project, *asset, cache));
      continue;
    }
    report +=
        fmt::format("{}: {} {}\n", file, imported.room.empty() ? "sheet" : "room", imported.room + imported.sheet);
    if (!imported.room.empty()) warn_of_links(file, *room_stage(project, project.rooms.back(), cache));
  }
  save_project(project, path);
  print(report);
  return 0;
}

int render_command(const Arguments& arguments) {
  const Path output = to_path(arguments.output);
  if (extension_of(output) != ".gif" && extension_of(output) != ".png")
    throw UsageError(arguments.output + ": the output's name ends in .png or .gif");
  View view = view_of(arguments);
  Recording recording{.scale = arguments.scale, .numbered = !arguments.ticks.empty()};
  if (!arguments.ticks.empty()) {
    const Point ticks = parse_pair("--ticks", arguments.ticks, '-', 0, View::most_ticks, "0-59");
    if (ticks.y < ticks.x || ticks.y - ticks.x >= Recording::most_ticks)
      throw UsageError(fmt::format("--ticks runs forward, for at most {} ticks", Recording::most_ticks));
    view.tick = ticks.x;
    recording.ticks = ticks.y - ticks.x + 1;
  }
  ArtCache cache;
  const Project project = open_input(to_path(arguments.input), cache);
  record(project, view, recording, output, cache);
  if (view.mode == every_mode) view.mode.clear();
  warn_of_links(arguments.input, Shot(project, view, cache).stage());
  return 0;
}

int explain_command(const Arguments& arguments) {
  const View view = view_of(arguments);
  const Point pixel = parse_place("--at", arguments.at);
  ArtCache cache;
  print(Shot(open_input(to_path(arguments.input), cache), view, cache).explain(view.tick, pixel));
  return 0;
}

int check_command(const Arguments& arguments) {
  ArtCache cache;
  const Project project = adjusted(open_input(to_path(arguments.input), cache), view_of(arguments));
  const std::vector<Problem> problems = check_project(project, *find_mode(project.mode), cache);
  const auto count = [&](Problem::Severity severity) {
    return std::ranges::count(problems, severity, &Problem::severity);
  };
  if (arguments.json) {
    print(problems_to_json(problems));
  } else {
    for (const Problem& problem : problems) fmt::print(stderr, "{}", problem_line(arguments.input, problem));
    print(fmt::format("{}, {}, {}\n", counted(count(Problem::Severity::Error), "error"),
                      counted(count(Problem::Severity::Warning), "warning"),
                      counted(count(Problem::Severity::Note), "note")));
  }
  return count(Problem::Severity::Error) > 0 ? 1 : 0;
}

int export_command(const Arguments& arguments) {
  const Path input = to_path(arguments.input);
  if (arguments.remember && !is_project_file(input))
    throw UsageError(arguments.input + ": only a project can remember exports; import this file into one first");
  ArtCache cache;
  Project project = open_input(input, cache);
  if (arguments.format.empty()) {
    if (project.exports.empty())
      throw UsageError(arguments.input + " remembers no exports; give --to and -o, with --remember to keep them");
    for (const Export& request : project.exports) run_export(project, request, cache);
    return 0;
  }
  const Export request{arguments.format, to_path(arguments.output), view_of(arguments)};
  run_export(project, request, cache);
  const auto before = project.exports;
  if (arguments.remember) remember_export(project, request);
  if (project.exports != before) save_project(project, input);
  return 0;
}

int set_command(const Arguments& arguments) {
  const Path path = to_path(arguments.input);
  if (!is_project_file(path))
    throw UsageError(arguments.input + ": settings are kept in a project; import this file into one first");
  const Holder holder = holder_of(arguments);
  Project project = open_project(path);
  for (const std::string& assignment : arguments.view.assignments) assign(project, holder, assignment);
  save_project(project, path);
  if (holder.owner != Owner::Project) return 0;
  for (const std::string& assignment : arguments.view.assignments) {
    const std::string key = lowercase(split(assignment, '=').front());
    const auto overriding =
        std::ranges::count_if(project.rooms, [&](const auto& room) { return room->settings.contains(key); });
    if (overriding > 0)
      fmt::print(stderr, "{}: note: {} is overridden in {}; give --room to change it there\n", arguments.input, key,
                 counted(overriding, "room"));
  }
  return 0;
}

int settings_command(const Arguments& /*arguments*/) {
  print(settings_reference());
  return 0;
}

int schema_command(const Arguments& /*arguments*/) {
  print(project_schema(vocabulary()));
  return 0;
}

}  // namespace sconce::cli
