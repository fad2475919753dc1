#include "editor/common/asset_files.h"

#include "core/base/message.h"
#include "core/io/asset_paths.h"
#include "core/media/sound_reader.h"
#include "editor/document/text.h"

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
    if (!QDir().mkpath(QFileInfo(target).path()) || !file.copy(target)) {
        const QString cause = file.error() == QFile::NoError
                                  ? QFile::tr("its folder cannot be made")
                                  : file.errorString();
        return {{}, {unusableFile(target, QFile::tr("cannot copy it here: %1").arg(cause))}};
    }
    // An installed original may be read-only.
    QFile::setPermissions(target, QFile::permissions(target) | QFile::WriteOwner);
    return {relative.toStdString()};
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
    io::changeAssetPaths(project, [&](const std::string& path) {
        const QString written = fromUtf8(path);
        const QFileInfo source(QDir::cleanPath(from.absoluteFilePath(written)));
        if (!source.isFile()) {
            return path;
        }
        const Result<std::string> copy =
            copyInto(to, source.filePath(), leavesFolder(written) ? source.fileName() : written);
        failures.insert(failures.end(), copy.diagnostics.begin(), copy.diagnostics.end());
        return copy.value.value_or(path);
    });
    return failures;
}

} // namespace waza::editor
