#include "match/net_match.h"

#include <string.h>

#include "content/deck.h"
#include "content/rules_text.h"
#include "match/feed.h"

static bool send_command(void *session, const Command *command) {
    return net_submit(session, command);
}

static void list_pending(void *session, CommandList *commands) {
    net_pending(session, commands);
}

// Takes the match, which may be NULL with the reason in `error`.
static bool begin(NetMatch *game, Match *match, Error *error) {
    const int32_t seat = net_status(game->session)->seat;
    if (match == NULL) {
        return false;
    }
    if (!rules_check_work(match_rules(match), error)) {
        match_destroy(match);
        return false;
    }
    const MatchFeed player = {game->session, send_command, list_pending};
    const MatchFeed spectator = {0};
    match_set_feed(match, seat == NONE ? &spectator : &player);
    if (seat != NONE && !(game->has_bot ? match_seat_bot(match, seat, game->bot, error)
                                        : match_seat_person(match, seat, "", error))) {
        match_destroy(match);
        return false;
    }
    match_destroy(game->previous);
    game->previous = game->match;
    game->match = match;
    const char *note = game->on_match != NULL ? game->on_match(game->context, match) : "";
    net_begin(game->session, match_header(match), match_log(match), match_state(match), note);
    return true;
}

static Match *deal_match(NetMatch *game, const NetDeal *deal, Error *error) {
    const NetStatus *status = net_status(game->session);
    DealRequest request = {
        .mode = deal->mode, .arena = deal->rules->arenas[deal->arena].id, .seed = game->seed};
    LogHeader header = {
        .seed = game->seed, .date = game->date, .delay = deal->delay, .network = true};
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        request.decks[seat].count = deal->deck_sizes[seat];
        memcpy(request.decks[seat].cards, deal->decks[seat], sizeof deal->decks[seat]);
        header.players[seat] = log_player(PLAYER_PEER, status->players[seat].name, NULL);
    }
    Rng rng = rng_seeded(game->seed);
    game->seed = rng_next(&rng);
    return deck_deal(deal->rules, &request, &header.setup, error)
               ? match_create(deal->rules, &header, error)
               : NULL;
}

static void begin_when_ready(NetMatch *game) {
    NetDeal deal;
    Error error;
    size_t size = 0;
    const uint8_t *header = net_new_header(game->session, &size);
    if (header == NULL && !net_wants_deal(game->session, &deal)) {
        return;
    }
    Match *match =
        header != NULL ? match_open(header, size, &error) : deal_match(game, &deal, &error);
    if (!begin(game, match, &error)) {
        error_set(&error, "The match cannot start: %s.", error.message);
        net_fail(game->session, NET_UNUSABLE, error.message);
    }
}

bool net_match_resume(NetMatch *game, const JournalSummary *journal, const uint8_t *log,
                      size_t log_size, Error *error) {
    const bool same_match = log != NULL && log_size >= journal->header_size &&
                            memcmp(log, journal->header, journal->header_size) == 0;
    Match *match = same_match ? match_open(log, log_size, NULL) : NULL;
    if (match == NULL) {
        match = match_open(journal->header, journal->header_size, error);
    }
    return begin(game, match, error);
}

void net_match_update(NetMatch *game, int64_t now_us) {
    net_update(game->session, now_us);
    begin_when_ready(game);
    CommandList commands;
    while (net_next_tick(game->session, &commands)) {
        match_run_tick(game->match, &commands);
        net_tick_done(game->session, match_state(game->match));
    }
    if (game->match != NULL) {
        match_set_fraction(game->match, (float)net_tick_fraction(game->session) / 1000.0F);
    }
    net_flush(game->session);
}

void net_match_free(NetMatch *game) {
    net_destroy(game->session);
    match_destroy(game->match);
    match_destroy(game->previous);
    game->session = NULL;
    game->match = NULL;
    game->previous = NULL;
}
