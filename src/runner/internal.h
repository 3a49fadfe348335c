// What the files of a Runner share.
#ifndef RUNNER_INTERNAL_H
#define RUNNER_INTERNAL_H

#include "os/path.h"
#include "profile/recorder.h"
#include "runner/at_table.h"

struct Runner {
    int32_t holders;
    Profile *profile;
    Match *match;
    RunnerStatus status;
    Recorder *recorder; // may be NULL
    OsPath replay;      // empty until a file is written; before a rejoin, the one to go on with
    bool counted;       // offline
    bool has_time;
    int64_t last_us;

    // At a table.
    Station *station; // NULL before the match begins, and after the station has left it
    bool begun, rejoined;
    bool keeps_at_end; // its replay, in place of recording it
    SeatSet seats;
    int32_t uncounted; // the seat whose result the record is owed, or NONE
    bool conceded;
    bool resigned, stood_up;
    int32_t stalled_ms;
    uint64_t bytes_sent;
};

// Takes the match, as runner_start does.
Runner *runner_assemble(Profile *profile, Match *match);

void runner_open_replay(Runner *runner, const char *path); // which may be NULL
void runner_close_replay(Runner *runner);

// NONE unless the match is over by a forfeit.
int32_t runner_find_forfeiter(const Runner *runner);

// Brings the status of a runner at a table up to date.
void runner_read_view(Runner *runner, const RoomView *view);

#endif
