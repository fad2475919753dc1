#include "core/base/message.h"

#include "core/base/translation.h"

#include <algorithm>
#include <numeric>

namespace waza {
namespace {

// Longer names are compared by their start, which keeps a check of a huge name quick.
constexpr std::size_t comparedBytes = 64;
constexpr std::size_t editCost = 3;

char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Edit distance, in which a change of case costs 1 and any other edit 3.
std::size_t slipDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    for (std::size_t j = 0; j < row.size(); ++j) {
        row[j] = j * editCost;
    }
    for (const char fromA : a) {
        std::size_t diagonal = row[0];
        row[0] += editCost;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t caseOrEdit = lowered(fromA) == lowered(b[j]) ? 1 : editCost;
            const std::size_t replaced = diagonal + (fromA == b[j] ? 0 : caseOrEdit);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + editCost, row[j + 1] + editCost});
        }
    }
    return row.back();
}

/// Whether they differ in no more than about half of their letters.
bool isSlipFor(std::string_view name, std::string_view meant) {
    name = name.substr(0, comparedBytes);
    meant = meant.substr(0, comparedBytes);
    return slipDistance(name, meant) <= editCost * (std::max(name.size(), meant.size()) / 2 + 1);
}

} // namespace

Diagnostic Message::at(Place place, std::vector<std::string> arguments,
                       std::string suggestion) const {
    return {severity,
            std::string(code),
            std::string(pattern),
            std::move(arguments),
            std::move(suggestion),
            std::move(place)};
}

Place placeOf(ObjectId object, std::string field) {
    Place place;
    place.object = object;
    place.field = std::move(field);
    return place;
}

std::string nearestName(std::string_view name, const std::vector<std::string>& candidates) {
    const std::string* nearest = nullptr;
    std::size_t least = 0;
    for (const std::string& candidate : candidates) {
        // It is spelt right, so the fault is another.
        if (candidate == name) {
            return {};
        }
        const std::size_t distance = slipDistance(
            name.substr(0, comparedBytes), std::string_view(candidate).substr(0, comparedBytes));
        if (nearest == nullptr || distance < least) {
            nearest = &candidate;
            least = distance;
        }
    }
    return nearest == nullptr ? std::string() : *nearest;
}

std::string pointerStep(std::string_view key) {
    std::string step;
    for (const char c : key) {
        if (c == '~' || c == '/') {
            step += c == '~' ? "~0" : "~1";
        } else {
            step += c;
        }
    }
    return step;
}

std::string Diagnostic::message() const {
    std::string text = translated(pattern, arguments);
    if (suggestion.empty()) {
        return text;
    }
    const auto isSlip = [&](const std::string& name) { return isSlipFor(name, suggestion); };
    return std::ranges::any_of(arguments, isSlip)
               ? translated("{0}; did you mean '{1}'?", {text, suggestion})
               : translated("{0}; the nearest name is '{1}'", {text, suggestion});
}

std::string Diagnostic::toString() const {
    std::string text = place.file;
    if (place.line > 0) {
        text += ':' + std::to_string(place.line) + ':' + std::to_string(place.column);
    }
    if (!text.empty()) {
        text += ": ";
    }
    const std::string cause =
        place.pointer.empty() ? message() : translated("{0} (at {1})", {message(), place.pointer});
    text += severity == Severity::Error ? translated("error: {0}", {cause})
                                        : translated("warning: {0}", {cause});
    return text + " [" + code + ']';
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(
        diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

} // namespace waza
