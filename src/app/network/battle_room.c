// When a battle opens and closes for its room, and what it asks of that.
#include "battle_room.h"

#include <string.h>

#include "app/route.h"
#include "room_words.h"
#include "table_scores.h"

enum {
    RESULT_SHOWN_MS = 7000, // from the end of a match, before a watcher is shown the next
    TURNING_MS = 4000,      // for another table's match to arrive
};

// No two in a room share a name. One who has left it mid-match is still among its members.
static int32_t find_member(const RoomView *view, const char *name) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (view->state.seats[seat].occupant != OCCUPANT_NONE &&
            strcmp(view->state.seats[seat].name, name) == 0) {
            return view->state.seats[seat].member;
        }
    }
    for (int32_t i = 0; i < MAX_MEMBERS * NET_MAX_PEOPLE; i++) {
        if (strcmp(view->members[i / NET_MAX_PEOPLE].names[i % NET_MAX_PEOPLE], name) == 0) {
            return i / NET_MAX_PEOPLE;
        }
    }
    return NONE;
}

// After a rejoin the match is here before any news of the room.
static void gather_facts(MatchFacts *facts, const RoomView *view, const LogHeader *header) {
    const RoomState *state = &view->state;
    if (!facts->are_known) {
        // And it may have ended long ago.
        const bool is_live = state->playing && view->table.outcome == OUTCOME_NONE;
        *facts = (MatchFacts){.are_known = state->revision != 0,
                              .table = state->table,
                              .members = {NONE, NONE, NONE, NONE},
                              .tournament = view->tournament.number,
                              .pairing = is_live ? state->pairing : NONE,
                              .best_of = state->settings.play.best_of,
                              .has_scoreline = is_live,
                              .scoreline = state->scoreline};
    }
    for (int32_t seat = 0; seat < header->setup.seat_count; seat++) {
        if (facts->members[seat] == NONE) {
            facts->members[seat] = find_member(view, header->players[seat].name);
        }
    }
}

static bool is_time_to_close(const BattleLink *link) {
    const RoomView *view = link->view;
    const RunnerStatus *status = runner_status(link->runner);
    const int64_t since_ms = link->app->now_ms - link->ended_ms;
    const bool overtaken = link_is_overtaken(link);
    if (link->has_left || (overtaken && view->table.seats != 0)) {
        return true;
    }
    if (!link->has_ended) {
        return false;
    }
    // The old field stays up while the new match rushes to its present.
    const bool has_arrived = overtaken && !view->table.catching_up;
    if (status->turned_away) {
        return has_arrived || link->bound_for == NONE || view->seats != 0 || since_ms > TURNING_MS;
    }
    return (has_arrived && link->bound_for != NONE) ||
           ((overtaken || link->director != NULL) && since_ms > RESULT_SHOWN_MS);
}

static Message word_leaving(const RoomView *view) {
    const bool has_tournament = view->state.pairing != NONE;
    if (!view->is_host) {
        const char *gap = has_tournament && view->is_owner ? " " : "";
        return message_of("%s%s%s", has_tournament ? "You withdraw from the tournament." : "", gap,
                          view->is_owner ? "The room passes to whoever has been in it longest."
                                         : "");
    }
    if (view->state.settings.party) {
        return message_of("The room closes for everyone: %s without a result. To give up "
                          "only your own, choose Leave the match.",
                          has_tournament ? "the tournament and all other matches end"
                                         : "all other matches end");
    }
    return message_of("The room closes for everyone.");
}

// A player hears nothing of the other tables during its match, but a tournament is sure to have
// some.
static bool holds_up_others(const RoomView *view) {
    const int32_t own = view->seats != 0 ? view->state.table : NONE;
    return view->is_host && (table_next_live(view, own, 1) != NONE || view->state.pairing != NONE);
}

// A big screen stays with a match that the room has finished, to show its end.
static void follow_director(BattleLink *link) {
    const Match *match = runner_match(link->runner);
    if (link->director == NULL || link->has_ended ||
        !director_is_on_air(link->director, link->view)) {
        return;
    }
    const int32_t table = director_choose(link->director, link->view, match, link->app->now_ms);
    if (table != link->facts.table) {
        link_turn_to(link, table);
    }
}

