#pragma once

#include <QWidget>

#include <functional>

namespace prdesk {

struct KeyHelp
{
    QString group;
    QString keys;
    QString meaning;
};

void showShortcutSheet(const QList<KeyHelp> &keys, QWidget *parent);
void showAboutBox(QWidget *parent);
void askViewName(const QString &query, QWidget *parent, const std::function<void(const QString &name)> &save);

} // namespace prdesk
