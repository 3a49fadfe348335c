// A match's life: making one, from a header or from a log, and reading it.
#include <stdlib.h>
#include <string.h>

#include "internal.h"

static Match *allocate(Error *error) {
    Match *match = calloc(1, sizeof *match);
    if (match == NULL) {
        error_set(error, "out of memory");
    }
    return match;
}

// The match if it is ready, and otherwise NULL.
static Match *deliver(Match *match, bool ready) {
    if (!ready) {
        match_destroy(match);
        return NULL;
    }
    return match;
}

Match *match_create(const Rules *rules, const LogHeader *header, Error *error) {
    Match *match = allocate(error);
    if (match == NULL || !log_start(&match->log, rules, header, error)) {
        return deliver(match, false);
    }
    match->rules = *rules;
    match->header = *header;
    sim_start(&match->rules, &header->setup, &match->state);
    return deliver(match, match_seat_header_bots(match, error));
}

// Playing the log again, where copying it would do, leaves out a seal or a torn tail and so gives
// the bytes that an unbroken match would have.
static bool catch_up(Match *match, const uint8_t *bytes, size_t size, Error *error) {
    sim_start(&match->rules, &match->header.setup, &match->state);
    LogReader reader = log_reader_start(match->log.header_size);
    LogTick tick;
    LogRead read = LOG_READ_TICK;
    while ((read = log_read_tick(&reader, bytes, size, &tick, error)) == LOG_READ_TICK) {
        match_apply(match, &tick.commands, NULL);
        if (!log_check_tick(&tick, &match->state, error)) {
            return false;
        }
    }
    return read != LOG_READ_DAMAGED;
}

Match *match_open(const uint8_t *bytes, size_t size, Error *error) {
    Match *match = allocate(error);
    const bool ready = match != NULL &&
                       log_read_header(bytes, size, &match->header, &match->rules, error) &&
                       log_start_like(&match->log, bytes, size, error) &&
                       catch_up(match, bytes, size, error) && match_seat_header_bots(match, error);
    return deliver(match, ready);
}

static void drop_cheats(CommandList *commands) {
    int32_t kept = 0;
    for (int32_t i = 0; i < commands->count; i++) {
        if (!match_command_is_cheat(&commands->items[i])) {
            commands->items[kept++] = commands->items[i];
        }
    }
    commands->count = kept;
}

// The new match allows cheats, so its hashes are its own, and a cheat that the old one refused
// has to be left out.
static bool follow(Match *match, const uint8_t *bytes, size_t size, Ticks ticks, bool had_cheats,
                   Error *error) {
    sim_start(&match->rules, &match->header.setup, &match->state);
    LogReader reader = log_reader_start(log_header_size(bytes, size));
    while (reader.tick < ticks) {
        LogTick tick;
        if (log_read_tick(&reader, bytes, size, &tick, NULL) != LOG_READ_TICK) {
            return error_set(error, "the replay stops at tick %d", (int)reader.tick);
        }
        if (!had_cheats) {
            drop_cheats(&tick.commands);
        }
        match_apply(match, &tick.commands, NULL);
    }
    return true;
}

Match *match_take_over(const uint8_t *bytes, size_t size, Ticks tick, const LogPlayer *players,
                       int64_t date, Error *error) {
    Match *match = allocate(error);
    LogHeader old;
    if (match == NULL || !log_read_header(bytes, size, &old, &match->rules, error)) {
        return deliver(match, false);
    }
    LogHeader *header = &match->header;
    *header = (LogHeader){
        .setup = old.setup, .seed = old.seed, .date = date, .occasion = OCCASION_TAKE_OVER};
    header->setup.cheats = true;
    memcpy(header->players, players, sizeof *players * (size_t)old.setup.seat_count);
    const bool ready = log_start(&match->log, &match->rules, header, error) &&
                       follow(match, bytes, size, tick, old.setup.cheats, error) &&
                       match_seat_header_bots(match, error);
    return deliver(match, ready);
}

void match_destroy(Match *match) {
    if (match == NULL) {
        return;
    }
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        bot_destroy(match->bots[seat]);
    }
    keyframes_cut(&match->keyframes, 0);
    log_free(&match->log);
    free(match);
}

const Rules *match_rules(const Match *match) {
    return &match->rules;
}

const Mode *match_mode(const Match *match) {
    return &match_rules(match)->modes[match_state(match)->mode];
}

const LogHeader *match_header(const Match *match) {
    return &match->header;
}

const SimState *match_state(const Match *match) {
    return &match->state;
}

const EventList *match_events(const Match *match) {
    return &match->events;
}

const MatchLog *match_log(const Match *match) {
    return &match->log;
}

bool match_is_over(const Match *match) {
    return match->state.phase == PHASE_OVER;
}

bool match_has_cheated(const Match *match) {
    return match->first_cheat != 0;
}

uint8_t *match_export(const Match *match, size_t *size) {
    uint8_t *bytes = malloc(match->log.size + MAX_SEAL_BYTES);
    if (bytes != NULL) {
        memcpy(bytes, match->log.bytes, match->log.size);
        *size = match->log.size + log_seal(&match->log, &match->state, bytes + match->log.size);
    }
    return bytes;
}
