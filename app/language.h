#pragma once

namespace prdesk {

/// Follows the `language` setting, or else the system's locale. Call it once the application exists.
void installLanguage();

} // namespace prdesk
