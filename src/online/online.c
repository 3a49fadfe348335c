// A running network game: each frame's datagrams and ticks, and the files that they leave.
#include <stdlib.h>

#include "internal.h"
#include "match/summary_json.h"
#include "online/desync.h"
#include "os/clock.h"
#include "os/system.h"
#include "profile/record.h"

enum {
    LONGEST_FRAME_US = 100000
};

static void keep_replay_path(Online *online) {
    const char *path = recorder_path(online->recorder);
    online->replay = (OsPath){0};
    os_path_format(&online->replay, NULL, "%s", path != NULL ? path : "");
}

const char *online_on_match(void *context, Match *match) {
    Online *online = context;
    const Match *previous = online->game.previous;
    if (previous != NULL) {
        recorder_finish(online->recorder, match_state(previous));
    }
    // A log that could not be played is left as it is, in case the opponent has gone.
    const bool passed_over =
        match_state(match)->tick == 0 && online->replay_size > match_log(match)->size;
    const bool goes_on = previous == NULL && online->replay.text[0] != '\0' && !passed_over;
    online->recorder = recorder_resume(online->profile, match_header(match), match_log(match),
                                       goes_on ? online->replay.text : NULL);
    recorder_note_seat(online->recorder, online_status(online)->seat);
    online->counted = match_is_over(match);
    // This match's seed will be in the open once it ends, so a rematch's must not follow from it.
    os_random_bytes(&online->game.seed, sizeof online->game.seed);
    keep_replay_path(online);
    (void)snprintf(online->note, sizeof online->note, "%u %.255s", online_port(online),
                   os_path_name(online->replay.text));
    return online->note;
}

static void follow_lookup(Online *online) {
    const LookupState state = lookup_poll(online->lookup, &online->host.address.ip);
    if (state == LOOKUP_WAITING) {
        return;
    }
    lookup_end(online->lookup);
    online->lookup = NULL;
    // The session's ten seconds of knocking start now, however long the name took.
    net_update(online->game.session, os_clock_us());
    if (state == LOOKUP_FOUND) {
        net_connect(online->game.session, online->host.address);
    } else {
        Error message;
        error_set(&message, "No computer called %s was found. Check the name, or type its address.",
                  online->host.name);
        net_fail(online->game.session, NET_NO_ANSWER, message.message);
    }
}

static void save_desync(Online *online) {
    const NetStatus *status = online_status(online);
    const Match *match = online->game.match;
    const char *role = status->seat == NONE ? "spectator" : side_name(seat_side(status->seat));
    if (!os_path_format(&online->desync, NULL, "%s/desync-%lld-%s.state",
                        profile_folder(online->profile), (long long)match_header(match)->date,
                        role) ||
        !desync_save(online->desync.text, match, status->bad_tick, NULL)) {
        online->desync = (OsPath){0};
    }
}

static void close_replay(Online *online) {
    if (online->recorder != NULL) {
        recorder_update(online->recorder);
        keep_replay_path(online);
        recorder_finish(online->recorder, match_state(online->game.match));
        online->recorder = NULL;
    }
}

static void keep_files(Online *online) {
    const NetStatus *status = online_status(online);
    const Match *match = online->game.match;
    if (match == NULL) {
        return;
    }
    recorder_update(online->recorder);
    if (status->stage == NET_PLAYING) {
        return;
    }
    close_replay(online);
    if (!online->counted && status->bad_tick != NONE) {
        online->counted = true;
        save_desync(online);
    } else if (!online->counted && status->match_ended && match_is_over(match)) {
        online->counted = true;
        if (status->seat != NONE && !online->game.has_bot) {
            profile_count_match(online->profile, match_rules(match), match_header(match),
                                match_state(match), status->seat);
        }
    }
}

// A datagram came at some time since the last look. Taking the middle keeps the frame rate out of
// the ping.
static int64_t estimate_arrival(const Online *online, int64_t now_us) {
    const int64_t gap_us = now_us - online->looked_us;
    return now_us - min_i64(gap_us, LONGEST_FRAME_US) / 2;
}

void online_update(Online *online) {
    if (online->lookup != NULL) {
        follow_lookup(online);
    }
    const int64_t now_us = os_clock_us();
    const int64_t arrival_us = estimate_arrival(online, now_us);
    online->looked_us = now_us;
    Datagram datagram;
    for (int32_t i = 0; i < MAX_DATAGRAMS_PER_UPDATE && udp_receive(online->wire.socket, &datagram);
         i++) {
        net_receive(online->game.session, datagram.from, datagram.bytes, datagram.size, arrival_us);
    }
    online->game.date = os_wall_seconds();
    net_match_update(&online->game, now_us);
    keep_files(online);
}

void online_wait(Online *online, int32_t milliseconds) {
    udp_wait(online->wire.socket, milliseconds);
    online->looked_us = os_clock_us();
}

NetSession *online_session(Online *online) {
    return online->game.session;
}

const NetStatus *online_status(const Online *online) {
    return net_status(online->game.session);
}

uint16_t online_port(const Online *online) {
    return udp_port(online->wire.socket);
}

Match *online_match(Online *online) {
    return online->game.match;
}

const char *online_replay_path(const Online *online) {
    return online->replay.text[0] != '\0' ? online->replay.text : NULL;
}

const char *online_desync_path(const Online *online) {
    return online->desync.text[0] != '\0' ? online->desync.text : NULL;
}

void online_print_summary(Online *online, FILE *out) {
    const NetStatus *status = online_status(online);
    if (online->game.match != NULL) {
        match_print_summary(match_state(online->game.match), status->stalled_ms, status->bytes_sent,
                            online_replay_path(online), out);
    }
}

static void end(Online *online, bool may_return) {
    if (online == NULL) {
        return;
    }
    if (online->game.session != NULL) {
        net_leave(online->game.session, may_return);
    }
    close_replay(online);
    net_match_free(&online->game);
    journal_file_close(&online->journal);
    lookup_end(online->lookup);
    udp_close(online->wire.socket);
    free(online);
}

void online_leave(Online *online) {
    end(online, false);
}

void online_close(Online *online) {
    end(online, true);
}
