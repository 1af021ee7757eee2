#include "app/ui/panels/project_panel.hpp"

#include "app/ui/base/widgets.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/check.hpp"

namespace sconce::ui {
namespace {

/// Enlarged or averaged down by a whole number to fit `box`.
Image fitted(const Image& image, Size box) {
  const Size size = image.size();
  if (size.empty()) return image;
  if (size.width <= box.width && size.height <= box.height)
    return enlarged(image, std::min(box.width / size.width, box.height / size.height));
  const int factor = std::max(ceil_div(size.width, box.width), ceil_div(size.height, box.height));
  Image result(image.bounds().cells({factor, factor}).size());
  for (const Point p : Points(result.size())) {
    const Rect block = Rect::cell(p, {factor, factor}) & image.bounds();
    std::array<std::int64_t, 4> sum{};
    for (const Point q : Points(block)) {
      const Rgba c = image[q];
      sum = {sum[0] + c.r * c.a, sum[1] + c.g * c.a, sum[2] + c.b * c.a, sum[3] + c.a};
    }
    const auto mean = [&](int channel, std::int64_t count) {
      return static_cast<std::uint8_t>(sum[channel] / std::max<std::int64_t>(1, count));
    };
    result[p] = {mean(0, sum[3]), mean(1, sum[3]), mean(2, sum[3]), mean(3, block.size().area())};
  }
  return result;
}

/// Of the first room of `subject`, or else its first sheet.
Image picture_of(const Project& subject, ArtCache& cache) {
  const Scene scene = subject_scene(subject, 0, cache);
  Image image;
  if (!scene.shows_lone_sheet()) {
    const Mode& mode = *find_mode(subject.mode);
    const Rect view = mode.view(scene);
    mode.render(scene, view & Rect::at(view.origin(), {512, 448}), image);
  } else if (const Pose& pose = scene.poses.front(); pose.drawn()) {
    const Rect area = pose.sheet->is_tileset ? Rect{0, 0, 96, 84} : pose.frames->bounds({}) & Rect{0, 0, 512, 448};
    image = pose.frames->picture->colors.cropped(area & pose.frames->picture->colors.bounds());
  }
  return image;
}

void header_button(Context& context, std::string_view action, const char* glyph) {
  ImGui::SameLine(0, 0);
  action_button(context, action, glyph);
}

}  // namespace

void ProjectPanel::draw_row(Context& context, const Project& subject, int index) {
  editor::Editor& editor = context.editor;
  const bool is_room = !subject.rooms.empty();
  const Id id = is_room ? subject.rooms[0]->id : subject.sheets[0]->id;
  const bool chosen = is_room ? context.room() != nullptr && context.room()->id == id : editor.work.sheet == id;
  if (list_row(is_room ? "room" : "sheet", index, chosen, is_room ? em(2.75F) : em(2.15F))) {
    context.later([&editor, is_room, id] { is_room ? editor.show_room(id) : editor.show_sheet(id); });
  }
  const ImRect box = item_box();
  const ImRect well(box.Min + ImVec2(em(0.2F), em(0.05F)), {box.Min.x + em(3.1F), box.Max.y - em(0.05F)});
  Thumbnail& thumbnail = thumbnails_[{is_room, id}];
  // During a drag the thumbnail waits, so that the canvas has the whole frame.
  if (thumbnail.art_version != editor.art_version || (!editor.document.previewing() && thumbnail.source != subject)) {
    thumbnail.source = subject;
    thumbnail.art_version = editor.art_version;
    thumbnail.texture.show(context.textures, fitted(picture_of(subject, editor.cache), to_size(well.GetSize())));
  }
  thumbnail.last_frame = ImGui::GetFrameCount();
  thumbnail.texture.draw(ImFloor(well.GetCenter() - to_vec(thumbnail.texture.size()) * 0.5F), 1);
  draw_text({{well.Max.x + em(0.5F), box.Min.y}, box.Max}, is_room ? subject.rooms[0]->name : subject.sheets[0]->name,
            chosen ? color::accent : color::text);
}

void ProjectPanel::draw(Context& context) {
  const Project& project = context.project;
  const bool rooms_open = section("Rooms", 3);
  header_button(context, "add-room", icon::add);
  header_button(context, "duplicate-room", icon::duplicate);
  header_button(context, "delete-room", icon::remove);
  for_visible_rows(rooms_open ? project.rooms.size() : 0, [&](int i) {
    draw_row(context, {project.mode, project.settings, project.sheets, {project.rooms[i]}, project.assets}, i);
  });

  const bool sheets_open = section("Sheets", 2);
  header_button(context, "import", icon::add);
  header_button(context, "delete-sheet", icon::remove);
  for_visible_rows(sheets_open ? project.sheets.size() : 0,
                   [&](int i) { draw_row(context, {.sheets = {project.sheets[i]}}, i); });

  std::erase_if(thumbnails_, [](const auto& entry) { return entry.second.last_frame != ImGui::GetFrameCount(); });
}

}  // namespace sconce::ui
