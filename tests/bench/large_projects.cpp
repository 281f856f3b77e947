#include "tests/bench/large_projects.hpp"

#include "exporters/examples.hpp"
#include "model/base/limits.hpp"
#include "tests/support/testing.hpp"

#include <random>

namespace lutin::bench {

Grid noiseGrid(int width, int height, int values, unsigned seed) {
    Bytes cells(static_cast<std::size_t>(width) * height);
    std::ranges::generate(cells, [random = std::mt19937(seed), values]() mutable {
        return static_cast<std::uint8_t>(random() % values);
    });
    return {width, height, cells};
}

Project repeatedExample(const std::string& name, int times) {
    const Project example = test::required(exampleProject(name));
    Project project = example;
    for (int copy = 1; copy < times; ++copy) {
        if (project.machine == Machine::Cpc)
            std::ranges::copy(example.cpc.levels, std::back_inserter(project.cpc.levels));
        else
            std::ranges::copy(example.msx.levels, std::back_inserter(project.msx.levels));
    }
    return project;
}

Project projectOfMaps(int count, int side) {
    Project project = test::required(exampleProject("dungeon"));
    project.msx.levels.assign(count, {});
    unsigned seed = 0;
    for (MazeLevel& level : project.msx.levels) {
        level.kind = MapKind::Tiles;
        level.map = noiseGrid(side, side, sizeOf(project.msx.tiles), ++seed);
    }
    return project;
}

Project projectOfSprites(Point size) {
    Project project = newCpcProject(0);
    for (unsigned seed = 0; seed < limits::pictures; ++seed)
        project.cpc.sprites.push_back({"sprite", {{noiseGrid(size.x, size.y, 16, seed)}}});
    return project;
}

} // namespace lutin::bench
