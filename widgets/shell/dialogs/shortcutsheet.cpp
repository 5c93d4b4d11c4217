#include "shell/dialogs/shortcutsheet.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/pills.h"
#include "kit/shapes.h"
#include "shell/dialogs/dialogparts.h"

#include <QKeyEvent>
#include <QScrollArea>

#include <algorithm>
#include <array>

namespace prdesk {

/// A key in the sheet. While it is checked, it waits for the key that is to replace it.
class KeyCap : public QAbstractButton
{
public:
    KeyCap(const KeyHelp &help, const QString &keys) : scope(help.scope), standard(keys)
    {
        const bool fixed = isFixedKey(standard);
        const auto follow = [this, fixed, keys, meaning = help.meaning] {
            setText(fixed ? keys : keyText(scope, standard));
            setAccessibleName(u"%1: %2"_s.arg(meaning, text()));
            setFixedSize(pillSize({.text = text()}) + QSize(Space::Xs, Space::Xs));
        };
        follow();
        connect(KeyMap::instance(), &KeyMap::changed, this, follow);
        setCheckable(true);
        setEnabled(!fixed);
        if (!fixed)
            setCursor(Qt::PointingHandCursor);
    }

    const KeyScope scope;
    const QKeySequence standard;
    std::function<void(const QKeySequence &)> offered;

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const QKeyCombination key = pressedKey(*event);
        const bool onlyModifier =
            (key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_ScrollLock)
            || QList{Qt::Key_AltGr, Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_Hyper_L, Qt::Key_Hyper_R}.contains(
                key.key());
        if (key == Qt::Key_Return || (isChecked() && key == Qt::Key_Escape))
            toggle();
        else if (!isChecked())
            QAbstractButton::keyPressEvent(event);
        else if (!onlyModifier)
            offered(key == Qt::Key_Backspace ? standard : QKeySequence(key));
    }

    void focusOutEvent(QFocusEvent *event) override
    {
        setChecked(false);
        QAbstractButton::focusOutEvent(event);
    }

    void paintEvent(QPaintEvent *) override
    {
        const bool changed = KeyMap::instance()->keyFor(scope, standard) != standard;
        QPainter painter(this);
        paintPill(
            &painter, rect().adjusted(Space::Xxs, 0, 0, 0),
            {.text = text(), .tone = changed || isChecked() ? Tone::Accent : Tone::Neutral, .guess = isChecked()});
        if (hasFocus())
            paintBox(&painter, rect(), {}, Theme::color(ColorRole::AccentFill));
    }
};

namespace {

/// Whether both can have the focus at once.
bool scopesMeet(KeyScope a, KeyScope b)
{
    using enum KeyScope;
    const auto [outer, inner] = std::minmax(a, b);
    return a == b || (outer == Window && inner != Log) || (outer == List && inner == Review);
}

} // namespace

ShortcutSheet::ShortcutSheet(const QList<KeyHelp> &keys, QWidget *parent)
    : QDialog(parent), m_keys(keys), m_status(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Elide))
{
    QVBoxLayout *column = startDialog(this, Tr::tr("Keyboard shortcuts"), std::min(1120, parent->window()->width()));
    column->addWidget(
        makeHint(Tr::tr("Moved, so that M, U and A merge, update and assign as in gh-dash: mend the template "
                        "to Shift+M, mark as unread to Shift+U, and assign a category to Shift+A.")));
    QWidget *sheet = makeColumns();
    QScrollArea *area = makeScrollingPane(sheet);
    area->setAccessibleName(windowTitle());
    area->setFixedHeight(std::min(sheet->sizeHint().height(), parent->window()->height() - 200));
    column->addWidget(area);

    QPushButton *reset = makeButton(Tr::tr("Reset all"));
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, KeyMap::instance(), &KeyMap::reset);
    const auto follow = [reset] { reset->setDisabled(KeyMap::instance()->isStandard()); };
    connect(KeyMap::instance(), &KeyMap::changed, this, follow);
    follow();
    QHBoxLayout *buttons = finishDialog(this, column);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    buttons->insertWidget(0, m_status, 100);
    buttons->insertWidget(2, reset);
    explain();
}

QWidget *ShortcutSheet::makeColumns()
{
    auto *sheet = new QWidget;
    QHBoxLayout *row = makeRow(sheet, 0, Space::Xxl);
    row->setContentsMargins(0, 0, Space::M, 0);
    std::array<QVBoxLayout *, 3> lanes{};
    for (QVBoxLayout *&lane : lanes)
        row->addLayout(lane = makeColumn(nullptr, 0, 0), 1);

    QStringList groups;
    for (const KeyHelp &key : std::as_const(m_keys))
        groups.append(key.group);
    groups.removeDuplicates();
    for (const QString &group : std::as_const(groups)) {
        QVBoxLayout *lane = *std::ranges::min_element(lanes, {}, &QVBoxLayout::count);
        lane->addSpacing(Space::L);
        lane->addWidget(new TextLabel(group, TextRole::Strong));
        for (const KeyHelp &key : std::as_const(m_keys)) {
            if (key.group == group)
                lane->addLayout(makeLine(key));
        }
    }
    for (QVBoxLayout *lane : lanes)
        lane->addStretch();
    return sheet;
}

QLayout *ShortcutSheet::makeLine(const KeyHelp &help)
{
    QHBoxLayout *line = makeRow(nullptr, 0, 0);
    line->addWidget(new TextLabel(help.meaning, TextRole::Muted, TextLabel::Overflow::Elide), 1);
    for (const QString &keys : help.keys) {
        auto *cap = new KeyCap(help, keys);
        cap->offered = [this, cap](const QKeySequence &key) { offer(*cap, key); };
        connect(cap, &KeyCap::toggled, this, [this, meaning = help.meaning](bool waiting) {
            explain();
            if (waiting)
                m_status->setText(
                    Tr::tr("Press the new key for “%1”. Backspace restores the standard one, and Esc cancels.")
                        .arg(meaning));
        });
        line->addWidget(cap);
    }
    return line;
}

QString ShortcutSheet::rivalOf(const KeyCap &cap, const QKeySequence &key) const
{
    for (const KeyHelp &other : m_keys) {
        QList<QKeySequence> standards = other.aliases;
        std::ranges::copy(other.keys, std::back_inserter(standards));
        for (const QKeySequence &standard : std::as_const(standards)) {
            // That is the cap itself, or one that it hides by design, as R replies in a thread and refreshes in the
            // list.
            const bool meant = standard == cap.standard && (other.scope == cap.scope || key == standard);
            if (!meant && scopesMeet(other.scope, cap.scope)
                && KeyMap::instance()->keyFor(other.scope, standard) == key)
                return other.meaning;
        }
    }
    return {};
}

void ShortcutSheet::offer(KeyCap &cap, const QKeySequence &key)
{
    const QString name = key.toString(QKeySequence::NativeText);
    m_status->setTone(Tone::Bad);
    if (isFixedKey(key)) {
        m_status->setText(Tr::tr("%1 is needed for moving and editing. Press another key.").arg(name));
    } else if (const QString rival = rivalOf(cap, key); !rival.isEmpty()) {
        m_status->setText(Tr::tr("%1 is taken by “%2”. Press another key, or change that one first.").arg(name, rival));
    } else {
        KeyMap::instance()->rebind(cap.scope, cap.standard, key);
        cap.setChecked(false);
    }
}

void ShortcutSheet::explain()
{
    m_status->setTone(std::nullopt);
    m_status->setText(Tr::tr("To change a key, click it, or go to it with Tab and press Enter."));
}

} // namespace prdesk
