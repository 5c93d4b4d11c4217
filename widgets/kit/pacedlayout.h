#pragma once

class QTextDocument;

namespace prdesk {

/// Qt lays a long document out in the background, in steps that double until one stalls the window. This keeps the
/// steps small, for as long as the document lives.
void paceLayout(QTextDocument *document);

} // namespace prdesk
