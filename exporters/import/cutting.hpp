#pragma once

#include "exporters/import/fitting.hpp"

namespace lutin {

/// In machine pixels.
Point screenSizeOf(const Project& project);

/// Decides what the artwork becomes, and where its sprites or tiles lie on its sheet.
Result<> cutUp(Fitting& fitting, const Project& project, const ImportOptions& options);

} // namespace lutin
