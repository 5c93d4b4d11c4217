#pragma once

#include <QString>

namespace prdesk {

/// Opens an http(s) address in the browser. Anything else is refused, with false.
bool openLink(const QString &address);
void copyToClipboard(const QString &text);

} // namespace prdesk
