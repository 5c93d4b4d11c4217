#pragma once

#include <QWidget>

#include <functional>

namespace prdesk {

void showAboutBox(QWidget *parent);
void askViewName(const QString &query, QWidget *parent, const std::function<void(const QString &name)> &save);

} // namespace prdesk
