// A runner at a table. The note that it leaves in the journal is the digit of the seat whose result
// has yet to be counted, or "-", and then its replay's name: without the folder, since the profile
// may be reached by another path next time.
#include <string.h>

#include "internal.h"
#include "os/file.h"
#include "profile/record.h"

// A log that cannot be played is left as it is, and the match goes on in a new file.
static Match *reopen(const Profile *profile, const uint8_t *header, size_t size, const char *name,
                     OsPath *path) {
    OsBytes log = {0};
    const bool is_ours =
        os_path_join(path, profile_replays_folder(profile), os_path_name(name), NULL) &&
        os_file_read(path->text, MAX_LOG_BYTES, &log, NULL) == OS_OK && log.size >= size &&
        memcmp(log.bytes, header, size) == 0;
    Match *match = is_ours ? match_open(log.bytes, log.size, NULL) : NULL;
    os_bytes_free(&log);
    return match;
}

Runner *runner_open_at_table(Profile *profile, const uint8_t *header, size_t size, SeatSet seats,
                             const char *note, Error *error) {
    OsPath path = {0};
    const bool has_file = note != NULL && strlen(note) > 1;
    Match *reopened = has_file ? reopen(profile, header, size, note + 1, &path) : NULL;
    Match *match = reopened != NULL ? reopened : match_open(header, size, error);
    Runner *runner = match != NULL ? runner_assemble(profile, match) : NULL;
    if (runner == NULL) {
        if (match != NULL) {
            error_set(error, "out of memory");
        }
        return NULL;
    }
    runner->seats = seats;
    runner->rejoined = note != NULL && note[0] != '\0';
    runner->uncounted = NONE;
    runner->replay = reopened != NULL ? path : (OsPath){0};
    for (int32_t seat = 0; seat < match_seating(match)->count; seat++) {
        if (seats_have(seats, seat)) {
            match_seat_person(match, seat, "", NULL);
            runner->uncounted =
                runner->rejoined && note[0] == '0' + seat ? seat : runner->uncounted;
        }
    }
    return runner;
}

static void leave_note(const Runner *runner) {
    const char *path = runner_replay_path(runner);
    room_client_keep_note(runner->station->client,
                          message_of("%c%s",
                                     runner->uncounted != NONE ? '0' + runner->uncounted : '-',
                                     path != NULL ? os_path_name(path) : "")
                              .text);
}

// A player who was killed between making the file and noting it has no note, but the file is there.
static void open_replay(Runner *runner, int32_t seat) {
    const Match *match = runner->match;
    const OsPath path =
        seat != NONE && !runner->rejoined
            ? profile_find_replay(runner->profile, match_header(match), match_log(match))
            : runner->replay;
    runner_open_replay(runner, path.text[0] != '\0' ? path.text : NULL);
    recorder_note_seat(runner->recorder, seat);
}

// A match counts for the profile's own person if they began it, whoever rejoins it. A party's
// watcher may turn to another table, so its replay waits for the end.
static void begin(Runner *runner, const RoomView *view) {
    const SeatSet first = runner->seats & (SeatSet)~view->second;
    const int32_t own = seats_first(first != 0 ? first : runner->seats);
    runner->begun = true;
    if (!runner->rejoined && own != NONE &&
        match_seating(runner->match)->holders[own] == HOLDER_PERSON) {
        runner->uncounted = own;
    }
    runner->keeps_at_end = own == NONE && view->state.settings.party;
    if (!runner->keeps_at_end) {
        open_replay(runner, runner->uncounted != NONE ? runner->uncounted : own);
    }
    leave_note(runner);
}

typedef void Counter(Profile *profile, const Rules *rules, const LogHeader *header,
                     const SimState *state, int32_t seat);

static void count_once(Runner *runner, Counter *count) {
    const Match *match = runner->match;
    if (runner->uncounted != NONE) {
        count(runner->profile, match_rules(match), match_header(match), match_state(match),
              runner->uncounted);
        runner->uncounted = NONE;
        leave_note(runner);
    }
}

void runner_follow(Runner *runner, Station *station, uint64_t bytes_sent) {
    const RoomView *view = room_client_view(station->client);
    runner->station = station;
    runner->bytes_sent = bytes_sent;
    if (runner->status.ended) {
        return;
    }
    if (!runner->begun) {
        begin(runner, view);
    }
    runner_read_view(runner, view);
    recorder_update(runner->recorder);
    if (runner->status.ended) {
        runner_close_replay(runner);
    }
    if (runner->status.ended && runner->keeps_at_end && view->table.outcome != OUTCOME_LEFT) {
        const Match *match = runner->match;
        runner->replay = profile_keep_replay(runner->profile, match_header(match), match_log(match),
                                             match_state(match));
    }
    if (runner->status.has_result) {
        count_once(runner, profile_count_match);
    }
}

void runner_walk_out(Runner *runner) {
    if (runner->station != NULL && !runner->status.ended &&
        runner->status.leaving != LEAVING_IS_UNHEARD) {
        count_once(runner, profile_count_leaving);
    }
}

void runner_leave_table(Runner *runner) {
    runner->station = NULL;
    runner_close_replay(runner);
    if (!runner->status.ended) {
        runner->status = (RunnerStatus){
            .ended = true, .forfeiter = NONE, .ping_ms = NONE, .leaving = LEAVING_IS_FREE};
        runner->status.no_result = message_of("The match has no result.");
        runner->status.turned_away = runner->seats == 0;
    }
}

void runner_claim_win(Runner *runner) {
    if (runner->status.can_claim_win) {
        room_client_ask_table(runner->station->client, ASK_CLAIM_WIN);
    }
}

void runner_seat_bot(Runner *runner) {
    if (runner->status.can_seat_bot) {
        room_client_ask_table(runner->station->client, ASK_SEAT_BOT);
    }
}

static bool has_voted(const Runner *runner) {
    bool voted = true;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        voted &=
            !seats_have(runner->seats, seat) || match_state(runner->match)->seats[seat].surrendered;
    }
    return voted;
}

static bool is_held_up(const Runner *runner) {
    return runner->status.has_notice && !runner->status.catching_up;
}

bool runner_resign(Runner *runner) {
    if (runner->station == NULL || runner->status.ended) {
        return true;
    }
    const bool goes_on = is_held_up(runner) || (has_voted(runner) && !match_is_over(runner->match));
    if (!runner->resigned) {
        runner->resigned = true;
        room_client_ask_table(runner->station->client, ASK_RESIGN);
    } else if (goes_on && !runner->stood_up) {
        runner->stood_up = true;
        runner_walk_out(runner);
        room_client_request(runner->station->client, &(RoomRequest){.kind = REQUEST_STAND});
    }
    return false;
}

bool runner_withdraw(Runner *runner) {
    const Leaving leaving = runner->status.leaving;
    if (runner->station == NULL || leaving == LEAVING_IS_FREE || leaving == LEAVING_IS_UNHEARD) {
        return true;
    }
    if (runner->status.ended) {
        return station_can_leave(runner->station);
    }
    if (!runner->conceded) {
        runner->conceded = true;
        station_concede(runner->station);
    }
    // A guest's goodbye resigns for it, so it need not wait for a match that is held up.
    const bool may_go = (leaving == LEAVING_SEATS_A_BOT && has_voted(runner)) ||
                        (runner->station->server == NULL && is_held_up(runner));
    if (may_go) {
        runner_walk_out(runner);
    }
    return may_go;
}

bool runner_is_settled(const Runner *runner) {
    return runner->status.ended && (runner->station == NULL || station_is_settled(runner->station));
}
