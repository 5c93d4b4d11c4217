#include "github/blobs.h"

#include "domain/tr.h"
#include "github/client.h"

#include <QCryptographicHash>
#include <QStringDecoder>

#include <algorithm>

namespace prdesk {

namespace {

constexpr qint64 mostTextBytes = 20 << 20;

Result<FileText> fetchRawText(Client &client, const FileAt &file, const Task &task)
{
    const QByteArray path =
        "/contents/" + QUrl::toPercentEncoding(file.path, "/") + "?ref=" + QUrl::toPercentEncoding(file.commit);
    const Result<QByteArray> bytes = client.getRaw(QString::fromLatin1(path), task);
    if (!bytes)
        return bytes.error().kind == Error::Kind::NotFound ? Result<FileText>(FileText{}) : bytes.error();
    if (!bytes->contains('\0')) {
        QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
        return FileText{FileText::Kind::Text, decoder(*bytes)};
    }
    const QByteArray object = "blob " + QByteArray::number(bytes->size()) + '\0' + *bytes;
    const QByteArray oid = QCryptographicHash::hash(object, QCryptographicHash::Sha1).toHex();
    return FileText{.kind = FileText::Kind::Binary, .oid = QString::fromLatin1(oid)};
}

/// Nothing if GitHub cut the text short, or recoded it.
std::optional<FileText> decodeBlob(const QJsonValue &blob)
{
    using enum FileText::Kind;
    if (!blob[u"byteSize"].isDouble())
        return FileText{};
    const qint64 size = blob[u"byteSize"].toInteger();
    if (const bool binary = blob[u"isBinary"].toBool(); binary || size > mostTextBytes)
        return FileText{.kind = binary ? Binary : TooLarge, .oid = blob[u"oid"].toString()};
    const QString text = blob[u"text"].toString();
    return text.toUtf8().size() == size ? std::optional(FileText{Text, text}) : std::nullopt;
}

} // namespace

Result<FileTexts> fetchTexts(Client &client, const QList<FileAt> &files, const Task &task)
{
    QStringList numbers;
    QJsonObject variables;
    for (const FileAt &file : files) {
        numbers << QString::number(numbers.size());
        variables[u"file"_s + numbers.last()] = file.name();
    }
    const Result<GraphReply> reply = client.queryPartly(repeatedDocument(u"blobs"_s, numbers), variables, task);
    const bool overloaded = !reply && reply.error().kind == Error::Kind::TimedOut;
    if (!overloaded)
        PRDESK_TRY(reply);

    FileTexts texts;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString alias = u"file"_s + numbers[index];
        const QJsonValue blob = overloaded ? QJsonValue::Undefined : reply->data[u"repository"][alias];
        const auto isAboutIt = [&alias](const GraphError &error) { return error.path.contains(alias); };
        const bool answered = !blob.isUndefined() && std::ranges::none_of(reply->errors, isAboutIt);
        const std::optional<FileText> whole = answered ? decodeBlob(blob) : std::nullopt;
        const Result<FileText> text = whole ? *whole : fetchRawText(client, files[index], task);
        PRDESK_TRY(text);
        texts.insert(files[index], *text);
    }
    return texts;
}

} // namespace prdesk
