#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace prdesk {

/// Gives a dialog its title and margins, and has it delete itself when it closes. It is as tall as its content.
QVBoxLayout *startDialog(QDialog *dialog, const QString &title, int width);
QWidget *makeHint(const QString &text);
/// A control under its name, which is also its accessible name.
void addField(QVBoxLayout *column, const QString &name, QWidget *control, const QString &hint = {});
/// Adds Cancel and the default button; with none, only Close. Gives their row.
QHBoxLayout *finishDialog(QDialog *dialog, QVBoxLayout *column, QPushButton *primary = nullptr);

} // namespace prdesk
