#pragma once

#include <iostream>
#include <string>

namespace kiroku {

/// One line on standard error, which systemd keeps in the journal.
inline void log(const std::string& line) {
    std::cerr << "kiroku: " + line + '\n';
}

/// Logs how something stands, but only when that changes.
class StatusLog {
public:
    void operator()(const std::string& line) {
        if (line != last_ && !line.empty()) log(line);
        last_ = line;
    }

private:
    std::string last_;
};

}  // namespace kiroku
