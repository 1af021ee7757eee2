#pragma once

#include "core/modes/mode.hpp"

namespace sconce {

/// A project being played, for a game's own loop: step it, then draw it. It gives the pixels of `sconce render`.
/// It changes no file. One Game is for one thread at a time.
class Game {
 public:
  /// `file` is a project, or any file that can be imported. Play starts where `view` has got to by its tick.
  /// Throws an Error for a file that cannot be read, and a UsageError for a view that the project does not have.
  explicit Game(const Path& file, const View& view = {});

  /// Runs one tick, 1/60 s, in which the keys move the player by the mode's rule.
  void step(Keys keys = {});
  /// What the player sees now. The next call reuses the picture's memory.
  const Image& draw();

  /// Goes to the room with this id or name, and puts the player at its start. Time runs on.
  /// If this or `change` throws, the game is as it was.
  void enter(const Id& room);
  /// Changes the lights, actors, paint or settings of the present room, for as long as this Game lasts.
  void change(const std::function<void(Room&)>& edit);

  const Project& project() const { return project_; }
  const Stage& stage() const { return *start_.stage; }
  const Mode& mode() const { return *mode_; }
  /// This moment, for the mode's `view`, `explain` and `check`. It must not outlive the Game.
  Scene scene() const;

  int tick = 0;
  /// A game with movement of its own sets this.
  Walker player;
  /// The screen's top-left corner in the room. Where it is not set, the camera follows the player.
  std::optional<Point> camera;

 private:
  void show(const Project& project, const View& view);

  /// Stages point into it, so it stays put when the Game moves.
  std::unique_ptr<ArtCache> cache_ = std::make_unique<ArtCache>();
  Project project_;
  const Mode* mode_ = nullptr;
  Scene start_;
  Image picture_;
};

}  // namespace sconce
