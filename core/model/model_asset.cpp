#include "core/model/model_asset.h"

#include "core/base/limits.h"

namespace waza::model {

const std::string& fileOf(const Model& model, const ModelClip& clip) {
    return clip.file.empty() ? model.file : clip.file;
}

const std::string& animationOf(const ModelClip& clip) {
    return clip.animation.empty() ? clip.name : clip.animation;
}

Choices choicesOf(ForwardAxis /*axis*/) {
    return {"+z", "-z", "+x", "-x"};
}

void describe(Fields<BoneKey>& fields) {
    fields.named(
        "BoneKey",
        "A bone's baked position and rotation at one time, `[time, x, y, z, qx, qy, qz, qw]`.");
    fields.tuple();
    fields.add("time", &BoneKey::time, "Time", "The time from the start of the clip.")
        .in("s")
        .range(0, limits::clipSeconds);
    fields.add("x", &BoneKey::x, "X", "The distance in front of the origin.").in("px");
    fields.add("y", &BoneKey::y, "Y", "The distance to the right of the origin.").in("px");
    fields.add("z", &BoneKey::z, "Z", "The distance above the origin.").in("px");
    fields
        .add("qx", &BoneKey::qx, "Quaternion X",
             "One component of the bone's rotation, which is a unit quaternion.")
        .range(-1, 1);
    fields
        .add("qy", &BoneKey::qy, "Quaternion Y",
             "One component of the bone's rotation, which is a unit quaternion.")
        .range(-1, 1);
    fields
        .add("qz", &BoneKey::qz, "Quaternion Z",
             "One component of the bone's rotation, which is a unit quaternion.")
        .range(-1, 1);
    fields
        .add("qw", &BoneKey::qw, "Quaternion W",
             "One component of the bone's rotation, which is a unit quaternion.")
        .range(-1, 1);
}

void describe(Fields<RootKey>& fields) {
    fields.named("RootKey",
                 "How far a clip's root motion has moved the unit at one time, `[time, x, y]`.");
    fields.tuple();
    fields.add("time", &RootKey::time, "Time", "The time from the start of the clip.")
        .in("s")
        .range(0, limits::clipSeconds);
    fields.add("x", &RootKey::x, "X", "The distance in front of the origin.").in("px");
    fields.add("y", &RootKey::y, "Y", "The distance to the right of the origin.").in("px");
}

void describe(Fields<ModelClip>& fields) {
    fields.named("ModelClip", "One animation of a model.");
    fields
        .add("name", &ModelClip::name, "Name",
             "The clip's name, which must be unique in the model.")
        .names(Referent::ModelClip)
        .required();
    fields
        .add("file", &ModelClip::file, "File",
             "The file that holds this animation, which must have the same skeleton. By default, "
             "the model's file.")
        .refers(Referent::ModelFile);
    fields.add("animation", &ModelClip::animation, "Animation",
               "The animation's name in the file. By default, the same as the clip's name.");
    fields.add("seconds", &ModelClip::seconds, "Length", "The clip's length, up to its last key.")
        .in("s")
        .range(0, limits::clipSeconds)
        .required();
    fields
        .add("root", &ModelClip::root, "Root motion",
             "The clip's baked root motion, as keys in time order.")
        .baked();
    fields
        .add("paths", &ModelClip::paths, "Bone paths",
             "The baked movement of each bone that skills use.")
        .keysRefer(Referent::Bone)
        .baked();
    fields
        .add("source", &ModelClip::source, "Source",
             "The original file that `file` was copied from.")
        .editorOnly();
    fields
        .add("hash", &ModelClip::hash, "Hash",
             "A hash of everything that the bone paths were baked from. It shows when the bake is "
             "out of date.")
        .editorOnly()
        .baked();
}

void describe(Fields<Model>& fields) {
    fields.named("Model", "A 3D character model, and the bone paths that are baked from it.");
    fields.add("name", &Model::name, "Name", "The model's name. No other model can have it.")
        .names(Referent::Model)
        .required();
    fields
        .add("file", &Model::file, "File",
             "The glTF or GLB file's path, relative to the project's folder.")
        .refers(Referent::ModelFile);
    fields
        .add("scale", &Model::scale, "Scale",
             "How many pixels (centimetres) one unit of the file is. Use 100 for a file in metres.")
        .in("px")
        .atLeast(Fixed::fromRaw(1));
    fields.add("forward", &Model::forward, "Forward axis",
               "The direction that the model faces in its file.");
    fields
        .add("root_bone", &Model::rootBone, "Root bone",
             "The bone whose movement along the ground is used as root motion.")
        .refers(Referent::Bone);
    fields
        .add("hidden_meshes", &Model::hiddenMeshes, "Hidden meshes",
             "The meshes of the model that are not drawn.")
        .refers(Referent::Mesh);
    fields
        .add("bones", &Model::bones, "Bones",
             "The names of the bones that shapes and effects can follow.")
        .names(Referent::Bone)
        .baked();
    fields
        .add("rest", &Model::rest, "Rest pose", "The baked rest pose of each bone that skills use.")
        .keysRefer(Referent::Bone)
        .baked();
    fields.add("clips", &Model::clips, "Clips",
               "The model's animations, which Animation tracks can play.");
    fields.add("source", &Model::source, "Source", "The original file that `file` was copied from.")
        .editorOnly();
    fields
        .add("parts", &Model::parts, "Parts",
             "The buffer and texture files that the model's files refer to.")
        .refers(Referent::ModelFile)
        .editorOnly()
        .baked();
    fields
        .add("skills", &Model::skills, "Imported skills",
             "The skills that were created by importing this model, each with its clip.")
        .keysRefer(Referent::Skill)
        .refers(Referent::ModelClip)
        .editorOnly()
        .baked();
    fields
        .add("file_hash", &Model::fileHash, "File hash",
             "A hash of the model's file when it was last baked.")
        .editorOnly()
        .baked();
    fields
        .add("settings_hash", &Model::settingsHash, "Settings hash",
             "A hash of the scale, the forward axis and the root bone when the model was last "
             "baked.")
        .editorOnly()
        .baked();
}

} // namespace waza::model
