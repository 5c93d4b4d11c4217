#include "kit/desktop.h"

#include "rules/render/safehtml.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QUrl>

namespace prdesk {

bool openLink(const QString &address)
{
    return isWebLink(address) && QDesktopServices::openUrl(QUrl(address));
}

void copyToClipboard(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
}

} // namespace prdesk
