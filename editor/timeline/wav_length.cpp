#include "editor/timeline/wav_length.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <algorithm>

namespace waza::editor {

double wavSeconds(const QString& path) {
    constexpr int mostChunks = 64;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return 0;
    }
    if (const QByteArray riff = file.read(12); !riff.startsWith("RIFF") || !riff.endsWith("WAVE")) {
        return 0;
    }
    double bytesPerSecond = 0;
    for (int chunk = 0; chunk < mostChunks; ++chunk) {
        const QByteArray head = file.read(8);
        if (head.size() < 8) {
            break;
        }
        const qint64 start = file.pos();
        const qint64 size = qFromLittleEndian<quint32>(head.constData() + 4);
        if (head.startsWith("data") && bytesPerSecond > 0) {
            return static_cast<double>(std::min(size, file.size() - start)) / bytesPerSecond;
        }
        if (const QByteArray body = file.read(12); head.startsWith("fmt ") && body.size() == 12) {
            bytesPerSecond = qFromLittleEndian<quint32>(body.constData() + 8);
        }
        file.seek(start + size + size % 2);
    }
    return 0;
}

} // namespace waza::editor
