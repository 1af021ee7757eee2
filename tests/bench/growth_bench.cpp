// Every mode, import and export at a usual size and at ten times that. The cases come from Sconce's own tables.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <iostream>
#include <utility>

#include "core/modes/modes.hpp"
#include "core/pipeline/check.hpp"
#include "core/pipeline/export.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/bench/generated_files.hpp"
#include "tests/bench/generated_game.hpp"
#include "tests/bench/generated_models.hpp"
#include "tests/bench/measure.hpp"

namespace sconce::test {
namespace {

/// The usual job, or ten times it by the size of each thing or by their number.
enum class Job { Usual, Larger, More };
using Work = std::function<void()>;

void report_growth(benchmark::State& state, const std::vector<Job>& jobs, const std::function<Work(Job)>& prepare) {
  double usual = 0;
  std::string label;
  try {
    for (const Job job : jobs) {
      const Work work = prepare(job);
      const double megabytes = peak_megabytes(work);
      const double time = best_time(work);
      if (job == Job::Usual) usual = time;
      if (job != Job::Usual)
        label += fmt::format("; {} {:8.3f} ms ({:4.1f}x) ", job == Job::Larger ? "larger" : "more", time * 1000,
                             time / usual);
      label += fmt::format("{:5.1f} MB", megabytes);
    }
  } catch (const Error& error) {
    return state.SkipWithError(error.what());
  }
  while (state.KeepRunning()) state.SetIterationTime(usual);
  state.SetLabel(label);
}

void add_case(const std::string& name, const std::vector<Job>& jobs, const std::function<Work(Job)>& prepare) {
  timed_by_itself(benchmark::RegisterBenchmark(name.c_str(), report_growth, jobs, prepare));
}

const Workshop& game_of(Job job) {
  static std::map<Job, Workshop> games;
  const auto [game, is_new] = games.try_emplace(job);
  if (is_new) generate_game(game->second, job == Job::More ? 30 : 3, job == Job::Larger ? Size{5, 4} : Size{2, 1});
  return game->second;
}

/// Draws all of the first room, as the editor does when it is zoomed out.
void add_room_cases(const std::string& name, const View& view) {
  add_case("open/" + name, {Job::Usual, Job::Larger}, [=](Job job) {
    return [=, project = game_of(job).project] {
      ArtCache cache;
      const Shot shot(project, view, cache);
      Image image;
      shot.mode().render(shot.scene(0), shot.stage().tiles.bounds(), image);
    };
  });
  add_case("move_light/" + name, {Job::Usual, Job::Larger}, [=](Job job) {
    return [project = adjusted(game_of(job).project, view), cache = std::make_shared<ArtCache>(), image = Image(),
            tick = 0]() mutable {
      project.rooms.front().edit().lights.front().position = {++tick * 7 % 256, 100};
      const Scene scene = make_scene(room_stage(project, project.rooms.front(), *cache), tick);
      find_mode(project.mode)->render(scene, scene.stage->tiles.bounds(), image);
    };
  });
}

void add_mode_cases(const Mode& mode) {
  const std::string id(mode.info.id);
  add_room_cases(id, {.mode = id});
  add_case("check/" + id, {Job::Usual, Job::Larger, Job::More}, [&mode](Job job) {
    return [&mode, project = game_of(job).project] {
      ArtCache cache;
      benchmark::DoNotOptimize(check_project(project, mode, cache));
    };
  });
  // Each of the mode's other ways to light a room.
  for (const Setting* setting : mode.info.settings) {
    if (setting->owner != Owner::Room) continue;
    std::vector<std::string_view> values =
        setting->type == Setting::Type::Choice ? setting->choices : std::vector<std::string_view>{};
    if (setting->type == Setting::Type::Switch) values = {"false", "true"};
    for (const std::string_view value : values) {
      const std::string assignment = fmt::format("{}={}", setting->key, value);
      if (setting->parse(value) != setting->fallback)
        add_room_cases(fmt::format("{}/{}", id, assignment), {.mode = id, .assignments = {assignment}});
    }
  }
}

void add_import_case(const std::string& format) {
  add_case("import/" + format, {Job::Usual, Job::Larger}, [=](Job job) {
    const auto shop = std::make_shared<Workshop>();
    return [shop, files = generate_files(*shop, format, job == Job::Usual ? 1 : 10)] {
      Project project;
      ArtCache cache;
      for (const Path& file : files) import_file(project, file, {}, cache);
    };
  });
}

void add_export_case(const Exporter& exporter) {
  add_case(fmt::format("export/{}", exporter.id), {Job::Usual, Job::Larger, Job::More}, [&exporter](Job job) {
    return [&exporter, project = game_of(job).project] {
      ArtCache cache;
      benchmark::DoNotOptimize(make_export(project, exporter, {}, cache));
    };
  });
}

/// The longest that any export of the large games goes without a report, which is when Cancel acts.
void longest_wait_to_cancel(benchmark::State& state) {
  std::pair<double, std::string_view> longest;
  for (const Exporter* exporter : all_exporters()) {
    for (const Job job : {Job::Larger, Job::More}) {
      const Project& project = game_of(job).project;
      ArtCache cache;
      cache.on_progress = [&, last = processor_seconds()](std::optional<double>) mutable {
        const double now = processor_seconds();
        longest = std::max(longest, {now - std::exchange(last, now), exporter->id});
      };
      make_export(project, *exporter, {}, cache);
      cache.report();
    }
  }
  while (state.KeepRunning()) state.SetIterationTime(longest.first);
  state.SetLabel(std::string(longest.second));
}

void add_file_cases() {
  add_case("import/sconce.json", {Job::Usual, Job::Larger, Job::More}, [](Job job) {
    const Path file = game_of(job).folder / "game.sconce.json";
    save_project(game_of(job).project, file);
    return [file] { benchmark::DoNotOptimize(open_project(file)); };
  });
  // A hundred files for each room, into a new folder and then over themselves.
  for (const bool again : {false, true}) {
    add_case(again ? "write_folder/again" : "write_folder/new", {Job::Usual, Job::More}, [again](Job job) {
      const Workshop& game = game_of(job);
      std::vector<OutputFile> files;
      while (files.size() < 100 * game.project.rooms.size())
        files.push_back({fmt::format("{}.bin", files.size()), std::string(1000, 'x')});
      return [&game, files, again] {
        ArtCache cache;
        if (!again) std::filesystem::remove_all(game.folder / "out");
        write_folder(game.project, cache, game.folder / "out", files);
      };
    });
  }
  add_case("open/model", {Job::Usual, Job::Larger}, [](Job job) {
    const auto shop = std::make_shared<Workshop>();
    import_file(shop->project, shop->write("land.glb", generated_model(*shop, "glb", job == Job::Usual ? 5 : 50)), {},
                shop->cache);
    return [shop] {
      ArtCache cache;
      benchmark::DoNotOptimize(Shot(shop->project, {}, cache).render(0));
    };
  });
}

void add_growth_cases() {
  for (const Mode* mode : all_modes()) add_mode_cases(*mode);
  add_file_cases();
  for (const std::string& format : import_formats()) add_import_case(format);
  for (const Exporter* exporter : all_exporters()) add_export_case(*exporter);
  timed_by_itself(benchmark::RegisterBenchmark("longest_wait_to_cancel", longest_wait_to_cancel));
}

}  // namespace
}  // namespace sconce::test

// The tables are not ready while statics are being made, so these cases are added here.
int main(int argc, char** argv) try {
  sconce::test::add_growth_cases();
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
