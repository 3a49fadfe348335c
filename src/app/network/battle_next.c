// What a room's result screen says: how the players stand, and what comes next.
#include <string.h>

#include "app/match_words.h"
#include "base/hash.h"
#include "battle_room.h"
#include "room_words.h"
#include "table_scores.h"

enum {
    // A button that has just come to mean something else ignores the click that was on its way.
    OFFER_SETTLES_MS = 800,
};

static const LogHeader *header_of(const BattleLink *link) {
    return match_header(runner_match(link->runner));
}

// Those of the match whose players have one of these seats now.
static SeatSet seats_in_match(const BattleLink *link, SeatSet in_room) {
    const LogHeader *header = header_of(link);
    SeatSet seats = 0;
    for (int32_t i = 0; i < header->setup.seat_count * MAX_SEATS; i++) {
        const int32_t seat = i / MAX_SEATS;
        const RoomSeat *place = &link->view->state.seats[i % MAX_SEATS];
        if (seats_have(in_room, i % MAX_SEATS) && place->member == link->facts.members[seat] &&
            strcmp(place->name, header->players[seat].name) == 0) {
            seats |= seat_bit(seat);
        }
    }
    return seats;
}

static SeatSet taken_seats(const RoomView *view) {
    return room_seats_with(view, OCCUPANT_PERSON) | room_seats_with(view, OCCUPANT_BOT);
}

static bool has_same_players(const BattleLink *link) {
    const int32_t count = header_of(link)->setup.seat_count;
    return link->view->state.settings.seat_count == count &&
           seats_in_match(link, taken_seats(link->view)) == seats_all(count);
}

static SeatSet people_gone(const BattleLink *link) {
    const LogHeader *header = header_of(link);
    SeatSet gone = 0;
    for (int32_t seat = 0; seat < header->setup.seat_count; seat++) {
        const int32_t member = link->facts.members[seat];
        if (header->players[seat].kind != PLAYER_BOT &&
            (member == NONE || link->view->members[member].role == MEMBER_NOBODY)) {
            gone |= seat_bit(seat);
        }
    }
    return gone & (SeatSet)~seats_in_match(link, taken_seats(link->view));
}

static Message word_gone(const BattleLink *link) {
    const SeatSet gone = link->report.gone;
    if (gone == 0) {
        return (Message){{0}};
    }
    return message_of("%s %s left.", names_of_seats(header_of(link), gone).text,
                      seats_count(gone) > 1 ? "have" : "has");
}

static bool is_tournaments(const BattleLink *link) {
    return link->facts.pairing != NONE && !link->facts.is_called_off;
}

// In a tournament the crowns decide a match that the host's tick limit has stopped. A watcher's own
// limit stops nothing but its view.
static Result find_result(const BattleLink *link) {
    const RunnerStatus *status = runner_status(link->runner);
    const SimState *state = match_state(runner_match(link->runner));
    const int32_t lead = state->armies[SIDE_BLUE].crowns - state->armies[SIDE_RED].crowns;
    if (status->has_result) {
        return state->result;
    }
    if (!status->ended || status->turned_away || status->no_result.text[0] != '\0' ||
        !is_tournaments(link) ||
        (link->own_seats == 0 && state->tick == link->app->options.stop_tick)) {
        return RESULT_NONE;
    }
    return lead > 0 ? RESULT_BLUE : lead < 0 ? RESULT_RED : RESULT_DRAW;
}

// With this match in it, once that has a result.
static Scoreline scoreline_of(const BattleLink *link) {
    const Result result = find_result(link);
    Scoreline scoreline = link->facts.scoreline;
    if (result != RESULT_NONE) {
        const int32_t winner = result == RESULT_BLUE ? SIDE_BLUE : SIDE_RED;
        scoreline_add(&scoreline, &(MatchScore){.winner = result == RESULT_DRAW ? NONE : winner});
    }
    return scoreline;
}

// A tournament's can differ from what the owner has chosen for the next.
static int32_t best_of(const BattleLink *link) {
    const Tournament *tournament = &link->view->tournament;
    return link->facts.pairing != NONE && tournament->number == link->facts.tournament
               ? tournament->best_of
               : link->facts.best_of;
}

Message link_word_series(const BattleLink *link) {
    const Scoreline score = scoreline_of(link);
    const int32_t leader = scoreline_leader(&score);
    const int length = (int)best_of(link);
    const int most = (int)max_i32(score.wins[SIDE_BLUE], score.wins[SIDE_RED]);
    const int least = (int)min_i32(score.wins[SIDE_BLUE], score.wins[SIDE_RED]);
    if (!link->facts.has_scoreline || length <= 1) {
        return (Message){{0}};
    }
    if (leader == NONE) {
        return message_of("Best of %d: %d-%d", length, most, least);
    }
    return message_of("Best of %d: %s%d-%d %s %s", length,
                      scoreline_is_over(&score, length) ? "won " : "", most, least,
                      scoreline_is_over(&score, length) ? "by" : "to",
                      words_side(header_of(link), (Side)leader).text);
}

