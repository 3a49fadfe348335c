// A match's life: making one, from a header or from a log, and reading it.
#include <stdlib.h>
#include <string.h>

#include "content/rules_text.h"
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
    return match_create_with_looks(rules, (PackBytes){0}, header, error);
}

Match *match_create_with_looks(const Rules *rules, PackBytes looks, const LogHeader *header,
                               Error *error) {
    Match *match = allocate(error);
    if (match == NULL) {
        return NULL;
    }
    match->rules = *rules;
    if (!rules_limit_work(&match->rules, error) ||
        !log_start(&match->log, &match->rules, looks, header, error)) {
        return deliver(match, false);
    }
    match->header = *header;
    sim_start(&match->rules, &header->setup, &match->state);
    return deliver(match, match_seat_header_bots(match, error));
}

// Nobody else sits in a network match that is played again here.
Match *match_restart(const Match *match, Error *error) {
    LogHeader header = match->header;
    if (match_is_secret(match)) {
        error_set(error, LOG_SECRET_REFUSAL);
        return NULL;
    }
    if (match_kind_has_one_try(header.kind)) {
        error_set(error, ONE_TRY_REFUSAL);
        return NULL;
    }
    if (header.network) {
        header.network = false;
        header.delay = 0;
        header.kind = MATCH_TAKE_OVER;
    }
    for (int32_t seat = 0; seat < header.setup.seat_count; seat++) {
        header.players[seat] = match_offline_player(match, seat);
    }
    return match_create_with_looks(&match->rules, match_looks(match), &header, error);
}

void match_destroy(Match *match) {
    if (match == NULL) {
        return;
    }
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        match_vacate(match, seat);
    }
    match_forget_snapshots(match);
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

const History *match_history(const Match *match) {
    return &match->history;
}

const MatchLog *match_log(const Match *match) {
    return &match->log;
}

PackBytes match_looks(const Match *match) {
    return log_looks(match->log.bytes, match->log.header_size);
}

bool match_is_over(const Match *match) {
    return match->state.phase == PHASE_OVER;
}

bool match_has_cheated(const Match *match) {
    return match->first_cheat != 0 || log_is_consoles(&match->header);
}

bool match_is_secret(const Match *match) {
    return log_is_secret(&match->header, match->state.result);
}

uint8_t *match_export(const Match *match, size_t *size) {
    return log_sealed_copy(&match->log, &match->state, size);
}
