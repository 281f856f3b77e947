#pragma once

// Seeded projects that between them use every rule and every setting of both engines. None has an error.

#include "model/project/project.hpp"

namespace lutin::test {

/// The mode, the kind of table and the precision follow from the seed in turn, so twelve seeds cover them all.
Project generatedArena(unsigned seed);
Project generatedMaze(unsigned seed);

} // namespace lutin::test
