#pragma once

#include "core/base/message.h"

namespace waza::io::messages {

constexpr Message failure(std::string_view code, std::string_view pattern) {
    return {Severity::Error, code, pattern};
}

constexpr Message caution(std::string_view code, std::string_view pattern) {
    return {Severity::Warning, code, pattern};
}

// Files.
inline constexpr Message cannotRead = failure("cannot-read", "cannot read '{0}': {1}");
inline constexpr Message cannotWrite = failure("cannot-write", "cannot write '{0}': {1}");
inline constexpr Message fileTooLarge =
    failure("file-too-large", "'{0}' is larger than the limit of {1} MiB");
inline constexpr Message badJournal = failure(
    "bad-journal", "the journal of an interrupted save is damaged; delete it to read the files "
                   "as they are");
inline constexpr Message supersededSave = caution(
    "interrupted-save", "this file has changed since a save was interrupted, and is used as it is; "
                        "that save's version is in '{0}', which the next save renames to '{1}'");
inline constexpr Message recoveredSave =
    caution("interrupted-save", "this file has changed since a save was interrupted; that save's "
                                "version is kept as '{0}'");
inline constexpr Message sparedFile =
    caution("interrupted-save", "an interrupted save took this file out of the project; it has "
                                "changed since, so it is not deleted");
inline constexpr Message replacedByTime =
    caution("interrupted-save", "an interrupted save by an older Waza is now finished; what this "
                                "file held before is kept as '{0}'");
inline constexpr Message keepsChanging =
    failure("keeps-changing", "another program keeps changing the project's files; try again once "
                              "it has finished");

// Text.
inline constexpr Message notUnicode =
    failure("not-unicode", "this is not Unicode text; save the file as UTF-8");
inline constexpr Message mergeConflict =
    failure("merge-conflict", "a merge-conflict marker; resolve the conflict and remove it");
inline constexpr Message emptyFile = failure("empty-file", "the file is empty");
inline constexpr Message malformedJson = failure("malformed-json", "malformed JSON: {0}");
inline constexpr Message duplicateKey =
    failure("duplicate-key", "duplicate key '{0}': it is already given on line {1}");
inline constexpr Message nestedTooDeep =
    failure("nested-too-deep", "the nesting is deeper than the limit of {0} levels");
inline constexpr Message tooManyValues =
    failure("too-many-values", "the file holds more than the limit of {0} values");

// Fields.
inline constexpr Message wrongType = failure("wrong-type", "'{0}' must be {1}, not {2}");
inline constexpr Message outOfRange =
    failure("out-of-range", "'{0}' must be from {1} to {2}, not {3}");
inline constexpr Message belowRange =
    failure("out-of-range", "'{0}' must be at least {1}, not {2}");
inline constexpr Message timeOutOfRange =
    failure("out-of-range", "a time of {0} s lies outside the frames from {1} to the limit of {2}");
inline constexpr Message unknownChoice =
    failure("unknown-choice", "'{0}' must be one of {1}, not '{2}'");
inline constexpr Message missingField = failure("missing-field", "the field '{0}' is missing");
inline constexpr Message missingFrame =
    failure("missing-field", "the field '{0}' is missing; give it, or 'time' in seconds");
inline constexpr Message unknownField =
    caution("unknown-field", "unknown field '{0}', which is kept but has no effect");
inline constexpr Message unknownType =
    caution("unknown-track-type", "unknown track type '{0}', which is kept but has no effect");
inline constexpr Message lostDigits =
    caution("lost-digits", "{0} is rounded to {1}: numbers are multiples of 0.0001");
inline constexpr Message timeDisagrees = caution(
    "time-disagrees", "'time' {0} is frame {1} at {2} fps, but 'frame' is {3}; 'frame' wins");

// Projects.
inline constexpr Message notAProject = failure(
    "not-a-project", "this is neither a project, which has \"format\": \"waza\", nor a timeline, "
                     "which has \"tracks\"");
inline constexpr Message partOfProject = failure(
    "not-a-project", "this file holds one {0} of a project; open the project that lists it");
inline constexpr Message missingHeader =
    caution("missing-header", "the project lacks \"{0}\", and is read as if it had \"{0}\": {1}");
inline constexpr Message newerVersion = failure(
    "newer-version", "the file has format version {0}, which is newer than the version {1} that "
                     "this Waza reads; update Waza");
inline constexpr Message missingFeature = failure(
    "missing-feature", "the file requires the feature '{0}', which this Waza lacks; update Waza");
inline constexpr Message listedTwice =
    failure("listed-twice", "the file '{0}' is already part of the project");
inline constexpr Message missingAsset = caution("missing-asset", "the file '{0}' is not there");

// Saving and exporting.
inline constexpr Message changedOnDisk =
    failure("changed-on-disk", "the file was changed by another program since it was read");
inline constexpr Message keepsFaultyRoot =
    failure("faulty-file", "parts of the file could not be read, and saving would lose them; fix "
                           "it in a text editor, or save under another name");
inline constexpr Message keepsFaultyEntry =
    caution("faulty-file", "parts of the file could not be read, so it is left as it is; the "
                           "project now uses '{0}'");
inline constexpr Message dropsComments =
    failure("drops-comments", "saving would drop the comments in this file; allow it with {0}");
inline constexpr Message unfinishedSave =
    caution("unfinished-save", "the project is saved, but '{0}' is not yet in place ({1}); the "
                               "next save finishes it");
inline constexpr Message ownSource =
    failure("own-source", "'{0}' is part of the project itself; choose another file");
inline constexpr Message noSuchSkill = failure("unknown-skill", "unknown skill '{0}'");

} // namespace waza::io::messages
