// A runner whose match a station's table feeds. This is for whoever pumps that station.
#ifndef RUNNER_AT_TABLE_H
#define RUNNER_AT_TABLE_H

#include "net/station.h"
#include "runner/runner.h"

// Opens a match as a MatchLender does; nothing is written until it begins. With a `note` from
// runner_follow it goes on from its replay, or from the header if that is missing, damaged or
// another match's.
Runner *runner_open_at_table(Profile *profile, const uint8_t *header, size_t size, SeatSet seats,
                             const char *note, Error *error);

// After each update of the station, from the one in which this match begins. `bytes_sent` is for
// the summary.
void runner_follow(Runner *runner, Station *station, uint64_t bytes_sent);

// The player leaves for good. If the match goes on without them, their record has it as lost.
void runner_walk_out(Runner *runner);

// The station has moved on to another match, or is about to be freed.
void runner_leave_table(Runner *runner);

#endif
