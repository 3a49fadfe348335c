// The one owner of a running match, offline and online alike: the match with its clock, its
// replay's file, and the counting of its result. Screens and subcommands hold a runner and read its
// status, and need not know whether other machines share the match.
#ifndef RUNNER_RUNNER_H
#define RUNNER_RUNNER_H

#include <stdio.h>

#include "base/json.h"
#include "match/match.h"
#include "profile/profile.h"

// What comes of runner_withdraw before the match has ended.
typedef enum {
    LEAVING_SAVES,       // the match is kept for later
    LEAVING_IS_FREE,     // for a spectator
    LEAVING_LOSES,       // the player's side surrenders
    LEAVING_SEATS_A_BOT, // and the team-mate plays on
    LEAVING_FORFEITS,    // for the team-mate too, since the match cannot go on without its host
    LEAVING_IS_UNHEARD,  // the host is missing, so nobody is there to take a surrender
} Leaving;

typedef struct {
    bool ended;        // nothing more will be played
    bool has_result;   // and the match's state holds it
    Message no_result; // otherwise why not, as a sentence; empty at a tick limit
    bool turned_away;  // or its watcher went elsewhere, and there is nothing to tell
    int32_t forfeiter; // the seat whose absence decided it, or NONE
    bool can_pause;    // else it goes on behind a menu, and cannot be restarted or saved for later
    bool catching_up;  // so its ticks are not to be heard
    int32_t countdown_ms;
    int32_t ping_ms; // or NONE
    Leaving leaving;

    // While the match is held up.
    bool has_notice;
    Message headline, detail;
    Message prospect; // what the player will soon be able to do about it; may be empty
    bool can_claim_win;
    bool can_seat_bot;

    // A bot plays for these.
    SeatSet stand_ins; // until they return
    SeatSet departed;  // for good
} RunnerStatus;

typedef struct Runner Runner;

// An offline match. Takes it, also when memory runs out and this returns NULL. With a `path` the
// replay goes on in that file. `profile` must outlive the runner.
Runner *runner_start(Profile *profile, Match *match, const char *path);

// Each holder releases it once. The last release finishes the replay and destroys the match.
Runner *runner_hold(Runner *runner);
void runner_release(Runner *runner); // may be NULL

// These pointers stay the same for the runner's life.
Match *runner_match(const Runner *runner);
const RunnerStatus *runner_status(const Runner *runner);

// Play starts after that long. A table counts down by itself.
void runner_count_down(Runner *runner, int32_t milliseconds);

// Once a frame: runs the ticks that are due at `now_us`, a time from any steady clock, keeps the
// replay and counts the result. A table's ticks are run by whoever pumps its network, and it does
// not pause.
void runner_update(Runner *runner, int64_t now_us, bool paused);

// Each does nothing unless the status allows it.
void runner_claim_win(Runner *runner);
void runner_seat_bot(Runner *runner);

// For a player who leaves: call it each frame until it returns true. An offline match is kept for
// later at once; at a table the player resigns, and stays until the others know.
bool runner_withdraw(Runner *runner);

// The same for a player who gives up the match and stays in the room. That costs a host no more
// than a guest.
bool runner_resign(Runner *runner);

// True once the match has ended and no other machine needs anything more of this one.
bool runner_is_settled(const Runner *runner);

// NULL when no file was written.
const char *runner_replay_path(const Runner *runner);

// The one line of JSON that ends a run with --ticks, and its fields alone.
void runner_print_summary(const Runner *runner, FILE *out);
void runner_write_summary(const Runner *runner, Json *json);

#endif
