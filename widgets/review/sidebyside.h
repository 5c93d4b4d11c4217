#pragma once

#include <QBoxLayout>

namespace prdesk {

/// A narrow list beside what it selects.
QWidget *sideBySide(QWidget *list, QWidget *content);

/// Adds a row for controls and a line under it, equally tall in every pane so that the lines meet.
QHBoxLayout *makePaneHeader(QVBoxLayout *column);

} // namespace prdesk
