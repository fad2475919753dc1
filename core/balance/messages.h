#pragma once

#include "core/base/message.h"

namespace waza::balance::messages {

using enum Severity;

// The file.
inline constexpr Message notText{Error, "not-text",
                                 "this is not a CSV file; save the sheet as \"CSV UTF-8\""};
inline constexpr Message openQuote{Error, "open-quote", "this quote is never closed"};
inline constexpr Message tooManyCells{Error, "limit",
                                      "the table holds more than the limit of {0} filled cells"};
inline constexpr Message tableTooLarge{
    Error, "limit",
    "a table of {0} rows and {1} columns would be larger than the limit of {2} MiB; let skills "
    "share the names of their data"};
inline constexpr Message guessedEncoding{
    Warning, "guessed-encoding",
    "the file is not Unicode, and is read as {0}; if names look wrong, save it as \"CSV UTF-8\""};

// Columns and rows.
inline constexpr Message noHeader{
    Error, "no-header",
    "no row has the heading 'skill' beside 'cooldown', 'cost.NAME' or 'data.NAME'; export the "
    "table to see its form"};
inline constexpr Message unknownColumn{Warning, "unknown-column",
                                       "the column '{0}' is skipped; values go under 'cooldown', "
                                       "'charges', 'recharge', 'cost.NAME' and 'data.NAME'"};
inline constexpr Message duplicateColumn{Error, "duplicate-column",
                                         "'{0}' is the heading of two columns"};
inline constexpr Message lostLetters{
    Error, "lost-letters",
    "'{0}' has lost letters that the file's encoding cannot hold; put the name back, and save the "
    "sheet as \"CSV UTF-8\""};
inline constexpr Message ambiguousName{
    Error, "ambiguous-name", "'{0}' could be '{1}' or '{2}'; write it in the same case as one"};
inline constexpr Message unknownSkill{Warning, "unknown-skill",
                                      "there is no skill '{0}', so its row is skipped"};
inline constexpr Message noSkill{Warning, "no-skill", "this row names no skill, and is skipped"};
inline constexpr Message duplicateRow{Error, "duplicate-row",
                                      "level {1} of '{0}' is already given on line {2}"};
inline constexpr Message longRow{
    Error, "long-row",
    "this row has more cells than there are headings; put quotes around a value that holds '{0}'"};
inline constexpr Message badLevel{Error, "bad-level",
                                  "a level is a whole number from 1 to {1}, not '{0}'"};
inline constexpr Message noFirstLevel{Error, "no-first-level",
                                      "'{1}' of '{0}' has a value for a higher level, but none for "
                                      "level 1"};

// Values.
inline constexpr Message ambiguousNumber{
    Error, "ambiguous-number",
    "'{0}' could be {1} or {2}; choose the decimal mark, or write it another way"};
inline constexpr Message ambiguousPercent{
    Error, "ambiguous-value", "'{0}' could be {1} or {2}; write it with no percent sign"};
inline constexpr Message ambiguousBrackets{Error, "ambiguous-value",
                                           "'{0}' could be {1} or -{1}; write it with no brackets"};
inline constexpr Message looksLikeDate{
    Error, "ambiguous-value",
    "'{0}' looks like a number that the spreadsheet turned into a date; type the number again, or "
    "put spaces around the operators of an expression"};
inline constexpr Message severalNumbers{
    Error, "ambiguous-value",
    "'{0}' looks like a range or a list, but a cell holds one value; give each level a row, or "
    "write the result if it is arithmetic"};
inline constexpr Message roundedForDisplay{
    Warning, "rounded-for-display",
    "'{0}' is taken for {1} as the spreadsheet shows it, and changes nothing; to change the value, "
    "show more digits in that cell"};
inline constexpr Message maybeRounded{
    Warning, "lost-digits",
    "'{0}' is read as {1}; if the spreadsheet has cut digits off, format the cell as a number and "
    "save again"};
inline constexpr Message formula{
    Error, "formula", "'{0}' is a formula or its error, not a value; save the computed values"};
inline constexpr Message badValue{Error, "bad-value",
                                  "'{0}' is neither a number nor an expression: {1}"};
inline constexpr Message tooLarge{Error, "out-of-range", "'{0}' is beyond the largest number, {1}"};
inline constexpr Message lostDigits{Warning, "lost-digits",
                                    "{0} is rounded to {1}: numbers are multiples of 0.0001"};

} // namespace waza::balance::messages
