#pragma once

#include "items/notes/outlinemodel.h"

#include <QWidget>

#include <array>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace prdesk {

class NotesEditor;
class TextLabel;

/// English beside Chinese: a bullet's wording, or the name and introduction of a heading or of the release.
/// What is typed is stored when the focus leaves it.
class WordingPane : public QWidget
{
    Q_OBJECT

public:
    explicit WordingPane(NotesEditor &editor);

    /// No place stands for the release.
    void showPlace(const OutlineModel::Place &place);
    void startWriting();
    /// Stores nothing from now on.
    void detach() { m_outline.reset(); }

signals:
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Side
    {
        NotesLanguage language = NotesLanguage::English;
        TextLabel *caption = nullptr;
        TextLabel *status = nullptr;
        QPushButton *take = nullptr;
        QPushButton *keep = nullptr;
        QLineEdit *name = nullptr;
        QPlainTextEdit *text = nullptr;
        QPlainTextEdit *rival = nullptr;
    };

    QLayout *makeSide(Side &side, NotesLanguage language);
    void fill(const Side &side);
    void showStatus(const Side &side);
    /// The heading's name if that needs attention, or else the text.
    QString keyInQuestion(NotesLanguage language) const;
    void commit();

    NotesEditor &m_editor;
    std::array<Side, 2> m_sides;
    std::shared_ptr<const NotesOutline> m_outline; ///< keeps the place alive
    OutlineModel::Place m_place;
    QString m_nameKey; ///< empty for a bullet
    QString m_textKey;
};

} // namespace prdesk
