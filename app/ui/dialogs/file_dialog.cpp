#include <fmt/format.h>

#include "app/ui/base/form.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/text.hpp"

namespace sconce::ui {
namespace {

using editor::FileBrowser;

std::string size_in_words(std::uintmax_t bytes) {
  return bytes < 1'000'000 ? fmt::format("{} KB", (bytes + 999) / 1000)
                           : fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

bool named_row(const char* kind, int index, const char* glyph, std::string_view name, bool chosen,
               std::string_view aside = {}) {
  const bool pressed = list_row(kind, index, chosen, ImGui::GetFrameHeight());
  const ImRect box(item_box().Min + ImVec2(em(0.4F), 0), item_box().Max - ImVec2(em(0.4F), 0));
  draw_text(box, glyph, std::string_view(glyph) == icon::folder ? color::accent : color::dim);
  draw_text({box.Min + ImVec2(em(1.5F), 0), box.Max - ImVec2(text_size(aside).x, 0)}, name, color::text);
  draw_text(box, aside, color::dim, 1);
  return pressed;
}

/// The folder's path as buttons, less as many at the start as do not fit.
std::optional<Path> draw_breadcrumbs(const Path& folder, float width) {
  std::optional<Path> target;
  if (icon_button("up", icon::up)) target = folder.parent_path();
  tooltip("Up one folder");
  const auto width_of = [](const Path& step) {
    return std::min(em(12), text_size(to_text(step.has_filename() ? step.filename() : step)).x) + em(0.9F);
  };
  std::vector<Path> steps;
  for (Path step = folder; (width -= width_of(step) + em(0.1F)) > 0; step = step.parent_path()) {
    steps.insert(steps.begin(), step);
    if (step == step.parent_path()) break;
  }
  for (int i = 0; i < std::ssize(steps); ++i) {
    ImGui::SameLine(0, em(0.1F));
    if (ImGui::Button(fmt::format("##step {}", i).c_str(), {width_of(steps[i]), 0})) target = steps[i];
    draw_text(item_box(), to_text(steps[i].has_filename() ? steps[i].filename() : steps[i]),
              steps[i] == folder ? color::text : color::dim, 0.5F);
  }
  return target;
}

std::optional<Path> draw_places(const editor::Editor& editor, const Path& current) {
  std::vector<Path> places{editor::home_folder()};
  const auto add = [&](const Path& folder) {
    std::error_code error;
    if (std::ranges::count(places, folder) == 0 && std::filesystem::is_directory(folder, error))
      places.push_back(folder);
  };
  for (const char* name : {"Desktop", "Documents", "Downloads", "Pictures"}) add(places.front() / name);
  add(editor.preferences.folder);
  for (const Path& project : editor.preferences.recent) add(project.parent_path());
  add(current.root_path());
  std::optional<Path> target;
  for_visible_rows(places.size(), [&](int i) {
    const std::string name = i == 0 ? "Home" : (places[i].has_filename() ? to_text(places[i].filename()) : "Computer");
    if (named_row("place", i, i == 0 ? icon::home : icon::folder, name, places[i] == current)) target = places[i];
    tooltip(to_text(places[i]));
  });
  return target;
}

/// Returns true when a file is double-clicked.
bool draw_entries(FileBrowser& browser, std::optional<Path>& target) {
  const auto& entries = browser.entries();
  bool opened = false;
  if (entries.empty())
    draw_text({ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()},
              "Nothing here of the kind wanted", color::dim, 0.5F);
  for_visible_rows(entries.size(), [&](int i) {
    const FileBrowser::Entry& entry = entries[i];
    named_row("entry", i, entry.is_folder ? icon::folder : icon::file, entry.name, entry.name == browser.name,
              entry.is_folder ? "" : size_in_words(entry.bytes));
    if (!ImGui::IsItemClicked()) return;
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (entry.is_folder && twice) target = browser.folder() / to_path(entry.name);
    // While saving, looking at a folder must not wipe the name being typed.
    if (!entry.is_folder || !browser.saving()) browser.name = entry.name;
    opened = twice && !entry.is_folder;
  });
  return opened;
}

}  // namespace

void draw_dialog(DialogFrame& frame, editor::FileDialog& dialog) {
  FileBrowser& browser = dialog.browser;
  const ImVec2 size = ImMin({em(46), em(22)}, ImGui::GetIO().DisplaySize - ImVec2(em(4), em(15)));
  heading(dialog.title);
  std::optional<Path> target = draw_breadcrumbs(browser.folder(), size.x - em(2));
  ImGui::BeginChild("places", {em(10), size.y});
  if (const auto place = draw_places(frame.context.editor, browser.folder())) target = place;
  ImGui::EndChild();
  ImGui::SameLine();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, color::bar);
  ImGui::BeginChild("entries", {size.x - em(10) - ImGui::GetStyle().ItemSpacing.x, size.y});
  bool chose = draw_entries(browser, target);
  if (target) ImGui::SetScrollY(0);
  ImGui::EndChild();
  ImGui::PopStyleColor();

  ImGui::SetNextItemWidth(size.x);
  if (frame.opening || (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown())) ImGui::SetKeyboardFocusHere();
  text_field("##file name", browser.name, "A name, or a whole path", ImGuiInputTextFlags_AutoSelectAll);
  ImGui::Dummy({size.x, em(1)});
  if (browser.asks_to_replace())
    draw_text(item_box(), "There is a file of that name already. Replace it?", color::warning);
  draw_text(item_box(), browser.complaint(), color::error);
  start_button_row(browser.saving() ? 3 : 2);
  if (browser.saving()) {
    ImGui::BeginDisabled(trimmed(browser.name).empty());
    if (ImGui::Button("New folder", {button_width(), 0})) browser.make_folder(std::string(trimmed(browser.name)));
    ImGui::EndDisabled();
    tooltip("Makes a folder with the name typed above");
    ImGui::SameLine();
  }
  if (ImGui::Button("Cancel", {button_width(), 0})) frame.finish();
  ImGui::SameLine();
  chose |= primary_button(browser.asks_to_replace() ? "Replace" : dialog.verb.c_str(), button_width());
  chose |= frame.pressed("Enter") && !frame.context.input.key().repeat;

  if (target) {
    browser.go_to(*target);
    if (!browser.saving()) browser.name.clear();
  }
  if (const auto path = chose ? browser.choose() : std::nullopt)
    frame.finish([accept = dialog.accept, path] { accept(*path); });
}

}  // namespace sconce::ui
