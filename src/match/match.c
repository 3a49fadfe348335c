// Making a match from a header, and destroying it.
#include <stdlib.h>

#include "content/rules_text.h"
#include "internal.h"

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
    Match *match = calloc(1, sizeof *match);
    if (match == NULL) {
        error_set(error, "out of memory");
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
    if (match_kind_has_one_try(header.kind)) {
        error_set(error, ONE_TRY_REFUSAL);
        return NULL;
    }
    if (match_is_secret(match)) {
        error_set(error, LOG_SECRET_REFUSAL);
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
