#pragma once

#include <QList>
#include <QString>

namespace prdesk {

struct HtmlPiece
{
    enum class Kind { Text, Break, Image };

    Kind kind = Kind::Text;
    QString text; ///< plain; an image's description
    QString address;
};

/// What raw HTML says, with no markup left. Comments vanish, and an unknown tag, such as the `<int>` of a C++ type,
/// stays as text.
QList<HtmlPiece> htmlPieces(const QString &html);

} // namespace prdesk
