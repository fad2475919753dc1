#include "editor/common/asset_files.h"

#include "core/base/message.h"
#include "core/io/asset_paths.h"
#include "core/io/files.h"
#include "core/io/values.h"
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

Diagnostics checkWav(const QString& file) {
    QFile wav(file);
    if (!wav.open(QFile::ReadOnly)) {
        return {unusableFile(file, wav.errorString())};
    }
    const QByteArray header = wav.read(12);
    if (!header.startsWith("RIFF") || !header.endsWith("WAVE")) {
        return {unusableFile(file, QFile::tr("this is not a WAV recording"))};
    }
    return {};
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
    if (Diagnostics faults = checkWav(file); !faults.empty()) {
        return {{}, std::move(faults)};
    }
    return copyInto(folder, file, QStringLiteral("sounds/") + QFileInfo(file).fileName());
}

Diagnostics carryAssets(model::Project& project, const QDir& from, const QDir& to) {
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

Result<model::Sheet> readSheetFile(const QString& file, const QDir& projectFolder) {
    const QFileInfo info(file);
    Result<std::string> text = io::readBytes(toPath(file));
    model::Sheet sheet;
    if (text) {
        text.diagnostics = io::readText(*text, slotOf(sheet), {.file = file.toStdString()});
    }
    if (hasErrors(text.diagnostics)) {
        return {{}, std::move(text.diagnostics)};
    }
    // The path is from the folder of the project that the sheet was made for.
    const QString image = fromUtf8(sheet.image);
    for (const QString& candidate :
         {info.dir().filePath(image), info.dir().filePath(QStringLiteral("../") + image),
          info.dir().filePath(QFileInfo(image).fileName()), projectFolder.filePath(image)}) {
        if (QFileInfo(candidate).isFile()) {
            sheet.image = QDir::cleanPath(QFileInfo(candidate).absoluteFilePath()).toStdString();
            return {std::move(sheet)};
        }
    }
    return {
        {},
        {unusableFile(
            file, QFile::tr("its image '%1' was not found; put it beside this file").arg(image))}};
}

} // namespace waza::editor
