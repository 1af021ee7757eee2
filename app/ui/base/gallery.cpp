#include "app/ui/base/gallery.hpp"

#include "app/ui/base/fitted.hpp"

namespace sconce::ui {

const Texture& Gallery::picture(const Subject& subject, const Look& look) {
  Entry& entry = entries_[subject];
  entry.wanted = look;
  entry.place = asked_++;
  entry.last_frame = ImGui::GetFrameCount();
  return entry.texture;
}

void Gallery::take_pictures(TextureStore& textures) {
  for (const Order& order : worker_.take().value_or(std::vector<Order>{})) {
    const auto found = entries_.find(order.subject);
    // One that went out of sight meanwhile has lost the picture that was still right.
    if (found == entries_.end() || (!order.image && found->second.source != order.source)) continue;
    Entry& entry = found->second;
    if (order.image) entry.texture.show(textures, *order.image);
    entry.source = order.source;
    entry.edition = edition_;
    entry.last_job = jobs_;
  }
}

void Gallery::start_job(const editor::Editor& editor) {
  std::vector<Order> orders;
  for (const auto& [subject, entry] : entries_) {
    if (entry.edition != edition_ || entry.source->look != entry.wanted)
      orders.push_back({subject, entry.wanted, entry.source});
  }
  if (orders.empty()) return;
  std::ranges::sort(orders, {}, [&](const Order& order) {
    const Entry& entry = entries_.at(order.subject);
    return std::pair(entry.last_job, entry.place);
  });
  ++jobs_;
  // A change should show on the next frame, where an empty gallery should fill with the fewest frames.
  const editor::JobTime time(editor.tasks.in_background, std::chrono::milliseconds(orders.front().source ? 12 : 80));
  worker_.start(editor.cache, editor.tasks.in_background,
                [time, orders = std::move(orders), painter = painter_, project = project_,
                 art_version = art_version_](ArtCache& cache) {
                  std::vector<Order> done;
                  for (const Order& order : orders) {
                    const auto stage = stage_of(project, order.subject, cache);
                    const auto source = std::make_shared<Source>(Source{order.look, art_version, part_used(*stage)});
                    Order& result = done.emplace_back(order);
                    if (!order.source || *order.source != *source) {
                      result.source = source;
                      result.image =
                          fitted(painter(make_scene(stage, order.look.tick), *order.look.mode), order.look.box);
                    }
                    if (time.is_up()) break;
                  }
                  return done;
                });
}

void Gallery::update(Context& context) {
  std::erase_if(entries_, [](const auto& entry) { return entry.second.last_frame != ImGui::GetFrameCount(); });
  asked_ = 0;
  // What was taken shows on the next frame.
  context.awaits_work = context.awaits_work || worker_.busy();
  take_pictures(context.textures);
  if (worker_.busy()) return;
  if (project_ != context.project || art_version_ != context.editor.art_version) {
    project_ = context.project;
    art_version_ = context.editor.art_version;
    ++edition_;
  }
  start_job(context.editor);
  context.awaits_work = context.awaits_work || worker_.busy();
}

}  // namespace sconce::ui
