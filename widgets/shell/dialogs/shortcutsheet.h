#pragma once

#include "kit/keymap.h"

#include <QDialog>

namespace prdesk {

class KeyCap;
class TextLabel;

struct KeyHelp
{
    KeyScope scope;
    QString group;
    QStringList keys; ///< the standard ones, each with a job of its own: "J" and "K" for "Next, previous row"
    QString meaning;
    QList<QKeySequence> aliases = {}; ///< not shown, but taken
};

/// Lists the keys. Choosing one, and pressing another, changes it.
class ShortcutSheet : public QDialog
{
    Q_OBJECT

public:
    ShortcutSheet(const QList<KeyHelp> &keys, QWidget *parent);

    const QList<KeyHelp> &keys() const { return m_keys; }

private:
    QWidget *makeColumns();
    QLayout *makeLine(const KeyHelp &help);
    /// What else `key` would do where the cap's job is done; empty if nothing.
    QString rivalOf(const KeyCap &cap, const QKeySequence &key) const;
    void offer(KeyCap &cap, const QKeySequence &key);
    void explain();

    QList<KeyHelp> m_keys;
    TextLabel *m_status;
};

} // namespace prdesk
