#include "core/pipeline/game.hpp"

#include "core/formats/picture_size.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/pipeline/usage_error.hpp"
#include "core/pipeline/view.hpp"

namespace sconce {

Game::Game(const Path& file, const View& view) : tick(view.tick), camera(view.camera) {
  show(adjusted(open_input(file, *cache_), view), view);
  player = start_.walker;
}

void Game::show(const Project& project, const View& view) {
  const Shot shot(project, view, *cache_);
  start_ = shot.scene(view.tick);
  mode_ = &shot.mode();
  project_ = project;
}

void Game::step(Keys keys) {
  player = mode_->info.movement(stage(), player, keys);
  ++tick;
}

Scene Game::scene() const {
  Scene scene = make_scene(start_.stage, tick, player);
  scene.camera = camera;
  scene.show = start_.show;
  return scene;
}

const Image& Game::draw() {
  const Scene now = scene();
  const Rect area = mode_->view(now);
  checked_picture_size(area.width, area.height);
  mode_->render(now, area, picture_);
  return picture_;
}

void Game::enter(const Id& room) {
  show(project_, {.room = room, .show = std::string(start_.show)});
  player = start_.walker;
}

void Game::change(const std::function<void(Room&)>& edit) {
  if (start_.shows_lone_sheet() || start_.asset() != nullptr) throw UsageError("only a room can be changed");
  Project project = project_;
  Room& room = *edit_id(project.rooms, start_.room().id);
  // As the game sees it, which differs from the file where an infinite map has grown since.
  room = start_.room();
  edit(room);
  show(project, {.room = room.id, .show = std::string(start_.show)});
}

}  // namespace sconce
