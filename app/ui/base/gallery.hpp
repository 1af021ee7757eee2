#pragma once

#include "app/editor/worker.hpp"
#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// Pictures of rooms, sheets and assets, made in the background. One is made again only while it is in sight, and only
/// after a change that bears on it.
class Gallery {
 public:
  struct Look {
    const Mode* mode = nullptr;
    int tick = 0;
    /// What the picture is to fit.
    Size box;

    bool operator==(const Look&) const = default;
  };
  /// It runs on another thread.
  using Painter = Image (*)(const Scene& scene, const Mode& mode);

  explicit Gallery(Painter painter) : painter_(painter) {}

  /// The latest picture, which is empty at first.
  const Texture& picture(const Subject& subject, const Look& look);
  /// Call after each frame's `picture`s. It lets go of all others.
  void update(Context& context);

 private:
  /// What a picture was made from.
  struct Source {
    Look look;
    int art_version = -1;
    Project part;

    bool operator==(const Source&) const = default;
  };
  /// A picture that may be out of date, on its way to the worker and back.
  struct Order {
    Subject subject;
    Look look;
    std::shared_ptr<const Source> source;
    /// Empty where the old one is still right.
    std::optional<Image> image;
  };
  struct Entry {
    Look wanted;
    int last_frame = 0;
    std::shared_ptr<const Source> source;
    /// The last `edition_` that it is known to be right for.
    int edition = -1;
    /// Those that have waited longest go first, and then those that were asked for first.
    int last_job = 0;
    int place = 0;
    Texture texture;
  };

  void start_job(const editor::Editor& editor);
  void take_pictures(TextureStore& textures);

  Painter painter_;
  std::map<Subject, Entry> entries_;
  /// What the latest job was given. `edition_` goes up whenever that differs.
  Project project_;
  int art_version_ = -1;
  int edition_ = 0;
  int jobs_ = 0;
  int asked_ = 0;
  editor::Worker<std::vector<Order>> worker_;
};

}  // namespace sconce::ui
