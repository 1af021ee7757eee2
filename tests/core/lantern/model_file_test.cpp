#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

#include "core/formats/obj.hpp"
#include "core/formats/png.hpp"
#include "core/formats/sa1.hpp"
#include "core/modes/lantern/folder.hpp"
#include "core/modes/lantern/model_file.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/core/formats/gltf_writer.hpp"
#include "tests/core/lantern/fixture.hpp"
#include "tests/core/lantern/sa1_builder.hpp"

namespace sconce::test {
namespace {

using LanternModels = LanternTest;

/// How many triangles there are, and how many run anticlockwise as seen along their first normal.
std::pair<int, int> count_triangles(const Model& model) {
  std::pair counts{0, 0};
  for (const Part& part : model.parts) {
    for (const Mesh& mesh : part.meshes) {
      for (std::size_t i = 0; i < mesh.indices.size(); i += 3, ++counts.first) {
        const auto at = [&](int k) { return mesh.vertices[mesh.indices[i + k]]; };
        const glm::vec3 face = glm::cross(at(1).position - at(0).position, at(2).position - at(0).position);
        counts.second += glm::dot(face, at(0).normal + at(1).normal + at(2).normal) > 0 ? 1 : 0;
      }
    }
  }
  return counts;
}

void expect_near(glm::vec3 actual, glm::vec3 expected) {
  EXPECT_LT(glm::length(actual - expected), 1e-5) << actual.x << " " << actual.y << " " << actual.z;
}

TEST_F(LanternModels, EverySampleOpensWithItsTrianglesFacingOut) {
  SKIP_WITHOUT_SAMPLES();
  for (const auto& [name, triangles, textured] : {std::tuple{"lantern/sa1/questionmark.sa1mdl", 12, false},
                                                  {"lantern/sa1/ht_lantern.sa1mdl", 22, false},
                                                  {"lantern/sa1/hilltopzone3.sa1lvl", 450, false},
                                                  {"models/kenney/character.glb", 550, true},
                                                  {"models/sphere/AnimatedMorphSphere.gltf", 960, false},
                                                  {"models/spot/spot_triangulated.obj", 5856, true}}) {
    project = open_input(sample_file(name), cache);
    const auto loaded = lantern::load_model(*project.assets[0], cache);
    const auto [all, outward] = count_triangles(*loaded->model);
    EXPECT_EQ(all, triangles) << name;
    EXPECT_GE(outward, all * 99 / 100) << name;
    EXPECT_EQ(loaded->textures[0] != nullptr, textured) << name;
    EXPECT_NE(fact({320, 260}, "/index"), "null") << name;
    EXPECT_EQ(fact({0, 240}, "/index"), "null") << name;
  }
}

TEST(LanternSa1, PolygonsUvsAndFlags) {
  Sa1Builder sa1;
  const Model model =
      read_sa1(sa1.file(sa1.node({sa1.model({{.flags = Sa1Builder::textured | 0x48000, .texture = 9},
                                             {.flags = Sa1Builder::ignore_light, .type = 0, .indices = {0, 1, 2}},
                                             {.type = 3, .indices = {4, 0, 1, 2, 3}},
                                             {.type = 3, .indices = {0x8004, 1, 0, 3, 2}}})})));
  EXPECT_EQ(count_triangles(model), std::pair(7, 7));
  EXPECT_EQ(model.parts[0].meshes[0].vertices[3].uv, glm::vec2(2, -1));
  EXPECT_EQ(model.materials[0].texture, 9);
  EXPECT_EQ(std::pair(model.materials[0].wrap_u, model.materials[0].wrap_v), std::pair(Wrap::Mirror, Wrap::Clamp));
  EXPECT_TRUE(model.materials[1].ignore_light && !model.materials[1].texture);
}

TEST(LanternSa1, NodesTurnInTheOrderThatTheirFlagsGive) {
  const auto second_vertex = [](std::uint32_t flags) {
    Sa1Builder sa1;
    const auto child = sa1.node({.model = sa1.model({{}}), .flags = flags, .angles = {0, 0x4000, 0x4000}, .scale = 2});
    return read_sa1(sa1.file(sa1.node({.position = {10, 0, 0}, .child = child}))).parts.at(0).meshes[0].vertices[1];
  };
  expect_near(second_vertex(0).position, {10, 0, -2});
  expect_near(second_vertex(0).normal, {0, 2, 0});
  expect_near(second_vertex(0x20).position, {10, 2, 0});
  expect_near(second_vertex(2 | 4).position, {11, 0, 0});
}

TEST(LanternSa1, ALevelDrawsOnlyItsVisiblePieces) {
  Sa1Builder sa1;
  const auto node = sa1.node({sa1.model({{}})});
  const auto pieces = sa1.words({0, 0, 0, 0, 0, 0, node, 0, 0x80000001, 0, 0, 0, 0, 0, 0, node, 0, 1});
  EXPECT_EQ(read_sa1(sa1.file(sa1.words({2, 0, 0, pieces, 0, 0, 0, 0, 0}), "SA1LVL")).parts.size(), 1);
}

TEST_F(LanternModels, BadPointersCyclesAndHugeTreesAreClearErrors) {
  const auto refusal = [&](const std::function<std::uint32_t(Sa1Builder&)>& root) {
    Sa1Builder sa1;
    cache = {};
    return error_of([&] { take("bad.sa1mdl", sa1.file(root(sa1))); });
  };
  EXPECT_THAT(refusal([](Sa1Builder& b) { return b.node({.model = 0xFFFFFFF0}); }),
              AllOf(HasSubstr("bad.sa1mdl: node at 0x10:"), HasSubstr("past the file's end")));
  EXPECT_THAT(refusal([](Sa1Builder& b) { return b.node({.child = 16}); }), HasSubstr("cycle"));
  EXPECT_THAT(refusal([](Sa1Builder& b) { return b.node({.sibling = b.node({.sibling = 16 + 52})}); }),
              HasSubstr("cycle"));
  EXPECT_THAT(refusal([](Sa1Builder& b) { return b.node({b.model({{.indices = {0, 1, 2, 4}}})}); }),
              HasSubstr("vertex 4 of a model with 4"));
  EXPECT_THAT(refusal([](Sa1Builder& b) { return b.node({.model = b.model({{}}), .scale = NAN}); }),
              HasSubstr("not a number"));
  EXPECT_THAT(refusal([](Sa1Builder& b) { return b.node({}); }), HasSubstr("no triangles"));
  const auto doubling = [](Sa1Builder& b) {
    std::uint32_t node = 0;
    for (int level = 0; level < 50; ++level) node = b.node({.child = node, .sibling = node});
    return node;
  };
  EXPECT_THAT(refusal(doubling), HasSubstr("over the limit"));
  EXPECT_TRUE(project.assets.empty());
}

TEST(LanternGltf, NodesMaterialsAndTextureTransforms) {
  const Model model = Gltf().read();
  EXPECT_EQ(count_triangles(model), std::pair(1, 1));
  const Mesh& mesh = model.parts[0].meshes[0];
  const Vertex& corner = mesh.vertices[mesh.indices[0]];
  expect_near(corner.position, {3, 0, 0});
  expect_near(corner.normal, {0, 0, 1});
  // The extension's own example: these values show the lower left quarter, turned clockwise.
  expect_near({corner.uv, 0}, {0, 0.5, 0});
  EXPECT_EQ(model.parts[0].light_type, 2);
  EXPECT_TRUE(model.materials[0].ignore_specular);
  EXPECT_EQ(model.materials[0].diffuse, (Rgba{128, 0, 255, 255}));
  EXPECT_EQ(model.textures[0].link, "my skin.png");
}

TEST(LanternGltf, BadFilesAreClearErrors) {
  for (const auto& [pointer, value, message] : std::vector<std::tuple<const char*, ParsedJson, const char*>>{
           {"/nodes/1/children", {0}, "cycle"},
           {"/nodes/1/mesh", 7, "mesh 7"},
           {"/accessors/0/count", 4, "accessor 0"},
           {"/accessors/0/count", 2, "element 2"},
           {"/accessors/2/count", 1'000'000, "accessor 2"},
           {"/bufferViews/1/byteOffset", 39, "buffer view 1"},
           {"/buffers/0/uri", "gone.bin", "gone.bin: missing"},
           {"/extensionsRequired", {"KHR_draco_mesh_compression"}, "KHR_draco_mesh_compression"}}) {
    Gltf file;
    file.json[ParsedJson::json_pointer(pointer)] = value;
    EXPECT_THAT(error_of([&] { file.read(); }), HasSubstr(message)) << pointer;
  }
}

TEST(LanternGltf, AnyNumberMayBeWrongWithoutACrash) {
  int refused = 0;
  const ParsedJson fields = Gltf().json.flatten();
  for (const auto& field : fields.items()) {
    for (const double value : {-7.0, 0.0, 5.0, 2e9, 1e300}) {
      Gltf file;
      file.json[ParsedJson::json_pointer(field.key())] =
          value < 1e10 ? ParsedJson(static_cast<std::int64_t>(value)) : ParsedJson(value);
      refused += error_of([&] { file.read(); }).empty() ? 0 : 1;
    }
  }
  EXPECT_GT(refused, 50);
}

TEST(LanternSa1, AnyDamageIsAnErrorOrAModel) {
  Sa1Builder sa1;
  const std::string good =
      sa1.file(sa1.node({.child = sa1.node({sa1.model({{}, {.type = 3, .indices = {4, 0, 1, 2, 3}}})})}));
  for (std::size_t size = 0; size < good.size(); ++size)
    EXPECT_NE(error_of([&] { read_sa1(good.substr(0, size)); }), "") << size;
  Dice dice(4);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes = good;
    for (int i = 0; i < 3; ++i)
      bytes[dice.between(8, static_cast<int>(good.size()) - 1)] = static_cast<char>(dice.byte());
    error_of([&] { count_triangles(read_sa1(bytes)); });
  }
}

TEST_F(LanternModels, AnObjAsWindowsSavesItFindsItsMaterialsAndPictures) {
  write("Red Skin.PNG", Image({2, 2}, {255, 0, 0, 255}));
  write("my box.mtl", "\xEF\xBB\xBFnewmtl skin\r\nKd 1 1 1\r\nmap_Kd C:\\art\\red skin.png\r\n");
  take("Box.OBJ",
       "\xEF\xBB\xBFmtllib My Box.mtl\r\nv -1 -1 0\r\nv 1 -1 0\r\nv 1 1 0\r\nv -1 1 0\r\nvt 0 0\r\nusemtl skin\r\nf "
       "-4/1 -3/1 -2/1 -1/1\r\n");
  EXPECT_EQ(problems(), "");
  const Image unlit = render({.mode = "none"});
  EXPECT_EQ((unlit[{320, 240}]), (Rgba{255, 0, 0, 255}));
  EXPECT_EQ((unlit[{0, 0}].a), 0);
  EXPECT_THAT(error_of([&] { write_output(project, cache, folder / "Red Skin.PNG", "x"); }), HasSubstr("linked art"));
}

TEST(LanternObj, MissingNormalsAreSmoothExceptAtSharpEdges) {
  const auto ridge_normal = [](float drop) {
    const std::string text = fmt::format("v 0 0 0\nv 0 0 -1\nv 1 {0} 0\nv -1 {0} 0\nf 1 3 2\nf 1 2 4\n", -drop);
    return read_obj(text, {}).parts[0].meshes[0].vertices[0].normal;
  };
  expect_near(ridge_normal(0.3F), {0, 1, 0});
  expect_near(ridge_normal(2), glm::normalize(glm::vec3(2, 1, 0)));
  for (const char* face : {"f 1 2 9", "f 1 2 3 9", "f 1 2 -9", "f 1/5 2/5 3/5", "f 0 1 2", "f 1 2 3 1 -77"})
    EXPECT_NE(error_of([&] { read_obj(fmt::format("v 0 0 0\nv 1 0 0\nv 0 1 0\n{}\n", face), {}); }), "") << face;
}

TEST_F(LanternModels, AFoldersPicturesAreNumberedByItsListItsNamesOrTheirOrder) {
  const auto names = [&](const char* sub, std::initializer_list<const char*> files) {
    std::filesystem::create_directories(folder / sub);
    for (const char* file : files) write(fmt::format("{}/{}", sub, file), "1,B.png,64x64\r\n2,a.png\r\n");
    std::string text;
    for (const auto& [number, file] : lantern::numbered_pictures(folder / sub, cache))
      text += fmt::format("{}={} ", number, to_text(file.filename()));
    return text;
  };
  EXPECT_EQ(names("listed", {"a.png", "b.png", "index.txt"}), "0=b.png 1=a.png ");
  EXPECT_EQ(names("numbered", {"011_rock.png", "2.bmp", "notes.txt"}), "2=2.bmp 11=011_rock.png ");
  EXPECT_EQ(names("plain", {"t10.png", "T2.png", "a.png"}), "0=a.png 1=T2.png 2=t10.png ");
}

TEST_F(LanternModels, AMovedModelIsAProblemThatRelinkingMends) {
  Sa1Builder sa1;
  std::filesystem::create_directories(folder / "old/sign");
  write("old/sign/3.png", Image({1, 1}, {0, 255, 0, 255}));
  take("old/sign.sa1mdl",
       sa1.file(sa1.node({sa1.model({{.flags = Sa1Builder::textured | Sa1Builder::ignore_light, .texture = 3}})})));
  const Image before = render();
  EXPECT_EQ((before[{320, 240}]), (Rgba{0, 255, 0, 255}));
  std::filesystem::rename(folder / "old", folder / "new");
  ASSERT_TRUE(cache.refresh());
  EXPECT_THAT(problems(), HasSubstr("sign.sa1mdl: there is no such file"));
  EXPECT_THAT(error_of([&] { render(); }), HasSubstr("relink"));
  relink(project, folder / "old/sign.sa1mdl", folder / "new/sign.sa1mdl");
  EXPECT_EQ(render(), before);
}

}  // namespace
}  // namespace sconce::test