static Message word_score(const BattleLink *link) {
    const LogHeader *header = header_of(link);
    const Scoreline score = scoreline_of(link);
    if (!link->facts.has_scoreline || best_of(link) > 1 || link->facts.pairing != NONE) {
        return link_word_series(link);
    }
    if (link->own_seats == 0) {
        return message_of("Matches won: %s %d, %s %d", words_side(header, SIDE_BLUE).text,
                          (int)score.wins[SIDE_BLUE], words_side(header, SIDE_RED).text,
                          (int)score.wins[SIDE_RED]);
    }
    const Side near = seat_side(seats_first(link->own_seats));
    return message_of("Matches won: %d to %d", (int)score.wins[near],
                      (int)score.wins[side_other(near)]);
}

static bool has_same_mode(const BattleLink *link) {
    return strcmp(link->view->state.settings.mode_id, match_mode(runner_match(link->runner))->id) ==
           0;
}

static bool has_same_match(const BattleLink *link) {
    const Match *match = runner_match(link->runner);
    return has_same_mode(link) &&
           strcmp(link->view->state.settings.arena_id,
                  match_rules(match)->arenas[match_state(match)->arena].id) == 0;
}

static bool series_goes_on(const BattleLink *link) {
    const Scoreline score = scoreline_of(link);
    if (link->facts.pairing != NONE || link->view->state.pairing != NONE) {
        return link->view->state.pairing == link->facts.pairing;
    }
    return link->facts.has_scoreline && has_same_players(link) && best_of(link) > 1 &&
           !scoreline_is_over(&score, best_of(link));
}

static bool is_rematch(const BattleLink *link) {
    return has_same_players(link) && has_same_match(link) && link->view->state.pairing == NONE &&
           !series_goes_on(link);
}

// What the table's next match waits for.
static Message word_readiness(const BattleLink *link) {
    const RoomView *view = link->view;
    const SeatSet ready = room_ready_people(view);
    const SeatSet awaited = room_seats_with(view, OCCUPANT_PERSON) & (SeatSet)~ready;
    const bool many = seats_count(ready) > 1;
    if (view->state.playing || (view->ready && awaited == 0)) {
        return message_of("Starting the match.");
    }
    if (ready == 0) {
        return (Message){{0}};
    }
    if (view->ready) {
        return message_of("Waiting for %s.", room_names(view, awaited).text);
    }
    return is_rematch(link)
               ? message_of("%s %s a rematch.", room_names(view, ready).text,
                            many ? "want" : "wants")
               : message_of("%s %s ready.", room_names(view, ready).text, many ? "are" : "is");
}

static Message join_sentences(Message first, Message second) {
    return message_of("%s%s%s", first.text, first.text[0] != '\0' ? " " : "", second.text);
}

static void word_wait(BattleLink *link) {
    const RoomView *view = link->view;
    RoomReport *report = &link->report;
    const SeatSet silent = room_silent_people(view);
    report->note_is_bad = silent != 0 || room_seats_with(view, OCCUPANT_NONE) != 0;
    if (room_seats_with(view, OCCUPANT_NONE) != 0) {
        report->note = report->gone != 0 ? word_gone(link) : message_of("A seat is empty.");
    } else if (silent != 0) {
        report->note = message_of("No answer from %s.", room_names(view, silent).text);
    } else {
        report->note = word_readiness(link);
    }
    if (view->state.starts_in_ms > 0) {
        report->note = join_sentences(
            report->note,
            message_of("It starts in %s.", clock_text(view->state.starts_in_ms / 1000).text));
    }
}

static Message side_at_table(const RoomView *view, Side side) {
    return room_names(view, seats_of_side(side) & taken_seats(view));
}

// So that nobody agrees to another match than they expect.
static Message word_own_next(const BattleLink *link) {
    const RoomView *view = link->view;
    const RoomSettings *next = &view->state.settings;
    const bool has_new_players =
        room_seats_with(view, OCCUPANT_NONE) == 0 && !has_same_players(link);
    const Message opponents = side_at_table(view, side_other(room_near_side(view)));
    if (view->state.pairing != NONE && !series_goes_on(link)) {
        return room_view_next_up(view);
    }
    if (!has_same_match(link)) {
        return message_of("Next: %s in %s%s%s", next->mode, next->arena,
                          has_new_players ? ", against " : "",
                          has_new_players ? opponents.text : "");
    }
    return has_new_players
               ? join_sentences(word_gone(link), message_of("Next you play %s.", opponents.text))
               : (Message){{0}};
}

static Message word_ready_button(const BattleLink *link) {
    const RoomView *view = link->view;
    if (view->ready) {
        return message_of("%s", is_rematch(link) ? "Cancel the rematch" : "Wait, not yet");
    }
    if (!has_same_mode(link)) {
        return message_of("Play %s", view->state.settings.mode);
    }
    if (series_goes_on(link)) {
        return message_of("Play game %d", (int)scoreline_played(&view->state.scoreline) + 1);
    }
    const bool is_full = room_seats_with(view, OCCUPANT_NONE) == 0;
    return message_of("%s", is_rematch(link) || !is_full ? "Play again" : "I am ready");
}

