#include "app/ui/panels/project_panel.hpp"

#include <fmt/format.h>

#include "app/editor/together.hpp"
#include "app/ui/base/fitted.hpp"
#include "app/ui/base/widgets.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/check.hpp"
#include "core/pipeline/subjects.hpp"

namespace sconce::ui {
namespace {

/// Of `asset` if given, or else the first room of `subject`, or else its first sheet.
Image picture_of(const Project& subject, const Id& asset, ArtCache& cache) {
  if (!asset.empty()) {
    const Scene scene = make_scene(asset_stage(subject, named_subject(subject, asset), cache));
    return find_subject_kind(scene.asset()->kind)->thumbnail(scene);
  }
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

float room_row_height() { return em(2.75F); }

void header_button(Context& context, std::string_view action, const char* glyph) {
  ImGui::SameLine(0, 0);
  action_button(context, action, glyph);
}

}  // namespace

void ProjectPanel::draw_row(Context& context, const Row& row, int index) {
  editor::Editor& editor = context.editor;
  const Project& subject = row.source;
  const bool is_room = row.kind == "room";
  const bool is_sheet = row.kind == "sheet";
  const bool chosen =
      is_room ? context.room() != nullptr && (context.room()->id == row.id || editor.work.other_rooms.contains(row.id))
              : (is_sheet ? editor.work.sheet : editor.work.asset) == row.id;
  if (list_row(row.kind.c_str(), index, chosen, is_room ? room_row_height() : em(2.15F))) {
    const auto show = is_sheet ? &editor::Editor::show_sheet : &editor::Editor::show_asset;
    const bool adds = is_room && context.room() != nullptr && (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift);
    context.later([&editor, adds, open = is_room ? &editor::Editor::show_room : show, id = row.id] {
      adds ? editor::toggle_room(editor, id) : (editor.*open)(id);
    });
  }
  const ImRect box = item_box();
  const ImRect well(box.Min + ImVec2(em(0.2F), em(0.05F)), {box.Min.x + em(3.1F), box.Max.y - em(0.05F)});
  Thumbnail& thumbnail = thumbnails_[{row.kind, row.id}];
  // During a drag the thumbnail waits, so that the canvas has the whole frame.
  if (thumbnail.art_version != editor.art_version || (!editor.document.previewing() && thumbnail.source != subject)) {
    thumbnail.source = subject;
    thumbnail.art_version = editor.art_version;
    thumbnail.texture.show(
        context.textures,
        fitted(picture_of(subject, is_room || is_sheet ? Id{} : row.id, editor.cache), to_size(well.GetSize())));
  }
  thumbnail.last_frame = ImGui::GetFrameCount();
  thumbnail.texture.draw(ImFloor(well.GetCenter() - to_vec(thumbnail.texture.size()) * 0.5F), 1);
  draw_text({{well.Max.x + em(0.5F), box.Min.y}, box.Max}, row.name, chosen ? color::accent : color::text);
}

void ProjectPanel::draw_assets(Context& context, const SubjectKind& kind) {
  const Project& project = context.project;
  std::vector<Shared<Asset>> assets = project.assets;
  std::erase_if(assets, [&](const auto& asset) { return asset->kind != kind.asset->id; });
  const bool open = section(std::string(kind.heading).c_str(), 2);
  header_button(context, fmt::format("add-{}", kind.asset->id), icon::add);
  header_button(context, fmt::format("delete-{}", kind.asset->id), icon::remove);
  const Project source{.mode = project.mode, .settings = project.settings, .assets = project.assets};
  for_visible_rows(open ? assets.size() : 0,
                   [&](int i) { draw_row(context, {assets[i]->kind, assets[i]->id, assets[i]->name, source}, i); });
}

void ProjectPanel::draw(Context& context) {
  const Project& project = context.project;
  for (const SubjectKind& kind : context.editor.mode().info.subject_kinds) draw_assets(context, kind);
  const bool rooms_open = section("Rooms", 4);
  header_button(context, "world", icon::grid);
  header_button(context, "add-room", icon::add);
  header_button(context, "duplicate-room", icon::duplicate);
  header_button(context, "delete-room", icon::remove);
  // A long list scrolls by itself, so that the sheets stay in sight.
  const float for_sheets = em(3) + em(2.2F) * static_cast<float>(std::min<std::size_t>(project.sheets.size(), 3));
  const float for_rooms = std::max(em(8), ImGui::GetWindowHeight() - ImGui::GetCursorPosY() - for_sheets - em(0.5F));
  const bool scrolls = rooms_open && room_row_height() * static_cast<float>(project.rooms.size()) > for_rooms;
  if (scrolls) ImGui::BeginChild("rooms", {0, for_rooms});
  for_visible_rows(rooms_open ? project.rooms.size() : 0, [&](int i) {
    const Shared<Room>& room = project.rooms[i];
    draw_row(context,
             {"room", room->id, room->name, {project.mode, project.settings, project.sheets, {room}, project.assets}},
             i);
  });
  if (scrolls) ImGui::EndChild();

  const bool sheets_open = section("Sheets", 2);
  header_button(context, "import", icon::add);
  header_button(context, "delete-sheet", icon::remove);
  for_visible_rows(sheets_open ? project.sheets.size() : 0, [&](int i) {
    const Shared<Sheet>& sheet = project.sheets[i];
    draw_row(context, {"sheet", sheet->id, sheet->name, {.sheets = {sheet}}}, i);
  });

  std::erase_if(thumbnails_, [](const auto& entry) { return entry.second.last_frame != ImGui::GetFrameCount(); });
}

}  // namespace sconce::ui
