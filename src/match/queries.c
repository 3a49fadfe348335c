// Reading a match.
#include "internal.h"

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

const int32_t *match_cards_played(const Match *match, int32_t seat, int32_t *count) {
    *count = match->first_plays[seat].count;
    return match->first_plays[seat].cards;
}
