#pragma once

#include <list>

#include "app/editor/brush.hpp"
#include "app/editor/dialog.hpp"
#include "app/editor/document.hpp"
#include "app/editor/playback.hpp"
#include "app/editor/preferences.hpp"
#include "app/editor/problem_list.hpp"
#include "app/editor/recovery.hpp"
#include "app/editor/tasks.hpp"
#include "app/editor/tools.hpp"
#include "app/editor/viewport.hpp"

namespace sconce::editor {

/// Lights or actors of the open room.
struct Selection {
  Owner kind = Owner::Room;
  /// The one that the inspector shows. A change to it is made to the others too.
  Id id;
  std::set<Id> others;

  bool is(Owner owner, const Id& other) const { return kind == owner && (id == other || others.contains(other)); }
};

/// Copied lights or actors, or with neither a room's lighting settings.
struct RoomClipboard {
  std::vector<Light> lights;
  std::vector<Actor> actors;
  Settings settings;
};

/// What is open and how it is being looked at. Opening another project resets it.
struct Workspace {
  Id room;
  /// Selected along with it. A change to its lighting is made to them too.
  std::set<Id> other_rooms;
  /// While set, the canvas shows this sheet, and `room` lends it its settings.
  Id sheet;
  /// While set, the canvas shows this asset of the present mode, and `sheet` is empty.
  Id asset;
  SheetShot shot;
  /// The sheet's light circles it while time runs.
  bool orbit = true;
  Selection selection;
  Tool room_tool = Tool::Move;
  Tool sheet_tool = Tool::Color;
  /// The sheet that the actor tool places.
  Id actor_sheet;
  Brush brush;
  Marquee marquee;
  /// Where the last stroke ended, for Shift+click.
  std::optional<Point> last_cell;
  /// The canvas pixel under the mouse.
  std::optional<Point> hover;
  /// The problem whose place is marked on the canvas.
  std::optional<Problem> marked;
  Viewport viewport;
  bool needs_fit = true;
};

struct ViewOptions {
  bool unlit = false;
  /// The id of one of the mode's views. Empty for the lit picture.
  std::string_view show;
  bool all_modes = false;
  bool world = false;
  bool onion_skin = false;
  bool history = false;
  /// Shown on the right of a divider.
  const Mode* compare = nullptr;
  bool overlay = false;
  bool handles = true;
  bool grid = false;
  bool snap = false;
  bool problems = false;
};

/// The editor's state, with nothing of ImGui in it. What can be done to it is in the files beside this one.
class Editor {
 public:
  Editor() = default;
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  void replace_document(Document next);
  void show_room(const Id& id);
  void show_sheet(const Id& id);
  /// Changes to the asset's mode too.
  void show_asset(const Id& id);
  /// Lets go of any room, sheet, light, actor or layer that an edit or an undo removed.
  void drop_stale_references();
  /// Does that, runs time and checks for problems.
  void update(double seconds);
  /// Reads linked files again if any has changed, and has paint follow its frames.
  void refresh_art();
  /// The same, but whether any has is found out in the background.
  void look_for_changed_art();
  /// As one undo step, if any frames have moved.
  void follow_moved_frames();

  const Project& project() const { return document.project(); }
  /// Null where there is none. The pointers last until the next edit.
  const Room* room() const { return find_id(project().rooms, work.room); }
  const Sheet* sheet() const { return find_id(project().sheets, work.sheet); }
  bool in_sheet() const { return sheet() != nullptr; }
  bool in_asset() const { return find_id(project().assets, work.asset) != nullptr; }
  bool in_room() const { return !in_sheet() && !in_asset() && room() != nullptr; }
  Subject open_subject() const;

  /// The mode being edited, and the one on the canvas, which differs while Unlit is chosen.
  const Mode& mode() const;
  const Mode& shown_mode() const;
  void choose_mode(const Mode& mode);

  bool shows_all_modes() const { return view.all_modes && !view.world && in_room(); }
  bool shows_world() const { return view.world && in_room(); }

  Tool tool() const { return shows_all_modes() ? Tool::Move : (in_sheet() ? work.sheet_tool : work.room_tool); }
  void choose_tool(Tool tool);
  /// The lighting layer that the paint tools work on. Null for tiles.
  const LayerSpec* layer() const { return in_sheet() ? work.brush.sheet_layer : work.brush.room_layer; }
  /// The lighting layers that the open room or sheet can have in this mode.
  std::vector<const LayerSpec*> layers() const;
  void choose_layer(const LayerSpec* layer);
  void choose_value(Cell value);
  /// Unless a tool that lays down a value is in hand already.
  void take_up_pencil();

  /// The open asset or sheet, or else the open room, now. Empty where the project has none.
  std::optional<Scene> scene();

  template <class Change>
  void edit_room(std::string label, Change change) {
    if (room() != nullptr)
      document.edit(std::move(label), [&](Project& next) { change(*edit_id(next.rooms, work.room)); });
  }
  template <class Change>
  void edit_sheet(std::string label, Change change) {
    if (in_sheet()) document.edit(std::move(label), [&](Project& next) { change(*edit_id(next.sheets, work.sheet)); });
  }

  /// Runs `work`. If it throws, the user is told under `title` and the result is false.
  bool attempt(const std::string& title, const std::function<void()>& work);

  Document document;
  ArtCache cache;
  /// Goes up whenever the cache is emptied, so that pictures made from it can be made again.
  int art_version = 0;
  Workspace work;
  ViewOptions view;
  Playback playback;
  ProblemList problems;
  std::optional<Clipboard> clipboard;
  std::optional<RoomClipboard> room_clipboard;
  std::list<Dialog> dialogs;
  /// The last thing worth telling that needs no answer, such as "Saved".
  std::string notice;
  /// Shown in place of a file name until the project is saved.
  std::string untitled_name = "Untitled";
  bool quit = false;

  Preferences preferences;
  /// Empty to remember nothing.
  Path preferences_path;
  /// The folder of example projects.
  Path examples;
  Recovery recovery;
  /// Last, so that its threads end before anything else does.
  Tasks tasks{[this](const std::string& title, const std::string& cause) {
    dialogs.emplace_front(MessageDialog{title, cause});
  }};

 private:
  void drop_stale_asset();
  /// Has the open room agree with its stage, so that edits land where they are seen.
  void follow_map();
  Scene scene_now(std::optional<Walker> walker) const;

  std::shared_ptr<const Stage> stage_;
  SheetShot staged_shot_;
};

}  // namespace sconce::editor
