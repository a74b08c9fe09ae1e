#include "engine/sgf/parser.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include <fmt/format.h>

#include "engine/sgf/encoding.hpp"

namespace kiroku::sgf {
namespace {

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}
bool is_small(char c) {
    return c >= 'a' && c <= 'z';
}
bool is_letter(char c) {
    return is_capital(c) || is_small(c);
}
bool is_space(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

/// Makes CRLF and a lone CR into LF.
std::string with_plain_line_ends(std::string text) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && i + 1 < text.size() && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
    return text;
}

/// Old files pad names with small letters, as in `SiZe`. A name with no capital at all is just written small.
std::string canonical_name(std::string name) {
    if (std::ranges::any_of(name, is_capital)) {
        std::erase_if(name, is_small);
    } else {
        for (char& c : name) c = static_cast<char>(c - 'a' + 'A');
    }
    return name;
}

/// Files that were joined into a collection may each have had their own.
void note_other_encodings(const std::vector<Tree>& trees, Warnings& warnings) {
    std::set<std::string> names;
    for (const Tree& tree : trees) {
        if (const Property* declared = tree.front().find("CA")) {
            names.insert(lower_case(trimmed(declared->values.front())));
        }
    }
    if (names.size() > 1) warnings.add("the games name different encodings in CA, and all are read in the first");
}

class Parser {
public:
    explicit Parser(std::string text) : text_(std::move(text)) {}

    std::vector<Tree> collection(Warnings& warnings) {
        std::vector<Tree> trees;
        while (find_tree()) trees.push_back(tree());
        if (trees.empty()) throw InputError(message("no SGF game found: one starts with \"(;\""));
        note_other_encodings(trees, warnings);
        if (stray_line_) warnings.add(fmt::format("line {}: text outside a game is passed over", *stray_line_));
        return trees;
    }

private:
    [[nodiscard]] bool at_end() const { return at_ == text_.size(); }

    char take() {
        line_ += text_[at_] == '\n' ? 1 : 0;
        return text_[at_++];
    }

    /// The next character that is not a space, or 0 at the end.
    char peek() {
        while (!at_end() && is_space(text_[at_])) take();
        return at_end() ? '\0' : text_[at_];
    }

    [[nodiscard]] bool is_at_property() const {
        return at_ + 2 < text_.size() && is_capital(text_[at_]) && is_capital(text_[at_ + 1]) && text_[at_ + 2] == '[';
    }

    /// Moves to just after a "(" that is followed by a node, or by a property with no ";" before it.
    bool find_tree() {
        while (!at_end()) {
            const char next = take();
            const int line = line_;
            if (next == '(' && (peek() == ';' || is_at_property())) return true;
            if (!is_space(next) && !stray_line_) stray_line_ = line;
        }
        return false;
    }

    void count_one() {
        if (++values_ > most_values) {
            throw error_at(line_, fmt::format("more than {} nodes and values", most_values));
        }
    }

    Tree tree() {
        Tree nodes(1);
        if (peek() == ';') take();
        count_one();
        std::size_t current = 0;
        std::vector<std::size_t> forks{0};
        while (!forks.empty()) {
            const char next = peek();
            if (at_end()) throw error_at(line_, "the file ends in the middle of a game: a \")\" is missing");
            if (is_letter(next)) {
                nodes[current].properties.push_back(property());
                continue;
            }
            take();
            if (next == ';') {
                count_one();
                nodes[current].children.push_back(nodes.size());
                current = nodes.size();
                nodes.emplace_back();
            } else if (next == '(') {
                if (forks.size() == deepest_nesting) {
                    throw error_at(line_, fmt::format("variations nest more than {} deep", deepest_nesting));
                }
                if (peek() != ';' && !at_end()) throw error_at(line_, "a variation must start with \";\"");
                forks.push_back(current);
            } else if (next == ')') {
                current = forks.back();
                forks.pop_back();
            } else {
                const std::string what = next > ' ' && next <= '~' ? std::string{'"', next, '"'} : "text";
                throw error_at(line_, "unexpected " + what + " outside a value");
            }
        }
        return nodes;
    }

    Property property() {
        Property found{{}, {}, line_};
        while (!at_end() && is_letter(text_[at_])) found.name += take();
        if (peek() != '[') {
            throw error_at(found.line, "\"" + found.name.substr(0, 20) +
                                           "\" has no value in [brackets]; a ] within a value is written \\]");
        }
        found.name = canonical_name(std::move(found.name));
        while (peek() == '[') found.values.push_back(value());
        return found;
    }

    std::string value() {
        count_one();
        const int opened = line_;
        std::string content;
        take();
        while (!at_end()) {
            const char c = take();
            if (c == ']') return content;
            if (c != '\\') {
                content += c;
            } else if (!at_end()) {
                if (const char escaped = take(); escaped != '\n') content += escaped;
            }
        }
        throw error_at(opened, "a value is never closed with \"]\"");
    }

    std::string text_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::size_t values_ = 0;
    std::optional<int> stray_line_;  ///< Of the first text outside a game.
};

}  // namespace

const Property* Node::find(std::string_view name) const {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

std::vector<Tree> parse(std::string_view bytes, Warnings& warnings, const std::string& encoding) {
    if (bytes.empty()) throw InputError("the file is empty");
    if (bytes.size() > largest_file) {
        throw InputError(fmt::format("an SGF file may be {} MB at most", largest_file >> 20U));
    }
    return Parser(with_plain_line_ends(to_utf8(bytes, encoding, warnings))).collection(warnings);
}

InputError error_at(int line, const std::string& cause) {
    return InputError{fmt::format("line {}: {}", line, cause)};
}

}  // namespace kiroku::sgf
