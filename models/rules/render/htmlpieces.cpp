#include "rules/render/htmlpieces.h"

#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk {
namespace {

QString withoutEntities(QString text)
{
    return text.replace(u"&lt;"_s, u"<"_s)
        .replace(u"&gt;"_s, u">"_s)
        .replace(u"&quot;"_s, u"\""_s)
        .replace(u"&#39;"_s, u"'"_s)
        .replace(u"&nbsp;"_s, u" "_s)
        .replace(u"&amp;"_s, u"&"_s);
}

HtmlPiece imagePiece(const QString &attributes)
{
    static const QRegularExpression attribute(uR"re(\b(src|alt)\s*=\s*(?|"([^"]*)"|'([^']*)'|(\S+)))re"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    HtmlPiece image{.kind = HtmlPiece::Kind::Image};
    for (const QRegularExpressionMatch &match : attribute.globalMatch(attributes))
        (match.captured(1).toLower() == u"src" ? image.address : image.text) = withoutEntities(match.captured(2));
    return image;
}

} // namespace

QList<HtmlPiece> htmlPieces(const QString &html)
{
    static const QRegularExpression markup(uR"(<!--.*?(?:-->|\z)|<(/?)([A-Za-z][A-Za-z0-9]*+)((?:[\s/][^<>]*+)?)>)"_s,
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QStringList breaking =
        u"br hr p div details summary table tr ul ol li pre blockquote center h1 h2 h3 h4 h5 h6"_s.split(u' ');
    static const QStringList silent =
        u"a b i u s em strong code tt kbd sub sup del ins span font picture source thead tbody td th"_s.split(u' ');

    QList<HtmlPiece> pieces;
    qsizetype at = 0;
    const auto addText = [&](qsizetype end) {
        if (end > at)
            pieces.append({.text = withoutEntities(html.mid(at, end - at))});
    };
    for (const QRegularExpressionMatch &match : markup.globalMatch(html)) {
        const QString name = match.captured(2).toLower();
        const bool closing = match.capturedLength(1) > 0;
        if (!name.isEmpty() && name != u"img" && !breaking.contains(name) && !silent.contains(name))
            continue;
        addText(match.capturedStart());
        at = match.capturedEnd();
        if (name == u"img")
            pieces.append(imagePiece(match.captured(3)));
        else if (breaking.contains(name))
            pieces.append({.kind = HtmlPiece::Kind::Break});
        if (name == u"summary" && !closing)
            pieces.append({.text = u"▾ "_s});
        else if ((name == u"td" || name == u"th") && closing)
            pieces.append({.text = u" │ "_s});
    }
    addText(html.size());
    return pieces;
}

} // namespace prdesk
