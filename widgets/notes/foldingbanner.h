#pragma once

#include "kit/panels.h"

namespace prdesk {

class NotesEditor;
class OutlinePane;

/// Offers to shorten the notes: first by folding series, and then by gathering what no reader would miss.
class FoldingBanner : public Banner
{
public:
    FoldingBanner(NotesEditor &editor, OutlinePane &outline);

    void follow();
    void offerAgain() { m_declined = false; }

private:
    void offerSeries(int series, int pulls);
    void offerGathering();
    void review(bool reviewing);

    NotesEditor &m_editor;
    OutlinePane &m_outline;
    bool m_declined = false;
};

} // namespace prdesk
