#include "app/ui/panels/project_panel.hpp"

#include <fmt/format.h>

#include "app/editor/together.hpp"
#include "app/ui/base/widgets.hpp"
#include "core/pipeline/subjects.hpp"

namespace sconce::ui {
namespace {

Image thumbnail_of(const Scene& scene, const Mode& mode) {
  if (scene.asset() != nullptr) return find_subject_kind(scene.asset()->kind)->thumbnail(scene);
  Image image;
  if (!scene.shows_lone_sheet()) {
    const Rect view = mode.view(scene);
    mode.render(scene, view & Rect::at(view.origin(), {512, 448}), image);
  } else if (const Pose& pose = scene.poses.front(); pose.drawn()) {
    const Rect area = pose.sheet->is_tileset ? Rect{0, 0, 96, 84} : pose.frames->bounds({}) & Rect{0, 0, 512, 448};
    image = pose.frames->picture->colors.cropped(area & pose.frames->picture->colors.bounds());
  }
  return image;
}

float room_row_height() { return em(2.75F); }
float row_height() { return em(2.15F); }

void header_button(Context& context, std::string_view action, const char* glyph) {
  ImGui::SameLine(0, 0);
  action_button(context, action, glyph);
}

}  // namespace

ProjectPanel::ProjectPanel() : thumbnails_(thumbnail_of) {}

bool ProjectPanel::draw_row(Context& context, const Subject& subject, const Row& row) {
  const bool clicked = list_row(row.list, row.index, row.chosen, row.height);
  const ImRect box = item_box();
  const ImRect well(box.Min + ImVec2(em(0.2F), em(0.05F)), {box.Min.x + em(3.1F), box.Max.y - em(0.05F)});
  const Texture& thumbnail = thumbnails_.picture(subject, {&context.editor.mode(), 0, to_size(well.GetSize())});
  thumbnail.draw(ImFloor(well.GetCenter() - to_vec(thumbnail.size()) * 0.5F), 1);
  draw_text({{well.Max.x + em(0.5F), box.Min.y}, box.Max}, row.name, row.chosen ? color::accent : color::text);
  return clicked;
}

void ProjectPanel::draw_assets(Context& context, const SubjectKind& kind) {
  const Project& project = context.project;
  std::vector<Shared<Asset>> assets = project.assets;
  std::erase_if(assets, [&](const auto& asset) { return asset->kind != kind.asset->id; });
  const bool open = section(std::string(kind.heading).c_str(), 2);
  header_button(context, fmt::format("add-{}", kind.asset->id), icon::add);
  header_button(context, fmt::format("delete-{}", kind.asset->id), icon::remove);
  editor::Editor& editor = context.editor;
  for_visible_rows(open ? assets.size() : 0, [&](int i) {
    const Asset& asset = *assets[i];
    const bool chosen = editor.work.asset == asset.id;
    if (draw_row(context, {Subject::Kind::Asset, asset.id}, {asset.kind.c_str(), i, asset.name, chosen, row_height()}))
      context.later([&editor, id = asset.id] { editor.show_asset(id); });
  });
}

void ProjectPanel::draw_rooms(Context& context) {
  const Project& project = context.project;
  editor::Editor& editor = context.editor;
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
    const Room& room = *project.rooms[i];
    const Room* open = context.room();
    const bool chosen = open != nullptr && (open->id == room.id || editor.work.other_rooms.contains(room.id));
    if (!draw_row(context, {Subject::Kind::Room, room.id}, {"room", i, room.name, chosen, room_row_height()})) return;
    const bool adds = open != nullptr && (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift);
    context.later([&editor, adds, id = room.id] { adds ? editor::toggle_room(editor, id) : editor.show_room(id); });
  });
  if (scrolls) ImGui::EndChild();
}

void ProjectPanel::draw_sheets(Context& context) {
  const Project& project = context.project;
  editor::Editor& editor = context.editor;
  const bool sheets_open = section("Sheets", 2);
  header_button(context, "import", icon::add);
  header_button(context, "delete-sheet", icon::remove);
  for_visible_rows(sheets_open ? project.sheets.size() : 0, [&](int i) {
    const Sheet& sheet = *project.sheets[i];
    const bool chosen = editor.work.sheet == sheet.id;
    if (draw_row(context, {Subject::Kind::Sheet, sheet.id}, {"sheet", i, sheet.name, chosen, row_height()}))
      context.later([&editor, id = sheet.id] { editor.show_sheet(id); });
  });
}

void ProjectPanel::draw(Context& context) {
  for (const SubjectKind& kind : context.editor.mode().info.subject_kinds) draw_assets(context, kind);
  draw_rooms(context);
  draw_sheets(context);
  // During a drag they wait, so that the canvas has the processor.
  if (!context.editor.document.previewing()) thumbnails_.update(context);
}

}  // namespace sconce::ui
