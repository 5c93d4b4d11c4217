#include "kit/remoteimage.h"

#include "domain/tr.h"
#include "live/desk.h"
#include "live/reading/images.h"

#include <QBuffer>
#include <QImageReader>

namespace prdesk {
namespace {

constexpr qint64 mostImagePixels = 32'000'000;
constexpr QSize largestKeptImage(2400, 6000);

Result<QImage> decodeImage(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // An SVG can name files of this computer.
    const bool known = QByteArrayList{"png", "jpeg", "gif", "webp"}.contains(reader.format());
    if (known && qint64(reader.size().width()) * reader.size().height() > mostImagePixels)
        return Error{Error::Kind::Refused, Tr::tr("It is too large to show here. Click it to open the browser.")};
    // Scaling an image that has a palette would lose its colours.
    const QImage image = known ? reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied) : QImage();
    if (image.isNull())
        return Error{Error::Kind::BadResponse, Tr::tr("prdesk cannot show this file. Click it to open the browser.")};
    return image.size().boundedTo(largestKeptImage) == image.size()
               ? image
               : image.scaled(largestKeptImage, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

void loadRemoteImage(Desk &desk, const QString &address, QObject *context,
                     const std::function<void(const Result<QImage> &)> &done)
{
    fetchImage(desk, address, context, [&desk, context, done](const Result<QByteArray> &bytes) {
        if (!bytes)
            return done(bytes.error());
        desk.jobs().run(
            Jobs::Lane::Slow, context, [bytes = *bytes](const Task &) { return decodeImage(bytes); }, done);
    });
}

} // namespace prdesk
