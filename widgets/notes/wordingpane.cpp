#include "notes/wordingpane.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "notes/noteseditor.h"
#include "rules/notes/headingkeys.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace prdesk {
namespace {

constexpr int wordingPaneHeight = 148;

QString languageTitle(NotesLanguage language)
{
    return language == NotesLanguage::English ? u"English"_s : u"中文"_s;
}

bool needsAttention(const NoteEdit &edit, NotesLanguage language)
{
    const QString name = nameOf(language);
    return edit.rivals.contains(name) || edit.outdated == name
           || (!edit.wording.isEmpty() && !edit.wording.contains(name));
}

} // namespace

WordingPane::WordingPane(NotesEditor &editor) : m_editor(editor)
{
    setFixedHeight(wordingPaneHeight);
    QHBoxLayout *row = makeRow(this, 0, Space::L);
    row->setContentsMargins(Space::L, Space::Xs, Space::L, Space::M);
    row->addLayout(makeSide(m_sides[0], NotesLanguage::English), 1);
    row->addLayout(makeSide(m_sides[1], NotesLanguage::Chinese), 1);
}

QLayout *WordingPane::makeSide(Side &side, NotesLanguage language)
{
    side = {language,
            new TextLabel({}, TextRole::Caption),
            new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide),
            makeButton(Tr::tr("Use theirs"), ButtonLook::Flat, u"inbox"_s),
            makeButton({}, ButtonLook::Flat, u"check"_s),
            new QLineEdit,
            new QPlainTextEdit,
            new QPlainTextEdit};
    side.rival->setReadOnly(true);
    side.rival->setMinimumHeight(ControlHeight);
    side.rival->setAccessibleName(Tr::tr("What the worksheet says"));
    side.caption->setMinimumHeight(ControlHeight);
    side.status->setTone(Tone::Warning);
    side.name->setObjectName(u"heading-"_s + nameOf(language));
    side.text->setObjectName(u"wording-"_s + nameOf(language));
    side.text->setTabChangesFocus(true);
    side.text->setMinimumHeight(ControlHeight);
    side.name->installEventFilter(this);
    side.text->installEventFilter(this);
    connect(side.take, &QPushButton::clicked, this, [this, language] {
        const QString key = keyInQuestion(language);
        const QString rival = m_editor.draft().edits.value(key).rivals.value(nameOf(language)).value(0);
        m_editor.settle(key, language, m_place.bullet ? wordingOf(rival) : Wording{rival, key == m_textKey});
    });
    connect(side.keep, &QPushButton::clicked, this,
            [this, language] { m_editor.settle(keyInQuestion(language), language, std::nullopt); });

    QHBoxLayout *header = makeRow(nullptr, 0, Space::M);
    header->addWidget(side.caption);
    header->addWidget(side.status, 1);
    header->addWidget(side.take);
    header->addWidget(side.keep);
    QVBoxLayout *column = makeColumn(nullptr, 0, Space::Xs);
    column->addLayout(header);
    column->addWidget(side.name);
    QHBoxLayout *texts = makeRow(nullptr, 0, Space::Xs);
    texts->addWidget(side.text);
    texts->addWidget(side.rival);
    column->addLayout(texts, 1);
    return column;
}

void WordingPane::showPlace(const OutlineModel::Place &place)
{
    const QString shown = m_textKey;
    m_outline = m_editor.outline();
    m_place = place;
    m_nameKey.clear();
    m_textKey.clear();
    if (place.bullet) {
        m_textKey = place.bullet->omission ? QString() : place.bullet->key;
    } else if (m_outline) {
        m_nameKey = place.group ? place.group->key : place.section ? place.section->key : m_outline->key;
        m_textKey = m_nameKey.isEmpty() ? QString() : introKey(m_nameKey);
    }
    for (const Side &side : m_sides) {
        // The draft may be renewed in the background, which must not take away what is being typed.
        if (shown != m_textKey || (!side.name->isModified() && !side.text->document()->isModified()))
            fill(side);
        showStatus(side);
    }
}

