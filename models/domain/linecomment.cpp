#include "domain/linecomment.h"

#include "domain/text.h"
#include "domain/tr.h"

namespace prdesk {

QString LineSpan::text() const
{
    const QString lines = first() == line ? QString::number(line) : u"%1-%2"_s.arg(first()).arg(line);
    const QString place = inertLine(path) + u':' + lines;
    return onOldSide ? Tr::tr("%1 (old side)").arg(place) : place;
}

} // namespace prdesk
