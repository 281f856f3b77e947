#pragma once

#include "model/project/project.hpp"

namespace lutin::test {

/// A project for either machine that uses every field, and has no error that blocks a table.
Project randomProject(unsigned seed);

} // namespace lutin::test
