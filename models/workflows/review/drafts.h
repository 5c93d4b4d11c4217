#pragma once

#include "domain/result.h"

#include <QMap>

namespace prdesk {

class Workspace;

/// Unsent text by its key: the place where it was typed, and the window. No window writes under another's key.
using StoredDrafts = QMap<QString, QString>;

Result<StoredDrafts> loadDrafts(Workspace &workspace);
/// All that was typed at each place, in whichever window.
QMap<QString, QString> draftsByPlace(const StoredDrafts &drafts);
/// Empty text drops the draft. It replaces those of `shown` at that place, unless their window has changed them since.
Result<void> saveDraft(Workspace &workspace, const QString &place, const QString &window, const QString &text,
                       const StoredDrafts &shown);

} // namespace prdesk
