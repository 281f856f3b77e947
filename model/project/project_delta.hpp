#pragma once

#include "model/project/project.hpp"

namespace lutin {

/// The other side of one edit. Of the project's long lists it keeps only the stretch that differs, so a history
/// grows with what was changed and not with the project. Any other field is kept whole, and needs no mention here.
class ProjectDelta {
public:
    ProjectDelta(Project other, const Project& current);

    /// Turns `current` into the other project, and this delta into the way back.
    void swapWith(Project& current);

private:
    /// How many elements two lists have in common at each end.
    struct Common {
        int front = 0;
        int back = 0;
    };

    Project other_;
    std::vector<Common> common_;
};

} // namespace lutin
