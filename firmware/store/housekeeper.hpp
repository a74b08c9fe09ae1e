#pragma once

#include "firmware/store/library.hpp"

namespace kiroku {

/// Tidies a library in the background, and once more when it stops. Declare it before whatever writes there.
class Housekeeper {
public:
    explicit Housekeeper(Library& library) : library_(library) {
        worker_.every(Seconds(1), [this] { library_.tidy(); });
    }
    Housekeeper(const Housekeeper&) = delete;
    Housekeeper& operator=(const Housekeeper&) = delete;
    ~Housekeeper() {
        worker_.finish();
        library_.tidy(Library::Chores::all);
    }

private:
    Library& library_;
    Worker worker_{Worker::Priority::background};
};

}  // namespace kiroku