void WordingPane::fill(const Side &side)
{
    const NoteEdits &edits = m_editor.draft().edits;
    const NoteEdit edit = edits.value(m_textKey);
    const Bullet *bullet = m_place.bullet;
    const QString what = bullet            ? Tr::tr("Wording")
                         : m_place.section ? Tr::tr("Heading and introduction")
                                           : Tr::tr("Title and introduction");
    side.caption->setText(languageTitle(side.language) + u" · "_s + what);
    side.name->setAccessibleName(side.caption->text());
    side.text->setAccessibleName(side.caption->text());
    side.name->setVisible(!bullet);
    side.name->setEnabled(!m_nameKey.isEmpty());
    side.text->setEnabled(!m_textKey.isEmpty());

    const bool inView = m_outline && m_outline->language == side.language;
    const QString usual = m_place.section ? Tr::tr("The usual heading") : Tr::tr("The usual title");
    side.name->setPlaceholderText(!inView           ? usual
                                  : m_place.group   ? m_place.group->heading
                                  : m_place.section ? m_place.section->heading
                                                    : m_outline->title);
    side.name->setText(edits.value(m_nameKey).wordingIn(side.language).text);
    side.name->setCursorPosition(0);
    side.text->setPlaceholderText(bullet ? Tr::tr("One line of Markdown") : Tr::tr("An introduction, in Markdown"));
    const Wording wording = bullet && edit.wording.isEmpty() ? bullet->wording() : edit.wordingIn(side.language);
    if (const QString text = bullet ? editableMarkdown(wording) : wording.text; text != side.text->toPlainText())
        side.text->setPlainText(text);
    side.text->document()->setModified(false);
}

QString WordingPane::keyInQuestion(NotesLanguage language) const
{
    const NoteEdits &edits = m_editor.draft().edits;
    const bool nameContested = edits.value(m_nameKey).rivals.contains(nameOf(language));
    return nameContested || !needsAttention(edits.value(m_textKey), language) ? m_nameKey : m_textKey;
}

void WordingPane::showStatus(const Side &side)
{
    const NoteEdit edit = m_editor.draft().edits.value(keyInQuestion(side.language));
    const QString rival = edit.rivals.value(nameOf(side.language)).value(0);
    const bool outdated = edit.outdated == nameOf(side.language);
    if (!rival.isEmpty())
        side.status->setText(Tr::tr("A worksheet differs"));
    else if (outdated)
        side.status->setText(Tr::tr("Older than the other language"));
    else
        side.status->setText(needsAttention(edit, side.language) ? Tr::tr("Not translated") : QString());
    side.rival->setPlainText(rival);
    side.rival->setVisible(!rival.isEmpty());
    side.take->setVisible(!rival.isEmpty());
    side.keep->setVisible(!rival.isEmpty() || outdated);
    side.keep->setText(rival.isEmpty() ? Tr::tr("Still right") : Tr::tr("Keep mine"));
}

void WordingPane::startWriting()
{
    m_sides[static_cast<int>(m_editor.view().language)].text->setFocus();
}

void WordingPane::commit()
{
    for (const Side &side : m_sides) {
        // Each edit renews the outline, and with it the place.
        const std::shared_ptr<const NotesOutline> outline = m_outline;
        if (outline && side.name->isModified()) {
            side.name->setModified(false);
            m_editor.write(m_nameKey, side.language, {side.name->text().simplified(), false});
        }
        if (!outline || !side.text->document()->isModified())
            continue;
        side.text->document()->setModified(false);
        if (const QString text = side.text->toPlainText().trimmed(); m_place.bullet)
            m_editor.rewordIn(side.language, Bullet(*m_place.bullet), text);
        else
            m_editor.write(m_textKey, side.language, {text, true});
    }
}

bool WordingPane::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
        commit();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const bool takesLines =
        !m_place.bullet && qobject_cast<QPlainTextEdit *>(watched) && !(key->modifiers() & Qt::ControlModifier);
    if (key->key() != Qt::Key_Escape && (takesLines || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        commit();
        emit finished();
    }
    return true;
}

void WordingPane::hideEvent(QHideEvent *)
{
    commit();
}

} // namespace prdesk
