#pragma once

#include "domain/result.h"

#include <QMap>

namespace prdesk {

class Workspace;

/// Unsent text, by the place where it was typed.
Result<QMap<QString, QString>> loadDrafts(Workspace &workspace);
/// Empty text drops the draft.
Result<void> saveDraft(Workspace &workspace, const QString &place, const QString &text);

} // namespace prdesk
