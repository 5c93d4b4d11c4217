#pragma once

#include "kit/labels.h"

namespace prdesk {

TextLabel *makeSelectableText(const QString &text, TextRole role);
/// A few lines of a log, as tall as they are. `name` is its accessible name.
QWidget *makeLogExcerpt(const QString &text, const QString &name);

} // namespace prdesk