// Nothing more may come at a table that its players have left, so its watchers go with the party.
static void follow_watched_table(BattleLink *link) {
    const RoomView *view = link->view;
    if (link->has_ended && link->director == NULL && link->bound_for == NONE &&
        view->watch == link->facts.table && room_seats_with(view, OCCUPANT_NONE) != 0) {
        room_client_watch(link->client, WATCH_ANY);
    }
}

static void update(void *context) {
    BattleLink *link = context;
    const RoomView *view = link->view;
    const RoomSettings *settings = &view->state.settings;
    RoomReport *report = &link->report;
    if (!link->has_ended && runner_status(link->runner)->ended) {
        link->has_ended = true;
        link->ended_ms = link->app->now_ms;
        // A watcher who turned away and back at once may never have left.
        if (link->bound_for == link->facts.table && !runner_status(link->runner)->turned_away) {
            link->bound_for = NONE;
        }
    }
    if (view->chat_count != link->chat_heard && link->director == NULL) {
        link->chat_heard = view->chat_count;
        mixer_play_cue(link->app->mixer, CUE_NOTICE);
    }
    gather_facts(&link->facts, view, match_header(runner_match(link->runner)));
    link->facts.is_called_off |= !link->has_ended && view->state.playing &&
                                 view->state.table == link->facts.table &&
                                 view->state.pairing == NONE;
    follow_director(link);
    follow_watched_table(link);
    *report = (RoomReport){.moved_on = is_time_to_close(link),
                           .is_open = view->stage != ROOM_CLOSED,
                           .is_party = settings->party,
                           .is_here = view->is_host,
                           .unattended = link->director != NULL,
                           .typing = link->talking,
                           .open_hands = settings->open_hands,
                           .watchers = link->has_ended ? 0 : view->state.spectators,
                           .occasion = table_occasion(view, link->facts.table, link->facts.pairing),
                           .leaving = word_leaving(view),
                           .holds_up_others = holds_up_others(view),
                           .way_back = "Lobby"};
    if (link->has_ended) {
        link_word_result(link);
    }
}

static void take_offer(BattleLink *link) {
    const RoomView *view = link->view;
    if (view->seats != 0) {
        room_client_set_ready(link->client, !view->ready);
    } else {
        link_turn_to(link,
                     link_is_overtaken(link) ? view->state.table : table_next_live(view, NONE, 1));
    }
}

static void ask(void *context, RoomAction action) {
    BattleLink *link = context;
    switch (action) {
    case ROOM_ACTION_OFFER:
        take_offer(link);
        break;
    case ROOM_ACTION_NOT_READY:
        room_client_set_ready(link->client, false);
        break;
    case ROOM_ACTION_STAY_AWAY:
        link_stay_away(link);
        break;
    case ROOM_ACTION_LEAVE:
        app_leave_room(link->app);
        app_go_home(link->app);
        return;
    }
    update(link);
}

void battle_link_open(BattleLink *link, App *app) {
    const RoomView *view = online_view(app->online);
    Runner *runner = online_runner(app->online);
    const bool is_own = view->table.seats != 0;
    if (!is_own && view->state.settings.party &&
        (view->watch == NONE || runner_status(runner)->turned_away)) {
        return;
    }
    BattleLink fresh = {.app = app,
                        .client = online_client(app->online),
                        .view = view,
                        .director = link->director,
                        .pointer = link->pointer,
                        .stirred_ms = link->stirred_ms,
                        .runner = runner,
                        .own_seats = view->table.seats,
                        .bound_for = NONE,
                        .chat_heard = view->chat_count,
                        .talking = link->talking && !is_own};
    memcpy(fresh.message, link->message, sizeof fresh.message);
    *link = fresh;
    update(link);
    const BattleRoom room = {link, &link->report, update, ask, link_list_watching, link_list_chat};
    app_open(app, (Route){.to = ROUTE_ROOM_BATTLE, .dealt = {runner, room}});
}
