#include "core/modes/lantern/model_file.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/formats/any_picture.hpp"
#include "core/formats/gltf.hpp"
#include "core/formats/obj.hpp"
#include "core/formats/sa1.hpp"
#include "core/modes/lantern/folder.hpp"
#include "core/modes/lantern/settings.hpp"
#include "core/modes/lantern/shapes.hpp"
#include "core/project/assets.hpp"

namespace sconce::lantern {
namespace {

Model read_model(const Path& file, ArtCache& cache) {
  const std::string bytes = cache.read(file);
  const LinkReader read_link = [&](std::string_view link) { return cache.read(find_link(file.parent_path(), link)); };
  const std::string ending = extension_of(file);
  Model model;
  if (ending == ".obj") {
    model = read_obj(bytes, read_link);
  } else {
    model = ending == ".gltf" || ending == ".glb" ? read_gltf(bytes, read_link) : read_sa1(bytes);
  }
  const auto has_triangles = [](const Part& part) {
    return std::ranges::any_of(part.meshes, [](const Mesh& mesh) { return !mesh.indices.empty(); });
  };
  if (std::ranges::none_of(model.parts, has_triangles)) throw Error("the model has no triangles to draw");
  return model;
}

/// Finds each material's picture, and notes what is missing.
class TextureFinder {
 public:
  TextureFinder(const SettingChain& chain, const Model& model, ArtCache& cache, std::vector<Problem>& problems)
      : chain_(chain), model_(model), cache_(cache), problems_(problems) {
    if (const Path& folder = chain.path(settings::texture_folder); !folder.empty())
      attempt(folder, [&] { numbered_ = numbered_pictures(folder, cache); });
    if (const Path& file = chain.path(settings::texture); !file.empty())
      attempt(file, [&] { only_ = cache.picture(file); });
  }

  std::shared_ptr<const Picture> picture_of(const Material& material) {
    if (!material.texture) return only_;
    const auto [entry, is_new] = found_.emplace(*material.texture, only_);
    if (is_new) attempt({}, [&, &picture = entry->second] { load(*material.texture, picture); });
    return entry->second;
  }

  /// Numbers that neither the model nor the folder has a picture for.
  std::set<int> unassigned;

 private:
  void load(int number, std::shared_ptr<const Picture>& picture) {
    const bool in_folder = numbered_.contains(number);
    if (!in_folder && number >= std::ssize(model_.textures)) {
      if (!only_) unassigned.insert(number);
      return;
    }
    const std::string name = fmt::format("texture {}", number);
    if (held_pixels_ > limits::picture_pixels) {
      throw Error(
          to_text(chain_.path(settings::model)), name,
          fmt::format("the pictures before it are over the limit of {} megapixels", limits::picture_pixels >> 20));
    }
    if (in_folder) {
      picture = cache_.picture(numbered_[number]);
    } else if (const ModelTexture& own = model_.textures[number]; own.bytes.empty()) {
      picture = cache_.picture(find_link(chain_.path(settings::model).parent_path(), own.link));
    } else {
      picture = std::make_shared<const Picture>(in_file(name, [&] { return read_picture(own.bytes); }));
    }
    if (held_.insert(picture.get()).second) held_pixels_ += picture->size().area();
  }

  /// A model can be seen without its pictures, so a fault in one is only a warning.
  void attempt(const Path& link, const std::function<void()>& work) {
    try {
      work();
    } catch (const Error& error) {
      Problem problem = link_problem(error, link);
      problem.severity = Problem::Severity::Warning;
      problem.message += "; white is drawn in its place";
      if (link.empty()) problem.fix.reset();
      problems_.push_back(std::move(problem));
    }
  }

  const SettingChain& chain_;
  const Model& model_;
  ArtCache& cache_;
  std::vector<Problem>& problems_;
  std::map<int, Path> numbered_;
  std::shared_ptr<const Picture> only_;
  std::map<int, std::shared_ptr<const Picture>> found_;
  /// Several textures may link one file.
  std::set<const Picture*> held_;
  std::int64_t held_pixels_ = 0;
};

LoadedModel load_files(const SettingChain& chain, ArtCache& cache) {
  const Path& file = chain.path(settings::model);
  std::vector<Problem> problems;
  auto model = std::make_shared<const Model>();
  std::optional<Error> failure;
  try {
    model = cache.memo.get({"lantern mesh", to_text(file), {}}, chain.text(settings::shape), [&] {
      return file.empty() ? built_in_model(chain.text(settings::shape))
                          : in_file(to_text(file), [&] { return read_model(file, cache); });
    });
  } catch (const Error& error) {
    failure = error;
    problems.push_back(link_problem(error, file));
  }
  const auto note = [&](Problem::Severity severity, const std::string& message) {
    problems.push_back({.severity = severity, .message = to_text(file.filename()) + ": " + message});
  };
  for (const std::string& message : model->undrawn) note(Problem::Severity::Warning, message);

  TextureFinder finder(chain, *model, cache, problems);
  std::vector<std::shared_ptr<const Picture>> textures;
  for (const Material& material : model->materials) textures.push_back(finder.picture_of(material));
  if (!finder.unassigned.empty()) {
    const bool has_folder = !chain.path(settings::texture_folder).empty();
    note(has_folder ? Problem::Severity::Warning : Problem::Severity::Note,
         fmt::format("white is drawn for {}, from number {} up; {}", counted(std::ssize(finder.unassigned), "texture"),
                     *finder.unassigned.begin(),
                     has_folder ? "add the pictures to its folder"
                                : "link a folder of pictures as its Textures (lantern.texture_folder)"));
  }
  return {model, Extent(*model), std::move(textures), std::move(problems), failure};
}

Asset built_in_asset(const std::string& shape) {
  return {"", shape, std::string(settings::model_kind.id), settings::model_kind.built_in(shape)};
}

}  // namespace

std::shared_ptr<const LoadedModel> load_model(const Asset& asset, ArtCache& cache) {
  const SettingChain chain{{&asset.settings}};
  const std::array links{chain.value(settings::model), chain.value(settings::shape),
                         chain.value(settings::texture_folder), chain.value(settings::texture)};
  return cache.memo.get({"lantern model", asset.id, {}}, links, [&] { return load_files(chain, cache); });
}

Asset model_of(const Stage& stage) {
  if (stage.asset && (*stage.asset)->kind == settings::model_kind.id) return **stage.asset;
  const std::string& choice = stage.settings().text(settings::preview);
  const Asset* chosen = referenced_asset(stage.project, settings::preview, stage.settings());
  if (chosen == nullptr && std::ranges::count(settings::shape.choices, choice) > 0) return built_in_asset(choice);
  for (const auto& asset : stage.project.assets) {
    if (chosen == nullptr && asset->kind == settings::model_kind.id) chosen = &*asset;
  }
  return chosen != nullptr && !load_model(*chosen, *stage.cache)->failure ? *chosen : built_in_asset("scene");
}

}  // namespace sconce::lantern