static void offer_seat(BattleLink *link) {
    const RoomView *view = link->view;
    RoomReport *report = &link->report;
    const bool is_full = room_seats_with(view, OCCUPANT_NONE) == 0;
    word_wait(link);
    report->next = word_own_next(link);
    report->offer_label = word_ready_button(link);
    report->offer = view->ready ? OFFER_TAKEN : is_full ? OFFER_OPEN : OFFER_BARRED;
    report->leads_back = report->offer == OFFER_BARRED;
}

// For someone without a seat: their own prospects, if they have any.
static Message word_turn(const RoomView *view) {
    const int32_t place = view->members[view->member].queue;
    if (place != NONE) {
        return room_word_queue(place);
    }
    return view->tournament.stage == TOURNAMENT_RUNNING && room_view_entrant(view) != NONE
               ? room_view_next_up(view)
               : (Message){{0}};
}

// A promise holds only while the watcher stays with a table whose seats are all taken.
static void word_watched_table(BattleLink *link) {
    const RoomView *view = link->view;
    RoomReport *report = &link->report;
    const bool stays = (view->watch != NONE || !report->is_party) &&
                       view->state.table == link->facts.table &&
                       room_seats_with(view, OCCUPANT_NONE) == 0;
    if (!stays) {
        const bool follows =
            view->watch == WATCH_ANY && view->tournament.stage == TOURNAMENT_RUNNING;
        report->note_is_bad = report->gone != 0;
        report->note = follows && report->gone == 0 ? message_of("The next match will show here.")
                                                    : word_gone(link);
        return;
    }
    word_wait(link);
    if (report->next.text[0] != '\0') {
        return;
    }
    if (!has_same_players(link)) {
        report->next = message_of("Next here: %s v %s", side_at_table(view, SIDE_BLUE).text,
                                  side_at_table(view, SIDE_RED).text);
    } else {
        report->next =
            message_of("%s will show here.", series_goes_on(link) ? "The next game" : "A rematch");
    }
}

static void offer_watching(BattleLink *link) {
    const RoomView *view = link->view;
    RoomReport *report = &link->report;
    const int32_t live = table_next_live(view, NONE, 1);
    report->next = word_turn(view);
    if (link_is_overtaken(link)) {
        const LogHeader *header = match_header(runner_match(online_runner(link->app->online)));
        const Message players = words_players(header, SIDE_BLUE);
        report->offer_label = message_of("Watch %s", players.text);
        report->note = message_of("Coming up: %s", players.text);
    } else {
        word_watched_table(link);
        if (live != NONE && report->is_party &&
            (view->state.settings.spectators_allowed || view->is_owner)) {
            report->offer_label = message_of("Watch %s", table_players(view, live).text);
        }
    }
    report->offer = report->offer_label.text[0] != '\0' ? OFFER_OPEN : OFFER_NONE;
    report->leads_back = report->offer == OFFER_NONE;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

static void settle_offer(BattleLink *link) {
    const RoomView *view = link->view;
    const RoomState *state = &view->state;
    uint64_t hash = HASH_START;
    if (view->seats != 0) {
        hash = hash_text(hash_text(hash, state->settings.mode_id), state->settings.arena_id);
        for (int32_t seat = 0; seat < state->settings.seat_count; seat++) {
            hash = hash_mix(hash, (uint64_t)state->seats[seat].member);
        }
    }
    if (hash != link->offer_hash) {
        link->offer_hash = hash;
        link->offer_ms = link->app->now_ms;
    }
    if (link->report.offer == OFFER_OPEN && link->app->now_ms < link->offer_ms + OFFER_SETTLES_MS) {
        link->report.offer = OFFER_BARRED;
    }
}

static bool has_made_a_champion(const BattleLink *link) {
    const Tournament *tournament = &link->view->tournament;
    return link->facts.pairing != NONE && link->view->seats == 0 &&
           tournament_champion(tournament) != NONE;
}

void link_word_result(BattleLink *link) {
    const RoomView *view = link->view;
    RoomReport *report = &link->report;
    const char *desync = online_desync_path(link->app->online);
    if (desync != NULL) {
        report->details =
            message_of("%sThis side's state is saved in %s",
                       is_tournaments(link) ? "The tournament counts it as a draw. " : "", desync);
    }
    report->result = find_result(link);
    report->score = word_score(link);
    if (!report->is_open) {
        // For a match without a result, the result screen gives that reason already.
        report->note =
            message_of("%s", view->table.outcome == OUTCOME_ABANDONED ? "" : view->reason.text);
        report->note_is_bad = true;
        return;
    }
    report->gone = people_gone(link);
    report->ready = has_same_players(link) ? seats_in_match(link, room_ready_people(view)) : 0;
    if (has_made_a_champion(link)) {
        report->next = room_view_next_up(view);
        report->way_back = "See the champion";
        report->leads_back = true;
    } else if (view->seats != 0) {
        offer_seat(link);
    } else {
        offer_watching(link);
    }
    settle_offer(link);
    if (view->host_silent) {
        report->note = message_of("No connection to %s.", view->host_name);
        report->note_is_bad = true;
    }
}
