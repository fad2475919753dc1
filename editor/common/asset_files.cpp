#include "editor/common/asset_files.h"

#include "core/base/message.h"
#include "core/io/asset_paths.h"
#include "core/io/save/disk.h"
#include "core/media/sound_reader.h"
#include "editor/document/text.h"

#include <algorithm>
#include <map>

namespace waza::editor {
namespace {

constexpr Message cannotUseFile{Severity::Error, "unusable-file", "{0}"};

bool leavesFolder(const QString& relative) {
    return QDir::isAbsolutePath(relative) || QDir::cleanPath(relative).startsWith(u"../");
}

bool haveSameBytes(const QString& a, const QString& b) {
    QFile first(a);
    QFile second(b);
    return first.size() == second.size() && first.open(QFile::ReadOnly) &&
           second.open(QFile::ReadOnly) && first.readAll() == second.readAll();
}

Result<std::string> copyInto(const QDir& folder, const QString& source, const QString& wanted) {
    QString relative = folder.relativeFilePath(source);
    if (!leavesFolder(relative)) {
        return {relative.toStdString()};
    }
    const QFileInfo name(wanted);
    relative = wanted;
    for (int number = 2; folder.exists(relative); ++number) {
        if (haveSameBytes(source, folder.filePath(relative))) {
            return {relative.toStdString()};
        }
        relative = QDir::cleanPath(
            QStringLiteral("%1/%2_%3.%4")
                .arg(name.path(), name.completeBaseName(), QString::number(number), name.suffix()));
    }
    const QString target = folder.absoluteFilePath(relative);
    QFile file(source);
    std::vector<std::filesystem::path> folders;
    if (io::makeFolders(toPath(target).parent_path(), folders) || !file.copy(target)) {
        io::removeInReverse(folders);
        const QString cause = file.error() == QFile::NoError
                                  ? QFile::tr("its folder cannot be created")
                                  : file.errorString();
        return {{}, {unusableFile(target, QFile::tr("cannot copy it here: %1").arg(cause))}};
    }
    // An installed original may be read-only.
    QFile::setPermissions(target, QFile::permissions(target) | QFile::WriteOwner);
    return {relative.toStdString()};
}

/// The nearest folder that holds them all.
QDir folderOfAll(const QStringList& files) {
    QDir top = QFileInfo(files.front()).dir();
    const auto isOutside = [&](const QString& file) {
        return leavesFolder(top.relativeFilePath(file));
    };
    while (!top.isRoot() && std::ranges::any_of(files, isOutside)) {
        top = QFileInfo(top.path()).dir();
    }
    return top;
}

/// Where the files of models with parts are to go, by their absolute paths: all to their own places
/// or, where one of those is taken or outside, all into a new folder.
std::map<QString, QString> placesOfLinked(const model::Project& project, const QDir& from,
                                          const QDir& to) {
    std::map<QString, QString> places;
    int number = 1;
    for (const std::set<std::string>& linked : io::linkedAssetsOf(project)) {
        QStringList files;
        for (const std::string& path : linked) {
            files.append(QDir::cleanPath(from.absoluteFilePath(fromUtf8(path))));
            places[files.back()] = fromUtf8(path);
        }
        const auto cannotGo = [&](const QString& file) {
            const QString& place = places[file];
            return leavesFolder(place) ||
                   (to.exists(place) && !haveSameBytes(file, to.filePath(place)));
        };
        const QDir top = folderOfAll(files);
        while (std::ranges::any_of(files, cannotGo)) {
            const QString home =
                QStringLiteral("models/%1_%2/").arg(top.dirName(), QString::number(++number));
            for (const QString& file : std::as_const(files)) {
                places[file] = home + top.relativeFilePath(file);
            }
        }
    }
    return places;
}

} // namespace

Diagnostic unusableFile(const QString& file, const QString& cause) {
    return cannotUseFile.at({.file = QDir::toNativeSeparators(file).toStdString()},
                            {cause.toStdString()});
}

Result<std::string> adoptPicture(const QDir& folder, const QString& file) {
    return copyInto(folder, file, QStringLiteral("images/") + QFileInfo(file).fileName());
}

Result<std::string> adoptSound(const QDir& folder, const QString& file) {
    if (auto sound =
            media::SoundReader::open(toPath(file), QFileInfo(file).fileName().toStdString());
        !sound) {
        return {{}, std::move(sound.diagnostics)};
    }
    return copyInto(folder, file, QStringLiteral("sounds/") + QFileInfo(file).fileName());
}

Diagnostics carryAssets(model::Project& project, const QDir& from, const QDir& to) {
    io::rebaseSources(project, toPath(from.path()), toPath(to.path()));
    Diagnostics failures;
    // Each clip of a file names it, and it is copied once.
    std::map<std::string, std::string> carried;
    const std::map<QString, QString> linked = placesOfLinked(project, from, to);
    io::changeAssetPaths(project, [&](const std::string& path) {
        const auto [known, isNew] = carried.try_emplace(path, path);
        const QString written = fromUtf8(path);
        const QString file = QDir::cleanPath(from.absoluteFilePath(written));
        if (const QFileInfo source(file); isNew && source.isFile()) {
            const QString usual = leavesFolder(written) ? source.fileName() : written;
            const Result<std::string> copy =
                copyInto(to, file, linked.contains(file) ? linked.at(file) : usual);
            failures.insert(failures.end(), copy.diagnostics.begin(), copy.diagnostics.end());
            known->second = copy.value.value_or(path);
        }
        return known->second;
    });
    return failures;
}

} // namespace waza::editor
