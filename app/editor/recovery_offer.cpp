#include "app/editor/recovery_offer.hpp"

#include <fmt/format.h>

#include "app/editor/save_commands.hpp"
#include "core/base/text.hpp"
#include "core/pipeline/project_file.hpp"

namespace sconce::editor {
namespace {

/// As when the editor ended between a save and the removal of its copy.
bool was_saved(const Orphan& orphan) {
  try {
    return open_project(orphan.original) == open_project(orphan.data);
  } catch (const Error&) {
    return false;
  }
}

void recover(Editor& editor, const Orphan& orphan) {
  editor.attempt("The work cannot be recovered", [&] {
    const Project recovered = open_project(orphan.data);
    std::error_code error;
    const bool has_file = std::filesystem::exists(orphan.original, error);
    Project saved;
    const bool file_is_good = has_file && editor.attempt("The saved project cannot be opened",
                                                         [&] { saved = open_project(orphan.original); });
    editor.replace_document(Document(saved, file_is_good ? orphan.original : Path{}));
    editor.document.edit("Recover", [&](Project& project) { project = recovered; });
    editor.document.commit();
    editor.recovery.flush(editor.document);
    orphan.discard();
  });
}

}  // namespace

void offer_recovery(Editor& editor) {
  for (const Orphan& orphan : editor.recovery.orphans()) {
    if (was_saved(orphan)) {
      orphan.discard();
      continue;
    }
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(std::filesystem::file_time_type::clock::now() - orphan.written)
            .count();
    const std::string age = minutes < 120 ? counted(minutes + 1, "minute") : counted(minutes / 60, "hour");
    editor.dialogs.emplace_back(ChoiceDialog{
        "Recover unsaved work?",
        fmt::format("Sconce ended without saving the changes to {}, about {} ago.",
                    orphan.original.empty() ? "a new project" : to_text(orphan.original), age),
        {{"Discard", [orphan] { orphan.discard(); }}, {"Later"}, {"Recover", [&editor, orphan] {
                                                                    when_work_is_safe(editor, [&editor, orphan] {
                                                                      recover(editor, orphan);
                                                                    });
                                                                  }}}});
  }
}

}  // namespace sconce::editor
