#include "core/io/report.h"

#include "core/io/messages.h"

#include <set>

namespace waza::io {

Diagnostics wholeReport(const ProjectFile& file, Diagnostics ofReader, Diagnostics ofChecks) {
    std::set<std::pair<std::string, std::string>> unreadValues;
    std::set<std::pair<ObjectId, std::string>> missingFields;
    for (const Diagnostic& fault : ofReader) {
        if (fault.code == messages::missingField.code) {
            missingFields.emplace(fault.place.object, fault.arguments.front());
        } else if (fault.severity == Severity::Error && fault.place.object != 0) {
            unreadValues.emplace(fault.place.file, fault.place.pointer);
        }
    }
    locate(file, ofChecks);
    for (Diagnostic& each : ofChecks) {
        if (!unreadValues.contains({each.place.file, each.place.pointer}) &&
            !missingFields.contains({each.place.object, each.place.field})) {
            ofReader.push_back(std::move(each));
        }
    }
    sortByPlace(ofReader);
    return ofReader;
}

} // namespace waza::io
