#include "domain/version.h"

namespace prdesk {

QString programVersion()
{
    return QStringLiteral(PRDESK_VERSION);
}

} // namespace prdesk
