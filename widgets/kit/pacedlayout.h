#pragma once

class QTextDocument;

namespace prdesk {

/// Qt lays a long document out in the background, in steps that double until one stalls the window. This hides the
/// text and shows it a few paragraphs at a time. Call it before the document is given to a view.
void paceLayout(QTextDocument *document);

} // namespace prdesk
