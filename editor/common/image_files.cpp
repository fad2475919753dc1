#include "editor/common/image_files.h"

#include "core/io/images.h"
#include "editor/common/asset_files.h"

#include <QImageReader>

namespace waza::editor {

namespace {

/// Reading a pipe would never end.
bool isPlainFile(const QString& file) {
    return QFileInfo(file).isFile();
}

} // namespace

QSize sizeOfImage(const QString& file) {
    return isPlainFile(file) ? QImageReader(file).size().expandedTo({0, 0}) : QSize(0, 0);
}

Result<QImage> readImage(const QString& file) {
    if (!isPlainFile(file)) {
        return {{}, {unusableFile(file, QImageReader::tr("there is no such file"))}};
    }
    constexpr int mostBytesOfAPixel = 8;
    QImageReader::setAllocationLimit((io::mostImagePixels >> 20U) * mostBytesOfAPixel);
    QImageReader reader(file);
    const QSize size = reader.size().expandedTo({0, 0});
    Diagnostics faults = io::checkImageSize(
        {static_cast<std::uint32_t>(size.width()), static_cast<std::uint32_t>(size.height())},
        file.toStdString());
    if (!faults.empty()) {
        return {{}, std::move(faults)};
    }
    QImage image = reader.read();
    if (image.isNull()) {
        return {{}, {unusableFile(file, reader.errorString())}};
    }
    return {std::move(image), {}};
}

} // namespace waza::editor
