#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/contact_sheet.hpp"
#include "core/pipeline/export.hpp"
#include "core/pipeline/subjects.hpp"
#include "core/pipeline/usage_error.hpp"

namespace sconce::cli {
namespace {

using Command = int (*)(const Arguments&);

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "sconce " SCONCE_VERSION);
    app_.require_subcommand(1);
    add_import();
    add_render();
    add_explain();
    add_check();
    add_export();
    add_set();
    add("settings", "List every setting and painted layer", settings_command);
    add("schema", "Print the JSON Schema of project files", schema_command);
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : 2;
    }
    const std::string& subject = arguments_.input.empty() ? arguments_.output : arguments_.input;
    try {
      return in_file(subject, [&] { return command_(arguments_); });
    } catch (const UsageError& error) {
      fmt::print(stderr, "sconce: {}\n", error.what());
      return 2;
    } catch (const std::bad_alloc&) {
      fmt::print(stderr, "{}: there is not enough memory for this; use smaller art, or raise the memory limit\n",
                 subject);
      return 1;
    }
  }

 private:
  CLI::App& add(const std::string& name, const std::string& help, Command command) {
    return *app_.add_subcommand(name, help)->callback([this, command] { command_ = command; });
  }
  CLI::App& add_with_input(const std::string& name, const std::string& help, Command command) {
    CLI::App& app = add(name, help, command);
    app.add_option("INPUT", arguments_.input, "A project, or any file that import reads")->required();
    std::vector<std::string> modes(vocabulary().modes.begin(), vocabulary().modes.end());
    if (command == render_command) modes.emplace_back(every_mode);
    app.add_option("--mode", arguments_.view.mode, "The lighting mode; the project's if not given")
        ->transform(CLI::IsMember(modes, CLI::ignore_case));
    app.add_option("--set", arguments_.view.assignments, "KEY=VALUE, for this run only; repeatable")
        ->allow_extra_args(false);
    return app;
  }
  void add_subject(CLI::App& app) {
    CLI::Option* room = app.add_option("--room", arguments_.view.room, "A room's id");
    app.add_option("--sheet", arguments_.view.sheet, "A sheet's id")->excludes(room);
    app.add_option("--model,--asset", arguments_.view.asset, "The id of a model or another asset")
        ->excludes("--room", "--sheet");
  }
  CLI::App& add_with_view(const std::string& name, const std::string& help, Command command) {
    CLI::App& app = add_with_input(name, help, command);
    add_subject(app);
    const CLI::Range whole(0, View::most_ticks, "0 OR MORE");
    app.add_option("--index", arguments_.view.index, "The sheet's frame, from 0")->check(whole);
    app.add_option("--tick", arguments_.view.tick, "The time, in sixtieths of a second")->check(whole);
    app.add_option("--camera", arguments_.camera, "X,Y in room pixels; follows the player if not given");
    app.add_option("--input", arguments_.view.input, "Keys held over ticks, such as 10-29:right,30-39:up");
    app.add_option("--show", arguments_.view.show, "One stage of the mode's working, in place of the lit picture");
    return app;
  }

  void add_import() {
    CLI::App& app = add("import", "Bring maps, pictures, models and palettes into a project, creating it if need be",
                        import_command);
    app.add_option("FILE", arguments_.files, "Tiled maps and tilesets, pictures, models and palette files")->required();
    app.add_option("-o,--output", arguments_.output, "The project, NAME.sconce.json")->required();
    std::vector<std::string> kinds{"sheet", "tileset", "room"};
    for (const SubjectKind* kind : all_subject_kinds()) kinds.emplace_back(kind->asset->id);
    app.add_option("--as", arguments_.import_as, "What pictures become")
        ->transform(CLI::IsMember(kinds, CLI::ignore_case));
    app.add_option("--frame", arguments_.frame, "WxH, the frame size of pictures");
    app.add_flag("--add-lights", arguments_.add_lights, "Give a map with no light one on each screen");
  }
  void add_render() {
    CLI::App& app = add_with_view("render", "Draw a room, a sheet or a model", render_command);
    app.add_option("-o,--output", arguments_.output, "OUT.png or OUT.gif")->required();
    app.add_option("--scale", arguments_.scale, "Enlarge by a whole number")->check(CLI::Range(1, 64));
    app.add_option("--ticks", arguments_.ticks, "A-B: record these ticks as a looping GIF, or as numbered PNGs");
  }
  void add_explain() {
    add_with_view("explain", "Say why a pixel has its colour, as JSON", explain_command)
        .add_option("--at", arguments_.at, "X,Y in the picture that render would draw")
        ->required();
  }
  void add_check() {
    add_with_input("check", "List broken links and hardware limits", check_command)
        .add_flag("--json", arguments_.json, "As JSON");
  }
  void add_export() {
    CLI::App& app = add_with_view("export", "Write files for a game", export_command);
    std::vector<std::string> formats;
    for (const Exporter* exporter : all_exporters()) formats.emplace_back(exporter->id);
    CLI::Option* format =
        app.add_option("--to", arguments_.format, "The format; without it, every remembered export is redone")
            ->transform(CLI::IsMember(formats, CLI::ignore_case));
    CLI::Option* output = app.add_option("-o,--output", arguments_.output, "The file or folder to write");
    app.add_flag("--remember", arguments_.remember, "Keep this export in the project");
    format->needs(output);
    for (CLI::Option* option : app.get_options()) {
      if (option != format && option != app.get_help_ptr() && !option->get_positional()) option->needs(format);
    }
  }

  void add_set() {
    CLI::App& app = add("set", "Change settings in a project", set_command);
    app.add_option("PROJECT", arguments_.input, "NAME.sconce.json")->required();
    app.add_option("ASSIGNMENT", arguments_.view.assignments, "KEY=VALUE, or KEY= to inherit again")->required();
    add_subject(app);
    CLI::Option_group* part = app.add_option_group("Within the room");
    part->require_option(0, 1);
    CLI::Option* room = app.get_option("--room");
    part->add_option("--screen", arguments_.screen, "COLUMN,ROW")->needs(room);
    part->add_option("--layer", arguments_.layer, "A tile layer's id")->needs(room);
    part->add_option("--light", arguments_.light, "A light's id")->needs(room);
    part->add_option("--actor", arguments_.actor, "An actor's id")->needs(room);
  }

  CLI::App app_{"Lighting for palette-based games.", "sconce"};
  Arguments arguments_;
  Command command_ = nullptr;
};

}  // namespace
}  // namespace sconce::cli

int main(int argc, char** argv) {
  try {
    sconce::survive_file_size_limit();
    return sconce::cli::CommandLine().run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
