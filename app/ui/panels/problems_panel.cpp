#include "app/ui/panels/problems_panel.hpp"

#include <fmt/format.h>

#include "app/editor/import_commands.hpp"
#include "app/ui/base/widgets.hpp"

namespace sconce::ui {
namespace {

std::pair<const char*, ImU32> look_of(Problem::Severity severity) {
  if (severity == Problem::Severity::Error) return {icon::error, color::error};
  return severity == Problem::Severity::Warning ? std::pair{icon::warning, color::warning}
                                                : std::pair{icon::note, color::note};
}

void go_to(editor::Editor& editor, const Problem& problem) {
  if (editor.work.marked == problem) {
    editor.work.marked.reset();
    return;
  }
  if (!problem.asset.empty()) {
    editor.show_asset(problem.asset);
  } else if (!problem.room.empty()) {
    editor.show_room(problem.room);
  } else if (!problem.sheet.empty()) {
    editor.show_sheet(problem.sheet);
  }
  editor.work.marked = problem;
  if (problem.place) editor.work.viewport.reveal(*problem.place);
}

void apply_fix(editor::Editor& editor, const Problem& problem) {
  const Problem::Fix& fix = *problem.fix;
  if (!fix.relink.empty()) {
    editor::ask_to_relink(editor, fix.relink);
    return;
  }
  editor.document.edit(fix.label, [&](Project& project) {
    Room* room = edit_id(project.rooms, problem.room);
    Sheet* sheet = edit_id(project.sheets, problem.sheet);
    for (const auto& [key, value] : fix.settings) {
      if (room != nullptr) room->settings[key] = value;
      if (sheet != nullptr) sheet->settings[key] = value;
    }
  });
}

void draw_problem(Context& context, const Problem& problem, int index) {
  const float fix_width = problem.fix ? em(5) : 0;
  const float indent = em(10);
  const float wrap = std::max(em(8), ImGui::GetContentRegionAvail().x - indent - fix_width - em(0.8F));
  const float height = ImGui::CalcTextSize(problem.message.c_str(), nullptr, false, wrap).y + em(0.5F);
  if (list_row("problem", index, context.editor.work.marked == problem, height, -fix_width)) {
    context.later([&editor = context.editor, problem] { go_to(editor, problem); });
  }
  const ImVec2 corner = item_box().Min + ImVec2(em(0.3F), 0);
  const auto [glyph, tint] = look_of(problem.severity);
  const auto name_in = [](const auto& things, const Id& id) {
    return find_id(things, id) != nullptr ? find_id(things, id)->name : "";
  };
  const Project& project = context.project;
  draw_text({corner, corner + ImVec2(em(1.5F), em(1.5F))}, glyph, tint);
  draw_text({corner + ImVec2(em(1.5F), 0), corner + ImVec2(indent - em(0.8F), em(1.5F))},
            name_in(project.rooms, problem.room) + name_in(project.sheets, problem.sheet) +
                name_in(project.assets, problem.asset),
            color::text, 0, bold_font());
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner + ImVec2(indent - em(0.3F), em(0.25F)), color::text,
                                      problem.message.c_str(), nullptr, wrap);
  for (std::size_t i = 0; i < std::min<std::size_t>(problem.colors.size(), 10) && height > em(2.4F); ++i) {
    const ImVec2 chip = corner + ImVec2(em(1.5F) + em(0.75F) * static_cast<float>(i), em(1.55F));
    ImGui::GetWindowDrawList()->AddRectFilled(chip, chip + ImVec2(em(0.65F), em(0.65F)), to_color(problem.colors[i]),
                                              em(0.1F));
  }
  if (context.editor.work.marked != problem) tooltip("Click to show where");
  if (!problem.fix) return;
  ImGui::SameLine();
  ImGui::PushID(index);
  if (ImGui::Button(problem.fix->label.c_str(), {-1, 0}))
    context.later([&editor = context.editor, problem] { apply_fix(editor, problem); });
  ImGui::PopID();
}

}  // namespace

void draw_problems_button(Context& context) {
  const auto& problems = context.editor.problems.problems();
  const auto [glyph, tint] = problems.empty() ? std::pair{icon::ok, color::dim} : look_of(problems.front().severity);
  std::string label = fmt::format("{} Problems ({})", glyph, problems.size());
  if (problems.empty())
    label = context.editor.problems.complete() ? fmt::format("{} No problems", glyph) : "Checking...";
  ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - text_size(label).x - em(1));
  const editor::Action& action = editor::action("problems");
  if (list_row("problems", 0, action.checked(context.editor), ImGui::GetFrameHeight())) context.perform(action);
  draw_text(item_box(), label, tint, 0.5F);
  tooltip(action.label, editor::shortcut_of(context.editor, action));
}

void draw_problems(Context& context) {
  constexpr int most_shown = 200;
  const auto& problems = context.editor.problems.problems();
  if (problems.empty() && context.editor.problems.complete())
    text("Every link is whole and every screen is within the hardware's limits.", color::dim);
  for (int i = 0; i < std::min<std::ptrdiff_t>(most_shown, std::ssize(problems)); ++i)
    draw_problem(context, problems[i], i);
  if (problems.size() > most_shown) text(fmt::format("and {} more", problems.size() - most_shown), color::dim);
}

}  // namespace sconce::ui
