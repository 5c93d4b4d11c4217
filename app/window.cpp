#include "window.h"

#include "terminal.h"

namespace prdesk {

int runWindow(const WindowOptions &)
{
    writeTo(Stream::Err, "prdesk: this build has no window.\n");
    return 2;
}

} // namespace prdesk
